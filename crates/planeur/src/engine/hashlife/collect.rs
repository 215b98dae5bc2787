//! Garbage collection, by mark and compact: keep what the run needs and the results most likely to serve again, and close the gaps.

use bytemuck::Zeroable;

use super::store::{EMPTY, Id, LEAF, Node, Store};
use crate::base::bits;
use crate::base::error::Result;

/// Results are kept in rounds: first those used at least this often, then less and less.
const USE_THRESHOLDS: [u16; 4] = [9, 3, 2, 0];

/// The squares to keep in one arena. Their order stays, so a square's new number is its rank.
struct Marks {
    words: Vec<u64>,
    count: usize,
    /// The marks before each word, once marking is over.
    ranks: Vec<u32>,
}

impl Marks {
    fn new(length: usize) -> Marks {
        let mut marks = Marks { words: vec![0; length.div_ceil(64)], count: 0, ranks: Vec::new() };
        marks.insert(EMPTY);
        marks
    }

    fn contains(&self, number: Id) -> bool {
        self.words[number as usize / 64] >> (number % 64) & 1 == 1
    }

    fn insert(&mut self, number: Id) -> bool {
        let fresh = !self.contains(number);
        self.words[number as usize / 64] |= 1 << (number % 64);
        self.count += usize::from(fresh);
        fresh
    }

    fn seal(&mut self) {
        let mut total = 0;
        self.ranks.reserve_exact(self.words.len());
        for word in &self.words {
            self.ranks.push(total);
            total += word.count_ones();
        }
    }

    fn rank(&self, number: Id) -> Id {
        debug_assert_eq!(self.ranks.len(), self.words.len(), "marking is not over");
        self.ranks[number as usize / 64]
            + (self.words[number as usize / 64] & bits::low_bits(number % 64)).count_ones()
    }

    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.words
            .iter()
            .enumerate()
            .flat_map(|(at, &word)| bits::ones(word).map(move |bit| at * 64 + bit))
    }
}

struct Kept {
    nodes: Marks,
    leaves: Marks,
}

impl Kept {
    fn mark(&mut self, store: &Store, id: Id) {
        if id & LEAF != 0 {
            self.leaves.insert(id & !LEAF);
        } else if self.nodes.insert(id) {
            store.quarters(id).into_iter().for_each(|quarter| self.mark(store, quarter));
        }
    }

    fn mark_with_result(&mut self, store: &Store, id: Id) {
        self.mark(store, id);
        if id & LEAF == 0 {
            self.mark(store, store.nodes[id as usize].result);
        }
    }

    fn renumbered(&self, id: Id) -> Option<Id> {
        let marks = if id & LEAF == 0 { &self.nodes } else { &self.leaves };
        let number = id & !LEAF;
        marks.contains(number).then(|| marks.rank(number) | id & LEAF)
    }
}

impl Store {
    /// Keeps `root`, and the `pinned` squares with their results. Then, while all that takes less than
    /// `spare` bytes, keeps other results, the most used first. Returns the new id of the root, and the
    /// bytes that had to be kept.
    pub fn collect(&mut self, root: Id, pinned: &[Id], spare: u64) -> Result<(Id, u64)> {
        let mut kept =
            Kept { nodes: Marks::new(self.node_count), leaves: Marks::new(self.leaf_count) };
        kept.mark(self, root);
        pinned.iter().for_each(|&id| kept.mark_with_result(self, id));
        let bytes = |kept: &Kept| self.bytes_for(kept.nodes.count, kept.leaves.count);
        let needed = bytes(&kept);
        for least_uses in USE_THRESHOLDS {
            for node in
                (1..self.node_count).rev().filter(|&node| self.nodes[node].uses >= least_uses)
            {
                if bytes(&kept) >= spare {
                    break;
                }
                kept.mark_with_result(self, node as Id);
            }
        }
        kept.nodes.seal();
        kept.leaves.seal();
        for (to, from) in kept.nodes.numbers().enumerate() {
            let Node { quarters, result, step, uses } = self.nodes[from];
            let bare = Node {
                quarters: quarters.map(|quarter| kept.renumbered(quarter).unwrap_or(EMPTY)),
                ..Node::zeroed()
            };
            self.nodes[to] = kept.renumbered(result).map_or(bare, |result| Node {
                result,
                step,
                uses: uses / 2,
                ..bare
            });
        }
        for (to, from) in kept.leaves.numbers().enumerate() {
            self.leaves.copy_within(
                from * self.leaf_words..(from + 1) * self.leaf_words,
                to * self.leaf_words,
            );
        }
        self.node_count = kept.nodes.count;
        self.leaf_count = kept.leaves.count;
        self.reshape()?;
        Ok((kept.renumbered(root).unwrap_or(EMPTY), needed))
    }
}
