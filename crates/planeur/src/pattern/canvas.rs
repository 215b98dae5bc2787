//! Painting cells in any order, to make a pattern of them.

use rustc_hash::FxHashMap;

use super::Pattern;
use super::node::{self, Forest, LEAF_BYTES, LEAF_LEVEL, LEAF_SIDE, Plane, Tree};
use crate::base::count::Count;
use crate::base::geometry::Point;
use crate::base::{State, bits};

/// The farthest that formats and engines which list cells go from their own origin.
pub const MAX_OFFSET: i64 = 1 << 61;

/// The leaves painted so far, by column and row.
#[derive(Default)]
pub struct Canvas {
    /// By line, then by column: a file paints along a line of leaves, whose table then stays in the cache.
    lines: FxHashMap<i64, FxHashMap<i64, Vec<Plane>>>,
    leaves: usize,
    /// The bits of every state painted.
    states: State,
}

impl Canvas {
    /// Adds the bits of `state` to up to 64 cells of a row, the lowest bit of `cells` at `x`.
    pub fn paint(&mut self, x: i64, y: i64, cells: u64, state: State) {
        if cells == 0 {
            return;
        }
        let line = self.lines.entry(y >> LEAF_LEVEL).or_default();
        let before = line.len();
        let mut column = x >> LEAF_LEVEL;
        let mut cells = u128::from(cells) << (x as usize % LEAF_SIDE);
        while cells != 0 {
            if cells as u32 != 0 {
                node::set_cells(
                    line.entry(column).or_default(),
                    y as usize % LEAF_SIDE,
                    cells as u32,
                    state,
                );
            }
            cells >>= LEAF_SIDE;
            column += 1;
        }
        self.leaves += line.len() - before;
        self.states |= state;
    }

    /// Paints a whole leaf that has no cells yet, by its column and its row among the leaves.
    pub fn place(&mut self, column: i64, line: i64, planes: impl Iterator<Item = Plane>) {
        let planes = Vec::from_iter(planes);
        if let Some(last) = planes.iter().rposition(|plane| *plane != [0; LEAF_SIDE]) {
            self.states |= 1 << last;
            self.lines.entry(line).or_default().insert(column, planes);
            self.leaves += 1;
        }
    }

    /// Sets one cell, whatever it was.
    pub fn set(&mut self, x: i64, y: i64, state: State) {
        let leaf = self
            .lines
            .get_mut(&(y >> LEAF_LEVEL))
            .and_then(|line| line.get_mut(&(x >> LEAF_LEVEL)));
        for plane in leaf.into_iter().flatten() {
            plane[y as usize % LEAF_SIDE] &= !(1 << (x as usize % LEAF_SIDE));
        }
        self.paint(x, y, 1, state);
    }

    /// About the memory that the canvas and its pattern take.
    pub fn bytes(&self) -> u64 {
        self.leaves as u64 * LEAF_BYTES * bits::planes_for(self.states) as u64
    }

    /// The pattern painted, with the canvas's (0, 0) at `origin`.
    pub fn finish(self, origin: &Point) -> Pattern {
        let left = self.lines.values().flat_map(|line| line.keys().copied()).min().unwrap_or(0);
        let top = self.lines.keys().copied().min().unwrap_or(0);
        let mut forest = Forest::for_leaves(self.leaves);
        let mut leaves = Vec::with_capacity(self.leaves);
        for (y, line) in self.lines {
            leaves.extend(line.into_iter().map(|(x, planes)| ((x - left, y - top), planes)));
        }
        leaves.sort_unstable_by(|a, b| z_order(a.0, b.0));
        let mut squares =
            Vec::from_iter(leaves.into_iter().map(|(place, planes)| (place, forest.leaf(planes))));
        let mut level = LEAF_LEVEL;
        while squares.len() > 1 {
            let parent = |&((x, y), _): &((i64, i64), Tree)| (x / 2, y / 2);
            let families = squares.chunk_by_mut(|a, b| parent(a) == parent(b)).map(|family| {
                let mut quarters = [const { None }; 4];
                for ((x, y), square) in &mut *family {
                    quarters[(*y % 2 * 2 + *x % 2) as usize] = square.take();
                }
                (parent(&family[0]), forest.branch(quarters))
            });
            squares = families.collect();
            level += 1;
        }
        let origin = origin.moved(Count::from(left) * LEAF_SIDE, Count::from(top) * LEAF_SIDE);
        Pattern::from_tree(squares.pop().and_then(|(_, root)| root), level, origin)
    }
}

/// The order in which a walk down a quadtree meets its leaves, so that the quarters of a square are together.
fn z_order(a: (i64, i64), b: (i64, i64)) -> std::cmp::Ordering {
    let across = (a.0 ^ b.0).leading_zeros() < (a.1 ^ b.1).leading_zeros();
    if across { a.0.cmp(&b.0) } else { a.1.cmp(&b.1) }
}
