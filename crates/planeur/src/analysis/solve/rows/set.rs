//! Sets of rows, with a bit for each row that the width allows.

use std::ops::{BitAnd, BitOr};

/// A bit for each cell. With a mirror it holds one half, and bit 0 is in the middle.
pub type Row = u16;

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct RowSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> RowSet<WORDS> {
    pub const EMPTY: Self = RowSet([0; WORDS]);
    pub const ALL: Self = RowSet([u64::MAX; WORDS]);

    pub fn of(row: Row) -> Self {
        let mut set = Self::EMPTY;
        set.insert(row);
        set
    }

    pub fn insert(&mut self, row: Row) {
        self.0[usize::from(row) / 64 % WORDS] |= 1 << (row % 64);
    }

    /// Empties a set whose rows end before a column.
    pub fn clear_to(&mut self, column: usize) {
        self.0[..(1_usize << column).div_ceil(64)].fill(0);
    }

    /// Adds the rows of `shorter`, which end before a column, each with this cell in that column.
    pub fn add_longer(&mut self, shorter: &Self, column: usize, cell: Row) {
        let offset = usize::from(cell) << column;
        let words = (1_usize << column).div_ceil(64);
        for (word, shorter) in self.0[offset / 64..].iter_mut().zip(&shorter.0[..words]) {
            *word |= shorter << (offset % 64);
        }
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        self & RowSet(other.0.map(|word| !word))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The least row that is no less than this number.
    pub fn first_from(&self, least: usize) -> Option<Row> {
        let mut mask = u64::MAX << (least % 64);
        for index in least / 64..WORDS {
            let word = self.0[index] & mask;
            if word != 0 {
                return Some(row_at(index, word));
            }
            mask = u64::MAX;
        }
        None
    }

    /// Asks of each row in order, until the answer is yes.
    #[inline(always)]
    pub fn any(&self, mut test: impl FnMut(Row) -> bool) -> bool {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                if test(row_at(index, word)) {
                    return true;
                }
                word &= word - 1;
            }
        }
        false
    }

    /// The rows that pass a test.
    #[inline(always)]
    pub fn filter(&self, mut test: impl FnMut(Row) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                kept.0[index] |= u64::from(test(row_at(index, word))) << word.trailing_zeros();
                word &= word - 1;
            }
        }
        kept
    }

    /// The union of a set for each row.
    #[inline(always)]
    pub fn flat_map(&self, mut set_of: impl FnMut(Row) -> Self) -> Self {
        let mut union = Self::EMPTY;
        self.any(|row| {
            union = union | set_of(row);
            false
        });
        union
    }
}

/// The row of the lowest bit of a word.
fn row_at(index: usize, word: u64) -> Row {
    (64 * index) as Row + word.trailing_zeros() as Row
}

impl<const WORDS: usize> BitAnd for RowSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        for index in 0..WORDS {
            self.0[index] &= other.0[index];
        }
        self
    }
}

impl<const WORDS: usize> BitOr for RowSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        for index in 0..WORDS {
            self.0[index] |= other.0[index];
        }
        self
    }
}
