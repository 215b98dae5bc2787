//! Compiling transitions into a decision tree.
//!
//! Each transition is a small decision diagram with gaps where it does not match. Laying one diagram
//! over another fills its gaps from the second, so the rule is all of them laid in order over "the
//! cell stays as it is". They are laid in balanced pairs, which keeps the work near the result's size.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::base::State;
use crate::rule::tree::Tree;

/// The most entries of nodes that compiling a table may write.
pub const MAX_WORK: usize = 1 << 27;

pub enum TooLarge {
    Work,
    Memory,
}

/// A gap, an answer (1 + the state), or a node (from `FIRST_NODE` on).
type Id = u32;
const GAP: Id = 0;
const FIRST_NODE: Id = 257;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct StateSet([u64; 4]);

impl StateSet {
    pub fn of(states: &[State]) -> StateSet {
        let mut set = StateSet::default();
        states.iter().for_each(|&state| set.0[usize::from(state / 64)] |= 1 << (state % 64));
        set
    }

    fn contains(&self, state: usize) -> bool {
        self.0[state / 64] >> (state % 64) & 1 == 1
    }
}

#[derive(Default)]
pub struct Diagram {
    states: usize,
    nodes: Vec<Rc<[Id]>>,
    ids: FxHashMap<Rc<[Id]>, Id>,
    overlays: FxHashMap<(Id, Id), Id>,
    shuffles: FxHashMap<(Vec<StateSet>, State), Id>,
    /// The transitions so far, in groups whose sizes are falling powers of two.
    groups: Vec<(Id, usize)>,
    work: usize,
    /// The most bytes that it may take.
    memory: u64,
}

impl Diagram {
    pub fn new(states: u16, memory: u64) -> Diagram {
        Diagram { states: states.into(), memory, ..Diagram::default() }
    }

    /// Refuses at once if so many more nodes would be too much work.
    pub fn expect(&self, nodes: usize) -> Result<(), TooLarge> {
        let work = nodes.saturating_mul(self.node_cost()).saturating_add(self.work);
        if work > MAX_WORK { Err(TooLarge::Work) } else { Ok(()) }
    }

    /// About the most memory that it takes. A table is copied when it grows, and a node when it is flattened.
    fn bytes(&self) -> u64 {
        const TABLE_ENTRY: usize = 64;
        const SHUFFLE_KEY: usize = 8 * size_of::<StateSet>();
        let node = 2 * self.states * size_of::<Id>() + 2 * TABLE_ENTRY;
        let caches = self.overlays.len() * TABLE_ENTRY
            + self.shuffles.len() * (2 * TABLE_ENTRY + SHUFFLE_KEY);
        (self.nodes.len() * node + caches) as u64
    }

    /// A node costs its entries, and as much as 32 more to look up.
    fn node_cost(&self) -> usize {
        self.states + 32
    }

    /// Adds a transition, which applies where no earlier one does.
    pub fn add(
        &mut self,
        centre: StateSet,
        ring: impl DoubleEndedIterator<Item = StateSet>,
        next: State,
    ) -> Result<(), TooLarge> {
        let around = ring.rev().try_fold(Id::from(next) + 1, |rest, set| self.test(set, rest))?;
        self.push(centre, around)
    }

    /// Adds a transition whose neighbours may come in any order.
    pub fn add_in_any_order(
        &mut self,
        centre: StateSet,
        ring: &[StateSet],
        next: State,
    ) -> Result<(), TooLarge> {
        let mut sets = ring.to_vec();
        sets.sort_unstable();
        let around = self.shuffle(sets, next)?;
        self.push(centre, around)
    }

