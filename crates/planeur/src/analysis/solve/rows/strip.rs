//! A rule on rows of one width, outside which no cell may be born.

use std::ops::Range;

use super::set::Row;
use crate::base::bits;

/// Where a mirror lies.
#[derive(Clone, Copy, PartialEq)]
pub enum Mirror {
    None,
    /// Through the first cell of each row.
    Odd,
    /// Before it.
    Even,
}

impl Mirror {
    /// The columns of the live cells of a row, with their images.
    pub fn columns(self, row: Row) -> impl Iterator<Item = i64> {
        let image = move |column: i64| match self {
            Mirror::None => None,
            Mirror::Odd => (column > 0).then_some(-column),
            Mirror::Even => Some(-1 - column),
        };
        let own = bits::ones(row.into()).map(|column| column as i64);
        own.flat_map(move |column| [Some(column), image(column)]).flatten()
    }
}

#[derive(Clone)]
pub struct Strip {
    /// The cells of a row.
    pub width: usize,
    mirror: Mirror,
    /// Whether each pattern has a twin, its mirror image, which need not be sought.
    pub has_twins: bool,
    /// For three cells of each of three rows, the next state of the middle one. There is none if it would
    /// break the mirror.
    verdicts: [Option<bool>; 512],
}

impl Strip {
    /// `lives` is given the state of the cell at each offset: so many columns on, and so many rows down.
    pub fn new(
        width: usize,
        mirror: Mirror,
        lives: impl Fn(&dyn Fn(i64, i64) -> bool) -> bool,
    ) -> Strip {
        let verdict = |cells: usize, way: i64| {
            lives(&|column, row| cells >> (3 * (row + 1) + way * column + 1) & 1 == 1)
        };
        let is_symmetric = |cells| verdict(cells, 1) == verdict(cells, -1);
        let verdicts = std::array::from_fn(|cells| {
            (mirror == Mirror::None || is_symmetric(cells)).then(|| verdict(cells, 1))
        });
        let has_twins = mirror == Mirror::None && (0..512).all(is_symmetric);
        Strip { width, mirror, has_twins, verdicts }
    }

    /// The next state of these columns of the middle row, from bit 0 on. There is none if they reach an edge
    /// and a cell is born beyond it.
    #[inline]
    pub fn evolve(&self, rows: [Row; 3], columns: Range<usize>) -> Option<Row> {
        let [above, middle, below] = rows.map(|row| self.padded(row));
        // It is given the column's number plus 1.
        let verdict = |shift: usize| {
            self.verdicts
                [above >> shift & 7 | (middle >> shift & 7) << 3 | (below >> shift & 7) << 6]
        };
        let spills_left = columns.start == 0 && self.mirror == Mirror::None && verdict(0)?;
        let spills_right = columns.end == self.width && verdict(self.width + 1)?;
        if spills_left || spills_right {
            return None;
        }
        let mut evolved = 0;
        for column in columns.rev() {
            evolved = evolved << 1 | Row::from(verdict(column + 1)?);
        }
        Some(evolved)
    }

    /// A row after two more columns, of which the nearer shows what the mirror does.
    fn padded(&self, row: Row) -> usize {
        let reflected = match self.mirror {
            Mirror::None => 0,
            Mirror::Odd => row >> 1 & 1,
            Mirror::Even => row & 1,
        };
        usize::from(row) << 2 | usize::from(reflected) << 1
    }

    /// A hash of what the rule does.
    pub fn fingerprint(&self) -> u64 {
        bits::fnv(self.verdicts.map(|verdict| verdict.map_or(2, u8::from)))
    }

    /// A row from right to left.
    pub fn reversed(&self, row: Row) -> Row {
        row.reverse_bits() >> (Row::BITS as usize - self.width)
    }
}
