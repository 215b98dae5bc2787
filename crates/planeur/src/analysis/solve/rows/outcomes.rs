//! What a row may become under another, whatever lies below.

use super::set::{Row, RowSet};
use super::strip::Strip;

/// A direct-mapped cache. The row above chooses a line, which has a place for each row.
pub struct Outcomes<'a, const WORDS: usize> {
    strip: &'a Strip,
    /// For each place, the row above plus 1, or 0.
    tags: Vec<Row>,
    sets: Vec<RowSet<WORDS>>,
    /// One less than the number of lines, which is a power of two.
    mask: usize,
    pub misses: u64,
}

impl<'a, const WORDS: usize> Outcomes<'a, WORDS> {
    const PLACES: usize = 64 * WORDS;
    pub const LINE_BYTES: u64 = (Self::PLACES * (8 * WORDS + size_of::<Row>())) as u64;

    /// It takes no more than so many bytes, unless that is less than one line.
    pub fn new(strip: &'a Strip, bytes: u64) -> Self {
        let lines = 1 << (bytes / Self::LINE_BYTES).max(1).ilog2().min(strip.width as u32);
        let tags = vec![0; lines * Self::PLACES];
        Outcomes { strip, sets: bytemuck::zeroed_vec(tags.len()), tags, mask: lines - 1, misses: 0 }
    }

    /// What a given row may become under this one.
    #[inline(always)]
    pub fn under(&mut self, above: Row) -> impl FnMut(Row) -> RowSet<WORDS> {
        let line = usize::from(above ^ above >> 5 ^ above >> 9) & self.mask;
        let tags = &mut self.tags[line * Self::PLACES..][..Self::PLACES];
        let sets = &mut self.sets[line * Self::PLACES..][..Self::PLACES];
        let strip = self.strip;
        let misses = &mut self.misses;
        move |row| {
            let place = usize::from(row) % Self::PLACES;
            if tags[place] != above + 1 {
                tags[place] = above + 1;
                *misses += 1;
                compute(strip, above, row, &mut sets[place]);
            }
            sets[place]
        }
    }
}

/// It goes from column to column. For each state of the last two cells of the row below, it keeps what the columns
/// so far may become.
#[cold]
#[inline(never)]
fn compute<const WORDS: usize>(strip: &Strip, above: Row, middle: Row, set: &mut RowSet<WORDS>) {
    let mut so_far = &mut [RowSet::of(0), RowSet::EMPTY, RowSet::of(0), RowSet::EMPTY];
    let mut longer = &mut [RowSet::EMPTY; 4];
    for column in 0..strip.width {
        longer.iter_mut().for_each(|set| set.clear_to(column));
        let ways = if column + 1 < strip.width { 8 } else { 4 };
        for cells in 0_usize..ways {
            let below = (cells << column >> 1) as Row;
            if let Some(next) = strip.evolve([above, middle, below], column..column + 1) {
                longer[cells >> 1].add_longer(&so_far[cells & 3], column, next);
            }
        }
        std::mem::swap(&mut so_far, &mut longer);
    }
    *set = so_far[0] | so_far[1];
}
