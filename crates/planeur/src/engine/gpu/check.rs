//! A driver's compiler may be wrong, so each kernel first runs a few small grids beside the dense engine.

use super::driver::Survey;
use super::failure;
use super::stack::GpuKernel;
use crate::base::DEFAULT_MEMORY;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::parity::Parity;
use crate::document::Cells;
use crate::engine::dense::Dense;
use crate::engine::{Evolve, Setup, Work};
use crate::message;
use crate::rule::Topology;
use crate::soup::Soup;

/// The sides are even, as some rules need, and end within a word of cells.
const SIZE: [u32; 2] = [202, 38];

/// From an odd generation, these legs take in each of a card's steps.
const LEGS: [u64; 2] = [1, 11];
const LONG_RANGE_LEGS: [u64; 2] = [1, 1];

pub fn against_processor(kernel: &GpuKernel, setup: &Setup) -> Result<()> {
    let setup = Setup { memory: DEFAULT_MEMORY, ..setup.clone() };
    let [width, height] = SIZE.map(|side| side.max(setup.rule.least_side()));
    let grid = if kernel.topology().is_plain_torus() { Topology::torus } else { Topology::bounded };
    let grid = grid(width, height)?;
    let kernel = kernel.on(grid, setup.memory);

    let soup = Soup::new(width, height, 1)?;
    let cells = [
        Cells::Soup(soup),
        Cells::Soup(soup.with_density(0.2)?),
        Cells::Pattern(soup.pattern_for(&setup.rule)),
    ];
    let starts = cells.iter().map(|cells| kernel.start(cells)).collect::<Result<Vec<_>>>()?;
    let mut stack = kernel.load(&starts, Survey::default())?;
    let twins = cells.iter().map(|cells| Dense::new(&setup, grid, cells));
    let mut twins = twins.collect::<Result<Vec<_>>>()?;

    let mut end = 0;
    for leg in if setup.rule.has_long_range() { LONG_RANGE_LEGS } else { LEGS } {
        for twin in &mut twins {
            twin.advance(&leg.into(), Parity::Odd.after(end), Work::MAX)?;
        }
        end += leg;
        let figures = stack.advance_at_once(Parity::Odd.after(stack.age()), leg)?;
        for ((twin, figures), bitmap) in twins.iter().zip(&figures).zip(stack.read()?) {
            let is_right = bitmap == twin.read()
                && Count::from(figures.population) == twin.population()
                && stack.bounds(figures) == twin.bounds();
            if !is_right {
                return Err(failure(message!("gpu-wrong", card = kernel.card_name())));
            }
        }
    }
    Ok(())
}
