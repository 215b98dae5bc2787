//! Pattern files, read and written. `docs/formats.md` describes each format.

mod checkpoint;
mod codecs;
mod draft;
mod losses;
mod reading;
mod web;
mod writer;

use std::fmt;
use std::str::FromStr;

pub use self::checkpoint::Checkpoints;
pub(crate) use self::codecs::apgcode;
#[cfg(feature = "workbooks")]
pub use self::codecs::workbook::table_text;
pub use self::draft::place::Grid;
pub use self::reading::{Reader, Template};
pub use self::web::is_link;
pub(crate) use self::web::page;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::message;

/// A format that planeur writes. It reads more, and tells them by their content.
///
/// A format parses from its name or from a file's extension, and displays as its usual extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, `.rle`. It keeps everything.
    Rle,
    /// A picture in `.` and `O` below its notes: `.cells` or `.txt`.
    Plaintext,
    /// Golly's quadtree, `.mc`, for patterns too large to list.
    Macrocell,
    /// One cell's coordinates a line, `.lif`.
    Life106,
    /// The picture in `.` and `O` and nothing else, as a pupil's program reads it: `.life`.
    Bare,
    /// The states as a table for a spreadsheet, and nothing else: `.csv`.
    Csv,
}

impl Format {
    /// Whether it holds only cells, with no rule, grid, generation, notes, labels or arrows.
    pub fn is_export(self) -> bool {
        matches!(self, Format::Bare | Format::Csv)
    }

    /// Whether it writes every cell of a rectangle, dead ones too.
    fn is_picture(self) -> bool {
        matches!(self, Format::Plaintext | Format::Bare | Format::Csv)
    }

    fn has_two_states(self) -> bool {
        matches!(self, Format::Plaintext | Format::Bare | Format::Life106)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Format> {
        match name.to_ascii_lowercase().as_str() {
            "rle" => Ok(Format::Rle),
            "cells" | "txt" | "plaintext" => Ok(Format::Plaintext),
            "mc" | "macrocell" => Ok(Format::Macrocell),
            "lif" | "life106" => Ok(Format::Life106),
            "life" => Ok(Format::Bare),
            "csv" => Ok(Format::Csv),
            _ => Err(malformed(message!("format-name", name = name))),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Format::Rle => "rle",
            Format::Plaintext => "cells",
            Format::Macrocell => "mc",
            Format::Life106 => "lif",
            Format::Bare => "life",
            Format::Csv => "csv",
        })
    }
}

fn malformed(message: Message) -> Error {
    Error::new(ErrorKind::Format, message)
}

/// The lines of a text, each a slice of it.
fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let end = memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len());
        let line = (!text.is_empty()).then(|| &text[..end]);
        text = text.get(end + 1..).unwrap_or_default();
        line
    })
}

/// The rest of `text` from `part` on, which is a slice of it.
fn rest_from<'a>(text: &'a str, part: &str) -> &'a str {
    &text[part.as_ptr().addr() - text.as_ptr().addr()..]
}

/// What `text` has before `part`, which is a slice of it.
fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

/// What it has after.
fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &rest_from(text, part)[part.len()..]
}

/// The text from one of its slices to a later one.
fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    before(rest_from(text, first), after(text, last))
}

/// The first character of a text, as a slice of it.
fn first_character(text: &str) -> &str {
    &text[..text.chars().next().map_or(0, char::len_utf8)]
}

/// A line without its indent and its trailing spaces.
fn unindented(line: &str) -> &str {
    line.trim_start_matches(crate::base::text::is_space).trim_end()
}

/// The rule file that the `#T` lines of a macrocell or Life 1.06 file hold, if it has any.
fn embedded_rule<'a>(comments: impl Iterator<Item = &'a str>) -> Option<String> {
    let lines = comments.filter_map(|line| line.strip_prefix("#T"));
    let lines = Vec::from_iter(lines.map(|line| line.strip_prefix(' ').unwrap_or(line)));
    (!lines.is_empty()).then(|| lines.join("\n"))
}
