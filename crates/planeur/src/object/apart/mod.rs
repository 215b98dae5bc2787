//! Telling apart objects that are about to react.
//!
//! Their cluster does not come back, though each of them does. So parts of it are tried alone: its *islands*,
//! which are the cells that touch; what lies on either side of a straight cut; and the shapes of known ships.
//! Ships are lifted off first, as what they fly at may be an oscillator in many pieces, each of which would
//! pass for a blinker. Each part is run, so the order of the tries only decides how much is found.

mod groups;
mod parts;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use self::groups::selections;
use self::parts::{fitting, has_more_contacts, largest_first, sides, stands_alone};
use super::cells::{self, Cell, Sets, from_first_cell};
use super::isolated::CELL_WORK;
use super::past::Deviation;
use super::periodic::{Object, Placed};
use super::{Classifier, MAX_LONE_PERIOD, Sorted, Watch, meetings};
use crate::base::error::Result;
use crate::document::Document;
use crate::engine::Work;

/// The glider, and the light, middle and heavy ships. They are sought under any rule in which they fly.
const COMMON_SHIPS: [&str; 4] =
    ["bo$2bo$3o!", "bo2bo$o$o3bo$4o!", "3bo$bo3bo$o$o4bo$5o!", "3b2o$bo4bo$o$o5bo$6o!"];

/// The most shapes of ships that are sought, and the most cells of one.
const MAX_SHAPES: usize = 256;
const MAX_SHAPE_CELLS: usize = 64;

/// The most cells of a cluster in which objects that touch are sought, and the most ships that are tried there.
const MAX_TANGLE: usize = 2_000;
const MAX_TRIES: usize = 32;

/// The most cells of a ship that may touch something else, if the two have not yet acted on each other.
const MAX_CONTACTS: usize = 3;

/// The generations for which objects that touch must have left each other alone. Any blob is made of
/// blinkers and gliders, but few come from them.
const PAST: i64 = 4;

/// How far apart the pieces of a ship or of its target may lie, in the rule's reach.
const PIECE_DISTANCE: i32 = 8;

/// How far from a cluster the rest of its object is sought, in the rule's reach.
const DISTANCES: [i32; 9] = [2, 3, 4, 6, 9, 14, 24, 48, 128];

/// The work after which that search ends, if it has found nothing since. An oscillator of a real synthesis takes a
/// tenth of it, and a reaction under way would take all that it is given.
const MAX_VAIN_WORK: Work = 1 << 28;

impl Classifier {
    /// The clusters that come back within `patience` generations, with their surroundings if need be, and those
    /// that do not. No cluster is cut.
    pub fn sort_whole(
        &mut self,
        cells: &[Cell],
        time: i64,
        patience: i64,
        watch: Watch,
    ) -> Result<Sorted> {
        if let Some(objects) = self.objects(cells, time, patience, watch)? {
            return Ok(Sorted { objects, aperiodic: Vec::new(), time });
        }
        let mut sorted = self.sort(cells, time, watch)?;
        self.unite(&mut sorted, watch)?;
        Ok(sorted)
    }

    /// The same, with the objects that can be found within the clusters that do not come back.
    pub fn take_apart(
        &mut self,
        cells: &[Cell],
        time: i64,
        patience: i64,
        watch: Watch,
    ) -> Result<Sorted> {
        self.take_apart_until(cells, time, patience, watch, |_| false)
    }

