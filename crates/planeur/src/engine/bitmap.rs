//! A rectangle of cells, packed plainly row by row: the way into a dense grid or a card, and out of it.

use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Extent, Point, Rect};
use crate::document::Cells;
use crate::pattern::node::LEAF_SIDE;
use crate::pattern::sample::Sampler;
use crate::pattern::{Canvas, Pattern};

#[derive(PartialEq)]
pub struct Bitmap {
    pub width: usize,
    height: usize,
    pub planes: usize,
    /// The words of one plane of one row. The last is spare, for reads and writes that straddle two.
    stride: usize,
    words: Vec<u64>,
}

impl Bitmap {
    pub fn bytes(width: usize, height: usize, planes: usize) -> u64 {
        (width as u64 / 8 + 16).saturating_mul(height as u64).saturating_mul(planes as u64)
    }

    pub fn stride(width: usize) -> usize {
        width.div_ceil(64) + 1
    }

    pub fn new(width: usize, height: usize, planes: usize) -> Bitmap {
        let stride = Bitmap::stride(width);
        Bitmap { width, height, planes, stride, words: vec![0; stride * height * planes] }
    }

    /// Row after row, and within a row plane after plane. The bits past the edge are clear.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// Adds cells that all lie in the bitmap, whose top left cell is at `corner`.
    pub(crate) fn paint(&mut self, cells: &Cells, corner: &Point) {
        cells.words(corner, |x, y, plane, bits| self.add(x as usize, y as usize, plane, bits));
    }

    #[inline(always)]
    fn place(&self, x: usize, y: usize, plane: usize) -> usize {
        (y * self.planes + plane) * self.stride + x / 64
    }

    /// The 64 cells from `x` on. Those past the edge are dead.
    #[inline(always)]
    pub fn get(&self, x: usize, y: usize, plane: usize) -> u64 {
        if x >= self.width {
            return 0;
        }
        let words = &self.words[self.place(x, y, plane)..][..2];
        ((u128::from(words[1]) << 64 | u128::from(words[0])) >> (x % 64)) as u64
    }

    /// Turns on cells from `x` on, but none past the edge.
    #[inline(always)]
    pub fn add(&mut self, x: usize, y: usize, plane: usize, bits: u64) {
        if x < self.width {
            let bits =
                u128::from(bits & crate::base::bits::low_bits((self.width - x).min(64) as u32))
                    << (x % 64);
            let place = self.place(x, y, plane);
            self.words[place] |= bits as u64;
            self.words[place + 1] |= (bits >> 64) as u64;
        }
    }

    /// The words of each row, plane after plane.
    fn rows(&self) -> impl Iterator<Item = (i64, &[u64])> {
        (0..).zip(self.words.chunks_exact(self.stride * self.planes))
    }

    pub fn population(&self) -> Count {
        let mut population = 0;
        for (_, row) in self.rows() {
            for at in 0..self.stride {
                let planes = (0..self.planes).map(|plane| row[plane * self.stride + at]);
                population += u64::from(planes.fold(0, |all, cells| all | cells).count_ones());
            }
        }
        population.into()
    }

    pub fn bounds(&self, corner: &Point) -> Option<Rect> {
        let mut extent = Extent::default();
        for (y, row) in self.rows() {
            for words in row.chunks_exact(self.stride) {
                // Only the first and the last cells of a row can be on the bounds.
                let ends = [
                    words.iter().position(|&word| word != 0),
                    words.iter().rposition(|&word| word != 0),
                ];
                for at in ends.into_iter().flatten() {
                    extent.include(at as i64 * 64, y, words[at]);
                }
            }
        }
        extent.rect(corner)
    }

    /// As [`Evolve::sample`](super::Evolve::sample).
    pub(crate) fn sample(&self, corner: &Point, sampler: &mut Sampler) -> bool {
        /// The rows that are sampled together.
        const STRIP: usize = 64;
        let Some(mut sampler) = sampler.words(corner) else { return false };
        let clamped = |at: i64, end: usize| at.clamp(0, end as i64) as usize;
        let words = clamped(sampler.columns.start / 64, self.stride)
            ..clamped(sampler.columns.end / 64 + 1, self.stride);
        let rows = clamped(sampler.rows.start, self.height)..clamped(sampler.rows.end, self.height);
        let mut occupied = [0; STRIP];
        for top in rows.clone().step_by(STRIP) {
            let occupied = &mut occupied[..STRIP.min(rows.end - top)];
            for word in words.clone() {
                let plane =
                    |bit: usize, row: usize| self.words[self.place(64 * word, top + row, bit)];
                for (row, cells) in occupied.iter_mut().enumerate() {
                    *cells = (0..self.planes).fold(0, |all, bit| all | plane(bit, row));
                }
                sampler.add(64 * word as i64, top as i64, occupied, self.planes, plane);
            }
        }
        true
    }

    pub fn pattern(&self, corner: &Point, memory: u64) -> Result<Pattern> {
        let mut canvas = Canvas::default();
        let row = self.stride * self.planes;
        for (line, band) in (0..).zip(self.words.chunks(row * LEAF_SIDE)) {
            for column in 0..self.width.div_ceil(LEAF_SIDE) {
                let plane = |plane: usize| {
                    let word = |y: usize| {
                        band.get(y * row + plane * self.stride + column / 2).copied().unwrap_or(0)
                    };
                    std::array::from_fn(|y| (word(y) >> (column % 2 * LEAF_SIDE)) as u32)
                };
                canvas.place(column as i64, line, (0..self.planes).map(plane));
            }
            Error::check_memory(canvas.bytes(), memory)?;
        }
        Ok(canvas.finish(corner))
    }
}
