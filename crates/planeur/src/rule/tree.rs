//! Rules of any number of states and of range 1, as decision trees.

use crate::base::State;

/// Looks at the cells in a fixed order, and ends on the next state.
///
/// A node is one entry for each state. An entry is where the next node starts, or, at the last
/// cell, the answer. Equal subtrees are shared.
#[derive(PartialEq, Eq)]
pub struct Tree {
    /// The offsets of the cells looked at.
    pub cells: Vec<(i64, i64)>,
    pub entries: Vec<u32>,
    pub root: u32,
}

impl Tree {
    pub fn next(&self, at: impl Fn(i64, i64) -> State) -> State {
        let follow =
            |node: u32, &(x, y): &(i64, i64)| self.entries[node as usize + usize::from(at(x, y))];
        self.cells.iter().fold(self.root, follow) as State
    }
}
