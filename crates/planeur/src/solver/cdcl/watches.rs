//! Unit propagation, with two watched literals.
//!
//! A clause forces nothing while two of its literals are not false. So it watches its first two, and is read only
//! when one of them fails. It then watches another or, if there is none, forces the one that is left.

use super::clauses::{Clause, Clauses};
use super::literal::Lit;
use super::trail::{Trail, Truth};

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it holds, the clause is not even read.
    blocker: Lit,
    clause: Clause,
}

/// For each literal, the clauses that watch it.
pub struct Watches(Vec<Vec<Watch>>);

impl Watches {
    pub fn new(variables: usize) -> Watches {
        Watches(vec![Vec::new(); 2 * variables])
    }

    /// Watches the first two literals of a clause.
    pub fn add(&mut self, clause: Clause, literals: &[Lit]) {
        self.0[literals[0].index()].push(Watch { blocker: literals[1], clause });
        self.0[literals[1].index()].push(Watch { blocker: literals[0], clause });
    }

    pub fn remove(&mut self, clause: Clause, literals: &[Lit]) {
        for literal in &literals[..2] {
            self.0[literal.index()].retain(|watch| watch.clause != clause);
        }
    }

    pub fn remove_learnt(&mut self, clauses: &Clauses) {
        for watches in &mut self.0 {
            watches.retain(|watch| !clauses.is_learnt(watch.clause));
        }
    }

    /// Assigns every literal that the clauses force. Returns a clause that has become false, if any.
    pub fn propagate(&mut self, clauses: &mut Clauses, trail: &mut Trail) -> Option<Clause> {
        while let Some(literal) = trail.next_to_propagate() {
            let mut watches = std::mem::take(&mut self.0[(!literal).index()]);
            let conflict = self.visit(!literal, &mut watches, clauses, trail);
            self.0[(!literal).index()] = watches;
            if conflict.is_some() {
                return conflict;
            }
        }
        None
    }

    /// Goes through the clauses that watch a literal that has become false.
    #[inline(always)]
    fn visit(
        &mut self,
        failed: Lit,
        watches: &mut Vec<Watch>,
        clauses: &mut Clauses,
        trail: &mut Trail,
    ) -> Option<Clause> {
        let level = trail.level_of(failed);
        let list = watches.as_mut_slice();
        let mut kept = 0;
        for at in 0..list.len() {
            let watch = list[at];
            if trail.truth(watch.blocker) == Truth::True {
                list[kept] = watch;
                kept += 1;
                continue;
            }
            let clause = watch.clause;
            let ([first, second, rest @ ..], cursor) = clauses.edit(clause) else {
                unreachable!("a clause of one literal is not kept")
            };
            let other = Lit(first.0 ^ second.0 ^ failed.0);
            let truth = trail.truth(other);
            list[kept] = Watch { blocker: other, clause };
            if truth == Truth::True {
                kept += 1;
                continue;
            }
            if let Some(spare) = find_spare(rest, cursor, trail) {
                if trail.truth(*spare) == Truth::True {
                    list[kept].blocker = *spare;
                    kept += 1;
                    continue;
                }
                (*first, *second, *spare) = (other, *spare, failed);
                self.0[second.index()].push(Watch { blocker: other, clause });
                continue;
            }
            kept += 1;
            if truth == Truth::False {
                watches.drain(kept..=at);
                return Some(clause);
            }
            (*first, *second) = (other, failed);
            // Nothing is later than the last level, so the other literals seldom need a look.
            let causes = if level == trail.level() { &[] } else { &*rest };
            let level = causes.iter().fold(level, |level, &cause| level.max(trail.level_of(cause)));
            trail.assign(other, level, Some(clause));
        }
        watches.truncate(kept);
        None
    }
}

/// A literal that is not false. The search goes round from the cursor, or a long clause would take quadratic time.
#[inline(always)]
fn find_spare<'a>(literals: &'a mut [Lit], cursor: &mut u32, trail: &Trail) -> Option<&'a mut Lit> {
    let mut at = *cursor as usize;
    for _ in 0..literals.len() {
        if trail.truth(literals[at]) != Truth::False {
            *cursor = at as u32;
            return Some(&mut literals[at]);
        }
        at = if at + 1 < literals.len() { at + 1 } else { 0 };
    }
    None
}
