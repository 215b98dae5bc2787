//! Where a pattern comes from.

mod lineage;
mod search;
mod thin;

use self::lineage::Lineage;
use self::search::AncestorFinder;
use super::effort::Effort;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::message::Message;
use crate::document::Document;
use crate::message;
use crate::rule::Topology;
use crate::solver::space::{Space, ordered};
use crate::universe::{Budget, Progress, Settings, Universe};

/// By default the margin is this much more than the generations.
const SPARE_MARGIN: u64 = 3;

/// A search for an *ancestor*: a pattern that gives exactly another one, in place, some generations later.
///
/// ```
/// use planeur::{Document, Progress, Rewind, RewindKind, Settings, Universe};
///
/// let cross: Document = "bo$3o$bo!".parse()?;
/// let ancestry = Rewind::new(2).run(&cross, &Settings::new(), &mut |_: &Progress| true)?;
/// assert_eq!(ancestry.kind(), RewindKind::Found);
/// let mut universe = Universe::new(ancestry.ancestor().unwrap())?;
/// universe.advance(2)?;
/// assert_eq!(universe.pattern()?, cross.pattern());
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rewind {
    generations: u64,
    margin: u64,
    limit: u64,
}

/// How a [`Rewind`] has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RewindKind {
    /// There is an ancestor, and running it has given the pattern.
    Found,
    /// The pattern has no parent at all: it is a Garden of Eden.
    Orphan,
    /// No ancestor lies within the margin. A larger one may exist.
    None,
    /// The limit or the budget came first.
    Undecided,
}

impl RewindKind {
    /// The name that never changes, such as `orphan`.
    pub fn id(self) -> &'static str {
        ["found", "orphan", "none", "undecided"][self as usize]
    }
}

/// What a [`Rewind`] has found.
#[derive(Clone, Debug)]
pub struct Ancestry {
    kind: RewindKind,
    rewind: Rewind,
    depth: u64,
    ancestor: Option<Document>,
    conflicts: u64,
}

impl Rewind {
    /// The most conflicts by default, which take a minute or so.
    pub const LIMIT: u64 = 2_000_000;

    /// A search so many generations back.
    pub fn new(generations: u64) -> Rewind {
        Rewind {
            generations,
            margin: generations.saturating_add(SPARE_MARGIN),
            limit: Rewind::LIMIT,
        }
    }

    /// Keeps the ancestor within so many cells of the pattern's bounding box. By default they are three more
    /// than the generations.
    #[must_use]
    pub fn margin(self, margin: impl Into<Option<u64>>) -> Rewind {
        Rewind { margin: margin.into().unwrap_or(self.margin), ..self }
    }

    /// Gives up after so many conflicts, which are the solver's dead ends.
    #[must_use]
    pub fn limit(self, limit: u64) -> Rewind {
        Rewind { limit, ..self }
    }

