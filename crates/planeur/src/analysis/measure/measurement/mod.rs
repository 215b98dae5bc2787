//! Measuring a pattern as it evolves.

mod on_gpu;

pub(super) use self::on_gpu::GpuRecorder;
use self::on_gpu::RowByRow;
use super::diverge::flipped;
use super::measures::{Curve, Measures, Quantity, Series};
use super::value::Value;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::document::Document;
use crate::engine::dense::cycle::SHORT_RUN;
use crate::message;
use crate::pattern::Pattern;
use crate::rule::Ends;
use crate::universe::{Budget, Engine, Progress, Settings, Universe, gpu_kernel, stop_or_fail};

/// The most rows in a table.
const MAX_ROWS: u64 = 1_000_000;

/// About the memory that a row takes, on its way to a file too.
const ROW_BYTES: u64 = 1_000;

/// The memory limit is shared between the engines, and the copies of their cells that are compared.
const SHARES: u64 = 4;

/// Which generations to measure, and whether to measure the damage of a flip too.
///
/// ```
/// use planeur::{Measurement, Progress, Settings};
///
/// let blinker = "3o!".parse()?;
/// let measures = Measurement::new(1).of(&[blinker], &Settings::new(), &mut |_: &Progress| true)?;
/// assert!(measures.csv().ends_with("\n1,3,2,2,1,1,-1,1,3\n"));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measurement {
    generations: u64,
    every: u64,
    flips: Vec<Point>,
}

impl Measurement {
    /// The start, and each of so many generations after it.
    pub fn new(generations: u64) -> Measurement {
        Measurement { generations, every: 1, flips: Vec::new() }
    }

    /// Only one generation in so many, and the last.
    #[must_use]
    pub fn every(self, every: u64) -> Measurement {
        Measurement { every: every.max(1), ..self }
    }

    /// With the damage that follows from flipping these cells at the start.
    #[must_use]
    pub fn flipping(self, flips: Vec<Point>) -> Measurement {
        Measurement { flips, ..self }
    }

