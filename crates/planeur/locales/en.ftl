### planeur's words in English. `$name-n` is the number `$name`, for choosing a plural.

## Quantities

cells =
    { $count-n ->
        [one] { $count } cell
       *[other] { $count } cells
    }
kilobytes = { $count } kB
megabytes = { $count } MB
gigabytes = { $count } GB
number-malformed = “{ $text }” is not a whole number such as 1000, 1e12 or 2^64
number-too-long = “{ $text }” has more than { $limit } digits
generation-malformed = “{ $text }” is not a number of generations: it must be whole, and not negative
run-irreversible = cannot advance by { $text } generations under { $rule }: a negative number needs a reversible block rule, on the plane or a torus
run-before-zero = the run goes back past generation 0, so its end is numbered 0 or 1, whichever keeps its parity
run-back-checkpoint = a run that goes back in time cannot have a checkpoint

## Places of errors

at-line = line { $line }: { $cause }
in-file = { $file }: { $cause }
in-file-at-line = { $file }, line { $line }: { $cause }

## Limits

memory-limit = this needs more memory than the limit of { $limit }
memory-refused = the system refused { $size } of memory
text-too-long = the text is longer than the limit of 2 GiB
pattern-too-wide = this would reach beyond the limit of 2^{ $level } cells
run-too-long = on the plane, one run covers at most 2^{ $level } generations
cells-too-far = a cell is more than 2^{ $level } cells away; only a macrocell file (.mc) reaches so far
cells-too-many = these counts make too many cells to list; such a pattern needs a macrocell file (.mc)
array-too-large = an array of { $width } × { $height } is above the limit of { $limit } cells
soup-size = a soup must have from 1 to { $limit } cells
soup-density = the density must be between 0 and 1
soup-shape = a soup of shape { $shape } is { $width } wide and { $height } high: give that size

## Reading and writing

io-not-found = no such file or folder
io-denied = permission denied
io-directory = this is a folder, not a file
io-full = the disk is full
io-other = input or output failed ({ $cause })
request-malformed = an argument is missing or of the wrong type ({ $cause })
name-unknown = no file and no pattern is named “{ $name }”; “planeur list” shows the gallery
name-near = no file and no pattern is named “{ $name }”; did you mean “{ $nearest }”?
page-inert = This page needs JavaScript. Open it in a browser, not in a preview; on a phone, from a website.
link-version = this link holds no pattern, or comes from a later version of planeur; nothing is fetched, so download a file first
link-damaged = this link is damaged or cut short
link-too-large = this link unpacks to more than { $limit }
gzip-damaged = the gzip data is damaged or cut short
format-empty = the file is empty
format-binary = this is a binary file, not a pattern; save a spreadsheet as CSV or a picture as PNG, and unpack an archive
workbook-none = this is a binary file or an archive, and no workbook that can be read; unpack it, or save the sheet as CSV
workbook-damaged = the workbook is damaged, or its sheet is too large
workbook-empty = no sheet of this workbook has a value: type X or 1 in the live cells, as colours are not read
workbook-too-wide = from its first cell to its last value the sheet has { $cells } cells, and the limit is { $limit }: remove the values that lie far from the grid
workbook-sheets = several sheets of this workbook have values ({ $names }): keep only one, or save it as CSV
format-html = this is an HTML page, not a pattern; download the pattern’s own file
format-unknown = this is neither a grid of cells nor a known pattern format (RLE, plaintext, macrocell, Life 1.05 or 1.06, MCell, apgcode, PNG, PBM)
file-kind =
    { $name ->
        [rle] RLE
        [plaintext] plaintext, one character a cell
        [macrocell] macrocell
        [lif] Life 1.05, Life 1.06 or XLife
        [mcell] MCell
        [apgcode] an apgcode
        [characters] a grid, one character a cell
        [table] a table, one field a cell
        [rows] a list of rows
        [coordinates] coordinates of live cells
        [picture] a picture
        [workbook] a workbook
       *[other] { $name }
    }
skipped-line = line { $line }, { $what }
skipped-lines = lines { $first } to { $last }, { $what }
skipped-prose = text around the pattern
skipped-title = a title
skipped-size = the size of the grid
skipped-code = code before the list
skipped-count = numbers that end on the count of the cells
skipped-column-labels = the numbers of the columns
skipped-row-labels = the first column, which numbers the rows
skipped-columns = what is neither x nor y: { $names }
skipped-members = the other members: { $names }
skipped-margins = what lies around the grid in the picture
skipped-script = the cells that its script adds with { $command }
format-name = “{ $name }” is not a format that planeur writes: choose rle, cells, mc, lif, life or csv
format-two-states = the .{ $format } format cannot hold cells in states above 1; save as .rle, .mc or .csv
format-too-large = this pattern, of { $width } × { $height }, is too large for the .{ $format } format; save it as .mc
character-unexpected = “{ $character }” is neither a count nor a cell
picture-character = “{ $character }” is not a cell: a picture has “.” for dead cells and “O” for live ones
typed-field = “{ $field }” is not one cell: a field holds one mark, one whole number or nothing
typed-first-row = { $cause }; if this line is a title, remove it
typed-ragged =
    { $length-n ->
        [one] this row has { $length } cell, where the others have { $usual }
       *[other] this row has { $length } cells, where the others have { $usual }
    }
typed-spaces = this row has spaces among its cells: put one between all the cells, or none
typed-ambiguous = nothing tells whether “{ $first }” or “{ $second }” is alive: write “.” for dead cells and “O” for live ones, or name the live mark with --alive (“alive” in Python and in a tag)
typed-alive-absent = “{ $mark }” was named as the live mark, and no cell has it
typed-encoding = this mark cannot be read: save the file as UTF-8
typed-pair = “{ $text }” is not a pair of whole numbers
typed-two-columns = these two columns could be coordinates or states: write “x,y” above coordinates, or add a column of 0 to states
typed-size-or-pair = this line could give the size of a table, or belong to coordinates: write the heading “x y” above coordinates, or remove the size
typed-dead-cell = this cell is not said to be alive, and coordinates list only live cells: remove the dead ones, and then the column of states
typed-quote = a quotation mark is not closed on this line
typed-list = “{ $word }” is not expected here: a list is read and never run, so it must spell out its cells and stand alone
typed-lists = this row is not in the same list as the first: give one list of rows
typed-no-grid = no member of this object is a list of rows, of pairs, or of cells with an x and a y
typed-several-grids = this object holds several grids ({ $names }): keep only the one that is meant
typed-unclosed = this bracket is never closed
bitmap-damaged = the picture is damaged or cut short
bitmap-alive = in a picture the live cells are “black” or “white”, not “{ $mark }”
bitmap-enlarged = each cell seems to be { $pixels } pixels wide: give --pixels { $pixels } to read it so, or --pixels 1 if each pixel is a cell (“pixels” in Python and in a tag); add --alive white if the live cells are the light ones
bitmap-small = the picture is too small to hold a cell of { $pixels } pixels
position-malformed = “{ $text }” is not a position such as -7,12
rle-truncated = the file is cut short: it ends after the count { $count }
state-too-high = the rule { $rule } has no state { $state }: its states go from 0 to { $last }
life-line = “{ $text }” is neither two whole numbers nor a row of “.” and “*”
xlife-include = #I includes another pattern, which planeur does not do; put its cells in this file
xlife-block = XLife’s #B and #E enclose a named part, which has no place of its own: keep only the part that is meant, without those two lines
mcell-table = MCell’s rule table “{ $rule }” is not known; name a rule on a #GOLLY line
macrocell-node = the node “{ $node }” is neither a level and four numbers nor a square of 8 × 8 cells
macrocell-undefined = node { $node } is used before it is defined
macrocell-level = node { $node } has level { $found }, where level { $level } is needed
macrocell-truncated = the file is cut short: its last node does not hold all the others
apgcode-no-cells = the apgcode “{ $code }” holds no cells: only xs, xp and xq codes do
apgcode-malformed = the apgcode “{ $code }” is malformed
cells-outside =
    { $count-n ->
        [one] { $count } cell lies outside { $grid }, and is left out
       *[other] { $count } cells lie outside { $grid }, and are left out
    }
