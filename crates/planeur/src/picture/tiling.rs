//! The shape of cells, and where each lies in a picture.
//!
//! There are two planes. In that of the *cells*, the cell (x, y) is the unit square at (x, y). That of the
//! *picture* has the same unit, and is the first one sheared and flattened so that the tiles fit: each row
//! of hexagons lies half a cell to the left of the row above, and 7/8 of a cell below it.

use crate::base::count::Count;
use crate::base::geometry::Rect;
use crate::rule::Rule;

/// The way from one row of hexagons to the next, in eighths of a cell. It is within 1 % of √3/2.
const ROW_EIGHTHS: i64 = 7;
const ROW: f32 = ROW_EIGHTHS as f32 / 8.0;

/// The shape of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum Tiling {
    /// Squares.
    #[default]
    Squares,
    /// Hexagons with a corner at the top. The north-east and the south-west do not touch.
    Hexagons,
}

impl Tiling {
    /// The shape that a rule's neighbourhood has.
    pub fn of(rule: &Rule) -> Tiling {
        if rule.is_hexagonal() { Tiling::Hexagons } else { Tiling::Squares }
    }

    /// The rectangle of the picture's plane that holds these cells.
    pub fn extent(self, cells: &Rect) -> Rect {
        if self == Tiling::Squares {
            return cells.clone();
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
        if self == Tiling::Squares {
            return [x, y];
        }
        let y = (y * 8).div_rem(&ROW_EIGHTHS.into()).0;
        [x + y.shrunk(1), y]
    }

    /// The other way.
    pub(super) fn to_picture(self, [x, y]: [i64; 2]) -> [i64; 2] {
        if self == Tiling::Squares { [x, y] } else { [x - y / 2, y * ROW_EIGHTHS / 8] }
    }

    /// The corners of a tile, clockwise from its middle, in the picture's plane.
    pub(super) fn corners(self) -> Vec<[f32; 2]> {
        let half = match self {
            Tiling::Squares => vec![[0.5, -0.5], [0.5, 0.5]],
            Tiling::Hexagons => vec![[0.0, -2.0 * ROW / 3.0], [0.5, -ROW / 3.0], [0.5, ROW / 3.0]],
        };
        let opposite = half.iter().map(|[x, y]| [-x, -y]);
        half.iter().copied().chain(opposite).collect()
    }
}

/// Hexagons as the pixels of one picture see them.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// The tile that is near the picture's top left corner.
    pub origin: [i64; 2],
    /// Where that corner is from the tile, in the plane of the cells.
    pub corner: [f32; 2],
    /// The width of a tile, in pixels.
    pub pitch: f32,
}

impl Lattice {
    /// The tile that has the middle of a pixel, and how many pixels that is from the tile's edge.
    pub fn locate(&self, pixel: [i64; 2]) -> ([i64; 2], f32) {
        let [across, down] = pixel.map(|at| (at as f32 + 0.5) / self.pitch);
        let y = self.corner[1] + down / ROW;
        let x = self.corner[0] + across + down / ROW / 2.0;
        let nearest_in = |row: f32| {
            let dy = y - row - 0.5;
            let column = (x - dy / 2.0).floor();
            let dx = x - column - 0.5;
            let way_out =
                (dx - dy / 2.0).abs().max((dx + dy).abs() / 2.0).max((dx / 2.0 - dy).abs());
            (
                [self.origin[0] + column as i64, self.origin[1] + row as i64],
                (0.5 - way_out) * self.pitch,
            )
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
        [(dx - dy / 2.0) * self.pitch, dy * ROW * self.pitch]
    }
}
