//! One step of the tiles that are awake.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::bits;
use crate::kernel::vector::Vector;
use crate::kernel::window::{Stepper, WindowJob, Windows};

/// The generations in a full step, and how far the tiles move.
pub const SHIFT: i64 = 4;
/// The columns and the rows that a window takes from the neighbours.
const HALO: usize = 2 * SHIFT as usize;
const ROWS: usize = 32;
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

/// The cells of one row of a tile that are not dead.
#[inline(always)]
pub fn occupied(planes: &[Sheet], row: usize) -> u64 {
    planes.iter().fold(0, |all, sheet| all | sheet.0[row])
}

/// The tiles that a window is made from, besides its own: across, down or up, and diagonally.
pub type Links = [u32; 3];

/// The step of the tiles from `start` on.
pub struct Step<'a> {
    pub from: &'a [Sheet],
    /// The sheets to write, from tile `start` on.
    pub to: &'a mut [Sheet],
    pub links: &'a [Links],
    /// One bit for each tile from `start` on. The step clears them.
    pub awake: &'a mut [u64],
    pub start: usize,
    pub back: bool,
    pub generations: usize,
    /// Gets each tile that changes, with one bit for each of its links whose window sees the change.
    pub changes: &'a mut Vec<(u32, u8)>,
}

impl WindowJob for Step<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, stepper: impl Stepper<V>) {
        if self.back {
            self.run_towards::<V, true>(stepper)
        } else {
            self.run_towards::<V, false>(stepper)
        }
    }
}

impl Step<'_> {
    #[inline(always)]
    fn run_towards<V: Vector, const BACK: bool>(self, mut stepper: impl Stepper<V>) {
        let (planes, height) = (stepper.planes(), HEIGHT as usize);
        let Windows(windows) = &mut Windows([[0; ROWS]; 8]);
        let (mut changed, changes) = (0, self.changes);
        changes.resize(self.awake.iter().map(|word| word.count_ones() as usize).sum(), (0, 0));
        for (word, awake) in self.awake.iter_mut().enumerate() {
            for bit in bits::ones(std::mem::take(awake)) {
                let (local, tile) = (word * 64 + bit, self.start + word * 64 + bit);
                let [across, down, diagonal] = self.links[tile];
                let (across, down, diagonal) = (across as usize, down as usize, diagonal as usize);
                let quarters = if BACK {
                    [diagonal, down, across, tile]
                } else {
                    [tile, across, down, diagonal]
                };
                let skipped =
                    if BACK { (WIDTH as u32 - HALO as u32, height - HALO) } else { (0, 0) };
                for (plane, window) in windows.iter_mut().enumerate().take(planes) {
                    let sheet = |quarter: usize| &self.from[quarters[quarter] * planes + plane].0;
                    let sheets = [sheet(0), sheet(1), sheet(2), sheet(3)];
                    for vector in 0..ROWS / V::WORDS {
                        let row = vector * V::WORDS + skipped.1;
                        let [west, east] = [sheets[row / height * 2], sheets[row / height * 2 + 1]];
                        let (west, east) =
                            (V::load(west, row % height), V::load(east, row % height));
                        (west.shr(skipped.0) | east.shl(WIDTH as u32 - skipped.0))
                            .store(window, vector * V::WORDS);
                    }
                }
                match stepper.busy_rows(windows, ROWS) {
                    Some(busy) => advance(&mut stepper, windows, busy, self.generations),
                    None => advance(&mut stepper, windows, 0..ROWS, self.generations),
                }
                // The next step goes the other way, so the windows that see this tile are its links'.
                let (mut anywhere, mut on_edge) = (V::splat(0), V::splat(0));
                for (plane, window) in windows.iter().enumerate().take(planes) {
                    let sheet = &mut self.to[local * planes + plane].0;
                    for vector in 0..height / V::WORDS {
                        let row = vector * V::WORDS;
                        let next = V::load(window, row).shr(SHIFT as u32)
                            & V::splat(bits::low_bits(WIDTH as u32));
                        let difference = next ^ V::load(sheet, row);
                        next.store(sheet, row);
                        anywhere = anywhere | difference;
                        if (BACK && row < HALO) || (!BACK && row >= height - HALO) {
                            on_edge = on_edge | difference;
                        }
                    }
                }
                let side = V::splat(
                    bits::low_bits(HALO as u32) << if BACK { 0 } else { WIDTH as usize - HALO },
                );
                let seen_by = u8::from(anywhere.meets(side))
                    | u8::from(on_edge.meets(on_edge)) << 1
                    | u8::from(on_edge.meets(side)) << 2;
                changes[changed] = (tile as u32, seen_by);
                changed += usize::from(anywhere.meets(anywhere));
            }
        }
        changes.truncate(changed);
    }
}

/// Does a step on a window whose cells are all in the `busy` rows. If the step has fewer than four
/// generations, the others only move the rows up.
#[inline(always)]
fn advance<V: Vector>(
    stepper: &mut impl Stepper<V>,
    windows: &mut [[u64; ROWS]; 8],
    busy: Range<usize>,
    generations: usize,
) {
    macro_rules! unrolled {
        ($($generation:literal)*) => {$(
            let (lost, rows) = (2 * ($generation + 1), ROWS - 2 * ($generation + 1));
            if $generation < generations {
                stepper.step(windows, busy.start.saturating_sub(lost)..busy.end.min(rows), $generation)
            } else {
                stepper.idle(windows, rows)
            }
        )*};
    }
    unrolled!(0 1 2 3);
}
