//! Formulas as patterns.

use std::collections::BTreeMap;

use planeur::Document;
use planeur::formula::Circuit;

use super::call::Call;
use crate::refusal::Outcome;
use crate::report::CircuitReport;

/// The reply goes with a handle to the circuit.
pub fn build(call: &mut Call, formula: String) -> Outcome<CircuitReport> {
    let circuit = Circuit::new(&formula.parse()?)?;
    let report = CircuitReport::new(&circuit, None);
    call.reply.give(circuit);
    Ok(report)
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

pub fn table(call: &mut Call, (): ()) -> Outcome<CircuitReport> {
    let circuit = call.subject::<Circuit>()?;
    let rows = circuit.table(&call.environment.settings(), call.budget)?;
    Ok(CircuitReport::new(circuit, Some(&rows)))
}
