//! Some rules are not the same everywhere. Blocks are cut at every other column and row, and triangles
//! point up and down by turns.

use super::topology::Topology;
use super::{Family, Rule};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Point;
use crate::base::parity::Parity;
use crate::message;

/// When and where a cell is, as far as any rule cares.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Site {
    pub generation: Parity,
    pub column: Parity,
    pub row: Parity,
}

impl Site {
    /// On a grid, places count from its top left cell.
    pub fn new(generation: Parity, topology: Topology, cell: &Point) -> Site {
        let first = topology.first_cell();
        Site {
            generation,
            column: Parity::of(&cell.x - first.x),
            row: Parity::of(&cell.y - first.y),
        }
    }

    /// That of x + y, which tells the triangles that point up from those that point down.
    pub fn cell(self) -> Parity {
        self.column.after(self.row as u64)
    }
}

impl Rule {
    /// Whether even and odd cells have different neighbourhoods.
    pub(crate) fn is_triangular(&self) -> bool {
        matches!(self.family(), Family::Larger(larger) | Family::Triangles(larger) if larger.triangular)
    }

    /// Whether it cuts the plane into blocks, which lie one cell further along both axes at each generation.
    pub(crate) fn has_blocks(&self) -> bool {
        matches!(self.family(), Family::Blocks(_))
    }

    /// Whether a cell's step depends on whether its column and its row are odd.
    pub(crate) fn depends_on_place(&self) -> bool {
        self.is_triangular() || self.has_blocks()
    }

    /// Whether its grids have even sides, and cells are put on them with their parity kept. A long range
    /// has Golly's grids, which may be odd.
    pub(crate) fn has_even_grids(&self) -> bool {
        self.depends_on_place() && !self.has_long_range()
    }

    /// Along each axis, whether a move is one cell too long to leave what cells do as it is.
    pub(super) fn excess(&self, is_odd_across: bool, is_odd_down: bool) -> [bool; 2] {
        if self.has_blocks() {
            return [is_odd_across, is_odd_down];
        }
        [self.is_triangular() && is_odd_across != is_odd_down, false]
    }

    /// The nearest cell, at `cell` or before it, that the rule cannot tell from `model`.
    pub(crate) fn aligned(&self, cell: &Point, model: &Point) -> Point {
        let [dx, dy] =
            self.excess(cell.x.bit(0) != model.x.bit(0), cell.y.bit(0) != model.y.bit(0));
        cell.moved(-i64::from(dx), -i64::from(dy))
    }

    /// The grid that this rule runs on when `topology` is asked for. A long range needs a plain
    /// torus or a bounded grid, with sides of twice its reach.
    pub(crate) fn fit(&self, topology: Topology) -> Result<Topology> {
        let cause = match self.family() {
            Family::Larger(_) => match topology.plain_and_at_least(self.least_side()) {
                Some(topology) => return Ok(topology),
                None => message!("grid-long-range"),
            },
            _ if self.has_even_grids() && !topology.is_even() => {
                message!("grid-even", rule = self.to_string())
            }
            _ => return Ok(topology),
        };
        let invalid = message!("grid-invalid", grid = topology.to_string(), cause = cause);
        Err(Error::new(ErrorKind::Topology, invalid))
    }
}
