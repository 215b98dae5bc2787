//! A paste that is a piece of a machine. It floats until it is confirmed, so that it can be dragged again and
//! again. It has phases, and shows where its ships will go.

use planeur::piece::lanes;
use planeur::{Document, Pattern, Point, Rect, Result, Settings, Universe};

use crate::cutout::Cutout;

/// Twice the period of the slowest gun in the gallery.
const MAX_PHASE: u32 = 240;

pub struct Piece {
    /// Its cells at phase 0. They go wherever it goes.
    pub first: Cutout,
    phase: u32,
    /// A cell of each, counted from the middle of its cells, and its direction.
    lanes: Vec<(Point, (i64, i64))>,
}

impl Piece {
    pub fn new(first: Cutout) -> Piece {
        Piece { first, phase: 0, lanes: Vec::new() }
    }

    pub fn phase(&self) -> u32 {
        self.phase
    }

    /// Goes to the next phase, or to the one before, and gives its cells. It never goes so far as to have none.
    pub fn step(
        &mut self,
        is_forward: bool,
        heading: &Document,
        settings: &Settings,
    ) -> Result<Option<Pattern>> {
        let (start, way) = self.first.extract(heading)?;
        let mut universe = Universe::with_settings(&start, settings)?;
        universe.advance(1)?;
        // An extract keeps the parity of its generation if the rule needs it. A phase must then keep it too.
        let alternates =
            universe.heading().extract(&Pattern::default()).generation() != start.generation();
        let stride = if alternates { 2 } else { 1 };
        let phase =
            if is_forward { self.phase + stride } else { self.phase.saturating_sub(stride) };
        if phase > MAX_PHASE {
            return Ok(None);
        }
        let mut universe = Universe::with_settings(&start, settings)?;
        universe.advance(phase)?;
        let cells = universe.pattern()?.moved(-way.x, -way.y);
        if cells.is_empty() {
            return Ok(None);
        }
        self.phase = phase;
        Ok(Some(cells))
    }

    /// Finds the lanes of its cells, once they have been turned or have changed.
    pub fn find_lanes(&mut self, cells: &Pattern, heading: &Document) {
        let Point { x, y } = cells.bounds().map(|bounds| bounds.centre()).unwrap_or_default();
        let found = lanes(&heading.clone().with_pattern(cells.clone())).into_iter();
        let from_middle = |(dx, dy): (i64, i64)| Point::new(-x.clone() + dx, -y.clone() + dy);
        self.lanes = found.map(|lane| (from_middle(lane.from), lane.direction)).collect();
    }

    /// The two ends of each lane, from the piece to where it leaves one of two windows.
    pub fn lanes_in(&self, middle: &Point, windows: &[Rect; 2]) -> Vec<[Point; 2]> {
        let ends = |(from, (dx, dy)): &(Point, (i64, i64))| {
            let from = middle.moved(&from.x, &from.y);
            let mut steps = f64::INFINITY;
            for Rect { x, y, width, height } in windows {
                steps = steps.min(steps_within((&from.x - x).to_f64(), width.to_f64(), *dx));
                steps = steps.min(steps_within((&from.y - y).to_f64(), height.to_f64(), *dy));
            }
            let steps = i128::from(steps as i64);
            let to = from.moved(steps * i128::from(*dx), steps * i128::from(*dy));
            (steps > 0).then_some([from, to])
        };
        self.lanes.iter().filter_map(ends).collect()
    }
}

/// How many steps along an axis lead from a place to the last cell but one of a side.
fn steps_within(place: f64, side: f64, step: i64) -> f64 {
    match step {
        0 => f64::INFINITY,
        1.. => (side - 2.0 - place) / step as f64,
        _ => (1.0 - place) / step as f64,
    }
}
