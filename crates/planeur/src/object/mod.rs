//! Taking ash apart: which clusters repeat when they are alone, and whether they leave each other alone.
//! Analysis proves fates with that, and a universe lifts escaping ships off its tiles.

mod apart;
pub mod cells;
pub mod interval;
pub mod isolated;
pub mod meetings;
pub mod past;
pub mod periodic;
pub mod ship;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::cells::{Cell, Offset, Sets};
use self::isolated::{CELL_WORK, Isolated};
use self::periodic::{Object, Placed};
use crate::base::error::{Error, Result};
use crate::engine::{Setup, Work};
use crate::rule::{Rule, Topology};

/// The generations that a lone cluster gets to come back. Slower objects are tried with their
/// surroundings, for as long as the population says that they need.
pub const MAX_LONE_PERIOD: i64 = 32;

/// A cluster is taken to be exploding once it has so many times its cells, and so many more.
const MAX_SWELLING: usize = 20;
const MAX_SPARKS: usize = 100;

/// What a known cluster takes beside its cells, counted in cells.
const ENTRY_CELLS: usize = 16;

/// About what it takes to find an object's companions.
const UNITE_WORK: Work = 100;

/// The most cells that the known clusters may have before they are all forgotten.
const MAX_KNOWN: u64 = 1 << 20;

/// The most cells, over all its phases, that an object may have.
pub const MAX_OBJECT: usize = 1 << 24;

/// How far around a cluster that does not repeat alone the rest of its object is sought.
pub const RADII: [i32; 6] = [4, 8, 16, 32, 64, 160];

/// Is told of each bit of work as it is done, and fails when it is time to stop.
pub type Watch<'a> = &'a mut dyn FnMut(Work) -> Result<()>;

pub fn unwatched(_: Work) -> Result<()> {
    Ok(())
}

pub struct Classifier {
    pub isolated: Isolated,
    /// What each cluster does, by its cells with the first at (0, 0).
    known: FxHashMap<Vec<Cell>, Option<Arc<Object>>>,
    known_cells: usize,
}

/// Cells at one time, sorted into the clusters that repeat alone and those that do not.
#[derive(Clone)]
pub struct Sorted {
    pub objects: Vec<Placed>,
    pub aperiodic: Vec<Vec<Cell>>,
    pub time: i64,
}

impl Classifier {
    pub fn new(setup: &Setup, topology: Topology) -> Result<Classifier> {
        Ok(Classifier {
            isolated: Isolated::new(setup, topology)?,
            known: FxHashMap::default(),
            known_cells: 0,
        })
    }

    pub fn rule(&self) -> &Rule {
        self.isolated.rule()
    }

    /// The most bytes that it may hold.
    pub fn memory(&self) -> u64 {
        self.isolated.setup().memory
    }

    /// Cells further apart than this have no neighbour in common.
    pub fn gap(&self) -> i32 {
        self.isolated.gap()
    }

    pub fn work(&self) -> Work {
        self.isolated.work()
    }

    /// Counts work that was done for it.
    pub fn add_work(&mut self, work: Work) {
        self.isolated.add_work(work);
    }

    /// Whether cells that have come back moved by `offset`, so many generations later, will do so for ever.
    pub fn repeats(&self, (dx, dy): Offset, generations: i64) -> bool {
        let [width, height] = self.isolated.topology().sides();
        self.isolated.rule().is_same_after(generations, (dx, dy))
            && (width == 0 || dx == 0)
            && (height == 0 || dy == 0)
    }

    /// Runs cells alone for at most `patience` generations, to see whether they come back.
    pub fn isolate(
        &mut self,
        cells: &[Cell],
        time: i64,
        patience: i64,
        watch: Watch,
    ) -> Result<Option<Object>> {
        self.isolated.load(cells, time)?;
        for period in 1..=patience {
            let population = self.isolated.step(watch)? as usize;
            if population == 0 || population > MAX_SPARKS + MAX_SWELLING * cells.len() {
                break;
            }
            if population == cells.len()
                && let Some(offset) = cells::translation(cells, &self.isolated.cells()?)
                && self.repeats(offset, period)
            {
                return Ok(self
                    .phases(cells, time, period, watch)?
                    .map(|phases| Object::new(phases, offset)));
            }
        }
        Ok(None)
    }

