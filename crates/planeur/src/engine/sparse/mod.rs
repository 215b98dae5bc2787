//! The sparse engine: tiles on the plane, of which only those near a change are computed.
//!
//! A tile is 56 × 16 cells. With 8 more columns and 8 more rows it fills a window of 64 × 24, which
//! is enough for four generations, or two of triangles. Those come from only three neighbours, because the grid of tiles
//! moves by (4, 4) on one step and back on the next:
//!
//! ```text
//!   forth  ┌──────┬─┐      back  ┌─┬──────┐
//!          │ tile │ │            ├─┼──────┤
//!          ├──────┼─┤            │ │ tile │
//!          └──────┴─┘            └─┴──────┘
//! ```
//!
//! Each tile has one sheet for each of the two positions. A step writes over the sheet of eight
//! generations before. If nothing changes there, the tile sleeps until a neighbour's change wakes it,
//! so still lifes and oscillators of period 2, 4 and 8 cost nothing. Tiles that sleep empty are reused.
//! Where periods 3 and 6 are the commoner, a step has three generations (`pace`).

mod load;
mod pace;
mod step;
mod survey;
mod tally;
mod tiles;

use std::ops::Range;

use self::pace::{Pace, Stepped};
use self::step::{HEIGHT, Outcome, SHIFT, Sheet, TileStep, WIDTH};
use self::tally::Tally;
use self::tiles::Tiles;
use super::threads::Threads;
use super::{Evolve, Setup, Stride, Support, Work};
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::parity::Parity;
use crate::document::Cells;
use crate::kernel::planes::BitKernel;
use crate::kernel::vector::Block;
use crate::kernel::{ByteKernel, Kernel};
use crate::message;
use crate::pattern::sample::Sampler;
use crate::pattern::{Canvas, Pattern};
use crate::rule::Topology;

pub use self::pace::COMMON_CYCLE;
pub use self::survey::PlacedState;

/// The least work on one step that is worth a thread. Below it, passing tiles between cores takes what is gained.
const THREAD_WORK: Work = 10_000;

/// About the work that the caller does while another thread is given its share and gives it back.
const HANDOVER_WORK: Work = 4_000;

/// About what a tile's step takes beside the kernel, and the words that the kernel computes for it.
const TILE_WORK: Work = 20;
const WORDS_PER_STEP: Work = 125;

/// About what a step takes with no tile awake: a fixed part, and one more for so many tiles.
const STEP_WORK: Work = 40;
const SLEEPERS_PER_WORK: u64 = 200;

/// The steps after which tiles that were woken for nothing are asleep again.
const SETTLING_STEPS: u64 = 2;

pub struct Sparse {
    kernel: BitKernel,
    /// About what one step of one tile takes.
    tile_cost: Work,
    threads: Threads,
    tiles: Tiles,
    /// The first cell of tile (0, 0) when the tiles are in their first position.
    pub origin: Point,
    /// Whether the tiles are in their second position, so that the next step moves them back.
    back: bool,
    /// A tile may sleep through a step only if it is of the same kind as the one before last.
    last_steps: LastSteps,
    pace: Pace,
    /// The number of steps done.
    done: u64,
    /// The last step that woke every tile, or whose length was on trial.
    last_unusual: u64,
    alternates: bool,
    /// The number of tiles that the last step computed.
    active: u64,
    shares: Vec<Share>,
    tally: Tally,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct StepKind {
    generations: u64,
    /// Even, if the rule does not care.
    parity: Parity,
}

#[derive(Default)]
struct LastSteps {
    last: StepKind,
    before_last: StepKind,
}

/// What one thread keeps from its share of a step.
#[derive(Default)]
#[repr(align(128))] // No line of the cache is written by two threads.
struct Share {
    /// Where its tiles end.
    end: usize,
    outcome: Outcome,
    scratch: Vec<Block>,
}

impl Sparse {
    /// Tiles need the plane, a kernel on bit planes, and coordinates of 64 bits.
    pub fn supports(setup: &Setup, topology: Topology, cells: &Cells) -> Support {
        match &setup.kernel {
            _ if topology != Topology::PLANE => Err(message!("reason-grid")),
            Kernel::Bytes(ByteKernel::Ranged(..)) => Err(message!("reason-range")),
            Kernel::Bytes(ByteKernel::Walk(_)) => Err(message!("reason-table")),
            Kernel::Bits(_) if !cells.is_listable() => Err(message!("reason-wide")),
            Kernel::Bits(_) => Ok(()),
        }
    }

