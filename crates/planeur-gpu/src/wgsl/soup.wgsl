// A soup, the same cell for cell as the processor's. SplitMix64 gives any of its outputs at once, so each word is
// made alone. WGSL has no integers of 64 bits, and a `Long` is two halves, the low one first.

const ACROSS = 32u;

alias Long = vec2u;

struct Soup {
    seed: Long,
    threshold: Long,
    corner: vec2u,
    size: vec2u,
    is_half: u32,
}

@group(0) @binding(4) var<storage, read> soups: array<Soup>;

const GAMMA = Long(0x7f4a7c15u, 0x9e3779b9u);

fn add(a: Long, b: Long) -> Long {
    let low = a.x + b.x;
    return Long(low, a.y + b.y + u32(low < a.x));
}

fn whole_product(a: u32, b: u32) -> Long {
    let outer = Long((a & 0xffffu) * (b & 0xffffu), (a >> 16u) * (b >> 16u));
    let first = (a >> 16u) * (b & 0xffffu);
    let second = (a & 0xffffu) * (b >> 16u);
    return add(outer, add(Long(first << 16u, first >> 16u), Long(second << 16u, second >> 16u)));
}

fn multiply(a: Long, b: Long) -> Long {
    return whole_product(a.x, b.x) + Long(0u, a.x * b.y + a.y * b.x);
}

fn xor_shift(a: Long, shift: u32) -> Long {
    return a ^ Long(straddling(a.x, a.y, shift), a.y >> shift);
}

// The state that gives the output number `at` of a row, if each row takes so many.
fn state_at(soup: Soup, y: u32, outputs_in_row: u32, at: u32) -> Long {
    let number = add(whole_product(y, outputs_in_row), Long(at + 1u, 0u));
    return add(soup.seed, multiply(number, GAMMA));
}

fn output(state: Long) -> Long {
    let first = multiply(xor_shift(state, 30u), Long(0x1ce4e5b9u, 0xbf58476du));
    let second = multiply(xor_shift(first, 27u), Long(0x133111ebu, 0x94d049bbu));
    return xor_shift(second, 31u);
}

// At density ½, one of the words of a row.
fn half_word(soup: Soup, y: u32, word: u32) -> u32 {
    let cells = output(state_at(soup, y, (soup.size.x + 63u) / 64u, word / 2u));
    return select(cells.x, cells.y, word % 2u == 1u);
}

// The 32 cells from a place in the soup on, as if its rows were longer.
fn draw(soup: Soup, x: u32, y: u32) -> u32 {
    if soup.is_half == 1u {
        return straddling(half_word(soup, y, x / 32u), half_word(soup, y, x / 32u + 1u), x % 32u);
    }
    var cells = 0u;
    var state = state_at(soup, y, soup.size.x, x);
    for (var bit = 0u; bit < 32u; bit++) {
        let drawn = output(state);
        let is_below = select(drawn.y < soup.threshold.y, drawn.x < soup.threshold.x, drawn.y == soup.threshold.y);
        cells |= u32(is_below) << bit;
        state = add(state, GAMMA);
    }
    return cells;
}

fn walk(task: Task) {
    let soup = soups[task.grid];
    let word_x = 32u * task.column;
    let first_x = max(word_x, soup.corner.x);
    let count = i32(min(word_x + 32u, soup.corner.x + soup.size.x)) - i32(first_x);
    if count <= 0 {
        return;
    }
    for (var y = task.top; y < task.end; y++) {
        let in_soup = u32(y) + band.top - soup.corner.y;
        if in_soup < soup.size.y {
            let cells = draw(soup, first_x - soup.corner.x, in_soup) & low_bits(count);
            result[row_at(task.grid, y) + task.column] = cells << (first_x - word_x);
        }
    }
}
