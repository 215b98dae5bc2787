//! A document while it is being read: what the readers of all formats share.

pub mod brush;
pub mod options;
pub mod place;
pub mod short_runs;

use self::brush::Brush;
use self::options::Options;
use self::place::{Choices, Grid, Placement};
use super::malformed;
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::message::Message;
use crate::document::{Cells, Document, FileKind};
use crate::message;
use crate::rule::{Rule, RuleFolder};

/// About the memory that a comment takes beside its text.
const COMMENT_BYTES: u64 = 64;

pub struct Draft<'a> {
    options: &'a Options,
    /// The whole text. Errors point at slices of it.
    pub text: &'a str,
    pub document: Document,
    pub placement: Placement,
    /// The first cell of an RLE, which need not be in the first row or column that has a live one.
    pub corner: Option<Point>,
    /// The grid asked for in place of the document's own.
    grid: Option<Grid>,
    /// About the memory that the comments take.
    comment_bytes: u64,
    /// The rule that is asked for, while the cells still have the states of their own.
    asked_rule: Option<Rule>,
}

/// A rule and its grid, which follows the second of two rules that take turns.
fn split_suffix(rule: &str) -> (&str, Option<&str>) {
    let last = rule.rfind('|').unwrap_or(0);
    let colon = rule[last..].find(':').map(|colon| last + colon);
    colon.map_or((rule, None), |colon| (&rule[..colon], Some(&rule[colon..])))
}