    /// The cells must be ones that it [`supports`](Sparse::supports).
    pub fn new(setup: &Setup, cells: &Cells) -> Result<Sparse> {
        let Kernel::Bits(kernel) = &setup.kernel else {
            unreachable!("tiles support only bit planes")
        };
        let tiles = Tiles::new(kernel.planes, setup.memory)?;
        // A leaf reaches at least one tile, and a tile at most six leaves.
        Error::check_memory((cells.leaves() / 6).saturating_mul(tiles.bytes_each()), setup.memory)?;
        let corner = cells.extent().map(|extent| extent.corner()).unwrap_or_default();
        let origin = setup.rule.aligned(&corner, &setup.first_cell);
        let mut sparse = Sparse {
            kernel: kernel.clone(),
            tile_cost: TILE_WORK
                + WORDS_PER_STEP * kernel.window_cost() / 1000 / kernel.reach as u64,
            threads: setup.threads.clone(),
            tiles,
            origin: origin.clone(),
            back: false,
            last_steps: LastSteps::default(),
            pace: Pace::new(kernel.reach),
            done: 0,
            last_unusual: 0,
            alternates: setup.rule.alternates(),
            active: 0,
            shares: Vec::new(),
            tally: Tally::default(),
        };
        sparse.add_all(cells, &origin)?;
        Ok(sparse)
    }

    /// Takes out every cell, and keeps the memory for the next ones.
    pub fn clear(&mut self) -> Result<()> {
        for Share { outcome, .. } in &mut self.shares {
            outcome.changes.clear();
            outcome.pending.clear();
        }
        self.back = false;
        self.last_steps = LastSteps::default();
        self.pace = Pace::new(self.kernel.reach);
        self.tally.forget();
        self.tiles.clear()
    }

    /// How far the tiles are from their first position, along both axes.
    fn shift(&self) -> i64 {
        if self.back { SHIFT } else { 0 }
    }

    /// The generations in a full step.
    fn stride(&self) -> u64 {
        self.pace.length
    }

    /// About what one generation takes now.
    pub fn cost(&self) -> Work {
        let idle = STEP_WORK + self.tiles.count() as u64 / SLEEPERS_PER_WORK;
        (self.active * self.tile_cost + idle) / self.stride()
    }

    /// Whether the steps to come are likely to cost what the last did.
    pub fn has_usual_cost(&self) -> bool {
        self.done > self.last_unusual + SETTLING_STEPS
    }

    pub fn tiles(&self) -> usize {
        self.tiles.count()
    }

    pub fn bytes(&self) -> u64 {
        self.tiles.count() as u64 * self.tiles.bytes_each()
    }

    fn threads(&self) -> usize {
        self.threads.size().min((self.active * self.tile_cost / THREAD_WORK) as usize).max(1)
    }

    fn step(&mut self, generations: u64, parity: Parity) -> Result<()> {
        debug_assert!((1..=self.stride()).contains(&generations));
        let kind =
            StepKind { generations, parity: if self.alternates { parity } else { Parity::Even } };
        let pending = self.shares.iter().flat_map(|share| &share.outcome.pending);
        self.tiles.wake(pending.copied(), self.back)?;
        let wakes_all = kind != self.last_steps.before_last;
        if wakes_all {
            self.tiles.wake_all(self.back)?;
        }
        if wakes_all || self.pace.is_on_trial() {
            self.last_unusual = self.done;
        }
        self.share_out();
        self.compute_awake(generations as usize, parity);
        self.active = self.shares.iter().map(|share| share.outcome.computed as u64).sum();
        self.back = !self.back;
        self.last_steps = LastSteps { last: kind, before_last: self.last_steps.last };
        self.done += 1;
        let stepped = Stepped {
            sheets: &self.tiles.sheets[usize::from(self.back)],
            planes: self.kernel.planes,
            generations,
            in_use: self.tiles.count() as u64,
            computed: self.active,
        };
        self.pace.review(stepped, changed(&self.shares));
        Ok(())
    }

    /// Gives each thread a range of tiles, in which as many changed at the last step as in the others. The first, which
    /// is the caller's, has a few more.
    fn share_out(&mut self) {
        let threads = self.threads();
        let changes: usize = self.shares.iter().map(|share| share.outcome.changes.len()).sum();
        let all = self.tiles.places.len();
        let in_order = || self.shares.iter().flat_map(|share| &share.outcome.changes);
        let extra = changes.min((HANDOVER_WORK / self.tile_cost) as usize);
        let end = |share: usize| match in_order().nth(extra + (changes - extra) * share / threads) {
            Some(change) => change.tile as usize / 64 * 64,
            None => all / 64 * share / threads * 64,
        };
        let ends = Vec::from_iter((1..threads).map(end));
        self.shares.resize_with(threads, Share::default);
        for (share, end) in self.shares.iter_mut().zip(ends.into_iter().chain([all])) {
            share.end = end;
        }
    }

