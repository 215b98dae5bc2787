//! The census of many random soups.
//!
//! A soup runs on the tiles at full speed, and its population is sampled now and then. When the samples
//! repeat, its ash is taken apart and proved settled as `identify` would; the common clusters are known
//! by then and cost one look-up each. The few soups that last too long for this go to `identify` itself.

use std::cmp::Reverse;

use super::census::ApgcodeCache;
use super::fate::{Fate, FateKind};
use super::haul::{self, Finds, Haul, LONGEST};
use super::{Allowance, Analyst, workers};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::parity::Parity;
use crate::document::{Cells, Document};
use crate::engine::{Evolve, Setup, Work};
use crate::message;
use crate::object::isolated::Isolated;
use crate::object::unwatched;
use crate::rule::{Rule, Topology};
use crate::soup::{Soup, SoupSymmetry};
use crate::universe::escaping_ships::TilesAndShips;
use crate::universe::{Budget, Progress, Settings};

const SIDE: u32 = 16;

/// The generations between two samples, and the most samples in a period.
const SAMPLE: i64 = 24;
const MAX_LAG: usize = 10;

/// The generations and the work after which a soup goes to `identify`, and the work that it gets there.
const QUICK_GENERATIONS: i64 = 16_000;
const QUICK_WORK: Work = 30_000_000;
const SLOW_WORK: Work = 500_000_000;

/// The soups slowest to be told, among which the longest-lived are sought.
const CANDIDATES: usize = 64;

/// A numbered series of soups of 16 × 16. A soup depends only on the seed and its number, so the hauls of
/// separate ranges add up, wherever they were made.
///
/// ```
/// use planeur::{Progress, Search, Settings};
///
/// let haul = Search::new(1).run(0..200, &Settings::new(), &mut |_: &Progress| true)?;
/// assert_eq!(haul.soups(), 0..200);
/// assert!(haul.census()[..2].iter().any(|(species, _)| species.apgcode() == "xs4_33"));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub(super) seed: u64,
    pub(super) rule: Rule,
    pub(super) symmetry: SoupSymmetry,
}

/// What one thread has found.
#[derive(Default)]
struct ThreadTally {
    finds: Finds,
    /// Where its soups run.
    tiles_and_ships: Option<Box<TilesAndShips>>,
    /// A generation by which a soup had settled, and the soup.
    slowest: Vec<(Reverse<u64>, u64)>,
}

impl ThreadTally {
    fn settled_by(&mut self, generation: u64, soup: u64) {
        let place = self.slowest.partition_point(|entry| *entry < (Reverse(generation), soup));
        self.slowest.insert(place, (Reverse(generation), soup));
        self.slowest.truncate(CANDIDATES);
    }
}

impl Search {
    /// The series of a seed, in Life, with no symmetry.
    pub fn new(seed: u64) -> Search {
        Search { seed, rule: Rule::default(), symmetry: SoupSymmetry::default() }
    }

