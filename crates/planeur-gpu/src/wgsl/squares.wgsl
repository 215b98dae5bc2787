// One generation of Larger than Life on a square, by running sums.
//
// A thread owns a word, and keeps the counts of its 32 cells as it walks down: each row adds the one that enters the
// square and takes away the one that leaves it. Along a row, a count is likewise that of the first cell, with the
// cells that have entered since and without those that have left.

const ACROSS = 32u;

// For each count, bit 0 says that a dead cell is born, and bit 1 that a live one survives.
@group(0) @binding(5) var<storage, read> verdicts: array<u32>;

const SIDE = 2 * RANGE + 1;
const LANES = vec4u(0u, 1u, 2u, 3u);

var<private> counts: array<vec4u, 8>;

// `sign` is 1, or all ones for −1.
fn add_row(task: Task, y: i32, sign: u32) {
    if !is_on_grid(y) {
        return;
    }
    let row = row_at(task.grid, y);
    let left = i32(32u * task.column) - RANGE;
    var first = 0u;
    for (var done = 0; done < SIDE; done += 32) {
        first += countOneBits(in_state_one(row, wrapped(left + done)) & low_bits(SIDE - done));
    }
    let entering = vec4(in_state_one(row, wrapped(left + SIDE)));
    let leaving = vec4(in_state_one(row, wrapped(left)));
    for (var four = 0u; four < 8u; four++) {
        let before = (vec4(1u) << (4u * four + LANES)) - 1u;
        counts[four] += sign * (first + countOneBits(entering & before) - countOneBits(leaving & before));
    }
}

// The cells that would be born, and those that would survive.
fn judge() -> vec2u {
    var lives = vec2(0u);
    for (var four = 0u; four < 8u; four++) {
        let at = counts[four] + FIRST_VERDICT;
        let bits = vec4(verdicts[at.x], verdicts[at.y], verdicts[at.z], verdicts[at.w]);
        let places = vec4(1u) << (4u * four + LANES);
        lives += vec2(dot(bits & vec4(1u), places), dot(bits >> vec4(1u), places));
    }
    return lives;
}

// State 0 or 1 goes to 1 if it lives. Any other that is not 0 goes up by one, and the last to 0.
fn decay(word: u32, lives: vec2u, inside: u32) {
    var is_fading = 0u;
    var is_last = ~0u;
    for (var plane = 0u; plane < PLANES; plane++) {
        let bit = source[word + plane * band.stride];
        is_fading |= select(bit, 0u, plane == 0u);
        is_last &= select(~bit, bit, ((LAST_STATE >> plane) & 1u) == 1u);
    }
    let lowest = source[word];
    let is_alive = ((lives.x & ~lowest) | (lives.y & lowest)) & ~is_fading & inside;
    let ages = (lowest | is_fading) & ~is_last & ~is_alive;
    var carry = ~0u;
    for (var plane = 0u; plane < PLANES; plane++) {
        let bit = source[word + plane * band.stride];
        result[word + plane * band.stride] = (ages & (bit ^ carry)) | select(0u, is_alive, plane == 0u);
        carry &= bit;
    }
}

fn walk(task: Task) {
    for (var y = task.top - RANGE; y < task.top + RANGE; y++) {
        add_row(task, y, 1u);
    }
    let inside = before_edge(i32(32u * task.column));
    for (var y = task.top; y < task.end; y++) {
        add_row(task, y + RANGE, 1u);
        decay(row_at(task.grid, y) + task.column, judge(), inside);
        add_row(task, y - RANGE, ~0u);
    }
}
