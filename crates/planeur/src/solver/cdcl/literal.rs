//! Literals, numbered so that they index arrays.

use std::ops::Not;

/// Twice the number of a variable, and one more for its negation.
#[derive(Clone, Copy, PartialEq)]
pub struct Lit(pub u32);

impl Lit {
    /// The literal that holds when a variable has this value.
    pub fn new(variable: usize, value: bool) -> Lit {
        Lit(2 * variable as u32 + u32::from(!value))
    }

    pub fn from_dimacs(literal: i32) -> Lit {
        Lit::new(literal.unsigned_abs() as usize - 1, literal > 0)
    }

    #[inline(always)]
    pub fn variable(self) -> usize {
        self.0 as usize / 2
    }

    /// What its variable is when it holds.
    #[inline(always)]
    pub fn value(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Lit;

    #[inline(always)]
    fn not(self) -> Lit {
        Lit(self.0 ^ 1)
    }
}
