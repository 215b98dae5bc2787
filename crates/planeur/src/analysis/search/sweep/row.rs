//! What the soups of one rule became.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use crate::analysis::census::{Figures, Species};
use crate::analysis::fate::{Fate, FateKind};
use crate::analysis::search::Search;
use crate::analysis::search::haul::{self, Finds, Haul};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::message;

/// A soup explodes if it is undecided with so many cells, and its trend has at least this exponent.
pub const EXPLOSION: u64 = 5_000;
const EXPLOSIVE_EXPONENT: f64 = 1.5;

/// A rule is given up once so many soups have no proved fate, if they are at least one in so many.
const LEAST_UNPROVED: u64 = 8;
const ONE_IN: u64 = 5;

/// What a soup of a sweep becomes. The first three are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SoupFate {
    /// Nothing is left.
    Dies,
    /// It ends as objects that never meet again.
    Settles,
    /// It grows for ever at a steady rate.
    Grows,
    /// It was seen to reach 5,000 cells, and about 8 times those at a quarter of its age. That is no proof.
    Explodes,
    /// None of those.
    Undecided,
}

impl SoupFate {
    /// In the order of a table's columns.
    pub const ALL: [SoupFate; 5] = [
        SoupFate::Dies,
        SoupFate::Settles,
        SoupFate::Grows,
        SoupFate::Explodes,
        SoupFate::Undecided,
    ];

    fn of(fate: &Fate) -> SoupFate {
        let is_explosive = fate.trend().is_some_and(|trend| trend.exponent() >= EXPLOSIVE_EXPONENT);
        match fate.kind() {
            FateKind::Dies => SoupFate::Dies,
            FateKind::Grows => SoupFate::Grows,
            _ if fate.census().is_some() => SoupFate::Settles,
            _ if is_explosive && fate.population() >= EXPLOSION as i64 => SoupFate::Explodes,
            _ => SoupFate::Undecided,
        }
    }

    /// The heading of its column.
    pub fn describe(self) -> Message {
        match self {
            SoupFate::Dies => message!("sweep-die"),
            SoupFate::Settles => message!("sweep-settle"),
            SoupFate::Grows => message!("sweep-grow"),
            SoupFate::Explodes => message!("sweep-explode"),
            SoupFate::Undecided => message!("sweep-undecided"),
        }
    }
}

impl fmt::Display for SoupFate {
    /// Writes the name that JSON uses, such as `explodes`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["dies", "settles", "grows", "explodes", "undecided"][*self as usize])
    }
}

/// The soups of a row that is under way.
pub struct Tally {
    asked: Range<u64>,
    /// The number of the next soup.
    next: u64,
    counts: [u64; SoupFate::ALL.len()],
    /// The sum of the lifespans of the soups that die or settle.
    lifespans: u64,
    finds: Finds,
    longest: Vec<(u64, u64)>,
}

impl Tally {
    pub fn new(asked: Range<u64>) -> Tally {
        Tally {
            next: asked.start,
            asked,
            counts: Default::default(),
            lifespans: 0,
            finds: Finds::default(),
            longest: Vec::new(),
        }
    }

    /// Counts the next soup, unless the rule is given up.
    pub fn add(&mut self, fate: &Fate) {
        if self.is_given_up() {
            return;
        }
        self.counts[SoupFate::of(fate) as usize] += 1;
        if let Some(lifespan) = self.finds.count_fate(fate, self.next) {
            self.lifespans += lifespan;
            self.longest.push((self.next, lifespan));
            haul::rank(&mut self.longest);
        }
        self.next += 1;
    }

    pub fn is_given_up(&self) -> bool {
        let [.., exploding, undecided] = self.counts;
        let unproved = exploding + undecided;
        let done = self.next - self.asked.start;
        unproved >= LEAST_UNPROVED && unproved * ONE_IN >= done && self.next < self.asked.end
    }

