//! How far the cells of an arena go.

use super::{Arena, BLOCK, HALO, OWN, PITCH, Place, STRIPS, WIDTH, own, strips_of};
use crate::base::bits;

pub struct Survey {
    /// A cell that is furthest left, one at the top, one furthest right and one at the bottom, unless there are none.
    pub outermost: Option<[Place; 4]>,
    /// The same cells in the same place give the same hash.
    pub hash: u64,
}

impl Survey {
    /// Takes in a cell that has been added since.
    pub fn include(&mut self, cell @ (x, y): Place) {
        let [left, top, right, bottom] = self.outermost.get_or_insert([cell; 4]);
        let sides =
            [(x < left.0, left), (y < top.1, top), (x > right.0, right), (y > bottom.1, bottom)];
        for (is_beyond, outermost) in sides {
            if is_beyond {
                *outermost = cell;
            }
        }
        self.hash = self.hash.rotate_left(7) ^ (x as u64) << 32 ^ y as u64;
    }
}

impl Arena {
    fn block(&self, strip: usize, block: usize) -> &[u32] {
        &self.planes[strip * PITCH + BLOCK * block..][..BLOCK]
    }

    /// Looks over the blocks that may be occupied, and forgets those that are not.
    pub fn survey(&mut self) -> Survey {
        let mut hash = 0_u64;
        // The columns of each strip that have a cell; the strips that do, and the rows of blocks.
        let mut columns = [0; STRIPS];
        let (mut strips, mut blocks) = (0, 0);
        for strip in bits::ones(strips_of(&self.occupied)) {
            let mut occupied = 0;
            for block in bits::ones(self.occupied[strip]) {
                let rows = self.block(strip, block).iter().map(|row| row & OWN);
                let (any, sum) =
                    rows.fold((0, 0), |(any, sum), row| (any | row, row.wrapping_add(sum)));
                columns[strip] |= any >> HALO;
                occupied |= u64::from(any != 0) << block;
                hash = hash.wrapping_add(u64::from(sum) * (2 * block as u64 + 1));
            }
            self.written[strip] |= std::mem::replace(&mut self.occupied[strip], occupied);
            strips |= u64::from(occupied != 0) << strip;
            blocks |= occupied;
        }
        let outermost = (strips != 0).then(|| {
            let (left, right) = (strips.trailing_zeros() as usize, strips.ilog2() as usize);
            let (top, bottom) = (blocks.trailing_zeros() as usize, blocks.ilog2() as usize);
            [
                self.cell_in_column(left, columns[left].trailing_zeros()),
                self.cell_in_blocks(strips, top, false),
                self.cell_in_column(right, columns[right].ilog2()),
                self.cell_in_blocks(strips, bottom, true),
            ]
        });
        Survey { outermost, hash }
    }

    /// A live cell of a strip's column, which must have one.
    fn cell_in_column(&self, strip: usize, column: u32) -> Place {
        let mut y = 0;
        for block in bits::ones(self.occupied[strip]) {
            let rows = self.rows_meeting(strip, block, 1 << HALO << column);
            if rows != 0 {
                y = BLOCK * block + rows.trailing_zeros() as usize;
                break;
            }
        }
        ((strip * WIDTH) as i32 + column as i32, y as i32)
    }

    /// A live cell of the first or the last row that has one, in the same block of some strips.
    fn cell_in_blocks(&self, strips: u64, block: usize, is_last: bool) -> Place {
        let depth = |strip: usize| {
            let rows = self.rows_meeting(strip, block, OWN);
            let depth = if is_last { rows.leading_zeros() } else { rows.trailing_zeros() };
            depth as usize * STRIPS + strip
        };
        let least = bits::ones(strips).map(depth).min().unwrap_or(0);
        let (depth, strip) = (least / STRIPS, least % STRIPS);
        let y = if is_last { BLOCK - 1 - depth } else { depth };
        let x = own(self.block(strip, block)[y]).trailing_zeros();
        ((strip * WIDTH) as i32 + x as i32, (BLOCK * block + y) as i32)
    }

    /// A bit for each row of a block that has a cell in some columns.
    #[inline(always)]
    fn rows_meeting(&self, strip: usize, block: usize, columns: u32) -> u8 {
        let rows = self.block(strip, block);
        (0..BLOCK).fold(0, |all, y| all | u8::from(rows[y] & columns != 0) << y)
    }
}
