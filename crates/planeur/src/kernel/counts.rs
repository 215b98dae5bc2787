//! Two-state rules that count their eight neighbours, but for a few arrangements.
//!
//! Each total of the nine cells has a verdict for a dead centre and one for a live centre. An
//! exception turns that verdict round. Once the total is known, an arrangement is told by at most four
//! cells: its live neighbours if they are the fewer, else its dead ones.

use super::summed::{Line, Summed, total};
use super::vector::Vector;
use crate::bits;
use crate::rule::table::{self, CENTRE, Neighbourhood, Table};

/// A rule with more exceptions than this is faster as a circuit.
const MAX_EXCEPTIONS: usize = 20;

pub struct Counts {
    /// One bit for each total at which some cell lives.
    named: u16,
    /// For each total, all ones if a dead centre lives, then if a live one does otherwise.
    verdicts: [[u64; 2]; 10],
    exceptions: Vec<Exceptions>,
}

/// The exceptions for one total and one centre.
struct Exceptions {
    /// For each bit of the total and then for the centre: all ones if it must be clear.
    clear: [u64; 5],
    neighbours: u32,
    /// The places of the cells in the ring of neighbours, repeated to make four.
    arrangements: Vec<[usize; 4]>,
}

fn ones_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}

impl Counts {
    /// The form of a table that has few exceptions, and is the same upside down as engines need.
    pub fn of(table: &Table) -> Option<Counts> {
        let upside_down = |index: usize| table::index(|x, y| index >> (4 - x + 3 * y) & 1 == 1);
        let mut counts = Counts { named: 0, verdicts: [[0; 2]; 10], exceptions: Vec::new() };
        for (alive, neighbours) in
            (0..=8).flat_map(|neighbours| [(false, neighbours), (true, neighbours)])
        {
            let total = neighbours + u32::from(alive);
            let cases = (0..512_usize)
                .filter(|index| index.count_ones() == total && (index & CENTRE != 0) == alive);
            let (living, dying): (Vec<usize>, Vec<usize>) =
                cases.partition(|&index| table.get(index));
            let (lives, [dead, otherwise]) =
                (living.len() > dying.len(), &mut counts.verdicts[total as usize]);
            counts.named |= u16::from(lives) << total;
            *dead |= ones_if(lives && !alive);
            *otherwise ^= ones_if(lives);
            let odd_ones = if lives { dying } else { living };
            let places = |&index: &usize| {
                let few = if neighbours > 4 { !index } else { index } & Neighbourhood::Moore.mask();
                let places =
                    Vec::from_iter(bits::ones(few as u64).map(|bit| bit - usize::from(bit > 4)));
                std::array::from_fn(|at| places[at % places.len()])
            };
            if !odd_ones.is_empty() {
                let clear = [1, 2, 4, 8].map(|bit| total & bit == 0);
                let clear = [clear[0], clear[1], clear[2], clear[3], !alive].map(ones_if);
                let arrangements = odd_ones.iter().map(places).collect();
                counts.exceptions.push(Exceptions { clear, neighbours, arrangements });
            }
        }
        let symmetric = || (0..512).all(|index| table.get(index) == table.get(upside_down(index)));
        (counts.exceptions() <= MAX_EXCEPTIONS && symmetric()).then_some(counts)
    }

    pub fn is_plain(&self) -> bool {
        self.exceptions.is_empty()
    }

    pub fn exceptions(&self) -> usize {
        self.exceptions.iter().map(|exceptions| exceptions.arrangements.len()).sum()
    }
}

/// The rule at work. One that has no exceptions gets loops of its own, which keep all in registers.
#[derive(Clone, Copy)]
pub struct Counting<'a, const EXCEPTIONS: bool>(pub &'a Counts);

impl<const EXCEPTIONS: bool> Summed for Counting<'_, EXCEPTIONS> {
    /// The branches go the same way every time, so only the totals that the rule names cost anything.
    #[inline(always)]
    fn next<V: Vector>(&self, [west, middle, east]: [Line<V>; 3]) -> V {
        let ([ones, twos, fours, eights], centre) =
            (total([west.sum, middle.sum, east.sum]), middle.cells[1]);
        let mut next = V::splat(0);
        macro_rules! totals {
            ($($total:literal: $cells:expr,)*) => {$(
                if self.0.named >> $total & 1 == 1 {
                    let [dead, otherwise] = &self.0.verdicts[$total];
                    next = next | $cells & (centre & V::splat(*otherwise) ^ V::splat(*dead));
                }
            )*};
        }
        totals! {
            1: ones.and_not(twos | fours | eights),
            2: twos.and_not(ones).and_not(fours),
            3: (ones & twos).and_not(fours),
            4: fours.and_not(ones).and_not(twos),
            5: (ones & fours).and_not(twos),
            6: (twos & fours).and_not(ones),
            7: ones & twos & fours,
            8: eights.and_not(ones),
            9: eights & ones,
        }
        if !EXCEPTIONS {
            return next;
        }
        let ([nw, w, sw], [n, _, s], [ne, e, se]) = (west.cells, middle.cells, east.cells);
        let ring = [se, s, sw, e, w, ne, n, nw];
        for Exceptions { clear, neighbours, arrangements } in &self.0.exceptions {
            let mut found = V::splat(0);
            for places in arrangements {
                let cell = |at: usize| ring[places[at]];
                found = found
                    | match neighbours {
                        ..=2 => cell(0) & cell(1),
                        3..=4 => cell(0) & cell(1) & cell(2) & cell(3),
                        _ => V::splat(u64::MAX).and_not(cell(0) | cell(1) | cell(2)),
                    };
            }
            for (bit, &clear) in [ones, twos, fours, eights, centre].into_iter().zip(clear) {
                found = found & (bit ^ V::splat(clear));
            }
            next = next ^ found;
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::summed::check_on_every_input;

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
        for odd_ones in [[0o222, 0o070], [0o404, 0o555], [0o737, 0o020], [0o313, 0o464]] {
            let table = Table::life() ^ Table::from_fn(|index| odd_ones.contains(&index));
            check_on_every_input(Counting::<true>(&Counts::of(&table).unwrap()), table);
        }
    }
}
