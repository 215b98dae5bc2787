//! Large rule tables, by walking their decision tree for each cell.

use crate::base::State;
use crate::rule::tree::Tree;

/// About how many picoseconds one generation of 64 cells takes.
pub const COST: u64 = 300_000;

/// The cells that go down the tree side by side, so that their look-ups overlap.
const ABREAST: usize = 64;

/// Computes the cells from `start` on, in a grid of bytes whose rows are `stride` apart.
#[inline]
pub fn step(tree: &Tree, cells: &[State], stride: usize, start: usize, next: &mut [State]) {
    for (next, start) in next.chunks_mut(ABREAST).zip((start..).step_by(ABREAST)) {
        let nodes = &mut [tree.root; ABREAST][..next.len()];
        for &(dx, dy) in &tree.cells {
            let neighbours = &cells
                [start.wrapping_add_signed(dy as isize * stride as isize + dx as isize)..]
                [..next.len()];
            for (node, &state) in nodes.iter_mut().zip(neighbours) {
                *node = tree.entries[*node as usize + usize::from(state)];
            }
        }
        next.iter_mut().zip(nodes).for_each(|(next, state)| *next = *state as State);
    }
}
