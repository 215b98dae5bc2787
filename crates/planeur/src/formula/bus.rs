//! The layout of the trees that share wires.
//!
//! Seen with the head tilted to the right, wires are columns and their branches are rows. Each tree
//! lies below all that came before it, and to the right of the wires that are still in use.

use super::hull::Hull;
use super::layout::{Layout, Role, Source};
use super::stream::{Axis, Stream};
use super::wire;

/// From a wire's last tap to its eater.
const TO_EATER: i32 = 10;

pub struct Bus {
    layout: Layout,
    wires: Vec<Wire>,
    /// How many taps each wire has yet to get, whether it has started or not.
    taps_left: Vec<i32>,
    /// The room of a tap, and how far it moves its wire along [`Axis::DownRight`].
    tap_room: Hull,
    drift: i32,
}

struct Wire {
    /// How far it has got.
    end: Stream,
    /// Where it will end, along [`Axis::DownRight`].
    last_column: i32,
}

/// The wire and the branch of each tap that a layout asks for.
pub fn taps(layout: &Layout) -> impl Iterator<Item = (usize, Stream)> {
    layout.terminals.iter().filter_map(|terminal| match terminal.role {
        Role::Tap(wire) => Some((wire, terminal.place)),
        _ => None,
    })
}

impl Bus {
    /// A bus whose wires will get so many taps each.
    pub fn new(taps_left: Vec<i32>) -> Bus {
        let mut layout = Layout::new();
        let drift = wire::tap(&mut layout, Stream::LEFT).along(Axis::DownRight);
        Bus { layout: Layout::new(), wires: Vec::new(), taps_left, tap_room: layout.bounds, drift }
    }

    /// Adds a tree that drives the next wire.
    pub fn add_driver(&mut self, Source { layout, end }: Source) {
        let (dx, dy) = self.add(layout);
        let end = end.moved(dx, dy);
        let drift = self.drift * self.taps_left[self.wires.len()];
        self.wires.push(Wire { end, last_column: end.along(Axis::DownRight) + drift });
    }

    /// Adds a tree, and taps the wires for it. Returns how far it has moved the tree.
    pub fn add(&mut self, tree: Layout) -> (i32, i32) {
        let (dx, dy) = self.way_to_room(&tree.bounds);
        let mut taps = Vec::from_iter(taps(&tree));
        taps.sort_by_key(|(_, branch)| branch.along(Axis::DownLeft));
        for (number, branch) in taps {
            let wire = &mut self.wires[number];
            let row = branch.moved(dx, dy).along(Axis::DownLeft);
            let crossing = wire.end.ahead((row - wire.end.along(Axis::DownLeft)) / 2);
            wire.end = wire::tap(&mut self.layout, crossing);
            self.taps_left[number] -= 1;
            if self.taps_left[number] == 0 {
                self.layout.eat(wire.end, TO_EATER);
            }
        }
        self.layout.add(tree, dx, dy);
        (dx, dy)
    }

    /// A move by whole diagonal steps, as any other would change the colour of the lanes.
    fn way_to_room(&self, tree: &Hull) -> (i32, i32) {
        if self.wires.is_empty() {
            return (0, 0);
        }
        let in_use = self.wires.iter().zip(&self.taps_left).filter(|(_, taps)| **taps > 0);
        let column = in_use.map(|(wire, _)| wire.last_column).max().unwrap_or(0);
        let row = self.layout.bounds.high(Axis::DownLeft);
        let steps = |axis, taken: i32| (taken + self.tap_room.length(axis) - tree.low(axis)) / 2;
        let (right, left) = (steps(Axis::DownRight, column), steps(Axis::DownLeft, row));
        (right - left, right + left)
    }

    pub fn finish(self) -> Layout {
        self.layout
    }
}
