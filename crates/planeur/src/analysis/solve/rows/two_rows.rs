//! The second look-ahead: whether the rows below a chain can themselves follow from one another.
//!
//! It is a depth-first search through the generations. Its state is one candidate, and the set of rows that may lie
//! below it: those that the generation before may give.

use super::outcomes::Outcomes;
use super::set::{Row, RowSet};
use super::successors::Successors;

/// The states after which it gives up, and lets a chain pass.
const PATIENCE: u64 = 1_000;

/// The candidates that each generation remembers.
const MEMORY: usize = 64;

/// One generation of a chain.
#[derive(Clone)]
pub struct Link<const WORDS: usize> {
    pub above: Row,
    /// The candidates of the next generation.
    pub next: RowSet<WORDS>,
    tried: [Tried<WORDS>; MEMORY],
}

/// The rows that have been tried below a candidate.
#[derive(Clone, Copy)]
struct Tried<const WORDS: usize> {
    /// The deadline of the search, and the candidate.
    key: u64,
    below: RowSet<WORDS>,
}

impl<const WORDS: usize> Link<WORDS> {
    pub const EMPTY: Self = Link {
        above: 0,
        next: RowSet::EMPTY,
        tried: [Tried { key: 0, below: RowSet::EMPTY }; MEMORY],
    };
}

pub struct TwoRows<'a, const WORDS: usize> {
    pub successors: &'a Successors<WORDS>,
    pub outcomes: Outcomes<'a, WORDS>,
    pub steps: u64,
    deadline: u64,
}

impl<'a, const WORDS: usize> TwoRows<'a, WORDS> {
    pub fn new(successors: &'a Successors<WORDS>, outcomes: Outcomes<'a, WORDS>) -> Self {
        TwoRows { successors, outcomes, steps: 0, deadline: 0 }
    }

    /// Whether a chain can be followed to its end, from one of the `first` rows over one of those `below`.
    pub fn can_follow(
        &mut self,
        links: &mut [Link<WORDS>],
        first: RowSet<WORDS>,
        below: RowSet<WORDS>,
    ) -> bool {
        self.deadline = self.steps + PATIENCE;
        first.any(|row| self.goes_on(links, row, below))
    }

    fn goes_on(&mut self, links: &mut [Link<WORDS>], row: Row, below: RowSet<WORDS>) -> bool {
        let [link, rest @ ..] = links else { return true };
        self.steps += 1;
        let successors = self.successors.below(link.above, row);
        let outcomes = self.outcomes.under(link.above)(row) & link.next;
        outcomes.any(|next| {
            let possible = successors(next) & below;
            if possible.is_empty() {
                return false;
            }
            if rest.is_empty() || self.steps > self.deadline {
                return true;
            }
            let next_below = possible.flat_map(self.outcomes.under(row));
            let tried = &mut link.tried[usize::from(next ^ next >> 6) % MEMORY];
            let key = self.deadline << Row::BITS | u64::from(next);
            let known = if tried.key == key { tried.below } else { RowSet::EMPTY };
            *tried = Tried { key, below: known | next_below };
            let new = next_below.without(known);
            !new.is_empty() && self.goes_on(rest, next, new)
        })
    }
}