    /// The same, but it ends at the first group of clusters that `fails` once it is taken apart, and gives only that.
    pub fn take_apart_until(
        &mut self,
        cells: &[Cell],
        time: i64,
        patience: i64,
        watch: Watch,
        fails: fn(&Sorted) -> bool,
    ) -> Result<Sorted> {
        let mut sorted = self.sort_whole(cells, time, patience, watch)?;
        if sorted.aperiodic.is_empty() {
            return Ok(sorted);
        }
        let shapes = self.ship_shapes(&sorted, watch)?;
        let farthest = DISTANCES[DISTANCES.len() - 1] * self.gap() / 2;
        for mut group in sorted.take_groups(farthest, watch)? {
            let mut splitter =
                Splitter { classifier: self, sorted: &mut group, shapes: &shapes, watch };
            splitter.lift(Object::is_ship)?;
            splitter.untangle()?;
            splitter.complete(&DISTANCES, patience)?;
            splitter.lift(|_| true)?;
            splitter.complete(&DISTANCES[..1], patience)?;
            if fails(&group) {
                return Ok(group);
            }
            sorted.append(group);
        }
        Splitter { classifier: self, sorted: &mut sorted, shapes: &[], watch }
            .join_companions(patience)?;
        Ok(sorted)
    }

    /// Makes one object of those that act on each other at a `deviation` and of their surroundings, if they come
    /// back together, as a ship does with the reflectors of its loop.
    pub fn join_around(
        &mut self,
        objects: &[Placed],
        time: i64,
        deviation: Deviation,
        patience: i64,
        watch: Watch,
    ) -> Result<Option<Vec<Placed>>> {
        let mut then =
            Sorted { objects: objects.to_vec(), aperiodic: Vec::new(), time: deviation.time };
        let acting = then.take_near(&[deviation.cell], self.gap(), watch)?;
        let cluster = cells::merged(acting.iter().map(|placed| placed.at(time)));
        let mut sorted = Sorted { objects: then.objects, aperiodic: vec![cluster], time };
        let mut splitter = Splitter { classifier: self, sorted: &mut sorted, shapes: &[], watch };
        splitter.complete(&DISTANCES, patience)?;
        splitter.join_companions(patience)?;
        Ok(sorted.aperiodic.is_empty().then_some(sorted.objects))
    }

    /// Each phase and orientation of the common ships, and of the small ones that fly clear of the rest. The
    /// first cell of each is at (0, 0), and they are sorted.
    fn ship_shapes(&mut self, sorted: &Sorted, watch: Watch) -> Result<Vec<Vec<Cell>>> {
        let mut ships = Vec::new();
        for rle in COMMON_SHIPS {
            let cells = cells::list(&rle.parse::<Document>()?.pattern());
            ships.extend(self.isolate(&cells, sorted.time, MAX_LONE_PERIOD, watch)?.map(Arc::new));
        }
        ships.extend(sorted.objects.iter().map(|placed| placed.object.clone()));
        let symmetries = self.rule().symmetries();
        let mut shapes = Vec::new();
        let phases = ships.iter().filter(|object| object.is_ship()).flat_map(|ship| &ship.phases);
        for phase in phases.filter(|phase| phase.len() <= MAX_SHAPE_CELLS) {
            watch(CELL_WORK * phase.len() as Work)?;
            if shapes.len() < MAX_SHAPES && !shapes.contains(&from_first_cell(phase)) {
                let turned = symmetries.iter().map(|&turn| cells::transformed(phase, turn));
                shapes.extend(turned.map(|cells| from_first_cell(&cells)));
                shapes.sort_unstable();
                shapes.dedup();
            }
        }
        Ok(shapes)
    }
}

/// Moves cells from the aperiodic clusters of `sorted` to its objects.
struct Splitter<'a> {
    classifier: &'a mut Classifier,
    sorted: &'a mut Sorted,
    shapes: &'a [Vec<Cell>],
    watch: Watch<'a>,
}