    /// The first generations of some cells, unless they are too many to keep.
    pub fn phases(
        &mut self,
        cells: &[Cell],
        time: i64,
        count: i64,
        watch: Watch,
    ) -> Result<Option<Vec<Vec<Cell>>>> {
        if cells.len().saturating_mul(count as usize) > MAX_OBJECT {
            return Ok(None);
        }
        self.isolated.load(cells, time)?;
        let mut phases = vec![cells.to_vec()];
        let mut bytes = 0;
        for _ in 1..count {
            self.isolated.advance(1, watch)?;
            let phase = self.isolated.cells()?;
            watch(CELL_WORK * phase.len() as Work)?;
            bytes += (phase.capacity() * size_of::<Cell>()) as u64;
            Error::check_memory(bytes, self.isolated.setup().memory)?;
            phases.push(phase);
        }
        Ok(Some(phases))
    }

    /// Classifies a cluster as an object or as aperiodic. A cluster seen before is not run again.
    fn classify(
        &mut self,
        mut cluster: Vec<Cell>,
        sorted: &mut Sorted,
        watch: Watch,
    ) -> Result<()> {
        watch(CELL_WORK * cluster.len() as Work)?;
        let rule = self.isolated.rule();
        let time = sorted.time;
        if !rule.is_uniform() || self.isolated.topology() != Topology::PLANE {
            return self.classify_in_place(cluster, MAX_LONE_PERIOD, sorted, watch);
        }
        let offset = (cluster[0].x, cluster[0].y);
        cluster.iter_mut().for_each(|cell| *cell = cell.moved((-offset.0, -offset.1)));
        let object = match self.known.get(&cluster) {
            Some(object) => object.clone(),
            None => {
                let object = self.isolate(&cluster, 0, MAX_LONE_PERIOD, watch)?.map(Arc::new);
                let phases = object.as_ref().map_or(0, |object| object.phases.len());
                self.known_cells += ENTRY_CELLS + cluster.len() * (1 + phases);
                let room = self.isolated.setup().memory / size_of::<Cell>() as u64;
                if self.known_cells as u64 > room.min(MAX_KNOWN) {
                    self.known = FxHashMap::default();
                    self.known_cells = 0;
                }
                self.known.entry(cluster.clone()).or_insert(object).clone()
            }
        };
        match object {
            Some(object) => sorted.objects.push(Placed { object, offset, time }),
            None => sorted.aperiodic.push(cells::moved(&cluster, offset).collect()),
        }
        Ok(())
    }

    fn classify_in_place(
        &mut self,
        cluster: Vec<Cell>,
        patience: i64,
        sorted: &mut Sorted,
        watch: Watch,
    ) -> Result<()> {
        match self.isolate(&cluster, sorted.time, patience, watch)? {
            Some(object) => sorted.objects.push(Placed {
                object: Arc::new(object),
                offset: (0, 0),
                time: sorted.time,
            }),
            None => sorted.aperiodic.push(cluster),
        }
        Ok(())
    }

    pub fn sort(&mut self, cells: &[Cell], time: i64, watch: Watch) -> Result<Sorted> {
        let mut sorted = Sorted { objects: Vec::with_capacity(32), aperiodic: Vec::new(), time };
        // On a tube, cells far apart in the list may be neighbours, so all are one cluster.
        let whole = self.isolated.topology() != Topology::PLANE && !cells.is_empty();
        let clusters = if whole {
            vec![cells.to_vec()]
        } else {
            cells::clusters(cells, self.isolated.gap(), watch)?
        };
        for cluster in clusters {
            self.classify(cluster, &mut sorted, watch)?;
        }
        Ok(sorted)
    }

