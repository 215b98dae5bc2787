//! From cells to the dots of a window, at a cost set by the dots.
//!
//! In a quadtree the descent stops at a square that lies within one dot. A square that is a quarter of a dot
//! wide is not cut further either, and counts for the dot that its middle is in: at most an eighth of a dot off.
//! A square that occurs often is sampled once.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Pattern;
use super::canvas::MAX_OFFSET;
use super::node::{self, Kind, Node};
use crate::base::count::Count;
use crate::base::geometry::Point;
use crate::base::{State, bits};

/// Up to this shift, places are reckoned in cells. Beyond, in 2^-EXACT of a dot.
const EXACT: u32 = 6;

/// Up to this shift, a window's width in cells fits 64 bits with room to spare.
const MAX_WORD_SHIFT: u32 = 40;

/// The squares whose dots are remembered are 2 to this power dots wide.
const REMEMBERED: u32 = 4;

/// A window of dots, each a square of 2^`shift` cells a side, and what has been found in each.
pub struct Sampler {
    /// In reading order, the lowest state that is not 0, if any cell has one.
    pub states: Vec<State>,
    /// The part of each dot's cells that are not dead. It is empty if a dot is one cell.
    pub densities: Vec<f32>,
    /// The cells found in all the dots.
    pub population: f64,
    /// The first cell of the first dot.
    corner: Point,
    size: [i64; 2],
    shift: u32,
    /// In a quadtree, places are reckoned in 2 to this power cells.
    unit: u32,
    /// The density that one cell gives a dot.
    weight: f64,
}

/// The dots of the squares that have been sampled. All those of a pattern lie alike against the dots.
type Known = FxHashMap<Node, Sampler>;

/// Takes the cells of an engine that keeps rows of words, by their offsets from its origin.
pub struct WordSampler<'a> {
    sampler: &'a mut Sampler,
    /// The offsets that are in the window.
    pub columns: Range<i64>,
    pub rows: Range<i64>,
}

impl WordSampler<'_> {
    /// Adds a strip of cells 64 wide whose first is at (x, y). `occupied` has a word for each row, and
    /// `plane` gives one bit of the states in a row, by the numbers of the bit and of the row.
    pub fn add(
        &mut self,
        x: i64,
        y: i64,
        occupied: &[u64],
        planes: usize,
        plane: impl Fn(usize, usize) -> u64,
    ) {
        let state_at = |column: usize, row: usize| {
            (0..planes).map(|bit| ((plane(bit, row) >> column & 1) as State) << bit).sum()
        };
        let corner = [x - self.columns.start, y - self.rows.start];
        self.sampler.add_strip(corner, occupied, (planes > 1).then_some(state_at));
    }
}

impl Sampler {
    pub fn new(corner: Point, shift: u32, size: [usize; 2]) -> Sampler {
        let count = size[0] * size[1];
        Sampler {
            states: vec![0; count],
            densities: vec![0.0; if shift == 0 { 0 } else { count }],
            population: 0.0,
            corner,
            size: size.map(|side| side as i64),
            shift,
            unit: shift.saturating_sub(EXACT),
            weight: 0.25_f64.powi(shift as i32),
        }
    }

    pub fn add_pattern(&mut self, pattern: &Pattern) {
        if let Some(root) = &pattern.root {
            let corner = pattern.origin.moved(-self.corner.x.clone(), -self.corner.y.clone());
            self.approach(root, pattern.level, corner, &mut Known::default());
        }
    }

