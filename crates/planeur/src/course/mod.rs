//! Challenges, their judge, and homework.

mod answer;
mod board;
mod fields;
mod piece;
mod words;

pub use self::answer::Answer;
pub use self::board::{Board, Cell, Cells, Region};
pub use self::piece::Piece;
