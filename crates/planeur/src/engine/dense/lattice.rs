//! A finite grid, laid out so that a cell's neighbours are whole vectors.
//!
//! The grid is cut into equal parts: 64 across, one for each bit of a word, and one down for each
//! word of a vector. A vector holds the same cell of every part, so all the parts are computed at
//! once, and with no shift but at their edges:
//!
//! ```text
//!            bit 0   bit 1   bit 2 …
//!          ┌───────┬───────┬───────┬─
//!   word 0 │ a b c │ a b c │ a b c │     every `a` is in one vector, every `b` in the next;
//!          │ d e f │ d e f │ d e f │     west of `a` is `c` with its bits rotated;
//!          ├───────┼───────┼───────┼─    north of `a` is `d` with its words rotated
//!   word 1 │ a b c │ a b c │ a b c │
//! ```
//!
//! That is a torus. If a side does not divide evenly, the last parts are one cell short, and repeat
//! the first cell of the next part. A torus too small to cut is repeated until it is large enough.
//! A bounded grid is a slightly larger torus whose spare cells are masked out each generation. A
//! twisted one is a bounded grid with a border, copied cell by cell each generation.
//!
//! The rows are kept in slabs, one for each thread, with room above and below for a halo of rows
//! copied from the neighbouring slabs. `sweep` advances them.

use super::sweep::{Layout, Sweep};
use super::{Board, Shape};
use crate::base::bits;
use crate::base::error::{Error, Result};
use crate::base::parity::Parity;
use crate::engine::bitmap::Bitmap;
use crate::engine::pages::Pages;
use crate::engine::threads::Threads;
use crate::engine::{Setup, Work};
use crate::kernel::machine::BATCH;
use crate::kernel::planes::BitKernel;
use crate::kernel::vector::{Block, Task, Vector};
use crate::rule::Ends;

/// The bytes that should stay in a core's own cache.
const CACHE: usize = 600 << 10;

/// The most generations in one sweep.
const MAX_DEPTH: usize = 16;

/// The fewest rows in a slab of its own.
const MIN_SLAB_ROWS: usize = 32;

/// The least work on one generation that is worth a thread.
const THREAD_WORK: Work = 8_000;

/// How one axis of the grid is cut.
#[derive(Clone, Copy)]
struct Cut {
    /// The cells along the axis, the border included.
    cells: usize,
    joined: bool,
    /// The width of the border: the offset of the grid's first cell.
    inset: usize,
    parts: usize,
    /// The length of a part.
    length: usize,
    /// The number of parts that are not one cell short. They come first.
    long: usize,
}

impl Cut {
    fn new(cells: usize, ends: Ends, reach: usize, parts: usize, least: usize) -> Cut {
        let inset = if ends == Ends::Twisted { reach } else { 0 };
        let cells = cells + 2 * inset;
        let joined = ends == Ends::Joined;
        let total = if joined {
            (parts * least).next_multiple_of(cells)
        } else {
            (cells + reach).max(parts * least).next_multiple_of(parts)
        };
        let length = total.div_ceil(parts);
        Cut { cells, joined, inset, parts, length, long: total - parts * (length - 1) }
    }

    #[inline(always)]
    fn start(&self, part: usize) -> usize {
        part * (self.length - 1) + part.min(self.long)
    }

    /// The cell at an offset from the start of a part, unless it is a spare one.
    fn cell(&self, part: usize, offset: isize) -> Option<usize> {
        let at = (self.start(part) as isize + offset).rem_euclid(self.start(self.parts) as isize)
            as usize;
        if self.joined { Some(at % self.cells) } else { Some(at).filter(|&at| at < self.cells) }
    }

    fn is_on_grid(&self, part: usize, offset: isize) -> bool {
        self.cell(part, offset).is_some()
    }

    fn is_odd(&self, part: usize, offset: isize) -> bool {
        self.cell(part, offset).is_some_and(|at| (at + self.inset) % 2 == 1)
    }
}

/// Where a cell lies: its word, from the first row of the first slab, and its bit.
type Place = (usize, u32);

pub struct Lattice {
    kernel: BitKernel,
    threads: Threads,
    across: Cut,
    down: Cut,
    layout: Layout,
    /// The row of each slab that holds its first row of cells. Sweeps move it up and down.
    top: usize,
    blocks: Pages<Block>,
    /// For a twisted grid, each cell of the border and the cell that it mirrors.
    border: Vec<[Place; 2]>,
}

