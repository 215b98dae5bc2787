//! The searches for cells that meet conditions: where a pattern comes from, and what fits in a box or a width.

mod effort;
mod finds;
mod invent;
mod rewind;
mod rows;

pub use self::finds::{Finds, InventionKind};
pub use self::invent::Invention;
pub use self::rewind::{Ancestry, Rewind, RewindKind};
pub use self::rows::RowSearch;
