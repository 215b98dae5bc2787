//! The commands.

use planeur::{Document, Language, Rule, Settings, Universe, gallery, message};
use serde_json::json;

use crate::args::{Common, Convert, Run, Source};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::output::Output;
use crate::progress::Watch;
use crate::report;

fn settings(input: &Input) -> Outcome<Settings> {
    let settings = Settings::new().memory(input.memory);
    Ok(match std::env::var("PLANEUR_SIMD").ok().filter(|name| !name.is_empty()) {
        Some(name) => settings.simd(name.parse()?),
        None => settings,
    })
}

pub fn run(run: &Run, common: &Common, console: &Console) -> Outcome {
    let output =
        run.output.as_deref().map(|path| Output::new(path, run.to, common.json)).transpose()?;
    let mut input = input::load(&run.source, console)?;
    let settings =
        settings(&input)?.engine(run.engine.unwrap_or_default()).threads(run.threads.unwrap_or(0));
    let mut universe = Universe::with_settings(&input.document, &settings)?;
    // The universe has the cells now, and their memory is better free.
    input.document = input.document.with_pattern(Default::default());
    let generations = run.generations.clone().unwrap_or(1.into());
    let finished = universe.advance_within(generations, &mut Watch::new(console, common.verbose));
    // Whatever stopped the run, its last whole generation is saved and reported.
    let saved =
        output.as_ref().map_or(Ok(()), |output| output.save(&universe.document()?, console));
    let reported = match &output {
        Some(output) if output.is_stdout() => Ok(()),
        _ if common.json => {
            console.print(&format!("{}\n", report::json(&input, &(&universe).into())))
        }
        _ => report::run_text(&input, &universe, console).and_then(|text| console.print(&text)),
    };
    let generation = universe.generation().clone();
    let stopped = match finished {
        Ok(true) => return saved.and(reported),
        Ok(false) => Failure::Interrupted(generation),
        Err(error) => Failure::within(&error, |cause| {
            message!("stopped", generation = generation, cause = cause)
        }),
    };
    if let Err(failure) = saved.and(reported) {
        failure.report(console);
    }
    Err(stopped)
}

/// The document, with a soup's cells drawn within the memory limit.
fn concrete(input: &Input) -> Outcome<Document> {
    Ok(match input.seed {
        Some(_) => Universe::with_settings(&input.document, &settings(input)?)?.document()?,
        None => input.document.clone(),
    })
}

pub fn info(source: &Source, common: &Common, console: &Console) -> Outcome {
    let input = input::load(source, console)?;
    let figures = (&concrete(&input)?).into();
    if common.json {
        return console.print(&format!("{}\n", report::info_json(&input, &figures)));
    }
    console.print(&report::info_text(&input, &figures, console))
}

pub fn convert(convert: &Convert, common: &Common, console: &Console) -> Outcome {
    let output = Output::new(&convert.file, convert.to, common.json)?;
    let input = input::load(&convert.source, console)?;
    let document = concrete(&input)?;
    output.save(&document, console)?;
    if common.json {
        console.print(&format!("{}\n", report::json(&input, &(&document).into())))
    } else {
        Ok(())
    }
}

pub fn list(rules: bool, common: &Common, console: &Console) -> Outcome {
    let (language, patterns) = (console.language, gallery::entries().iter());
    console.print(&match (rules, common.json) {
        (false, false) => report::table(
            patterns.map(|entry| [entry.id_in(language), entry.name(language)].map(String::from)),
        ),
        (true, false) => report::table(
            Rule::well_known(language).map(|(name, rule)| [name.to_owned(), rule.to_string()]),
        ),
        (false, true) => {
            let patterns = patterns
                .map(|entry| json!({ "id": entry.id(), "name": entry.name(Language::English) }));
            format!("{}\n", json!({ "patterns": Vec::from_iter(patterns) }))
        }
        (true, true) => {
            let rules = Rule::well_known(Language::English)
                .map(|(name, rule)| json!({ "name": name, "rule": rule.to_string() }));
            format!("{}\n", json!({ "rules": Vec::from_iter(rules) }))
        }
    })
}
