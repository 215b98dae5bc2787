//! A finite grid must come back to a state that it has had. From then on, whole laps can be skipped.
//!
//! This is Brent's method: keep a copy of the grid, compare it with the grid at regular intervals, and
//! renew the copy after ever longer spans. A match is on the cells themselves, never on a hash.

use super::settings::Engine;
use super::strategy::{Log, Strategy};
use crate::base::count::Count;
use crate::base::error::Result;
use crate::engine::dense::Dense;
use crate::engine::{Evolve, Stride, Work};
use crate::message;

/// The generations between two comparisons. The lap found is a multiple of this and of the period, so
/// it has the factors that periods usually have. It is even, for the rules that alternate.
const INTERVAL: u64 = 240;

pub struct SkipCycles {
    dense: Dense,
    copy: Option<Vec<u8>>,
    /// The generations since the copy was due.
    age: u64,
    /// The age at which the copy is renewed.
    span: u64,
    /// A number of generations after which the grid is known to be the same.
    lap: Option<u64>,
}

impl SkipCycles {
    pub fn new(dense: Dense) -> SkipCycles {
        SkipCycles { dense, copy: None, age: 0, span: INTERVAL, lap: None }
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
            let (now, left) = (generation + &total.generations, generations - &total.generations);
            if let Some(lap) = self.lap.filter(|&lap| left >= Count::from(lap)) {
                total.generations += &left - left.div_rem(&lap.into()).1;
                continue;
            }
            let stride = self.dense.advance(
                &left.clone().min((INTERVAL - self.age % INTERVAL).into()),
                now.bit(0),
                work,
            )?;
            self.age += stride.generations.saturated();
            (total.generations, total.work) =
                (total.generations + &stride.generations, total.work + stride.work);
            if self.lap.is_some() || !self.age.is_multiple_of(INTERVAL) {
                continue;
            }
            if self.copy.as_ref().is_some_and(|copy| self.dense.matches(copy)) {
                log.note(message!(
                    "log-cycle",
                    generation = now + stride.generations,
                    lap = self.age
                ));
                (self.lap, self.copy) = (Some(self.age), None);
            } else if self.age >= self.span {
                self.copy = None;
                self.copy = (left > 4 * INTERVAL as i64).then(|| self.dense.snapshot()).flatten();
                (self.age, self.span) =
                    (0, if self.copy.is_some() { 2 * self.span } else { self.span });
            }
        }
        Ok(total)
    }

    fn rest(&mut self) {
        self.copy = None;
    }

    fn cells(&self) -> &dyn Evolve {
        &self.dense
    }

    fn engine(&self) -> Engine {
        Engine::Dense
    }
}
