//! A program's shaders, compiled.

use planeur::Message;
use planeur::gpu::{Program, Steps};
use wgpu::{BufferBindingType, BufferUsages};

use crate::device::Device;
use crate::layout::{Needs, STRIP, WORD};
use crate::wgsl;

/// The buffers of `band.wgsl`, in the order of their bindings.
const BINDINGS: [BufferBindingType; 6] = [
    BufferBindingType::Uniform,
    BufferBindingType::Storage { read_only: true },
    BufferBindingType::Storage { read_only: false },
    BufferBindingType::Storage { read_only: false },
    BufferBindingType::Storage { read_only: true },
    BufferBindingType::Storage { read_only: true },
];

#[derive(Clone)]
pub struct Pipelines {
    pub device: Device,
    pub bindings: wgpu::BindGroupLayout,
    pub needs: Needs,
    pub soup: Pass,
    pub survey: Pass,
    /// One generation, from an even one, and then from an odd one if that is another step.
    singles: Vec<Pass>,
    /// Several generations, from an even one.
    deep: Option<Pass>,
    /// Those of a long range, as `squares.wgsl` reads them.
    pub verdicts: wgpu::Buffer,
}

/// A shader that goes over a whole band.
#[derive(Clone)]
pub struct Pass {
    pub pipeline: wgpu::ComputePipeline,
    /// The cells across that a thread takes.
    pub across: u32,
    pub generations: u64,
}

impl Pipelines {
    pub fn new(device: Device, program: &Program) -> Result<Pipelines, Message> {
        device.clone().attempt(|| Ok(Pipelines::compile(device, program)))
    }

    fn compile(device: Device, program: &Program) -> Pipelines {
        let bindings = bindings(&device.wgpu);
        let layout = device.wgpu.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&bindings)],
            ..Default::default()
        });
        let pass = |source: String, across: u32, generations: u32| Pass {
            pipeline: pipeline(&device.wgpu, &layout, source),
            across,
            generations: generations.into(),
        };
        let planes = program.planes;
        let mut table = vec![0];
        let (needs, singles, deep) = if let Steps::Squares { range, verdicts } = &program.steps {
            table = Vec::from_iter(verdicts.iter().flatten().map(wgsl::verdict_bits));
            let single = |parity| pass(wgsl::squares(program, *range, parity), WORD, 1);
            let needs = Needs { planes, reach: *range, is_long_range: true };
            (needs, (0..verdicts.len()).map(single).collect(), None)
        } else {
            let strips = |parity, depth| pass(wgsl::strips(program, parity, depth), STRIP, depth);
            // A card that is part of the processor has about half the registers.
            let is_small = device.kind == wgpu::DeviceType::IntegratedGpu;
            let depth = wgsl::depth(program).div_ceil(if is_small { 2 } else { 1 });
            let singles = (0..wgsl::step_count(program)).map(|parity| strips(parity, 1)).collect();
            (
                Needs { planes, reach: depth, is_long_range: false },
                singles,
                (depth > 1).then(|| strips(0, depth)),
            )
        };
        Pipelines {
            soup: pass(wgsl::soup(program), WORD, 0),
            survey: pass(wgsl::survey(program), WORD, 0),
            verdicts: device.buffer_of(&table, BufferUsages::STORAGE),
            device,
            bindings,
            needs,
            singles,
            deep,
        }
    }

    /// The longest pass of at most so many generations, from an even generation or an odd one.
    pub fn step(&self, most: u64, is_from_odd: bool) -> &Pass {
        let parity = usize::from(is_from_odd) % self.singles.len();
        let deep = self.deep.as_ref().filter(|deep| parity == 0 && deep.generations <= most);
        deep.unwrap_or(&self.singles[parity])
    }
}

fn bindings(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let entries = (0..).zip(BINDINGS).map(|(binding, ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::COMPUTE,
        ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None },
        count: None,
    });
    let entries = &Vec::from_iter(entries);
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
}

fn pipeline(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    source: String,
) -> wgpu::ComputePipeline {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(layout),
        module: &module,
        entry_point: None,
        compilation_options: Default::default(),
        cache: None,
    })
}
