//! Where a ship goes.

use num_integer::Integer;

use super::cells::Offset;
use super::periodic::Object;
use crate::base::count::Count;
use crate::base::geometry::Point;
use crate::base::isometry::Isometry;
use crate::rule::{Ends, Topology};

/// Covers the rounding of the places of ships, in cells.
pub const SLACK: f64 = 0.001;

#[derive(Clone, Copy)]
pub struct Ship {
    /// The mean of its centres over a period, which moves as much at each generation.
    pub place: (f64, f64),
    /// The shortest step along its path, the way that it goes.
    pub direction: (i64, i64),
}

impl Ship {
    pub fn new(object: &Object) -> Option<Ship> {
        if !object.is_ship() {
            return None;
        }
        // Places are summed from the first cell, as far ones would lose their fractions.
        let first = object.phases[0][0];
        let mut place = (0.0, 0.0);
        for phase in &object.phases {
            let weight = 1.0 / (phase.len() * object.phases.len()) as f64;
            for cell in phase {
                place.0 += weight * f64::from(cell.x - first.x);
                place.1 += weight * f64::from(cell.y - first.y);
            }
        }
        let (dx, dy) = (i64::from(object.displacement.0), i64::from(object.displacement.1));
        let steps = dx.gcd(&dy);
        Some(Ship { place, direction: (dx / steps, dy / steps) }.moved((first.x, first.y)))
    }

    pub fn moved(self, (dx, dy): Offset) -> Ship {
        Ship { place: (self.place.0 + f64::from(dx), self.place.1 + f64::from(dy)), ..self }
    }

    /// The ship turned or flipped about (0, 0).
    pub fn transformed(self, isometry: Isometry) -> Ship {
        Ship {
            place: isometry.apply(self.place.0, self.place.1),
            direction: isometry.apply(self.direction.0, self.direction.1),
        }
    }

    /// x·dy − y·dx, which is the same all along its path. A glider's lies half way between two whole
    /// numbers, and is rounded up.
    pub fn lane(&self) -> i64 {
        let (dx, dy) = self.direction;
        (self.place.0 * dy as f64 - self.place.1 * dx as f64 + SLACK).round() as i64
    }

    /// Its lane on a grid, if its place counts from `origin`. The lanes that a torus joins have one number.
    pub fn lane_from(&self, origin: &Point, grid: Topology) -> Count {
        let (dx, dy) = self.direction;
        let lane = &origin.x * dy - &origin.y * dx + self.lane();
        let [width, height] = grid.sides().map(i64::from);
        match (width * dy).gcd(&(height * dx)) {
            lanes @ 1.. if grid.ends() == Ends::Joined => lane.div_rem(&lanes.into()).1,
            _ => lane,
        }
    }
}
