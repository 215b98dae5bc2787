//! Challenges, their judge, and homework.

mod answer;
mod board;
mod challenge;
mod fields;
mod goal;
mod piece;
mod reading;
mod variation;
mod words;

pub use self::answer::Answer;
pub use self::board::{Board, Cell, Cells, Region};
pub use self::challenge::{Challenge, Task};
pub use self::goal::RegionKind;
pub use self::piece::Piece;
