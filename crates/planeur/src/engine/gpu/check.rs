//! A driver's compiler may be wrong, so each kernel first runs a few small grids beside the dense engine.

use super::driver::Figures;
use super::failure;
use super::stack::{GpuKernel, Survey};
use crate::base::DEFAULT_MEMORY;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::parity::Parity;
use crate::document::Cells;
use crate::engine::dense::Dense;
use crate::engine::{Evolve, Setup, Work};
use crate::message;
use crate::pattern::Pattern;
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
        Cells::default(),
    ];
    let starts = cells.iter().map(|cells| kernel.start(cells)).collect::<Result<Vec<_>>>()?;
    let survey = Survey { counts_changes: true, flip: Some(&Point::default()) };
    let mut stack = kernel.load(&starts, survey)?;
    let models = cells.iter().map(|cells| Dense::new(&setup, grid, cells));
    let mut models = models.collect::<Result<Vec<_>>>()?;

    for leg in if setup.rule.has_long_range() { LONG_RANGE_LEGS } else { LEGS } {
        let parity = Parity::Odd.after(stack.age());
        let before = advance(&mut models, parity, leg - 1)?;
        let after = advance(&mut models, parity.after(leg - 1), 1)?;
        let figures = stack.advance_at_once(parity, leg)?;
        let mut is_right = stack.read()?.into_iter().eq(models.iter().map(Dense::read));
        for at in (0..cells.len()).step_by(2) {
            let Figures { population, births, deaths, differing, .. } = figures[at];
            let expected = [
                after[at].clone(),
                after[at].difference(&before[at]),
                before[at].difference(&after[at]),
                after[at].changes(&after[at + 1])?,
            ];
            let counted = [population, births, deaths, differing].map(Count::from);
            is_right &= expected.map(|cells| cells.population()) == counted;
            is_right &= stack.bounds(&figures[at]) == after[at].bounds();
        }
        if !is_right {
            return Err(failure(message!("gpu-wrong", card = kernel.card_name())));
        }
    }
    Ok(())
}

/// The cells of each grid so many generations later.
fn advance(grids: &mut [Dense], parity: Parity, generations: u64) -> Result<Vec<Pattern>> {
    let later = |grid: &mut Dense| {
        if generations > 0 {
            grid.advance(&generations.into(), parity, Work::MAX)?;
        }
        grid.pattern(DEFAULT_MEMORY)
    };
    grids.iter_mut().map(later).collect()
}
