//! How grids are cut into buffers, and their rows shared between threads.

use std::ops::Range;

use planeur::gpu::Bitmap;

/// The cells across that a thread takes: a strip when it steps a circuit, and else a word.
pub const STRIP: u32 = 96;
pub const WORD: u32 = 32;

/// About the threads that keep the largest card busy.
const THREADS: u64 = 1 << 16;

/// The rows that a thread walks down. With fewer, it does little but start. With more, its loops would pass the
/// 65,535 turns after which Mesa's software adapter leaves them.
const LEAST_WALK: u32 = 16;
const MOST_WALK: u32 = 256;
const MOST_LONG_RANGE_WALK: u32 = 128;

/// A long range costs far more for each cell, so a pass is kept short with smaller buffers, where rows allow.
const LONG_RANGE_PARTS: u64 = 4;

/// What a layout needs to know of a program.
#[derive(Clone, Copy)]
pub struct Needs {
    pub planes: usize,
    /// The rows that a pass reads above and below those that it writes.
    pub reach: u32,
    pub is_long_range: bool,
}

pub struct Layout {
    pub width: u32,
    pub height: u32,
    pub planes: usize,
    pub count: u32,
    /// The rows of each band. A buffer holds those rows of the first grid, then of the second, and so on.
    pub bands: Vec<Range<u32>>,
    /// The rows above and below them that are copied from the next bands before a pass. A lone band has none.
    pub margin: u32,
    /// The rows of a thread.
    pub walk: u32,
}

impl Layout {
    /// That of so many grids, unless their rows are too long for a buffer.
    pub fn new(size: [u32; 2], count: u32, needs: Needs, buffer_bytes: u64) -> Option<Layout> {
        let [width, height] = size;
        let row_bytes = row_bytes(width, needs.planes) * u64::from(count);
        let parts = if needs.is_long_range { LONG_RANGE_PARTS } else { 1 };
        let cut = |bytes: u64| bands(height, bytes / row_bytes, needs.reach);
        let bands = cut(buffer_bytes / parts).or_else(|| cut(buffer_bytes))?;

        let strip_rows = u64::from(width.div_ceil(STRIP)) * u64::from(height) * u64::from(count);
        let wanted = (strip_rows / THREADS).max(2 * u64::from(needs.reach));
        let most = if needs.is_long_range { MOST_LONG_RANGE_WALK } else { MOST_WALK };
        let walk = wanted.clamp(LEAST_WALK.into(), most.into()) as u32;
        let margin = if bands.len() > 1 { needs.reach } else { 0 };
        Some(Layout { width, height, planes: needs.planes, count, bands, margin, walk })
    }

    pub fn row_bytes(&self) -> u64 {
        row_bytes(self.width, self.planes)
    }

    /// Where a row of a grid begins in a band's buffer. Rows count from the top of the margin.
    pub fn offset(&self, band: &Range<u32>, grid: u32, row: u32) -> u64 {
        let rows = band.len() as u64 + 2 * u64::from(self.margin);
        (u64::from(grid) * rows + u64::from(row)) * self.row_bytes()
    }

    pub fn bytes(&self, band: &Range<u32>) -> u64 {
        self.offset(band, self.count, 0)
    }

    /// The bytes of a grid's own rows in a band: in its buffer, and in the grid's bitmap.
    pub fn spans(&self, band: &Range<u32>, grid: u32) -> [Range<usize>; 2] {
        let length = band.len() * self.row_bytes() as usize;
        let starts =
            [self.offset(band, grid, self.margin), u64::from(band.start) * self.row_bytes()];
        starts.map(|start| start as usize..start as usize + length)
    }

    /// The threads of a pass over a band, if each takes so many cells across.
    pub fn threads(&self, band: &Range<u32>, across: u32) -> u32 {
        self.width.div_ceil(across) * (band.len() as u32).div_ceil(self.walk) * self.count
    }
}

fn row_bytes(width: u32, planes: usize) -> u64 {
    (Bitmap::stride(width as usize) * planes * size_of::<u64>()) as u64
}

/// Nearly equal bands, for buffers that have room for so many rows. Each must have a whole margin to give.
fn bands(height: u32, room: u64, margin: u32) -> Option<Vec<Range<u32>>> {
    let height = u64::from(height);
    let own_rows = if height <= room { height } else { room.saturating_sub(2 * u64::from(margin)) };
    let count = (own_rows > 0).then(|| height.div_ceil(own_rows))?;
    let edge = |band: u64| (height * band / count) as u32;
    let has_margins = count == 1 || height / count >= u64::from(margin);
    has_margins.then(|| (0..count).map(|band| edge(band)..edge(band + 1)).collect())
}
