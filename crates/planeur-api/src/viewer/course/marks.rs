//! A teacher's table, from all that has been handed in.

use planeur::course::{self, HandIn, Homework, Mark, Marks, Row, Submissions};
use planeur::{Csv, message};
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::homework::Source;
use super::subject::{Series, Subject};
use crate::refusal::Outcome;
use crate::viewer::call::Call;

/// Keeps of each file what marking needs, as the page holds on to it: a homework's page is a megabyte.
pub fn gather(_: &mut Call, mut sources: Vec<Source>) -> Outcome<Vec<Source>> {
    for source in sources.iter_mut().filter(|one| HandIn::find_all(&one.text).is_empty()) {
        if let Ok(homework) = Homework::find(&source.text) {
            source.text = homework.map(|homework| homework.link()).unwrap_or_default();
        }
    }
    Ok(sources)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Codes {
    /// Hand-ins, and perhaps their homework.
    sources: Vec<Source>,
    /// The links of the homework that this browser has seen.
    known: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarkTable {
    title: String,
    columns: Vec<String>,
    rows: Vec<MarkRow>,
    /// What could not be read or judged.
    notes: Vec<String>,
    key: String,
    csv: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MarkRow {
    pupil: String,
    /// There is no total if nothing is judged.
    won: Option<usize>,
    marks: Vec<MarkCell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MarkCell {
    #[cfg_attr(test, ts(type = r#""right" | "wrong" | "blank" | "not-judged""#))]
    kind: &'static str,
    replay: Option<(Subject, Answer)>,
}

impl MarkRow {
    fn new(row: &Row, link: Option<&str>) -> MarkRow {
        let series = Series {
            homework: link.map(String::from),
            pupil: Some(row.pupil().to_owned()).filter(|name| !name.is_empty()),
        };
        let cell = |mark: &Mark| MarkCell {
            kind: mark.id(),
            replay: match mark {
                Mark::Judged { challenge, answer, .. } => {
                    let subject = Subject { series: series.clone(), id: challenge.id().to_owned() };
                    Some((subject, answer.clone().into()))
                }
                Mark::Blank | Mark::NotJudged => None,
            },
        };
        MarkRow {
            pupil: row.pupil().to_owned(),
            won: row.is_judged().then(|| row.won()),
            marks: row.marks().iter().map(cell).collect(),
        }
    }
}

pub fn marks(
    Call { viewer, .. }: &mut Call,
    Codes { sources, known }: Codes,
) -> Outcome<MarkTable> {
    let mut submissions = Submissions::default();
    for Source { name, text } in &sources {
        submissions.add(text, Some(name.as_str()).filter(|name| !name.is_empty()));
    }
    if submissions.code_count() == 0 && !submissions.unread().is_empty() {
        let notes = submissions.unread().iter().map(|cause| viewer.say(cause)).collect();
        return Ok(MarkTable { notes, ..MarkTable::default() });
    }
    for homework in known.iter().filter_map(|link| Homework::read(link).ok()) {
        submissions.add_homework(homework);
    }
    let marks = submissions.marks()?;

    let language = viewer.speaker.language();
    let link =
        submissions.homework().cloned().or_else(|| rebuilt(&marks)).map(|homework| homework.link());
    let note = |row: &Row| {
        let note = row.note()?.clone();
        Some(viewer.say(&match row.pupil() {
            "" => note,
            pupil => message!("marks-note-of", pupil = pupil, note = note),
        }))
    };
    let rows = marks.rows().iter().filter(|row| row.is_judged() || !row.pupil().is_empty());
    Ok(MarkTable {
        title: marks.title().to_owned(),
        columns: marks.columns().iter().map(|column| column.title(language)).collect(),
        rows: rows.map(|row| MarkRow::new(row, link.as_deref())).collect(),
        notes: marks.rows().iter().filter_map(note).collect(),
        key: viewer.say(&message!("marks-key")),
        csv: marks.csv(Csv::ForSpreadsheet(language)),
    })
}

/// A homework that gives each pupil the course's challenges of a table, to replay them. The course needs none.
fn rebuilt(marks: &Marks) -> Option<Homework> {
    let columns = marks.columns().iter();
    let challenges = columns.filter_map(|column| course::find(column.id()).ok().cloned());
    Homework::new(marks.title(), challenges.collect()).ok()
}
