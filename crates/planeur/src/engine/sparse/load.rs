//! Putting cells on the tiles, before the first step.

use super::Sparse;
use super::step::{HEIGHT, WIDTH};
use super::survey::Location;
use crate::base::bits;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::document::Cells;

impl Sparse {
    /// Adds cells. The one at `corner` goes to the origin.
    pub fn add_all(&mut self, cells: &Cells, corner: &Point) -> Result<()> {
        let mut added = Ok(());
        let mut add = |x, y, plane, rows: &[u64]| {
            if added.is_ok() {
                added = self.add(x, y, plane, rows);
            }
        };
        match cells {
            Cells::Soup(_) => cells.words(corner, |x, y, plane, row| add(x, y, plane, &[row])),
            Cells::Pattern(pattern) => {
                pattern.planes(corner, |x, y, plane, rows| add(x, y, plane, &rows.map(u64::from)))
            }
        }
        added
    }

    /// Adds rows of up to 64 cells, one below the other, at an offset from the origin.
    pub fn add(&mut self, x: i64, mut y: i64, plane: usize, mut rows: &[u64]) -> Result<()> {
        while !rows.is_empty() {
            let Location { tile: (mut column, line), x: indent, y: top } = self.locate(x, y);
            let (band, below) = rows.split_at(rows.len().min(HEIGHT as usize - top));
            let mut occupied = u128::from(band.iter().fold(0, |all, row| all | row)) << indent;
            // How far the rows move to the left, and to the right, to fall in place in the tile.
            let mut skipped = 0;
            let mut indent = indent;
            while occupied != 0 {
                let columns = bits::low_bits(WIDTH as u32);
                if occupied as u64 & columns != 0 {
                    let tile = self.tiles.obtain((column, line))? as usize;
                    let sheet = &mut self.tiles.sheets[0][tile * self.kernel.planes + plane];
                    for (cells, row) in sheet.0[top..].iter_mut().zip(band) {
                        *cells |= row >> skipped << indent & columns;
                    }
                }
                column += 1;
                occupied >>= WIDTH;
                skipped += WIDTH - std::mem::take(&mut indent);
            }
            y += band.len() as i64;
            rows = below;
        }
        self.active = self.tiles.count() as u64;
        Ok(())
    }
}
