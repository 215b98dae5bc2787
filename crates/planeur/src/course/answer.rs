//! What a pupil has done. A challenge spells its own cells in the same way.

use std::fmt;
use std::str::FromStr;

use super::board::{Cell, Cells};
use super::piece::Piece;
use super::words::{Words, malformed};
use crate::base::error::{Error, Result};
use crate::base::message::printable;
use crate::message;

/// The most drawings, pieces and choices of a challenge.
pub const MAX_DRAWINGS: u32 = 8;
pub const MAX_PIECES: u32 = 40;
pub const MAX_CHOICES: u32 = 8;

/// An answer to a challenge. By default, nothing has been touched. It displays as the text that it is read from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// For each drawing, the cells that have been changed, either way.
    pub drawings: Vec<Cells>,
    /// The pieces that have been placed.
    pub pieces: Vec<Piece>,
    /// The choice that has been made, from 0.
    pub choice: Option<usize>,
    /// The formula that has been typed.
    pub formula: Option<String>,
    /// Whether the pupil says that there is no parent.
    pub none: bool,
}

impl Answer {
    /// Whether nothing has been touched.
    pub fn is_blank(&self) -> bool {
        self.to_string().is_empty()
    }

    /// Reads lines that are slices of `text`. Rows show a whole drawing, which began as one of `starts`.
    pub(super) fn read(text: &str, lines: &[&str], starts: &[Cells]) -> Result<Answer> {
        let mut draft = Draft { starts, ..Draft::default() };
        for line in lines.iter().filter(|line| !line.trim().is_empty()) {
            draft.add(line).map_err(|error| error.on_line(text, line))?;
        }
        draft.end_drawing();
        while draft.answer.drawings.last().is_some_and(Cells::is_empty) {
            draft.answer.drawings.pop();
        }
        Ok(draft.answer)
    }

    /// The cells of one drawing, and those of the pieces.
    pub(super) fn cells(&self, drawing: usize, start: &Cells) -> Result<Cells> {
        let mut cells = self.drawings.get(drawing).map_or(start.clone(), |changes| changes ^ start);
        for piece in &self.pieces {
            cells.extend(piece.cells()?);
        }
        Ok(cells)
    }
}

/// An answer while it is read.
#[derive(Default)]
struct Draft<'a> {
    answer: Answer,
    starts: &'a [Cells],
    changes: Cells,
    /// The live cells of the present drawing's rows, if it has rows.
    drawn: Option<Cells>,
    next_row: Cell,
}

impl Draft<'_> {
    fn add(&mut self, line: &str) -> Result<()> {
        let mut words = Words::new(line);
        if let Some(formula) = &mut self.answer.formula {
            *formula += "\n";
            *formula += &printable(words.rest());
        } else if words.takes("formula") {
            self.answer.formula = Some(printable(words.rest()));
        } else if line.chars().all(|sign| ".Oo*".contains(sign) || sign.is_whitespace()) {
            self.add_row(line);
        } else {
            return self.obey(words);
        }
        Ok(())
    }

    fn obey(&mut self, mut words: Words) -> Result<()> {
        if words.takes("at") {
            self.next_row = words.cell()?;
        } else if words.takes("cell") {
            while !words.is_empty() {
                self.changes.insert(words.cell()?);
            }
        } else if words.takes("then") {
            self.end_drawing();
            check_count(self.answer.drawings.len(), MAX_DRAWINGS)?;
        } else if words.takes("choice") {
            self.answer.choice = Some(words.count(1..=MAX_CHOICES)? as usize - 1);
        } else if words.takes("none") {
            self.answer.none = true;
        } else {
            check_count(self.answer.pieces.len(), MAX_PIECES)?;
            let line = words.rest();
            if !line.contains(" at") {
                return Err(malformed(message!("challenge-cells-line")));
            }
            self.answer.pieces.push(Piece::read(line)?);
            return Ok(());
        }
        words.end()
    }

    fn add_row(&mut self, row: &str) {
        let (left, y) = self.next_row;
        let signs = row.chars().filter(|sign| !sign.is_whitespace());
        let live = (left..).zip(signs).filter(|(_, sign)| *sign != '.');
        self.drawn.get_or_insert_default().extend(live.map(|(x, _)| (x, y)));
        self.next_row = (left, y + 1);
    }

    fn end_drawing(&mut self) {
        let mut changes = std::mem::take(&mut self.changes);
        if let Some(drawn) = self.drawn.take() {
            let start = self.starts.get(self.answer.drawings.len());
            changes = &changes ^ &start.map_or(drawn.clone(), |start| start ^ &drawn);
        }
        self.answer.drawings.push(changes);
        self.next_row = (0, 0);
    }
}

/// Refuses one more, if there are already as many as there may be.
pub fn check_count(count: usize, limit: u32) -> Result<()> {
    if count < limit as usize {
        return Ok(());
    }
    Err(malformed(message!("challenge-too-many", limit = limit)))
}

impl FromStr for Answer {
    type Err = Error;

    /// Rows are taken as drawn on an empty board. [`Challenge::read_answer`](super::Challenge::read_answer)
    /// knows what the board had.
    fn from_str(text: &str) -> Result<Answer> {
        Answer::read(text, &Vec::from_iter(text.lines()), &[])
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        let touched = self.drawings.iter().rposition(|changes| !changes.is_empty());
        for (number, changes) in
            self.drawings[..touched.map_or(0, |last| last + 1)].iter().enumerate()
        {
            if number > 0 {
                lines.push("then".to_owned());
            }
            if !changes.is_empty() {
                let cells = String::from_iter(changes.iter().map(|(x, y)| format!(" {x},{y}")));
                lines.push(format!("cell{cells}"));
            }
        }
        lines.extend(self.pieces.iter().map(Piece::to_string));
        lines.extend(self.choice.map(|choice| format!("choice {}", choice + 1)));
        lines.extend(self.none.then(|| "none".to_owned()));
        // It comes last, as it may have several lines.
        let formula = self.formula.as_deref().map(str::trim).filter(|text| !text.is_empty());
        lines.extend(formula.map(|formula| format!("formula {formula}")));
        f.write_str(&lines.join("\n"))
    }
}
