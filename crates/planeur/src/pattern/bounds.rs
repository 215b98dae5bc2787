//! The bounding box of a quadtree, at the cost of the distinct squares along its four edges.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::node::{LEAF_LEVEL, Plane};
use crate::base::count::Count;
use crate::base::geometry::{Point, Rect};

/// The bounds of the cells of `root`, which is not empty. `quarters` gives the quarters of a square that
/// are not empty, and `occupied` the cells of a square at the level of a pattern's leaves.
pub fn bounds<S: Copy + Eq + Hash>(
    root: S,
    level: u32,
    origin: &Point,
    quarters: impl Fn(S) -> [Option<S>; 4],
    occupied: impl Fn(S) -> Plane,
) -> Rect {
    // The offset of the first (`far` = 0) or last (1) occupied column (`axis` = 0) or row (1).
    let edge = |(axis, far): (usize, usize)| {
        let mut frontier = FxHashSet::from_iter([root]);
        let mut offset = Count::ZERO;
        for level in (LEAF_LEVEL..level).rev() {
            let half = |side: usize| -> FxHashSet<S> {
                let halves = frontier.iter().map(|&square| quarters(square));
                halves
                    .flat_map(|quarters| {
                        [quarters[side << axis], quarters[side << axis | 2 >> axis]]
                    })
                    .flatten()
                    .collect()
            };
            let outer = half(far);
            let side = if outer.is_empty() { 1 - far } else { far };
            frontier = if side == far { outer } else { half(side) };
            offset += Count::power_of_two(level) * side;
        }
        let rows = frontier.into_iter().flat_map(|square| occupied(square).into_iter().enumerate());
        let lines = rows.fold(0, |lines, (y, row)| {
            lines | if axis == 0 { row } else { u32::from(row != 0) << y }
        });
        offset + if far == 0 { lines.trailing_zeros() } else { lines.ilog2() }
    };
    let [left, right, top, bottom] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(edge);
    Rect::new(&origin.x + &left, &origin.y + &top, right - left + 1, bottom - top + 1)
}
