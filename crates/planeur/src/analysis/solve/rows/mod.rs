//! Ships and oscillators of a given width and any length, found row by row.
//!
//! The method is that of David Eppstein's "Searching for Spaceships" (2002). The rows of all the phases make one
//! sequence (`order`), in which each row is constrained only by the two periods of rows before it: its *state*. So
//! a ship is a path in a finite graph, from the empty state back to it, and a search that ends is a proof.
//!
//! The search is breadth first, with depth-first deepening to keep it small (`frontier`). A `branch` holds the
//! path that its last deepening reached, so no part of the tree is searched twice.
//!
//! The rows that may come next are sets of bits (`set`), taken from tables (`successors`, `outcomes`). Two
//! look-aheads follow one row through its generations, a *chain*. The first asks that each generation's
//! `candidates` can become the next one's. The second asks the same of the rows below those (`two_rows`).

mod branch;
mod candidates;
mod checkpoint;
mod depth_first;
mod found;
mod frontier;
mod order;
mod outcomes;
mod question;
mod set;
mod strip;
mod successors;
mod two_rows;
mod workers;

use self::found::Found;
use self::frontier::Frontier;
use self::order::Order;
use self::question::Question;
use self::set::Row;
use self::strip::Strip;
use self::workers::{Workers, with_workers};
use super::finds::{Extent, Finds};
use crate::base::error::{Error, ErrorKind, Result};
use crate::document::Document;
use crate::message;
use crate::rule::Topology;
use crate::soup::SoupSymmetry;
use crate::universe::{Budget, Progress, Settings, stop_or_fail};

/// Rows of more cells than this cost so much that the narrower searches come first, one width after another.
const CHEAP_CELLS: usize = 8;

/// The dead ends after which those give way to the width that was asked for.
const NARROW_LIMIT: u64 = 1_000_000;

/// A search for patterns of exactly one period, whose phases all fit between the same two lines, at any length.
/// A ship moves along those lines, and an oscillator's are upright.
///
/// ```
/// use planeur::{Document, Progress, RowSearch, Settings};
///
/// let mut search = RowSearch::new(&Document::default(), 6, 4, (2, 0), "C1".parse()?)?;
/// let finds = search.run(&Settings::new(), &mut |_: &Progress| true)?;
/// let (_, fate) = &finds.patterns()[0];
/// assert_eq!(fate.period(), Some(4.into()));
/// # Ok::<(), planeur::Error>(())
/// ```
pub struct RowSearch {
    question: Question,
    order: Order,
    /// The rows that are being searched, which may be narrower than the question's.
    strip: Strip,
    count: u64,
    limit: u64,
    frontier: Frontier,
    /// Those of the runs before a checkpoint.
    earlier_dead_ends: u64,
    found: Found,
    longest: Vec<Row>,
}

impl RowSearch {
    /// A search under the rule of `setting`, for one pattern that goes so far in a period. The symmetry is `C1`, or a
    /// mirror along the length: `D2_+1` or `D2_+2`. Where the width is even and the mirror odd, or the reverse, a line
    /// stays empty.
    ///
    /// # Errors
    /// Off the plane; if the rule has more than two states, a long range or B0, or changes with time or place; if the
    /// move is not along an axis; for another symmetry; past a width of 14, or 28 with a mirror, or a period of 100.
    pub fn new(
        setting: &Document,
        width: u32,
        period: u32,
        (dx, dy): (i32, i32),
        symmetry: SoupSymmetry,
    ) -> Result<RowSearch> {
        if setting.topology != Topology::PLANE {
            return Err(Error::new(ErrorKind::Number, message!("rows-grid")));
        }
        let displacement = (dx.into(), dy.into());
        let question =
            Question { rule: setting.rule.clone(), width, period, displacement, symmetry };
        question.check()?;
        let order = Order::new(period as usize, question.shift().min(period.into()) as usize);
        let mut strip = question.strip(question.cells().min(CHEAP_CELLS));
        let mut frontier = Frontier::new(&order, 1);
        if question.shift() > period.into() {
            // Nothing is faster than light.
            strip = question.strip(question.cells());
            frontier.waiting.clear();
        }
        let found = Found::default();
        Ok(RowSearch {
            question,
            order,
            strip,
            count: 1,
            limit: u64::MAX,
            frontier,
            earlier_dead_ends: 0,
            found,
            longest: Vec::new(),
        })
    }

