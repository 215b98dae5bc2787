//! What `rewind` and `invent` report.

use planeur::{Ancestry, Document, Fate, Finds, Result};
use serde::Serialize;

use super::fate::FateReport;
use super::summary::Rectangle;
use crate::json::Integer;
use crate::speaker::Speaker;

/// Where a pattern comes from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AncestryReport {
    kind: &'static str,
    generations: u64,
    depth: u64,
    margin: u64,
    conflicts: u64,
    #[cfg_attr(test, ts(type = "unknown"))]
    population: Option<Integer>,
    #[cfg_attr(test, ts(type = "unknown"))]
    bounds: Option<Rectangle>,
    rle: Option<String>,
}

impl AncestryReport {
    /// The last three keys are about the oldest ancestor, if there is one.
    pub fn new(ancestry: &Ancestry) -> Result<AncestryReport> {
        let cells = ancestry.ancestor().map(Document::pattern);
        Ok(AncestryReport {
            kind: ancestry.kind().id(),
            generations: ancestry.generations(),
            depth: ancestry.depth(),
            margin: ancestry.margin(),
            conflicts: ancestry.conflicts(),
            population: cells.as_ref().map(|cells| cells.population().into()),
            bounds: cells.and_then(|cells| cells.bounds()).map(Rectangle::from),
            rle: ancestry.ancestor().map(Document::text).transpose()?,
        })
    }
}

/// The same with its sentence, for Python and the page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DescribedAncestry {
    #[serde(flatten)]
    report: AncestryReport,
    sentence: String,
}

impl DescribedAncestry {
    /// The sentence is in the speaker's language.
    pub fn new(ancestry: &Ancestry, speaker: &Speaker) -> Result<DescribedAncestry> {
        let sentence = speaker.say(&ancestry.describe());
        Ok(DescribedAncestry { report: AncestryReport::new(ancestry)?, sentence })
    }
}

/// What a box or a width holds.
#[derive(Serialize)]
pub struct FindsReport {
    kind: &'static str,
    exhaustive: bool,
    conflicts: u64,
    finds: Vec<FindReport>,
    partial: Option<String>,
}

#[derive(Serialize)]
struct FindReport {
    #[serde(flatten)]
    fate: FateReport,
    rle: String,
}

impl FindsReport {
    /// Each find has what `identify` reports of it.
    pub fn new(finds: &Finds) -> Result<FindsReport> {
        let report = |(document, fate): &(Document, Fate)| {
            Ok(FindReport { fate: fate.into(), rle: document.text()? })
        };
        Ok(FindsReport {
            kind: finds.kind().id(),
            exhaustive: finds.is_exhaustive(),
            conflicts: finds.conflicts(),
            finds: finds.patterns().iter().map(report).collect::<Result<_>>()?,
            partial: finds.partial().map(Document::text).transpose()?,
        })
    }
}
