//! Grids that are on a card, and advance together by slices.

use std::sync::Arc;
use std::time::Duration;

use super::driver::{Card, Driver, Figures, Grids, Shaders, SoupRecipe, Start, Survey};
use super::failure;
use crate::base::bits;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::message::Message;
use crate::base::parity::Parity;
use crate::document::Cells;
use crate::engine::Setup;
use crate::engine::bitmap::Bitmap;
use crate::message;
use crate::rule::Topology;

/// The time that a slice aims at. A display's driver resets a card that is busy for about two seconds.
const SLICE_TIME: Duration = Duration::from_millis(50);

/// The most generations of a slice, its most stops, and the most figures that it brings back.
const MOST_GENERATIONS: u64 = 1 << 13;
const MOST_STOPS: usize = 256;
const MOST_FIGURES: usize = 1 << 18;

/// A card computes up to so many generations together.
const DEPTH: u64 = 8;

/// So many small grids, or so many bytes of them, keep the largest card busy.
const MOST_GRIDS: u64 = 1 << 14;
const STACK_BYTES: u64 = 64 << 20;

/// A grid may be held so many times: twice on the card, once on its way, and once as a bitmap.
const COPIES: u64 = 4;

/// A rule compiled for a card, and the grid that it is to run on.
#[derive(Clone)]
pub struct GpuKernel {
    driver: Arc<dyn Driver>,
    shaders: Arc<dyn Shaders>,
    card: Card,
    planes: usize,
    topology: Topology,
    memory: u64,
}

impl GpuKernel {
    pub(super) fn new(
        driver: Arc<dyn Driver>,
        shaders: Arc<dyn Shaders>,
        card: Card,
        setup: &Setup,
        topology: Topology,
    ) -> GpuKernel {
        let planes = bits::planes_for(setup.rule.highest_state());
        GpuKernel { driver, shaders, card, planes, topology, memory: setup.memory }
    }

    /// The same kernel on another grid of the same kind.
    pub(super) fn on(&self, topology: Topology, memory: u64) -> GpuKernel {
        GpuKernel { topology, memory, ..self.clone() }
    }

    pub fn topology(&self) -> Topology {
        self.topology
    }

    pub fn card_name(&self) -> &str {
        &self.card.name
    }

    pub fn describe(&self) -> Message {
        message!("log-gpu", card = self.card_name())
    }

    /// How many grids to load together.
    pub fn best_count(&self) -> u64 {
        (STACK_BYTES.min(self.memory / COPIES / 2) / self.grid_bytes()).clamp(1, MOST_GRIDS)
    }

    fn grid_bytes(&self) -> u64 {
        let [width, height] = self.topology.sides();
        Bitmap::bytes(width as usize, height as usize, self.planes)
    }

    /// A cell's place from the top left cell of the grid, which it is on.
    pub fn place(&self, cell: &Point) -> [u32; 2] {
        let (x, y) = cell.relative_to(&self.topology.first_cell()).unwrap_or_default();
        [x as u32, y as u32]
    }

    /// Cells that lie on the grid, as the card takes them.
    pub fn start(&self, cells: &Cells) -> Result<Start> {
        if let Cells::Soup(soup) = cells
            && soup.is_plain()
            && let Ok(threshold) = soup.threshold().map(u64::try_from).transpose()
        {
            let corner = self.place(&soup.frame().corner());
            let recipe = SoupRecipe { seed: soup.seed(), threshold, corner, size: soup.size() };
            return Ok(Start::Soup(recipe));
        }
        Error::check_memory(self.grid_bytes(), self.memory)?;
        let [width, height] = self.topology.sides();
        let mut bitmap = Bitmap::new(width as usize, height as usize, self.planes);
        bitmap.paint(cells, &self.topology.first_cell());
        Ok(Start::Bitmap(bitmap.into()))
    }

    pub fn load(&self, starts: &[Start], survey: Survey) -> Result<Stack> {
        let bytes = self.grid_bytes().saturating_mul(starts.len() as u64);
        let held = if self.card.shares_memory { bytes.saturating_mul(2) } else { 0 };
        Error::check_memory(held, self.memory)?;
        let grids = self.shaders.load(self.topology.sides(), starts, survey).map_err(failure)?;
        let count = starts.len();
        Ok(Stack { kernel: self.clone(), grids, count, age: 0, slice: 1 })
    }
}

pub struct Stack {
    kernel: GpuKernel,
    grids: Box<dyn Grids>,
    count: usize,
    /// The generations since the grids were loaded.
    age: u64,
    /// The generations that are thought to fit in a slice.
    slice: u64,
}

/// The figures of each grid at some age.
pub struct Stop {
    pub age: u64,
    pub figures: Vec<Figures>,
}

impl Stack {
    pub fn age(&self) -> u64 {
        self.age
    }

    /// Does one slice, from an even generation or an odd one. It stops at as many of some increasing ages as it
    /// can reach, or else once on its way to the first. The last stop is always where the grids now are.
    pub fn advance(
        &mut self,
        parity: Parity,
        ages: impl IntoIterator<Item = u64>,
    ) -> Result<Vec<Stop>> {
        let end = self.age.saturating_add(self.slice);
        let most = (MOST_FIGURES / self.count).clamp(1, MOST_STOPS);
        let mut ages = Vec::from_iter(ages.into_iter().take_while(|&age| age <= end).take(most));
        if ages.is_empty() {
            ages.push(end);
        }
        let mut reached = self.age;
        let legs =
            Vec::from_iter(ages.iter().map(|&age| age - std::mem::replace(&mut reached, age)));

        let before = self.kernel.driver.now();
        let figures = self.grids.advance(&legs, parity == Parity::Odd).map_err(failure)?;
        let time = self.kernel.driver.now() - before;
        self.slice = next_slice(reached - self.age, time);
        self.age = reached;

        let stops = ages.into_iter().zip(figures.chunks(self.count));
        Ok(stops.map(|(age, figures)| Stop { age, figures: figures.to_vec() }).collect())
    }

    /// Advances by a few generations, however long they take. Returns the figures of each grid.
    pub fn advance_at_once(&mut self, parity: Parity, generations: u64) -> Result<Vec<Figures>> {
        let figures = self.grids.advance(&[generations], parity == Parity::Odd).map_err(failure)?;
        self.age += generations;
        Ok(figures)
    }

    /// Copies the cells back from the card.
    pub fn read(&self) -> Result<Vec<Bitmap>> {
        let bytes = self.kernel.grid_bytes().saturating_mul(self.count as u64);
        Error::check_memory(bytes, self.kernel.memory)?;
        self.grids.read().map_err(failure)
    }

    /// The place of a grid's top left cell on the plane.
    pub fn corner(&self) -> Point {
        self.kernel.topology.first_cell()
    }

    pub fn bounds(&self, figures: &Figures) -> Option<Rect> {
        let [left, top, right, bottom] = figures.sides?;
        let Point { x, y } = self.corner();
        Some(Rect::new(x + left, y + top, right - left + 1, bottom - top + 1))
    }
}

/// The generations of a slice that follows so many. It grows only by steps, as a short time says little.
fn next_slice(generations: u64, time: Duration) -> u64 {
    let fitting = generations as f64 * SLICE_TIME.as_secs_f64() / time.as_secs_f64();
    let slice = (fitting as u64).min(4 * generations).clamp(1, MOST_GENERATIONS);
    if slice < DEPTH { slice } else { slice - slice % DEPTH }
}
