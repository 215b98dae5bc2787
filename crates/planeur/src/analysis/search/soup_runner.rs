//! Running a soup to its ash in an [`Arena`], which is over twice as fast as on the tiles.
//!
//! The gliders that leave a soup would keep it awake, and soon reach the edge. So now and then those that are ahead of
//! all the rest are lifted off, as they are off [the tiles](crate::universe::escaping_ships). Most soups then fall
//! asleep, and their ash is told by the bits of its clusters.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ash::{Ash, Limit, PATIENCE};
use crate::base::bits;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::document::Cells;
use crate::engine::arena::{Arena, Ending, MAX_SIDE, Place, Shape, Survey};
use crate::object::cells::{self, Cell};
use crate::object::periodic::{Object, Placed};
use crate::object::{Classifier, MAX_LONE_PERIOD, unwatched};

/// The generations between two looks at the cells.
const INTERVAL: i64 = 48;

/// Most large clusters are new, and each must be run to know whether it is a ship. So those that are larger than a glider
/// are tried only so far from the middle, and at one look in so many.
const FAR: i32 = 48;
const LARGE_ONE_IN: i64 = 3;
const GLIDER_SIDE: usize = 3;

/// The longest side of a start that is worth trying.
const START_SIDE: i64 = 320;

/// The most shapes that are remembered. Then they are all forgotten.
const MAX_SHAPES: usize = 1 << 15;

/// About the memory that one takes.
const SHAPE_BYTES: u64 = 1_500;

pub struct SoupRunner {
    arena: Arena,
    time: i64,
    ships: Vec<Placed>,
    /// The hash of the cells at each look.
    hashes: Vec<u64>,
    /// For each outermost cluster that has been seen, the ship that it is.
    outer_clusters: FxHashMap<Shape, Option<Arc<Object>>>,
    /// The same for each cluster of ash, by its two generations: its objects, if they need no others.
    shapes: FxHashMap<Vec<[u64; 2]>, Option<Vec<Arc<Object>>>>,
}

impl SoupRunner {
    pub fn new(arena: Arena) -> SoupRunner {
        SoupRunner {
            arena,
            time: 0,
            ships: Vec::new(),
            shapes: FxHashMap::default(),
            hashes: Vec::new(),
            outer_clusters: FxHashMap::default(),
        }
    }

    /// The ash of some cells, unless they outgrow the arena or the limit. Its work counts as the classifier's.
    pub fn run(
        &mut self,
        cells: &Cells,
        limit: &Limit,
        classifier: &mut Classifier,
    ) -> Result<Option<Ash>> {
        let room = classifier.memory() / SHAPE_BYTES;
        if (self.shapes.len() + self.outer_clusters.len()) as u64 > room.min(MAX_SHAPES as u64) {
            self.shapes.clear();
            self.outer_clusters.clear();
        }
        if !cells.extent().is_some_and(|frame| self.load(cells, &frame)) {
            return Ok(None);
        }
        let mut next_try = 0;
        let mut work = 0;
        while self.time < limit.generations && work < limit.work {
            let leg = self.arena.advance(INTERVAL);
            self.time += leg.generations;
            work += leg.work;
            classifier.add_work(leg.work);
            match leg.ending {
                Ending::Awake => {}
                Ending::Asleep => return self.sleeping_ash(classifier),
                Ending::Outgrown => break,
            }
            let Some(hash) = self.lift_ships(classifier)? else { break };
            // Ash of a longer period stays awake, but its cells come back.
            if self.time >= next_try
                && let Some(looks) = self.hashes.iter().rev().position(|&other| other == hash)
            {
                let period = INTERVAL * (looks as i64 + 1);
                if let Some(ash) = self.any_ash(period, classifier)? {
                    return Ok(Some(ash));
                }
                next_try = self.time + period;
            }
            self.hashes.push(hash);
        }
        Ok(None)
    }

    /// Returns whether the cells fit.
    fn load(&mut self, cells: &Cells, frame: &Rect) -> bool {
        self.arena.clear();
        self.ships.clear();
        self.hashes.clear();
        self.time = 0;
        let mut fits = *(&frame.width).max(&frame.height) <= START_SIDE;
        if fits {
            let [width, height] = [&frame.width, &frame.height].map(|side| side.saturated() as i32);
            let (left, top) = (Arena::MIDDLE.0 - width / 2, Arena::MIDDLE.1 - height / 2);
            cells.words(&frame.corner(), |x, y, _, cells| {
                fits &= self.arena.set((left + x as i32, top + y as i32), cells, true);
            });
        }
        fits
    }

    /// Puts a ship on the arena or takes it off, and says whether it could.
    fn set(&mut self, ship: &Placed, is_on: bool) -> bool {
        ship.at(self.time).all(|cell| self.arena.set((cell.x, cell.y), 1, is_on))
    }

