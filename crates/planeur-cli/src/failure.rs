//! The ways a command ends early, each with its exit status.

use std::io;

use planeur::{Error, ErrorKind, Message, message};

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Clone)]
pub enum Failure {
    /// Status 0: the help was shown, or the reader of standard output has gone.
    Quiet,
    /// Status 1.
    Refusal(Message, Option<Box<planeur::Position>>),
    /// Status 1 too. More memory may help.
    OutOfMemory(Message),
    /// Status 2.
    Usage(Option<Message>),
    /// Status 130 after Ctrl-C, and 143 after SIGTERM.
    Interrupted(Message),
    /// The status of another program, which has told the user why.
    Status(u8),
}

impl Failure {
    /// A refusal whose cause `context` puts in its place.
    pub fn within(error: &Error, context: impl FnOnce(Message) -> Message) -> Failure {
        let cause = context(error.message().clone());
        let cause = match error.kind() {
            ErrorKind::Io(io::ErrorKind::BrokenPipe) => return Failure::Quiet,
            ErrorKind::Stopped => return Failure::Interrupted(cause),
            ErrorKind::Memory => {
                return Failure::OutOfMemory(message!("memory-advice", cause = cause));
            }
            _ => cause,
        };
        Failure::Refusal(cause, error.position().cloned().map(Box::new))
    }

    /// A wrong call.
    pub fn usage(cause: Message) -> Failure {
        Failure::Usage(Some(cause))
    }

    /// A refusal about a file.
    pub fn in_file(file: impl Into<planeur::Argument>, error: impl Into<Error>) -> Failure {
        let error = error.into();
        Failure::within(&error, |_| error.in_file(file))
    }

    /// The same failure, behind the name of the input that it is about.
    pub fn about(self, file: &str) -> Failure {
        let named = |cause| message!("in-file", file = file, cause = cause);
        match self {
            Failure::Refusal(cause, position) => Failure::Refusal(named(cause), position),
            Failure::OutOfMemory(cause) => Failure::OutOfMemory(named(cause)),
            other => other,
        }
    }

    pub fn into_message(self) -> Option<Message> {
        match self {
            Failure::Quiet | Failure::Status(_) => None,
            Failure::Usage(message) => message,
            Failure::Refusal(message, _)
            | Failure::OutOfMemory(message)
            | Failure::Interrupted(message) => Some(message),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::within(&error, |cause| cause)
    }
}
