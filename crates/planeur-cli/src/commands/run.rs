//! `planeur run`.

use planeur::{Universe, message};

use super::settings;
use crate::args::{Common, Run};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::progress::Watch;
use crate::{input, report};

pub fn run(run: &Run, common: &Common, console: &Console) -> Outcome {
    let output =
        run.output.as_deref().map(|path| Output::new(path, run.to, common.json)).transpose()?;
    let mut input = input::load(&run.source, console)?;
    let settings = settings(input.memory)?
        .engine(run.engine.unwrap_or_default())
        .threads(run.threads.unwrap_or(0));
    let mut universe = Universe::with_settings(&input.document, &settings)?;
    // The universe has the cells now, and their memory is better free.
    input.document = input.document.with_pattern(Default::default());
    let generations = run.generations.clone().unwrap_or(1.into());
    let finished = universe.advance_within(generations, &mut Watch::new(console, common.verbose));
    // Whatever stopped the run, its last whole generation is saved and reported.
    let saved =
        output.as_ref().map_or(Ok(()), |output| output.save(&universe.document()?, console));
    let reported = match &output {
        Some(output) if output.target.is_stdout() => Ok(()),
        _ if common.json => {
            console.print(&format!("{}\n", report::json(&input, &(&universe).into())))
        }
        _ => report::run_text(&input, &universe, console).and_then(|text| console.print(&text)),
    };
    let generation = universe.generation().clone();
    let stopped = match finished {
        Ok(true) => return saved.and(reported),
        Ok(false) => Failure::Interrupted(message!("interrupted", generation = generation)),
        Err(error) => Failure::within(&error, |cause| {
            message!("stopped", generation = generation, cause = cause)
        }),
    };
    if let Err(failure) = saved.and(reported) {
        failure.report(console);
    }
    Err(stopped)
}
