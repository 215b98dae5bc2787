//! The kernel on bit planes, which runs any small rule of range 1, and those on triangles.

use std::sync::Arc;

use super::decay::Decay;
use super::two_states::{SummedJob, TwoStates};
use super::vector::{Isa, Task, Vector};
use crate::base::bits;
use crate::base::parity::Parity;
use crate::circuit::gates::Circuit;
use crate::circuit::of_rule;
use crate::rule::Rule;

/// The words in a vector of AVX2. Work that must count the same on every processor is reckoned for it.
pub const NOMINAL_WORDS: u64 = 4;

/// A rule on bit planes.
#[derive(Clone)]
pub struct BitKernel {
    pub isa: Isa,
    pub planes: usize,
    /// The columns that a generation spoils on each side of a window: 1, or 2 for triangles.
    pub reach: usize,
    form: Form,
    /// A faster form that some circuits have, for windows.
    pub(super) decay: Option<Arc<Decay>>,
    /// The words in a vector, as its cost counts them.
    reckoned_words: u64,
}

#[derive(Clone)]
enum Form {
    TwoStates(TwoStates),
    /// For the steps from even generations and from odd ones.
    Wired([Arc<Circuit>; 2]),
}

/// An engine's loop, for each of the two forms that a kernel takes.
pub trait Job: SummedJob {
    /// `circuits` are for the first generation and the second, and so on by turns.
    fn wired<V: Vector>(self, circuits: [&Circuit; 2]) -> Self::Output;
}

impl BitKernel {
    /// The kernel of a rule, unless it is better run on bytes.
    pub fn new(rule: &Rule, isa: Isa) -> Option<BitKernel> {
        let (form, decay) = if let Some(table) = rule.truth_table() {
            (Form::TwoStates(TwoStates::new(&table)), None)
        } else {
            let circuit = |parity| of_rule::circuit(rule, parity).map(Arc::new);
            let even = circuit(Parity::Even)?;
            let odd = if rule.alternates() { circuit(Parity::Odd)? } else { even.clone() };
            (Form::Wired([even, odd]), Decay::of(rule).map(Arc::new))
        };
        Some(BitKernel {
            isa,
            planes: bits::planes_for(rule.highest_state()),
            reach: rule.reach() as usize,
            form,
            decay,
            reckoned_words: isa.words() as u64,
        })
    }

    /// About how many picoseconds one generation of 64 cells takes.
    pub fn cost(&self) -> u64 {
        let per_vector = match &self.form {
            Form::TwoStates(kernel) => kernel.cost(),
            Form::Wired([circuit, _]) => 1_100 * circuit.length() as u64,
        };
        per_vector / self.reckoned_words
    }

    /// The same in a window.
    pub fn window_cost(&self) -> u64 {
        self.decay.as_ref().map_or(self.cost(), |decay| decay.cost() / self.reckoned_words)
    }

    /// Its form, if the rule is no more than a truth table.
    pub fn two_states(&self) -> Option<&TwoStates> {
        if let Form::TwoStates(kernel) = &self.form { Some(kernel) } else { None }
    }

    /// The same kernel, whose cost is that on [`NOMINAL_WORDS`] whatever the processor.
    pub fn with_nominal_cost(self) -> BitKernel {
        BitKernel { reckoned_words: NOMINAL_WORDS, ..self }
    }

    /// Runs a job that starts on an even generation or an odd one.
    #[inline]
    pub fn run<J: Job>(&self, parity: Parity, job: J) -> J::Output {
        match &self.form {
            Form::TwoStates(kernel) => kernel.run(self.isa, job),
            Form::Wired(circuits) => self.isa.run(WithCircuits(
                job,
                [0, 1].map(|steps| &*circuits[parity.after(steps) as usize]),
            )),
        }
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
