//! The dense engine: every cell of a rectangle, every generation.
//!
//! On a finite grid the rectangle is the grid. Along an infinite side it covers the cells and a
//! margin, which nothing can cross for a known number of generations; then it is laid out afresh.
//! The cells are kept on a board: a `lattice` of bits, or `bytes` for the rules that need them.

mod bytes;
pub mod cycle;
mod lattice;
mod sweep;

use std::sync::OnceLock;

use self::bytes::Bytes;
use self::lattice::Lattice;
use super::bitmap::Bitmap;
use super::{Evolve, Setup, Stride, Support, Work};
use crate::base::bits;
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::base::geometry::Rect;
use crate::base::parity::Parity;
use crate::document::Cells;
use crate::kernel::Kernel;
use crate::message;
use crate::pattern::Pattern;
use crate::pattern::sample::Sampler;
use crate::rule::{Ends, Topology};

/// The cells of a finite grid, laid out for speed.
trait Board: Send + Sync {
    fn advance(&mut self, generations: u64, parity: Parity);

    /// About what one generation takes.
    fn cost(&self) -> Work;

    /// The number of generations that it does best together.
    fn batch(&self) -> u64;

    /// Takes the cells of a bitmap of the grid's size.
    fn write(&mut self, bitmap: &Bitmap);

    /// Adds the cells to an empty bitmap of the grid's size.
    fn read(&self, bitmap: &mut Bitmap);

    /// Memory that settles all later generations.
    fn state(&self) -> Vec<&[u8]>;
}

/// A finite grid. Past an infinite side of the topology, it is dead.
#[derive(Clone, Copy)]
struct Shape {
    width: usize,
    height: usize,
    topology: Topology,
}

impl Shape {
    fn ends(&self, axis: usize) -> Ends {
        if self.topology.sides()[axis] == 0 { Ends::Dead } else { self.topology.ends() }
    }

    /// The cells up to `reach` outside the grid that mirror one inside: each, then its source.
    fn border(&self, reach: i64) -> impl Iterator<Item = [(i64, i64); 2]> {
        let (width, height) = (self.width as i64, self.height as i64);
        let outside = (-reach..height + reach).flat_map(move |y| {
            let gap = if (0..height).contains(&y) { 0..width } else { 0..0 };
            (-reach..gap.start).chain(gap.end..width + reach).map(move |x| (x, y))
        });
        let inside = move |(x, y): &(i64, i64)| (0..width).contains(x) && (0..height).contains(y);
        outside.filter_map(move |(x, y)| Some([(x, y), self.topology.source(x, y).filter(inside)?]))
    }
}

pub struct Dense {
    setup: Setup,
    shape: Shape,
    /// The place of the board on the plane.
    rect: Rect,
    board: Box<dyn Board>,
    /// The board's cells in plain order, once they have been asked for.
    bitmap: OnceLock<Bitmap>,
    /// The generations until a cell could leave the board.
    safe: u64,
}

impl Dense {
    /// The least margin along an infinite side.
    const MARGIN: i64 = 32;

    /// It runs any rule on any grid, with coordinates of 64 bits.
    pub fn supports(cells: &Cells) -> Support {
        if cells.is_listable() { Ok(()) } else { Err(message!("reason-wide")) }
    }

    pub fn new(setup: &Setup, topology: Topology, cells: &Cells) -> Result<Dense> {
        let reach = setup.rule.reach();
        let extent = cells.extent().unwrap_or(Rect::new(0, 0, 1, 1));
        let length = (&extent.width).min(&extent.height).saturated().min(1 << 32) as i64;
        let margin = (length / 16).max(Dense::MARGIN).max(2 * reach);
        let mut rect = extent.grown(margin);
        if setup.rule.depends_on_place() {
            // A board starts on an even column and an even row.
            let [x, y] = [&rect.x, &rect.y].map(|at| at - i64::from(at.bit(0)));
            rect = rect.hull(&Rect::new(x, y, 1, 1));
        }
        let rect = topology.or_else(&rect);
        let [width, height] =
            [&rect.width, &rect.height].map(|side| side.saturated().min(1 << 31) as usize);
        let shape = Shape { width, height, topology };
        let planes = bits::planes_for(setup.rule.highest_state());
        let plain = Bitmap::bytes(width, height, planes);
        let too_wide = rect.width.bits().max(rect.height.bits()) > 31;
        Error::check_memory(
            if too_wide { u64::MAX } else { plain.saturating_mul(2) },
            setup.memory,
        )?;
        let mut board: Box<dyn Board> = match &setup.kernel {
            Kernel::Bits(kernel) => Box::new(Lattice::new(setup, kernel, shape, plain)?),
            Kernel::Bytes(kernel) => Box::new(Bytes::new(setup, kernel, shape, plain)?),
        };
        let mut bitmap = Bitmap::new(width, height, planes);
        bitmap.paint(cells, &rect.corner());
        board.write(&bitmap);
        let safe = if topology.rect().is_some() { u64::MAX } else { (margin / reach) as u64 };
        Ok(Dense { setup: setup.clone(), shape, rect, board, bitmap: OnceLock::new(), safe })
    }

