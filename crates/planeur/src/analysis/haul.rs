//! What a search has found: adding hauls up, and storing them.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::census::{self, ApgcodeCache, Census, Species};
use super::series::Search;
use crate::base::error::{Error, ErrorKind, Result};
use crate::document::Document;
use crate::message;
use crate::object::{Classifier, cells, unwatched};
use crate::rule::{Rule, Topology};
use crate::universe::Settings;

/// The soups that are remembered for each object.
const EXAMPLES: usize = 3;

/// The longest-lived soups that are reported.
pub const LONGEST: usize = 5;

const HEADER: &str = "planeur search 1";

/// What a [`Search`] found. Soups are given by their numbers.
///
/// A haul displays as, and parses from, a few lines of text that every later version will read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Haul {
    search: Search,
    soups: Range<u64>,
    census: Census,
    finds: Finds,
    longest: Vec<(u64, u64)>,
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
    pub growing: Sightings,
    pub undecided: Sightings,
}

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

    pub fn absorb(&mut self, other: Finds) {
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
        mut longest: Vec<(u64, u64)>,
    ) -> Haul {
        let counts =
            finds.objects.iter().map(|(apgcode, sightings)| (apgcode.clone(), sightings.count));
        rank(&mut longest);
        Haul { census: census::sorted(counts, &search.rule), search, soups, finds, longest }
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
        self.longest.extend(next.longest);
        Ok(Haul::new(self.search, self.soups.start..next.soups.end, self.finds, self.longest))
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

    /// How many soups grow for ever, and the first three. Their objects are not in the census.
    pub fn growing(&self) -> (u64, &[u64]) {
        (self.finds.growing.count, &self.finds.growing.soups)
    }

    /// How many soups stayed undecided, and the first three.
    pub fn undecided(&self) -> (u64, &[u64]) {
        (self.finds.undecided.count, &self.finds.undecided.soups)
    }

    /// The five longest-lived soups, each with the generation at which it settles.
    pub fn longest(&self) -> &[(u64, u64)] {
        &self.longest
    }
}

impl fmt::Display for Haul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Search { seed, rule, symmetry } = &self.search;
        let Range { start, end } = &self.soups;
        writeln!(
            f,
            "{HEADER}\nrule {rule}\nsymmetry {symmetry}\nseed {seed}\nsoups {start} {end}"
        )?;
        let objects = self
            .census
            .iter()
            .map(|(species, _)| (species.apgcode(), &self.finds.objects[species.apgcode()]));
        for (name, Sightings { count, soups }) in
            objects.chain([("growing", &self.finds.growing), ("undecided", &self.finds.undecided)])
        {
            writeln!(
                f,
                "{name} {count}{}",
                String::from_iter(soups.iter().map(|soup| format!(" {soup}")))
            )?;
        }
        self.longest
            .iter()
            .try_for_each(|(soup, lifespan)| writeln!(f, "longest {soup} {lifespan}"))?;
        writeln!(f, "end")
    }
}

impl FromStr for Haul {
    type Err = Error;

    fn from_str(text: &str) -> Result<Haul> {
        let fault =
            |part: &str| Error::new(ErrorKind::Format, message!("haul-malformed")).at(text, part);
        let mut lines = text.trim_start_matches('\u{feff}').trim().lines().map(str::trim);
        for (line, wanted) in [(lines.next(), HEADER), (lines.next_back(), "end")] {
            if line != Some(wanted) {
                return Err(fault(line.unwrap_or(text)));
            }
        }
        let mut search = Search::new(0);
        let mut soups = 0..0;
        let mut finds = Finds::default();
        let mut longest = Vec::new();
        for line in lines {
            let (name, rest) = line.split_once(' ').ok_or_else(|| fault(line))?;
            let numbers = Result::<Vec<u64>, _>::from_iter(rest.split(' ').map(str::parse))
                .unwrap_or_default();
            let sightings = || Sightings { count: numbers[0], soups: numbers[1..].to_vec() };
            match (name, &numbers[..]) {
                ("rule", _) => search.rule = rest.parse()?,
                ("symmetry", _) => search.symmetry = rest.parse()?,
                ("seed", &[seed]) => search.seed = seed,
                ("soups", &[start, end]) if start <= end => soups = start..end,
                ("longest", &[soup, lifespan]) => longest.push((soup, lifespan)),
                ("growing", [_, ..]) => finds.growing = sightings(),
                ("undecided", [_, ..]) => finds.undecided = sightings(),
                (_, [_, ..]) if crate::format::apgcode::is_code(name) => {
                    finds.objects.insert(name.into(), sightings());
                }
                _ => return Err(fault(line)),
            }
        }
        finds.objects = recount(finds.objects, &search.rule)?;
        Ok(Haul::new(search, soups, finds, longest))
    }
}

/// The first release counted a hexagonal rule's objects by the symmetries of the square, so each is run
/// again to get its codes. For any other rule, and for a later haul, nothing changes.
fn recount(
    objects: FxHashMap<Arc<str>, Sightings>,
    rule: &Rule,
) -> Result<FxHashMap<Arc<str>, Sightings>> {
    /// An object of a longer period keeps its code.
    const MAX_PERIOD: i64 = 1_000;
    let Some(apgcodes) = ApgcodeCache::new(rule).filter(ApgcodeCache::is_hexagonal) else {
        return Ok(objects);
    };
    let mut classifier =
        Classifier::new(&Settings::new().threads(1).setup(rule)?, Topology::PLANE)?;
    let mut recounted = FxHashMap::<Arc<str>, Sightings>::default();
    for (apgcode, sightings) in objects {
        let cells = cells::list(&apgcode.parse::<Document>()?.pattern());
        let parts = match classifier.isolate(&cells, 0, MAX_PERIOD, &mut unwatched)? {
            Some(object) => apgcodes.parts(&object, &mut unwatched)?.to_vec(),
            None => vec![apgcode],
        };
        for part in parts {
            recounted.entry(part).or_default().absorb(sightings.clone());
        }
    }
    Ok(recounted)
}
