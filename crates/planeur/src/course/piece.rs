//! A pattern that is placed whole.

use std::fmt;

use super::board::{Board, Cells, MAX_SIDE, placed};
use super::words::{Words, malformed};
use crate::base::error::Result;
use crate::base::geometry::{Rect, Symmetry};
use crate::base::message::{Argument, Language};
use crate::format::Reader;
use crate::{gallery, message};

/// Ample for any piece. A few characters of RLE can stand for far more.
const MAX_BYTES: u64 = 2_000_000;

/// A pattern on a board. It is turned, flipped, put in its place, and then run for its phase.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piece {
    /// An id of the gallery, or an RLE with no header.
    pub name: String,
    /// The first column of its box, at phase 0.
    pub x: i64,
    /// The first row of that box.
    pub y: i64,
    /// Quarter turns clockwise.
    pub turns: u8,
    /// Whether left and right are then swapped.
    pub flip: bool,
    /// The generations that it has been run for, up to [`MAX_PHASE`](Piece::MAX_PHASE).
    pub phase: u32,
}

impl Piece {
    /// The last phase.
    pub const MAX_PHASE: u32 = 240;

    /// Its live cells.
    ///
    /// # Errors
    /// If its name is that of no small pattern of Life, or its phase is too late.
    pub fn cells(&self) -> Result<Cells> {
        Words::new(&self.phase.to_string()).count(0..=Piece::MAX_PHASE)?;
        let mut cells = shape(&self.name)?;
        for _ in 0..self.turns % 4 {
            cells = cells.iter().map(|&(x, y)| (-y, x)).collect();
        }
        if self.flip {
            cells = cells.iter().map(|&(x, y)| (-x, y)).collect();
        }
        let cells = placed(&cells, Symmetry::Identity, (self.x, self.y));
        if self.phase == 0 { Ok(cells) } else { Board::default().advance(&cells, self.phase) }
    }

    /// Reads `NAME at X,Y [turn DEGREES] [flip] [phase N]`.
    pub(super) fn read(line: &str) -> Result<Piece> {
        let mut words = Words::new(line);
        let name = usual_name(words.word())?;
        words.expect("at")?;
        let (x, y) = words.cell()?;
        let mut piece = Piece { name, x, y, ..Piece::default() };
        if words.takes("turn") {
            let turns = ["0", "90", "180", "270"].iter().position(|degrees| words.takes(degrees));
            piece.turns = turns.ok_or_else(|| words.lacks_one_of("90, 180, 270"))? as u8;
        }
        piece.flip = words.takes("flip");
        if words.takes("phase") {
            piece.phase = words.count(0..=Piece::MAX_PHASE)?;
        }
        words.end()?;
        Ok(piece)
    }
}

/// The gallery's id for any of its names. An RLE stays as it is.
pub fn usual_name(name: &str) -> Result<String> {
    shape(name)?;
    let entry = gallery::find(name).filter(|_| !is_rle(name));
    Ok(entry.map_or(name, |entry| entry.id()).to_owned())
}

fn is_rle(name: &str) -> bool {
    name.ends_with('!')
}

pub fn shape(name: &str) -> Result<Cells> {
    let reader = Reader::new().memory(MAX_BYTES);
    let document = if is_rle(name) { reader.read(name.as_bytes())? } else { reader.named(name)? };
    let pattern = document.pattern();
    let is_small =
        |bounds: Rect| Rect::new(&bounds.x, &bounds.y, MAX_SIDE, MAX_SIDE).covers(&bounds);
    if !document.rule().is_life() || !pattern.bounds().is_some_and(is_small) {
        return Err(malformed(message!("challenge-piece", name = name, side = MAX_SIDE)));
    }
    Ok(placed(&Board::default().cells(&pattern), Symmetry::Identity, (0, 0)))
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {},{}", self.name, self.x, self.y)?;
        if !self.turns.is_multiple_of(4) {
            write!(f, " turn {}", u32::from(self.turns % 4) * 90)?;
        }
        if self.flip {
            write!(f, " flip")?;
        }
        if self.phase > 0 {
            write!(f, " phase {}", self.phase)?;
        }
        Ok(())
    }
}

/// What a piece is called, in a message.
pub fn describe(name: &str) -> Argument {
    let Some(entry) = gallery::find(name).filter(|_| !is_rle(name)) else { return name.into() };
    Argument::translated([Language::English, Language::French].map(|language| entry.name(language)))
}