    fn compute_awake(&mut self, generations: usize, parity: Parity) {
        let kernel = &self.kernel;
        let back = self.back;
        let Tiles { sheets: [first, second], links, awake, .. } = &mut self.tiles;
        let (from, mut to): (&[Sheet], &mut [Sheet]) =
            if back { (second, first) } else { (first, second) };
        let links = [&links[0][..], &links[1][..]];
        let mut awake = &mut awake[..];
        let mut next_start = 0;
        let parts = self.shares.iter_mut().map(|Share { end, outcome, scratch }| {
            let start = std::mem::replace(&mut next_start, *end);
            let awake = awake.split_off_mut(..*end - start).unwrap_or_default();
            let to = to.split_off_mut(..awake.len() * kernel.planes).unwrap_or_default();
            (TileStep { from, to, links, awake, start, back, generations, outcome }, scratch)
        });
        self.threads.each(parts, |(part, scratch)| kernel.run_windows(parity, scratch, part));
    }

    /// Each tile in use, the offset of its first cell from the origin, and its planes.
    fn sheets(&self) -> impl Iterator<Item = (usize, i64, i64, &[Sheet])> {
        let sheets = self.tiles.sheets[usize::from(self.back)].chunks_exact(self.kernel.planes);
        let tiles = self.tiles.places.iter().zip(sheets).enumerate();
        let shift = self.shift();
        tiles.filter_map(move |(tile, (place, planes))| {
            place.map(|(x, y)| (tile, x * WIDTH + shift, y * HEIGHT + shift, planes))
        })
    }

    /// The cells and some `others`, unless they take more than `memory` bytes as a pattern.
    pub fn pattern_with(
        &self,
        others: impl Iterator<Item = PlacedState>,
        memory: u64,
    ) -> Result<Pattern> {
        let mut canvas = Canvas::default();
        others.for_each(|(x, y, state)| canvas.paint(x, y, 1, state));
        for (_, x, y, planes) in self.sheets() {
            for (plane, sheet) in planes.iter().enumerate() {
                (y..).zip(sheet.0).for_each(|(y, cells)| canvas.paint(x, y, cells, 1 << plane));
            }
            Error::check_memory(canvas.bytes(), memory)?;
        }
        Ok(canvas.finish(&self.origin))
    }
}

/// The tiles that the last step changed, in order.
fn changed(shares: &[Share]) -> impl Iterator<Item = usize> {
    shares.iter().flat_map(|share| &share.outcome.changes).map(|change| change.tile as usize)
}

impl Evolve for Sparse {
    fn advance(&mut self, generations: &Count, parity: Parity, work: Work) -> Result<Stride> {
        let wanted = generations.saturated();
        let mut done = 0;
        let mut spent = 0;
        let mut stepped = Ok(());
        self.pace.suit(wanted);
        while done < wanted && spent < work {
            let generations = (wanted - done).min(self.stride());
            stepped = self.step(generations, parity.after(done));
            if stepped.is_err() {
                break;
            }
            done += generations;
            spent += self.cost() * self.stride();
        }
        Stride::so_far(stepped, done, spent)
    }

    fn population(&self) -> Count {
        let mut population = 0;
        tally::each(&self.kernel, &self.tiles, self.back, |_, count| {
            population += u64::from(count)
        });
        population.into()
    }

    fn bounds(&self) -> Option<Rect> {
        self.extent().rect(&self.origin)
    }

    fn pattern(&self, memory: u64) -> Result<Pattern> {
        self.pattern_with(std::iter::empty(), memory)
    }

    fn sample(&self, sampler: &mut Sampler) -> bool {
        let Some(mut sampler) = sampler.words(&self.origin) else { return false };

        for (_, x, top, planes) in self.sheets() {
            let shows = |range: &Range<i64>, start: i64, length: i64| {
                range.start < start + length && start < range.end
            };
            if shows(&sampler.columns, x, 64) && shows(&sampler.rows, top, HEIGHT) {
                sampler.add(x, top, &step::occupied(planes), planes.len(), |bit, row| {
                    planes[bit].0[row]
                });
            }
        }
        true
    }
}
