//! The turns and the flips of the hexagonal grid, beside those of the square one.
//!
//! Hexagons lie on the squares, each row half a cell to the left of the one above. North-east and
//! south-west are then no neighbours, and only four symmetries of the square keep cells in touch.

use std::ops::{Neg, Sub};

use super::geometry::{Point, Symmetry};

/// The symmetries that both grids have.
const SHARED: [Symmetry; 4] =
    [Symmetry::Identity, Symmetry::TurnHalf, Symmetry::FlipDiagonal, Symmetry::FlipAntidiagonal];

/// So many sixths of a turn clockwise, and then a symmetry of the square.
#[derive(Clone, Copy)]
pub(crate) struct Isometry {
    /// From 0 to 2. It is 0 for every symmetry of the square.
    pub sixths: u8,
    pub symmetry: Symmetry,
}

impl Isometry {
    /// The twelve of the hexagonal grid, those of the square first.
    pub fn of_hexagon() -> Vec<Isometry> {
        (0..3).flat_map(|sixths| SHARED.map(|symmetry| Isometry { sixths, symmetry })).collect()
    }

    /// So many sixths of a turn clockwise.
    pub fn hexagonal_turn(sixths: i64) -> Isometry {
        let is_past_half = sixths.rem_euclid(6) >= 3;
        let symmetry = if is_past_half { Symmetry::TurnHalf } else { Symmetry::Identity };
        Isometry { sixths: sixths.rem_euclid(3) as u8, symmetry }
    }

    /// What looks like a symmetry of the square when the cells are hexagons. A turn is then by a sixth.
    pub fn on_hexagons(symmetry: Symmetry) -> Isometry {
        match symmetry {
            Symmetry::TurnRight => Isometry::hexagonal_turn(1),
            Symmetry::TurnLeft => Isometry::hexagonal_turn(-1),
            Symmetry::FlipX => Isometry { sixths: 2, symmetry: Symmetry::FlipAntidiagonal },
            Symmetry::FlipY => Isometry { sixths: 2, symmetry: Symmetry::FlipDiagonal },
            shared => shared.into(),
        }
    }

    /// Where a cell goes.
    pub fn image(self, cell: &Point) -> Point {
        let (x, y) = self.apply(cell.x.clone(), cell.y.clone());
        Point { x, y }
    }

    pub fn apply<T: Clone + Neg<Output = T> + Sub<Output = T>>(self, x: T, y: T) -> (T, T) {
        let (x, y) = match self.sixths {
            0 => (x, y),
            1 => (x.clone() - y, x),
            _ => (-y.clone(), x - y),
        };
        self.symmetry.apply(x, y)
    }
}

impl From<Symmetry> for Isometry {
    fn from(symmetry: Symmetry) -> Isometry {
        Isometry { sixths: 0, symmetry }
    }
}
