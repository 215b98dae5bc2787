//! A class's hand-ins, judged again.

use std::collections::BTreeMap;

use super::answer::Answer;
use super::challenge::Challenge;
use super::chapters;
use super::hand_in::HandIn;
use super::homework::Homework;
use super::name::name_key;
use super::verdict::Verdict;
use super::words::malformed;
use crate::analysis::{Csv, Value};
use crate::base::error::Result;
use crate::base::message::{Catalogue, Language, Message};
use crate::message;

/// A table with a row for each hand-in and a column for each challenge.
#[derive(Clone, Debug)]
pub struct Marks {
    title: String,
    columns: Vec<Column>,
    rows: Vec<Row>,
}

/// One challenge of a table.
#[derive(Clone, Debug)]
pub struct Column {
    key: String,
    /// A teacher's own is known only from the homework.
    challenge: Option<Challenge>,
}

/// One pupil's marks.
#[derive(Clone, Debug)]
pub struct Row {
    pupil: String,
    marks: Vec<Mark>,
    note: Option<Message>,
}

/// What a pupil has done of one challenge.
#[derive(Clone, Debug)]
pub enum Mark {
    /// Nothing.
    Blank,
    /// An answer, which can be replayed.
    Judged {
        /// As this pupil got it.
        challenge: Box<Challenge>,
        /// What the pupil did.
        answer: Answer,
        /// What the judge says of it.
        verdict: Box<Verdict>,
    },
    /// The note of its row says why.
    NotJudged,
}

impl Marks {
    /// Judges hand-ins, and gives a row to each that could not be read. With no homework, it is the one that most
    /// of them answer.
    ///
    /// # Errors
    /// If there are no hand-ins.
    pub fn new(homework: Option<&Homework>, hand_ins: Vec<Result<HandIn>>) -> Result<Marks> {
        if hand_ins.is_empty() {
            return Err(malformed(message!("hand-in-none")));
        }
        let mut by_name = BTreeMap::<_, Vec<&HandIn>>::new();
        for hand_in in hand_ins.iter().flatten() {
            let namesakes = by_name.entry(name_key(hand_in.pupil())).or_default();
            if !namesakes.contains(&hand_in) {
                namesakes.push(hand_in);
            }
        }
        let whole = Vec::from_iter(by_name.values().flatten().copied());
        let mut marks = homework.map_or_else(|| Marks::for_most(&whole), Marks::for_homework);
        for namesakes in by_name.values() {
            for hand_in in namesakes {
                let mut row = marks.judge(hand_in)?;
                if namesakes.len() > 1 {
                    row.note.get_or_insert(message!("marks-same-name"));
                }
                marks.rows.push(row);
            }
        }
        for error in hand_ins.iter().filter_map(|hand_in| hand_in.as_ref().err()) {
            marks.add_unread(error.message().clone());
        }
        Ok(marks)
    }

    /// Gives a row to something that was handed in and could not be read.
    pub(super) fn add_unread(&mut self, cause: Message) {
        self.rows.push(self.unjudged("", cause));
    }

    fn for_homework(homework: &Homework) -> Marks {
        let column = |challenge: &Challenge| Column {
            key: challenge.key(),
            challenge: Some(challenge.clone()),
        };
        let columns = homework.challenges().iter().map(column).collect();
        Marks { title: homework.title().to_owned(), columns, rows: Vec::new() }
    }

    fn for_most(hand_ins: &[&HandIn]) -> Marks {
        let commonest = HandIn::commonest(hand_ins.iter().copied());
        let usual = hand_ins.iter().find(|one| commonest.contains(&one.subject()));
        let usual = usual.map(|&one| one.clone()).unwrap_or_default();
        let column = |key: &str| Column {
            key: key.to_owned(),
            challenge: chapters::find(key).ok().cloned(),
        };
        Marks {
            title: usual.title().to_owned(),
            columns: usual.keys().map(column).collect(),
            rows: Vec::new(),
        }
    }

