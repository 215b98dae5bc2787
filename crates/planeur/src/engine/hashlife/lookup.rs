//! Looking up many nodes at once, which is where HashLife spends its time.
//!
//! A look-up misses the cache twice, in the index and at the node, and its outcome cannot be predicted.
//! So the keys go through each stage together, with no branch: their misses overlap, and only the few
//! nodes that are new or lack a result are then taken one by one.

use super::store::{EMPTY, Full, Id, LEAF, StepId, Store, hash_node, prefetch_node};
use crate::kernel::vector::Isa;

/// The nodes whose keys go through the stages together.
const CHUNK: usize = 128;

/// The nodes that must be computed for a step. Each is marked with the step as soon as it is listed,
/// so that it is listed once; its result must then be recorded, or the mark taken off.
pub struct Claims<'a> {
    pub step: StepId,
    pub nodes: &'a mut Vec<Id>,
}

impl Claims<'_> {
    #[inline(always)]
    pub fn claim(&mut self, store: &mut Store, id: Id) {
        let node = &mut store.nodes[id as usize];
        if node.step != self.step && id != EMPTY {
            node.step = self.step;
            self.nodes.push(id);
            let quarters = node.quarters;
            // The quarters are needed next. They are all leaves, or all nodes.
            if quarters.iter().fold(0, |all, quarter| all | quarter) & LEAF == 0 {
                quarters.into_iter().for_each(|quarter| prefetch_node(&store.nodes, quarter));
            } else {
                quarters.into_iter().for_each(|quarter| store.prefetch_leaf(quarter));
            }
        }
    }
}

pub struct Finder {
    isa: Isa,
    keys: Vec<[Id; 4]>,
    /// The places in a chunk that need a closer look. The length is a power of two, to spare a bounds check.
    loose: Box<[u16; (CHUNK * 9).next_power_of_two()]>,
}

impl Finder {
    pub fn new(isa: Isa) -> Finder {
        Finder { isa, keys: vec![[EMPTY; 4]; CHUNK * 9], loose: Box::new([0; _]) }
    }

    /// Finds or makes the nodes whose quarters `keys` gives, up to nine for each number below `count`.
    /// If their results are wanted, `claims` gets those that lack them.
    pub fn look_up<const N: usize>(
        &mut self,
        store: &mut Store,
        count: usize,
        found: &mut Vec<Id>,
        claims: Option<Claims>,
        keys: impl Fn(&Store, usize) -> [[Id; 4]; N],
    ) -> Result<(), Full> {
        found.resize(count * N, EMPTY);
        let isa = self.isa;
        isa.run_plain(
            #[inline(always)]
            || self.run_stages(store, found, claims, keys),
        )
    }

    #[inline(always)]
    fn run_stages<const N: usize>(
        &mut self,
        store: &mut Store,
        found: &mut [Id],
        mut claims: Option<Claims>,
        keys_of: impl Fn(&Store, usize) -> [[Id; 4]; N],
    ) -> Result<(), Full> {
        let keys = &mut self.keys[..CHUNK * N];
        let loose = &mut *self.loose;
        let step = claims.as_ref().map_or(0, |claims| claims.step);
        // A node's step counts only if its result is wanted.
        let checked = if claims.is_some() { StepId::MAX } else { 0 };
        store.nodes[EMPTY as usize].step = step;
        for (chunk, ids) in found.chunks_mut(CHUNK * N).enumerate() {
            // Until the second stage, `ids` holds hashes.
            let keys = &mut keys[..ids.len()];
            for (number, keys) in (chunk * CHUNK..).zip(keys.as_chunks_mut::<N>().0) {
                *keys = keys_of(store, number);
            }
            for (hash, key) in ids.iter_mut().zip(&*keys) {
                *hash = hash_node(key);
            }
            store.node_index.prefetch(ids);
            let nodes = &store.nodes[..];
            store.node_index.guess(ids, |id| prefetch_node(nodes, id));
            let mut count = 0;
            for (at, (&id, key)) in ids.iter().zip(&*keys).enumerate() {
                let node = &nodes[id as usize];
                loose[count % loose.len()] = at as u16;
                count += usize::from((node.quarters != *key) | ((node.step ^ step) & checked != 0));
            }
            store.reserve(count)?;
            for &at in &loose[..count] {
                let id = store.intern(&keys[usize::from(at)]);
                ids[usize::from(at)] = id;
                if let Some(claims) = &mut claims {
                    claims.claim(store, id);
                }
            }
        }
        if claims.is_some() {
            store.note_uses(found);
        }
        Ok(())
    }
}
