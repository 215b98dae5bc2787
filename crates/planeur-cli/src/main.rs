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

use self::args::Command;
use self::console::Console;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let console = Console::new(usage::language(&words));
    let outcome = usage::parse(&words, &console).and_then(|arguments| match &arguments.command {
        Command::Run(run) => commands::run(run, &arguments.common, &console),
        Command::Info(source) => commands::info(source, &arguments.common, &console),
        Command::Convert(convert) => commands::convert(convert, &arguments.common, &console),
        Command::List { rules } => commands::list(*rules, &arguments.common, &console),
    });
    outcome.map_or_else(|failure| failure.report(&console), |()| ExitCode::SUCCESS)
}
