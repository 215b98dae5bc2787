//! The threads of a universe, which start only when there is work for them.

#[cfg(feature = "threads")]
use std::sync::{Arc, OnceLock};

#[derive(Clone)]
pub struct Threads {
    size: usize,
    #[cfg(feature = "threads")]
    pool: Arc<OnceLock<Option<rayon::ThreadPool>>>,
}

#[cfg(feature = "threads")]
impl Threads {
    const MAX_SIZE: usize = 256;

    /// So many threads, or one for each core if `size` is 0.
    pub fn new(size: usize) -> Threads {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Threads {
            size: if size == 0 { cores() } else { size }.min(Threads::MAX_SIZE),
            pool: Arc::default(),
        }
    }

    /// The pool, unless the system refuses to start threads.
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        self.pool
            .get_or_init(|| rayon::ThreadPoolBuilder::new().num_threads(self.size).build().ok())
            .as_ref()
    }

    /// Runs a loop that will call [`each`](Threads::each) often. From inside the pool that costs less.
    pub fn run_inside<R: Send>(&self, shared: bool, work: impl FnOnce() -> R + Send) -> R {
        let pool = if shared && self.size > 1 { self.pool() } else { None };
        match pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Does each part, on several threads if there are several.
    pub fn each<T: Send>(
        &self,
        parts: impl ExactSizeIterator<Item = T>,
        work: impl Fn(T) + Send + Sync,
    ) {
        use rayon::prelude::*;
        let pool = if parts.len() > 1 { self.pool() } else { None };
        match pool {
            Some(pool) => {
                let parts = Vec::from_iter(parts);
                pool.install(|| parts.into_par_iter().for_each(work));
            }
            None => parts.for_each(work),
        }
    }
}

#[cfg(not(feature = "threads"))]
impl Threads {
    pub fn new(_: usize) -> Threads {
        Threads { size: 1 }
    }

    pub fn run_inside<R>(&self, _: bool, work: impl FnOnce() -> R) -> R {
        work()
    }

    pub fn each<T>(&self, parts: impl Iterator<Item = T>, work: impl Fn(T)) {
        parts.for_each(work);
    }
}

impl Threads {
    pub fn size(&self) -> usize {
        self.size
    }
}
