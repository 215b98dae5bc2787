//! A finite grid of one byte a cell, for long ranges and for large rule tables.
//!
//! The grid has a border as wide as the rule's reach, copied from the far side before each generation.

use super::{Board, Shape};
use crate::base::error::{Error, Result};
use crate::base::parity::Parity;
use crate::base::{State, bits};
use crate::engine::bitmap::Bitmap;
use crate::engine::pages::Pages;
use crate::engine::{Setup, Work};
use crate::kernel::ranged::{self, Generation};
use crate::kernel::vector::Block;
use crate::kernel::{ByteKernel, walk};
use crate::rule::{Ends, Rule};

pub struct Bytes {
    rule: Rule,
    kernel: ByteKernel,
    shape: Shape,
    /// The cells around the grid, on every side.
    pad: usize,
    stride: usize,
    cells: Pages<State>,
    /// The running sums of a long-range rule, or the next generation of a table.
    scratch: Pages<Block>,
    border: Vec<Mirror>,
}

/// A run of the border, and the cells that it copies.
struct Mirror {
    to: usize,
    from: usize,
    length: usize,
}

impl Bytes {
    /// An empty grid, if there is memory for it and for `beside` more bytes.
    pub fn new(setup: &Setup, kernel: &ByteKernel, shape: Shape, beside: u64) -> Result<Bytes> {
        let rule = setup.rule.clone();
        let reach = setup.rule.reach();
        // Running sums are faster on rows of whole vectors.
        let (overhang, row_unit, scratch_per_cell) = match kernel {
            ByteKernel::Ranged(ranged, _) => {
                (ranged::OVERHANG, size_of::<Block>(), ranged.width as u64)
            }
            ByteKernel::Walk(_) => (0, 1, 1),
        };
        let pad = reach as usize + overhang;
        let stride = (shape.width + 2 * pad).next_multiple_of(row_unit);
        let length = stride as u64 * (shape.height + 2 * pad) as u64 + ranged::CHUNK as u64;
        let scratch = length.saturating_mul(scratch_per_cell);
        Error::check_memory(length.saturating_add(scratch).saturating_add(beside), setup.memory)?;
        let index =
            |(x, y): (i64, i64)| (y + pad as i64) as usize * stride + (x + pad as i64) as usize;
        let mut border: Vec<Mirror> = Vec::new();
        if shape.topology.ends() != Ends::Dead {
            for [to, from] in shape.border(reach).map(|cells| cells.map(index)) {
                match border.last_mut() {
                    Some(run) if run.to + run.length == to && run.from + run.length == from => {
                        run.length += 1
                    }
                    _ => border.push(Mirror { to, from, length: 1 }),
                }
            }
        }
        let cells = Pages::zeroed(length as usize)?;
        let scratch = Pages::zeroed(scratch.div_ceil(64) as usize)?;
        Ok(Bytes { rule, kernel: kernel.clone(), shape, pad, stride, cells, scratch, border })
    }

    /// Where each row of the grid lies in `cells`.
    fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let first = self.pad * self.stride + self.pad;
        let stride = self.stride;
        let width = self.shape.width;
        (0..self.shape.height).map(move |y| first + y * stride..first + y * stride + width)
    }

    fn step(&mut self, parity: Parity) {
        for &Mirror { to, from, length } in &self.border {
            self.cells.copy_within(from..from + length, to);
        }
        match &self.kernel {
            ByteKernel::Ranged(ranged, larger) => ranged.step(Generation {
                rule: &self.rule,
                larger,
                parity,
                cells: &mut self.cells,
                stride: self.stride,
                left: self.pad,
                top: self.pad,
                width: self.shape.width,
                height: self.shape.height,
                sums: &mut self.scratch,
            }),
            ByteKernel::Walk(tree) => {
                let rows = self.rows();
                let again = self.rows();
                let next: &mut [State] = bytemuck::cast_slice_mut(&mut self.scratch);
                rows.for_each(|row| {
                    walk::step(tree, &self.cells, self.stride, row.start, &mut next[row])
                });
                again.for_each(|row| self.cells[row.clone()].copy_from_slice(&next[row]));
            }
        }
    }
}

impl Board for Bytes {
    fn advance(&mut self, generations: u64, parity: Parity) {
        (0..generations).for_each(|done| self.step(parity.after(done)));
    }

    fn cost(&self) -> Work {
        let per_word = match &self.kernel {
            ByteKernel::Ranged(ranged, _) => ranged.cost(),
            ByteKernel::Walk(_) => walk::COST,
        };
        (self.cells.len() as u64 / 64 + 1) * per_word / 1000
    }

    fn batch(&self) -> u64 {
        1
    }

    fn write(&mut self, bitmap: &Bitmap) {
        for (y, row) in self.rows().enumerate() {
            for (x, cells) in (0..).step_by(64).zip(self.cells[row].chunks_mut(64)) {
                for plane in 0..bitmap.planes {
                    bits::ones(bitmap.get(x, y, plane)).for_each(|at| cells[at] |= 1 << plane);
                }
            }
        }
    }

    fn read(&self, bitmap: &mut Bitmap) {
        for (y, row) in self.rows().enumerate() {
            let chunks = (0..).step_by(64).zip(self.cells[row].chunks(64));
            for (x, cells) in chunks.filter(|(_, cells)| **cells != [0; 64]) {
                for plane in 0..bitmap.planes {
                    bitmap.add(
                        x,
                        y,
                        plane,
                        cells
                            .iter()
                            .rev()
                            .fold(0, |word, state| word << 1 | u64::from(state >> plane & 1)),
                    );
                }
            }
        }
    }

    fn state(&self) -> Vec<&[u8]> {
        vec![&self.cells]
    }
}
