//! The room that a layout takes, as a bounding volume hierarchy.

use super::hull::Hull;

/// A hull that is all taken, or the hull of some smaller rooms.
#[derive(Debug)]
pub struct Room {
    hull: Hull,
    inside: Vec<Room>,
    /// How far those inside have been moved.
    shift: (i32, i32),
}

impl From<Hull> for Room {
    fn from(hull: Hull) -> Room {
        Room { hull, inside: Vec::new(), shift: (0, 0) }
    }
}

impl Room {
    /// Adds to a room that has not been moved.
    pub fn push(&mut self, room: Room) {
        debug_assert_eq!(self.shift, (0, 0));
        self.hull = self.hull.with(room.hull);
        self.inside.push(room);
    }

    pub fn moved(self, dx: i32, dy: i32) -> Room {
        let (x, y) = self.shift;
        Room { hull: self.hull.moved(dx, dy), inside: self.inside, shift: (x + dx, y + dy) }
    }

    /// Whether anything in it is near anything in another room, if that is moved.
    pub fn is_near(&self, other: &Room, dx: i32, dy: i32) -> bool {
        if !self.hull.is_near(&other.hull.moved(dx, dy)) {
            return false;
        }
        if self.inside.is_empty() {
            return other.inside.is_empty() || other.is_near(self, -dx, -dy);
        }
        // The two take turns to be opened.
        let (x, y) = self.shift;
        self.inside.iter().any(|room| other.is_near(room, x - dx, y - dy))
    }
}
