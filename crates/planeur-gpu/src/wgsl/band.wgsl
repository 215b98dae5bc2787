// What every shader knows: where the cells of a band lie, and which of them are a thread's. Each shader adds
// `ACROSS`, the cells in a thread's column, and `walk`, which does a thread's task.
//
// A word has 32 cells, the lowest bit leftmost. The bits past the right edge are clear, and at least 64 follow it.

struct Band {
    // The size of a grid, the words in one plane of a row, and the number of grids.
    width: u32,
    height: u32,
    stride: u32,
    count: u32,
    // The band's own rows, those that it holds above and below them, and those of a thread.
    top: u32,
    rows: u32,
    margin: u32,
    walk: u32,
    // Whether each odd grid is the twin of the one before, and the cell from which their damage is measured.
    flip: vec2u,
    has_twins: u32,
    // A row of under 32 cells, multiplied by this, goes round and round to fill a word.
    repeat: u32,
}

// The figures of a grid. They start as zeros, so the least column and row are kept as the greatest complement.
struct Tally {
    population: atomic<u32>,
    births: atomic<u32>,
    deaths: atomic<u32>,
    differing: atomic<u32>,
    checksum: atomic<u32>,
    distance: atomic<u32>,
    inverted_left: atomic<u32>,
    inverted_top: atomic<u32>,
    right: atomic<u32>,
    bottom: atomic<u32>,
    // In the first tally only: the workgroups that have ended.
    workgroups: atomic<u32>,
}

@group(0) @binding(0) var<uniform> band: Band;
@group(0) @binding(1) var<storage, read> source: array<u32>;
@group(0) @binding(2) var<storage, read_write> result: array<u32>;
@group(0) @binding(3) var<storage, read_write> tallies: array<Tally>;

const WORKGROUP = 64u;
const THREADS_ACROSS = 1024u * WORKGROUP;

// A thread walks down one column of one grid, from the row `top` of the band to just before `end`.
struct Task {
    grid: u32,
    column: u32,
    top: i32,
    end: i32,
}

@compute @workgroup_size(WORKGROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let thread = id.y * THREADS_ACROSS + id.x;
    let columns = (band.width + ACROSS - 1u) / ACROSS;
    let walks = (band.rows + band.walk - 1u) / band.walk;
    let grid = thread / columns / walks;
    let top = thread / columns % walks * band.walk;
    if grid < band.count {
        walk(Task(grid, thread % columns, i32(top), i32(min(top + band.walk, band.rows))));
    }
    if thread % WORKGROUP == 0u {
        atomicAdd(&tallies[0].workgroups, 1u);
    }
}

// WGSL's remainder keeps the sign, and some drivers get that wrong.
fn modulo(value: i32, divisor: u32) -> u32 {
    if value < 0 {
        return divisor - 1u - u32(-value - 1) % divisor;
    }
    return u32(value) % divisor;
}

// The first word of one of the band's rows, or of a row near them. A lone band is its own neighbour.
fn row_at(grid: u32, y: i32) -> u32 {
    let held = band.rows + 2u * band.margin;
    var row = u32(y) + band.margin;
    if row >= held {
        row = modulo(y + i32(band.margin), held);
    }
    return (grid * held + row) * PLANES * band.stride;
}

fn is_on_grid(y: i32) -> bool {
    return IS_TORUS || u32(y) + band.top < band.height;
}

// A word whose `count` lowest bits are set.
fn low_bits(count: i32) -> u32 {
    return select(~(~0u << u32(max(count, 0))), ~0u, count >= 32);
}

// The cells of a word, from `x` on, that are not past the right edge.
fn before_edge(x: i32) -> u32 {
    return low_bits(i32(band.width) - x);
}

// The 32 bits from `shift` on, of a word and the next.
fn straddling(low: u32, high: u32, shift: u32) -> u32 {
    return (low >> shift) | ((high << 1u) << (31u - shift));
}

fn wrapped(x: i32) -> i32 {
    if IS_TORUS {
        return i32(modulo(x, band.width));
    }
    return x;
}

// The 32 cells from a `wrapped` column on, in the plane that begins at the word `start`. It has no branch, so that
// a thread's reads all wait for memory together.
fn cells_from(start: u32, x: i32) -> u32 {
    let is_inside = IS_TORUS || u32(x) < band.width;
    let word = start + select(0u, u32(x) / 32u, is_inside);
    let cells = select(0u, straddling(source[word], source[word + 1u], u32(x) % 32u), is_inside);
    // The row's first cells come next on a torus, and on a bounded grid after the dead ones to its left.
    let before_first = select(-x, i32(band.width) - x, IS_TORUS);
    let placing = select(1u, band.repeat, IS_TORUS) << u32(before_first);
    return cells | (source[start] * select(0u, placing, before_first > 0 && before_first < 32));
}
