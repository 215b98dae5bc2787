//! The arguments. Their help is in the catalogue, under `help-` and their names.

mod render;
mod search;
mod solving;

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::Resettable;
use clap::{Arg, ArgAction, Args, Parser, Subcommand};
use planeur::picture::Theme;
use planeur::{Count, Engine, Format, Grid, Language, Point, Quantity, SoupSymmetry};
use serde::Serialize;

pub use self::render::Render;
pub use self::search::Search;
pub use self::solving::{Invent, Rewind, Solving};
use crate::annotations::Annotations;
use crate::values::{self, Conversion};

#[derive(Parser)]
#[command(name = "planeur", bin_name = "planeur", version, args_override_self = true)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: (),
}

#[derive(Args)]
#[command(next_display_order = 100)]
pub struct Common {
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(short, long, global = true)]
    pub verbose: bool,
    #[arg(long, global = true, value_name = "language", value_parser = values::language)]
    pub lang: Option<Language>,
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: (),
}

#[derive(Subcommand)]
pub enum Command {
    Run(Run),
    Info(Inputs),
    #[command(mut_arg("pattern", may_be_output), mut_arg("more", |more| more.value_name("file")))]
    Convert(Convert),
    Identify(Identify),
    Find(Find),
    Rewind(Rewind),
    #[command(mut_arg("checkpoint", needs_width), mut_arg("every", needs_width))]
    Invent(Invent),
    Organisms(Organisms),
    Diverge(Diverge),
    #[command(mut_arg("rule", repeatable), mut_arg("density", |one| repeatable(one).num_args(1..)))]
    Measure(Box<Measure>),
    #[command(mut_arg("rule", repeatable))]
    Search(Search),
    Render(Box<Render>),
    #[command(mut_arg("pattern", optional))]
    Play(Source),
    #[command(mut_arg("pattern", optional))]
    Open(Open),
    Circuit(Circuit),
    Challenge(Challenge),
    Homework(Homework),
    Check(Check),
    Worksheet(Worksheet),
    Notebooks(Notebooks),
    List {
        #[arg(long)]
        rules: bool,
    },
    Generate {
        #[arg(value_name = "what", value_parser = ["bash", "elvish", "fish", "powershell", "zsh", "man"], hide_possible_values = true)]
        what: String,
    },
}

// Only `measure` takes several rules or densities.
#[derive(Args, Clone)]
pub struct Source {
    #[arg(value_name = "pattern", required_unless_present_any = ["soup", "soup_id", "text"], conflicts_with_all = ["soup", "soup_id", "text", "density", "seed", "symmetry"])]
    pub pattern: Option<PathBuf>,
    #[arg(long, value_name = "rule", action = ArgAction::Set)]
    pub rule: Vec<String>,
    #[arg(long, value_name = "grid")]
    pub grid: Option<Grid>,
    #[arg(long, value_name = "mark", allow_hyphen_values = true, conflicts_with_all = ["soup", "soup_id"])]
    pub alive: Option<String>,
    #[command(flatten)]
    pub file_options: FileOptions,
    #[arg(long, value_name = "wxh", value_parser = values::size)]
    pub soup: Option<(u32, u32)>,
    #[arg(long, value_name = "id", conflicts_with_all = ["soup", "density", "seed"])]
    pub soup_id: Option<String>,
    #[arg(long, value_name = "p", value_parser = values::density, action = ArgAction::Set)]
    pub density: Vec<f64>,
    #[arg(long, value_name = "n")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "symmetry")]
    pub symmetry: Option<SoupSymmetry>,
    #[arg(long, value_name = "text", allow_hyphen_values = true, conflicts_with_all = ["alive", "soup", "soup_id", "density", "seed", "symmetry"])]
    pub text: Option<String>,
    #[command(flatten)]
    pub annotations: Annotations,
    #[arg(long, value_name = "size", value_parser = values::memory)]
    pub memory: Option<u64>,
}

