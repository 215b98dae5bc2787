//! The arena: a small fixed square for running soups, one after another.
//!
//! Tiles can hold any pattern, and pay for that with links and wide windows. A soup's changes are a few small
//! patches, which seldom go far. So the arena is cut into strips of 28 columns, and those into blocks of 8 rows.
//! A row is 32 bits, with copies of the two columns on either side:
//!
//! ```text
//!   ..############################..    the rows of a strip follow one another in memory, so a vector
//!   ..############################..    holds a block, and those above and below are one load away
//! ```
//!
//! A step computes the odd generation of each block that is awake, and then the even one. A block is awake if a cell
//! within two of it has changed since the even generation before. Both generations of the others are still right, so
//! still lifes and oscillators of period 2 cost nothing.

mod clusters;
mod step;
mod survey;

pub use self::clusters::{MAX_SIDE, Shape};
use self::step::{Piece, Steps};
pub use self::survey::Survey;
use super::pages::Pages;
use super::{Setup, Work};
use crate::base::bits;
use crate::base::error::Result;
use crate::kernel::Kernel;
use crate::kernel::two_states::TwoStates;
use crate::kernel::vector::Isa;

/// The columns of a strip, and those that it copies from each neighbour.
const WIDTH: usize = 28;
const HALO: usize = 2;

/// The bits of a row that are its strip's own.
const OWN: u32 = ((1 << WIDTH) - 1) << HALO;

/// The rows of a block.
const BLOCK: usize = 8;

/// The first and the last of the strips, and of each one's blocks, stay empty.
const STRIPS: usize = 32;
const BLOCKS: usize = 64;

/// From a row to the same one of the next strip. It is no power of two, so that strips do not evict each other
/// from the cache.
const PITCH: usize = BLOCK * (BLOCKS + 6);

/// A power of two that is above the place of every row.
const PLACES: usize = (STRIPS * PITCH).next_power_of_two();

/// The rows of one generation, and some to spare.
const PLANE: usize = PLACES + 3 * PITCH;

/// A bit for each block of each strip.
type Blocks = [u64; STRIPS];

/// A column and a row.
pub type Place = (i32, i32);

pub struct Arena {
    kernel: TwoStates,
    isa: Isa,
    /// The plane of the even generation, that of the odd one, and one for the cells that are in no cluster yet.
    planes: Pages<u32>,
    awake: Blocks,
    /// These include the blocks that have live cells.
    occupied: Blocks,
    /// With those, the blocks that have been written since the arena was cleared.
    written: Blocks,
    pieces: Box<[Piece; STRIPS * BLOCKS]>,
}

/// How some steps have ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Awake,
    /// The cells come back every two generations, for ever.
    Asleep,
    /// A change has reached the edge, and the cells are no longer right.
    Outgrown,
}

/// What some steps have done.
pub struct Leg {
    pub ending: Ending,
    pub generations: i64,
    pub work: Work,
}

impl Arena {
    /// The middle of the arena, and of a strip.
    pub const MIDDLE: Place = ((WIDTH * (STRIPS + 1) / 2) as i32, (BLOCK * BLOCKS / 2) as i32);

    /// An empty one, if the rule is a truth table of nine cells and there is memory to spare.
    pub fn new(setup: &Setup) -> Result<Option<Arena>> {
        const LEAST_MEMORY: u64 = 4 * size_of::<[u32; 3 * PLANE]>() as u64;
        let Kernel::Bits(kernel) = &setup.kernel else { return Ok(None) };
        let Some(kernel) = kernel.two_states().filter(|_| setup.memory >= LEAST_MEMORY) else {
            return Ok(None);
        };
        Ok(Some(Arena {
            kernel: kernel.clone(),
            isa: setup.isa,
            planes: Pages::zeroed(3 * PLANE)?,
            awake: [0; _],
            occupied: [0; _],
            written: [0; _],
            pieces: Box::new([Piece::default(); _]),
        }))
    }

    pub fn clear(&mut self) {
        for strip in 0..STRIPS {
            let blocks = self.awake[strip] | self.occupied[strip] | self.written[strip];
            let Some(last) = blocks.checked_ilog2() else { continue };
            let rows = BLOCK * blocks.trailing_zeros() as usize..BLOCK * (last as usize + 1);
            for plane in self.planes.chunks_exact_mut(PLANE) {
                plane[strip * PITCH..][rows.clone()].fill(0);
            }
        }
        [self.awake, self.occupied, self.written] = [[0; _]; 3];
    }

    /// Makes up to 64 cells of a row alive or dead. Returns `false`, having done nothing, if they are too near the edge.
    #[must_use]
    pub fn set(&mut self, (x, y): Place, cells: u64, is_alive: bool) -> bool {
        let fits = |at: i32, length: usize, unit: usize, units: usize| {
            usize::try_from(at).is_ok_and(|at| unit <= at && at + length <= unit * (units - 1))
        };
        let length = 64 - cells.leading_zeros() as usize;
        if !fits(x, length, WIDTH, STRIPS) || !fits(y, 1, BLOCK, BLOCKS) {
            return false;
        }
        let (x, y) = (x as usize, y as usize);
        let near = 1 << ((y - HALO) / BLOCK) | 1 << ((y + HALO) / BLOCK);
        let first = (x - HALO) / WIDTH;
        let mut cells = u128::from(cells) << (x + HALO - first * WIDTH);
        for strip in first..STRIPS.min(first + 4) {
            if cells as u32 != 0 {
                let row = &mut self.planes[strip * PITCH + y];
                *row = if is_alive { *row | cells as u32 } else { *row & !(cells as u32) };
                self.awake[strip] |= near;
                self.occupied[strip] |= near;
            }
            cells >>= WIDTH;
        }
        true
    }

    /// Advances by an even number of generations, or by fewer if it falls asleep or is outgrown.
    pub fn advance(&mut self, generations: i64) -> Leg {
        let Arena { kernel, isa, planes, awake, occupied, pieces, .. } = self;
        let [even, odd, _] = planes.as_chunks_mut().0 else {
            unreachable!("there are three planes")
        };
        kernel.run(*isa, Steps { even, odd, awake, occupied, pieces, generations })
    }

    /// Visits the live cells.
    pub fn cells(&self, mut visit: impl FnMut(Place)) {
        for (strip, y) in rows(&self.occupied) {
            for x in bits::ones(own(self.planes[strip * PITCH + y])) {
                visit(((strip * WIDTH + x) as i32, y as i32));
            }
        }
    }
}

/// A strip's own cells in one of its rows.
#[inline(always)]
fn own(row: u32) -> u64 {
    u64::from((row & OWN) >> HALO)
}

/// A bit for each strip that has some.
#[inline(always)]
fn strips_of(blocks: &Blocks) -> u64 {
    (0..STRIPS).fold(0, |all, strip| all | u64::from(blocks[strip] != 0) << strip)
}

/// The strip and the number of each of their rows.
fn rows(blocks: &Blocks) -> impl Iterator<Item = (usize, usize)> {
    let of_strip = |strip: usize| bits::ones(blocks[strip]).map(move |block| (strip, block));
    let each = bits::ones(strips_of(blocks)).flat_map(of_strip);
    each.flat_map(|(strip, block)| (0..BLOCK).map(move |y| (strip, BLOCK * block + y)))
}