    /// Asks for so many patterns. None is another one moved, turned, flipped or later.
    #[must_use]
    pub fn count(self, count: u64) -> RowSearch {
        RowSearch { count, ..self }
    }

    /// Gives up after about so many conflicts, which are dead ends. By default it never does.
    #[must_use]
    pub fn limit(self, limit: u64) -> RowSearch {
        RowSearch { limit, ..self }
    }

    /// Whether the count, the limit or the end of the search has been reached.
    pub fn is_over(&self) -> bool {
        let is_spent = self.frontier.dead_ends >= self.limit && self.frontier.complete.is_empty();
        self.found.count() >= self.count || self.has_ended() || is_spent
    }

    fn has_ended(&self) -> bool {
        self.frontier.branches() == 0 && self.frontier.complete.is_empty() && !self.is_narrow()
    }

    fn is_narrow(&self) -> bool {
        self.strip.width < self.question.cells()
    }

    /// Searches until it is over, or the budget says to stop. Another call goes on from there.
    ///
    /// # Errors
    /// At the memory limit.
    pub fn run(&mut self, settings: &Settings, budget: &mut dyn Budget) -> Result<Finds> {
        let mut goes_on = true;
        while goes_on && !self.is_over() {
            let (order, strip) = (self.order.clone(), self.strip.clone());
            let worked = with_workers(&order, &strip, settings, &mut |workers| {
                while goes_on && !self.is_over() && self.strip.width == strip.width {
                    self.work(workers, settings, budget)?;
                    goes_on = budget.proceed(&self.progress());
                }
                Ok(())
            });
            if let Err(error) = worked {
                stop_or_fail(budget, error, !self.longest.is_empty())?;
                break;
            }
        }
        let has_finds = self.found.count() > 0;
        let partial = self.question.phase(&self.longest, 0);
        Ok(Finds {
            patterns: self.found.patterns.clone(),
            wanted: self.count,
            is_exhaustive: self.has_ended() && !(has_finds && self.frontier.has_merged),
            conflicts: self.frontier.dead_ends,
            extent: Extent::Width(self.question.describe()),
            partial: (!has_finds && !partial.is_empty()).then(|| self.question.document(partial)),
        })
    }

    /// Does a slice of work.
    fn work(
        &mut self,
        workers: &mut dyn Workers,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<()> {
        workers.work(&mut self.frontier, self.limit);
        if workers.longest().len() > self.longest.len() {
            let lines_before = self.lines();
            self.longest = workers.longest().to_vec();
            if self.lines() > lines_before {
                let branches = self.frontier.branches();
                budget.note(&message!("rows-note", rows = self.lines(), branches = branches));
            }
        }
        while self.found.count() < self.count
            && let Some(rows) = self.frontier.complete.first()
        {
            self.found.keep(rows, &self.question, settings)?;
            self.frontier.complete.remove(0);
        }
        if self.found.count() < self.count {
            self.start_again_if_needed();
        }
        let spare_memory = workers.spare_memory().saturating_sub(self.found.bytes);
        if !self.frontier.fits_in(spare_memory, &self.order) {
            return Err(Error::memory(settings.memory));
        }
        Ok(())
    }

    /// How long the longest partial result is.
    fn lines(&self) -> usize {
        self.longest.len().saturating_sub(self.order.start()) / self.order.period
    }

    /// Nobody knows how far the end is.
    fn progress(&self) -> Progress {
        let spent = self.frontier.dead_ends as f64 / self.limit.max(1) as f64;
        let reached = self.found.count() as f64 / self.count as f64;
        Progress::new(0, self.found.count(), spent.max(reached))
    }

    fn start_again_if_needed(&mut self) {
        let Frontier { mut max_visits, has_merged, dead_ends, .. } = self.frontier;
        let is_empty = self.frontier.branches() == 0;
        let may_hide_some = has_merged && self.found.count() > 0;
        if self.is_narrow() && self.earlier_dead_ends + dead_ends >= NARROW_LIMIT {
            self.strip = self.question.strip(self.question.cells());
        } else if self.is_narrow() && is_empty {
            self.strip = self.question.strip(self.strip.width + 1);
        } else if is_empty && may_hide_some && u64::from(max_visits) < self.count {
            // Patterns that end alike hide one another.
            max_visits = max_visits.saturating_mul(2);
        } else {
            return;
        }
        self.frontier = Frontier::new(&self.order, max_visits);
        self.frontier.dead_ends = dead_ends;
    }
}
