//! Advancing a lattice in place, several generations in one sweep.
//!
//! Four rows give the next generation of the middle two, which is written over the first two. So a
//! generation needs no second buffer, and moves the cells one row against the sweep; the next sweep
//! runs the other way and moves them back.
//!
//! A grid too large for the cache is blocked in time: each generation follows two rows behind the one
//! before, so that a row goes through all of them while it is still in the cache.
//!
//! ```text
//!   done       gen 3   gen 2   gen 1     to do
//!   ────────── ══════  ══════  ══════ ───────────▶
//! ```
//!
//! A sweep of n generations needs a halo of n rows at each end, which shrinks by one each generation.

use crate::circuit::gates::Circuit;
use crate::kernel::machine::{BATCH, Machine};
use crate::kernel::planes::Job;
use crate::kernel::summed::{Line, Lines, Sum, Summed};
use crate::kernel::two_states::SummedJob;
use crate::kernel::vector::{Block, Vector, prefetch};

/// About the bytes that a program can count on in the cache that the cores share.
const SHARED_CACHE: usize = 8 << 20;

/// How a lattice lies in memory. A row is `columns` vectors for each plane in turn.
pub struct Layout {
    pub columns: usize,
    pub planes: usize,
    pub slabs: usize,
    /// The words in a slab.
    pub slab: usize,
    /// The rows of cells in each slab but the last.
    pub rows: usize,
    pub last_rows: usize,
    /// The bits of the parts that are one column short.
    pub short_columns: u64,
    /// The words of the parts that are one row short, if any are.
    pub short_rows: Option<Block>,
    /// The cells of each column that are on the grid. It is empty for a torus.
    pub column_masks: Vec<u64>,
    /// The same for each row, from `halo` rows above the first.
    pub row_masks: Vec<Block>,
    /// The cells of each column that are in an odd column of the grid, with room for a batch. It is empty
    /// if the rule does not care.
    pub odd_columns: Vec<u64>,
    /// The same for each row, from `halo` rows above the first.
    pub odd_rows: Vec<Block>,
    /// The most generations in one sweep.
    pub halo: usize,
}

/// One sweep.
#[derive(Clone, Copy)]
pub struct Pass {
    /// The row of a slab that holds its first row of cells beforehand.
    top: usize,
    generations: usize,
    down: bool,
}

impl Layout {
    #[inline(always)]
    pub fn rows_in(&self, slab: usize) -> usize {
        if slab + 1 == self.slabs { self.last_rows } else { self.rows }
    }

    /// The sweep that has room to move the cells, and where it leaves their first row.
    #[inline(always)]
    pub fn next_sweep(&self, top: usize, generations: usize) -> (Pass, usize) {
        debug_assert!(generations <= self.halo);
        let down = top > self.halo + generations;
        (Pass { top, generations, down }, if down { top - generations } else { top + generations })
    }

    /// Copies `depth` rows from above each slab, and from below it.
    #[inline(always)]
    pub fn fill_halo<V: Vector>(&self, vectors: &mut [V], top: usize, depth: usize) {
        let row = self.columns * self.planes;
        let start = |slab: usize| slab * (self.slab / V::WORDS) + top * row;
        let end = |slab: usize| start(slab) + self.rows_in(slab) * row;
        let first = start(0);
        let last = end(self.slabs - 1);
        let length = depth * row;
        for slab in 1..self.slabs {
            vectors.copy_within(end(slab - 1) - length..end(slab - 1), start(slab) - length);
            vectors.copy_within(start(slab)..start(slab) + length, end(slab - 1));
        }
        let short = self.short_rows::<V>();
        for at in 0..length {
            let end = last - length + at;
            vectors[first - length + at] = above(vectors, end, row, short);
            vectors[last + at] = below(vectors, first + at, row, short);
        }
    }

    #[inline(always)]
    fn short_rows<V: Vector>(&self) -> Option<V> {
        self.short_rows.as_ref().map(|short| V::load(&short.0, 0))
    }

