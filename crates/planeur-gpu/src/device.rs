//! Opening a card, and hearing of its failures.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use planeur::gpu::Card;
use planeur::{Message, message};
use pollster::block_on;
use wgpu::{BufferUsages, DeviceType, ErrorFilter};

/// The kinds of adapter, best first.
const KINDS: [DeviceType; 5] = [
    DeviceType::DiscreteGpu,
    DeviceType::IntegratedGpu,
    DeviceType::VirtualGpu,
    DeviceType::Other,
    DeviceType::Cpu,
];

/// Past this share of a card's memory a buffer is refused, and not left to spill into the processor's.
const MEMORY_PERCENT: u8 = 95;

/// While the card works, it is asked again after this time and such a part of the time so far.
const LEAST_PAUSE: Duration = Duration::from_micros(50);
const PAUSE_PARTS: u32 = 32;

/// The last bytes of every download. A copy that the card has dropped would pass for an empty grid.
const STAMP: &[u8] = b"complete";

#[derive(Clone)]
pub struct Device {
    pub card: Card,
    pub kind: DeviceType,
    pub wgpu: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The most bytes in a buffer.
    pub buffer_bytes: u64,
    is_lost: Arc<AtomicBool>,
}

impl Device {
    /// One of the cards of the best kind.
    pub fn open(index: usize, buffer_bytes: u64, takes_software: bool) -> Result<Device, Message> {
        let adapter = adapter(index).ok_or(message!("gpu-none"))?;
        let info = adapter.get_info();
        let kind = info.device_type;
        let card = Card {
            name: format!("{} ({:?})", info.name, info.backend),
            shares_memory: kind != DeviceType::DiscreteGpu,
        };
        check_kind(&card, kind, takes_software)?;
        let limits = adapter.limits();
        let largest = limits.max_buffer_size.min(limits.max_storage_buffer_binding_size);
        let descriptor = wgpu::DeviceDescriptor { required_limits: limits, ..Default::default() };
        let (wgpu, queue) = block_on(adapter.request_device(&descriptor)).map_err(failed)?;

        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        wgpu.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        Ok(Device { card, kind, wgpu, queue, buffer_bytes: buffer_bytes.min(largest), is_lost })
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    /// Does some work. wgpu reports a failure on the side and carries on, so all calls to it go through here.
    pub fn attempt<T>(&self, work: impl FnOnce() -> Result<T, Message>) -> Result<T, Message> {
        let internal = self.wgpu.push_error_scope(ErrorFilter::Internal);
        let invalid = self.wgpu.push_error_scope(ErrorFilter::Validation);
        let full = self.wgpu.push_error_scope(ErrorFilter::OutOfMemory);
        let outcome = work();
        let [full, invalid, internal] =
            [full, invalid, internal].map(|scope| block_on(scope.pop()));
        if full.is_some() {
            return Err(message!("gpu-full"));
        }
        if self.is_lost() {
            return Err(message!("gpu-lost"));
        }
        internal.or(invalid).map_or(outcome, |error| Err(failed(error)))
    }

    pub fn buffer(&self, size: u64, usage: BufferUsages, is_mapped: bool) -> wgpu::Buffer {
        let label = None;
        let descriptor =
            wgpu::BufferDescriptor { label, size, usage, mapped_at_creation: is_mapped };
        self.wgpu.create_buffer(&descriptor)
    }

    /// A buffer that starts with these values.
    pub fn buffer_of(&self, values: &[impl bytemuck::Pod], usage: BufferUsages) -> wgpu::Buffer {
        let buffer = self.buffer(size_of_val(values) as u64, usage | BufferUsages::COPY_DST, false);
        self.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(values));
        buffer
    }

    /// Runs some commands that fill a buffer of so many bytes, and waits for their end. `read` gets those bytes,
    /// and what `fill` has returned.
    pub fn download<F, T>(
        &self,
        size: u64,
        fill: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer) -> F,
        read: impl FnOnce(&[u8], F) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let stamp = self.buffer_of(STAMP, BufferUsages::COPY_SRC);
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
        let buffer = self.buffer(size + stamp.size(), usage, false);
        let mut encoder = self.wgpu.create_command_encoder(&Default::default());
        let filled = fill(&mut encoder, &buffer);
        encoder.copy_buffer_to_buffer(&stamp, 0, &buffer, size, stamp.size());
        self.queue.submit([encoder.finish()]);
        self.map(&buffer)?;
        let bytes = buffer.get_mapped_range(..).map_err(failed)?;
        read(bytes.strip_suffix(STAMP).ok_or(message!("gpu-lost"))?, filled)
    }

    /// wgpu's own wait panics if the card is lost meanwhile. An empty submission asks the card too, and does not.
    fn map(&self, buffer: &wgpu::Buffer) -> Result<(), Message> {
        let (sender, receiver) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = sender.send(outcome));
        let start = Instant::now();
        while !self.is_lost() {
            self.queue.submit([]);
            match receiver.recv_timeout(LEAST_PAUSE + start.elapsed() / PAUSE_PARTS) {
                Ok(Ok(())) => return Ok(()),
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Err(message!("gpu-lost"))
    }
}

pub fn check_kind(card: &Card, kind: DeviceType, takes_software: bool) -> Result<(), Message> {
    if kind == DeviceType::Cpu && !takes_software {
        return Err(message!("gpu-software", card = card.name.as_str()));
    }
    Ok(())
}

fn adapter(index: usize) -> Option<wgpu::Adapter> {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.flags = wgpu::InstanceFlags::empty();
    descriptor.memory_budget_thresholds.for_resource_creation = Some(MEMORY_PERCENT);
    let instance = wgpu::Instance::new(descriptor);
    let mut adapters = block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    // A card may be listed under two backends, of which the first is kept.
    let class = |adapter: &wgpu::Adapter| {
        let info = adapter.get_info();
        (KINDS.iter().position(|&kind| kind == info.device_type), info.backend as u8)
    };
    let best = adapters.iter().map(class).min()?;
    adapters.retain(|adapter| class(adapter) == best);
    Some(adapters.swap_remove(index % adapters.len()))
}

pub fn failed(error: impl std::fmt::Display) -> Message {
    message!("gpu-failed", cause = error.to_string().replace('\n', " "))
}
