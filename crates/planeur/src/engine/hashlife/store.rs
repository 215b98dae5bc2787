//! The node store: each distinct square once, under a 32-bit id.
//!
//! Nodes and leaves lie in two arenas in the order they were made, so children come before their
//! parents, and squares made together stay together in the cache.

use bytemuck::{Pod, Zeroable};

use super::index::{Index, mix};
use crate::engine::pages::Pages;
use crate::error::Result;
use crate::kernel::vector::prefetch;

/// A node, or with the bit `LEAF` a leaf. An id says nothing of its level.
pub type Id = u32;
/// The empty square, at every level. It is also the first node and the first leaf.
pub const EMPTY: Id = 0;
pub const LEAF: Id = 1 << 31;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Node {
    pub quarters: [Id; 4],
    /// The node's centre after the step that `step` names, if that is not 0.
    pub result: Id,
    pub step: u16,
    /// How often the result was reused lately. It decides what a collection keeps.
    pub uses: u16,
}

/// There is no room for another square within the memory limit.
pub struct Full;

pub struct Store {
    pub nodes: Pages<Node>,
    pub node_count: usize,
    node_index: Index,
    /// The cells of each leaf in turn, `leaf_words` words each.
    pub leaves: Pages<u64>,
    pub leaf_words: usize,
    pub leaf_count: usize,
    leaf_index: Index,
    pub memory: u64,
}

#[inline(always)]
fn hash_node([nw, ne, sw, se]: [Id; 4]) -> u64 {
    let mixed = mix(u64::from(nw) << 32 | u64::from(ne), u64::from(sw) << 32 | u64::from(se), 0);
    mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) ^ mixed >> 32
}

#[inline(always)]
fn hash_leaf(words: &[u64]) -> u64 {
    let pairs = (1_u64..).zip(words.as_chunks::<2>().0);
    let sum = pairs.fold(0_u64, |sum, (at, &[a, b])| {
        sum.wrapping_add(mix(a, b, at.wrapping_mul(0xd6e8_feb8_6659_fd93)))
    });
    mix(sum, 0, 0)
}

impl Store {
    const LEAST: usize = 96;

    pub fn new(leaf_words: usize, memory: u64) -> Result<Store> {
        let (nodes, node_index, leaves, leaf_index) = Default::default();
        let mut store = Store {
            nodes,
            node_count: 1,
            node_index,
            leaves,
            leaf_words,
            leaf_count: 1,
            leaf_index,
            memory,
        };
        store.reshape().map(|()| store)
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

    /// Cuts the arenas down to what they hold, and files it all again.
    pub fn reshape(&mut self) -> Result<()> {
        let [nodes, leaves] =
            [self.node_count, self.leaf_count].map(|count| count.max(Store::LEAST));
        self.nodes.resize(nodes)?;
        self.leaves.resize(leaves * self.leaf_words)?;
        self.index_nodes(nodes)?;
        self.index_leaves(leaves)
    }

    fn index_nodes(&mut self, capacity: usize) -> Result<()> {
        self.node_index
            .rebuild(capacity, self.node_count, |node| hash_node(self.nodes[node].quarters))
    }

    fn index_leaves(&mut self, capacity: usize) -> Result<()> {
        let words = self.leaf_words;
        self.leaf_index.rebuild(capacity, self.leaf_count, |leaf| {
            hash_leaf(&self.leaves[leaf * words..][..words])
        })
    }

    /// A larger capacity for one arena, given what each would cost. Near the limit the steps shrink,
    /// so that the two arenas share what is left as they need it.
    fn larger(&self, capacity: usize, bytes: impl Fn(usize) -> u64) -> Result<usize, Full> {
        let room = self.memory.saturating_sub(self.bytes());
        let fits = |more: usize, room: u64| {
            capacity + more < 1 << 30 && bytes(capacity + more) <= self.bytes() + room
        };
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
        if !self.node_index.suits(capacity) {
            self.index_nodes(capacity).map_err(|_| Full)?;
        }
        self.nodes.resize(capacity).map_err(|_| Full)
    }

    #[cold]
    fn grow_leaves(&mut self) -> Result<(), Full> {
        let capacity = self.larger(self.leaves.len() / self.leaf_words, |leaves| {
            self.bytes_for(self.nodes.len(), leaves)
        })?;
        if !self.leaf_index.suits(capacity) {
            self.index_leaves(capacity).map_err(|_| Full)?;
        }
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

    /// The nodes that have these quarters. The look-ups go in step, so that their cache misses overlap.
    #[inline(always)]
    pub fn nodes<const N: usize>(&mut self, keys: [[Id; 4]; N]) -> Result<[Id; N], Full> {
        while self.node_count + N > self.nodes.len() {
            self.grow_nodes()?;
        }
        let mut hashes = [0; N];
        for (hash, key) in hashes.iter_mut().zip(keys) {
            *hash = hash_node(key);
            self.node_index.prefetch(*hash);
        }
        let mut ids = [EMPTY; N];
        for ((id, key), hash) in ids.iter_mut().zip(keys).zip(hashes) {
            if key == [EMPTY; 4] {
                continue;
            }
            *id = self
                .node_index
                .find(hash, |node| self.nodes[node].quarters == key)
                .unwrap_or_else(|slot| {
                    self.nodes[self.node_count] = Node { quarters: key, ..Node::zeroed() };
                    self.node_index.insert(slot, hash, self.node_count as Id);
                    self.node_count += 1;
                    self.node_count as Id - 1
                });
        }
        Ok(ids)
    }

    #[inline(always)]
    pub fn node(&mut self, quarters: [Id; 4]) -> Result<Id, Full> {
        self.nodes([quarters]).map(|[node]| node)
    }

    /// Starts the look-up of a leaf, and returns its hash.
    #[inline(always)]
    pub fn announce(&self, cells: &[u64]) -> u64 {
        let hash = hash_leaf(cells);
        self.leaf_index.prefetch(hash);
        hash
    }

    #[inline(always)]
    pub fn leaf(&mut self, cells: &[u64], hash: u64) -> Result<Id, Full> {
        if cells.iter().fold(0, |all, word| all | word) == 0 {
            return Ok(EMPTY);
        }
        if self.leaf_count * self.leaf_words == self.leaves.len() {
            self.grow_leaves()?;
        }
        let leaf = self
            .leaf_index
            .find(hash, |leaf| self.cells(leaf as Id) == cells)
            .unwrap_or_else(|slot| {
                self.leaves[self.leaf_count * self.leaf_words..][..cells.len()]
                    .copy_from_slice(cells);
                self.leaf_index.insert(slot, hash, self.leaf_count as Id);
                self.leaf_count += 1;
                self.leaf_count as Id - 1
            });
        Ok(leaf | LEAF)
    }

    /// Asks for a square's memory ahead of its use.
    #[inline(always)]
    pub fn prefetch(&self, id: Id, is_leaf: bool) {
        if is_leaf {
            let start = (id & !LEAF) as usize * self.leaf_words;
            prefetch(&self.leaves, start);
            prefetch(&self.leaves, start + self.leaf_words - 1);
        } else {
            prefetch(&self.nodes, id as usize);
        }
    }
}