    /// Sweeps one slab.
    #[inline(always)]
    fn sweep<V: Vector>(
        &self,
        slab: &mut [V],
        index: usize,
        pass: Pass,
        columns: usize,
        rule: &mut impl Rows<V>,
    ) {
        let row = columns * rule.planes();
        let depth = pass.generations;
        let height = self.rows_in(index) + 2 * depth;
        // Generation g has `height - 2g` rows. If that is odd, its last pair runs over by a spare row.
        let pairs = (height - 2).div_ceil(2);
        let is_large = self.slabs * self.slab * size_of::<u64>() > SHARED_CACHE;
        let share = (2 * row).div_ceil(depth);
        for lead in 0..pairs {
            for generation in 0..depth.min(lead + 1) {
                let along = 2 * (lead - generation);
                // Where the four rows start in the slab, and the rows of the grid that they give.
                let (first, near, far) = if pass.down {
                    (pass.top - depth + along, along + generation + 1, along + generation + 2)
                } else {
                    let near = height - 2 - along - generation;
                    (pass.top + height - depth - along - 4, near, near.saturating_sub(1))
                };
                if is_large {
                    // Each generation asks for its share of the two rows that the next lead brings in.
                    let lag = 2 * generation;
                    let coming =
                        if pass.down { first + lag + 4 } else { first.saturating_sub(lag + 2) };
                    let start = coming * row + generation * share;
                    (start..start + share).step_by(8 / V::WORDS).for_each(|at| prefetch(slab, at));
                }
                let (a, rest) = slab[first * row..][..4 * row].split_at_mut(row);
                let (b, rest) = rest.split_at_mut(row);
                let (c, d) = rest.split_at_mut(row);
                let rows = if pass.down { [a, b, c, d] } else { [d, c, b, a] };
                let places =
                    [near, far].map(|y| (index * self.rows + self.halo + y).wrapping_sub(depth));
                let mask = |row: usize| V::load(&self.row_masks[places[row]].0, 0);
                rule.locate(places);
                let edges = Edges { columns, short: self.short_columns };
                if self.column_masks.is_empty() {
                    rule.step(rows, edges, Unmasked, pass.down, generation);
                } else {
                    rule.step(
                        rows,
                        edges,
                        Masked { columns: &self.column_masks[..columns], rows: [mask(0), mask(1)] },
                        pass.down,
                        generation,
                    );
                }
            }
        }
    }
}

/// Above a part lies the end of the part before it, which is in the word before. `at` is in that end, were no
/// part `short` by a `row` of vectors.
#[inline(always)]
fn above<V: Vector>(vectors: &[V], at: usize, row: usize, short: Option<V>) -> V {
    match short {
        Some(short) => short.select(vectors[at - row], vectors[at]).rotate_words(),
        None => vectors[at].rotate_words(),
    }
}

/// Below a part lies the start of the next.
#[inline(always)]
fn below<V: Vector>(vectors: &[V], at: usize, row: usize, short: Option<V>) -> V {
    let start = vectors[at].rotate_words_back();
    match short {
        Some(short) => short.select(vectors[at + row].rotate_words_back(), start),
        None => start,
    }
}

/// The ends of a row, past which lie the parts in the neighbouring bits.
#[derive(Clone, Copy)]
struct Edges {
    columns: usize,
    short: u64,
}

impl Edges {
    /// Gives a row that starts at the second vector of a line the vector past each end.
    #[inline(always)]
    fn surround<V: Vector>(self, line: &mut [V]) {
        line[0] = self.west(&line[1..]);
        line[self.columns + 1] = self.east(&line[1..]);
    }

    /// The vector before the first.
    #[inline(always)]
    fn west<V: Vector>(self, row: &[V]) -> V {
        let last = row[self.columns - 1];
        if self.short == 0 {
            last
        } else {
            V::splat(self.short).select(row[self.columns - 2], last)
        }
        .rotate_left(1)
    }

    /// The vector after the last.
    #[inline(always)]
    fn east<V: Vector>(self, row: &[V]) -> V {
        let first = row[0].rotate_left(63);
        if self.short == 0 {
            first
        } else {
            V::splat(self.short).select(row[1].rotate_left(63), first)
        }
    }
}

