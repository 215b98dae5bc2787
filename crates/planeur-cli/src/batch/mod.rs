//! One command on many inputs. They are shared between threads, and reported in their own order.

mod items;
mod lines;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{PoisonError, RwLock};
use std::thread;

use planeur::{Budget, Catalogue, Document, Language, Message, Progress, Value, message};
use planeur_host::memory;

pub use self::items::{Item, list};
pub use self::lines::{Style, real, whole, words};
use crate::args::{Common, Inputs, Source};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::progress::{REFRESH, Watch};
use crate::table::Table;
use crate::{overwriting, signals};

const MAX_THREADS: usize = 256;

pub struct Batch<'a> {
    pub items: Vec<Item>,
    pub style: Style,
    table: Option<Table>,
    /// Those of the table, between `file` and `error`.
    columns: &'static [&'static str],
    source: &'a Source,
    threads: usize,
    console: &'a Console,
}

/// One input, on its way through a command.
pub struct Task<'a> {
    /// Its place in [`Batch::items`].
    pub number: usize,
    pub file: String,
    pub input: Input,
    pub budget: &'a mut dyn Budget,
    pub warnings: Vec<Message>,
    /// Its value in each column of the table.
    pub row: Vec<Value>,
}

/// What a command makes of one input: the text to print.
type Job<'a> = &'a (dyn Fn(&mut Task) -> Outcome<String> + Sync);

struct Done {
    text: String,
    row: Vec<Value>,
    remarks: Vec<Message>,
    warnings: Vec<Message>,
}

impl Inputs {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.source.pattern.iter().chain(&self.more).cloned().collect()
    }

    /// Whether the results need the names of their inputs.
    pub fn are_many(&self) -> bool {
        let is_collection = self.source.pattern.as_deref().is_some_and(items::is_collection);
        self.csv.is_some() || is_collection || !self.more.is_empty()
    }
}

