//! A circuit: a list of gates.
//!
//! It senses the nine cells through a few tests on their states, such as "is in state 1". For each test it
//! may ask for the answer of any cell, and for the total of the nine. Gates do the rest.

use crate::base::State;

/// A register. The first two always hold zeros and ones.
pub type Wire = u32;
pub const ZERO: Wire = 0;
pub const ONE: Wire = 1;

/// A test on a cell: whether the bits of its state under `mask` are those of `value`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Test {
    pub mask: State,
    pub value: State,
}

/// Where the answers to a test go. `ZERO` marks one that is not wanted.
pub struct Sense {
    pub test: Test,
    /// For the nine cells, in reading order.
    pub cells: [Wire; 9],
    /// For the bits of their total, lowest first.
    pub total: [Wire; 4],
}

/// The one kind of gate, a multiplexer: `result` is `yes` where `choice` is set, and `no` elsewhere.
#[derive(Clone, Copy)]
pub struct Gate {
    pub choice: Wire,
    pub yes: Wire,
    pub no: Wire,
    pub result: Wire,
}

pub struct Circuit {
    pub senses: Vec<Sense>,
    /// Each comes after those that it reads.
    pub gates: Vec<Gate>,
    /// The next state, one wire for each plane.
    pub outputs: Vec<Wire>,
    pub registers: usize,
}

impl Circuit {
    /// The number of registers written in one run.
    pub fn length(&self) -> usize {
        let inputs = self.senses.iter().flat_map(|sense| sense.cells.iter().chain(&sense.total));
        inputs.filter(|&&wire| wire != ZERO).count() + self.senses.len() + self.gates.len()
    }
}
