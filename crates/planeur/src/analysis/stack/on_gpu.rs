//! The grids of a stack, on a graphics card.

use std::ops::Range;

use super::Grids;
use crate::analysis::batch::{GpuJob, Leg, ROUND, Runner};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::parity::Parity;
use crate::document::Document;
use crate::engine::Work;
use crate::engine::gpu::stack::{GpuKernel, Stack, Survey};
use crate::universe::{Settings, gpu_kernel};

pub struct StackJob<'a> {
    grids: Grids<'a>,
    generations: u64,
    /// The first grid, whose rule, topology and generation all have.
    first: Document,
    kernel: GpuKernel,
}

impl<'a> StackJob<'a> {
    pub fn new(grids: Grids<'a>, generations: u64, settings: &Settings) -> Result<StackJob<'a>> {
        let first = Document { warnings: Vec::new(), ..grids(0)? };
        let kernel = gpu_kernel(&first, &first.rule, settings)?;
        Ok(StackJob { grids, generations, first, kernel })
    }

    fn load(&self, numbers: Range<u64>) -> Result<Stack> {
        let mut starts = Vec::new();
        for number in numbers {
            let grid = (self.grids)(number)?;
            grid.check()?;
            starts.push(self.kernel.start(&grid.cells)?);
        }
        self.kernel.load(&starts, Survey::default())
    }
}

impl GpuJob for StackJob<'_> {
    type Outcome = Vec<Document>;

    fn describe(&self) -> Message {
        self.kernel.describe()
    }

    fn at_once(&self) -> u64 {
        self.kernel.best_count()
    }

    fn runner(&self) -> impl Runner<Outcome = Vec<Document>> {
        StackRunner { job: self, running: None }
    }
}

struct StackRunner<'a> {
    job: &'a StackJob<'a>,
    running: Option<Stack>,
}

impl Runner for StackRunner<'_> {
    type Outcome = Vec<Document>;

    fn run(&mut self, starts: Range<u64>, _: Work, ends: &mut Vec<Document>) -> Result<Leg> {
        let StackJob { generations, first, .. } = self.job;
        let count = starts.end - starts.start;
        let mut stack = self.running.take().map_or_else(|| self.job.load(starts), Ok)?;
        stack.advance(Parity::of(&first.generation).after(stack.age()), [*generations])?;
        if stack.age() < *generations {
            let under_way = count as f64 * stack.age() as f64 / *generations as f64;
            self.running = Some(stack);
            return Ok(Leg { ended: 0, under_way, work: ROUND });
        }
        let later = Document { generation: &first.generation + *generations, ..first.clone() };
        for bitmap in stack.read()? {
            ends.push(later.clone().with_pattern(bitmap.pattern(&stack.corner(), u64::MAX)?));
        }
        Ok(Leg { ended: count, under_way: 0.0, work: ROUND })
    }
}
