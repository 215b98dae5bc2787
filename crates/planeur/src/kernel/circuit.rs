//! Any rule of range 1 as a list of gates, and the machine that runs the list.
//!
//! A circuit senses the nine cells through a few tests on their states, such as "is in state 1". For
//! each test it may ask for the answer of any cell, and for the total of the nine. Gates do the rest.
//!
//! The machine is an interpreter with nothing to decode: every gate is a selection between two
//! registers by a third, on a whole batch of vectors. The registers stay in the first-level cache.

use super::summed::{Sum, total};
use super::vector::{Block, Vector};
use crate::State;

/// The vectors in a register.
pub const BATCH: usize = 8;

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

impl Test {
    /// The cells that pass, given each plane.
    #[inline(always)]
    pub fn apply<V: Vector, const N: usize>(self, plane: impl Fn(usize, usize) -> V) -> [V; N] {
        let mut passing = [V::splat(u64::MAX); N];
        for bit in crate::bits::ones(self.mask.into()) {
            let flip = V::splat(u64::from(self.value >> bit & 1).wrapping_sub(1));
            for (at, cells) in passing.iter_mut().enumerate() {
                *cells = *cells & (plane(bit, at) ^ flip);
            }
        }
        passing
    }
}

/// Where the answers to a test go. `ZERO` marks one that is not wanted.
pub struct Sense {
    pub test: Test,
    /// For the nine cells, in reading order.
    pub cells: [Wire; 9],
    /// For the bits of their total, lowest first.
    pub total: [Wire; 4],
}

pub struct Circuit {
    pub senses: Vec<Sense>,
    /// Each gate's choice, its value where the choice is set, its value elsewhere, and its result.
    pub gates: Vec<[Wire; 4]>,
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

/// The registers for running circuits. Its methods act on the first `N` vectors of each.
pub struct Machine<'a, V>(&'a mut [[V; BATCH]]);

impl<'a, V: Vector> Machine<'a, V> {
    #[inline(always)]
    pub fn new(memory: &'a mut Vec<Block>, circuits: [&Circuit; 2]) -> Self {
        memory.resize(circuits[0].registers.max(circuits[1].registers) * BATCH, Block::default());
        let machine = Machine(bytemuck::cast_slice_mut::<Block, V>(memory).as_chunks_mut().0);
        machine.0[ONE as usize] = [V::splat(u64::MAX); BATCH];
        machine.0[ZERO as usize] = [V::splat(0); BATCH];
        machine
    }

    #[inline(always)]
    pub fn register(&self, wire: Wire) -> &[V; BATCH] {
        &self.0[wire as usize]
    }

    #[inline(always)]
    fn set<const N: usize>(&mut self, wire: Wire, value: impl Fn(usize) -> V) {
        if wire != ZERO {
            for (at, vector) in self.0[wire as usize][..N].iter_mut().enumerate() {
                *vector = value(at);
            }
        }
    }

    /// Takes the answers to a test: `answer(x, y, at)` is for the cell in column `x` and row `y` of the
    /// nine, in vector `at` of the batch.
    #[inline(always)]
    pub fn sense<const N: usize>(
        &mut self,
        sense: &Sense,
        answer: impl Fn(usize, usize, usize) -> V,
    ) {
        macro_rules! cells {
            ($($cell:literal)*) => {
                $(self.set::<N>(sense.cells[$cell], #[inline(always)] |at| answer($cell % 3, $cell / 3, at));)*
            };
        }
        cells!(0 1 2 3 4 5 6 7 8);
        if sense.total != [ZERO; 4] {
            let mut totals = [[V::splat(0); 4]; N];
            for (at, bits) in totals.iter_mut().enumerate() {
                let west = Sum::of(answer(0, 0, at), answer(0, 1, at), answer(0, 2, at));
                let middle = Sum::of(answer(1, 0, at), answer(1, 1, at), answer(1, 2, at));
                *bits = total([
                    west,
                    middle,
                    Sum::of(answer(2, 0, at), answer(2, 1, at), answer(2, 2, at)),
                ]);
            }
            for (bit, &wire) in sense.total.iter().enumerate() {
                self.set::<N>(wire, |at| totals[at][bit]);
            }
        }
    }

    #[inline(always)]
    pub fn run<const N: usize>(&mut self, circuit: &Circuit) {
        for &[choice, yes, no, result] in &circuit.gates {
            let (choice, yes, no) = (self.register(choice), self.register(yes), self.register(no));
            let mut values = [V::splat(0); N];
            for (at, value) in values.iter_mut().enumerate() {
                *value = choice[at].select(yes[at], no[at]);
            }
            self.0[result as usize][..N].copy_from_slice(&values);
        }
    }
}
