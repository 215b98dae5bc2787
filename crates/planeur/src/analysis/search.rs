//! The census of many random soups.
//!
//! A soup runs on the tiles at full speed, and its population is sampled now and then. When the samples
//! repeat, its ash is taken apart and proved settled as `identify` would; the common clusters are known
//! by then and cost one look-up each. The few soups that last too long for this go to `identify` itself.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::census::{self, Census, Registrar};
use super::{Allowance, Analyst, Fate, FateKind, Species, workers};
use crate::document::Cells;
use crate::engine::Work;
use crate::error::{Error, ErrorKind, Result};
use crate::{Budget, Document, Progress, Rule, Settings, Soup, SoupSymmetry, Topology, message};

const SIDE: u32 = 16;

/// The generations between two samples, and the most samples in a period.
const SAMPLE: i64 = 24;
const MAX_LAG: usize = 10;

/// The generations and the work after which a soup goes to `identify`, and the work that it gets there.
const QUICK_GENERATIONS: i64 = 16_000;
const QUICK_WORK: Work = 30_000_000;
const SLOW_WORK: Work = 500_000_000;

/// The soups that are remembered for each object.
const EXAMPLES: usize = 3;

/// The longest-lived soups that are reported, and the slowest to be told among which they are sought.
const LONGEST: usize = 5;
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
#[derive(Clone, Debug)]
pub struct Search {
    seed: u64,
    rule: Rule,
    symmetry: SoupSymmetry,
}

/// What a [`Search`] found. Soups are given by their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Haul {
    soups: std::ops::Range<u64>,
    census: Census,
    examples: FxHashMap<Arc<str>, Vec<u64>>,
    growing: Sightings,
    undecided: Sightings,
    longest: Vec<(u64, u64)>,
}

/// A count, and the first soups behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Sightings {
    count: u64,
    soups: Vec<u64>,
}

impl Sightings {
    /// A thread meets its soups in order.
    fn add(&mut self, count: u64, soup: u64) {
        self.count += count;
        if self.soups.len() < EXAMPLES && self.soups.last() != Some(&soup) {
            self.soups.push(soup);
        }
    }

    fn absorb(&mut self, other: Sightings) {
        self.count += other.count;
        self.soups.extend(other.soups);
        self.soups.sort_unstable();
        self.soups.truncate(EXAMPLES);
    }
}

/// What one thread has found.
#[derive(Default)]
struct Catch {
    objects: FxHashMap<Arc<str>, Sightings>,
    growing: Sightings,
    undecided: Sightings,
    /// A generation by which a soup had settled, and the soup.
    slowest: Vec<(Reverse<u64>, u64)>,
}

impl Catch {
    fn count(&mut self, apgcode: &Arc<str>, count: u64, soup: u64) {
        match self.objects.get_mut(apgcode) {
            Some(sightings) => sightings.add(count, soup),
            None => self.objects.entry(apgcode.clone()).or_default().add(count, soup),
        }
    }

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
    pub fn rule(self, rule: Rule) -> Search {
        Search { rule, ..self }
    }

    /// The series with each soup made symmetric.
    #[must_use]
    pub fn symmetry(self, symmetry: SoupSymmetry) -> Search {
        Search { symmetry, ..self }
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
        let registrar = Registrar::new(&self.rule).ok_or_else(|| {
            Error::new(ErrorKind::Rule, message!("search-rule", rule = self.rule.to_string()))
        })?;
        let setup = settings.setup(&self.rule)?;
        let job = |analyst: &mut Analyst, number: u64, catch: &mut Catch| {
            self.take(analyst, &registrar, soups.start + number, catch)
        };
        let (done, catches) =
            workers::share(&setup, soups.end.saturating_sub(soups.start), budget, job)?;
        let mut all = Catch::default();
        for catch in catches {
            catch.objects.into_iter().for_each(|(apgcode, sightings)| {
                all.objects.entry(apgcode).or_default().absorb(sightings)
            });
            catch
                .slowest
                .into_iter()
                .for_each(|(Reverse(generation), soup)| all.settled_by(generation, soup));
            all.growing.absorb(catch.growing);
            all.undecided.absorb(catch.undecided);
        }
        let (mut analyst, mut longest) =
            (Analyst::new(&setup, Topology::PLANE)?, Vec::<(u64, u64)>::new());
        for (Reverse(at_most), soup) in all.slowest {
            if longest.get(LONGEST - 1).is_none_or(|&(_, lifespan)| lifespan <= at_most) {
                let fate = self.identify(&mut analyst, soup)?;
                longest.extend(
                    (fate.kind != FateKind::Undecided).then(|| (soup, fate.generation.saturated())),
                );
                longest.sort_unstable_by_key(|&(soup, lifespan)| (Reverse(lifespan), soup));
            }
        }
        longest.truncate(LONGEST);
        Ok(Haul {
            soups: soups.start..soups.start + done,
            census: census::sorted(
                all.objects.iter().map(|(apgcode, sightings)| (apgcode.clone(), sightings.count)),
                &self.rule,
            ),
            examples: all
                .objects
                .into_iter()
                .map(|(apgcode, sightings)| (apgcode, sightings.soups))
                .collect(),
            growing: all.growing,
            undecided: all.undecided,
            longest,
        })
    }