several-patterns = this text holds several patterns, and only one was read: { $pattern }
pattern-at = the one at line { $line }
pattern-named-at = “{ $name }”, at line { $line }
script-not-run = a LifeViewer script in the comments adds cells with { $command }; planeur does not run it, so they are missing
script-adds-cells = a LifeViewer script adds cells with { $command }, and planeur does not run scripts; --no-script reads the pattern without those cells (“no_script” in Python, “no-script” in a tag)
remedy-script = Open it without those cells
remedy-pixels = Read it at { $pixels } pixels a cell
loss = the .{ $format } format does not keep { $what }; .rle does
loss-rule = the rule { $rule }
loss-grid = the kind of grid ({ $grid })
loss-position = the position
loss-generation = the generation
loss-notes = the name and the comments
loss-array = an array does not keep the generation, which is odd: from the array, { $rule } will take its step for even generations
export-over-source = this is the pattern’s own file, and the .{ $format } format would lose { $what }; save under another name, or as .rle
output-is-input = this file is also an input, and another kind of file would replace it; choose another name for the output
output-other-format = this file is already there, and its name is not that of a .{ $format } file; to convert several patterns give --into FOLDER, or else remove it first
macrocell-planeur-only = only planeur reads this file, as Golly opens no .mc under the rule { $rule }; for Golly, save as .rle

## Rules

rule-invalid = cannot use the rule “{ $rule }”: { $cause }
rule-named = { $rule } ({ $name })
rule-unknown = it is neither a notation nor a well-known name, and the pattern does not bring its table
rule-no-file = it is neither a notation nor a well-known name, and { $file } was not found in the folder of rules (PLANEUR_RULES)
rule-near = { $cause }. Nearest names: { $names }
rule-left-out = Hutton32 is not built in, unlike JvN29 and Nobili32, and { $file } was not found
rule-count = { $count } is above the highest count of neighbours, { $most }
rule-letter = “{ $letter }” names no arrangement of { $count } neighbours here
rule-minus = the letters after { $count } must all be kept, or all follow one “-”
rule-states = the number of states, { $states }, is not from 2 to 256
rule-b0-states = birth in empty space needs a rule of two plain states
rule-suffix-base = { $suffix } goes with a two-state rule on squares or hexagons, and with B0 only if it has S8
rule-wolfram = a Wolfram rule is an even number from 0 to 254
rule-map = MAP takes 86, 22 or 6 characters of base64
rule-larger-spelling = a long-range rule is spelled like R5,C0,M1,S34..58,B34..45,NM or R3,C2,S2,5-9,B3,N+
rule-range = the range, { $range }, is not from 1 to { $most }
rule-shape = “{ $shape }” is not a neighbourhood of this range
rule-catagolue = Catagolue spells a range r like r5b34t45s34t58, or with r(r + 1) hexadecimal digits after b and after s
rule-alternating-bars = only two rules may take turns, so there is one “|”
rule-alternating-grid = the grid comes once, after the second rule
rule-alternating-unlike = two rules that take turns must have the same kind, neighbourhood, suffix and number of states
rule-alternating-half = “{ $half }” cannot take turns: give birth and survival counts, a MAP, Margolus blocks or the name of such a rule
rule-alternating-b0 = a rule that brings empty space to life (B0) cannot take turns
rule-blocks = a block rule is M and 16 numbers from 0 to 15, with commas between them
rule-blocks-background = a block rule’s list must start with 0, or start with 15 and end with 0
rule-triangles = “{ $letter }” is no count of triangles: they go from 0 to 9, then x, y and z
table-missing = its file has no @TABLE and no @TREE
table-background = it brings empty space to life
table-line = line { $line } of its definition: { $cause }
table-setting-missing = { $setting } is missing
table-setting = “{ $value }” is not possible here
table-word = “{ $word }” is neither a state of the rule nor a variable with states
table-fields = a transition needs { $count } fields
table-output = the result “{ $word }” stands for several states, and is not among the inputs
table-too-large = the table expands beyond the limit of { $limit } entries
table-node = the node “{ $node }” needs a level and, for each state, an earlier node one level down
table-root = there must be { $count } nodes, the last of level { $level }
state-empty = empty
state-alive = alive
state-number = state { $state }
state-dying = dying
state-dying-step = dying { $step }
state-head = head
state-tail = tail
state-wire = wire
state-trail = trail
state-marked-alive = marked, alive
state-marked-empty = marked, empty
state-start = alive from the start
state-wall = wall
state-boundary-alive = on a boundary, alive
state-boundary-empty = on a boundary, empty
state-colour-alive = alive, colour { $number }
state-colour-trail = trail of colour { $number }
state-fleeting = alive with no trail { $number }
state-label = label { $number }
state-stone = stone
state-killer = poison
state-source = source
state-catalyst = catalyst
state-killer-source = poison and source
state-killer-catalyst = poison and catalyst
state-blinking = blinking { $kind }
state-counted = { $kind }, counts as alive
state-counted-for-birth = { $kind }, counts for births
state-counted-for-survival = { $kind }, counts for survivals
state-sensitised = being built, { $pulses }
state-arrow = arrow { $way }
state-arrow-excited = excited arrow { $way }
state-special = special arrow { $way }
state-special-excited = excited special arrow { $way }
state-confluent = confluent
state-confluent-loaded = loaded confluent
state-confluent-firing = firing confluent
state-confluent-both = loaded and firing confluent
state-crossing = crossing, firing { $way }

## Grids

grid-plane = the infinite plane
grid-bounded = a bounded grid of { $size }
grid-strip = a strip of { $size }
grid-torus = a torus of { $size }
grid-tube = a tube of { $size }
grid-shifted = a shifted torus of { $size }
grid-klein = a Klein bottle of { $size }
grid-cross = a cross-surface of { $size }
grid-sphere = a sphere of { $size }
grid-unknown = “{ $grid }” is not a grid: choose plane, torus or bounded, perhaps with a size as in torus:33x13
grid-invalid = cannot use the grid “{ $grid }”: { $cause }
grid-spelling = a grid is P, T, K, C or S and its size, as in :T30,20
grid-too-large = a side is at most { $limit }
grid-sphere-square = a sphere is square, and takes one number
grid-star = only a Klein bottle takes a star, and only one
grid-shift = only one side of a torus, or the twisted side of a Klein bottle, may be shifted
grid-infinite = only a bounded grid, or a torus with no shift, may have an infinite side (0)
grid-long-range = a long-range rule runs only on the plane, a plain torus or a bounded grid
grid-even = the rule { $rule } runs only on the plane, or on a torus or a bounded grid whose sides and shifts are even
turn-triangles = triangles can be flipped or turned by half a turn, but not by a quarter or about a diagonal
turn-too-large = on hexagons, at most { $cells } cells can be turned by a sixth or flipped, and only if they lie close enough to be listed
grid-enlarged = the rule’s range needs more room, so it runs on { $grid }
grid-too-small = the cells, or the rule’s range, do not fit on { $grid }
grid-smallest = { $cause }; the smallest grid that serves is “{ $smallest }”
grid-below-cells = the cells take { $width } × { $height }, and do not fit on { $grid }
grid-below-range = the range of the rule { $rule } does not fit on { $grid }
cells-leave-grid = cells would be lost, off the edge of { $grid } or on top of one another

## Engines

