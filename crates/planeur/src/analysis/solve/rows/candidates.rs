//! The candidates for the next period of rows, and whether they can still fit together.
//!
//! A row's candidates are those that make the row above it become what it must. The first look-ahead is arc
//! consistency: along a chain, it keeps the candidates that could become a candidate of the next generation.

use super::order::Order;
use super::outcomes::Outcomes;
use super::set::{Row, RowSet};
use super::successors::Successors;
use super::two_rows::{Link, TwoRows};

pub struct Candidates<'a, const WORDS: usize> {
    order: &'a Order,
    tables: TwoRows<'a, WORDS>,
    /// By position.
    sets: Vec<RowSet<WORDS>>,
    /// Each set that has been narrowed, as it was before.
    trail: Vec<(usize, RowSet<WORDS>)>,
    links: Vec<Link<WORDS>>,
}

/// The position at an offset from the last of some rows.
#[inline(always)]
fn at(rows: &[Row], offset: isize) -> usize {
    (rows.len() - 1).wrapping_add_signed(offset)
}

impl<'a, const WORDS: usize> Candidates<'a, WORDS> {
    pub fn new(
        order: &'a Order,
        successors: &'a Successors<WORDS>,
        outcomes: Outcomes<'a, WORDS>,
    ) -> Self {
        let links = vec![Link::EMPTY; order.period + 1];
        Candidates {
            order,
            tables: TwoRows::new(successors, outcomes),
            sets: Vec::new(),
            trail: Vec::new(),
            links,
        }
    }

    /// The work so far, in units of some twenty nanoseconds.
    pub fn work(&self) -> u64 {
        // A step costs more with the width, as a set has both more words and more rows.
        let step = const { (WORDS * WORDS.isqrt()) as u64 };
        let miss = 64 + WORDS as u64 / 2;
        step * self.tables.steps + miss * self.tables.outcomes.misses
    }

    /// Those for the row after these.
    pub fn after(&self, rows: &[Row]) -> &RowSet<WORDS> {
        &self.sets[rows.len()]
    }

    /// Forgets all, and takes the candidates that the tables give after these rows.
    pub fn reset(&mut self, rows: &[Row]) {
        self.tables.steps += 1;
        self.trail.clear();
        self.make_room(rows);
        for position in rows.len()..rows.len() + self.order.period {
            self.sets[position] = self.successors(rows, position, self.order.outcome(position));
        }
    }

    /// A state to come back to.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        while self.trail.len() > mark
            && let Some((position, set)) = self.trail.pop()
        {
            self.sets[position] = set;
        }
    }

    /// Takes note of the last of the rows. If it returns `false`, no pattern begins with them.
    pub fn accept(&mut self, rows: &[Row]) -> bool {
        self.make_room(rows);
        self.tables.steps += 1;
        let last = rows.len() - 1;
        let lookahead = self.order.lookahead(last);
        let later = at(rows, lookahead.later);
        if later > last {
            let outcomes = self.tables.outcomes.under(self.above(rows, last))(rows[last]);
            if !self.narrow(later, self.sets[later] & outcomes) {
                return false;
            }
        }
        for &[offset, outcome] in &lookahead.renewed {
            let position = at(rows, offset);
            let mut set = self.successors(rows, position, at(rows, outcome));
            // The last row to come has had no candidates so far.
            if offset < self.order.period as isize {
                set = set & self.sets[position];
            }
            if !self.narrow(position, set) {
                return false;
            }
        }
        let chains = &lookahead.chains;
        chains.iter().all(|chain| self.narrow_chain(rows, chain))
            && chains.iter().all(|chain| self.has_two_more_rows(rows, chain))
    }

    fn make_room(&mut self, rows: &[Row]) {
        let length = rows.len() + self.order.period;
        if self.sets.len() < length {
            self.sets.resize(length, RowSet::EMPTY);
        }
    }

    #[inline(always)]
    fn above(&self, rows: &[Row], position: usize) -> Row {
        rows[position - self.order.period]
    }

    /// A row that is chosen is its own only candidate.
    #[inline(always)]
    fn allowed(&self, rows: &[Row], position: usize) -> RowSet<WORDS> {
        match rows.get(position) {
            Some(&row) => RowSet::of(row),
            None => self.sets[position],
        }
    }

    /// The rows at a position that make the one above become a candidate for `outcome`.
    #[inline(always)]
    fn successors(&self, rows: &[Row], position: usize, outcome: usize) -> RowSet<WORDS> {
        let middle = position - self.order.period;
        let below = self.tables.successors.below(self.above(rows, middle), rows[middle]);
        match rows.get(outcome) {
            Some(&row) => below(row),
            None => self.sets[outcome].flat_map(below),
        }
    }

    /// Whether any candidate is left.
    #[inline(always)]
    fn narrow(&mut self, position: usize, set: RowSet<WORDS>) -> bool {
        self.trail.push((position, self.sets[position]));
        self.sets[position] = set;
        !set.is_empty()
    }

    #[inline(always)]
    fn narrow_chain(&mut self, rows: &[Row], chain: &[isize]) -> bool {
        let mut next = self.allowed(rows, at(rows, chain[chain.len() - 1]));
        for (done, &offset) in
            chain.iter().rev().skip(1).take_while(|&&offset| offset > 0).enumerate()
        {
            let position = at(rows, offset);
            let before = self.sets[position];
            let mut outcomes = self.tables.outcomes.under(self.above(rows, position));
            next = before.filter(move |row| !(outcomes(row) & next).is_empty());
            // Unless it is new, the earlier generations have been narrowed against this very set.
            if done > 0 && before.without(next).is_empty() {
                break;
            }
            if !self.narrow(position, next) {
                return false;
            }
        }
        true
    }

    fn has_two_more_rows(&mut self, rows: &[Row], chain: &[isize]) -> bool {
        let links = chain.len() - 1;
        for (number, pair) in chain.windows(2).enumerate() {
            self.links[number].above = self.above(rows, at(rows, pair[0]));
            self.links[number].next = self.allowed(rows, at(rows, pair[1]));
        }
        let mut below = RowSet::ALL;
        // If a chain spans a whole period, its last row is the one below its first.
        if chain[0] == 0 && chain[links] == self.order.period as isize {
            let before_last = self.allowed(rows, at(rows, chain[links - 1]));
            let link = &mut self.links[links - 1];
            below = before_last.flat_map(self.tables.outcomes.under(link.above));
            link.next = link.next & below;
        }
        let first = self.allowed(rows, at(rows, chain[0]));
        self.tables.can_follow(&mut self.links[..links], first, below)
    }
}
