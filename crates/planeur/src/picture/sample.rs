//! From a quadtree to dots, at a cost set by the dots.
//!
//! The descent stops at a square that lies within one dot. A square that is a quarter of a dot wide is
//! not cut further either, and counts for the dot that its middle is in: at most an eighth of a dot off.

use super::raster::Dot;
use crate::base::count::Count;
use crate::base::geometry::Point;
use crate::base::{State, bits};
use crate::pattern::Pattern;
use crate::pattern::node::{self, Kind, LEAF_SIDE, Node, Plane};

/// Up to this shift, places are reckoned in cells. Beyond, in 2^-EXACT of a dot.
const EXACT: u32 = 6;

/// The dots of a pattern in reading order, from the one whose first cell is `corner`.
pub fn sample(pattern: &Pattern, corner: &Point, shift: u32, size: [usize; 2]) -> Vec<Dot> {
    let count = size[0] * size[1];
    let mut sampler = Sampler {
        dots: vec![Dot::default(); count],
        densities: vec![0.0; if shift == 0 { 0 } else { count }],
        size: size.map(|side| side as i64),
        shift,
        unit: shift.saturating_sub(EXACT),
        weight: 0.25_f64.powi(shift as i32),
    };
    if let Some(root) = &pattern.root {
        sampler.approach(
            root,
            pattern.level,
            pattern.origin.moved(-corner.x.clone(), -corner.y.clone()),
        );
    }
    for (dot, density) in
        sampler.dots.iter_mut().zip(sampler.densities).filter(|(dot, _)| dot.state != 0)
    {
        // Half full is as dark as it gets, and the root spreads out the low densities of ash.
        dot.faintness =
            ((1.0 - (2.0 * density).min(1.0).sqrt()) * f32::from(Dot::FAINTEST) + 0.5) as u8;
    }
    sampler.dots
}

struct Sampler {
    dots: Vec<Dot>,
    densities: Vec<f32>,
    size: [i64; 2],
    shift: u32,
    /// Places are reckoned in 2 to this power cells.
    unit: u32,
    /// The density that one cell gives a dot.
    weight: f64,
}

impl Sampler {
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
        let (side, shift) = (1_i64 << level.saturating_sub(self.unit), self.shift - self.unit);
        let [first, last] = [0, side - 1].map(|way| [(x + way) >> shift, (y + way) >> shift]);
        if (0..2).any(|axis| last[axis] < 0 || first[axis] >= self.size[axis]) {
            return;
        }
        if first == last || level + 2 <= self.shift {
            let middle = [x, y].map(|at| (at + side / 2) >> shift);
            return self.add(middle, square.highest(), square.population().to_f64());
        }
        match square.kind() {
            Kind::Leaf(planes) => self.leaf(planes, [x, y]),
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

    fn leaf(&mut self, planes: &[Plane], [left, top]: [i64; 2]) {
        // Where the next dot starts, from some place in the leaf.
        let shift = self.shift;
        let next = |start: i64, at: usize| {
            (((((start + at as i64) >> shift) + 1) << shift) - start).min(LEAF_SIDE as i64) as usize
        };
        let (occupied, mut y) = (node::occupied(planes), 0);
        while y < LEAF_SIDE {
            let rows = &occupied[y..next(top, y)];
            let mut columns = rows.iter().fold(0, |all, row| all | row);
            while columns != 0 {
                let x = columns.trailing_zeros() as usize;
                let mask = columns & bits::low_bits(next(left, x) as u32) as u32;
                let cells: u32 = rows.iter().map(|row| (row & mask).count_ones()).sum();
                let first = || y + rows.iter().position(|row| row >> x & 1 == 1).unwrap_or(0);
                let state = if planes.len() == 1 { 1 } else { node::state_at(planes, x, first()) };
                self.add(
                    [left + x as i64, top + y as i64].map(|at| at >> shift),
                    state,
                    cells.into(),
                );
                columns ^= mask;
            }
            y += rows.len();
        }
    }

    /// A dot shows the lowest of its states, which in most rules is the liveliest.
    fn add(&mut self, [x, y]: [i64; 2], state: State, cells: f64) {
        if (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y) {
            let index = (y * self.size[0] + x) as usize;
            let dot = &mut self.dots[index];
            dot.state = if dot.state == 0 { state } else { state.min(dot.state) };
            if let Some(density) = self.densities.get_mut(index) {
                *density += (cells.min(f64::MAX) * self.weight) as f32;
            }
        }
    }
}
