//! Challenges, their judge, and homework.

mod answer;
mod board;
mod challenge;
mod chapters;
mod code;
mod fields;
mod goal;
mod hand_in;
mod homework;
mod judge;
mod marks;
mod piece;
mod reading;
mod variation;
mod verdict;
mod words;

pub use self::answer::Answer;
pub use self::board::{Board, Cell, Cells, Region};
pub use self::challenge::{Challenge, Task};
pub use self::chapters::{Chapter, chapters, find};
pub use self::goal::RegionKind;
pub use self::hand_in::HandIn;
pub use self::homework::Homework;
pub use self::marks::{Column, Mark, Marks, Row};
pub use self::piece::Piece;
pub use self::verdict::Verdict;
