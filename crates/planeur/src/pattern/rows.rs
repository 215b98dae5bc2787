//! Patterns from and to plain arrays: a byte for each cell, row after row.

use super::Pattern;
use super::canvas::Canvas;
use super::node::{LEAF_SIDE, Plane};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::{State, bits};
use crate::message;

/// The most cells in an array that is made of a pattern.
const MAX_CELLS: i64 = (1 << 31) - 1;

/// One bit of each of up to 32 states.
fn gather(states: &[State], bit: usize) -> u32 {
    let mut bytes = [0; LEAF_SIDE];
    bytes[..states.len()].copy_from_slice(states);
    let eights = bytes
        .as_chunks::<8>()
        .0
        .iter()
        .map(|eight| u64::from_le_bytes(*eight) >> bit & 0x0101_0101_0101_0101);
    eights
        .rfold(0, |row, eight| row << 8 | (eight.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32)
}

impl Pattern {
    /// The pattern whose rows, `width` states each, follow one another from the cell (0, 0).
    ///
    /// ```
    /// let corner = planeur::Pattern::from_rows(&[1, 1, 1, 0], 2);
    /// assert_eq!(corner.rows(&planeur::Rect::new(0, 1, 3, 1))?, [1, 0, 0]);
    /// # Ok::<(), planeur::Error>(())
    /// ```
    pub fn from_rows(states: &[State], width: usize) -> Pattern {
        let width = width.max(1);
        let mut canvas = Canvas::default();
        let planes = bits::planes_for(states.iter().fold(0, |all, state| all | state));
        for (line, band) in (0..).zip(states.chunks(width.saturating_mul(LEAF_SIDE))) {
            for (column, left) in (0..).zip((0..width.min(band.len())).step_by(LEAF_SIDE)) {
                let plane = |bit| {
                    let mut plane: Plane = [0; LEAF_SIDE];
                    for (cells, row) in plane.iter_mut().zip(band.chunks(width)) {
                        *cells =
                            gather(&row[left.min(row.len())..row.len().min(left + LEAF_SIDE)], bit);
                    }
                    plane
                };
                canvas.place(column, line, (0..planes).map(plane));
            }
        }
        canvas.finish(&Point::default())
    }

    /// The states of a window, row after row.
    ///
    /// # Errors
    /// If the window has 2^31 cells or more, or the system has no memory for them.
    pub fn rows(&self, window: &Rect) -> Result<Vec<State>> {
        let [width, height] =
            [&window.width, &window.height].map(|side| side.saturated().min(1 << 31));
        if width * height > MAX_CELLS as u64 {
            let size = message!(
                "array-too-large",
                width = &window.width,
                height = &window.height,
                limit = MAX_CELLS
            );
            return Err(Error::new(ErrorKind::Limit, size));
        }
        let mut states = Vec::new();
        states
            .try_reserve_exact((width * height) as usize)
            .map_err(|_| Error::memory_refused(width * height))?;
        states.resize((width * height) as usize, 0);
        self.crop(window).words(&window.corner(), |x, y, plane, cells| {
            let row = &mut states[(y as u64 * width + x as u64) as usize..];
            bits::ones(cells).for_each(|x| row[x] |= 1 << plane);
        });
        Ok(states)
    }
}
