//! What a search has found: adding hauls up, and storing them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::census::{self, ApgcodeCache, Census, Species};
use super::fate::Fate;
use super::series::{Origin, Search};
use super::source::{GrowthKind, GrowthSource};
use crate::base::error::{Error, ErrorKind, Result};
use crate::document::Document;
use crate::format::Format;
use crate::format::apgcode::is_code;
use crate::message;
use crate::object::{Classifier, cells, unwatched};
use crate::pattern::Pattern;
use crate::rule::{Rule, Topology};
use crate::universe::Settings;

/// The soups that are remembered for each object.
const EXAMPLES: usize = 3;

/// The longest-lived soups that are reported.
pub const LONGEST: usize = 5;

/// No source that is proved has a longer period.
const MAX_SOURCE_PERIOD: u64 = 1 << 32;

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
    pub undecided: Sightings,
}

/// A kind of source, its period, and how far it moves: first along the axis on which that is more.
type SourceClass = (GrowthKind, u64, (i64, i64));

impl Sightings {
    fn parse(text: &str) -> Option<Sightings> {
        numbers(text)
            .split_first()
            .map(|(&count, soups)| Sightings { count, soups: soups.to_vec() })
    }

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

    pub fn count_growing(&mut self, fate: &Fate, soup: u64) {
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
        mut longest: Vec<(u64, u64)>,
    ) -> Haul {
        let [census, ash] = [&finds.objects, &finds.ash].map(|objects| {
            let counts = objects.iter().map(|(apgcode, seen)| (apgcode.clone(), seen.count));
            census::sorted(counts, &search.rule)
        });
        rank(&mut longest);
        Haul { census, ash, search, soups, finds, longest, patterns: BTreeMap::new() }
    }

    /// The soups that are given as examples.
    fn cited(&self) -> BTreeSet<u64> {
        let Finds { objects, growing, ash, sources, undecided } = &self.finds;
        let all = objects.values().chain(ash.values()).chain(sources.values());
        let examples = all.chain([growing, undecided]).flat_map(|seen| seen.soups.iter().copied());
        examples.chain(self.longest.iter().map(|&(soup, _)| soup)).collect()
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
        self.longest.extend(next.longest);
        self.patterns.extend(next.patterns);
        let soups = self.soups.start..next.soups.end;
        let haul = Haul::new(self.search, soups, self.finds, self.longest);
        let cited = haul.cited();
        self.patterns.retain(|soup, _| cited.contains(soup));
        Ok(Haul { patterns: self.patterns, ..haul })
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
        &self.longest
    }
}

impl fmt::Display for Haul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Search { origin, rule, symmetry } = &self.search;
        writeln!(f, "{HEADER}\nrule {rule}\nsymmetry {symmetry}")?;
        match origin {
            Origin::Seed(seed) => writeln!(f, "seed {seed}")?,
            Origin::Prefix(prefix) => writeln!(f, "prefix {prefix}")?,
            Origin::Patterns => writeln!(f, "patterns given")?,
        }
        writeln!(f, "soups {} {}", self.soups.start, self.soups.end)?;
        let Finds { objects, growing, ash, sources, undecided } = &self.finds;
        for (species, _) in &self.census {
            writeln!(f, "{} {}", species.apgcode(), objects[species.apgcode()])?;
        }
        writeln!(f, "growing {growing}\nundecided {undecided}")?;
        for (species, _) in &self.ash {
            writeln!(f, "ash {} {}", species.apgcode(), ash[species.apgcode()])?;
        }
        for ((kind, period, (far, near)), sightings) in sources {
            writeln!(f, "{kind} {period} {far} {near} {sightings}")?;
        }
        self.patterns.iter().try_for_each(|(soup, rle)| writeln!(f, "pattern {soup} {rle}"))?;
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
        let mut patterns = BTreeMap::new();
        for line in lines {
            let (name, rest) = line.split_once(' ').ok_or_else(|| fault(line))?;
            let (word, after_word) = rest.split_once(' ').unwrap_or_default();
            let kind = GrowthKind::ALL.into_iter().find(|kind| kind.to_string() == name);
            let sightings = |text| Sightings::parse(text).ok_or_else(|| fault(line));
            match (name, &numbers(rest)[..], kind) {
                ("rule", ..) => search.rule = rest.parse()?,
                ("symmetry", ..) => search.symmetry = rest.parse()?,
                ("seed", &[seed], _) => search.origin = Origin::Seed(seed),
                ("prefix", ..) => search.origin = Search::of_prefix(rest)?.origin,
                ("patterns", ..) => search.origin = Origin::Patterns,
                ("soups", &[start, end], _) if start <= end => soups = start..end,
                ("longest", &[soup, lifespan], _) => longest.push((soup, lifespan)),
                ("growing", ..) => finds.growing = sightings(rest)?,
                ("undecided", ..) => finds.undecided = sightings(rest)?,
                ("ash", ..) if is_code(word) => {
                    finds.ash.insert(word.into(), sightings(after_word)?);
                }
                ("pattern", ..)
                    if after_word.chars().all(|mark| "0123456789bo$!".contains(mark)) =>
                {
                    patterns.insert(word.parse().map_err(|_| fault(line))?, after_word.to_owned());
                }
                (
                    _,
                    &[period @ 1..=MAX_SOURCE_PERIOD, far, near, count, ref soups @ ..],
                    Some(kind),
                ) if near <= far && far <= period => {
                    let class = (kind, period, (far as i64, near as i64));
                    finds.sources.insert(class, Sightings { count, soups: soups.to_vec() });
                }
                _ if is_code(name) => _ = finds.objects.insert(name.into(), sightings(rest)?),
                _ => return Err(fault(line)),
            }
        }
        finds.objects = recount(finds.objects, &search.rule)?;
        Ok(Haul { patterns, ..Haul::new(search, soups, finds, longest) })
    }
}

/// The numbers of a text, or none if it has anything else.
fn numbers(text: &str) -> Vec<u64> {
    Result::<_, _>::from_iter(text.split(' ').map(str::parse)).unwrap_or_default()
}

impl fmt::Display for Sightings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.count)?;
        self.soups.iter().try_for_each(|soup| write!(f, " {soup}"))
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
