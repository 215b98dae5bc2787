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
//! Nearly all the time goes to cache misses, so the recursion takes a batch of nodes of one level through
//! each stage together: their look-ups are independent, and wait for memory side by side.
//!
//! The recursion can stop at any point and unwind. What it found is in the store, so calling it again
//! takes up where it left off.

use super::leaves::Leaves;
use super::store::{EMPTY, Full, Id, Store};
use crate::engine::Work;

/// About what a node takes, beside the results that it asks for.
const NODE_WORK: Work = 250;

/// The nodes that are computed together.
const BATCH: usize = 32;

pub enum Halt {
    OutOfWork,
    Full,
}

impl From<Full> for Halt {
    fn from(_: Full) -> Halt {
        Halt::Full
    }
}

/// A step of 2^`exponent` generations.
pub struct Future<'a, L> {
    pub store: &'a mut Store,
    pub leaves: &'a mut L,
    pub scratch: &'a mut Scratch,
    pub exponent: u32,
    /// Whether the step starts on an odd generation, for the rules to which that matters.
    pub odd: bool,
    pub work: Work,
    pub work_allowed: Work,
    /// After a halt: the squares that the unfinished nodes had got to.
    pub pinned: Vec<Id>,
    /// After a halt: about the part of the step that is done.
    pub done: f64,
}

/// Buffers, kept from one call to the next and off the stack.
#[derive(Default)]
pub struct Scratch {
    keys: Vec<[Id; 4]>,
    lists: Vec<Vec<Id>>,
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

impl<L: Leaves> Future<'_, L> {
    /// The name under which nodes of a level keep the result of this step.
    fn step_at(&self, level: u32) -> u16 {
        2 + 2 * self.exponent.min(level - 2) as u16 + u16::from(self.odd)
    }

    /// Sees to it that some nodes of one level have their results.
    pub fn settle(&mut self, nodes: &[Id], level: u32) -> Result<(), Halt> {
        let (step, on_leaves) = (self.step_at(level), level == L::LEVEL + 1);
        let (mut batch, mut count) = ([EMPTY; BATCH], 0);
        for (at, &id) in nodes.iter().enumerate() {
            let node = &mut self.store.nodes[id as usize];
            if node.step == step {
                node.uses = node.uses.saturating_add(1);
            } else if !batch.contains(&id) {
                (batch[count], count) = (id, count + 1);
                node.quarters
                    .into_iter()
                    .for_each(|quarter| self.store.prefetch(quarter, on_leaves));
            }
            if count == BATCH || count > 0 && at + 1 == nodes.len() {
                let computed = if on_leaves {
                    self.compute_outright(&batch[..count])
                } else {
                    self.compute(&batch[..count], level)
                };
                if computed.is_err() {
                    let waiting = nodes[at + 1..].iter().filter(|&&id| id != EMPTY).count();
                    let ready = nodes[..=at]
                        .iter()
                        .filter(|&&id| self.store.nodes[id as usize].step == step)
                        .count();
                    self.done = (ready as f64 + self.done * count as f64)
                        / (ready + count + waiting) as f64;
                    self.pinned.extend(nodes);
                    return computed;
                }
                (batch, count) = ([EMPTY; BATCH], 0);
            }
        }
        Ok(())
    }

    fn record(&mut self, nodes: &[Id], results: &[Id], level: u32) {
        let step = self.step_at(level);
        for (&id, &result) in nodes.iter().zip(results) {
            let node = &mut self.store.nodes[id as usize];
            (node.result, node.step) = (result, step);
        }
    }

    /// Computes nodes whose quarters are leaves.
    #[inline(never)]
    fn compute_outright(&mut self, nodes: &[Id]) -> Result<(), Halt> {
        self.scratch.keys.clear();
        self.scratch.keys.extend(nodes.iter().map(|&node| self.store.quarters(node)));
        let mut results = self.scratch.lists.pop().unwrap_or_default();
        self.centres_of_leaves(1 << self.exponent.min(L::LEVEL - 1), &mut results)?;
        self.record(nodes, &results, L::LEVEL + 1);
        self.work += self.leaves.cost() * nodes.len() as u64;
        self.scratch.lists.push(results);
        Ok(())
    }

