//! Which value to try first for a variable.
//!
//! It is the one that it had in the longest trail without a conflict (its *target phase*), so the search keeps
//! mending its best attempt. Failing that it is the one that it had last (its *saved phase*), and at first it is
//! false, which gives patterns of few cells.

use super::literal::Lit;

pub struct Phases {
    saved: Vec<bool>,
    targets: Vec<Option<bool>>,
    /// The length of the trail that gave the targets.
    longest: usize,
}

impl Phases {
    pub fn new(variables: usize) -> Phases {
        Phases { saved: vec![false; variables], targets: vec![None; variables], longest: 0 }
    }

    pub fn choose(&self, variable: usize) -> Lit {
        Lit::new(variable, self.targets[variable].unwrap_or(self.saved[variable]))
    }

    #[inline(always)]
    pub fn save(&mut self, literal: Lit) {
        self.saved[literal.variable()] = literal.value();
    }

    /// Hears of a trail that has no conflict.
    pub fn consider(&mut self, trail: &[Lit]) {
        if trail.len() > self.longest {
            self.longest = trail.len();
            for literal in trail {
                self.targets[literal.variable()] = Some(literal.value());
            }
        }
    }

    pub fn drop_targets(&mut self) {
        self.targets.fill(None);
        self.longest = 0;
    }
}
