//! Finding that a finite grid has come back to a state that it has had.
//!
//! This is Brent's algorithm: keep a copy of the grid, compare the grid with it as it runs, and renew the
//! copy after ever longer spans. A match is on the cells themselves, never on a hash.

use super::Dense;
use crate::base::count::Count;

/// The generations between two looks at a grid that runs far. The lap found is a multiple of this and of the
/// period, so it has the factors that periods usually have. It is even, for the rules that alternate.
pub const INTERVAL: u64 = 240;

/// With no more generations to go than this, a copy of the grid would not pay.
pub const SHORT_RUN: u64 = 4 * INTERVAL;

/// The most generations, of so many, that make whole laps.
pub fn whole_laps(generations: &Count, lap: u64) -> Count {
    let (_, remainder) = generations.div_rem(&lap.into());
    generations - remainder
}

#[derive(Default)]
pub struct CycleFinder {
    copy: Option<Vec<u8>>,
    /// The generations before the copy was taken, and since.
    before: u64,
    since: u64,
}

impl CycleFinder {
    /// Looks at a grid that is so many generations further on. Returns a number of generations after which
    /// it is known to repeat: the least, if it has been shown every generation.
    pub fn lap(&mut self, grid: &Dense, generations: u64) -> Option<u64> {
        self.since += generations;
        self.copy.as_ref().is_some_and(|copy| grid.matches(copy)).then_some(self.since)
    }

    /// Takes a new copy if it is time. Returns `false` if there is no memory for one.
    pub fn renew(&mut self, grid: &Dense) -> bool {
        if self.copy.is_none() || self.since > self.before / 2 {
            self.forget();
            self.copy = grid.snapshot();
        }
        self.copy.is_some()
    }

    /// Gives back the memory of the copy.
    pub fn forget(&mut self) {
        self.copy = None;
        self.before += std::mem::take(&mut self.since);
    }
}
