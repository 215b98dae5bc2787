//! The `@TABLE` section: transitions with variables and symmetries, of which the first match wins.

use std::collections::BTreeMap;

use super::diagram::{Diagram, MAX_WORK, StateSet, TooLarge};
use super::{Failure, Lines, bad_setting, settings, state_count};
use crate::base::State;
use crate::base::message::Message;
use crate::message;
use crate::rule::tree::Tree;

/// The neighbours in the order of a transition's fields, which goes round the cell.
fn ring(neighbourhood: &str) -> Option<&'static [(i64, i64)]> {
    Some(match neighbourhood.to_ascii_lowercase().as_str() {
        "vonneumann" => &[(0, -1), (1, 0), (0, 1), (-1, 0)],
        "moore" => &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        "hexagonal" => &[(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
        "onedimensional" => &[(-1, 0), (1, 0)],
        _ => return None,
    })
}

enum Symmetries {
    /// Each is an order in which the fields may be laid round the ring.
    Orders(Vec<Vec<usize>>),
    AnyOrder,
}

fn symmetries(name: &str, length: usize) -> Option<Symmetries> {
    let (turns, reflect) = match (name, length) {
        ("permute", _) => return Some(Symmetries::AnyOrder),
        ("none", _) => (1, false),
        ("reflect", 2) => (2, false),
        ("reflect_horizontal", 4 | 8) => (1, true),
        ("rotate4" | "rotate4reflect", 4 | 8) => (4, name.ends_with("reflect")),
        ("rotate8" | "rotate8reflect", 8) | ("rotate6" | "rotate6reflect", 6) => {
            (length, name.ends_with("reflect"))
        }
        ("rotate2", 6) => (2, false),
        ("rotate3", 6) => (3, false),
        _ => return None,
    };
    let steps = if reflect { vec![1, length - 1] } else { vec![1] };
    let order = |start: usize, step: usize| {
        (0..length).map(|place| (start + step * place) % length).collect()
    };
    let starts = (0..length).step_by(length / turns);
    Some(Symmetries::Orders(
        starts.flat_map(|start| steps.iter().map(move |&step| order(start, step))).collect(),
    ))
}

struct Compiler<'a> {
    states: u16,
    /// The number of cells that a transition looks at.
    inputs: usize,
    symmetries: Symmetries,
    variables: BTreeMap<&'a str, Vec<State>>,
    diagram: Diagram,
}

pub(super) fn parse(mut lines: &Lines, memory: u64) -> Result<(u16, Tree), Failure> {
    let [states, neighbourhood, symmetry] =
        settings(&mut lines, ["n_states", "neighborhood", "symmetries"])?;
    let states = state_count(states)?;
    let ring = ring(neighbourhood.1).ok_or_else(|| bad_setting(neighbourhood))?;
    let symmetries = symmetries(symmetry.1, ring.len()).ok_or_else(|| bad_setting(symmetry))?;
    let variables = BTreeMap::new();
    let diagram = Diagram::new(states, memory);
    let mut compiler = Compiler { states, inputs: ring.len() + 1, symmetries, variables, diagram };
    for &(number, line) in lines {
        match line.strip_prefix("var").filter(|_| line.contains('=')) {
            Some(definition) => compiler.define(definition).map_err(Cause::from),
            None => compiler.transition(line),
        }
        .map_err(|cause| cause.at(number))?;
    }
    let last = lines.last().map_or(symmetry.0, |(number, _)| *number);
    let tree = compiler
        .diagram
        .finish([&[(0, 0)], ring].concat())
        .map_err(|error| Cause::from(error).at(last))?;
    Ok((states, tree))
}

/// A failure that has no line yet.
enum Cause {
    Fault(Message),
    Memory,
}

impl Cause {
    fn at(self, line: usize) -> Failure {
        match self {
            Cause::Fault(message) => Failure::Fault((line, message)),
            Cause::Memory => Failure::Memory,
        }
    }
}

impl From<Message> for Cause {
    fn from(message: Message) -> Cause {
        Cause::Fault(message)
    }
}

impl From<TooLarge> for Cause {
    fn from(excess: TooLarge) -> Cause {
        match excess {
            TooLarge::Work => message!("table-too-large", limit = MAX_WORK).into(),
            TooLarge::Memory => Cause::Memory,
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', '\t', '=', '{', '}']).filter(|word| !word.is_empty())
}

impl<'a> Compiler<'a> {
    /// The states that a word stands for.
    fn states_of(&self, word: &str) -> Result<Vec<State>, Message> {
        let state = || {
            word.parse::<State>()
                .ok()
                .filter(|&state| u16::from(state) < self.states)
                .map(|state| vec![state])
        };
        self.variables
            .get(word)
            .cloned()
            .or_else(state)
            .ok_or_else(|| message!("table-word", word = word))
    }

    fn define(&mut self, definition: &'a str) -> Result<(), Message> {
        let mut words = words(definition);
        let name = words.next().unwrap_or_default();
        let mut members = Vec::new();
        for word in words {
            let fresh = Vec::from_iter(
                self.states_of(word)?.into_iter().filter(|state| !members.contains(state)),
            );
            members.extend(fresh);
        }
        if members.is_empty() {
            return Err(message!("table-word", word = name));
        }
        self.variables.insert(name, members);
        Ok(())
    }

    fn transition(&mut self, line: &'a str) -> Result<(), Cause> {
        let fields = if self.states <= 10 && self.variables.is_empty() && !line.contains(',') {
            Vec::from_iter(line.matches(|c: char| !c.is_whitespace()).take(self.inputs + 1))
        } else {
            Vec::from_iter(words(line).take(self.inputs + 1))
        };
        if fields.len() <= self.inputs {
            return Err(message!("table-fields", count = self.inputs + 1).into());
        }
        let lists =
            fields.iter().map(|field| self.states_of(field)).collect::<Result<Vec<_>, _>>()?;
        // A variable that occurs twice is bound: it takes each of its states in turn.
        let repeated = (0..fields.len()).filter(|&place| fields[..place].contains(&fields[place]));
        let bound = BTreeMap::from_iter(repeated.map(|place| (fields[place], &lists[place])));
        let output = fields[self.inputs];
        if lists[self.inputs].len() > 1 && !bound.contains_key(output) {
            return Err(message!("table-output", word = output).into());
        }
        let choices =
            bound.values().fold(1, |product: usize, list| product.saturating_mul(list.len()));
        self.diagram.expect(choices)?;
        let mut sets = Vec::from_iter(lists.iter().map(|list| StateSet::of(list)));
        for mut choice in 0..choices {
            let mut next = lists[self.inputs][0];
            for (name, list) in &bound {
                let state = list[choice % list.len()];
                choice /= list.len();
                next = if *name == output { state } else { next };
                sets.iter_mut()
                    .zip(&fields)
                    .filter(|(_, field)| *field == name)
                    .for_each(|(set, _)| *set = StateSet::of(&[state]));
            }
            let centre = sets[0];
            let ring = &sets[1..self.inputs];
            match &self.symmetries {
                Symmetries::AnyOrder => self.diagram.add_in_any_order(centre, ring, next)?,
                Symmetries::Orders(orders) => {
                    for order in orders {
                        self.diagram.add(centre, order.iter().map(|&place| ring[place]), next)?;
                    }
                }
            }
        }
        Ok(())
    }
}
