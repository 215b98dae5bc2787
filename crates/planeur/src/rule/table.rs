//! Two-state rules of range 1, as truth tables.
//!
//! The nine cells make an index, read as a binary number from the north-west:
//!
//! ```text
//! 256 128  64
//!  32  16   8
//!   4   2   1
//! ```

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Phase;
use crate::base::isometry::Isometry;

pub const CENTRE: usize = 16;

/// The index of nine live cells.
pub const FULL: usize = 511;

/// A yes or a no for each of the 512 arrangements of nine cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Table([u64; 8]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Neighbourhood {
    Moore,
    Hexagonal,
    VonNeumann,
}

impl Neighbourhood {
    pub const ALL: [Neighbourhood; 3] =
        [Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann];

    /// The letter that ends the name of a rule.
    pub fn suffix(self) -> &'static str {
        ["", "H", "V"][self as usize]
    }

    /// The neighbours' bits in an index.
    pub fn mask(self) -> usize {
        match self {
            Neighbourhood::Moore => 0b111_101_111,
            Neighbourhood::Hexagonal => 0b110_101_011,
            Neighbourhood::VonNeumann => 0b010_101_010,
        }
    }
}

/// The offset from the centre of the cell that has this bit of an index.
pub fn offset(bit: usize) -> (i64, i64) {
    (1 - bit as i64 % 3, 1 - bit as i64 / 3)
}

/// The index of the arrangement whose live cells are at these offsets.
pub fn index(alive: impl Fn(i64, i64) -> bool) -> usize {
    (0..9).map(|bit| (bit, offset(bit))).map(|(bit, (x, y))| usize::from(alive(x, y)) << bit).sum()
}

/// The index of an arrangement once it is turned or flipped.
pub fn image(arrangement: usize, symmetry: impl Into<Isometry>) -> usize {
    let symmetry = symmetry.into();
    index(|x, y| {
        let (x, y) = symmetry.apply(x as i32, y as i32);
        // A turn of the hexagonal grid takes the two corners that are no neighbours out of the square.
        x.abs().max(y.abs()) <= 1 && arrangement >> (4 - x - 3 * y) & 1 == 1
    })
}

impl Table {
    pub fn from_fn(verdict: impl Fn(usize) -> bool) -> Table {
        Table(std::array::from_fn(|word| {
            (0..64).map(|bit| u64::from(verdict(word * 64 + bit)) << bit).sum()
        }))
    }

    pub fn life() -> Table {
        Table::from_fn(|index| {
            index.count_ones() == 3 || index.count_ones() == 4 && index & CENTRE != 0
        })
    }

    pub fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// Whether turning or flipping the cells in this way leaves every verdict as it is.
    pub fn has(&self, symmetry: impl Into<Isometry> + Copy) -> bool {
        // Each analysis asks this, so the images are made from those of single cells.
        let mut images = [0; 512];
        for bit in 0..9 {
            let single = image(1 << bit, symmetry);
            (0..1 << bit).for_each(|rest| images[1 << bit | rest] = single | images[rest]);
        }
        (0..512).all(|index| self.get(index) == self.get(images[index]))
    }

    /// Whether the verdicts depend on the six neighbours of a hexagon, and on no others.
    pub fn is_hexagonal(&self) -> bool {
        let heeded: usize = (0..9).filter(|&bit| self.heeds(bit)).map(|bit| 1 << bit).sum();
        heeded & !CENTRE == Neighbourhood::Hexagonal.mask()
    }

    /// Whether any verdict depends on the cell that has this bit of an index.
    pub fn heeds(&self, bit: usize) -> bool {
        (0..512).any(|index| self.get(index) != self.get(index ^ 1 << bit))
    }

    /// The verdict on stored cells.
    pub fn judge(&self, phase: Phase, index: usize) -> bool {
        self.get(if phase.inverted_before { index ^ FULL } else { index }) != phase.inverted_after
    }

    /// The table of the verdicts on stored cells.
    pub fn in_phase(&self, phase: Phase) -> Table {
        // The index of the opposite cells counts down as that of the cells counts up.
        let before = Table(std::array::from_fn(|word| {
            if phase.inverted_before { self.0[7 - word].reverse_bits() } else { self.0[word] }
        }));
        if phase.inverted_after { !before } else { before }
    }

    /// The lowest index that has a yes.
    pub fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// The number of yeses.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

impl BitAnd for Table {
    type Output = Table;

    fn bitand(self, other: Table) -> Table {
        Table(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Table {
    type Output = Table;

    fn bitor(self, other: Table) -> Table {
        Table(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitXor for Table {
    type Output = Table;

    fn bitxor(self, other: Table) -> Table {
        Table(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl Not for Table {
    type Output = Table;

    fn not(self) -> Table {
        Table(self.0.map(|word| !word))
    }
}
