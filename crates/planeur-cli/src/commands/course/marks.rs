//! `planeur check`, when it is given homework and not programs.

use std::path::{Path, PathBuf};

use planeur::course::{HandIn, Homework, Mark, Marks, Row, Submissions, Task};
use planeur::{Language, Message, message};
use planeur_host::files;
use serde::Serialize;

use super::{read_text, text_of};
use crate::args::{Check, Common};
use crate::batch::{self, Item};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::overwriting::{check_apart, is_report};
use crate::table::Table;

const PROGRAMS: [&str; 4] = [".py", ".py.txt", ".ipynb", ".java"];

/// What the arguments hold: codes, files, folders and zips.
pub struct HandIns {
    submissions: Submissions,
    /// Where the CSV goes, if it is asked for.
    table: Option<PathBuf>,
}

impl HandIns {
    /// Nothing, unless the paths hold more codes than programs, or a homework and no program.
    pub fn find(check: &Check) -> Outcome<Option<HandIns>> {
        let mut paths = check.programs.clone();
        let mut table = check.csv.as_deref().map(PathBuf::from);
        // The word after `--csv` is one more input, unless it names a table that holds nobody's work.
        if let Some(word) = table.clone().filter(|word| word != Path::new("-"))
            && (!is_report(&word)
                || word.is_file() && read_text(&word).is_ok_and(|text| holds_work(&text)))
        {
            paths.push(word);
            table = Some("-".into());
        }
        if paths.is_empty() {
            return Ok(None);
        }
        let mut items = batch::list(&paths);
        items.retain(|item| !is_earlier_table(item, table.as_deref()));
        let mut submissions = Submissions::default();
        let mut programs = 0;
        let mut missing = None;
        for item in &items {
            let name = item.name();
            if holds_work(&name) {
                submissions.add(&name, None);
            } else if PROGRAMS.iter().any(|end| name.to_lowercase().ends_with(end)) {
                programs += 1;
                submissions.add("", Some(&name));
            } else {
                match item.read(|input| text_of(input)) {
                    Ok(text) => submissions.add(&text, Some(&name)),
                    Err(failure) if paths.contains(&name.into()) => missing = Some(failure),
                    Err(failure) => failure
                        .into_message()
                        .into_iter()
                        .for_each(|cause| submissions.add_unread(cause)),
                }
            }
        }
        if submissions.code_count() <= programs && (programs > 0 || !submissions.has_homework()) {
            return Ok(None);
        }
        if let Some(table) = &table {
            check_apart(table, items.iter().filter_map(|item| item.path.as_deref()))?;
        }
        missing.map_or(Ok(Some(HandIns { submissions, table })), Err)
    }
}

fn holds_work(text: &str) -> bool {
    !HandIn::find_all(text).is_empty() || !matches!(Homework::find(text), Ok(None))
}

/// The table may be saved in the folder that is marked.
fn is_earlier_table(item: &Item, table: Option<&Path>) -> bool {
    let table =
        table.filter(|table| table.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv")));
    table.zip(item.path.as_deref()).is_some_and(|(table, path)| files::is_same_file(table, path))
}

#[derive(Serialize)]
struct RowReport<'a> {
    pupil: &'a str,
    won: usize,
    note: Option<String>,
    challenges: Vec<MarkReport<'a>>,
}

#[derive(Serialize)]
struct MarkReport<'a> {
    id: &'a str,
    verdict: &'a str,
    answer: Option<String>,
    reason: Option<String>,
    link: Option<String>,
}

pub fn mark(hand_ins: HandIns, check: &Check, common: &Common, console: &Console) -> Outcome {
    if let Some(option) = check.option_for_programs() {
        return Err(Failure::usage(message!("usage-not-for-homework", option = option)));
    }
    let table = Table::open(hand_ins.table.as_deref(), common.json, console)?;
    let marks = hand_ins.submissions.marks()?;
    if let Some(table) = &table {
        table.write(&marks.csv(table.csv))?;
    }
    if common.json {
        marks.rows().iter().try_for_each(|row| console.print_json(&report(&marks, row)?))
    } else if table.is_some_and(|table| table.is_printed()) {
        Ok(())
    } else {
        console.print(&table_text(&marks, console))?;
        if common.verbose { console.print(&answers_text(&marks, console)?) } else { Ok(()) }
    }
}

fn report<'a>(marks: &'a Marks, row: &'a Row) -> Outcome<RowReport<'a>> {
    let mut challenges = Vec::new();
    for (column, mark) in marks.columns().iter().zip(row.marks()) {
        let link = replay(mark, Language::default())?;
        let mut report =
            MarkReport { id: column.id(), verdict: mark.id(), answer: None, reason: None, link };
        if let Mark::Judged { answer, verdict, .. } = mark {
            report.answer = Some(answer.to_string());
            report.reason = Some(verdict.text(Language::default()));
        }
        challenges.push(report);
    }
    let note = row.note().map(Message::to_string);
    Ok(RowReport { pupil: row.pupil(), won: row.won(), note, challenges })
}

/// The link of the board as the pupil left it, or of a prediction's own start.
fn replay(mark: &Mark, language: Language) -> Outcome<Option<String>> {
    let Mark::Judged { challenge, answer, verdict } = mark else { return Ok(None) };
    let cells = match challenge.task() {
        Task::Choose | Task::Formula => return Ok(None),
        Task::Predict | Task::Correct => challenge.start().clone(),
        _ => challenge.cells(answer, verdict.drawing(), verdict.setting())?,
    };
    Ok(Some(challenge.document(&cells, language)?.link()?))
}

fn table_text(marks: &Marks, console: &Console) -> String {
    let width = marks.rows().iter().map(|row| row.pupil().chars().count()).max().unwrap_or(0);
    let mut text = format!("{}\n", marks.title());
    let mut numbers = String::new();
    for (column, number) in marks.columns().iter().zip(1..) {
        text += &format!("{number:3}  {}\n", column.title(console.language));
        numbers += &format!("{number:3}");
    }
    text += &format!("\n{:width$}{numbers}\n", "");
    for row in marks.rows() {
        let signs = String::from_iter(row.marks().iter().map(|mark| match mark {
            _ if mark.is_won() => "  ✓",
            Mark::Judged { .. } => "  ✗",
            Mark::Blank => "  ·",
            Mark::NotJudged => "  ?",
        }));
        let total = row.is_judged().then(|| format!("  {}/{}", row.won(), marks.columns().len()));
        let note = row.note().map(|note| format!("  {}", console.say(note)));
        let [total, note] = [total, note].map(Option::unwrap_or_default);
        text += &format!("{:width$}{signs}{total}{note}\n", row.pupil());
    }
    text + "\n" + &console.say(&message!("marks-key")) + "\n"
}

/// Each answer, with what the judge says and the link that replays it.
fn answers_text(marks: &Marks, console: &Console) -> Outcome<String> {
    let language = console.language;
    let mut text = String::new();
    for row in marks.rows() {
        for mark in row.marks() {
            let Mark::Judged { challenge, answer, verdict } = mark else { continue };
            text += &format!("\n{} · {}\n", row.pupil(), challenge.title(language));
            let answer = answer.to_string();
            let mut lines = Vec::from_iter(answer.lines().map(planeur::printable));
            lines.push(verdict.text(language));
            lines.extend(replay(mark, language)?);
            text.extend(lines.iter().map(|line| format!("  {line}\n")));
        }
    }
    Ok(text)
}
