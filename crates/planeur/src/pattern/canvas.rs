//! Painting cells in any order, to make a pattern of them.

use rustc_hash::FxHashMap;

use super::Pattern;
use super::node::{self, Forest, LEAF_BYTES, LEAF_LEVEL, LEAF_SIDE, Plane, Tree};
use crate::{Count, Point, State, bits};

/// The farthest that formats and engines which list cells go from their own origin.
pub const MAX_OFFSET: i64 = 1 << 61;

/// The leaves painted so far, by column and row.
#[derive(Default)]
pub struct Canvas {
    leaves: FxHashMap<(i64, i64), Vec<Plane>>,
    /// The bits of every state painted.
    states: State,
}

impl Canvas {
    /// Adds the bits of `state` to up to 64 cells of a row, the lowest bit of `cells` at `x`.
    pub fn paint(&mut self, x: i64, y: i64, cells: u64, state: State) {
        let (mut column, line) = (x >> LEAF_LEVEL, y >> LEAF_LEVEL);
        let mut cells = u128::from(cells) << (x as usize % LEAF_SIDE);
        while cells != 0 {
            if cells as u32 != 0 {
                let leaf = self.leaves.entry((column, line)).or_default();
                node::set_cells(leaf, y as usize % LEAF_SIDE, cells as u32, state);
            }
            cells >>= LEAF_SIDE;
            column += 1;
        }
        self.states |= state;
    }

    /// Paints a whole leaf that has no cells yet, by its column and its row among the leaves.
    pub fn place(&mut self, column: i64, line: i64, planes: impl Iterator<Item = Plane>) {
        let planes = Vec::from_iter(planes);
        if let Some(last) = planes.iter().rposition(|plane| *plane != [0; LEAF_SIDE]) {
            self.states |= 1 << last;
            self.leaves.insert((column, line), planes);
        }
    }

    /// Sets one cell, whatever it was.
    pub fn set(&mut self, x: i64, y: i64, state: State) {
        for plane in self.leaves.get_mut(&(x >> LEAF_LEVEL, y >> LEAF_LEVEL)).into_iter().flatten()
        {
            plane[y as usize % LEAF_SIDE] &= !(1 << (x as usize % LEAF_SIDE));
        }
        self.paint(x, y, 1, state);
    }

    /// About the memory that the canvas and its pattern take.
    pub fn bytes(&self) -> u64 {
        self.leaves.len() as u64 * LEAF_BYTES * bits::planes_for(self.states) as u64
    }

    /// The pattern painted, with the canvas's (0, 0) at `origin`.
    pub fn finish(self, origin: &Point) -> Pattern {
        let left = self.leaves.keys().map(|place| place.0).min().unwrap_or(0);
        let top = self.leaves.keys().map(|place| place.1).min().unwrap_or(0);
        let mut forest = Forest::for_leaves(self.leaves.len());
        let leaves = self
            .leaves
            .into_iter()
            .map(|((x, y), planes)| ((x - left, y - top), forest.leaf(planes)));
        let mut squares: Vec<((i64, i64), Tree)> = leaves.collect();
        let mut level = LEAF_LEVEL;
        while squares.len() > 1 {
            let mut parents = FxHashMap::<(i64, i64), [Tree; 4]>::default();
            for ((x, y), square) in squares {
                parents.entry((x / 2, y / 2)).or_default()[(y % 2 * 2 + x % 2) as usize] = square;
            }
            squares = parents
                .into_iter()
                .map(|(place, quarters)| (place, forest.branch(quarters)))
                .collect();
            level += 1;
        }
        let origin = origin.moved(Count::from(left) * LEAF_SIDE, Count::from(top) * LEAF_SIDE);
        Pattern::from_tree(squares.pop().and_then(|(_, root)| root), level, origin)
    }
}
