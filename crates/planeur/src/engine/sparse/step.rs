//! One step of the tiles that are awake.

use bytemuck::{Pod, Zeroable};

use crate::base::bits;
use crate::kernel::vector::Vector;
use crate::kernel::window::{Stepper, WindowJob};

/// The generations in a full step, and how far the tiles move.
pub const SHIFT: i64 = 4;
/// The columns and the rows that a window takes from the neighbours.
const HALO: usize = 2 * SHIFT as usize;
const ROWS: usize = 24;
pub const WIDTH: i64 = 64 - HALO as i64;
pub const HEIGHT: i64 = (ROWS - HALO) as i64;

/// One plane of one tile in one position, a word a row.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Sheet(pub [u64; HEIGHT as usize]);

impl Sheet {
    pub fn is_blank(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }
}

/// The cells of a tile that are not dead, row by row.
#[inline(always)]
pub fn occupied(planes: &[Sheet]) -> [u64; HEIGHT as usize] {
    let mut rows = [0; HEIGHT as usize];
    for sheet in planes {
        rows = std::array::from_fn(|row| rows[row] | sheet.0[row]);
    }
    rows
}

/// The tiles that a window is made from, besides its own: across, down or up, and diagonally.
pub type Links = [u32; 3];

/// A tile that has changed.
#[derive(Clone, Copy)]
pub struct Change {
    pub tile: u32,
    /// One bit for each of its links whose window sees the change.
    pub seen_by: u8,
}

impl Change {
    pub fn unseen(tile: u32) -> Change {
        Change { tile, seen_by: 0 }
    }

    pub fn seen_by_all(tile: u32) -> Change {
        Change { tile, seen_by: 0b111 }
    }
}

/// The step of the tiles from `start` on.
pub struct TileStep<'a> {
    pub from: &'a [Sheet],
    /// The sheets to write, from tile `start` on.
    pub to: &'a mut [Sheet],
    pub links: &'a [Links],
    /// One bit for each tile from `start` on. The step clears them.
    pub awake: &'a mut [u64],
    pub start: usize,
    pub back: bool,
    pub generations: usize,
    /// Gets each tile that changes.
    pub changes: &'a mut Vec<Change>,
}

impl WindowJob<ROWS> for TileStep<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, stepper: impl Stepper<V, ROWS>) {
        if self.back {
            self.run_towards::<V, true>(stepper)
        } else {
            self.run_towards::<V, false>(stepper)
        }
    }
}

impl TileStep<'_> {
    #[inline(always)]
    fn run_towards<V: Vector, const BACK: bool>(mut self, mut stepper: impl Stepper<V, ROWS>) {
        // The list of changes starts as that of the tiles awake, and closes up behind the step.
        let mut tiles = std::mem::take(self.changes);
        tiles.clear();
        for (first, awake) in (self.start..).step_by(64).zip(&mut *self.awake) {
            tiles.extend(
                bits::ones(std::mem::take(awake)).map(|bit| Change::unseen((first + bit) as u32)),
            );
        }
        let mut changed = 0;
        for first in (0..tiles.len()).step_by(V::WORDS) {
            let lanes = V::WORDS.min(tiles.len() - first);
            for lane in 0..lanes {
                self.fill::<V, BACK>(&mut stepper, lane, tiles[first + lane].tile);
            }
            stepper.advance(self.generations, SHIFT as usize);
            for lane in 0..lanes {
                let tile = tiles[first + lane].tile;
                let (changes, seen_by) = self.keep::<V, BACK>(&mut stepper, lane, tile);
                tiles[changed] = Change { tile, seen_by };
                changed += usize::from(changes);
            }
        }
        tiles.truncate(changed);
        *self.changes = tiles;
    }

    /// Makes the window of a tile.
    #[inline(always)]
    fn fill<V: Vector, const BACK: bool>(
        &self,
        stepper: &mut impl Stepper<V, ROWS>,
        lane: usize,
        tile: u32,
    ) {
        let planes = stepper.planes();
        let height = HEIGHT as usize;
        let [across, down, diagonal] = self.links[tile as usize];
        let quarters =
            if BACK { [diagonal, down, across, tile] } else { [tile, across, down, diagonal] };
        let skipped_columns = if BACK { WIDTH as u32 - HALO as u32 } else { 0 };
        let skipped_rows = if BACK { height - HALO } else { 0 };
        for plane in 0..planes {
            let sheet = |quarter: usize| &self.from[quarters[quarter] as usize * planes + plane].0;
            let sheets = [sheet(0), sheet(1), sheet(2), sheet(3)];
            for vector in 0..ROWS / V::WORDS {
                let row = vector * V::WORDS + skipped_rows;
                let [west, east] = [sheets[row / height * 2], sheets[row / height * 2 + 1]];
                let west = V::load(west, row % height);
                let east = V::load(east, row % height);
                *stepper.rows(plane, lane, vector * V::WORDS) =
                    west.shr(skipped_columns) | east.shl(WIDTH as u32 - skipped_columns);
            }
        }
    }

    /// Writes a tile's next sheets. Returns whether they changed, and which links see it: the next step
    /// goes the other way, so the windows that see this tile are its links'.
    #[inline(always)]
    fn keep<V: Vector, const BACK: bool>(
        &mut self,
        stepper: &mut impl Stepper<V, ROWS>,
        lane: usize,
        tile: u32,
    ) -> (bool, u8) {
        let planes = stepper.planes();
        let height = HEIGHT as usize;
        let mut anywhere = V::splat(0);
        let mut on_edge = V::splat(0);
        for plane in 0..planes {
            let sheet = &mut self.to[(tile as usize - self.start) * planes + plane].0;
            for vector in 0..height / V::WORDS {
                let row = vector * V::WORDS;
                let next = stepper.rows(plane, lane, SHIFT as usize + row).shr(SHIFT as u32)
                    & V::splat(bits::low_bits(WIDTH as u32));
                let difference = next ^ V::load(sheet, row);
                next.store(sheet, row);
                anywhere = anywhere | difference;
                if (BACK && row < HALO) || (!BACK && row >= height - HALO) {
                    on_edge = on_edge | difference;
                }
            }
        }
        let side =
            V::splat(bits::low_bits(HALO as u32) << if BACK { 0 } else { WIDTH as usize - HALO });
        let seen_by = u8::from(anywhere.meets(side))
            | u8::from(on_edge.meets(on_edge)) << 1
            | u8::from(on_edge.meets(side)) << 2;
        (anywhere.meets(anywhere), seen_by)
    }
}
