//! Outer-totalistic rules, from the sums of three lines of three cells.
//!
//! ```text
//!   a   b   c   d      Each column is summed once, into two bits, and serves the three cells
//!   #   #   #   #      beside it. The cell B follows from the sums a, b, c and from itself;
//!   #   B   C   #      C from b, c, d. Two such cells share the work on b and c.
//!   #   #   #   #
//! ```
//!
//! Life's gates were found by a random search for the smallest circuit, so their inner values mean
//! nothing in particular. The test below checks them on every input. With the sums, a cell takes
//! 7.5 three-input gates, or 16 two-input ones.

use super::vector::Vector;
use crate::rule::table::{CENTRE, Table};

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

pub trait Summed: Copy + Send + Sync {
    /// The next state of the cell in the middle of the second line.
    fn next<V: Vector>(&self, lines: [Sum<V>; 3], centre: V) -> V;

    /// The next states of the cells in the middle of the second line and of the third.
    #[inline(always)]
    fn next_two<V: Vector>(&self, [a, b, c, d]: [Sum<V>; 4], centres: [V; 2]) -> [V; 2] {
        [self.next([b, c, a], centres[0]), self.next([c, b, d], centres[1])]
    }
}

/// B3/S23.
#[derive(Clone, Copy)]
pub struct Life;

impl Summed for Life {
    #[inline(always)]
    fn next<V: Vector>(&self, [a, b, c]: [Sum<V>; 3], centre: V) -> V {
        if V::TERNARY {
            let odd = V::ternary::<0x96>(c.low, a.low, b.low);
            let p = V::ternary::<0x7e>(a.low, odd, b.low);
            let q = V::ternary::<0x16>(b.high, a.high, c.high);
            let r = V::ternary::<0xe8>(c.high, a.high, odd);
            return V::ternary::<0xe0>(V::ternary::<0xc1>(p, q, r), centre, odd);
        }
        let (lows, highs) = (b.low ^ c.low, b.high ^ c.high);
        let odd = lows ^ a.low;
        let mixed = lows | (odd ^ c.low);
        let p = b.high.and_not(highs) ^ ((a.high ^ a.low) | mixed);
        ((odd | centre) & p).and_not(highs ^ a.high ^ mixed)
    }

    #[inline(always)]
    fn next_two<V: Vector>(&self, [a, b, c, d]: [Sum<V>; 4], centres: [V; 2]) -> [V; 2] {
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
        let (first_odd, second_odd) = (lows ^ a.low, lows ^ d.low);
        let (s, t) = (lows | first_odd, lows | second_odd);
        [
            ((centres[0] | first_odd) & (r ^ (a.high & s))).and_not(a.high ^ q ^ s),
            (r ^ d.high.and_not(q)) & (centres[1] | second_odd).and_not(t ^ d.high ^ q),
        ]
    }
}

/// Any other rule that only counts its eight neighbours: for each total of the nine cells, one bit
/// that says whether a dead centre lives, and one for a live centre.
#[derive(Clone, Copy)]
pub struct Counts {
    dead: u16,
    live: u16,
}

impl Counts {
    /// The counts of a table, if it depends on nothing else.
    pub fn of(table: &Table) -> Option<Counts> {
        let totals = |centre: usize| {
            let living = (0..512).filter(|&index| index & CENTRE == centre && table.get(index));
            living.fold(0, |totals, index: usize| totals | 1 << index.count_ones())
        };
        let counts = Counts { dead: totals(0), live: totals(CENTRE) };
        let lives = |index: usize| {
            (if index & CENTRE == 0 { counts.dead } else { counts.live }) >> index.count_ones() & 1
                == 1
        };
        (Table::from_fn(lives) == *table).then_some(counts)
    }
}

impl Summed for Counts {
    /// The branches go the same way every time, so only the totals that the rule names cost anything.
    #[inline(always)]
    fn next<V: Vector>(&self, [a, b, c]: [Sum<V>; 3], centre: V) -> V {
        let (lows, highs) = (Sum::of(a.low, b.low, c.low), Sum::of(a.high, b.high, c.high));
        let (ones, twos, carry) = (lows.low, lows.high ^ highs.low, lows.high & highs.low);
        let fours = carry ^ highs.high;
        let mut next = V::splat(0);
        macro_rules! totals {
            ($($total:literal: $cells:expr,)*) => {$(
                if (self.dead | self.live) >> $total & 1 == 1 {
                    let mask = |totals: u16| V::splat(u64::from(totals >> $total & 1).wrapping_neg());
                    next = next | $cells & centre.select(mask(self.live), mask(self.dead));
                }
            )*};
        }
        totals! {
            1: ones.and_not(twos | carry | highs.high),
            2: twos.and_not(ones).and_not(fours),
            3: (ones & twos).and_not(fours),
            4: fours.and_not(ones).and_not(twos),
            5: (ones & fours).and_not(twos),
            6: (twos & fours).and_not(ones),
            7: ones & twos & fours,
            8: (carry & highs.high).and_not(ones),
            9: carry & highs.high & ones,
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::vector::Words;

    /// Tries every arrangement of four columns of three cells.
    fn check<V: Vector>(rule: impl Summed, table: Table) {
        for cells in 0..1_usize << 12 {
            let cell = |bit: usize| V::splat(((cells >> bit & 1) as u64).wrapping_neg());
            let [a, b, c, d] = [0, 3, 6, 9].map(|at| Sum::of(cell(at), cell(at + 1), cell(at + 2)));
            let [first, second] = rule.next_two([a, b, c, d], [cell(4), cell(7)]);
            let found = [rule.next([a, b, c], cell(4)), first, second].map(|next| next.meets(next));
            assert_eq!(
                found,
                [cells % 512, cells % 512, cells / 8].map(|index| table.get(index)),
                "{cells:012b}"
            );
        }
    }

    #[test]
    fn the_gates_of_life_are_right_on_every_input() {
        check::<Words<2, false>>(Life, Table::life());
        check::<Words<8, true>>(Life, Table::life());
    }

    #[test]
    fn each_total_is_told_from_the_others() {
        for (total, centre) in (1..=9).flat_map(|total| [(total, 0), (total, CENTRE)]) {
            let table =
                Table::from_fn(|index| index.count_ones() == total && index & CENTRE == centre);
            check::<Words<2, false>>(Counts::of(&table).unwrap(), table);
            check::<Words<8, true>>(Counts::of(&table).unwrap(), table);
        }
    }
}
