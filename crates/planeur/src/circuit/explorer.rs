//! The circuit of an extension, by symbolic execution: its definition is run once for each way in which
//! its questions may be answered, and each question becomes a choice between what follows.

use super::netlist::{FALSE, Net, TRUE};
use super::synthesis::synthesise;
use super::wiring::Wiring;
use crate::base::{State, bits};
use crate::rule::extension::{self, Extension, Question, States};
use crate::rule::table::{self, Neighbourhood, Table};

/// The next state, one net for each plane.
pub fn outputs(
    wiring: &mut Wiring,
    table: Table,
    neighbourhood: Neighbourhood,
    extension: Extension,
) -> Vec<Net> {
    let states = wiring.states.clone();
    let possible = states.iter().map(|state| 1 << state).sum();
    let mut explorer =
        Explorer { wiring, table, neighbourhood, extension, possible, known: Vec::new() };
    explorer.by_state(&states, 0)
}

struct Explorer<'a> {
    wiring: &'a mut Wiring,
    table: Table,
    neighbourhood: Neighbourhood,
    extension: Extension,
    possible: States,
    /// The net of each question so far.
    known: Vec<(Question, Net)>,
}

impl Explorer<'_> {
    /// The next state of a cell that is in one of some states, which agree below a plane.
    fn by_state(&mut self, states: &[usize], plane: usize) -> Vec<Net> {
        if let &[state] = states {
            return self.by_answers(state as State, &[]);
        }
        let (set, clear): (Vec<usize>, Vec<usize>) =
            states.iter().partition(|&state| state >> plane & 1 == 1);
        if set.is_empty() || clear.is_empty() {
            return self.by_state(states, plane + 1);
        }
        let [yes, no] = [set, clear].map(|states| self.by_state(&states, plane + 1));
        let choice = self.wiring.own(plane);
        self.wiring.choose(choice, &yes, &no)
    }

    /// The next state of a cell, once some of its questions have their answers.
    fn by_answers(&mut self, state: State, answers: &[(Net, bool)]) -> Vec<Net> {
        let mut open = None;
        let next = self.extension.next(state, &mut |question| {
            let net = self.net(question);
            let answer = answers.iter().find(|answer| answer.0 == net);
            if answer.is_none() && net > TRUE {
                open.get_or_insert(net);
            }
            answer.map_or(net == TRUE, |answer| answer.1)
        });
        let Some(choice) = open else { return self.wiring.constant(next) };
        let [yes, no] = [true, false]
            .map(|answer| self.by_answers(state, &[answers, &[(choice, answer)]].concat()));
        self.wiring.choose(choice, &yes, &no)
    }

    fn net(&mut self, mut question: Question) -> Net {
        let (Question::Near(states) | Question::Lives(states)) = &mut question;
        *states &= self.possible;
        let states = *states;
        if let Some(&(_, net)) = self.known.iter().find(|known| known.0 == question) {
            return net;
        }
        let tests = self.wiring.cover(|state| extension::has(states, state as State));
        let netlist = &mut self.wiring.netlist;
        let net = match question {
            Question::Lives(_) => synthesise(netlist, &tests, self.table),
            Question::Near(0) => FALSE,
            Question::Near(_) if self.neighbourhood == Neighbourhood::Moore => netlist.any(&tests),
            Question::Near(_) => {
                bits::ones(self.neighbourhood.mask() as u64).fold(FALSE, |any, bit| {
                    let passes = netlist.cell(&tests, table::offset(bit));
                    netlist.select(passes, TRUE, any)
                })
            }
        };
        self.known.push((question, net));
        net
    }
}