impl<'a> Draft<'a> {
    pub fn new(options: &'a Options, text: &'a str) -> Draft<'a> {
        Draft {
            options,
            text,
            document: Document::default(),
            placement: Placement::Fixed,
            corner: None,
            grid: options.grid,
            comment_bytes: 0,
            asked_rule: None,
        }
    }

    /// The mark of live cells, if the user has named it.
    pub fn alive(&self) -> Option<&'a str> {
        self.options.alive.as_deref()
    }

    /// The width of a cell in a picture, if the user has given it.
    pub fn pixels(&self) -> Option<usize> {
        self.options.pixels.map(|pixels| pixels.max(1) as usize)
    }

    /// Notes what the file is taken for, unless that is known: a workbook holds a table.
    pub fn take_for(&mut self, kind: FileKind) {
        self.document.read_as.get_or_insert(kind);
    }

    /// Notes that the lines of `part`, a slice of the text, are left out as being `what`.
    pub fn skip(&mut self, part: &str, what: Message) {
        let part = part.trim();
        if part.is_empty() {
            return;
        }
        let first = self.line_of(part);
        let last = first + part.matches('\n').count();
        let lines = if first == last {
            message!("skipped-line", line = first.to_string())
        } else {
            message!("skipped-lines", first = first.to_string(), last = last.to_string())
        };
        self.document.skipped.push(lines.with("what", what));
    }

    /// The number of the line on which a slice of the text starts.
    fn line_of(&self, part: &str) -> usize {
        super::before(self.text, part).matches('\n').count() + 1
    }

    /// A fault in `part` of the text.
    pub fn fault(&self, part: &str, message: Message) -> Error {
        malformed(message).at(self.text, part)
    }

    /// Settles the rule and the grid, from the file's own rule and the reader's wishes.
    pub fn set_rule(&mut self, rule_text: Option<&str>, embedded: Option<&str>) -> Result<()> {
        let wished = self.options.rule.as_deref().map(split_suffix);
        let (own, own_suffix) = rule_text.map_or(("", None), split_suffix);
        if let Some(suffix) = own_suffix {
            self.document.topology =
                suffix.parse().map_err(|error: Error| error.at(self.text, suffix))?;
        }
        if let Some((_, Some(suffix))) = wished {
            self.grid = self.grid.or(Some(Grid::Exactly(suffix.parse()?)));
        }
        let base = wished.map(|(base, _)| base).filter(|base| !base.is_empty()).unwrap_or(own);
        if !base.is_empty() {
            let folder = RuleFolder {
                open: self.options.rule_files.as_deref(),
                memory: self.options.memory,
            };
            let rule = Rule::resolve(base, embedded, folder);
            self.document.rule = rule.map_err(|error| error.at(self.text, base))?;
            if base != own
                && let Ok(extended) = Rule::resolve(own, embedded, folder)
                && extended.base().is_some()
                && !extended.keeps_states_under(&self.document.rule)
            {
                self.asked_rule = Some(std::mem::replace(&mut self.document.rule, extended));
            }
        }
        Ok(())
    }

    pub fn set_generation(&mut self, text: &str) -> Result<()> {
        let generation = text.parse::<Count>().ok().filter(|generation| *generation >= 0);
        self.document.generation = generation
            .ok_or_else(|| self.fault(text, message!("generation-malformed", text = text)))?;
        Ok(())
    }

    /// Takes the text of a `#N`, `#O`, `#C` or `#D` line, which comes without its `#`.
    pub fn note(&mut self, line: &str) {
        let document = &mut self.document;
        match line.split_at_checked(1) {
            Some(("N", name)) if document.name.is_none() => {
                document.name = Some(name.trim().to_owned())
            }
            Some(("O", author)) if document.author.is_none() => {
                document.author = Some(author.trim().to_owned())
            }
            Some(("N" | "O" | "C" | "c" | "D", comment)) => self.comment(comment),
            _ => {}
        }
    }

    /// Takes a comment, which may give the name or the author as plaintext files do.
    pub fn labelled_comment(&mut self, text: &str) {
        match text.trim_start().split_once(':') {
            Some(("Name", name)) => self.note(&format!("N{name}")),
            Some(("Author", author)) => self.note(&format!("O{author}")),
            _ => self.comment(text),
        }
    }

    /// Warns that the text holds several patterns, of which the one that starts at `start` is read.
    pub fn warn_of_others(&mut self, start: &str) {
        let line = self.line_of(start).to_string();
        let pattern = match &self.document.name {
            Some(name) => message!("pattern-named-at", name = name.as_str(), line = line),
            None => message!("pattern-at", line = line),
        };
        self.document.warnings.push(message!("several-patterns", pattern = pattern));
    }

    pub fn comment(&mut self, text: &str) {
        self.comment_bytes += text.len() as u64 + COMMENT_BYTES;
        // Past the limit `finish` refuses.
        if self.check_memory(0).is_ok() {
            self.document
                .comments
                .push(text.strip_prefix(' ').unwrap_or(text).trim_end().to_owned());
        }
    }

    /// Refuses at once a text whose comments are too many for the memory limit.
    pub fn check_comment_lines(&self) -> Result<()> {
        let marks = memchr::memchr2_iter(b'#', b'!', self.text.as_bytes());
        let at_starts = marks.filter(|&at| at == 0 || self.text.as_bytes()[at - 1] == b'\n');
        self.check_memory(at_starts.count() as u64 * COMMENT_BYTES)
    }

    /// Refuses cells that would not fit beside the text and the comments.
    pub fn check_memory(&self, bytes: u64) -> Result<()> {
        Error::check_memory(
            bytes + self.text.len() as u64 + self.comment_bytes,
            self.options.memory,
        )
    }

    pub fn brush(&self) -> Brush {
        Brush::new(self.text.len() as u64, self.options.memory)
    }

    /// Takes what a brush painted, with its first cell at `origin`.
    pub fn keep(&mut self, brush: Brush, origin: &Point) -> Result<()> {
        self.document.cells = Cells::Pattern(brush.finish(origin)?);
        Ok(())
    }

    /// Takes what a brush painted from (0, 0), as a picture whose whole rectangle is `frame`.
    pub fn keep_in_frame(&mut self, brush: Brush, frame: Rect) -> Result<()> {
        self.document.frame = Some(frame.clone());
        self.placement = Placement::Centred(frame);
        self.keep(brush, &Point::default())
    }

    /// Puts the first cell of what was read at `origin`, whatever the grid.
    pub fn move_to(&mut self, Point { x, y }: &Point) {
        self.document.cells = Cells::Pattern(self.document.pattern().moved(x, y));
        self.document.frame = self.document.frame.take().map(|frame| frame.moved(x, y));
        self.placement = Placement::Fixed;
    }

    /// The cell from which a script counts: the corner of the RLE, of the picture, or else of the live cells.
    pub fn script_origin(&self) -> Point {
        let rect = || self.document.frame.clone().or_else(|| self.document.cells.extent());
        self.corner.clone().or_else(|| rect().map(|rect| rect.corner())).unwrap_or_default()
    }

    /// Takes a document that is whole already, to give it the rule that is asked for.
    pub fn adopt(&mut self, document: &Document) -> Result<()> {
        self.document = Document { warnings: Vec::new(), ..document.clone() };
        self.set_rule(None, None)?;
        self.asked_rule = Some(std::mem::replace(&mut self.document.rule, document.rule.clone()));
        Ok(())
    }

    pub fn finish(mut self) -> Result<Document> {
        self.check_memory(0)?;
        if let Some(rule) = self.asked_rule {
            self.document = self.document.with_rule(rule);
        }
        let choices = Choices { grid: self.grid, has_rule: self.options.rule.is_some() };
        place::on_grid(self.document, &self.placement, choices, self.options.memory)
    }
}