impl<'a> Batch<'a> {
    /// `columns` are those of a table, between `file` and `error`.
    pub fn new(
        inputs: &'a Inputs,
        columns: &'static [&'static str],
        common: &Common,
        console: &'a Console,
    ) -> Outcome<Batch<'a>> {
        let paths = inputs.paths();
        if paths.iter().filter(|path| *path == "-").count() > 1 {
            return Err(Failure::usage(message!("usage-stdin-twice")));
        }
        // A wrong rule is told once, and not for each file.
        input::reader(&inputs.source)?.adopt(&Document::default())?;
        let items = items::list(&paths);
        let table = Table::open(inputs.csv.as_deref(), common.json, console)?;
        if let Some(table) = &table {
            let files = items.iter().filter_map(|item| item.path.as_deref());
            let typed = paths.iter().map(PathBuf::as_path);
            overwriting::check_apart(table.target.path(), files.chain(typed))?;
        }
        let style = match &table {
            Some(table) if table.is_printed() => Style::Csv,
            _ if common.json => Style::Json,
            _ => Style::Text,
        };
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = inputs.threads.filter(|&threads| threads > 0).unwrap_or_else(cores);
        Ok(Batch {
            threads: threads.min(items.len()).min(MAX_THREADS),
            style,
            table,
            columns,
            items,
            source: &inputs.source,
            console,
        })
    }

    /// That of the words in the table.
    pub fn language(&self) -> Language {
        self.table.as_ref().map_or(Language::English, |table| table.csv.language())
    }

    /// Prints each input's result, or why it has none. It fails at the end if any did.
    pub fn run(&self, job: Job) -> Outcome {
        let shared = Shared::default();
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.threads {
                let (sender, shared) = (sender.clone(), &shared);
                scope.spawn(move || {
                    while let Some(number) = shared.take(self.items.len()) {
                        _ = sender.send((number, self.attempt(number, job, shared)));
                    }
                });
            }
            drop(sender);
            let outcome = self.print(&results);
            shared.is_abandoned.store(true, Ordering::Relaxed);
            outcome
        })
    }

    /// An input first gets its thread's share of the memory. If that is too little, it waits to have it all,
    /// so that no result depends on the number of threads.
    fn attempt(&self, number: usize, job: Job, shared: &Shared) -> Outcome<Done> {
        let whole = self.source.memory.unwrap_or(shared.memory);
        let item = &self.items[number];
        let within = |memory| {
            let input = item.load(self.source, memory, self.console)?;
            let warnings = input.document.warnings().to_vec();
            let remarks = input::remarks(&input.document, self.console);
            let budget = &mut |_: &Progress| shared.goes_on();
            let mut task =
                Task { number, file: item.name(), input, budget, warnings, row: Vec::new() };
            let text = job(&mut task).map_err(|failure| failure.about(&task.file))?;
            Ok(Done { text, row: task.row, remarks, warnings: task.warnings })
        };
        let can_be_read_again = item.path.as_ref().is_none_or(|path| {
            path != "-" && path.metadata().map_or(true, |found| found.is_file())
        });
        if can_be_read_again && self.threads > 1 {
            let _share = shared.turns.read().unwrap_or_else(PoisonError::into_inner);
            match within(whole / self.threads as u64) {
                Err(Failure::OutOfMemory(_)) => {}
                outcome => return outcome,
            }
        }
        let _whole = shared.turns.write().unwrap_or_else(PoisonError::into_inner);
        within(whole)
    }

    fn print(&self, results: &mpsc::Receiver<(usize, Outcome<Done>)>) -> Outcome {
        let total = self.items.len();
        let mut watch = Watch::new(self.console, false);
        let columns = ["file"].iter().chain(self.columns).chain(&["error"]).copied();
        let mut rows =
            self.table.as_ref().map_or(String::new(), |table| table.csv.heading(columns));
        let mut waiting = BTreeMap::new();
        let mut printed = 0;
        let mut refused = 0_u64;
        loop {
            let result = results.recv_timeout(REFRESH);
            // What a signal cut short is no result.
            if matches!(result, Err(RecvTimeoutError::Disconnected)) || watch.is_interrupted() {
                break;
            }
            waiting.extend(result);
            while let Some(outcome) = waiting.remove(&printed) {
                refused += u64::from(outcome.is_err());
                let file = self.items[printed].name();
                rows += &self.row(&file, &outcome);
                watch.suspend(|| self.print_one(&file, outcome, &mut rows))?;
                printed += 1;
            }
            let done = printed + waiting.len();
            watch.show(done as f64 / total as f64, || {
                message!("batch-progress", done = done, total = total)
            });
        }
        let end = watch.finish(message!("done-patterns", count = printed, total = total));
        let written = self.table.as_ref().map_or(Ok(()), |table| table.write(&rows));
        self.console.last_failure([written, end])?;
        if refused > 0 {
            return Err(Failure::Refusal(
                message!("batch-refused", count = refused, total = total),
                None,
            ));
        }
        Ok(())
    }

    /// An input's line of the table, if there is one.
    fn row(&self, file: &str, outcome: &Outcome<Done>) -> String {
        let Some(table) = &self.table else { return String::new() };
        let (values, cause) = match outcome {
            Ok(done) => (done.row.clone(), None),
            Err(failure) => {
                (vec![Value::Missing; self.columns.len()], failure.clone().into_message())
            }
        };
        let error = cause.map(|cause| Catalogue::new(self.language()).say(&cause));
        table.csv.rows([[words(Some(file))].into_iter().chain(values).chain([words(error)])])
    }

    /// A table that is printed gives up its rows as they come.
    fn print_one(&self, file: &str, outcome: Outcome<Done>, rows: &mut String) -> Outcome {
        let text = match outcome {
            Ok(Done { text, remarks, warnings, .. }) => {
                for cause in remarks {
                    let remark = message!("in-file", file = file, cause = cause);
                    self.console.aside(&self.console.say(&remark));
                }
                for cause in warnings {
                    self.console.warn(&message!("in-file", file = file, cause = cause));
                }
                text
            }
            Err(failure) => {
                self.console.report(failure.clone());
                let cause = failure.into_message().map(|cause| cause.to_string());
                self.style.refusal(file, &cause.unwrap_or_default())
            }
        };
        match self.style {
            Style::Csv => self.console.print(&std::mem::take(rows)),
            Style::Text | Style::Json => self.console.print(&text),
        }
    }
}

/// What the threads have in common.
struct Shared {
    next: AtomicUsize,
    /// Whether the results are no longer wanted.
    is_abandoned: AtomicBool,
    /// The memory limit, if none is given.
    memory: u64,
    /// Read by those that use a share of the memory, and written by one that uses it all.
    turns: RwLock<()>,
}

impl Default for Shared {
    fn default() -> Shared {
        Shared {
            next: 0.into(),
            is_abandoned: false.into(),
            memory: memory::fair_share(),
            turns: RwLock::new(()),
        }
    }
}

impl Shared {
    fn goes_on(&self) -> bool {
        !self.is_abandoned.load(Ordering::Relaxed) && !signals::has_come()
    }

    fn take(&self, total: usize) -> Option<usize> {
        Some(self.next.fetch_add(1, Ordering::Relaxed))
            .filter(|&next| next < total && self.goes_on())
    }
}
