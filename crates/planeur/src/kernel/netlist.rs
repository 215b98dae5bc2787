//! Building a circuit gate by gate, with no gate made twice and none made for nothing.

use rustc_hash::FxHashMap;

use super::circuit::{Circuit, Gate, Input, ONE, Wire, ZERO};

/// A value of the circuit being built. Registers are given out only at the end.
pub type Net = usize;
pub const FALSE: Net = ZERO as Net;
pub const TRUE: Net = ONE as Net;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Constant(bool),
    Input(Input),
    Gate(Gate, [Net; 3]),
}

#[derive(Clone)]
pub struct Netlist {
    /// Each net comes after those that it is made from.
    pub nets: Vec<Source>,
    known: FxHashMap<Source, Net>,
}

impl Netlist {
    pub fn new() -> Netlist {
        Netlist {
            nets: vec![Source::Constant(false), Source::Constant(true)],
            known: FxHashMap::default(),
        }
    }

    fn net(&mut self, source: Source) -> Net {
        *self.known.entry(source).or_insert_with(|| {
            self.nets.push(source);
            self.nets.len() - 1
        })
    }

    /// The bits of the state of the cell at an offset, lowest first.
    pub fn cell(&mut self, (dx, dy): (i64, i64), planes: usize) -> Vec<Net> {
        (0..planes as u8)
            .map(|plane| self.net(Source::Input(Input { dx: dx as i8, dy: dy as i8, plane })))
            .collect()
    }

    pub fn gate(&mut self, gate: Gate, operands: [Net; 3]) -> Net {
        self.net(Source::Gate(gate, operands))
    }

    pub fn select(&mut self, choice: Net, yes: Net, no: Net) -> Net {
        match (
            choice,
            if yes == choice { TRUE } else { yes },
            if no == choice { FALSE } else { no },
        ) {
            _ if yes == no => yes,
            (TRUE, ..) => yes,
            (FALSE, ..) => no,
            (_, TRUE, FALSE) => choice,
            (_, yes, FALSE) => self.gate(Gate::And, [choice.min(yes), choice.max(yes), FALSE]),
            (_, TRUE, no) => self.gate(Gate::Or, [choice.min(no), choice.max(no), FALSE]),
            (_, FALSE, no) => self.gate(Gate::AndNot, [no, choice, FALSE]),
            (_, yes, no) => self.gate(Gate::Select, [choice, yes, no]),
        }
    }

    /// The two bits of the sum of three.
    pub fn add(&mut self, mut terms: [Net; 3]) -> [Net; 2] {
        terms.sort_unstable();
        match terms {
            [FALSE, FALSE, c] => [c, FALSE],
            [FALSE, b, c] => [self.gate(Gate::Xor, [b, c, FALSE]), self.select(b, c, FALSE)],
            _ => [self.gate(Gate::Parity, terms), self.gate(Gate::Majority, terms)],
        }
    }

    /// The net that `options` has for the state whose bits these are. States past its end never occur.
    pub fn choose(&mut self, state: &[Net], options: &[Net]) -> Net {
        let Some((&highest, lower)) = state.split_last() else { return options[0] };
        let (low, high) = options.split_at(options.len().min(1 << lower.len()));
        let no = self.choose(lower, low);
        let yes = if high.is_empty() { no } else { self.choose(lower, high) };
        self.select(highest, yes, no)
    }

    /// Whether the state whose bits these are passes a test.
    pub fn test(&mut self, state: &[Net], states: usize, test: impl Fn(usize) -> bool) -> Net {
        self.choose(state, &Vec::from_iter((0..states).map(|state| Net::from(test(state)))))
    }

    /// Keeps what the outputs need, and reuses each register as soon as its last reader is done.
    pub fn finish(&self, outputs: &[Net]) -> Circuit {
        let mut last_reader = vec![None; self.nets.len()];
        outputs.iter().for_each(|&output| last_reader[output] = Some(usize::MAX));
        for (net, source) in self.nets.iter().enumerate().rev() {
            if let (Source::Gate(_, operands), Some(_)) = (source, last_reader[net]) {
                operands.iter().for_each(|&operand| _ = last_reader[operand].get_or_insert(net));
            }
        }
        let needed = || self.nets.iter().enumerate().filter(|(net, _)| last_reader[*net].is_some());
        let mut circuit =
            Circuit { inputs: Vec::new(), gates: Vec::new(), outputs: Vec::new(), registers: 2 };
        let mut wires = vec![ONE; self.nets.len()];
        wires[FALSE] = ZERO;
        let mut fresh = || {
            circuit.registers += 1;
            circuit.registers as Wire - 1
        };
        for (net, source) in needed() {
            if let Source::Input(input) = source {
                wires[net] = fresh();
                circuit.inputs.push((*input, wires[net]));
            }
        }
        let mut free = Vec::new();
        for (net, source) in needed() {
            let Source::Gate(gate, operands) = *source else { continue };
            for operand in operands {
                if operand > TRUE
                    && last_reader[operand] == Some(net)
                    && !free.contains(&wires[operand])
                {
                    free.push(wires[operand]);
                }
            }
            wires[net] = free.pop().unwrap_or_else(&mut fresh);
            circuit.gates.push((
                gate,
                [wires[operands[0]], wires[operands[1]], wires[operands[2]], wires[net]],
            ));
        }
        circuit.outputs = outputs.iter().map(|&output| wires[output]).collect();
        circuit
    }
}
