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
    /// Buffers for look-ups.
    hashes: Vec<u64>,
    ids: Vec<Id>,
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

/// A node may lie across two lines of the cache.
#[inline(always)]
fn prefetch_node(nodes: &[Node], id: Id) {
    let (bytes, start) = (bytemuck::cast_slice::<Node, u8>(nodes), id as usize * size_of::<Node>());
    prefetch(bytes, start);
    prefetch(bytes, start + size_of::<Node>() - 1);
}

impl Store {
    const LEAST: usize = 96;

    pub fn new(leaf_words: usize, memory: u64) -> Result<Store> {
        let (nodes, node_index, leaves, leaf_index, hashes, ids) = Default::default();
        let mut store = Store {
            nodes,
            node_count: 1,
            node_index,
            leaves,
            leaf_words,
            leaf_count: 1,
            leaf_index,
            memory,
            hashes,
            ids,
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

    /// Replaces `ids` by the nodes that have these quarters, unless it fails. The look-ups go through
    /// each stage together, so that their cache misses overlap.
    #[inline(never)]
    pub fn file_nodes(&mut self, keys: &[[Id; 4]], ids: &mut Vec<Id>) -> Result<(), Full> {
        while self.node_count + keys.len() > self.nodes.len() {
            self.grow_nodes()?;
        }
        let (index, nodes, mut count) =
            (&mut self.node_index, &mut self.nodes[..], self.node_count);
        self.hashes.clear();
        self.hashes
            .extend(keys.iter().map(|&key| hash_node(key)).inspect(|&hash| index.prefetch(hash)));
        ids.clear();
        ids.extend(
            self.hashes
                .iter()
                .map(|&hash| index.guess(hash))
                .inspect(|&id| prefetch_node(nodes, id)),
        );
        for ((id, &key), &hash) in ids.iter_mut().zip(keys).zip(&self.hashes) {
            // The guess is nearly always right if the node exists.
            if key == [EMPTY; 4] {
                *id = EMPTY;
            } else if nodes[*id as usize].quarters != key {
                *id = index.find(hash, |node| nodes[node].quarters == key).unwrap_or_else(|slot| {
                    nodes[count] = Node { quarters: key, ..Node::zeroed() };
                    index.insert(slot, hash, count as Id);
                    count += 1;
                    count as Id - 1
                });
            }
        }
        self.node_count = count;
        Ok(())
    }

    /// The same for leaves, whose cells follow one another.
    pub fn file_leaves(&mut self, cells: &[u64], ids: &mut Vec<Id>) -> Result<(), Full> {
        let (words, leaves) = (self.leaf_words, cells.chunks_exact(self.leaf_words));
        while (self.leaf_count + leaves.len()) * words > self.leaves.len() {
            self.grow_leaves()?;
        }
        self.hashes.clear();
        self.hashes
            .extend(leaves.clone().map(hash_leaf).inspect(|&hash| self.leaf_index.prefetch(hash)));
        self.hashes.iter().for_each(|&hash| self.prefetch(self.leaf_index.guess(hash), true));
        ids.clear();
        for (cells, &hash) in leaves.zip(&self.hashes) {
            if cells.iter().fold(0, |all, word| all | word) == 0 {
                ids.push(EMPTY);
                continue;
            }
            let leaf = self
                .leaf_index
                .find(hash, |leaf| self.cells(leaf as Id) == cells)
                .unwrap_or_else(|slot| {
                    self.leaves[self.leaf_count * words..][..words].copy_from_slice(cells);
                    self.leaf_index.insert(slot, hash, self.leaf_count as Id);
                    self.leaf_count += 1;
                    self.leaf_count as Id - 1
                });
            ids.push(leaf | LEAF);
        }
        Ok(())
    }

    pub fn node(&mut self, quarters: [Id; 4]) -> Result<Id, Full> {
        self.single(|store, ids| store.file_nodes(&[quarters], ids))
    }

    pub fn leaf(&mut self, cells: &[u64]) -> Result<Id, Full> {
        self.single(|store, ids| store.file_leaves(cells, ids))
    }

    fn single(
        &mut self,
        file: impl FnOnce(&mut Store, &mut Vec<Id>) -> Result<(), Full>,
    ) -> Result<Id, Full> {
        let mut ids = std::mem::take(&mut self.ids);
        file(self, &mut ids)?;
        self.ids = ids;
        Ok(self.ids[0])
    }

    /// Asks for a square's memory ahead of its use.
    #[inline(always)]
    pub fn prefetch(&self, id: Id, is_leaf: bool) {
        if is_leaf {
            let start = (id & !LEAF) as usize * self.leaf_words;
            prefetch(&self.leaves, start);
            prefetch(&self.leaves, start + self.leaf_words - 1);
        } else {
            prefetch_node(&self.nodes, id);
        }
    }
}
