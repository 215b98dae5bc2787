//! What `identify` and `organisms` report.

use planeur::{Fate, GrowthSource, Language, Pattern, Species};
use serde::Serialize;

use super::statistics::StatisticsReport;
use crate::json::Integer;

/// What a pattern is, or what it becomes.
#[derive(Serialize)]
pub struct FateReport {
    kind: String,
    generation: Integer,
    population: Integer,
    period: Option<Integer>,
    displacement: Option<(i64, i64)>,
    growth: Option<Integer>,
    apgcode: Option<String>,
    name: Option<&'static str>,
    census: Option<Vec<CensusEntry>>,
    statistics: Option<StatisticsReport>,
    sources: Option<Vec<SourceReport>>,
    trend: Option<TrendReport>,
}

#[derive(Serialize)]
struct SourceReport {
    kind: String,
    period: u64,
    displacement: (i64, i64),
    output: Option<Vec<CensusEntry>>,
}

impl From<&GrowthSource> for SourceReport {
    fn from(source: &GrowthSource) -> SourceReport {
        SourceReport {
            kind: source.kind().to_string(),
            period: source.period(),
            displacement: source.displacement(),
            output: source.output().map(census_entries),
        }
    }
}

#[derive(Serialize)]
struct TrendReport {
    exponent: f64,
    generation: Integer,
}

fn census_entries(census: &[(Species, u64)]) -> Vec<CensusEntry> {
    census.iter().map(CensusEntry::from).collect()
}

impl From<&Fate> for FateReport {
    fn from(fate: &Fate) -> FateReport {
        FateReport {
            kind: fate.kind().to_string(),
            generation: fate.generation().into(),
            population: fate.population().into(),
            period: fate.period().map(Integer::from),
            displacement: fate.displacement(),
            growth: fate.growth().map(Integer::from),
            apgcode: fate.species().map(|species| species.apgcode().to_owned()),
            name: fate.species().and_then(|species| species.name(Language::English)),
            census: fate.census().map(census_entries),
            statistics: fate.statistics().map(StatisticsReport::from),
            sources: fate.growth().map(|_| fate.sources().iter().map(SourceReport::from).collect()),
            trend: fate.trend().map(|trend| TrendReport {
                exponent: trend.exponent(),
                generation: trend.generation().into(),
            }),
        }
    }
}

#[derive(Serialize)]
pub struct SpeciesReport {
    apgcode: String,
    name: Option<&'static str>,
    population: Option<u64>,
    period: Option<u64>,
    displacement: Option<(i64, i64)>,
    speed: Option<String>,
}

impl From<&Species> for SpeciesReport {
    fn from(species: &Species) -> SpeciesReport {
        let figures = species.figures();
        SpeciesReport {
            apgcode: species.apgcode().to_owned(),
            name: species.name(Language::English),
            population: figures.map(|figures| figures.population()),
            period: figures.map(|figures| figures.period()),
            displacement: figures.map(|figures| figures.displacement()),
            speed: figures.and_then(|figures| figures.speed()).map(|speed| speed.to_string()),
        }
    }
}

#[derive(Serialize)]
pub struct CensusEntry {
    #[serde(flatten)]
    species: SpeciesReport,
    count: u64,
}

impl From<&(Species, u64)> for CensusEntry {
    fn from((species, count): &(Species, u64)) -> CensusEntry {
        CensusEntry { species: species.into(), count: *count }
    }
}

/// One organism. They may be hundreds of thousands, so each is a report of its own.
#[derive(Serialize)]
pub struct OrganismReport {
    #[serde(flatten)]
    fate: FateReport,
    cells: Vec<[Integer; 2]>,
}

impl OrganismReport {
    /// The cells are listed in reading order.
    pub fn new(pattern: &Pattern, fate: &Fate) -> OrganismReport {
        let mut cells = Vec::from_iter(pattern.cells().map(|(cell, _)| cell));
        cells.sort_by(|a, b| (&a.y, &a.x).cmp(&(&b.y, &b.x)));
        let cells = cells.into_iter().map(|cell| [cell.x.into(), cell.y.into()]);
        OrganismReport { fate: fate.into(), cells: cells.collect() }
    }
}