impl Lattice {
    /// An empty lattice, if there is memory for it and for `beside` more bytes.
    pub fn new(setup: &Setup, kernel: &BitKernel, shape: Shape, beside: u64) -> Result<Lattice> {
        let words = kernel.isa.words();
        let twisted = shape.ends(0) == Ends::Twisted;
        let reach = setup.rule.reach();
        let across = Cut::new(shape.width, shape.ends(0), reach as usize, 64, 1);
        let down = Cut::new(shape.height, shape.ends(1), reach as usize, words, 2);
        let row = across.length * kernel.planes * words;
        let threads = (Lattice::work(kernel, across, down) / THREAD_WORK) as usize;
        let slabs = if twisted {
            1
        } else {
            setup.threads.size().min(threads).min(down.length / MIN_SLAB_ROWS).max(1)
        };
        let rows = down.length / slabs;
        let depth = if twisted || slabs == 1 && 8 * row * rows <= CACHE {
            1
        } else {
            (CACHE / (16 * row)).saturating_sub(2).min(rows / 16).clamp(1, MAX_DEPTH)
        };
        let last_rows = down.length - rows * (slabs - 1);
        let slab = ((last_rows + 4 * depth + 2) * row).next_multiple_of(8);
        let border = (across.cells + down.cells) * 2 * across.inset * size_of::<[Place; 2]>();
        Error::check_memory(
            (slab as u64 * slabs as u64 * 8 + border as u64).saturating_add(beside),
            setup.memory,
        )?;
        let lanes = |keep: &dyn Fn(usize) -> bool| {
            Block(std::array::from_fn(|lane| u64::from(keep(lane)).wrapping_neg()))
        };
        let columns = |is_wanted: bool, length: usize, keep: fn(&Cut, usize, isize) -> bool| {
            let column =
                |x| (0..64).map(|part| u64::from(keep(&across, part, x as isize)) << part).sum();
            (0..if is_wanted { length } else { 0 }).map(column).collect()
        };
        let rows_where = |is_wanted: bool, keep: fn(&Cut, usize, isize) -> bool| {
            let row = |y: usize| lanes(&|part| keep(&down, part, y as isize - depth as isize));
            (0..if is_wanted { down.length + 2 * depth + 1 } else { 0 }).map(row).collect()
        };
        let masked = !(across.joined && down.joined);
        let placed = setup.rule.depends_on_place();
        let layout = Layout {
            columns: across.length,
            planes: kernel.planes,
            slabs,
            slab,
            rows,
            last_rows,
            short_columns: !bits::low_bits(across.long as u32),
            short_rows: (down.long < words).then(|| lanes(&|part| part >= down.long)),
            column_masks: columns(masked, across.length, Cut::is_on_grid),
            row_masks: rows_where(masked, Cut::is_on_grid),
            odd_columns: columns(placed, across.length + BATCH, Cut::is_odd),
            odd_rows: rows_where(placed, Cut::is_odd),
            halo: depth,
        };
        let blocks = Pages::zeroed(slab * slabs / 8)?;
        let kernel = kernel.clone();
        let threads = setup.threads.clone();
        let mut lattice = Lattice {
            kernel,
            threads,
            across,
            down,
            layout,
            top: depth + 1,
            blocks,
            border: Vec::new(),
        };
        if twisted {
            lattice.border = shape
                .border(reach)
                .map(|cells| cells.map(|(x, y)| lattice.place(x + reach, y + reach)))
                .collect();
        }
        Ok(lattice)
    }

    fn work(kernel: &BitKernel, across: Cut, down: Cut) -> Work {
        (across.length as u64 + 2) * (down.length as u64 + 2) * down.parts as u64 * kernel.cost()
            / 1000
    }

    /// The words in a row.
    fn row(&self) -> usize {
        self.across.length * self.layout.planes * self.down.parts
    }

    /// The first word of a row of the parts.
    fn row_start(&self, y: usize) -> usize {
        let slab = (y / self.layout.rows).min(self.layout.slabs - 1);
        slab * self.layout.slab + (self.top + y - slab * self.layout.rows) * self.row()
    }

    /// The place of a cell of a grid that has one slab and no short parts.
    fn place(&self, x: i64, y: i64) -> Place {
        debug_assert!(self.layout.slabs == 1 && self.layout.short_rows.is_none());
        let (x, y) = (x as usize, y as usize);
        let across = self.across.length;
        let down = self.down.length;
        (y % down * self.row() + x % across * self.down.parts + y / down, (x / across) as u32)
    }

    fn mirror_border(&mut self) {
        let start = self.row_start(0);
        let plane = self.across.length * self.down.parts;
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut self.blocks);
        for start in (0..self.layout.planes).map(|index| start + index * plane) {
            for &[(to, to_bit), (from, from_bit)] in &self.border {
                let cell = words[start + from] >> from_bit & 1;
                words[start + to] = words[start + to] & !(1 << to_bit) | cell << to_bit;
            }
        }
    }

    fn advance_in_slabs(&mut self, mut generations: u64, mut parity: Parity) {
        let kernel = &self.kernel;
        let layout = &self.layout;
        while generations > 0 {
            let depth = generations.min(self.layout.halo as u64) as usize;
            let (sweep, top) = layout.next_sweep(self.top, depth);
            kernel.isa.run(FillHalo { layout, blocks: &mut self.blocks, top: self.top, depth });
            let slabs = self.blocks.chunks_mut(layout.slab / 8).enumerate();
            self.threads.each(slabs, |(index, slab)| {
                kernel.run(parity, Sweep { layout, slab, index, pass: sweep })
            });
            self.top = top;
            generations -= depth as u64;
            parity = parity.after(depth as u64);
        }
    }

    /// All the squares that hold cells of the grid.
    #[inline(always)]
    fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let across = self.across;
        let down = self.down;
        let planes = self.layout.planes;
        let inset = across.inset;
        let starts = Vec::from_iter((0..down.length).map(|y| self.row_start(y)));
        starts.into_iter().enumerate().flat_map(move |(y, start)| {
            let rows = (0..down.parts).filter_map(move |part| {
                Some((part, down.cell(part, y as isize)?.checked_sub(inset)?))
            });
            rows.filter(move |&(_, y)| y < down.cells - 2 * inset).flat_map(move |(part, y)| {
                (0..planes * across.length.div_ceil(64)).map(move |square| {
                    let plane = square % planes;
                    let column = square / planes * 64;
                    let first = start + (plane * across.length + column) * down.parts + part;
                    Square { y, plane, column, first }
                })
            })
        })
    }
}

