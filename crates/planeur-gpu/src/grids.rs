//! Grids on the card: the commands that fill them, advance them and read them back.

use planeur::gpu::{Bitmap, Figures, Grids, Order, Shaders, Start};
use planeur::{Message, message};
use wgpu::{BufferUsages, CommandEncoder};

use crate::band::{Band, Soup, Tally};
use crate::layout::Layout;
use crate::pipelines::{Pass, Pipelines};

struct Loaded {
    pipelines: Pipelines,
    layout: Layout,
    bands: Vec<Band>,
    /// Which of each band's two buffers has the cells.
    current: usize,
    /// After a failure, nobody knows which generation that is.
    failure: Option<Message>,
}

/// What some commands come to: the buffer that will have the cells, and the workgroups that will have run.
struct Ordered {
    current: usize,
    workgroups: u64,
}

impl Shaders for Pipelines {
    fn is_lost(&self) -> bool {
        self.device.is_lost()
    }

    fn depth(&self) -> u64 {
        self.step(u64::MAX, false).generations
    }

    fn load(
        &self,
        size: [u32; 2],
        starts: &[Start],
        flip: Option<[u32; 2]>,
    ) -> Result<Box<dyn Grids>, Message> {
        let device = &self.device;
        let layout = Layout::new(size, starts.len() as u32, self.needs, device.buffer_bytes);
        let layout = layout.ok_or(message!("gpu-too-wide"))?;
        let soups = Vec::from_iter(starts.iter().map(Soup::from));
        let soups = device.attempt(|| Ok(device.buffer_of(&soups, BufferUsages::STORAGE)))?;
        // Each band is waited for, so that its upload gives back its memory, and a full card is known at once.
        let fill = |rows| {
            let band = Band::new(self, &layout, rows, starts, &soups, flip)?;
            let make_soups = |encoder: &mut CommandEncoder, tallies: &wgpu::Buffer| {
                let mut work = encoder.begin_compute_pass(&Default::default());
                let ordered = band.dispatch(&mut work, &self.soup, &layout, 1);
                drop(work);
                band.take_tallies(encoder, tallies, 0);
                ordered
            };
            let check = |tallies: &[u8], ordered| Tally::check(tallies, ordered).map(drop);
            device.download(band.tallies.size(), make_soups, check)?;
            Ok(band)
        };
        let bands = layout.bands.iter().map(|rows| device.attempt(|| fill(rows)));
        let bands = bands.collect::<Result<_, _>>()?;
        let pipelines = self.clone();
        Ok(Box::new(Loaded { pipelines, layout, bands, current: 0, failure: None }))
    }
}

impl Loaded {
    fn check(&self) -> Result<(), Message> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// The passes of a leg. Where births are counted, the last is of one generation, so that the other buffer
    /// has the generation before.
    fn passes(&self, mut generations: u64, is_odd: &mut bool, counts_changes: bool) -> Vec<&Pass> {
        let mut passes = Vec::new();
        while generations > 0 {
            let pass = self.pipelines.step(generations - u64::from(counts_changes), *is_odd);
            generations -= pass.generations;
            *is_odd ^= pass.generations % 2 == 1;
            passes.push(pass);
        }
        passes.push(&self.pipelines.survey);
        passes
    }

    /// Orders the legs, each with a copy of its tallies.
    fn encode(
        &self,
        encoder: &mut CommandEncoder,
        order: Order,
        tallies: &wgpu::Buffer,
    ) -> Ordered {
        let between_exchanges = if self.bands.len() > 1 { 1 } else { usize::MAX };
        let mut current = self.current;
        let mut is_odd = order.is_from_odd;
        let mut workgroups = 0;
        let mut offset = 0;
        for &leg in order.legs {
            for passes in
                self.passes(leg, &mut is_odd, order.counts_changes).chunks(between_exchanges)
            {
                self.exchange_margins(encoder, current);
                let mut work = encoder.begin_compute_pass(&Default::default());
                for pass in passes {
                    for band in &self.bands {
                        workgroups += band.dispatch(&mut work, pass, &self.layout, current);
                    }
                    current ^= usize::from(pass.generations > 0);
                }
            }
            for band in &self.bands {
                band.take_tallies(encoder, tallies, offset);
                offset += band.tallies.size();
            }
        }
        Ordered { current, workgroups }
    }