simd-unavailable = “{ $name }” is not an instruction set of this processor, which has: { $available }
engine-unknown = “{ $name }” is not an engine: choose auto, dense, sparse, hashlife or gpu
engine-unable = the { $engine } engine cannot run this, as { $reason }; these can: { $able }
log-kernel = instructions: { $simd }; threads: { $threads }
log-engine = generation { $generation }: { $engine } engine, as { $reason }
log-cycle = generation { $generation }: the grid is as it was { $lap } generations ago, so whole laps are skipped
log-far-from-edges = the cells are far from the edges, so they run as on the plane for now
reason-asked = it was asked for
reason-grid = the grid has edges
reason-range = the rule has a long range
reason-table = the rule is a large table
reason-wide = the pattern is too wide for coordinates of 64 bits
reason-start = tiles start fastest
reason-large = the pattern is large, and is not a soup
reason-trial = the run is long, and the pattern may be regular
reason-chaos = too little recurs for HashLife to pay
reason-plain-grid = it takes only a finite torus with no shift or a bounded grid, such as the grids “torus” and “bounded”
reason-shape = the neighbourhood of the rule is not a plain square
reason-long = the processor would take long
reason-short = the processor will not take long
reason-gpu-slower = the graphics card is slower here
log-gpu = graphics card: { $card }
log-no-gpu = the processor goes on, as { $cause }
gpu-absent = this copy of planeur cannot use a graphics card
gpu-off = PLANEUR_GPU=off forbids the graphics card
gpu-choice = PLANEUR_GPU is “{ $text }”, which is neither “off” nor the number of a graphics card, from 1
gpu-forked = a forked process cannot use the graphics card that its parent has opened: start it with “spawn”
gpu-address-space = the driver of a graphics card needs “ulimit -v” to allow at least 4 GB
gpu-unable = { $cause }; the engine auto does without the card
gpu-none = no graphics card was found with a driver for Vulkan, Metal or DirectX 12
gpu-software = { $card } only imitates a graphics card
gpu-wrong = the graphics card { $card } gave wrong cells in a test, so its driver is at fault
gpu-lost = the graphics card has stopped answering
gpu-full = the graphics card has too little memory left for this grid
gpu-too-wide = the rows of this grid are too long for the graphics card
gpu-failed = the graphics card has failed: { $cause }

## Fates

sentence = { $fate }.
sentence-named = { $fate } ({ $name }).
sentence-census = { $fate }: { $objects }.
fate-still = It is a still life of { $cells }
fate-oscillator = It is an oscillator of period { $period }
fate-spaceship = It is a spaceship of period { $period } and speed { $speed }
fate-dies = It dies at generation { $generation }
fate-settles = It settles at generation { $generation }, with { $cells }
fate-settles-period = It settles at generation { $generation }, with { $cells } and period { $period }
fate-already-empty = It is already empty
fate-already-settled = It has already settled, with { $cells }
fate-already-settled-period = It has already settled, with { $cells } and period { $period }
fate-grid-repeats = The whole grid comes back every { $period } generations
fate-grid-settles = From generation { $generation }, the whole grid comes back every { $period } generations
fate-grows =
    { $period-n ->
        [one] It grows for ever, by { $growth } each generation
       *[other] It grows for ever, by { $growth } every { $period } generations
    }
fate-grows-on-average = It grows for ever, by { $growth } every { $span } generations on average
fate-undecided = Its fate is still undecided at generation { $generation }, with { $cells }
speed-orthogonal = { $speed } orthogonal
speed-diagonal = { $speed } diagonal
speed-oblique = { $speed } oblique
census-item = { $count } { $name }
census-others = { $count } other objects
census-nothing = nothing
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
identify-too-large = a pattern of more than { $cells } cells, or more than { $width } wide, is too large to identify

## Organisms and divergence

organisms-size = an organism must have from 1 to { $limit } cells: beyond that there are millions
organisms-total =
    { $count-n ->
        [one] { $count } organism of { $cells }:
       *[other] { $count } organisms of { $cells }:
    }
tally-die =
    { $count-n ->
        [one] { $count } dies
       *[other] { $count } die
    }
tally-stable =
    { $count-n ->
        [one] { $count } ends stable
       *[other] { $count } end stable
    }
tally-period =
    { $count-n ->
        [one] { $count } ends with period { $period }
       *[other] { $count } end with period { $period }
    }
tally-ships =
    { $count-n ->
        [one] { $count } ends as spaceships alone
       *[other] { $count } end as spaceships alone
    }
tally-mixed =
    { $count-n ->
        [one] { $count } ends as ash and escaping spaceships
       *[other] { $count } end as ash and escaping spaceships
    }
tally-grow =
    { $count-n ->
        [one] { $count } grows for ever
       *[other] { $count } grow for ever
    }
tally-undecided =
    { $count-n ->
        [one] { $count } stays undecided
       *[other] { $count } stay undecided
    }
diverge-original = As it is
diverge-flipped = With the cell x = { $x }, y = { $y } flipped
diverge-no-cell = there is no cell to flip
diverge-flipped-several = With { $count } cells flipped
diverge-plot = Cells that differ, from generation { $first } to { $last } (at most { $most }, and { $end } at the end):
diverge-cells =
    { $count-n ->
        [one] { $count } cell differs at generation { $generation }
       *[other] { $count } cells differ at generation { $generation }
    }
diverge-too-long = that makes more than { $limit } measures; choose a larger --step
soup-symmetry = “{ $name }” is not a symmetry: choose among { $known }

## Statistics

decimal = { $whole }.{ $decimals }
scientific = { $digits }e{ $exponent }
statistics-range = { $least } to { $greatest }
statistics-mod = Mod
statistics-heat = Heat
statistics-box = Box
statistics-symmetry = Symmetry
statistics-rotor = Rotor
statistics-stator = Stator
statistics-volatility = Volatility
statistics-strict-volatility = Strict volatility
statistics-totalistic = Totalistic rules
statistics-isotropic = Isotropic rules
meaning-mod = The generations until it has its shape again, perhaps turned or flipped.
meaning-heat = How many cells change in a generation, on average.
meaning-population = Its live cells, over a whole period.
meaning-box = The smallest rectangle that holds it at every generation.
meaning-rotor = The cells that turn on and off.
meaning-stator = The cells that are always alive.
meaning-volatility = The rotor’s share of the cells of rotor and stator together.
meaning-strict = The share of the cells that take the whole period to repeat.
meaning-totalistic = The rules in which it does the same, among those that only count neighbours.
meaning-isotropic = The same, among those that also look at where the neighbours are.
meaning-c1 = No turn and no mirror leaves it as it is.
meaning-d2-odd = It has one axis of symmetry, through a line of cells.
meaning-d2-even = It has one axis of symmetry, between two lines of cells.
meaning-d2-diagonal = It has one axis of symmetry, a diagonal.
meaning-c2 = Half a turn leaves it as it is
meaning-c4 = A quarter of a turn leaves it as it is
meaning-d4-straight = It has two axes of symmetry, across and down
meaning-d4-diagonal = It has two axes of symmetry, the diagonals
meaning-d8 = It has the eight symmetries of a square
meaning-on-cell = { $group }. Its centre is a cell.
meaning-on-side = { $group }. Its centre lies between two cells.
meaning-on-corner = { $group }. Its centre is the corner of four cells.
map-title = The period of each cell
map-period = period { $period }: { $cells }
map-key = { $letter }  { $label }

## Growth

source-gun = a gun of period { $period }
source-puffer = a puffer of period { $period } and speed { $speed }
source-rake = a rake of period { $period } and speed { $speed }
source-stretcher = a stretcher of period { $period } and speed { $speed }
source-emits = { $source }, which emits { $output } each period
source-leaves = { $source }, which leaves { $output } each period
sources-many = { $count } guns, puffers, rakes or stretchers
list-semicolon = { $first }; { $second }
sentence-trend = { $fate }. Observed, not proved: { $trend }.
trend-none = up to generation { $generation }, its population shows no lasting growth
trend-linear = up to generation { $generation }, its population has grown in proportion to time
trend-square = up to generation { $generation }, its population has grown as t²
trend-power = up to generation { $generation }, its population has grown as time to the power { $exponent }

