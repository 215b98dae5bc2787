//! An output replaces an input only when it is named as such and is the same kind of file, as in
//! `run a.rle -o a.rle`. That is checked here for every command, before it reads or writes anything.

use std::path::{Path, PathBuf};

use planeur::{Format, message};
use planeur_host::encoding::Encoding;
use planeur_host::files;
use same_file::Handle;

use crate::args::{Command, Invent, Rewind};
use crate::failure::{Failure, Outcome};

/// The files that a call names.
#[derive(Default)]
pub struct Files<'a> {
    pub patterns: Vec<&'a Path>,
    /// Those that are read, and are no patterns.
    pub other_inputs: Vec<&'a Path>,
    /// With its format, if that is not left to its name.
    pub saved_pattern: Option<(&'a Path, Option<Format>)>,
    pub other_outputs: Vec<&'a Path>,
}

fn given<const N: usize>(paths: [&Option<PathBuf>; N]) -> Vec<&Path> {
    paths.into_iter().flatten().map(PathBuf::as_path).collect()
}

fn saved(path: &Option<PathBuf>, format: Option<Format>) -> Option<(&Path, Option<Format>)> {
    path.as_deref().map(|path| (path, format))
}

impl Command {
    /// What folders and zips hold, and which word of `convert` is its output, is known and checked later.
    pub fn files(&self) -> Files<'_> {
        let mut files = Files::default();
        match self {
            Command::Run(run) => {
                files.patterns = given([&run.source.pattern]);
                files.saved_pattern = saved(&run.output, run.to);
                files.other_outputs = given([&run.checkpoint_options.checkpoint]);
            }
            Command::Identify(identify) => {
                files.patterns = given([&identify.inputs.source.pattern]);
                files.other_outputs = given([&identify.sheet.sheet]);
            }
            Command::Find(find) => {
                files.patterns = given([&find.source.pattern, &find.replace]);
                files.patterns.push(&find.part);
                files.saved_pattern = saved(&find.output, find.to);
            }
            Command::Rewind(Rewind { source, solving, .. }) => {
                files.patterns = given([&source.pattern]);
                files.saved_pattern = saved(&solving.output, solving.to);
                files.other_outputs = given([&solving.dimacs]);
            }
            Command::Invent(Invent { template, solving, checkpoint_options, .. }) => {
                files.other_inputs = given([template]);
                files.saved_pattern = saved(&solving.output, solving.to);
                files.other_outputs = given([&solving.dimacs, &checkpoint_options.checkpoint]);
            }
            Command::Diverge(diverge) => {
                files.patterns = given([&diverge.source.pattern]);
                files.other_outputs = given([&diverge.sheet.sheet, &diverge.csv]);
            }
            Command::Measure(measure) => {
                files.patterns = given([&measure.source.pattern]);
                files.other_outputs = given([&measure.sheet.sheet, &measure.csv]);
            }
            Command::Search(search) => {
                let checkpoint = &search.checkpoint_options.checkpoint;
                files.other_outputs = given([&search.sheet.sheet, &search.csv, checkpoint]);
            }
            Command::Render(render) => {
                files.patterns = given([&render.source.pattern]);
                files.other_outputs = vec![&render.picture];
            }
            Command::Worksheet(worksheet) => {
                files.other_inputs = given([&worksheet.start, &worksheet.names]);
                files.other_outputs = given([&worksheet.output, &worksheet.key]);
            }
            Command::Check(check) => {
                files.other_inputs = check.programs.iter().map(PathBuf::as_path).collect();
                let reports = check.csv.iter().chain(&check.html).map(Path::new);
                // In `--csv class`, the word is a path to check.
                files.other_outputs = reports.filter(|path| is_report(path)).collect();
            }
            Command::Homework(homework) => {
                files.other_inputs = homework.words.iter().map(PathBuf::as_path).collect();
                files.other_outputs = given([&homework.output]);
            }
            Command::Challenge(_)
            | Command::Circuit(_)
            | Command::Info(_)
            | Command::Convert(_)
            | Command::Organisms(_)
            | Command::Play(_)
            | Command::Open(_)
            | Command::Notebooks(_)
            | Command::List { .. }
            | Command::Generate { .. } => {}
        }
        files
    }
}

pub fn is_report(path: &Path) -> bool {
    let is_like =
        |own| ["csv", "txt", "html", "htm"].iter().any(|one| one.eq_ignore_ascii_case(own));
    path.extension().and_then(|extension| extension.to_str()).is_some_and(is_like)
}

impl Files<'_> {
    pub fn check(&self) -> Outcome {
        for (number, output) in self.other_outputs.iter().enumerate() {
            check_apart(output, self.patterns.iter().chain(&self.other_inputs).copied())?;
            let is_same = |other: &&Path| *output != "-" && files::is_same_file(output, other);
            if self.other_outputs[..number].iter().any(is_same) {
                let file = output.display().to_string();
                return Err(Failure::usage(message!("usage-one-file", file = file)));
            }
        }
        let Some((output, format)) = self.saved_pattern else { return Ok(()) };
        check_apart(output, self.other_inputs.iter().copied())?;
        // A name that gives no format is refused when the output is opened.
        let loss = Encoding::new(output, format)
            .ok()
            .filter(|_| self.patterns.iter().any(|input| is_input(output, input)))
            .and_then(|encoding| encoding.loss_of_source(output, Some(output)));
        loss.map_or(Ok(()), |loss| Err(Failure::Refusal(loss, None)))
    }
}

/// Refuses an output that is one of the inputs.
pub fn check_apart<'a>(output: &Path, mut inputs: impl Iterator<Item = &'a Path>) -> Outcome {
    if inputs.any(|input| is_input(output, input)) {
        let refusal = Failure::Refusal(message!("output-is-input"), None);
        return Err(refusal.about(&output.display().to_string()));
    }
    Ok(())
}

/// Only plain files are opened, as a pipe would wait. The shell may have led one to standard input.
fn is_input(output: &Path, input: &Path) -> bool {
    let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let read = if input == "-" { Handle::stdin().ok() } else { file(input) };
    output != "-" && read.is_some() && read == file(output)
}
