//! Challenges, their judge, and homework. `docs/challenges.md` has the formats.
//!
//! ```
//! use planeur::Language;
//! use planeur::course::Challenge;
//!
//! let challenge: Challenge = "planeur challenge 1
//! title: A quiet life
//! text: Draw four cells that never change.
//! board: 6x6
//! goal: still 4
//! solution: block at 2,2".parse()?;
//! assert!(challenge.judge(&"cell 2,1 1,2 3,2 2,3".parse()?)?.is_won());
//! let verdict = challenge.judge(&"cell 1,1 2,1 3,1 4,1".parse()?)?;
//! assert!(verdict.text(Language::English).contains("This cell has only 1 live neighbour"));
//! # Ok::<(), planeur::Error>(())
//! ```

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
mod name;
mod piece;
mod reading;
mod statement;
mod submissions;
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
pub use self::name::name_key;
pub use self::piece::Piece;
pub use self::submissions::Submissions;
pub use self::verdict::Verdict;