trait Mask<V>: Copy {
    /// Clears the cells of a vector that are off the grid, in the first or the second row computed.
    fn keep(self, cells: V, column: usize, row: usize) -> V;
}

#[derive(Clone, Copy)]
struct Unmasked;

impl<V> Mask<V> for Unmasked {
    #[inline(always)]
    fn keep(self, cells: V, _: usize, _: usize) -> V {
        cells
    }
}

#[derive(Clone, Copy)]
struct Masked<'a, V> {
    columns: &'a [u64],
    rows: [V; 2],
}

impl<V: Vector> Mask<V> for Masked<'_, V> {
    #[inline(always)]
    fn keep(self, cells: V, column: usize, row: usize) -> V {
        cells & V::splat(self.columns[column]) & self.rows[row]
    }
}

/// A kernel at work on rows.
trait Rows<V> {
    fn planes(&self) -> usize;

    /// Writes the next generation of the middle two rows over the first two. The rows are in order
    /// `down` the grid or up it.
    fn step(
        &mut self,
        rows: [&mut [V]; 4],
        edges: Edges,
        mask: impl Mask<V>,
        down: bool,
        generation: usize,
    );

    /// Notes which two rows the next step gives, counted from the first of the halo.
    fn locate(&mut self, _rows: [usize; 2]) {}

    /// Notes that so many generations have gone by.
    fn pass(&mut self, _generations: usize) {}
}

/// One column of the four rows, as the lines through the second row and the third.
#[inline(always)]
fn lines<V: Vector>([a, b, c, d]: [V; 4]) -> [Line<V>; 2] {
    [Line::of([a, b, c]), Line { cells: [b, c, d], sum: Sum::of(b, c, d) }]
}

/// A row of a lattice that has one column.
#[inline(always)]
fn line<V: Vector>(row: V) -> Line<V> {
    Line::of([row.rotate_left(1), row, row.rotate_left(63)])
}

struct BySums<R>(R);

impl<V: Vector, R: Summed> Rows<V> for BySums<R> {
    #[inline(always)]
    fn planes(&self) -> usize {
        1
    }

    #[inline(always)]
    fn step(
        &mut self,
        [a, b, c, d]: [&mut [V]; 4],
        edges: Edges,
        mask: impl Mask<V>,
        down: bool,
        _: usize,
    ) {
        let rule = self.0.on(if down { Lines::Columns } else { Lines::ColumnsUpwards });
        let columns = edges.columns;
        let a = &mut a[..columns];
        let b = &mut b[..columns];
        let c = &c[..columns];
        let d = &d[..columns];
        let beyond = lines([edges.east(a), edges.east(b), edges.east(c), edges.east(d)]);
        let mut before = lines([edges.west(a), edges.west(b), edges.west(c), edges.west(d)]);
        let mut here = lines([a[0], b[0], c[0], d[0]]);
        if R::IS_LONG {
            for x in 0..columns {
                let last = x + 1 == columns;
                let after =
                    if last { beyond } else { lines([a[x + 1], b[x + 1], c[x + 1], d[x + 1]]) };
                a[x] = mask.keep(rule.next([before[0], here[0], after[0]]), x, 0);
                b[x] = mask.keep(rule.next([before[1], here[1], after[1]]), x, 1);
                before = here;
                here = after;
            }
            return;
        }
        let mut x = 0;
        macro_rules! two_columns {
            ($after:expr) => {
                let next = lines([a[x + 1], b[x + 1], c[x + 1], d[x + 1]]);
                let after = $after;
                // Reading the cells again spares the registers that would carry them.
                here[0].cells = [a[x], b[x], c[x]];
                here[1].cells = [b[x], c[x], d[x]];
                let near = rule.next_two([before[0], here[0], next[0], after[0]]);
                let far = rule.next_two([before[1], here[1], next[1], after[1]]);
                a[x] = mask.keep(near[0], x, 0);
                a[x + 1] = mask.keep(near[1], x + 1, 0);
                b[x] = mask.keep(far[0], x, 1);
                b[x + 1] = mask.keep(far[1], x + 1, 1);
                before = next;
                here = after;
                x += 2;
            };
        }
        // Two turns at a time spare moving the lines from register to register.
        'row: loop {
            for _ in 0..2 {
                if x >= columns.saturating_sub(2) {
                    break 'row;
                }
                two_columns!(lines([a[x + 2], b[x + 2], c[x + 2], d[x + 2]]));
            }
        }
        if x + 1 < columns {
            two_columns!(beyond);
        }
        if x < columns {
            a[x] = mask.keep(rule.next([before[0], here[0], beyond[0]]), x, 0);
            b[x] = mask.keep(rule.next([before[1], here[1], beyond[1]]), x, 1);
        }
    }
}

