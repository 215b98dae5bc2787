//! What `rewind` and `invent` do alike.

use planeur::{Document, Message, Settings};
use planeur_host::environment;

use crate::args::{Common, Solving};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::target::Target;

impl Solving {
    pub fn settings(&self, memory: u64) -> Outcome<Settings> {
        Ok(environment::settings(memory)?.threads(self.threads.unwrap_or(0)))
    }

    pub fn open_output(&self, common: &Common) -> Outcome<Option<Output>> {
        self.output.as_ref().map(|path| Output::new(path, self.to, common.json)).transpose()
    }

    pub fn open_dimacs(&self) -> Outcome<Option<Target>> {
        self.dimacs.as_ref().map(|path| Target::new(path, false)).transpose()
    }
}

/// Saves what was found. If that is nothing, the next command of a pipe is not left to guess why.
pub fn save(
    output: &Output,
    found: Option<&Document>,
    verdict: Message,
    console: &Console,
) -> Outcome {
    match found {
        Some(document) => output.save(document, console),
        None if output.target.is_stdout() => Err(Failure::Refusal(verdict, None)),
        None => Ok(()),
    }
}
