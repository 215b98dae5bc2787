//! The rules under which some cells do just what they were seen to do.

use super::notation::counts::{self, Kept};
use super::table::Neighbourhood::Moore;
use super::table::{CENTRE, Table};

/// The arrangements of nine cells that were seen to give a live cell, and those seen to give a dead one.
#[derive(Default)]
pub struct Transitions {
    to_life: Table,
    to_death: Table,
}

impl Transitions {
    pub fn note(&mut self, index: usize, lives: bool) {
        if lives { &mut self.to_life } else { &mut self.to_death }.set(index);
    }

    /// The least and the greatest rule without B0 that agree with all of them, if one does. An isotropic
    /// rule tells Hensel's letters apart, and a totalistic one does not.
    pub fn range(&self, is_isotropic: bool) -> Option<[String; 2]> {
        // For births and for survivals.
        let mut needed = [Kept::default(); 2];
        let mut allowed: [Kept; 2] =
            [std::array::from_fn(|count| Moore.all_letters(count as u32)); 2];
        allowed[0][0] = 0;
        for index in (0..512).filter(|&index| self.to_life.get(index) || self.to_death.get(index)) {
            let neighbours = index & !CENTRE;
            let count = neighbours.count_ones();
            let letters =
                if is_isotropic { Moore.letter_of(neighbours) } else { Moore.all_letters(count) };
            let side = usize::from(index & CENTRE != 0);
            if self.to_life.get(index) {
                needed[side][count as usize] |= letters;
            }
            if self.to_death.get(index) {
                allowed[side][count as usize] &= !letters;
            }
        }
        let mut pairs = needed.as_flattened().iter().zip(allowed.as_flattened());
        let spell = |[birth, survival]: [Kept; 2]| {
            format!("B{}/S{}", counts::spell(birth, Moore), counts::spell(survival, Moore))
        };
        pairs.all(|(needed, allowed)| needed & !allowed == 0).then(|| [needed, allowed].map(spell))
    }
}
