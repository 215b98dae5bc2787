//! Larger than Life, by running sums.
//!
//! Summing the cells along a direction and taking differences of the weights along it cancel out.
//! A neighbourhood's table of weights is mostly flat, so its differences are a few *taps* on its
//! outline, and a count is that many look-ups in the summed cells:
//!
//! ```text
//! 1 1 1           -1 -1 -1             1  .  . -1
//! 1 1 1   down     .  .  .   across    .  .  .  .
//! 1 1 1     →      .  .  .      →      .  .  .  .
//!                  1  1  1            -1  .  .  1
//! ```
//!
//! The directions are chosen greedily for each shape: diagonals suit a diamond, and steps of two a
//! checkerboard. Where all rows are alike, the sum down is of as many rows only, and one row of taps is
//! left. Sums wrap round in the narrowest integer that holds a count, which is exact.

use std::num::Wrapping;
use std::ops::{AddAssign, Mul, RangeInclusive, Sub, SubAssign};

use bytemuck::Pod;

use super::vector::{Block, Isa};
use crate::base::State;
use crate::base::parity::Parity;
use crate::rule::larger::{Counts, Larger};
use crate::rule::{Rule, decay};

/// The cells computed together. A row needs this much room after its last cell.
pub const CHUNK: usize = 256;

/// How far the taps may lie outside the neighbourhood.
pub const OVERHANG: usize = 8;

/// The directions to sum along, each with its cost in taps. A sum along a row is slow, being serial.
const DIRECTIONS: [((i32, i32), usize); 6] =
    [((0, 1), 2), ((1, 1), 2), ((-1, 1), 2), ((0, 2), 2), ((1, 0), 40), ((2, 0), 40)];

/// Taps sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tap {
    y: i32,
    x: i32,
    weight: i32,
}

/// About what one tap takes for 64 cells, a word at a time; and the rest of a generation, in taps.
const TAP_PICOSECONDS: usize = 4_000;
const OTHER_PASSES: usize = 20;

pub struct Ranged {
    isa: Isa,
    /// The rows in a first sum down, or 1 if there is none.
    height: usize,
    directions: Vec<(i32, i32)>,
    /// For even cells and, if they differ, for odd ones.
    taps: Vec<Vec<Tap>>,
    /// The bytes that a count takes.
    pub width: usize,
}

/// One generation of a grid of bytes, padded on every side by the reach and the overhang.
pub struct Generation<'a> {
    pub rule: &'a Rule,
    pub larger: &'a Larger,
    pub parity: Parity,
    pub cells: &'a mut [State],
    pub stride: usize,
    /// The first cell to compute, which is an even one.
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    /// Room for a count for each cell.
    pub sums: &'a mut [Block],
}

/// The differences of the weights along a direction.
fn differences(taps: &[Tap], (dx, dy): (i32, i32)) -> Vec<Tap> {
    let mut all = taps.to_vec();
    all.extend(taps.iter().map(|tap| Tap { y: tap.y - dy, x: tap.x - dx, weight: -tap.weight }));
    all.sort();
    all.dedup_by(|tap, kept| {
        let same = (tap.x, tap.y) == (kept.x, kept.y);
        if same {
            kept.weight += tap.weight;
        }
        same
    });
    all.retain(|tap| tap.weight != 0);
    all
}

impl Ranged {
    pub fn new(larger: &Larger, isa: Isa) -> Ranged {
        let side = 2 * larger.reach as usize + 1;
        let weights = &larger.weights;
        let height = if weights.chunks(side).all(|row| *row == weights[..side]) { side } else { 1 };
        let table = |cell| {
            let taps = larger.neighbours(cell).map(|(x, y, weight)| Tap { y, x, weight });
            Vec::from_iter(taps.filter(|tap| height == 1 || tap.y == larger.reach))
        };
        let mut taps = Vec::from_iter(
            Parity::BOTH
                .into_iter()
                .filter(|&cell| cell == Parity::Even || larger.triangular)
                .map(table),
        );
        let mut directions = Vec::new();
        let total = |taps: &[Vec<Tap>]| taps.iter().map(Vec::len).sum::<usize>();
        while directions.len() < OVERHANG / 2 {
            let options = DIRECTIONS.iter().map(|&(direction, cost)| {
                let fewer = Vec::from_iter(taps.iter().map(|taps| differences(taps, direction)));
                (total(&fewer) + cost, direction, fewer)
            });
            let best =
                options.min_by_key(|(cost, ..)| *cost).filter(|(cost, ..)| *cost < total(&taps));
            let Some((_, direction, fewer)) = best else { break };
            directions.push(direction);
            taps = fewer;
        }
        let span = larger.span().end().abs_diff(*larger.span().start());
        let width = [1, 2].into_iter().find(|bytes| span >> (8 * bytes) == 0).unwrap_or(4);
        Ranged { isa, height, directions, taps, width }
    }

