//! The mean of a measurement over many soups.
//!
//! Values and their squares are added up as exact integers. So the order of the runs does not matter, and
//! the table is the same on any number of threads or of machines. A run is added only once it has ended under
//! every rule and density, after all those before it, so an ensemble that is stopped is a smaller one.

mod on_gpu;
mod starts;

use std::ops::Range;

use self::on_gpu::EnsembleJob;
use self::starts::Starts;
use super::measurement::{Measurement, Record, Recorder};
use super::measures::{Curve, Measures, Quantity, Series};
use super::value::Value;
use crate::analysis::batch::{Batch, Leg, ROUND, Runner};
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::engine::{SLICE, Work};
use crate::format::Reader;
use crate::message;
use crate::soup::Soup;
use crate::universe::{Budget, Progress, Settings};

/// A density is counted in so many parts.
const DENSITY_UNITS: f64 = (1_u64 << 48) as f64;

/// The most runs of one curve. Beyond that, seeds would repeat.
const MAX_RUNS: u64 = 1 << 32;

/// How far the other threads may get ahead of a slow run.
const ROUNDS_AHEAD: u64 = 4;

/// About the work between two questions of a universe, on a small grid; and for each cell of a row.
const QUESTION_WORK: Work = 50_000;
const CELL_WORK: Work = 10;

/// Soups of each of several densities, under each of several rules, all measured alike.
///
/// Run number k takes the soup's seed plus k × 2^32, whatever its rule and its density.
///
/// ```
/// use planeur::{Ensemble, Grid, Measurement, Progress, Reader, Settings, Soup};
///
/// let soups = [0.2, 0.5].map(|density| Soup::new(16, 16, 1).unwrap().with_density(density).unwrap());
/// let readers = vec![Reader::new().grid(Grid::Torus)];
/// let ensemble = Ensemble::new(Measurement::new(10), readers, soups.into(), 20)?;
/// let measures = ensemble.measure(&Settings::new(), &mut |_: &Progress| true)?;
/// assert_eq!(measures.curves()[1].soup_density, Some(0.5));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Debug)]
pub struct Ensemble {
    plan: Measurement,
    readers: Vec<Reader>,
    soups: Vec<Soup>,
    runs: u64,
    quantities: Vec<Quantity>,
}

/// Measures the soups of one thread.
struct CurveRunner<'a> {
    ensemble: &'a Ensemble,
    starts: &'a Starts<'a>,
    settings: Settings,
    /// The start that is under way, and each quantity of each of its rows so far.
    recorder: Option<Recorder<'a>>,
    values: Vec<Count>,
}

impl Runner for CurveRunner<'_> {
    type Outcome = Vec<Count>;

    fn run(&mut self, starts: Range<u64>, most: Work, outcome: &mut Vec<Count>) -> Result<Leg> {
        let Ensemble { plan, quantities, .. } = self.ensemble;
        let mut recorder = match self.recorder.take() {
            Some(recorder) => recorder,
            None => {
                let start = self.starts.get(starts.start)?;
                Recorder::new(plan, &start, &self.settings)?
            }
        };
        let mut work = 0;
        while work < most {
            // A universe that has begun asks again only after a slice of work.
            let mut ask = |now: &Progress| {
                work += if now.fraction() > 0.0 { SLICE } else { QUESTION_WORK };
                work < most
            };
            let Some(sample) = recorder.next(&mut ask)? else { break };
            self.values.extend(quantities.iter().map(|&quantity| exact(sample.value(quantity))));
            work += QUESTION_WORK + CELL_WORK * sample.population.saturated().min(ROUND);
            if recorder.has_ended() {
                outcome.append(&mut self.values);
                return Ok(Leg::ended_one(work));
            }
        }
        let under_way = plan.fraction(recorder.age());
        self.recorder = Some(recorder);
        Ok(Leg { ended: 0, under_way, work })
    }
}

fn exact(value: Value) -> Count {
    match value {
        Value::Whole(count) => count,
        density => ((density.to_f64().unwrap_or(0.0) * DENSITY_UNITS).round() as u64).into(),
    }
}

/// The sums of the first runs.
struct Totals {
    sums: Vec<Count>,
    runs: u64,
    /// The values of the next run, whose curves have not all ended.
    waiting: Vec<Count>,
}

impl Totals {
    fn add(&mut self, values: Vec<Count>) {
        for value in values {
            self.waiting.push(value);
            if 2 * self.waiting.len() < self.sums.len() {
                continue;
            }
            for (sums, value) in self.sums.chunks_mut(2).zip(self.waiting.drain(..)) {
                sums[1] += &value * &value;
                sums[0] += value;
            }
            self.runs += 1;
        }
    }
}

