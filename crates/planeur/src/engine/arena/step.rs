//! The steps of an arena, of two generations each.

use super::{
    BLOCK, BLOCKS, Blocks, Ending, HALO, Leg, OWN, PITCH, PLACES, PLANE, STRIPS, WIDTH, strips_of,
};
use crate::base::bits;
use crate::engine::Work;
use crate::kernel::summed::{Line, Sum, Summed};
use crate::kernel::two_states::SummedJob;
use crate::kernel::vector::Vector;

/// About what the step of a piece takes, and that of the arena beside those.
const PIECE_WORK: Work = 8;
const STEP_WORK: Work = 30;

/// The strips, and the blocks of a strip, that must not wake.
const EDGE_STRIPS: u64 = 1 | 1 << (STRIPS - 1);
const EDGE_BLOCKS: u64 = 1 | 1 << (BLOCKS - 1);

type Plane = [u32; PLANE];

/// For each set of words that have changed, the blocks that see it: from the one above their first, downwards.
/// A word has two rows, and a change is seen two rows away.
const SEEN_BY: [u8; 256] = {
    const WORDS: usize = BLOCK / 2;
    let mut table = [0; _];
    let mut words = 1_usize;
    while words < table.len() {
        let word = WORDS + words.trailing_zeros() as usize;
        table[words] =
            table[words & (words - 1)] | 1 << ((word - 1) / WORDS) | 1 << ((word + 1) / WORDS);
        words += 1;
    }
    table
};

/// What a step computes at once: a block, or two if a vector holds that many.
#[derive(Clone, Copy, Default)]
pub struct Piece {
    /// The strip on its left, and the block above it.
    left: u8,
    above: u8,
    /// The place of the row that is diagonally before its first.
    corner: u16,
}

impl Piece {
    #[inline(always)]
    fn new(strip: usize, block: usize) -> Piece {
        let corner = (strip - 1) * PITCH + BLOCK * block - 1;
        Piece { left: (strip - 1) as u8, above: (block - 1) as u8, corner: corner as u16 }
    }

    /// The place of the first row of each of its vectors. The remainder spares a check of every index.
    #[inline(always)]
    fn places<V: Vector>(self) -> impl Iterator<Item = usize> {
        let first = usize::from(self.corner) % PLACES + PITCH + 1;
        (0..BLOCK.div_ceil(2 * V::WORDS)).map(move |vector| first + 2 * V::WORDS * vector)
    }
}

pub struct Steps<'a> {
    pub even: &'a mut Plane,
    pub odd: &'a mut Plane,
    pub awake: &'a mut Blocks,
    pub occupied: &'a mut Blocks,
    pub pieces: &'a mut [Piece; STRIPS * BLOCKS],
    pub generations: i64,
}

impl SummedJob for Steps<'_> {
    type Output = Leg;

    #[inline(always)]
    fn summed<V: Vector>(mut self, rule: impl Summed) -> Leg {
        let mut leg = Leg { ending: Ending::Awake, generations: 0, work: 0 };
        let mut strips = strips_of(self.awake);
        while leg.generations < self.generations {
            let Some(count) = self.compute_odd::<V>(rule, strips) else {
                return Leg { ending: Ending::Outgrown, ..leg };
            };
            if count == 0 {
                return Leg { ending: Ending::Asleep, ..leg };
            }
            strips = self.compute_even::<V>(rule, count);
            leg.generations += 2;
            leg.work += STEP_WORK + PIECE_WORK * count as Work;
        }
        leg
    }
}

impl Steps<'_> {
    /// Lists the pieces that are awake, and computes their odd generation. Returns how many there are, unless
    /// one is at the edge.
    #[inline(always)]
    fn compute_odd<V: Vector>(&mut self, rule: impl Summed, strips: u64) -> Option<usize> {
        let covered = bits::low_bits((2 * V::WORDS).div_ceil(BLOCK) as u32);
        let mut count = 0;
        for strip in bits::ones(strips) {
            let mut blocks = std::mem::take(&mut self.awake[strip % STRIPS]);
            self.occupied[strip % STRIPS] |= blocks;
            if strips & EDGE_STRIPS | blocks & EDGE_BLOCKS != 0 {
                return None;
            }
            while blocks != 0 {
                let block = blocks.trailing_zeros() as usize;
                blocks &= !(covered << block);
                let piece = Piece::new(strip, block);
                for at in piece.places::<V>() {
                    store(self.odd, at, next::<V>(rule, self.even, at));
                }
                self.pieces[count % self.pieces.len()] = piece;
                count += 1;
            }
        }
        Some(count)
    }

    /// Computes the even generation of the pieces listed, and wakes the blocks that see a change. Returns a bit
    /// for each of their strips.
    #[inline(always)]
    fn compute_even<V: Vector>(&mut self, rule: impl Summed, count: usize) -> u64 {
        let even = &mut *self.even;
        let mut strips = 0;
        for piece in &self.pieces[..count] {
            // The words that have changed, as the strip on the left, its own and that on the right see them.
            let mut changed = [0; 3];
            for (vector, at) in piece.places::<V>().enumerate() {
                let change = (next::<V>(rule, self.odd, at) ^ load(even, at)) & in_each_row(OWN);
                let left = change.shl(WIDTH as u32) & in_each_row(!0 << (WIDTH + HALO));
                let right = change.shr(WIDTH as u32) & in_each_row(!(!0 << HALO));
                flip(even, at - PITCH, left);
                flip(even, at, change);
                flip(even, at + PITCH, right);
                changed[0] |= left.nonzero_words() << (V::WORDS * vector);
                changed[1] |= change.nonzero_words() << (V::WORDS * vector);
                changed[2] |= right.nonzero_words() << (V::WORDS * vector);
            }
            let mut woken = 0;
            for (side, words) in changed.into_iter().enumerate() {
                let strip = (usize::from(piece.left) + side) % STRIPS;
                self.awake[strip] |= u64::from(SEEN_BY[usize::from(words)]) << piece.above;
                woken |= u64::from(words != 0) << side;
            }
            strips |= woken << piece.left;
        }
        strips
    }
}

/// The rows from a place on.
#[inline(always)]
fn load<V: Vector>(plane: &Plane, at: usize) -> V {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&plane[at..][..2 * V::WORDS]))
}

#[inline(always)]
fn store<V: Vector>(plane: &mut Plane, at: usize, rows: V) {
    plane[at..][..2 * V::WORDS].copy_from_slice(bytemuck::cast_slice(&[rows]));
}

#[inline(always)]
fn flip<V: Vector>(plane: &mut Plane, at: usize, cells: V) {
    store(plane, at, load::<V>(plane, at) ^ cells);
}

/// The same bits in both rows of each word.
#[inline(always)]
fn in_each_row<V: Vector>(bits: u32) -> V {
    V::splat(u64::from(bits) << 32 | u64::from(bits))
}

/// The next generation of the rows from a place on. Their first and last columns are spoilt.
#[inline(always)]
fn next<V: Vector>(rule: impl Summed, plane: &Plane, at: usize) -> V {
    let cells = [load::<V>(plane, at - 1), load(plane, at), load(plane, at + 1)];
    let middle = Line::of(cells);
    let Sum { low, high } = middle.sum;
    let left = Line {
        cells: [cells[0].shl(1), cells[1].shl(1), cells[2].shl(1)],
        sum: Sum { low: low.shl(1), high: high.shl(1) },
    };
    let right = Line {
        cells: [cells[0].shr(1), cells[1].shr(1), cells[2].shr(1)],
        sum: Sum { low: low.shr(1), high: high.shr(1) },
    };
    rule.next([left, middle, right])
}
