//! The rules near one, and those between two.
//!
//! A rule in B/S notation is a set of *transitions*, such as B3a or S4i: 102 on squares, and 26 on hexagons.
//! Here they are numbered, so such a set is the bits of one number.

use std::sync::Arc;

use super::notation::counts::{self, Kept};
use super::table::{CENTRE, Neighbourhood, Table};
use super::{Definition, Family, Rule};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::message;

/// A bit for each transition.
type Set = u128;

/// B0 is the first.
const B0: Set = 1;

/// A birth or a survival, with one arrangement of neighbours up to symmetry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Transition {
    is_survival: bool,
    count: usize,
    /// A set of one letter.
    letter: u16,
}

/// All the rules of one neighbourhood.
struct Space {
    neighbourhood: Neighbourhood,
    transitions: Vec<Transition>,
    /// The number of the transition of each index of a table.
    numbers: [usize; 512],
}

/// The rules that have all the transitions of one rule, and only those of another.
pub struct RuleRange {
    space: Space,
    least: Set,
    /// What a rule may have or lack, each as a whole.
    choices: Vec<Set>,
}

impl Space {
    fn new(neighbourhood: Neighbourhood) -> Space {
        let of_index: [Transition; 512] = std::array::from_fn(|index| {
            let neighbours = index & neighbourhood.mask();
            Transition {
                is_survival: index & CENTRE != 0,
                count: neighbours.count_ones() as usize,
                letter: neighbourhood.letter_of(neighbours),
            }
        });
        let mut transitions = of_index.to_vec();
        transitions.sort_unstable();
        transitions.dedup();
        let numbers = of_index.map(|one| transitions.partition_point(|other| *other < one));
        Space { neighbourhood, transitions, numbers }
    }

    /// The space of a rule, and its transitions.
    fn of(rule: &Rule) -> Result<(Space, Set)> {
        if let Family::Table(table) = rule.family() {
            for neighbourhood in Neighbourhood::ALL {
                let space = Space::new(neighbourhood);
                let lively = (0..512).filter(|&index| table.get(index));
                let set = lively.fold(0, |set, index| set | 1 << space.numbers[index]);
                if space.rule(set) == *rule {
                    return Ok((space, set));
                }
            }
        }
        Err(Error::new(ErrorKind::Rule, message!("sweep-notation", rule = rule.to_string())))
    }

    /// The births and the survivals of a set, as a rule spells them.
    fn spell(&self, set: Set) -> [String; 2] {
        let mut kept = [Kept::default(); 2];
        for (number, transition) in self.transitions.iter().enumerate() {
            if set >> number & 1 == 1 {
                kept[usize::from(transition.is_survival)][transition.count] |= transition.letter;
            }
        }
        kept.map(|side| counts::spell(side, self.neighbourhood))
    }

    /// A set for a message, such as "B6 S4i".
    fn name(&self, set: Set) -> String {
        let sides = ["B", "S"].into_iter().zip(self.spell(set));
        let named = sides.filter(|(_, counts)| !counts.is_empty());
        Vec::from_iter(named.map(|(side, counts)| format!("{side}{counts}"))).join(" ")
    }

    fn rule(&self, set: Set) -> Rule {
        let [birth, survival] = self.spell(set);
        let name = format!("B{birth}/S{survival}{}", self.neighbourhood.suffix());
        let table = Table::from_fn(|index| set >> self.numbers[index] & 1 == 1);
        Rule(Arc::new(Definition::new(name, 2, Family::Table(table))))
    }

    /// What changes at once: one transition, or all those of one count.
    fn steps(&self, is_totalistic: bool) -> Vec<Set> {
        let go_together = |a: &Transition, b: &Transition| is_totalistic && a.count == b.count;
        let mut first = 0;
        let step = |transitions: &[Transition]| {
            let set = ((1 << transitions.len()) - 1) << first;
            first += transitions.len();
            set
        };
        self.transitions.chunk_by(go_together).map(step).collect()
    }
}

impl Rule {
    /// The rules with one step more or one less, but for B0.
    pub(crate) fn one_step_away(&self, is_totalistic: bool) -> Result<Vec<Rule>> {
        let (space, own) = Space::of(self)?;
        let steps = space.steps(is_totalistic).into_iter().filter(|&step| step != B0);
        let changed = steps.flat_map(|step| [own | step, own & !step]).filter(|&set| set != own);
        Ok(changed.map(|set| space.rule(set)).collect())
    }
}

impl RuleRange {
    pub fn new(min: &Rule, max: &Rule, is_totalistic: bool) -> Result<RuleRange> {
        let (space, needed) = Space::of(min)?;
        let (other_space, allowed) = Space::of(max)?;
        let refusal = |cause: Message| {
            let cause = cause.with("min", min.to_string()).with("max", max.to_string());
            Err(Error::new(ErrorKind::Rule, cause))
        };
        if space.neighbourhood != other_space.neighbourhood {
            return refusal(message!("sweep-neighbourhoods"));
        }
        if needed & !allowed != 0 {
            return refusal(message!("sweep-outside", lacking = space.name(needed & !allowed)));
        }
        let mut choices = space.steps(is_totalistic);
        let least: Set = choices.iter().filter(|&step| step & needed != 0).sum();
        if least & !allowed != 0 {
            let lacking = space.name(least & !allowed);
            return refusal(message!("sweep-no-totalistic", lacking = lacking));
        }
        choices.retain(|step| step & (least | !allowed) == 0);
        Ok(RuleRange { space, least, choices })
    }

    /// How many rules there are, which is a power of two.
    pub fn count(&self) -> u128 {
        1 << self.choices.len()
    }

    /// The rule that has a number below the count.
    pub fn rule(&self, number: u128) -> Rule {
        let taken = self.choices.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        self.space.rule(taken.fold(self.least, |set, (_, choice)| set | choice))
    }
}
