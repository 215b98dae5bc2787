//! What is known of one dot of a picture.

use crate::base::State;

/// What the next generation does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(hidden)]
pub enum Change {
    /// It comes to life.
    Birth,
    /// It dies.
    Death,
}

/// A way to point cells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Mark {
    /// It is in a selection.
    Selected,
    /// It is a neighbour of the chosen cell.
    Neighbour,
    /// It is the chosen cell.
    Chosen,
}

/// One cell of a picture or, zoomed out, one square of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(hidden)]
pub struct Dot {
    pub(super) state: State,
    /// From 0 for a full dot to `FAINTEST` for one that is nearly empty.
    pub(super) faintness: u8,
    /// Its state among the ages, or 0.
    pub(super) age: State,
    pub(super) outside: bool,
    pub(super) change: Option<Change>,
    pub(super) mark: Option<Mark>,
}

impl Dot {
    pub(super) const FAINTEST: u8 = 15;

    /// Makes it faint if only a small part of it is not dead. It does not branch, as a soup's dots are unpredictable.
    #[inline(always)]
    pub(super) fn set_density(&mut self, density: f32) {
        // Half full is as dark as it gets, and the root spreads out the low densities of ash.
        let faintness = (1.0 - (2.0 * density).sqrt()) * f32::from(Dot::FAINTEST) + 0.5;
        self.faintness = (faintness as i32).max(0) as u8 * u8::from(self.state != 0);
    }

    /// A number below 2^12 that tells it from others, if it has no more than a state and a faintness.
    #[inline(always)]
    pub(super) fn plain_index(self) -> Option<usize> {
        let is_plain =
            !self.outside & (self.age == 0) & self.change.is_none() & self.mark.is_none();
        is_plain.then_some(usize::from(self.state) << 4 | usize::from(self.faintness))
    }

    /// The state of the cell or of one of the cells. It is 0 only if all are dead.
    pub fn state(self) -> State {
        self.state
    }

    /// Whether it is coloured by its age, or has a trail.
    pub fn has_age(self) -> bool {
        self.age != 0
    }

    /// Whether it lies off the grid.
    pub fn is_outside(self) -> bool {
        self.outside
    }

    /// Its birth or its death, if the raster found one.
    #[doc(hidden)]
    pub fn change(self) -> Option<Change> {
        self.change
    }

    /// How it is pointed out.
    #[doc(hidden)]
    pub fn mark(self) -> Option<Mark> {
        self.mark
    }
}
