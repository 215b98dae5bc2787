//! Going down one branch, and back from its dead ends.

use super::branch::{Branch, Lacks};
use super::candidates::Candidates;
use super::order::Order;
use super::outcomes::Outcomes;
use super::set::Row;
use super::strip::Strip;
use super::successors::Successors;

/// Where a search has left a branch.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// It has no more patterns.
    Dead,
    /// Its rows are a whole pattern.
    Complete,
    /// It has as many rows as were asked for.
    Deep,
    /// It has had its share of work.
    Paused,
}

/// How things stand before a row is chosen.
#[derive(Clone, Copy)]
struct Level {
    mark: usize,
    lacks: Lacks,
}

// Threads write to their own all the time, so no two share a cache line.
#[repr(align(128))]
pub struct DepthFirst<'a, const WORDS: usize> {
    order: &'a Order,
    strip: &'a Strip,
    candidates: Candidates<'a, WORDS>,
    /// Those of the last rows of the branch, and of the row to come.
    levels: Vec<Level>,
    /// The rows that have been refused.
    pub dead_ends: u64,
    pub longest: Vec<Row>,
}

impl<'a, const WORDS: usize> DepthFirst<'a, WORDS> {
    pub fn new(
        order: &'a Order,
        strip: &'a Strip,
        successors: &'a Successors<WORDS>,
        outcomes: Outcomes<'a, WORDS>,
    ) -> Self {
        let candidates = Candidates::new(order, successors, outcomes);
        DepthFirst {
            order,
            strip,
            candidates,
            levels: Vec::new(),
            dead_ends: 0,
            longest: Vec::new(),
        }
    }

    pub fn work(&self) -> u64 {
        self.candidates.work()
    }

    /// Goes on until a branch has `length` rows, for about so much work.
    pub fn deepen(&mut self, branch: &mut Branch, length: usize, work: u64) -> Stop {
        let deadline = self.work() + work;
        self.levels.clear();
        loop {
            if !branch.is_tried && self.is_deep(&branch.rows, length) {
                return Stop::Deep;
            }
            let Some(level) = self.choose_row(branch) else { return Stop::Dead };
            let rows = &branch.rows;
            let lacks = self.try_last(rows, level.lacks);
            branch.is_tried = lacks.is_none();
            self.dead_ends += u64::from(branch.is_tried);
            self.levels
                .push(Level { mark: self.candidates.mark(), lacks: lacks.unwrap_or(level.lacks) });
            if lacks.is_some() && rows.len() > self.longest.len() {
                self.longest.clone_from(rows);
            }
            if lacks.is_some_and(Lacks::is_answer) && self.has_ended(rows) {
                branch.is_tried = true;
                return Stop::Complete;
            }
            if self.work() >= deadline {
                return Stop::Paused;
            }
        }
    }

    /// Empty rows are followed further, as they may be the end of a pattern.
    fn is_deep(&self, rows: &[Row], length: usize) -> bool {
        rows.len() >= length && (rows.last() != Some(&0) || self.has_ended(rows))
    }

    /// Moves to the next rows in the order of a dictionary, and gives the level of the last of them.
    #[inline(always)]
    fn choose_row(&mut self, branch: &mut Branch) -> Option<Level> {
        loop {
            let mut least = 0;
            if branch.is_tried {
                if branch.rows.len() == branch.fixed {
                    return None;
                }
                least = usize::from(branch.rows.pop()?) + 1;
                self.levels.pop();
            }
            let level = self.level(&branch.rows);
            self.candidates.undo(level.mark);
            if let Some(row) = self.candidates.after(&branch.rows).first_from(least) {
                branch.rows.push(row);
                return Some(level);
            }
            branch.is_tried = true;
        }
    }

    /// That of the row to come. It is made anew for a branch that is taken up.
    #[inline(always)]
    fn level(&mut self, rows: &[Row]) -> Level {
        if self.levels.is_empty() {
            self.candidates.reset(rows);
            self.levels.push(Level { mark: 0, lacks: Lacks::of(rows, self.order, self.strip) });
        }
        self.levels[self.levels.len() - 1]
    }

    /// What is lacking after the last row, if that may lead to an answer.
    fn try_last(&mut self, rows: &[Row], lacks: Lacks) -> Option<Lacks> {
        let lacks = lacks.after(rows, self.order, self.strip)?;
        let is_useless = lacks.is_useless_part(self.order) && self.has_ended(rows);
        (!is_useless && self.candidates.accept(rows)).then_some(lacks)
    }

    fn has_ended(&self, rows: &[Row]) -> bool {
        rows.iter().rev().take(self.order.state_rows).all(|&row| row == 0)
    }
}
