//! The recursion at the heart of HashLife.
//!
//! A node's result is its centre, some generations later. The 4 × 4 squares of a node make nine
//! overlapping ones of half its size. Their results make four more, whose results make its own:
//!
//! ```text
//!   # # # #
//!   # # # #   first half   # # #   second half   # #
//!   # # # #       →        # # #        →        # #
//!   # # # #                # # #
//! ```
//!
//! That covers a quarter of the node's width in generations. For fewer, the first half takes no time:
//! it only cuts out the nine centres.
//!
//! The recursion takes a batch of nodes of one level through each stage together (see `lookup`). Its
//! stack is a list of *floors*, one a level, so it can stop after any stage and go on later.

use super::leaves::Leaves;
use super::lookup::{Claims, Finder};
use super::store::{Full, Id, Step, Store};
use crate::engine::crew::Crew;
use crate::engine::{Setup, Work};

/// About what a node takes, beside the results that it asks for.
const NODE_WORK: Work = 180;

/// The nodes that are computed together.
const BATCH: usize = 512;

/// The least work on leaves that is worth a thread.
const THREAD_WORK: Work = 10_000;

/// The result of a node after 2^`exponent` generations.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Goal {
    pub node: Id,
    pub level: u32,
    pub exponent: u32,
    /// Whether the step starts on an odd generation, for the rules to which that matters.
    pub odd: bool,
}

impl Goal {
    /// The name under which nodes of a level keep the result of this step.
    fn step_at(self, level: u32) -> Step {
        2 + 2 * self.exponent.min(level - 2) as Step + Step::from(self.odd)
    }
}

/// The nodes of one level whose results the floor above is waiting for.
#[derive(Default)]
struct Floor {
    claimed: Vec<Id>,
    /// How many of them have their result. The batch under way is the next ones.
    done: usize,
    stage: Stage,
    /// For each node of the batch: the five squares between its quarters, or else its nine centres.
    first: Vec<Id>,
    /// And the four squares of its second half.
    second: Vec<Id>,
    results: Vec<Id>,
}

/// What comes next for a batch.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    FirstHalf,
    SecondHalf,
    Results,
}

pub struct Future<L> {
    pub leaves: L,
    crew: Crew,
    goal: Goal,
    /// The first `depth` are in use, from the goal's level down.
    floors: Vec<Floor>,
    depth: usize,
    finder: Finder,
    keys: Vec<[Id; 4]>,
    cells: Vec<u64>,
}

