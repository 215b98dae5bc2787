//! A formula, once it is read.

use crate::base::error::{Error, ErrorKind, Result};
use crate::message;

/// One or more named outputs, each a function of the named inputs.
///
/// ```
/// use planeur::formula::Formula;
///
/// let adder: Formula = "s = a xor b; c = a and b".parse()?;
/// assert_eq!(adder.inputs(), ["a", "b"]);
/// assert_eq!(adder.outputs(), ["s", "c"]);
/// assert_eq!(adder.evaluate(&[true, true]), [false, true]);
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    /// On one line.
    pub(super) text: String,
    pub(super) inputs: Vec<String>,
    pub(super) outputs: Vec<String>,
    /// Each term uses only those before it.
    pub(super) terms: Vec<Term>,
    /// The term of each output.
    pub(super) results: Vec<usize>,
}

/// A part of a formula. Its operands are numbers of other terms.
#[derive(Clone, Copy, Debug)]
pub(super) enum Term {
    Constant(bool),
    Input(usize),
    Not(usize),
    Binary(Operator, usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    And,
    Or,
    Xor,
}

impl Term {
    pub fn operands(self) -> impl Iterator<Item = usize> {
        let operands = match self {
            Term::Constant(_) | Term::Input(_) => [None, None],
            Term::Not(a) => [Some(a), None],
            Term::Binary(_, a, b) => [Some(a), Some(b)],
        };
        operands.into_iter().flatten()
    }
}

impl Formula {
    /// The names of the inputs, in the order in which they first appear.
    pub fn inputs(&self) -> &[String] {
        &self.inputs
    }

    /// The names of the outputs. Those that were given none are `out`, `out2` and so on.
    pub fn outputs(&self) -> &[String] {
        &self.outputs
    }

    /// The value of each input, given those of some by name. The others are false.
    ///
    /// # Errors
    /// If a name is not an input's, or is given twice.
    pub fn setting(&self, values: &[(&str, bool)]) -> Result<Vec<bool>> {
        let mut setting = vec![None; self.inputs.len()];
        for &(name, value) in values {
            let Some(input) = self.inputs.iter().position(|input| input == name) else {
                let message = match self.inputs.join(", ").as_str() {
                    "" => message!("formula-no-input"),
                    inputs => message!("formula-input-unknown", name = name, inputs = inputs),
                };
                return Err(Error::new(ErrorKind::Name, message));
            };
            if setting[input].replace(value).is_some() {
                let message = message!("formula-input-twice", name = name);
                return Err(Error::new(ErrorKind::Name, message));
            }
        }
        Ok(setting.into_iter().map(Option::unwrap_or_default).collect())
    }

    /// The value of each output, given that of each input. An input past the end of `inputs` is false.
    pub fn evaluate(&self, inputs: &[bool]) -> Vec<bool> {
        let mut values: Vec<bool> = Vec::with_capacity(self.terms.len());
        for &term in &self.terms {
            values.push(match term {
                Term::Constant(value) => value,
                Term::Input(input) => inputs.get(input) == Some(&true),
                Term::Not(a) => !values[a],
                Term::Binary(Operator::And, a, b) => values[a] & values[b],
                Term::Binary(Operator::Or, a, b) => values[a] | values[b],
                Term::Binary(Operator::Xor, a, b) => values[a] ^ values[b],
            });
        }
        self.results.iter().map(|&term| values[term]).collect()
    }
}
