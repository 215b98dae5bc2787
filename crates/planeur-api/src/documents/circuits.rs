//! Formulas as patterns.

use std::collections::BTreeMap;

use planeur::Document;
use planeur::formula::{Circuit, Port};
use serde::Serialize;

use super::call::Call;
use crate::refusal::Outcome;
use crate::report::Rectangle;

#[derive(Serialize)]
pub struct Ports {
    inputs: Vec<(String, Rectangle)>,
    outputs: Vec<(String, Rectangle)>,
    generation: u64,
}

/// The reply goes with a handle to the circuit.
pub fn build(call: &mut Call, formula: String) -> Outcome<Ports> {
    let circuit = Circuit::new(&formula.parse()?)?;
    let named = |port: &Port| (port.name().to_owned(), port.window().into());
    let ports = Ports {
        inputs: circuit.inputs().iter().map(named).collect(),
        outputs: circuit.outputs().iter().map(named).collect(),
        generation: circuit.generation(),
    };
    call.reply.give(circuit);
    Ok(ports)
}

/// Gives the document in which the switches have these values.
pub fn set(call: &mut Call, values: BTreeMap<String, bool>) -> Outcome {
    let circuit = call.subject::<Circuit>()?;
    let values = Vec::from_iter(values.iter().map(|(name, &is_on)| (name.as_str(), is_on)));
    call.reply.give(circuit.document(&circuit.formula().setting(&values)?));
    Ok(())
}

/// Takes the circuit, and a generation of its pattern.
pub fn lamps(call: &mut Call, (): ()) -> Outcome<Vec<bool>> {
    Ok(call.subject::<Circuit>()?.lamps(&call.other::<Document>()?.pattern()))
}

/// The inputs, and then the outputs.
#[derive(Serialize)]
pub struct Table {
    names: Vec<String>,
    rows: Vec<Vec<bool>>,
}

pub fn table(call: &mut Call, (): ()) -> Outcome<Table> {
    let circuit = call.subject::<Circuit>()?;
    let rows = circuit.table(&call.environment.settings(), call.budget)?;
    Ok(Table {
        names: [circuit.formula().inputs(), circuit.formula().outputs()].concat(),
        rows: rows.iter().map(|row| [row.inputs(), row.outputs()].concat()).collect(),
    })
}
