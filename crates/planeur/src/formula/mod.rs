//! Formulas of logic, and the Life patterns that compute them.
//!
//! # How a circuit works
//!
//! A stream of gliders is true, and its absence is false. An input is a Gosper gun with a *switch*
//! in front of it: an eater, which is taken away to make the input true. An output is a *lamp*: a
//! window that the stream flies through.
//!
//! There is one reaction. Two streams that cross at the right moment vanish, glider for glider, so
//! what goes on past the crossing is "a *unless* b" one way, and "b unless a" the other. Then
//! `not a` is "a gun unless a", `a and b` is "a unless not b", and De Morgan's laws give `or`.
//! Crossings alone cannot give `xor`: more gliders in one direction only ever mean more in that
//! direction and fewer in the other. So one of the two survivors is turned by a reflector, and a gun
//! fires across both. Its stream comes through if a and b are the same.
//!
//! Every stream goes down the plane, to the left or to the right, a row every four generations.
//! So a stream's timing is one number, its *delay*: its gliders are in row y at generation
//! 4y + delay, modulo its period. Each part starts in the phase that this gives for its row, and so
//! can slide along its stream without changing it. That leaves only room to find: the two operands
//! of a gate slide back from their crossing until nothing touches. It also says when the lamps are
//! right: after four generations for each row of the pattern.
//!
//! A formula is a tree, so no streams need to pass each other, as long as each use of an input has
//! its own gun and switch. A small output that is used again is built again. A large one would make
//! the pattern grow exponentially, and goes onto a *wire* of the bus: a stream of every other glider,
//! which leaves gaps wide enough for another wire to pass.
//!
//! | File | Its job |
//! |---|---|
//! | `tokens`, `parser`, `logic` | from a text to a [`Formula`] |
//! | `gates` | from its operators to the two gates that gliders have |
//! | `stream`, `part`, `hull`, `room` | where gliders fly and when; the parts' cells; the room that each takes |
//! | `layout` | parts in their places, and the search for room |
//! | `tree`, `wire`, `bus`, `plan` | the layout of one output; of a wire's pieces; of the outputs that share wires; of all |
//! | `machine` | the [`Circuit`] |

mod bus;
mod gates;
mod hull;
mod layout;
mod logic;
mod machine;
mod parser;
mod part;
mod plan;
mod room;
mod stream;
mod tokens;
mod tree;
mod wire;

pub use logic::Formula;
pub use machine::{Circuit, Port, Row};
