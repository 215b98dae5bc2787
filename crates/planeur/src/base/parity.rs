//! Even or odd: all that some rules need to know of a generation or of a cell's place.

use super::count::Count;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parity {
    #[default]
    Even,
    Odd,
}

impl Parity {
    pub const BOTH: [Parity; 2] = [Parity::Even, Parity::Odd];

    pub fn of(number: impl Into<Count>) -> Parity {
        Parity::BOTH[usize::from(number.into().bit(0))]
    }

    /// The parity of a number that is so much greater.
    #[inline]
    #[must_use]
    pub fn after(self, steps: u64) -> Parity {
        Parity::BOTH[(self as usize) ^ (steps % 2) as usize]
    }
}
