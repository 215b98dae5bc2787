//! Windows under Generations rules, and under two-state rules that alternate.
//!
//! The cells in state 1 are copied to a plane of their own, which takes a step under a kernel of two states. Then state
//! 0 or 1 goes to 1 if it lives. Any other that is not 0 goes up by one, and the last to 0.

use std::ops::Range;

use super::summed::{Lines, Summed};
use super::two_states::{SummedJob, TwoStates};
use super::vector::{Block, Isa, Task, Vector};
use super::window::{self, Stepper, WindowJob};
use crate::base::parity::Parity;
use crate::base::{State, bits};
use crate::rule::{Logic, Rule};

pub struct Decay {
    /// For the steps from even generations and from odd ones.
    lives: [TwoStates; 2],
    last_state: State,
}

impl Decay {
    pub fn of(rule: &Rule) -> Option<Decay> {
        let lives = |parity| match rule.logic(parity) {
            Logic::Decay(table) => Some(TwoStates::new(&table)),
            _ => None,
        };
        let lives = [lives(Parity::Even)?, lives(Parity::Odd)?];
        Some(Decay { lives, last_state: rule.highest_state() })
    }

    fn planes(&self) -> usize {
        bits::planes_for(self.last_state)
    }

    /// About how many picoseconds one generation of a vector takes.
    pub fn cost(&self) -> u64 {
        (self.lives[0].cost() + self.lives[1].cost()) / 2 + 2_500 * self.planes() as u64
    }

    /// Runs a job that starts on an even generation or an odd one. `memory` is scratch space.
    #[inline]
    pub fn run_windows<const ROWS: usize>(
        &self,
        isa: Isa,
        parity: Parity,
        memory: &mut Vec<Block>,
        job: impl WindowJob<ROWS>,
    ) {
        isa.run(WithDecay { decay: self, isa, parity, memory, job })
    }
}

struct WithDecay<'a, J, const ROWS: usize> {
    decay: &'a Decay,
    isa: Isa,
    parity: Parity,
    memory: &'a mut Vec<Block>,
    job: J,
}

impl<J: WindowJob<ROWS>, const ROWS: usize> Task for WithDecay<'_, J, ROWS> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let WithDecay { decay, isa, parity, memory, job } = self;
        memory.resize(decay.planes() * ROWS * V::WORDS / 8, Block::default());
        let planes = bytemuck::cast_slice_mut::<Block, V>(memory).as_chunks_mut().0;
        job.run(ByDecay { decay, isa, parity, planes, alive: [V::splat(0); ROWS] })
    }
}

struct ByDecay<'a, V, const ROWS: usize> {
    decay: &'a Decay,
    isa: Isa,
    parity: Parity,
    planes: &'a mut [[V; ROWS]],
    alive: [V; ROWS],
}

impl<V: Vector, const ROWS: usize> Stepper<V, ROWS> for ByDecay<'_, V, ROWS> {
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
        let lives = &self.decay.lives[self.parity.after(generation as u64) as usize];
        let around = rows.start - 1..rows.end + 1;
        // The commonest numbers of planes get loops of their own, which the compiler unrolls.
        match self.planes.len() {
            1 => lives.run(self.isa, Step(bytemuck::cast_slice_mut(&mut self.planes[0][around]))),
            2 => self.step_planes(2, lives, rows),
            planes => self.step_planes(planes, lives, rows),
        }
    }
}

impl<V: Vector, const ROWS: usize> ByDecay<'_, V, ROWS> {
    #[inline(always)]
    fn step_planes(&mut self, planes: usize, lives: &TwoStates, rows: Range<usize>) {
        let planes = &mut self.planes[..planes];
        // The rows are within the window. Saying so spares a check of each index.
        let around = rows.start - 1..ROWS.min(rows.end + 1);
        for y in around.clone() {
            self.alive[y] = planes[0][y].and_not(dying(planes, y));
        }
        lives.run(self.isa, Step(bytemuck::cast_slice_mut(&mut self.alive[around])));
        let last_state = self.decay.last_state;
        for y in rows.start..ROWS.min(rows.end) {
            let dying = dying(planes, y);
            let reborn = self.alive[y].and_not(dying);
            let mut not_last = V::splat(0);
            for (bit, plane) in planes.iter().enumerate() {
                not_last =
                    not_last | plane[y] ^ V::splat(u64::from(last_state >> bit & 1).wrapping_neg());
            }
            let ageing = ((dying | planes[0][y]) & not_last).and_not(reborn);
            let mut carry = planes[0][y];
            planes[0][y] = ageing.and_not(carry) | reborn;
            for plane in &mut planes[1..] {
                let bit = plane[y];
                plane[y] = (bit ^ carry) & ageing;
                carry = carry & bit;
            }
        }
    }
}

/// The cells of a row whose state is 2 or more.
#[inline(always)]
fn dying<V: Vector, const ROWS: usize>(planes: &[[V; ROWS]], y: usize) -> V {
    let mut dying = V::splat(0);
    for plane in &planes[1..] {
        dying = dying | plane[y];
    }
    dying
}

/// A generation of all but the first and the last of some rows of one plane.
struct Step<'a>(&'a mut [u64]);

impl SummedJob for Step<'_> {
    type Output = ();

    #[inline(always)]
    fn summed<V: Vector>(self, rule: impl Summed) {
        window::step_plane::<V, _>(rule.on(Lines::Rows), bytemuck::cast_slice_mut(self.0));
    }
}
