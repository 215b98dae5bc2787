//! The commands.

mod circuit;
mod convert;
mod course;
mod diverge;
mod find;
mod generate;
mod identify;
mod info;
mod invent;
mod list;
mod measure;
mod open;
mod organisms;
mod python;
mod render;
mod rewind;
mod run;
mod search;
mod solving;
mod worksheet;

use planeur::{Rule, Settings};
use planeur_api::rule;
use planeur_host::{environment, memory};

use crate::args::{Arguments, Command, Many};
use crate::console::Console;
use crate::failure::{Failure, Outcome};

pub fn dispatch(Arguments { command, common, .. }: &Arguments, console: &Console) -> Outcome {
    command.files().check()?;
    match command {
        Command::Run(arguments) => run::run(arguments, common, console),
        Command::Info(arguments) => info::info(arguments, common, console),
        Command::Convert(arguments) => convert::convert(arguments, common, console),
        Command::Identify(arguments) => identify::identify(arguments, common, console),
        Command::Find(arguments) => find::find(arguments, common, console),
        Command::Rewind(arguments) => rewind::rewind(arguments, common, console),
        Command::Invent(arguments) => invent::invent(arguments, common, console),
        Command::Organisms(arguments) => organisms::organisms(arguments, common, console),
        Command::Diverge(arguments) => diverge::diverge(arguments, common, console),
        Command::Measure(arguments) => measure::measure(arguments, common, console),
        Command::Search(arguments) => search::search(arguments, common, console),
        Command::Render(arguments) => render::render(arguments, common, console),
        Command::Play(arguments) => crate::play::play(arguments, console),
        Command::Open(arguments) => open::open(arguments, common, console),
        Command::Circuit(arguments) => circuit::circuit(arguments, common, console),
        Command::Challenge(arguments) => course::challenge(arguments, common, console),
        Command::Homework(arguments) => course::homework(arguments, common, console),
        Command::Check(arguments) => match course::HandIns::find(arguments)? {
            Some(hand_ins) => course::mark(hand_ins, arguments, common, console),
            None => python::run("check", arguments, &arguments.programs, common, console),
        },
        Command::Worksheet(arguments) => worksheet::worksheet(arguments, common, console),
        Command::Notebooks(arguments) => {
            python::run("notebooks", arguments, arguments.folder.as_slice(), common, console)
        }
        Command::List { rules } => list::list(*rules, common, console),
        Command::Generate { what } => generate::generate(what, common.json, console),
    }
}

impl Many {
    pub fn memory(&self) -> u64 {
        self.memory.unwrap_or_else(memory::fair_share)
    }

    fn settings(&self) -> Outcome<Settings> {
        Ok(environment::settings(self.memory())?.threads(self.threads.unwrap_or(0)))
    }

    /// Those that are named, or else Life.
    fn rules(&self) -> Outcome<Vec<Rule>> {
        let mut rules = Vec::new();
        for text in &self.rule {
            rule::check_no_grid(Some(text)).map_err(Failure::usage)?;
            let rule = rule::resolve(Some(text), environment::reader().memory(self.memory()))?;
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        if rules.is_empty() {
            rules.push(Rule::default());
        }
        Ok(rules)
    }
}
