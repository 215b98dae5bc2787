//! Super and Investigator, which extend a two-state rule with states that mark cells or act on them.
//!
//! Each is written once, as the questions that a cell asks. Answering them gives the next state, and
//! following both answers to each gives the circuit.

use crate::base::{State, bits};

/// A set of states, a bit for each.
pub type States = u32;

pub const fn set(mut states: &[State]) -> States {
    let mut set = 0;
    while let [state, rest @ ..] = states {
        set |= 1 << *state;
        states = rest;
    }
    set
}

pub fn has(states: States, state: State) -> bool {
    states.unbounded_shr(state.into()) & 1 == 1
}

const ODD: States = 0xaaaa_aaaa;

/// The live states of Super that leave no trail.
const FLEETING: States = set(&[13, 15, 17, 19, 21, 23, 25]);

/// The dead states of Super in which no cell is born beside a wall.
pub const SHY: States = set(&[8, 14, 16, 18, 20, 22, 24]);

/// What the states of Investigator do to the cells beside them.
pub const KILLERS: States = set(&[2, 3, 6, 7, 14, 16]);
pub const SOURCES: States = set(&[8, 9, 12, 13, 14]);
pub const CATALYSTS: States = set(&[15, 16]);
const ALWAYS_COUNTED: States = set(&[1, 2, 4, 6, 8, 10, 12, 15, 16]);
pub const COUNTED_FOR_BIRTH: States = ALWAYS_COUNTED | set(&[17, 19]);
pub const COUNTED_FOR_SURVIVAL: States = ALWAYS_COUNTED | set(&[18, 20]);

/// The first of each two states of Investigator that take turns.
const BLINKING: States = set(&[6, 10, 12, 19]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extension {
    Super,
    Investigator,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    /// Is a neighbour in one of these states? They never include the cell's own.
    Near(States),
    /// Does the cell live under the two-state rule, if these are the live states?
    Lives(States),
}

pub type Ask<'a> = &'a mut dyn FnMut(Question) -> bool;

impl Extension {
    pub fn states(self) -> u16 {
        match self {
            Extension::Super => 26,
            Extension::Investigator => 21,
        }
    }

    pub fn next(self, state: State, ask: Ask) -> State {
        match self {
            Extension::Super => next_in_super(state, ask),
            Extension::Investigator => next_in_investigator(state, ask),
        }
    }

    /// All the states that a pattern may come to have, if it starts with these.
    pub fn reachable(self, states: States) -> States {
        let follows = |state: usize| match (self, state as State) {
            (Extension::Super, 1) => set(&[2]),
            (Extension::Super, 3..=5) => set(&[3, 4]),
            (Extension::Super, 7 | 8) => set(&[7, 8, 13]),
            (Extension::Super, state @ (9 | 11)) => set(&[state + 1]),
            (Extension::Super, 16) => set(&[14]),
            (Extension::Super, 18 | 20 | 22 | 24) => set(&[18, 20, 22]),
            (Extension::Super, state) if has(FLEETING, state) => set(&[13]),
            (Extension::Super, _) => 0,
            (Extension::Investigator, state) => set(&[blinked(state)]),
        };
        let states = states | set(&[0, 1]);
        bits::ones(states.into()).fold(states, |all, state| all | follows(state))
    }
}

fn next_in_super(state: State, ask: Ask) -> State {
    use Question::{Lives, Near};
    let is_walled = state != super::WALL && ask(Near(set(&[super::WALL])));
    let is_barred = is_walled && has(ODD | SHY, state);
    let lives = !is_barred && ask(Lives(ODD));
    match (state, lives) {
        (super::WALL, _) => state,
        (7 | 8 | 13.., _) if is_walled => 0,
        (4 | 8, true) => state - 1,
        (_, true) if has(ODD, state) => state,
        (_, true) => newborn(ask),
        (5, _) => 4,
        (1 | 3 | 7 | 9 | 11, _) => state + 1,
        (16, _) if ask(Near(ODD | set(&[14]))) => 14,
        (18, _) if ask(Near(set(&[22]))) => 22,
        (20, _) if ask(Near(set(&[18]))) => 18,
        (22, _) if ask(Near(set(&[20]))) => 20,
        (24, _) if ask(Near(ODD | set(&[14, 18]))) => 18,
        _ if state == 14 || has(FLEETING, state) => 0,
        _ => state,
    }
}

/// A newborn takes the state of its parents, if they agree.
fn newborn(ask: Ask) -> State {
    let mut near = |states: States| ask(Question::Near(states));
    if near(set(&[1, 5])) {
        return 1;
    }
    let has_marked_parent = near(set(&[3]));
    if near(set(&[9])) {
        return if has_marked_parent || near(set(&[11])) || near(FLEETING) { 1 } else { 9 };
    }
    if near(set(&[11])) {
        return if has_marked_parent || near(FLEETING) { 1 } else { 11 };
    }
    let mixed = if has_marked_parent { 1 } else { 13 };
    if near(set(&[7])) {
        return mixed;
    }
    let mut parents = bits::ones(FLEETING.into()).filter(|&state| near(1 << state));
    match parents.next() {
        None => 1,
        Some(_) if parents.next().is_some() => mixed,
        Some(state) => state as State,
    }
}

fn next_in_investigator(state: State, ask: Ask) -> State {
    use Question::{Lives, Near};
    match state {
        0 if ask(Near(SOURCES)) => 1,
        0 if ask(Near(CATALYSTS)) && !ask(Near(set(&[1]))) => 0,
        0 => ask(Lives(COUNTED_FOR_BIRTH)).into(),
        1 if ask(Near(KILLERS)) => 0,
        1 => ask(Lives(COUNTED_FOR_SURVIVAL)).into(),
        _ => blinked(state),
    }
}

/// The state of Investigator that takes turns with this one, or else itself.
pub fn blinked(state: State) -> State {
    state + State::from(has(BLINKING, state)) - State::from(has(BLINKING << 1, state))
}
