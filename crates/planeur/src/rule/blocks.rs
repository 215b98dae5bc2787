//! Norman Margolus's block rules. Each step cuts the plane into blocks of 2 × 2 cells, and replaces each
//! by an entry of a list. The blocks of an odd generation lie across those of an even one.
//!
//! A block's value is the sum of its live cells:
//!
//! ```text
//! 1 2
//! 4 8
//! ```

use std::array::from_fn;

use super::{Phase, Site};
use crate::base::State;
use crate::base::geometry::Symmetry;

pub const FULL: u8 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Blocks(pub [u8; 16]);

impl Blocks {
    /// Which bit of its block a cell is.
    fn bit(site: Site) -> usize {
        let [x, y] = [site.column, site.row].map(|at| at.after(site.generation as u64) as usize);
        x + 2 * y
    }

    /// The offsets from a cell of the cells of its block, lowest bit first.
    pub fn offsets(site: Site) -> [(i64, i64); 4] {
        let own = Blocks::bit(site) as i64;
        [0, 1, 2, 3].map(|bit| (bit % 2 - own % 2, bit / 2 - own / 2))
    }

    pub fn next(&self, site: Site, at: impl Fn(i64, i64) -> State) -> State {
        let value: u8 = (0..).zip(Blocks::offsets(site)).map(|(bit, (x, y))| at(x, y) << bit).sum();
        self.0[usize::from(value)] >> Blocks::bit(site) & 1
    }

    /// The list for stored cells.
    pub fn in_phase(&self, phase: Phase) -> Blocks {
        let [before, after] =
            [phase.inverted_before, phase.inverted_after].map(|is| FULL * u8::from(is));
        Blocks(from_fn(|value| self.0[value ^ usize::from(before)] ^ after))
    }

    /// The list that undoes this one, unless two blocks have the same entry.
    pub fn inverse(&self) -> Option<Blocks> {
        let mut inverse = [0; 16];
        for (value, source) in (0..).zip(&mut inverse) {
            *source = self.0.iter().position(|&entry| entry == value)? as u8;
        }
        Some(Blocks(inverse))
    }

    /// Whether a block that is turned or flipped in this way has its entry turned likewise.
    pub fn has(&self, symmetry: Symmetry) -> bool {
        let (swap, flip_x, flip_y) = symmetry.steps();
        let moved = |bit: u8| {
            (if swap { bit / 2 + bit % 2 * 2 } else { bit })
                ^ u8::from(flip_x)
                ^ (2 * u8::from(flip_y))
        };
        let image = |value: u8| (0..4).map(|bit| (value >> bit & 1) << moved(bit)).sum::<u8>();
        (0..).zip(self.0).all(|(value, entry)| self.0[usize::from(image(value))] == image(entry))
    }
}
