//! What a user may choose about how a universe runs. None of it changes the cells.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::error::{Error, ErrorKind, Result};
use crate::document::Document;
use crate::engine::Setup;
use crate::engine::array::ArrayStepper;
use crate::engine::gpu::Gpu;
use crate::engine::threads::Threads;
use crate::kernel::Kernel;
use crate::kernel::vector::{Isa, Simd};
use crate::message;
use crate::rule::Rule;

/// A way to compute generations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Whichever is fastest, chosen and changed as the pattern evolves.
    #[default]
    Auto,
    /// Every cell of every generation: for finite grids and long ranges.
    Dense,
    /// Only the tiles near a change: for chaos on the plane.
    Sparse,
    /// A quadtree that remembers: for regular patterns on the plane, over any span.
    HashLife,
    /// Every cell of every generation, on a graphics card: for large tori and bounded grids. Only the command
    /// and the Python package have a card to give it.
    Gpu,
}

impl Engine {
    const NAMES: [(Engine, &str); 5] = [
        (Engine::Auto, "auto"),
        (Engine::Dense, "dense"),
        (Engine::Sparse, "sparse"),
        (Engine::HashLife, "hashlife"),
        (Engine::Gpu, "gpu"),
    ];
}

impl FromStr for Engine {
    type Err = Error;

    fn from_str(text: &str) -> Result<Engine> {
        let known = Engine::NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        known
            .map(|(engine, _)| engine)
            .ok_or_else(|| Error::new(ErrorKind::Engine, message!("engine-unknown", name = text)))
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Engine::NAMES[*self as usize].1)
    }
}

/// The engine and the resources of a [`Universe`](crate::Universe).
///
/// ```
/// use planeur::{Engine, Settings, Universe};
///
/// let settings = Settings::new().engine(Engine::Sparse).threads(1).memory(50_000_000);
/// let universe = Universe::with_settings(&"3o!".parse()?, &settings)?;
/// assert_eq!(universe.engine(), Engine::Sparse);
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone)]
pub struct Settings {
    pub(crate) engine: Engine,
    pub(crate) gpu: Option<Gpu>,
    pub(crate) threads: usize,
    pub(crate) memory: u64,
    simd: Option<Simd>,
    /// The last rule that was compiled, shared with clones. A viewer starts a universe at every edit.
    compiled: Arc<Mutex<Option<Compiled>>>,
}

struct Compiled {
    rule: Rule,
    simd: Simd,
    kernel: Kernel,
}

impl Settings {
    /// The automatic engine, on every core and the best instructions, in 4 GB.
    pub fn new() -> Settings {
        Settings {
            engine: Engine::Auto,
            gpu: None,
            threads: 0,
            memory: crate::base::DEFAULT_MEMORY,
            simd: None,
            compiled: Arc::default(),
        }
    }

    /// Uses this engine, or refuses if it cannot run the pattern.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Settings {
        Settings { engine, ..self }
    }

    /// Lends a graphics card to [`Engine::Gpu`] and to [`Engine::Auto`], or takes it away.
    #[must_use]
    #[doc(hidden)]
    pub fn gpu(self, gpu: Option<Gpu>) -> Settings {
        Settings { gpu, ..self }
    }

    /// Uses at most so many threads. 0 means one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Settings {
        Settings { threads, ..self }
    }

    /// Holds the engine to so many bytes.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Settings {
        Settings { memory: bytes, ..self }
    }

    /// Uses these vector instructions, or refuses if the processor lacks them.
    #[must_use]
    pub fn simd(self, simd: Simd) -> Settings {
        Settings { simd: Some(simd), ..self }
    }

    /// What steps plain arrays of a document's rule and grid, if that is best for so many generations.
    #[doc(hidden)]
    pub fn array_stepper(&self, grid: &Document, generations: u64) -> Result<Option<ArrayStepper>> {
        Ok(ArrayStepper::new(grid, generations, Isa::new(self.simd)?))
    }

    /// The card, unless its driver alone might pass the memory limit.
    pub(crate) fn gpu_for_auto(&self) -> Option<&Gpu> {
        const DRIVER_BYTES: u64 = 500_000_000;
        self.gpu.as_ref().filter(|_| self.memory >= DRIVER_BYTES)
    }

    pub(crate) fn thread_count(&self) -> usize {
        Threads::new(self.threads).size()
    }

    pub(crate) fn setup(&self, rule: &Rule) -> Result<Setup> {
        let isa = Isa::new(self.simd)?;
        Ok(Setup {
            rule: rule.clone(),
            kernel: self.kernel(rule, isa),
            isa,
            threads: Threads::new(self.threads),
            gpu: self.gpu_for_auto().cloned(),
            memory: self.memory,
            first_cell: Default::default(),
        })
    }

    fn kernel(&self, rule: &Rule, isa: Isa) -> Kernel {
        let mut last = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| last.rule != *rule || last.simd != isa.simd());
        let compile =
            || Compiled { rule: rule.clone(), simd: isa.simd(), kernel: Kernel::new(rule, isa) };
        last.get_or_insert_with(compile).kernel.clone()
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { engine, threads, memory, simd, .. } = self;
        write!(
            f,
            "Settings {{ engine: {engine}, threads: {threads}, memory: {memory}, simd: {simd:?} }}"
        )
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::new()
    }
}
