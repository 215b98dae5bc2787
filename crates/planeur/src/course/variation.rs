//! Predictions, and how they differ from pupil to pupil. A hand-in is judged on the start that its pupil's
//! name gives, so what a seed draws here is part of a stored format.

use super::answer::Answer;
use super::board::{Cell, Cells, Region, placed};
use super::challenge::{Challenge, Task, Variation};
use super::goal::Goal;
use super::words::malformed;
use crate::base::error::Result;
use crate::base::geometry::Symmetry;
use crate::message;
use crate::soup::split_mix;

/// The starts that are drawn before one kind of variation is given up.
const TRIES: usize = 200;

/// Numbers that depend only on a seed.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        (split_mix(&mut self.0) % limit as u64) as usize
    }

    fn sample(&mut self, mut cells: Vec<Cell>, count: usize) -> Cells {
        (0..count).map(|_| cells.swap_remove(self.below(cells.len()))).collect()
    }
}

impl Challenge {
    /// A prediction from another start, which is about as hard. Any other challenge stays as it is.
    pub(super) fn varied(&self, seed: u64) -> Result<Challenge> {
        let points_at_cells = !self.labels.is_empty() || !self.arrows.is_empty();
        let usual = if points_at_cells { Variation::No } else { Variation::Cells };
        let variation = self.variation.unwrap_or(usual);
        let mut varied = self.clone();
        if !matches!(self.task(), Task::Predict | Task::Correct) || variation == Variation::No {
            return Ok(varied);
        }
        let mut random = Random(seed);
        let work = changes(&self.history(&self.start)?);
        let redraws = if variation == Variation::Cells { TRIES } else { 0 };
        for attempt in 0..redraws + TRIES {
            let start =
                if attempt < redraws { self.redrawn(&mut random) } else { self.moved(&mut random) };
            if !self.board.region.holds(&start) {
                continue;
            }
            let history = self.history(&start)?;
            let is_as_hard = changes(&history).abs_diff(work) <= 1 + work / 8;
            varied.start = start;
            if is_as_hard && varied.set_prediction(seed).is_ok() {
                return Ok(varied);
            }
        }
        Ok(self.clone())
    }

    /// As many cells as the start has, in its box or just around it.
    fn redrawn(&self, random: &mut Random) -> Cells {
        let Region { x, y, width, height } = Region::around(&self.start);
        let margin = i64::from(width * height < 2 * self.start.len() as i64);
        let columns = x - margin..x + width + margin;
        let room = columns.flat_map(|x| (y - margin..y + height + margin).map(move |y| (x, y)));
        random.sample(room.collect(), self.start.len())
    }

    fn moved(&self, random: &mut Random) -> Cells {
        let symmetry = Symmetry::ALL[random.below(Symmetry::ALL.len())];
        let Region { width, height, .. } = self.board.region;
        let corner = (random.below(width as usize) as i64, random.below(height as usize) as i64);
        placed(&self.start, symmetry, corner)
    }

    /// A start, and the generations that are asked for.
    pub(super) fn history(&self, start: &Cells) -> Result<Vec<Cells>> {
        let last = match self.goals[0] {
            Goal::Predict { generations } => generations,
            _ => 1,
        };
        let mut run = self.board.run(start)?;
        (0..=last).map(|generation| run.at(generation)).collect()
    }

    /// Gives a prediction its drawings and its solution. The seed picks the mistakes to correct.
    pub(super) fn set_prediction(&mut self, seed: u64) -> Result<()> {
        let mut history = self.history(&self.start)?;
        let later = history.split_off(1);
        self.drawings = vec![Cells::new(); later.len()];
        if let Goal::Correct { mistakes } = self.goals[0] {
            let suspects = Vec::from_iter(&self.start | &later[0]);
            let count = suspects.len().min(mistakes as usize);
            self.drawings[0] = &later[0] ^ &Random(seed).sample(suspects, count);
        }
        self.solution = self.answer_with(&later);
        if self.solution.is_blank() {
            return Err(malformed(message!("challenge-nothing-to-draw")));
        }
        let Answer { drawings, .. } = &self.solution;
        if !drawings.iter().flatten().all(|&cell| self.is_in_zone(cell)) {
            return Err(malformed(message!("challenge-outgrows")));
        }
        Ok(())
    }

    pub(super) fn is_in_zone(&self, cell: Cell) -> bool {
        self.board.region.contains(cell) && self.zones.iter().any(|zone| zone.contains(cell))
    }
}

/// The births and deaths, which measure how hard a prediction is.
fn changes(history: &[Cells]) -> usize {
    history.windows(2).map(|step| step[0].symmetric_difference(&step[1]).count()).sum()
}
