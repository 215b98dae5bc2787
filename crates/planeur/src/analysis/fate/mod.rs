//! What does this become? `docs/analysis.md` says what is proved, and how.

mod growth;
mod objects;
mod on_grid;
mod on_plane;
mod organisms;
mod past;
mod record;
mod statistics;
mod trend;
mod verdict;

pub use self::growth::{GrowthKind, GrowthSource};
pub use self::objects::Object;
pub use self::organisms::Organisms;
pub use self::statistics::{CellPeriods, Statistics};
pub use self::trend::Trend;
pub use self::verdict::{Fate, FateKind};
use super::allowance::{Allowance, MAX_SPREAD};
use super::census::{ApgcodeCache, Census};
use super::live_part::LivePart;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Rect;
use crate::document::{Cells, Document};
use crate::engine::threads::Threads;
use crate::engine::{Setup, Work};
use crate::message;
use crate::object::cells::Cell;
use crate::object::isolated::Isolated;
use crate::object::periodic::{self, Placed};
use crate::object::{Classifier, Watch, cells};
use crate::pattern::node::LEAF_BYTES;
use crate::rule::Topology;
use crate::universe::{Budget, Progress, Settings};

/// The most cells of a pattern whose fate is sought on the plane.
const MAX_POPULATION: i64 = 1 << 23;

/// The work allowed for each generation of the limit, or of the default limit if that is more.
const WORK_PER_GENERATION: Work = 30_000;

/// The work allowed to HashLife, to see the trend of what stays undecided.
const TREND_WORK: Work = 200_000_000;

/// About the most memory that a cell takes while it is listed, put in a cluster and proved settled.
const CELL_BYTES: u64 = 80;

/// The same for a cell of one phase of an object that is split into its parts.
const SPLIT_BYTES: u64 = 600;

impl Document {
    /// The generations that [`identify`](Document::identify) follows a pattern for.
    pub const IDENTIFY_LIMIT: u64 = 100_000;

    /// What the pattern is, or what it becomes.
    ///
    /// ```
    /// use planeur::{FateKind, Reader};
    ///
    /// let fate = Reader::new().named("r-pentomino")?.identify()?;
    /// assert_eq!((fate.kind(), fate.generation().to_i64()), (FateKind::Settles, Some(1103)));
    /// assert!(fate.describe().to_string().contains("8 blocks, 6 gliders"));
    /// # Ok::<(), planeur::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`identify_within`](Document::identify_within).
    pub fn identify(&self) -> Result<Fate> {
        self.identify_within(Document::IDENTIFY_LIMIT, &Settings::new(), &mut |_: &Progress| true)
    }

