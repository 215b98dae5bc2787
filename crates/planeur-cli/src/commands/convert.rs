//! `planeur convert`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use planeur::{Budget, Document, Message, Rule, message};
use planeur_api::report::{Figures, Summary, WithSoup};
use planeur_host::environment::settings;
use planeur_host::{encoding, files};
use serde::Serialize;

use crate::args::{Common, Convert, Inputs, Source};
use crate::batch::{Batch, Item, Style, words};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::output::Output;
use crate::overwriting::Files;
use crate::progress::Watch;
use crate::target::Target;
use crate::values::Conversion;

const COLUMNS: &[&str] = &["output"];

#[derive(Serialize)]
struct Converted {
    output: String,
    #[serde(flatten)]
    summary: WithSoup<Summary>,
}

pub fn convert(convert: &Convert, common: &Common, console: &Console) -> Outcome {
    let Convert { to, into, inputs } = convert;
    if let Some((folder, to)) = into.as_ref().zip(*to) {
        check_soup_options(&inputs.source)?;
        return convert_many(inputs, folder, to, common, console);
    }
    let mut paths = inputs.paths();
    let wanted = if inputs.source.is_made() { 1 } else { 2 };
    if paths.len() + 1 == wanted && *to == Some(Conversion::Apgcode) {
        paths.push("-".into());
    }
    if paths.len() < wanted {
        let what = format!("<{}>", console.say(&message!("value-file")));
        return Err(Failure::usage(message!("usage-missing", what = what)));
    }
    let file = paths.pop().unwrap_or_default();
    let source = Source { pattern: paths.pop(), ..inputs.source.clone() };
    check_soup_options(&source)?;
    let one = Inputs { source, more: paths, ..inputs.clone() };
    if one.are_many() {
        return Err(Failure::usage(message!("usage-convert-many")));
    }

    check_output(&file, *to, one.source.pattern.as_deref())?;
    let writer = Writer::new(&file, *to, common.json)?;
    let input = input::load(&one.source, console)?;
    let document = input.drawn()?;
    let losses =
        writer.write(&document, input.memory, &mut Watch::all_or_nothing(console, false))?;
    losses.iter().for_each(|loss| console.warn(loss));
    if common.json {
        return console.print_json(&summary(&input, &document));
    }
    if writer.is_export() {
        input.tell_drawn_seed(console);
    }
    Ok(())
}

/// Nothing marks the last word as the output, and `*.rle` may have made it a second input.
fn check_output(path: &Path, to: Option<Conversion>, source: Option<&Path>) -> Outcome {
    let mut files = Files { patterns: Vec::from_iter(source), ..Files::default() };
    let format = to.and_then(Conversion::format);
    if to == Some(Conversion::Apgcode) {
        files.other_outputs.push(path);
    } else {
        files.saved_pattern = Some((path, format));
    }
    files.check()?;
    match to.filter(|_| path.is_file() && encoding::names_other_format(path, format)) {
        Some(to) => {
            let cause = message!("output-other-format", format = to.to_string());
            Err(Failure::Refusal(cause, None).about(&path.display().to_string()))
        }
        None => Ok(()),
    }
}

/// What the parser refuses for the other commands, whose first word is always a pattern.
fn check_soup_options(source: &Source) -> Outcome {
    let options = [
        ("--soup", source.soup.is_some()),
        ("--soup-id", source.soup_id.is_some()),
        ("--text", source.text.is_some()),
        ("--density", !source.density.is_empty()),
        ("--seed", source.seed.is_some()),
        ("--symmetry", source.symmetry.is_some()),
    ];
    match options.iter().find(|(_, is_given)| *is_given).zip(source.pattern.as_ref()) {
        Some(((option, _), pattern)) => {
            let first = pattern.display().to_string();
            Err(Failure::usage(message!("usage-conflict", first = first, second = *option)))
        }
        None => Ok(()),
    }
}

fn summary(input: &Input, drawn: &Document) -> WithSoup<Summary> {
    input.with_soup(Summary::new(&input.document, Figures::from(drawn)))
}

