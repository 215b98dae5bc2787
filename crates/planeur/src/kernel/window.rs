//! Stepping a window: a few rows of 64 cells, one word each. Tiles and HashLife's leaves are windows.
//!
//! A window knows nothing of what lies around it, so each generation spoils one more cell on every
//! side. The result also moves up by a row, which keeps the good rows at the top:
//!
//! ```text
//! row 0  ########      ?######?      ??####??
//! row 1  ########  →   ?######?  →   ????????
//! row 2  ########      ?######?      ????????
//! row 3  ########      ????????      ????????
//! ```

use std::ops::Range;

use super::circuit::{BATCH, Circuit, Machine};
use super::summed::{Line, Summed};
use super::vector::{Block, Pair, Vector};
use super::{Job, Kernel};

/// A window for each plane that a rule may have.
#[repr(align(64))]
pub struct Windows<const ROWS: usize>(pub [[u64; ROWS]; 8]);

/// Advances windows, one for each plane of the rule, by a generation.
pub trait Stepper<V: Vector> {
    fn planes(&self) -> usize;

    /// Computes some rows, each from itself and the two after it. Those before and after may be left as
    /// they are, so they must be blank and stay so, or else be of no more use.
    fn step<const ROWS: usize>(
        &mut self,
        windows: &mut [[u64; ROWS]; 8],
        rows: Range<usize>,
        generation: usize,
    );

    /// A part of the first `rows` rows that holds all their cells, if it is worth stepping that alone.
    #[inline(always)]
    fn busy_rows<const ROWS: usize>(
        &self,
        _windows: &[[u64; ROWS]; 8],
        _rows: usize,
    ) -> Option<Range<usize>> {
        None
    }

    /// Moves the rows up as a generation does, and changes no cell.
    #[inline(always)]
    fn idle<const ROWS: usize>(&mut self, windows: &mut [[u64; ROWS]; 8], rows: usize) {
        for window in windows.iter_mut().take(self.planes()) {
            for vector in 0..rows.div_ceil(V::WORDS) {
                let (above, next) = pair::<V, ROWS>(window, vector * V::WORDS);
                above.slide_one(next).store(window, vector * V::WORDS);
            }
        }
    }
}

/// An engine's loop over windows.
pub trait WindowJob {
    type Output;

    fn run<V: Vector>(self, stepper: impl Stepper<V>) -> Self::Output;
}

impl Kernel {
    /// Runs a job that starts on an even generation or an odd one. `memory` is scratch space.
    #[inline]
    pub fn run_windows<J: WindowJob>(
        &self,
        odd: bool,
        memory: &mut Vec<Block>,
        job: J,
    ) -> J::Output {
        self.run(odd, OnWindows(job, memory))
    }
}

struct OnWindows<'a, J>(J, &'a mut Vec<Block>);

impl<J: WindowJob> Job for OnWindows<'_, J> {
    type Output = J::Output;

    #[inline(always)]
    fn summed<V: Vector>(self, rule: impl Summed) -> J::Output {
        self.0.run::<V>(BySums(rule))
    }

    #[inline(always)]
    fn wired<V: Vector>(self, circuits: [&Circuit; 2]) -> J::Output {
        let machine = Machine::<V>::new(self.1, circuits);
        self.0.run(ByCircuits { circuits, machine })
    }
}

/// The vector at row `at` and the one after it. Past the end, any rows will do.
#[inline(always)]
fn pair<V: Vector, const ROWS: usize>(window: &[u64; ROWS], at: usize) -> (V, V) {
    (V::load(window, at), V::load(window, (at + V::WORDS).min(ROWS - V::WORDS)))
}

struct BySums<R>(R);

impl<V: Vector, R: Summed> Stepper<V> for BySums<R> {
    #[inline(always)]
    fn planes(&self) -> usize {
        1
    }

    #[inline(always)]
    fn step<const ROWS: usize>(
        &mut self,
        windows: &mut [[u64; ROWS]; 8],
        rows: Range<usize>,
        _: usize,
    ) {
        if R::BRANCHY {
            self.sweep::<Pair<V>, ROWS>(&mut windows[0], rows);
        } else {
            self.sweep::<V, ROWS>(&mut windows[0], rows);
        }
    }

