//! One step of the tiles that are awake.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

use crate::base::bits;
use crate::kernel::vector::{Vector, high_bits};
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

/// The tile that stands for all the missing ones. It is always empty, and never awake.
pub const NOTHING: u32 = 0;

/// Each tile has a byte for these: waking one is then a plain store, which waits for no other.
pub const ASLEEP: u8 = 0;
pub const AWAKE: u8 = u8::MAX;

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

/// What one thread's part of a step found.
#[derive(Default)]
pub struct Outcome {
    /// The number of tiles that it computed.
    pub computed: usize,
    /// Each that changed, in order.
    pub changes: Vec<Change>,
    /// The changes whose links are still to wake, being missing or another thread's.
    pub pending: Vec<Change>,
}

/// The step of the tiles from `start` on.
pub struct TileStep<'a> {
    pub from: &'a [Sheet],
    /// The sheets to write, from tile `start` on.
    pub to: &'a mut [Sheet],
    /// For a step forth and for a step back.
    pub links: [&'a [Links]; 2],
    /// For each tile from `start` on, whether it is awake: for this step, and afterwards for the next.
    pub awake: &'a mut [u8],
    pub start: usize,
    pub back: bool,
    pub generations: usize,
    pub outcome: &'a mut Outcome,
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
        let mut tiles = std::mem::take(&mut self.outcome.changes);
        self.list_awake::<V>(&mut tiles);
        self.outcome.computed = tiles.len();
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
        self.wake(&tiles);
        self.outcome.changes = tiles;
    }

    /// Lists the tiles that are awake, and puts them to sleep.
    #[inline(always)]
    fn list_awake<V: Vector>(&mut self, tiles: &mut Vec<Change>) {
        tiles.clear();
        for (first, flags) in (self.start..).step_by(64).zip(self.awake.as_chunks_mut().0) {
            let mut awake = high_bits::<V>(flags);
            if awake != 0 {
                *flags = [ASLEEP; 64];
                // With a known count, the list's room is checked once.
                tiles.extend((0..awake.count_ones()).map(|_| {
                    let tile = first as u32 + awake.trailing_zeros();
                    awake &= awake - 1;
                    Change::unseen(tile)
                }));
            }
        }
    }

    /// Wakes the tiles that changed, and those whose window in the next step sees the change.
    #[inline(always)]
    fn wake(&mut self, changes: &[Change]) {
        let links = self.links[usize::from(self.back)];
        let awake = &mut *self.awake;
        let start = self.start;
        self.outcome.pending.clear();
        for &Change { tile, seen_by } in changes {
            awake[tile as usize - start] = AWAKE;
            for (link, neighbour) in links[tile as usize].into_iter().enumerate() {
                let woken = select_unpredictable(seen_by >> link & 1 == 1, neighbour, tile);
                match awake.get_mut((woken as usize).wrapping_sub(start)) {
                    Some(flag) if woken != NOTHING => *flag = AWAKE,
                    _ => self.outcome.pending.push(Change { tile, seen_by: 1 << link }),
                }
            }
        }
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
        let [across, down, diagonal] = self.links[usize::from(BACK)][tile as usize];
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