/// Among 3 × 3 squares, the four groups of 2 × 2.
#[inline(always)]
fn overlapping([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [[Id; 4]; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}

/// The quarters of the 3 × 3 overlapping squares in a node.
#[inline(always)]
fn ninths(store: &Store, node: Id) -> [[Id; 4]; 9] {
    let [nw, ne, sw, se] = store.quarters(node);
    let [nw, ne, sw, se] =
        [store.quarters(nw), store.quarters(ne), store.quarters(sw), store.quarters(se)];
    let (north, south) = ([nw[1], ne[0], nw[3], ne[2]], [sw[1], se[0], sw[3], se[2]]);
    let (west, east) = ([nw[2], nw[3], sw[0], sw[1]], [ne[2], ne[3], se[0], se[1]]);
    [nw, north, ne, west, [nw[3], ne[2], sw[1], se[0]], east, sw, south, se]
}

#[inline(always)]
fn results<const N: usize>(store: &Store, mut nodes: [Id; N]) -> [Id; N] {
    for node in &mut nodes {
        *node = store.nodes[*node as usize].result;
    }
    nodes
}

impl<L: Leaves> Future<L> {
    pub fn new(setup: &Setup, leaves: L) -> Future<L> {
        let (goal, floors, depth, keys, cells) = Default::default();
        let (finder, crew) = (Finder::new(setup.isa), setup.crew.clone());
        Future { leaves, crew, goal, floors, depth, finder, keys, cells }
    }

    /// Works towards a goal until `work` reaches `allowed`. Returns the result, if it got there.
    pub fn pursue(
        &mut self,
        store: &mut Store,
        goal: Goal,
        work: &mut Work,
        allowed: Work,
    ) -> Result<Option<Id>, Full> {
        if self.depth == 0 || goal != self.goal {
            self.abandon(store);
            self.floors.resize_with(self.floors.len().max(goal.level as usize), Floor::default);
            (self.goal, self.depth) = (goal, 1);
            let nodes = self.floors[0].reopen();
            Claims { step: goal.step_at(goal.level), nodes }.claim(store, goal.node);
        }
        while let Some(floor) = self.floors[..self.depth].last() {
            if floor.done == floor.claimed.len() {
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

    /// The level of the lowest floor.
    fn level(&self) -> u32 {
        self.goal.level + 1 - self.depth as u32
    }

    /// Gives up the goal. What was found stays in the store. Returns the squares that were in use.
    pub fn abandon(&mut self, store: &mut Store) -> Vec<Id> {
        let mut in_use = Vec::new();
        for floor in &self.floors[..std::mem::take(&mut self.depth)] {
            floor.claimed[floor.done..]
                .iter()
                .for_each(|&node| store.nodes[node as usize].step = 0);
            in_use.extend(&floor.claimed);
            if floor.stage != Stage::FirstHalf {
                in_use.extend(&floor.first);
                in_use.extend(floor.batch().iter().flat_map(|&node| store.quarters(node)));
            }
            if floor.stage == Stage::Results {
                in_use.extend(&floor.second);
            }
        }
        in_use
    }

    /// About the part of the goal that is reached.
    pub fn progress(&self) -> f64 {
        self.floors[..self.depth].iter().enumerate().rev().fold(0.0, |below, (depth, floor)| {
            let halves = self.goal.exponent + 2 >= self.goal.level - depth as u32;
            let batch = match floor.stage {
                Stage::FirstHalf => 0.0,
                Stage::SecondHalf if halves => below / 2.0,
                Stage::Results if halves => (1.0 + below) / 2.0,
                _ => below,
            };
            (floor.done as f64 + batch * floor.batch().len() as f64)
                / floor.claimed.len().max(1) as f64
        })
    }

    /// Computes a batch of nodes whose quarters are leaves.
    fn compute_outright(&mut self, store: &mut Store) -> Result<Work, Full> {
        self.keys.clear();
        self.keys
            .extend(self.floors[self.depth - 1].batch().iter().map(|&node| store.quarters(node)));
        self.centres_of_leaves(store, 1 << self.goal.exponent.min(L::LEVEL - 1));
        let floor = &mut self.floors[self.depth - 1];
        store.file_leaves(&self.cells, &mut floor.results)?;
        Ok(self.leaves.cost() * floor.record(store))
    }

    /// Fills `cells` with the centre of each key's four leaves, after so many generations.
    fn centres_of_leaves(&mut self, store: &Store, generations: usize) {
        let (count, words) = (self.keys.len(), store.leaf_words);
        let work = self.leaves.cost() * ((count * generations) as Work >> (L::LEVEL - 1));
        let threads = self.crew.size().min((work / THREAD_WORK) as usize).max(1);
        let share = count.div_ceil(threads).next_multiple_of(8);
        self.cells.resize(count * words, 0);
        let parts = self.keys.chunks(share).zip(self.cells.chunks_mut(share * words));
        let (leaves, odd) = (&self.leaves, self.goal.odd);
        self.crew.each(parts, |(keys, cells)| leaves.centres(store, keys, generations, odd, cells));
    }

    /// Takes the batch of the lowest floor through its next stage.
    fn stage(&mut self, store: &mut Store) -> Result<Work, Full> {
        let level = self.level();
        let (halves, step) = (self.goal.exponent + 2 >= level, self.goal.step_at(level - 1));
        let floor = &self.floors[self.depth - 1];
        if !halves && level == L::LEVEL + 2 && floor.stage == Stage::FirstHalf {
            self.keys.clear();
            self.keys.extend(floor.batch().iter().flat_map(|&node| ninths(store, node)));
            self.centres_of_leaves(store, 0);
            let floor = &mut self.floors[self.depth - 1];
            store.file_leaves(&self.cells, &mut floor.first)?;
            floor.stage = Stage::SecondHalf;
            return Ok(0);
        }
        let [floor, below, ..] = &mut self.floors[self.depth - 1..] else { return Ok(0) };
        // The floor below opens first, so that an error leaves no claim off the stack.
        self.depth += 1;
        let claims = Claims { step, nodes: below.reopen() };
        floor.stage(store, &mut self.finder, halves, claims)
    }
}

impl Floor {
    fn reopen(&mut self) -> &mut Vec<Id> {
        (self.done, self.stage) = (0, Stage::FirstHalf);
        self.claimed.clear();
        &mut self.claimed
    }

    fn batch(&self) -> &[Id] {
        batch(&self.claimed, self.done)
    }

    /// Gives the batch its results, and moves on. Returns how many there were.
    fn record(&mut self, store: &mut Store) -> u64 {
        for (&node, &result) in self.batch().iter().zip(&self.results) {
            store.nodes[node as usize].result = result;
        }
        (self.done, self.stage) = (self.done + self.results.len(), Stage::FirstHalf);
        self.results.len() as u64
    }

    /// With `halves`, each half of the step takes time.
    fn stage(
        &mut self,
        store: &mut Store,
        finder: &mut Finder,
        halves: bool,
        mut claims: Claims,
    ) -> Result<Work, Full> {
        let (batch, first) = (batch(&self.claimed, self.done), &mut self.first);
        match self.stage {
            Stage::FirstHalf if halves => {
                for &node in batch {
                    let quarters = store.quarters(node);
                    quarters.into_iter().for_each(|quarter| claims.claim(store, quarter));
                    store.note_uses(&quarters);
                }
                finder.look_up(
                    store,
                    batch.len(),
                    first,
                    Some(claims),
                    #[inline(always)]
                    |store, at| {
                        let [_, north, _, west, centre, east, _, south, _] =
                            ninths(store, batch[at]);
                        [north, west, centre, east, south]
                    },
                )?
            }
            Stage::FirstHalf => finder.look_up(
                store,
                batch.len(),
                first,
                None,
                #[inline(always)]
                |store, at| {
                    ninths(store, batch[at])
                        .map(|square| std::array::from_fn(|at| store.quarters(square[at])[3 - at]))
                },
            )?,
            Stage::SecondHalf => finder.look_up(
                store,
                batch.len(),
                &mut self.second,
                Some(claims),
                #[inline(always)]
                |store, at| {
                    if !halves {
                        return overlapping(first.as_chunks().0[at]);
                    }
                    let [nw, ne, sw, se] = store.quarters(batch[at]);
                    let [north, west, centre, east, south] = first.as_chunks().0[at];
                    overlapping(results(store, [nw, north, ne, west, centre, east, sw, south, se]))
                },
            )?,
            Stage::Results => {
                finder.look_up(
                    store,
                    batch.len(),
                    &mut self.results,
                    None,
                    #[inline(always)]
                    |store, at| [results(store, self.second.as_chunks().0[at])],
                )?;
                return Ok(NODE_WORK * self.record(store));
            }
        }
        self.stage =
            if self.stage == Stage::FirstHalf { Stage::SecondHalf } else { Stage::Results };
        Ok(0)
    }
}

fn batch(claimed: &[Id], done: usize) -> &[Id] {
    &claimed[done..claimed.len().min(done + BATCH)]
}
