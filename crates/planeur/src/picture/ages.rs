//! How long each cell has been alive, or dead.

use crate::base::State;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::document::Document;
use crate::pattern::Pattern;
use crate::universe::{Budget, Universe};

const SPAN: State = Ages::SPAN as State;

/// The ages of one generation's cells, and the trails of those that have just died. They depend only on the
/// last [`SPAN`](Ages::SPAN) generations, so a long run need record no others.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Ages {
    generation: Count,
    /// A state up to `SPAN` is the age of a live cell. One above is `SPAN` and the time since a death.
    pub(super) cells: Pattern,
}

/// How far a cell is, from 0 to 1, on its way to old age or on its trail's way to fading out.
pub enum Stage {
    Ageing(f32),
    Fading(f32),
}

impl Stage {
    /// The stage of a cell by its state in [`Ages`], unless it has none.
    pub fn of(age: State) -> Option<Stage> {
        let part = f32::from(age.checked_sub(1)? % SPAN) / f32::from(SPAN - 1);
        Some(if age <= SPAN { Stage::Ageing(part) } else { Stage::Fading(part) })
    }
}

fn live_cells(document: &Document) -> Pattern {
    document.pattern().recoloured(|state| document.rule.is_alive(state).into())
}

impl Ages {
    /// The generations after which a cell is as old as it gets, and a trail is gone.
    pub const SPAN: i64 = 24;

    /// The ages of a generation with no past, whose cells are all newborn.
    pub fn new(document: &Document) -> Ages {
        Ages { generation: document.generation.clone(), cells: live_cells(document) }
    }

    /// The generation that they belong to.
    pub fn generation(&self) -> &Count {
        &self.generation
    }

    /// The ages of the next generation, which is given.
    ///
    /// # Errors
    /// Those of [`Pattern::union`].
    pub fn next(&self, document: &Document) -> Result<Ages> {
        let live = live_cells(document);
        let older = |age: State| if age <= SPAN { (age + 1).min(SPAN) } else { 1 };
        let fainter = |age: State| if age < 2 * SPAN { age.max(SPAN) + 1 } else { 0 };
        let survivors = self.cells.intersection(&live).recoloured(older);
        let trails = self.cells.difference(&live).recoloured(fainter);
        let cells = live.union(&survivors)?.union(&trails)?;
        Ok(Ages { generation: document.generation.clone(), cells })
    }

    /// Advances a universe together with its ages. Returns whether the budget let it do so.
    pub(super) fn advance(
        &mut self,
        universe: &mut Universe,
        generations: Count,
        budget: &mut dyn Budget,
    ) -> Result<bool> {
        let end = universe.generation() + &generations;
        if generations > Ages::SPAN {
            if !universe.advance_within(generations - Ages::SPAN, budget)? {
                return Ok(false);
            }
            *self = Ages::new(&universe.document()?);
        }
        while *universe.generation() < end {
            if !universe.advance_within(1, budget)? {
                return Ok(false);
            }
            *self = self.next(&universe.document()?)?;
        }
        Ok(true)
    }
}
