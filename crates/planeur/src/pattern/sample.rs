//! From cells to the dots of a window, at a cost set by the dots.
//!
//! In a quadtree the descent stops at a square that lies within one dot. A square that is a quarter of a dot
//! wide is not cut further either, and counts for the dot that its middle is in: at most an eighth of a dot off.

use std::ops::Range;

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
        self.sampler.add_strip([x - self.columns.start, y - self.rows.start], occupied, state_at);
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
            self.approach(root, pattern.level, corner);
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
    fn approach(&mut self, square: &Node, level: u32, corner: Point) {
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
                    );
                }
            }
            _ => {
                let place =
                    [corner.x, corner.y].map(|at| at.shrunk(self.unit).to_i64().unwrap_or(0));
                self.descend(square, level, place);
            }
        }
    }

    fn descend(&mut self, square: &Node, level: u32, [x, y]: [i64; 2]) {
        let side = 1_i64 << level.saturating_sub(self.unit);
        let shift = self.shift - self.unit;
        let [first, last] = [0, side - 1].map(|way| [(x + way) >> shift, (y + way) >> shift]);
        if (0..2).any(|axis| last[axis] < 0 || first[axis] >= self.size[axis]) {
            return;
        }
        if first == last || level + 2 <= self.shift {
            let middle = [x, y].map(|at| (at + side / 2) >> shift);
            return self.add(middle, square.highest(), square.population().to_f64());
        }
        match square.kind() {
            Kind::Leaf(planes) => {
                let occupied = node::occupied(planes).map(u64::from);
                self.add_strip([x, y], &occupied, |column, row| {
                    node::state_at(planes, column, row)
                });
            }
            Kind::Branch(quarters) => {
                for (index, quarter) in (0..).zip(quarters) {
                    let Some(quarter) = quarter else { continue };
                    self.descend(
                        quarter,
                        level - 1,
                        [x + index % 2 * side / 2, y + index / 2 * side / 2],
                    );
                }
            }
        }
    }

    /// Adds rows of up to 64 cells, dot by dot. The first cell is at `left` and `top` in the window.
    fn add_strip(
        &mut self,
        [left, top]: [i64; 2],
        occupied: &[u64],
        state_at: impl Fn(usize, usize) -> State,
    ) {
        let shift = self.shift;
        // Where the dot after that of a column or of a row starts, in the strip.
        let next_dot =
            |start: i64, at: usize| ((((start + at as i64) >> shift) + 1) << shift) - start;
        let mut y = 0;
        while y < occupied.len() {
            let rows = &occupied[y..next_dot(top, y).min(occupied.len() as i64) as usize];
            let mut columns = rows.iter().fold(0, |all, row| all | row);
            while columns != 0 {
                let x = columns.trailing_zeros() as usize;
                let mask = columns & bits::low_bits(next_dot(left, x).min(64) as u32);
                let cells: u32 = rows.iter().map(|row| (row & mask).count_ones()).sum();
                let first = rows.iter().position(|row| row >> x & 1 == 1).unwrap_or(0);
                let dot = [left + x as i64, top + y as i64].map(|at| at >> shift);
                self.add(dot, state_at(x, y + first), cells.into());
                columns ^= mask;
            }
            y += rows.len();
        }
    }

    /// A dot shows the lowest of its states, which in most rules is the liveliest.
    #[inline]
    fn add(&mut self, [x, y]: [i64; 2], state: State, cells: f64) {
        if (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y) {
            let index = (y * self.size[0] + x) as usize;
            self.population += cells;
            let shown = &mut self.states[index];
            *shown = if *shown == 0 { state } else { state.min(*shown) };
            if let Some(density) = self.densities.get_mut(index) {
                *density += (cells.min(f64::MAX) * self.weight) as f32;
            }
        }
    }
}
