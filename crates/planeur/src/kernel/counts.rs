//! Two-state rules that count their eight neighbours, but for a few arrangements.
//!
//! Each total of the nine cells has a verdict for a dead centre and one for a live centre. An
//! exception turns that verdict round. Once the total is known, an arrangement is told by at most four
//! of the nine: the live ones if they are the fewer, else the dead ones.

use super::summed::{Line, Summed, total};
use super::vector::Vector;
use crate::base::bits;
use crate::base::geometry::Symmetry;
use crate::rule::table::{CENTRE, Table};

/// A rule with more exceptions than this is faster as any [`isotropic`](super::isotropic) one.
const MAX_EXCEPTIONS: usize = 8;

/// The totals that few rules name. They are passed over together.
const RARE: u16 = 1 << 1 | 1 << 7 | 1 << 8 | 1 << 9;

#[derive(Default)]
pub struct Counts {
    /// One bit for each total at which some cell lives.
    named: u16,
    /// For each total, all ones if a dead centre lives, then if a live one does otherwise.
    verdicts: [[u64; 2]; 10],
    /// For each total, the cells that tell each exception.
    exceptions: [Vec<[Place; 4]>; 10],
}

/// One of the nine cells, in a grid of 4 × 3 that also holds the next nine. An enum needs no bounds check.
#[derive(Clone, Copy)]
#[rustfmt::skip]
enum Place {
    Nw = 0, N = 1, Ne = 2,
    W = 4, Centre = 5, E = 6,
    Sw = 8, S = 9, Se = 10,
}

impl Place {
    fn of(bit: usize) -> Place {
        use Place::*;
        [Se, S, Sw, E, Centre, W, Ne, N, Nw][bit]
    }
}

fn ones_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}

impl Counts {
    /// The form of a table that has few exceptions, and is the same whichever way the engines turn it.
    pub fn of(table: &Table) -> Option<Counts> {
        let mut counts = Counts::default();
        for total in 1..=9 {
            let mut verdicts = [false; 2];
            for (centre, lives) in [0, CENTRE].into_iter().zip(&mut verdicts) {
                let (living, dying): (Vec<usize>, Vec<usize>) = (0..512_usize)
                    .filter(|index| {
                        index.count_ones() as usize == total && index & CENTRE == centre
                    })
                    .partition(|&index| table.get(index));
                counts.named |= u16::from(!living.is_empty()) << total;
                *lives = living.len() > dying.len();
                for index in if *lives { dying } else { living } {
                    let mut few = bits::ones(if total > 4 { index ^ 511 } else { index } as u64);
                    counts.exceptions[total]
                        .push([(); 4].map(|()| few.next().map_or(Place::Centre, Place::of)));
                }
            }
            // Dead cells are joined by "or", which turns the verdict round everywhere but on the exception.
            let turned = total > 4 && counts.exceptions[total].len() % 2 == 1;
            counts.verdicts[total] = [verdicts[0] ^ turned, verdicts[0] ^ verdicts[1]].map(ones_if);
        }
        let symmetric = table.has(Symmetry::FlipX) && table.has(Symmetry::FlipDiagonal);
        (counts.exceptions() <= MAX_EXCEPTIONS && symmetric).then_some(counts)
    }

    pub fn exceptions(&self) -> usize {
        self.exceptions.iter().map(Vec::len).sum()
    }
}

/// The rule at work. One that has no exceptions gets loops of its own, which keep all in registers.
#[derive(Clone, Copy)]
pub struct Counting<'a, const EXCEPTIONS: bool>(pub &'a Counts);

impl<const EXCEPTIONS: bool> Counting<'_, EXCEPTIONS> {
    /// The next states in the `N` lines after the first. The branches go the same way every time, so
    /// only the totals that the rule names cost anything.
    #[inline(always)]
    fn judge<V: Vector, const N: usize>(&self, lines: [Line<V>; 4]) -> [V; N] {
        let [a, b, c, d] = lines;
        let totals = [total([b.sum, c.sum, a.sum]), total([b.sum, c.sum, d.sum])];
        let mut cells = [V::splat(0); 12];
        for place in 0..if EXCEPTIONS { 12 } else { 0 } {
            cells[place] = lines[place % 4].cells[place / 4];
        }
        let mut next = [V::splat(0); N];
        macro_rules! totals {
            (|$bits:pat_param| $($total:literal: $mask:expr, $few:literal $join:tt;)*) => {$(
                if self.0.named >> $total & 1 == 1 {
                    let [dead, otherwise] = self.0.verdicts[$total];
                    let mut lives = next;
                    for at in 0..N {
                        lives[at] = lines[at + 1].cells[1] & V::splat(otherwise) ^ V::splat(dead);
                    }
                    for places in if EXCEPTIONS { &self.0.exceptions[$total][..] } else { &[] } {
                        for at in 0..N {
                            let mut found = cells[places[0] as usize + at];
                            for &place in &places[1..$few] {
                                found = found $join cells[place as usize + at];
                            }
                            lives[at] = lives[at] ^ found;
                        }
                    }
                    for at in 0..N {
                        let $bits = totals[at];
                        next[at] = next[at] | $mask & lives[at];
                    }
                }
            )*};
        }
        totals! { |[ones, twos, fours, _]|
            2: twos.and_not(ones).and_not(fours), 2 &;
            3: (ones & twos).and_not(fours), 3 &;
            4: fours.and_not(ones).and_not(twos), 4 &;
            5: (ones & fours).and_not(twos), 4 |;
            6: (twos & fours).and_not(ones), 3 |;
        }
        if self.0.named & RARE != 0 {
            // Of 8 or 9 cells each line has two, and of 0 or 1 none has.
            totals! { |[ones, twos, fours, _]|
                1: ones.and_not(twos | fours | c.sum.high), 1 &;
                7: ones & twos & fours, 2 |;
                8: c.sum.high.and_not(ones | twos | fours), 1 |;
                9: (c.sum.high & ones).and_not(twos | fours), 1 |;
            }
        }
        next
    }
}

impl<const EXCEPTIONS: bool> Summed for Counting<'_, EXCEPTIONS> {
    #[inline(always)]
    fn next<V: Vector>(&self, [a, b, c]: [Line<V>; 3]) -> V {
        self.judge::<V, 1>([a, b, c, c])[0]
    }

    #[inline(always)]
    fn next_two<V: Vector>(&self, lines: [Line<V>; 4]) -> [V; 2] {
        self.judge(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::summed::check_on_every_input;
    use crate::rule::Rule;

    #[test]
    fn each_total_is_told_from_the_others() {
        for (total, centre) in (1..=9).flat_map(|total| [(total, 0), (total, CENTRE)]) {
            let table =
                Table::from_fn(|index| index.count_ones() == total && index & CENTRE == centre);
            check_on_every_input(Counting::<false>(&Counts::of(&table).unwrap()), table);
        }
    }

    #[test]
    fn exceptions_turn_the_verdict_round() {
        for rule in ["B2-a/S12", "B1c2-e/S3", "B4c6i7c/S4e", "B3-y8/S04-e", "B5y/S6n", "B2/S1e5-a"]
        {
            let rule: Rule = rule.parse().unwrap();
            let table = rule.truth_table().unwrap();
            check_on_every_input(Counting::<true>(&Counts::of(&table).unwrap()), table);
        }
    }
}
