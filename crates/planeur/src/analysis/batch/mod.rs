//! Running many starts: the soups of a search, the runs of an ensemble, a stack of arrays, the small organisms.
//!
//! Starts are numbered from 0. Each thread has a [`Runner`], and takes ranges of them from one counter. A range
//! is as long as its runner gets through in a part of a round, so a runner that does thousands at once is given
//! thousands. Outcomes are kept in the order of the starts, and so a batch that is stopped is a shorter one.

mod on_gpu;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

pub use self::on_gpu::GpuJob;
use crate::base::error::{Error, Result};
use crate::engine::threads::Threads;
use crate::engine::{SLICE, Work};
use crate::universe::{Budget, Progress, Settings, stop_or_fail};

/// The work of each thread between two questions to the budget.
pub const ROUND: Work = 30_000_000;

/// What runs the starts of one thread.
pub trait Runner: Send {
    /// What some starts that follow one another have given.
    type Outcome: Default + Send;

    /// Runs the first of some starts, or several, for about `work` if it can be interrupted. It adds those that end
    /// to `outcome`, and is called again with the others. An error is that of the first, and adds nothing.
    fn run(&mut self, starts: Range<u64>, work: Work, outcome: &mut Self::Outcome) -> Result<Leg>;
}

/// What one call to [`Runner::run`] did.
pub struct Leg {
    pub ended: u64,
    /// The parts that are done of the starts under way, added up.
    pub under_way: f64,
    pub work: Work,
}

impl Leg {
    pub fn ended_one(work: Work) -> Leg {
        Leg { ended: 1, under_way: 0.0, work }
    }
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub count: u64,
    /// How many starts make one result, and count as one in the progress.
    pub starts_per_result: u64,
    /// How many starts a thread may get ahead of a slow one. Their outcomes wait for it, and take memory.
    pub most_ahead: u64,
    /// How many starts a runner is given at least, while there are so many.
    pub at_once: u64,
    /// Whether a start may end far sooner than its first generations suggest, as the processor skips its laps.
    pub may_skip_laps: bool,
    /// The part of the memory limit that the runners do not get.
    pub reserved: u64,
    pub settings: &'a Settings,
}

/// The starts that nobody has taken yet.
struct Queue {
    next: AtomicU64,
    end: u64,
}

impl Queue {
    fn take(&self, most: u64) -> Option<Range<u64>> {
        let end_from = |start: u64| start.saturating_add(most).min(self.end);
        let advance = |start: u64| (start < self.end).then(|| end_from(start));
        let start = self.next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, advance).ok()?;
        Some(start..end_from(start))
    }
}

/// One thread.
struct Worker<R: Runner> {
    runner: R,
    /// The starts that it has taken and not ended, and how many it takes next.
    starts: Range<u64>,
    range_length: u64,
    least_length: u64,
    under_way: f64,
    ended: Vec<(Range<u64>, R::Outcome)>,
    /// The start that has failed.
    failure: Option<(u64, Error)>,
}

impl<R: Runner> Worker<R> {
    fn new(runner: R, at_once: u64) -> Worker<R> {
        Worker {
            runner,
            starts: 0..0,
            range_length: at_once,
            least_length: at_once,
            under_way: 0.0,
            ended: Vec::new(),
            failure: None,
        }
    }

    /// Works until no start is left, or `left` is 0. That gives the work to do next, from the work done so far.
    fn work(&mut self, queue: &Queue, left: impl Fn(Work) -> Work) {
        let mut spent = 0;
        while left(spent) > 0 && self.failure.is_none() {
            if self.starts.is_empty() {
                let Some(starts) = queue.take(self.range_length) else { return };
                self.starts = starts;
            }
            let first = self.starts.start;
            let spent_before = spent;
            let mut outcome = R::Outcome::default();
            while !self.starts.is_empty() && left(spent) > 0 {
                let work = left(spent).max(SLICE);
                match self.runner.run(self.starts.clone(), work, &mut outcome) {
                    Ok(leg) => {
                        self.starts.start += leg.ended;
                        self.under_way = leg.under_way;
                        spent += leg.work.max(1);
                    }
                    Err(error) => {
                        self.failure = Some((self.starts.start, error));
                        self.starts.end = self.starts.start;
                    }
                }
            }
            let count = self.starts.start - first;
            let fitting = count * SLICE / (spent - spent_before).max(1);
            self.range_length =
                fitting.clamp(self.least_length, self.range_length.saturating_mul(2));
            if count > 0 {
                self.ended.push((first..self.starts.start, outcome));
            }
        }
    }
}

