//! What a search has found, and adding hauls up.

mod text;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Search;
use crate::analysis::census::{self, Census, Species};
use crate::analysis::fate::GrowthSource;
use crate::analysis::fate::{Fate, FateKind, GrowthKind};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::document::Document;
use crate::format::Format;
use crate::message;
use crate::pattern::Pattern;

/// The soups that are remembered for each object.
const EXAMPLES: usize = 3;

/// The longest-lived soups that are reported.
pub const LONGEST: usize = 5;

/// What a [`Search`] found. Soups are given by their numbers.
///
/// A haul displays as, and parses from, a few lines of text that every later version will read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Haul {
    search: Search,
    soups: Range<u64>,
    census: Census,
    finds: Finds,
    /// It is unknown if the memory limit was reached while it was sought.
    longest: Option<Vec<(u64, u64)>>,
    ash: Census,
    /// In a search of patterns, the RLE of those that it gives as examples.
    patterns: BTreeMap<u64, String>,
}

/// A count, and the first soups behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sightings {
    count: u64,
    soups: Vec<u64>,
}

/// What became of some soups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finds {
    objects: FxHashMap<Arc<str>, Sightings>,
    growing: Sightings,
    /// The objects and the sources of the soups that grow.
    ash: FxHashMap<Arc<str>, Sightings>,
    sources: BTreeMap<SourceClass, Sightings>,
    undecided: Sightings,
}

/// A kind of source, its period, and how far it moves: first along the axis on which that is more.
type SourceClass = (GrowthKind, u64, (i64, i64));

impl Sightings {
    /// Soups come in order.
    pub fn add(&mut self, count: u64, soup: u64) {
        self.count += count;
        if self.soups.len() < EXAMPLES && self.soups.last() != Some(&soup) {
            self.soups.push(soup);
        }
    }

    fn absorb(&mut self, other: Sightings) {
        self.count = self.count.saturating_add(other.count);
        self.soups.extend(other.soups);
        self.soups.sort_unstable();
        self.soups.dedup();
        self.soups.truncate(EXAMPLES);
    }
}

impl Finds {
    pub fn count(&mut self, apgcode: &Arc<str>, count: u64, soup: u64) {
        match self.objects.get_mut(apgcode) {
            Some(sightings) => sightings.add(count, soup),
            None => self.objects.entry(apgcode.clone()).or_default().add(count, soup),
        }
    }

    /// Counts what a soup becomes. Returns its lifespan, if it dies or settles.
    pub fn count_fate(&mut self, fate: &Fate, soup: u64) -> Option<u64> {
        if fate.kind() == FateKind::Grows {
            self.count_growing(fate, soup);
            return None;
        }
        if fate.kind() != FateKind::Dies && fate.census().is_none() {
            self.undecided.add(1, soup);
            return None;
        }
        for (species, count) in fate.census().unwrap_or_default() {
            self.count(&species.apgcode().into(), *count, soup);
        }
        Some(fate.generation().saturated())
    }

    fn count_growing(&mut self, fate: &Fate, soup: u64) {
        self.growing.add(1, soup);
        for (species, count) in fate.ash.iter().flatten() {
            self.ash.entry(species.apgcode().into()).or_default().add(*count, soup);
        }
        for source in fate.sources() {
            let [dx, dy] = <[i64; 2]>::from(source.displacement()).map(i64::abs);
            let class = (source.kind(), source.period(), (dx.max(dy), dx.min(dy)));
            self.sources.entry(class).or_default().add(1, soup);
        }
    }

    pub fn absorb(&mut self, other: Finds) {
        for (apgcode, sightings) in other.ash {
            self.ash.entry(apgcode).or_default().absorb(sightings);
        }
        for (class, sightings) in other.sources {
            self.sources.entry(class).or_default().absorb(sightings);
        }
        for (apgcode, sightings) in other.objects {
            self.objects.entry(apgcode).or_default().absorb(sightings);
        }
        self.growing.absorb(other.growing);
        self.undecided.absorb(other.undecided);
    }
}

/// Keeps the longest-lived of some soups, each given with its lifespan.
pub fn rank(longest: &mut Vec<(u64, u64)>) {
    longest.sort_unstable_by_key(|&(soup, lifespan)| (Reverse(lifespan), soup));
    longest.truncate(LONGEST);
}

impl Haul {
    pub(super) fn new(
        search: Search,
        soups: Range<u64>,
        finds: Finds,
        mut longest: Option<Vec<(u64, u64)>>,
    ) -> Haul {
        let [census, ash] = [&finds.objects, &finds.ash].map(|objects| {
            let counts = objects.iter().map(|(apgcode, seen)| (apgcode.clone(), seen.count));
            census::sorted(counts, &search.rule)
        });
        longest.iter_mut().for_each(rank);
        Haul { census, ash, search, soups, finds, longest, patterns: BTreeMap::new() }
    }

