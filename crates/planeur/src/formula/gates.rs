//! A formula as the gates that gliders have.

use super::logic::{Formula, Operator, Term};

/// An output of more switches than this goes onto a wire if it is used again.
const MOST_REBUILT: usize = 10;

/// About the room that a tap on a wire takes, in switches.
const TAP_SIZE: usize = 4;

/// What makes a stream. Operands are numbers of other gates, and are built anew for each use.
#[derive(Clone, Copy)]
pub enum Gate {
    /// Always true.
    Gun,
    /// The input with this number.
    Switch(usize),
    /// The opposite of the gate that drives the wire with this number.
    Tap(usize),
    /// The first operand, and not the second.
    Unless(usize, usize),
    /// Whether the operands are equal. The second's stream is a generation late.
    Same(usize, usize),
}

/// A tree of gates, and where its stream goes.
#[derive(Clone, Copy)]
pub enum Stage {
    /// To the lamp of an output.
    Lamp { gate: usize, output: usize },
    /// Onto the next wire.
    Wire { gate: usize },
}

pub struct Network {
    pub gates: Vec<Gate>,
    /// A wire comes before the stages that tap it.
    pub stages: Vec<Stage>,
    pub wires: usize,
}

/// The value of a term. A negation costs a gun, so it is put off in case another cancels it.
#[derive(Clone, Copy)]
struct Signal {
    gate: usize,
    is_negated: bool,
}

impl Signal {
    fn negated_if(self, condition: bool) -> Signal {
        Signal { is_negated: self.is_negated != condition, ..self }
    }

    fn negated(self) -> Signal {
        self.negated_if(true)
    }
}

impl Network {
    pub fn new(formula: &Formula) -> Network {
        let mut network = Network { gates: Vec::new(), stages: Vec::new(), wires: 0 };
        let uses = uses(formula);
        let mut signals: Vec<Signal> = Vec::new();
        let mut sizes: Vec<usize> = Vec::new();
        for (number, &term) in formula.terms.iter().enumerate() {
            let mut signal = network.signal(term, &signals);
            let mut size = term.operands().map(|operand| sizes[operand]).sum::<usize>().max(1);
            if uses[number] > 1 && size > MOST_REBUILT {
                signal = network.share(signal);
                size = TAP_SIZE;
            }
            for (output, _) in formula.results.iter().enumerate().filter(|(_, t)| **t == number) {
                let gate = network.gate_of(signal);
                network.stages.push(Stage::Lamp { gate, output });
            }
            signals.push(signal);
            sizes.push(size);
        }
        network
    }

    fn signal(&mut self, term: Term, signals: &[Signal]) -> Signal {
        match term {
            Term::Constant(value) => self.add(Gate::Gun).negated_if(!value),
            Term::Input(input) => self.add(Gate::Switch(input)),
            Term::Not(a) => signals[a].negated(),
            Term::Binary(Operator::And, a, b) => self.and(signals[a], signals[b]),
            Term::Binary(Operator::Or, a, b) => {
                self.and(signals[a].negated(), signals[b].negated()).negated()
            }
            Term::Binary(Operator::Xor, a, b) => self.xor(signals[a], signals[b]),
        }
    }

    fn and(&mut self, a: Signal, b: Signal) -> Signal {
        let (kept, needed) = if a.is_negated && !b.is_negated { (b, a) } else { (a, b) };
        let gate = Gate::Unless(self.gate_of(kept), self.gate_of(needed.negated()));
        self.add(gate)
    }

    fn xor(&mut self, a: Signal, b: Signal) -> Signal {
        let same = match (self.can_be_late(a.gate), self.can_be_late(b.gate)) {
            (_, true) => self.add(Gate::Same(a.gate, b.gate)),
            (true, false) => self.add(Gate::Same(b.gate, a.gate)),
            (false, false) => {
                let opposite = self.not(b.gate);
                self.add(Gate::Same(a.gate, opposite)).negated()
            }
        };
        same.negated_if(a.is_negated == b.is_negated)
    }

    /// Whether a gate's stream comes from a gun that only has to keep time with single crossings.
    fn can_be_late(&self, mut gate: usize) -> bool {
        while let Gate::Unless(kept, _) = self.gates[gate] {
            gate = kept;
        }
        matches!(self.gates[gate], Gate::Gun | Gate::Switch(_))
    }

    /// The same value, by way of a new wire.
    fn share(&mut self, signal: Signal) -> Signal {
        self.stages.push(Stage::Wire { gate: signal.gate });
        self.wires += 1;
        self.add(Gate::Tap(self.wires - 1)).negated_if(!signal.is_negated)
    }

    fn gate_of(&mut self, signal: Signal) -> usize {
        if signal.is_negated { self.not(signal.gate) } else { signal.gate }
    }

    fn not(&mut self, gate: usize) -> usize {
        let gun = self.add(Gate::Gun).gate;
        self.add(Gate::Unless(gun, gate)).gate
    }

    fn add(&mut self, gate: Gate) -> Signal {
        self.gates.push(gate);
        Signal { gate: self.gates.len() - 1, is_negated: false }
    }
}

/// How many operators and lamps take each term.
fn uses(formula: &Formula) -> Vec<usize> {
    let mut uses = vec![0; formula.terms.len()];
    let operands = formula.terms.iter().flat_map(|term| term.operands());
    for term in operands.chain(formula.results.iter().copied()) {
        uses[term] += 1;
    }
    uses
}
