//! The longest-lived soups of a search.
//!
//! A search knows only a generation by which each soup had settled. The lifespan itself costs far more, so it is
//! sought for the latest soups first, until no other can beat them. That bound is loose where ships are slow or periods
//! long, so each soup is first looked at in the generation that it must outlast.

use std::cmp::Reverse;

use super::haul::{self, LONGEST};
use crate::base::error::Result;
use crate::engine::Setup;

/// The most soups that wait for their lifespan to be sought.
const MAX_CANDIDATES: usize = 1 << 15;

/// Gives the lifespan of the soup that has a number, unless it stays undecided.
pub type Lifespan<'a> = &'a (dyn Fn(&Setup, u64) -> Result<Option<u64>> + Sync);

/// Says whether the soup that has a number is proved to have settled by a generation.
pub type HasSettled<'a> = &'a mut dyn FnMut(u64, u64) -> Result<bool>;

#[derive(Default)]
pub struct Longest {
    /// A generation by which each had settled, and its number.
    candidates: Vec<(Reverse<u64>, u64)>,
    /// The longest-lived of the other soups, with their lifespans.
    ranked: Vec<(u64, u64)>,
    /// Whether a lifespan could not be found, so that the ranking is unknown.
    has_failed: bool,
}

impl Longest {
    pub fn add(&mut self, soup: u64, settled_by: u64) {
        self.candidates.push((Reverse(settled_by), soup));
    }

    pub fn is_full(&self) -> bool {
        self.candidates.len() >= MAX_CANDIDATES
    }

    pub fn absorb(&mut self, other: Longest) {
        self.candidates.extend(other.candidates);
    }

    pub fn ranked(self) -> Option<Vec<(u64, u64)>> {
        (!self.has_failed).then_some(self.ranked)
    }

    /// Ranks the candidates with the others.
    pub fn rank(
        &mut self,
        setup: &Setup,
        has_settled: HasSettled,
        lifespan: Lifespan,
    ) -> Result<()> {
        let outcome = self.rank_candidates(setup, has_settled, lifespan);
        self.has_failed |= outcome.is_err();
        outcome.map_err(|error| error.naming_limit(setup.memory))
    }

    fn rank_candidates(
        &mut self,
        setup: &Setup,
        has_settled: HasSettled,
        lifespan: Lifespan,
    ) -> Result<()> {
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.sort_unstable();
        haul::rank(&mut self.ranked);
        let mut soups = Vec::new();
        for candidate @ (_, soup) in candidates {
            if let Some(&(last, to_beat)) = self.ranked.get(LONGEST - 1) {
                if (Reverse(to_beat), last) < candidate {
                    break;
                }
                if to_beat > 0 && has_settled(soup, to_beat - 1)? {
                    continue;
                }
            }
            soups.push(soup);
            if soups.len() == setup.threads.size() {
                self.measure(&std::mem::take(&mut soups), setup, lifespan)?;
            }
        }
        self.measure(&soups, setup, lifespan)
    }

    /// Finds the lifespans of some soups, each on a thread, and ranks them.
    fn measure(&mut self, soups: &[u64], setup: &Setup, lifespan: Lifespan) -> Result<()> {
        let mut lifespans = Vec::from_iter(soups.iter().map(|&soup| (soup, Ok(None))));
        let each = Setup { memory: setup.memory / soups.len().max(1) as u64, ..setup.clone() };
        setup.threads.each(lifespans.iter_mut(), |(soup, found)| *found = lifespan(&each, *soup));
        for (soup, found) in lifespans {
            self.ranked.extend(found?.map(|lifespan| (soup, lifespan)));
        }
        haul::rank(&mut self.ranked);
        Ok(())
    }
}
