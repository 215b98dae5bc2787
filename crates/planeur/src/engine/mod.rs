//! The engines. They share the kernels, and each owns its layout and its loop.

pub mod arena;
pub mod array;
#[doc(hidden)]
pub mod bitmap;
pub mod dense;
#[doc(hidden)]
pub mod gpu;
pub mod hashlife;
mod pages;
pub mod sparse;
pub mod threads;

use self::gpu::Gpu;
use self::threads::Threads;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::message::Message;
use crate::base::parity::Parity;
use crate::kernel::Kernel;
use crate::kernel::vector::Isa;
use crate::pattern::Pattern;
use crate::pattern::sample::Sampler;
use crate::rule::Rule;

/// What every engine of one universe is given.
#[derive(Clone)]
pub struct Setup {
    pub rule: Rule,
    pub kernel: Kernel,
    pub isa: Isa,
    pub threads: Threads,
    /// The card that `auto` may move a grid to.
    pub gpu: Option<Gpu>,
    /// The most bytes that the engine may hold.
    pub memory: u64,
    /// The cell that counts as (0, 0) for a rule that depends on place, when the plane stands for a grid.
    pub first_cell: Point,
}

/// Why an engine cannot run some cells, in words, unless it can. Each engine has a `supports` that says.
pub type Support = Result<(), Message>;

/// Effort is counted, never timed, so that a run makes the same choices everywhere. One unit is about
/// a nanosecond of one core.
pub type Work = u64;

/// The work between two questions to a budget.
pub const SLICE: Work = 4_000_000;

/// What one call to [`Evolve::advance`] did.
#[derive(Default)]
pub struct Stride {
    pub generations: Count,
    pub work: Work,
    /// About how many more generations the step that is under way has covered.
    pub under_way: f64,
}

impl Stride {
    /// The end of a loop of steps. An error comes back at the next call, once the generations before it
    /// are accounted for.
    pub fn so_far(outcome: Result<()>, generations: u64, work: Work) -> Result<Stride> {
        outcome.or_else(|error| if generations > 0 { Ok(()) } else { Err(error) })?;
        Ok(Stride { generations: generations.into(), work, under_way: 0.0 })
    }
}

/// Cells that an engine holds. They are always at a whole generation, after an error too.
pub trait Evolve: Send {
    /// Advances by at most `generations`, from an even generation or an odd one, and returns after
    /// about `work`. It may return with no generation done, and carry on at the next call.
    fn advance(&mut self, generations: &Count, parity: Parity, work: Work) -> Result<Stride>;

    fn population(&self) -> Count;

    fn bounds(&self) -> Option<Rect>;

    /// The cells, unless they take more than `memory` bytes as a pattern.
    fn pattern(&self, memory: u64) -> Result<Pattern>;

    /// Adds the cells of a window to a sampler, with no pattern made of them. Returns `false`, having added
    /// nothing, if that would be no cheaper: a quadtree's pattern costs only its distinct squares.
    fn sample(&self, _sampler: &mut Sampler) -> bool {
        false
    }
}