## Measures

measure-births = Births
measure-deaths = Deaths
measure-density = Density
measure-width = Width
measure-height = Height
measure-distance = Distance from the flip
measure-of-density = density { $density }
measure-unknown = “{ $name }” is not measured here: choose among { $known }
measure-too-long = that makes more than { $limit } rows; measure fewer generations, or raise --every
column = { $name }
column-error = { $name }_error
column-kind = { $name }
ensemble-size = an ensemble needs a rule, a density, and from 1 to { $limit } runs
ensemble-title =
    { $runs-n ->
        [one] { $soup }; { $runs } run
       *[other] { $soup }; mean of { $runs } runs ± standard error
    }
solver-rule = under the rule { $rule } nothing can be rewound or invented: that needs two states, and neighbours that touch
solver-too-large = this question has { $cells } cells over all its generations, and the limit is { $limit }; choose fewer generations, or a smaller pattern, box or margin
rewind-back =
    { $count-n ->
        [one] { $count } generation earlier
       *[other] { $count } generations earlier
    }
rewind-now = Now
rewind-margin =
    { $count-n ->
        [one] { $count } cell
       *[other] { $count } cells
    }
rewind-ancestor = { $cells }, { $back }
rewind-found = It can come from this ancestor of { $ancestor }.
rewind-orphan = It comes from nowhere: it is proved that no pattern gives it. It is a Garden of Eden.
rewind-none = { $back }, no ancestor lies within { $margin } of it. That proves no more: a wider one may exist.
rewind-undecided = Whether it has an ancestor { $back } is undecided. The solver’s conflicts: { $conflicts }.
rewind-deepest = { $failure } The oldest ancestor found has { $ancestor }.
invent-found =
    { $count-n ->
        [one] { $count } pattern found
       *[other] { $count } patterns found
    }
invent-all =
    { $extent ->
       *[box] { $found }: it is proved that the box holds no other.
        [width] { $found }: it is proved that this width holds no other in one piece.
    }
invent-unfinished =
    { $extent ->
       *[box] { $found }: whether the box holds others is undecided.
        [width] { $found }: whether this width holds others is undecided.
    }
invent-none = It is proved that the box holds no such pattern.
invent-undecided =
    { $extent ->
       *[box] Whether the box holds such a pattern is undecided. The solver’s conflicts: { $conflicts }.
        [width] Whether this width holds such a pattern is undecided. Dead ends: { $conflicts }.
    }
invent-partial = The longest partial result, which obeys the rule only as far as it goes:
rows-question = width { $width }, period { $period }, move { $way }, symmetry { $symmetry }
rows-none = It is proved that there is no such pattern, of any length: { $question }.
rows-note = longest partial result: { $rows } rows; branches left: { $branches }
rows-rule = under the rule { $rule } there is no search by width: that needs two states, neighbours that touch, no B0, and the same step everywhere and at all times
rows-grid = a search by width is made on the plane, and takes no grid
rows-move = a search by width finds ships that move along an axis, such as 0,-2; for { $way }, give a box
rows-symmetry = a search by width takes the symmetries C1, D2_+1 and D2_+2; for { $symmetry }, give a box
rows-empty = the width and the period must each be at least 1, and the width at least 2 with D2_+2
rows-wide = a width of { $width } is too large: the limit is { $limit }, or { $twice } with a mirror
rows-period = a period of { $period } is too long for a search by width: the limit is { $limit }
rows-foreign = this is not the checkpoint of a search with this rule, width, period, move and symmetry; choose another file
invent-empty = the box and the period must each be at least 1
invent-period = under the rule { $rule }, nothing comes back after such a period and such a move: make them even
invent-symmetry = nothing of symmetry { $symmetry } can move by { $way }: a ship has at most one mirror, along its move, which is D2_+1 or D2_+2 for a straight one and D2_x for a diagonal one
invent-shape = { $shape } is the shape of a soup, and no symmetry
invent-move-on-grid = a ship is invented on the plane, not on { $grid }
invent-box-off-grid = a box of { $size } does not fit on { $grid }
template-character = “{ $character }” is not a cell of a template: write “.” for dead cells, “O” for live ones and “?” for free ones
template-too-large = the template, of { $size }, is larger than the box
text-letter = the font has no “{ $letter }”: it has the Latin alphabet with its usual accents, digits and common signs
text-length = a text has from 1 to { $limit } characters

## The gallery

group-stable = Still lifes
group-oscillating = Oscillators
group-gliding = Spaceships
group-other = Others
group-rules = Other rules
gallery-found = { $about } ({ $credit })
about-block = The commonest still life: each of its four cells has three neighbours.
about-beehive = A still life of six cells, which often appears in groups of four.
about-loaf = A still life of seven cells, common in ash.
about-boat = The only still life of five cells.
about-ship = A still life: a boat with one more cell. Despite its name, it never moves.
about-tub = A still life of four cells that touch only by their corners.
about-pond = A still life of eight cells in a ring.
about-snake = A still life only two rows high.
about-aircraft-carrier = The smallest still life in two pieces, which hold each other still.
about-eater = A still life that can swallow a glider and mend itself.
about-blinker = The smallest oscillator, of period 2: it lies down, then stands up.
about-toad = Two bars that puff up and shrink again, with period 2.
about-beacon = Two blocks whose facing corners flash, with period 2.
about-clock = Six cells that seem to turn, with period 2.
about-pulsar = A large, symmetric oscillator of period 3, which soups make surprisingly often.
about-pinwheel = Three cells go round inside a fixed casing, with period 4.
about-octagon = A ring that breathes, with period 5.
about-figure-eight = An oscillator of period 8, which looks like an 8 in one phase.
about-galaxy = A spiral whose four arms wind and unwind, with period 8.
about-tumbler = It turns upside down and back again, with period 14.
about-pentadecathlon = What a row of ten cells becomes: an oscillator of period 15.
about-queen-bee = It goes to and fro between two blocks, with period 30. Two of them make Gosper’s gun.
about-glider = The smallest spaceship: one cell along the diagonal every four generations, or c/4.
about-lwss = It flies straight at c/2, the highest speed that a ship can have.
about-mwss = One cell longer than the lightweight, at the same c/2.
about-hwss = The longest of its family that flies alone, at c/2.
about-loafer = A slow ship, at c/7, that pushes a loaf. It went unnoticed for forty years.
about-weekender = Two cells in seven generations, like the days off in a week: 2c/7.
about-copperhead = A small and very slow ship, at c/10, with a block in tow.
about-sir-robin = It moves like a knight at chess: (2,1)c/6.
about-r-pentomino = Five cells that settle only at generation 1,103, after sending off six gliders.
about-pi-heptomino = A common, symmetric explosion, which settles at generation 173.
about-thunderbird = Two bars that spread their wings, and settle at generation 243.
about-diehard = Seven cells that struggle on, and die at generation 130.
about-acorn = Seven cells that grow into 633, and settle at generation 5,206.
about-rabbits = Nine cells that multiply, and settle at generation 17,331.
about-gosper-gun = The first pattern known to grow for ever: it fires a glider every 30 generations.
about-simkin-gun = A gun of few cells, which fires a glider every 120 generations.
about-puffer = It flies on, and leaves the same debris behind every 128 generations.
about-space-rake = A gun in flight: it lets a glider go every 20 generations.
about-ten-cells = The fewest cells that can grow for ever: they end up laying eight blocks every 288 generations.
about-breeder = A puffer that makes puffers: its population grows as the square of time.
about-primer = It tests a number every 120 generations, and a ship escapes to the left for each prime.
about-fermat-primes = It stops growing only if there is a Fermat prime above 65,537, and nobody knows whether there is.
about-garden-of-eden = No pattern gives it: it can only be a start.
about-two-colours = Life in two colours: each R-pentomino paints all that it reaches.
about-fountain = One source gives birth around it, and the same play starts again every 871 generations.
about-hexagonal-glider = A ship on hexagons, of period 4.
about-crystal = Two rules take turns, and one cell grows into a crystal.
about-billiards = Balls that bounce in a box. The rule loses nothing, so it can also run backwards.
about-critter = A ship of period 4 in Critters, a reversible rule on blocks of 2 × 2 cells.
about-triangular-glider = A ship on triangles, of period 8.
about-building-arm = In von Neumann’s automaton, a loop sends out the code of an arrow, and so lengthens its own arm.

