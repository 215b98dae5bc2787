//! Counting the cells of the tiles.

use super::step::{self, Sheet};
use super::tiles::Tiles;
use crate::kernel::planes::BitKernel;

/// The population of each tile in each position, kept up to date from the tiles that change.
#[derive(Default)]
pub struct Tally {
    counts: [Vec<u16>; 2],
    totals: [u64; 2],
    /// For each position, the step after which it was last counted.
    steps: [Option<u64>; 2],
}

impl Tally {
    /// The population after step number `step`, which changed these tiles.
    pub fn update(
        &mut self,
        kernel: &BitKernel,
        tiles: &Tiles,
        back: bool,
        step: u64,
        changes: impl Iterator<Item = usize>,
    ) -> u64 {
        let position = usize::from(back);
        let counts = &mut self.counts[position];
        let total = &mut self.totals[position];
        let follows = self.steps[position].replace(step).is_some_and(|last| last + 2 == step);
        if !follows {
            *total = 0;
            counts.clear();
        }
        counts.resize(tiles.places.len(), 0);
        let record = |tile: usize, count: u16| {
            *total =
                *total + u64::from(count) - u64::from(std::mem::replace(&mut counts[tile], count))
        };
        if follows {
            count(kernel, &tiles.sheets[position], changes, record);
        } else {
            each(kernel, tiles, back, record);
        }
        self.totals[position]
    }

    /// Forgets the counts, when the cells have changed in some other way than by a step.
    pub fn forget(&mut self) {
        self.steps = [None; 2];
    }
}

/// Gives `record` each tile in use, in order, and its population.
pub fn each(kernel: &BitKernel, tiles: &Tiles, back: bool, record: impl FnMut(usize, u16)) {
    count(kernel, &tiles.sheets[usize::from(back)], tiles.in_use(), record);
}

fn count(
    kernel: &BitKernel,
    sheets: &[Sheet],
    tiles: impl Iterator<Item = usize>,
    mut record: impl FnMut(usize, u16),
) {
    kernel.isa.run_plain(
        #[inline(always)]
        || {
            for tile in tiles {
                let rows = step::occupied(&sheets[tile * kernel.planes..][..kernel.planes]);
                record(
                    tile,
                    rows.iter().map(|row| u64::from(row.count_ones())).sum::<u64>() as u16,
                );
            }
        },
    );
}
