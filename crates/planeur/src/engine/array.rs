//! A few generations of a plain array, an integer for each cell.
//!
//! An engine lays its cells out for speed, and for a few generations that takes longer than computing them.
//! Here the array stays as it is: the sums of three rows, then of three columns, in loops that the compiler
//! turns into vector instructions.

use std::ops::BitOr;

use crate::base::State;
use crate::document::Document;
use crate::kernel::vector::Isa;
use crate::rule::Ends;
use crate::rule::table::{CENTRE, Table};

/// The most generations for which this is faster than an engine, and the most cells to compute in a call,
/// which no budget can stop.
const MAX_GENERATIONS: u64 = 32;
const MAX_UPDATES: u64 = 1 << 30;

/// An unsigned integer.
#[doc(hidden)]
pub trait Element: Copy + From<bool> + Into<u64> + BitOr<Output = Self> {}

impl<T: Copy + From<bool> + Into<u64> + BitOr<Output = T>> Element for T {}

/// Steps arrays that are the whole of a plain torus or a bounded grid, under a B/S rule without B0.
///
/// ```
/// use planeur::{Document, Settings};
///
/// let grid: Document = "x = 0, y = 0, rule = Life:P3,3\n!".parse()?;
/// let stepper = Settings::new().array_stepper(&grid, 1)?.unwrap();
/// let mut next = [0_u8; 9];
/// stepper.step(&[0, 0, 0, 1, 1, 1, 0, 0, 0], &mut next).unwrap();
/// assert_eq!(next, [0, 1, 0, 0, 1, 0, 0, 1, 0]);
/// # Ok::<(), planeur::Error>(())
/// ```
#[doc(hidden)]
pub struct ArrayStepper {
    isa: Isa,
    width: usize,
    height: usize,
    is_torus: bool,
    generations: u64,
    is_life: bool,
    /// A bit for each [`key`] under which a cell lives.
    verdicts: u32,
}

/// `total` counts the nine cells.
#[inline(always)]
fn key(total: u8, state: State) -> u8 {
    total.wrapping_add(state.wrapping_mul(10))
}

impl ArrayStepper {
    /// The stepper for a document's rule and grid, unless an engine is needed, or is better for so many
    /// generations.
    pub(crate) fn new(grid: &Document, generations: u64, isa: Isa) -> Option<ArrayStepper> {
        let table = grid.rule.truth_table().filter(|_| !grid.rule.has_b0())?;
        let bit =
            |index: usize| 1 << key(index.count_ones() as u8, State::from(index & CENTRE != 0));
        let verdicts =
            (0..512).filter(|&index| table.get(index)).fold(0, |all, index| all | bit(index));
        let is_totalistic = table == Table::from_fn(|index| verdicts & bit(index) != 0);
        let [width, height] = grid.topology.sides();
        let cells = u64::from(width) * u64::from(height);
        let is_suited = is_totalistic
            && grid.topology.ends() != Ends::Twisted
            && (1..=MAX_GENERATIONS).contains(&generations)
            && (1..=MAX_UPDATES / generations).contains(&cells);
        is_suited.then_some(ArrayStepper {
            isa,
            width: width as usize,
            height: height as usize,
            is_torus: grid.topology.ends() == Ends::Joined,
            generations,
            is_life: grid.rule.is_life(),
            verdicts,
        })
    }

    /// Writes into `ends` each of some grids that follow one another, later on. It is `None` if a state is neither 0 nor
    /// 1, if the two are not the same whole number of grids, or if there is no memory for the generations between.
    pub fn step<T: Element>(&self, starts: &[T], ends: &mut [T]) -> Option<()> {
        let size = self.width * self.height;
        if starts.len() != ends.len() || !starts.len().is_multiple_of(size) {
            return None;
        }
        let room =
            |is_needed: bool| bytemuck::try_zeroed_vec(if is_needed { size } else { 0 }).ok();
        let mut between: Vec<State> = room(self.generations > 1)?;
        let mut spare = room(self.generations > 2)?;
        for (start, end) in starts.chunks(size).zip(ends.chunks_mut(size)) {
            if self.generations == 1 {
                self.next(start, end)?;
                continue;
            }
            self.next(start, &mut between)?;
            for _ in 2..self.generations {
                self.next(&between, &mut spare)?;
                std::mem::swap(&mut between, &mut spare);
            }
            self.next(&between, end)?;
        }
        Some(())
    }

    /// One generation of one grid, if its states are all 0 or 1.
    fn next<A: Element, B: Element>(&self, start: &[A], end: &mut [B]) -> Option<()> {
        let verdicts = self.verdicts;
        let life = |total: u8, state| total.wrapping_sub(state) | state == 3;
        let other = |total, state| verdicts.wrapping_shr(key(total, state).into()) & 1 == 1;
        let bits = self.isa.run_plain(
            #[inline(always)]
            || {
                if self.is_life {
                    self.apply(start, end, life)
                } else {
                    self.apply(start, end, other)
                }
            },
        );
        (bits <= 1).then_some(())
    }

    /// Returns the bits of all the states of `start`.
    #[inline(always)]
    fn apply<A: Element, B: Element>(
        &self,
        start: &[A],
        end: &mut [B],
        lives: impl Fn(u8, State) -> bool,
    ) -> u64 {
        let &ArrayStepper { width, height, is_torus, .. } = self;
        let row = |y: usize| &start[y * width..][..width];
        let across_edge = |y: usize| is_torus.then(|| row(y));
        let mut room = vec![0; 4 * width + 2];
        let (mut above, room) = room.split_at_mut(width);
        let (mut middle, room) = room.split_at_mut(width);
        // `columns` is the sum of each column of three, with one more column on each side.
        let (mut below, columns) = room.split_at_mut(width);
        read(across_edge(height - 1), above);
        let mut bits = read(Some(row(0)), middle);
        for (y, later) in end.chunks_exact_mut(width).enumerate() {
            bits |= read(if y + 1 < height { Some(row(y + 1)) } else { across_edge(0) }, below);
            let inner = &mut columns[1..][..width];
            for (((sum, &up), &own), &down) in
                inner.iter_mut().zip(&*above).zip(&*middle).zip(&*below)
            {
                *sum = up.wrapping_add(own).wrapping_add(down);
            }
            if is_torus {
                columns[0] = columns[width];
                columns[width + 1] = columns[1];
            }
            let sums = columns.iter().zip(&columns[1..]).zip(&columns[2..]);
            for ((cell, &own), ((&west, &centre), &east)) in
                later.iter_mut().zip(&*middle).zip(sums)
            {
                *cell = lives(west.wrapping_add(centre).wrapping_add(east), own).into();
            }
            (above, middle, below) = (middle, below, above);
        }
        bits
    }
}

/// Copies the lowest byte of each cell of a row, or else dead cells. Returns the bits of all the cells.
#[inline(always)]
fn read<T: Element>(row: Option<&[T]>, states: &mut [State]) -> u64 {
    let Some(row) = row else {
        states.fill(0);
        return 0;
    };
    let mut bits = T::from(false);
    for (state, &cell) in states.iter_mut().zip(row) {
        *state = cell.into() as State;
        bits = bits | cell;
    }
    bits.into()
}
