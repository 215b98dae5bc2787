//! The record that History and Super keep, while the live cells are moved. Trails and marks belong to places, and
//! colours to the live cells.

use crate::base::State;
use crate::base::error::Result;
use crate::document::Document;
use crate::pattern::Pattern;
use crate::rule::Role;

const TRAIL: State = 2;

/// The states of a marked cell while it is alive and while it is dead. A birth gives the first that fits.
const MARKS: [(State, State); 3] = [(3, 4), (5, 4), (7, 8)];

fn mark(state: State) -> Option<(State, State)> {
    MARKS.into_iter().find(|&(alive, dead)| state == alive || state == dead)
}

impl Document {
    pub(super) fn has_record(&self) -> bool {
        self.rule.role(TRAIL) == Role::Trail
    }

    /// Under a rule with a record: the live cells in their colours, and the walls.
    pub(super) fn without_record(&self) -> Pattern {
        self.pattern().recoloured(|state| match mark(state) {
            Some((alive, _)) => State::from(state == alive),
            None if self.rule.is_alive(state) || self.rule.is_fixture(state) => state,
            None => 0,
        })
    }

    /// Its trails and marks, with other `cells` that have none.
    pub(super) fn record_with(&self, cells: &Pattern) -> Result<Pattern> {
        let pattern = self.pattern();
        let vacated = pattern.recoloured(|state| match mark(state) {
            Some((_, dead)) => dead,
            None if self.rule.is_alive(state) => 0,
            None => state,
        });
        let marked = pattern.recoloured(|state| mark(state).map_or(0, |(alive, _)| alive));
        vacated.union(cells)?.union(&marked.intersection(cells))
    }
}