/// How to read what only some files have.
#[derive(Args, Clone)]
pub struct FileOptions {
    #[arg(long, value_name = "n", value_parser = values::whole::<1>)]
    pub pixels: Option<u64>,
    #[arg(long)]
    pub no_script: bool,
}

impl Source {
    /// Whether options make the start, in place of a pattern.
    pub fn is_made(&self) -> bool {
        self.soup.is_some() || self.soup_id.is_some() || self.text.is_some()
    }
}

#[derive(Args)]
pub struct Run {
    #[arg(short, long, value_name = "n", value_parser = values::count, allow_hyphen_values = true)]
    pub generations: Option<Count>,
    #[arg(short, long, value_name = "file")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "format", requires = "output")]
    pub to: Option<Format>,
    #[command(flatten)]
    pub source: Source,
    #[arg(long, value_name = "engine")]
    pub engine: Option<Engine>,
    #[command(flatten)]
    pub checkpoint_options: CheckpointOptions,
    #[arg(long, value_name = "n")]
    pub threads: Option<usize>,
}

#[derive(Args)]
pub struct Convert {
    #[arg(id = "form", long = "to", value_name = "format")]
    pub to: Option<Conversion>,
    #[arg(long, value_name = "folder", requires = "form")]
    pub into: Option<PathBuf>,
    #[command(flatten)]
    pub inputs: Inputs,
}

/// One pattern or many.
#[derive(Args, Clone)]
pub struct Inputs {
    #[command(flatten)]
    pub source: Source,
    #[arg(value_name = "pattern")]
    pub more: Vec<PathBuf>,
    #[arg(id = "table", long = "csv", value_name = "file", num_args = 0..=1, require_equals = true, default_missing_value = "-")]
    pub csv: Option<PathBuf>,
    #[arg(long, value_name = "n")]
    pub threads: Option<usize>,
}

#[derive(Args)]
pub struct Identify {
    #[arg(long, value_name = "n", value_parser = values::whole::<0>)]
    pub limit: Option<u64>,
    #[command(flatten)]
    pub sheet: Sheet,
    #[command(flatten)]
    pub inputs: Inputs,
}

#[derive(Args)]
pub struct Find {
    #[arg(value_name = "part")]
    pub part: PathBuf,
    #[arg(long)]
    pub count: bool,
    #[arg(long, value_name = "pattern", requires = "output")]
    pub replace: Option<PathBuf>,
    #[arg(short, long, value_name = "file", requires = "replace")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "format", requires = "output")]
    pub to: Option<Format>,
    #[command(flatten)]
    pub source: Source,
}

/// What the commands that try many starts share.
#[derive(Args)]
pub struct Many {
    // Only `search` takes several.
    #[arg(long, value_name = "rule", action = ArgAction::Set)]
    pub rule: Vec<String>,
    #[arg(long, value_name = "n")]
    pub threads: Option<usize>,
    #[arg(long, value_name = "size", value_parser = values::memory)]
    pub memory: Option<u64>,
}

#[derive(Args)]
pub struct Organisms {
    #[arg(value_name = "n", value_parser = values::whole::<0>)]
    pub cells: u64,
    #[command(flatten)]
    pub sheet: Sheet,
    #[command(flatten)]
    pub many: Many,
}

