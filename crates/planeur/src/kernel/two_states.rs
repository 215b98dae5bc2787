//! The kernels of a truth table of nine cells. Their gates are fixed, so the compiler keeps them in registers.

use std::sync::Arc;

use super::counts::{Counting, Counts};
use super::isotropic::Isotropic;
use super::polynomial::Polynomial;
use super::summed::{Life, Summed};
use super::vector::{Isa, Task, Vector};
use crate::rule::table::Table;

#[derive(Clone)]
pub enum TwoStates {
    Life,
    Counts(Arc<Counts>),
    Isotropic(Arc<Isotropic>),
    Polynomial(Arc<Polynomial>),
}

/// An engine's loop, for any of those kernels.
pub trait SummedJob {
    type Output;

    fn summed<V: Vector>(self, rule: impl Summed) -> Self::Output;
}

impl TwoStates {
    /// The fastest that can take a table, under which nine dead cells must stay dead.
    pub fn new(table: &Table) -> TwoStates {
        if *table == Table::life() {
            TwoStates::Life
        } else if let Some(counts) = Counts::of(table) {
            TwoStates::Counts(Arc::new(counts))
        } else if let Some(isotropic) = Isotropic::of(table) {
            TwoStates::Isotropic(Arc::new(isotropic))
        } else {
            TwoStates::Polynomial(Arc::new(Polynomial::of(table)))
        }
    }

    /// About how many picoseconds one generation of a vector takes.
    pub fn cost(&self) -> u64 {
        match self {
            TwoStates::Life => 2_500,
            TwoStates::Counts(counts) => 4_500 + 900 * counts.exceptions() as u64,
            TwoStates::Isotropic(_) => 13_000,
            TwoStates::Polynomial(polynomial) => 5_000 + 2_500 * polynomial.groups() as u64,
        }
    }

    #[inline]
    pub fn run<J: SummedJob>(&self, isa: Isa, job: J) -> J::Output {
        match self {
            TwoStates::Life => isa.run(WithSums(job, Life)),
            TwoStates::Counts(counts) if counts.exceptions() == 0 => {
                isa.run(WithSums(job, Counting::<false>(counts)))
            }
            TwoStates::Counts(counts) => isa.run(WithSums(job, Counting::<true>(counts))),
            TwoStates::Isotropic(isotropic) => isa.run(WithSums(job, &**isotropic)),
            TwoStates::Polynomial(polynomial) => isa.run(WithSums(job, polynomial.kernel())),
        }
    }
}

struct WithSums<J, R>(J, R);

impl<J: SummedJob, R: Summed> Task for WithSums<J, R> {
    type Output = J::Output;

    #[inline(always)]
    fn run<V: Vector>(self) -> J::Output {
        self.0.summed::<V>(self.1)
    }
}