fn convert_many(
    inputs: &Inputs,
    folder: &Path,
    to: Conversion,
    common: &Common,
    console: &Console,
) -> Outcome {
    let batch = Batch::new(inputs, COLUMNS, common, console)?;
    let outputs = output_paths(&batch.items, folder, to)?;
    let is_table = |output: &&PathBuf| {
        inputs.csv.as_deref().is_some_and(|table| files::is_same_file(table, output))
    };
    if let Some(file) = outputs.iter().find(is_table) {
        return Err(Failure::usage(message!("usage-one-file", file = file.display().to_string())));
    }
    let make_folder = |folder: &Path| {
        fs::create_dir_all(folder)
            .map_err(|error| Failure::in_file(folder.display().to_string(), error))
    };
    make_folder(folder)?;
    batch.run(&|task| {
        let path = &outputs[task.number];
        path.parent().map_or(Ok(()), make_folder)?;
        let writer = Writer::new(path, Some(to), false)?;
        let document = task.input.drawn()?;
        task.warnings.extend(writer.write(&document, task.input.memory, task.budget)?);
        let output = path.display().to_string();
        task.row = vec![words(Some(&output))];
        Ok(match batch.style {
            Style::Json => Style::json(
                &task.file,
                Converted { output, summary: summary(&task.input, &document) },
            ),
            Style::Text | Style::Csv => String::new(),
        })
    })
}

/// Where each input goes. Those that differ only by their extension keep it, as in `acorn.cells.mc`. It
/// refuses, before anything is written, two inputs for one name, or an output that is an input.
fn output_paths(items: &[Item], folder: &Path, to: Conversion) -> Outcome<Vec<PathBuf>> {
    let stem = |item: &Item| {
        let is_gzip = encoding::is_gzip(&item.relative);
        let inner = if is_gzip { item.relative.with_extension("") } else { item.relative.clone() };
        inner.with_extension("")
    };
    // Some systems do not tell capitals from small letters.
    let key = |path: &Path| {
        files::resolve(path).unwrap_or_else(|_| path.to_owned()).to_string_lossy().to_lowercase()
    };
    let readable = || items.iter().enumerate().filter(|(_, item)| item.is_readable());
    let mut stems = HashMap::<String, usize>::new();
    for (_, item) in readable() {
        *stems.entry(stem(item).to_string_lossy().to_lowercase()).or_default() += 1;
    }
    let output = |item: &Item| {
        let is_shared = stems.get(&stem(item).to_string_lossy().to_lowercase()) > Some(&1);
        let name = if is_shared { item.relative.clone() } else { stem(item) };
        folder.join(name.with_added_extension(to.to_string()))
    };
    let outputs = Vec::from_iter(items.iter().map(output));

    let files = readable().filter_map(|(number, item)| Some((item.path.as_deref()?, number)));
    let files = files.filter(|(path, _)| path.is_file());
    let mut owners = HashMap::<_, _>::from_iter(files.map(|(path, number)| (key(path), number)));
    for (number, item) in readable() {
        let other = owners.insert(key(&outputs[number]), number);
        let clash = match other {
            None => continue,
            Some(other) if other == number => message!("batch-over-input"),
            Some(other) => {
                message!("batch-clash", first = items[other].name(), second = item.name())
            }
        };
        let output = outputs[number].display().to_string();
        return Err(Failure::Refusal(clash.with("output", output), None));
    }
    Ok(outputs)
}

/// A file to write, and its form.
enum Writer {
    Format(Output),
    Apgcode(Target),
}

impl Writer {
    fn new(path: &Path, to: Option<Conversion>, json: bool) -> Outcome<Writer> {
        Ok(match to {
            Some(Conversion::Apgcode) => Writer::Apgcode(Target::new(path, json)?),
            _ => Writer::Format(Output::new(path, to.and_then(Conversion::format), json)?),
        })
    }

    fn is_export(&self) -> bool {
        match self {
            Writer::Format(output) => output.format().is_export(),
            Writer::Apgcode(_) => true,
        }
    }

    /// Returns what the file does not keep.
    fn write(
        &self,
        document: &Document,
        memory: u64,
        budget: &mut dyn Budget,
    ) -> Outcome<Vec<Message>> {
        let target = match self {
            Writer::Format(output) => return output.write(document),
            Writer::Apgcode(target) => target,
        };
        let fate =
            document.identify_within(Document::IDENTIFY_LIMIT, &settings(memory)?, budget)?;
        let Some(species) = fate.species() else {
            return Err(Failure::Refusal(message!("apgcode-none", fate = fate.describe()), None));
        };
        target.save(format!("{}\n", species.apgcode()).as_bytes())?;
        let rule = message!("loss-rule", rule = document.rule().to_string());
        let lost = [
            (*document.rule() != Rule::default()).then_some(rule),
            document.has_annotations().then(|| message!("loss-annotations")),
        ];
        let warning = |what| message!("loss", format = "apgcode", what = what);
        Ok(lost.into_iter().flatten().map(warning).collect())
    }
}