    /// The ship that a live cell is part of.
    fn ship_at(&mut self, cell: Place, classifier: &mut Classifier) -> Result<Option<Placed>> {
        let distance = (cell.0 - Arena::MIDDLE.0).abs().max((cell.1 - Arena::MIDDLE.1).abs());
        let tries_large = distance >= FAR && self.time % (LARGE_ONE_IN * INTERVAL) == 0;
        let side = if tries_large { MAX_SIDE } else { GLIDER_SIDE };
        let Some((offset, shape)) = self.arena.cluster(cell, side) else { return Ok(None) };
        let ship = match self.outer_clusters.entry(shape) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let cells = list(shape.map(u64::from));
                let object = classifier.isolate(&cells, 0, MAX_LONE_PERIOD, &mut unwatched)?;
                new.insert(object.filter(Object::is_ship).map(Arc::new))
            }
        };
        Ok(ship.clone().map(|object| Placed { object, offset, time: self.time }))
    }

    /// A ship that is the outermost of the cells on some side, and goes that way.
    fn leaving_ship(
        &mut self,
        survey: &Survey,
        classifier: &mut Classifier,
    ) -> Result<Option<Placed>> {
        for (side, &cell) in survey.outermost.iter().flatten().enumerate() {
            let ship = self.ship_at(cell, classifier)?.filter(|ship| ship.outwards(side) > 0.0);
            if ship.is_some() {
                return Ok(ship);
            }
        }
        Ok(None)
    }

    /// Takes off the ships that are leaving, and puts back any that something might reach before the next look.
    /// Returns the hash of the cells, unless a ship is too near the edge.
    fn lift_ships(&mut self, classifier: &mut Classifier) -> Result<Option<u64>> {
        // These are known not to meet each other.
        let mut old = self.ships.len();
        let mut survey = self.arena.survey();
        while let Some(ship) = self.leaving_ship(&survey, classifier)? {
            if !self.set(&ship, false) {
                return Ok(None);
            }
            self.ships.push(ship);
            survey = self.arena.survey();
        }
        let time = self.time;
        // A ship that goes back joins the rest, and may hold others back.
        while let Some(at) = self.ship_to_put_back(&survey, old, classifier.gap()) {
            let ship = self.ships.remove(at);
            old -= usize::from(at < old);
            if !self.set(&ship, true) {
                return Ok(None);
            }
            ship.at(time).for_each(|cell| survey.include((cell.x, cell.y)));
        }
        Ok(Some(survey.hash))
    }

    /// A lifted ship that light could catch before the next look, or a new one that will meet an earlier one.
    fn ship_to_put_back(&self, survey: &Survey, old: usize, gap: i32) -> Option<usize> {
        let edges = survey.outermost.map(|[(left, _), (_, top), (right, _), (_, bottom)]| {
            [left, top, right, bottom].map(i64::from)
        });
        self.ships.iter().enumerate().position(|(at, ship)| {
            // An arena that falls asleep is not looked at again, so the ship must be going away.
            let lead = ship.lead(edges, self.time, 1.0, |side| ship.outwards(side) > 0.0);
            let meets = |other: &Placed| ship.meeting(other, self.time, gap).is_some();
            let is_new = at >= old;
            lead < INTERVAL || is_new && self.ships[..at].iter().any(meets)
        })
    }

    /// The ash of an arena that is asleep. The ships that are lifted are still ahead of it.
    fn sleeping_ash(&mut self, classifier: &mut Classifier) -> Result<Option<Ash>> {
        let mut objects = Vec::with_capacity(64);
        let shapes = &mut self.shapes;
        let mut failure = Ok(());
        let is_whole = self.arena.take_apart(|rows| {
            let mut take = |found: &Option<Vec<Arc<Object>>>| {
                objects.extend(found.iter().flatten().cloned());
                found.is_some()
            };
            if let Some(found) = shapes.get(rows) {
                return take(found);
            }
            match islands(rows, classifier) {
                Ok(found) => take(shapes.entry(rows.to_vec()).or_insert(found)),
                Err(error) => {
                    failure = Err(error);
                    false
                }
            }
        });
        failure?;
        if !is_whole {
            return self.any_ash(2, classifier);
        }
        objects.extend(self.ships.drain(..).map(|ship| ship.object));
        Ok(Some(Ash { objects, time: self.time }))
    }

    /// The ash, if lists of the cells prove that they have settled. They seem to have this period.
    fn any_ash(&self, period: i64, classifier: &mut Classifier) -> Result<Option<Ash>> {
        let mut cells = Vec::from_iter(self.ships.iter().flat_map(|ship| ship.at(self.time)));
        self.arena.cells(|(x, y)| cells.push(Cell { x, y, state: 1 }));
        cells.sort_unstable();
        let patience = period.max(PATIENCE);
        let ash = classifier.ash(&cells, self.time, patience, &mut unwatched)?;
        Ok(ash.map(|ash| Ash::new(ash, self.time)))
    }
}

fn list(rows: impl IntoIterator<Item = u64>) -> Vec<Cell> {
    let row = |(y, row)| bits::ones(row).map(move |x| Cell { x: x as i32, y, state: 1 });
    (0..).zip(rows).flat_map(row).collect()
}

