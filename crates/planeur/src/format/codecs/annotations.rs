//! Labels and arrows in a file's comments, as commands of LifeViewer's scripts.
//!
//! ```text
//! #C [[ LABEL X Y ZOOM "text" ]]
//! #C [[ ARROW X1 Y1 X2 Y2 ZOOM ]]
//! ```
//!
//! X and Y count from the pattern's corner. Reading takes these commands out of the comments. Writing puts each
//! back between the same two others, since a command such as `LABELSIZE` holds for the labels after it.

use super::output::Output;
use super::script_words::{Words, quoted, unquoted};
use crate::base::count::Count;
use crate::base::error::{ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::document::{Arrow, Document, Label, Source};
use crate::format::{after, before, span};
use crate::message;

/// A command that has been read.
struct Command<'a> {
    /// The whole of it, as a slice of the comments.
    text: &'a str,
    /// Its ZOOM, and what may follow that, such as `FIXED`.
    zoom: &'a str,
    annotation: Result<Annotation>,
}

enum Annotation {
    Label(Label),
    Arrow(Arrow),
}

/// Moves the labels and the arrows of a document's comments into the document. A command that makes none,
/// such as a label with no text, stays a comment.
pub fn read(document: &mut Document, corner: &Point) {
    if !document.comments.iter().any(|line| line.contains("LABEL") || line.contains("ARROW")) {
        return;
    }
    let text = std::mem::take(&mut document.comments).join("\n");
    let mut rest = text.as_str();
    let mut past_limits = 0_u64;
    for Command { text: command, zoom, annotation } in commands(&text, corner) {
        match annotation.and_then(|annotation| annotation.with_room_in(document)) {
            Ok(annotation) => {
                let follows_command = rest.len() < text.len();
                keep(&mut document.comments, before(rest, command), [follows_command, true]);
                rest = after(rest, command);
                let source = Source { line: document.comments.len(), zoom: zoom.into() };
                match annotation {
                    Annotation::Label(label) => document.annotations.push_label(label, source),
                    Annotation::Arrow(arrow) => document.annotations.push_arrow(arrow, source),
                }
            }
            Err(error) => past_limits += u64::from(error.kind() == ErrorKind::Limit),
        }
    }
    keep(&mut document.comments, rest, [rest.len() < text.len(), false]);
    if past_limits > 0 {
        document.warnings.push(message!("annotations-as-comments", count = past_limits));
    }
}

impl Annotation {
    fn with_room_in(self, document: &Document) -> Result<Annotation> {
        Document::check_room_after(match self {
            Annotation::Label(_) => document.labels().len(),
            Annotation::Arrow(_) => document.arrows().len(),
        })?;
        Ok(self)
    }
}

/// Adds the lines of a text to the comments. Where a command was taken from one of its ends, it is in the
/// middle of a script, which is opened or closed again unless nothing is left of it there.
fn keep(comments: &mut Vec<String>, text: &str, [was_cut_before, was_cut_after]: [bool; 2]) {
    let mut text = text.to_owned();
    if was_cut_before {
        text = format!("[[ {}", text.trim_start());
    }
    if was_cut_after {
        text = format!("{} ]]", text.trim_end());
    }
    const EMPTY: &str = "[[ ]]";
    let mut lines = Vec::from_iter(text.split('\n'));
    if was_cut_before && let Some(prose) = lines[0].strip_prefix(EMPTY) {
        lines.splice(..1, Some(prose.trim_start()).filter(|prose| !prose.is_empty()));
    }
    if was_cut_after && let Some(prose) = lines.last().and_then(|line| line.strip_suffix(EMPTY)) {
        lines.pop();
        lines.extend(Some(prose.trim_end()).filter(|prose| !prose.is_empty()));
    }
    comments.extend(lines.into_iter().map(str::to_owned));
}

/// The `LABEL` and `ARROW` commands of the scripts in a text.
fn commands<'a>(text: &'a str, corner: &'a Point) -> impl Iterator<Item = Command<'a>> {
    let mut words = Words::new(text);
    let mut previous = "";
    std::iter::from_fn(move || {
        loop {
            let word = words.next()?;
            let is_colour = matches!(std::mem::replace(&mut previous, word), "COLOR" | "COLOUR");
            if matches!(word, "LABEL" | "ARROW")
                && !is_colour
                && let Some(command) = command(text, word, words.clone(), corner)
            {
                return Some(command);
            }
        }
    })
}

