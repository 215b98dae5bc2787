//! What a pupil hands in: answers, and never scores.

use std::collections::{BTreeMap, BTreeSet};

use super::answer::{Answer, check_count};
use super::challenge::Challenge;
use super::code::{self, Unpacked};
use super::fields::{self, field};
use super::homework::Homework;
use super::name::pupil_name;
use super::reading::MAX_CHALLENGES;
use super::words::malformed;
use crate::base::error::{Error, Result};
use crate::base::message::printable;
use crate::message;

const LETTER: char = 'a';

/// A pupil's answers to a homework, or to the course.
///
/// ```
/// use planeur::course::{self, HandIn, Homework, Marks};
///
/// let homework = Homework::new("Week 1", course::chapters()[0].challenges().to_vec())?;
/// let own = &homework.for_pupil("Zoé")?[0];
/// let mut hand_in = HandIn::new(&homework, "Zoé")?;
/// hand_in.set(own, own.solution().clone());
/// let marks = Marks::new(None, HandIn::find_all(&hand_in.code()))?;
/// assert_eq!((marks.rows()[0].pupil(), marks.rows()[0].won()), ("Zoé", 1));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandIn {
    pupil: String,
    title: String,
    /// By the key of each challenge, answered or not, in the homework's order.
    answers: Vec<(String, Answer)>,
}

/// The title of a homework, and the keys of its challenges.
type Subject<'a> = (&'a str, Vec<&'a str>);

impl HandIn {
    /// One with no answer yet. Only for the course may the name be empty.
    ///
    /// # Errors
    /// If the name has no letter, or is long.
    pub fn new(homework: &Homework, pupil: &str) -> Result<HandIn> {
        let is_nameless = homework.title().is_empty() && pupil.trim().is_empty();
        let pupil = if is_nameless { String::new() } else { pupil_name(pupil)? };
        Ok(HandIn { pupil, ..HandIn::blank(homework) })
    }

    pub(super) fn blank(homework: &Homework) -> HandIn {
        let blank = |challenge: &Challenge| (challenge.key(), Answer::default());
        let answers = homework.challenges().iter().map(blank).collect();
        HandIn { pupil: String::new(), title: homework.title().to_owned(), answers }
    }

    /// What tells the homework that it answers from another.
    pub(super) fn subject(&self) -> Subject<'_> {
        (&self.title, self.keys().collect())
    }

    /// The homework that most of some hand-ins answer. There may be several.
    pub(super) fn commonest<'a>(
        hand_ins: impl Iterator<Item = &'a HandIn>,
    ) -> BTreeSet<Subject<'a>> {
        let mut counts = BTreeMap::<Subject, usize>::new();
        hand_ins.for_each(|hand_in| *counts.entry(hand_in.subject()).or_default() += 1);
        let most = counts.values().copied().max();
        counts.retain(|_, count| Some(*count) == most);
        counts.into_keys().collect()
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.answers().map(|(key, _)| key)
    }

    /// The pupil's name.
    pub fn pupil(&self) -> &str {
        &self.pupil
    }

    /// The title of its homework, which is empty for the course.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The answer to each challenge, by its [`key`](Challenge::key).
    pub fn answers(&self) -> impl Iterator<Item = (&str, &Answer)> {
        self.answers.iter().map(|(key, answer)| (key.as_str(), answer))
    }

    /// Gives or replaces the answer to a challenge.
    pub fn set(&mut self, challenge: &Challenge, answer: Answer) {
        let key = challenge.key();
        match self.answers.iter_mut().find(|(other, _)| *other == key) {
            Some((_, earlier)) => *earlier = answer,
            None => self.answers.push((key, answer)),
        }
    }

    /// The code to hand in, alone or as a file.
    pub fn code(&self) -> String {
        let mut text = "planeur answers 1\n".to_owned();
        text += &field("pupil", &self.pupil);
        text += &field("homework", &self.title);
        for (key, answer) in &self.answers {
            text += &field("challenge", format!("{key}\n{answer}").trim_end());
        }
        code::pack(LETTER, &text)
    }

    /// Every code in a text, such as a mail or a chat. One that is cut is an error, which names its pupil if it can.
    pub fn find_all(text: &str) -> Vec<Result<HandIn>> {
        let read = |unpacked| match unpacked {
            Unpacked::Whole(text) => HandIn::from_text(&text),
            Unpacked::Cut(start) => Err(cut(&start)),
            Unpacked::LaterVersion => Err(malformed(message!("challenge-later-version"))),
        };
        code::find_all(LETTER, text).map(read).collect()
    }

    fn from_text(text: &str) -> Result<HandIn> {
        let mut hand_in = HandIn::default();
        for field in &fields::sections(text, "answers")?[0].fields {
            match field.key {
                "pupil" => hand_in.pupil = printable(&field.value()),
                "homework" => hand_in.title = printable(&field.value()),
                _ => {
                    check_count(hand_in.answers.len(), MAX_CHALLENGES)?;
                    let answer = Answer::read(text, &field.lines[1..], &[])?;
                    hand_in.answers.push((printable(field.lines[0]), answer));
                }
            }
        }
        Ok(hand_in)
    }
}

fn cut(start: &str) -> Error {
    let name =
        start.strip_prefix("planeur answers 1\npupil: ").and_then(|rest| rest.split_once('\n'));
    malformed(match name {
        Some((pupil, _)) if !pupil.is_empty() => message!("hand-in-cut-of", pupil = pupil),
        _ => message!("hand-in-cut"),
    })
}
