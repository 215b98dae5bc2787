//! From a conflict to a new clause.
//!
//! The literals of the last level in the false clause are replaced by their reasons, from the latest back, until
//! one is left: the *first unique implication point*. Any other literal that follows from the rest is then dropped.

use super::clauses::{Clause, Clauses, Merit};
use super::literal::Lit;
use super::order::Order;
use super::trail::Trail;

/// How far back the reasons are followed to drop a literal.
const MAX_DEPTH: u32 = 100;

/// What is known of a variable while a clause is learnt.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// The conflict has gone through it.
    Met,
    /// Its value follows from the clause's other literals.
    Implied,
    NotImplied,
}

pub struct Learner {
    marks: Vec<Mark>,
    marked: Vec<usize>,
    levels: Levels,
}

impl Learner {
    pub fn new(variables: usize) -> Learner {
        let levels = Levels { stamps: vec![0; variables + 1], stamp: 0 };
        Learner { marks: vec![Mark::Unseen; variables], marked: Vec::new(), levels }
    }

    /// Fills `learnt` with a false clause that has one literal of the last level, and returns its glue.
    /// The conflict must have several.
    pub fn learn(
        &mut self,
        conflict: Clause,
        learnt: &mut Vec<Lit>,
        clauses: &mut Clauses,
        trail: &Trail,
        order: &mut Order,
    ) -> u16 {
        learnt.clear();
        let point = self.resolve(conflict, learnt, clauses, trail);
        let met = self.marked.len();
        let glue = self.levels.count(learnt, trail);
        learnt.retain(|&literal| !self.is_implied(literal, clauses, trail, 0));
        learnt.push(!point);
        self.unmark_from(met);

        // What lies just behind the clause has a part in the conflict too.
        for reason in learnt.iter().filter_map(|&literal| trail.reason(literal)) {
            clauses.literals(reason).iter().for_each(|&cause| _ = self.meet(cause));
        }
        self.marked.iter().for_each(|&variable| order.bump(variable));
        order.decay();
        self.unmark_from(0);
        glue
    }

    /// Returns the implication point, and gathers the literals of the earlier levels.
    fn resolve(
        &mut self,
        mut clause: Clause,
        earlier: &mut Vec<Lit>,
        clauses: &mut Clauses,
        trail: &Trail,
    ) -> Lit {
        let is_last = |literal: Lit| trail.level_of(literal) == trail.level();
        let mut pending = 0;
        let mut latest = trail.literals().iter().copied().rev();
        loop {
            self.reward(clause, clauses, trail);
            for &literal in clauses.literals(clause) {
                if trail.level_of(literal) > 0 && self.meet(literal) {
                    if is_last(literal) { pending += 1 } else { earlier.push(literal) }
                }
            }
            let next =
                latest.find(|&literal| self.mark_of(literal) == Mark::Met && is_last(literal));
            let next = next.expect("a pending literal is on the trail");
            pending -= 1;
            if pending == 0 {
                return next;
            }
            clause = trail.reason(next).expect("a decision is the first of its level");
        }
    }

    /// Lengthens the life of a learnt clause that has served.
    fn reward(&mut self, clause: Clause, clauses: &mut Clauses, trail: &Trail) {
        if clauses.is_learnt(clause) {
            let glue = self.levels.count(clauses.literals(clause), trail);
            clauses.set_merit(clause, Merit::fresh(glue.min(clauses.merit(clause).glue)));
        }
    }

    /// Whether the reasons of a literal all lead back to the clause whose levels were counted last.
    fn is_implied(&mut self, literal: Lit, clauses: &Clauses, trail: &Trail, depth: u32) -> bool {
        let Some(reason) = trail.reason(literal).filter(|_| depth < MAX_DEPTH) else {
            return false;
        };
        clauses.literals(reason).iter().all(|&cause| {
            let level = trail.level_of(cause);
            match self.mark_of(cause) {
                _ if level == 0 || cause.variable() == literal.variable() => true,
                Mark::Met | Mark::Implied => true,
                Mark::Unseen if self.levels.has(level) => {
                    let is_implied = self.is_implied(cause, clauses, trail, depth + 1);
                    self.mark(cause, if is_implied { Mark::Implied } else { Mark::NotImplied });
                    is_implied
                }
                _ => false,
            }
        })
    }

    /// Returns whether the variable is new to this conflict.
    #[inline(always)]
    fn meet(&mut self, literal: Lit) -> bool {
        let is_new = self.mark_of(literal) == Mark::Unseen;
        if is_new {
            self.mark(literal, Mark::Met);
        }
        is_new
    }

    #[inline(always)]
    fn mark_of(&self, literal: Lit) -> Mark {
        self.marks[literal.variable()]
    }

    #[inline(always)]
    fn mark(&mut self, literal: Lit, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal.variable());
    }

    fn unmark_from(&mut self, start: usize) {
        for variable in self.marked.drain(start..) {
            self.marks[variable] = Mark::Unseen;
        }
    }
}

/// The levels of one clause. A new stamp empties it.
struct Levels {
    stamps: Vec<u64>,
    stamp: u64,
}

impl Levels {
    fn count(&mut self, literals: &[Lit], trail: &Trail) -> u16 {
        self.stamp += 1;
        let mut count = 0_u16;
        for &literal in literals {
            let level = trail.level_of(literal);
            count = count.saturating_add(u16::from(!self.has(level)));
            self.stamps[level as usize] = self.stamp;
        }
        count
    }

    #[inline(always)]
    fn has(&self, level: u32) -> bool {
        self.stamps[level as usize] == self.stamp
    }
}
