//! The clusters of an arena, as rows of bits.

use std::ops::Range;

use super::{Arena, HALO, PITCH, PLANE, Place, WIDTH, own, rows};
use crate::base::bits;

/// The longest side of a cluster that is always within the two strips nearest to one of its cells.
pub const MAX_SIDE: usize = 12;

/// The cells of a cluster, by rows.
pub type Shape = [u16; MAX_SIDE];

/// The columns of two strips side by side.
const WINDOW: usize = 2 * WIDTH;

/// A rectangle within two strips, with dead cells all round.
struct Frame {
    strip: usize,
    columns: u64,
    rows: Range<usize>,
}

/// A row of a strip and of the next.
#[inline(always)]
fn window(plane: &[u32], strip: usize, y: usize) -> u64 {
    own(plane[strip * PITCH + y]) | own(plane[(strip + 1) * PITCH + y]) << WIDTH
}

impl Frame {
    /// The least that holds a cell and has no other within `GAP`, unless it has a longer side than `side` or leaves
    /// the strips nearest to the cell.
    fn around<const GAP: usize>(
        plane: &[u32],
        (x, y): (usize, usize),
        side: usize,
    ) -> Option<Frame> {
        let strip = (x - WIDTH / 2) / WIDTH;
        let mut frame = Frame { strip, columns: 1 << (x - strip * WIDTH), rows: y..y + 1 };
        loop {
            let near = (1..=GAP).fold(frame.columns, |near, _| near | near << 1 | near >> 1);
            let first = frame.rows.start - GAP;
            let mut columns = 0;
            let mut rows = 0_u64;
            for y in first..frame.rows.end + GAP {
                let cells = window(plane, strip, y) & near;
                columns |= cells;
                rows |= u64::from(cells != 0) << (y - first);
            }
            let [columns, rows] = [columns, rows].map(span);
            let is_inside = columns.start >= GAP && columns.end + GAP <= WINDOW;
            if !is_inside || columns.len().max(rows.len()) > side {
                return None;
            }
            let columns = bits::low_bits(columns.len() as u32) << columns.start;
            let rows = first + rows.start..first + rows.end;
            if (columns, &rows) == (frame.columns, &frame.rows) {
                return Some(frame);
            }
            frame = Frame { strip, columns, rows };
        }
    }

    fn corner(&self) -> Place {
        ((self.strip * WIDTH) as i32 + self.columns.trailing_zeros() as i32, self.rows.start as i32)
    }

    /// Its cells in a row, from its first column on.
    fn row(&self, plane: &[u32], y: usize) -> u64 {
        (window(plane, self.strip, y) & self.columns) >> self.columns.trailing_zeros()
    }

    fn erase(&self, plane: &mut [u32]) {
        for y in self.rows.clone() {
            plane[self.strip * PITCH + y] &= !(self.columns << HALO) as u32;
            plane[(self.strip + 1) * PITCH + y] &= !(self.columns >> (WIDTH - HALO)) as u32;
        }
    }
}

/// From the lowest bit that is set to the highest.
#[inline(always)]
fn span(bits: u64) -> Range<usize> {
    bits.trailing_zeros() as usize..64 - bits.leading_zeros() as usize
}

impl Arena {
    /// The corner and the shape of a live cell's cluster, which shares no neighbour with another cell, if no side of it
    /// is longer than `side`.
    pub fn cluster(&self, (x, y): Place, side: usize) -> Option<(Place, Shape)> {
        debug_assert!(side <= MAX_SIDE);
        let frame = Frame::around::<2>(&self.planes, (x as usize, y as usize), side)?;
        let mut shape = Shape::default();
        for (row, y) in shape.iter_mut().zip(frame.rows.clone()) {
            *row = frame.row(&self.planes, y) as u16;
        }
        Some((frame.corner(), shape))
    }

    /// Cuts an arena that is asleep into clusters that touch no other, in either generation. `visit` gets the even and
    /// the odd generation of each of a cluster's rows, and says whether to go on. Returns whether all were visited, as
    /// one may be too large.
    pub fn take_apart(&mut self, mut visit: impl FnMut(&[[u64; 2]]) -> bool) -> bool {
        let (planes, left) = self.planes.split_at_mut(2 * PLANE);
        let (even, odd) = planes.split_at(PLANE);
        let mut seeds = Vec::with_capacity(256);
        let written = std::array::from_fn(|strip| self.occupied[strip] | self.written[strip]);
        rows(&written).for_each(|(strip, y)| {
            let at = strip * PITCH + y;
            left[at] = even[at] | odd[at];
            if own(left[at]) != 0 {
                seeds.push((strip, y));
            }
        });
        let mut cluster = Vec::with_capacity(WINDOW);
        for (strip, y) in seeds {
            while let Some(x) = bits::ones(own(left[strip * PITCH + y])).next() {
                let Some(frame) = Frame::around::<1>(left, (strip * WIDTH + x, y), WINDOW) else {
                    return false;
                };
                cluster.clear();
                cluster.extend(frame.rows.clone().map(|y| {
                    let cells = frame.row(left, y);
                    [frame.row(even, y) & cells, frame.row(odd, y) & cells]
                }));
                frame.erase(left);
                if !visit(&cluster) {
                    return false;
                }
            }
        }
        true
    }
}
