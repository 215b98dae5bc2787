//! The runs of an ensemble on a graphics card.
//!
//! Starts that have the same rule and grid are one stack. The stacks of a range are run one after the other.

use std::ops::Range;

use super::starts::Starts;
use super::{Ensemble, exact};
use crate::analysis::batch::{GpuJob, Leg, ROUND, Runner};
use crate::analysis::measure::measurement::GpuRecorder;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::document::Document;
use crate::engine::Work;
use crate::engine::gpu::stack::GpuKernel;
use crate::universe::{Settings, gpu_kernel};

/// The values of a range wait for its end. They take at most so many bytes, and such a part of the memory limit.
const MOST_BYTES: u64 = 256 << 20;
const MEMORY_SHARES: u64 = 4;

pub struct EnsembleJob<'a> {
    ensemble: &'a Ensemble,
    starts: &'a Starts<'a>,
    groups: Vec<Group<'a>>,
    memory: u64,
}

/// The curves that have one rule and one grid.
struct Group<'a> {
    curves: Range<usize>,
    start: &'a Document,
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
                groups.push(Group { curves: curve..curve + 1, start, kernel });
            }
        }
        Ok(EnsembleJob { ensemble, starts, groups, memory: settings.memory })
    }

    fn values_per_start(&self) -> usize {
        self.ensemble.plan.rows() as usize * self.ensemble.quantities.len()
    }

    /// Those of some starts that are in a group.
    fn members(&self, group: &Group, starts: Range<u64>) -> Vec<u64> {
        starts.filter(|&start| group.curves.contains(&self.starts.curve(start))).collect()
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
            let members = group.kernel.best_count() / self.ensemble.plan.grids_per_start() as u64;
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
    running: Option<Running<'a>>,
}

struct Running<'a> {
    recorder: GpuRecorder<'a>,
    /// The numbers of its starts.
    members: Vec<u64>,
}

impl<'a> EnsembleRunner<'a> {
    /// Loads the next group that has some of the starts.
    fn begin(&mut self, starts: Range<u64>) -> Result<Running<'a>> {
        let job = self.job;
        let count = (starts.end - starts.start) as usize;
        self.values.resize(count * job.values_per_start(), Count::ZERO);
        loop {
            let group = &job.groups[self.group];
            let members = job.members(group, starts.clone());
            if !members.is_empty() {
                let own = members.iter().map(|&number| job.starts.get(number));
                let recorder =
                    GpuRecorder::new(&job.ensemble.plan, &group.kernel, group.start, own)?;
                return Ok(Running { recorder, members });
            }
            self.group += 1;
        }
    }
}

impl Runner for EnsembleRunner<'_> {
    type Outcome = Vec<Count>;

    fn run(&mut self, starts: Range<u64>, _: Work, outcome: &mut Vec<Count>) -> Result<Leg> {
        let Ensemble { plan, quantities, .. } = self.job.ensemble;
        let mut running = self.running.take().map_or_else(|| self.begin(starts.clone()), Ok)?;
        running.recorder.advance(|row, member, sample| {
            let start = (running.members[member] - starts.start) as usize;
            let place = start * self.job.values_per_start() + row as usize * quantities.len();
            for (value, &quantity) in self.values[place..].iter_mut().zip(quantities) {
                *value = exact(sample.value(quantity));
            }
        })?;
        let mut under_way = 0.0;
        if running.recorder.has_ended() {
            self.ended += running.members.len();
            self.group += 1;
        } else {
            under_way = running.members.len() as f64 * plan.fraction(running.recorder.age());
            self.running = Some(running);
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
