//! The threads of a universe, which start only when there is work for them.

#[cfg(feature = "threads")]
use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

#[derive(Clone)]
pub struct Crew {
    size: usize,
    #[cfg(feature = "threads")]
    pool: Arc<OnceLock<Option<rayon::ThreadPool>>>,
    /// For each thread, whether it is leading or standing by.
    #[cfg(feature = "threads")]
    on_duty: Arc<[AtomicBool]>,
}

#[cfg(feature = "threads")]
impl Crew {
    const MAX_SIZE: usize = 256;

    /// So many threads, or one for each core if `size` is 0.
    pub fn new(size: usize) -> Crew {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let size = if size == 0 { cores() } else { size }.min(Crew::MAX_SIZE);
        Crew { size, pool: Arc::default(), on_duty: (0..size).map(|_| false.into()).collect() }
    }

    /// The pool, unless the system refuses to start threads.
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        self.pool
            .get_or_init(|| rayon::ThreadPoolBuilder::new().num_threads(self.size).build().ok())
            .as_ref()
    }

    /// Runs a loop that will often call [`each`](Crew::each) with so many parts. It runs inside the pool,
    /// and the other threads stand by: waking one takes longer than a part does.
    pub fn lead<R: Send>(&self, parts: usize, work: impl FnOnce() -> R + Send) -> R {
        let pool = (parts.min(self.size) > 1).then(|| self.pool()).flatten();
        let Some(pool) = pool.filter(|pool| pool.current_thread_index().is_none()) else {
            return work();
        };
        let on_duty = self.on_duty.clone();
        pool.spawn_broadcast(move |thread| {
            if thread.index() < parts && !on_duty[thread.index()].swap(true, Relaxed) {
                stand_by();
                on_duty[thread.index()].store(false, Relaxed);
            }
        });
        pool.install(|| {
            let on_duty = &self.on_duty[pool.current_thread_index().unwrap_or(0)];
            let (before, result) = (on_duty.swap(true, Relaxed), work());
            on_duty.store(before, Relaxed);
            result
        })
    }

    /// Does each part, on several threads if there are several.
    pub fn each<T: Send>(
        &self,
        parts: impl ExactSizeIterator<Item = T>,
        work: impl Fn(T) + Send + Sync,
    ) {
        use rayon::prelude::*;
        match (parts.len() > 1).then(|| self.pool()).flatten() {
            Some(pool) => {
                // Whichever thread leads, each tends to get the part that is in its cache.
                let (mut parts, leader) = (Vec::from_iter(parts), pool.current_thread_index());
                let first = leader.unwrap_or(0) % parts.len();
                parts.rotate_left(first);
                pool.install(|| parts.into_par_iter().for_each(work));
            }
            None => parts.for_each(work),
        }
    }
}

/// Takes the pool's jobs without going to sleep, until none has come for about a millisecond.
#[cfg(feature = "threads")]
fn stand_by() {
    let mut idle = 0;
    while idle < 2_000 {
        idle = if rayon::yield_now() == Some(rayon::Yield::Executed) { 0 } else { idle + 1 };
        std::thread::yield_now();
    }
}

#[cfg(not(feature = "threads"))]
impl Crew {
    pub fn new(_: usize) -> Crew {
        Crew { size: 1 }
    }

    pub fn lead<R>(&self, _: usize, work: impl FnOnce() -> R) -> R {
        work()
    }

    pub fn each<T>(&self, parts: impl Iterator<Item = T>, work: impl Fn(T)) {
        parts.for_each(work);
    }
}

impl Crew {
    pub fn size(&self) -> usize {
        self.size
    }
}
