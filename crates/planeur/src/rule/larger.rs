//! Larger than Life: a neighbourhood is a table of weights, and the rule two sets of counts.

use std::ops::RangeInclusive;

use super::Phase;
use crate::base::State;
use crate::base::parity::Parity;

pub type Counts = Vec<RangeInclusive<i32>>;

#[derive(PartialEq, Eq)]
pub struct Larger {
    /// How far the table reaches along either axis.
    pub reach: i32,
    /// The weight at each offset of the square of that reach, in reading order, the centre included.
    pub weights: Vec<i32>,
    /// Whether an odd cell sees the table upside down.
    pub triangular: bool,
    /// What a cell counts for in each state. If this is empty, state 1 counts 1 and the rest nothing.
    pub values: Vec<u8>,
    pub birth: Counts,
    pub survival: Counts,
}

impl Larger {
    /// The offsets and weights of the neighbours of an even cell, or of an odd one.
    pub fn neighbours(&self, cell: Parity) -> impl Iterator<Item = (i32, i32, i32)> {
        let side = 2 * self.reach + 1;
        let down = if cell == Parity::Odd && self.triangular { -1 } else { 1 };
        let weighted = (0..).zip(&self.weights).filter(|(_, weight)| **weight != 0);
        weighted.map(move |(index, &weight)| {
            (index % side - self.reach, down * (index / side - self.reach), weight)
        })
    }

    /// Whether each cell of the square counts 1 if it is in state 1, and nothing if it is not.
    pub fn is_plain_square(&self) -> bool {
        self.values.is_empty() && self.weights.iter().all(|&weight| weight == 1)
    }

    pub fn value(&self, state: State) -> u8 {
        if self.values.is_empty() { u8::from(state == 1) } else { self.values[usize::from(state)] }
    }

    /// The count of a cell when it and all around it are in one state.
    pub fn count_of_uniform(&self, state: State) -> i32 {
        self.weights.iter().sum::<i32>() * i32::from(self.value(state))
    }

    /// The lowest and the highest count that a cell can have.
    pub fn span(&self) -> RangeInclusive<i32> {
        let most = i32::from(self.values.iter().copied().max().unwrap_or(1));
        let sum = |clamp: fn(i32, i32) -> i32| {
            self.weights.iter().map(|&weight| clamp(weight, 0)).sum::<i32>()
        };
        most * sum(i32::min)..=most * sum(i32::max)
    }

    /// Whether an empty plane comes alive, and if so whether a full one stays alive.
    pub fn backgrounds(&self) -> (bool, bool) {
        let born = self.birth.first().is_some_and(|counts| counts.contains(&0))
            && self.value(0) == 0
            || self.value(0) != 0 && self.lives(false, self.count_of_uniform(0));
        (born, born && self.lives(true, self.count_of_uniform(1)))
    }

    pub fn lives(&self, alive: bool, count: i32) -> bool {
        if alive { &self.survival } else { &self.birth }
            .iter()
            .any(|counts| counts.contains(&count))
    }

    /// The verdict on a stored cell, given whether it is set and the count of those that are. Under B0 the stored
    /// cells may be the dead ones. No weight may be negative.
    pub fn verdict_on_stored(&self, phase: Phase) -> impl Fn(bool, i32) -> bool {
        let most = *self.span().end();
        move |is_set, count| {
            let count = if phase.inverted_before { most - count } else { count };
            self.lives(is_set != phase.inverted_before, count) != phase.inverted_after
        }
    }

    /// The verdict on a stored cell, given the state at each offset from it.
    pub fn judge(&self, phase: Phase, cell: Parity, at: impl Fn(i64, i64) -> State) -> bool {
        let real = |x: i32, y: i32| at(x.into(), y.into()) ^ State::from(phase.inverted_before);
        let count = self
            .neighbours(cell)
            .map(|(x, y, weight)| weight * i32::from(self.value(real(x, y))))
            .sum();
        self.lives(real(0, 0) == 1, count) != phase.inverted_after
    }
}
