//! A close look at the tiles between two steps, for analysis.

use super::Sparse;
use super::step::{self, HEIGHT, Sheet};
use crate::{State, bits};

impl Sparse {
    fn changed(&self) -> impl Iterator<Item = usize> {
        self.shares.iter().flat_map(|share| &share.changes).map(|&(tile, _)| tile as usize)
    }

    /// Whether the last step changed nothing, so that all is still or oscillates.
    pub fn is_asleep(&self) -> bool {
        self.steps[0] == self.steps[1] && self.changed().next().is_none()
    }

    /// The population. Asked after each step, it costs only the tiles that changed.
    pub fn tally(&mut self) -> u64 {
        let mut tally = std::mem::take(&mut self.tally);
        let population =
            tally.update(&self.kernel, &self.tiles, self.back, self.done, self.changed());
        self.tally = tally;
        population
    }

    /// Visits each cell that is not dead, with its offset from the origin.
    pub fn cells(&self, mut visit: impl FnMut(i64, i64, State)) {
        for (x, y, planes) in
            self.sheets().filter(|(_, _, planes)| !planes.iter().all(Sheet::is_blank))
        {
            for row in 0..HEIGHT as usize {
                for column in bits::ones(step::occupied(planes, row)) {
                    let state = planes
                        .iter()
                        .rev()
                        .fold(0, |state, sheet| state << 1 | (sheet.0[row] >> column & 1) as State);
                    visit(x + self.shift() + column as i64, y + self.shift() + row as i64, state);
                }
            }
        }
    }
}
