//! A pattern as a part of a machine: where its ships go.
//!
//! ```
//! let gun = planeur::Reader::new().named("gosper-gun")?;
//! assert_eq!(planeur::piece::lanes(&gun)[0].direction, (1, 1));
//! # Ok::<(), planeur::Error>(())
//! ```

use num_integer::Integer;

use crate::base::error::{Error, Result};
use crate::base::geometry::Point;
use crate::document::Document;
use crate::engine::{SLICE, Work};
use crate::object::cells;
use crate::object::ship::{SLACK, Ship};
use crate::object::{Classifier, MAX_LONE_PERIOD};
use crate::rule::Topology;
use crate::universe::Settings;

/// A larger pattern is no piece.
const MAX_CELLS: i64 = 2_000;
const MAX_SIDE: i64 = 1_000;

/// How long a pattern is watched. A gun of period 120 has then sent out three ships.
const GENERATIONS: i64 = 512;

const MAX_WORK: Work = 4 * SLICE;

/// Among more ships than this, some are evenly spaced by chance.
const MAX_SHIPS: usize = 100;

/// The straight path of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    /// The cell of the path that is nearest to the middle of the pattern.
    pub from: (i64, i64),
    /// The shortest step along the path, the way that the ships go.
    pub direction: (i64, i64),
}

/// The path of the ship that a pattern is, or else that of the first ship of each stream that it emits, as a
/// gun or a rake does. The pattern is run alone on the plane, for a few milliseconds at most: one that is
/// large or slow has no lane.
pub fn lanes(document: &Document) -> Vec<Lane> {
    let Some(bounds) = document.cells.extent() else { return Vec::new() };
    let is_small = bounds.width <= MAX_SIDE && bounds.height <= MAX_SIDE;
    let centre = bounds.centre().relative_to(&Point::default());
    let Some((x, y)) = centre.filter(|_| is_small) else { return Vec::new() };
    // Blocks and triangles allow only some moves.
    let plane = document.extract(&document.pattern().moved(-(x & !1), -(y & !1)));
    let Some(middle) = plane.pattern().bounds().map(|bounds| bounds.centre()) else {
        return Vec::new();
    };
    let (middle_x, middle_y) = middle.relative_to(&Point::default()).unwrap_or_default();
    let lane = |ship: Ship| {
        let Lane { from, direction } = ship.path((middle_x, middle_y));
        let from = (x.checked_add(from.0 - middle_x)?, y.checked_add(from.1 - middle_y)?);
        Some(Lane { from, direction })
    };
    leading_ships(plane).unwrap_or_default().into_iter().filter_map(lane).collect()
}

fn leading_ships(document: Document) -> Result<Vec<Ship>> {
    // The trail that History leaves would never come back.
    let rule = document.rule.base().unwrap_or_else(|| document.rule.clone());
    let document = document.with_rule(rule);
    let pattern = document.pattern();
    if pattern.population() > MAX_CELLS {
        return Ok(Vec::new());
    }
    let setup = Settings::new().threads(1).setup(&document.rule)?;
    let mut classifier = Classifier::new(&setup, Topology::PLANE)?;
    let mut spent = 0;
    let watch = &mut |work| {
        spent += work;
        Error::unless_stopped(spent < MAX_WORK)
    };
    let start = cells::list(&pattern);
    let time = document.generation.bit(0).into();
    if let Some(object) = classifier.isolate(&start, time, MAX_LONE_PERIOD, watch)? {
        return Ok(Vec::from_iter(Ship::new(&object)));
    }
    classifier.isolated.load(&start, time)?;
    classifier.isolated.advance(GENERATIONS, watch)?;
    let later = classifier.isolated.cells()?;
    let objects = classifier.sort(&later, time + GENERATIONS, watch)?.objects;
    let ships =
        objects.iter().filter_map(|placed| Some(Ship::new(&placed.object)?.moved(placed.offset)));
    Ok(heads_of_streams(&Vec::from_iter(ships.take(MAX_SHIPS))))
}

