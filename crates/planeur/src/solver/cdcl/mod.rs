//! A SAT solver, by conflict-driven clause learning (CDCL).
//!
//! It *decides* a value for a variable, and *propagates*: a clause whose other literals are all false forces its
//! last one, and is its *reason*. The literals that hold make the *trail*, and the *level* of each is the number of
//! the last decision that it depends on. A clause that is wholly false is a *conflict*. The solver then learns a
//! clause that would have avoided it, and takes decisions back until that clause forces a literal. A full trail is
//! a solution, and a conflict at level 0 proves that there is none. A learnt clause on few levels, or of low
//! *glue*, is the likeliest to serve again.
//!
//! A pattern is wide and its clauses are local, so a conflict in one corner says nothing against the rest. Three
//! choices keep that rest, and together make large ancestors several times quicker to find:
//!
//! - restarts, which take back every decision, are rare;
//! - where a learnt clause would allow a long jump back, only one decision is taken back (*chronological
//!   backtracking*), so the levels along the trail are not in order;
//! - a variable is given the value that it had in the best attempt so far.
//!
//! The formula is not simplified, which on these questions costs more than it saves.

mod clauses;
mod forgetting;
mod learning;
mod literal;
mod order;
mod phases;
#[cfg(test)]
mod tests;
mod trail;
mod watches;

use self::clauses::{Clause, Clauses, Merit};
use self::forgetting::forget;
use self::learning::Learner;
use self::literal::Lit;
use self::order::Order;
use self::phases::Phases;
use self::trail::{Trail, Truth};
use self::watches::Watches;

/// The most levels that one jump may take back.
const MAX_JUMP: u32 = 10;

/// The conflicts before clauses are first forgotten.
const FIRST_FORGETTING: u64 = 700;

/// The first restart comes after a conflict for each variable, and no fewer than these.
const MIN_RESTART: u64 = 2_000;

pub struct Solver {
    variables: usize,
    clauses: Clauses,
    watches: Watches,
    trail: Trail,
    order: Order,
    phases: Phases,
    learner: Learner,
    /// The clause that is being added or learnt.
    draft: Vec<Lit>,
    /// How many clauses have been added, and for each literal the last of them that had it.
    added: u32,
    last_clauses: Vec<u32>,
    is_impossible: bool,
    conflicts: u64,
    restarts: Schedule,
    forgettings: Schedule,
}

impl Solver {
    /// Past this, the places of the clauses might not fit in 32 bits.
    pub const MAX_LEARNT_BYTES: u64 = 1 << 34;

    pub fn new(variables: usize, seed: u64) -> Solver {
        let restart = MIN_RESTART.max(variables as u64);
        Solver {
            variables,
            clauses: Clauses::default(),
            watches: Watches::new(variables),
            trail: Trail::new(variables),
            order: Order::new(variables, seed),
            phases: Phases::new(variables),
            learner: Learner::new(variables),
            draft: Vec::new(),
            added: 0,
            last_clauses: vec![0; 2 * variables],
            is_impossible: false,
            conflicts: 0,
            restarts: Schedule::new(restart, restart),
            forgettings: Schedule::new(FIRST_FORGETTING, FIRST_FORGETTING / 10),
        }
    }

    /// Takes a clause, numbered as in DIMACS files. The search must not have begun.
    pub fn add(&mut self, clause: &[i32]) {
        self.draft.clear();
        self.added += 1;
        for literal in clause.iter().copied().map(Lit::from_dimacs) {
            let is_drafted = |literal: Lit| self.last_clauses[literal.index()] == self.added;
            match self.trail.truth(literal) {
                Truth::True => return,
                Truth::Open if is_drafted(!literal) => return,
                Truth::Open if !is_drafted(literal) => self.draft.push(literal),
                _ => {}
            }
            self.last_clauses[literal.index()] = self.added;
        }
        match self.draft[..] {
            [] => self.is_impossible = true,
            [fact] => self.trail.assign(fact, 0, None),
            _ => self.watches.add(self.clauses.give(&self.draft), &self.draft),
        }
    }