## Why a cell lives or dies

why-neighbours =
    { $count-n ->
        [0] no live neighbour
        [one] { $count } live neighbour
       *[other] { $count } live neighbours
    }
why-isolation = R1, isolation: this cell has { $neighbours }, fewer than 2, so it dies.
why-survival = R2, survival: this cell has { $neighbours }, so it lives on.
why-birth = R3, birth: this empty cell has exactly { $neighbours }, so it comes to life.
why-overcrowding = R4, overcrowding: this cell has { $neighbours }, more than 3, so it dies.
why-empty = No birth: this empty cell has { $neighbours }, and R3 needs exactly 3.
why-other-empty = This empty cell has { $neighbours }: under { $rule }, it stays empty.
why-other-birth = This empty cell has { $neighbours }: under { $rule }, it comes to life.
why-other-survival = This cell has { $neighbours }: under { $rule }, it lives on.
why-other-death = This cell has { $neighbours }: under { $rule }, it dies.
why-other-state = This cell ({ $state }) has { $neighbours }: under { $rule }, its next state is “{ $next }”.
why-outside = the cell x = { $x }, y = { $y } is not on { $grid }
why-key-birth = will be born
why-key-death = will die

## The viewers

speed-rate = { $rate } gen/s
speed-doubling = ever faster
speed-malformed = “{ $text }” is not a speed: give a number of generations a second, or “max”
tool-draw = Draw
tool-erase = Erase
tool-select = Select
tool-pan = Move the view
view-earliest = the history starts at generation { $generation }
view-before-change = a new rule or grid starts from the generation shown, { $generation }: go back first, then change it
view-fill-too-large = A random fill is at most { $limit } cells a side: select fewer.
view-paste-nothing = There is no cell to paste.
view-paste-setting = These cells were made for { $own }, which is not what they will get here.
view-paste-parity = This rule has one step for even generations and one for odd ones, and these cells come from the other kind. Advance by one generation first for them to do the same.
view-edit-dropped = Going back has dropped the edit made at generation { $generation }. Undo brings it back.
view-start-moved = Generation { $generation } is now the start. Undo brings back the earlier ones.
view-two-notices = { $first }. { $second }
view-stopped = Here is the pattern that was asked for. Run again to see what it becomes.
view-cell-live = Cell x = { $x }, y = { $y }: alive
view-cell-dead = Cell x = { $x }, y = { $y }: empty
view-cell-state = Cell x = { $x }, y = { $y }: { $state }
view-selection = Selection of { $width } by { $height }, from x = { $x }, y = { $y }
view-pasting = Paste of { $width } by { $height }, from x = { $x }, y = { $y }
view-piece = Piece of { $width } by { $height } at phase { $phase }, from x = { $x }, y = { $y }
view-piece-too-large = This piece is larger than the grid ({ $grid }).
view-result = The lamps show { $lamps }.
view-status = Generation { $generation }, { $cells }
edit-flipped = Flipped
edit-turned = Turned
edit-cut = Cut out
edit-random = Filled at random
edit-cleared = Cleared
edit-undone = Undone
edit-redone = Redone
edit-loaded = Opened
edit-annotated = Labels and arrows changed
edit-circuit = The circuit runs
edit-other = Changed
key-enter = Enter
key-space = Space
key-backspace = Backspace
key-arrows = Arrows
key-shift-arrows = Shift + arrows
key-delete = Delete
key-escape = Escape
keys-run = run, pause
keys-step = one generation on
keys-back = one generation back
keys-reset = back to the start
keys-speed = faster, slower
keys-go = go to a generation
keys-fit = fit the view
keys-zoom = zoom in, zoom out
keys-pan = move the view
keys-cursor = move the cursor
keys-flip = turn a cell on or off
keys-pen = the state to draw
keys-tool = the mouse’s tool
keys-select = select
keys-all = select everything
keys-deselect = select nothing
keys-clipboard = copy, paste
keys-cut = cut the selection out
keys-turn = turn
keys-mirror = flip
keys-undo = undo, redo
keys-random = random cells
keys-clear = clear everything
keys-why = show why, show ages
keys-identify = what does this become?
keys-gallery = the gallery
keys-setting = the rule, the grid
keys-files = open, save
keys-help = this help
keys-quit = quit

## The viewer in the terminal

play-no-terminal = “planeur play” needs a terminal; for a script, use “planeur run” or “planeur render”
play-hint = Enter run · Space step · D draw · G gallery · ? help · Q quit
play-pasting = Arrows or mouse move the paste · Enter or a click places it · Escape drops it
play-running = running
play-paused = paused
play-working = computing
play-unsaved = not saved
play-untitled = New pattern
play-keys = Keys
play-mouse = Mouse: the left button uses the tool, the right one moves the view, and the wheel zooms.
play-gallery = Gallery, type to search: { $text }
play-thinking = Looking for its fate… (any key stops)
play-ask-generation = Go to generation
play-ask-rule = Rule (such as B36/S23 or HighLife)
play-ask-grid = Grid (plane, torus, bounded, torus:33x13)
play-ask-open = Open the file
play-ask-save = Save as
play-ask-replace = { $file } exists. Replace it? (y/n)
play-ask-drop = Your changes are not saved. Go on and drop them? (y/n)
play-saved = Saved as { $file }
play-tool = Mouse: { $tool }
play-pen = Drawing: { $state }

## The web page

# Each of these is one line with no argument: the script takes them as they are.

