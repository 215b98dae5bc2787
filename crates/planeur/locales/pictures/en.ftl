## Pictures

picture-title = A pattern of the Game of Life
picture-generation = Generation { $generation }
picture-size = a picture of { $width } × { $height } pixels is not possible: each side must be from 1 to { $side }, with at most { $limit } pixels in all
picture-frames = that makes more than { $limit } frames; choose fewer generations, a larger step or a smaller picture
picture-scale = “{ $text }” is not a size of cells: give from 1 to { $most } pixels, or a fraction such as 1/4 or 1/2^60
picture-step = the step between two frames is at least one generation
picture-speed = an animation shows from 0.01 to 50 frames a second, and a video up to 60
picture-uneven = the frames of an animation must all have the same size
picture-theme = “{ $name }” is not a theme: choose light, dark, notebook or classic
picture-organisms = a sheet holds the organisms of at most { $limit } cells
plot-population = population
plot-differing = Cells that differ
plot-mean = { $quantity }: mean and standard error
plot-after = Generations after { $generation }
stopped-early = interrupted before the end
states-dropped = the pattern has states that the rule lacks: among those, only the live cells are kept
help-picture = The file to write (.png, .svg, .gif, .mp4, .webm, .html), numbered frames such as f%03d.png, or - for standard output
help-kind = The kind of file, whatever the extension: png, svg, gif, mp4, webm or html
help-length = The generations to run: a picture shows their end, and an animation, a filmstrip or a plot the way there
help-skip = The generations to run before the first that is shown
help-stride = The generations between two frames
help-speed = The frames a second (default: 4 for a short loop, else 15)
help-strip = Draw successive generations side by side
help-picture-title = A title to write above the picture
help-counter = Write the generation above the picture, or above each frame

## Titles and counters

title-too-long = a title has at most { $limit } characters
title-letter = the font of pictures lacks “{ $letter }”, so the title has a “?” there; an SVG keeps every letter
counter-shortened = { $first }...{ $last } ({ $count } digits)

## Videos and numbered frames

film-layout = a filmstrip or a plot is one picture: it makes neither a video nor numbered frames
film-in-browser = Python in a browser can make neither a video nor numbered frames: ask for a GIF, or install planeur on a computer
frames-name = “{ $name }” cannot name frames: it must be plain text with one number, as in f%03d.png, where %% stands for %
frames-gif = numbered frames are PNG or SVG; a GIF holds them all, so its name takes no number
frames-stale = { $count-n ->
    [one] { $first } is already there, and would pass for the end of this film; remove it, or choose another name
   *[other] { $count } files, from { $first } to { $last }, are already there, and would pass for the end of this film; remove them, or choose another name
    }
video-size = a video of { $width } × { $height } pixels would not play: each side must be at most { $side }
ffmpeg-missing = a video needs the program ffmpeg, which is not on the path; install it (https://ffmpeg.org), or ask for a .gif or for numbered frames such as f%03d.png
ffmpeg-encoder = this ffmpeg lacks the encoder { $encoder }, which a .{ $kind } file needs; install one that has it, or ask for another kind of file
ffmpeg-failed = ffmpeg has failed: { $cause }
ffmpeg-silent = ffmpeg has ended without making the video ({ $status })
