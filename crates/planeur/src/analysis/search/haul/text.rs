//! A haul as a few lines of text, for checkpoints and pickles.
//!
//! The last line is `end` and a hash of the lines above it, so that an edited haul is refused. Releases up
//! to 0.2 wrote no hash.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Finds, Haul, Sightings};
use crate::analysis::census::ApgcodeCache;
use crate::analysis::fate::GrowthKind;
use crate::analysis::search::{Origin, Search};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::seal::{last_line, sealed};
use crate::document::Document;
use crate::format::apgcode::is_code;
use crate::message;
use crate::object::{Classifier, cells, unwatched};
use crate::rule::{Rule, Topology};
use crate::universe::Settings;

/// No source that is proved has a longer period.
const MAX_SOURCE_PERIOD: u64 = 1 << 32;

const HEADER: &str = "planeur search 1";

impl fmt::Display for Haul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_lines(&mut text)?;
        f.write_str(&sealed(text))
    }
}

impl Haul {
    fn write_lines(&self, f: &mut String) -> fmt::Result {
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
        self.longest()
            .iter()
            .try_for_each(|(soup, lifespan)| writeln!(f, "longest {soup} {lifespan}"))
    }
}

impl FromStr for Haul {
    type Err = Error;

    fn from_str(text: &str) -> Result<Haul> {
        let fault =
            |part: &str| Error::new(ErrorKind::Format, message!("haul-malformed")).at(text, part);
        let mut lines = text.trim_start_matches('\u{feff}').trim().lines().map(str::trim);
        let last = lines.next_back().unwrap_or(text);
        let is_whole = last == "end" || last == last_line(lines.clone());
        let first = lines.next().unwrap_or(last);
        if first != HEADER {
            return Err(fault(first));
        }
        if !is_whole {
            return Err(Error::new(ErrorKind::Format, message!("checkpoint-damaged")));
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
        Ok(Haul { patterns, ..Haul::new(search, soups, finds, Some(longest)) })
    }
}

/// The numbers of a text, or none if it has anything else.
fn numbers(text: &str) -> Vec<u64> {
    Result::<_, _>::from_iter(text.split(' ').map(str::parse)).unwrap_or_default()
}

impl Sightings {
    fn parse(text: &str) -> Option<Sightings> {
        let numbers = numbers(text);
        let (&count, soups) = numbers.split_first()?;
        Some(Sightings { count, soups: soups.to_vec() })
    }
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
