//! Running the solver, on every thread.
//!
//! The time that a search takes varies a hundredfold with its first choices. So each thread has the whole formula
//! and a seed of its own, and the first to answer wins.

use std::cell::{Cell, RefCell};

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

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

struct Watch<'a> {
    proceed: RefCell<Proceed<'a>>,
    conflicts: u64,
    most: u64,
    /// The bytes that are left for learnt clauses.
    room: i64,
    next_breath: Cell<u64>,
    is_stopped: Cell<bool>,
}

fn learnt_bytes(clause: &[Lit]) -> i64 {
    // The clauses are copied when they are compacted, and their vectors have room to grow.
    12 * clause.len() as i64 + 64
}

impl Callbacks for Watch<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.conflicts += 1;
            self.room -= learnt_bytes(clause);
        }
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.room += learnt_bytes(clause);
    }

    fn stop(&self) -> bool {
        if self.conflicts >= self.next_breath.get() && !self.is_stopped.get() {
            self.next_breath.set(self.conflicts + BREATH);
            self.is_stopped.set(!(self.proceed.borrow_mut())(self.conflicts));
        }
        self.is_stopped.get() || self.conflicts >= self.most || self.room < 0
    }
}

/// Searches on this thread. Returns the answer and its conflicts, or `None` if memory ran out.
fn search(formula: &Formula, allowance: Allowance, proceed: Proceed) -> Option<(Answer, u64)> {
    const DECAYS: [f64; 4] = [0.95, 0.98, 0.9, 0.99];
    let options = SolverOpts {
        var_decay: DECAYS[allowance.seed as usize % DECAYS.len()],
        rnd_init_act: allowance.seed > 0,
        random_seed: 1.0 + 7_919.0 * (allowance.seed % 100_000) as f64,
        ..SolverOpts::default()
    };
    let watch = Watch {
        proceed: RefCell::new(proceed),
        conflicts: 0,
        most: allowance.conflicts,
        room: allowance.memory.checked_sub(formula.bytes())?.min(i64::MAX as u64 / 2) as i64,
        next_breath: Cell::new(0),
        is_stopped: Cell::new(false),
    };
    let mut solver = Solver::new(options, watch);
    let variables = Vec::from_iter((0..formula.variables()).map(|_| solver.new_var_default()));
    let mut literals = Vec::new();
    for (number, clause) in formula.clauses().enumerate() {
        if number % CLAUSES_PER_BREATH == 0 && !(solver.cb().proceed.borrow_mut())(0) {
            return Some((Answer::Unknown, 0));
        }
        literals.clear();
        literals.extend(
            clause.iter().map(|&literal| {
                Lit::new(variables[literal.unsigned_abs() as usize - 1], literal > 0)
            }),
        );
        solver.add_clause_reuse(&mut literals);
    }
    let outcome = solver.solve_limited(&[]);
    let answer = match outcome {
        _ if outcome == lbool::TRUE => Answer::Satisfied(Model(
            solver.get_model().iter().map(|&value| value == lbool::TRUE).collect(),
        )),
        _ if outcome == lbool::FALSE => Answer::Impossible,
        _ if solver.cb().room < 0 => return None,
        _ => Answer::Unknown,
    };
    Some((answer, solver.cb().conflicts))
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
