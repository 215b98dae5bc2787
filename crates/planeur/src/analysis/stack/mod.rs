//! A stack of grids, each advanced alone.

mod on_gpu;

use std::ops::Range;

use self::on_gpu::StackJob;
use super::batch::{Batch, Leg, Runner};
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::document::Document;
use crate::engine::dense::cycle::SHORT_RUN;
use crate::engine::{SLICE, Work};
use crate::universe::{Budget, Engine, Progress, Settings, Universe};

/// About the work of starting a small universe, and of reading it at its end: once, and for each cell of its grid.
const START_WORK: Work = 100_000;
const CELL_WORK: Work = 5;

/// How many grids a thread may get ahead of a slow one.
const MOST_AHEAD: u64 = 1_000;

/// Gives the grid that has a number.
type Grids<'a> = &'a (dyn Fn(u64) -> Result<Document> + Sync);

struct GridRunner<'a> {
    grids: Grids<'a>,
    generations: &'a Count,
    settings: Settings,
    /// The grid that is under way, and the generations that it has left.
    running: Option<(Universe, Count)>,
}

impl Runner for GridRunner<'_> {
    type Outcome = Vec<Document>;

    fn run(&mut self, starts: Range<u64>, most: Work, ends: &mut Vec<Document>) -> Result<Leg> {
        let (mut universe, left) = match self.running.take() {
            Some(running) => running,
            None => {
                let start = (self.grids)(starts.start)?;
                (Universe::with_settings(&start, &self.settings)?, self.generations.clone())
            }
        };
        let [width, height] = universe.topology().sides().map(Work::from);
        let mut work = START_WORK + CELL_WORK * width * height;
        let mut done = Count::ZERO;
        let mut ask = |now: &Progress| {
            done = now.done().clone();
            work += SLICE;
            work < most
        };
        if universe.advance_within(&left, &mut ask)? {
            ends.push(universe.document()?);
            return Ok(Leg::ended_one(work));
        }
        let left = if left < 0 { left + done } else { left - done };
        let under_way = 1.0 - left.to_f64() / self.generations.to_f64();
        self.running = Some((universe, left));
        Ok(Leg { ended: 0, under_way, work })
    }
}

/// Gives `keep` each of so many small grids, in order, some generations later. All have one rule, one topology
/// and one generation.
///
/// # Errors
/// Those of `grids`, of `keep` and of [`Universe::advance_within`], and if the budget stops it.
pub fn advance_stack(
    count: u64,
    grids: Grids,
    generations: &Count,
    settings: &Settings,
    budget: &mut dyn Budget,
    mut keep: impl FnMut(Document) -> Result<()>,
) -> Result<()> {
    let new_runner = |settings: Settings| {
        // `auto` moves the whole stack to the card, and never one of its grids.
        let settings = if settings.engine == Engine::Auto { settings.gpu(None) } else { settings };
        Ok(GridRunner { grids, generations, settings, running: None })
    };
    let keep = |ends: Vec<Document>| ends.into_iter().try_for_each(&mut keep);
    let may_skip_laps = generations.saturated() > SHORT_RUN;
    let batch = Batch { most_ahead: MOST_AHEAD, may_skip_laps, ..Batch::new(count, settings) };
    let new_job = || StackJob::new(grids, generations.saturated(), settings);
    let kept = if *generations < 0 {
        batch.run(budget, new_runner, keep)?
    } else {
        batch.run_anywhere(budget, new_runner, new_job, keep)?
    };
    Error::unless_stopped(kept == count)
}
