//! The buffers of one band, and the records that it shares with the shaders.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use planeur::gpu::{Bitmap, Figures, Start};
use planeur::{Message, message};
use wgpu::BufferUsages;

use crate::device::failed;
use crate::layout::{Layout, WORD};
use crate::pipelines::{Pass, Pipelines};

/// The threads of a workgroup, and the workgroups in a row of a dispatch, as `band.wgsl` has them.
const WORKGROUP: u32 = 64;
const WORKGROUPS_ACROSS: u32 = 1024;

/// `Band` in `band.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    width: u32,
    height: u32,
    stride: u32,
    count: u32,
    top: u32,
    rows: u32,
    margin: u32,
    walk: u32,
    flip: [u32; 2],
    has_twins: u32,
    repeat: u32,
}

/// `Soup` in `soup.wgsl`. A grid that has none gets one of no size.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Soup {
    seed: u64,
    threshold: u64,
    corner: [u32; 2],
    size: [u32; 2],
    is_half: u32,
    padding: u32,
}

impl From<&Start> for Soup {
    fn from(start: &Start) -> Soup {
        let Start::Soup(recipe) = start else { return Soup::default() };
        Soup {
            seed: recipe.seed,
            threshold: recipe.threshold.unwrap_or(0),
            corner: recipe.corner,
            size: recipe.size,
            is_half: recipe.threshold.is_none().into(),
            padding: 0,
        }
    }
}

/// `Tally` in `band.wgsl`: the figures of one grid in one band.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Tally {
    population: u32,
    births: u32,
    deaths: u32,
    differing: u32,
    checksum: u32,
    distance: u32,
    inverted_left: u32,
    inverted_top: u32,
    right: u32,
    bottom: u32,
    workgroups: u32,
}

impl Tally {
    /// Refuses some tallies unless they have counted every workgroup that was ordered. Metal drops the commands
    /// that take too long, and wgpu does not tell.
    pub fn check(tallies: &[u8], ordered: u64) -> Result<&[Tally], Message> {
        let tallies: &[Tally] = bytemuck::cast_slice(tallies);
        let ended: u64 = tallies.iter().map(|tally| u64::from(tally.workgroups)).sum();
        if ended == ordered { Ok(tallies) } else { Err(message!("gpu-lost")) }
    }

    pub fn add_to(&self, figures: &mut Figures) {
        if self.population > 0 {
            let own = [!self.inverted_left, !self.inverted_top, self.right, self.bottom];
            let [left, top, right, bottom] = figures.sides.unwrap_or(own);
            figures.sides =
                Some([left.min(own[0]), top.min(own[1]), right.max(own[2]), bottom.max(own[3])]);
        }
        figures.population += u64::from(self.population);
        figures.births += u64::from(self.births);
        figures.deaths += u64::from(self.deaths);
        figures.differing += u64::from(self.differing);
        figures.checksum = figures.checksum.wrapping_add(self.checksum);
        figures.distance = figures.distance.max(self.distance);
    }
}

pub struct Band {
    pub rows: Range<u32>,
    pub cells: [wgpu::Buffer; 2],
    pub tallies: wgpu::Buffer,
    /// For a pass that reads the first buffer of cells and writes the second, and for the other way round.
    bindings: [wgpu::BindGroup; 2],
}

impl Band {
    /// The first buffer of cells has the starts that are bitmaps. `soups` has a [`Soup`] for each grid.
    pub fn new(
        pipelines: &Pipelines,
        layout: &Layout,
        rows: &Range<u32>,
        starts: &[Start],
        soups: &wgpu::Buffer,
        flip: Option<[u32; 2]>,
    ) -> Result<Band, Message> {
        let device = &pipelines.device;
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        let has_bitmaps = starts.iter().any(|start| matches!(start, Start::Bitmap(_)));
        let cells = [has_bitmaps, false]
            .map(|is_mapped| device.buffer(layout.bytes(rows), usage, is_mapped));
        if has_bitmaps {
            upload(&cells[0], layout, rows, starts)?;
        }
        let tallies = device.buffer((size_of::<Tally>() * starts.len()) as u64, usage, false);
        let uniform = device.buffer_of(&[uniform(layout, rows, flip)], BufferUsages::UNIFORM);
        let bindings = [0, 1].map(|source| {
            let result = &cells[1 - source];
            let buffers = [&uniform, &cells[source], result, &tallies, soups, &pipelines.verdicts];
            let entries = (0..).zip(buffers).map(|(binding, buffer)| wgpu::BindGroupEntry {
                binding,
                resource: buffer.as_entire_binding(),
            });
            device.wgpu.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &pipelines.bindings,
                entries: &Vec::from_iter(entries),
            })
        });
        Ok(Band { rows: rows.clone(), cells, tallies, bindings })
    }

    /// Orders a pass that reads one of its two buffers of cells. Returns the number of its workgroups.
    pub fn dispatch(
        &self,
        work: &mut wgpu::ComputePass,
        pass: &Pass,
        layout: &Layout,
        source: usize,
    ) -> u64 {
        let workgroups = layout.threads(&self.rows, pass.across).div_ceil(WORKGROUP);
        work.set_pipeline(&pass.pipeline);
        work.set_bind_group(0, &self.bindings[source], &[]);
        let across = workgroups.min(WORKGROUPS_ACROSS);
        let down = workgroups.div_ceil(across);
        work.dispatch_workgroups(across, down, 1);
        (across * down).into()
    }

    /// Orders its tallies to be moved to a place in another buffer.
    pub fn take_tallies(&self, encoder: &mut wgpu::CommandEncoder, to: &wgpu::Buffer, offset: u64) {
        encoder.copy_buffer_to_buffer(&self.tallies, 0, to, offset, self.tallies.size());
        encoder.clear_buffer(&self.tallies, 0, None);
    }
}

fn upload(
    buffer: &wgpu::Buffer,
    layout: &Layout,
    rows: &Range<u32>,
    starts: &[Start],
) -> Result<(), Message> {
    let mut bytes = buffer.get_mapped_range_mut(..).map_err(failed)?;
    for (grid, start) in (0..).zip(starts) {
        if let Start::Bitmap(bitmap) = start {
            let [in_buffer, in_bitmap] = layout.spans(rows, grid);
            bytes
                .slice(in_buffer)
                .copy_from_slice(&bytemuck::cast_slice(bitmap.words())[in_bitmap]);
        }
    }
    drop(bytes);
    buffer.unmap();
    Ok(())
}

fn uniform(layout: &Layout, rows: &Range<u32>, flip: Option<[u32; 2]>) -> Uniform {
    Uniform {
        width: layout.width,
        height: layout.height,
        stride: 2 * Bitmap::stride(layout.width as usize) as u32,
        count: layout.count,
        top: rows.start,
        rows: rows.len() as u32,
        margin: layout.margin,
        walk: layout.walk,
        flip: flip.unwrap_or_default(),
        has_twins: flip.is_some().into(),
        repeat: (0..WORD).step_by(layout.width as usize).map(|column| 1 << column).sum(),
    }
}

#[test]
fn tallies_that_lack_a_workgroup_are_refused() {
    let tallies = [3, 0, 4].map(|workgroups| Tally { workgroups, ..Tally::zeroed() });
    assert!(Tally::check(bytemuck::cast_slice(&tallies), 7).is_ok());
    assert!(Tally::check(bytemuck::cast_slice(&tallies), 8).is_err());
}
