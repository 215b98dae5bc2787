//! The fate of a pattern on a finite grid, where the whole grid must come back in the end.

use super::fate::{Fate, FateKind};
use super::{Allowance, Analyst, Census};
use crate::Topology;
use crate::document::Cells;
use crate::engine::dense::Dense;
use crate::engine::{Evolve, Work};
use crate::error::{Error, Result};
use crate::lab::cells::{self, Cell};
use crate::lab::object::Placed;
use crate::rule::Ends;

/// How far past the seam of a torus an object is followed.
const OVERLAP: i32 = 40;

/// A grid, and its generation.
struct Walker {
    dense: Dense,
    time: i64,
    work: Work,
}

impl Walker {
    fn advance(&mut self, generations: i64) -> Result<()> {
        let end = self.time + generations;
        while self.time < end {
            let stride =
                self.dense.advance(&(end - self.time).into(), self.time % 2 != 0, Work::MAX / 2)?;
            (self.time, self.work) =
                (self.time + stride.generations.saturated() as i64, self.work + stride.work + 100);
        }
        Ok(())
    }
}

impl Analyst {
    pub(super) fn circle(
        &mut self,
        start: &Cells,
        time: i64,
        allowance: &mut Allowance,
    ) -> Result<Fate> {
        let (setup, topology) = (self.dish.setup.clone(), self.topology);
        let walker =
            || Dense::new(&setup, topology, start).map(|dense| Walker { dense, time, work: 0 });
        let snapshot =
            |walker: &Walker| walker.dense.snapshot().ok_or_else(|| Error::memory(setup.memory));
        let fate = |kind, walker: &Walker| {
            let population = walker.dense.population().saturated();
            Fate {
                kind,
                generation: walker.time.into(),
                population,
                on_grid: true,
                ..Fate::default()
            }
        };
        // Brent's method, on the cells themselves. The start is kept too, so that a pattern which comes
        // back is known as soon as it does. A board's border is settled only after a step.
        let stride = if setup.rule.alternates() { 2 } else { 1 };
        let mut hare = walker()?;
        hare.advance(stride)?;
        let first = (hare.time, snapshot(&hare)?);
        let mut mark = first.clone();
        let period = loop {
            if !allowance.permits(hare.time - first.0, hare.work) {
                let mut last = walker()?;
                last.advance(hare.time - first.0)?;
                return Ok(fate(FateKind::Undecided, &last));
            }
            hare.advance(stride)?;
            if let Some((then, _)) =
                [&mark, &first].into_iter().find(|(_, cells)| hare.dense.matches(cells))
            {
                break hare.time - then;
            }
            if hare.time - mark.0 > (mark.0 - time) / 2 {
                mark = (hare.time, snapshot(&hare)?);
            }
        };
        // Two walkers a period apart first agree where the cycle begins.
        let mut tortoise = walker()?;
        hare = walker()?;
        hare.advance(period)?;
        while !tortoise.dense.has_cells_of(&hare.dense) {
            tortoise.advance(1)?;
            hare.advance(1)?;
        }
        let settled = fate(FateKind::Settles, &tortoise);
        if settled.population == allowance.walls {
            return Ok(Fate { kind: FateKind::Dies, ..settled });
        }
        let census = self.census_on_grid(&tortoise, period)?;
        Ok(match tortoise.time == time {
            true => Fate {
                census,
                on_grid: true,
                ..Fate::returning(settled.population, time, period, (0, 0))
            },
            false => Fate { period: Some(period as u64), census, ..settled },
        })
    }

    /// The census of a grid's cells, if they are objects that would be the same on the plane.
    fn census_on_grid(&mut self, walker: &Walker, period: i64) -> Result<Option<Census>> {
        if self.registrar.is_none() || walker.dense.population() > super::MAX_POPULATION {
            return Ok(None);
        }
        let mut cells = cells::list(&walker.dense.pattern(self.dish.setup.memory)?);
        if self.topology.ends() == Ends::Joined {
            let Some(unwrapped) = unwrap(&cells, self.topology) else { return Ok(None) };
            cells = unwrapped;
        }
        let ash = self.lab.ash(&cells, walker.time, period.min(1_000), true)?;
        // What lives by an edge or a seam may do something else alone, so each must keep the grid's time.
        let keeps_time = |placed: &Placed| {
            period % placed.object.period() == 0 && (period > 1 || !placed.object.is_ship())
        };
        Ok(ash.filter(|ash| ash.iter().all(keeps_time)).and_then(|ash| self.census(&ash)))
    }
}

/// The cells of a torus with no cluster cut by a seam, unless one goes all the way round.
fn unwrap(cells: &[Cell], torus: Topology) -> Option<Vec<Cell>> {
    let [width, height] = torus.sides().map(|side| side as i32);
    let within = |at: i32, side: i32, margin: i32| {
        (-(side / 2) - margin..side - side / 2 + margin).contains(&at)
    };
    let on_grid =
        |cell: &Cell, margin: i32| within(cell.x, width, margin) && within(cell.y, height, margin);
    let copies =
        (0..9).map(|copy| cells::moved(cells, ((copy % 3 - 1) * width, (copy / 3 - 1) * height)));
    let tiled = cells::merged(copies.map(|copy| copy.filter(|cell| on_grid(cell, OVERLAP))));
    let unwrapped = cells::merged(
        cells::clusters(&tiled, 3).into_iter().filter(|cluster| on_grid(&cluster[0], 0)),
    );
    (unwrapped.len() == cells.len()).then_some(unwrapped)
}
