//! What every other module needs: numbers, places, words and errors.

pub mod bits;
pub mod count;
pub mod error;
pub mod geometry;
pub mod isometry;
pub mod message;
pub mod names;
mod number;
pub mod parity;
pub mod seal;
pub mod text;

/// The value of one cell. 0 is dead.
pub type State = u8;

/// The memory limit of a reader or a universe that is given none.
pub const DEFAULT_MEMORY: u64 = 4_000_000_000;
