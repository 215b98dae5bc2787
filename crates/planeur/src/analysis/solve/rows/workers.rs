//! The threads of a search, each with its own depth-first search and its own cache.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::depth_first::DepthFirst;
use super::frontier::Frontier;
use super::order::Order;
use super::outcomes::Outcomes;
use super::set::Row;
use super::strip::Strip;
use super::successors::Successors;
use crate::base::error::{Error, Result};
use crate::engine::threads::Threads;
use crate::universe::Settings;

/// The most that one thread's cache takes.
const MAX_CACHE: u64 = 1 << 29;

/// The work that a thread gives to a branch at a time, and that it does before the budget is asked.
const TURN: u64 = 8_000;
const SLICE: u64 = 64 * TURN;

/// A search at any width.
pub trait Workers {
    /// Works for a few milliseconds, but no further than a whole pattern or the limit of dead ends.
    fn work(&mut self, frontier: &mut Frontier, limit: u64);

    /// The longest rows that have passed the look-aheads.
    fn longest(&self) -> &[Row];

    /// The bytes that their tables leave.
    fn spare_memory(&self) -> u64;
}

/// Makes the workers for a strip, and lends them to a job.
pub fn with_workers(
    order: &Order,
    strip: &Strip,
    settings: &Settings,
    job: &mut dyn FnMut(&mut dyn Workers) -> Result<()>,
) -> Result<()> {
    let start = match strip.width {
        ..=6 => Team::<1>::start,
        7 => Team::<2>::start,
        8 => Team::<4>::start,
        9 => Team::<8>::start,
        10 => Team::<16>::start,
        11 => Team::<32>::start,
        12 => Team::<64>::start,
        _ => Team::<256>::start,
    };
    start(order, strip, settings, job)
}

/// The workers for sets of rows that take so many words.
struct Team<'a, const WORDS: usize> {
    order: &'a Order,
    strip: &'a Strip,
    threads: Threads,
    searches: Vec<DepthFirst<'a, WORDS>>,
    spare_memory: u64,
}

impl<const WORDS: usize> Team<'_, WORDS> {
    fn start(
        order: &Order,
        strip: &Strip,
        settings: &Settings,
        job: &mut dyn FnMut(&mut dyn Workers) -> Result<()>,
    ) -> Result<()> {
        let shared = Successors::<WORDS>::BYTES;
        let least = Outcomes::<WORDS>::LINE_BYTES;
        Error::check_memory(shared + 2 * least, settings.memory)?;
        let for_caches = (settings.memory - shared) / 2;
        let count = (for_caches / least).min(settings.thread_count() as u64);
        let cache = MAX_CACHE.min(for_caches / count);
        let successors = Successors::new(strip);
        let search = |_| DepthFirst::new(order, strip, &successors, Outcomes::new(strip, cache));
        job(&mut Team::<WORDS> {
            order,
            strip,
            threads: Threads::new(count as usize),
            searches: (0..count).map(search).collect(),
            spare_memory: settings.memory - shared - count * cache,
        })
    }
}

impl<const WORDS: usize> Workers for Team<'_, WORDS> {
    fn work(&mut self, frontier: &mut Frontier, limit: u64) {
        let (order, strip) = (self.order, self.strip);
        let frontier = Mutex::new(frontier);
        let is_over = AtomicBool::new(false);
        self.threads.each(self.searches.iter_mut(), |search| {
            let deadline = search.work() + SLICE;
            let mut worked_on = None;
            loop {
                let mut frontier = frontier.lock().expect("no thread panics");
                if let Some((branch, stop)) = worked_on.take() {
                    frontier.give_back(branch, stop, order, strip);
                    frontier.dead_ends += std::mem::take(&mut search.dead_ends);
                }
                let has_news = !frontier.complete.is_empty() || frontier.branches() == 0;
                if has_news || frontier.dead_ends >= limit || search.work() >= deadline {
                    is_over.store(true, Ordering::Relaxed);
                }
                if is_over.load(Ordering::Relaxed) {
                    return;
                }
                let branch = frontier.take(order);
                let length = frontier.round.length;
                drop(frontier);
                match branch {
                    Some(mut branch) => {
                        let stop = search.deepen(&mut branch, length, TURN);
                        worked_on = Some((branch, stop));
                    }
                    None => std::thread::yield_now(),
                }
            }
        });
    }

    fn longest(&self) -> &[Row] {
        let each = self.searches.iter().map(|search| &search.longest[..]);
        each.max_by_key(|rows| rows.len()).unwrap_or_default()
    }

    fn spare_memory(&self) -> u64 {
        self.spare_memory
    }
}
