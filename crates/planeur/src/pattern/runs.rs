//! A pattern as runs of equal cells, in reading order.

use super::Pattern;
use super::node::{self, LEAF_SIDE, Plane};
use crate::{Point, State, bits};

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
        let (dx, dy) = self.origin.relative_to(corner).unwrap_or_default();
        let Ok(()) = self.bands::<std::convert::Infallible>(|top, band| {
            for &(x, planes) in band {
                for (plane, rows) in planes.iter().enumerate() {
                    for (y, &row) in (top..).zip(rows).filter(|(_, row)| **row != 0) {
                        let skipped = row.trailing_zeros();
                        visit(x + dx + i64::from(skipped), y + dy, plane, (row >> skipped).into());
                    }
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
                let (mut start, mut state, mut end) = (0, 0, 0);
                let mut change = |x: i64, next: State| {
                    if next != state {
                        if state != 0 {
                            visit(Run {
                                x: start + dx,
                                y: top + y as i64 + dy,
                                length: x - start,
                                state,
                            })?;
                        }
                        (start, state) = (x, next);
                    }
                    Ok(())
                };
                for &(left, planes) in band {
                    if left != end {
                        change(end, 0)?;
                    }
                    for x in bits::ones(u64::from(edges(planes, y) | 1)) {
                        change(left + x as i64, node::state_at(planes, x, y))?;
                    }
                    end = left + LEAF_SIDE as i64;
                }
                change(end, 0)?;
            }
            Ok(())
        })
    }
}