    /// The way to add words, unless the window is too wide or too far from `origin` for 64 bits.
    pub fn words(&mut self, origin: &Point) -> Option<WordSampler<'_>> {
        let is_near =
            |&(x, y): &(i64, i64)| x.unsigned_abs().max(y.unsigned_abs()) <= MAX_OFFSET as u64;
        let (left, top) = self.corner.relative_to(origin).filter(is_near)?;
        if self.shift > MAX_WORD_SHIFT {
            return None;
        }
        let [width, height] = self.size.map(|dots| dots << self.shift);
        Some(WordSampler { sampler: self, columns: left..left + width, rows: top..top + height })
    }

    /// Descends through the squares whose places may not fit 64 bits.
    fn approach(&mut self, square: &Node, level: u32, corner: Point, known: &mut Known) {
        let side = Count::power_of_two(level);
        let shows = |at: &Count, dots: i64| at + &side > 0 && at.shrunk(self.shift) < dots;
        if !shows(&corner.x, self.size[0]) || !shows(&corner.y, self.size[1]) {
            return;
        }
        match square.kind() {
            Kind::Branch(quarters) if level > self.unit + 32 => {
                let half = Count::power_of_two(level - 1);
                for (index, quarter) in quarters.iter().enumerate() {
                    let Some(quarter) = quarter else { continue };
                    self.approach(
                        quarter,
                        level - 1,
                        corner.moved(&half * (index % 2), &half * (index / 2)),
                        known,
                    );
                }
            }
            _ => {
                let place =
                    [corner.x, corner.y].map(|at| at.shrunk(self.unit).to_i64().unwrap_or(0));
                self.descend(square, level, place, known);
            }
        }
    }

    fn descend(&mut self, square: &Node, level: u32, [x, y]: [i64; 2], known: &mut Known) {
        let side = 1_i64 << level.saturating_sub(self.unit);
        let shift = self.shift - self.unit;
        let (left, top) = (x >> shift, y >> shift);
        let (right, bottom) = ((x + side - 1) >> shift, (y + side - 1) >> shift);
        if right < 0 || bottom < 0 || left >= self.size[0] || top >= self.size[1] {
            return;
        }
        if left == right && top == bottom || level + 2 <= self.shift {
            let middle = [(x + side / 2) >> shift, (y + side / 2) >> shift];
            return self.add(middle, square.highest(), square.population().to_f64());
        }
        if level != self.shift + REMEMBERED || !square.is_shared() {
            return self.cut(square, level, [x, y], known);
        }
        if !known.contains_key(square) {
            let mut own = Sampler::new(Point::default(), self.shift, [(1 << REMEMBERED) + 1; 2]);
            own.cut(square, level, [x - (left << shift), y - (top << shift)], known);
            known.insert(square.clone(), own);
        }
        self.add_dots([left, top], &known[square]);
    }

    /// Adds the parts of a square.
    fn cut(&mut self, square: &Node, level: u32, [x, y]: [i64; 2], known: &mut Known) {
        match square.kind() {
            Kind::Leaf(planes) => {
                let mut occupied = [0; node::LEAF_SIDE];
                for plane in planes {
                    occupied.iter_mut().zip(plane).for_each(|(all, &row)| *all |= u64::from(row));
                }
                let state_at = |column, row| node::state_at(planes, column, row);
                self.add_strip([x, y], &occupied, (planes.len() > 1).then_some(state_at));
            }
            Kind::Branch(quarters) => {
                let half = 1_i64 << level.saturating_sub(self.unit) >> 1;
                for (index, quarter) in (0..).zip(quarters) {
                    let Some(quarter) = quarter else { continue };
                    let corner = [x + index % 2 * half, y + index / 2 * half];
                    self.descend(quarter, level - 1, corner, known);
                }
            }
        }
    }

    /// Adds the dots of a smaller window, whose first is at `left` and `top`.
    fn add_dots(&mut self, [left, top]: [i64; 2], other: &Sampler) {
        let [width, height] = other.size;
        let columns = (-left).max(0)..width.min(self.size[0] - left);
        let mut shown = 0_u32;
        for y in (-top).max(0)..height.min(self.size[1] - top) {
            for x in columns.clone() {
                let from = (y * width + x) as usize;
                if other.states[from] != 0 {
                    let to = (top + y) * self.size[0] + left + x;
                    self.show(to as usize, other.states[from], other.densities[from]);
                    shown += 1;
                }
            }
        }
        let is_whole = columns == (0..width) && (0..=self.size[1] - height).contains(&top);
        let all = || other.states.iter().filter(|&&state| state != 0).count() as f64;
        self.population += other.population * if is_whole { 1.0 } else { f64::from(shown) / all() };
    }

    /// Adds rows of up to 64 cells, dot by dot. The first cell is at `left` and `top` in the window. With no
    /// `state_at`, all are in state 1.
    fn add_strip(
        &mut self,
        [left, top]: [i64; 2],
        occupied: &[u64],
        state_at: Option<impl Fn(usize, usize) -> State>,
    ) {
        let shift = self.shift;
        let weight = self.weight as f32;
        let in_strip = |x: i64| bits::low_bits((x - left).clamp(0, 64) as u32);
        let shown = in_strip(self.size[0] << shift) & !in_strip(0);
        let width = 1 << shift.min(6);
        let mut population = 0;
        let mut y = (-top).max(0);
        while y < occupied.len() as i64 && (top + y) >> shift < self.size[1] {
            let row = (top + y) >> shift;
            let first_row = y as usize;
            y = (((row + 1) << shift) - top).min(occupied.len() as i64);
            let rows = &occupied[first_row..y as usize];
            let columns = rows.iter().fold(0, |all, row| all | row) & shown;
            if columns == 0 {
                continue;
            }
            // Every dot from the first that has a cell to the last is taken, as skipping one would be mispredicted.
            let [first, last] =
                [columns.trailing_zeros(), columns.ilog2()].map(|x| (left + i64::from(x)) >> shift);
            let mut mask = in_strip((first + 1) << shift);
            let mut start = mask.count_ones();
            for dot in row * self.size[0] + first..row * self.size[0] + last + 1 {
                let own = mask & columns;
                let cells = match *rows {
                    [a] => (a & own).count_ones(),
                    [a, b] => (a & own).count_ones() + (b & own).count_ones(),
                    _ => rows.iter().fold(0, |sum, row| sum + (row & own).count_ones()),
                };
                let state = match &state_at {
                    Some(state_at) if own != 0 => {
                        let x = own.trailing_zeros() as usize;
                        let y = rows.iter().position(|row| row >> x & 1 == 1).unwrap_or(0);
                        state_at(x, first_row + y)
                    }
                    _ => State::from(own != 0),
                };
                self.show(dot as usize, state, cells as f32 * weight);
                population += cells;
                mask = bits::low_bits(width).wrapping_shl(start);
                start += width;
            }
        }
        self.population += f64::from(population);
    }

    fn add(&mut self, [x, y]: [i64; 2], state: State, cells: f64) {
        if (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y) {
            self.population += cells;
            let density = cells.min(f64::MAX) * self.weight;
            self.show((y * self.size[0] + x) as usize, state, density as f32);
        }
    }

    /// A dot shows the lowest of its states, which in most rules is the liveliest.
    #[inline(always)]
    fn show(&mut self, dot: usize, state: State, density: f32) {
        let shown = &mut self.states[dot];
        // 0 counts as the highest.
        *shown = shown.wrapping_sub(1).min(state.wrapping_sub(1)).wrapping_add(1);
        if let Some(all) = self.densities.get_mut(dot) {
            *all += density;
        }
    }
}
