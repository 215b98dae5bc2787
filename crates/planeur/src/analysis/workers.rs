//! Many small questions, shared between threads.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use super::Analyst;
use crate::base::error::{Error, Result};
use crate::engine::{Setup, Work};
use crate::rule::Topology;
use crate::universe::{Budget, Progress};

/// The work of each thread between two questions to the budget.
const ROUND: Work = 30_000_000;

/// What each of so many threads gets, so that together they keep to the memory limit.
pub fn each_of(setup: &Setup, threads: usize) -> Setup {
    Setup { memory: setup.memory / threads as u64, ..setup.clone() }
}

/// Does the jobs numbered from 0 to below `count`, or, if the budget stops them, all of the first few.
/// Returns how many were done, and what each thread gathered.
pub fn share<T: Default + Send>(
    setup: &Setup,
    count: u64,
    budget: &mut dyn Budget,
    job: impl Fn(&mut Analyst, u64, &mut T) -> Result<()> + Send + Sync,
) -> Result<(u64, Vec<T>)> {
    let threads = setup.threads.size().min(count.try_into().unwrap_or(usize::MAX)).max(1);
    let each = each_of(setup, threads);
    let whole = |error: Error| error.naming_limit(setup.memory);
    let workers =
        (0..threads).map(|_| Ok((Analyst::new(&each, Topology::PLANE)?, T::default(), Ok(()))));
    let mut workers = workers.collect::<Result<Vec<_>>>().map_err(whole)?;
    let next = AtomicU64::new(0);
    loop {
        // A thread that has done its round goes on while another is held up by a long job.
        let within_round = AtomicUsize::new(0);
        setup.threads.each(workers.iter_mut(), |(analyst, gathered, outcome)| {
            let work = |analyst: &Analyst| analyst.isolated.work + analyst.classifier.isolated.work;
            let end = work(analyst) + ROUND;
            let mut take_next = |analyst: &mut Analyst| {
                let step = |next: u64| (next < count && outcome.is_ok()).then(|| next + 1);
                let number = next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, step);
                number.map(|number| *outcome = job(analyst, number, gathered)).is_ok()
            };
            within_round.fetch_add(1, Ordering::Relaxed);
            while work(analyst) < end && take_next(analyst) {}
            within_round.fetch_sub(1, Ordering::Relaxed);
            while within_round.load(Ordering::Relaxed) > 0 && take_next(analyst) {}
        });
        workers.iter().try_for_each(|(_, _, outcome)| outcome.clone()).map_err(whole)?;
        let done = next.load(Ordering::Relaxed);
        if done == count || !budget.proceed(&Progress::new(0, done, done as f64 / count as f64)) {
            return Ok((done, workers.into_iter().map(|(_, gathered, _)| gathered).collect()));
        }
    }
}