    #[inline(always)]
    fn busy_rows<const ROWS: usize>(
        &self,
        windows: &[[u64; ROWS]; 8],
        rows: usize,
    ) -> Option<Range<usize>> {
        let mut busy = 0_u32;
        for vector in 0..rows.div_ceil(V::WORDS) {
            let cells = V::load(&windows[0], vector * V::WORDS);
            busy |= u32::from(cells.meets(cells)) << vector;
        }
        let end = (32 - busy.leading_zeros()) as usize * V::WORDS;
        let start = (busy.trailing_zeros() as usize * V::WORDS).min(end);
        // A whole window has a loop of its own, unrolled, unless that code would crowd the cache.
        (R::BRANCHY || end - start <= rows / 2).then_some(start..end)
    }
}

impl<R: Summed> BySums<R> {
    #[inline(always)]
    fn sweep<V: Vector, const ROWS: usize>(&self, window: &mut [u64; ROWS], rows: Range<usize>) {
        for vector in rows.start / V::WORDS..rows.end.min(ROWS).div_ceil(V::WORDS) {
            let (above, next) = pair::<V, ROWS>(window, vector * V::WORDS);
            let line = Line::of([above, above.slide_one(next), above.slide_two(next)]);
            let (west, east) = (
                line.moved(
                    #[inline(always)]
                    |cells| cells.shl(1),
                ),
                line.moved(
                    #[inline(always)]
                    |cells| cells.shr(1),
                ),
            );
            self.0.next([west, line, east]).store(window, vector * V::WORDS);
        }
    }
}

struct ByCircuits<'a, V> {
    circuits: [&'a Circuit; 2],
    machine: Machine<'a, V>,
}

impl<V: Vector> ByCircuits<'_, V> {
    /// Computes `N` vectors from row `top` on.
    #[inline(always)]
    fn batch<const ROWS: usize, const N: usize>(
        &mut self,
        windows: &mut [[u64; ROWS]; 8],
        top: usize,
        circuit: &Circuit,
    ) {
        for sense in &circuit.senses {
            // The last vector needs the two rows after it. Past the end, any rows will do.
            let rows =
                |first: usize, plane: usize| V::load(&windows[plane], first.min(ROWS - V::WORDS));
            let answers: [V; N] = sense.test.apply(
                #[inline(always)]
                |plane, at| rows(top + at * V::WORDS, plane),
            );
            let [beyond] = sense.test.apply(
                #[inline(always)]
                |plane, _| rows(top + N * V::WORDS, plane),
            );
            self.machine.sense::<N>(
                sense,
                #[inline(always)]
                |x, y, at| {
                    let (above, next) =
                        (answers[at], if at + 1 < N { answers[at + 1] } else { beyond });
                    let row = [above, above.slide_one(next), above.slide_two(next)][y];
                    [row.shl(1), row, row.shr(1)][x]
                },
            );
        }
        self.machine.run::<N>(circuit);
        for (window, &wire) in windows.iter_mut().zip(&circuit.outputs) {
            for (vector, result) in self.machine.register(wire)[..N].iter().enumerate() {
                result.store(window, top + vector * V::WORDS);
            }
        }
    }
}

impl<V: Vector> Stepper<V> for ByCircuits<'_, V> {
    #[inline(always)]
    fn planes(&self) -> usize {
        self.circuits[0].outputs.len()
    }

    #[inline(always)]
    fn step<const ROWS: usize>(
        &mut self,
        windows: &mut [[u64; ROWS]; 8],
        rows: Range<usize>,
        generation: usize,
    ) {
        let circuit = self.circuits[generation % 2];
        for top in (0..rows.end).step_by(BATCH * V::WORDS) {
            if ROWS < BATCH * V::WORDS {
                self.batch::<ROWS, { BATCH / 2 }>(windows, top, circuit);
            } else {
                self.batch::<ROWS, BATCH>(windows, top, circuit);
            }
        }
    }
}