/// The bits of one row of the grid in 64 parts by up to 64 columns.
struct Square {
    y: usize,
    plane: usize,
    /// Its first column in each part.
    column: usize,
    /// Its first word.
    first: usize,
}

struct FillHalo<'a> {
    layout: &'a Layout,
    blocks: &'a mut [Block],
    top: usize,
    depth: usize,
}

impl Task for FillHalo<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        self.layout.fill_halo::<V>(bytemuck::cast_slice_mut(self.blocks), self.top, self.depth);
    }
}

/// Copies a bitmap in: each square is the transpose of one word from each part.
struct Write<'a>(&'a mut Lattice, &'a Bitmap);

impl Task for Write<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Write(lattice, bitmap) = self;
        let across = lattice.across;
        let inset = across.inset;
        for Square { y, plane, column, first } in lattice.squares() {
            let mut square = [0; 64];
            for (part, word) in square.iter_mut().enumerate() {
                let x = across.start(part) + column;
                *word = if across.joined {
                    let x = if x < across.cells { x } else { x % across.cells };
                    bitmap.get(x, y, plane)
                        | bitmap.get(0, y, plane).unbounded_shl((across.cells - x) as u32)
                } else if x < inset {
                    bitmap.get(0, y, plane) << (inset - x)
                } else {
                    bitmap.get(x - inset, y, plane)
                };
            }
            bits::transpose(&mut square);
            let words: &mut [u64] = bytemuck::cast_slice_mut(&mut lattice.blocks);
            for (at, &word) in square.iter().enumerate().take(across.length - column) {
                words[first + at * V::WORDS] = word;
            }
        }
    }
}

/// Copies the cells out.
struct Read<'a>(&'a Lattice, &'a mut Bitmap);

impl Task for Read<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Read(lattice, bitmap) = self;
        let across = lattice.across;
        let inset = across.inset;
        let words: &[u64] = bytemuck::cast_slice(&lattice.blocks);
        for Square { y, plane, column, first } in lattice.squares() {
            let mut square = [0; 64];
            for (at, word) in square.iter_mut().enumerate().take(across.length - column) {
                *word = words[first + at * V::WORDS];
            }
            bits::transpose(&mut square);
            for (part, &word) in square.iter().enumerate() {
                match (across.start(part) + column).checked_sub(inset) {
                    Some(x) => bitmap.add(x, y, plane, word),
                    None => bitmap.add(0, y, plane, word >> (inset - across.start(part) - column)),
                }
            }
        }
    }
}

impl Board for Lattice {
    fn advance(&mut self, generations: u64, parity: Parity) {
        if self.layout.slabs > 1 {
            return self.advance_in_slabs(generations, parity);
        }
        // A twisted grid stops after each generation for its border.
        let stint = if self.border.is_empty() { generations } else { 1 };
        for done in (0..generations).step_by(stint as usize) {
            self.mirror_border();
            let whole = super::sweep::Whole {
                layout: &self.layout,
                blocks: &mut self.blocks,
                top: &mut self.top,
                generations: stint,
            };
            self.kernel.run(parity.after(done), whole);
        }
    }

    fn cost(&self) -> Work {
        Lattice::work(&self.kernel, self.across, self.down) / self.layout.slabs as u64
            + self.border.len() as u64
            + 1
    }

    fn batch(&self) -> u64 {
        self.layout.halo as u64
    }

    fn write(&mut self, bitmap: &Bitmap) {
        self.kernel.isa.run(Write(self, bitmap));
    }

    fn read(&self, bitmap: &mut Bitmap) {
        self.kernel.isa.run(Read(self, bitmap));
    }

    fn state(&self) -> Vec<&[u8]> {
        let words: &[u64] = bytemuck::cast_slice(&self.blocks);
        let layout = &self.layout;
        let rows = |slab| {
            &words[self.row_start(slab * layout.rows)..][..layout.rows_in(slab) * self.row()]
        };
        (0..layout.slabs).map(|slab| bytemuck::cast_slice(rows(slab))).collect()
    }
}
