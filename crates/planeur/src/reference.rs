//! The reference engine: the definition of a generation, slow and plain. The tests hold the fast
//! engines to it.
//!
//! [`life`] is Conway's game and shares nothing with the rest of planeur. [`step`] is the same idea for
//! any rule on any grid.
//!
//! ```
//! use planeur::{Rule, Topology, reference};
//!
//! let across = reference::Cells::from([((-1, 0), 1), ((0, 0), 1), ((1, 0), 1)]);
//! let down = reference::Cells::from([((0, -1), 1), ((0, 0), 1), ((0, 1), 1)]);
//! assert_eq!(reference::step(&across, &Rule::default(), Topology::PLANE, 0), down);
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::base::State;
use crate::base::geometry::Point;
use crate::base::parity::Parity;
use crate::rule::{Rule, Site, Topology};

/// The live cells (x, y) one generation later, in Conway's Life on the infinite plane.
pub fn life(live: &BTreeSet<(i64, i64)>) -> BTreeSet<(i64, i64)> {
    // Each live cell adds one to the count of each of its eight neighbours.
    let mut counts = BTreeMap::new();
    for &(x, y) in live {
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            *counts.entry((x + dx, y + dy)).or_insert(0) += 1;
        }
    }
    // A cell with three live neighbours is alive, and one with two stays as it is.
    let mut next = BTreeSet::new();
    for (cell, count) in counts {
        if count == 3 || count == 2 && live.contains(&cell) {
            next.insert(cell);
        }
    }
    next
}

/// The state of each cell (x, y) that is not dead.
pub type Cells = BTreeMap<(i64, i64), State>;

/// The cells one generation after `generation`. Every cell looks at the old cells, never at the new.
pub fn step(cells: &Cells, rule: &Rule, topology: Topology, generation: u64) -> Cells {
    // A topology counts from the top left cell of its grid.
    let [width, height] = topology.sides().map(i64::from);
    let (left, top) = (-(width / 2), -(height / 2));
    let state_at = |x: i64, y: i64| {
        let Some((u, v)) = topology.source(x - left, y - top) else { return 0 };
        cells.get(&(u + left, v + top)).copied().unwrap_or(0)
    };
    let mut next = Cells::new();
    for (x, y) in candidates(cells, rule.reach(), width, height) {
        let site = Site::new(Parity::of(generation), topology, &Point::new(x, y));
        let state = rule.next(site, |dx, dy| state_at(x + dx, y + dy));
        if state != 0 {
            next.insert((x, y), state);
        }
    }
    next
}

/// The cells that may change: any along a finite side, and along an infinite one those near a live cell.
fn candidates(cells: &Cells, reach: i64, width: i64, height: i64) -> BTreeSet<(i64, i64)> {
    let span = |at: i64, side: i64| -> Range<i64> {
        if side == 0 { at - reach..at + reach + 1 } else { -(side / 2)..side - side / 2 }
    };
    // Along a finite side every cell has the same span, so one of them will do.
    let centre = |at: i64, side: i64| if side == 0 { at } else { 0 };
    let centres =
        BTreeSet::from_iter(cells.keys().map(|&(x, y)| (centre(x, width), centre(y, height))));
    let mut candidates = BTreeSet::new();
    for (x, y) in centres {
        for x in span(x, width) {
            candidates.extend(span(y, height).map(|y| (x, y)));
        }
    }
    candidates
}
