//! The small lists of cells that objects are made of, and how they fall into clusters.

use super::Watch;
use crate::base::State;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::isometry::Isometry;
use crate::engine::Work;
use crate::engine::sparse::{PlacedState, Sparse};
use crate::pattern::Pattern;

/// Lists of cells are sorted, which is reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub y: i32,
    pub x: i32,
    pub state: State,
}

/// A move along x and y.
pub type Offset = (i32, i32);

impl Cell {
    pub fn moved(self, (dx, dy): Offset) -> Cell {
        Cell { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub fn placed_state(self) -> PlacedState {
        (self.x.into(), self.y.into(), self.state)
    }
}

pub fn moved(cells: &[Cell], offset: Offset) -> impl Iterator<Item = Cell> {
    cells.iter().map(move |cell| cell.moved(offset))
}

/// Some cells, moved so that the first is at (0, 0).
pub fn from_first_cell(cells: &[Cell]) -> Vec<Cell> {
    moved(cells, (-cells[0].x, -cells[0].y)).collect()
}

/// The cells turned or flipped about (0, 0).
pub fn transformed(cells: &[Cell], isometry: Isometry) -> Vec<Cell> {
    let image = |cell: &Cell| {
        let (x, y) = isometry.apply(cell.x, cell.y);
        Cell { x, y, ..*cell }
    };
    merged([cells.iter().map(image)])
}

/// The cells of `cells` that `others` lacks, once those are moved.
pub fn missing_from(cells: &[Cell], others: &[Cell], offset: Offset) -> Vec<Cell> {
    let mut others = moved(others, offset).peekable();
    let mut missing = Vec::new();
    for cell in cells {
        while others.next_if(|other| other < cell).is_some() {}
        if others.peek() != Some(cell) {
            missing.push(*cell);
        }
    }
    missing
}

/// The places whose state differs in `next`, each with its state there.
pub fn changed(phase: &[Cell], next: &[Cell]) -> Vec<Cell> {
    let mut changed = missing_from(next, phase, (0, 0));
    for cell in missing_from(phase, next, (0, 0)) {
        if find(next, cell.x, cell.y).is_none() {
            changed.push(Cell { state: 0, ..cell });
        }
    }
    changed
}

/// The top left corner of some cells, and their width and height.
pub fn bounds(cells: &[Cell]) -> (Offset, [i32; 2]) {
    let Some((first, last)) = cells.first().zip(cells.last()) else { return Default::default() };
    let left = cells.iter().fold(first.x, |left, cell| left.min(cell.x));
    let right = cells.iter().fold(first.x, |right, cell| right.max(cell.x));
    ((left, first.y), [right - left + 1, last.y - first.y + 1])
}

/// The move that turns `from` into `to`, if one does.
pub fn translation(from: &[Cell], to: &[Cell]) -> Option<Offset> {
    let (first, target) = from.first().zip(to.first()).filter(|_| from.len() == to.len())?;
    let offset = (target.x - first.x, target.y - first.y);
    moved(from, offset).eq(to.iter().copied()).then_some(offset)
}

/// The cells of a pattern that lies near (0, 0).
pub fn list(pattern: &Pattern) -> Vec<Cell> {
    let mut cells = Vec::new();
    let Ok(()) = pattern.runs::<std::convert::Infallible>(&Point::default(), |run| {
        cells.extend((run.x..run.x + run.length).map(|x| Cell {
            y: run.y as i32,
            x: x as i32,
            state: run.state,
        }));
        Ok(())
    });
    cells
}

/// The cells of tiles that lie near their origin, and some `others`.
pub fn of_tiles(tiles: &Sparse, others: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(256);
    cells.extend(others);
    tiles.cells(|x, y, state| cells.push(Cell { y: y as i32, x: x as i32, state }));
    cells.sort_unstable_by_key(|cell| (i64::from(cell.y) << 32) + i64::from(cell.x));
    cells
}

pub fn pattern(cells: &[Cell]) -> Pattern {
    Pattern::from_states(cells.iter().copied().map(Cell::placed_state))
}

/// The index of the cell at a place.
pub fn find(cells: &[Cell], x: i32, y: i32) -> Option<usize> {
    cells.binary_search_by_key(&(y, x), |cell| (cell.y, cell.x)).ok()
}

/// Whether some cell of `a`, once moved, is within `gap` of one of `b` along both axes.
pub fn are_near(a: &[Cell], offset: Offset, b: &[Cell], gap: i32) -> bool {
    if a.len() > b.len() {
        return are_near(b, (-offset.0, -offset.1), a, gap);
    }
    moved(a, offset).any(|cell| {
        let mut rest = b;
        let mut y = cell.y - gap;
        // Each search finds the first cell that is far enough right, in this row or a lower one.
        loop {
            rest = &rest[rest.partition_point(|other| (other.y, other.x) < (y, cell.x - gap))..];
            match rest.first().filter(|other| other.y <= cell.y + gap) {
                None => return false,
                Some(other) if (other.x - cell.x).abs() <= gap => return true,
                Some(other) => y = other.y + i32::from(other.x > cell.x),
            }
        }
    })
}

/// Numbers joined into sets.
#[derive(Clone)]
pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Sets {
        Sets((0..count).collect())
    }

    /// The least number of the set.
    pub fn leader(&mut self, mut number: usize) -> usize {
        while self.0[number] != number {
            self.0[number] = self.0[self.0[number]];
            number = self.0[number];
        }
        number
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let a = self.leader(a);
        let b = self.leader(b);
        self.0[a.max(b)] = a.min(b);
    }

    pub fn count(&self) -> usize {
        self.0.iter().enumerate().filter(|(number, parent)| number == *parent).count()
    }

    /// Sorts items, which come in the order of their numbers, into their sets.
    pub fn gather<T>(mut self, items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        let mut groups = Vec::<Vec<T>>::with_capacity(self.count());
        let mut places = vec![0; self.0.len()];
        for (number, item) in items.into_iter().enumerate() {
            let leader = self.leader(number);
            if leader == number {
                places[number] = groups.len();
                groups.push(Vec::with_capacity(8));
            }
            groups[places[leader]].push(item);
        }
        groups
    }
}

/// Joins the cells that are within `gap` of one another along both axes.
fn link(cells: &[Cell], gap: i32, watch: Watch) -> Result<Sets> {
    /// About what it takes to link a cell to those of one row.
    const ROW_WORK: Work = 10;
    let mut sets = Sets::new(cells.len());
    for up in 0..=gap {
        // The cells, `up` rows higher, that are near. Both ends only ever move on.
        let (mut first, mut end) = (0, 0);
        for (number, cell) in cells.iter().enumerate() {
            while (cells[first].y, cells[first].x) < (cell.y - up, cell.x - gap) {
                first += 1;
            }
            while end < number && (cells[end].y, cells[end].x) <= (cell.y - up, cell.x + gap) {
                end += 1;
            }
            // Each of the others is near one of these two, and was joined to it along their row.
            if first < end {
                sets.join(first, number);
                sets.join(end - 1, number);
            }
        }
        watch(ROW_WORK * cells.len() as Work)?;
        // With a wide gap, the first few rows often join all.
        if (2..gap).contains(&up) && sets.count() == 1 {
            break;
        }
    }
    Ok(sets)
}

/// Joins the lists, which share no cell, that come within `gap` of one another.
pub fn link_lists(lists: &[Vec<Cell>], gap: i32, watch: Watch) -> Result<Sets> {
    let numbered =
        (0..).zip(lists).flat_map(|(number, list)| list.iter().map(move |&cell| (cell, number)));
    let mut numbered = Vec::from_iter(numbered);
    numbered.sort_unstable();
    let (cells, owners): (Vec<Cell>, Vec<usize>) = numbered.into_iter().unzip();
    let mut linked = link(&cells, gap, watch)?;
    let mut sets = Sets::new(lists.len());
    for (cell, &owner) in owners.iter().enumerate() {
        sets.join(owner, owners[linked.leader(cell)]);
    }
    Ok(sets)
}

pub fn clusters(cells: &[Cell], gap: i32, watch: Watch) -> Result<Vec<Vec<Cell>>> {
    Ok(link(cells, gap, watch)?.gather(cells.iter().copied()))
}

pub fn merged(lists: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(lists.into_iter().flatten());
    cells.sort_unstable();
    cells
}
