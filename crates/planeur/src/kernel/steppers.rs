//! The stepper of [windows](super::window) for each form of a kernel.

use std::ops::Range;

use super::machine::{BATCH, Machine};
use super::planes::{BitKernel, Job};
use super::summed::{Lines, Summed};
use super::two_states::SummedJob;
use super::vector::{Block, Vector};
use super::window::{Stepper, WindowJob, across, step_plane};
use crate::base::parity::Parity;
use crate::circuit::gates::Circuit;

/// A window starts on an even column and an even row.
const ODD_COLUMNS: u64 = 0xaaaa_aaaa_aaaa_aaaa;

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
