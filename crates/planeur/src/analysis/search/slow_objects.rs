//! One copy of each object that has a long period, whatever phase it is met in.
//!
//! Naming an object takes work for each of its phases, and an object keeps its name. Without this, an oscillator of
//! period 160 would be named anew in each of its 160 phases.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::object::MAX_LONE_PERIOD;
use crate::object::cells::{self, Cell, from_first_cell};
use crate::object::periodic::Object;

/// The most cells that are kept, over all phases. Then they are all forgotten.
const MAX_CELLS: u64 = 1 << 20;

#[derive(Default)]
pub struct SlowObjects {
    /// By their first phase.
    known: FxHashMap<Vec<Cell>, Arc<Object>>,
    cells: u64,
}

impl SlowObjects {
    /// Replaces a slow object by its copy. The copies take at most about `memory` bytes.
    pub fn share(&mut self, object: &mut Arc<Object>, memory: u64) {
        if object.period() <= MAX_LONE_PERIOD {
            return;
        }
        let size: u64 = object.phases.iter().map(|phase| phase.len() as u64).sum();
        if size > MAX_CELLS {
            return;
        }
        let phases = &object.phases;
        // The copy starts from the least phase, so it is the same whichever came first.
        let least = (0..phases.len()).min_by_key(|&phase| from_first_cell(&phases[phase]));
        let (earlier, later) = phases.split_at(least.unwrap_or(0));
        let key = from_first_cell(&later[0]);
        if let Some(copy) = self.known.get(&key) {
            *object = copy.clone();
            return;
        }
        let next_lap =
            earlier.iter().map(|phase| cells::moved(phase, object.displacement).collect());
        let copy =
            Object::new(later.iter().cloned().chain(next_lap).collect(), object.displacement);
        *object = Arc::new(copy);
        self.known.insert(key, object.clone());
        self.cells += size;
        if self.cells > MAX_CELLS.min(memory / size_of::<Cell>() as u64) {
            *self = SlowObjects::default();
        }
    }
}

#[test]
fn every_phase_of_a_slow_ship_gives_the_same_copy() {
    // A made-up ship: a cell, and another that is further behind it in each phase. It moves by (1, 0) in 40.
    let phase = |time: i32| {
        let x = time / 40;
        vec![Cell { y: 0, x, state: 1 }, Cell { y: 1 + time % 40, x, state: 1 }]
    };
    let mut slow = SlowObjects::default();
    let copies = [17, 0, 39].map(|first| {
        let mut object = Arc::new(Object::new((first..first + 40).map(phase).collect(), (1, 0)));
        slow.share(&mut object, u64::MAX);
        object
    });
    assert_eq!(copies[0].phases, Vec::from_iter((40..80).map(phase)));
    assert!(copies.iter().all(|copy| Arc::ptr_eq(copy, &copies[0])));
}