web-crash = The engine has stopped, or this browser cannot run it. Reload the page, or try a more recent browser.
web-policy = This page’s Content-Security-Policy stops planeur. It must allow:
web-cut-short = the generation asked for was not reached
web-unreachable = this file could not be fetched:
web-too-slow = no answer came in time for this file:
web-local-file = a page that is opened from a folder may not read files. Put it on a site, or put the pattern’s text inside the tag:
web-sandboxed = this frame’s sandbox lacks allow-same-origin, so the server must send Access-Control-Allow-Origin with this file:
web-other-site = the other site does not answer, or does not send Access-Control-Allow-Origin with this file:
web-loading = Loading the pattern…
web-grid = The Game of Life. Enter runs and pauses.
web-grid-editable = The grid. The arrows move the cursor, D turns its cell on or off, Enter runs and pauses, and Space steps.
web-welcome = Press ▶ to watch it live, or draw cells of your own.
web-not-kept = The browser’s storage is full, so this drawing is not kept. Save it as a file, or delete some drawings in My patterns and empty the bin.
web-storage-refused = This browser refuses to store anything, so this drawing is not kept. Save it as a file before you leave.
web-patterns = My patterns
web-patterns-about = What you draw is kept here, in this browser only. Export a pattern to take it elsewhere.
web-patterns-none = You have drawn nothing yet.
web-patterns-hint = Your drawings are kept in My patterns, under the star.
web-keep = Keep the pattern on the screen
web-drawing = Drawing
web-name = Name
web-export = Export
web-export-start = Export its start
web-retouched = Edited during its run. Its start is kept too.
web-delete = Delete
web-deleted = In the bin
web-bin = Bin
web-bin-about = The bin is empty. A drawing that you delete waits here.
web-bin-empty = Empty the bin
web-bin-question = The drawings in the bin will be lost for good.
web-bin-cancel = Keep them
web-bin-confirm = Delete for good
web-restore = Bring it back
web-play = Run
web-pause = Pause
web-running = Running
web-deselected = Nothing is selected
web-paste-dropped = Paste dropped
web-step = Next generation
web-back = Previous generation
web-reset = Back to the start
web-speed = Speed
web-history = The population over time: choose a generation
web-fit = Fit the view
web-zoom-in = Zoom in
web-zoom-out = Zoom out
web-tools = Tools
web-questions = About this pattern
web-undo = Undo
web-redo = Redo
web-random = Random cells
web-clear = Clear everything
web-turn = Turn
web-mirror = Flip left to right
web-flip = Flip top to bottom
web-copy = Copy
web-cut = Cut
web-paste = Paste
web-deselect = Stop selecting
web-place = Place
web-drop-paste = Cancel
web-open-paste = Open as it is
web-paste-hint = Click or touch where the cells should go, or use the arrows and Enter.
web-paste-box = The browser does not let the page read the clipboard. Paste a pattern or a link into this box.
web-add = Add
web-piece = A piece
web-piece-about = A pattern of the gallery, such as a glider, an eater or a gun, to put on your drawing.
web-piece-choose = Choose a piece
web-piece-hint = Drag the piece, or use the arrow keys. Turn it, change its phase (Space), then place it (Enter).
web-piece-hint-touch = Drag the piece, turn it, then place it.
web-piece-plane = Add it on an endless plane
web-phase = Phase
web-annotations = Labels and arrows
web-annotations-about = Write on the pattern. They change no cell, and are saved with it.
web-annotate-hint = Click (or Enter) to write, change or remove. Drag (or Shift with the arrow keys, then Enter) to draw an arrow or move a label.
web-annotate-hint-touch = Tap to write, change or remove. Drag to draw an arrow or move a label.
web-annotate-done = Finish writing
web-label = Label
web-label-text = Its text
web-label-remove = Remove the label
web-arrow-remove = Remove the arrow
web-circuit = A circuit
web-circuit-about = Type a formula of logic, and watch gliders compute it. It opens in place of your drawing.
web-formula = Formula
web-formula-about = Join names with and, or, not, xor and brackets. Each name becomes a switch, and each result a lamp.
web-formula-examples = a and not b | (a or b) and c | s = a xor b; c = a and b
web-formula-try = Or try one of these:
web-formula-build = Build
web-formula-change = Change the formula
web-switches = Switches
web-lamps = Lamps
web-why = Why?
web-why-hint = A cell will be born on each green +, and the red ones will die. Point at a cell or touch it to learn why.
web-ages = Colours by age
web-pens = The state to draw
web-fate = What does it become?
web-thinking = Looking for its fate…
web-statistics = Statistics
web-period-map = The period of each cell
web-origin = Where does it come from?
web-origin-searching = Looking for an ancestor…
web-origin-further = One generation further back
web-origin-open = Open this ancestor
web-origin-stopped = The search was stopped, which proves nothing.
web-ancestor = Ancestor
web-stop = Stop
web-working = Working…
web-close = Close
web-dismiss = Hide this note
web-gallery = Gallery
web-search = Search
web-none-found = No pattern of the gallery has these words.
web-learn = Learn
web-rules = The four rules
web-rules-about = Each cell has eight neighbours, by a side or by a corner. At each generation all the cells count their live neighbours at once, and then all change together.
web-rules-key = The cell in question is framed in blue, and its neighbours in orange. A cell will be born on each green +, and the red ones will die.
web-organisms = Small organisms
web-organisms-about = Here is every way for a few cells to touch, by a side or a corner. Guess what each becomes, then choose one to watch it.
web-cells = cells
web-answers = Show the answers
web-previous = Previous
web-next = Next
organism-name = { $cells } cells, no. { $number }
web-twins = One cell changed
web-twins-about = These two copies of your pattern differ by one cell. Click or touch the cell to change.
web-twins-plot = The number of cells that differ, over time
web-gardens = Gardens of Eden
web-gardens-about = A pattern has just one future, but it may have many pasts: a lone cell and an empty grid both give an empty grid. As some patterns have several parents, others have none. They can only be a start, and are called Gardens of Eden.
web-gardens-try = Look for the parent of a Garden of Eden
web-gardens-name = They are rare among small patterns. Is your first name one? If not, open its ancestor, and run it.
web-first-name = Your first name
web-files = File
web-open = Open
web-open-file = Choose a file
web-open-about = You can also drop a file on the page, or paste cells from a spreadsheet: RLE, plaintext (.life, .cells), CSV, rows of 0 and 1, a small PNG and others.
web-save = Save
web-whole = Pictures show the whole pattern, not the view
web-page = Web page
web-populations = Population (CSV)
table-one = The table has only generation { $first }. Run the pattern first, and it will have every generation reached.
table-every = The table has every generation from { $first } to { $last }.
table-steps = The table has one generation in { $step }, from { $first } to { $last }.
web-share = Share
web-copy-link = Copy a link
web-copy-rle = Copy as RLE
web-copy-tag = Copy the tag
web-save-script = Save its script
web-tag-about = To show this pattern in a page of your own, paste the tag into it and put planeur.js beside it.
web-copied = Copied
web-copy-yourself = The browser refused the clipboard: copy the selected text yourself.
web-copied-here = Copied, for this page only: the browser refused the clipboard.
web-settings = More
web-pattern = This pattern
web-go-to = Go to generation
web-rule = Rule
web-choose-rule = Choose from a list
web-grid-kind = Grid
web-grid-offers = plane torus bounded torus:33x13 bounded:50x30
web-surface = Shape
web-width = Width
web-height = Height
web-apply = Apply
web-look = Look
web-theme = Theme
web-theme-auto = Same as the system
web-theme-light = Light
web-theme-dark = Dark
web-theme-notebook = Notebook
web-theme-classic = Classic
web-language = Language
web-keys = Keys
family-counts = Like Life
family-counts-about = B lists the numbers of live neighbours that give birth, and S those that let a cell survive.
offer-life = Conway’s rule.
offer-highlife = Six neighbours give birth too, and a small pattern copies itself.
offer-day-night = Empty cells among live ones behave as live cells among empty ones.
offer-seeds = No cell survives, yet nearly everything explodes.
offer-maze = A soup grows into a maze.
offer-parity = A cell lives if it has an odd number of live neighbours. Every pattern is copied.
family-letters = By arrangement
family-letters-about = Letters tell where the neighbours are, and not only how many.
offer-tlife = Close to Life, with other ships.
offer-just-friends = Two neighbours give birth, unless they are side by side.
family-hexagons = Hexagons
family-hexagons-about = Each cell has six neighbours.
offer-hexagonal = Two neighbours give birth, and three or four keep alive.
offer-hexagonal-glider = The rule of the gallery’s hexagonal glider.
family-triangles = Triangles
family-triangles-about = Each cell touches twelve others, three of them by a side.
offer-triangular-glider = The rule of the gallery’s triangular glider.
offer-triangular-sides = Only the three neighbours by a side count.
family-generations = Generations
family-generations-about = A cell takes several generations to die.
offer-brain = Nearly everything moves.
offer-star-wars = Ships fly between walls that stand still.
family-history = Life with a memory
family-history-about = The cells follow Conway’s rule, and more states record their past.
offer-history = A trail shows every cell that has lived.
offer-super = Cells also inherit colours.
family-blocks = Margolus blocks
family-blocks-about = Blocks of 2 × 2 cells change as a whole, and shift at each generation. A grid needs even sides.
offer-billiards = Billiard balls fly and bounce.
offer-critters = Small ships escape from a soup. Nothing is forgotten: the rule is reversible.
offer-sand = Grains fall, and leave by the bottom of a bounded grid.
family-range = Long range
family-range-about = A cell counts its neighbours several cells away.
offer-bosco = Large round creatures crawl out of a soup.
offer-majority = Each cell joins the majority, and a soup becomes smooth patches.
family-circuits = Circuits
family-circuits-about = The states are wires and signals.
offer-wireworld = Electrons run along the wires that you draw.
offer-von-neumann = Von Neumann’s automaton, in which a machine can build another.
family-line = One dimension
family-line-about = Each row comes from the one above it.
offer-w30 = One cell gives a triangle of chaos.
offer-w110 = It can compute, as Life can.
surface-plane = Plane
surface-plane-about = The plane has no edge.
surface-bounded = Bounded grid
surface-bounded-about = Nothing lives beyond its edges.
surface-torus = Torus
surface-torus-about = What leaves by one edge comes back by the opposite one.
surface-klein = Klein bottle
surface-klein-about = A torus on which what crosses one pair of edges comes back mirrored.
surface-cross = Cross-surface
surface-cross-about = What crosses any edge comes back mirrored.
surface-sphere = Sphere
surface-sphere-about = A square whose top is joined to its left, and its bottom to its right.

