//! `planeur run`.

use planeur::{Document, Result, Universe, message};

use crate::args::{Common, Run};
use crate::checkpoint::Checkpoint;
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::progress::Watch;
use crate::{input, json, machine, report};

pub fn run(run: &Run, common: &Common, console: &Console) -> Outcome {
    let output =
        run.output.as_deref().map(|path| Output::new(path, run.to, common.json)).transpose()?;
    let mut input = input::load(&run.source, console)?;
    let settings = machine::settings(input.memory)?
        .engine(run.engine.unwrap_or_default())
        .threads(run.threads.unwrap_or(0));
    let (start, generations) =
        (input.document.generation().clone(), run.generations.clone().unwrap_or(1.into()));
    let end = &start + &generations;
    let mut checkpoint = Checkpoint::new(&run.keeping)?;
    let mark =
        checkpoint.is_wanted().then(|| mark(&input.document)).transpose()?.unwrap_or_default();
    let earlier = match checkpoint.read(|bytes| unmarked(bytes, &mark, input.memory))? {
        Some(Some(document)) if *document.generation() <= end => Some(document),
        Some(_) => return Err(checkpoint.foreign()),
        None => None,
    };
    let mut universe =
        Universe::with_settings(earlier.as_ref().unwrap_or(&input.document), &settings)?;
    // The universe has the cells now, and their memory is better free.
    input.document = input.document.with_pattern(Default::default());
    drop(earlier);
    let mut watch = Watch::new(console, common.verbose);
    let finished = loop {
        let done = (universe.generation() - &start).to_f64() / generations.to_f64().max(1.0);
        watch.resume(done, 0, checkpoint.next());
        let finished = universe.advance_within(&end - universe.generation(), &mut watch);
        checkpoint.write(console, |sink| {
            Ok(sink.write_all(marked(&universe.document()?, &mark)?.as_bytes())?)
        });
        if !matches!(finished, Ok(false)) || watch.is_interrupted() {
            break finished;
        }
    };
    drop(watch);
    // Whatever stopped the run, its last whole generation is saved and reported.
    let saved =
        output.as_ref().map_or(Ok(()), |output| output.save(&universe.document()?, console));
    let reported = match &output {
        Some(output) if output.target.is_stdout() => Ok(()),
        _ if common.json => {
            console.print(&format!("{}\n", json::summary(&input, &(&universe).into())))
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
        console.report(failure);
    }
    Err(stopped)
}

/// The comment by which a checkpoint is known to come from this start. It is the FNV-1a hash of its text,
/// less a macrocell's first line, which names the release.
fn mark(start: &Document) -> Result<String> {
    let bare = Document::new(start.pattern())
        .with_rule(start.rule().clone())
        .with_topology(start.topology());
    let text = bare.text()?;
    let hash = text
        .trim_start_matches(|letter| letter != '#')
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    Ok(format!("planeur checkpoint from generation {} of {hash:016x}", start.generation()))
}

fn marked(document: &Document, mark: &str) -> Result<String> {
    document.clone().with_comments([document.comments(), &[mark.to_owned()]].concat()).text()
}

/// The document of a checkpoint, unless it lacks the mark.
fn unmarked(bytes: &[u8], mark: &str, memory: u64) -> Result<Option<Document>> {
    let document = machine::reader().memory(memory).read(bytes)?;
    let (last, comments) = document.comments().split_last().unzip();
    Ok((last.is_some_and(|last| last == mark))
        .then(|| document.clone().with_comments(comments.unwrap_or_default().to_vec())))
}
