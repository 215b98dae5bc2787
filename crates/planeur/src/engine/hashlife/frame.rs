//! One level of the recursion: a batch of nodes, taken through each stage together.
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

use super::lookup::{Claims, Finder};
use super::store::{Full, Id, Node, Store};
use crate::engine::Work;

/// About what a node takes, beside the results that it asks for.
const NODE_WORK: Work = 200;

/// A batch has one node for so many bytes of the memory limit, within the two bounds that follow.
const MEMORY_PER_NODE: u64 = 1 << 16;
const MIN_BATCH: u64 = 4;
const MAX_BATCH: u64 = 512;

/// The nodes of one level whose results the frame above is waiting for.
#[derive(Default)]
pub struct Frame {
    claimed: Vec<Id>,
    /// How many of them have their result. The batch under way is the next ones.
    done: usize,
    /// The most nodes in a batch.
    width: usize,
    pub stage: Stage,
    /// For each node of the batch: the five squares between its quarters, or else its nine centres.
    pub first: Vec<Id>,
    /// And the four squares of its second half.
    second: Vec<Id>,
    pub results: Vec<Id>,
}

/// What comes next for a batch.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stage {
    #[default]
    FirstHalf,
    SecondHalf,
    Results,
}

/// Among 3 × 3 squares, the four groups of 2 × 2.
#[inline(always)]
fn overlapping([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [[Id; 4]; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}

/// The quarters of the 3 × 3 overlapping squares in a node.
#[inline(always)]
pub fn ninths(nodes: &[Node], node: Id) -> [[Id; 4]; 9] {
    let quarters = |node: Id| nodes[node as usize].quarters;
    let [nw, ne, sw, se] = quarters(node);
    let [nw, ne, sw, se] = [quarters(nw), quarters(ne), quarters(sw), quarters(se)];
    let north = [nw[1], ne[0], nw[3], ne[2]];
    let south = [sw[1], se[0], sw[3], se[2]];
    let west = [nw[2], nw[3], sw[0], sw[1]];
    let east = [ne[2], ne[3], se[0], se[1]];
    [nw, north, ne, west, [nw[3], ne[2], sw[1], se[0]], east, sw, south, se]
}

/// From the quarters of some squares, those of their centres.
#[inline(always)]
fn centres(nodes: &[Node], mut squares: [[Id; 4]; 9]) -> [[Id; 4]; 9] {
    for quarters in &mut squares {
        for (at, quarter) in quarters.iter_mut().enumerate() {
            *quarter = nodes[*quarter as usize].quarters[3 - at];
        }
    }
    squares
}

#[inline(always)]
fn results<const N: usize>(nodes: &[Node], mut ids: [Id; N]) -> [Id; N] {
    for id in &mut ids {
        *id = nodes[*id as usize].result;
    }
    ids
}

impl Frame {
    /// Empties it. A batch makes many squares before it has any result, so in little memory it is small.
    #[inline(always)]
    pub fn reopen(&mut self, memory: u64) -> &mut Vec<Id> {
        self.width = (memory / MEMORY_PER_NODE).clamp(MIN_BATCH, MAX_BATCH) as usize;
        self.done = 0;
        self.stage = Stage::FirstHalf;
        self.claimed.clear();
        &mut self.claimed
    }

    pub fn batch(&self) -> &[Id] {
        batch(&self.claimed[self.done..], self.width)
    }

    /// Takes the mark off the nodes that have no result yet, and lists the squares in use.
    pub fn abandon(&self, store: &mut Store, in_use: &mut Vec<Id>) {
        self.claimed[self.done..].iter().for_each(|&node| store.nodes[node as usize].step = 0);
        in_use.extend(&self.claimed);
        if self.stage != Stage::FirstHalf {
            in_use.extend(&self.first);
            in_use.extend(self.batch().iter().flat_map(|&node| store.quarters(node)));
        }
        if self.stage == Stage::Results {
            in_use.extend(&self.second);
        }
    }

    /// About the part of its work that is done, given that of the frame below.
    pub fn progress(&self, below: f64, halves: bool) -> f64 {
        let batch = match self.stage {
            Stage::FirstHalf => 0.0,
            Stage::SecondHalf if halves => below / 2.0,
            Stage::Results if halves => (1.0 + below) / 2.0,
            _ => below,
        };
        (self.done as f64 + batch * self.batch().len() as f64) / self.claimed.len().max(1) as f64
    }

    /// Gives the batch its results, and moves on. Returns how many there were.
    #[inline(always)]
    pub fn record(&mut self, store: &mut Store) -> u64 {
        debug_assert_eq!(self.results.len(), self.batch().len());
        for (&node, &result) in self.batch().iter().zip(&self.results) {
            store.nodes[node as usize].result = result;
        }
        self.done += self.results.len();
        self.stage = Stage::FirstHalf;
        self.results.len() as u64
    }

    /// Takes the batch through its next stage. With `halves`, each half of the step takes time.
    #[inline(always)]
    pub fn stage(
        &mut self,
        store: &mut Store,
        finder: &mut Finder,
        halves: bool,
        mut claims: Claims,
    ) -> Result<Work, Full> {
        let batch = batch(&self.claimed[self.done..], self.width);
        let first = &mut self.first;
        match self.stage {
            Stage::FirstHalf if halves => {
                for &node in batch {
                    let quarters = store.quarters(node);
                    for quarter in quarters {
                        claims.claim(store, quarter);
                    }
                    store.note_uses(&quarters);
                }
                finder.look_up(
                    store,
                    batch.len(),
                    first,
                    Some(claims),
                    #[inline(always)]
                    |nodes, at| {
                        let [_, north, _, west, centre, east, _, south, _] =
                            ninths(nodes, batch[at]);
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
                |nodes, at| centres(nodes, ninths(nodes, batch[at])),
            )?,
            Stage::SecondHalf => finder.look_up(
                store,
                batch.len(),
                &mut self.second,
                Some(claims),
                #[inline(always)]
                |nodes, at| {
                    if !halves {
                        return overlapping(first.as_chunks().0[at]);
                    }
                    let [nw, ne, sw, se] = nodes[batch[at] as usize].quarters;
                    let [north, west, centre, east, south] = first.as_chunks().0[at];
                    overlapping(results(nodes, [nw, north, ne, west, centre, east, sw, south, se]))
                },
            )?,
            Stage::Results => {
                finder.look_up(
                    store,
                    batch.len(),
                    &mut self.results,
                    None,
                    #[inline(always)]
                    |nodes, at| [results(nodes, self.second.as_chunks().0[at])],
                )?;
                return Ok(NODE_WORK * self.record(store));
            }
        }
        self.stage =
            if self.stage == Stage::FirstHalf { Stage::SecondHalf } else { Stage::Results };
        Ok(0)
    }
}

fn batch(waiting: &[Id], width: usize) -> &[Id] {
    &waiting[..waiting.len().min(width)]
}
