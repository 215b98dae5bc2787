//! A batch whose starts are finite grids, which a graphics card runs thousands at a time.
//!
//! Under `auto` it starts on the processor. If the rest would be long there, it goes on on the card, and comes
//! back if the card is slower or fails. Outcomes are kept in order, so each takes over at the first that is missing.
//!
//! The card skips no laps of a batch. So where the processor may, its speed is judged only once it has a result.

use std::time::Duration;

use super::{Batch, Runner};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::engine::gpu::{Gpu, LEAST_SECONDS, TRIAL};
use crate::message;
use crate::universe::{Budget, Engine, Progress, Settings};

/// The starts of a batch, with their kernels compiled.
pub trait GpuJob {
    type Outcome;

    /// The card, in words.
    fn describe(&self) -> Message;

    /// How many starts to run together.
    fn at_once(&self) -> u64;

    fn runner(&self) -> impl Runner<Outcome = Self::Outcome>;
}

impl Batch<'_> {
    /// As [`run`](Batch::run), but on the card where it is asked for or pays. `new_job` opens the card.
    pub fn run_anywhere<R: Runner, J: GpuJob<Outcome = R::Outcome>>(
        &self,
        budget: &mut dyn Budget,
        new_runner: impl Fn(Settings) -> Result<R>,
        new_job: impl Fn() -> Result<J>,
        mut keep: impl FnMut(R::Outcome) -> Result<()>,
    ) -> Result<u64> {
        let mut kept = 0;
        let gpu = match (self.settings.engine, self.settings.gpu_for_auto()) {
            (Engine::Gpu, _) => {
                self.run_on_card(&mut kept, budget, &new_job()?, &mut keep)?;
                return Ok(kept);
            }
            (Engine::Auto, Some(gpu)) => gpu,
            _ => return self.run(budget, new_runner, keep),
        };

        let mut job = None;
        let mut processor_speed = 0.0;
        let mut is_card_tried = false;
        let mut opens_card = |speed: f64, progress: &Progress, budget: &mut dyn Budget| {
            let is_speed_known = !self.may_skip_laps || *progress.done() > 0;
            let is_long = 1.0 - progress.fraction() > speed * LEAST_SECONDS;
            if is_speed_known && is_long && !is_card_tried {
                is_card_tried = true;
                processor_speed = speed;
                job = new_job().inspect_err(|error| note_failure(budget, error)).ok();
            }
            job.is_some()
        };
        let mut timed = Timed::new(budget, gpu, &mut opens_card);
        self.run_from(&mut kept, &mut timed, &new_runner, &mut keep)?;
        let Some(job) = job else { return Ok(kept) };

        let mut is_slower = |speed: f64, _: &Progress, _: &mut dyn Budget| speed < processor_speed;
        let mut timed = Timed { takes_part: false, ..Timed::new(budget, gpu, &mut is_slower) };
        let mut has_keep_failed = false;
        let mut watched = |outcome| keep(outcome).inspect_err(|_| has_keep_failed = true);
        match self.run_on_card(&mut kept, &mut timed, &job, &mut watched) {
            Ok(()) if !timed.has_left => return Ok(kept),
            Ok(()) => budget.note(&message!("log-no-gpu", cause = message!("reason-gpu-slower"))),
            Err(error) if has_keep_failed => return Err(error),
            Err(error) => note_failure(budget, &error),
        }
        self.run_from(&mut kept, budget, new_runner, &mut keep)?;
        Ok(kept)
    }

    fn run_on_card<J: GpuJob>(
        &self,
        kept: &mut u64,
        budget: &mut dyn Budget,
        job: &J,
        keep: &mut dyn FnMut(J::Outcome) -> Result<()>,
    ) -> Result<()> {
        budget.note(&job.describe());
        let settings = &self.settings.clone().threads(1);
        let batch = Batch { most_ahead: job.at_once(), at_once: job.at_once(), settings, ..*self };
        batch.run_from(kept, budget, |_| Ok(job.runner()), keep)
    }
}

fn note_failure(budget: &mut dyn Budget, error: &Error) {
    budget.note(&message!("log-no-gpu", cause = error.describe()));
}

/// Whether to leave, given the part of the batch that is done in a second.
type Leaves<'a> = &'a mut dyn FnMut(f64, &Progress, &mut dyn Budget) -> bool;

/// A budget that also times a batch, and stops it if it is to go on elsewhere.
struct Timed<'a> {
    budget: &'a mut dyn Budget,
    gpu: &'a Gpu,
    leaves: Leaves<'a>,
    /// The time and the part done at the first question, which comes after the work of starting.
    first: Option<(Duration, f64)>,
    has_left: bool,
    /// Whether the memory limit may end the batch early.
    takes_part: bool,
}

impl<'a> Timed<'a> {
    fn new(budget: &'a mut dyn Budget, gpu: &'a Gpu, leaves: Leaves<'a>) -> Timed<'a> {
        Timed { budget, gpu, leaves, first: None, has_left: false, takes_part: true }
    }
}

impl Budget for Timed<'_> {
    fn proceed(&mut self, progress: &Progress) -> bool {
        if !self.budget.proceed(progress) {
            return false;
        }
        let now = self.gpu.now();
        let (start, fraction) = *self.first.get_or_insert((now, progress.fraction()));
        if now - start >= TRIAL {
            let speed = (progress.fraction() - fraction) / (now - start).as_secs_f64();
            self.has_left = (self.leaves)(speed, progress, self.budget);
        }
        !self.has_left
    }

    fn note(&mut self, choice: &Message) {
        self.budget.note(choice);
    }

    fn accepts_partial_result(&mut self, cause: &Error) -> bool {
        self.takes_part && self.budget.accepts_partial_result(cause)
    }
}