impl Batch<'_> {
    pub fn new(count: u64, settings: &Settings) -> Batch<'_> {
        Batch {
            count,
            starts_per_result: 1,
            most_ahead: u64::MAX,
            at_once: 1,
            may_skip_laps: false,
            reserved: 0,
            settings,
        }
    }

    /// Gives `keep` the outcomes of all the starts or, if the budget stops them, of the first few. Returns how many
    /// it has kept. Each runner gets its share of the settings.
    pub fn run<R: Runner>(
        &self,
        budget: &mut dyn Budget,
        new_runner: impl Fn(Settings) -> Result<R>,
        mut keep: impl FnMut(R::Outcome) -> Result<()>,
    ) -> Result<u64> {
        let mut kept = 0;
        self.run_from(&mut kept, budget, new_runner, &mut keep)?;
        Ok(kept)
    }

    /// The same after the starts that are `kept` already. It counts the others there, even if it fails.
    fn run_from<R: Runner>(
        &self,
        kept: &mut u64,
        budget: &mut dyn Budget,
        new_runner: impl Fn(Settings) -> Result<R>,
        keep: &mut dyn FnMut(R::Outcome) -> Result<()>,
    ) -> Result<()> {
        let whole = |error: Error| error.naming_limit(self.settings.memory);
        let threads = Threads::new(self.settings.threads);
        let size = self.count.clamp(1, threads.size() as u64);
        let memory = (self.settings.memory - self.reserved) / size;
        let share = self.settings.clone().threads(1).memory(memory);
        let runners = (0..size).map(|_| Ok(Worker::new(new_runner(share.clone())?, self.at_once)));
        let mut workers = runners.collect::<Result<Vec<_>>>().map_err(whole)?;

        let mut queue = Queue { next: AtomicU64::new(*kept), end: 0 };
        let mut waiting = BTreeMap::new();
        let mut count = self.count;
        loop {
            queue.end = count.min(self.most_ahead.saturating_mul(size).saturating_add(*kept));
            do_round(&threads, &mut workers, &queue);
            let failures = workers.iter_mut().filter_map(|worker| worker.failure.take());
            if let Some((start, error)) = failures.min_by_key(|(start, _)| *start) {
                stop_or_fail(budget, whole(error), start >= self.starts_per_result)?;
                count = start;
            }
            for worker in &mut workers {
                worker.starts.end = worker.starts.end.min(count);
                waiting.extend(worker.ended.drain(..).map(|ended| (ended.0.start, ended)));
            }
            while let Some((starts, outcome)) = waiting.remove(kept) {
                *kept = starts.end;
                if let Err(error) = keep(outcome) {
                    return stop_or_fail(budget, whole(error), true);
                }
            }
            let under_way: f64 = workers.iter().map(|worker| worker.under_way).sum();
            let ahead: u64 = waiting.values().map(|(starts, _)| starts.end - starts.start).sum();
            let fraction = ((*kept + ahead) as f64 + under_way) / self.count as f64;
            let progress = Progress::new(0, *kept / self.starts_per_result, fraction);
            if *kept == count || !budget.proceed(&progress) {
                return Ok(());
            }
        }
    }
}

/// A thread that has done its round goes on while another is held up by a long start.
fn do_round<R: Runner>(threads: &Threads, workers: &mut [Worker<R>], queue: &Queue) {
    let within_round = AtomicUsize::new(0);
    threads.each(workers.iter_mut(), |worker| {
        within_round.fetch_add(1, Ordering::Relaxed);
        worker.work(queue, |spent| ROUND.saturating_sub(spent));
        within_round.fetch_sub(1, Ordering::Relaxed);
        worker.work(queue, |_| if within_round.load(Ordering::Relaxed) > 0 { SLICE } else { 0 });
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It ends all that it is given at once, as a graphics card would, and fails at one start.
    struct AllAtOnce {
        failing: u64,
    }

    impl Runner for AllAtOnce {
        type Outcome = Vec<u64>;

        fn run(&mut self, starts: Range<u64>, _: Work, outcome: &mut Vec<u64>) -> Result<Leg> {
            Error::check_memory(u64::from(starts.start == self.failing), 0)?;
            let end = if starts.contains(&self.failing) { self.failing } else { starts.end };
            outcome.extend(starts.start..end);
            Ok(Leg {
                ended: end - starts.start,
                under_way: 0.0,
                work: 1_000 * (end - starts.start),
            })
        }
    }

    struct TakesPart;

    impl Budget for TakesPart {
        fn proceed(&mut self, _: &Progress) -> bool {
            true
        }

        fn accepts_partial_result(&mut self, _: &Error) -> bool {
            true
        }
    }

    #[test]
    fn a_quick_runner_gets_thousands_at_once_and_a_failure_ends_the_batch_at_its_start() {
        for threads in [1, 3] {
            let settings = Settings::new().threads(threads);
            let mut ranges = Vec::new();
            let keep = |starts| {
                ranges.push(starts);
                Ok(())
            };
            let new_runner = |_| Ok(AllAtOnce { failing: 123_456 });
            let kept = Batch::new(200_000, &settings).run(&mut TakesPart, new_runner, keep);
            assert_eq!(kept.unwrap(), 123_456);
            assert!(ranges.iter().any(|starts| starts.len() >= 2_000));
            assert!(ranges.into_iter().flatten().eq(0..123_456));
        }
    }
}
