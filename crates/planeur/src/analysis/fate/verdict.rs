//! What a pattern is, or what it becomes.

use super::growth::{GrowthSource, Rate};
use super::statistics::Statistics;
use super::trend::Trend;
use crate::analysis::census::{self, Census, Species, speed};
use crate::base::count::Count;
use crate::base::message::Message;
use crate::message;

/// The kinds of [`Fate`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FateKind {
    /// It never changes.
    StillLife,
    /// It comes back in the same place.
    Oscillator,
    /// It comes back elsewhere.
    Spaceship,
    /// Nothing is left.
    Dies,
    /// It ends as still lifes, oscillators and ships that never meet again; on a grid, in a cycle.
    Settles,
    /// It grows for ever at a steady rate, as a gun, a puffer or a stretcher does.
    Grows,
    /// None of those was established in the generations or the work allowed.
    #[default]
    Undecided,
}

impl std::fmt::Display for FateKind {
    /// Writes the name that JSON uses, such as `still-life`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(
            ["still-life", "oscillator", "spaceship", "dies", "settles", "grows", "undecided"]
                [*self as usize],
        )
    }
}

/// The answer to "what does this become?". Every kind but `Undecided` is proved, not guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fate {
    pub(super) kind: FateKind,
    pub(super) generation: Count,
    pub(super) population: u64,
    pub(super) period: Option<u64>,
    pub(super) displacement: Option<(i64, i64)>,
    pub(super) growth: Option<u64>,
    pub(super) mean_growth: Option<Rate>,
    pub(super) species: Option<Species>,
    pub(super) census: Option<Census>,
    pub(super) statistics: Option<Box<Statistics>>,
    pub(super) sources: Vec<GrowthSource>,
    /// If it grows, the objects that its sources have not left.
    pub(crate) ash: Option<Census>,
    pub(super) trend: Option<Trend>,
    pub(super) on_grid: bool,
    /// Whether it holds from the very start, which may come long after the pattern died or settled.
    pub(super) is_from_start: bool,
}

impl Fate {
    /// Which kind of fate it is.
    pub fn kind(&self) -> FateKind {
        self.kind
    }

    /// For `Dies` and `Settles`, the first generation from which that holds. For a pattern that comes
    /// back, its own generation; otherwise the generation reached.
    pub fn generation(&self) -> &Count {
        &self.generation
    }

    /// The population at that generation.
    pub fn population(&self) -> Count {
        self.population.into()
    }

    /// The period of the pattern, of all its ash together, of its grid, or of its growth.
    pub fn period(&self) -> Option<Count> {
        self.period.map(Count::from)
    }

    /// For a pattern that comes back, how far it moves in a period, along x and y.
    pub fn displacement(&self) -> Option<(i64, i64)> {
        self.displacement
    }

    /// The cells that it gains in each period, if it grows. If that depends on the phase, the least; but for
    /// growth in one piece, what it gains in the phase that it starts in.
    pub fn growth(&self) -> Option<Count> {
        self.growth.map(Count::from)
    }

    /// For a pattern that comes back on the plane, what it is as a whole.
    pub fn species(&self) -> Option<&Species> {
        self.species.as_ref()
    }

    /// The objects that it is or ends as, each with its count, the commonest first. Only a two-state rule
    /// of range 1 whose background does not blink has a census.
    pub fn census(&self) -> Option<&[(Species, u64)]> {
        self.census.as_deref()
    }

    /// For a pattern that comes back on the plane, its heat, its rotor, its range of rules and so on. A
    /// pattern whose phases have more than 2^24 cells in all has none.
    pub fn statistics(&self) -> Option<&Statistics> {
        self.statistics.as_deref()
    }

    /// If it grows, the guns, the puffers, the rakes and the stretchers that make it.
    pub fn sources(&self) -> &[GrowthSource] {
        &self.sources
    }

    /// If it is undecided on the plane, how its population was seen to grow. That is no proof.
    pub fn trend(&self) -> Option<&Trend> {
        self.trend.as_ref()
    }

    /// The fate in one sentence.
    pub fn describe(&self) -> Message {
        let cells = message!("cells", count = self.population);
        let objects = self.census().map(census::describe).or_else(|| self.describe_sources());
        let sentence = match (self.kind, self.on_grid) {
            (FateKind::StillLife, _) => message!("fate-still"),
            (FateKind::Oscillator, false) => message!("fate-oscillator"),
            (FateKind::Oscillator, true) => message!("fate-grid-repeats"),
            (FateKind::Spaceship, _) => {
                let way = self.displacement.unwrap_or_default();
                message!("fate-spaceship", speed = speed(way, self.period.unwrap_or(1)))
            }
            (FateKind::Dies, _) if self.is_from_start => message!("fate-already-empty"),
            (FateKind::Dies, _) => message!("fate-dies"),
            (FateKind::Settles, _) if self.is_from_start => {
                if self.period > Some(1) && objects.is_none() {
                    message!("fate-already-settled-period")
                } else {
                    message!("fate-already-settled")
                }
            }
            (FateKind::Settles, true) if self.period > Some(1) => message!("fate-grid-settles"),
            (FateKind::Settles, _) if self.period > Some(1) && objects.is_none() => {
                message!("fate-settles-period")
            }
            (FateKind::Settles, _) => message!("fate-settles"),
            (FateKind::Grows, _) => self.describe_growth(),
            (FateKind::Undecided, _) => message!("fate-undecided"),
        };
        let sentence = sentence
            .with("cells", cells)
            .with("generation", &self.generation)
            .with("period", self.period.unwrap_or(0));
        let named =
            self.species.as_ref().filter(|species| species.name(Default::default()).is_some());
        let is_one = self.species.is_some() && matches!(self.census(), Some([(_, 1)]));
        match (named, objects.filter(|_| !is_one && self.kind != FateKind::Dies)) {
            (Some(species), _) => {
                message!("sentence-named", fate = sentence, name = species.called(false))
            }
            (None, Some(objects)) => {
                message!("sentence-census", fate = sentence, objects = objects)
            }
            (None, None) => match &self.trend {
                Some(trend) => {
                    message!("sentence-trend", fate = sentence, trend = trend.describe())
                }
                None => message!("sentence", fate = sentence),
            },
        }
    }

    fn describe_sources(&self) -> Option<Message> {
        /// The most sources that a sentence lists.
        const MAX_LISTED: usize = 3;
        if self.sources.len() > MAX_LISTED {
            return Some(message!("sources-many", count = self.sources.len()));
        }
        let join = |first, second| message!("list-semicolon", first = first, second = second);
        self.sources.iter().map(GrowthSource::describe).reduce(join)
    }

    fn describe_growth(&self) -> Message {
        let stated =
            Rate { cells: self.growth.unwrap_or(0), generations: self.period.unwrap_or(0) };
        let rate = self.mean_growth.unwrap_or(stated);
        let growth = message!("cells", count = rate.cells);
        if rate == stated {
            return message!("fate-grows", growth = growth);
        }
        message!("fate-grows-on-average", growth = growth, span = rate.generations)
    }
}
