//! `planeur check`, when it is given homework and not programs.

use std::path::{Path, PathBuf};

use planeur::course::{HandIn, Homework, Mark, Marks, Row, Task};
use planeur::{Language, Message, message};
use serde::Serialize;

use super::{read_text, text_of};
use crate::args::{Check, Common};
use crate::batch::{self, Item};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::overwriting::is_report;
use crate::table::Table;

const PROGRAMS: [&str; 4] = [".py", ".py.txt", ".ipynb", ".java"];

/// What the arguments hold: codes, files, folders and zips.
#[derive(Default)]
pub struct HandIns {
    homework: Option<Homework>,
    codes: Vec<planeur::Result<HandIn>>,
    /// The files that have no code, or that cannot be read.
    others: Vec<Message>,
    /// Where the CSV goes, if it is asked for.
    table: Option<PathBuf>,
}

impl HandIns {
    /// Nothing, unless the paths hold a homework, or more codes than programs.
    pub fn find(check: &Check) -> Outcome<Option<HandIns>> {
        let mut found = HandIns::default();
        let mut paths = check.programs.clone();
        // The word after `--csv` is one more input, unless it names a table that holds nobody's work.
        if let Some(word) = check.csv.as_deref().map(PathBuf::from) {
            let is_table = word == Path::new("-") || is_report(&word) && !holds_work(&word);
            found.table = Some(if is_table { word.clone() } else { "-".into() });
            paths.extend((!is_table).then_some(word));
        }
        if paths.is_empty() {
            return Ok(None);
        }
        let mut programs = 0;
        for item in batch::list(&paths) {
            let name = item.name();
            if PROGRAMS.iter().any(|end| name.to_lowercase().ends_with(end)) {
                programs += 1;
                found.others.push(no_code(&name));
            } else if !found.add(&name, None)? {
                found.add_file(&item)?;
            }
        }
        let is_homework = found.codes.len() > programs || found.homework.is_some() && programs == 0;
        Ok(is_homework.then_some(found))
    }

    fn add_file(&mut self, item: &Item) -> Outcome {
        let name = item.name();
        match item.read(|input| text_of(input)) {
            Ok(text) if self.add(&text, Some(&name))? => {}
            Ok(_) => self.others.push(no_code(&name)),
            Err(failure) => self.others.extend(failure.into_message()),
        }
        Ok(())
    }

    /// Takes the codes and the homework of a text, and says whether it had any.
    fn add(&mut self, text: &str, file: Option<&str>) -> Outcome<bool> {
        let codes = HandIn::find_all(text);
        let has_codes = !codes.is_empty();
        for code in codes {
            match (code, file) {
                (Err(error), Some(file)) => self.codes.push(Err(error.about(file))),
                (code, _) => self.codes.push(code),
            }
        }
        let homework = match Homework::find(text) {
            Ok(homework) => homework,
            // A pupil's reply may quote a part of the link.
            Err(_) if has_codes => None,
            Err(error) => return Err(file.map_or(error.clone(), |file| error.about(file)).into()),
        };
        let Some(homework) = homework else { return Ok(has_codes) };
        if self.homework.as_ref().is_some_and(|other| other.link() != homework.link()) {
            return Err(Failure::Refusal(message!("marks-two-homeworks"), None));
        }
        self.homework = Some(homework);
        Ok(true)
    }
}

fn holds_work(path: &Path) -> bool {
    let text = if path.is_file() { read_text(path).unwrap_or_default() } else { String::new() };
    !matches!(HandIns::default().add(&text, None), Ok(false))
}

fn no_code(file: &str) -> Message {
    message!("in-file", file = file, cause = message!("hand-in-none"))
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
    let mut marks = Marks::new(hand_ins.homework.as_ref(), hand_ins.codes)?;
    hand_ins.others.into_iter().for_each(|note| marks.add_unread(note));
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
