//! Making a homework, and beginning one.

use planeur::course::{self, Challenge, HandIn, Homework, name_key};
use planeur::{Error, Message};
use serde::{Deserialize, Serialize};

use super::cards::HomeworkCard;
use crate::refusal::Outcome;
use crate::viewer::call::Call;

/// How many characters of a challenge's title name the file that it opens.
const SHORT_TITLE: usize = 80;

/// A file, or with no name a text that was pasted.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// An error in it, with its name.
    pub fn blame(&self, error: &Error) -> Message {
        if self.name.is_empty() { error.describe() } else { error.in_file(self.name.as_str()) }
    }

    fn has_challenges(&self) -> bool {
        let first =
            self.text.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
        first.is_some_and(|line| line.trim().starts_with("planeur challenge"))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SourceKind {
    Challenges,
    HandIns,
    Homework,
}

/// The bytes that come with the request, as text.
pub fn text(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(planeur::characters(call.bytes).into_owned())
}

/// What the starts of some files are, if they are not patterns. A homework among hand-ins is there to mark them.
pub fn kind(_: &mut Call, sources: Vec<Source>) -> Outcome<Option<SourceKind>> {
    let texts = || sources.iter().map(|source| source.text.as_str());
    Ok(if texts().any(|text| !HandIn::find_all(text).is_empty()) {
        Some(SourceKind::HandIns)
    } else if sources.iter().any(Source::has_challenges) {
        Some(SourceKind::Challenges)
    } else if texts().any(|text| !matches!(Homework::find(text), Ok(None))) {
        Some(SourceKind::Homework)
    } else {
        None
    })
}

fn challenges_in(files: &[Source]) -> Outcome<Vec<Challenge>> {
    let mut challenges = Vec::new();
    for file in files {
        challenges.extend(Challenge::read_all(&file.text).map_err(|error| file.blame(&error))?);
    }
    Ok(challenges)
}

/// A teacher's own challenges, as a homework with the title of the first.
pub fn open(Call { viewer, .. }: &mut Call, files: Vec<Source>) -> Outcome<HomeworkCard> {
    let language = viewer.speaker.language();
    let challenges = challenges_in(&files)?;
    let title = challenges.first().map(|first| first.title(language)).unwrap_or_default();
    let title = String::from_iter(title.chars().take(SHORT_TITLE));
    Ok(HomeworkCard::new(&Homework::new(&title, challenges)?, language))
}

/// What a teacher has picked: challenges of the course, then those of some files.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picks {
    title: String,
    ids: Vec<String>,
    files: Vec<Source>,
}

pub fn compose(Call { viewer, .. }: &mut Call, picks: Picks) -> Outcome<HomeworkCard> {
    let mut challenges = Vec::new();
    for id in &picks.ids {
        challenges.push(course::find(id)?.clone());
    }
    challenges.extend(challenges_in(&picks.files)?);
    Ok(HomeworkCard::new(&Homework::new(&picks.title, challenges)?, viewer.speaker.language()))
}

/// The HTML file of a link. The bytes that come with the request are its script.
pub fn page(call: &mut Call, link: String) -> Outcome<String> {
    Ok(Homework::read(&link)?.page(&String::from_utf8_lossy(call.bytes)))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Naming {
    homework: String,
    typed: String,
    /// Those who have worked on it in this browser.
    known: Vec<String>,
}

/// The name to work under: one that is known, if what is typed is another spelling of it.
pub fn pupil(_: &mut Call, Naming { homework, typed, known }: Naming) -> Outcome<String> {
    let name = HandIn::new(&Homework::read(&homework)?, &typed)?.pupil().to_owned();
    Ok(known.into_iter().find(|other| name_key(other) == name_key(&name)).unwrap_or(name))
}
