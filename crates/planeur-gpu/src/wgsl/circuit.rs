//! A rule's circuit in WGSL, over the types of `strips.wgsl`.

use planeur::gpu::gates::{Circuit, Gate, ONE, Probe, Test, Wire, ZERO};

use super::each;

/// All that some circuits ask of a row. The first is whether the lowest bit of a state is set, as Life needs.
pub struct Probes(Vec<Probe>);

impl Probes {
    pub fn of(circuits: &[Circuit]) -> Probes {
        let mut probes = vec![Probe { tests: vec![Test { mask: 1, value: 1 }], shift: 0 }];
        for sense in circuits.iter().flat_map(|circuit| &circuit.senses) {
            if !probes.contains(&sense.probe) {
                probes.push(sense.probe.clone());
            }
        }
        Probes(probes)
    }

    fn position(&self, probe: &Probe) -> usize {
        self.0.iter().position(|known| known == probe).expect("they are those of the circuits")
    }

    /// The type `Lines`, which has a line for each probe, and the function that makes them of a row.
    pub fn source(&self) -> String {
        let count = self.0.len();
        let lines = each(count, ", ", |at| format!("line_of({})", passing(&self.0[at])));
        format!(
            "alias Lines = array<Line, {count}>;
            fn lines_of(row: Row) -> Lines {{ return Lines({lines}); }}\n"
        )
    }
}

/// The cells of `row` that pass a probe.
fn passing(Probe { tests, shift }: &Probe) -> String {
    let test = |at: usize| {
        let Test { mask, value } = tests[at];
        let planes = (0..u8::BITS).filter(|plane| mask >> plane & 1 == 1);
        let not = |plane: u32| if value >> plane & 1 == 1 { "" } else { "~" };
        let factors =
            String::from_iter(planes.map(|plane| format!(" & {}row[{plane}]", not(plane))));
        format!("(ALL{factors})")
    };
    let cells = each(tests.len(), " | ", test);
    match shift {
        -1 => format!("from_left({cells})"),
        1 => format!("from_right({cells})"),
        _ => cells,
    }
}

/// The function `next_two_` and the number of a step.
pub fn next_two(circuit: &Circuit, step: usize, probes: &Probes) -> String {
    let mut body = Body::new(circuit.registers);
    for (number, sense) in circuit.senses.iter().enumerate() {
        let probe = probes.position(&sense.probe);
        let lines = ["above", "own", "below"].map(|row| format!("{row}[{probe}]"));
        for (cell, &wire) in sense.cells.iter().enumerate() {
            body.set(
                wire,
                format!("{}.{}", lines[cell / 3], ["left", "middle", "right"][cell % 3]),
            );
        }
        let lines = lines.join(", ");
        body.text += &format!("let total_{number} = total({lines});\n");
        for (bit, &wire) in sense.total.iter().enumerate() {
            body.set(wire, format!("total_{number}[{bit}]"));
        }
        body.set(sense.any, format!("any_of({lines})"));
    }
    body.set(circuit.parities[0], "ODD_COLUMNS".to_owned());
    body.set(circuit.parities[1], "everywhere_if((y & 1) == 1)".to_owned());
    for &Gate { choice, yes, no, result } in &circuit.gates {
        body.set(result, format!("choose({})", body.list(&[choice, yes, no])));
    }
    let outputs = body.list(&circuit.outputs);
    format!(
        "fn next_{step}(above: Lines, own: Lines, below: Lines, y: i32) -> Row {{
            {}
            return Row({outputs});
        }}
        fn next_two_{step}(four: FourRows, y: i32) -> Pair {{
            return Pair(next_{step}(four.a, four.b, four.c, y), next_{step}(four.b, four.c, four.d, y + 1));
        }}",
        body.text
    )
}

/// The statements of a function. Each value that a register takes gets a name of its own.
struct Body {
    text: String,
    names: Vec<String>,
    values: usize,
}

impl Body {
    fn new(registers: usize) -> Body {
        let mut names = vec!["NONE".to_owned(); registers];
        names[ONE as usize] = "ALL".to_owned();
        Body { text: String::new(), names, values: 0 }
    }

    fn set(&mut self, wire: Wire, value: String) {
        if wire != ZERO {
            let name = format!("value_{}", self.values);
            self.values += 1;
            self.text += &format!("let {name} = {value};\n");
            self.names[wire as usize] = name;
        }
    }

    fn list(&self, wires: &[Wire]) -> String {
        each(wires.len(), ", ", |at| self.names[wires[at] as usize].clone())
    }
}
