//! The census of many random soups.
//!
//! Most soups are done by a [`SoupRunner`]. One that it gives up runs on the tiles, where its population is
//! sampled now and then. When the samples repeat, its ash is taken apart and proved settled as `identify` would.
//! The few soups that last too long for this go to `identify` itself.

use std::cmp::Reverse;
use std::ops::Range;

use super::census::ApgcodeCache;
use super::fate::{Fate, FateKind};
use super::haul::{self, Finds, Haul, LONGEST};
use super::series::{Origin, Search};
use super::soup_runner::{Ash, Limit, SoupRunner};
use super::{Allowance, Analyst, workers};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Rect;
use crate::base::parity::Parity;
use crate::document::{Cells, Document};
use crate::engine::arena::Arena;
use crate::engine::{Evolve, Setup, Work};
use crate::message;
use crate::object::isolated::Isolated;
use crate::object::unwatched;
use crate::pattern::Pattern;
use crate::rule::Topology;
use crate::universe::escaping_ships::TilesAndShips;
use crate::universe::{Budget, Progress, Settings};

/// The generations between two samples, and the most samples in a period.
const SAMPLE: i64 = 24;
const MAX_LAG: usize = 10;

/// The generations and the work after which a soup goes to `identify`, and the work that it gets there.
const QUICK_GENERATIONS: i64 = 16_000;
const QUICK_WORK: Work = 30_000_000;
const SLOW_WORK: Work = 500_000_000;

/// A wider pattern goes to `identify` at once.
const QUICK_SIDE: i64 = 1024;

/// Gives the cells of the soup that has a number.
type Starts<'a> = &'a (dyn Fn(u64) -> Cells + Sync);

/// The most soups that a thread keeps before it seeks the longest-lived among them.
const CANDIDATES: usize = 1 << 15;

/// What one thread has found.
#[derive(Default)]
struct ThreadTally {
    finds: Finds,
    /// Where its soups run, once it has tried to make one.
    runner: Option<Option<SoupRunner>>,
    /// Where those run that the runner gives up.
    tiles_and_ships: Option<Box<TilesAndShips>>,
    /// The soups that may be among the longest-lived, and those of the others that are, with their lifespans.
    candidates: Vec<Settled>,
    longest: Vec<(u64, u64)>,
}

/// A soup, and a generation by which it had settled. The latest sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Settled {
    by: Reverse<u64>,
    soup: u64,
}

/// The population of a soup, every `SAMPLE` generations.
struct PopulationSamples(Vec<u64>);

impl PopulationSamples {
    /// The fewest samples after which the latest ones repeat.
    fn lag(&self) -> Option<usize> {
        let PopulationSamples(samples) = self;
        let latest = |back: usize| samples[samples.len() - 1 - back];
        let repeats = |&lag: &usize| (0..=lag).all(|back| latest(back) == latest(back + lag));
        (1..=MAX_LAG).take_while(|lag| 2 * lag < samples.len()).find(repeats)
    }
}

impl ThreadTally {
    fn settled_by(&mut self, generation: u64, soup: u64) {
        self.candidates.push(Settled { by: Reverse(generation), soup });
    }
}

