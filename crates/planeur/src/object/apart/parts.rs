//! The parts of a cluster that may be objects.

use std::cmp::Reverse;

use crate::object::cells::{self, Cell};
use crate::object::periodic::AXES;

/// The most islands, or cells, between which straight cuts are tried.
const MAX_CUT: usize = 128;

/// What lies on either side of each straight cut between some groups of cells, unless those are too many.
pub(super) fn sides(groups: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let mut sides = Vec::new();
    if groups.len() > MAX_CUT {
        return sides;
    }
    for (along_x, along_y) in AXES {
        let middle = |group: &[Cell]| {
            let places = group.iter().map(|cell| i64::from(along_x * cell.x + along_y * cell.y));
            places.sum::<i64>().div_euclid(group.len() as i64)
        };
        let mut groups = Vec::from_iter(groups.iter().map(|group| (middle(group), group)));
        groups.sort_by_key(|&(middle, _)| middle);
        for cut in (1..groups.len()).filter(|&cut| groups[cut - 1].0 < groups[cut].0) {
            for side in [&groups[..cut], &groups[cut..]] {
                sides.push(cells::merged(side.iter().map(|(_, group)| group.iter().copied())));
            }
        }
    }
    sides
}

/// Each different part, the largest first.
pub(super) fn largest_first(mut parts: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    parts.sort_unstable_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
    parts.dedup();
    parts
}

/// Whether no other cell of a cluster touches some of its cells.
pub(super) fn stands_alone(part: &[Cell], cluster: &[Cell]) -> bool {
    let mut around = (0..9).flat_map(|way| cells::moved(part, (way % 3 - 1, way / 3 - 1)));
    let is_in = |cells: &[Cell], cell: &Cell| cells::find(cells, cell.x, cell.y).is_some();
    around.all(|cell| is_in(part, &cell) || !is_in(cluster, &cell))
}

/// Whether more than `most` cells of a part touch one of the `others`.
pub(super) fn has_more_contacts(part: &[Cell], others: &[Cell], most: usize) -> bool {
    part.chunks(1).filter(|cell| cells::are_near(cell, (0, 0), others, 1)).nth(most).is_some()
}

/// Finds the `shapes` whose cells are all there, beyond the `shared` ones that they start with. They are sorted, so
/// those that go on alike take one look.
pub(super) fn fitting(
    shapes: &[Vec<Cell>],
    shared: usize,
    is_there: &dyn Fn(&Cell) -> bool,
    found: &mut dyn FnMut(&[Cell]),
) {
    for alike in shapes.chunk_by(|a, b| a.get(shared) == b.get(shared)) {
        match alike[0].get(shared) {
            None => found(&alike[0]),
            Some(cell) if is_there(cell) => fitting(alike, shared + 1, is_there, found),
            Some(_) => {}
        }
    }
}
