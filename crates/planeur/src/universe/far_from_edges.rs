//! Cells far from the edges of their grid cannot tell it from the plane.
//!
//! So a small pattern on a large grid runs on the engines of the plane, each time for as many
//! generations as its nearest cell would need to reach an edge. The dense engine takes over once that
//! is only a few, or once it would have been no slower.

use super::dense_or_gpu;
use super::settings::Engine;
use super::strategy::{Log, Strategy};
use super::tiles_or_hashlife::TilesOrHashLife;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::document::{Cells, Document};
use crate::engine::sparse::Sparse;
use crate::engine::{Evolve, Setup, Stride, Work};
use crate::message;
use crate::rule::Topology;

/// The least distance from the edges that is worth the trouble.
const LEAST_DISTANCE: i64 = 64;

/// A grid of fewer cells than this takes the dense engine only microseconds.
const LEAST_AREA: i64 = 1 << 22;

/// About the cells that the dense engine does in a unit of work.
const DENSE_CELLS: f64 = 200.0;

/// The dense engine's generations that the plane's engines may cost before it gets its turn. On a
/// finite grid only it can find a cycle, and skip the rest of an endless run.
const PATIENCE: f64 = 10_000.0;

pub struct FarFromEdges {
    setup: Setup,
    topology: Topology,
    inner: Box<dyn Strategy>,
    /// The generations until a cell could reach an edge, or `None` once the dense engine has the cells.
    safe: Option<Count>,
    /// The work that may still be done on the plane.
    patience: f64,
}

/// How many cells lie between a rectangle and the nearest edge of a grid.
fn distance(cells: &Rect, topology: Topology) -> Count {
    let grid = topology.or_else(&cells.grown(i64::MAX / 2));
    let gaps = [
        &cells.x - &grid.x,
        &cells.y - &grid.y,
        grid.right() - cells.right(),
        grid.bottom() - cells.bottom(),
    ];
    gaps.into_iter().min().unwrap_or_default()
}

impl FarFromEdges {
    /// Whether a document on a grid is worth starting on the plane.
    pub fn suits(setup: &Setup, document: &Document) -> bool {
        if Sparse::supports(setup, Topology::PLANE, &Cells::default()).is_err() {
            return false;
        }
        let Some(cells) = document.cells.extent() else { return false };
        let grid = document.topology.or_else(&cells);
        let area = |rect: &Rect| &rect.width * &rect.height;
        area(&grid) >= (area(&cells) * 8).max(LEAST_AREA.into())
            && distance(&cells, document.topology) >= LEAST_DISTANCE
    }

    pub fn new(setup: Setup, document: &Document, log: &mut Log) -> Result<FarFromEdges> {
        log.note(message!("log-far-from-edges"));
        let patience = document.topology.rect().map_or(f64::INFINITY, |grid| {
            (grid.width * grid.height).to_f64() / DENSE_CELLS * PATIENCE
        });
        let setup = Setup { first_cell: document.topology.first_cell(), ..setup };
        let inner = Box::new(TilesOrHashLife::new(setup.clone(), document, log)?);
        Ok(FarFromEdges {
            setup,
            topology: document.topology,
            inner,
            safe: Some(Count::ZERO),
            patience,
        })
    }

    /// Measures the distance to the edges again, and hands the cells to the dense engine if it is time.
    fn survey(&mut self, generation: &Count, generations: &Count, log: &mut Log) -> Result<()> {
        let Some(bounds) = self.inner.cells().bounds() else {
            self.safe = Some(generations.clone());
            return Ok(());
        };
        let safe = distance(&bounds, self.topology).div_rem(&self.setup.rule.reach().into()).0 - 1;
        if safe < LEAST_DISTANCE / 2 || self.patience < 0.0 {
            let cells = Cells::Pattern(self.inner.cells().pattern(self.setup.memory)?);
            match dense_or_gpu::dense(&self.setup, self.topology, &cells) {
                Ok(dense) => {
                    log.chose(Engine::Dense, generation, message!("reason-grid"));
                    self.inner = dense;
                    self.safe = None;
                    return Ok(());
                }
                Err(error) if safe <= 0 => return Err(error),
                Err(_) => self.patience = f64::INFINITY,
            }
        }
        self.safe = Some(safe);
        Ok(())
    }
}

impl Strategy for FarFromEdges {
    fn advance(
        &mut self,
        generation: &Count,
        generations: &Count,
        work: Work,
        log: &mut Log,
    ) -> Result<Stride> {
        if self.safe == Some(Count::ZERO) {
            self.survey(generation, generations, log)?;
        }
        let Some(safe) = &mut self.safe else {
            return self.inner.advance(generation, generations, work, log);
        };
        let stride = self.inner.advance(generation, generations.min(safe), work, log)?;
        *safe -= &stride.generations;
        self.patience -= stride.work as f64;
        Ok(stride)
    }

    fn catch_up(&mut self, generation: &Count, log: &mut Log) -> Result<Count> {
        self.inner.catch_up(generation, log)
    }

    fn rest(&mut self) {
        self.inner.rest();
    }

    fn cells(&self) -> &dyn Evolve {
        self.inner.cells()
    }

    fn engine(&self) -> Engine {
        self.inner.engine()
    }
}
