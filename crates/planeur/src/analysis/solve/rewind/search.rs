//! Looking for ancestors, one generation deeper at a time.
//!
//! Several questions can give the next depth: a parent for the oldest ancestor, which is cheap and is often a
//! dead end; new ancestors for a younger one, several generations at once; each in a narrow margin or a wide one.
//! Nothing tells which is easy, so they take turns, with four times the conflicts in each round. Only the one that
//! leaves every generation all the room that it could use proves anything when it fails.

use super::RewindKind;
use super::lineage::{Lineage, Others, Question};
use super::thin::thin;
use crate::analysis::solve::effort::Effort;
use crate::base::error::Result;
use crate::solver::portfolio::Answer;
use crate::solver::space::Cells;

/// The conflicts that a question gets in the first round: so many for each cell of each generation, or the least.
const CONFLICTS_PER_CELL: u64 = 4;
const MIN_CONFLICTS: u64 = 4_000;

/// The conflicts for taking cells out of the last ancestor.
const THINNING: u64 = 10_000;

pub struct AncestorFinder<'a> {
    pub lineage: Lineage,
    /// The cells within the margin.
    pub room: Cells,
    pub effort: Effort<'a>,
}

/// How a depth has been tried.
enum Attempt {
    /// So many generations at once, close to the cells that they lead to. Each may spread one step further.
    Narrow {
        generations: usize,
    },
    Complete,
    /// Whether the pattern has a parent at all.
    Orphan,
}

impl AncestorFinder<'_> {
    pub fn run(&mut self, generations: usize) -> Result<RewindKind> {
        let mut depth = self.lineage.depth() + 1;
        while self.lineage.depth() < generations {
            match self.reach(depth)? {
                RewindKind::Found => {
                    self.effort.done = depth as u64;
                    // A thin ancestor is likelier to have a parent of its own.
                    if depth < generations {
                        thin(&mut self.lineage, &self.room, 0, &mut self.effort)?;
                    }

                    depth += 1;
                }
                // An older ancestor may yet be within the margin, and grow out of it on the way.
                RewindKind::None if depth < generations => depth = generations,
                kind => return Ok(kind),
            }
        }
        if generations > 0 {
            thin(&mut self.lineage, &self.room, THINNING, &mut self.effort)?;
        }
        Ok(RewindKind::Found)
    }

    /// The question that has an answer just if there is an ancestor at a depth within the margin.
    pub fn complete_question(&self, depth: usize) -> Question {
        let spread = |generations: usize| self.lineage.space.around(&self.room, generations as u64);
        Question { kept: 0, unknown: (0..depth).rev().map(spread).collect(), others: Others::Dead }
    }

    fn narrow_question(&self, kept: usize, generations: usize) -> Question {
        let near = |back: usize| {
            let near = self.lineage.space.around(self.lineage.at(kept), back as u64 + 1);
            near.intersection(&self.room).copied().collect()
        };
        Question { kept, unknown: (1..=generations).map(near).collect(), others: Others::Dead }
    }

    fn attempts(&self, depth: usize) -> Vec<Attempt> {
        let doubling = std::iter::successors(Some(1), |generations| Some(2 * generations));
        let least = depth - self.lineage.depth();
        let spans =
            doubling.take_while(|&span| span < depth).filter(|&span| span >= least).chain([depth]);
        let mut attempts = Vec::from_iter(spans.map(|generations| Attempt::Narrow { generations }));
        if depth == 1 {
            attempts.push(Attempt::Orphan);
        }
        attempts.push(Attempt::Complete);
        attempts
    }

    fn reach(&mut self, depth: usize) -> Result<RewindKind> {
        let mut attempts = self.attempts(depth);
        let mut is_beyond_margin = false;
        let cells = (self.room.len() * depth) as u64;
        let mut conflicts = MIN_CONFLICTS.max(CONFLICTS_PER_CELL * cells);
        for round in 0.. {
            let mut open = Vec::new();
            for attempt in attempts {
                if self.effort.is_spent() {
                    return Ok(RewindKind::Undecided);
                }
                // A wide question gets less while a likelier one is open.
                let is_likely = open.is_empty() || matches!(attempt, Attempt::Narrow { .. });
                let share = if is_likely { conflicts } else { conflicts / 4 };
                match (self.attempt(&attempt, depth, share, round)?, &attempt) {
                    (None, _) => open.push(attempt),
                    (Some(false), Attempt::Orphan) => return Ok(RewindKind::Orphan),
                    (Some(false), Attempt::Complete) => is_beyond_margin = true,
                    (Some(true), Attempt::Narrow { .. } | Attempt::Complete) => {
                        return Ok(RewindKind::Found);
                    }
                    _ => {}
                }
            }
            // Whether it is an orphan is settled too, so that the verdict does not depend on which came first.
            open.retain(|attempt| !is_beyond_margin || matches!(attempt, Attempt::Orphan));
            if open.is_empty() {
                break;
            }
            attempts = open;
            conflicts = conflicts.saturating_mul(4);
        }
        Ok(RewindKind::None)
    }

    /// Whether a question has an answer, if that is settled within so many conflicts.
    fn attempt(
        &mut self,
        attempt: &Attempt,
        depth: usize,
        conflicts: u64,
        seed: u64,
    ) -> Result<Option<bool>> {
        let question = match *attempt {
            Attempt::Narrow { generations } => {
                self.narrow_question(depth - generations, generations)
            }
            Attempt::Complete => self.complete_question(depth),
            Attempt::Orphan => {
                let formula = self.lineage.pose_window(&self.room);
                return Ok(self.effort.solve(&formula, conflicts, seed)?.is_satisfied());
            }
        };
        let posed = self.lineage.pose(&question);
        let answer = self.effort.solve(&posed.formula, conflicts, seed)?;
        if let Answer::Satisfied(model) = &answer {
            let found = posed.found(model);
            self.lineage.accept(&question, found);
        }
        Ok(answer.is_satisfied())
    }
}
