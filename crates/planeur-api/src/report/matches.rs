//! What `find` reports.

use planeur::{Count, Match};
use serde::Serialize;

use super::summary::Rectangle;
use crate::json::Integer;
use crate::orientation;

/// Where a part stands in a pattern.
#[derive(Serialize)]
pub struct MatchesReport {
    count: Integer,
    matches: Option<Vec<MatchReport>>,
}

#[derive(Serialize)]
struct MatchReport {
    #[serde(flatten)]
    bounds: Rectangle,
    orientation: String,
    phase: u64,
    direction: Option<(i64, i64)>,
    lane: Option<Integer>,
}

impl MatchesReport {
    /// The matches may be only counted.
    pub fn new(count: Count, matches: Option<Vec<Match>>) -> MatchesReport {
        let report = |found: Match| MatchReport {
            orientation: orientation::name(&found),
            bounds: found.bounds.into(),
            phase: found.phase,
            direction: found.direction,
            lane: found.lane.map(Integer::from),
        };
        let matches = matches.map(|matches| matches.into_iter().map(report).collect());
        MatchesReport { count: count.into(), matches }
    }
}
