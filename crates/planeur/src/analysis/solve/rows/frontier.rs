//! The branches that are left, and which to work on next.
//!
//! A round takes each branch to `length` rows or to its end, and splits it until `depth` rows are fixed. While
//! few survive, `depth` grows, as in a breadth-first search. When many do, `length` grows, which kills most.

use rustc_hash::FxHashMap;

use super::branch::{Branch, state};
use super::depth_first::Stop;
use super::order::Order;
use super::set::Row;
use super::strip::Strip;

/// The survivors of a round that count as many, at first.
const CAPACITY: usize = 4_096;

/// The least and the most by which `length` is ahead of `depth`, in periods.
const MIN_LEAD: usize = 3;
const MAX_LEAD: usize = 16;

/// How far the rounds have got.
#[derive(Clone, Copy)]
pub struct Round {
    pub depth: usize,
    pub length: usize,
    pub capacity: usize,
}

pub struct Frontier {
    pub round: Round,
    /// The branches of this round, the next one last.
    pub waiting: Vec<Branch>,
    /// Those of the next round.
    pub survivors: Vec<Branch>,
    /// How many are being worked on.
    taken: usize,
    /// How many branches have begun at each state. What follows a state is the same whatever came before it.
    visits: FxHashMap<Box<[Row]>, u32>,
    pub max_visits: u32,
    /// Whether a branch has been dropped for its state. Its patterns end like those of another.
    pub has_merged: bool,
    /// The rows of whole patterns.
    pub complete: Vec<Vec<Row>>,
    pub dead_ends: u64,
}

impl Frontier {
    pub fn new(order: &Order, max_visits: u32) -> Frontier {
        let depth = order.start();
        Frontier {
            round: Round { depth, length: depth + MIN_LEAD * order.period, capacity: CAPACITY },
            waiting: vec![Branch::root(order)],
            survivors: Vec::new(),
            taken: 0,
            visits: FxHashMap::default(),
            max_visits,
            has_merged: false,
            complete: Vec::new(),
            dead_ends: 0,
        }
    }

    pub fn branches(&self) -> usize {
        self.waiting.len() + self.survivors.len() + self.taken
    }

    /// There is none if the search is over, or if the last of a round are being worked on.
    pub fn take(&mut self, order: &Order) -> Option<Branch> {
        if self.waiting.is_empty() && self.taken == 0 {
            self.start_round(order.period);
        }
        let branch = self.waiting.pop()?;
        self.taken += 1;
        Some(branch)
    }

    fn start_round(&mut self, period: usize) {
        let Round { depth, length, capacity } = &mut self.round;
        if self.survivors.len() <= *capacity {
            *depth += 1;
            if *length < *depth + MIN_LEAD * period {
                *length += period;
            }
        } else if *length < *depth + MAX_LEAD * period {
            *length += period.div_ceil(2);
        } else {
            *capacity *= 2;
        }
        self.waiting.extend(self.survivors.drain(..).rev());
    }

    pub fn give_back(&mut self, mut branch: Branch, stop: Stop, order: &Order, strip: &Strip) {
        self.taken -= 1;
        let has_room = self.survivors.len() < 2 * self.round.capacity;
        let must_split = match stop {
            Stop::Dead => return,
            Stop::Complete => {
                self.complete.push(branch.rows.clone());
                false
            }
            Stop::Deep => branch.fixed < self.round.depth && has_room,
            // Other threads may have nothing else to do.
            Stop::Paused => self.waiting.is_empty() && branch.fixed + 1 < branch.rows.len(),
        };
        if must_split {
            self.waiting.push(branch.split());
            if !self.visit(state(&branch.rows[..branch.fixed], order, strip)) {
                return;
            }
        }
        let is_done = stop == Stop::Deep && (branch.fixed >= self.round.depth || !has_room);
        if is_done { &mut self.survivors } else { &mut self.waiting }.push(branch);
    }

    /// Whether one more branch may begin at a state.
    fn visit(&mut self, state: Box<[Row]>) -> bool {
        let visits = self.visits.entry(state).or_default();
        let is_allowed = *visits < self.max_visits;
        *visits += u32::from(is_allowed);
        self.has_merged |= !is_allowed;
        is_allowed
    }

    /// Takes note of the states that have led to the branches, so that one that goes round a cycle is seen to.
    pub fn visit_ancestors(&mut self, order: &Order, strip: &Strip) {
        for branch in &self.waiting {
            for length in (order.start() + 1..=branch.fixed).rev() {
                if self.visits.insert(state(&branch.rows[..length], order, strip), 1).is_some() {
                    break;
                }
            }
        }
    }

    /// Whether the branches fit in half of so many bytes. The states have the other half, and are forgotten once
    /// they fill it, which only repeats work.
    pub fn fits_in(&mut self, bytes: u64, order: &Order) -> bool {
        /// Beside its rows: a vector's room to grow, a pointer, and the allocator's share.
        const OVERHEAD: usize = 96;
        let size =
            |count: usize, rows: usize| (count * (OVERHEAD + size_of::<Row>() * rows)) as u64;
        if size(self.visits.len(), order.state_rows) > bytes / 2 {
            self.visits = FxHashMap::default();
        }
        size(self.branches(), 2 * self.round.length) <= bytes / 2
    }
}
