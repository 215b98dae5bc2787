//! The two kinds of leaf: 32 × 32 on bit planes, and 4 × 4 on bytes.

use std::sync::Arc;

use super::store::{Id, Store};
use crate::base::State;
use crate::base::parity::Parity;
use crate::engine::Work;
use crate::kernel::planes::BitKernel;
use crate::kernel::vector::Vector;
use crate::kernel::walk;
use crate::kernel::window::{Stepper, WindowJob};
use crate::pattern::node::{self, LEAF_LEVEL, LEAF_SIDE, Plane};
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

/// A pattern's own leaves. Four make a window of 64 × 64, and computing its 16 generations on the
/// vector kernel costs less than the cache misses of looking up a level of smaller squares.
pub struct BitLeaves(pub BitKernel);

impl Leaves for BitLeaves {
    const LEVEL: u32 = LEAF_LEVEL;

    fn words(&self) -> usize {
        self.0.planes * size_of::<Plane>() / 8
    }

    fn cost(&self) -> Work {
        900 * self.0.cost() / 1000 / self.0.reach as u64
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

    fn take(&self, planes: &[Plane], _: usize, _: usize, leaf: &mut [u64]) {
        bytemuck::cast_slice_mut(leaf)[..planes.len()].copy_from_slice(planes);
    }

    fn give(&self, leaf: &[u64], _: usize, _: usize, planes: &mut Vec<Plane>) {
        *planes = bytemuck::cast_slice(leaf).to_vec();
    }
}

struct Centres<'a> {
    store: &'a Store,
    keys: &'a [[Id; 4]],
    generations: usize,
    results: &'a mut [Plane],
}

const WINDOW: usize = 2 * LEAF_SIDE;

impl WindowJob<WINDOW> for Centres<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut stepper: impl Stepper<V, WINDOW>) {
        const MARGIN: usize = LEAF_SIDE / 2;
        let planes = stepper.planes();
        for (keys, results) in
            self.keys.chunks(V::WORDS).zip(self.results.chunks_mut(V::WORDS * planes))
        {
            for (lane, key) in keys.iter().enumerate() {
                let quarter =
                    |at: usize| bytemuck::cast_slice::<_, Plane>(self.store.cells(key[at]));
                for (plane, half) in (0..planes).flat_map(|plane| [(plane, 0), (plane, 1)]) {
                    let west = &quarter(2 * half)[plane];
                    let east = &quarter(2 * half + 1)[plane];
                    let mut rows = [0; LEAF_SIDE];
                    for y in 0..LEAF_SIDE {
                        rows[y] = u64::from(west[y]) | u64::from(east[y]) << LEAF_SIDE;
                    }
                    for y in (0..LEAF_SIDE).step_by(V::WORDS) {
                        *stepper.rows(plane, lane, half * LEAF_SIDE + y) = V::load(&rows, y);
                    }
                }
            }
            stepper.advance(self.generations, MARGIN);
            for (lane, result) in results.chunks_exact_mut(planes).enumerate() {
                for (plane, result) in result.iter_mut().enumerate() {
                    let mut rows = [0; LEAF_SIDE];
                    for y in (0..LEAF_SIDE).step_by(V::WORDS) {
                        stepper.rows(plane, lane, MARGIN + y).store(&mut rows, y);
                    }
                    for y in 0..LEAF_SIDE {
                        result[y] = (rows[y] >> MARGIN) as u32;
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