    /// The fate of a soup. What the analyst remembers saves it work, so it starts afresh: the bound on
    /// the work must fall in the same place on every thread.
    fn identify(&self, analyst: &mut Analyst, soup: u64) -> Result<Fate> {
        let (mut fresh, mut go_on) =
            (Analyst::new(&analyst.dish.setup, Topology::PLANE)?, |_: &Progress| true);
        let fate = fresh.identify(
            &Cells::Soup(self.soup(soup)),
            0,
            &mut Allowance::new(Document::IDENTIFY_LIMIT, SLOW_WORK, &mut go_on),
        );
        analyst.lab.dish.work += fresh.dish.work;
        fate
    }

    fn take(
        &self,
        analyst: &mut Analyst,
        registrar: &Registrar,
        soup: u64,
        catch: &mut Catch,
    ) -> Result<()> {
        let Analyst { dish, lab, .. } = analyst;
        dish.load_soup(&self.soup(soup))?;
        let (mut samples, mut next_look, end) = (Vec::with_capacity(64), 0, dish.work + QUICK_WORK);
        while dish.time < QUICK_GENERATIONS && dish.work < end {
            dish.advance(SAMPLE)?;
            samples.push(dish.population());
            let repeats = |lag: &usize| {
                (0..=*lag).all(|back| {
                    samples[samples.len() - 1 - back] == samples[samples.len() - 1 - back - lag]
                })
            };
            let lag = if dish.is_asleep() {
                Some(1)
            } else {
                (1..=MAX_LAG).take_while(|lag| 2 * lag < samples.len()).find(repeats)
            };
            let Some(lag) = lag.filter(|_| dish.time >= next_look) else { continue };
            let time = dish.time;
            let Some(ash) = lab.ash(&dish.cells()?, time, SAMPLE * lag as i64, false)? else {
                next_look = time + 2 * SAMPLE + time / 8;
                continue;
            };
            ash.iter()
                .flat_map(|placed| registrar.parts(&placed.object))
                .for_each(|apgcode| catch.count(apgcode, 1, soup));
            catch.settled_by(time as u64, soup);
            return Ok(());
        }
        let fate = self.identify(analyst, soup)?;
        match (fate.kind, fate.census()) {
            (FateKind::Grows, _) => catch.growing.add(1, soup),
            (FateKind::Dies, _) | (_, Some(_)) => {
                fate.census().into_iter().flatten().for_each(|(species, count)| {
                    catch.count(&species.apgcode().into(), *count, soup)
                });
                catch.settled_by(fate.generation.saturated(), soup);
            }
            _ => catch.undecided.add(1, soup),
        }
        Ok(())
    }
}

impl Haul {
    /// The soups that were done.
    pub fn soups(&self) -> std::ops::Range<u64> {
        self.soups.clone()
    }

    /// The objects of all the soups that settled, each with its count, the commonest first.
    pub fn census(&self) -> &[(Species, u64)] {
        &self.census
    }

    /// The first three soups that left an object.
    pub fn examples(&self, species: &Species) -> &[u64] {
        self.examples.get(species.apgcode()).map_or(&[], Vec::as_slice)
    }

    /// How many soups grow for ever, and the first three. Their objects are not in the census.
    pub fn growing(&self) -> (u64, &[u64]) {
        (self.growing.count, &self.growing.soups)
    }

    /// How many soups stayed undecided, and the first three.
    pub fn undecided(&self) -> (u64, &[u64]) {
        (self.undecided.count, &self.undecided.soups)
    }

    /// The five longest-lived soups, each with the generation at which it settles.
    pub fn longest(&self) -> &[(u64, u64)] {
        &self.longest
    }
}
