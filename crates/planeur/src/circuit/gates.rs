//! A circuit: a list of gates.
//!
//! It senses nine cells through a few probes of their states, such as "is in state 1". For each probe it may
//! ask for the answer of any cell, for the total of the nine, and whether any of them passes. It may also ask
//! whether its column and its row are odd. Gates do the rest.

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

/// What is asked of nine cells.
#[derive(Clone, PartialEq)]
pub struct Probe {
    /// A cell passes if it passes one of these. There is at least one.
    pub tests: Vec<Test>,
    /// How far to the right of the cell the middle of the nine is: −1, 0 or 1.
    pub shift: i64,
}

/// Where the answers to a probe go. `ZERO` marks one that is not wanted.
pub struct Sense {
    pub probe: Probe,
    /// For the nine cells, in reading order.
    pub cells: [Wire; 9],
    /// For the bits of their total, lowest first.
    pub total: [Wire; 4],
    /// For whether any of them passes.
    pub any: Wire,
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
    /// For whether the column is odd, and the row. `ZERO` marks one that is not wanted.
    pub parities: [Wire; 2],
    /// Each comes after those that it reads.
    pub gates: Vec<Gate>,
    /// The next state, one wire for each plane.
    pub outputs: Vec<Wire>,
    pub registers: usize,
}

impl Circuit {
    /// The number of registers written in one run.
    pub fn length(&self) -> usize {
        let inputs = self
            .senses
            .iter()
            .flat_map(|sense| sense.cells.iter().chain(&sense.total).chain([&sense.any]));
        let tests: usize = self.senses.iter().map(|sense| sense.probe.tests.len()).sum();
        inputs.chain(&self.parities).filter(|&&wire| wire != ZERO).count()
            + tests
            + self.gates.len()
    }
}
