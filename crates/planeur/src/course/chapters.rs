//! The course. Homework and hand-ins name its challenges by their ids, so a released challenge keeps its id,
//! its start and its goal.

use std::sync::OnceLock;

use super::challenge::Challenge;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::base::names::likeness;
use crate::message;

/// Some challenges on one subject, in the order to play them.
#[derive(Debug)]
pub struct Chapter {
    title: fn() -> Message,
    about: fn() -> Message,
    text: &'static str,
    challenges: OnceLock<Vec<Challenge>>,
}

static CHAPTERS: [Chapter; 6] = [
    Chapter::new(
        || message!("chapter-rules"),
        || message!("chapter-rules-about"),
        include_str!("../../course/1-rules.txt"),
    ),
    Chapter::new(
        || message!("chapter-organisms"),
        || message!("chapter-organisms-about"),
        include_str!("../../course/2-organisms.txt"),
    ),
    Chapter::new(
        || message!("chapter-chaos"),
        || message!("chapter-chaos-about"),
        include_str!("../../course/3-chaos.txt"),
    ),
    Chapter::new(
        || message!("chapter-past"),
        || message!("chapter-past-about"),
        include_str!("../../course/4-past.txt"),
    ),
    Chapter::new(
        || message!("chapter-machines"),
        || message!("chapter-machines-about"),
        include_str!("../../course/5-machines.txt"),
    ),
    Chapter::new(
        || message!("chapter-unknowable"),
        || message!("chapter-unknowable-about"),
        include_str!("../../course/6-unknowable.txt"),
    ),
];

impl Chapter {
    const fn new(title: fn() -> Message, about: fn() -> Message, text: &'static str) -> Chapter {
        Chapter { title, about, text, challenges: OnceLock::new() }
    }

    /// Its heading.
    pub fn title(&self) -> Message {
        (self.title)()
    }

    /// What it is about, in one sentence.
    pub fn about(&self) -> Message {
        (self.about)()
    }

    /// Its challenges.
    pub fn challenges(&self) -> &[Challenge] {
        self.challenges.get_or_init(|| {
            let all = Challenge::read_all(self.text).expect("the course is well formed");
            all.into_iter().map(|challenge| Challenge { source: None, ..challenge }).collect()
        })
    }
}

/// The chapters of the course, from the four rules to a computer.
pub fn chapters() -> &'static [Chapter] {
    &CHAPTERS
}

pub fn challenges() -> impl Iterator<Item = &'static Challenge> {
    CHAPTERS.iter().flat_map(Chapter::challenges)
}

/// The challenge of the course that has an id.
///
/// # Errors
/// If none has. The error offers the nearest.
pub fn find(id: &str) -> Result<&'static Challenge> {
    challenges().find(|challenge| challenge.id == id).ok_or_else(|| {
        let scores = challenges().filter_map(|other| Some((likeness(id, &other.id)?, other.id())));
        let message = match scores.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, nearest)) => message!("challenge-unknown-near", nearest = nearest),
            None => message!("challenge-unknown"),
        };
        Error::new(ErrorKind::Name, message.with("id", id))
    })
}
