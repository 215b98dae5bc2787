//! Any two-state rule of range 1, as a polynomial modulo 2 in its nine cells (its algebraic normal form).
//!
//! The terms are grouped by their corners, and only the groups that the rule has are computed: four for a hexagonal
//! rule, and at most sixteen. A group has a term for each set of three edges, whose coefficient is a
//! [function](super::pair) of the centre and of the fourth edge.

use super::pair::{Function, Functions};
use super::summed::{Line, Lines, Summed};
use super::vector::Vector;
use crate::rule::table::{self, Table};

/// Where each variable is, as a line and a cell of it: the two of the coefficients, three edges, and the corners.
const VARIABLES: [(usize, usize); 9] =
    [(1, 0), (1, 1), (1, 2), (0, 1), (2, 1), (0, 0), (0, 2), (2, 0), (2, 2)];

#[derive(Clone, Copy)]
struct Group {
    /// A bit for each of its corners in the first line, and in the last.
    corners: [u8; 2],
    coefficients: [Function; 8],
}

/// The groups of a rule, for each way that lines lie.
pub struct Polynomial([Vec<Group>; Lines::ALL.len()]);

impl Polynomial {
    pub fn of(table: &Table) -> Polynomial {
        Polynomial(Lines::ALL.map(|way| groups(table, way)))
    }

    pub fn groups(&self) -> usize {
        self.0[0].len()
    }

    pub fn kernel(&self) -> Evaluating<'_> {
        Evaluating { polynomial: self, groups: &self.0[Lines::Columns as usize] }
    }
}

fn groups(table: &Table, way: Lines) -> Vec<Group> {
    let verdict = |variables: usize| {
        table.get(table::index(|x, y| {
            let variable = VARIABLES.iter().position(|&place| place == way.place(x, y));
            variable.is_some_and(|variable| variables >> variable & 1 == 1)
        }))
    };
    let function =
        |term: usize| (0..4).map(|case| u8::from(verdict(4 * term + case)) << case).sum();
    let mut coefficients: [u8; 128] = std::array::from_fn(function);
    // The Möbius transform, from values to coefficients.
    for variable in (0..7).map(|bit| 1 << bit) {
        for term in (0..coefficients.len()).filter(|term| term & variable != 0) {
            coefficients[term] ^= coefficients[term ^ variable];
        }
    }
    let all = (0..).zip(coefficients.as_chunks().0);
    all.filter(|(_, coefficients)| **coefficients != [0; 8])
        .map(|(corners, coefficients)| Group {
            corners: [corners % 4, corners / 4],
            coefficients: coefficients.map(Function::new),
        })
        .collect()
}

/// The rule at work.
#[derive(Clone, Copy)]
pub struct Evaluating<'a> {
    polynomial: &'a Polynomial,
    groups: &'a [Group],
}

/// What all the groups are computed from.
struct Inputs<V> {
    functions: Functions<V>,
    edges: [V; 3],
    /// The products of the corners of the first line, and of the last.
    corners: [[V; 4]; 2],
}

impl<V: Vector> Inputs<V> {
    #[inline(always)]
    fn of([a, b, c]: [Line<V>; 3]) -> Inputs<V> {
        let products = |[first, _, last]: [V; 3]| [V::splat(u64::MAX), first, last, first & last];
        Inputs {
            functions: Functions::of(b.cells[1], b.cells[0]),
            edges: [b.cells[2], a.cells[1], c.cells[1]],
            corners: [products(a.cells), products(c.cells)],
        }
    }

    #[inline(always)]
    fn value(&self, group: &Group) -> V {
        let [x, y, z] = self.edges;
        let c = |term: usize| self.functions.get(group.coefficients[term]);
        let corners = |line: usize| self.corners[line][usize::from(group.corners[line]) % 4];
        let without_z = c(0) ^ x & c(1) ^ y & (c(2) ^ x & c(3));
        let with_z = c(4) ^ x & c(5) ^ y & (c(6) ^ x & c(7));
        (without_z ^ z & with_z) & corners(0) & corners(1)
    }
}

impl Summed for Evaluating<'_> {
    const IS_LONG: bool = true;

    #[inline(always)]
    fn on(self, way: Lines) -> Self {
        Evaluating { groups: &self.polynomial.0[way as usize], ..self }
    }

    #[inline(always)]
    fn next<V: Vector>(&self, lines: [Line<V>; 3]) -> V {
        let inputs = Inputs::of(lines);
        let mut sum = V::splat(0);
        for group in self.groups {
            sum = sum ^ inputs.value(group);
        }
        sum
    }

    #[inline(always)]
    fn next_two<V: Vector>(&self, [a, b, c, d]: [Line<V>; 4]) -> [V; 2] {
        let first = Inputs::of([a, b, c]);
        let second = Inputs::of([b, c, d]);
        let mut sums = [V::splat(0); 2];
        for group in self.groups {
            sums = [sums[0] ^ first.value(group), sums[1] ^ second.value(group)];
        }
        sums
    }
}

#[test]
fn any_table_is_its_polynomial() {
    for seed in 1..8_usize {
        let table =
            Table::from_fn(|index| (index + 1).wrapping_mul(seed * 2_654_435 + index) % 7 < 3);
        super::summed::check_on_every_input(Polynomial::of(&table).kernel(), table);
    }
}