    /// The tree that looks at `cells`, the centre first.
    pub fn finish(mut self, cells: Vec<(i64, i64)>) -> Result<Tree, TooLarge> {
        let mut unchanged = Vec::from_iter(1..=self.states as Id);
        for entry in &mut unchanged {
            *entry =
                (1..cells.len()).try_fold(*entry, |rest, _| self.node(vec![rest; self.states]))?;
        }
        let mut root = self.node(unchanged)?;
        while let Some((group, _)) = self.groups.pop() {
            root = self.overlay(group, root)?;
        }
        let mut entries = Vec::new();
        let root = self.flatten(root, &mut entries, &mut FxHashMap::default());
        Ok(Tree { cells, entries, root })
    }

    fn push(&mut self, centre: StateSet, around: Id) -> Result<(), TooLarge> {
        let mut group = self.test(centre, around)?;
        let mut size = 1;
        while let Some((earlier, _)) = self.groups.pop_if(|(_, earlier_size)| *earlier_size == size)
        {
            group = self.overlay(earlier, group)?;
            size *= 2;
        }
        self.groups.push((group, size));
        Ok(())
    }

    fn node(&mut self, entries: Vec<Id>) -> Result<Id, TooLarge> {
        self.expect(1)?;
        self.work += self.node_cost();
        if self.bytes() > self.memory {
            return Err(TooLarge::Memory);
        }
        if let Some(&id) = self.ids.get(&entries[..]) {
            return Ok(id);
        }
        let entries = Rc::<[Id]>::from(entries);
        let id = FIRST_NODE + self.nodes.len() as Id;
        self.nodes.push(entries.clone());
        self.ids.insert(entries, id);
        Ok(id)
    }

    /// Goes on to `rest` if the cell is in `set`.
    fn test(&mut self, set: StateSet, rest: Id) -> Result<Id, TooLarge> {
        self.node(
            (0..self.states).map(|state| if set.contains(state) { rest } else { GAP }).collect(),
        )
    }

    /// `top`, with its gaps filled from `bottom`.
    fn overlay(&mut self, top: Id, bottom: Id) -> Result<Id, TooLarge> {
        if top == GAP {
            return Ok(bottom);
        }
        if top < FIRST_NODE || bottom == GAP || top == bottom {
            return Ok(top);
        }
        if let Some(&known) = self.overlays.get(&(top, bottom)) {
            return Ok(known);
        }
        let [upper, lower] = [top, bottom].map(|id| self.nodes[(id - FIRST_NODE) as usize].clone());
        let entries = upper
            .iter()
            .zip(&*lower)
            .map(|(&top, &bottom)| self.overlay(top, bottom))
            .collect::<Result<_, _>>()?;
        let id = self.node(entries)?;
        self.overlays.insert((top, bottom), id);
        Ok(id)
    }

    /// Matches one cell against each of the sorted sets, in any order: any set may take the first
    /// cell, and the other sets take the rest.
    fn shuffle(&mut self, sets: Vec<StateSet>, next: State) -> Result<Id, TooLarge> {
        let key = (sets, next);
        if let Some(&known) = self.shuffles.get(&key) {
            return Ok(known);
        }
        let sets = &key.0;
        let mut id = if sets.is_empty() { Id::from(next) + 1 } else { GAP };
        for first in (0..sets.len()).filter(|&place| place == 0 || sets[place] != sets[place - 1]) {
            let rest = self.shuffle([&sets[..first], &sets[first + 1..]].concat(), next)?;
            let branch = self.test(sets[first], rest)?;
            id = self.overlay(id, branch)?;
        }
        self.shuffles.insert(key, id);
        Ok(id)
    }

    /// Copies out a diagram that has no gaps, and returns its entry in the tree.
    fn flatten(&self, id: Id, entries: &mut Vec<u32>, placed: &mut FxHashMap<Id, u32>) -> u32 {
        let Some(index) = id.checked_sub(FIRST_NODE) else { return id - 1 };
        if let Some(&start) = placed.get(&id) {
            return start;
        }
        let node = Vec::from_iter(
            self.nodes[index as usize].iter().map(|&child| self.flatten(child, entries, placed)),
        );
        let start = entries.len() as u32;
        entries.extend(node);
        placed.insert(id, start);
        start
    }
}
