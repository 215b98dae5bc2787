//! Where a challenge is played. Its cells are few, so they are kept as sets.

use std::collections::BTreeSet;

use crate::analysis::Fate;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::message::Message;
use crate::document::Document;
use crate::message;
use crate::pattern::Pattern;
use crate::rule::Topology;
use crate::universe::{Progress, Settings, Universe};

/// The most cells along a side of a board.
pub const MAX_SIDE: i64 = 128;

/// A column and a row, from the top left cell of the board.
pub type Cell = (i64, i64);

/// Live cells.
pub type Cells = BTreeSet<Cell>;

/// A rectangle of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    /// Its first column.
    pub x: i64,
    /// Its first row.
    pub y: i64,
    /// Its columns.
    pub width: i64,
    /// Its rows.
    pub height: i64,
}

impl Region {
    /// The smallest that holds some cells.
    pub fn around(cells: &Cells) -> Region {
        let span = |coordinate: fn(&Cell) -> i64| {
            let first = cells.iter().map(coordinate).min().unwrap_or(0);
            let last = cells.iter().map(coordinate).max().unwrap_or(-1);
            (first, last + 1 - first)
        };
        let (x, width) = span(|cell| cell.0);
        let (y, height) = span(|cell| cell.1);
        Region { x, y, width, height }
    }

    /// Whether a cell is in it.
    pub fn contains(&self, (x, y): Cell) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub(super) fn holds(&self, cells: &Cells) -> bool {
        cells.iter().all(|&cell| self.contains(cell))
    }

    pub(super) fn crop(&self, cells: &Cells) -> Cells {
        cells.iter().copied().filter(|&cell| self.contains(cell)).collect()
    }
}

/// The cells turned or flipped, with the top left corner of their box at `corner`.
pub fn placed(cells: &Cells, symmetry: Symmetry, corner: Cell) -> Cells {
    let image = Cells::from_iter(cells.iter().map(|&(x, y)| symmetry.apply(x, y)));
    let bounds = Region::around(&image);
    image.iter().map(|(x, y)| (x - bounds.x + corner.0, y - bounds.y + corner.1)).collect()
}

/// A window on the plane, or a whole finite grid, under the rule of Life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(super) region: Region,
    pub(super) topology: Topology,
}

impl Board {
    /// All its cells, from (0, 0).
    pub fn region(&self) -> Region {
        self.region
    }

    /// The plane, a torus or a bounded grid.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// Where a cell is in a document, whose grid is centred if it is finite.
    pub fn point(&self, (x, y): Cell) -> Point {
        self.topology.first_cell().moved(x, y)
    }

    /// Cells as a document, framed by the board.
    pub fn document(&self, cells: &Cells) -> Document {
        let Point { x, y } = self.point((0, 0));
        let pattern = Pattern::from_cells(cells.iter().copied()).moved(&x, &y);
        let mut document = Document::new(pattern).with_topology(self.topology);
        document.frame = Some(Rect::new(x, y, self.region.width, self.region.height));
        document
    }

    /// The cells so many generations later. On the plane, they may have left the board.
    ///
    /// # Errors
    /// If a cell is off a finite grid.
    pub fn advance(&self, cells: &Cells, generations: u32) -> Result<Cells> {
        self.run(cells)?.at(generations)
    }

    pub(super) fn run(&self, cells: &Cells) -> Result<Run> {
        let universe = Universe::with_settings(&self.document(cells), &settings())?;
        Ok(Run { board: *self, universe, generation: 0 })
    }

    /// The live cells of one of its documents.
    pub(super) fn cells(&self, pattern: &Pattern) -> Cells {
        let corner = self.point((0, 0));
        pattern.cells().filter_map(|(point, _)| point.relative_to(&corner)).collect()
    }

    /// What the rules do to one of the cells. It names no rule, as a pupil meets each before its name.
    pub(super) fn why(&self, cells: &Cells, cell: Cell) -> Result<Message> {
        let document = self.document(cells);
        let pattern = document.pattern();
        let is_alive = |point: &&Point| pattern.get(&point.x, &point.y) != 0;
        let count = document.why(&self.point(cell))?.neighbours().iter().filter(is_alive).count();
        let reason = match (cells.contains(&cell), count) {
            (true, 0) => message!("reason-alone"),
            (true, 1) => message!("reason-few"),
            (true, 2 | 3) => message!("reason-survival"),
            (true, _) => message!("reason-many"),
            (false, 3) => message!("reason-birth"),
            (false, _) => message!("reason-no-birth"),
        };
        Ok(reason.with("count", count))
    }

    pub(super) fn fate(&self, cells: &Cells) -> Result<Fate> {
        let go_on = &mut |_: &Progress| true;
        self.document(cells).identify_with_trend(Document::IDENTIFY_LIMIT, 0, &settings(), go_on)
    }
}

/// With one thread, even the solver gives the same answer everywhere.
pub fn settings() -> Settings {
    Settings::new().threads(1)
}

/// Cells evolving on a board.
pub struct Run {
    board: Board,
    universe: Universe,
    generation: u32,
}

impl Run {
    /// The cells at a generation, which is not before the last one asked for.
    pub fn at(&mut self, generation: u32) -> Result<Cells> {
        self.go_to(generation)?;
        Ok(self.board.cells(&self.universe.pattern()?))
    }

    /// The same, in a region.
    pub fn within(&mut self, region: Region, generation: u32) -> Result<Cells> {
        self.go_to(generation)?;
        let Point { x, y } = self.board.point((region.x, region.y));
        let window = Rect::new(x, y, region.width, region.height);
        Ok(self.board.cells(&self.universe.pattern()?.crop(&window)))
    }

    pub fn is_empty_at(&mut self, generation: u32) -> Result<bool> {
        self.go_to(generation)?;
        Ok(self.universe.bounds().is_none())
    }

    fn go_to(&mut self, generation: u32) -> Result<()> {
        self.universe.advance(generation - self.generation)?;
        self.generation = generation;
        Ok(())
    }
}