#[derive(Args)]
pub struct Diverge {
    #[arg(long, value_name = "xy", value_parser = values::cell, allow_hyphen_values = true, required = true)]
    pub flip: Vec<Point>,
    #[arg(id = "span", short = 'g', long = "generations", value_name = "n", value_parser = values::whole::<0>)]
    pub generations: Option<u64>,
    #[arg(long, value_name = "n", value_parser = values::whole::<1>)]
    pub step: Option<u64>,
    #[arg(long, value_name = "file", num_args = 0..=1, require_equals = true, default_missing_value = "-")]
    pub csv: Option<PathBuf>,
    #[command(flatten)]
    pub sheet: Sheet,
    #[arg(long, value_name = "n", value_parser = values::whole::<0>)]
    pub limit: Option<u64>,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Measure {
    #[arg(id = "duration", short = 'g', long = "generations", value_name = "n", value_parser = values::whole::<0>, default_value_t = 100, hide_default_value = true)]
    pub generations: u64,
    #[arg(id = "interval", long = "every", value_name = "n", value_parser = values::whole::<1>, default_value_t = 1, hide_default_value = true)]
    pub every: u64,
    #[arg(long, value_name = "xy", value_parser = values::cell, allow_hyphen_values = true)]
    pub flip: Vec<Point>,
    #[arg(long, value_name = "n", value_parser = values::whole::<1>, conflicts_with_all = ["pattern", "soup_id", "text"])]
    pub runs: Option<u64>,
    #[arg(long, value_name = "file", num_args = 0..=1, require_equals = true, default_missing_value = "-")]
    pub csv: Option<PathBuf>,
    #[command(flatten)]
    pub sheet: Sheet,
    #[arg(long, value_name = "column", requires = "sheet")]
    pub quantity: Option<Quantity>,
    #[arg(long, value_name = "text", requires = "sheet")]
    pub title: Option<String>,
    #[arg(long, requires = "sheet")]
    pub log: bool,
    #[arg(long, value_name = "wxh", value_parser = values::size, requires = "sheet")]
    pub size: Option<(u32, u32)>,
    #[command(flatten)]
    pub source: Source,
    #[arg(long, value_name = "engine")]
    pub engine: Option<Engine>,
    #[arg(long, value_name = "n")]
    pub threads: Option<usize>,
}

#[derive(Args)]
pub struct Sheet {
    #[arg(short = 'o', long = "output", value_name = "file")]
    pub sheet: Option<PathBuf>,
    #[arg(long, value_name = "theme", requires = "sheet")]
    pub theme: Option<Theme>,
}

#[derive(Args)]
pub struct Open {
    #[arg(long, value_name = "file", conflicts_with_all = ["pattern", "soup", "soup_id", "text", "rule", "grid", "labels", "arrows"])]
    pub script: Option<PathBuf>,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Circuit {
    #[arg(value_name = "formula", required = true)]
    pub formula: Vec<String>,
    #[arg(long, value_name = "setting", value_delimiter = ',')]
    pub set: Vec<String>,
    #[arg(id = "truth-table", long = "table")]
    pub table: bool,
    #[arg(id = "circuit-output", short = 'o', long = "output", value_name = "file")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "format", requires = "circuit-output")]
    pub to: Option<Format>,
    #[arg(long, value_name = "n")]
    pub threads: Option<usize>,
    #[arg(long, value_name = "size", value_parser = values::memory)]
    pub memory: Option<u64>,
}

#[derive(Args)]
pub struct Challenge {
    #[arg(id = "challenge", value_name = "challenge")]
    pub word: Option<PathBuf>,
    #[arg(id = "challenge-id", long = "id", value_name = "id", requires = "challenge")]
    pub id: Option<String>,
    #[arg(long, value_name = "text", requires = "challenge")]
    pub answer: Vec<String>,
    #[arg(long, requires = "challenge", conflicts_with = "answer")]
    pub hints: bool,
    #[arg(long, requires = "challenge", conflicts_with_all = ["answer", "hints"])]
    pub solution: bool,
}

#[derive(Args)]
pub struct Homework {
    #[arg(id = "challenges", value_name = "challenge", required = true)]
    pub words: Vec<PathBuf>,
    #[arg(id = "homework-title", long = "title", value_name = "text")]
    pub title: Option<String>,
    #[arg(id = "homework", short = 'o', long = "output", value_name = "file")]
    pub output: Option<PathBuf>,
    #[arg(id = "address", long = "link", value_name = "address", conflicts_with = "homework")]
    pub address: Option<String>,
}

#[derive(Args, Serialize)]
pub struct Check {
    #[arg(value_name = "path", required_unless_present_any = ["program", "marks", "counterexamples"])]
    #[serde(skip)]
    pub programs: Vec<PathBuf>,
    #[arg(id = "asked-grid", long = "grid", value_name = "grid")]
    grid: Option<String>,
    #[arg(id = "function", long = "name", value_name = "name", conflicts_with = "program")]
    names: Vec<String>,
    #[arg(long, value_name = "name", value_parser = ["classes", "construire", "with-classes", "build"], hide_possible_values = true, conflicts_with_all = ["function", "program"])]
    exercise: Option<String>,
    #[arg(id = "program", long = "command", value_name = "command")]
    command: Option<String>,
    // clap forgets what an option requires once something in conflict with that is given.
    #[arg(long, value_name = "command", requires = "program", conflicts_with_all = ["function", "exercise"])]
    build: Option<String>,
    #[arg(long, value_name = "seconds", value_parser = values::whole::<1>)]
    timeout: Option<u64>,
    #[arg(id = "pupil-memory", long = "memory", value_name = "size", value_parser = values::memory)]
    memory: Option<u64>,
    #[arg(id = "marks", long = "csv", value_name = "file", num_args = 0..=1, default_missing_value = "-")]
    pub csv: Option<String>,
    #[arg(id = "counterexamples", long = "html", value_name = "file", num_args = 0..=1, default_missing_value = "-")]
    pub html: Option<String>,
    #[arg(long, value_name = "folder")]
    pages: Option<String>,
}

impl Check {
    /// An option that is given, and that says how to check programs.
    pub fn option_for_programs(&self) -> Option<&'static str> {
        let options = [
            ("--grid", self.grid.is_some()),
            ("--name", !self.names.is_empty()),
            ("--exercise", self.exercise.is_some()),
            ("--command", self.command.is_some()),
            ("--html", self.html.is_some()),
            ("--pages", self.pages.is_some()),
        ];
        options.into_iter().find(|(_, is_given)| *is_given).map(|(option, _)| option)
    }
}

#[derive(Args)]
pub struct Worksheet {
    #[arg(value_name = "pattern", conflicts_with_all = ["names", "columns", "series"])]
    pub start: Option<PathBuf>,
    #[command(flatten)]
    pub file_options: FileOptions,
    #[arg(id = "worksheet", short = 'o', long = "output", value_name = "file")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "file")]
    pub key: Option<PathBuf>,
    #[arg(id = "heading", long = "title", value_name = "text")]
    pub title: Option<String>,
    #[arg(id = "blanks", short = 'g', long = "generations", value_name = "n", value_parser = values::blanks)]
    pub generations: Option<usize>,
    #[arg(long, value_name = "file")]
    pub names: Option<PathBuf>,
    #[arg(id = "columns", long = "column", value_name = "column", requires = "names")]
    pub columns: Vec<String>,
    #[arg(id = "series", long = "seed", value_name = "n")]
    pub seed: Option<u64>,
}

#[derive(Args, Serialize)]
pub struct Notebooks {
    #[arg(value_name = "folder")]
    #[serde(skip)]
    pub folder: Option<PathBuf>,
    #[arg(long)]
    answers: bool,
}

#[derive(Args)]
pub struct CheckpointOptions {
    #[arg(long, value_name = "file")]
    pub checkpoint: Option<PathBuf>,
    #[arg(long, value_name = "seconds", value_parser = values::seconds, requires = "checkpoint")]
    pub every: Option<Duration>,
}

fn repeatable(argument: Arg) -> Arg {
    argument.action(ArgAction::Append)
}

fn needs_width(argument: Arg) -> Arg {
    argument.conflicts_with_all(["box", "template"])
}

fn optional(argument: Arg) -> Arg {
    argument.required_unless_present(Resettable::Reset)
}

/// After `--soup`, the first word of `convert` is the file to write.
fn may_be_output(argument: Arg) -> Arg {
    argument.conflicts_with(Resettable::Reset)
}
