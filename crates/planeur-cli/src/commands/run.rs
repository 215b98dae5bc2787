//! `planeur run`.

use planeur::{Checkpoints, Count, Document, Format, Settings, Universe, message};
use planeur_api::report::Summary;
use planeur_host::encoding::Encoding;
use planeur_host::{environment, files};

use crate::args::{Common, Run};
use crate::checkpoint::{Checkpoint, warn_if_failed};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::output::Output;
use crate::progress::Watch;
use crate::{input, report};

pub fn run(run: &Run, common: &Common, console: &Console) -> Outcome {
    let open = |path| Output::new(path, run.to, common.json);
    let mut output = run.output.as_deref().map(open).transpose()?;
    let checkpoint = Checkpoint::open(&run.checkpoint_options)?;
    let mut input = input::load(&run.source, console)?;
    let mut generations = run.generations.clone().unwrap_or(1.into());
    if generations < 0 && checkpoint.is_some() {
        return Err(Failure::Usage(Some(message!("run-back-checkpoint"))));
    }
    if let Some(output) = output.as_ref().filter(|_| generations != 0) {
        output.check_future_fit(&input.document)?;
    }
    let prints_pattern = output.as_ref().is_some_and(|output| output.target.is_stdout());
    if prints_pattern && output.as_ref().is_some_and(|output| output.format().is_export()) {
        input.tell_drawn_seed(console);
    }
    let settings = environment::settings(input.memory)?
        .engine(run.engine.unwrap_or_default())
        .threads(run.threads.unwrap_or(0));
    if generations < 0 && !input.document.is_reversible() {
        input.document = earlier_phase(&input, -generations, &settings, common, console)?;
        generations = Count::ZERO;
    }
    let start = input.document.generation().clone();
    let end = &start + &generations;
    let mut saver = checkpoint.map(|file| Saver::new(file, &input, &mut output)).transpose()?;
    let earlier = match &saver {
        Some(saver) => saver.resume(&end, input.memory)?,
        None => None,
    };
    let mut universe =
        Universe::with_settings(earlier.as_ref().unwrap_or(&input.document), &settings)?;
    // The universe has the cells now, and their memory is better free.
    input.document = input.document.with_pattern(Default::default());
    drop(earlier);
    // A checkpoint that cannot be written is found now, and not after the work.
    if let Some(saver) = &mut saver {
        saver.save(&universe)?;
    }
    let mut watch = Watch::new(console, common.verbose);
    let finished = loop {
        let done = (universe.generation() - &start).to_f64() / generations.to_f64().max(1.0);
        watch.resume(done, 0, saver.as_ref().and_then(|saver| saver.file.next()));
        let finished = universe.advance_within(&end - universe.generation(), &mut watch);
        if !matches!(finished, Ok(false)) || watch.is_interrupted() {
            break finished;
        }
        if let Some(saver) = &mut saver {
            warn_if_failed(saver.save(&universe), console);
        }
    };
    drop(watch);
    if end < 0 && finished.is_ok() {
        console.warn(&message!("run-before-zero"));
    }
    // Whatever stopped the run, its last whole generation is saved and reported.
    let outcomes = [
        saver.map_or(Ok(()), |mut saver| saver.save(&universe)),
        output.map_or(Ok(()), |output| output.save(&universe.document()?, console)),
        if prints_pattern { Ok(()) } else { print_report(&input, &universe, common, console) },
        ending(finished, universe.generation()),
    ];
    console.last_failure(outcomes)
}

/// Under a rule that does not run backwards, there is no generation to save before the end.
fn earlier_phase(
    input: &Input,
    generations: Count,
    settings: &Settings,
    common: &Common,
    console: &Console,
) -> Outcome<Document> {
    let mut watch = Watch::all_or_nothing(console, common.verbose);
    Ok(input.drawn()?.earlier_phase(generations, settings, &mut watch)?)
}

fn print_report(input: &Input, universe: &Universe, common: &Common, console: &Console) -> Outcome {
    if common.json {
        let summary = Summary::new(&input.document, universe.into());
        return console.print_json(&input.with_soup(summary));
    }
    console.print(&report::run_text(input, universe, console)?)
}

fn ending(finished: planeur::Result<bool>, generation: &Count) -> Outcome {
    match finished {
        Ok(true) => Ok(()),
        Ok(false) => Err(Failure::Interrupted(message!("interrupted", generation = generation))),
        Err(error) => Err(Failure::within(&error, |cause| {
            message!("stopped", generation = generation, cause = cause)
        })),
    }
}

/// The checkpoint of a run.
struct Saver {
    file: Checkpoint,
    checkpoints: Checkpoints,
    format: Format,
}

impl Saver {
    /// An output that is the same file is taken over, so that the run can be extended.
    fn new(file: Checkpoint, input: &Input, output: &mut Option<Output>) -> Outcome<Saver> {
        let shared =
            output.take_if(|output| files::is_same_file(output.target.path(), file.path()));
        let format = match shared.map(|output| output.format()) {
            Some(format @ (Format::Rle | Format::Macrocell)) => format,
            Some(format) => {
                return Err(Failure::Usage(Some(message!(
                    "checkpoint-format",
                    format = format.to_string()
                ))));
            }
            None => {
                Encoding::new(file.path(), None).map_or(Format::Rle, |encoding| encoding.format())
            }
        };
        Ok(Saver { file, checkpoints: Checkpoints::of(&input.drawn()?)?, format })
    }

    /// Where an earlier run had got to, if there was one. It must not be past `end`.
    fn resume(&self, end: &Count, memory: u64) -> Outcome<Option<Document>> {
        let reader = environment::reader().memory(memory);
        match self.file.read(memory, |bytes| self.checkpoints.read(&reader, bytes))? {
            Some(Some(document)) if document.generation() <= end => Ok(Some(document)),
            Some(_) => Err(self.file.foreign()),
            None => Ok(None),
        }
    }

    fn save(&mut self, universe: &Universe) -> Outcome {
        self.file.write(|| self.checkpoints.text(universe.document()?, self.format))
    }
}
