//! The layout of a tree of gates. Distances are in rows.

use super::gates::Gate;
use super::hull::Hull;
use super::layout::{Layout, Role, Source, Terminal};
use super::part::GUN;
use super::stream::{LEFT_DELAY, Stream};
use super::wire;

/// From a gun to its switch, whose window is then clear of the gun's cells.
const TO_SWITCH: i32 = 5;

/// From a crossing to the eater or the reflector behind it.
const TO_EATER: i32 = 7;

/// From a crossing to a gun that fires beside the reflector, and from that gun to its first target.
const TO_SWEEP: i32 = 13;
const SWEEP: i32 = 6;

/// From the middle of a lamp to its eater.
const PAST_LAMP: i32 = 8;

impl Terminal {
    /// A switch's window has its eater in the middle. A stream always has a glider in a lamp's.
    pub fn window(self) -> Hull {
        match self.role {
            Role::Switch(_) => Hull::square(self.place, 2, 8),
            _ => Hull::square(self.place, 6, 12),
        }
    }

    /// The middle of its name, which is beside the window and off the stream.
    pub fn label(self) -> (i32, i32) {
        match self.role {
            Role::Switch(_) => self.place.cell(-10, 3),
            _ => self.place.cell(11, -3),
        }
    }

    fn add_to(self, layout: &mut Layout) {
        let (x, y) = self.label();
        layout.occupy(self.window());
        layout.occupy(Hull::of([(x - 3, y - 2), (x + 3, y + 2)]));
        layout.terminals.push(self);
    }
}

/// The stream that annihilates this one here.
fn opponent(stream: Stream) -> Stream {
    let delay = if stream.way == 1 { LEFT_DELAY } else { 0 };
    Stream { way: -stream.way, delay, ..stream }
}

/// A gate with all its operands, whose stream ends at `end`.
pub fn lay(gates: &[Gate], gate: usize, end: Stream) -> Source {
    let mut layout = Layout::new();
    match gates[gate] {
        Gate::Gun => layout.fire(&GUN, 0, end),
        Gate::Switch(input) => {
            layout.fire(&GUN, TO_SWITCH, end);
            Terminal { role: Role::Switch(input), place: end }.add_to(&mut layout);
        }
        Gate::Tap(number) => wire::receive(&mut layout, number, end),
        Gate::Unless(a, b) => {
            layout.eat(opponent(end), TO_EATER);
            layout.join([lay(gates, a, end), lay(gates, b, opponent(end))], end);
        }
        Gate::Same(a, b) => {
            let straight = opponent(end.back(TO_EATER)).back(TO_SWEEP);
            // A reflection takes 5 from the delay and changes the lane's colour. Gliders then vanish
            // if they are 4 apart, so this operand comes a generation late.
            let turned = Stream { way: end.way, delay: end.delay + 1, ..straight };
            let reflected = layout.reflect(turned, TO_EATER);
            layout.fly(reflected, TO_SWEEP);
            layout.fly(straight, TO_SWEEP);
            // This gun is the nearest, so its stream is there first, and the survivors need no eaters.
            layout.fire(&GUN, SWEEP + TO_EATER, end);
            layout.join([lay(gates, a, straight), lay(gates, b, turned)], end);
        }
    }
    Source { layout, end }
}

/// A tree that ends in the lamp of an output.
pub fn lamp(gates: &[Gate], gate: usize, output: usize) -> Layout {
    let mut layout = Layout::new();
    Terminal { role: Role::Lamp(output), place: Stream::RIGHT }.add_to(&mut layout);
    layout.eat(Stream::RIGHT, PAST_LAMP);
    layout.attach(lay(gates, gate, Stream::RIGHT));
    layout
}
