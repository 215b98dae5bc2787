//! One grid that stays on the card, as a universe holds it when the engine is asked for.

use super::driver::Figures;
use super::stack::{GpuKernel, Stack, Survey};
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::parity::Parity;
use crate::document::Cells;
use crate::engine::{Evolve, Stride, Work};
use crate::pattern::Pattern;

/// A slice counts only once its figures have come back, so they are right even after the card has failed.
pub struct GpuCells {
    stack: Stack,
    figures: Figures,
}

impl GpuCells {
    pub fn new(kernel: &GpuKernel, cells: &Cells) -> Result<GpuCells> {
        let mut stack = kernel.load(&[kernel.start(cells)?], Survey::default())?;
        let figures = stack.advance_at_once(Parity::Even, 0)?[0];
        Ok(GpuCells { stack, figures })
    }
}

impl Evolve for GpuCells {
    fn advance(&mut self, generations: &Count, parity: Parity, work: Work) -> Result<Stride> {
        let age = self.stack.age();
        let stops = self.stack.advance(parity, [age.saturating_add(generations.saturated())])?;
        self.figures = stops[0].figures[0];
        Ok(Stride { generations: (self.stack.age() - age).into(), work, under_way: 0.0 })
    }

    fn population(&self) -> Count {
        self.figures.population.into()
    }

    fn bounds(&self) -> Option<Rect> {
        self.stack.bounds(&self.figures)
    }

    fn pattern(&self, memory: u64) -> Result<Pattern> {
        self.stack.read()?[0].pattern(&self.stack.corner(), memory)
    }
}
