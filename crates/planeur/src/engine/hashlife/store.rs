//! The node store: each distinct square once, under a 32-bit id (hash consing).
//!
//! Nodes and leaves lie in two arenas in the order they were made, so children come before their
//! parents, and squares made together stay together in the cache.

use bytemuck::{Pod, Zeroable};

use super::index::{Index, hash_of};
use crate::base::error::Result;
use crate::engine::pages::Pages;
use crate::engine::threads::Threads;
use crate::kernel::vector::prefetch;

/// A node, or with the bit `LEAF` a leaf. An id says nothing of its level.
pub type Id = u32;
/// The empty square, at every level. It is also the first node and the first leaf.
pub const EMPTY: Id = 0;
pub const LEAF: Id = 1 << 31;

/// Names a number of generations and their parity. 0 names none.
pub type StepId = u16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Node {
    pub quarters: [Id; 4],
    /// The node's centre after the step that `step` names, if that is not 0.
    pub result: Id,
    pub step: StepId,
    /// How often the result was reused lately. It decides what a collection keeps.
    pub uses: u16,
}

/// There is no room for another square within the memory limit.
pub struct Full;

pub struct Store {
    pub nodes: Pages<Node>,
    pub node_count: usize,
    pub node_index: Index,
    /// The cells of each leaf in turn, `leaf_words` words each.
    pub leaves: Pages<u64>,
    pub leaf_words: usize,
    pub leaf_count: usize,
    leaf_index: Index,
    pub memory: u64,
    /// Whether a collection is near enough for the uses to be worth counting.
    crowded: bool,
}

/// Multipliers for hashing.
const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];

#[inline(always)]
pub fn hash_node(quarters: &[Id; 4]) -> u32 {
    let [north, south]: [u64; 2] = bytemuck::cast(*quarters);
    hash_of(north.wrapping_mul(ODD[0]).wrapping_add(south.wrapping_mul(ODD[1])))
}

/// Asks for a node's memory ahead of its use. It may lie across two lines of the cache.
#[inline(always)]
pub fn prefetch_node(nodes: &[Node], node: Id) {
    let bytes: &[u8] = bytemuck::cast_slice(nodes);
    let start = node as usize * size_of::<Node>();
    prefetch(bytes, start);
    prefetch(bytes, start + size_of::<Node>() - 1);
}

/// Each pair of words is multiplied out in full, so that every bit reaches both halves of the sum.
#[inline(always)]
fn hash_leaf(words: &[u64]) -> u32 {
    let pairs = (1_u64..).zip(words.as_chunks::<2>().0);
    let sum = pairs.fold(0_u64, |sum, (at, &[a, b])| {
        let product = u128::from(a ^ at.wrapping_mul(ODD[1])) * u128::from(b ^ ODD[0]);
        sum.wrapping_add((product >> 64) as u64 ^ product as u64)
    });
    hash_of(sum.wrapping_mul(ODD[0]))
}

fn node_hashes(nodes: &[Node]) -> impl Fn(usize) -> u32 {
    |node| hash_node(&nodes[node].quarters)
}

fn leaf_hashes(leaves: &[u64], words: usize) -> impl Fn(usize) -> u32 {
    move |leaf| hash_leaf(&leaves[leaf * words..][..words])
}

impl Store {
    /// The smallest capacity of an arena.
    const LEAST: usize = 96;

    /// The largest, which leaves an id its bit `LEAF`.
    const MOST: usize = 1 << 30;

    pub fn new(leaf_words: usize, memory: u64) -> Result<Store> {
        let mut store = Store {
            nodes: Pages::default(),
            node_count: 1,
            node_index: Index::default(),
            leaves: Pages::default(),
            leaf_words,
            leaf_count: 1,
            leaf_index: Index::default(),
            memory,
            crowded: false,
        };
        store.reshape()?;
        Ok(store)
    }

    /// The memory for so many nodes and leaves, with their indexes and the marks of a collection.
    pub fn bytes_for(&self, nodes: usize, leaves: usize) -> u64 {
        let arenas = nodes as u64 * (size_of::<Node>() as u64 + 1)
            + leaves as u64 * (8 * self.leaf_words as u64 + 1);
        arenas + Index::bytes_for(nodes) + Index::bytes_for(leaves)
    }

    pub fn bytes(&self) -> u64 {
        self.bytes_for(self.nodes.len(), self.leaves.len() / self.leaf_words)
    }

    /// Has another thread make ready the memory that the next squares will take.
    pub fn prefault(&mut self, threads: &Threads) {
        self.nodes.prefault(self.node_count, threads);
        self.leaves.prefault(self.leaf_count * self.leaf_words, threads);
    }

    /// Cuts the arenas down to what they hold, and indexes it all again.
    pub fn reshape(&mut self) -> Result<()> {
        let [nodes, leaves] =
            [self.node_count, self.leaf_count].map(|count| count.max(Store::LEAST));
        self.nodes.resize(nodes)?;
        self.leaves.resize(leaves * self.leaf_words)?;
        self.node_index.rebuild(nodes, self.node_count, node_hashes(&self.nodes))?;
        self.leaf_index.rebuild(leaves, self.leaf_count, leaf_hashes(&self.leaves, self.leaf_words))
    }

