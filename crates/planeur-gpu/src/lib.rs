//! planeur's engine for graphics cards, on wgpu: Vulkan, Metal or DirectX 12, found when it is first wanted.
//!
//! This crate is the inside of the command and of the Python package, and may change in any release. It is the
//! [`Driver`] of the model's gpu engine, which chooses the work, checks the kernels and keeps the slices short.
//!
//! Grids lie on the card as they do in a [`Bitmap`](planeur::gpu::Bitmap), a bit for each cell, one after the
//! other. Where that is too much for one buffer, the rows are cut into bands (`layout`). Each band has two buffers,
//! and a pass reads one and writes the other (`grids`). The shaders are in `wgsl`, which says how they work.

mod band;
mod device;
mod grids;
mod layout;
mod pipelines;
mod wgsl;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use planeur::gpu::{Card, Driver, Program, Shaders};
use planeur::{Message, message};

use crate::device::Device;
use crate::pipelines::Pipelines;

/// The most bytes in a buffer. It keeps a pass short on a weak card, and the cells of a buffer below 2^32.
const BUFFER_BYTES: u64 = 256 << 20;

/// The machine's graphics cards, of which one is opened when it is first wanted.
pub struct Cards {
    choice: Choice,
    buffer_bytes: u64,
    epoch: Instant,
    /// The process that first wanted a card.
    process: OnceLock<u32>,
    opened: Mutex<Option<Result<Device, Message>>>,
}

/// Gives the text that chooses a card: `off`, or a number from 1.
type Choice = Box<dyn Fn() -> Option<String> + Send + Sync>;

impl Cards {
    /// `choice` is asked when a card is opened. It may give `off`, or the number of a card from 1. Cards with
    /// their own memory are taken if there are any, and numbers go round them.
    pub fn new(choice: impl Fn() -> Option<String> + Send + Sync + 'static) -> Cards {
        Cards {
            choice: Box::new(choice),
            buffer_bytes: BUFFER_BYTES,
            epoch: Instant::now(),
            process: OnceLock::new(),
            opened: Mutex::default(),
        }
    }

    /// With buffers of at most so many bytes, as a small card would have.
    #[must_use]
    pub fn with_buffers_of(self, bytes: u64) -> Cards {
        Cards { buffer_bytes: bytes.min(BUFFER_BYTES), ..self }
    }

    /// A card that was lost is opened again. One that was not found is not looked for again.
    fn device(&self) -> Result<Device, Message> {
        let index = self.chosen_index()?;
        // A driver's threads do not survive a fork, and the child would wait for them for ever.
        if *self.process.get_or_init(std::process::id) != std::process::id() {
            return Err(message!("gpu-forked"));
        }
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.take_if(|device| device.as_ref().is_ok_and(Device::is_lost));
        opened.get_or_insert_with(|| Device::open(index, self.buffer_bytes)).clone()
    }

    fn chosen_index(&self) -> Result<usize, Message> {
        let Some(text) = (self.choice)() else { return Ok(0) };
        if text.trim().eq_ignore_ascii_case("off") {
            return Err(message!("gpu-off"));
        }
        let index = text.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.ok_or_else(|| message!("gpu-choice", text = text))
    }
}

impl Driver for Cards {
    fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    fn open(&self) -> Result<Card, Message> {
        Ok(self.device()?.card)
    }

    fn compile(&self, program: &Program) -> Result<Arc<dyn Shaders>, Message> {
        Ok(Arc::new(Pipelines::new(self.device()?, program)?))
    }
}

#[cfg(test)]
mod tests;