    /// About how many picoseconds one generation of 64 cells takes.
    pub fn cost(&self) -> u64 {
        self.cost_on(self.isa.words() as u64)
    }

    /// The same, on vectors of so many words.
    pub fn cost_on(&self, words: u64) -> u64 {
        let taps: usize = self.taps.iter().map(Vec::len).sum();
        (TAP_PICOSECONDS * (taps + OTHER_PASSES) * self.width) as u64 / words
    }

    pub fn step(&self, generation: Generation) {
        self.isa.run_plain(
            #[inline(always)]
            || match self.width {
                1 => self.step_with::<Wrapping<u8>>(generation),
                2 => self.step_with::<Wrapping<u16>>(generation),
                _ => self.step_with::<Wrapping<u32>>(generation),
            },
        );
    }

    #[inline(always)]
    fn step_with<T: Tally>(&self, generation: Generation) {
        let Generation { rule, larger, parity, cells, stride, left, top, width, height, sums } =
            generation;
        let sums = &mut bytemuck::cast_slice_mut::<Block, T>(sums)[..cells.len()];
        let phase = rule.phase(parity);
        let inverted = State::from(phase.inverted_before);
        if larger.values.is_empty() {
            sum_down(sums, cells, stride, self.height, |state| state == 1 ^ inverted);
        } else {
            sum_down(sums, cells, stride, self.height, |state| larger.value(state));
        }
        // The grid is one long row here: what wraps round its edges cancels out like the rest.
        let offset = |dx: i32, dy: i32| dy as isize * stride as isize + dx as isize;
        for &(dx, dy) in &self.directions {
            accumulate(sums, offset(dx, dy) as usize);
        }
        let flatten = |taps: &Vec<Tap>| {
            Vec::from_iter(taps.iter().map(|tap| (offset(tap.x, tap.y), tap.weight)))
        };
        let mut taps = Vec::from_iter(self.taps.iter().map(flatten));
        taps.iter_mut()
            .for_each(|taps| taps.sort_by_key(|&(_, weight)| (weight != 1, weight != -1)));
        let taps = Vec::from_iter(taps.iter().map(|taps| {
            let (added, rest) = taps.split_at(taps.partition_point(|&(_, weight)| weight == 1));
            let (subtracted, scaled) =
                rest.split_at(rest.partition_point(|&(_, weight)| weight == -1));
            [added, subtracted, scaled]
        }));
        let last = rule.highest_state();
        for y in 0..height {
            for x in (0..width).step_by(CHUNK) {
                let at = (top + y) * stride + left + x;
                let mut counts = gather(sums, taps[0], at);
                if let Some(&taps) = taps.get(1) {
                    let of_odd_cells = gather(sums, taps, at);
                    (1 - y % 2..CHUNK).step_by(2).for_each(|x| counts[x] = of_odd_cells[x]);
                }
                let cells = &mut cells[at..at + CHUNK.min(width - x)];
                let after = u8::from(phase.inverted_after);
                if let ([birth], [survival], 1) = (&larger.birth[..], &larger.survival[..], last) {
                    // The commonest kind of rule takes one pass.
                    let birth = Span::<T>::of(birth);
                    let survival = Span::of(survival);
                    for (state, &count) in cells.iter_mut().zip(&counts) {
                        let lives = std::hint::select_unpredictable(
                            *state == inverted,
                            birth.has(count),
                            survival.has(count),
                        );
                        *state = lives ^ after;
                    }
                    continue;
                }
                let born = within(&counts, &larger.birth);
                let survives = within(&counts, &larger.survival);
                for (state, (&born, &survives)) in cells.iter_mut().zip(born.iter().zip(&survives))
                {
                    let alive = u8::from(*state == 1 ^ inverted);
                    *state = decay(*state, (alive & survives | !alive & born) != after, last);
                }
            }
        }
    }
}

