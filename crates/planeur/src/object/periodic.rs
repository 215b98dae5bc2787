//! Things that repeat, where they are at any time, and whether two of them will ever meet.
//!
//! Two groups of cells evolve as each would alone for as long as no cell of one has a neighbour in
//! common with a cell of the other. So if each repeats alone and they never come that near, the whole
//! future is known.

use std::sync::{Arc, OnceLock};

use num_integer::Integer;

use super::cells::{self, Cell, Offset};
use super::interval::Interval;

/// The axes along which objects are bounded: x, y and the two diagonals.
pub const AXES: [Offset; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Covers the rounding of the bounds, which only say when the cells themselves need no look.
const SLACK: f64 = 0.01;

/// The most generations for which the cells of two objects are compared.
const MAX_ENCOUNTER: i64 = 100_000;

/// The cells that are kept between a ship and the rest: enough for no shared neighbour, and some to spare.
const CLEARANCE: f64 = 4.0;

/// Cells that come back, perhaps moved.
pub struct Object {
    /// One for each generation of the period.
    pub phases: Vec<Vec<Cell>>,
    pub displacement: Offset,
    /// Along each axis: the speed, and the bounds of the cells when seen from a point at that speed.
    speeds: [f64; 4],
    bounds: [Interval; 4],
    /// The apgcodes of the parts that it splits into, once they are asked for.
    pub parts: OnceLock<Vec<Arc<str>>>,
}

fn along(axis: usize, (x, y): Offset) -> f64 {
    f64::from(AXES[axis].0 * x) + f64::from(AXES[axis].1 * y)
}

impl Object {
    pub fn new(phases: Vec<Vec<Cell>>, displacement: Offset) -> Object {
        let speeds = [0, 1, 2, 3].map(|axis| along(axis, displacement) / phases.len() as f64);
        let bounds = [0, 1, 2, 3].map(|axis| {
            let mut bounds = Interval::EMPTY;
            for (time, phase) in phases.iter().enumerate() {
                for cell in phase {
                    let place = along(axis, (cell.x, cell.y)) - speeds[axis] * time as f64;
                    bounds.include(Interval::point(place));
                }
            }
            bounds
        });
        Object { phases, displacement, speeds, bounds, parts: OnceLock::new() }
    }

    pub fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    pub fn is_ship(&self) -> bool {
        self.displacement != (0, 0)
    }
}

/// An object whose first phase, moved by `offset`, is there at `time`.
#[derive(Clone)]
pub struct Placed {
    pub object: Arc<Object>,
    pub offset: Offset,
    pub time: i64,
}

impl Placed {
    /// The phase at any time, earlier ones too, and how far it is moved.
    fn phase(&self, time: i64) -> (&[Cell], Offset) {
        let (laps, phase) = (time - self.time).div_mod_floor(&self.object.period());
        let (dx, dy) = self.object.displacement;
        (
            &self.object.phases[phase as usize],
            (self.offset.0 + dx * laps as i32, self.offset.1 + dy * laps as i32),
        )
    }

    pub fn at(&self, time: i64) -> impl Iterator<Item = Cell> {
        let (phase, offset) = self.phase(time);
        cells::moved(phase, offset)
    }

    /// The bounds along an axis at a time, if it had gone at `speed` since its own time.
    pub fn bounds(&self, axis: usize, time: i64, speed: f64) -> Interval {
        let shift = along(axis, self.offset) + speed * (time - self.time) as f64;
        let Interval { low, high } = self.object.bounds[axis];
        Interval { low: low + shift, high: high + shift }
    }

    pub fn speed(&self, axis: usize) -> f64 {
        self.object.speeds[axis]
    }

    /// The speed towards the left, the top, the right or the bottom.
    pub fn outwards(&self, side: usize) -> f64 {
        if side < 2 { -self.speed(side) } else { self.speed(side - 2) }
    }

    /// The generations for which nothing from a box can have a neighbour in common with it. The box has these left,
    /// top, right and bottom edges, and grows by `light` cells a generation. Only the sides that `counts` are tried.
    pub fn lead(
        &self,
        edges: Option<[i64; 4]>,
        time: i64,
        light: f64,
        counts: impl Fn(usize) -> bool,
    ) -> i64 {
        let Some(edges) = edges else { return i64::MAX };
        let past = |side: usize| {
            let edge = edges[side] as f64;
            let bounds = self.bounds(side % 2, time, self.speed(side % 2));
            let distance = if side < 2 { edge - bounds.high } else { bounds.low - edge };
            (distance - CLEARANCE * light) / (light - self.outwards(side))
        };
        (0..4).filter(|&side| counts(side)).map(past).fold(f64::NAN, f64::max) as i64
    }

    pub fn has_velocity_of(&self, other: &Placed) -> bool {
        self.object.speeds == other.object.speeds
    }

    /// The part of a span of `times`, counted from `from`, in which their bounds are within `gap` along every axis.
    pub fn overlap(
        &self,
        other: &Placed,
        from: i64,
        times: Interval,
        gap: i32,
    ) -> Option<Interval> {
        let Interval { low: mut first, high: mut last } = times;
        for axis in 0..AXES.len() {
            let [mine, theirs] =
                [self, other].map(|placed| placed.bounds(axis, from, placed.speed(axis)));
            let ahead = theirs.low - mine.high - reach(axis, gap);
            let behind = theirs.high - mine.low + reach(axis, gap);
            let closing = self.speed(axis) - other.speed(axis);
            if closing != 0.0 {
                let a = ahead / closing;
                let b = behind / closing;
                first = a.min(b).max(first);
                last = a.max(b).min(last);
            }
            if first > last || closing == 0.0 && (ahead > 0.0 || behind < 0.0) {
                return None;
            }
        }
        Some(Interval { low: first, high: last })
    }

    /// The first time from `from` on when the two may be within `gap` of each other, if there is one.
    pub fn meeting(&self, other: &Placed, from: i64, gap: i32) -> Option<i64> {
        let Interval { low: first, high: last } =
            self.overlap(other, from, Interval::FUTURE, gap)?;
        // At the same velocity, the two repeat together.
        let length = if last.is_finite() {
            (last - first) as i64 + 2
        } else {
            self.object.period().lcm(&other.object.period())
        };
        let first = from.saturating_add(first as i64);
        if length > MAX_ENCOUNTER || first - from > i64::from(i32::MAX) / 4 / i64::from(gap) {
            return Some(first);
        }
        (first..first + length).find(|&time| self.is_near(other, time, gap))
    }

    pub fn is_near(&self, other: &Placed, time: i64, gap: i32) -> bool {
        let (mine, here) = self.phase(time);
        let (theirs, there) = other.phase(time);
        cells::are_near(mine, (here.0 - there.0, here.1 - there.1), theirs, gap)
    }
}

/// How far apart two cells within `gap` of each other may be along an axis.
pub fn reach(axis: usize, gap: i32) -> f64 {
    f64::from(if axis < 2 { gap } else { 2 * gap }) + SLACK
}
