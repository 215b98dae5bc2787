//! Dropping learnt clauses, as each one slows propagation down.

use super::clauses::{Clause, Clauses, Merit};
use super::trail::Trail;
use super::watches::Watches;

/// Keeps the clauses that have served lately, those that are reasons, and the best quarter of the others.
pub fn forget(clauses: &mut Clauses, watches: &mut Watches, trail: &mut Trail) {
    let is_reason = |clause: Clause| trail.is_reason(clause, clauses.literals(clause)[0]);
    let (mut kept, mut idle): (Vec<_>, Vec<_>) =
        clauses.learnt().partition(|&clause| clauses.merit(clause).lives > 0 || is_reason(clause));
    idle.sort_unstable_by_key(|&clause| {
        (clauses.merit(clause).glue, clauses.literals(clause).len(), clause)
    });
    kept.extend(&idle[..idle.len() / 4]);
    kept.sort_unstable();
    let reasons = Vec::from_iter(kept.iter().map(|&clause| is_reason(clause)));

    watches.remove_learnt(clauses);
    clauses.keep(&mut kept);
    for (clause, is_reason) in kept.into_iter().zip(reasons) {
        let Merit { glue, lives } = clauses.merit(clause);
        clauses.set_merit(clause, Merit { glue, lives: lives.saturating_sub(1) });
        watches.add(clause, clauses.literals(clause));
        if is_reason {
            trail.set_reason(clauses.literals(clause)[0], clause);
        }
    }
}
