//! The runs of an ensemble on a graphics card, which makes the soups and counts all that a row gives.
//!
//! Starts that have the same rule and grid are one stack. The stacks of a range are run one after the other.

use std::ops::Range;

use super::starts::Starts;
use super::{Ensemble, exact};
use crate::analysis::batch::{GpuJob, Leg, ROUND, Runner};
use crate::analysis::measure::diverge::flipped;
use crate::analysis::measure::measurement::Sample;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::parity::Parity;
use crate::document::{Cells, Document};
use crate::engine::Work;
use crate::engine::gpu::stack::{GpuKernel, Stack, Stop, Survey};
use crate::universe::{Settings, gpu_kernel};

/// The values of a range wait for its end. They take at most so many bytes, and such a part of the memory limit.
const MOST_BYTES: u64 = 256 << 20;
const MEMORY_SHARES: u64 = 4;

pub struct EnsembleJob<'a> {
    ensemble: &'a Ensemble,
    starts: &'a Starts<'a>,
    groups: Vec<Group>,
    memory: u64,
}

/// The curves that have one rule and one grid.
struct Group {
    curves: Range<usize>,
    start: Document,
    kernel: GpuKernel,
}

impl<'a> EnsembleJob<'a> {
    pub fn new(ensemble: &'a Ensemble, starts: &'a Starts, settings: &Settings) -> Result<Self> {
        let mut groups = Vec::<Group>::new();
        for (curve, start) in starts.firsts.iter().enumerate() {
            let is_alike = |group: &&mut Group| {
                group.start.rule == start.rule && group.start.topology == start.topology
            };
            if let Some(group) = groups.last_mut().filter(is_alike) {
                group.curves.end += 1;
            } else {
                let kernel = gpu_kernel(start, &start.cells.narrow(&start.rule), settings)?;
                groups.push(Group { curves: curve..curve + 1, start: start.clone(), kernel });
            }
        }
        Ok(EnsembleJob { ensemble, starts, groups, memory: settings.memory })
    }

    /// A start with flips is followed on the card by its twin.
    fn grids_per_start(&self) -> usize {
        if self.ensemble.plan.flips().is_empty() { 1 } else { 2 }
    }

    fn values_per_start(&self) -> usize {
        self.ensemble.plan.rows() as usize * self.ensemble.quantities.len()
    }

    /// Those of some starts that are in a group.
    fn members(&self, group: &Group, starts: Range<u64>) -> Vec<u64> {
        starts.filter(|&start| group.curves.contains(&self.starts.curve(start))).collect()
    }

    fn load(&self, group: &Group, members: &[u64]) -> Result<Stack> {
        let flips = self.ensemble.plan.flips();
        let mut grids = Vec::new();
        for &number in members {
            let start = self.starts.get(number)?;
            start.check()?;
            grids.push(group.kernel.start(&start.cells)?);
            if !flips.is_empty() {
                let twin = flipped(&start, &start.pattern(), flips)?;
                grids.push(group.kernel.start(&Cells::Pattern(twin))?);
            }
        }
        group.kernel.load(&grids, Survey { counts_changes: true, flip: flips.first() })
    }
}

impl GpuJob for EnsembleJob<'_> {
    type Outcome = Vec<Count>;

    fn describe(&self) -> Message {
        self.groups[0].kernel.describe()
    }

    /// So many that no group has more than its stack holds.
    fn at_once(&self) -> u64 {
        let curves = self.ensemble.curves() as u64;
        let filling = |group: &Group| {
            let members = group.kernel.best_count() / self.grids_per_start() as u64;
            let whole_runs = members / group.curves.len() as u64;
            members.max(whole_runs * curves)
        };
        let bytes = MOST_BYTES.min(self.memory / MEMORY_SHARES);
        let affordable = bytes / (self.values_per_start() * size_of::<Count>()) as u64;
        self.groups.iter().map(filling).fold(affordable, u64::min).max(1)
    }

    fn runner(&self) -> impl Runner<Outcome = Vec<Count>> {
        EnsembleRunner { job: self, values: Vec::new(), group: 0, ended: 0, running: None }
    }
}

struct EnsembleRunner<'a> {
    job: &'a EnsembleJob<'a>,
    /// Each quantity of each row of each start of the range.
    values: Vec<Count>,
    /// The group that is under way, and the starts of those before it.
    group: usize,
    ended: usize,
    running: Option<Running>,
}

struct Running {
    stack: Stack,
    members: Vec<u64>,
    /// The next row.
    row: u64,
}

impl EnsembleRunner<'_> {
    /// Loads the next group that has some of the starts.
    fn begin(&mut self, starts: Range<u64>) -> Result<Running> {
        let count = (starts.end - starts.start) as usize;
        self.values.resize(count * self.job.values_per_start(), Count::ZERO);
        loop {
            let group = &self.job.groups[self.group];
            let members = self.job.members(group, starts.clone());
            if !members.is_empty() {
                return Ok(Running { stack: self.job.load(group, &members)?, members, row: 0 });
            }
            self.group += 1;
        }
    }

    /// Takes down the next row of each member. The range begins with the start `first`.
    fn record(&mut self, running: &Running, stop: &Stop, first: u64) {
        let quantities = &self.job.ensemble.quantities;
        let start = &self.job.groups[self.group].start;
        let figures = stop.figures.iter().step_by(self.job.grids_per_start());
        for (number, figures) in running.members.iter().zip(figures) {
            let sample =
                Sample::of_figures(start, stop.age, figures, running.stack.bounds(figures));
            let place = (number - first) as usize * self.job.values_per_start()
                + running.row as usize * quantities.len();
            for (value, &quantity) in self.values[place..].iter_mut().zip(quantities) {
                *value = exact(sample.value(quantity));
            }
        }
    }
}

impl Runner for EnsembleRunner<'_> {
    type Outcome = Vec<Count>;

    fn run(&mut self, starts: Range<u64>, _: Work, outcome: &mut Vec<Count>) -> Result<Leg> {
        let plan = &self.job.ensemble.plan;
        let mut running = self.running.take().map_or_else(|| self.begin(starts.clone()), Ok)?;
        let first_parity = Parity::of(&self.job.groups[self.group].start.generation);
        let ages = (running.row..plan.rows()).map(|row| plan.age(row));
        for stop in running.stack.advance(first_parity.after(running.stack.age()), ages)? {
            if stop.age == plan.age(running.row) {
                self.record(&running, &stop, starts.start);
                running.row += 1;
            }
        }
        let mut under_way = 0.0;
        if running.row < plan.rows() {
            under_way = running.members.len() as f64 * plan.fraction(running.stack.age());
            self.running = Some(running);
        } else {
            self.ended += running.members.len();
            self.group += 1;
        }
        let count = starts.end - starts.start;
        if (self.ended as u64) < count {
            return Ok(Leg { ended: 0, under_way: self.ended as f64 + under_way, work: ROUND });
        }
        self.group = 0;
        self.ended = 0;
        outcome.append(&mut self.values);
        Ok(Leg { ended: count, under_way: 0.0, work: ROUND })
    }
}
