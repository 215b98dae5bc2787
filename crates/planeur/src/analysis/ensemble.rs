//! The mean of a measurement over many soups.
//!
//! Values and their squares are added up as exact integers. So the order of the runs does not matter, and
//! the table is the same on any number of threads or of machines.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::measurement::{Measurement, Recorder};
use super::measures::{Curve, Measures, Quantity, Series, Value};
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::document::Document;
use crate::engine::threads::Threads;
use crate::engine::{SLICE, Work};
use crate::format::Reader;
use crate::message;
use crate::soup::Soup;
use crate::universe::{Budget, Progress, Settings};

/// A density is counted in so many parts.
const DENSITY_UNITS: f64 = (1_u64 << 48) as f64;

/// The most runs of one curve. Beyond that, seeds would repeat.
const MAX_RUNS: u64 = 1 << 32;

/// The work of each thread between two questions to the budget.
const ROUND: Work = 40_000_000;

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

/// What one thread is doing, and what it has added up.
struct Worker<'a> {
    /// A run under way, and its curve.
    run: Option<(usize, Recorder<'a>)>,
    sums: Vec<Count>,
    rows_done: u64,
    outcome: Result<()>,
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

    /// The mean and the standard error of each quantity.
    ///
    /// # Errors
    /// If the budget stops it, and those of [`Reader::soup`] and [`Measurement::of`].
    pub fn measure(&self, settings: &Settings, budget: &mut dyn Budget) -> Result<Measures> {
        self.table(&self.sums(0..self.runs, settings, budget)?)
    }

    fn curves(&self) -> usize {
        self.readers.len() * self.soups.len()
    }

    fn start(&self, curve: usize, run: u64) -> Result<Document> {
        let soup = self.soups[curve % self.soups.len()];
        self.readers[curve / self.soups.len()]
            .soup(soup.with_seed(soup.seed().wrapping_add(run << 32)))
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
        let count = runs.end.min(self.runs).saturating_sub(runs.start) * self.curves() as u64;
        let threads = Threads::new(settings.threads);
        let size = threads.size().min(count.try_into().unwrap_or(usize::MAX)).max(1);
        let each = settings.clone().threads(1).memory(settings.memory / size as u64);
        let whole = |error: Error| error.naming_limit(settings.memory);
        self.plan.check_size(self.curves(), each.memory).map_err(whole)?;
        let no_sums = vec![Count::ZERO; self.place(self.curves(), 0)];
        let worker = |_| Worker { run: None, sums: no_sums.clone(), rows_done: 0, outcome: Ok(()) };
        let mut workers = Vec::from_iter((0..size).map(worker));
        let next = AtomicU64::new(0);
        let take = || {
            let job = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&job| job < count)?;
            let curves = self.curves() as u64;
            Some(((job % curves) as usize, runs.start + job / curves))
        };
        let all_rows = count as f64 * self.plan.rows() as f64;
        loop {
            threads.each(workers.iter_mut(), |worker| {
                worker.outcome = self.round(worker, &take, &each)
            });
            workers.iter().try_for_each(|worker| worker.outcome.clone()).map_err(whole)?;
            if next.load(Ordering::Relaxed) >= count && workers.iter().all(|one| one.run.is_none())
            {
                break;
            }
            let rows: u64 = workers.iter().map(|worker| worker.rows_done).sum();
            let progress = Progress::new(0, rows / self.plan.rows(), rows as f64 / all_rows);
            Error::unless_stopped(budget.proceed(&progress))?;
        }
        let mut sums = no_sums;
        for worker in workers {
            sums.iter_mut().zip(worker.sums).for_each(|(all, one)| *all += one);
        }
        Ok(sums)
    }

    /// Does a round of one thread's work. `take` gives the curve and the number of a run that no one has.
    fn round<'a>(
        &'a self,
        worker: &mut Worker<'a>,
        take: &dyn Fn() -> Option<(usize, u64)>,
        settings: &Settings,
    ) -> Result<()> {
        let mut work = 0;
        while work < ROUND {
            if worker.run.is_none() {
                let Some((curve, run)) = take() else { break };
                let recorder = Recorder::new(&self.plan, &self.start(curve, run)?, settings)?;
                worker.run = Some((curve, recorder));
            }
            let Some((curve, recorder)) = &mut worker.run else { break };
            let place = self.place(*curve, recorder.row);
            // A universe that has begun asks again only after a slice of work.
            let mut ask = |now: &Progress| {
                work += if now.fraction() > 0.0 { SLICE } else { QUESTION_WORK };
                work < ROUND
            };
            let Some(sample) = recorder.next(&mut ask)? else { break };
            for (&quantity, sums) in self.quantities.iter().zip(worker.sums[place..].chunks_mut(2))
            {
                let units = match sample.value(quantity) {
                    Value::Whole(count) => count,
                    other => {
                        ((other.to_f64().unwrap_or(0.0) * DENSITY_UNITS).round() as u64).into()
                    }
                };
                sums[1] += &units * &units;
                sums[0] += units;
            }
            work += QUESTION_WORK + CELL_WORK * sample.population.saturated().min(ROUND);
            worker.rows_done += 1;
            if recorder.has_ended() {
                worker.run = None;
            }
        }
        Ok(())
    }

    /// The table of the sums of all the runs.
    #[doc(hidden)]
    pub fn table(&self, sums: &[Count]) -> Result<Measures> {
        if sums.len() != self.place(self.curves(), 0) {
            return Err(Error::new(
                ErrorKind::Number,
                message!("request-malformed", cause = "sums"),
            ));
        }
        let rows = 0..self.plan.rows();
        let mut curves = Vec::new();
        for curve in 0..self.curves() {
            let series = self.quantities.iter().enumerate().map(|(at, &quantity)| {
                let unit = if quantity == Quantity::Density { DENSITY_UNITS } else { 1.0 };
                let of_row =
                    |row| self.mean_and_error(&sums[self.place(curve, row) + 2 * at..], unit);
                let (values, errors) = rows.clone().map(of_row).unzip();
                Series { quantity, values, errors: Some(errors) }
            });
            curves.push(Curve {
                rule: self.start(curve, 0)?.rule_and_grid(),
                soup_density: Some(self.soups[curve % self.soups.len()].density()),
                generations: rows.clone().map(|row| self.plan.age(row).into()).collect(),
                series: series.collect(),
            });
        }
        Ok(Measures { curves })
    }

    /// The error is the sample's standard deviation over the root of the number of runs.
    fn mean_and_error(&self, sums: &[Count], unit: f64) -> (Value, Value) {
        let (sum, squares) = (&sums[0], &sums[1]);
        let runs = self.runs as f64;
        let spread = (squares * self.runs - sum * sum).to_f64();
        let error = (spread / (runs - 1.0)).sqrt() / runs / unit;
        let mean = Value::Real(sum.to_f64() / runs / unit);
        (mean, if self.runs > 1 { Value::Real(error) } else { Value::Missing })
    }
}
