//! The one error type.

use std::{fmt, io};

use super::message::{Argument, Message};
use crate::message;

/// The result of anything that planeur may refuse.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why planeur refused: a kind, a [`Message`] and, for a text, the place in it.
///
/// ```
/// use planeur::{Document, ErrorKind};
///
/// let error = "x = 3, y = 3\nbo$2bo$17".parse::<Document>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Format);
/// assert_eq!(error.position().map(|position| position.line()), Some(2));
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: Message,
    position: Option<Position>,
    /// Whether it is planeur's own limit on memory that was reached, and not the system's.
    is_memory_limit: bool,
    remedy: Option<Remedy>,
}

/// The option with which a reader would take a file that it has refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Remedy {
    /// So many a cell, and whether the background is dark.
    Pixels(u32, bool),
    NoScript,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A pattern's text is malformed, or its format cannot hold what is to be written.
    Format,
    /// A rule is malformed or unknown, or lacks a state that the pattern has.
    Rule,
    /// A grid is malformed.
    Topology,
    /// No pattern, or no symmetry, has this name.
    Name,
    /// A number is malformed or out of its range.
    Number,
    /// One of planeur's stated limits would be passed.
    Limit,
    /// The memory limit would be passed.
    Memory,
    /// The engine or the instruction set asked for cannot do this.
    Engine,
    /// A [`Budget`](crate::Budget) stopped a job that has no partial result.
    Stopped,
    /// Reading or writing failed.
    Io(io::ErrorKind),
}

/// A place in a text, with the characters around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    line: usize,
    excerpt: String,
    span: std::ops::Range<usize>,
}

impl Error {
    #[doc(hidden)]
    pub fn new(kind: ErrorKind, message: Message) -> Error {
        Error(Box::new(Details {
            kind,
            message,
            position: None,
            is_memory_limit: false,
            remedy: None,
        }))
    }

    /// Refuses a job that takes `needed` bytes when that is above `limit`.
    pub(crate) fn check_memory(needed: u64, limit: u64) -> Result<()> {
        if needed > limit { Err(Error::memory(limit)) } else { Ok(()) }
    }

    pub(crate) fn unless_stopped(finished: bool) -> Result<()> {
        if finished {
            Ok(())
        } else {
            Err(Error::new(ErrorKind::Stopped, message!("stopped-early")))
        }
    }

    pub(crate) fn memory(limit: u64) -> Error {
        let mut error =
            Error::new(ErrorKind::Memory, message!("memory-limit", limit = Message::bytes(limit)));
        error.0.is_memory_limit = true;
        error
    }

    /// The system has refused so many bytes.
    pub(crate) fn memory_refused(bytes: u64) -> Error {
        Error::new(ErrorKind::Memory, message!("memory-refused", size = Message::bytes(bytes)))
    }

    /// The same error, but if a share of a memory limit was reached, it names the whole.
    pub(crate) fn naming_limit(self, limit: u64) -> Error {
        if self.0.is_memory_limit { Error::memory(limit) } else { self }
    }

    /// Points at `part`, a slice of `text`, unless the error has a place already.
    pub(crate) fn at(mut self, text: &str, part: &str) -> Error {
        self.0.position = self.0.position.or_else(|| Position::of(text, part));
        self
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Error {
        self.0.remedy = Some(remedy);
        self
    }

    /// What a front end that has no options may offer.
    #[doc(hidden)]
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Whether the job was only too large, so that a cheaper way may do.
    pub(crate) fn is_about_size(&self) -> bool {
        matches!(self.kind(), ErrorKind::Memory | ErrorKind::Limit)
    }

    /// The cause, for people.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The cause, after the line if it has one.
    pub fn describe(&self) -> Message {
        let cause = self.message().clone();
        self.position().into_iter().fold(cause, |cause, position| {
            message!("at-line", line = position.line.to_string(), cause = cause)
        })
    }

    /// The cause, after the name of the file and the line.
    #[doc(hidden)]
    pub fn in_file(&self, file: impl Into<Argument>) -> Message {
        let message = match self.position() {
            Some(position) => message!("in-file-at-line", line = position.line.to_string()),
            None => message!("in-file"),
        };
        message.with("file", file).with("cause", self.message().clone())
    }

    /// The same error, whose message names the file.
    #[must_use]
    #[doc(hidden)]
    pub fn about(&self, file: &str) -> Error {
        Error::new(self.kind(), self.in_file(file))
    }

    /// Where the fault lies in the text that was read.
    pub fn position(&self) -> Option<&Position> {
        self.0.position.as_ref()
    }
}

impl Position {
    /// The most characters kept before, of and after the offending part.
    const CONTEXT: usize = 40;

    fn of(text: &str, part: &str) -> Option<Position> {
        let start = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
        let before = text.get(..start)?;
        let after = text.get(start + part.len()..)?;
        fn clip(characters: impl Iterator<Item = char>) -> String {
            characters.take_while(|&character| character != '\n').take(Position::CONTEXT).collect()
        }
        let head: String = clip(before.chars().rev()).chars().rev().collect();
        let [head, body, tail] = [head, clip(part.chars()), clip(after.chars())]
            .map(|piece| crate::base::message::printable(&piece));
        Some(Position {
            line: memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1,
            span: head.len()..head.len() + body.len(),
            excerpt: head + &body + &tail,
        })
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line, shortened if it is long, and safe to print.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    /// The bytes of the excerpt that are at fault.
    pub fn span(&self) -> std::ops::Range<usize> {
        self.span.clone()
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        let message = match error.kind() {
            io::ErrorKind::NotFound => message!("io-not-found"),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                message!("io-denied")
            }
            io::ErrorKind::IsADirectory => message!("io-directory"),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => message!("io-full"),
            _ => message!("io-other", cause = error.to_string()),
        };
        Error::new(ErrorKind::Io(error.kind()), message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe().fmt(f)
    }
}

impl std::error::Error for Error {}