    /// Gives each band the nearest rows of the two beside it, as on a torus. A bounded grid ignores its outer ones.
    fn exchange_margins(&self, encoder: &mut CommandEncoder, current: usize) {
        let Layout { margin, count, .. } = self.layout;
        if margin == 0 {
            return;
        }
        let bytes = u64::from(margin) * self.layout.row_bytes();
        for (upper, lower) in self.bands.iter().zip(self.bands.iter().cycle().skip(1)) {
            let rows = upper.rows.len() as u32;
            for grid in 0..count {
                let mut copy = |from: &Band, from_row: u32, to: &Band, to_row: u32| {
                    encoder.copy_buffer_to_buffer(
                        &from.cells[current],
                        self.layout.offset(&from.rows, grid, from_row),
                        &to.cells[current],
                        self.layout.offset(&to.rows, grid, to_row),
                        bytes,
                    );
                };
                copy(upper, rows, lower, 0);
                copy(lower, margin, upper, margin + rows);
            }
        }
    }

    /// The figures of each grid after each leg, from the tallies of its bands.
    fn figures(&self, tallies: &[Tally]) -> Vec<Figures> {
        let count = self.layout.count as usize;
        let mut figures = Vec::new();
        for leg in tallies.chunks(count * self.bands.len()) {
            for grid in 0..count {
                let mut sum = Figures::default();
                leg[grid..].iter().step_by(count).for_each(|tally| tally.add_to(&mut sum));
                figures.push(sum);
            }
        }
        figures
    }
}

impl Grids for Loaded {
    fn advance(&mut self, order: Order) -> Result<Vec<Figures>, Message> {
        self.check()?;
        let device = &self.pipelines.device;
        let bytes = self.bands[0].tallies.size() * (order.legs.len() * self.bands.len()) as u64;
        let encode = |encoder: &mut CommandEncoder, tallies: &wgpu::Buffer| {
            self.encode(encoder, order, tallies)
        };
        let add_up = |tallies: &[u8], ordered: Ordered| {
            Ok((self.figures(Tally::check(tallies, ordered.workgroups)?), ordered.current))
        };
        let outcome = device.attempt(|| device.download(bytes, encode, add_up));
        let (figures, current) = outcome.inspect_err(|cause| self.failure = Some(cause.clone()))?;
        self.current = current;
        Ok(figures)
    }

    fn read(&self) -> Result<Vec<Bitmap>, Message> {
        self.check()?;
        let device = &self.pipelines.device;
        let Layout { width, height, planes, count, .. } = self.layout;
        let empty = |_| Bitmap::new(width as usize, height as usize, planes);
        let mut bitmaps = Vec::from_iter((0..count).map(empty));
        for band in &self.bands {
            let cells = &band.cells[self.current];
            let copy = |encoder: &mut CommandEncoder, to: &wgpu::Buffer| {
                encoder.copy_buffer_to_buffer(cells, 0, to, 0, cells.size());
            };
            let share_out = |bytes: &[u8], ()| {
                for (grid, bitmap) in (0..).zip(&mut bitmaps) {
                    let [in_buffer, in_bitmap] = self.layout.spans(&band.rows, grid);
                    let rows = &mut bytemuck::cast_slice_mut(bitmap.words_mut())[in_bitmap];
                    rows.copy_from_slice(&bytes[in_buffer]);
                }
                Ok(())
            };
            device.attempt(|| device.download(cells.size(), copy, share_out))?;
        }
        Ok(bitmaps)
    }
}