    /// The soups that are given as examples.
    fn cited(&self) -> BTreeSet<u64> {
        let Finds { objects, growing, ash, sources, undecided } = &self.finds;
        let all = objects.values().chain(ash.values()).chain(sources.values());
        let examples = all.chain([growing, undecided]).flat_map(|seen| seen.soups.iter().copied());
        examples.chain(self.longest().iter().map(|&(soup, _)| soup)).collect()
    }

    /// The haul with the patterns that it gives as examples.
    pub(super) fn citing(mut self, pattern: impl Fn(u64) -> Pattern) -> Result<Haul> {
        for soup in self.cited() {
            let mut file = Vec::new();
            Document::new(pattern(soup)).write(Format::Rle, &mut file)?;
            let file = String::from_utf8_lossy(&file);
            let data = file.lines().filter(|line| !line.starts_with(['#', 'x']));
            self.patterns.insert(soup, data.collect());
        }
        Ok(self)
    }

    /// The haul of these soups and of those that come next.
    ///
    /// # Errors
    /// If `next` is of another search, or does not start where this haul ends.
    pub fn join(mut self, next: Haul) -> Result<Haul> {
        if self.search != next.search || self.soups.end != next.soups.start {
            return Err(Error::new(ErrorKind::Number, message!("haul-apart")));
        }
        self.finds.absorb(next.finds);
        let longest = self.longest.zip(next.longest).map(|both| <[_; 2]>::from(both).concat());
        self.patterns.extend(next.patterns);
        let soups = self.soups.start..next.soups.end;
        let haul = Haul::new(self.search, soups, self.finds, longest);
        let cited = haul.cited();
        self.patterns.retain(|soup, _| cited.contains(soup));
        Ok(Haul { patterns: self.patterns, ..haul })
    }

    /// What was searched, in one line.
    pub fn title(&self) -> Message {
        let Haul { search, soups, .. } = self;
        let title = match search.prefix() {
            Some(prefix) => message!("search-title-prefix", prefix = prefix),
            None if search.is_seeded() => {
                message!("search-title", seed = search.seed().to_string())
            }
            None => message!("search-title-patterns"),
        };
        title
            .with("soups", soups.end - soups.start)
            .with("first", soups.start)
            .with("rule", search.rule().to_string())
            .with("symmetry", search.symmetry().to_string())
    }

    /// How many objects there are, and how many soups have left none in the census.
    pub fn totals(&self) -> Message {
        let objects: u128 = self.census.iter().map(|(_, count)| u128::from(*count)).sum();
        message!("search-totals", objects = objects)
            .with("growing", self.finds.growing.count)
            .with("undecided", self.finds.undecided.count)
    }

    /// The series that the soups are from.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The soups that were done.
    pub fn soups(&self) -> Range<u64> {
        self.soups.clone()
    }

    /// The objects of all the soups that settled, each with its count, the commonest first.
    pub fn census(&self) -> &[(Species, u64)] {
        &self.census
    }

    /// The first three soups that left an object.
    pub fn examples(&self, species: &Species) -> &[u64] {
        self.finds.objects.get(species.apgcode()).map_or(&[], |sightings| &sightings.soups)
    }

    /// How many soups grow for ever, and the first three. Their objects are in the [`ash`](Haul::ash).
    pub fn growing(&self) -> (u64, &[u64]) {
        (self.finds.growing.count, &self.finds.growing.soups)
    }

    /// The objects of the soups that grow, without those that their sources leave.
    pub fn ash(&self) -> &[(Species, u64)] {
        &self.ash
    }

    /// The first three soups that grow and have an object in their ash.
    pub fn ash_examples(&self, species: &Species) -> &[u64] {
        self.finds.ash.get(species.apgcode()).map_or(&[], |sightings| &sightings.soups)
    }

    /// What makes soups grow: each kind of source, how many there are, and the first three soups. Sources
    /// count as one if they have the same kind, period and speed.
    pub fn sources(&self) -> impl Iterator<Item = (GrowthSource, u64, &[u64])> {
        self.finds.sources.iter().map(
            |(&(kind, period, displacement), Sightings { count, soups })| {
                (GrowthSource { kind, period, displacement, output: None }, *count, &soups[..])
            },
        )
    }

    /// In a search of patterns, the RLE of one that is given as an example.
    pub fn pattern(&self, soup: u64) -> Option<&str> {
        self.patterns.get(&soup).map(String::as_str)
    }

    /// How many soups stayed undecided, and the first three.
    pub fn undecided(&self) -> (u64, &[u64]) {
        (self.finds.undecided.count, &self.finds.undecided.soups)
    }

    /// The five longest-lived soups, each with the generation at which it settles.
    pub fn longest(&self) -> &[(u64, u64)] {
        self.longest.as_deref().unwrap_or_default()
    }

    /// Whether those are known. A search that stops at the memory limit may lack the room to find them.
    pub fn knows_longest(&self) -> bool {
        self.longest.is_some()
    }
}
