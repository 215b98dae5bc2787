// DEPTH generations in one pass, with nothing shared between threads: no barrier and no subgroup.
//
// A thread owns a strip of three words, and walks down it two rows at a time. A fourth word has the 16 cells to the
// right of the strip and then the 16 to its left, which closes the four into a ring. The cells are wrong where those
// two halves meet, and that spreads by a cell or two in a generation, but never as far as the strip.
//
// Each generation is a stage of a pipeline, kept in registers. It takes two rows of the generation before, remembers
// them, and gives two of its own that lie one row higher. So cells go through memory once in DEPTH generations.

alias Ring = vec4u;
alias Row = array<Ring, PLANES>;

const NONE = Ring(0u);
const ALL = Ring(0xffffffffu);
const ODD_COLUMNS = Ring(0xaaaaaaaau);

struct Pair {
    upper: Row,
    lower: Row,
}

// For each cell of a row: whether it passes a probe, whether its two neighbours do, and the two bits of their sum.
// What a rule does not use costs nothing.
struct Line {
    left: Ring,
    middle: Ring,
    right: Ring,
    low: Ring,
    high: Ring,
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
    // The `wrapped` columns of its three words, of the cells to its right, and of those to its left.
    columns: vec3i,
    right: i32,
    left: i32,
    // Its cells that lie between the edges of the grid.
    inside: Ring,
}

fn everywhere_if(condition: bool) -> Ring {
    return select(NONE, ALL, condition);
}

fn choose(choice: Ring, yes: Ring, no: Ring) -> Ring {
    return (choice & yes) | (~choice & no);
}

fn majority(a: Ring, b: Ring, c: Ring) -> Ring {
    return (a & b) | ((a ^ b) & c);
}

fn from_left(cells: Ring) -> Ring {
    return (cells << Ring(1u)) | (cells.wxyz >> Ring(31u));
}

fn from_right(cells: Ring) -> Ring {
    return (cells >> Ring(1u)) | (cells.yzwx << Ring(31u));
}

fn line_of(middle: Ring) -> Line {
    let left = from_left(middle);
    let right = from_right(middle);
    return Line(left, middle, right, left ^ middle ^ right, majority(left, middle, right));
}

// The bits of the total of nine cells, lowest first.
fn total(a: Line, b: Line, c: Line) -> array<Ring, 4> {
    let carry = majority(a.low, b.low, c.low);
    let twos = a.high ^ b.high ^ c.high;
    let fours = majority(a.high, b.high, c.high);
    return array(a.low ^ b.low ^ c.low, carry ^ twos, (carry & twos) ^ fours, carry & twos & fours);
}

fn any_of(a: Line, b: Line, c: Line) -> Ring {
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
    let x = i32(96u * column);
    let beside = (before_edge(x + 96) & 0xffffu) | select(0u, 0xffff0000u, x > 0);
    let inside = Ring(before_edge(x), before_edge(x + 32), before_edge(x + 64), beside);
    let columns = vec3(x, wrapped(x + 32), wrapped(x + 64));
    return Strip(3u * column, columns, wrapped(x + 96), wrapped(x - 16), inside);
}

fn load_plane(strip: Strip, row: u32, plane: u32) -> Ring {
    let start = row + plane * band.stride;
    let beside = (cells_from(start, strip.right) & 0xffffu) | (cells_from(start, strip.left) << 16u);
    if IS_TORUS && strip.inside.z != ~0u {
        let x = strip.columns;
        return Ring(cells_from(start, x[0]), cells_from(start, x[1]), cells_from(start, x[2]), beside);
    }
    let word = start + strip.word;
    return Ring(source[word], source[word + 1u], source[word + 2u], beside);
}

fn store_plane(strip: Strip, row: u32, plane: u32, cells: Ring) {
    let word = row + plane * band.stride + strip.word;
    let own = cells & strip.inside;
    result[word] = own.x;
    result[word + 1u] = own.y;
    result[word + 2u] = own.z;
}

@compute @workgroup_size(WORKGROUP)
fn step_strips(@builtin(global_invocation_id) id: vec3u) {
    let task = task_of(id, 96u);
    if task.top == task.end {
        return;
    }
    let strip = strip_at(task.column);
    for (var y = task.top - DEPTH; y < task.end + DEPTH; y += 2) {
        let upper = load_row(strip, row_at(task.grid, y));
        let lower = load_row(strip, row_at(task.grid, y + 1));
        let in_grid = y + i32(band.top);
        let later = generations(within_grid(Pair(upper, lower), strip, in_grid), strip, in_grid);
        let row = y - DEPTH;
        if row >= task.top {
            store_row(strip, row_at(task.grid, row), later.upper);
            if row + 1 < task.end {
                store_row(strip, row_at(task.grid, row + 1), later.lower);
            }
        }
    }
}
