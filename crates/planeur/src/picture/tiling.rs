//! The shape of cells, and where each lies in a picture.
//!
//! There are two planes. In that of the *cells*, the cell (x, y) is the unit square at (x, y). That of the
//! *picture* has the same unit, and is the first one sheared and flattened so that the tiles fit: each row
//! of hexagons lies half a cell to the left of the row above, and 7/8 of a cell below it. A triangle is two
//! cells wide, so that it reaches the middle of the next, and its rows are twice as far apart.

use crate::base::count::Count;
use crate::base::geometry::{Point, Rect};
use crate::base::parity::Parity;
use crate::rule::{Rule, Site, Topology};

/// The way from one row of hexagons to the next, in eighths of a cell. It is within 1 % of √3/2.
const ROW_EIGHTHS: i64 = 7;
const ROW: f32 = ROW_EIGHTHS as f32 / 8.0;
const TRIANGLE_ROW: f32 = 2.0 * ROW;

/// The shape of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum Tiling {
    /// Squares.
    #[default]
    Squares,
    /// Hexagons with a corner at the top. The north-east and the south-west do not touch.
    Hexagons,
    /// Triangles that point down and up by turns.
    Triangles {
        /// Whether the cell (0, 0) points up.
        starts_up: bool,
    },
}

impl Tiling {
    /// The shape that a rule's neighbourhood has.
    pub fn of(rule: &Rule, topology: Topology) -> Tiling {
        if rule.is_triangular() {
            let origin = Site::new(Parity::Even, topology, &Point::default());
            return Tiling::Triangles { starts_up: origin.cell() == Parity::Odd };
        }
        if rule.is_hexagonal() { Tiling::Hexagons } else { Tiling::Squares }
    }

    /// Whether a tile is a triangle that points up.
    pub(super) fn points_up(self, tile: &Point) -> bool {
        matches!(self, Tiling::Triangles { starts_up } if starts_up != (&tile.x + &tile.y).bit(0))
    }

    /// The rectangle of the picture's plane that holds these cells.
    pub fn extent(self, cells: &Rect) -> Rect {
        if self == Tiling::Squares {
            return cells.clone();
        }
        if self != Tiling::Hexagons {
            let y = (&cells.y * ROW_EIGHTHS).shrunk(2);
            let bottom = (cells.bottom() * ROW_EIGHTHS + 3).shrunk(2);
            return Rect::new(&cells.x - 1, &y, &cells.width + 2, bottom - &y);
        }
        let x = &cells.x - (cells.bottom() + 1).shrunk(1);
        let right = cells.right() - cells.y.shrunk(1);
        // The corners of a hexagon reach a sixth of a row into the next.
        let y = (&cells.y * ROW_EIGHTHS - 2).shrunk(3);
        let bottom = (cells.bottom() * ROW_EIGHTHS + 9).shrunk(3);
        Rect::new(&x, &y, right - &x, bottom - &y)
    }

    /// From the picture's plane to that of the cells, in any unit.
    pub(super) fn to_cells(self, [x, y]: [Count; 2]) -> [Count; 2] {
        let rows = |eighths: i64| (&y * 8).div_rem(&eighths.into()).0;
        match self {
            Tiling::Squares => [x, y],
            Tiling::Hexagons => [x + rows(ROW_EIGHTHS).shrunk(1), rows(ROW_EIGHTHS)],
            Tiling::Triangles { .. } => [x, rows(2 * ROW_EIGHTHS)],
        }
    }

    /// The other way.
    pub(super) fn to_picture(self, [x, y]: [i64; 2]) -> [i64; 2] {
        match self {
            Tiling::Squares => [x, y],
            Tiling::Hexagons => [x - y / 2, y * ROW_EIGHTHS / 8],
            Tiling::Triangles { .. } => [x, y * ROW_EIGHTHS / 4],
        }
    }

    /// The corners of a tile from its middle, in the picture's plane. A triangle points down.
    pub(super) fn corners(self) -> Vec<[f32; 2]> {
        let half = match self {
            Tiling::Squares => vec![[0.5, -0.5], [0.5, 0.5]],
            Tiling::Hexagons => vec![[0.0, -2.0 * ROW / 3.0], [0.5, -ROW / 3.0], [0.5, ROW / 3.0]],
            Tiling::Triangles { .. } => {
                let third = TRIANGLE_ROW / 3.0;
                return vec![[-1.0, -third], [1.0, -third], [0.0, 2.0 * third]];
            }
        };
        let opposite = half.iter().map(|[x, y]| [-x, -y]);
        half.iter().copied().chain(opposite).collect()
    }
}

