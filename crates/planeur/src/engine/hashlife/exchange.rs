//! Patterns into the store and out of it, with their sharing kept.

use rustc_hash::FxHashMap;

use super::leaves::Leaves;
use super::store::{EMPTY, Full, Id, Store};
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::pattern::node::{self, Forest, Kind, LEAF_BYTES, LEAF_LEVEL, Node, Plane, Tree};

/// The offsets of the quarters of a square.
fn corners(level: u32) -> [(usize, usize); 4] {
    let half = 1 << (level - 1);
    [(0, 0), (half, 0), (0, half), (half, half)]
}

pub struct Import<'a, L> {
    store: &'a mut Store,
    leaves: &'a L,
    known: FxHashMap<&'a Node, Id>,
    leaf: Vec<u64>,
}

impl<'a, L: Leaves> Import<'a, L> {
    pub fn new(store: &'a mut Store, leaves: &'a L) -> Self {
        Import { store, leaves, known: FxHashMap::default(), leaf: vec![0; leaves.words()] }
    }

    pub fn tree(&mut self, tree: &'a Tree) -> Result<Id, Full> {
        let Some(node) = tree else { return Ok(EMPTY) };
        if let Some(&id) = self.known.get(node) {
            return Ok(id);
        }
        let id = match node.kind() {
            Kind::Leaf(planes) => self.part(planes, LEAF_LEVEL, (0, 0))?,
            Kind::Branch([nw, ne, sw, se]) => {
                let quarters = [self.tree(nw)?, self.tree(ne)?, self.tree(sw)?, self.tree(se)?];
                self.store.node(quarters)?
            }
        };
        self.known.insert(node, id);
        Ok(id)
    }

    fn part(&mut self, planes: &[Plane], level: u32, (x, y): (usize, usize)) -> Result<Id, Full> {
        if level == L::LEVEL {
            self.leaf.fill(0);
            self.leaves.take(planes, x, y, &mut self.leaf);
            return self.store.leaf(&self.leaf);
        }
        let mut quarters = [EMPTY; 4];
        for (quarter, (dx, dy)) in quarters.iter_mut().zip(corners(level)) {
            *quarter = self.part(planes, level - 1, (x + dx, y + dy))?;
        }
        self.store.node(quarters)
    }
}

pub struct Export<'a, L> {
    store: &'a Store,
    leaves: &'a L,
    forest: Forest,
    known: FxHashMap<Id, Tree>,
    bytes: u64,
    memory: u64,
}

impl<'a, L: Leaves> Export<'a, L> {
    pub fn new(store: &'a Store, leaves: &'a L, memory: u64) -> Self {
        Export {
            store,
            leaves,
            forest: Forest::default(),
            known: FxHashMap::default(),
            bytes: 0,
            memory,
        }
    }

    pub fn tree(&mut self, id: Id, level: u32) -> Result<Tree> {
        if id == EMPTY {
            return Ok(None);
        }
        if let Some(tree) = self.known.get(&id) {
            return Ok(tree.clone());
        }
        let tree = if level == LEAF_LEVEL {
            let planes = planes(self.store, self.leaves, id);
            self.bytes += LEAF_BYTES * planes.len() as u64;
            self.forest.leaf(planes)
        } else {
            let mut quarters = [const { None }; 4];
            for (quarter, id) in quarters.iter_mut().zip(self.store.quarters(id)) {
                *quarter = self.tree(id, level - 1)?;
            }
            self.bytes += LEAF_BYTES / 3;
            self.forest.branch(quarters)
        };
        Error::check_memory(self.bytes, self.memory)?;
        self.known.insert(id, tree.clone());
        Ok(tree)
    }
}

/// The cells of a square as large as a pattern's leaf.
pub fn planes<L: Leaves>(store: &Store, leaves: &L, id: Id) -> Vec<Plane> {
    fn paint<L: Leaves>(
        store: &Store,
        leaves: &L,
        id: Id,
        level: u32,
        (x, y): (usize, usize),
        planes: &mut Vec<Plane>,
    ) {
        if level == L::LEVEL {
            return leaves.give(store.cells(id), x, y, planes);
        }
        for (quarter, (dx, dy)) in store.quarters(id).into_iter().zip(corners(level)) {
            if quarter != EMPTY {
                paint(store, leaves, quarter, level - 1, (x + dx, y + dy), planes);
            }
        }
    }
    let mut planes = Vec::new();
    paint(store, leaves, id, LEAF_LEVEL, (0, 0), &mut planes);
    planes
}

/// The population of a square, with no pattern made of it.
pub fn population<L: Leaves>(
    store: &Store,
    leaves: &L,
    id: Id,
    level: u32,
    known: &mut FxHashMap<Id, Count>,
) -> Count {
    if id == EMPTY {
        return Count::ZERO;
    }
    if level == LEAF_LEVEL {
        return node::population(&planes(store, leaves, id)).into();
    }
    if let Some(population) = known.get(&id) {
        return population.clone();
    }
    let quarters = store.quarters(id).into_iter();
    let sum = quarters.fold(Count::ZERO, |sum, quarter| {
        sum + population(store, leaves, quarter, level - 1, known)
    });
    known.entry(id).or_insert(sum).clone()
}
