//! A close look at the tiles between two steps, and small changes to them. Places are offsets from the
//! origin.

use super::step::{self, Change, HEIGHT, Sheet, WIDTH};
use super::tiles::Place;
use super::{LastSteps, Share, Sparse, changed};
use crate::base::error::Result;
use crate::base::geometry::Extent;
use crate::base::{State, bits};

/// The most cells in a tile of the outskirts. The commonest ships of Life have fewer.
const LIGHT: u32 = 18;

/// The most tiles in the outskirts, which bounds the time and the memory that listing them takes.
const MAX_OUTSKIRTS: usize = 4_096;

/// A cell's x, y and state.
pub type PlacedState = (i64, i64, State);

/// A cell's tile, and its own column and row there.
pub(super) struct Location {
    pub tile: Place,
    pub x: i64,
    pub y: usize,
}

impl Sparse {
    /// Whether the last step changed nothing, so that all is still or oscillates.
    pub fn is_asleep(&self) -> bool {
        let is_quiet = |Share { outcome, .. }: &Share| {
            outcome.changes.is_empty() && outcome.pending.is_empty()
        };
        self.last_steps.last == self.last_steps.before_last && self.shares.iter().all(is_quiet)
    }

    /// The population. Asked after each step, it costs only the tiles that changed.
    pub fn tally(&mut self) -> u64 {
        let mut tally = std::mem::take(&mut self.tally);
        let population =
            tally.update(&self.kernel, &self.tiles, self.back, self.done, changed(&self.shares));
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
        let mut rest = Extent::default();
        let mut light = Vec::new();
        let mut changing = changed(&self.shares).peekable();
        for (tile, x, y, planes) in self.sheets() {
            let changes = changing.next_if_eq(&tile).is_some();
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
        for cell @ (x, y, _) in ship {
            if let Some(tile) = self.tiles.find(self.locate(x, y).tile) {
                self.flip(tile, cell);
                self.shares[0].outcome.pending.push(Change::seen_by_all(tile));
            }
        }
    }

    /// Adds cells where there are none: all of them, or on an error none.
    pub fn put(&mut self, cells: impl Iterator<Item = PlacedState>) -> Result<()> {
        let mut placed = Vec::new();
        for cell @ (x, y, _) in cells {
            placed.push((self.tiles.obtain(self.locate(x, y).tile)?, cell));
        }
        for (tile, cell) in placed {
            self.flip(tile, cell);
        }
        self.last_steps = LastSteps::default();
        Ok(())
    }

    pub(super) fn locate(&self, x: i64, y: i64) -> Location {
        let (x, y) = (x - self.shift(), y - self.shift());
        Location {
            tile: (x.div_euclid(WIDTH), y.div_euclid(HEIGHT)),
            x: x.rem_euclid(WIDTH),
            y: y.rem_euclid(HEIGHT) as usize,
        }
    }

    fn flip(&mut self, tile: u32, (x, y, state): PlacedState) {
        let Location { x: column, y: row, .. } = self.locate(x, y);
        let sheets =
            &mut self.tiles.sheets[usize::from(self.back)][tile as usize * self.kernel.planes..];
        bits::ones(state.into()).for_each(|plane| sheets[plane].0[row] ^= 1 << column);
        self.tally.forget();
    }
}

fn holds(extent: Extent, x: i64, y: i64) -> bool {
    extent.holds([x, y, x + WIDTH - 1, y + HEIGHT - 1], 0)
}

fn is_light(planes: &[Sheet]) -> bool {
    planes.iter().all(|sheet| sheet.0.iter().map(|row| row.count_ones()).sum::<u32>() <= LIGHT)
}

/// Most tiles are already within the extent, and cost only that test.
#[inline(always)]
fn include(extent: &mut Extent, x: i64, y: i64, planes: &[Sheet]) {
    if !holds(*extent, x, y) {
        include_cells(extent, x, y, planes);
    }
}

fn include_cells(extent: &mut Extent, x: i64, y: i64, planes: &[Sheet]) {
    if planes.iter().all(Sheet::is_blank) {
        return;
    }
    let rows = step::occupied(planes);
    let columns = rows.iter().fold(0, |all, row| all | row);
    let occupied = |row: &u64| *row != 0;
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
