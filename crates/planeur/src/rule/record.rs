//! History, Super and Investigator add states to a two-state rule. These are the simpler rules that do as
//! well for some cells, or for some questions.

use super::extension::{self, Extension, SHY, States};
use super::{Family, HISTORY, Record, Rule, WALL};
use crate::base::State;

/// A dead cell that cannot be born in the coming generation, and is then like any other.
pub const BARRED: State = 2;

const WALLS_ONLY: Record = [[0, 0, 0, 0, 0, 0, WALL], [1, 1, 0, 1, 1, 1, WALL]];

impl Rule {
    /// Whether the odd states are alive, and the others a record of the past or walls.
    pub(super) fn keeps_record(&self) -> bool {
        matches!(self.family(), Family::History(..) | Family::Extended(_, _, Extension::Super, _))
    }

    /// The two-state rule that this one adds states to, if it does.
    pub(crate) fn base(&self) -> Option<Rule> {
        let base = |family: &Family| match *family {
            Family::History(table, ..) | Family::Extended(table, ..) => Family::Table(table),
            _ => family.clone(),
        };
        matches!(self.family(), Family::History(..) | Family::Extended(..))
            .then(|| self.derived(2, base))
    }

    fn with_record(&self, record: &'static Record) -> Rule {
        self.derived(7, |family| match *family {
            Family::History(table, neighbourhood, _)
            | Family::Extended(table, neighbourhood, ..) => {
                Family::History(table, neighbourhood, record)
            }
            _ => family.clone(),
        })
    }

    /// Under a rule that has a [`base`](Rule::base): whether a state acts on the live cells and never goes.
    pub(crate) fn is_fixture(&self, state: State) -> bool {
        if self.keeps_record() { state == WALL } else { state > 1 }
    }

    /// Whether no cell is born in this state if it is beside a fixture.
    pub(crate) fn is_shy(&self, state: State) -> bool {
        self.keeps_record() && extension::has(SHY, state)
    }

    /// The rule for live cells, fixtures and [`BARRED`] cells, which keeps no record.
    pub(crate) fn among_fixtures(&self) -> Rule {
        if self.keeps_record() { self.with_record(&WALLS_ONLY) } else { self.clone() }
    }

    /// The same rule for cells that start in some states. The fewer they are, the smaller its circuit.
    pub(crate) fn narrowed(&self, states: impl FnOnce() -> States) -> Rule {
        let &Family::Extended(_, _, extension, _) = self.family() else { return self.clone() };
        let states = extension.reachable(states());
        match (states.ilog2() as State, self.base()) {
            (1, Some(base)) => base,
            (..=WALL, _) if self.keeps_record() => self.with_record(&HISTORY),
            (highest, _) => self.derived(u16::from(highest) + 1, |family| match *family {
                Family::Extended(table, neighbourhood, ..) => {
                    Family::Extended(table, neighbourhood, extension, states)
                }
                _ => family.clone(),
            }),
        }
    }
}
