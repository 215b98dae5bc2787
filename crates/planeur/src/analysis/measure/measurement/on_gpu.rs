//! A measurement on a graphics card, which counts all that a row gives. No cell comes back.

use std::collections::VecDeque;

use super::{Measurement, Record, Sample};
use crate::analysis::measure::diverge::flipped;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::parity::Parity;
use crate::document::{Cells, Document};
use crate::engine::gpu::Figures;
use crate::engine::gpu::stack::{GpuKernel, Stack, Survey};
use crate::universe::{Budget, Progress};

/// Some starts with one rule, one grid and one generation, measured together.
pub struct GpuRecorder<'a> {
    plan: &'a Measurement,
    first: &'a Document,
    stack: Stack,
    /// The next row.
    row: u64,
}

impl<'a> GpuRecorder<'a> {
    /// The starts are like `first` but for their cells.
    pub fn new(
        plan: &'a Measurement,
        kernel: &GpuKernel,
        first: &'a Document,
        starts: impl Iterator<Item = Result<Document>>,
    ) -> Result<GpuRecorder<'a>> {
        let mut grids = Vec::new();
        for start in starts {
            let start = start?;
            start.check()?;
            grids.push(kernel.start(&start.cells)?);
            if !plan.flips.is_empty() {
                let twin = flipped(&start, &start.pattern(), &plan.flips)?;
                grids.push(kernel.start(&Cells::Pattern(twin))?);
            }
        }
        let stack =
            kernel.load(&grids, Survey { counts_changes: true, flip: plan.flips.first() })?;
        Ok(GpuRecorder { plan, first, stack, row: 0 })
    }

    /// The generations since the start.
    pub fn age(&self) -> u64 {
        self.stack.age()
    }

    pub fn has_ended(&self) -> bool {
        self.row == self.plan.rows()
    }

    /// Does one slice. `keep` gets each row that it reaches, with the place of each start and its sample.
    pub fn advance(&mut self, mut keep: impl FnMut(u64, usize, Sample)) -> Result<()> {
        let plan = self.plan;
        let parity = Parity::of(&self.first.generation).after(self.age());
        for stop in self.stack.advance(parity, (self.row..plan.rows()).map(|row| plan.age(row)))? {
            if stop.age == plan.age(self.row) {
                for (at, figures) in stop.figures.iter().step_by(plan.grids_per_start()).enumerate()
                {
                    keep(self.row, at, self.sample(stop.age, figures));
                }
                self.row += 1;
            }
        }
        Ok(())
    }

    fn sample(&self, age: u64, figures: &Figures) -> Sample {
        let change = |count: u64| if age == 0 { Count::ZERO } else { count.into() };
        Sample {
            generation: &self.first.generation + age,
            population: figures.population.into(),
            births: change(figures.births),
            deaths: change(figures.deaths),
            bounds: self.stack.bounds(figures),
            grid: self.first.topology.rect(),
            differing: figures.differing.into(),
            distance: figures.distance.into(),
        }
    }
}

/// One start, whose rows are given one at a time.
pub struct RowByRow<'a> {
    recorder: GpuRecorder<'a>,
    waiting: VecDeque<Sample>,
}

impl<'a> RowByRow<'a> {
    pub fn new(plan: &'a Measurement, kernel: &GpuKernel, start: &'a Document) -> Result<Self> {
        let recorder = GpuRecorder::new(plan, kernel, start, [Ok(start.clone())].into_iter())?;
        Ok(RowByRow { recorder, waiting: VecDeque::new() })
    }
}

impl Record for RowByRow<'_> {
    fn has_ended(&self) -> bool {
        self.waiting.is_empty() && self.recorder.has_ended()
    }

    fn next(&mut self, budget: &mut dyn Budget) -> Result<Option<Sample>> {
        while self.waiting.is_empty() {
            let generation = &self.recorder.first.generation + self.recorder.age();
            if !budget.proceed(&Progress::new(generation, 0, 0.0)) {
                return Ok(None);
            }
            self.recorder.advance(|_, _, sample| self.waiting.push_back(sample))?;
        }
        Ok(self.waiting.pop_front())
    }
}