struct ByCircuits<'a, V> {
    circuits: [&'a Circuit; 2],
    machine: Machine<'a, V>,
    /// For each probe, its answers on the four rows, with the vector past each end and room for a batch.
    lines: &'a mut [V],
    layout: &'a Layout,
    /// The two rows that the next step gives.
    places: [usize; 2],
}

impl<'a, V: Vector> ByCircuits<'a, V> {
    #[inline(always)]
    fn new(circuits: [&'a Circuit; 2], memory: &'a mut Vec<Block>, layout: &'a Layout) -> Self {
        let senses = circuits[0].senses.len().max(circuits[1].senses.len());
        let (machine, lines) =
            Machine::new(memory, circuits, 4 * senses * (layout.columns + BATCH + 1));
        ByCircuits { circuits, machine, lines, layout, places: [0; 2] }
    }
}

impl<V: Vector> Rows<V> for ByCircuits<'_, V> {
    #[inline(always)]
    fn planes(&self) -> usize {
        self.circuits[0].outputs.len()
    }

    #[inline(always)]
    fn step(
        &mut self,
        mut rows: [&mut [V]; 4],
        edges: Edges,
        mask: impl Mask<V>,
        down: bool,
        generation: usize,
    ) {
        let circuit = self.circuits[generation % 2];
        let columns = edges.columns;
        let line = edges.columns + BATCH + 1;
        for (sense, lines) in circuit.senses.iter().zip(self.lines.chunks_exact_mut(4 * line)) {
            for (row, answers) in rows.iter().zip(lines.chunks_exact_mut(line)) {
                for (x, answer) in answers[1..=columns].iter_mut().enumerate() {
                    [*answer] = sense.probe.apply(|plane, _| row[plane * columns + x]);
                }
                if sense.probe.shift != 0 {
                    edges.surround(answers);
                    let first = (1 + sense.probe.shift) as usize;
                    answers.copy_within(first..first + columns, 1);
                }
                edges.surround(answers);
            }
        }
        for (y, row) in rows[..2].iter_mut().enumerate() {
            for x in (0..columns).step_by(BATCH) {
                for (sense, lines) in circuit.senses.iter().zip(self.lines.chunks_exact(4 * line)) {
                    let answers = |y: usize| &lines[y * line + x..][..BATCH + 2];
                    let three = if down {
                        [answers(y), answers(y + 1), answers(y + 2)]
                    } else {
                        [answers(y + 2), answers(y + 1), answers(y)]
                    };
                    self.machine.sense::<false>(sense, |x| [three[0][x], three[1][x], three[2][x]]);
                }
                let Layout { odd_columns, odd_rows, .. } = self.layout;
                let place = self.places[y];
                self.machine.locate(
                    circuit,
                    #[inline(always)]
                    |at| V::splat(odd_columns[x + at]),
                    #[inline(always)]
                    |_| V::load(&odd_rows[place].0, 0),
                );
                self.machine.run(circuit);
                for (cells, &wire) in row.chunks_exact_mut(columns).zip(&circuit.outputs) {
                    for (x, &next) in (x..columns).zip(self.machine.register(wire)) {
                        cells[x] = mask.keep(next, x, y);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn locate(&mut self, rows: [usize; 2]) {
        self.places = rows;
    }

    #[inline(always)]
    fn pass(&mut self, generations: usize) {
        self.circuits.rotate_left(generations % 2);
    }
}

/// One sweep of one slab, whose halo is filled.
pub struct Sweep<'a> {
    pub layout: &'a Layout,
    pub slab: &'a mut [Block],
    pub index: usize,
    pub pass: Pass,
}

impl SummedJob for Sweep<'_> {
    type Output = ();

    #[inline(always)]
    fn summed<V: Vector>(self, rule: impl Summed) {
        self.layout.sweep::<V>(
            bytemuck::cast_slice_mut(self.slab),
            self.index,
            self.pass,
            self.layout.columns,
            &mut BySums(rule),
        );
    }
}

impl Job for Sweep<'_> {
    #[inline(always)]
    fn wired<V: Vector>(self, circuits: [&Circuit; 2]) {
        let mut memory = Vec::new();
        let mut rule = ByCircuits::<V>::new(circuits, &mut memory, self.layout);
        self.layout.sweep(
            bytemuck::cast_slice_mut(self.slab),
            self.index,
            self.pass,
            self.layout.columns,
            &mut rule,
        );
    }
}

/// Any number of generations of a lattice that has one slab. On a small grid the time between sweeps
/// counts, so this never leaves the vector code.
pub struct Whole<'a> {
    pub layout: &'a Layout,
    pub blocks: &'a mut [Block],
    pub top: &'a mut usize,
    pub generations: u64,
}

impl Whole<'_> {
    #[inline(always)]
    fn run<V: Vector>(mut self, mut rule: impl Rows<V>) {
        let Layout { columns, halo, .. } = *self.layout;
        let vectors = bytemuck::cast_slice_mut(self.blocks);
        let mut top = *self.top;
        while self.generations > 0 {
            let depth = self.generations.min(halo as u64) as usize;
            self.layout.fill_halo(vectors, top, depth);
            let (pass, next_top) = self.layout.next_sweep(top, depth);
            top = next_top;
            self.layout.sweep(vectors, 0, pass, columns, &mut rule);
            rule.pass(depth);
            self.generations -= depth as u64;
        }
        *self.top = top;
    }

