//! The Life pattern of a formula, with its switches and its lamps.

use super::gates::Network;
use super::layout::{Role, Terminal};
use super::logic::Formula;
use super::part::{EATER, Part};
use super::plan::plan;
use crate::analysis::advance_stack;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::message::Message;
use crate::document::Document;
use crate::message;
use crate::pattern::Pattern;
use crate::universe::{Budget, Settings};

/// A pattern of Life that computes a [`Formula`].
///
/// ```
/// use planeur::Universe;
/// use planeur::formula::Circuit;
///
/// let circuit = Circuit::new(&"a and not b".parse()?)?;
/// let mut universe = Universe::new(&circuit.document(&[true, false]))?;
/// universe.advance(circuit.generation())?;
/// assert_eq!(circuit.lamps(&universe.pattern()?), [true]);
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Circuit {
    formula: Formula,
    /// The labels and the comments, without cells.
    board: Document,
    /// All but the eaters of the switches.
    parts: Vec<Part>,
    inputs: Vec<Port>,
    outputs: Vec<Port>,
    generation: u64,
}

/// A switch or a lamp of a [`Circuit`].
#[derive(Clone, Debug)]
pub struct Port {
    name: String,
    index: usize,
    window: Rect,
    terminal: Terminal,
}

/// A row of a truth table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    inputs: Vec<bool>,
    outputs: Vec<bool>,
}

impl Circuit {
    /// The most inputs for which [`table`](Circuit::table) runs every setting.
    pub const MAX_TABLE_INPUTS: usize = 12;

    /// Builds the pattern.
    ///
    /// # Errors
    /// If it would have more switches and lamps than a document can have labels.
    pub fn new(formula: &Formula) -> Result<Circuit> {
        let (layout, generation) = plan(&Network::new(formula));
        // By this line, a viewer knows a saved circuit and gives it its switches back.
        let comment = format!("Formula: {}", formula.text);
        let mut board = Document::default().with_comments(vec![comment]);
        let mut inputs = Vec::new();
        let mut outputs = Vec::new();
        for terminal in layout.terminals {
            let (ports, names, index) = match terminal.role {
                Role::Switch(input) => (&mut inputs, formula.inputs(), input),
                Role::Lamp(output) => (&mut outputs, formula.outputs(), output),
                Role::Tap(_) => continue,
            };
            let name = names[index].clone();
            let (x, y) = terminal.label();
            board = board.with_label(Point::new(x, y), &name)?;
            ports.push(Port { name, index, window: terminal.window().rect(), terminal });
        }
        inputs.sort_by_key(Port::index);
        outputs.sort_by_key(Port::index);
        let generation = generation.unsigned_abs().into();
        Ok(Circuit {
            formula: formula.clone(),
            board,
            parts: layout.parts,
            inputs,
            outputs,
            generation,
        })
    }

    /// The formula that it computes.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// The switches, in the order of the formula's inputs. An input may have several.
    pub fn inputs(&self) -> &[Port] {
        &self.inputs
    }

    /// The lamp of each of the formula's outputs.
    pub fn outputs(&self) -> &[Port] {
        &self.outputs
    }

    /// From this generation on, a lamp's window has live cells exactly if its output is true.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Its size and its [`generation`](Circuit::generation), in words.
    pub fn describe(&self) -> Message {
        let bounds = self.document(&[]).pattern().bounds().expect("every lamp has an eater");
        let size = message!("circuit-size", width = bounds.width, height = bounds.height);
        size.with("generation", self.generation)
    }

    /// The labelled pattern at generation 0, given the value of each of the formula's inputs. One that is
    /// past the end of `setting` is false. Settings differ only inside the windows of the switches.
    pub fn document(&self, setting: &[bool]) -> Document {
        let closed = self.inputs.iter().filter(|switch| setting.get(switch.index) != Some(&true));
        let eaters = closed.map(|switch| Part { kind: &EATER, place: switch.terminal.place });
        let cells = self.parts.iter().copied().chain(eaters).flat_map(Part::cells);
        self.board
            .clone()
            .with_pattern(Pattern::from_cells(cells.map(|(x, y)| (x.into(), y.into()))))
    }

    /// Whether each lamp is lit, in a generation of its pattern.
    pub fn lamps(&self, pattern: &Pattern) -> Vec<bool> {
        self.outputs.iter().map(|lamp| !pattern.crop(&lamp.window).is_empty()).collect()
    }

    /// Runs the pattern for every setting, and reads the lamps. The rows count in binary, the first input
    /// being the highest digit.
    ///
    /// # Errors
    /// Past [`MAX_TABLE_INPUTS`](Circuit::MAX_TABLE_INPUTS), if memory runs out, and if the budget stops it.
    pub fn table(&self, settings: &Settings, budget: &mut dyn Budget) -> Result<Vec<Row>> {
        let count = self.formula.inputs().len();
        if count > Circuit::MAX_TABLE_INPUTS {
            let limit = Circuit::MAX_TABLE_INPUTS;
            let message = message!("circuit-table-inputs", limit = limit, count = count);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let setting = |row: u64| Vec::from_iter((0..count).rev().map(|bit| row >> bit & 1 == 1));
        let start = |row| Ok(self.document(&setting(row)));
        let mut rows = Vec::new();
        let keep = |end: Document| {
            let inputs = setting(rows.len() as u64);
            rows.push(Row { inputs, outputs: self.lamps(&end.pattern()) });
            Ok(())
        };
        advance_stack(1 << count, &start, &self.generation.into(), settings, budget, keep)?;
        Ok(rows)
    }
}

impl Port {
    /// The name of its input or its output.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The place of that name among the formula's inputs, or among its outputs.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its cells, at most 12 × 12.
    pub fn window(&self) -> Rect {
        self.window.clone()
    }
}

impl Row {
    /// The value of each input.
    pub fn inputs(&self) -> &[bool] {
        &self.inputs
    }

    /// Whether each lamp was lit.
    pub fn outputs(&self) -> &[bool] {
        &self.outputs
    }
}