    /// A finite grid, with the cells of a bitmap of its size.
    pub fn of_bitmap(setup: &Setup, topology: Topology, bitmap: &Bitmap) -> Result<Dense> {
        let mut dense = Dense::new(setup, topology, &Cells::default())?;
        dense.board.write(bitmap);
        Ok(dense)
    }

    /// A copy of the board, to know it again, if there is memory for one.
    pub fn snapshot(&self) -> Option<Vec<u8>> {
        let state = self.board.state();
        let mut copy = Vec::new();
        let bytes: usize = state.iter().map(|part| part.len()).sum();
        Error::check_memory(bytes as u64 * 5 / 2, self.setup.memory).ok()?;
        copy.try_reserve_exact(bytes).ok()?;
        state.iter().for_each(|part| copy.extend_from_slice(part));
        Some(copy)
    }

    pub fn matches(&self, mut snapshot: &[u8]) -> bool {
        self.board.state().into_iter().all(|part| snapshot.split_off(..part.len()) == Some(part))
    }

    /// Whether another engine on the same grid has the same cells.
    pub fn has_cells_of(&self, other: &Dense) -> bool {
        // A twisted grid's border and a grid of bytes also hold traces of the generation before.
        let plain = matches!(self.setup.kernel, Kernel::Bits(_))
            && self.shape.topology.ends() != Ends::Twisted;
        if plain {
            self.board.state() == other.board.state()
        } else {
            self.bitmap() == other.bitmap()
        }
    }

    /// About what a generation takes on a nominal processor, however the board is laid out on this one.
    pub fn nominal_cost(&self) -> Work {
        /// The work of a call, on the smallest of boards.
        const CALL_WORK: Work = 100;
        let words = (self.shape.width as Work).div_ceil(64) * self.shape.height as Work;
        CALL_WORK + words * self.setup.kernel.nominal_cost() / 1000
    }

    /// About what it takes to look at the cells after an advance.
    pub fn reading_cost(&self) -> Work {
        (self.shape.width as Work / 64 + 64) * self.shape.height as Work * 4
    }

    /// The cells of the whole board.
    pub fn read(&self) -> Bitmap {
        let planes = bits::planes_for(self.setup.rule.highest_state());
        let mut bitmap = Bitmap::new(self.shape.width, self.shape.height, planes);
        self.board.read(&mut bitmap);
        bitmap
    }

    fn bitmap(&self) -> &Bitmap {
        self.bitmap.get_or_init(|| self.read())
    }
}

impl Evolve for Dense {
    fn advance(&mut self, generations: &Count, parity: Parity, work: Work) -> Result<Stride> {
        if self.safe == 0 {
            let cells = Cells::Pattern(self.pattern(self.setup.memory / 2)?);
            self.bitmap.take();
            let held: usize = self.board.state().iter().map(|part| part.len()).sum();
            let beside = Setup {
                memory: self.setup.memory.saturating_sub(held as u64),
                ..self.setup.clone()
            };
            *self = Dense {
                setup: self.setup.clone(),
                ..Dense::new(&beside, self.shape.topology, &cells)?
            };
        }
        let cost = self.board.cost();
        let batch = self.board.batch();
        let affordable = (work / cost / batch).max(1) * batch;
        let generations = affordable.min(generations.saturated()).min(self.safe);
        self.bitmap.take();
        self.board.advance(generations, parity);
        self.safe -= generations;
        Ok(Stride { generations: generations.into(), work: generations * cost, under_way: 0.0 })
    }

    fn population(&self) -> Count {
        self.bitmap().population()
    }

    fn bounds(&self) -> Option<Rect> {
        self.bitmap().bounds(&self.rect.corner())
    }

    fn pattern(&self, memory: u64) -> Result<Pattern> {
        self.bitmap().pattern(&self.rect.corner(), memory)
    }

    fn sample(&self, sampler: &mut Sampler) -> bool {
        self.bitmap().sample(&self.rect.corner(), sampler)
    }
}