## The command line: results

label-error = error
label-warning = warning
labelled = { $label }: { $text }
standard-input = standard input
batch-progress = { $done } of { $total }
batch-refused =
    { $count-n ->
        [one] { $count } input of { $total } was refused
       *[other] { $count } inputs of { $total } were refused
    }
batch-empty = there is no file in it
batch-clash = { $first } and { $second } would both need the name { $output }, so nothing was written; convert them apart
batch-over-input = { $output } is one of the inputs, and would be replaced, so nothing was written; choose another folder
zip-unreadable = this zip is damaged, locked, or packed otherwise than with Deflate ({ $cause })
zip-too-large = this zip unpacks to { $size } bytes, above its limit of { $limit }; unpack it yourself
zip-outside = the name of its file number { $number } leads out of the zip
apgcode-none = only a still life, an oscillator or a ship on the plane has an apgcode, and only under a rule that has a census. { $fate }
map-none = only a still life or an oscillator on the plane has a map of periods
stream-pattern = pattern { $number } of standard input
stream-too-long = it has no “!” in its first 16 MiB
stream-rule = its rule is { $rule }, and a search runs on the plane, in Life or in the rule of --rule
soup-title = Soup of { $size }, seed { $seed }
soup-title-id = Soup { $id }
soup-with-density = { $soup }, density { $density }
soup-with-symmetry = { $soup }, symmetry { $symmetry }
summary-setting = { $rule } on { $grid }
summary-empty = Generation { $generation }: no live cell
summary-cells = Generation { $generation }: { $cells } in { $box }
summary-box = { $width } × { $height }, from x = { $x }, y = { $y }
summary-scale = (one dot for { $scale } × { $scale } cells)
info-name = Name
info-author = Author
info-rule = Rule
info-grid = Grid
info-generation = Generation
info-population = Population
info-size = Size
info-frame = Frame
info-read-as = Read as
info-skipped = Skipped
as-is = { $value }
progress = generation { $generation }
progress-done = { $done } done
interrupted = interrupted at generation { $generation }
interrupted-after = interrupted: this is only what was done by then ({ $done })
stopped-after = this is only what could be done ({ $done }): { $cause }
done-soups = soups: { $count } of { $total }
done-runs = runs: { $count } of { $total }
done-rows = rows: { $count } of { $total }
done-organisms = organisms: { $count } of { $total }
done-patterns = patterns: { $count } of { $total }
done-generations = generations: { $count } of { $total }
done-given = patterns: { $count }
done-up-to = up to generation { $generation }
open-page = The page is { $file }
open-failed = no browser could be started; open the page yourself
needs-python = this needs Python 3.10 or later with planeur’s package: install that with pip, and type “python -m planeur”
file-exists = this file is already there, and has been kept; remove it, or choose another place
worksheet-file = worksheet.html
worksheet-title = The Game of Life
worksheet-name = Name
worksheet-rules = Each disc is a live cell. A cell has eight neighbours, diagonals included. A live cell survives if 2 or 3 of them are alive, and dies otherwise. An empty cell comes to life if exactly 3 are. All cells change at once. Draw the next generations.
worksheet-generation = Generation { $generation }
worksheet-key = Answer key
worksheet-pattern = a worksheet takes a pattern of Conway’s rule, on the plane, whose generations fit { $side } × { $side } cells
worksheet-no-names = there is no name here: write one on each line
worksheet-saved = Open { $file } in a browser, and print it.
names-column = { $number } “{ $text }”
names-which-columns = nothing tells for sure which columns hold the pupils’ names. Give --column for each one to print, with its heading or its number: { $columns }
names-not-a-name = “{ $text }” does not look like a name. Remove that line, or give --column for each column to print as it is, with its heading or its number: { $columns }
names-no-column = there is no column “{ $column }”, or it is empty. The columns are { $columns }
names-column-twice = several columns have the heading “{ $column }”, so give --column a number: { $columns }
names-headings-guessed = { $file }: line { $line } was taken for the headings, and the sheets start below it
checkpoint-foreign = { $file } is not a checkpoint of this job, with this start and these options; choose another file
checkpoint-damaged = this checkpoint has been cut short or edited; delete it to start again, or choose another file
checkpoint-rule = the file of the rule { $rule } has changed since this checkpoint; restore it, or choose another checkpoint
checkpoint-busy = { $file } is the checkpoint of a job that is still running; choose another file
checkpoint-format = a checkpoint cannot be the .{ $format } output too; choose .rle, .mc or another file
stopped = stopped at generation { $generation }: { $cause }
memory-advice = { $cause }; --memory sets that limit

## The command line: wrong calls

usage-more = For more, try “planeur --help”.
usage-unknown = “{ $word }” is not expected here
usage-near = “{ $word }” is not expected here; did you mean “{ $nearest }”?
usage-missing = { $what } is missing
usage-no-value = { $option } needs a value
usage-value = { $option } cannot be “{ $value }”
usage-conflict = { $first } and { $second } cannot be used together
usage-one-file = two outputs cannot go together into { $file }
usage-twice = { $option } takes one value, and was given both “{ $first }” and “{ $second }”
usage-rules = several rules go with neither --checkpoint nor --stdin: make a search for each
usage-needs-file = { $option } needs a file here: standard output holds the report
usage-wrong = this call is not understood
usage-size = “{ $text }” is not a size such as 64x48
usage-convert-many = several patterns, a folder, a zip or --csv need --into FOLDER and --to FORMAT
usage-map-of-one = -o draws the map of one pattern, and goes with neither several nor --csv
usage-stdin-twice = standard input can be read only once
usage-memory = “{ $text }” is not an amount of memory such as 500M or 2G
usage-move = “{ $text }” is not a move such as 0,-1: a speed of 2c/5 upwards is --period 5 --move 0,-2
usage-box = --box, --width or --template is missing
usage-cell = “{ $text }” is not a cell such as 3,-2
usage-range = “{ $text }” is not a whole number from { $least } to { $most }
usage-window = “{ $text }” is not a window such as -10,0,40x30
usage-picture = “{ $name }” is not a kind of picture for this: choose { $kinds }
usage-page = a page takes no option of pictures but the number of generations
usage-language = “{ $text }” is not a language that planeur speaks: choose fr or en

## The command line: help

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-examples =
    Examples:
      planeur run gosper-gun -g 1000
      planeur run glider --grid torus -g 40
      planeur identify r-pentomino
      planeur run --soup 64x64 -g 1e6 -o ash.rle