/// Where a tile is in a picture.
#[derive(Clone, Copy)]
pub struct Tile {
    pub middle: [f32; 2],
    pub points_up: bool,
}

/// Hexagons or triangles as the pixels of one picture see them.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// The tile that is near the picture's top left corner.
    pub origin: [i64; 2],
    /// Where that corner is from the tile, in the plane of the cells.
    pub corner: [f32; 2],
    /// The way from a tile to the next in its row, in pixels.
    pub pitch: f32,
    pub tiling: Tiling,
    /// Whether the tile at `origin` is a triangle that points up.
    pub starts_up: bool,
}

impl Lattice {
    /// The tile that has the middle of a pixel, and how many pixels that is from the tile's edge.
    pub fn locate(&self, pixel: [i64; 2]) -> ([i64; 2], f32) {
        let [across, down] = pixel.map(|at| (at as f32 + 0.5) / self.pitch);
        let (tile, inset) = match self.tiling {
            Tiling::Triangles { .. } => self.triangle_at(across, down),
            _ => self.hexagon_at(across, down),
        };
        ([0, 1].map(|axis| self.origin[axis] + tile[axis] as i64), inset * self.pitch)
    }

    /// Whether the triangle so many columns and rows from the origin points up.
    fn points_up(&self, column: i64, row: i64) -> bool {
        self.starts_up != ((column + row) % 2 != 0)
    }

    /// The tile at a place of the picture's plane, from the origin, and how far within it the place is.
    fn triangle_at(&self, across: f32, down: f32) -> ([f32; 2], f32) {
        let x = self.corner[0] + across;
        let y = self.corner[1] + down / TRIANGLE_ROW;
        let [column, row] = [x.floor(), y.floor()];
        let dx = x - column - 0.5;
        // Half the width, at this height, of the triangle whose middle is nearest.
        let half =
            if self.points_up(column as i64, row as i64) { y - row } else { 1.0 - (y - row) };
        let (column, to_base) =
            if dx.abs() <= half { (column, 1.0 - half) } else { (column + dx.signum(), half) };
        ([column, row], ((half - dx.abs()).abs() * ROW).min(to_base * TRIANGLE_ROW))
    }

    fn hexagon_at(&self, across: f32, down: f32) -> ([f32; 2], f32) {
        let y = self.corner[1] + down / ROW;
        let x = self.corner[0] + across + down / ROW / 2.0;
        let nearest_in = |row: f32| {
            let dy = y - row - 0.5;
            let column = (x - dy / 2.0).floor();
            let dx = x - column - 0.5;
            let way_out =
                (dx - dy / 2.0).abs().max((dx + dy).abs() / 2.0).max((dx / 2.0 - dy).abs());
            ([column, row], 0.5 - way_out)
        };
        let upper = (y - 0.5).floor();
        let above = nearest_in(upper);
        let below = nearest_in(upper + 1.0);
        if above.1 >= below.1 { above } else { below }
    }

    /// Where a place of the cells' plane is in the picture.
    pub fn pixel(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let dx = x - self.origin[0] as f32 - self.corner[0];
        let dy = y - self.origin[1] as f32 - self.corner[1];
        let place = if self.tiling == Tiling::Hexagons {
            [dx - dy / 2.0, dy * ROW]
        } else {
            [dx, dy * TRIANGLE_ROW]
        };
        place.map(|at| at * self.pitch)
    }

    /// The middle of a triangle is a third of the way from its base.
    pub fn tile(&self, [column, row]: [i64; 2]) -> Tile {
        let is_triangle = self.tiling != Tiling::Hexagons;
        let points_up =
            is_triangle && self.points_up(column - self.origin[0], row - self.origin[1]);
        let down = if is_triangle { f32::from(1 + u8::from(points_up)) / 3.0 } else { 0.5 };
        Tile { middle: self.pixel([column as f32 + 0.5, row as f32 + down]), points_up }
    }
}
