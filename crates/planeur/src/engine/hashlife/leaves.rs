//! The two kinds of leaf: 16 × 16 on bit planes, and 4 × 4 on bytes.

use std::sync::Arc;

use super::store::{Id, Store};
use crate::base::State;
use crate::base::parity::Parity;
use crate::engine::Work;
use crate::kernel::planes::BitKernel;
use crate::kernel::vector::Vector;
use crate::kernel::walk;
use crate::kernel::window::{Stepper, WindowJob};
use crate::pattern::node::{self, Plane};
use crate::rule::tree::Tree;

/// The smallest squares that HashLife keeps, and how they are computed outright.
pub trait Leaves: Send + Sync {
    const LEVEL: u32;

    /// The words in a leaf: an even number. An empty leaf's are all 0.
    fn words(&self) -> usize;

    /// About what the centre of four leaves takes.
    fn cost(&self) -> Work;

    /// The middle of each four leaves of the store, after at most half a leaf's width of generations.
    /// Those of a rule that reaches two cells count double.
    fn centres(
        &self,
        store: &Store,
        keys: &[[Id; 4]],
        generations: usize,
        parity: Parity,
        results: &mut [u64],
    );

    /// Fills an empty leaf from the part of a pattern's leaf that starts at (x, y).
    fn take(&self, planes: &[Plane], x: usize, y: usize, leaf: &mut [u64]);

    /// The converse of `take`.
    fn give(&self, leaf: &[u64], x: usize, y: usize, planes: &mut Vec<Plane>);
}

/// Four make a square of 32 × 32. Its 8 generations on the vector kernel cost about as much as a node's look-ups,
/// and those of the next larger square eight times as much.
pub struct BitLeaves(pub BitKernel);

const SIDE: usize = 1 << BitLeaves::LEVEL;

/// One plane of a leaf, by rows.
type Rows = [u16; SIDE];

impl Leaves for BitLeaves {
    const LEVEL: u32 = 4;

    fn words(&self) -> usize {
        self.0.planes * size_of::<Rows>() / 8
    }

    fn cost(&self) -> Work {
        70 + 110 * self.0.window_cost() / 1000 / self.0.reach as u64
    }

    fn centres(
        &self,
        store: &Store,
        keys: &[[Id; 4]],
        generations: usize,
        parity: Parity,
        results: &mut [u64],
    ) {
        let results = bytemuck::cast_slice_mut(results);
        let generations = generations / self.0.reach;
        self.0.run_windows(parity, &mut Vec::new(), Centres { store, keys, generations, results });
    }

    fn take(&self, planes: &[Plane], left: usize, top: usize, leaf: &mut [u64]) {
        for (rows, plane) in bytemuck::cast_slice_mut::<_, Rows>(leaf).iter_mut().zip(planes) {
            *rows = std::array::from_fn(|y| (plane[top + y] >> left) as u16);
        }
    }

    fn give(&self, leaf: &[u64], left: usize, top: usize, planes: &mut Vec<Plane>) {
        planes.resize(self.0.planes, Plane::default());
        for (rows, plane) in bytemuck::cast_slice::<_, Rows>(leaf).iter().zip(planes) {
            (0..SIDE).for_each(|y| plane[top + y] |= u32::from(rows[y]) << left);
        }
    }
}

struct Centres<'a> {
    store: &'a Store,
    keys: &'a [[Id; 4]],
    generations: usize,
    results: &'a mut [Rows],
}

