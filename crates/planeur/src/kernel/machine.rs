//! The machine that runs a circuit.
//!
//! The machine is an interpreter with nothing to decode: every gate is a selection between two
//! registers by a third, on a whole batch of vectors. The registers stay in the first-level cache.

use super::summed::{Line, total};
use super::vector::{Block, Vector};
use crate::circuit::gates::{Circuit, Gate, ONE, Probe, Sense, Test, Wire, ZERO};

/// The vectors in a register.
pub const BATCH: usize = 8;

impl Test {
    /// The cells that pass, given each plane.
    #[inline(always)]
    fn apply<V: Vector, const N: usize>(self, plane: impl Fn(usize, usize) -> V) -> [V; N] {
        let mut passing = [V::splat(u64::MAX); N];
        for bit in crate::base::bits::ones(self.mask.into()) {
            let flip = V::splat(u64::from(self.value >> bit & 1).wrapping_sub(1));
            for (at, cells) in passing.iter_mut().enumerate() {
                *cells = *cells & (plane(bit, at) ^ flip);
            }
        }
        passing
    }
}

impl Probe {
    /// The cells that pass, given each plane. They are still to be shifted.
    #[inline(always)]
    pub fn apply<V: Vector, const N: usize>(&self, plane: impl Fn(usize, usize) -> V) -> [V; N] {
        let mut passing = [V::splat(0); N];
        for test in &self.tests {
            let more: [V; N] = test.apply(&plane);
            for at in 0..N {
                passing[at] = passing[at] | more[at];
            }
        }
        passing
    }
}

/// The registers for running circuits.
pub struct Machine<'a, V>(&'a mut [[V; BATCH]]);

impl<'a, V: Vector> Machine<'a, V> {
    /// A machine in `memory`, and `spare` more vectors there for the caller.
    #[inline(always)]
    pub fn new(
        memory: &'a mut Vec<Block>,
        circuits: [&Circuit; 2],
        spare: usize,
    ) -> (Self, &'a mut [V]) {
        let length = circuits[0].registers.max(circuits[1].registers) * BATCH;
        memory.resize(((length + spare) * V::WORDS).div_ceil(8), Block::default());
        let (registers, spare) = bytemuck::cast_slice_mut::<Block, V>(memory).split_at_mut(length);
        let machine = Machine(registers.as_chunks_mut().0);
        machine.0[ONE as usize] = [V::splat(u64::MAX); BATCH];
        machine.0[ZERO as usize] = [V::splat(0); BATCH];
        (machine, spare)
    }

    #[inline(always)]
    pub fn register(&self, wire: Wire) -> &[V; BATCH] {
        &self.0[wire as usize]
    }

    #[inline(always)]
    fn set(&mut self, wire: Wire, value: impl Fn(usize) -> V) {
        if wire != ZERO {
            for (at, vector) in self.0[wire as usize].iter_mut().enumerate() {
                *vector = value(at);
            }
        }
    }

    /// Takes the answers to a probe, in lines of three cells: columns, or else `ROWS`. Vector `at` of the
    /// batch has the lines `at`, `at + 1` and `at + 2`.
    #[inline(always)]
    pub fn sense<const ROWS: bool>(&mut self, sense: &Sense, line: impl Fn(usize) -> [V; 3]) {
        macro_rules! cells {
            ($($cell:literal)*) => {$(
                let (x, y) = ($cell % 3, $cell / 3);
                let (along, within) = if ROWS { (y, x) } else { (x, y) };
                self.set(sense.cells[$cell], #[inline(always)] |at| line(at + along)[within]);
            )*};
        }
        cells!(0 1 2 3 4 5 6 7 8);
        if sense.any != ZERO {
            let mut lines = [V::splat(0); BATCH + 2];
            for (at, any) in lines.iter_mut().enumerate() {
                let [a, b, c] = line(at);
                *any = a | b | c;
            }
            self.set(
                sense.any,
                #[inline(always)]
                |at| lines[at] | lines[at + 1] | lines[at + 2],
            );
        }
        if sense.total != [ZERO; 4] {
            let mut totals = [[V::splat(0); 4]; BATCH];
            let mut a = Line::of(line(0)).sum;
            let mut b = Line::of(line(1)).sum;
            for (at, bits) in totals.iter_mut().enumerate() {
                let c = Line::of(line(at + 2)).sum;
                *bits = total([a, b, c]);
                a = b;
                b = c;
            }
            for (bit, &wire) in sense.total.iter().enumerate() {
                self.set(wire, |at| totals[at][bit]);
            }
        }
    }

    /// Takes the cells of each vector of the batch that are in odd columns, and those in odd rows.
    #[inline(always)]
    pub fn locate(
        &mut self,
        circuit: &Circuit,
        columns: impl Fn(usize) -> V,
        rows: impl Fn(usize) -> V,
    ) {
        self.set(circuit.parities[0], columns);
        self.set(circuit.parities[1], rows);
    }

    #[inline(always)]
    pub fn run(&mut self, circuit: &Circuit) {
        for &Gate { choice, yes, no, result } in &circuit.gates {
            let choice = self.register(choice);
            let yes = self.register(yes);
            let no = self.register(no);
            let mut values = [V::splat(0); BATCH];
            for (at, value) in values.iter_mut().enumerate() {
                *value = choice[at].select(yes[at], no[at]);
            }
            self.0[result as usize] = values;
        }
    }
}
