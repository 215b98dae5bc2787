//! The soups of a search.

use crate::rule::Rule;
use crate::soup::{self, Soup, SoupSymmetry};

const SIDE: u32 = 16;

/// A numbered series of soups of 16 × 16. A soup depends only on the seed and its number, so the hauls of
/// separate ranges add up, wherever they were made.
///
/// ```
/// use planeur::{Progress, Search, Settings};
///
/// let haul = Search::new(1).run(0..200, &Settings::new(), &mut |_: &Progress| true)?;
/// assert_eq!(haul.soups(), 0..200);
/// assert!(haul.census()[..2].iter().any(|(species, _)| species.apgcode() == "xs4_33"));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub(super) seed: u64,
    pub(super) rule: Rule,
    pub(super) symmetry: SoupSymmetry,
}

impl Search {
    /// The series of a seed, in Life, with no symmetry.
    pub fn new(seed: u64) -> Search {
        Search { seed, rule: Rule::default(), symmetry: SoupSymmetry::default() }
    }

    /// The series under another rule.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Search {
        Search { rule, ..self }
    }

    /// The series with each soup made symmetric.
    #[must_use]
    pub fn with_symmetry(self, symmetry: SoupSymmetry) -> Search {
        Search { symmetry, ..self }
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The symmetry of the soups.
    pub fn symmetry(&self) -> SoupSymmetry {
        self.symmetry
    }

    /// One soup. Its seed is its number plus the first output of SplitMix64 from the search's seed.
    pub fn soup(&self, number: u64) -> Soup {
        let first = soup::split_mix(&mut self.seed.clone());
        Soup::square(SIDE, first.wrapping_add(number)).with_symmetry(self.symmetry)
    }
}
