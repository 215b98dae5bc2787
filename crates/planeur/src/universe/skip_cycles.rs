//! A finite grid must come back to a state that it has had. From then on, whole laps can be skipped.

use super::settings::Engine;
use super::strategy::{Log, Strategy};
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::parity::Parity;
use crate::engine::dense::Dense;
use crate::engine::dense::cycle::{CycleFinder, INTERVAL, SHORT_RUN, whole_laps};
use crate::engine::{Evolve, Stride, Work};

/// The dense engine on a finite grid.
pub struct SkipCycles {
    dense: Dense,
    finder: CycleFinder,
    /// The generations until the next comparison.
    until_look: u64,
    /// A number of generations after which the grid is known to be the same.
    lap: Option<u64>,
}

impl SkipCycles {
    pub fn new(dense: Dense) -> SkipCycles {
        SkipCycles { dense, finder: CycleFinder::default(), until_look: INTERVAL, lap: None }
    }

    pub fn dense(&self) -> &Dense {
        &self.dense
    }

    pub fn knows_lap(&self) -> bool {
        self.lap.is_some()
    }

    fn look(&mut self, generation: &Count, left: &Count, log: &mut Log) {
        self.lap = self.finder.lap(&self.dense, INTERVAL);
        if let Some(lap) = self.lap {
            log.found_cycle(generation, lap);
            self.finder.forget();
        } else if left.saturated() > SHORT_RUN {
            self.finder.renew(&self.dense);
        }
    }
}

impl Strategy for SkipCycles {
    fn advance(
        &mut self,
        generation: &Count,
        generations: &Count,
        work: Work,
        log: &mut Log,
    ) -> Result<Stride> {
        let mut total = Stride::default();
        while total.generations < *generations && total.work < work {
            let now = generation + &total.generations;
            let left = generations - &total.generations;
            if let Some(lap) = self.lap.filter(|&lap| left >= Count::from(lap)) {
                total.generations += whole_laps(&left, lap);
                continue;
            }
            let leg = left.clone().min(self.until_look.into());
            let stride = self.dense.advance(&leg, Parity::of(&now), work)?;
            total.generations += &stride.generations;
            total.work += stride.work;
            self.until_look -= stride.generations.saturated();
            if self.until_look == 0 {
                self.until_look = INTERVAL;
                if self.lap.is_none() {
                    self.look(&(now + stride.generations), &left, log);
                }
            }
        }
        Ok(total)
    }

    fn rest(&mut self) {
        self.finder.forget();
    }

    fn cells(&self) -> &dyn Evolve {
        &self.dense
    }

    fn engine(&self) -> Engine {
        Engine::Dense
    }
}
