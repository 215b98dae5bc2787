//! Grids that are on a card, and advance together by slices.

use std::sync::Arc;
use std::time::Duration;

use super::driver::{Card, Driver, Figures, Grids, Order, Shaders, SoupRecipe, Start};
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

/// A slice may last this long to hold the generations that the card computes together, which is far quicker.
const LONG_SLICE_TIME: Duration = Duration::from_millis(500);

/// The most generations of a slice, its most stops, and the most figures that it brings back.
const MOST_GENERATIONS: u64 = 1 << 13;
const MOST_STOPS: usize = 256;
const MOST_FIGURES: usize = 1 << 18;

/// So many small grids, or so many bytes of them, keep the largest card busy.
const MOST_GRIDS: u64 = 1 << 14;
const STACK_BYTES: u64 = 64 << 20;

/// A grid is held so many times on the card, and at most as many by the processor.
const COPIES: u64 = 2;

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
        (STACK_BYTES.min(self.memory / (4 * COPIES)) / self.grid_bytes()).clamp(1, MOST_GRIDS)
    }

    fn grid_bytes(&self) -> u64 {
        let [width, height] = self.topology.sides();
        Bitmap::bytes(width as usize, height as usize, self.planes)
    }

    /// A cell's place from the top left cell of the grid, which it is on.
    fn place(&self, cell: &Point) -> [u32; 2] {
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

    /// Grids that could not be read back are refused now, and not after the work.
    pub fn load(&self, starts: &[Start], Survey { counts_changes, flip }: Survey) -> Result<Stack> {
        let count = starts.len();
        let copies = if self.card.shares_memory { 2 * COPIES } else { COPIES };
        Error::check_memory(self.grid_bytes().saturating_mul(copies * count as u64), self.memory)?;
        let flip = flip.map(|cell| self.place(cell));
        let grids = self.shaders.load(self.topology.sides(), starts, flip).map_err(failure)?;
        Ok(Stack { kernel: self.clone(), grids, count, counts_changes, age: 0, slice: 1 })
    }
}

/// What is to be counted besides the population and the bounds.
#[derive(Clone, Copy, Default)]
pub struct Survey<'a> {
    /// The births and the deaths of the generation before each stop.
    pub counts_changes: bool,
    /// If each odd grid is the twin of the one before, the cell from which their damage is measured.
    pub flip: Option<&'a Point>,
}

pub struct Stack {
    kernel: GpuKernel,
    grids: Box<dyn Grids>,
    count: usize,
    counts_changes: bool,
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
        let counts_changes = self.counts_changes && !ages.is_empty();
        if ages.is_empty() {
            ages.push(end);
        }
        let mut reached = self.age;
        let legs =
            Vec::from_iter(ages.iter().map(|&age| age - std::mem::replace(&mut reached, age)));

        let before = self.kernel.driver.now();
        let figures = self.run(parity, &legs, counts_changes)?;
        let time = self.kernel.driver.now() - before;
        self.slice = next_slice(legs.iter().sum(), time, self.kernel.shaders.depth());

        let stops = ages.into_iter().zip(figures.chunks(self.count));
        Ok(stops.map(|(age, figures)| Stop { age, figures: figures.to_vec() }).collect())
    }

    /// Advances by a few generations, however long they take. Returns the figures of each grid.
    pub fn advance_at_once(&mut self, parity: Parity, generations: u64) -> Result<Vec<Figures>> {
        self.run(parity, &[generations], self.counts_changes)
    }

    fn run(&mut self, parity: Parity, legs: &[u64], counts_changes: bool) -> Result<Vec<Figures>> {
        let order = Order { legs, is_from_odd: parity == Parity::Odd, counts_changes };
        let figures = self.grids.advance(order).map_err(failure)?;
        self.age += legs.iter().sum::<u64>();
        Ok(figures)
    }

    /// Copies the cells back from the card.
    pub fn read(&self) -> Result<Vec<Bitmap>> {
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
fn next_slice(generations: u64, time: Duration, depth: u64) -> u64 {
    let fitting = |span: Duration| (generations as f64 * span.div_duration_f64(time)) as u64;
    let slice = fitting(SLICE_TIME).max(fitting(LONG_SLICE_TIME).min(depth));
    let slice = slice.min(4 * generations).clamp(1, MOST_GENERATIONS);
    if slice < depth { slice } else { slice - slice % depth }
}

#[test]
fn a_slice_aims_at_its_time_in_whole_passes() {
    let after = |generations, time| next_slice(generations, Duration::from_millis(time), 8);
    assert_eq!([after(0, 0), after(1, 0), after(100, 40), after(8_000, 1)], [1, 4, 120, 8_192]);
    assert_eq!([after(4, 200), after(4, 1_000), after(1, 3_000)], [8, 2, 1]);
}
