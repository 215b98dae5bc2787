//! Kernels: a rule turned into operations on many cells at once.
//!
//! Cells are bit-sliced: a vector holds one bit of the state of hundreds of cells, and logic gates
//! compute them all together. The engines own the layouts and the loops; a kernel only combines
//! vectors that an engine has lined up.
//!
//! ```text
//! rule ─┬─ Life ────────────────── summed   the fewest gates known, kept in registers
//!       ├─ mostly totalistic ───── counts   the same sums, and a test for each total named
//!       ├─ any other of range 1 ── circuit  gates found when the rule is loaded
//!       ├─ a large rule table ──── walk     one byte a cell, through the decision tree
//!       └─ Larger than Life ────── ranged   one byte a cell, by running sums
//! ```

pub mod circuit;
mod counts;
mod netlist;
pub mod ranged;
pub mod summed;
mod synthesis;
pub mod vector;
pub mod walk;
pub mod window;
mod wiring;

use std::sync::Arc;

use self::circuit::Circuit;
use self::counts::{Counting, Counts};
use self::summed::{Life, Summed};
use self::vector::{Isa, Task, Vector};
use crate::base::bits;
use crate::rule::table::Table;
use crate::rule::{Family, Rule};

/// A rule of range 1 on bit planes.
#[derive(Clone)]
pub struct Kernel {
    pub isa: Isa,
    pub planes: usize,
    logic: Logic,
}

#[derive(Clone)]
enum Logic {
    Life,
    Counts(Arc<Counts>),
    /// For the steps from even generations and from odd ones.
    Wired([Arc<Circuit>; 2]),
}

/// An engine's loop, for each of the two forms that a kernel takes.
pub trait Job {
    type Output;

    fn summed<V: Vector>(self, rule: impl Summed) -> Self::Output;

    /// `circuits` are for the first generation and the second, and so on by turns.
    fn wired<V: Vector>(self, circuits: [&Circuit; 2]) -> Self::Output;
}

impl Kernel {
    /// The kernel of a rule, unless it is better run on bytes.
    pub fn new(rule: &Rule, isa: Isa) -> Option<Kernel> {
        let table = match rule.family() {
            Family::Table(table) if rule.states() == 2 && !rule.alternates() => {
                Some(table.in_phase(rule.phase(false)))
            }
            _ => None,
        };
        let logic = if table == Some(Table::life()) {
            Logic::Life
        } else if let Some(counts) = table.as_ref().and_then(Counts::of) {
            Logic::Counts(Arc::new(counts))
        } else {
            let even = Arc::new(wiring::circuit(rule, false)?);
            let odd = if rule.alternates() {
                Arc::new(wiring::circuit(rule, true)?)
            } else {
                even.clone()
            };
            Logic::Wired([even, odd])
        };
        Some(Kernel { isa, planes: bits::planes_for(rule.highest_state()), logic })
    }

    /// About how many picoseconds one generation of 64 cells takes.
    pub fn cost(&self) -> u64 {
        let per_vector = match &self.logic {
            Logic::Life => 2_500,
            Logic::Counts(counts) => 4_500 + 900 * counts.exceptions() as u64,
            Logic::Wired([circuit, _]) => 1_100 * circuit.length() as u64,
        };
        per_vector / self.isa.words() as u64
    }

    /// Runs a job that starts on an even generation or an odd one.
    #[inline]
    pub fn run<J: Job>(&self, odd: bool, job: J) -> J::Output {
        match &self.logic {
            Logic::Life => self.isa.run(WithSums(job, Life)),
            Logic::Counts(counts) if counts.exceptions() == 0 => {
                self.isa.run(WithSums(job, Counting::<false>(counts)))
            }
            Logic::Counts(counts) => self.isa.run(WithSums(job, Counting::<true>(counts))),
            Logic::Wired(circuits) => {
                self.isa.run(WithCircuits(job, [odd, !odd].map(|odd| &*circuits[usize::from(odd)])))
            }
        }
    }
}

struct WithSums<J, R>(J, R);

impl<J: Job, R: Summed> Task for WithSums<J, R> {
    type Output = J::Output;

    #[inline(always)]
    fn run<V: Vector>(self) -> J::Output {
        self.0.summed::<V>(self.1)
    }
}

struct WithCircuits<'a, J>(J, [&'a Circuit; 2]);

impl<J: Job> Task for WithCircuits<'_, J> {
    type Output = J::Output;

    #[inline(always)]
    fn run<V: Vector>(self) -> J::Output {
        self.0.wired::<V>(self.1)
    }
}
