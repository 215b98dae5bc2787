//! What `circuit` reports.

use std::collections::BTreeMap;

use planeur::formula::{Circuit, Port, Row};
use serde::Serialize;

use super::summary::Rectangle;

/// Where a circuit's switches and lamps are, and when to read the lamps.
#[derive(Serialize)]
pub struct CircuitReport {
    inputs: Vec<PortReport>,
    outputs: Vec<PortReport>,
    generation: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Vec<RowReport>>,
}

#[derive(Serialize)]
struct PortReport {
    name: String,
    #[serde(flatten)]
    window: Rectangle,
}

#[derive(Serialize)]
struct RowReport {
    inputs: BTreeMap<String, bool>,
    outputs: BTreeMap<String, bool>,
}

impl CircuitReport {
    /// The table is there if it has been run.
    pub fn new(circuit: &Circuit, table: Option<&[Row]>) -> CircuitReport {
        let port =
            |port: &Port| PortReport { name: port.name().into(), window: port.window().into() };
        let named = |names: &[String], values: &[bool]| {
            names.iter().cloned().zip(values.iter().copied()).collect()
        };
        let row = |row: &Row| RowReport {
            inputs: named(circuit.formula().inputs(), row.inputs()),
            outputs: named(circuit.formula().outputs(), row.outputs()),
        };
        CircuitReport {
            inputs: circuit.inputs().iter().map(port).collect(),
            outputs: circuit.outputs().iter().map(port).collect(),
            generation: circuit.generation(),
            table: table.map(|rows| rows.iter().map(row).collect()),
        }
    }
}