    /// Searches, on the document's grid and under its rule. It prefers few cells, and does not promise the fewest.
    ///
    /// # Errors
    /// If the rule has more than two states or a long range; if the cells within the margin, over all the
    /// generations, are more than 100,000; at the memory limit.
    pub fn run(
        &self,
        document: &Document,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Ancestry> {
        let mut search = self.prepare(document, settings, budget)?;
        self.take_own_past(document, settings, &mut search)?;
        let kind = search.run(self.generations as usize)?;
        let depth = search.lineage.depth();
        let has_ancestor = depth > 0 || kind == RewindKind::Found;
        let ancestor = has_ancestor.then(|| earlier(document, &search.lineage));
        if let Some(ancestor) = &ancestor {
            let mut universe = Universe::with_settings(ancestor, settings)?;
            universe.advance(depth)?;
            assert!(universe.pattern()? == document.pattern(), "an ancestor must give its pattern");
        }
        Ok(Ancestry {
            kind,
            rewind: self.clone(),
            depth: depth as u64,
            ancestor,
            conflicts: search.effort.conflicts,
        })
    }

    /// The clauses that have a solution just if there is an ancestor within the margin, in the DIMACS format.
    /// Each comment gives a variable, then the x and the y of its cell in the ancestor.
    ///
    /// # Errors
    /// Those of [`run`](Rewind::run).
    pub fn dimacs(&self, document: &Document, settings: &Settings) -> Result<String> {
        let mut go_on = |_: &Progress| true;
        let mut search = self.prepare(document, settings, &mut go_on)?;
        let question = search.complete_question(self.generations as usize);
        let cells = ordered(&search.room);
        let places = Vec::from_iter(cells.iter().map(|&cell| search.lineage.space.point(cell)));
        let posed = search.lineage.pose(&question);
        let oldest = &posed.layers[question.unknown.len()];
        let legend = cells
            .iter()
            .zip(places)
            .map(|(&cell, place)| (oldest.at(cell), format!("{} {}", place.x, place.y)));
        Ok(posed.formula.dimacs(legend))
    }

    /// A still life, an oscillator or a ship is its own ancestor, and most often one of the smallest.
    fn take_own_past(
        &self,
        document: &Document,
        settings: &Settings,
        search: &mut AncestorFinder,
    ) -> Result<()> {
        const MAX_PERIOD: u64 = 64;
        let Some(home) = document.pattern().bounds() else { return Ok(()) };
        let mut universe = Universe::with_settings(document, settings)?;
        let mut phases = vec![document.pattern()];
        let way = loop {
            universe.advance(1)?;
            let cells = universe.pattern()?;
            let place =
                cells.bounds().and_then(|bounds| bounds.corner().relative_to(&home.corner()));
            let Some((dx, dy)) = place.filter(|_| phases.len() as u64 <= MAX_PERIOD) else {
                return Ok(());
            };
            let is_in_place = (dx, dy) == (0, 0) || document.topology == Topology::PLANE;
            let is_in_step =
                document.rule.is_same_after(phases.len() as i64, (dx as i32, dy as i32));
            if is_in_place && is_in_step && cells == phases[0].moved(dx, dy) {
                break (dx, dy);
            }
            phases.push(cells);
        };
        let period = phases.len() as i64;
        let earlier = |back: i64| {
            let laps = (-back).div_euclid(period);
            let phase =
                phases[(-back).rem_euclid(period) as usize].moved(laps * way.0, laps * way.1);
            search.lineage.space.cells(&phase)
        };
        let past = Vec::from_iter((1..=self.generations as i64).map(earlier));
        if past.last().is_some_and(|oldest| oldest.is_subset(&search.room)) {
            past.into_iter().for_each(|parent| search.lineage.push(parent));
        }
        Ok(())
    }

    fn prepare<'a>(
        &self,
        document: &Document,
        settings: &Settings,
        budget: &'a mut dyn Budget,
    ) -> Result<AncestorFinder<'a>> {
        document.check()?;
        let bounds = document.cells.extent().unwrap_or(Rect::new(0, 0, 1, 1));
        let space = Space::new(document, &bounds)?;
        // The generation in the middle has spread half as far as the last one can.
        let spread = bounds.grown(self.margin).grown(self.generations / 2);
        let grid = document.topology.or_else(&spread);
        let cells =
            spread.width.min(grid.width) * spread.height.min(grid.height) * self.generations.max(1);
        Space::check_size(&cells, settings.memory)?;
        let pattern = document.pattern();
        let room = space.around(&space.rectangle(&pattern.bounds().unwrap_or(bounds)), self.margin);
        let cells = space.cells(&pattern);
        Ok(AncestorFinder {
            lineage: Lineage::new(space, document.generation.clone(), cells),
            room,
            effort: Effort::new(self.limit, self.generations, settings, budget),
        })
    }
}

/// The oldest ancestor, in the document's setting. No generation is below 0, and a rule that alternates needs
/// the right parity.
fn earlier(document: &Document, lineage: &Lineage) -> Document {
    let generation = &document.generation - lineage.depth();
    let first = Count::from(u8::from(document.rule.alternates() && generation.bit(0)));
    let cells = lineage.space.pattern(lineage.at(lineage.depth()));
    let setting =
        Document::new(cells).with_rule(document.rule.clone()).with_topology(document.topology);
    Document {
        generation: generation.max(first),
        annotations: document.annotations.clone(),
        ..setting
    }
}

impl Ancestry {
    /// How the search has ended.
    pub fn kind(&self) -> RewindKind {
        self.kind
    }

    /// The oldest ancestor that was found, which is not as old as was asked unless the kind is `Found`.
    pub fn ancestor(&self) -> Option<&Document> {
        self.ancestor.as_ref()
    }

    /// How many generations back an ancestor was asked for.
    pub fn generations(&self) -> u64 {
        self.rewind.generations
    }

    /// How many generations before the pattern the oldest ancestor is.
    pub fn depth(&self) -> u64 {
        self.depth
    }

    /// The margin of the search.
    pub fn margin(&self) -> u64 {
        self.rewind.margin
    }

    /// The conflicts that it took, on one of its threads.
    pub fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// The outcome, in a sentence or two.
    pub fn describe(&self) -> Message {
        let back = |generations: u64| message!("rewind-back", count = generations);
        let found = self.ancestor.as_ref().map(|ancestor| {
            let cells = message!("cells", count = ancestor.pattern().population());
            message!("rewind-ancestor", cells = cells, back = back(self.depth))
        });
        let failure = match (self.kind, &found) {
            (RewindKind::Found, Some(found)) => {
                return message!("rewind-found", ancestor = found.clone());
            }
            (RewindKind::Orphan, _) => return message!("rewind-orphan"),
            (RewindKind::None, _) => {
                message!("rewind-none", margin = message!("rewind-margin", count = self.margin()))
            }
            _ => message!("rewind-undecided", conflicts = self.conflicts),
        };
        let failure = failure.with("back", back(self.rewind.generations));
        match found {
            Some(found) => message!("rewind-deepest", failure = failure, ancestor = found),
            None => failure,
        }
    }
}