/// For each direction in which three ships are evenly spaced, the one of those that is furthest ahead.
fn heads_of_streams(ships: &[Ship]) -> Vec<Ship> {
    let mut ships = ships.to_vec();
    ships.sort_by(|a, b| b.progress().total_cmp(&a.progress()));
    let mut heads = Vec::<Ship>::new();
    for (number, first) in ships.iter().enumerate() {
        let behind = || ships[number + 1..].iter().filter(|ship| ship.direction == first.direction);
        let leads = || behind().any(|second| behind().any(|third| second.is_midway(first, third)));
        if heads.iter().all(|head| head.direction != first.direction) && leads() {
            heads.push(*first);
        }
    }
    heads
}

impl Ship {
    /// Grows as it goes.
    fn progress(&self) -> f64 {
        self.place.0 * self.direction.0 as f64 + self.place.1 * self.direction.1 as f64
    }

    fn is_midway(&self, a: &Ship, b: &Ship) -> bool {
        let off_x = a.place.0 + b.place.0 - 2.0 * self.place.0;
        let off_y = a.place.1 + b.place.1 - 2.0 * self.place.1;
        off_x.abs() + off_y.abs() < SLACK
    }

    /// Its path, from the cell that is nearest to `middle`.
    fn path(&self, middle: (i64, i64)) -> Lane {
        let (dx, dy) = self.direction;
        let across = self.lane();
        let bezout = dy.extended_gcd(&-dx);
        let (x, y) = (bezout.x * across, bezout.y * across);
        let along = (middle.0 - x) * dx + (middle.1 - y) * dy;
        let steps = (along as f64 / (dx * dx + dy * dy) as f64).round() as i64;
        Lane { from: (x + steps * dx, y + steps * dy), direction: self.direction }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Symmetry;
    use crate::format::Reader;
    use crate::universe::Universe;

    fn named(name: &str) -> Document {
        Reader::new().named(name).unwrap()
    }

    fn after(document: &Document, generations: i64) -> Document {
        let mut universe = Universe::new(document).unwrap();
        universe.advance(generations).unwrap();
        universe.document().unwrap()
    }

    #[test]
    fn ships_guns_and_rakes_have_lanes_and_the_rest_has_none() {
        let directions =
            |name| Vec::from_iter(lanes(&named(name)).iter().map(|lane| lane.direction));
        assert_eq!(directions("glider"), [(1, 1)]);
        assert_eq!(directions("lwss"), [(1, 0)]);
        assert_eq!(directions("gosper-gun"), [(1, 1)]);
        for name in ["sir-robin", "simkin-gun", "space-rake", "hexagonal-glider", "critter"] {
            assert_eq!(directions(name).len(), 1, "{name}");
        }
        for name in ["block", "pulsar", "queen-bee", "r-pentomino", "acorn", "diehard", "crystal"] {
            assert_eq!(directions(name), [], "{name}");
        }
        assert_eq!(lanes(&Document::default()), []);
    }

    #[test]
    fn ships_pass_over_their_lane_in_any_place_orientation_and_phase() {
        for name in ["glider", "lwss", "gosper-gun"] {
            for (phase, symmetry) in (0..).zip(Symmetry::ALL) {
                let cells = after(&named(name), phase).pattern().transformed(symmetry);
                let piece = Document::new(cells.moved(1_000_001, -77));
                let [Lane { from, direction }] = lanes(&piece)[..] else { panic!("{name}") };
                let (x, y) = (from.0 + 30 * direction.0, from.1 + 30 * direction.1);
                let mut universe = Universe::new(&piece).unwrap();
                let is_crossed = (0..200).any(|_| {
                    universe.advance(1).unwrap();
                    universe.pattern().unwrap().get(x, y) == 1
                });
                assert!(is_crossed, "{name} {symmetry:?}");
            }
        }
    }

    #[test]
    fn a_lane_stays_as_the_phase_advances() {
        for name in ["glider", "gosper-gun"] {
            let across = |phase| {
                let (x, y) = lanes(&after(&named(name), phase))[0].from;
                x - y
            };
            assert!((1..32).all(|phase| across(phase) == across(0)), "{name}");
        }
    }
}
