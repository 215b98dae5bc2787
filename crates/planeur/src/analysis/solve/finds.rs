//! The patterns that were made to order, and what is proved of the others.

use crate::analysis::fate::Fate;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::document::Document;
use crate::message;
use crate::universe::{Progress, Settings, Universe};

/// How a search for patterns has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InventionKind {
    /// There is at least one pattern.
    Found,
    /// It is proved that there is none.
    None,
    /// The limit or the budget came first.
    Undecided,
}

impl InventionKind {
    /// The name that never changes, such as `found`.
    pub fn id(self) -> &'static str {
        ["found", "none", "undecided"][self as usize]
    }
}

/// What an [`Invention`](crate::Invention) or a [`RowSearch`](crate::RowSearch) has found.
#[derive(Clone, Debug)]
pub struct Finds {
    pub(super) patterns: Vec<(Document, Fate)>,
    pub(super) wanted: u64,
    pub(super) is_exhaustive: bool,
    pub(super) conflicts: u64,
    pub(super) extent: Extent,
    pub(super) partial: Option<Document>,
}

/// What the patterns had to fit.
#[derive(Clone, Debug)]
pub enum Extent {
    Box,
    /// With the question, in words.
    Width(Message),
}

/// A find with its fate, once running it has shown that it comes back.
pub fn identified(
    found: Document,
    period: u32,
    (dx, dy): (i64, i64),
    settings: &Settings,
) -> Result<(Document, Fate)> {
    let mut universe = Universe::with_settings(&found, settings)?;
    universe.advance(period)?;
    assert!(universe.pattern()? == found.pattern().moved(dx, dy), "a find must come back");
    let fate =
        found.identify_within(Document::IDENTIFY_LIMIT, settings, &mut |_: &Progress| true)?;
    Ok((found, fate))
}

impl Finds {
    /// How the search has ended.
    pub fn kind(&self) -> InventionKind {
        match (self.patterns.is_empty(), self.is_exhaustive) {
            (false, _) => InventionKind::Found,
            (true, true) => InventionKind::None,
            (true, false) => InventionKind::Undecided,
        }
    }

    /// Each pattern, with what it is.
    pub fn patterns(&self) -> &[(Document, Fate)] {
        &self.patterns
    }

    /// Whether it is proved that there are no others.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// The longest beginning of a pattern, if a search row by row has found no whole one.
    pub fn partial(&self) -> Option<&Document> {
        self.partial.as_ref()
    }

    /// The conflicts that the search took: on one of the solver's threads, or on all of a search row by row.
    pub fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// The outcome, in a sentence.
    pub fn describe(&self) -> Message {
        let found = message!("invent-found", count = self.patterns.len());
        let extent = if matches!(self.extent, Extent::Box) { "box" } else { "width" };
        match self.kind() {
            InventionKind::None => match &self.extent {
                Extent::Box => message!("invent-none"),
                Extent::Width(question) => message!("rows-none", question = question.clone()),
            },
            InventionKind::Undecided => {
                message!("invent-undecided", extent = extent, conflicts = self.conflicts)
            }
            _ if self.is_exhaustive => message!("invent-all", extent = extent, found = found),
            _ if (self.patterns.len() as u64) < self.wanted => {
                message!("invent-unfinished", extent = extent, found = found)
            }
            _ => message!("sentence", fate = found),
        }
    }
}