impl Ensemble {
    /// It has a curve for each reader, which gives a rule and a grid, with each soup.
    ///
    /// # Errors
    /// If there is no curve, if the runs are not from 1 to 2^32, or if the table would have more than
    /// 1,000,000 rows.
    pub fn new(
        plan: Measurement,
        readers: Vec<Reader>,
        soups: Vec<Soup>,
        runs: u64,
    ) -> Result<Ensemble> {
        let curves = readers.len() * soups.len();
        if curves == 0 || !(1..=MAX_RUNS).contains(&runs) {
            return Err(Error::new(ErrorKind::Number, message!("ensemble-size", limit = MAX_RUNS)));
        }
        plan.check_size(curves, u64::MAX)?;
        // The place of a soup's box has no mean worth having.
        let quantities =
            plan.quantities().filter(|one| !matches!(one, Quantity::X | Quantity::Y)).collect();
        Ok(Ensemble { plan, readers, soups, runs, quantities })
    }

    /// The mean and the standard error of each quantity. If the budget stops it, they are those of the first
    /// [`runs`](Measures::runs).
    ///
    /// # Errors
    /// If that is before the first has ended, and those of [`Reader::soup`] and [`Measurement::of`].
    pub fn measure(&self, settings: &Settings, budget: &mut dyn Budget) -> Result<Measures> {
        let Totals { sums, runs, .. } = self.totals(0..self.runs, settings, budget)?;
        Error::unless_stopped(runs > 0)?;
        self.table_of(&sums, runs)
    }

    fn curves(&self) -> usize {
        self.readers.len() * self.soups.len()
    }

    /// The place of a row's first sum. Each quantity has two: of its values, and of their squares.
    fn place(&self, curve: usize, row: u64) -> usize {
        (curve * self.plan.rows() as usize + row as usize) * self.quantities.len() * 2
    }

    /// The sums of some of the runs. Those of separate ranges add up, place by place.
    #[doc(hidden)]
    pub fn sums(
        &self,
        runs: Range<u64>,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Vec<Count>> {
        let wanted = runs.start..runs.end.min(self.runs).max(runs.start);
        let totals = self.totals(wanted.clone(), settings, budget)?;
        Error::unless_stopped(totals.runs == wanted.end - wanted.start)?;
        Ok(totals.sums)
    }

    /// Those of all these runs, or of the first of them if the budget stops it.
    fn totals(
        &self,
        runs: Range<u64>,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Totals> {
        let curves = self.curves() as u64;
        self.plan.check_size(self.curves(), settings.memory)?;
        let starts_per_round = 1 + ROUND / QUESTION_WORK / self.plan.rows();
        let batch = Batch {
            starts_per_result: curves,
            most_ahead: ROUNDS_AHEAD * starts_per_round,
            may_skip_laps: self.plan.may_skip_laps(),
            ..Batch::new((runs.end - runs.start) * curves, settings)
        };
        let starts = &Starts::new(self, runs.start)?;
        let new_runner = |settings: Settings| {
            self.plan.check_size(self.curves(), settings.memory)?;
            Ok(CurveRunner { ensemble: self, starts, settings, recorder: None, values: Vec::new() })
        };
        let sums = vec![Count::ZERO; self.place(self.curves(), 0)];
        let mut totals = Totals { sums, runs: 0, waiting: Vec::new() };
        let keep = |values| {
            totals.add(values);
            Ok(())
        };
        let new_job = || EnsembleJob::new(self, starts, settings);
        batch.run_anywhere(budget, new_runner, new_job, keep)?;
        Ok(totals)
    }

    /// The table of the sums of all the runs.
    #[doc(hidden)]
    pub fn table(&self, sums: &[Count]) -> Result<Measures> {
        self.table_of(sums, self.runs)
    }

    fn table_of(&self, sums: &[Count], runs: u64) -> Result<Measures> {
        if sums.len() != self.place(self.curves(), 0) {
            return Err(Error::new(
                ErrorKind::Number,
                message!("request-malformed", cause = "sums"),
            ));
        }
        let rows = 0..self.plan.rows();
        let mut curves = Vec::new();
        for (curve, start) in Starts::new(self, 0)?.firsts.iter().enumerate() {
            let series = self.quantities.iter().enumerate().map(|(at, &quantity)| {
                let unit = if quantity == Quantity::Density { DENSITY_UNITS } else { 1.0 };
                let of_row =
                    |row| mean_and_error(&sums[self.place(curve, row) + 2 * at..], runs, unit);
                let (values, errors) = rows.clone().map(of_row).unzip();
                Series { quantity, values, errors: Some(errors) }
            });
            curves.push(Curve {
                rule: start.rule_and_grid(),
                rule_alone: start.rule.to_string(),
                soup_density: Some(self.soups[curve % self.soups.len()].density()),
                generations: rows.clone().map(|row| self.plan.age(row).into()).collect(),
                series: series.collect(),
            });
        }
        Ok(Measures { curves, runs: Some(runs) })
    }
}

/// The error is the sample's standard deviation over the root of the number of runs.
fn mean_and_error(sums: &[Count], runs: u64, unit: f64) -> (Value, Value) {
    let (sum, squares) = (&sums[0], &sums[1]);
    let spread = (squares * runs - sum * sum).to_f64();
    let error = (spread / (runs as f64 - 1.0)).sqrt() / runs as f64 / unit;
    let mean = Value::Real(sum.to_f64() / runs as f64 / unit);
    (mean, if runs > 1 { Value::Real(error) } else { Value::Missing })
}
