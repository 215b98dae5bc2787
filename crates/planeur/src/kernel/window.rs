//! Stepping windows: a few rows of 64 cells, one word each. Tiles and HashLife's leaves are windows.
//!
//! A window knows nothing of what lies around it, so each generation spoils one more cell on every side:
//!
//! ```text
//! ########      ????????      ????????
//! ########      ?######?      ????????
//! ########  →   ?######?  →   ??####??
//! ########      ?######?      ????????
//! ########      ????????      ????????
//! ```
//!
//! As many windows as a vector has words are stepped together, one in each *lane*. A vector is then the
//! same row of them all, and the rows above and below it are simply other vectors.

use std::ops::Range;

use super::machine::{BATCH, Machine};
use super::planes::{BitKernel, Job};
use super::summed::{Line, Lines, Summed};
use super::two_states::SummedJob;
use super::vector::{Block, Vector};
use crate::base::parity::Parity;
use crate::circuit::gates::Circuit;

/// A window starts on an even column and an even row.
const ODD_COLUMNS: u64 = 0xaaaa_aaaa_aaaa_aaaa;

/// Windows of `ROWS` rows, one for each lane and each plane of the rule.
pub trait Stepper<V: Vector, const ROWS: usize> {
    fn planes(&self) -> usize;

    fn plane(&mut self, plane: usize) -> &mut [V; ROWS];

    /// Computes a generation of an even number of rows, from those and one more at each end.
    fn step(&mut self, rows: Range<usize>, generation: usize);

    /// A vector's worth of the rows of one window, from `row` on. Before [`advance`](Self::advance),
    /// `row` is a whole number of vectors from the top; after it, from the margin.
    #[inline(always)]
    fn rows(&mut self, plane: usize, lane: usize, row: usize) -> &mut V {
        &mut self.plane(plane)[row + lane]
    }

    /// Does at most `margin` generations of what lies within that margin of the edges.
    #[inline(always)]
    fn advance(&mut self, generations: usize, margin: usize) {
        self.transpose(0..ROWS);
        for generation in 0..generations {
            let spoilt = margin + generation + 1 - generations;
            self.step(spoilt..ROWS - spoilt, generation);
        }
        self.transpose(margin..ROWS - margin);
    }

    #[inline(always)]
    fn transpose(&mut self, rows: Range<usize>) {
        for plane in 0..self.planes() {
            for square in self.plane(plane)[rows.clone()].chunks_exact_mut(V::WORDS) {
                // In a copy, the stages stay in registers.
                let mut copy = [V::splat(0); 8];
                let copy = &mut copy[..V::WORDS];
                copy.copy_from_slice(square);
                V::transpose(copy);
                square.copy_from_slice(copy);
            }
        }
    }
}

/// An engine's loop over windows.
pub trait WindowJob<const ROWS: usize> {
    fn run<V: Vector>(self, stepper: impl Stepper<V, ROWS>);
}

impl BitKernel {
    /// Runs a job that starts on an even generation or an odd one. `memory` is scratch space.
    #[inline]
    pub fn run_windows<const ROWS: usize>(
        &self,
        parity: Parity,
        memory: &mut Vec<Block>,
        job: impl WindowJob<ROWS>,
    ) {
        match &self.decay {
            Some(decay) => decay.run_windows(self.isa, parity, memory, job),
            None => self.run(parity, OnWindows(job, memory)),
        }
    }
}

struct OnWindows<'a, J, const ROWS: usize>(J, &'a mut Vec<Block>);

impl<J: WindowJob<ROWS>, const ROWS: usize> SummedJob for OnWindows<'_, J, ROWS> {
    type Output = ();

    #[inline(always)]
    fn summed<V: Vector>(self, rule: impl Summed) {
        self.0.run(BySums(rule.on(Lines::Rows), [V::splat(0); ROWS]))
    }
}