    pub fn into_row(self, search: Search, error: Option<Error>) -> SweepRow {
        let is_given_up = self.is_given_up();
        let haul = Haul::new(search, self.asked.start..self.next, self.finds, Some(self.longest));
        let (ships, oscillators) = specimens(&haul);
        let Tally { counts, lifespans, .. } = self;
        SweepRow { haul, counts, lifespans, ships, oscillators, is_given_up, error }
    }
}

/// A ship for each speed and period, and an oscillator for each period: the commonest of its class.
fn specimens(haul: &Haul) -> (Vec<Specimen>, Vec<Specimen>) {
    let mut classes = BTreeMap::new();
    for (species, _) in haul.census().iter().chain(haul.ash()) {
        let Some(figures) = species.figures().filter(|figures| figures.motion().is_some()) else {
            continue;
        };
        let specimen = Specimen { species: species.clone(), figures };
        classes.entry(specimen.class()).or_insert(specimen);
    }
    classes.into_values().partition(|specimen| specimen.species.is_ship())
}

/// An object that stands for all those of its period and its speed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Specimen {
    /// Which it is.
    pub species: Species,
    /// Its period and its speed.
    pub figures: Figures,
}

impl Specimen {
    /// Its period and its displacement.
    pub(super) fn class(&self) -> (u64, (i64, i64)) {
        (self.figures.period(), self.figures.displacement())
    }

    /// The periods and the speeds of some, in words.
    pub fn list(specimens: &[Specimen]) -> Option<Message> {
        let motions = specimens.iter().filter_map(|specimen| specimen.figures.motion());
        motions.reduce(|first, second| message!("list-comma", first = first, second = second))
    }
}

/// What the soups of a [`Sweep`](super::Sweep) became under one rule.
#[derive(Clone, Debug)]
pub struct SweepRow {
    haul: Haul,
    counts: [u64; SoupFate::ALL.len()],
    lifespans: u64,
    ships: Vec<Specimen>,
    oscillators: Vec<Specimen>,
    is_given_up: bool,
    error: Option<Error>,
}

impl SweepRow {
    /// The rule, the soups that were done, and all that they left. Those that explode are undecided there.
    pub fn haul(&self) -> &Haul {
        &self.haul
    }

    /// How many soups were done.
    pub fn soups(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The part of them that have a fate, if there are any.
    pub fn share(&self, fate: SoupFate) -> Option<f64> {
        (self.soups() > 0).then(|| self.counts[fate as usize] as f64 / self.soups() as f64)
    }

    /// The mean lifespan of the soups that die or settle, if any do.
    pub fn lifespan(&self) -> Option<f64> {
        let [dead, settled, ..] = self.counts;
        (dead + settled > 0).then(|| self.lifespans as f64 / (dead + settled) as f64)
    }

    /// The commonest ship of each speed and period, by period.
    pub fn ships(&self) -> &[Specimen] {
        &self.ships
    }

    /// The commonest oscillator of each period, by period.
    pub fn oscillators(&self) -> &[Specimen] {
        &self.oscillators
    }

    /// The ships, and then the oscillators.
    pub(crate) fn specimens(&self) -> impl Iterator<Item = &Specimen> {
        self.ships.iter().chain(&self.oscillators)
    }

    /// The periods of the oscillators.
    pub fn periods(&self) -> impl Iterator<Item = u64> {
        self.oscillators.iter().map(|oscillator| oscillator.figures.period())
    }

    /// Whether soups were left out, as too many exploded or stayed undecided.
    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Why its other soups could not be searched.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// Why it has fewer soups than were asked for, unless the budget stopped it.
    pub fn remark(&self) -> Option<Message> {
        let failure = |error: &Error| message!("sweep-failed", cause = error.message().clone());
        self.error().map(failure).or(self.is_given_up.then(|| message!("sweep-given-up")))
    }

    /// About the memory that it holds.
    pub(super) fn bytes(&self) -> u64 {
        const FIXED: usize = 2_000;
        const PER_SPECIES: usize = 300;
        (FIXED + PER_SPECIES * (self.haul.census().len() + self.haul.ash().len())) as u64
    }
}
