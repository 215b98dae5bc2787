//! The threads of a universe, which start only when there is work for them.
//!
//! A step may take ten microseconds, and waking a thread takes longer. So the caller always does a part itself,
//! which also keeps its cells in its own cache, and a thread spins for a moment before it sleeps.

#[cfg(feature = "threads")]
use std::sync::{Arc, OnceLock};

#[derive(Clone)]
pub struct Threads {
    size: usize,
    /// All but the caller's.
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
            .get_or_init(|| rayon::ThreadPoolBuilder::new().num_threads(self.size - 1).build().ok())
            .as_ref()
    }

    /// Starts a job that only saves time, if there is another thread for it.
    pub fn aside(&self, job: impl FnOnce() + Send + 'static) {
        if self.size > 1
            && let Some(pool) = self.pool()
        {
            pool.spawn(job);
        }
    }

    /// Does each part, on several threads if there are several.
    pub fn each<T: Send>(
        &self,
        mut parts: impl ExactSizeIterator<Item = T>,
        work: impl Fn(T) + Send + Sync,
    ) {
        use std::sync::atomic::{AtomicUsize, Ordering};
        let pool = if parts.len().min(self.size) > 1 { self.pool() } else { None };
        let Some(pool) = pool else { return parts.for_each(work) };
        let own = parts.next();
        let left = &AtomicUsize::new(parts.len());
        let work = &work;
        pool.in_place_scope(|scope| {
            for part in parts {
                scope.spawn(move |_| {
                    work(part);
                    rayon::spawn(stay_awake);
                    left.fetch_sub(1, Ordering::Relaxed);
                });
            }
            own.into_iter().for_each(work);
            spin_until(|| left.load(Ordering::Relaxed) == 0);
        });
    }
}

/// Returns whether the condition came true within a few hundred microseconds.
#[cfg(feature = "threads")]
fn spin_until(condition: impl Fn() -> bool) -> bool {
    const YIELDS: u32 = 64;
    const SPINS_PER_YIELD: u32 = 64;
    (1..=YIELDS * SPINS_PER_YIELD).any(|spin| {
        // Where threads outnumber cores, the one that is awaited may need this core.
        if spin % SPINS_PER_YIELD == 0 {
            std::thread::yield_now()
        } else {
            std::hint::spin_loop()
        }
        condition()
    })
}

/// Keeps a thread of the pool taking parts, for as long as they come in quick succession.
#[cfg(feature = "threads")]
fn stay_awake() {
    thread_local!(static IS_AWAKE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if !IS_AWAKE.replace(true) {
        while spin_until(|| rayon::yield_now() == Some(rayon::Yield::Executed)) {}
        IS_AWAKE.set(false);
    }
}

#[cfg(not(feature = "threads"))]
impl Threads {
    pub fn new(_: usize) -> Threads {
        Threads { size: 1 }
    }

    pub fn aside(&self, _: impl FnOnce()) {}

    pub fn each<T>(&self, parts: impl Iterator<Item = T>, work: impl Fn(T)) {
        parts.for_each(work);
    }
}

impl Threads {
    pub fn size(&self) -> usize {
        self.size
    }
}
