//! A close look at the tiles between two steps, and small changes to them. Places are offsets from the
//! origin.

use super::Sparse;
use super::step::{self, HEIGHT, Sheet, WIDTH};
use crate::base::error::Result;
use crate::base::geometry::Extent;
use crate::base::parity::Parity;
use crate::base::{State, bits};

/// The most cells in a tile of the outskirts. The commonest ships of Life have fewer.
const LIGHT: u32 = 18;

/// The most tiles in the outskirts, which bounds the time and the memory that listing them takes.
const MAX_OUTSKIRTS: usize = 4_096;

/// A cell's x, y and state.
pub type PlacedState = (i64, i64, State);

impl Sparse {
    /// The tiles that the last step changed, in order.
    fn changed(&self) -> impl Iterator<Item = usize> {
        self.shares.iter().flat_map(|share| &share.changes).map(|&(tile, _)| tile as usize)
    }

    /// Whether the last step changed nothing, so that all is still or oscillates.
    pub fn is_asleep(&self) -> bool {
        self.steps[0] == self.steps[1] && self.changed().next().is_none()
    }

    /// The population. Asked after each step, it costs only the tiles that changed.
    pub fn tally(&mut self) -> u64 {
        let mut tally = std::mem::take(&mut self.tally);
        let population =
            tally.update(&self.kernel, &self.tiles, self.back, self.done, self.changed());
        self.tally = tally;
        population
    }

    /// Visits each cell that is not dead.
    pub fn cells(&self, mut visit: impl FnMut(i64, i64, State)) {
        self.sheets().for_each(|(_, x, y, planes)| cells(x, y, planes, &mut visit));
    }

    pub fn extent(&self) -> Extent {
        let mut extent = Extent::default();
        self.sheets().for_each(|(_, x, y, planes)| include(&mut extent, x, y, planes));
        extent
    }

    /// Visits the cells of the tiles that change, have few cells, and lie beyond a margin around the
    /// others, though within a range of the origin. Returns the box of the other cells.
    pub fn outskirts(
        &self,
        margin: i64,
        range: i64,
        mut visit: impl FnMut(i64, i64, State),
    ) -> Extent {
        let (mut rest, mut light) = (Extent::default(), Vec::new());
        let mut changed = self.changed().peekable();
        for (tile, x, y, planes) in self.sheets() {
            let changes = changed.next_if_eq(&tile).is_some();
            if changes && x.abs().max(y.abs()) < range {
                light.push((x, y, planes));
            } else {
                include(&mut rest, x, y, planes);
            }
        }
        light.retain(|&(x, y, planes)| {
            let stays = !holds(rest, x, y) && is_light(planes);
            if !stays {
                include(&mut rest, x, y, planes);
            }
            stays
        });
        let core = rest;
        for (number, (x, y, planes)) in light.into_iter().enumerate() {
            let mut own = Extent::default();
            include(&mut own, x, y, planes);
            if number >= MAX_OUTSKIRTS || own.sides().is_some_and(|sides| core.holds(sides, margin))
            {
                include(&mut rest, x, y, planes);
            } else {
                cells(x, y, planes, &mut visit);
            }
        }
        rest
    }

    /// Takes out the cells of a ship that is far from all others. Its absence is a change in every
    /// window that held it a step ago, so that is enough to keep the right tiles awake.
    pub fn lift(&mut self, ship: impl Iterator<Item = PlacedState>) {
        for cell in ship {
            if let Some(tile) = self.tiles.find(self.locate(cell).0) {
                self.flip(tile, cell);
                self.shares[0].changes.push((tile, 7));
            }
        }
    }

    /// Adds cells where there are none: all of them, or on an error none.
    pub fn put(&mut self, cells: impl Iterator<Item = PlacedState>) -> Result<()> {
        let placed = cells.map(|cell| Ok((self.tiles.obtain(self.locate(cell).0)?, cell)));
        placed
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .for_each(|(tile, cell)| self.flip(tile, cell));
        self.steps = [(0, Parity::Even); 2];
        Ok(())
    }

    /// The place of a cell's tile, and its own column and row there.
    pub(super) fn locate(&self, (x, y, _): PlacedState) -> ((i64, i64), i64, usize) {
        let (x, y) = (x - self.shift(), y - self.shift());
        (
            (x.div_euclid(WIDTH), y.div_euclid(HEIGHT)),
            x.rem_euclid(WIDTH),
            y.rem_euclid(HEIGHT) as usize,
        )
    }

    fn flip(&mut self, tile: u32, cell: PlacedState) {
        let (_, column, row) = self.locate(cell);
        let sheets =
            &mut self.tiles.sheets[usize::from(self.back)][tile as usize * self.kernel.planes..];
        bits::ones(cell.2.into()).for_each(|plane| sheets[plane].0[row] ^= 1 << column);
        self.tally.forget();
    }
}

fn holds(extent: Extent, x: i64, y: i64) -> bool {
    extent.holds([x, y, x + WIDTH - 1, y + HEIGHT - 1], 0)
}

fn is_light(planes: &[Sheet]) -> bool {
    planes.iter().all(|sheet| sheet.0.iter().map(|row| row.count_ones()).sum::<u32>() <= LIGHT)
}

fn include(extent: &mut Extent, x: i64, y: i64, planes: &[Sheet]) {
    if holds(*extent, x, y) || planes.iter().all(Sheet::is_blank) {
        return;
    }
    let rows = step::occupied(planes);
    let (columns, occupied) = (rows.iter().fold(0, |all, row| all | row), |row: &u64| *row != 0);
    for row in
        [rows.iter().position(occupied), rows.iter().rposition(occupied)].into_iter().flatten()
    {
        extent.include(x, y + row as i64, columns);
    }
}

fn cells(x: i64, y: i64, planes: &[Sheet], visit: &mut impl FnMut(i64, i64, State)) {
    if planes.iter().all(Sheet::is_blank) {
        return;
    }
    for (row, occupied) in step::occupied(planes).into_iter().enumerate() {
        for column in bits::ones(occupied) {
            let bit = |sheet: &Sheet| (sheet.0[row] >> column & 1) as State;
            let state = planes.iter().rev().fold(0, |state, sheet| state << 1 | bit(sheet));
            visit(x + column as i64, y + row as i64, state);
        }
    }
}
