## Pictures

picture-title = A pattern of the Game of Life
picture-generation = Generation { $generation }
picture-size = a picture of { $width } × { $height } pixels is not possible: each side must be from 1 to { $side }, with at most { $limit } pixels in all
picture-frames = that makes more than { $limit } frames; choose fewer generations, a larger step or a smaller picture
picture-scale = “{ $text }” is not a size of cells: give from 1 to { $most } pixels, or a fraction such as 1/4 or 1/2^60
picture-step = the step between two frames is at least one generation
picture-speed = an animation shows from 0.01 to 50 frames a second
picture-uneven = the frames of an animation must all have the same size
picture-theme = “{ $name }” is not a theme: choose light, dark, notebook or classic
picture-organisms = a sheet holds the organisms of at most { $limit } cells
plot-population = population
plot-differing = Cells that differ
plot-mean = { $quantity }: mean and standard error
plot-after = Generations after { $generation }
stopped-early = interrupted before the end
states-dropped = the pattern has states that the rule lacks: among those, only the live cells are kept
help-picture = The file to write (.png, .svg, .gif, .html), or - for standard output
help-kind = The kind of file, whatever the extension: png, svg, gif or html
help-length = The generations to run: a picture shows their end, and an animation, a filmstrip or a plot the way there
help-skip = The generations to run before the first that is shown
help-stride = The generations between two frames
help-speed = The frames a second (default: 4 for a short loop, else 15)
help-strip = Draw successive generations side by side