help-command-planeur = Conway’s Game of Life, fast and exact
help-command-run = Advance a pattern, show it, and save it
help-command-info = Show a pattern’s name, rule, size, population and comments
help-command-convert = Write a pattern in another format
help-command-identify = Say what a pattern is, or what it becomes
help-command-find = Find where a part stands alone in a pattern, or replace it
help-command-rewind = Find a pattern that becomes this one, or prove that there is none
help-command-invent = Find still lifes, oscillators or ships that fit a box or a width
help-command-organisms = Show the fate of every organism of N cells
help-command-diverge = Show how a change of one cell spreads
help-command-measure = Measure the population and more over time, for one start or many soups
help-command-search = Take the census of many random soups
help-command-render = Draw a picture, an animation, a filmstrip or a plot
help-command-play = Watch and edit a pattern in the terminal
help-command-open = Watch and edit a pattern in the browser
help-command-list = List the gallery, or the well-known rules
help-command-generate = Print the completions for a shell, or the manual page
help-command-check = Check pupils’ programs. It runs their code with your rights
help-command-worksheet = Make a worksheet to print, with its answer key
help-command-notebooks = Copy the lessons’ notebooks, a handout of the rules and a Java starter into a folder
help-programs = Files (.py, .ipynb), or a class’s folder or zip, in which each entry is one pupil’s work
help-asked-grid = torus, bounded, empty-border or plane (default: any of them)
help-function = The function or the class to check; repeat it to have each of several judged (default: it is looked for)
help-exercise = build, with-classes, construire or classes: mark each exercise of that notebook apart (default: it is recognised)
help-program = A program in any language, which reads a grid and prints the next
help-build = A command that compiles each pupil’s work before --command runs, such as "javac *.java"
help-timeout = The seconds of processor time for each pupil (default: 10, or 60 with --command)
help-pupil-memory = The most memory for a pupil’s program, such as 500M or 2G
help-marks = Print one row for each pupil as CSV, or save them in a .csv file
help-counterexamples = Print each counterexample as a page, or save it in an .html file
help-pages = Save a page for each pupil in this folder, with only their own result
help-folder = Where to put them (default: here)
help-answers = The teacher’s copies, with the answers
help-start = A file or a name from the gallery (default: a random start)
help-worksheet = The page to save (default: worksheet.html)
help-key = Save the answer key in this page (default: on the last sheets)
help-heading = The title
help-blanks = The generations to draw, from 1 to 8 (default: 3)
help-names = A class list, as text, CSV or a workbook: each pupil gets another start
help-columns = A column of that list to print, by its heading or its number; repeat it for several (default: those known to hold names)
help-series = Another number gives other starts (default: 0)
help-what = bash, elvish, fish, powershell, zsh or man
help-pattern = A file, - for standard input, a name from the gallery, an apgcode, a link of the app, or RLE such as 'bo$2bo$3o!'
help-more = More patterns; a folder or a zip stands for all its files. For convert without --into, the file to write, or -
help-table = Print a table in CSV, with a row for each pattern; with =FILE, save it for a spreadsheet
help-into = Convert all the patterns into this folder
help-form = The format to write, whatever the extension: rle, cells, mc, lif, life, csv or apgcode
help-output = Save the result (.rle, .cells, .mc, .lif, .life, .csv, perhaps with .gz); - writes it to standard output
help-to = The format to write, whatever the extension: rle, cells, mc, lif, life or csv
help-generations = The generations to advance, such as 1000, 1e12 or 2^64; -100 takes a synthesis back (default: 1)
help-soup = Start from random cells, in a rectangle such as 64x48
help-density = The part of the soup that is alive (default: 0.5)
help-seed = The number that fixes the soup (default: drawn, and reported)
help-text = Start from words, in a font of 5 × 7 cells
help-rule = Another rule, such as B36/S23 or HighLife
help-grid = plane, torus or bounded, perhaps with a size as in torus:33x13
help-alive = The mark of live cells in a typed grid, such as X; in a picture, black or white
help-pixels = The width of a cell in a picture, in pixels (default: 1)
help-no_script = Read a file without the cells that its LifeViewer script would add
help-engine = auto, dense, sparse, hashlife or gpu (default: auto)
help-threads = The most threads to use (default: one for each core)
help-memory = The most memory to use, such as 500M or 2G (default: a third of what there is)
help-limit = The most generations to follow a pattern for (default: 100,000)
help-part = What to find, in any orientation and phase; it is given as a pattern is
help-count = Count the matches, and do not list them
help-replace = Put this pattern in place of each match, turned as the match is
help-depth = The generations to go back (default: 1)
help-margin = How far the ancestor may reach beyond the pattern, in cells (default: the generations plus 3)
help-conflicts = The most conflicts, or dead ends, that the search may meet (default: 2,000,000; none with --width)
help-dimacs = Do not search, but write the clauses for another solver (default: to standard output)
help-box = The box that every phase must fit, such as 7x7 (default: the template’s)
help-width = In place of a box: the width that all phases must fit, at any length. A ship moves along its length
help-max_cells = The most live cells, in the phase that is given
help-period = The exact period (default: 1)
help-move = How far a ship goes in a period, such as 2,0
help-mirror = The symmetry of every phase, such as D2_+1 or C4_4 (default: C1, which is none)
help-template = A grid of “.” for dead cells, “O” for live ones and “?” for free ones
help-finds = The number of different patterns to find (default: 1)
help-cells = The number of cells, from 1 to 10
help-flip = The cell to bring to life or to kill, such as 3,-2; repeat it for several
help-span = The generations to compare (default: 500)
help-step = The generations between two measures (default: 1, or more beyond 10,000)
help-csv = Print the measures as CSV; with =FILE, save them for a spreadsheet
help-duration = The generations to measure (default: 100)
help-interval = The generations between two rows (default: 1)
help-runs = Take the mean of so many soups; repeat --density or --rule for several curves
help-quantity = The column to plot, such as density (default: population, or differing with --flip)
help-title = The title of the plot
help-log = Plot on a logarithmic scale
help-soup_id = Start from the soup that Catagolue knows by this id
help-symmetry = The soup’s symmetry, such as C2_4 or D8_1, or its shape, such as 8x32 (default: C1, which is none)
help-sheet = Also draw the result, in a .png or .svg file
help-plot = Draw the population over time
help-why = Show the births and deaths to come; with --why=X,Y, explain that cell
help-ages = Colour cells by their age, and leave fading trails where they die
help-legend = Name the rule and its states under the cells
help-window = The cells to show, such as -10,0,40x30 (default: all of them)
help-cell = The size of a cell in pixels, such as 8, or 1/4 to zoom out (default: what fits)
help-size = The size of the picture in pixels, such as 1000x600
help-lines = Draw grid lines
help-no_lines = Draw no grid lines
help-theme = light, dark, notebook or classic
help-script = Write the script of the <planeur-life> tag to a file, for a site of your own
help-checkpoint = Save the work in this file as it goes, and start from the file if it is there
help-every = The seconds between two checkpoints (default: 60)
help-rules = List the well-known rules
help-json = Print the result as JSON
help-verbose = Say how a file was read, and which engine runs; with identify, show the statistics
help-lang = fr or en (default: the system’s language)
help-help = Show this help
help-version = Show the version
value-command = COMMAND
value-path = PATH
value-name = NAME
value-pattern = PATTERN
value-part = PART
value-file = FILE
value-column = COLUMN
value-folder = FOLDER
value-format = FORMAT
value-n = N
value-p = P
value-id = ID
value-text = TEXT
value-wxh = WxH
value-rule = RULE
value-grid = GRID
value-mark = MARK
value-engine = ENGINE
value-size = SIZE
value-xy = X,Y
value-dxdy = DX,DY
value-window = X,Y,WxH
value-theme = THEME
value-seconds = SECONDS
value-symmetry = SYMMETRY
value-what = WHAT
value-language = LANGUAGE
