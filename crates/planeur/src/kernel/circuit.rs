//! Any rule of range 1 as a list of gates, and the machine that runs the list.
//!
//! The machine is an interpreter, but each gate acts on a whole batch of vectors, so choosing the
//! gate costs little beside doing it. Its registers stay in the first-level cache.

use super::vector::{Block, Vector};

/// The vectors in a register.
pub const BATCH: usize = 8;

/// A register. The first two always hold zeros and ones.
pub type Wire = u16;
pub const ZERO: Wire = 0;
pub const ONE: Wire = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gate {
    And,
    Or,
    Xor,
    /// The first and not the second.
    AndNot,
    /// The second where the first is set, else the third.
    Select,
    /// The low bit of the sum of three.
    Parity,
    /// The high bit of the sum of three.
    Majority,
}

impl Gate {
    #[inline(always)]
    pub fn apply<V: Vector>(self, a: V, b: V, c: V) -> V {
        match self {
            Gate::And => a & b,
            Gate::Or => a | b,
            Gate::Xor => a ^ b,
            Gate::AndNot => a.and_not(b),
            Gate::Select => a.select(b, c),
            Gate::Parity => super::summed::Sum::of(a, b, c).low,
            Gate::Majority => super::summed::Sum::of(a, b, c).high,
        }
    }
}

/// One bit of the state of one of the nine cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Input {
    pub dx: i8,
    pub dy: i8,
    pub plane: u8,
}

pub struct Circuit {
    pub inputs: Vec<(Input, Wire)>,
    /// Each gate with its three operands and its result.
    pub gates: Vec<(Gate, [Wire; 4])>,
    /// The next state, one wire for each plane.
    pub outputs: Vec<Wire>,
    pub registers: usize,
}

/// The registers for running circuits.
pub struct Machine<'a, V>(&'a mut [[V; BATCH]]);

impl<'a, V: Vector> Machine<'a, V> {
    #[inline(always)]
    pub fn new(memory: &'a mut Vec<Block>, circuits: [&Circuit; 2]) -> Self {
        memory.resize(circuits[0].registers.max(circuits[1].registers) * BATCH, Block::default());
        let machine = Machine(bytemuck::cast_slice_mut::<Block, V>(memory).as_chunks_mut().0);
        machine.0[usize::from(ZERO)] = [V::splat(0); BATCH];
        machine.0[usize::from(ONE)] = [V::splat(u64::MAX); BATCH];
        machine
    }

    #[inline(always)]
    pub fn register(&mut self, wire: Wire) -> &mut [V; BATCH] {
        &mut self.0[usize::from(wire)]
    }

    /// Runs the gates on the first `N` vectors of each register.
    #[inline(always)]
    pub fn run<const N: usize>(&mut self, circuit: &Circuit) {
        for &(gate, wires) in &circuit.gates {
            match gate {
                Gate::And => self.gate::<N>(Gate::And, wires),
                Gate::Or => self.gate::<N>(Gate::Or, wires),
                Gate::Xor => self.gate::<N>(Gate::Xor, wires),
                Gate::AndNot => self.gate::<N>(Gate::AndNot, wires),
                Gate::Select => self.gate::<N>(Gate::Select, wires),
                Gate::Parity => self.gate::<N>(Gate::Parity, wires),
                Gate::Majority => self.gate::<N>(Gate::Majority, wires),
            }
        }
    }

    /// Inlined with a constant `gate`, this is one tight run of loads and stores.
    #[inline(always)]
    fn gate<const N: usize>(&mut self, gate: Gate, wires: [Wire; 4]) {
        let [a, b, c, result] =
            [wires[0] as usize, wires[1] as usize, wires[2] as usize, wires[3] as usize];
        for at in 0..N {
            self.0[result][at] = gate.apply(self.0[a][at], self.0[b][at], self.0[c][at]);
        }
    }
}