    /// Makes one cluster of any objects that keep company and come near.
    pub fn unite(&mut self, sorted: &mut Sorted, watch: Watch) -> Result<()> {
        loop {
            let mut sets = Sets::new(sorted.objects.len());
            let join = |a, b| sets.join(a, b);
            meetings::companions(&sorted.objects, sorted.time, self.isolated.gap(), watch, join)?;
            self.isolated.add_work(UNITE_WORK * sorted.objects.len() as u64);
            if sets.count() == sorted.objects.len() {
                return Ok(());
            }
            for group in sets.gather(std::mem::take(&mut sorted.objects)) {
                if group.len() == 1 {
                    sorted.objects.extend(group);
                    continue;
                }
                let cluster = cells::merged(group.iter().map(|placed| placed.at(sorted.time)));
                self.classify(cluster, sorted, watch)?;
            }
        }
    }

    /// Tries the aperiodic clusters again, each with all that lies within `radius` times the rule's reach.
    pub fn widen(
        &mut self,
        sorted: &mut Sorted,
        radius: i32,
        patience: i64,
        watch: Watch,
    ) -> Result<()> {
        let groups = sorted.take_surroundings(radius * self.isolated.gap() / 2, watch)?;
        groups
            .into_iter()
            .try_for_each(|group| self.classify_in_place(group, patience, sorted, watch))
    }

    /// The objects that the cells are, if each comes back alone within `patience` generations. Those of
    /// different velocities may yet meet.
    pub fn objects(
        &mut self,
        cells: &[Cell],
        time: i64,
        patience: i64,
        watch: Watch,
    ) -> Result<Option<Vec<Placed>>> {
        let mut sorted = self.sort(cells, time, watch)?;
        for radius in RADII.into_iter().map(Some).chain([None]) {
            if sorted.aperiodic.is_empty() {
                self.unite(&mut sorted, watch)?;
                if sorted.aperiodic.is_empty() {
                    return Ok(Some(sorted.objects));
                }
            }
            let Some(radius) = radius else { break };
            self.widen(&mut sorted, radius, patience, watch)?;
        }
        Ok(None)
    }

    /// The objects that the cells are for ever, if that can be shown.
    pub fn ash(
        &mut self,
        cells: &[Cell],
        time: i64,
        patience: i64,
        watch: Watch,
    ) -> Result<Option<Vec<Placed>>> {
        let Some(objects) = self.objects(cells, time, patience, watch)? else { return Ok(None) };
        Ok(meetings::never(&objects, time, self.isolated.gap(), watch)?.then_some(objects))
    }
}

impl Sorted {
    /// Takes out the aperiodic clusters, in groups with all that lies within `radius` of them.
    pub fn take_surroundings(&mut self, radius: i32, watch: Watch) -> Result<Vec<Vec<Cell>>> {
        let aperiodic = cells::merged(std::mem::take(&mut self.aperiodic));
        let time = self.time;
        let taken = self.take_near(&aperiodic, radius, watch)?;
        let cells =
            cells::merged([aperiodic, cells::merged(taken.iter().map(|placed| placed.at(time)))]);
        cells::clusters(&cells, 2 * radius, watch)
    }

    /// Takes out the objects that lie within `radius` of some cells.
    fn take_near(&mut self, others: &[Cell], radius: i32, watch: Watch) -> Result<Vec<Placed>> {
        let mut taken = Vec::new();
        for placed in std::mem::take(&mut self.objects) {
            let cells = Vec::from_iter(placed.at(self.time));
            watch(CELL_WORK * radius as Work * cells.len() as Work)?;
            let is_near = cells::are_near(&cells, (0, 0), others, radius);
            if is_near { taken.push(placed) } else { self.objects.push(placed) }
        }
        Ok(taken)
    }
}
