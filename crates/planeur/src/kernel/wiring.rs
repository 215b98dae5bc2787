//! The circuit of each family of rules.

use rustc_hash::FxHashMap;

use super::circuit::{Circuit, Gate};
use super::netlist::{FALSE, Net, Netlist, TRUE};
use super::synthesis::synthesise;
use crate::rule::table::{self, Table};
use crate::rule::tree::Tree;
use crate::rule::{Family, HISTORY, WALL};
use crate::{Rule, bits};

/// A decision tree that takes more gates than this is faster walked cell by cell.
const MAX_GATES: usize = 400;

/// The circuit for the step from an even generation or an odd one, if the rule has a small one.
pub fn circuit(rule: &Rule, odd: bool) -> Option<Circuit> {
    let (states, planes) = (usize::from(rule.states()), bits::planes_for(rule.highest_state()));
    let mut wiring = Wiring { netlist: Netlist::new(), states, planes };
    let outputs = match rule.family() {
        Family::Table(table) => {
            let lives = wiring.verdict(table.in_phase(rule.phase(odd)), |state| state == 1);
            wiring.decay(lives)
        }
        Family::History(table, neighbourhood) => {
            let lives = wiring.verdict(table.in_phase(rule.phase(odd)), |state| state % 2 == 1);
            wiring.history(lives, neighbourhood.mask())
        }
        Family::Tree(tree) => wiring.decide(tree, tree.root, 0, &mut FxHashMap::default())?,
        Family::Larger(_) => return None,
    };
    Some(wiring.netlist.finish(&outputs))
}

struct Wiring {
    netlist: Netlist,
    states: usize,
    planes: usize,
}

impl Wiring {
    fn test(&mut self, offset: (i64, i64), test: impl Fn(usize) -> bool) -> Net {
        let cell = self.netlist.cell(offset, self.planes);
        self.netlist.test(&cell, self.states, test)
    }

    fn verdict(&mut self, table: Table, alive: fn(usize) -> bool) -> Net {
        let cells = std::array::from_fn(|bit| self.test(table::offset(bit), alive));
        synthesise(&mut self.netlist, cells, table)
    }

    /// State 0 or 1 goes to 1 if it lives. Any other that is not 0 goes up by one, and the last to 0.
    fn decay(&mut self, lives: Net) -> Vec<Net> {
        if self.states == 2 {
            return vec![lives];
        }
        let last = self.states - 1;
        let young = self.test((0, 0), |state| state <= 1);
        let ageing = self.test((0, 0), |state| state != 0 && state != last);
        let reborn = self.netlist.select(young, lives, FALSE);
        let ageing = self.netlist.select(reborn, FALSE, ageing);
        let (mut carry, mut outputs) = (TRUE, Vec::new());
        for bit in self.netlist.cell((0, 0), self.planes) {
            let raised = self.netlist.gate(Gate::Xor, [bit, carry, FALSE]);
            outputs.push(self.netlist.select(
                ageing,
                raised,
                if carry == TRUE { reborn } else { FALSE },
            ));
            carry = self.netlist.select(bit, carry, FALSE);
        }
        outputs
    }

    fn history(&mut self, lives: Net, neighbours: usize) -> Vec<Net> {
        let walled = bits::ones(neighbours as u64).fold(FALSE, |walled, bit| {
            let wall = self.test(table::offset(bit), |state| state == WALL.into());
            self.netlist.select(wall, TRUE, walled)
        });
        let alive = self.test((0, 0), |state| state % 2 == 1);
        let killed = self.netlist.select(alive, walled, FALSE);
        let lives = self.netlist.select(killed, FALSE, lives);
        let bit = |plane: usize| {
            let [dead, live] =
                HISTORY.map(|next| self.test((0, 0), |state| next[state] >> plane & 1 == 1));
            self.netlist.select(lives, live, dead)
        };
        (0..bits::planes_for(WALL)).map(bit).collect()
    }

    /// The state that a tree gives from one of its entries on, or `None` if that takes too many gates.
    fn decide(
        &mut self,
        tree: &Tree,
        entry: u32,
        depth: usize,
        known: &mut FxHashMap<u32, Vec<Net>>,
    ) -> Option<Vec<Net>> {
        let Some(&offset) = tree.cells.get(depth) else {
            return Some((0..self.planes).map(|plane| entry as Net >> plane & 1).collect());
        };
        if let Some(outputs) = known.get(&entry) {
            return Some(outputs.clone());
        }
        let children = &tree.entries[entry as usize..][..self.states];
        let mut outputs = self.decide(tree, children[0], depth + 1, known)?;
        for (state, &child) in children
            .iter()
            .enumerate()
            .filter(|&(state, child)| state > 0 && !children[..state].contains(child))
        {
            let branch = self.decide(tree, child, depth + 1, known)?;
            let taken = self.test(offset, |other| children[other] == children[state]);
            outputs
                .iter_mut()
                .zip(branch)
                .for_each(|(output, bit)| *output = self.netlist.select(taken, bit, *output));
        }
        known.insert(entry, outputs.clone());
        (self.netlist.nets.len() <= MAX_GATES).then_some(outputs)
    }
}
