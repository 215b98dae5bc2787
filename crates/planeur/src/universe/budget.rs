//! Stopping an advance, and seeing how far it has got.

use crate::base::count::Count;
use crate::base::message::Message;

/// Decides whether an advance goes on. It is asked every few milliseconds of work. Any
/// `FnMut(&Progress) -> bool` is a budget.
pub trait Budget {
    /// Whether to go on. If not, the universe stays at its last whole generation.
    fn proceed(&mut self, progress: &Progress) -> bool;

    /// Hears which engine the universe chooses, and why. The words are for people, and may change.
    fn note(&mut self, _choice: &Message) {}
}

impl<F: FnMut(&Progress) -> bool> Budget for F {
    fn proceed(&mut self, progress: &Progress) -> bool {
        self(progress)
    }
}

/// How far a long job has got.
#[derive(Clone, Debug)]
pub struct Progress {
    generation: Count,
    done: Count,
    fraction: f64,
}

impl Progress {
    pub(crate) fn new(
        generation: impl Into<Count>,
        done: impl Into<Count>,
        fraction: f64,
    ) -> Progress {
        Progress { generation: generation.into(), done: done.into(), fraction: fraction.min(1.0) }
    }

    /// The last whole generation.
    pub fn generation(&self) -> &Count {
        &self.generation
    }

    /// The whole generations done so far; in a search or a study, the soups or the organisms.
    pub fn done(&self) -> &Count {
        &self.done
    }

    /// About the part of the job that is done, from 0 to 1. It also moves within a huge step.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }
}
