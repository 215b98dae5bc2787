//! The rows of a sweep, in the order of their interest.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::row::{EXPLOSION, SoupFate, Specimen, SweepRow};
use crate::analysis::measure::{Csv, Value};
use crate::analysis::search::Search;
use crate::base::message::{Catalogue, Message};
use crate::message;

/// What a [`Sweep`](super::Sweep) found.
#[derive(Clone, Debug)]
pub struct SweepTable {
    search: Search,
    soups: Range<u64>,
    drawn_from: u128,
    rows: Vec<SweepRow>,
}

/// What ranks a rule, from the weightiest down. More is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Interest {
    has_no_error: bool,
    is_kept: bool,
    novelty: u64,
    lifespan: u64,
}

/// Puts the most interesting rows first. Each speed and each period is a prize, which the rules that have it share.
fn sort(rows: &mut [SweepRow]) {
    const PERIOD_PRIZE: u64 = 1 << 32;
    const SHIP_PRIZE: u64 = 2 * PERIOD_PRIZE;
    let mut holders = FxHashMap::<_, u64>::default();
    for specimen in rows.iter().flat_map(SweepRow::specimens) {
        *holders.entry(specimen.class()).or_default() += 1;
    }
    let part = |specimen: &Specimen| {
        let prize = if specimen.species.is_ship() { SHIP_PRIZE } else { PERIOD_PRIZE };
        prize / holders[&specimen.class()]
    };
    let interest = |row: &SweepRow| Interest {
        has_no_error: row.error().is_none(),
        is_kept: !row.is_given_up(),
        novelty: row.specimens().map(part).sum(),
        lifespan: row.lifespan().unwrap_or(0.0).round() as u64,
    };
    rows.sort_by_cached_key(|row| Reverse(interest(row)));
}

impl SweepTable {
    pub(super) fn new(
        search: Search,
        soups: Range<u64>,
        drawn_from: u128,
        mut rows: Vec<SweepRow>,
    ) -> SweepTable {
        sort(&mut rows);
        SweepTable { search, soups, drawn_from, rows }
    }

    /// A row for each rule: first those with speeds and periods that few others have, and among equals the
    /// longest-lived. The rules that were given up come after the others, and those that failed come last.
    pub fn rows(&self) -> &[SweepRow] {
        &self.rows
    }

    /// What was searched, in one line.
    pub fn title(&self) -> Message {
        let count = self.rows.len();
        let rules = if count as u128 == self.drawn_from {
            message!("as-is", value = count)
        } else {
            message!("sweep-some-rules", count = count, total = self.drawn_from)
        };
        let origin = match self.search.prefix() {
            Some(prefix) => message!("sweep-prefix", prefix = prefix),
            None => message!("sweep-seed", seed = self.search.seed().to_string()),
        };
        message!("sweep-title", rules = rules, origin = origin)
            .with("soups", self.soups.end.saturating_sub(self.soups.start))
            .with("first", self.soups.start)
            .with("symmetry", self.search.symmetry().to_string())
    }

    /// That an explosion is only observed, if a row has one.
    pub fn caveat(&self) -> Option<Message> {
        let has_explosion = self.rows.iter().any(|row| row.share(SoupFate::Explodes) > Some(0.0));
        has_explosion.then(|| message!("sweep-observed", cells = EXPLOSION))
    }

    /// The rows, under a heading.
    #[doc(hidden)]
    pub fn csv_as(&self, csv: Csv) -> String {
        let fates = SoupFate::ALL.map(|fate| fate.to_string());
        let names = ["rule", "soups"].into_iter().chain(fates.iter().map(String::as_str));
        let names = names.chain(["lifespan", "ships", "periods", "given_up", "error"]);
        let catalogue = Catalogue::new(csv.language());
        csv.heading(names) + &csv.rows(self.rows.iter().map(|row| values(row, &catalogue)))
    }
}

fn values(row: &SweepRow, catalogue: &Catalogue) -> Vec<Value> {
    let real = |number: Option<f64>| number.map_or(Value::Missing, Value::Real);
    let words = |words: Option<Message>| {
        words.map_or(Value::Missing, |words| Value::Text(catalogue.say(&words)))
    };
    let mut values = vec![Value::Text(row.haul().search().rule().to_string())];
    values.push(Value::Whole(row.soups().into()));
    values.extend(SoupFate::ALL.map(|fate| real(row.share(fate))));
    values.push(real(row.lifespan()));
    values.extend([row.ships(), row.oscillators()].map(|all| words(Specimen::list(all))));
    values.push(Value::Whole(u8::from(row.is_given_up()).into()));
    values.push(words(row.error().map(|error| error.message().clone())));
    values
}
