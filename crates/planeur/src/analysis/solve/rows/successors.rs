//! The rows that may lie under two others, for the lower of those to become a given row.

use super::set::{Row, RowSet};
use super::strip::Strip;

/// The columns that one table answers for. They depend on two more.
const CHUNK: usize = 3;
const SEEN: usize = CHUNK + 2;
const KEYS: usize = 1 << (2 * SEEN + CHUNK);

/// The cells of a row that a chunk depends on.
fn seen(row: Row, first_column: usize) -> usize {
    usize::from(row) << 1 >> first_column & ((1 << SEEN) - 1)
}

/// Each row that has no other cells than those that a chunk depends on.
fn parts(first_column: usize, width: usize) -> impl Iterator<Item = Row> + Clone {
    let columns = first_column.saturating_sub(1)..width.min(first_column + CHUNK + 1);
    (0..1 << columns.len()).map(move |cells| cells << columns.start)
}

/// For each chunk of columns, the rows that give it its next state. A row that does so for all is an answer.
pub struct Successors<const WORDS: usize> {
    sets: Vec<RowSet<WORDS>>,
}

impl<const WORDS: usize> Successors<WORDS> {
    /// Enough for the widest rows that a set holds.
    const CHUNKS: usize = (6 + WORDS.ilog2() as usize).div_ceil(CHUNK);

    pub const BYTES: u64 = (Self::CHUNKS * KEYS * size_of::<RowSet<WORDS>>()) as u64;

    pub fn new(strip: &Strip) -> Self {
        let firsts = (0..Self::CHUNKS).map(|chunk| CHUNK * chunk);
        Successors { sets: firsts.flat_map(|first| Self::chunk(strip, first)).collect() }
    }

    fn chunk(strip: &Strip, first: usize) -> Vec<RowSet<WORDS>> {
        if first >= strip.width {
            return vec![RowSet::ALL; KEYS];
        }
        let mut alike = [RowSet::EMPTY; 1 << SEEN];
        for row in 0..1 << strip.width {
            alike[seen(row, first)].insert(row);
        }
        let columns = first..strip.width.min(first + CHUNK);
        let parts = parts(first, strip.width);
        let mut table = vec![RowSet::EMPTY; KEYS];
        for above in parts.clone() {
            for middle in parts.clone() {
                for below in parts.clone() {
                    if let Some(next) = strip.evolve([above, middle, below], columns.clone()) {
                        let set = &mut table[key(above, middle, next << first, first)];
                        *set = *set | alike[seen(below, first)];
                    }
                }
            }
        }
        table
    }

    /// The rows under `above` and `middle` that make `middle` become a given row.
    #[inline(always)]
    pub fn below(&self, above: Row, middle: Row) -> impl Fn(Row) -> RowSet<WORDS> + Copy {
        let table = &self.sets[..Self::CHUNKS * KEYS];
        move |next| {
            let mut rows = RowSet::ALL;
            for chunk in 0..Self::CHUNKS {
                rows = rows & table[chunk * KEYS + key(above, middle, next, CHUNK * chunk)];
            }
            rows
        }
    }
}

#[inline(always)]
fn key(above: Row, middle: Row, next: Row, first: usize) -> usize {
    let next = usize::from(next) >> first & ((1 << CHUNK) - 1);
    (seen(above, first) << SEEN | seen(middle, first)) << CHUNK | next
}
