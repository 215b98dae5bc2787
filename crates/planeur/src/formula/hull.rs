//! The room that something takes.

use std::array;

use super::stream::{Axis, Stream, coordinates};
use crate::base::geometry::Rect;

/// The least distance between two things, along each axis. Cells that are 3 apart in x or y, or 5 along
/// a diagonal axis, have no neighbour in common; the rest is for the eye.
const CLEARANCE: [i32; 4] = [4, 4, 6, 6];

/// An octagon: an interval on each [`Axis`]. It fits a gun and a diagonal stream alike.
#[derive(Clone, Copy, Debug)]
pub struct Hull {
    low: [i32; 4],
    high: [i32; 4],
}

impl Hull {
    /// It holds nothing, and is far enough from the ends of `i32` to be moved.
    pub const EMPTY: Hull = Hull { low: [1 << 29; 4], high: [-1 << 29; 4] };

    pub fn of(cells: impl IntoIterator<Item = (i32, i32)>) -> Hull {
        let hulls = cells.into_iter().map(coordinates).map(|at| Hull { low: at, high: at });
        hulls.fold(Hull::EMPTY, Hull::with)
    }

    /// A square whose top left cell, on a stream going to the right, is `before` rows behind `place`.
    pub fn square(place: Stream, before: i32, side: i32) -> Hull {
        let (first, last) = (-before, side - 1 - before);
        let corners = [(first, first), (first, last), (last, first), (last, last)];
        Hull::of(corners.map(|(dx, dy)| place.cell(dx, dy)))
    }

    /// All the cells of the gliders that fly from one place to another.
    pub fn flight(from: Stream, to: Stream) -> Hull {
        const GLIDER: [(i32, i32); 4] = [(0, -1), (-1, 1), (2, 1), (1, 2)];
        let ends = GLIDER.map(|(dx, dy)| [from.cell(dx, dy), to.cell(dx, dy)]);
        Hull::of(ends.into_iter().flatten())
    }

    /// The least hull that holds both.
    pub fn with(self, other: Hull) -> Hull {
        Hull {
            low: array::from_fn(|axis| self.low[axis].min(other.low[axis])),
            high: array::from_fn(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    pub fn moved(self, dx: i32, dy: i32) -> Hull {
        let shift = coordinates((dx, dy));
        Hull {
            low: array::from_fn(|axis| self.low[axis] + shift[axis]),
            high: array::from_fn(|axis| self.high[axis] + shift[axis]),
        }
    }

    /// Whether no axis parts them by the clearance.
    pub fn is_near(&self, other: &Hull) -> bool {
        (0..4).all(|axis| {
            other.low[axis] - self.high[axis] < CLEARANCE[axis]
                && self.low[axis] - other.high[axis] < CLEARANCE[axis]
        })
    }

    pub fn low(&self, axis: Axis) -> i32 {
        self.low[axis as usize]
    }

    pub fn high(&self, axis: Axis) -> i32 {
        self.high[axis as usize]
    }

    pub fn length(&self, axis: Axis) -> i32 {
        self.high(axis) - self.low(axis) + 1
    }

    pub fn rect(&self) -> Rect {
        Rect::new(self.low(Axis::X), self.low(Axis::Y), self.length(Axis::X), self.length(Axis::Y))
    }
}
