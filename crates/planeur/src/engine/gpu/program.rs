//! A rule and a kind of grid, as a card is told them.

use crate::base::bits;
use crate::base::parity::Parity;
use crate::circuit::gates::Circuit;
use crate::circuit::of_rule;
use crate::engine::{Setup, Support};
use crate::kernel::{ByteKernel, Kernel};
use crate::message;
use crate::rule::larger::Larger;
use crate::rule::{Ends, Logic, Phase, Rule, Topology};

pub struct Program {
    pub states: u16,
    pub planes: usize,
    /// If not, the cells outside the grid are dead.
    pub is_torus: bool,
    pub steps: Steps,
}

/// A list has the step from even generations, and then that from odd ones if it is another.
pub enum Steps {
    Life,
    Circuits(Vec<Circuit>),
    /// A count of the cells in state 1 within a range, the cell itself included. For each count, whether a dead
    /// cell is born and whether a live one survives. One that does not survive fades through the other states.
    Squares {
        range: u32,
        verdicts: Vec<Vec<[bool; 2]>>,
    },
}

pub fn supports(setup: &Setup, topology: Topology) -> Support {
    if topology.rect().is_none() || topology.ends() == Ends::Twisted {
        return Err(message!("reason-plain-grid"));
    }
    match &setup.kernel {
        Kernel::Bits(_) => Ok(()),
        Kernel::Bytes(ByteKernel::Walk(_)) => Err(message!("reason-table")),
        Kernel::Bytes(ByteKernel::Ranged(_, larger)) if larger.is_plain_square() => Ok(()),
        Kernel::Bytes(ByteKernel::Ranged(..)) => Err(message!("reason-shape")),
    }
}

impl Program {
    /// The rule is one that the engine [`supports`].
    pub(super) fn new(rule: &Rule, is_torus: bool) -> Program {
        let parities = Parity::BOTH.into_iter().take(if rule.alternates() { 2 } else { 1 });
        let steps = match rule.logic(Parity::Even) {
            _ if rule.is_life() => Steps::Life,
            Logic::LongRange(larger) => Steps::Squares {
                range: larger.reach as u32,
                verdicts: parities.map(|parity| verdicts(larger, rule.phase(parity))).collect(),
            },
            _ => {
                let circuit = |parity| of_rule::circuit(rule, parity).expect("it runs on planes");
                Steps::Circuits(parities.map(circuit).collect())
            }
        };
        let planes = bits::planes_for(rule.highest_state());
        Program { states: rule.states(), planes, is_torus, steps }
    }
}

fn verdicts(larger: &Larger, phase: Phase) -> Vec<[bool; 2]> {
    let lives = larger.verdict_on_stored(phase);
    larger.span().map(|count| [lives(false, count), lives(true, count)]).collect()
}