    /// The curve of each document. If the budget stops it, the table has the rows that were done.
    ///
    /// # Errors
    /// If the table would have more than 1,000,000 rows, if a flip is not on the grid, and those of
    /// [`Universe::advance_within`].
    pub fn of(
        &self,
        documents: &[Document],
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Measures> {
        self.check_size(documents.len(), settings.memory)?;
        let whole = |error: Error| error.naming_limit(settings.memory);
        let total = self.rows() as f64 * documents.len() as f64;
        let mut measures = Measures::default();
        let mut done = 0;
        for document in documents {
            let mut recorder = match self.recorder(document, settings, budget) {
                Ok(recorder) => recorder,
                Err(error) => {
                    return stop_or_fail(budget, whole(error), done > 0).map(|()| measures);
                }
            };
            let empty = |quantity| Series { quantity, values: Vec::new(), errors: None };
            let series = self.quantities().map(empty).collect();
            let mut curve = Curve {
                rule: document.rule_and_grid(),
                rule_alone: document.rule.to_string(),
                series,
                ..Curve::default()
            };
            while !recorder.has_ended() {
                let mut ask = |now: &Progress| {
                    budget.proceed(&Progress::new(now.generation(), done, done as f64 / total))
                };
                let sample = recorder
                    .next(&mut ask)
                    .or_else(|error| stop_or_fail(budget, whole(error), done > 0).map(|()| None))?;
                let Some(sample) = sample else { break };
                for series in &mut curve.series {
                    series.values.push(sample.value(series.quantity));
                }
                curve.generations.push(sample.generation);
                done += 1;
            }
            measures.curves.push(curve);
            if !recorder.has_ended() {
                break;
            }
        }
        Ok(measures)
    }

    fn recorder<'a>(
        &'a self,
        start: &'a Document,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Box<dyn Record + 'a>> {
        if settings.engine != Engine::Gpu {
            return Ok(Box::new(Recorder::new(self, start, settings)?));
        }
        let kernel = gpu_kernel(start, &start.cells.narrow(&start.rule), settings)?;
        budget.note(&kernel.describe());
        Ok(Box::new(RowByRow::new(self, &kernel, start)?))
    }

    /// The document at each generation that would be measured.
    ///
    /// # Errors
    /// If they pass the memory limit or the budget stops it, and those of [`of`](Measurement::of).
    pub fn frames(
        &self,
        document: &Document,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Vec<Document>> {
        self.check_size(1, settings.memory)?;
        let mut universe = Universe::with_settings(document, settings)?;
        let mut frames = Vec::new();
        let mut bytes = 0;
        for row in 0..self.rows() {
            Error::unless_stopped(advance_to(
                &mut universe,
                &(document.generation() + self.age(row)),
                budget,
            )?)?;
            let frame = universe.document()?;
            bytes += frame.pattern().bytes();
            Error::check_memory(bytes, settings.memory)?;
            frames.push(frame);
        }
        Ok(frames)
    }

    #[doc(hidden)]
    pub fn rows(&self) -> u64 {
        self.generations.div_ceil(self.every).saturating_add(1)
    }

    /// The generations from the start to a row.
    pub(super) fn age(&self, row: u64) -> u64 {
        row.saturating_mul(self.every).min(self.generations)
    }

    /// The part of a run that is done at some age.
    pub(super) fn fraction(&self, age: u64) -> f64 {
        age as f64 / self.generations.max(1) as f64
    }

    /// A start with flips has a twin.
    pub(super) fn grids_per_start(&self) -> usize {
        if self.flips.is_empty() { 1 } else { 2 }
    }

    /// Whether rows are so far apart that the processor looks for a cycle between them.
    pub(super) fn may_skip_laps(&self) -> bool {
        self.age(1) > SHORT_RUN
    }

    pub(super) fn quantities(&self) -> impl Iterator<Item = Quantity> {
        let is_damage = |quantity| matches!(quantity, Quantity::Differing | Quantity::Distance);
        let all = Quantity::ALL.into_iter().map(|(quantity, _)| quantity);
        all.filter(move |&quantity| !is_damage(quantity) || !self.flips.is_empty())
    }

    pub(super) fn check_size(&self, curves: usize, memory: u64) -> Result<()> {
        let rows = self.rows().saturating_mul(curves as u64);
        if rows > MAX_ROWS + curves as u64 {
            return Err(Error::new(
                ErrorKind::Limit,
                message!("measure-too-long", limit = MAX_ROWS),
            ));
        }
        Error::check_memory(rows * ROW_BYTES, memory)
    }
}

/// Returns whether it got there. The budget is asked first, as a short advance would never ask it.
fn advance_to(
    universe: &mut Universe,
    generation: &Count,
    budget: &mut dyn Budget,
) -> Result<bool> {
    let left = generation - universe.generation();
    if left <= 0 {
        return Ok(true);
    }
    Ok(budget.proceed(&Progress::new(universe.generation(), 0, 0.0))
        && universe.advance_within(left, budget)?)
}

/// One row of a table.
pub(super) struct Sample {
    pub generation: Count,
    pub population: Count,
    births: Count,
    deaths: Count,
    bounds: Option<Rect>,
    grid: Option<Rect>,
    differing: Count,
    distance: Count,
}

impl Sample {
    pub fn value(&self, quantity: Quantity) -> Value {
        let whole = |count: &Count| Value::Whole(count.clone());
        let bounds = self.bounds.as_ref();
        match quantity {
            Quantity::Population => whole(&self.population),
            Quantity::Births => whole(&self.births),
            Quantity::Deaths => whole(&self.deaths),
            Quantity::Density => Value::Real(self.grid.as_ref().or(bounds).map_or(0.0, |room| {
                self.population.to_f64().min(f64::MAX) / (&room.width * &room.height).to_f64()
            })),
            Quantity::X => bounds.map_or(Value::Missing, |bounds| whole(&bounds.x)),
            Quantity::Y => bounds.map_or(Value::Missing, |bounds| whole(&bounds.y)),
            Quantity::Width => whole(bounds.map_or(&Count::ZERO, |bounds| &bounds.width)),
            Quantity::Height => whole(bounds.map_or(&Count::ZERO, |bounds| &bounds.height)),
            Quantity::Differing => whole(&self.differing),
            Quantity::Distance => whole(&self.distance),
        }
    }
}

/// A measurement under way. A budget may stop it anywhere, and it goes on from there.
pub(super) trait Record {
    fn has_ended(&self) -> bool;

    /// The next row, unless the budget stops it first.
    fn next(&mut self, budget: &mut dyn Budget) -> Result<Option<Sample>>;
}

/// It measures the cells of a universe.
pub(super) struct Recorder<'a> {
    plan: &'a Measurement,
    first_generation: Count,
    universe: Universe,
    twin: Option<Universe>,
    /// The next row.
    row: u64,
    /// The cells that were last copied out, and their generation.
    earlier: (Count, Pattern),
}

impl<'a> Recorder<'a> {
    pub fn new(
        plan: &'a Measurement,
        start: &Document,
        settings: &Settings,
    ) -> Result<Recorder<'a>> {
        let settings = settings.clone().memory(settings.memory / SHARES);
        let universe = Universe::with_settings(start, &settings)?;
        let pattern = universe.pattern()?;
        let mut twin = None;
        if !plan.flips.is_empty() {
            let twin_start = start.clone().with_pattern(flipped(start, &pattern, &plan.flips)?);
            twin = Some(Universe::with_settings(&twin_start, &settings)?);
        }
        let first_generation = start.generation().clone();
        let earlier = (first_generation.clone(), pattern);
        Ok(Recorder { plan, first_generation, universe, twin, row: 0, earlier })
    }

