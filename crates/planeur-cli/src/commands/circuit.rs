//! `planeur circuit`.

use std::path::Path;

use planeur::formula::{Circuit, Formula, Row};
use planeur::picture::Illustrator;
use planeur::{Count, Format, Settings, Universe, message};
use planeur_api::picture::{Layout, PictureKind};
use planeur_api::report::CircuitReport;
use planeur_api::to_json;
use planeur_host::{environment, memory};
use planeur_page::SCRIPT;

use crate::args::{self, Common};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::output::{Output, Picture};
use crate::progress::Watch;
use crate::report;
use crate::target::Target;

/// What `-o` saves.
enum Saved {
    Pattern(Output),
    Picture(Picture),
}

pub fn circuit(arguments: &args::Circuit, common: &Common, console: &Console) -> Outcome {
    let formula: Formula = arguments.formula.join(" ").parse()?;
    let setting = setting(&formula, &arguments.set)?;
    let is_piped = arguments.output.as_ref().is_some_and(|path| path == Path::new("-"));
    if is_piped && arguments.table {
        let conflict = message!("usage-conflict", first = "-o -", second = "--table");
        return Err(Failure::usage(conflict));
    }
    let open = |path| Saved::open(path, arguments.to, common.json);
    let saved = arguments.output.as_deref().map(open).transpose()?;
    let memory = arguments.memory.unwrap_or_else(memory::fair_share);
    let settings = environment::settings(memory)?.threads(arguments.threads.unwrap_or(0));

    let circuit = Circuit::new(&formula)?;
    let start = circuit.document(&setting);
    let mut watch = Watch::all_or_nothing(console, common.verbose);
    let table = arguments.table.then(|| circuit.table(&settings, &mut watch)).transpose()?;
    match &saved {
        Some(Saved::Pattern(output)) => watch.suspend(|| output.save(&start, console))?,
        Some(Saved::Picture(Picture { target, kind })) => {
            // A page starts at generation 0, to be watched. The others go on until the lamps are right.
            let generations =
                (*kind != PictureKind::Html).then(|| Count::from(circuit.generation()));
            let illustrator = Illustrator::new().generations(generations);
            let illustrator = illustrator.language(console.language).settings(settings.clone());
            target.save(&kind.draw(Layout::Still, &illustrator, &start, SCRIPT, &mut watch)?)?;
        }
        None => {}
    }
    if is_piped {
        return Ok(());
    }
    let text = match &table {
        _ if common.json => to_json(&CircuitReport::new(&circuit, table.as_deref())) + "\n",
        Some(rows) => table_text(&formula, rows),
        None if saved.is_some() => console.say(&circuit.describe()) + "\n",
        None => run_text(&circuit, &setting, &settings, &mut watch, console)?,
    };
    drop(watch);
    console.print(&text)
}

impl Saved {
    fn open(path: &Path, format: Option<Format>, json: bool) -> Outcome<Saved> {
        let name = path.to_string_lossy();
        match PictureKind::choose(None, Some(&name), Layout::Still.kinds()) {
            Ok(kind) if format.is_none() => {
                Ok(Saved::Picture(Picture { target: Target::new(path, json)?, kind }))
            }
            _ => Output::new(path, format, json).map(Saved::Pattern),
        }
    }
}

/// The value of each input, from words such as `a=1`.
fn setting(formula: &Formula, words: &[String]) -> Outcome<Vec<bool>> {
    let mut values = Vec::new();
    for word in words {
        values.push(match word.split_once('=').map(|(name, value)| (name.trim(), value.trim())) {
            Some((name, "0")) => (name, false),
            Some((name, "1")) => (name, true),
            _ => return Err(Failure::usage(message!("circuit-setting", text = word.as_str()))),
        });
    }
    formula.setting(&values).map_err(|error| Failure::usage(error.message().clone()))
}

/// The pattern once its lamps are right, if it fits, and what they show.
fn run_text(
    circuit: &Circuit,
    setting: &[bool],
    settings: &Settings,
    watch: &mut Watch,
    console: &Console,
) -> Outcome<String> {
    let mut universe = Universe::with_settings(&circuit.document(setting), settings)?;
    universe.advance_within(circuit.generation(), watch)?;
    let lamps = circuit.lamps(&universe.pattern()?);
    let formula = circuit.formula();
    let mut text = report::picture(&universe, console)? + &console.say(&circuit.describe()) + "\n";
    for (label, names, values) in [
        (message!("circuit-switches"), formula.inputs(), setting),
        (message!("circuit-lamps"), formula.outputs(), &lamps),
    ] {
        let pairs =
            names.iter().zip(values).map(|(name, &on)| format!("{name} = {}", u8::from(on)));
        if !names.is_empty() {
            let label = console.say(&message!("labelled", label = label, text = ""));
            text += &format!("{label}{}\n", Vec::from_iter(pairs).join(", "));
        }
    }
    Ok(text)
}

/// A column for each input, a bar, and a column for each output.
fn table_text(formula: &Formula, rows: &[Row]) -> String {
    let digits = |names: &[String], values: &[bool]| {
        let widths = names.iter().map(|name| name.chars().count());
        let digits = widths.zip(values).map(|(width, &on)| format!("{:width$}", u8::from(on)));
        Vec::from_iter(digits).join(" ")
    };
    let (inputs, outputs) = (formula.inputs(), formula.outputs());
    let mut text = format!("{} | {}\n", inputs.join(" "), outputs.join(" "));
    for row in rows {
        text += &format!("{} | {}\n", digits(inputs, row.inputs()), digits(outputs, row.outputs()));
    }
    text
}
