//! Building a circuit gate by gate, with no gate made twice and none made for nothing.

use rustc_hash::FxHashMap;

use super::gates::{Circuit, Gate, ONE, Probe, Sense, Test, Wire, ZERO};

/// A value of the circuit being built. Registers are given out only at the end.
pub type Net = usize;
pub const FALSE: Net = ZERO as Net;
pub const TRUE: Net = ONE as Net;

/// A probe's place in the netlist.
type ProbeId = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Constant,
    /// The answer to a probe of one of the nine cells, in reading order.
    Cell(ProbeId, usize),
    /// One bit of the total of the nine answers.
    Total(ProbeId, usize),
    Any(ProbeId),
    /// Whether the coordinate along an axis is odd.
    Parity(usize),
    Select([Net; 3]),
}

#[derive(Clone)]
pub struct Netlist {
    /// Each net comes after those that it is made from.
    nets: Vec<Source>,
    known: FxHashMap<Source, Net>,
    probes: Vec<Probe>,
}

impl Netlist {
    pub fn new() -> Netlist {
        Netlist { nets: vec![Source::Constant; 2], known: FxHashMap::default(), probes: Vec::new() }
    }

    fn net(&mut self, source: Source) -> Net {
        *self.known.entry(source).or_insert_with(|| {
            self.nets.push(source);
            self.nets.len() - 1
        })
    }

    pub fn size(&self) -> usize {
        self.nets.len()
    }

    fn probe(&mut self, tests: &[Test], shift: i64) -> ProbeId {
        let is_same = |probe: &Probe| probe.tests == tests && probe.shift == shift;
        self.probes.iter().position(is_same).unwrap_or_else(|| {
            self.probes.push(Probe { tests: tests.to_vec(), shift });
            self.probes.len() - 1
        })
    }

    /// Whether the cell at an offset passes one of some tests. It may be two columns away.
    pub fn cell(&mut self, tests: &[Test], (dx, dy): (i64, i64)) -> Net {
        if tests.iter().any(|test| test.mask == 0) {
            return TRUE;
        }
        let shift = dx / 2;
        let probe = self.probe(tests, shift);
        self.net(Source::Cell(probe, (4 + 3 * dy + dx - shift) as usize))
    }

    /// One bit of the number of cells among the nine that pass one of some tests.
    pub fn total(&mut self, tests: &[Test], bit: usize) -> Net {
        let probe = self.probe(tests, 0);
        self.net(Source::Total(probe, bit))
    }

    /// Whether any of the nine does.
    pub fn any(&mut self, tests: &[Test]) -> Net {
        let probe = self.probe(tests, 0);
        self.net(Source::Any(probe))
    }

    /// Whether the cell's coordinate along an axis is odd.
    pub fn parity(&mut self, axis: usize) -> Net {
        self.net(Source::Parity(axis))
    }

    /// `yes` where `choice` is set, and `no` elsewhere.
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
            (_, yes, no) => self.net(Source::Select([choice, yes, no])),
        }
    }

    /// The nets that the outputs need. Those of one depth are together, so that a gate seldom has to wait
    /// for the one before it.
    fn schedule(&self, outputs: &[Net]) -> Vec<Net> {
        let operands = |net: Net| {
            if let Source::Select(operands) = &self.nets[net] { &operands[..] } else { &[] }
        };
        let mut needed = vec![false; self.nets.len()];
        outputs.iter().for_each(|&output| needed[output] = true);
        for net in (0..self.nets.len()).rev() {
            operands(net).iter().for_each(|&operand| needed[operand] |= needed[net]);
        }
        let mut depths = Vec::new();
        for net in 0..self.nets.len() {
            depths
                .push(operands(net).iter().map(|&operand| depths[operand] + 1).max().unwrap_or(0));
        }
        let mut order = Vec::from_iter((TRUE + 1..self.nets.len()).filter(|&net| needed[net]));
        order.sort_by_key(|&net| depths[net]);
        order
    }

    /// Keeps what the outputs need, and reuses each register as soon as its last reader is done.
    pub fn finish(&self, outputs: &[Net]) -> Circuit {
        let order = self.schedule(outputs);
        let mut last_reader = vec![None; self.nets.len()];
        for &net in &order {
            if let Source::Select(operands) = self.nets[net] {
                operands.iter().for_each(|&operand| last_reader[operand] = Some(net));
            }
        }
        outputs.iter().chain(&[FALSE, TRUE]).for_each(|&kept| last_reader[kept] = None);
        let mut circuit = Circuit {
            senses: Vec::new(),
            parities: [ZERO; 2],
            gates: Vec::new(),
            outputs: Vec::new(),
            registers: 2,
        };
        let mut wires = vec![ONE; self.nets.len()];
        let mut free = Vec::new();
        wires[FALSE] = ZERO;
        for net in order {
            if let Source::Select(operands) = self.nets[net] {
                let done =
                    operands.into_iter().filter(|&operand| last_reader[operand] == Some(net));
                free.extend(done.map(|operand| wires[operand]));
            }
            wires[net] = free.pop().unwrap_or(circuit.registers as Wire);
            circuit.registers = circuit.registers.max(wires[net] as usize + 1);
            match self.nets[net] {
                Source::Select([choice, yes, no]) => {
                    let [choice, yes, no, result] = [choice, yes, no, net].map(|net| wires[net]);
                    circuit.gates.push(Gate { choice, yes, no, result })
                }
                Source::Cell(probe, cell) => {
                    self.sense(&mut circuit, probe).cells[cell] = wires[net]
                }
                Source::Total(probe, bit) => {
                    self.sense(&mut circuit, probe).total[bit] = wires[net]
                }
                Source::Any(probe) => self.sense(&mut circuit, probe).any = wires[net],
                Source::Parity(axis) => circuit.parities[axis] = wires[net],
                Source::Constant => {}
            }
        }
        circuit.outputs = outputs.iter().map(|&output| wires[output]).collect();
        circuit
    }

    fn sense<'a>(&self, circuit: &'a mut Circuit, probe: ProbeId) -> &'a mut Sense {
        let probe = &self.probes[probe];
        let senses = &mut circuit.senses;
        let known = senses.iter().position(|sense| sense.probe == *probe).unwrap_or(senses.len());
        if known == senses.len() {
            senses.push(Sense {
                probe: probe.clone(),
                cells: [ZERO; 9],
                total: [ZERO; 4],
                any: ZERO,
            });
        }
        &mut senses[known]
    }
}
