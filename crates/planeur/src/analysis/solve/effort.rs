//! What the questions of one rewind or one invention share: a limit of conflicts, and a budget.

use crate::base::error::{Error, Result};
use crate::solver::formula::Formula;
use crate::solver::portfolio::{self, Allowance, Answer};
use crate::universe::{Budget, Progress, Settings, stop_or_fail};

pub struct Effort<'a> {
    budget: &'a mut dyn Budget,
    limit: u64,
    memory: u64,
    threads: usize,
    pub conflicts: u64,
    is_stopped: bool,
    /// How many of its goals are reached, and how many there are.
    pub done: u64,
    goals: u64,
}

impl<'a> Effort<'a> {
    pub fn new(
        limit: u64,
        goals: u64,
        settings: &Settings,
        budget: &'a mut dyn Budget,
    ) -> Effort<'a> {
        let threads = settings.thread_count();
        Effort {
            budget,
            limit,
            memory: settings.memory,
            threads,
            conflicts: 0,
            is_stopped: false,
            done: 0,
            goals,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.is_stopped || self.conflicts >= self.limit
    }

    /// Searches for at most so many conflicts.
    pub fn solve(&mut self, formula: &Formula, most: u64, seed: u64) -> Result<Answer> {
        if self.is_spent() {
            return Ok(Answer::Unknown);
        }
        let conflicts = most.min(self.limit - self.conflicts);
        let allowance = Allowance { conflicts, memory: self.memory, threads: self.threads, seed };
        let mut proceed = |conflicts: u64| {
            // Nobody knows how far an answer is, so the rest of the way is that to the limit.
            let reached = self.done as f64 / self.goals.max(1) as f64;
            let spent = (self.conflicts + conflicts) as f64 / self.limit as f64;
            let progress = Progress::new(0, self.done, reached + (1.0 - reached) * spent);
            self.is_stopped |= !self.budget.proceed(&progress);
            !self.is_stopped
        };
        match portfolio::solve(formula, allowance, &mut proceed) {
            Ok((answer, conflicts)) => {
                self.conflicts += conflicts;
                Ok(answer)
            }
            Err(error) => self.stop_or_fail(error).map(|()| Answer::Unknown),
        }
    }

    /// Whether a formula that is being written may grow further.
    pub fn allows(&mut self, formula: &Formula) -> Result<bool> {
        if let Err(error) = Error::check_memory(formula.bytes(), self.memory) {
            self.stop_or_fail(error)?;
        }
        let reached = self.done as f64 / self.goals.max(1) as f64;
        self.is_stopped |= !self.budget.proceed(&Progress::new(0, self.done, reached));
        Ok(!self.is_spent())
    }

    /// At the memory limit, the goals that were reached may be enough for the budget.
    pub fn stop_or_fail(&mut self, error: Error) -> Result<()> {
        stop_or_fail(self.budget, error, self.done > 0)?;
        self.is_stopped = true;
        Ok(())
    }
}
