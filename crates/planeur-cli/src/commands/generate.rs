//! `planeur generate`: completions for a shell, or the manual page.

use clap::{Command, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::console::Console;
use crate::failure::Outcome;
use crate::target::Target;
use crate::usage;

/// `what` is the name of a shell, or else `man`.
pub fn generate(what: &str, json: bool, console: &Console) -> Outcome {
    let mut command = usage::command(console).term_width(72);
    let mut text = Vec::new();
    match Shell::from_str(what, true) {
        Ok(shell) => clap_complete::generate(shell, &mut command, "planeur", &mut text),
        Err(_) => manual(command, &mut text).map_err(planeur::Error::from)?,
    }
    Target::new("-".as_ref(), json)?.save(&text)
}

/// One page, with a section for each command.
fn manual(mut command: Command, text: &mut Vec<u8>) -> std::io::Result<()> {
    command.build();
    let man = Man::new(command.clone());
    man.render_title(text)?;
    man.render_name_section(text)?;
    let mut roff = Roff::new();
    let mut section = |title: &str, command: &mut Command| {
        let help = command.render_help().to_string();
        roff.control("SH", [title])
            .control("nf", [])
            .text([roman(help.trim_end())])
            .control("fi", []);
    };
    section("PLANEUR", &mut command);
    for command in command.get_subcommands_mut() {
        section(&format!("PLANEUR {}", command.get_name().to_uppercase()), command);
    }
    roff.to_writer(text)
}