    /// Whether the clauses can be satisfied, if that is known before the conflicts reach `until`.
    /// A pause changes nothing of the search.
    pub fn search(&mut self, until: u64) -> Option<bool> {
        while !self.is_impossible {
            if self.conflicts >= until {
                return None;
            }
            if let Some(conflict) = self.watches.propagate(&mut self.clauses, &mut self.trail) {
                self.escape(conflict);
            } else if self.restarts.is_due(self.conflicts) {
                self.backtrack(0);
                self.phases.drop_targets();
            } else if self.forgettings.is_due(self.conflicts) {
                forget(&mut self.clauses, &mut self.watches, &mut self.trail);
            } else if let Some(variable) = self.order.best(|variable| self.trail.is_open(variable))
            {
                self.trail.decide(self.phases.choose(variable));
            } else {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The value of each variable, once the clauses are satisfied.
    pub fn values(&self) -> Vec<bool> {
        let holds = |variable| self.trail.truth(Lit::new(variable, true)) == Truth::True;
        (0..self.variables).map(holds).collect()
    }

    pub fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// About the memory of the learnt clauses and their watches, whose vectors have room to grow.
    pub fn learnt_bytes(&self) -> u64 {
        16 * self.clauses.learnt_words() as u64
    }

    /// Goes back from a conflict, and assigns a literal that avoids it.
    fn escape(&mut self, conflict: Clause) {
        self.conflicts += 1;
        self.phases.consider(self.trail.before_last_decision());
        let [first, second] = self.watch_latest(conflict);
        let (level, earlier) = (self.trail.level_of(first), self.trail.level_of(second));
        if level == 0 {
            self.is_impossible = true;
        } else if earlier < level {
            // There is nothing to learn: the clause itself forces a literal.
            self.backtrack(level - 1);
            self.trail.assign(first, earlier, Some(conflict));
        } else {
            self.backtrack(level);
            self.learn(conflict);
        }
    }

    /// Makes a false clause watch its two latest literals, and returns them.
    fn watch_latest(&mut self, conflict: Clause) -> [Lit; 2] {
        let (literals, _) = self.clauses.edit(conflict);
        if literals[..2].iter().any(|&literal| self.trail.level_of(literal) < self.trail.level()) {
            self.watches.remove(conflict, literals);
            self.trail.put_latest_first(literals);
            self.watches.add(conflict, literals);
        }
        [literals[0], literals[1]]
    }

    fn learn(&mut self, conflict: Clause) {
        let Solver { learner, draft, clauses, trail, order, .. } = self;
        let glue = learner.learn(conflict, draft, clauses, trail, order);
        trail.put_latest_first(draft);
        let (forced, last) = (draft[0], trail.level());
        let (level, reason) = match draft.get(1) {
            None => (0, None),
            Some(&second) => {
                let clause = clauses.learn(draft, Merit::fresh(glue));
                self.watches.add(clause, draft);
                (trail.level_of(second), Some(clause))
            }
        };
        self.backtrack(if last - level > MAX_JUMP { last - 1 } else { level });
        self.trail.assign(forced, level, reason);
    }

    fn backtrack(&mut self, level: u32) {
        self.trail.backtrack(level, |literal| {
            self.phases.save(literal);
            self.order.insert(literal.variable());
        });
    }
}

/// Something that is done after so many conflicts, and ever more seldom.
struct Schedule {
    next: u64,
    interval: u64,
    growth: u64,
}

impl Schedule {
    fn new(interval: u64, growth: u64) -> Schedule {
        Schedule { next: interval, interval, growth }
    }

    /// Says so once for each time.
    fn is_due(&mut self, conflicts: u64) -> bool {
        let is_due = conflicts >= self.next;
        if is_due {
            self.interval += self.growth;
            self.next = conflicts + self.interval;
        }
        is_due
    }
}
