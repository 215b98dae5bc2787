//! Running the solver, on every thread.
//!
//! The time that a search takes varies a hundredfold with its first choices. So each thread has the whole formula
//! and a seed of its own, and the first to answer wins.

use super::cdcl::Solver;
use super::formula::{Formula, Literal};
use crate::base::error::{Error, Result};

/// The conflicts, or the clauses loaded, between two questions whether to go on.
const BREATH: u64 = 64;
const CLAUSES_PER_BREATH: usize = 20_000;

#[derive(Clone)]
pub enum Answer {
    Satisfied(Model),
    Impossible,
    /// It was stopped first.
    Unknown,
}

impl Answer {
    /// Whether the formula can be satisfied, if that is known.
    pub fn is_satisfied(&self) -> Option<bool> {
        match self {
            Answer::Satisfied(_) => Some(true),
            Answer::Impossible => Some(false),
            Answer::Unknown => None,
        }
    }
}

/// The value of each variable.
#[derive(Clone)]
pub struct Model(Vec<bool>);

impl Model {
    pub fn holds(&self, Literal(literal): Literal) -> bool {
        self.0[literal.unsigned_abs() as usize - 1] == (literal > 0)
    }
}

/// What one search may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// On each thread.
    pub conflicts: u64,
    pub memory: u64,
    #[cfg_attr(not(feature = "threads"), expect(dead_code))]
    pub threads: usize,
    /// Two searches with different seeds go different ways.
    pub seed: u64,
}

/// It hears the conflicts so far, and says whether to go on.
type Proceed<'a> = &'a mut dyn FnMut(u64) -> bool;

/// Searches on this thread. Returns the answer and its conflicts, or `None` if memory ran out.
fn search(formula: &Formula, allowance: Allowance, proceed: Proceed) -> Option<(Answer, u64)> {
    let room = allowance.memory.checked_sub(formula.bytes())?.min(Solver::MAX_LEARNT_BYTES);
    let mut solver = Solver::new(formula.variables() as usize, allowance.seed);
    for (number, clause) in formula.clauses().enumerate() {
        if number % CLAUSES_PER_BREATH == 0 && !proceed(0) {
            return Some((Answer::Unknown, 0));
        }
        solver.add(clause);
    }
    let answer = loop {
        let outcome = solver.search(allowance.conflicts.min(solver.conflicts() + BREATH));
        match outcome {
            Some(true) => break Answer::Satisfied(Model(solver.values())),
            Some(false) => break Answer::Impossible,
            None if solver.learnt_bytes() > room => return None,
            None if solver.conflicts() < allowance.conflicts && proceed(solver.conflicts()) => {}
            None => break Answer::Unknown,
        }
    };
    Some((answer, solver.conflicts()))
}

/// The first answer of any thread, and the conflicts of this one.
pub fn solve(formula: &Formula, allowance: Allowance, proceed: Proceed) -> Result<(Answer, u64)> {
    let outcome = race(formula, allowance, proceed);
    outcome.ok_or_else(|| Error::memory(allowance.memory))
}

#[cfg(not(feature = "threads"))]
use self::search as race;

#[cfg(feature = "threads")]
fn race(formula: &Formula, allowance: Allowance, proceed: Proceed) -> Option<(Answer, u64)> {
    /// A search that may take no more conflicts than this is not worth other threads.
    const SHORT: u64 = 5_000;
    /// Nor are they if a solver would have fewer bytes than this for what it learns.
    const MIN_ROOM: u64 = 50_000_000;
    let affordable = (allowance.memory / (2 * formula.bytes() + MIN_ROOM)).max(1);
    let threads =
        if allowance.conflicts <= SHORT { 1 } else { affordable.min(allowance.threads as u64) };
    let share = |thread: u64| Allowance {
        memory: allowance.memory / threads,
        seed: allowance.seed * threads + thread,
        ..allowance
    };
    let first = &std::sync::OnceLock::new();
    let help = |thread: u64| match search(formula, share(thread), &mut |_| first.get().is_none()) {
        None | Some((Answer::Unknown, _)) => {}
        Some((answer, _)) => _ = first.set(answer),
    };
    std::thread::scope(|scope| {
        for thread in 1..threads {
            // A thread that the system refuses is not missed.
            _ = std::thread::Builder::new().spawn_scoped(scope, move || help(thread));
        }
        let own =
            search(formula, share(0), &mut |conflicts| first.get().is_none() && proceed(conflicts));
        // This also stops the others.
        let answer = first
            .get_or_init(|| own.as_ref().map_or(Answer::Unknown, |(answer, _)| answer.clone()));
        own.map(|(_, conflicts)| (answer.clone(), conflicts))
    })
}