    /// A larger capacity for one arena, given what each would cost. Near the limit the steps shrink,
    /// so that the two arenas share what is left as they need it.
    fn larger(&self, capacity: usize, bytes: impl Fn(usize) -> u64) -> Result<usize, Full> {
        let room = self.memory.saturating_sub(self.bytes());
        let fits = |more: usize, room: u64| {
            capacity + more < Store::MOST && bytes(capacity + more) <= self.bytes() + room
        };
        // Each growth, with the part of the room that it may take.
        let steps = [
            (capacity, room / 16),
            (capacity / 4, room / 2),
            (capacity / 16, room / 2),
            (capacity / 64 + 1, room),
        ];
        steps
            .into_iter()
            .find(|&(more, room)| fits(more, room))
            .map(|(more, _)| capacity + more)
            .ok_or(Full)
    }

    #[cold]
    fn grow_nodes(&mut self) -> Result<(), Full> {
        let capacity = self.larger(self.nodes.len(), |nodes| {
            self.bytes_for(nodes, self.leaves.len() / self.leaf_words)
        })?;
        self.node_index.grow(capacity, node_hashes(&self.nodes)).map_err(|_| Full)?;
        self.crowded |= self.bytes() > self.memory / 4;
        self.nodes.resize(capacity).map_err(|_| Full)
    }

    #[cold]
    fn grow_leaves(&mut self) -> Result<(), Full> {
        let capacity = self.larger(self.leaves.len() / self.leaf_words, |leaves| {
            self.bytes_for(self.nodes.len(), leaves)
        })?;
        self.leaf_index
            .grow(capacity, leaf_hashes(&self.leaves, self.leaf_words))
            .map_err(|_| Full)?;
        self.crowded |= self.bytes() > self.memory / 4;
        self.leaves.resize(capacity * self.leaf_words).map_err(|_| Full)
    }

    #[inline(always)]
    pub fn quarters(&self, node: Id) -> [Id; 4] {
        self.nodes[node as usize].quarters
    }

    #[inline(always)]
    pub fn cells(&self, leaf: Id) -> &[u64] {
        &self.leaves[(leaf & !LEAF) as usize * self.leaf_words..][..self.leaf_words]
    }

    /// Makes room to [`intern`](Store::intern) so many nodes.
    #[inline(always)]
    pub fn reserve(&mut self, nodes: usize) -> Result<(), Full> {
        while self.node_count + nodes > self.nodes.len() {
            self.grow_nodes()?;
        }
        Ok(())
    }

    /// The node that has these quarters. There must be room for it.
    #[inline(always)]
    pub fn intern(&mut self, quarters: &[Id; 4]) -> Id {
        if *quarters == [EMPTY; 4] {
            return EMPTY;
        }
        let new = self.node_count as Id;
        let nodes = &mut self.nodes[..];
        let matches = |node: usize| nodes[node].quarters == *quarters;
        let node = self.node_index.find_or_insert(hash_node(quarters), new, matches);
        if node == new {
            nodes[new as usize] = Node { quarters: *quarters, ..Node::zeroed() };
            self.node_count += 1;
        }
        node
    }

    pub fn node(&mut self, quarters: [Id; 4]) -> Result<Id, Full> {
        self.reserve(1)?;
        Ok(self.intern(&quarters))
    }

    pub fn leaf(&mut self, cells: &[u64]) -> Result<Id, Full> {
        self.hashed_leaf(cells, hash_leaf(cells))
    }

    #[inline(always)]
    fn hashed_leaf(&mut self, cells: &[u64], hash: u32) -> Result<Id, Full> {
        if cells.iter().fold(0, |all, word| all | word) == 0 {
            return Ok(EMPTY);
        }
        let new = self.leaf_count;
        let words = self.leaf_words;
        if (new + 1) * words > self.leaves.len() {
            self.grow_leaves()?;
        }
        let matches = |leaf: usize| self.leaves[leaf * words..][..words] == *cells;
        let leaf = self.leaf_index.find_or_insert(hash, new as Id, matches);
        if leaf == new as Id {
            self.leaves[new * words..][..words].copy_from_slice(cells);
            self.leaf_count += 1;
        }
        Ok(leaf | LEAF)
    }

    /// Replaces `ids` by the leaves whose cells follow one another. Their cache misses overlap.
    #[inline(always)]
    pub fn intern_leaves(&mut self, cells: &[u64], ids: &mut Vec<Id>) -> Result<(), Full> {
        let leaves = cells.chunks_exact(self.leaf_words);
        // Until the last stage, `ids` holds hashes.
        ids.clear();
        ids.extend(leaves.clone().map(hash_leaf));
        let index = self.leaf_index.view();
        ids.iter().for_each(|&hash| index.prefetch(hash));
        ids.iter().for_each(|&hash| self.prefetch_leaf(index.guess(hash)));
        for (id, cells) in ids.iter_mut().zip(leaves) {
            *id = self.hashed_leaf(cells, *id)?;
        }
        Ok(())
    }

    /// Notes that the results of these nodes serve.
    #[inline(always)]
    pub fn note_uses(&mut self, nodes: &[Id]) {
        if self.crowded {
            for &node in nodes {
                let uses = &mut self.nodes[node as usize].uses;
                *uses = uses.saturating_add(1);
            }
        }
    }

    #[inline(always)]
    pub fn prefetch_leaf(&self, leaf: Id) {
        let start = (leaf & !LEAF) as usize * self.leaf_words;
        prefetch(&self.leaves, start);
        prefetch(&self.leaves, start + self.leaf_words - 1);
    }
}