    /// The fate, if it is established within `limit` generations and work in proportion to them, before
    /// the budget says to stop. Otherwise it is undecided. The engine of the settings is not used.
    ///
    /// # Errors
    /// If the cells do not fit the rule, the grid or the memory limit; or if, outside a finite grid,
    /// they are more than 2^23 or spread over more than 2^28.
    pub fn identify_within(
        &self,
        limit: u64,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Fate> {
        self.identify_with_trend(limit, TREND_WORK, settings, budget)
    }

    /// The same, with so much work for the trend of an undecided fate.
    pub(crate) fn identify_with_trend(
        &self,
        limit: u64,
        trend_work: Work,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Fate> {
        self.check()?;
        let work = limit.max(Document::IDENTIFY_LIMIT).saturating_mul(WORK_PER_GENERATION);
        let live_part = self.live_part();
        let LivePart { rule, cells, fixtures } = &live_part;
        let extinct = self.extinct_population(&live_part, settings, budget)?;
        let whole = |error: Error| error.naming_limit(settings.memory);
        let mut analyst = Analyst::new(&settings.setup(rule)?, self.topology).map_err(whole)?;
        let mut allowance =
            Allowance { extinct, trend_work, ..Allowance::new(limit, work, budget) };
        let time = i64::from(self.generation.bit(0));
        let mut fate = analyst.identify(cells, time, &mut allowance).map_err(whole)?;
        fate.generation = fate.generation - time + &self.generation;
        fate.is_from_start = fate.generation == self.generation;
        fate.population -= fixtures.population().saturated();
        if let Some(trend) = &mut fate.trend {
            trend.generation += &self.generation - time;
        }
        Ok(fate)
    }
}

/// Answers questions under one rule, and remembers the objects that it meets.
pub struct Analyst {
    topology: Topology,
    /// The limit for its two engines, which have a quarter each, and its lists of cells.
    pub memory: u64,
    /// Where the whole pattern runs.
    pub isolated: Isolated,
    pub classifier: Classifier,
    apgcodes: Option<ApgcodeCache>,
}

impl Analyst {
    pub fn new(setup: &Setup, topology: Topology) -> Result<Analyst> {
        // A finite grid has engines of its own, and its objects are told on the plane.
        let open = if topology.rect().is_some() { Topology::PLANE } else { topology };
        let memory = setup.memory;
        let setup = Setup { threads: Threads::new(1), memory: memory / 4, ..setup.clone() };
        Ok(Analyst {
            topology,
            memory,
            isolated: Isolated::new(&setup, open)?,
            classifier: Classifier::new(&setup, open)?,
            apgcodes: ApgcodeCache::new(&setup.rule),
        })
    }

    /// All that its two engines have done.
    pub fn work(&self) -> Work {
        self.isolated.work() + self.classifier.work()
    }

    pub fn identify(
        &mut self,
        cells: &Cells,
        time: i64,
        allowance: &mut Allowance,
    ) -> Result<Fate> {
        if self.topology.rect().is_some() {
            return self.identify_on_grid(cells, time, allowance);
        }
        let (start, _) = self.list(cells, self.topology)?;
        allowance.generations =
            allowance.generations.min(MAX_SPREAD / self.isolated.rule().reach());
        let mut fate = self.identify_on_plane(&start, time, allowance)?;
        fate.statistics = match self.statistics(&start, time, &fate, allowance) {
            // The fate is proved with or without them.
            Err(error) if matches!(error.kind(), ErrorKind::Stopped | ErrorKind::Memory) => None,
            statistics => statistics?,
        };
        Ok(fate)
    }

    /// The cells as a list, and how far they were moved for it.
    fn list(&self, cells: &Cells, topology: Topology) -> Result<(Vec<Cell>, (Count, Count))> {
        let extent = cells.extent().unwrap_or(Rect::new(0, 0, 0, 0));
        let many = match cells {
            Cells::Pattern(pattern) => pattern.population() > MAX_POPULATION,
            Cells::Soup(_) => &extent.width * &extent.height > 2 * MAX_POPULATION,
        };
        if many || *(&extent.width).max(&extent.height) > MAX_SPREAD {
            return Err(Error::new(
                ErrorKind::Limit,
                message!("identify-too-large", cells = MAX_POPULATION, width = MAX_SPREAD),
            ));
        }
        Error::check_memory(cells.leaves() * LEAF_BYTES, self.memory)?;
        let pattern = cells.pattern();
        self.check_room(pattern.population().saturated())?;
        // The cells come near (0, 0) along each infinite side, by an even move.
        let back = |at: &Count, side: u32| {
            if side == 0 { Count::from(u8::from(at.bit(0))) - at } else { Count::ZERO }
        };
        let [width, height] = topology.sides();
        let (dx, dy) = (back(&extent.x, width), back(&extent.y, height));
        Ok((cells::list(&pattern.moved(&dx, &dy)), (dx, dy)))
    }

    fn statistics(
        &mut self,
        start: &[Cell],
        time: i64,
        fate: &Fate,
        allowance: &mut Allowance,
    ) -> Result<Option<Box<Statistics>>> {
        let (Some(period), Some((dx, dy)), Topology::PLANE) =
            (fate.period, fate.displacement, self.topology)
        else {
            return Ok(None);
        };
        let watch = &mut |work| allowance.spend(work);
        let Some(phases) = self.classifier.phases(start, time, period as i64, watch)? else {
            return Ok(None);
        };
        let object = periodic::Object::new(phases, (dx as i32, dy as i32));
        let rule = self.isolated.rule();
        Ok(Some(Statistics::of(&object, rule, self.memory, watch)?.into()))
    }

    /// Refuses more cells than there is memory to take apart.
    fn check_room(&self, population: u64) -> Result<()> {
        Error::check_memory(population.saturating_mul(CELL_BYTES), self.memory / 2)
    }

    fn census(&self, ash: &[Placed], watch: Watch) -> Result<Option<Census>> {
        let Some(apgcodes) =
            self.apgcodes.as_ref().filter(|_| self.isolated.topology() == Topology::PLANE)
        else {
            return Ok(None);
        };
        let phases = ash.iter().flat_map(|placed| &placed.object.phases);
        let largest = phases.map(Vec::len).max().unwrap_or(0) as u64;
        Error::check_memory(largest * SPLIT_BYTES, self.memory)?;
        apgcodes.census(ash, self.isolated.rule(), watch).map(Some)
    }
}

impl Fate {
    /// The fate of a start that comes back.
    fn returning(population: u64, time: i64, period: i64, displacement: (i64, i64)) -> Fate {
        let kind = match (period, displacement) {
            (1, (0, 0)) => FateKind::StillLife,
            (_, (0, 0)) => FateKind::Oscillator,
            _ => FateKind::Spaceship,
        };
        let period = Some(period as u64);
        let displacement = Some(displacement);
        Fate { kind, generation: time.into(), population, period, displacement, ..Fate::default() }
    }
}