impl<J: WindowJob<ROWS>, const ROWS: usize> Job for OnWindows<'_, J, ROWS> {
    #[inline(always)]
    fn wired<V: Vector>(self, circuits: [&Circuit; 2]) {
        let planes = circuits[0].outputs.len();
        let senses = circuits[0].senses.len().max(circuits[1].senses.len());
        let (machine, spare) = Machine::<V>::new(self.1, circuits, (planes + senses) * ROWS);
        let (planes, answers) = spare.as_chunks_mut().0.split_at_mut(planes);
        self.0.run(ByCircuits { circuits, machine, planes, answers })
    }
}

/// Each cell of a row, between its two neighbours.
#[inline(always)]
fn across<V: Vector>(row: V) -> [V; 3] {
    [row.shl(1), row, row.shr(1)]
}

struct BySums<R, V, const ROWS: usize>(R, [V; ROWS]);

impl<V: Vector, R: Summed, const ROWS: usize> Stepper<V, ROWS> for BySums<R, V, ROWS> {
    #[inline(always)]
    fn planes(&self) -> usize {
        1
    }

    #[inline(always)]
    fn plane(&mut self, _: usize) -> &mut [V; ROWS] {
        &mut self.1
    }

    #[inline(always)]
    fn step(&mut self, rows: Range<usize>, _: usize) {
        step_plane(self.0, &mut self.1[rows.start - 1..rows.end + 1]);
    }
}

/// A generation of an even number of rows, which have one more at each end.
#[inline(always)]
pub(super) fn step_plane<V: Vector, R: Summed>(rule: R, window: &mut [V]) {
    let mut a = Line::of(across(window[0]));
    let mut b = Line::of(across(window[1]));
    let mut y = 1;
    // Two turns at a time spare moving the lines from register to register.
    loop {
        for _ in 0..if R::IS_LONG { 1 } else { 2 } {
            let Some([first, second, third]) = window[y..].first_chunk_mut() else { return };
            let c = Line::of(across(*second));
            let d = Line::of(across(*third));
            [*first, *second] = rule.next_two([a, b, c, d]);
            a = c;
            b = d;
            y += 2;
        }
    }
}

struct ByCircuits<'a, V, const ROWS: usize> {
    circuits: [&'a Circuit; 2],
    machine: Machine<'a, V>,
    planes: &'a mut [[V; ROWS]],
    /// For each probe, its answers on every row.
    answers: &'a mut [[V; ROWS]],
}

impl<V: Vector, const ROWS: usize> Stepper<V, ROWS> for ByCircuits<'_, V, ROWS> {
    #[inline(always)]
    fn planes(&self) -> usize {
        self.planes.len()
    }

    #[inline(always)]
    fn plane(&mut self, plane: usize) -> &mut [V; ROWS] {
        &mut self.planes[plane]
    }

    #[inline(always)]
    fn step(&mut self, rows: Range<usize>, generation: usize) {
        let circuit = self.circuits[generation % 2];
        for (sense, answers) in circuit.senses.iter().zip(&mut *self.answers) {
            for (batch, answers) in answers.as_chunks_mut::<BATCH>().0.iter_mut().enumerate() {
                *answers = sense.probe.apply(|plane, at| self.planes[plane][batch * BATCH + at]);
            }
            if sense.probe.shift != 0 {
                for row in answers {
                    *row = if sense.probe.shift < 0 { row.shl(1) } else { row.shr(1) };
                }
            }
        }
        for top in rows.clone().step_by(BATCH).map(|top| top.min(rows.end - BATCH)) {
            for (sense, answers) in circuit.senses.iter().zip(&*self.answers) {
                let answers = &answers[top - 1..][..BATCH + 2];
                self.machine.sense::<true>(
                    sense,
                    #[inline(always)]
                    |row| across(answers[row]),
                );
            }
            self.machine.locate(
                circuit,
                #[inline(always)]
                |_| V::splat(ODD_COLUMNS),
                #[inline(always)]
                |at| V::splat(((top + at) as u64 % 2).wrapping_neg()),
            );
            self.machine.run(circuit);
            for (plane, &wire) in self.planes.iter_mut().zip(&circuit.outputs) {
                plane[top..top + BATCH].copy_from_slice(self.machine.register(wire));
            }
        }
    }
}
