//! The `planeur` command. It translates arguments and prints; all of Life is in the library.
//!
//! This crate is a program: it has no interface for other Rust code.

mod annotations;
mod args;
mod batch;
mod checkpoint;
mod commands;
mod console;
mod failure;
mod input;
mod output;
mod overwriting;
mod play;
mod progress;
mod report;
mod signals;
mod stream;
mod table;
mod target;
mod usage;
mod values;

use std::ffi::OsString;

use self::console::Console;

/// Runs the command with these words, the program's name first, and returns its exit status.
#[doc(hidden)]
pub fn main(words: &[OsString]) -> u8 {
    signals::listen();
    let mut console = Console::new(usage::language(words));
    let outcome = usage::parse(words, &console).and_then(|arguments| {
        console.is_verbose = arguments.common.verbose;
        commands::dispatch(&arguments, &console)
    });
    outcome.map_or_else(|failure| console.report(failure), |()| 0)
}
