//! The gpu engine: every cell of a torus or a bounded grid, every generation, on a graphics card.
//!
//! The card itself belongs to another crate, which implements the traits of `driver`. This side says what is to
//! be computed (`program`), holds each kernel to the dense engine before it is used (`check`), and cuts the work
//! into slices (`stack`). A card's speed cannot be counted as a processor's is, so the driver lends a clock.

pub(crate) mod cells;
mod check;
mod driver;
mod program;
pub(crate) mod stack;
pub(crate) mod with_backup;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub use self::driver::{Card, Driver, Figures, Grids, Order, Shaders, SoupRecipe, Start};
pub(crate) use self::program::supports;
pub use self::program::{Program, Steps};
use self::stack::GpuKernel;
pub use super::bitmap::Bitmap;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
pub use crate::circuit::gates;
use crate::engine::Setup;
use crate::rule::{Rule, Topology};

/// WebAssembly is never given a card. Saying so keeps this engine out of the page's script.
pub(crate) const MAY_EXIST: bool = !cfg!(target_family = "wasm");

/// How many compiled kernels are kept.
const MOST_KERNELS: usize = 16;

/// How long `auto` times the processor, or the card, before it judges its speed.
pub(crate) const TRIAL: Duration = Duration::from_millis(250);

/// Work that the processor ends within so many seconds does not repay opening a card.
pub(crate) const LEAST_SECONDS: f64 = 2.0;

/// The machine's graphics card, which is opened when a kernel is first asked for. Clones share it.
#[derive(Clone)]
pub struct Gpu {
    driver: Arc<dyn Driver>,
    checked: Arc<Mutex<Vec<Checked>>>,
}

/// Shaders that have given the processor's cells.
struct Checked {
    rule: Rule,
    is_torus: bool,
    shaders: Arc<dyn Shaders>,
}

impl Gpu {
    pub fn new(driver: impl Driver + 'static) -> Gpu {
        Gpu { driver: Arc::new(driver), checked: Arc::default() }
    }

    pub(crate) fn now(&self) -> Duration {
        self.driver.now()
    }

    /// The kernel of a rule on a grid that the engine [`supports`].
    pub(crate) fn kernel(
        &self,
        setup: &Setup,
        topology: Topology,
        takes_software: bool,
    ) -> Result<GpuKernel> {
        let card = self.driver.open(takes_software).map_err(failure)?;
        let kernel = |shaders: &Arc<dyn Shaders>| {
            GpuKernel::new(self.driver.clone(), shaders.clone(), card.clone(), setup, topology)
        };
        let is_torus = topology.is_plain_torus();
        let mut checked = self.checked.lock().unwrap_or_else(PoisonError::into_inner);
        checked.retain(|one| !one.shaders.is_lost());
        let known = checked.iter().find(|one| one.rule == setup.rule && one.is_torus == is_torus);
        if let Some(known) = known {
            return Ok(kernel(&known.shaders));
        }
        let shaders = self.driver.compile(&Program::new(&setup.rule, is_torus)).map_err(failure)?;
        let kernel = kernel(&shaders);
        check::against_processor(&kernel, setup)?;
        if checked.len() == MOST_KERNELS {
            checked.remove(0);
        }
        checked.push(Checked { rule: setup.rule.clone(), is_torus, shaders });
        Ok(kernel)
    }
}

fn failure(cause: Message) -> Error {
    Error::new(ErrorKind::Engine, cause)
}
