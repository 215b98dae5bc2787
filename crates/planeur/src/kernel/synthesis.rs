//! From a truth table of nine cells to few gates.
//!
//! The table is split on one signal at a time, as in a decision tree. Two things keep the circuit
//! small. The signals include the bits of the count of neighbours, which most rules mostly follow.
//! And each branch need only be right where it is chosen, so an existing gate will often do.

use super::circuit::Gate;
use super::netlist::{FALSE, Net, Netlist, TRUE};
use crate::rule::table::{CENTRE, Table};

#[derive(Clone, Copy)]
struct Signal {
    net: Net,
    truth: Table,
}

struct Search {
    netlist: Netlist,
    /// Everything computed so far.
    signals: Vec<Signal>,
    /// The signals to split on before any other, in order.
    first: Vec<Signal>,
}

/// Adds gates that compute `table` from the nine `cells`, which are in the order of an index's bits.
pub fn synthesise(netlist: &mut Netlist, cells: [Net; 9], table: Table) -> Net {
    let matters =
        |bit: usize| (0..512).any(|index| table.get(index) != table.get(index ^ 1 << bit));
    let cell = |bit: usize| Signal {
        net: cells[bit],
        truth: Table::from_fn(|index| index >> bit & 1 == 1),
    };
    let centre = CENTRE.ilog2() as usize;
    let attempts = [None, Some(0), Some(1), Some(2)].map(|centre_place| {
        let mut signals = vec![constant(FALSE), constant(TRUE)];
        signals.extend((0..9).filter(|&bit| matters(bit)).map(cell));
        let mut search = Search { netlist: netlist.clone(), signals, first: Vec::new() };
        if let Some(place) = centre_place {
            let ring = [0, 1, 2, 6, 7, 8, 3, 5].into_iter().filter(|&bit| matters(bit));
            search.first = search.count(ring.map(cell).collect());
            search.first.insert(search.first.len() * place / 2, cell(centre));
        }
        let result = search.solve(table, !Table::default()).net;
        (search.netlist, result)
    });
    let best =
        attempts.into_iter().min_by_key(|(netlist, result)| netlist.finish(&[*result]).gates.len());
    let (best, result) = best.unwrap_or_else(|| (netlist.clone(), FALSE));
    *netlist = best;
    result
}

fn constant(net: Net) -> Signal {
    Signal { net, truth: Table::from_fn(|_| net == TRUE) }
}

fn select(choice: Table, yes: Table, no: Table) -> Table {
    (choice & yes) ^ (!choice & no)
}

impl Search {
    fn keep(&mut self, net: Net, truth: Table) -> Signal {
        self.signals.push(Signal { net, truth });
        Signal { net, truth }
    }

    /// The bits of the number of `terms` that are set, highest first.
    fn count(&mut self, mut terms: Vec<Signal>) -> Vec<Signal> {
        let mut bits = Vec::new();
        while !terms.is_empty() {
            let mut carries = Vec::new();
            while terms.len() > 1 {
                let [a, b, c] = [(); 3]
                    .map(|()| if terms.is_empty() { constant(FALSE) } else { terms.remove(0) });
                let [low, high] = self.netlist.add([a.net, b.net, c.net]);
                terms.push(self.keep(low, a.truth ^ b.truth ^ c.truth));
                carries.push(self.keep(high, select(a.truth ^ b.truth, c.truth, a.truth)));
            }
            bits.insert(0, terms[0]);
            terms = carries;
        }
        bits
    }

    /// A signal that agrees with `goal` wherever `care` is set.
    fn solve(&mut self, goal: Table, care: Table) -> Signal {
        let wanted = goal & care;
        if let Some(known) = self.signals.iter().find(|signal| signal.truth & care == wanted) {
            return *known;
        }
        if let Some(made) = self.one_gate(wanted, care) {
            return made;
        }
        let splits = |signal: &&Signal| (1..care.count()).contains(&(signal.truth & care).count());
        let disorder =
            |part: Table| (goal & part).count() * (!goal & part).count() * 1024 / part.count();
        let purest = || {
            let candidates = self.signals.iter().filter(splits);
            candidates
                .min_by_key(|signal| disorder(care & signal.truth) + disorder(care & !signal.truth))
        };
        let choice =
            self.first.iter().find(splits).or_else(purest).copied().unwrap_or(constant(TRUE));
        let yes = self.solve(goal, care & choice.truth);
        let no = self.solve(goal, care & !choice.truth);
        let net = self.netlist.select(choice.net, yes.net, no.net);
        self.keep(net, select(choice.truth, yes.truth, no.truth))
    }

    /// A gate on two or three existing signals that gives `wanted` on `care`.
    fn one_gate(&mut self, wanted: Table, care: Table) -> Option<Signal> {
        let agreeing = |part: Table| {
            self.signals.iter().find(|signal| signal.truth & part == wanted & part).copied()
        };
        for &first in &self.signals {
            if let Some(yes) = agreeing(care & first.truth)
                && let Some(no) = agreeing(care & !first.truth)
            {
                let net = self.netlist.select(first.net, yes.net, no.net);
                return Some(self.keep(net, select(first.truth, yes.truth, no.truth)));
            }
            if let Some(&second) =
                self.signals.iter().find(|second| (first.truth ^ second.truth) & care == wanted)
            {
                let net = self.netlist.gate(Gate::Xor, [first.net, second.net, FALSE]);
                return Some(self.keep(net, first.truth ^ second.truth));
            }
        }
        None
    }
}
