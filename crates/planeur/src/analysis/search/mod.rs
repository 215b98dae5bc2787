//! The census of many soups. This file says which soups; `run` runs them, and gives a `Haul`.

mod ash;
mod haul;
mod longest;
mod run;
mod slow_objects;
mod soup_on_tiles;
mod soup_runner;
mod sweep;

pub use self::haul::Haul;
pub use self::sweep::{SoupFate, Specimen, Sweep, SweepRow, SweepTable};
use super::census::ApgcodeCache;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::printable;
use crate::message;
use crate::rule::Rule;
use crate::soup::{self, Soup, SoupSymmetry};

const SIDE: u32 = 16;

/// A numbered series of soups of 16 × 16. A soup depends only on the seed or the prefix and on its number, so the hauls of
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
    pub(super) origin: Origin,
    pub(super) rule: Rule,
    pub(super) symmetry: SoupSymmetry,
}

/// What a soup's number is added to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Seed(u64),
    Prefix(String),
    /// Nothing: the caller gives the patterns.
    Patterns,
}

impl Search {
    /// The series of a seed, in Life, with no symmetry.
    pub fn new(seed: u64) -> Search {
        Search::of(Origin::Seed(seed))
    }

    /// The series of Catagolue's soups whose ids are this prefix and then 0, 1, 2 and so on.
    ///
    /// # Errors
    /// If the prefix is empty, or has a space or a control character.
    pub fn of_prefix(prefix: &str) -> Result<Search> {
        if prefix.is_empty() || prefix.contains(char::is_whitespace) || printable(prefix) != prefix
        {
            return Err(Error::new(ErrorKind::Name, message!("search-prefix", prefix = prefix)));
        }
        Ok(Search::of(Origin::Prefix(prefix.to_owned())))
    }

    /// A search of the patterns that are given to [`run_patterns`](Search::run_patterns).
    pub fn of_patterns() -> Search {
        Search::of(Origin::Patterns)
    }

    fn of(origin: Origin) -> Search {
        Search { origin, rule: Rule::default(), symmetry: SoupSymmetry::default() }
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

    /// The seed, which is 0 unless the series [has one](Search::is_seeded).
    pub fn seed(&self) -> u64 {
        if let Origin::Seed(seed) = self.origin { seed } else { 0 }
    }

    /// Whether the soups come from a seed.
    pub fn is_seeded(&self) -> bool {
        matches!(self.origin, Origin::Seed(_))
    }

    /// The prefix of the soups' ids, if they are Catagolue's.
    pub fn prefix(&self) -> Option<&str> {
        if let Origin::Prefix(prefix) = &self.origin { Some(prefix) } else { None }
    }

    /// The id of one soup, if they are Catagolue's.
    pub fn soup_id(&self, number: u64) -> Option<String> {
        self.prefix().map(|prefix| format!("{prefix}{number}"))
    }

    /// The rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The symmetry of the soups.
    pub fn symmetry(&self) -> SoupSymmetry {
        self.symmetry
    }

    /// One soup. Unless it has an id, its seed is its number plus the first output of SplitMix64 from the search's seed.
    pub fn soup(&self, number: u64) -> Soup {
        let seeded = || Soup::square(SIDE, soup::split_mix(&mut self.seed()).wrapping_add(number));
        let soup = self.soup_id(number).map_or_else(seeded, |id| Soup::of_id(&id));
        soup.with_symmetry(self.symmetry)
    }

    fn check_has_soups(&self) -> Result<()> {
        if self.origin == Origin::Patterns {
            return Err(Error::new(ErrorKind::Number, message!("haul-apart")));
        }
        Ok(())
    }

    /// What names the objects, unless the rule has no census.
    fn apgcodes(&self) -> Result<ApgcodeCache> {
        ApgcodeCache::new(&self.rule).ok_or_else(|| {
            Error::new(ErrorKind::Rule, message!("search-rule", rule = self.rule.to_string()))
        })
    }
}
