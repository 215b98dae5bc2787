//! Two-state rules, from the sums of three columns of three cells; and the gates of Life.
//!
//! ```text
//!   a   b   c   d      Each column is summed once, into two bits, and serves the three cells
//!   #   #   #   #      beside it. The cell B follows from the sums a, b, c and from itself;
//!   #   B   C   #      C from b, c, d. Two such cells share the work on b and c.
//!   #   #   #   #      Windows sum rows instead of columns.
//! ```
//!
//! Life's gates were found by a random search for the smallest circuit, so their inner values mean
//! nothing in particular. The test below checks them on every input. With the sums, a cell takes
//! 7.5 three-input gates, or 16 two-input ones.

use super::vector::Vector;

/// The number of live cells in a line of three.
#[derive(Clone, Copy)]
pub struct Sum<V> {
    pub low: V,
    pub high: V,
}

impl<V: Vector> Sum<V> {
    /// Two sums with the same `a` and `b` share gates.
    #[inline(always)]
    pub fn of(a: V, b: V, c: V) -> Sum<V> {
        if V::TERNARY {
            Sum { low: V::ternary::<0x96>(c, a, b), high: V::ternary::<0xe8>(c, a, b) }
        } else {
            Sum { low: a ^ b ^ c, high: a & b | (a ^ b) & c }
        }
    }
}

/// The bits of the total of three lines, lowest first.
#[inline(always)]
pub fn total<V: Vector>([a, b, c]: [Sum<V>; 3]) -> [V; 4] {
    let lows = Sum::of(a.low, b.low, c.low);
    let highs = Sum::of(a.high, b.high, c.high);
    let carry = lows.high & highs.low;
    [lows.low, lows.high ^ highs.low, carry ^ highs.high, carry & highs.high]
}

/// A column or a row of three cells, and their sum. What a rule does not use costs nothing.
#[derive(Clone, Copy)]
pub struct Line<V> {
    pub cells: [V; 3],
    pub sum: Sum<V>,
}

impl<V: Vector> Line<V> {
    #[inline(always)]
    pub fn of(cells: [V; 3]) -> Line<V> {
        Line { cells, sum: Sum::of(cells[1], cells[2], cells[0]) }
    }
}

/// How an engine's lines lie on the grid.
#[derive(Clone, Copy)]
pub enum Lines {
    /// From the west, each from the north.
    Columns,
    /// From the west, each from the south.
    ColumnsUpwards,
    /// From the north, each from the west.
    Rows,
}

impl Lines {
    pub const ALL: [Lines; 3] = [Lines::Columns, Lines::ColumnsUpwards, Lines::Rows];

    /// The line of the neighbour at an offset, and its place in that line.
    pub fn place(self, x: i64, y: i64) -> (usize, usize) {
        let (line, cell) = match self {
            Lines::Columns => (x, y),
            Lines::ColumnsUpwards => (x, -y),
            Lines::Rows => (y, x),
        };
        ((line + 1) as usize, (cell + 1) as usize)
    }
}

pub trait Summed: Copy + Send + Sync {
    /// Whether it takes so many instructions that a loop gains nothing from repeating them.
    const IS_LONG: bool = false;

    /// The rule for lines that are not [`Lines::Columns`]. An isotropic one is the same.
    #[inline(always)]
    fn on(self, _: Lines) -> Self {
        self
    }

    /// The next state of the cell in the middle of the second line.
    fn next<V: Vector>(&self, lines: [Line<V>; 3]) -> V;

    /// The next states of the cells in the middle of the second line and of the third.
    #[inline(always)]
    fn next_two<V: Vector>(&self, [a, b, c, d]: [Line<V>; 4]) -> [V; 2] {
        [self.next([a, b, c]), self.next([b, c, d])]
    }
}

/// B3/S23.
#[derive(Clone, Copy)]
pub struct Life;

