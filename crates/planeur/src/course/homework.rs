//! Challenges that a teacher sets.

use super::answer::check_count;
use super::challenge::Challenge;
use super::chapters;
use super::code::{self, Unpacked};
use super::fields::{self, field};
use super::name::{MAX_NAME, name_key, one_line, pupil_name};
use super::reading::MAX_CHALLENGES;
use super::words::malformed;
use crate::base::error::Result;
use crate::base::message::{escaped, printable};
use crate::{format, message};

const LETTER: char = 'h';

/// A title and some challenges. It travels in a link or in a page, and needs no server.
#[derive(Clone, Debug)]
pub struct Homework {
    title: String,
    challenges: Vec<Challenge>,
}

impl Homework {
    /// Challenges of the course or of the teacher's own, in this order. One that is given twice counts once.
    ///
    /// # Errors
    /// If the title is empty or long, if there are no challenges or over 100, or if [`verify`](Challenge::verify) refuses one.
    pub fn new(title: &str, challenges: Vec<Challenge>) -> Result<Homework> {
        let title = one_line(title)
            .ok_or_else(|| malformed(message!("homework-title", limit = MAX_NAME)))?;
        let mut homework = Homework { title, challenges: Vec::new() };
        for challenge in challenges {
            homework.add(challenge)?;
        }
        homework
            .challenges
            .iter()
            .filter(|own| own.source.is_some())
            .try_for_each(Challenge::verify)?;
        if homework.challenges.is_empty() {
            return Err(malformed(message!("homework-empty")));
        }
        fields::sections(&homework.text(), "homework")?;
        Ok(homework)
    }

    fn add(&mut self, challenge: Challenge) -> Result<()> {
        match self.challenges.iter().find(|other| other.id == challenge.id) {
            Some(other) if other.source == challenge.source => {}
            Some(_) => return Err(malformed(message!("challenge-same-id", id = challenge.id))),
            None => {
                check_count(self.challenges.len(), MAX_CHALLENGES)?;
                self.challenges.push(challenge);
            }
        }
        Ok(())
    }

    /// The whole course. It has no title, and is the same for every pupil.
    pub fn course() -> Homework {
        Homework { title: String::new(), challenges: chapters::challenges().cloned().collect() }
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its challenges, as the teacher sees them.
    pub fn challenges(&self) -> &[Challenge] {
        &self.challenges
    }

    /// Its challenges, with the predictions that a name gives. Capitals, accents and spaces make no difference.
    ///
    /// # Errors
    /// If the name has no letter, or is long.
    pub fn for_pupil(&self, name: &str) -> Result<Vec<Challenge>> {
        let name = if self.title.is_empty() { String::new() } else { pupil_name(name)? };
        self.challenges.iter().map(|challenge| challenge.for_pupil(&self.title, &name)).collect()
    }

    /// The homework with only the challenge of an id, if it has one.
    #[must_use]
    #[doc(hidden)]
    pub fn only(mut self, id: &str) -> Homework {
        self.challenges.retain(|challenge| challenge.id == id);
        self
    }

    /// The homework as what follows the `#` of a link to the page.
    pub fn link(&self) -> String {
        code::pack(LETTER, &self.text())
    }

    /// The page as one HTML file that opens on the homework. `script` is planeur's script.
    #[doc(hidden)]
    pub fn page(&self, script: &str) -> String {
        let title = escaped(&self.title) + " · ";
        format::page(&title, &format!(" homework=\"{}\"", self.link()), script)
    }

    /// The homework of a link or of a page, if the text has one.
    ///
    /// # Errors
    /// If it is cut, or comes from a later release.
    pub fn find(text: &str) -> Result<Option<Homework>> {
        match code::find_all(LETTER, text).next() {
            None => Ok(None),
            Some(Unpacked::Whole(text)) => Homework::from_text(&text).map(Some),
            Some(Unpacked::Cut(_)) => Err(malformed(message!("link-damaged"))),
            Some(Unpacked::LaterVersion) => Err(malformed(message!("challenge-later-version"))),
        }
    }

    /// The same, for a text that must have one.
    ///
    /// # Errors
    /// Those of [`find`](Homework::find), or if it has none.
    pub fn read(text: &str) -> Result<Homework> {
        Homework::find(text)?.ok_or_else(|| malformed(message!("link-damaged")))
    }

    /// The ids in order, then the text of each challenge that is the teacher's own.
    fn text(&self) -> String {
        let mut text = format!("planeur homework 1\n{}", field("title", &self.title));
        text.extend(self.challenges.iter().map(|challenge| field("challenge", &challenge.id)));
        text.extend(self.challenges.iter().filter_map(|challenge| challenge.source.as_deref()));
        text
    }

    fn from_text(text: &str) -> Result<Homework> {
        let sections = fields::sections(text, "homework")?;
        let own = Challenge::from_sections(text, &sections[1..])?;
        let mut homework = Homework { title: String::new(), challenges: Vec::new() };
        for field in &sections[0].fields {
            let value = printable(&field.value());
            if field.key == "title" {
                homework.title = value;
                continue;
            }
            let challenge =
                own.iter().find(|own| own.id == value).or_else(|| chapters::find(&value).ok());
            let later = || malformed(message!("challenge-later-version"));
            homework.add(challenge.ok_or_else(later)?.clone())?;
        }
        Ok(homework)
    }
}

impl Challenge {
    /// What a hand-in calls it: its id and, if it is a teacher's own, a digest of its text.
    pub fn key(&self) -> String {
        match &self.source {
            Some(source) => format!("{}#{:06x}", self.id, code::digest(source) >> 40),
            None => self.id.clone(),
        }
    }

    /// As a pupil gets it in the homework of a title. The course has none.
    pub(super) fn for_pupil(&self, title: &str, name: &str) -> Result<Challenge> {
        if title.is_empty() {
            return Ok(self.clone());
        }
        self.varied(code::digest(&format!("{title}\n{}\n{}", name_key(name), self.id)))
    }
}