    /// The centre of each key's four leaves, after so many generations.
    fn centres_of_leaves(&mut self, generations: usize, centres: &mut Vec<Id>) -> Result<(), Full> {
        let (store, Scratch { keys, cells, .. }) = (&mut *self.store, &mut *self.scratch);
        cells.resize(keys.len() * store.leaf_words, 0);
        self.leaves.centres(store, keys, generations, self.odd, cells);
        store.file_leaves(cells, centres)
    }

    fn compute(&mut self, nodes: &[Id], level: u32) -> Result<(), Halt> {
        if self.work >= self.work_allowed {
            return Err(Halt::OutOfWork);
        }
        let [mut nine, mut four] = [(); 2].map(|()| self.scratch.lists.pop().unwrap_or_default());
        let full = self.exponent >= level - 2;
        if full {
            self.overlap(nodes, &mut four, &mut nine)?;
            self.settle(&nine, level - 1).inspect_err(|_| self.done /= 2.0)?;
        } else {
            self.cut_centres(nodes, level, &mut nine)?;
        }
        let second_half = self.second_half(&nine, full, level, &mut four);
        second_half.inspect_err(|_| {
            self.pinned.extend(nine.iter().chain(&four));
            self.done = if full { (1.0 + self.done) / 2.0 } else { self.done };
        })?;
        self.record(nodes, &four, level);
        self.work += NODE_WORK * nodes.len() as u64;
        self.scratch.lists.extend([nine, four]);
        Ok(())
    }

    /// The nine overlapping squares of each node. The four in its corners are its own quarters.
    #[inline(never)]
    fn overlap(
        &mut self,
        nodes: &[Id],
        between: &mut Vec<Id>,
        nine: &mut Vec<Id>,
    ) -> Result<(), Full> {
        self.scratch.keys.clear();
        for &node in nodes {
            let [_, north, _, west, centre, east, _, south, _] = ninths(self.store, node);
            self.scratch.keys.extend_from_slice(&[north, west, centre, east, south]);
        }
        self.store.file_nodes(&self.scratch.keys, between)?;
        nine.clear();
        for (&node, &[north, west, centre, east, south]) in nodes.iter().zip(between.as_chunks().0)
        {
            let [nw, ne, sw, se] = self.store.quarters(node);
            nine.extend_from_slice(&[nw, north, ne, west, centre, east, sw, south, se]);
        }
        Ok(())
    }

    /// The centres of the nine overlapping squares of each node, as they are now.
    #[inline(never)]
    fn cut_centres(&mut self, nodes: &[Id], level: u32, nine: &mut Vec<Id>) -> Result<(), Full> {
        let (store, keys) = (&mut *self.store, &mut self.scratch.keys);
        keys.clear();
        nodes.iter().for_each(|&node| keys.extend_from_slice(&ninths(store, node)));
        if level == L::LEVEL + 2 {
            return self.centres_of_leaves(0, nine);
        }
        for key in keys.iter_mut() {
            *key = std::array::from_fn(|at| store.quarters(key[at])[3 - at]);
        }
        store.file_nodes(keys, nine)
    }

    /// The result for each nine squares, or for the nine `results` that they have.
    #[inline(always)]
    fn second_half(
        &mut self,
        nine: &[Id],
        results: bool,
        level: u32,
        found: &mut Vec<Id>,
    ) -> Result<(), Halt> {
        let (store, keys) = (&mut *self.store, &mut self.scratch.keys);
        keys.clear();
        for squares in nine.as_chunks::<9>().0 {
            let square = |at: usize| {
                if results { store.nodes[squares[at] as usize].result } else { squares[at] }
            };
            keys.extend_from_slice(&overlapping(std::array::from_fn(square)));
        }
        store.file_nodes(keys, found)?;
        self.settle(found, level - 1)?;
        let (store, keys) = (&mut *self.store, &mut self.scratch.keys);
        keys.clear();
        keys.extend(
            found
                .as_chunks::<4>()
                .0
                .iter()
                .map(|four| std::array::from_fn(|at| store.nodes[four[at] as usize].result)),
        );
        Ok(store.file_nodes(keys, found)?)
    }
}
