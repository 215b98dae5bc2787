//! A teacher's table, from all that has been handed in.

use planeur::course::{self, Challenge, HandIn, Homework, Mark, Marks, Row};
use planeur::{Csv, Message, message};
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::hand_ins::hand_ins_in;
use super::homework::Source;
use super::subject::{Series, Subject};
use crate::refusal::Outcome;
use crate::viewer::call::Call;

/// Keeps of each file what marking needs, as the page holds on to it: a homework's page is a megabyte.
pub fn gather(_: &mut Call, mut sources: Vec<Source>) -> Outcome<Vec<Source>> {
    for source in sources.iter_mut().filter(|one| HandIn::find_all(&one.text).is_empty()) {
        let homework = Homework::find(&source.text).map_err(|error| source.blame(&error))?;
        source.text = homework.map(|homework| homework.link()).unwrap_or_default();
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
    let Pile { homework, hand_ins, unread } = Pile::sort(&sources)?;
    let homework = homework.or_else(|| most_answered(&known, &hand_ins));
    if hand_ins.is_empty() && !unread.is_empty() {
        let notes = unread.iter().map(|cause| viewer.say(cause)).collect();
        return Ok(MarkTable { notes, ..MarkTable::default() });
    }
    let mut marks = Marks::new(homework.as_ref(), hand_ins.into_iter().map(Ok).collect())?;
    for cause in unread {
        marks.add_unread(cause);
    }

    let language = viewer.speaker.language();
    let link = homework.or_else(|| rebuilt(&marks)).map(|homework| homework.link());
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

/// All that a teacher has given.
#[derive(Default)]
struct Pile {
    homework: Option<Homework>,
    hand_ins: Vec<HandIn>,
    unread: Vec<Message>,
}

impl Pile {
    fn sort(sources: &[Source]) -> Outcome<Pile> {
        let mut pile = Pile::default();
        for source in sources {
            match Homework::find(&source.text) {
                Ok(Some(homework)) => {
                    pile.add_homework(homework)?;
                    if HandIn::find_all(&source.text).is_empty() {
                        continue;
                    }
                }
                Ok(None) => {}
                Err(error) => pile.unread.push(source.blame(&error)),
            }
            for hand_in in hand_ins_in(source) {
                match hand_in {
                    Ok(hand_in) => pile.hand_ins.push(hand_in),
                    Err(cause) => pile.unread.push(cause),
                }
            }
        }
        Ok(pile)
    }

    fn add_homework(&mut self, homework: Homework) -> Outcome {
        if self.homework.as_ref().is_some_and(|other| other.link() != homework.link()) {
            return Err(message!("marks-two-homeworks").into());
        }
        self.homework = Some(homework);
        Ok(())
    }
}

/// The homework among some links that at least half of the hand-ins answer.
fn most_answered(links: &[String], hand_ins: &[HandIn]) -> Option<Homework> {
    let answers = |homework: &Homework, hand_in: &HandIn| {
        let keys = homework.challenges().iter().map(Challenge::key);
        hand_in.title() == homework.title() && keys.eq(hand_in.answers().map(|(key, _)| key))
    };
    links.iter().filter_map(|link| Homework::read(link).ok()).find(|homework| {
        2 * hand_ins.iter().filter(|hand_in| answers(homework, hand_in)).count() >= hand_ins.len()
    })
}

/// A homework that gives each pupil the course's challenges of a table, to replay them. The course needs none.
fn rebuilt(marks: &Marks) -> Option<Homework> {
    let columns = marks.columns().iter();
    let challenges = columns.filter_map(|column| course::find(column.id()).ok().cloned());
    Homework::new(marks.title(), challenges.collect()).ok()
}