/// The objects of a cluster of ash, if each group of touching cells does alone what it does there. No census can then
/// join one of them to anything else.
fn islands(rows: &[[u64; 2]], classifier: &mut Classifier) -> Result<Option<Vec<Arc<Object>>>> {
    let either = list(rows.iter().map(|[even, odd]| even | odd));
    let mut objects = Vec::new();
    for island in cells::clusters(&either, 1, &mut unwatched)? {
        let at = |time: i64| {
            let is_alive =
                move |cell: &Cell| rows[cell.y as usize][time as usize % 2] >> cell.x & 1 == 1;
            island.iter().copied().filter(is_alive)
        };
        let sorted = classifier.sort(&Vec::from_iter(at(0)), 0, &mut unwatched)?;
        let Ok([placed]) = <[Placed; 1]>::try_from(sorted.objects) else { return Ok(None) };
        if !(0..=2).all(|time| placed.at(time).eq(at(time))) {
            return Ok(None);
        }
        objects.push(placed.object);
    }
    Ok(Some(objects))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::census::ApgcodeCache;
    use crate::document::Document;
    use crate::kernel::vector::Simd;
    use crate::pattern::Pattern;
    use crate::rule::{Rule, Topology};
    use crate::soup::Soup;
    use crate::universe::Settings;

    /// Holds the runner's ash to the census of `identify`. Returns whether the runner gave one.
    fn agrees(rule: &str, simd: Simd, starts: impl IntoIterator<Item = Pattern>) -> Vec<bool> {
        let rule: Rule = rule.parse().unwrap();
        let setup = Settings::new().threads(1).simd(simd).setup(&rule).unwrap();
        let apgcodes = ApgcodeCache::new(&rule).unwrap();
        let mut classifier = Classifier::new(&setup, Topology::PLANE).unwrap();
        let mut runner = SoupRunner::new(Arena::new(&setup).unwrap().unwrap());
        let limit = Limit { generations: 4_000, work: 3_000_000 };
        let agrees = |start: Pattern| {
            let ash = runner.run(&Cells::Pattern(start.clone()), &limit, &mut classifier).unwrap();
            let Some(Ash { objects, time }) = ash else { return false };
            let parts = |object| apgcodes.parts(object, &mut unwatched).unwrap();
            let mut found =
                Vec::from_iter(objects.iter().flat_map(|one| parts(one)).map(|code| &**code));
            let fate = Document::new(start.clone()).with_rule(rule.clone()).identify().unwrap();
            let census = fate.census().unwrap_or_default().iter();
            let mut expected = Vec::from_iter(
                census.flat_map(|(kind, count)| vec![kind.apgcode(); *count as usize]),
            );
            found.sort_unstable();
            expected.sort_unstable();
            assert_eq!(found, expected, "{rule} {simd} {start:?}");
            assert!(*fate.generation() <= time);
            true
        };
        starts.into_iter().map(agrees).collect()
    }

    #[test]
    fn soups_leave_the_ash_that_identify_finds() {
        for (seed, simd) in (0..).step_by(100).zip(Simd::available()) {
            let snowflakes = "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e";
            for rule in ["Life", "HighLife", "tlife", "B2-a/S12", snowflakes, "B2o/S2m34H"] {
                let soups = (seed..seed + 25).map(|seed| Soup::square(16, seed).pattern());
                let done = agrees(rule, simd, soups).into_iter().filter(|&is_done| is_done);
                assert!(done.count() >= 12, "{rule}");
            }
        }
    }

    #[test]
    fn a_glider_is_not_lost_on_its_way_to_something() {
        let at = |rle: &str, x: i64, y: i64| rle.parse::<Document>().unwrap().pattern().moved(x, y);
        let glider = at("bo$2bo$3o!", 0, 0);
        let scenes = [
            at("2o$2o!", 120, 121),
            at("3o$o$bo!", 150, 151),
            // Another that crosses its path, far from all the rest.
            at("bo$o$3o!", 200, 1).union(&at("2o$2o!", 100, -60)).unwrap(),
        ];
        let scenes = scenes.map(|scene| scene.union(&glider).unwrap());
        assert_eq!(agrees("Life", Simd::Portable, scenes), [true; 3]);
    }

    #[test]
    fn slow_or_leaning_ash_is_told_and_only_a_long_ship_is_left_to_the_tiles() {
        let pattern = |text: &str| text.parse::<Document>().unwrap().pattern();
        let lightweight = "bo2bo$o$o3bo$4o!";
        let two_abreast = pattern(lightweight).union(&pattern(lightweight).moved(0, 40)).unwrap();
        let weekender =
            "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!";
        let starts = ["10o!", "2o$2o2$4o$o2bo!", lightweight].map(pattern);
        assert_eq!(agrees("Life", Simd::Portable, starts), [true; 3]);
        assert_eq!(
            agrees("Life", Simd::Portable, [two_abreast, pattern(weekender)]),
            [true, false]
        );
        assert_eq!(agrees("tlife", Simd::Portable, [pattern("xp160_3v")]), [true]);
    }
}
