//! The census of many random soups.
//!
//! Most soups are done by a [`SoupRunner`]. One that it gives up runs on the tiles, and the few that last too long
//! there go to `identify` itself.

use std::ops::Range;

use super::ash::{Ash, Limit, PATIENCE};
use super::haul::{Finds, Haul};
use super::longest::Longest;
use super::slow_objects::SlowObjects;
use super::soup_runner::SoupRunner;
use super::{Search, soup_on_tiles};
use crate::analysis::allowance::Allowance;
use crate::analysis::batch::{Batch, Leg, Runner};
use crate::analysis::census::ApgcodeCache;
use crate::analysis::fate::{Analyst, Fate, FateKind};
use crate::base::error::Result;
use crate::document::{Cells, Document};
use crate::engine::arena::Arena;
use crate::engine::{Setup, Work};
use crate::object::isolated::Isolated;
use crate::object::{Classifier, unwatched};
use crate::pattern::Pattern;
use crate::rule::Topology;
use crate::universe::escaping_ships::TilesAndShips;
use crate::universe::{Budget, Progress, Settings, stop_or_fail};

/// When a soup goes to `identify`, and the work that it gets there.
const QUICK: Limit = Limit { generations: 16_000, work: 30_000_000 };
const SLOW_WORK: Work = 500_000_000;

/// Gives the cells of the soup that has a number.
type Starts<'a> = &'a (dyn Fn(u64) -> Cells + Sync);

/// What has become of some soups.
#[derive(Default)]
struct Tally {
    finds: Finds,
    longest: Longest,
}

/// Takes the census of the soups of one thread.
struct CensusTaker<'a> {
    /// The number of the batch's first soup.
    first: u64,
    start: Starts<'a>,
    apgcodes: &'a ApgcodeCache,
    analyst: Analyst,
    slow_objects: SlowObjects,
    runner: Option<SoupRunner>,
    tiles_and_ships: Option<TilesAndShips>,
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
        self.check_has_soups()?;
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
        let apgcodes = self.apgcodes()?;
        let setup = settings.setup(&self.rule)?;
        let lifespan = &|setup: &Setup, soup: u64| {
            let (fate, _) = identify(setup, &start(soup))?;
            Ok((fate.kind() != FateKind::Undecided).then(|| fate.generation().saturated()))
        };
        let rank = |longest: &mut Longest| {
            let mut classifier = Analyst::new(&setup, Topology::PLANE)?.classifier;
            let has_settled = &mut |soup: u64, generation: u64| {
                is_ash_at(&start(soup), generation as i64, &mut classifier)
            };
            longest.rank(&setup, has_settled, lifespan)
        };
        let new_runner = |share: Settings| {
            Ok(CensusTaker {
                first: soups.start,
                start,
                apgcodes: &apgcodes,
                analyst: Analyst::new(&share.setup(&self.rule)?, Topology::PLANE)?,
                slow_objects: SlowObjects::default(),
                runner: None,
                tiles_and_ships: None,
            })
        };
        let mut finds = Finds::default();
        let mut longest = Longest::default();
        let keep = |tally: Tally| {
            finds.absorb(tally.finds);
            longest.absorb(tally.longest);
            if longest.is_full() { rank(&mut longest) } else { Ok(()) }
        };
        let count = soups.end.saturating_sub(soups.start);
        let done = Batch::new(count, settings).run(budget, new_runner, keep)?;
        rank(&mut longest).or_else(|error| stop_or_fail(budget, error, true))?;
        Ok(Haul::new(self.clone(), soups.start..soups.start + done, finds, longest.ranked()))
    }
}

/// The fate of a soup, and the work that it took. What an analyst remembers saves it work, so each soup
/// has a new one: the bound on the work must fall in the same place on every thread.
fn identify(setup: &Setup, cells: &Cells) -> Result<(Fate, Work)> {
    let mut analyst = Analyst::new(setup, Topology::PLANE)?;
    let mut go_on = |_: &Progress| true;
    let mut allowance = Allowance::new(Document::IDENTIFY_LIMIT, SLOW_WORK, &mut go_on);
    let fate = analyst.identify(cells, 0, &mut allowance)?;
    Ok((fate, analyst.isolated.work()))
}

/// Whether a soup is proved to be ash at a generation.
fn is_ash_at(cells: &Cells, generation: i64, classifier: &mut Classifier) -> Result<bool> {
    let mut soup = Isolated::of(classifier.isolated.setup(), Topology::PLANE, cells, 0)?;
    soup.advance(generation, &mut unwatched)?;
    Ok(classifier.ash(&soup.cells()?, generation, PATIENCE, &mut unwatched)?.is_some())
}

impl Runner for CensusTaker<'_> {
    type Outcome = Tally;

    fn run(&mut self, starts: Range<u64>, _: Work, tally: &mut Tally) -> Result<Leg> {
        let soup = self.first + starts.start;
        let cells = (self.start)(soup);
        let work_before = self.analyst.work();
        if let Some(mut ash) = self.ash(&cells)? {
            for object in &mut ash.objects {
                self.slow_objects.share(object, self.analyst.memory / 8);
            }
            tally.add_ash(soup, &ash, self.apgcodes)?;
            return Ok(Leg::ended_one(self.analyst.work() - work_before));
        }
        let setup = Setup { memory: self.analyst.memory, ..self.analyst.isolated.setup().clone() };
        let (fate, work) = identify(&setup, &cells)?;
        if let Some(lifespan) = tally.finds.count_fate(&fate, soup) {
            tally.longest.add(soup, lifespan);
        }
        Ok(Leg::ended_one(self.analyst.work() - work_before + work))
    }
}

impl Tally {
    fn add_ash(&mut self, soup: u64, ash: &Ash, apgcodes: &ApgcodeCache) -> Result<()> {
        // Nothing is counted until every object has its name.
        let names = ash.objects.iter().map(|object| apgcodes.parts(object, &mut unwatched));
        for apgcode in names.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            self.finds.count(apgcode, 1, soup);
        }
        self.longest.add(soup, ash.time as u64);
        Ok(())
    }
}

impl CensusTaker<'_> {
    /// The ash of a soup, if it settles soon.
    fn ash(&mut self, cells: &Cells) -> Result<Option<Ash>> {
        let Analyst { isolated, classifier, .. } = &mut self.analyst;
        if self.runner.is_none() {
            self.runner = Arena::new(isolated.setup())?.map(SoupRunner::new);
        }
        if let Some(runner) = &mut self.runner
            && let Some(ash) = runner.run(cells, &QUICK, classifier)?
        {
            return Ok(Some(ash));
        }
        let engine = match &mut self.tiles_and_ships {
            Some(used) => used,
            none => none.insert(TilesAndShips::new(isolated.setup(), &Cells::default())?),
        };
        soup_on_tiles::run(engine, cells, &QUICK, classifier)
    }
}
