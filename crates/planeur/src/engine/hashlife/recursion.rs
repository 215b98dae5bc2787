//! The recursion at the heart of HashLife.
//!
//! A node's result needs those of nodes one level down, until the quarters are leaves and the kernel
//! computes it outright. The stack is a list of frames, one a level, so the recursion can stop after any
//! stage and go on later.

use super::frame::{Frame, Stage, ninths};
use super::leaves::Leaves;
use super::lookup::{Claims, Finder};
use super::store::{Full, Id, StepId, Store};
use crate::base::parity::Parity;
use crate::engine::threads::Threads;
use crate::engine::{Setup, Work};

/// The least work on leaves that is worth a thread. That one is most often asleep, and has none of them in its cache.
const THREAD_WORK: Work = 100_000;

/// The result of a node after 2^`exponent` generations.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Goal {
    pub node: Id,
    pub level: u32,
    pub exponent: u32,
    /// That of the generation which the step starts on, or even if the rule does not care.
    pub parity: Parity,
}

impl Goal {
    /// Whether the step is the longest that nodes of a level can take, so that each half takes time.
    fn halves_at(self, level: u32) -> bool {
        self.exponent + 2 >= level
    }

    /// The name under which nodes of a level keep the result of this step.
    fn step_at(self, level: u32) -> StepId {
        2 + 2 * self.exponent.min(level - 2) as StepId + self.parity as StepId
    }
}

pub struct Recursion<L> {
    pub leaves: L,
    threads: Threads,
    goal: Goal,
    /// The first `depth` are in use, from the goal's level down.
    frames: Vec<Frame>,
    depth: usize,
    finder: Finder,
    keys: Vec<[Id; 4]>,
    cells: Vec<u64>,
}

impl<L: Leaves> Recursion<L> {
    pub fn new(setup: &Setup, leaves: L) -> Recursion<L> {
        Recursion {
            leaves,
            threads: setup.threads.clone(),
            goal: Goal::default(),
            frames: Vec::new(),
            depth: 0,
            finder: Finder::new(setup.isa),
            keys: Vec::new(),
            cells: Vec::new(),
        }
    }

    /// Works towards a goal until `work` reaches `allowed`. Returns the result, if it got there.
    pub fn work_towards(
        &mut self,
        store: &mut Store,
        goal: Goal,
        work: &mut Work,
        allowed: Work,
    ) -> Result<Option<Id>, Full> {
        store.prefault(&self.threads);
        if self.depth == 0 || goal != self.goal {
            self.abandon(store);
            self.frames.resize_with(self.frames.len().max(goal.level as usize), Frame::default);
            self.goal = goal;
            self.depth = 1;
            let nodes = self.frames[0].reopen(store.memory);
            Claims { step: goal.step_at(goal.level), nodes }.claim(store, goal.node);
        }
        while let Some(frame) = self.frames[..self.depth].last() {
            if frame.batch().is_empty() {
                self.depth -= 1;
            } else if *work >= allowed {
                return Ok(None);
            } else if self.level() == L::LEVEL + 1 {
                *work += self.compute_outright(store)?;
            } else {
                *work += self.stage(store)?;
            }
        }
        Ok(Some(store.nodes[goal.node as usize].result))
    }

    /// The level of the lowest frame.
    fn level(&self) -> u32 {
        self.goal.level + 1 - self.depth as u32
    }

    /// Gives up the goal. What was found stays in the store. Returns the squares that were in use.
    pub fn abandon(&mut self, store: &mut Store) -> Vec<Id> {
        let mut in_use = Vec::new();
        for frame in &self.frames[..std::mem::take(&mut self.depth)] {
            frame.abandon(store, &mut in_use);
        }
        in_use
    }

    /// About the part of the goal that is reached.
    pub fn progress(&self) -> f64 {
        let mut progress = 0.0;
        for (depth, frame) in self.frames[..self.depth].iter().enumerate().rev() {
            let halves = self.goal.halves_at(self.goal.level - depth as u32);
            progress = frame.progress(progress, halves);
        }
        progress
    }

    /// Computes a batch of nodes whose quarters are leaves.
    fn compute_outright(&mut self, store: &mut Store) -> Result<Work, Full> {
        self.keys.clear();
        self.keys
            .extend(self.frames[self.depth - 1].batch().iter().map(|&node| store.quarters(node)));
        self.centres_of_leaves(store, 1 << self.goal.exponent.min(L::LEVEL - 1));
        let frame = &mut self.frames[self.depth - 1];
        store.intern_leaves(&self.cells, &mut frame.results)?;
        Ok(self.leaves.cost() * frame.record(store))
    }

    /// Fills `cells` with the centre of each key's four leaves, after so many generations.
    fn centres_of_leaves(&mut self, store: &Store, generations: usize) {
        let count = self.keys.len();
        let words = store.leaf_words;
        let work = self.leaves.cost() * ((count * generations) as Work >> (L::LEVEL - 1));
        let threads = self.threads.size().min((work / THREAD_WORK) as usize).max(1);
        let share = count.div_ceil(threads).next_multiple_of(16);
        self.cells.resize(count * words, 0);
        let parts = self.keys.chunks(share).zip(self.cells.chunks_mut(share * words));
        let leaves = &self.leaves;
        let parity = self.goal.parity;
        self.threads
            .each(parts, |(keys, cells)| leaves.centres(store, keys, generations, parity, cells));
    }

    /// Takes the batch of the lowest frame through its next stage.
    fn stage(&mut self, store: &mut Store) -> Result<Work, Full> {
        let level = self.level();
        let halves = self.goal.halves_at(level);
        let step = self.goal.step_at(level - 1);
        let frame = &self.frames[self.depth - 1];
        if !halves && level == L::LEVEL + 2 && frame.stage == Stage::FirstHalf {
            self.keys.clear();
            self.keys.extend(frame.batch().iter().flat_map(|&node| ninths(&store.nodes, node)));
            self.centres_of_leaves(store, 0);
            let frame = &mut self.frames[self.depth - 1];
            store.intern_leaves(&self.cells, &mut frame.first)?;
            frame.stage = Stage::SecondHalf;
            return Ok(0);
        }
        let (above, below) = self.frames.split_at_mut(self.depth);
        let frame = &mut above[self.depth - 1];
        let below = &mut below[0];
        // The frame below opens first, so that an error leaves no claim off the stack.
        self.depth += 1;
        let claims = Claims { step, nodes: below.reopen(store.memory) };
        frame.stage(store, &mut self.finder, halves, claims)
    }
}
