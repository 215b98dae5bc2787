//! Which piece of work is on the screen, for a viewer that keeps each of them.
//!
//! A drawing is a start and the edits made along its run. Whatever would destroy one, other than editing it
//! cell by cell, begins another: a load, a random fill of everything, going back past an edit.

/// The identity of a drawing. Undo restores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// No other drawing of the player has had it.
    pub number: u64,
    /// Whether it has a person's work, which is in no file and no other drawing.
    pub is_edited: bool,
    /// Whether its last edit replaced every cell, so that another such edit destroys no work.
    pub(crate) is_scratch: bool,
}
