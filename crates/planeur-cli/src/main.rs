//! The `planeur` command. It translates arguments and prints; all of Life is in the library.

mod args;
mod commands;
mod console;
mod failure;
mod input;
mod memory;
mod output;
mod progress;
mod report;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use self::console::Console;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let console = Console::new(usage::language(&words));
    let outcome = usage::parse(&words, &console)
        .and_then(|arguments| commands::dispatch(&arguments, &console));
    outcome.map_or_else(|failure| failure.report(&console), |()| ExitCode::SUCCESS)
}
