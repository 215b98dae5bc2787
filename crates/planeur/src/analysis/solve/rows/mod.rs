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
mod frontier;
mod order;
mod outcomes;
mod question;
mod set;
mod strip;
mod successors;
mod two_rows;
mod workers;

use rustc_hash::FxHashSet;

use self::frontier::Frontier;
use self::order::Order;
use self::question::Question;
use self::set::Row;
use self::strip::Strip;
use self::workers::{Workers, with_workers};
use super::finds::{Extent, Finds, identified};
use crate::analysis::fate::Fate;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Symmetry;
use crate::document::Document;
use crate::message;
use crate::pattern::Pattern;
use crate::rule::Topology;
use crate::solver::space::Cell;
use crate::soup::SoupSymmetry;
use crate::universe::{Budget, Progress, Settings, stop_or_fail};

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
    strip: Strip,
    /// From the search's columns and rows to x and y, and back.
    orientation: Symmetry,
    count: u64,
    limit: u64,
    frontier: Frontier,
    finds: Vec<(Document, Fate)>,
    found_rows: Vec<Vec<Row>>,
    /// What each find has in common with its copies.
    shapes: FxHashSet<Vec<Cell>>,
    longest: Vec<Row>,
}

impl RowSearch {
    /// A search under the rule of `setting`, for one pattern that goes so far in a period.
    /// The symmetry is `C1`, or a mirror along the length:
    /// `D2_+1` or `D2_+2`. Where the width is even and the mirror odd, or the reverse, a line stays empty.
    ///
    /// # Errors
    /// Off the plane;
    /// if the rule has more than two states, a long range or B0, or changes with time or place; if the move is not
    /// along an axis; for another symmetry; past a width of 14, or twice that with a mirror, or a period of 100.
    pub fn new(
        setting: &Document,
        width: u32,
        period: u32,
        (dx, dy): (i32, i32),
        symmetry: SoupSymmetry,
    ) -> Result<RowSearch> {
        if setting.topology != Topology::PLANE {
            let message = message!("rows-grid", grid = setting.topology.describe());
            return Err(Error::new(ErrorKind::Number, message));
        }
        let displacement = (dx.into(), dy.into());
        let question =
            Question { rule: setting.rule.clone(), width, period, displacement, symmetry };
        question.check()?;
        let order = Order::new(period as usize, question.shift().min(period.into()) as usize);
        let orientation = question.orientation(&order);
        let strip = question.strip(orientation);
        let mut frontier = Frontier::new(&order, 1);
        if question.shift() > period.into() {
            // Nothing is faster than light.
            frontier.waiting.clear();
        }
        Ok(RowSearch {
            question,
            order,
            strip,
            orientation,
            count: 1,
            limit: u64::MAX,
            frontier,
            finds: Vec::new(),
            found_rows: Vec::new(),
            shapes: FxHashSet::default(),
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
        let is_stuck = self.frontier.branches() == 0 || self.frontier.dead_ends >= self.limit;
        self.finds.len() as u64 >= self.count || is_stuck && self.frontier.complete.is_empty()
    }

    /// Searches until it is over, or the budget says to stop. Another call goes on from there.
    ///
    /// # Errors
    /// At the memory limit.
    pub fn run(&mut self, settings: &Settings, budget: &mut dyn Budget) -> Result<Finds> {
        let (order, strip) = (self.order.clone(), self.strip.clone());
        with_workers(&order, &strip, settings, &mut |workers| {
            self.work(workers, settings, budget)
                .or_else(|error| stop_or_fail(budget, error, !self.longest.is_empty()))
        })?;
        let has_ended = self.frontier.branches() == 0 && self.frontier.complete.is_empty();
        let first_phase = self.phase(&self.longest, 0);
        let has_partial = self.finds.is_empty() && !first_phase.is_empty();
        Ok(Finds {
            patterns: self.finds.clone(),
            wanted: self.count,
            is_exhaustive: has_ended && (self.finds.is_empty() || !self.frontier.has_merged),
            conflicts: self.frontier.dead_ends,
            extent: Extent::Width,
            partial: has_partial.then(|| self.document(first_phase)),
        })
    }

    fn work(
        &mut self,
        workers: &mut dyn Workers,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<()> {
        let mut lines_told = 0;
        while !self.is_over() {
            let allowed = self.limit.saturating_sub(self.frontier.dead_ends);
            workers.work(&mut self.frontier, allowed);
            if workers.longest().len() > self.longest.len() {
                self.longest = workers.longest().to_vec();
            }
            self.keep_finds(settings)?;
            self.widen_if_short();
            if !self.frontier.fits_in(workers.spare_memory(), &self.order) {
                return Err(Error::memory(settings.memory));
            }
            let lines = self.longest.len().saturating_sub(self.order.start()) / self.order.period;
            if std::mem::replace(&mut lines_told, lines) != lines {
                budget.note(&message!(
                    "rows-note",
                    rows = lines,
                    branches = self.frontier.branches()
                ));
            }
            let spent = self.frontier.dead_ends as f64 / self.limit.max(1) as f64;
            let reached = self.finds.len() as f64 / self.count as f64;
            if !budget.proceed(&Progress::new(0, self.finds.len(), spent.max(reached))) {
                break;
            }
        }
        Ok(())
    }

    fn keep_finds(&mut self, settings: &Settings) -> Result<()> {
        while (self.finds.len() as u64) < self.count
            && let Some(rows) = self.frontier.complete.first()
        {
            let phases =
                Vec::from_iter((0..self.order.period).map(|phase| self.phase(rows, phase)));
            let shape = self.shape(&phases);
            if !self.shapes.contains(&shape) {
                let smallest = phases.into_iter().min_by_key(Vec::len).unwrap_or_default();
                let Question { period, displacement, .. } = self.question;
                self.finds.push(identified(
                    self.document(smallest),
                    period,
                    displacement,
                    settings,
                )?);
                self.found_rows.push(rows.clone());
                self.shapes.insert(shape);
            }
            self.frontier.complete.remove(0);
        }
        Ok(())
    }

    /// Patterns that end alike hide one another. So a search that ends short of its count starts again, and lets
    /// more branches through each state.
    fn widen_if_short(&mut self) {
        let Frontier { max_visits, has_merged, dead_ends, .. } = self.frontier;
        let is_short = (1..self.count).contains(&(self.finds.len() as u64));
        if self.frontier.branches() == 0
            && is_short
            && has_merged
            && u64::from(max_visits) < self.count
        {
            self.frontier = Frontier::new(&self.order, max_visits.saturating_mul(2));
            self.frontier.dead_ends = dead_ends;
        }
    }

    /// The cells of one of the generations that some rows hold.
    fn phase(&self, rows: &[Row], phase: usize) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (line, &row) in (0..).zip(rows.iter().skip(phase).step_by(self.order.period)) {
            cells.extend(
                self.strip
                    .columns(row)
                    .into_iter()
                    .map(|column| self.orientation.apply(column, line)),
            );
        }
        cells
    }

    /// The least of all the ways to lay a pattern down.
    fn shape(&self, phases: &[Vec<Cell>]) -> Vec<Cell> {
        let mut images = Vec::new();
        for isometry in self.question.rule.symmetries() {
            for cells in phases {
                let mut image = Vec::from_iter(cells.iter().map(|&(x, y)| isometry.apply(x, y)));
                image.sort_unstable();
                let (left, top) = image.first().copied().unwrap_or_default();
                images.push(Vec::from_iter(image.iter().map(|(x, y)| (x - left, y - top))));
            }
        }
        images.into_iter().min().unwrap_or_default()
    }

    /// Cells about the origin, under the rule.
    fn document(&self, cells: Vec<Cell>) -> Document {
        let cells = Pattern::from_cells(cells);
        let centre = cells.bounds().map(|bounds| bounds.centre()).unwrap_or_default();
        Document::new(cells.moved(-centre.x, -centre.y)).with_rule(self.question.rule.clone())
    }
}
