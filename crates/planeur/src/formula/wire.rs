//! The pieces of a wire, which carries a value to wherever it is used. Distances are in rows.
//!
//! A wire has a glider every 60 generations. Wires go down to the left, and the branches that leave
//! them go down to the right, 33 generations later: two such streams pass each other unharmed if their
//! delays differ by 19 to 41. A wire's glider can also destroy two of a gun's, as the debris of the
//! first eats the second, and so stop a whole stream. That is what makes two streams of one.

use super::hull::Hull;
use super::layout::{FAR, Layout, Role, Source, Terminal};
use super::part::{GUN, HALF_GUN, REFLECTION};
use super::stream::{Crossing, LEFT_DELAY, Stream};

/// One glider of each stream vanishes.
const DRIVE: Crossing = Crossing { aside: 0, later: -7 };
const RENEW: Crossing = Crossing { aside: 0, later: 7 };

/// One glider of the first stream vanishes with two of the second.
const TAP: Crossing = Crossing { aside: 0, later: 3 };
const RECEIVE: Crossing = Crossing { aside: 1, later: 9 };
const RECEIVE_REFLECTED: Crossing = Crossing { aside: 0, later: -10 };

// A wire has its old delay after a tap, and a branch gives a tree's delays.
const _: () = {
    let branch = LEFT_DELAY + REFLECTION.later + DRIVE.later + TAP.later;
    assert!(TAP.later + RENEW.later + 2 * REFLECTION.later == 0);
    assert!(branch + RECEIVE.later == LEFT_DELAY);
    assert!((branch + REFLECTION.later + RECEIVE_REFLECTED.later) % 30 == 0);
};

/// From a gun to its first crossing.
const RANGE: i32 = 10;

/// From one crossing or reflector to the next, with room for the parts between them.
const SPAN: i32 = 15;

/// Starts a wire that carries the opposite of a tree's stream, which goes to the left.
pub fn drive(tree: Source) -> Source {
    let mut layout = Layout::new();
    let reflected = layout.reflect(tree.end, 0);
    let end = reflected.ahead(SPAN).across(DRIVE);
    layout.eat(reflected, SPAN + RANGE);
    layout.fire(&HALF_GUN, RANGE, end);
    layout.reserve(Hull::flight(end, end.ahead(FAR)));
    layout.attach(tree);
    Source { layout, end }
}

/// Sends a branch off from here, with the opposite of the wire's value. Returns where the wire goes on.
///
/// The wire stops a gun. Half of that gun's gliders stop a new wire, and the other half are the branch.
/// Each gun is nearer to its crossing than what it meets there, so its stream is there first.
pub fn tap(layout: &mut Layout, wire: Stream) -> Stream {
    let branch = wire.across(TAP);
    layout.fire(&GUN, RANGE, branch);
    let renewed = layout.fly(branch, SPAN).across(RENEW);
    layout.fire(&HALF_GUN, RANGE, renewed);
    let aside = layout.reflect(renewed, RANGE);
    layout.reflect(aside, SPAN)
}

/// The room of a tap on a wire.
pub fn tap_room(wire: Stream) -> Hull {
    let mut layout = Layout::new();
    tap(&mut layout, wire);
    layout.bounds
}

/// Makes a tree's stream, which ends at `end`, the opposite of a branch from the wire with this number.
pub fn receive(layout: &mut Layout, wire: usize, end: Stream) {
    layout.fire(&GUN, RANGE, end);
    let branch = if end.way == 1 {
        let turn = end.across(RECEIVE_REFLECTED.reversed()).back(SPAN);
        layout.fly(turn, SPAN);
        let branch = turn.across(REFLECTION.reversed());
        layout.reflect(branch, 0);
        branch
    } else {
        end.across(RECEIVE.reversed())
    };
    layout.terminals.push(Terminal { role: Role::Tap(wire), place: branch });
    // The branch needs a clear way, and its tap a band of its own, wherever the wires will be.
    let far = branch.back(FAR);
    layout.reserve(Hull::flight(far, branch));
    let room = tap_room(far.across(TAP.reversed()));
    layout.reserve(room.with(room.moved(-FAR, -FAR)));
}