impl Summed for Life {
    #[inline(always)]
    fn next<V: Vector>(&self, [a, b, c]: [Line<V>; 3]) -> V {
        let centre = b.cells[1];
        let a = a.sum;
        let b = b.sum;
        let c = c.sum;
        if V::TERNARY {
            let odd = V::ternary::<0x96>(c.low, a.low, b.low);
            let p = V::ternary::<0x7e>(a.low, odd, b.low);
            let q = V::ternary::<0x16>(b.high, a.high, c.high);
            let r = V::ternary::<0xe8>(c.high, a.high, odd);
            return V::ternary::<0xe0>(V::ternary::<0xc1>(p, q, r), centre, odd);
        }
        let lows = b.low ^ c.low;
        let highs = b.high ^ c.high;
        let odd = lows ^ a.low;
        let mixed = lows | (odd ^ c.low);
        let p = b.high.and_not(highs) ^ ((a.high ^ a.low) | mixed);
        ((odd | centre) & p).and_not(highs ^ a.high ^ mixed)
    }

    #[inline(always)]
    fn next_two<V: Vector>(&self, [a, b, c, d]: [Line<V>; 4]) -> [V; 2] {
        let centres = [b.cells[1], c.cells[1]];
        let a = a.sum;
        let b = b.sum;
        let c = c.sum;
        let d = d.sum;
        if V::TERNARY {
            let p = V::ternary::<0x8e>(b.low, b.high, c.high);
            let q = V::ternary::<0xdb>(c.low, p, b.low);
            let r = V::ternary::<0x4d>(b.high, p, c.high);
            let first_odd = V::ternary::<0x96>(a.low, b.low, c.low);
            let s = V::ternary::<0xd8>(d.low, p, q);
            let t = V::ternary::<0xd8>(first_odd, s, q);
            let second_odd = V::ternary::<0x96>(d.low, a.low, first_odd);
            return [
                V::ternary::<0x54>(centres[0], first_odd, V::ternary::<0x9e>(r, t, a.high)),
                V::ternary::<0xe0>(V::ternary::<0x49>(d.high, r, s), second_odd, centres[1]),
            ];
        }
        let lows = b.low ^ c.low;
        let p = c.low.and_not(lows) ^ b.high;
        let q = c.high ^ p;
        let r = p | (b.high ^ q);
        let first_odd = lows ^ a.low;
        let second_odd = lows ^ d.low;
        let s = lows | first_odd;
        let t = lows | second_odd;
        [
            ((centres[0] | first_odd) & (r ^ (a.high & s))).and_not(a.high ^ q ^ s),
            (r ^ d.high.and_not(q)) & (centres[1] | second_odd).and_not(t ^ d.high ^ q),
        ]
    }
}

/// Holds a rule to its table on every arrangement of four columns, with both kinds of gates.
#[cfg(test)]
pub fn check_on_every_input(rule: impl Summed, table: crate::rule::table::Table) {
    use super::vector::Words;

    fn verdicts<V: Vector>(rule: impl Summed, cells: usize) -> [bool; 3] {
        let cell = |bit: usize| V::splat(((cells >> bit & 1) as u64).wrapping_neg());
        let [a, b, c, d] = [0, 3, 6, 9].map(|at| Line::of([cell(at), cell(at + 1), cell(at + 2)]));
        let [first, second] = rule.next_two([a, b, c, d]);
        [rule.next([a, b, c]), first, second].map(|next| next.meets(next))
    }
    for cells in 0..1_usize << 12 {
        let around = |column: i64| {
            crate::rule::table::index(|x, y| cells >> (3 * (column + x) + y + 1) & 1 == 1)
        };
        let expected = [1, 1, 2].map(|column| table.get(around(column)));
        assert_eq!(verdicts::<Words<2, false>>(rule, cells), expected, "{cells:012b}");
        assert_eq!(verdicts::<Words<8, true>>(rule, cells), expected, "{cells:012b}");
    }
}

#[test]
fn the_gates_of_life_are_right_on_every_input() {
    check_on_every_input(Life, crate::rule::table::Table::life());
}
