//! Running a sweep: one rule after another, each on all the threads.
//!
//! Every soup goes to `identify`, which is slower than a search but tells its exact lifespan. It gets less work than
//! there, and an explosion is called sooner. Fates are counted in the order of the soups, so a rule is given up at
//! the same soup on any number of threads.

use std::cell::Cell;
use std::ops::Range;

use super::Sweep;
use super::row::{EXPLOSION, SweepRow, Tally};
use super::table::SweepTable;
use crate::analysis::allowance::Allowance;
use crate::analysis::batch::{Batch, Leg, Runner};
use crate::analysis::fate::{Analyst, Fate};
use crate::analysis::search::Search;
use crate::base::error::{Error, Result};
use crate::document::{Cells, Document};
use crate::engine::{Setup, Work};
use crate::rule::Topology;
use crate::universe::{Budget, Progress, Settings, stop_or_fail};

/// The work after which a soup is undecided.
const SOUP_WORK: Work = 300_000_000;

impl Sweep {
    /// Runs a range of the soups of a search under each rule. If the budget stops it, the rows are those so far.
    /// A rule that cannot be searched has its [`error`](SweepRow::error), and the others go on.
    ///
    /// # Errors
    /// If the rows themselves pass the memory limit, or if the search is one [of patterns](Search::of_patterns).
    pub fn run(
        &self,
        search: &Search,
        soups: Range<u64>,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<SweepTable> {
        search.check_has_soups()?;
        let mut rows = Vec::new();
        let mut held = 0;
        for (number, rule) in self.rules.iter().enumerate() {
            let mut watch =
                RuleWatch { budget, number, rules: self.rules.len(), has_stopped: false };
            let search = search.clone().with_rule(rule.clone());
            let row = row(search, soups.clone(), settings, &mut watch);
            let goes_on = watch.goes_on(1.0);
            held += row.bytes();
            rows.push(row);
            if !goes_on {
                break;
            }
            if let Err(error) = Error::check_memory(held, settings.memory) {
                stop_or_fail(budget, error, true)?;
                break;
            }
        }
        Ok(SweepTable::new(search.clone(), soups, self.drawn_from, rows))
    }
}

fn row(search: Search, soups: Range<u64>, settings: &Settings, watch: &mut RuleWatch) -> SweepRow {
    let first = soups.start;
    let mut tally = Tally::new(soups.clone());
    let is_given_up = Cell::new(false);
    let new_runner = |share: Settings| {
        Ok(Identifier { search: &search, first, setup: share.setup(search.rule())? })
    };
    let keep = |fates: Vec<Fate>| {
        fates.iter().for_each(|fate| tally.add(fate));
        is_given_up.set(tally.is_given_up());
        Ok(())
    };
    let mut budget = FirstError {
        proceed: &mut |progress| watch.goes_on(progress.fraction()) && !is_given_up.get(),
        error: None,
    };
    let batch = Batch::new(soups.end.saturating_sub(first), settings);
    let outcome = search.apgcodes().and_then(|_| batch.run(&mut budget, new_runner, keep));
    // Other threads may have gone past the last soup that counts.
    let error = outcome.err().or(budget.error).filter(|_| !is_given_up.get());
    tally.into_row(search, error)
}

/// Tells the sweep's budget of the progress of one rule.
struct RuleWatch<'a> {
    budget: &'a mut dyn Budget,
    number: usize,
    rules: usize,
    has_stopped: bool,
}

impl RuleWatch<'_> {
    fn goes_on(&mut self, fraction: f64) -> bool {
        let done = self.number as f64 + fraction;
        let progress = Progress::new(0, done as u64, done / self.rules as f64);
        self.has_stopped = self.has_stopped || !self.budget.proceed(&progress);
        !self.has_stopped
    }
}

/// A budget that takes the soups before one that fails, and keeps its error.
struct FirstError<'a> {
    proceed: &'a mut dyn FnMut(&Progress) -> bool,
    error: Option<Error>,
}

impl Budget for FirstError<'_> {
    fn proceed(&mut self, progress: &Progress) -> bool {
        (self.proceed)(progress)
    }

    fn accepts_partial_result(&mut self, cause: &Error) -> bool {
        self.error = Some(cause.clone());
        true
    }
}

/// Finds the fates of the soups of one thread.
struct Identifier<'a> {
    search: &'a Search,
    first: u64,
    setup: Setup,
}

impl Runner for Identifier<'_> {
    type Outcome = Vec<Fate>;

    fn run(&mut self, starts: Range<u64>, _: Work, fates: &mut Vec<Fate>) -> Result<Leg> {
        let cells = Cells::Soup(self.search.soup(self.first + starts.start));
        let mut analyst = Analyst::new(&self.setup, Topology::PLANE)?;
        let mut go_on = |_: &Progress| true;
        let allowance = Allowance::new(Document::IDENTIFY_LIMIT, SOUP_WORK, &mut go_on);
        let mut allowance = Allowance { explosion: EXPLOSION, ..allowance };
        fates.push(analyst.identify(&cells, 0, &mut allowance)?);
        Ok(Leg::ended_one(analyst.work()))
    }
}
