//! Why a request gets no reply.

use std::io;

use planeur::{Error, ErrorKind, Message, message};

/// A reply, or why there is none.
pub type Outcome<T = ()> = Result<T, Refusal>;

/// A cause for people, and its kind for programs.
#[derive(Debug)]
pub struct Refusal {
    /// What it is about.
    pub kind: RefusalKind,
    /// The cause, with its line if it has one.
    pub message: Message,
}

/// What a [`Refusal`] is about. A carrier chooses its exception by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// The request is unknown, or an argument is missing or of the wrong type.
    Malformed,
    /// An argument or a pattern is wrong, or passes a limit.
    Value,
    /// The memory limit would be passed.
    Memory,
    /// Reading or writing failed.
    Io(io::ErrorKind),
}

impl Refusal {
    pub(crate) fn malformed(cause: &str) -> Refusal {
        Refusal {
            kind: RefusalKind::Malformed,
            message: message!("request-malformed", cause = cause),
        }
    }

    /// An error in a file, with the file's name.
    pub fn in_file(error: Error, file: &str) -> Refusal {
        Refusal { message: error.in_file(file), ..error.into() }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        let kind = match error.kind() {
            ErrorKind::Memory => RefusalKind::Memory,
            ErrorKind::Io(kind) => RefusalKind::Io(kind),
            _ => RefusalKind::Value,
        };
        Refusal { kind, message: error.describe() }
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Refusal {
        Refusal { kind: RefusalKind::Value, message }
    }
}
