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

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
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
    /// The process that has a card open or is opening one, or else 0.
    opener: AtomicU32,
    opened: Mutex<Option<Result<Device, Message>>>,
}

type Choice = Box<dyn Fn() -> Result<usize, Message> + Send + Sync>;

impl Cards {
    /// `choice` is asked each time that a card is wanted. It gives the number of one, from 0, or forbids them. Cards
    /// with their own memory are taken if there are any, and numbers go round them.
    pub fn new(choice: impl Fn() -> Result<usize, Message> + Send + Sync + 'static) -> Cards {
        Cards {
            choice: Box::new(choice),
            buffer_bytes: BUFFER_BYTES,
            epoch: Instant::now(),
            opener: AtomicU32::new(0),
            opened: Mutex::default(),
        }
    }

    /// With buffers of at most so many bytes, as a small card would have.
    #[must_use]
    pub fn with_buffers_of(self, bytes: u64) -> Cards {
        Cards { buffer_bytes: bytes.min(BUFFER_BYTES), ..self }
    }

    /// A card that was lost is opened again. One that was not found is looked for again only if any will do.
    fn device(&self, takes_software: bool) -> Result<Device, Message> {
        let index = (self.choice)()?;
        // A driver's threads do not survive a fork, and the child would wait for them for ever.
        let process = std::process::id();
        if ![0, process].contains(&self.opener.load(Ordering::SeqCst)) {
            return Err(message!("gpu-forked"));
        }
        self.opener.store(process, Ordering::SeqCst);
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.take_if(|device| device.as_ref().map_or(takes_software, Device::is_lost));
        let open = || Device::open(index, self.buffer_bytes, takes_software);
        let device = opened.get_or_insert_with(open).clone();
        self.opener.store(if device.is_ok() { process } else { 0 }, Ordering::SeqCst);
        device
    }
}

impl Driver for Cards {
    fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    fn open(&self, takes_software: bool) -> Result<Card, Message> {
        let Device { card, kind, .. } = self.device(takes_software)?;
        device::check_kind(&card, kind, takes_software).map(|()| card)
    }

    fn compile(&self, program: &Program) -> Result<Arc<dyn Shaders>, Message> {
        Ok(Arc::new(Pipelines::new(self.device(true)?, program)?))
    }
}

#[cfg(test)]
mod tests;
