//! What a rule's states are called, and how many of each make a lively random start.

use super::table::Table;
use super::{Family, Rule, WALL};
use crate::base::State;
use crate::base::message::Message;
use crate::message;

/// The densities that a random start may have, the preferred one first.
const DENSITIES: [f64; 4] = [0.5, 0.35, 0.2, 0.1];

/// A density suits a rule if at least this share of the cells is alive a generation later.
const LIVELY: f64 = 0.2;

/// The shares of heads, of tails and of wire in a random circuit.
const WIRES: [f64; 3] = [0.04, 0.02, 0.44];

impl Rule {
    /// What a state is called, such as "wire".
    ///
    /// ```
    /// assert_eq!("WireWorld".parse::<planeur::Rule>()?.describe_state(3).to_string(), "wire");
    /// # Ok::<(), planeur::Error>(())
    /// ```
    pub fn describe_state(&self, state: State) -> Message {
        match (state, self.family()) {
            (0, _) if self.is_wireworld() => message!("state-empty"),
            (1, _) if self.is_wireworld() => message!("state-head"),
            (2, _) if self.is_wireworld() => message!("state-tail"),
            (3, _) if self.is_wireworld() => message!("state-wire"),
            (_, Family::Tree(_)) => match self.0.state_names.get(usize::from(state)) {
                Some(Some(name)) => message!("as-is", value = name.as_str()),
                _ if state == 0 => message!("state-empty"),
                _ if self.states() == 2 => message!("state-alive"),
                _ => message!("state-number", state = state),
            },
            (0, _) => message!("state-empty"),
            (1, _) => message!("state-alive"),
            (2, Family::History(..)) => message!("state-trail"),
            (3, Family::History(..)) => message!("state-marked-alive"),
            (4, Family::History(..)) => message!("state-marked-empty"),
            (WALL, Family::History(..)) => message!("state-wall"),
            (_, Family::History(..)) => message!("state-start"),
            _ if self.states() == 3 => message!("state-dying"),
            _ => message!("state-dying-step", step = state - 1),
        }
    }

    fn is_wireworld(&self) -> bool {
        self.0.name == "WireWorld" && self.states() == 4
    }

    /// The share of a random start that each state takes, from state 1.
    pub(crate) fn random_shares(&self) -> Vec<f64> {
        let live_states = self.states() - 1;
        match self.family() {
            _ if self.is_wireworld() => WIRES.to_vec(),
            Family::Tree(_) => vec![DENSITIES[0] / f64::from(live_states); live_states.into()],
            Family::Table(table) | Family::History(table, ..) => vec![lively_density(table)],
            Family::Larger(_) => vec![DENSITIES[0]],
        }
    }
}

/// Half full, a rule such as Seeds leaves hardly a cell after one generation.
fn lively_density(table: &Table) -> f64 {
    let next_density = |density: f64| -> f64 {
        let chance = |index: usize| {
            let alive = index.count_ones() as i32;
            density.powi(alive) * (1.0 - density).powi(9 - alive)
        };
        (0..512).filter(|&index| table.get(index)).map(chance).sum()
    };
    DENSITIES.into_iter().find(|&density| next_density(density) >= LIVELY).unwrap_or(DENSITIES[0])
}