impl Splitter<'_> {
    /// The object that some cells are, if they soon come back alone.
    fn object(&mut self, cells: &[Cell]) -> Result<Option<Placed>> {
        let mut one = Sorted { objects: Vec::new(), aperiodic: Vec::new(), time: self.sorted.time };
        self.classifier.classify(cells.to_vec(), &mut one, self.watch)?;
        Ok(one.objects.pop())
    }

    /// The same, within `patience` generations.
    fn slow_object(&mut self, cells: &[Cell], patience: i64) -> Result<Option<Placed>> {
        let time = self.sorted.time;
        let object = self.classifier.isolate(cells, time, patience, self.watch)?;
        Ok(object.map(|object| Placed { object: Arc::new(object), offset: (0, 0), time }))
    }

    /// The parts of a cluster that have the shape of a known ship.
    fn known_ships(&mut self, cluster: &[Cell]) -> Result<Vec<Vec<Cell>>> {
        let mut ships = Vec::new();
        for (number, first) in cluster.iter().enumerate() {
            (self.watch)(CELL_WORK * self.shapes.len() as Work)?;
            let offset = (first.x, first.y);
            let is_there =
                |cell: &Cell| cluster[number..].binary_search(&cell.moved(offset)).is_ok();
            let mut found = |shape: &[Cell]| ships.push(cells::moved(shape, offset).collect());
            fitting(self.shapes, 0, &is_there, &mut found);
        }
        Ok(ships)
    }

    /// The parts of a cluster that touch none of the rest, and are worth a try.
    fn loose_parts(&mut self, cluster: &[Cell]) -> Result<Vec<Vec<Cell>>> {
        let islands = cells::clusters(cluster, 1, self.watch)?;
        if islands.len() == 1 {
            return Ok(Vec::new());
        }
        // A ship that stands alone is made of whole islands.
        let small = islands.iter().filter(|island| island.len() <= MAX_SHAPE_CELLS).cloned();
        let mut parts = self.known_ships(&cells::merged(small))?;
        parts.retain(|ship| stands_alone(ship, cluster));
        if cluster.len() <= MAX_TANGLE {
            parts.extend(sides(&islands));
        }
        parts.extend(islands);
        Ok(largest_first(parts))
    }

    /// Takes off each cluster the `wanted` objects that touch nothing else.
    fn lift(&mut self, wanted: fn(&Object) -> bool) -> Result<()> {
        let mut clusters = std::mem::take(&mut self.sorted.aperiodic);
        while let Some(cluster) = clusters.pop() {
            let mut lifted = FxHashSet::default();
            for part in self.loose_parts(&cluster)? {
                if part.iter().all(|cell| !lifted.contains(cell))
                    && let Some(placed) = self.object(&part)?
                    && wanted(&placed.object)
                {
                    lifted.extend(part);
                    self.sorted.objects.push(placed);
                }
            }
            if lifted.is_empty() {
                self.sorted.aperiodic.push(cluster);
                continue;
            }
            let rest = Vec::from_iter(cluster.into_iter().filter(|cell| !lifted.contains(cell)));
            let mut rest = self.classifier.sort(&rest, self.sorted.time, self.watch)?;
            self.classifier.unite(&mut rest, self.watch)?;
            self.sorted.objects.extend(rest.objects);
            clusters.extend(rest.aperiodic);
        }
        Ok(())
    }

    /// Takes apart the clusters in which ships have come to touch something, and then those of which a ship or its
    /// target has only a piece.
    fn untangle(&mut self) -> Result<()> {
        for cluster in std::mem::take(&mut self.sorted.aperiodic) {
            match self.with_more_ships(&[], &cluster, &mut { MAX_TRIES })? {
                Some(objects) => self.sorted.objects.extend(objects),
                None => self.sorted.aperiodic.push(cluster),
            }
        }
        let distance = PIECE_DISTANCE * self.classifier.gap() / 2;
        for group in self.sorted.take_groups(distance, self.watch)? {
            let cells = group.cells_with(&Vec::from_iter(0..group.objects.len()));
            match self.with_more_ships(&[], &cells, &mut { MAX_TRIES })? {
                Some(objects) => self.sorted.objects.extend(objects),
                None => self.sorted.append(group),
            }
        }
        Ok(())
    }

    /// Some objects, and those that the `rest` of their cluster is, if all of them have a past together.
    fn with_more_ships(
        &mut self,
        found: &[Placed],
        rest: &[Cell],
        tries: &mut usize,
    ) -> Result<Option<Vec<Placed>>> {
        if *tries == 0 || rest.len() > MAX_TANGLE {
            return Ok(None);
        }
        let mut parts = self.known_ships(rest)?;
        if found.is_empty() {
            parts.extend(sides(&cells::clusters(rest, 1, self.watch)?));
            let cuts = sides(&Vec::from_iter(rest.iter().map(|&cell| vec![cell])));
            parts.extend(cuts.into_iter().filter(|part| part.len() <= MAX_SHAPE_CELLS));
        }
        for part in largest_first(parts) {
            let others = cells::missing_from(rest, &part, (0, 0));
            (self.watch)(CELL_WORK * rest.len() as Work)?;
            if has_more_contacts(&part, &others, MAX_CONTACTS) {
                continue;
            }
            let ship = self.object(&part)?.filter(|placed| placed.object.is_ship());
            let Some(ship) = ship.filter(|_| *tries > 0) else { continue };
            *tries -= 1;
            let Sorted { objects, aperiodic, .. } = self.whole_or_sorted(&others)?;
            let objects = [found, &[ship], &objects].concat();
            let all = if aperiodic.is_empty() {
                self.have_past(&objects)?.then_some(objects)
            } else {
                self.with_more_ships(&objects, &cells::merged(aperiodic), tries)?
            };
            if all.is_some() {
                return Ok(all);
            }
        }
        Ok(None)
    }

    /// Some cells as one object, or else as their clusters.
    fn whole_or_sorted(&mut self, cells: &[Cell]) -> Result<Sorted> {
        let time = self.sorted.time;
        match if cells.is_empty() { None } else { self.object(cells)? } {
            Some(whole) => Ok(Sorted { objects: vec![whole], aperiodic: Vec::new(), time }),
            None => self.classifier.sort(cells, time, self.watch),
        }
    }

    fn have_past(&mut self, objects: &[Placed]) -> Result<bool> {
        let time = self.sorted.time;
        let isolated = &mut self.classifier.isolated;
        Ok(isolated.deviation(objects, time - PAST, time, self.watch)?.is_none())
    }

    /// Tries the aperiodic clusters again, with more and more of what lies around them.
    fn complete(&mut self, distances: &[i32], patience: i64) -> Result<()> {
        let mut tried = FxHashSet::default();
        let mut limit = self.classifier.work() + MAX_VAIN_WORK;
        for distance in distances {
            let distance = distance * self.classifier.gap() / 2;
            if self.sorted.aperiodic.is_empty() || self.classifier.work() > limit {
                break;
            }
            for mut group in self.sorted.take_groups(distance, self.watch)? {
                for members in selections(&group.objects) {
                    if self.classifier.work() > limit {
                        break;
                    }
                    let cells = group.cells_with(&members);
                    if tried.insert((cells[0], cells.len(), members.len()))
                        && let Some(whole) = self.slow_object(&cells, patience)?
                    {
                        group.aperiodic.clear();
                        let others = (0..).zip(std::mem::take(&mut group.objects));
                        let others =
                            others.filter(|(number, _)| members.binary_search(number).is_err());
                        group.objects.extend(others.map(|(_, placed)| placed));
                        group.objects.push(whole);
                        limit = self.classifier.work() + MAX_VAIN_WORK;
                        break;
                    }
                }
                self.sorted.append(group);
            }
        }
        Ok(())
    }

    /// Makes one object of those that keep company and come near, if they come back together.
    fn join_companions(&mut self, patience: i64) -> Result<()> {
        let Sorted { objects, time, .. } = &mut *self.sorted;
        let time = *time;
        let mut sets = Sets::new(objects.len());
        let join = |a, b| sets.join(a, b);
        meetings::companions(objects, time, self.classifier.gap(), self.watch, join)?;
        for group in sets.gather(std::mem::take(objects)) {
            let cells = cells::merged(group.iter().map(|placed| placed.at(time)));
            let whole = if group.len() > 1 { self.slow_object(&cells, patience)? } else { None };
            self.sorted.objects.extend(whole.map_or(group, |whole| vec![whole]));
        }
        Ok(())
    }
}
