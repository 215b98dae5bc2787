// DEPTH generations in one pass, with nothing shared between threads: no barrier and no subgroup.
//
// A thread owns a strip of three words, and walks down it two rows at a time. It computes a window of four words,
// which has 16 more cells on each side. The two ends of a window are wrong, and that spreads by a cell or two in a
// generation, but never as far as the strip.
//
// Each generation is a stage of a pipeline, kept in registers. It takes two rows of the generation before, remembers
// them, and gives two of its own that lie one row higher. So cells go through memory once in DEPTH generations.

const ACROSS = 96u;

alias Window = vec4u;
alias Row = array<Window, PLANES>;

const NONE = Window(0u);
const ALL = Window(0xffffffffu);
const ODD_COLUMNS = Window(0xaaaaaaaau);

struct Pair {
    upper: Row,
    lower: Row,
}

// For each cell of a row: whether it passes a probe, whether its two neighbours do, and the two bits of their sum.
// What a rule does not use costs nothing.
struct Line {
    left: Window,
    middle: Window,
    right: Window,
    low: Window,
    high: Window,
}

struct Stage {
    a: Lines,
    b: Lines,
}

// They give the next generation of the middle two.
struct FourRows {
    a: Lines,
    b: Lines,
    c: Lines,
    d: Lines,
}

struct Strip {
    // Its first word in a row.
    word: u32,
    // The `wrapped` column of each word of its window, and the cells there that lie between the edges of the grid.
    columns: vec4i,
    inside: Window,
}

fn everywhere_if(condition: bool) -> Window {
    return select(NONE, ALL, condition);
}

fn choose(choice: Window, yes: Window, no: Window) -> Window {
    return (choice & yes) | (~choice & no);
}

fn majority(a: Window, b: Window, c: Window) -> Window {
    return (a & b) | ((a ^ b) & c);
}

fn from_left(cells: Window) -> Window {
    return (cells << Window(1u)) | (cells.wxyz >> Window(31u));
}

fn from_right(cells: Window) -> Window {
    return (cells >> Window(1u)) | (cells.yzwx << Window(31u));
}

fn line_of(middle: Window) -> Line {
    let left = from_left(middle);
    let right = from_right(middle);
    return Line(left, middle, right, left ^ middle ^ right, majority(left, middle, right));
}

// The bits of the total of nine cells, lowest first.
fn total(a: Line, b: Line, c: Line) -> array<Window, 4> {
    let carry = majority(a.low, b.low, c.low);
    let twos = a.high ^ b.high ^ c.high;
    let fours = majority(a.high, b.high, c.high);
    return array(a.low ^ b.low ^ c.low, carry ^ twos, (carry & twos) ^ fours, carry & twos & fours);
}

fn any_of(a: Line, b: Line, c: Line) -> Window {
    return a.low | a.high | b.low | b.high | c.low | c.high;
}

fn push(stage: ptr<private, Stage>, pair: Pair) -> FourRows {
    let four = FourRows((*stage).a, (*stage).b, lines_of(pair.upper), lines_of(pair.lower));
    *stage = Stage(four.c, four.d);
    return four;
}

// Outside a bounded grid, cells stay dead. `y` is the upper row's, in the grid.
fn within_grid(pair: Pair, strip: Strip, y: i32) -> Pair {
    if IS_TORUS {
        return pair;
    }
    let upper = strip.inside & everywhere_if(u32(y) < band.height);
    let lower = strip.inside & everywhere_if(u32(y + 1) < band.height);
    return Pair(masked(pair.upper, upper), masked(pair.lower, lower));
}

fn strip_at(column: u32) -> Strip {
    let x = i32(ACROSS * column) + vec4(-16, 16, 48, 80);
    let first = before_edge(x[0]) & ~low_bits(-x[0]);
    let inside = Window(first, before_edge(x[1]), before_edge(x[2]), before_edge(x[3]));
    return Strip(3u * column, vec4(wrapped(x[0]), wrapped(x[1]), wrapped(x[2]), wrapped(x[3])), inside);
}

fn load_plane(strip: Strip, row: u32, plane: u32) -> Window {
    let start = row + plane * band.stride;
    let x = strip.columns;
    return Window(cells_from(start, x[0]), cells_from(start, x[1]), cells_from(start, x[2]), cells_from(start, x[3]));
}

fn store_plane(strip: Strip, row: u32, plane: u32, cells: Window) {
    let word = row + plane * band.stride + strip.word;
    let own = cells & strip.inside;
    result[word] = straddling(own.x, own.y, 16u);
    result[word + 1u] = straddling(own.y, own.z, 16u);
    result[word + 2u] = straddling(own.z, own.w, 16u);
}

fn walk(task: Task) {
    let strip = strip_at(task.column);
    for (var y = task.top - DEPTH; y < task.end + DEPTH; y += 2) {
        let upper = row_at(task.grid, y);
        let lower = row_at(task.grid, y + 1);
        let pair = Pair(load_row(strip, upper), load_row(strip, lower));
        let in_grid = y + i32(band.top);
        let later = generations(within_grid(pair, strip, in_grid), strip, in_grid);
        let row = y - DEPTH;
        if row >= task.top {
            store_row(strip, row_at(task.grid, row), later.upper);
            if row + 1 < task.end {
                store_row(strip, row_at(task.grid, row + 1), later.lower);
            }
        }
    }
}