    /// The generations since the start.
    pub fn age(&self) -> u64 {
        (self.universe.generation() - &self.first_generation).saturated()
    }

    /// How far some cells reach from the first flip. On a torus that is by the shortest way.
    fn distance(&self, damage: &Pattern) -> Result<Count> {
        let Some(Point { x, y }) = self.plan.flips.first() else { return Ok(Count::ZERO) };
        let mut centred = damage.moved(-x.clone(), -y.clone());
        if self.universe.topology().ends() == Ends::Joined {
            centred = self.universe.heading().with_pattern_wrapped(centred)?.pattern();
        }
        Ok(centred.bounds().map_or(Count::ZERO, |bounds| {
            let farthest = (bounds.right() - 1).max(bounds.bottom() - 1);
            farthest.max(-bounds.x).max(-bounds.y)
        }))
    }
}

impl Record for Recorder<'_> {
    fn has_ended(&self) -> bool {
        self.row == self.plan.rows()
    }

    fn next(&mut self, budget: &mut dyn Budget) -> Result<Option<Sample>> {
        let generation = &self.first_generation + self.plan.age(self.row);
        let before = &generation - 1;
        if self.earlier.0 < before {
            if !advance_to(&mut self.universe, &before, budget)? {
                return Ok(None);
            }
            self.earlier = (before, self.universe.pattern()?);
        }
        for universe in [&mut self.universe].into_iter().chain(&mut self.twin) {
            if !advance_to(universe, &generation, budget)? {
                return Ok(None);
            }
        }
        let pattern = self.universe.pattern()?;
        let (_, earlier) =
            std::mem::replace(&mut self.earlier, (generation.clone(), pattern.clone()));
        let population = pattern.population();
        let births = pattern.difference(&earlier).population();
        let damage = match &self.twin {
            Some(twin) => pattern.changes(&twin.pattern()?)?,
            None => Pattern::default(),
        };
        self.row += 1;
        Ok(Some(Sample {
            generation,
            deaths: earlier.population() + &births - &population,
            population,
            births,
            bounds: pattern.bounds(),
            grid: self.universe.topology().rect(),
            differing: damage.population(),
            distance: self.distance(&damage)?,
        }))
    }
}
