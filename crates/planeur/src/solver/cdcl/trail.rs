//! The literals that hold so far, in the order in which they came, and why.

use std::cmp::Reverse;

use super::clauses::Clause;
use super::literal::Lit;

#[derive(Clone, Copy, PartialEq)]
pub enum Truth {
    False,
    True,
    Open,
}

#[derive(Clone, Copy)]
struct Origin {
    /// The last decision that it depends on.
    level: u32,
    reason: Option<Clause>,
}

pub struct Trail {
    /// For each literal.
    truths: Vec<Truth>,
    /// For each variable that has a value.
    origins: Vec<Origin>,
    literals: Vec<Lit>,
    /// Where each decision is among the literals.
    decisions: Vec<usize>,
    /// How many of the literals have been propagated.
    propagated: usize,
}

impl Trail {
    pub fn new(variables: usize) -> Trail {
        Trail {
            truths: vec![Truth::Open; 2 * variables],
            origins: vec![Origin { level: 0, reason: None }; variables],
            literals: Vec::with_capacity(variables),
            decisions: Vec::new(),
            propagated: 0,
        }
    }

    #[inline(always)]
    pub fn truth(&self, literal: Lit) -> Truth {
        self.truths[literal.index()]
    }

    pub fn is_open(&self, variable: usize) -> bool {
        self.truth(Lit::new(variable, true)) == Truth::Open
    }

    #[inline(always)]
    pub fn level_of(&self, literal: Lit) -> u32 {
        self.origins[literal.variable()].level
    }

    /// The clause that has forced a literal, unless it is a decision or depends on none.
    #[inline(always)]
    pub fn reason(&self, literal: Lit) -> Option<Clause> {
        self.origins[literal.variable()].reason
    }

    /// How many decisions stand.
    pub fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    pub fn literals(&self) -> &[Lit] {
        &self.literals
    }

    /// The literals that came before the last decision, and so led to no conflict.
    pub fn before_last_decision(&self) -> &[Lit] {
        &self.literals[..self.decisions.last().copied().unwrap_or(0)]
    }

    /// Whether a clause has forced its first literal.
    pub fn is_reason(&self, clause: Clause, first: Lit) -> bool {
        self.truth(first) == Truth::True && self.reason(first) == Some(clause)
    }

    /// Brings to the front of a false clause the two literals that going back would open first.
    pub fn put_latest_first(&self, literals: &mut [Lit]) {
        literals.sort_unstable_by_key(|&literal| Reverse(self.level_of(literal)));
    }

    pub fn decide(&mut self, literal: Lit) {
        self.decisions.push(self.literals.len());
        self.assign(literal, self.level(), None);
    }

    #[inline(always)]
    pub fn assign(&mut self, literal: Lit, level: u32, reason: Option<Clause>) {
        self.truths[literal.index()] = Truth::True;
        self.truths[(!literal).index()] = Truth::False;
        self.origins[literal.variable()] = Origin { level, reason: reason.filter(|_| level > 0) };
        self.literals.push(literal);
    }

    /// Follows a reason that has moved.
    pub fn set_reason(&mut self, literal: Lit, reason: Clause) {
        self.origins[literal.variable()].reason = Some(reason);
    }

    #[inline(always)]
    pub fn next_to_propagate(&mut self) -> Option<Lit> {
        let literal = *self.literals.get(self.propagated)?;
        self.propagated += 1;
        Some(literal)
    }

    /// Keeps so many decisions, and what depends only on them. `release` hears the other literals.
    pub fn backtrack(&mut self, level: u32, mut release: impl FnMut(Lit)) {
        let Some(&start) = self.decisions.get(level as usize) else { return };
        let mut kept = start;
        for at in start..self.literals.len() {
            let literal = self.literals[at];
            if self.level_of(literal) <= level {
                self.literals[kept] = literal;
                kept += 1;
            } else {
                self.truths[literal.index()] = Truth::Open;
                self.truths[(!literal).index()] = Truth::Open;
                release(literal);
            }
        }
        self.literals.truncate(kept);
        self.decisions.truncate(level as usize);
        // A literal that is kept may have relied on one that is not, so it is propagated again.
        self.propagated = self.propagated.min(start);
    }
}
