//! The `planeur` command. It translates arguments and prints; all of Life is in the library.

mod args;
mod checkpoint;
mod commands;
mod console;
mod failure;
#[doc(hidden)]
pub mod host;
mod input;
mod json;
mod memory;
mod output;
mod play;
mod progress;
mod report;
mod target;
mod usage;

use std::ffi::OsString;

use self::console::Console;

/// Runs the command with these words, the program's name first, and returns its exit status.
pub fn main(words: &[OsString]) -> u8 {
    let console = Console::new(usage::language(words));
    let outcome = usage::parse(words, &console)
        .and_then(|arguments| commands::dispatch(&arguments, &console));
    outcome.map_or_else(|failure| failure.report(&console), |()| 0)
}
