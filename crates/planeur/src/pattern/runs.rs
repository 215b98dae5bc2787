//! A pattern as runs of equal cells, in reading order.

use super::Pattern;
use super::node::{self, LEAF_SIDE, Plane};
use crate::base::geometry::Point;
use crate::base::{State, bits};

/// Cells of one row that follow one another in one state, which is not 0.
#[derive(Clone, Copy)]
pub struct Run {
    pub x: i64,
    pub y: i64,
    pub length: i64,
    pub state: State,
}

/// The cells of a leaf's row whose state differs from that of the cell to their left.
fn edges(planes: &[Plane], y: usize) -> u32 {
    planes.iter().fold(0, |edges, plane| edges | plane[y] ^ plane[y] << 1)
}

impl Pattern {
    /// About the number of runs: one that crosses leaves counts once in each.
    pub(crate) fn count_runs(&self) -> u64 {
        self.sum_over_leaves(|planes| {
            let starts =
                (0..).zip(node::occupied(planes)).map(|(y, occupied)| edges(planes, y) & occupied);
            starts.map(|starts| u64::from(starts.count_ones())).sum()
        })
    }

    /// Visits the cells in words: the offset from `corner`, the plane, and some cells of a row, the first
    /// of them not dead. The pattern must be listable, and within reach of `corner`.
    pub(crate) fn words(&self, corner: &Point, mut visit: impl FnMut(i64, i64, usize, u64)) {
        self.planes(corner, |x, top, plane, rows| {
            for (y, &row) in (top..).zip(rows).filter(|(_, row)| **row != 0) {
                let skipped = row.trailing_zeros();
                visit(x + i64::from(skipped), y, plane, (row >> skipped).into());
            }
        });
    }

    /// Visits each plane of each leaf: the leaf's offset from `corner`, the plane's number, and its rows. The
    /// pattern must be listable, and within reach of `corner`.
    pub(crate) fn planes(&self, corner: &Point, mut visit: impl FnMut(i64, i64, usize, &Plane)) {
        let (dx, dy) = self.origin.relative_to(corner).unwrap_or_default();
        let Ok(()) = self.bands::<std::convert::Infallible>(|top, band| {
            for &(x, planes) in band {
                for (plane, rows) in planes.iter().enumerate() {
                    visit(x + dx, top + dy, plane, rows);
                }
            }
            Ok(())
        });
    }

    /// Visits the maximal runs, placed relative to `corner`. The pattern must be listable, and within
    /// reach of `corner`.
    pub(crate) fn runs<E>(
        &self,
        corner: &Point,
        mut visit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        let (dx, dy) = self.origin.relative_to(corner).unwrap_or_default();
        self.bands(|top, band| {
            for y in 0..LEAF_SIDE {
                // A run that reaches the end of its leaf may go on in the next.
                let mut open = Run { x: 0, y: top + y as i64 + dy, length: 0, state: 0 };
                for &(left, planes) in band {
                    let occupied = planes.iter().fold(0, |all, plane| all | plane[y]);
                    let edges = u64::from(edges(planes, y));
                    for x in bits::ones(edges & u64::from(occupied)) {
                        let length = ((edges | 1 << LEAF_SIDE) >> x >> 1).trailing_zeros() + 1;
                        let state = node::state_at(planes, x, y);
                        let x = left + dx + x as i64;
                        if x != open.x + open.length || state != open.state {
                            if open.state != 0 {
                                visit(open)?;
                            }
                            open = Run { x, length: 0, state, ..open };
                        }
                        open.length += i64::from(length);
                    }
                }
                if open.state != 0 {
                    visit(open)?;
                }
            }
            Ok(())
        })
    }
}