impl Search {
    /// Takes the census of a range of soups. If the budget stops it, the haul is that of the first ones.
    ///
    /// # Errors
    /// If the rule has no census (see [`Fate::census`]), if the memory limit is reached, or if the search is
    /// one [of patterns](Search::of_patterns).
    pub fn run(
        &self,
        soups: Range<u64>,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Haul> {
        if self.origin == Origin::Patterns {
            return Err(Error::new(ErrorKind::Number, message!("haul-apart")));
        }
        self.run_on(soups, &|number| Cells::Soup(self.soup(number)), settings, budget)
    }

    /// Takes the census of some patterns in place of soups, numbered from `first`.
    ///
    /// # Errors
    /// Those of [`run`](Search::run) and of [`Document::identify`].
    pub fn run_patterns(
        &self,
        first: u64,
        patterns: &[Pattern],
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Haul> {
        let search = Search::of_patterns().with_rule(self.rule.clone());
        patterns.iter().try_for_each(|one| self.rule.check_state(one.highest_state().into()))?;
        let pattern = |number: u64| patterns[(number - first) as usize].clone();
        let numbers = first..first.saturating_add(patterns.len() as u64);
        let haul = search.run_on(numbers, &|at| Cells::Pattern(pattern(at)), settings, budget)?;
        haul.citing(pattern)
    }

    fn run_on(
        &self,
        soups: Range<u64>,
        start: Starts,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Haul> {
        let apgcodes = ApgcodeCache::new(&self.rule).ok_or_else(|| {
            Error::new(ErrorKind::Rule, message!("search-rule", rule = self.rule.to_string()))
        })?;
        let setup = settings.setup(&self.rule)?;
        let job = |analyst: &mut Analyst, number: u64, tally: &mut ThreadTally| {
            let soup = soups.start + number;
            tally.take(analyst, &apgcodes, soup, &start(soup))?;
            if tally.candidates.len() == CANDIDATES {
                tally.rank(
                    &Setup { memory: analyst.memory, ..analyst.isolated.setup.clone() },
                    start,
                )?;
            }
            Ok(())
        };
        let (done, tallies) =
            workers::share(&setup, soups.end.saturating_sub(soups.start), budget, job)?;
        let mut all = ThreadTally::default();
        for tally in tallies {
            all.finds.absorb(tally.finds);
            all.candidates.extend(tally.candidates);
            all.longest.extend(tally.longest);
        }
        all.rank(&setup, start)?;
        Ok(Haul::new(self.clone(), soups.start..soups.start + done, all.finds, all.longest))
    }
}

impl ThreadTally {
    /// Takes the longest-lived of the candidates into `longest`. The latest to be told come first, so the others
    /// need no look.
    fn rank(&mut self, setup: &Setup, start: Starts) -> Result<()> {
        let ThreadTally { candidates, longest, .. } = self;
        candidates.sort_unstable();
        haul::rank(longest);
        for soups in std::mem::take(candidates).chunks(setup.threads.size()) {
            let Settled { by, soup } = soups[0];
            let is_beaten =
                |&(other, lifespan): &(u64, u64)| (Reverse(lifespan), other) < (by, soup);
            if longest.get(LONGEST - 1).is_some_and(is_beaten) {
                break;
            }
            let mut fates =
                Vec::from_iter(soups.iter().map(|settled| (settled.soup, Ok(Fate::default()))));
            let each = workers::each_of(setup, soups.len());
            setup.threads.each(fates.iter_mut(), |(soup, fate)| {
                *fate = identify(&each, &start(*soup)).map(|(fate, _)| fate)
            });
            for (soup, fate) in fates {
                let fate = fate.map_err(|error| error.naming_limit(setup.memory))?;
                if fate.kind != FateKind::Undecided {
                    longest.push((soup, fate.generation.saturated()));
                }
            }
            haul::rank(longest);
        }
        Ok(())
    }
}

/// The fate of a soup, and the work that it took. What an analyst remembers saves it work, so each soup
/// has a new one: the bound on the work must fall in the same place on every thread.
fn identify(setup: &Setup, cells: &Cells) -> Result<(Fate, Work)> {
    let mut analyst = Analyst::new(setup, Topology::PLANE)?;
    let mut go_on = |_: &Progress| true;
    let mut allowance = Allowance::new(Document::IDENTIFY_LIMIT, SLOW_WORK, &mut go_on);
    let fate = analyst.identify(cells, 0, &mut allowance)?;
    Ok((fate, analyst.isolated.work))
}

impl ThreadTally {
    /// Adds one soup.
    fn take(
        &mut self,
        analyst: &mut Analyst,
        apgcodes: &ApgcodeCache,
        soup: u64,
        cells: &Cells,
    ) -> Result<()> {
        if let Some(Ash { objects, time }) = self.ash(analyst, cells)? {
            for object in &objects {
                for apgcode in apgcodes.parts(object, &mut unwatched)? {
                    self.finds.count(apgcode, 1, soup);
                }
            }
            self.settled_by(time as u64, soup);
            return Ok(());
        }
        let setup = Setup { memory: analyst.memory, ..analyst.isolated.setup.clone() };
        let (fate, work) = identify(&setup, cells)?;
        analyst.isolated.work += work;
        if fate.kind == FateKind::Grows {
            self.finds.count_growing(&fate, soup);
        } else if fate.kind == FateKind::Dies || fate.census().is_some() {
            for (species, count) in fate.census().unwrap_or_default() {
                self.finds.count(&species.apgcode().into(), *count, soup);
            }
            self.settled_by(fate.generation.saturated(), soup);
        } else {
            self.finds.undecided.add(1, soup);
        }
        Ok(())
    }

    /// The ash of a soup, if it settles soon.
    fn ash(&mut self, analyst: &mut Analyst, cells: &Cells) -> Result<Option<Ash>> {
        if self.runner.is_none() {
            self.runner = Some(Arena::new(&analyst.isolated.setup)?.map(SoupRunner::new));
        }
        let limit = Limit { generations: QUICK_GENERATIONS, work: QUICK_WORK };
        if let Some(Some(runner)) = &mut self.runner
            && let Some(ash) = runner.run(cells, &limit, &mut analyst.classifier)?
        {
            return Ok(Some(ash));
        }
        self.ash_on_tiles(analyst, cells)
    }

    fn ash_on_tiles(&mut self, analyst: &mut Analyst, cells: &Cells) -> Result<Option<Ash>> {
        let is_small = |frame: &Rect| *(&frame.width).max(&frame.height) <= QUICK_SIDE;
        let Some(frame) = cells.extent().filter(is_small) else { return Ok(None) };
        let engine = match self.tiles_and_ships.take() {
            Some(used) => used,
            None => TilesAndShips::new(&analyst.isolated.setup, &Cells::default())?.into(),
        };
        let engine = self.tiles_and_ships.insert(engine);
        engine.load_soup(cells, &frame)?;
        let mut populations = PopulationSamples(Vec::with_capacity(64));
        let mut time = 0;
        let mut next_look = 0;
        let Analyst { isolated: Isolated { work, .. }, classifier, .. } = analyst;
        let end = *work + QUICK_WORK;
        while time < QUICK_GENERATIONS && *work < end {
            let stride = engine.advance(&SAMPLE.into(), Parity::Even, Work::MAX / 2)?;
            time += stride.generations.saturated() as i64;
            *work += stride.work;
            populations.0.push(engine.tally());
            let lag = if engine.tiles.is_asleep() { Some(1) } else { populations.lag() };
            let Some(lag) = lag.filter(|_| time >= next_look) else { continue };
            let patience = SAMPLE * lag as i64;
            let Some(ash) = classifier.ash(&engine.cells(), time, patience, &mut unwatched)? else {
                next_look = time + 2 * SAMPLE + time / 8;
                continue;
            };
            let objects = ash.into_iter().map(|placed| placed.object).collect();
            return Ok(Some(Ash { objects, time }));
        }
        Ok(None)
    }
}