    /// With one column, a row's neighbours are its own bits. So rows are summed, each once.
    #[inline(always)]
    fn run_one_column<V: Vector>(self, rule: impl Summed) {
        let layout = self.layout;
        let vectors: &mut [V] = bytemuck::cast_slice_mut(self.blocks);
        let height = layout.last_rows;
        let short = layout.short_rows::<V>();
        let mask = layout.column_masks.first().map(|&columns| V::splat(columns));
        // If the height is odd, the last pair runs over by a spare row.
        let rows = &mut vectors[*self.top..][..height + 2];
        for _ in 0..self.generations {
            let mut a = line(above(rows, height - 1, 1, short));
            let mut b = line(rows[0]);
            rows[height] = below(rows, 0, 1, short);
            let mut rest = &mut *rows;
            while let Some([first, second, third]) = rest.first_chunk_mut() {
                let c = line(*second);
                let d = line(*third);
                [*first, *second] = rule.next_two([a, b, c, d]);
                a = c;
                b = d;
                rest = &mut rest[2..];
            }
            if let Some(mask) = mask {
                for (cells, row_mask) in rows.iter_mut().zip(&layout.row_masks[1..]) {
                    *cells = *cells & mask & V::load(&row_mask.0, 0);
                }
            }
        }
    }
}

impl SummedJob for Whole<'_> {
    type Output = ();

    #[inline(always)]
    fn summed<V: Vector>(self, rule: impl Summed) {
        if self.layout.columns == 1 && self.layout.halo == 1 {
            self.run_one_column::<V>(rule.on(Lines::Rows))
        } else {
            self.run::<V>(BySums(rule))
        }
    }
}

impl Job for Whole<'_> {
    #[inline(always)]
    fn wired<V: Vector>(self, circuits: [&Circuit; 2]) {
        let layout = self.layout;
        let mut memory = Vec::new();
        self.run::<V>(ByCircuits::new(circuits, &mut memory, layout));
    }
}
