//! What `search` reports.

use planeur::{Haul, Rule, SoupFate, SoupSymmetry, Species, SweepRow};
use serde::Serialize;

use super::fate::{CensusEntry, SpeciesReport};

/// What a search found.
#[derive(Serialize)]
pub struct HaulReport {
    soups: u64,
    first: u64,
    seed: Option<u64>,
    prefix: Option<String>,
    rule: String,
    symmetry: String,
    census: Vec<Found>,
    growing: Growing,
    undecided: Unsettled,
    longest: Vec<LongLived>,
}

#[derive(Serialize)]
struct Example {
    soup: u64,
    command: String,
}

#[derive(Serialize)]
struct Found {
    #[serde(flatten)]
    entry: CensusEntry,
    examples: Vec<Example>,
}

#[derive(Serialize)]
struct Unsettled {
    count: u64,
    examples: Vec<Example>,
}

#[derive(Serialize)]
struct Growing {
    #[serde(flatten)]
    soups: Unsettled,
    ash: Vec<Found>,
    sources: Vec<FoundSource>,
}

#[derive(Serialize)]
struct FoundSource {
    kind: String,
    period: u64,
    displacement: (i64, i64),
    count: u64,
    examples: Vec<Example>,
}

#[derive(Serialize)]
struct LongLived {
    #[serde(flatten)]
    example: Example,
    lifespan: u64,
}

impl From<&Haul> for HaulReport {
    fn from(haul: &Haul) -> HaulReport {
        let search = haul.search();
        let example = |soup| Example { soup, command: replay_command(haul, soup) };
        let examples = |soups: &[u64]| Vec::from_iter(soups.iter().copied().map(example));
        let unsettled = |(count, soups)| Unsettled { count, examples: examples(soups) };
        let found = |entry: &(Species, u64), soups: &[u64]| Found {
            entry: entry.into(),
            examples: examples(soups),
        };
        let census = haul.census().iter().map(|entry| found(entry, haul.examples(&entry.0)));
        let ash = haul.ash().iter().map(|entry| found(entry, haul.ash_examples(&entry.0)));
        let sources = haul.sources().map(|(source, count, soups)| FoundSource {
            kind: source.kind().to_string(),
            period: source.period(),
            displacement: source.displacement(),
            count,
            examples: examples(soups),
        });
        let long_lived = |&(soup, lifespan)| LongLived { example: example(soup), lifespan };
        HaulReport {
            soups: haul.soups().end - haul.soups().start,
            first: haul.soups().start,
            seed: search.is_seeded().then(|| search.seed()),
            prefix: search.prefix().map(str::to_owned),
            rule: search.rule().to_string(),
            symmetry: search.symmetry().to_string(),
            census: census.collect(),
            growing: Growing {
                soups: unsettled(haul.growing()),
                ash: ash.collect(),
                sources: sources.collect(),
            },
            undecided: unsettled(haul.undecided()),
            longest: haul.longest().iter().map(long_lived).collect(),
        }
    }
}

/// What a sweep found under one rule.
#[derive(Serialize)]
pub struct SweepRowReport {
    #[serde(flatten)]
    haul: HaulReport,
    shares: Option<Shares>,
    lifespan: Option<f64>,
    ships: Vec<SpeciesReport>,
    periods: Vec<u64>,
    given_up: bool,
    error: Option<String>,
}

#[derive(Serialize)]
struct Shares {
    dies: f64,
    settles: f64,
    grows: f64,
    explodes: f64,
    undecided: f64,
}

impl Shares {
    fn of(row: &SweepRow) -> Option<Shares> {
        Some(Shares {
            dies: row.share(SoupFate::Dies)?,
            settles: row.share(SoupFate::Settles)?,
            grows: row.share(SoupFate::Grows)?,
            explodes: row.share(SoupFate::Explodes)?,
            undecided: row.share(SoupFate::Undecided)?,
        })
    }
}

impl From<&SweepRow> for SweepRowReport {
    fn from(row: &SweepRow) -> SweepRowReport {
        SweepRowReport {
            haul: row.haul().into(),
            shares: Shares::of(row),
            lifespan: row.lifespan(),
            ships: row.ships().iter().map(|ship| (&ship.species).into()).collect(),
            periods: row.periods().collect(),
            given_up: row.is_given_up(),
            error: row.error().map(|error| error.message().to_string()),
        }
    }
}

/// The command that runs a soup again. A rule that has a census is spelled with nothing that a shell reads.
pub fn replay_command(haul: &Haul, soup: u64) -> String {
    let search = haul.search();
    let start = match (haul.pattern(soup), search.soup_id(soup)) {
        (Some(rle), _) => quoted(rle),
        (_, Some(id)) if id.starts_with('-') => format!("--soup-id={}", quoted(&id)),
        (_, Some(id)) => format!("--soup-id {}", quoted(&id)),
        _ => {
            let soup = search.soup(soup);
            let [width, height] = soup.size();
            format!("--soup {width}x{height} --seed {}", soup.seed())
        }
    };
    let mut command = format!("planeur identify {start}");
    if *search.rule() != Rule::default() {
        command += &format!(" --rule {}", search.rule());
    }
    if search.symmetry() != SoupSymmetry::default() {
        command += &format!(" --symmetry {}", search.symmetry());
    }
    command
}

/// A word as a POSIX shell must be given it.
fn quoted(word: &str) -> String {
    if word.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.".contains(letter)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
