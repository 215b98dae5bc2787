//! Any isotropic two-state rule, by one circuit of about a hundred gates.
//!
//! Such a rule gives the same verdict when the nine cells are turned or flipped. So each cell's neighbourhood is first
//! flipped until its four edge neighbours are in one of six positions:
//!
//! ```text
//!   . . .     . . .     . . .     . # .     . . .     . # .
//!   .   .     .   .     .   #     .   .     #   #     #   #
//!   . . .     . # .     . # .     . # .     . # .     . # .
//! ```
//!
//! What symmetry is left makes many arrangements of the corners alike. The verdict is then a polynomial modulo 2 with
//! 31 terms, whose coefficients are [functions](super::pair) of the centre and of the corners' parity. It is linear
//! in those, so Gaussian elimination finds the ones of a rule.

use std::ops::{BitAnd, BitOr, BitXor};

use super::pair::{Function, Functions};
use super::summed::{Line, Summed};
use super::vector::Vector;
use crate::base::geometry::Symmetry;
use crate::rule::table::Table;

const TERMS: usize = 31;

/// A bit for each of many cells: a vector of them, or a table of every arrangement.
trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        self ^ self & other
    }
}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>> Bits for T {}

/// Whether one or three corners are alive, whichever way they are flipped.
#[inline(always)]
fn odd_corners<T: Bits>([[nw, _, ne], _, [sw, _, se]]: [[T; 3]; 3]) -> T {
    (nw ^ ne) ^ (sw ^ se)
}

/// The polynomial of nine cells, given each coefficient.
#[inline(always)]
fn verdict<T: Bits>(cells: [[T; 3]; 3], c: impl Fn(usize) -> T + Copy) -> T {
    let [[nw, north, ne], [west, _, east], [sw, south, se]] = cells;
    let odd = odd_corners(cells);
    let three_corners = (nw & ne) & (sw | se) | (nw | ne) & (sw & se);
    let one_in_row = west ^ east;
    let one_in_column = north ^ south;

    // The corners are kept as the north-west one, and whether it differs from the one across and from the one down.
    let mut corner = nw;
    let mut across = nw ^ ne;
    let mut down = nw ^ sw;
    // Left and right change places where the west is alive.
    corner = corner ^ across & west;
    down = down ^ odd & west;
    // Top and bottom do where the north is.
    corner = corner ^ down & north;
    across = across ^ odd & north;
    // Rows and columns do where the middle row has one live edge, or has two and the middle column none.
    let one = across ^ down;
    let swapped = one & (one_in_row | west.unless(one_in_column));
    across = across ^ swapped;
    down = down ^ swapped;
    let both = across & down;
    let top_corners = corner.unless(across);

    // For each position of the edges, a polynomial with only the terms that its symmetry allows.
    let symmetric = [three_corners, one, both];
    let straight = [three_corners, across, down, both];
    let mirrored = [three_corners, across, down, both, top_corners];
    let diagonal = [one, both];
    let odd_edges = one_in_row ^ one_in_column;
    let bent_edges = one_in_row & one_in_column;
    let straight_edges = (west & east) ^ (north & south);
    let four_edges = (west & east) & (north & south);
    sum(symmetric, c, 0)
        ^ four_edges & sum(symmetric, c, 4)
        ^ bent_edges & (sum(diagonal, c, 8) ^ corner & sum(diagonal, c, 11))
        ^ odd_edges & sum(mirrored, c, 14)
        ^ straight_edges & (sum(straight, c, 20) ^ odd_edges & sum(mirrored, c, 25))
}

/// The coefficient `first`, plus each term times one of those that follow.
#[inline(always)]
fn sum<T: Bits, const N: usize>(terms: [T; N], c: impl Fn(usize) -> T, first: usize) -> T {
    let mut sum = c(first);
    for (at, &term) in terms.iter().enumerate() {
        sum = sum ^ term & c(first + 1 + at);
    }
    sum
}

/// The coefficients of a rule.
pub struct Isotropic([Function; TERMS]);

/// The verdicts that some coefficients give. Those have four bits for each term.
#[derive(Clone, Copy)]
struct Equation {
    verdicts: Table,
    coefficients: u128,
}

impl Equation {
    /// Clears the first yes of each of the others, by adding it where that is needed.
    fn reduced(self, others: &[(usize, Equation)]) -> Equation {
        others.iter().fold(self, |sum, (first, other)| {
            if !sum.verdicts.get(*first) {
                return sum;
            }
            Equation {
                verdicts: sum.verdicts ^ other.verdicts,
                coefficients: sum.coefficients ^ other.coefficients,
            }
        })
    }
}

impl Isotropic {
    /// There are none unless the table is isotropic.
    pub fn of(table: &Table) -> Option<Isotropic> {
        if !table.has(Symmetry::FlipX) || !table.has(Symmetry::FlipDiagonal) {
            return None;
        }
        let cell = |bit: usize| Table::from_fn(|index| index >> bit & 1 == 1);
        let cells = [[8, 7, 6], [5, 4, 3], [2, 1, 0]].map(|row| row.map(cell));
        let centre = cells[1][1];
        let odd = odd_corners(cells);
        let cases = [!centre & !odd, !centre & odd, centre & !odd, centre & odd];
        let mut basis = Vec::new();
        for bit in 0..4 * TERMS {
            let coefficient =
                |term| if term == bit / 4 { cases[bit % 4] } else { Table::default() };
            let alone = Equation { verdicts: verdict(cells, coefficient), coefficients: 1 << bit };
            let equation = alone.reduced(&basis);
            basis.extend(equation.verdicts.first().map(|first| (first, equation)));
        }
        let rest = Equation { verdicts: *table, coefficients: 0 }.reduced(&basis);
        let function = |term: usize| Function::new((rest.coefficients >> (4 * term)) as u8 % 16);
        debug_assert!(rest.verdicts.first().is_none(), "the terms span every isotropic table");
        Some(Isotropic(std::array::from_fn(function)))
    }
}

impl Summed for &Isotropic {
    const IS_LONG: bool = true;

    #[inline(always)]
    fn next<V: Vector>(&self, [a, b, c]: [Line<V>; 3]) -> V {
        let cells = [a.cells, b.cells, c.cells];
        let functions = Functions::of(b.cells[1], odd_corners(cells));
        verdict(
            cells,
            #[inline(always)]
            |term| functions.get(self.0[term]),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::summed::check_on_every_input;
    use crate::rule::table::image;

    /// The polynomial is linear in its coefficients, so every sum of these tables has some too.
    #[test]
    fn each_arrangement_with_its_images_is_told_from_all_others() {
        let first = |index: usize| Symmetry::ALL.map(|way| image(index, way)).into_iter().min();
        let classes = Vec::from_iter((0..512).filter(|&index| first(index) == Some(index)));
        assert_eq!(classes.len(), 102);
        for class in classes {
            let table = Table::from_fn(|index| first(index) == Some(class));
            check_on_every_input(&Isotropic::of(&table).unwrap(), table);
        }
    }

    #[test]
    fn a_table_that_favours_a_side_has_no_coefficients() {
        assert!(Isotropic::of(&Table::from_fn(|index| index == 1)).is_none());
    }
}