/// A window holds two squares side by side. What they spoil of each other is outside their centres.
impl WindowJob<{ 2 * SIDE }> for Centres<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut stepper: impl Stepper<V, { 2 * SIDE }>) {
        const MARGIN: usize = SIDE / 2;
        let planes = stepper.planes();
        let squares = 2 * V::WORDS;
        for (keys, results) in
            self.keys.chunks(squares).zip(self.results.chunks_mut(squares * planes))
        {
            for (lane, pair) in keys.chunks(2).enumerate() {
                let [first, second] = [pair[0], pair[pair.len() - 1]];
                for (plane, half) in (0..planes).flat_map(|plane| [(plane, 0), (plane, 1)]) {
                    let west = 2 * half;
                    let rows_of =
                        |leaf| &bytemuck::cast_slice::<_, Rows>(self.store.cells(leaf))[plane];
                    let leaves = [
                        rows_of(first[west]),
                        rows_of(first[west + 1]),
                        rows_of(second[west]),
                        rows_of(second[west + 1]),
                    ];
                    let mut rows = [0; SIDE];
                    for y in 0..SIDE {
                        for (at, leaf) in leaves.iter().enumerate() {
                            rows[y] |= u64::from(leaf[y]) << (at * SIDE);
                        }
                    }
                    for y in (0..SIDE).step_by(V::WORDS) {
                        *stepper.rows(plane, lane, half * SIDE + y) = V::load(&rows, y);
                    }
                }
            }
            stepper.advance(self.generations, MARGIN);
            for (square, result) in results.chunks_exact_mut(planes).enumerate() {
                let left = square % 2 * 2 * SIDE + MARGIN;
                for (plane, result) in result.iter_mut().enumerate() {
                    let mut rows = [0; SIDE];
                    for y in (0..SIDE).step_by(V::WORDS) {
                        stepper.rows(plane, square / 2, MARGIN + y).store(&mut rows, y);
                    }
                    for y in 0..SIDE {
                        result[y] = (rows[y] >> left) as u16;
                    }
                }
            }
        }
    }
}

/// Small leaves for rule tables. Their cells are slow to compute, and their patterns are mostly
/// circuits made of few small parts, so the smallest squares are worth remembering.
pub struct ByteLeaves(pub Arc<Tree>);

impl ByteLeaves {
    const SIDE: usize = 1 << ByteLeaves::LEVEL;

    fn centre(&self, quarters: [&[u64]; 4], generations: usize, result: &mut [u64]) {
        const SIDE: usize = ByteLeaves::SIDE;
        let mut cells = [0; 4 * SIDE * SIDE];
        for (at, line) in cells.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
            *line = bytemuck::cast_slice(quarters[at / (2 * SIDE) * 2 + at % 2])[at / 2 % SIDE];
        }
        for left in (0..generations).rev() {
            let first = (SIDE / 2 - left) * (2 * SIDE + 1);
            let before = cells;
            let end = cells.len() - first;
            walk::step(&self.0, &before, 2 * SIDE, first, &mut cells[first..end]);
        }
        for (y, line) in
            bytemuck::cast_slice_mut::<u64, [State; SIDE]>(result).iter_mut().enumerate()
        {
            line.copy_from_slice(&cells[(y + SIDE / 2) * 2 * SIDE + SIDE / 2..][..SIDE]);
        }
    }

    fn places() -> impl Iterator<Item = (usize, usize)> {
        (0..ByteLeaves::SIDE).flat_map(|y| (0..ByteLeaves::SIDE).map(move |x| (x, y)))
    }
}

impl Leaves for ByteLeaves {
    const LEVEL: u32 = 2;

    fn words(&self) -> usize {
        2
    }

    fn cost(&self) -> Work {
        walk::COST / 1000
    }

    fn centres(
        &self,
        store: &Store,
        keys: &[[Id; 4]],
        generations: usize,
        _: Parity,
        results: &mut [u64],
    ) {
        for (key, result) in keys.iter().zip(results.chunks_exact_mut(self.words())) {
            self.centre(key.map(|leaf| store.cells(leaf)), generations, result);
        }
    }

    fn take(&self, planes: &[Plane], left: usize, top: usize, leaf: &mut [u64]) {
        for (cell, (x, y)) in bytemuck::cast_slice_mut(leaf).iter_mut().zip(ByteLeaves::places()) {
            *cell = node::state_at(planes, left + x, top + y);
        }
    }

    fn give(&self, leaf: &[u64], left: usize, top: usize, planes: &mut Vec<Plane>) {
        for (&state, (x, y)) in bytemuck::cast_slice(leaf).iter().zip(ByteLeaves::places()) {
            node::set_cells(planes, top + y, 1 << (left + x), state);
        }
    }
}
