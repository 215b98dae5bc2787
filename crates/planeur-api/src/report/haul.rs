//! What `search` reports.

use planeur::{Haul, Rule, Search, SoupSymmetry};
use serde::Serialize;

use super::fate::CensusEntry;

/// What a search found.
#[derive(Serialize)]
pub struct HaulReport {
    soups: u64,
    first: u64,
    seed: u64,
    rule: String,
    symmetry: String,
    census: Vec<Found>,
    growing: Unsettled,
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
struct LongLived {
    #[serde(flatten)]
    example: Example,
    lifespan: u64,
}

impl From<&Haul> for HaulReport {
    fn from(haul: &Haul) -> HaulReport {
        let search = haul.search();
        let example = |soup| Example { soup, command: replay_command(search, soup) };
        let examples = |soups: &[u64]| Vec::from_iter(soups.iter().copied().map(example));
        let unsettled = |(count, soups)| Unsettled { count, examples: examples(soups) };
        let census = haul.census().iter().map(|entry| {
            let (species, _) = entry;
            Found { entry: entry.into(), examples: examples(haul.examples(species)) }
        });
        let long_lived = |&(soup, lifespan)| LongLived { example: example(soup), lifespan };
        HaulReport {
            soups: haul.soups().end - haul.soups().start,
            first: haul.soups().start,
            seed: search.seed(),
            rule: search.rule().to_string(),
            symmetry: search.symmetry().to_string(),
            census: census.collect(),
            growing: unsettled(haul.growing()),
            undecided: unsettled(haul.undecided()),
            longest: haul.longest().iter().map(long_lived).collect(),
        }
    }
}

/// The command that runs a soup again. A rule that has a census is spelled with nothing that a shell reads.
pub fn replay_command(search: &Search, soup: u64) -> String {
    let mut command = format!("planeur identify --soup 16x16 --seed {}", search.soup(soup).seed());
    if *search.rule() != Rule::default() {
        command += &format!(" --rule {}", search.rule());
    }
    if search.symmetry() != SoupSymmetry::default() {
        command += &format!(" --symmetry {}", search.symmetry());
    }
    command
}
