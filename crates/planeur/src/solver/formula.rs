//! Clauses, and counting with them.

use std::fmt::Write;
use std::ops::Not;

use rustc_hash::FxHashMap;

/// A variable or its negation, numbered as in DIMACS files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Literal(pub(super) i32);

/// The first variable is always true.
pub const TRUE: Literal = Literal(1);
pub const FALSE: Literal = Literal(-1);

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal(-self.0)
    }
}

impl Literal {
    fn is_known(self) -> bool {
        self == TRUE || self == FALSE
    }
}

/// A number in unary.
#[derive(Clone)]
pub struct Total(Vec<Literal>);

impl Total {
    pub fn at_least(&self, least: usize) -> Literal {
        least.checked_sub(1).map_or(TRUE, |index| self.0.get(index).copied().unwrap_or(FALSE))
    }
}

/// Clauses that must all hold. One holds if any of its literals does.
#[derive(Clone)]
pub struct Formula {
    variables: i32,
    /// The literals of each clause, and then 0.
    literals: Vec<i32>,
    clauses: usize,
    /// Neighbouring cells count the same rows of three.
    totals: FxHashMap<Vec<Literal>, Total>,
}

impl Formula {
    pub fn new() -> Formula {
        Formula {
            variables: 1,
            literals: vec![TRUE.0, 0],
            clauses: 1,
            totals: FxHashMap::default(),
        }
    }

    pub fn variable(&mut self) -> Literal {
        self.variables += 1;
        Literal(self.variables)
    }

    pub fn add(&mut self, clause: &[Literal]) {
        if clause.contains(&TRUE) {
            return;
        }
        let start = self.literals.len();
        self.literals
            .extend(clause.iter().filter(|&&literal| literal != FALSE).map(|literal| literal.0));
        if self.literals.len() == start {
            self.literals.push(FALSE.0);
        }
        self.literals.push(0);
        self.clauses += 1;
    }

    /// A literal that can hold only if two others differ.
    pub fn differ(&mut self, a: Literal, b: Literal) -> Literal {
        let differs = self.variable();
        self.add(&[!differs, a, b]);
        self.add(&[!differs, !a, !b]);
        differs
    }

    /// How many of at most three literals hold.
    pub fn total(&mut self, literals: &[Literal]) -> Total {
        let unknown =
            Vec::from_iter(literals.iter().copied().filter(|literal| !literal.is_known()));
        let mut digits =
            Vec::from_iter(literals.iter().copied().filter(|&literal| literal == TRUE));
        digits.extend(self.total_of_unknown(unknown).0);
        Total(digits)
    }

    fn total_of_unknown(&mut self, literals: Vec<Literal>) -> Total {
        if literals.len() <= 1 {
            return Total(literals);
        }
        if let Some(total) = self.totals.get(&literals) {
            return total.clone();
        }
        let total = Total(literals.iter().map(|_| self.variable()).collect());
        for subset in 1..1_usize << literals.len() {
            let size = subset.count_ones() as usize;
            let chosen =
                || (0..literals.len()).filter(|at| subset >> at & 1 == 1).map(|at| literals[at]);
            self.add(&Vec::from_iter(chosen().map(Literal::not).chain([total.at_least(size)])));
            self.add(&Vec::from_iter(chosen().chain([!total.at_least(literals.len() - size + 1)])));
        }
        self.totals.insert(literals, total.clone());
        total
    }

    /// Lets at most so many of some literals hold.
    pub fn at_most(&mut self, literals: &[Literal], most: usize) {
        let total = self.upper_total(literals, most + 1);
        self.add(&[!total.at_least(most + 1)]);
    }

    /// A number that is no less than how many literals hold, up to `cap`. It is a tree of sums (a totalizer).
    fn upper_total(&mut self, literals: &[Literal], cap: usize) -> Total {
        if literals.len() <= 1 {
            return Total(literals.to_vec());
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let left = self.upper_total(left, cap);
        let right = self.upper_total(right, cap);
        let total = Total((0..cap.min(literals.len())).map(|_| self.variable()).collect());
        for a in 0..=left.0.len() {
            for b in 0..=right.0.len().min(cap - a) {
                self.add(&[!left.at_least(a), !right.at_least(b), total.at_least(a + b)]);
            }
        }
        total
    }

    pub(super) fn clauses(&self) -> impl Iterator<Item = &[i32]> {
        self.literals[..self.literals.len() - 1].split(|&literal| literal == 0)
    }

    pub(super) fn variables(&self) -> u32 {
        self.variables as u32
    }

    /// About the memory that a solver takes for it.
    pub fn bytes(&self) -> u64 {
        const LITERAL: usize = 12;
        const CLAUSE: usize = 48;
        const VARIABLE: usize = 200;
        (LITERAL * self.literals.len()) as u64
            + (CLAUSE * self.clauses) as u64
            + VARIABLE as u64 * self.variables as u64
    }

    /// The formula for any solver. Comments say what some variables stand for.
    pub fn dimacs(&self, legend: impl Iterator<Item = (Literal, String)>) -> String {
        let mut text = String::new();
        for (Literal(variable), meaning) in legend.filter(|(literal, _)| !literal.is_known()) {
            _ = writeln!(text, "c {variable} {meaning}");
        }
        _ = writeln!(text, "p cnf {} {}", self.variables, self.clauses);
        for literal in &self.literals {
            _ = write!(text, "{literal}{}", if *literal == 0 { '\n' } else { ' ' });
        }
        text
    }
}
