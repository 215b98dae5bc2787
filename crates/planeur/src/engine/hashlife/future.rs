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
//! The recursion can stop at any point and unwind. What it found is in the store, so calling it again
//! takes up where it left off.

use super::leaves::Leaves;
use super::store::{EMPTY, Full, Id, Store};
use crate::engine::Work;

/// About what a node takes, beside the results that it asks for.
const NODE_WORK: Work = 350;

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
    pub exponent: u32,
    /// Whether the step starts on an odd generation, for the rules to which that matters.
    pub odd: bool,
    pub work: Work,
    pub work_allowed: Work,
    /// After a halt: the squares that the unfinished nodes had got to.
    pub pinned: Vec<Id>,
    /// After a halt: about the part of the step that is done.
    pub done: f64,
    /// Room for nine leaves.
    pub scratch: Vec<u64>,
}

/// Among 3 × 3 squares, the four groups of 2 × 2.
#[inline(always)]
fn overlapping([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [[Id; 4]; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}

/// The quarters of the 3 × 3 overlapping squares in a node, from the quarters of its own.
#[inline(always)]
fn ninths([nw, ne, sw, se]: [[Id; 4]; 4]) -> [[Id; 4]; 9] {
    let (north, south) = ([nw[1], ne[0], nw[3], ne[2]], [sw[1], se[0], sw[3], se[2]]);
    let (west, east) = ([nw[2], nw[3], sw[0], sw[1]], [ne[2], ne[3], se[0], se[1]]);
    [nw, north, ne, west, [nw[3], ne[2], sw[1], se[0]], east, sw, south, se]
}

impl<L: Leaves> Future<'_, L> {
    /// The name under which nodes of a level keep the result of this step.
    #[inline(always)]
    fn step_at(&self, level: u32) -> u16 {
        2 + 2 * self.exponent.min(level - 2) as u16 + u16::from(self.odd)
    }

    /// The results of some nodes of one level.
    #[inline(always)]
    pub fn results<const N: usize>(&mut self, nodes: [Id; N], level: u32) -> Result<[Id; N], Halt> {
        let step = self.step_at(level);
        let (mut results, mut missing) = ([EMPTY; N], 0_u64);
        for (at, &id) in nodes.iter().enumerate() {
            let node = &mut self.store.nodes[id as usize];
            let known = node.step == step;
            (results[at], node.uses) = (node.result, node.uses.saturating_add(known.into()));
            missing |= u64::from(!known && id != EMPTY) << at;
        }
        if missing != 0 {
            let found = if level == L::LEVEL + 1 {
                self.compute_leaves(&nodes, missing, step, &mut results)
            } else {
                self.compute_nodes(&nodes, missing, level, &mut results)
            };
            found.inspect_err(|_| self.pinned.extend(nodes))?;
        }
        Ok(results)
    }

    /// Computes the results of nodes whose quarters are leaves, then files them all together.
    fn compute_leaves(
        &mut self,
        nodes: &[Id],
        missing: u64,
        step: u16,
        results: &mut [Id],
    ) -> Result<(), Halt> {
        let (words, generations) = (self.store.leaf_words, 1 << self.exponent.min(L::LEVEL - 1));
        for at in crate::bits::ones(missing) {
            self.store
                .quarters(nodes[at])
                .into_iter()
                .for_each(|leaf| self.store.prefetch(leaf, true));
        }
        let mut hashes = [0; 9];
        for at in crate::bits::ones(missing) {
            let result = &mut self.scratch[at * words..][..words];
            let [nw, ne, sw, se] = self.store.quarters(nodes[at]);
            let quarters = [
                self.store.cells(nw),
                self.store.cells(ne),
                self.store.cells(sw),
                self.store.cells(se),
            ];
            self.leaves.centre(quarters, generations, self.odd, result);
            hashes[at] = self.store.announce(result);
        }
        for at in crate::bits::ones(missing) {
            results[at] = self.store.leaf(&self.scratch[at * words..][..words], hashes[at])?;
            let node = &mut self.store.nodes[nodes[at] as usize];
            (node.result, node.step) = (results[at], step);
        }
        self.work += self.leaves.cost() * u64::from(missing.count_ones());
        Ok(())
    }

    fn compute_nodes(
        &mut self,
        nodes: &[Id],
        missing: u64,
        level: u32,
        results: &mut [Id],
    ) -> Result<(), Halt> {
        let step = self.step_at(level);
        for at in crate::bits::ones(missing) {
            self.store
                .quarters(nodes[at])
                .into_iter()
                .for_each(|quarter| self.store.prefetch(quarter, false));
        }
        for at in crate::bits::ones(missing) {
            // An earlier node of the group may have been the same.
            if self.store.nodes[nodes[at] as usize].step != step {
                let computed = self.compute(nodes[at], level);
                let result = computed
                    .inspect_err(|_| self.done = (at as f64 + self.done) / nodes.len() as f64)?;
                let node = &mut self.store.nodes[nodes[at] as usize];
                (node.result, node.step) = (result, step);
                self.work += NODE_WORK;
            }
            results[at] = self.store.nodes[nodes[at] as usize].result;
        }
        Ok(())
    }

    #[inline(always)]
    fn compute(&mut self, node: Id, level: u32) -> Result<Id, Halt> {
        if self.work >= self.work_allowed {
            return Err(Halt::OutOfWork);
        }
        let [nw, ne, sw, se] = self.store.quarters(node);
        let store = &mut *self.store;
        let keys = ninths([
            store.quarters(nw),
            store.quarters(ne),
            store.quarters(sw),
            store.quarters(se),
        ]);
        let (nine, halfway) = if self.exponent >= level - 2 {
            let [north, west, centre, east, south] =
                store.nodes([keys[1], keys[3], keys[4], keys[5], keys[7]])?;
            let nine = [nw, north, ne, west, centre, east, sw, south, se];
            (nine, self.results(nine, level - 1).inspect_err(|_| self.done /= 2.0)?)
        } else {
            ([EMPTY; 9], self.centres(keys, level - 1)?)
        };
        let second_half = |this: &mut Self| {
            let four = this.store.nodes(overlapping(halfway))?;
            let quarters = this.results(four, level - 1)?;
            Ok(this.store.node(quarters).inspect_err(|_| this.pinned.extend(four))?)
        };
        second_half(self).inspect_err(|_| {
            self.pinned.extend(nine);
            self.done =
                if self.exponent >= level - 2 { (1.0 + self.done) / 2.0 } else { self.done };
        })
    }

    /// The centres, as they are now, of the squares of one level that have these quarters.
    fn centres(&mut self, squares: [[Id; 4]; 9], level: u32) -> Result<[Id; 9], Full> {
        if level > L::LEVEL + 1 {
            let centre = |quarters: [Id; 4]| {
                std::array::from_fn(|at| self.store.quarters(quarters[at])[3 - at])
            };
            return self.store.nodes(squares.map(centre));
        }
        let (mut centres, leaf) = ([EMPTY; 9], &mut self.scratch[..self.store.leaf_words]);
        for (centre, quarters) in
            centres.iter_mut().zip(squares).filter(|(_, quarters)| *quarters != [EMPTY; 4])
        {
            self.leaves.centre(quarters.map(|quarter| self.store.cells(quarter)), 0, false, leaf);
            *centre = self.store.leaf(leaf, self.store.announce(leaf))?;
        }
        Ok(centres)
    }
}