trait Tally: Pod + Ord + AddAssign + SubAssign + Sub<Output = Self> + Mul<Output = Self> {
    fn wrap(value: i32) -> Self;
}

macro_rules! tallies {
    ($($integer:ty)*) => {$(
        impl Tally for Wrapping<$integer> {
            #[inline(always)]
            fn wrap(value: i32) -> Self {
                Wrapping(value as $integer)
            }
        }
    )*};
}
tallies!(u8 u16 u32);

/// Sets each sum to the value of its cell and of those above it, up to `height` of them in all.
#[inline(always)]
fn sum_down<T: Tally, Value: Into<i32>>(
    sums: &mut [T],
    cells: &[State],
    stride: usize,
    height: usize,
    value: impl Fn(State) -> Value,
) {
    let value = |state: State| T::wrap(value(state).into());
    let plain = if height == 1 { sums.len() } else { height * stride };
    sums[..plain].iter_mut().zip(cells).for_each(|(sum, &state)| *sum = value(state));
    if height > 1 {
        accumulate(&mut sums[..plain], stride);
    }
    for start in (plain..sums.len()).step_by(stride) {
        let (above, row) = sums[start - stride..].split_at_mut(stride);
        let ends = cells[start..].iter().zip(&cells[start - plain..]);
        for ((sum, &above), (&joining, &leaving)) in row.iter_mut().zip(&*above).zip(ends) {
            *sum = above - value(leaving);
            *sum += value(joining);
        }
    }
}

/// Adds to each sum the one `back` places before it, from the first on.
#[inline(always)]
fn accumulate<T: Tally>(sums: &mut [T], back: usize) {
    if back <= 2 {
        for first in 0..back {
            let mut running = T::wrap(0);
            for sum in sums[first..].iter_mut().step_by(back) {
                running += *sum;
                *sum = running;
            }
        }
        return;
    }
    for start in (back..sums.len()).step_by(back) {
        let (before, after) = sums[start - back..].split_at_mut(back);
        for (sum, earlier) in after.iter_mut().zip(before) {
            *sum += *earlier;
        }
    }
}

/// The counts of the cells from `at` on. The taps are those of weight 1, those of −1, and the rest.
#[inline(always)]
fn gather<T: Tally>(
    sums: &[T],
    [added, subtracted, scaled]: [&[(isize, i32)]; 3],
    at: usize,
) -> [T; CHUNK] {
    let mut counts = [T::wrap(0); CHUNK];
    macro_rules! take {
        ($taps:expr, |$count:ident, $sum:ident, $weight:pat_param| $update:expr) => {
            for &(offset, $weight) in $taps {
                for ($count, &$sum) in
                    counts.iter_mut().zip(&sums[at.wrapping_add_signed(offset)..][..CHUNK])
                {
                    $update;
                }
            }
        };
    }
    take!(added, |count, sum, _| *count += sum);
    take!(subtracted, |count, sum, _| *count -= sum);
    take!(scaled, |count, sum, weight| *count += sum * T::wrap(weight));
    counts
}

/// A range of counts, tested by one comparison.
#[derive(Clone, Copy)]
struct Span<T> {
    start: T,
    /// How far its end is from its start.
    extent: T,
}

impl<T: Tally> Span<T> {
    #[inline(always)]
    fn of(range: &RangeInclusive<i32>) -> Span<T> {
        Span { start: T::wrap(*range.start()), extent: T::wrap(range.end() - range.start()) }
    }

    #[inline(always)]
    fn has(self, count: T) -> u8 {
        u8::from(count - self.start <= self.extent)
    }
}

#[inline(always)]
fn within<T: Tally>(counts: &[T; CHUNK], ranges: &Counts) -> [u8; CHUNK] {
    let mut found = [0; CHUNK];
    for span in ranges.iter().map(Span::of) {
        for (found, &count) in found.iter_mut().zip(counts) {
            *found |= span.has(count);
        }
    }
    found
}