    /// The series under another rule.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Search {
        Search { rule, ..self }
    }

    /// The series with each soup made symmetric.
    #[must_use]
    pub fn with_symmetry(self, symmetry: SoupSymmetry) -> Search {
        Search { symmetry, ..self }
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The symmetry of the soups.
    pub fn symmetry(&self) -> SoupSymmetry {
        self.symmetry
    }

    /// One soup. Its seed is its number plus the first output of SplitMix64 from the search's seed.
    pub fn soup(&self, number: u64) -> Soup {
        Soup::square(SIDE, crate::soup::split_mix(&mut self.seed.clone()).wrapping_add(number))
            .with_symmetry(self.symmetry)
    }

    /// Takes the census of a range of soups. If the budget stops it, the haul is that of the first ones.
    ///
    /// # Errors
    /// If the rule has no census (see [`Fate::census`]), or the memory limit is reached.
    pub fn run(
        &self,
        soups: std::ops::Range<u64>,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Haul> {
        let apgcodes = ApgcodeCache::new(&self.rule).ok_or_else(|| {
            Error::new(ErrorKind::Rule, message!("search-rule", rule = self.rule.to_string()))
        })?;
        let setup = settings.setup(&self.rule)?;
        let job = |analyst: &mut Analyst, number: u64, tally: &mut ThreadTally| {
            self.take(analyst, &apgcodes, soups.start + number, tally)
        };
        let (done, tallies) =
            workers::share(&setup, soups.end.saturating_sub(soups.start), budget, job)?;
        let mut all = ThreadTally::default();
        for tally in tallies {
            all.finds.absorb(tally.finds);
            tally
                .slowest
                .into_iter()
                .for_each(|(Reverse(generation), soup)| all.settled_by(generation, soup));
        }
        let longest = self.longest(&setup, all.slowest)?;
        Ok(Haul::new(self.clone(), soups.start..soups.start + done, all.finds, longest))
    }

    /// The longest-lived of some soups and their lifespans. Each had settled by its generation, and they
    /// come in that order, so the last ones need no look.
    fn longest(&self, setup: &Setup, soups: Vec<(Reverse<u64>, u64)>) -> Result<Vec<(u64, u64)>> {
        let mut longest = Vec::<(u64, u64)>::new();
        for soups in soups.chunks(setup.threads.size()) {
            let Reverse(at_most) = soups[0].0;
            if longest.get(LONGEST - 1).is_some_and(|&(_, lifespan)| lifespan > at_most) {
                break;
            }
            let mut fates =
                Vec::from_iter(soups.iter().map(|&(_, soup)| (soup, Ok(Fate::default()))));
            let each = workers::each_of(setup, soups.len());
            setup.threads.each(fates.iter_mut(), |(soup, fate)| {
                *fate = self.identify(&each, *soup).map(|(fate, _)| fate)
            });
            for (soup, fate) in fates {
                let fate = fate.map_err(|error| error.naming_limit(setup.memory))?;
                longest.extend(
                    (fate.kind != FateKind::Undecided).then(|| (soup, fate.generation.saturated())),
                );
            }
            haul::rank(&mut longest);
        }
        Ok(longest)
    }

    /// The fate of a soup, and the work that it took. What an analyst remembers saves it work, so each soup
    /// has a new one: the bound on the work must fall in the same place on every thread.
    fn identify(&self, setup: &Setup, soup: u64) -> Result<(Fate, Work)> {
        let (mut analyst, mut go_on) = (Analyst::new(setup, Topology::PLANE)?, |_: &Progress| true);
        let mut allowance = Allowance::new(Document::IDENTIFY_LIMIT, SLOW_WORK, &mut go_on);
        let fate = analyst.identify(&Cells::Soup(self.soup(soup)), 0, &mut allowance)?;
        Ok((fate, analyst.isolated.work))
    }

    fn take(
        &self,
        analyst: &mut Analyst,
        apgcodes: &ApgcodeCache,
        soup: u64,
        tally: &mut ThreadTally,
    ) -> Result<()> {
        let mut tiles_and_ships = match tally.tiles_and_ships.take() {
            Some(used) => used,
            None => TilesAndShips::new(&analyst.isolated.setup, &Cells::default())?.into(),
        };
        tiles_and_ships.load_soup(&self.soup(soup))?;
        let tiles_and_ships = tally.tiles_and_ships.insert(tiles_and_ships);
        let (mut samples, mut time, mut next_look) = (Vec::with_capacity(64), 0, 0);
        let Analyst { isolated: Isolated { work, .. }, classifier, .. } = analyst;
        let end = *work + QUICK_WORK;
        while time < QUICK_GENERATIONS && *work < end {
            let stride = tiles_and_ships.advance(&SAMPLE.into(), Parity::Even, Work::MAX / 2)?;
            (time, *work) = (time + stride.generations.saturated() as i64, *work + stride.work);
            samples.push(tiles_and_ships.tally());
            let repeats = |lag: &usize| {
                (0..=*lag).all(|back| {
                    samples[samples.len() - 1 - back] == samples[samples.len() - 1 - back - lag]
                })
            };
            let lag = if tiles_and_ships.tiles.is_asleep() {
                Some(1)
            } else {
                (1..=MAX_LAG).take_while(|lag| 2 * lag < samples.len()).find(repeats)
            };
            let Some(lag) = lag.filter(|_| time >= next_look) else { continue };
            let Some(ash) = classifier.ash(
                &tiles_and_ships.cells(),
                time,
                SAMPLE * lag as i64,
                &mut unwatched,
            )?
            else {
                next_look = time + 2 * SAMPLE + time / 8;
                continue;
            };
            for placed in &ash {
                for apgcode in apgcodes.parts(&placed.object, &mut unwatched)? {
                    tally.finds.count(apgcode, 1, soup);
                }
            }
            tally.settled_by(time as u64, soup);
            return Ok(());
        }
        let (fate, work) = self
            .identify(&Setup { memory: analyst.memory, ..analyst.isolated.setup.clone() }, soup)?;
        analyst.isolated.work += work;
        match (fate.kind, fate.census()) {
            (FateKind::Grows, _) => tally.finds.growing.add(1, soup),
            (FateKind::Dies, _) | (_, Some(_)) => {
                fate.census().into_iter().flatten().for_each(|(species, count)| {
                    tally.finds.count(&species.apgcode().into(), *count, soup)
                });
                tally.settled_by(fate.generation.saturated(), soup);
            }
            _ => tally.finds.undecided.add(1, soup),
        }
        Ok(())
    }
}
