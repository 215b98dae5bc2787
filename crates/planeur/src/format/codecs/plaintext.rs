//! Pictures in `.` and `O`: plaintext with its `!` comments, dblife with its counts, and bare ones.

use super::annotations;
use super::output::Output;
use super::setting::{self, Setting};
use crate::base::error::{Error, Result};
use crate::base::geometry::Rect;
use crate::base::text::{UNREADABLE, is_space};
use crate::document::{Document, FileKind};
use crate::format::draft::Draft;
use crate::format::{first_character, lines, unindented};
use crate::message;
use crate::pattern::{Pattern, Run};

pub fn is_picture(character: char) -> bool {
    matches!(character, '.' | ',' | ' ' | '\t' | '$' | 'O' | 'o' | '*' | 'X' | UNREADABLE)
}

/// Whether a text is a picture with no comment, in which it is clear which cells are alive.
pub fn is_bare_picture(text: &str) -> bool {
    if !text.chars().all(|character| character == '\n' || is_picture(character)) {
        return false;
    }
    match ['O', 'o', '*', 'X'].into_iter().filter(|&live| text.contains(live)).count() {
        0 => !text.contains(UNREADABLE),
        1 => true,
        _ => text.contains(['.', ',', '$']),
    }
}

/// The error for the character that `rest` starts with.
fn stray(draft: &Draft, rest: &str) -> Error {
    let character = first_character(rest);
    draft.fault(character, message!("picture-character", character = character))
}

pub fn read(draft: &mut Draft, body: &str) -> Result<()> {
    draft.take_for(FileKind::Plaintext);
    let setting = Setting::of(body);
    draft.set_rule(setting.rule, setting.embedded.as_deref())?;
    if let Some(generation) = setting.generation {
        draft.set_generation(generation)?;
    }
    let mut brush = draft.brush();
    let mut width = 0;
    let mut height = 0;
    let mut indent = usize::MAX;
    for line in lines(body).map(str::trim_end).skip_while(|line| line.is_empty()) {
        if let Some(comment) = unindented(line).strip_prefix('!') {
            if height > 0 && comment.starts_with("Name:") && draft.document.name.is_some() {
                draft.warn_of_others(body);
                break;
            }
            if !setting.has(comment) {
                draft.labelled_comment(comment);
            }
            continue;
        }
        // A line of dblife's commands has no cells.
        let row = if line.ends_with("@!") { "" } else { line };
        let mut count = 0_u64;
        for (at, character) in row.char_indices() {
            let (length, state) = match character {
                // A count never starts with a zero: that is an `O` mistyped.
                '0'..='9' if at + 1 < row.len() && (count > 0 || character != '0') => {
                    count = count.saturating_mul(10).saturating_add(character as u64 - '0' as u64);
                    continue;
                }
                'O' | 'o' | '*' | 'X' => (1, 1),
                '$' => (10, 0),
                _ if is_picture(character) => (1, 0),
                _ => return Err(stray(draft, &row[at..])),
            };
            let length = std::mem::take(&mut count).max(1).saturating_mul(length);
            brush.run(length, state).map_err(|error| error.at(draft.text, row))?;
        }
        if !row.is_empty() {
            (width, height) = (width.max(brush.x()), brush.y() + 1);
            indent = indent.min(row.chars().take_while(|&cell| is_space(cell)).count());
        }
        brush.go_to(0, brush.y() + 1)?;
    }
    if height == 0 {
        return Ok(());
    }
    // Where dots draw the dead cells, an indent common to all rows is no part of the frame.
    let indent = if body.contains('.') { indent as i64 } else { 0 };
    draft.keep_in_frame(brush, Rect::new(indent, 0, width - indent, height))
}

/// The rectangle that a picture of the document shows.
pub fn window(document: &Document, pattern: &Pattern) -> Rect {
    let window = match (document.frame(), pattern.bounds()) {
        (Some(frame), Some(bounds)) => frame.hull(&bounds),
        (frame, bounds) => frame.or(bounds).unwrap_or(Rect::new(0, 0, 1, 1)),
    };
    // A strip or a tube is shown from edge to edge.
    document.even_window(&document.topology.or_else(&window).hull(&window))
}

pub fn write(document: &Document, pattern: &Pattern, out: &mut Output) -> Result<()> {
    out.title(document, ["!Name: ", "!Author: "])?;
    setting::write(document, out)?;
    annotations::write(document, &window(document, pattern), "!", out)?;
    write_picture(document, pattern, out)
}

pub fn write_picture(document: &Document, pattern: &Pattern, out: &mut Output) -> Result<()> {
    let window = window(document, pattern);
    let [width, height] = [&window.width, &window.height].map(|side| side.saturated() as i64);
    let mut cursor = (0, 0);
    let mut draw = |Run { x, y, length, .. }| {
        for _ in cursor.1..y {
            out.repeat(b'.', width - std::mem::take(&mut cursor.0))?;
            out.line("")?;
        }
        out.repeat(b'.', x - cursor.0)?;
        cursor = (x + length, y);
        out.repeat(b'O', length)
    };
    pattern.runs(&window.corner(), &mut draw)?;
    draw(Run { x: 0, y: height, length: 0, state: 1 })
}