    fn judge(&self, hand_in: &HandIn) -> Result<Row> {
        let pupil = hand_in.pupil();
        let has_column = |key: &str| self.columns.iter().any(|column| column.key == key);
        if hand_in.title() != self.title {
            return Ok(self.unjudged(
                pupil,
                match hand_in.title() {
                    "" => message!("marks-course"),
                    title => message!("marks-other-homework", title = title),
                },
            ));
        }
        let mut row = Row { pupil: pupil.to_owned(), marks: Vec::new(), note: None };
        if !hand_in.keys().all(has_column) {
            row.note = Some(message!("marks-other-challenges"));
        }
        for column in &self.columns {
            let answer = hand_in.answers().find(|(key, _)| *key == column.key);
            row.marks.push(match (answer.map(|(_, answer)| answer), &column.challenge) {
                (None, _) if row.note.is_some() => Mark::NotJudged,
                (None, _) => Mark::Blank,
                (Some(answer), _) if answer.is_blank() => Mark::Blank,
                (Some(_), None) => {
                    row.note = Some(message!("marks-needs-homework"));
                    Mark::NotJudged
                }
                (Some(answer), Some(challenge)) => {
                    let challenge = challenge.for_pupil(&self.title, pupil)?;
                    match challenge.judge(answer) {
                        Ok(verdict) => Mark::Judged {
                            challenge: challenge.into(),
                            answer: answer.clone(),
                            verdict: verdict.into(),
                        },
                        Err(error) => {
                            row.note = Some(error.message().clone());
                            Mark::NotJudged
                        }
                    }
                }
            });
        }
        Ok(row)
    }

    fn unjudged(&self, pupil: &str, note: Message) -> Row {
        Row {
            pupil: pupil.to_owned(),
            marks: vec![Mark::NotJudged; self.columns.len()],
            note: Some(note),
        }
    }

    /// The title of the homework, which is empty for the course.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The challenges.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The pupils by name, then the codes that could not be read.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The table as CSV: 1 for a win, 0 for a failure or a blank, and nothing where it is not judged.
    pub fn csv(&self, csv: Csv) -> String {
        let language = csv.language();
        let say = |message: &Message| Value::Text(Catalogue::new(language).say(message));
        let mut headings = vec![say(&message!("marks-pupil"))];
        headings.extend(self.columns.iter().map(|column| Value::Text(column.title(language))));
        headings.extend([say(&message!("marks-won")), say(&message!("marks-note"))]);
        let point = |mark: &Mark| match mark {
            Mark::NotJudged => Value::Missing,
            mark => Value::Whole(u8::from(mark.is_won()).into()),
        };
        let mut lines = vec![headings];
        for row in &self.rows {
            let mut line = vec![Value::Text(row.pupil.clone())];
            line.extend(row.marks.iter().map(point));
            line.push(if row.is_judged() {
                Value::Whole(row.won().into())
            } else {
                Value::Missing
            });
            line.push(row.note().map_or(Value::Missing, say));
            lines.push(line);
        }
        csv.start().to_owned() + &csv.rows(lines)
    }
}

impl Column {
    /// The id of its challenge.
    pub fn id(&self) -> &str {
        self.key.split('#').next().unwrap_or_default()
    }

    /// The title of its challenge, or the id if that is all that is known.
    pub fn title(&self, language: Language) -> String {
        self.challenge.as_ref().map_or(self.id().to_owned(), |challenge| challenge.title(language))
    }
}

impl Row {
    /// The pupil's name. A code that could not be read has none.
    pub fn pupil(&self) -> &str {
        &self.pupil
    }

    /// One for each column.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The challenges that are won.
    pub fn won(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_won()).count()
    }

    /// Whether any of it is judged.
    pub fn is_judged(&self) -> bool {
        self.marks.iter().any(|mark| !matches!(mark, Mark::NotJudged))
    }

    /// What the teacher should know: why something is not judged, or that a name comes twice.
    pub fn note(&self) -> Option<&Message> {
        self.note.as_ref()
    }
}

impl Mark {
    /// Whether the challenge is won.
    pub fn is_won(&self) -> bool {
        matches!(self, Mark::Judged { verdict, .. } if verdict.is_won())
    }

    /// The name that never changes: `right`, `wrong`, `blank` or `not-judged`.
    pub fn id(&self) -> &'static str {
        match self {
            Mark::Judged { .. } if self.is_won() => "right",
            Mark::Judged { .. } => "wrong",
            Mark::Blank => "blank",
            Mark::NotJudged => "not-judged",
        }
    }
}
