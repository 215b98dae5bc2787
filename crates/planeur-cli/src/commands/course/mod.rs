//! The course and its homework: `planeur challenge`, `planeur homework`, and the hand-ins of `planeur check`.

mod challenge;
mod homework;
mod marks;
mod statement;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use planeur::course::{self, Challenge};
use planeur::{characters, message};

pub use self::challenge::challenge;
pub use self::homework::homework;
pub use self::marks::{HandIns, mark};
use crate::failure::{Failure, Outcome};

/// No challenge, answer or page of homework is longer.
const MAX_BYTES: u64 = 8 << 20;

/// What a word stands for: the challenges of a file, those of a chapter by its number, or one of the course.
fn challenges(word: &Path) -> Outcome<Vec<Challenge>> {
    let name = word.to_string_lossy();
    if word.is_file() || word == "-" || name.contains(['.', '/', '\\']) {
        let text = read_text(word)?;
        return Challenge::read_all(&text).map_err(|error| Failure::in_file(&*name, error));
    }
    let chapters = course::chapters();
    match name.parse::<usize>() {
        Ok(number) if (1..=chapters.len()).contains(&number) => {
            Ok(chapters[number - 1].challenges().to_vec())
        }
        Ok(_) => Err(Failure::Refusal(message!("chapter-unknown", count = chapters.len()), None)),
        Err(_) => Ok(vec![course::find(&name)?.clone()]),
    }
}

fn read_text(path: &Path) -> Outcome<String> {
    let text = if path == "-" { text_of(io::stdin()) } else { File::open(path).and_then(text_of) };
    text.map_err(|error| Failure::in_file(path.display().to_string(), error))
}

fn text_of(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if input.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(characters(&bytes).into_owned())
}