fn command<'a>(
    text: &'a str,
    name: &'a str,
    words: Words<'a>,
    corner: &Point,
) -> Option<Command<'a>> {
    let mut words = words.peekable();
    let mut cell = || Some(corner.moved(coordinate(words.next()?)?, coordinate(words.next()?)?));
    let first = cell()?;
    let second = if name == "ARROW" { Some(cell()?) } else { None };
    let mut zoom = words.next().filter(|word| number(word).is_some())?;
    while let Some(more) = words.next_if(|word| *word == "FIXED" || number(word).is_some()) {
        zoom = span(text, zoom, more);
    }
    let (last, annotation) = match second {
        Some(second) => (zoom, Arrow::new(first, second).map(Annotation::Arrow)),
        None => {
            let caption = words.next()?;
            (caption, Label::new(first, &unquoted(caption)?).map(Annotation::Label))
        }
    };
    Some(Command { text: span(text, name, last), zoom, annotation })
}

/// A number with decimals, or a fraction.
fn number(word: &str) -> Option<f64> {
    let (above, below) = word.split_once('/').unwrap_or((word, "1"));
    let number = above.parse::<f64>().ok()? / below.parse::<f64>().ok()?;
    number.is_finite().then_some(number)
}

/// The nearest cell. An integer may have any size.
fn coordinate(word: &str) -> Option<Count> {
    if word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') {
        return word.parse().ok();
    }
    number(word)
        .filter(|number| number.abs() < 1e15)
        .map(|at| Count::from((at + 0.5).floor() as i64))
}

/// Writes the comments, the labels and the arrows, each line behind a prefix. `cells` is the rectangle whose
/// corner the file counts from.
pub fn write(document: &Document, cells: &Rect, prefix: &str, out: &mut Output) -> Result<()> {
    let usual = Source { line: usize::MAX, zoom: usual_zoom(document, cells).into() };
    let place = |cell: &Point| format!("{} {}", &cell.x - &cells.x, &cell.y - &cells.y);
    let labels = document.labels().iter().map(|label| {
        let Source { line, zoom } = label.source().unwrap_or(&usual);
        (*line, format!("LABEL {} {zoom} {}", place(label.at()), quoted(label.text())))
    });
    let arrows = document.arrows().iter().map(|arrow| {
        let Source { line, zoom } = arrow.source().unwrap_or(&usual);
        (*line, format!("ARROW {} {} {zoom}", place(arrow.from()), place(arrow.to())))
    });
    let mut waiting =
        [Vec::from_iter(labels), Vec::from_iter(arrows)].map(|all| all.into_iter().peekable());
    let mut write_up_to = |last: usize, out: &mut Output| -> Result<()> {
        for commands in &mut waiting {
            while let Some((_, command)) = commands.next_if(|(line, _)| *line <= last) {
                out.line(&format!("{prefix}[[ {} ]]", command.replace('\n', " ")))?;
            }
        }
        Ok(())
    };
    let mut is_in_script = false;
    for (line, comment) in document.comments.iter().enumerate() {
        if !is_in_script {
            write_up_to(line, out)?;
        }
        out.note(prefix, comment)?;
        let last_bracket = comment.split_whitespace().rfind(|word| matches!(*word, "[[" | "]]"));
        is_in_script = last_bracket.map_or(is_in_script, |bracket| bracket == "[[");
    }
    write_up_to(usize::MAX, out)
}

/// LifeViewer shows a label only near its ZOOM, so this is about that at which the whole pattern fits. It is
/// the pixels across a cell, or if it is negative the cells across a pixel.
fn usual_zoom(document: &Document, cells: &Rect) -> String {
    const VIEWER: u64 = 512;
    let all = document.annotated_bounds().map_or(cells.clone(), |bounds| bounds.hull(cells));
    match all.width.max(all.height).saturated().max(1) {
        side @ ..=VIEWER => (VIEWER / side).min(32).to_string(),
        side => format!("-{}", side.div_ceil(VIEWER).min(16)),
    }
}
