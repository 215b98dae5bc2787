//! An answer as the page edits it and stores it.

use planeur::Result;
use planeur::course::{self, Cell};
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piece {
    name: String,
    x: i16,
    y: i16,
    turns: u8,
    flip: bool,
    phase: u32,
}

impl From<Piece> for course::Piece {
    fn from(Piece { name, x, y, turns, flip, phase }: Piece) -> course::Piece {
        course::Piece { name, x: x.into(), y: y.into(), turns, flip, phase }
    }
}

impl From<course::Piece> for Piece {
    /// The model reads no place that is far from a board.
    fn from(course::Piece { name, x, y, turns, flip, phase }: course::Piece) -> Piece {
        Piece { name, x: x as i16, y: y as i16, turns, flip, phase }
    }
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    /// For each drawing, the cells that have been changed.
    drawings: Vec<Vec<Cell>>,
    pieces: Vec<Piece>,
    choice: Option<u8>,
    formula: Option<String>,
    none: bool,
}

impl Answer {
    /// It goes by way of its text, as in a hand-in, so that the model's limits hold for what storage gives.
    pub fn read(self) -> Result<course::Answer> {
        let answer = course::Answer {
            drawings: self.drawings.into_iter().map(course::Cells::from_iter).collect(),
            pieces: self.pieces.into_iter().map(course::Piece::from).collect(),
            choice: self.choice.map(usize::from),
            formula: self.formula,
            none: self.none,
        };
        answer.to_string().parse()
    }
}

impl From<course::Answer> for Answer {
    fn from(answer: course::Answer) -> Answer {
        Answer {
            drawings: answer.drawings.into_iter().map(Vec::from_iter).collect(),
            pieces: answer.pieces.into_iter().map(Piece::from).collect(),
            choice: answer.choice.map(|choice| choice as u8),
            formula: answer.formula,
            none: answer.none,
        }
    }
}
