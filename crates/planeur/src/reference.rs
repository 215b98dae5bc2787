//! The reference engine: the definition of a generation, slow and plain. The tests hold the fast
//! engines to it.
//!
//! ```
//! use planeur::{Rule, Topology, reference};
//!
//! let across = reference::Cells::from([((-1, 0), 1), ((0, 0), 1), ((1, 0), 1)]);
//! let down = reference::Cells::from([((0, -1), 1), ((0, 0), 1), ((0, 1), 1)]);
//! assert_eq!(reference::step(&across, &Rule::default(), Topology::PLANE, 0), down);
//! ```

use std::collections::{BTreeMap, BTreeSet};

use crate::base::State;
use crate::rule::{Rule, Topology};

/// The state of each cell (x, y) that is not dead.
pub type Cells = BTreeMap<(i64, i64), State>;

/// The cells one generation after `generation`. Every cell looks at the old cells, never at the new.
pub fn step(cells: &Cells, rule: &Rule, topology: Topology, generation: u64) -> Cells {
    // A topology counts from the top left cell of its grid.
    let [width, height] = topology.sides().map(i64::from);
    let (left, top) = (-(width / 2), -(height / 2));
    let state_at = |x: i64, y: i64| {
        let source = topology.source(x - left, y - top);
        source.and_then(|(u, v)| cells.get(&(u + left, v + top))).copied().unwrap_or(0)
    };
    // Along a finite side any cell may change. Along an infinite one, only those near a live cell.
    let reach = rule.reach();
    let span = |at: i64, start: i64, side: i64| {
        if side == 0 { (at - reach, at + reach + 1) } else { (start, start + side) }
    };
    let boxes = BTreeSet::from_iter(
        cells.keys().map(|&(x, y)| (span(x, left, width), span(y, top, height))),
    );
    let candidates = boxes
        .into_iter()
        .flat_map(|((x1, x2), (y1, y2))| (x1..x2).flat_map(move |x| (y1..y2).map(move |y| (x, y))));
    let next = |(x, y): (i64, i64)| {
        let odd_cell = (x - left + y - top) % 2 != 0;
        ((x, y), rule.next(generation % 2 == 1, odd_cell, |dx, dy| state_at(x + dx, y + dy)))
    };
    BTreeSet::from_iter(candidates).into_iter().map(next).filter(|&(_, state)| state != 0).collect()
}
