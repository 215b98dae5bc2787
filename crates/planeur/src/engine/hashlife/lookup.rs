//! Looking up many nodes at once, which is where HashLife spends its time.
//!
//! A look-up misses the cache and the TLB twice, in the index and at the node, and its outcome cannot be predicted.
//! So the keys go through each pass together. The first two have no branch, and ask for the memory that the next will
//! read: their misses overlap, and the last pass finds all that it needs in the cache.

use super::store::{EMPTY, Full, Id, LEAF, Node, StepId, Store, hash_node, prefetch_node};
use crate::kernel::vector::Isa;

/// The keys that go through the passes together.
const CHUNK: usize = 256;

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
    keys: Box<[[Id; 4]; CHUNK]>,
}

impl Finder {
    pub fn new(isa: Isa) -> Finder {
        Finder { isa, keys: Box::new([[EMPTY; 4]; _]) }
    }

    /// Finds or makes the nodes whose quarters `keys_of` gives, for each number below `count`. If their results are
    /// wanted, `claims` gets those that lack them.
    #[inline(always)]
    pub fn look_up<const N: usize>(
        &mut self,
        store: &mut Store,
        count: usize,
        found: &mut Vec<Id>,
        mut claims: Option<Claims>,
        keys_of: impl Fn(&[Node], usize) -> [[Id; 4]; N],
    ) -> Result<(), Full> {
        found.resize(count * N, EMPTY);
        let width = CHUNK / N;
        for (chunk, ids) in found.as_chunks_mut::<N>().0.chunks_mut(width).enumerate() {
            let nodes = &store.nodes[..];
            let index = store.node_index.view();
            let keys = &mut self.keys.as_chunks_mut::<N>().0[..ids.len()];
            // Until the second pass, `ids` holds hashes.
            for (at, (keys, hashes)) in keys.iter_mut().zip(&mut *ids).enumerate() {
                let own = keys_of(nodes, chunk * width + at);
                *keys = own;
                for (hash, key) in hashes.iter_mut().zip(&own) {
                    *hash = hash_node(key);
                    index.prefetch(*hash);
                }
            }
            store.reserve(ids.len() * N)?;
            self.isa.run_plain(
                #[inline(always)]
                || {
                    guess(store, ids);
                    check(store, keys.as_flattened(), ids.as_flattened_mut(), claims.as_mut());
                },
            );
        }
        if claims.is_some() {
            store.note_uses(found);
        }
        Ok(())
    }
}

/// Replaces each hash by its likeliest node.
#[inline(always)]
fn guess<const N: usize>(store: &Store, hashes: &mut [[u32; N]]) {
    let nodes = &store.nodes[..];
    let index = store.node_index.view();
    for hashes in hashes {
        for hash in hashes {
            *hash = index.guess(*hash);
            prefetch_node(nodes, *hash);
        }
    }
}

/// Replaces the wrong guesses, and claims the nodes that lack their result.
#[inline(always)]
fn check(store: &mut Store, keys: &[[Id; 4]], ids: &mut [Id], claims: Option<&mut Claims>) {
    let Some(claims) = claims else {
        for (id, key) in ids.iter_mut().zip(keys) {
            if store.quarters(*id) != *key {
                *id = store.intern(key);
            }
        }
        return;
    };
    let step = claims.step;
    // The empty square's result is known for every step.
    store.nodes[EMPTY as usize].step = step;
    let mut rest = ids.iter_mut().zip(keys);
    loop {
        let nodes = &store.nodes[..];
        let is_known = |id: Id, key: &[Id; 4]| {
            let node = &nodes[id as usize];
            node.quarters == *key && node.step == step
        };
        let Some((id, key)) = rest.find(|(id, key)| !is_known(**id, key)) else { return };
        *id = store.intern(key);
        claims.claim(store, *id);
    }
}
