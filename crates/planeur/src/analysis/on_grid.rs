//! The fate of a pattern on a finite grid, where the whole grid must come back in the end.

use super::census::Census;
use super::fate::{Fate, FateKind};
use super::{Allowance, Analyst};
use crate::base::error::{Error, ErrorKind, Result};
use crate::document::Cells;
use crate::engine::dense::Dense;
use crate::engine::{Evolve, Setup, Work};
use crate::object::Watch;
use crate::object::cells::{self, Cell};
use crate::object::isolated::CELL_WORK;
use crate::object::periodic::Placed;
use crate::rule::{Ends, Topology};

/// How far past the seam of a torus an object is followed.
const OVERLAP: i32 = 40;

/// The longest period that an object on a grid is given to come back in.
const MAX_PATIENCE: i64 = 1_000;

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
    pub(super) fn identify_on_grid(
        &mut self,
        start: &Cells,
        time: i64,
        allowance: &mut Allowance,
    ) -> Result<Fate> {
        // There are two walkers, or one and its snapshots.
        let setup = Setup { memory: self.memory / 2, ..self.isolated.setup.clone() };
        let topology = self.topology;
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
        // The hare goes one stride past the limit, and what is reported is the grid at the limit.
        let mut at_limit = None;
        let period = loop {
            if hare.time - time >= allowance.generations {
                at_limit.get_or_insert_with(|| fate(FateKind::Undecided, &hare));
            }
            if !allowance.permits(hare.time - first.0, hare.work) {
                return Ok(at_limit.unwrap_or_else(|| fate(FateKind::Undecided, &hare)));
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
        let unfinished = fate(FateKind::Undecided, &hare);
        drop((hare, first, mark));
        // Two walkers a period apart first agree where the cycle begins.
        let (mut tortoise, mut hare) = (walker()?, walker()?);
        while hare.time - time < period || !tortoise.dense.has_cells_of(&hare.dense) {
            if hare.time - time >= period {
                tortoise.advance(1)?;
            }
            let before = hare.work;
            hare.advance(1)?;
            if allowance.spend(2 * (hare.work - before)).is_err() {
                return Ok(unfinished);
            }
        }
        drop(hare);
        let settled = fate(FateKind::Settles, &tortoise);
        if settled.population == allowance.walls {
            return Ok(Fate { kind: FateKind::Dies, ..settled });
        }
        let is_returning = tortoise.time == time;
        // The fate is proved with or without a census.
        let census = match self.census_on_grid(tortoise, period, allowance) {
            Err(error) if error.kind() == ErrorKind::Stopped => None,
            census => census?,
        };
        Ok(match is_returning {
            true => Fate {
                census,
                on_grid: true,
                ..Fate::returning(settled.population, time, period, (0, 0))
            },
            false => Fate { period: Some(period as u64), census, ..settled },
        })
    }

    /// The census of a grid's cells, if they are objects that do there just what they would on the plane.
    fn census_on_grid(
        &mut self,
        mut walker: Walker,
        period: i64,
        allowance: &mut Allowance,
    ) -> Result<Option<Census>> {
        let population = walker.dense.population();
        if self.apgcodes.is_none() || population > super::MAX_POPULATION {
            return Ok(None);
        }
        self.check_room(population.saturated())?;
        let (memory, topology) = (self.isolated.setup.memory, self.topology);
        let watch = &mut |work| allowance.spend(work);
        let mut cells = cells::list(&walker.dense.pattern(memory)?);
        if topology.ends() == Ends::Joined {
            let Some(unwrapped) = unwrap(&cells, topology, watch)? else { return Ok(None) };
            cells = unwrapped;
        }
        let Some(ash) =
            self.classifier.objects(&cells, walker.time, period.min(MAX_PATIENCE), watch)?
        else {
            return Ok(None);
        };
        let keeps_time = |placed: &Placed| {
            period % placed.object.period() == 0 && (period > 1 || !placed.object.is_ship())
        };
        if !ash.iter().all(keeps_time) {
            return Ok(None);
        }
        // What lives by an edge or a seam may do something else alone, so the two are compared for a period.
        for _ in 0..period {
            walker.advance(1)?;
            let expected = ash.iter().flat_map(|placed| placed.at(walker.time));
            let expected =
                Option::<Vec<Cell>>::from_iter(expected.map(|cell| onto_grid(cell, topology)));
            let found = cells::list(&walker.dense.pattern(memory)?);
            watch(walker.dense.reading_cost() + CELL_WORK * found.len() as Work)?;
            if expected.is_none_or(|expected| cells::merged([expected]) != found) {
                return Ok(None);
            }
        }
        self.census(&ash, watch)
    }
}

/// Where a cell of the plane lies on a grid, unless it is past an edge that is not joined to its opposite.
fn onto_grid(cell: Cell, grid: Topology) -> Option<Cell> {
    let (x, y) = grid.wrapped([cell.x.into(), cell.y.into()])?.into();
    Some(Cell { x: x as i32, y: y as i32, ..cell })
}

/// The cells of a torus with no cluster cut by a seam, unless one goes all the way round.
fn unwrap(cells: &[Cell], torus: Topology, watch: Watch) -> Result<Option<Vec<Cell>>> {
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
        cells::clusters(&tiled, 3, watch)?.into_iter().filter(|cluster| on_grid(&cluster[0], 0)),
    );
    Ok((unwrapped.len() == cells.len()).then_some(unwrapped))
}
