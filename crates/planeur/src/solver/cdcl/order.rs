//! Which variable to decide next: the one that recent conflicts have met most (VSIDS).

use crate::soup::split_mix;

/// What a conflict counts for, against the next one.
const DECAY: f64 = 0.92;

/// How far a seed may move a variable in the first order.
const SHUFFLE: f64 = 20.0;

/// The place of a variable that is not in the heap.
const ABSENT: u32 = u32::MAX;

/// Scores are scaled down before they pass this.
const HUGE: f64 = 1e100;

pub struct Order {
    scores: Vec<f64>,
    /// What a conflict adds to a score. It grows, so that older conflicts count for less.
    increment: f64,
    /// Every open variable and some others. Each scores no less than its two children.
    heap: Vec<u32>,
    places: Vec<u32>,
}

impl Order {
    /// At first the last variables lead. Neighbouring cells have close numbers, so the search sweeps across the
    /// pattern and leaves no hole to fill. The seed only shuffles variables that are near each other.
    pub fn new(variables: usize, mut seed: u64) -> Order {
        let score = |variable: usize| {
            let chance = split_mix(&mut seed) as f64 / u64::MAX as f64;
            (variable as f64 + SHUFFLE * chance) / (variables as f64 + SHUFFLE)
        };
        let mut order = Order {
            scores: (0..variables).map(score).collect(),
            increment: 1.0,
            heap: Vec::with_capacity(variables),
            places: vec![ABSENT; variables],
        };
        (0..variables).rev().for_each(|variable| order.insert(variable));
        order
    }

    #[inline]
    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.raise(variable as u32, self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: usize) {
        self.scores[variable] += self.increment;
        if self.places[variable] != ABSENT {
            self.raise(variable as u32, self.places[variable] as usize);
        }
    }

    pub fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > HUGE {
            self.scores.iter_mut().for_each(|score| *score /= HUGE);
            self.increment /= HUGE;
        }
    }

    /// The open variable with the highest score.
    pub fn best(&mut self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        loop {
            let top = *self.heap.first()? as usize;
            if is_open(top) {
                return Some(top);
            }
            self.places[top] = ABSENT;
            let last = self.heap.pop()?;
            if !self.heap.is_empty() {
                self.sink(last, 0);
            }
        }
    }

    #[inline(always)]
    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    #[inline(always)]
    fn score_at(&self, place: usize) -> f64 {
        self.scores[self.heap[place] as usize]
    }

    fn raise(&mut self, variable: u32, mut place: usize) {
        let score = self.scores[variable as usize];
        while place > 0 && self.score_at((place - 1) / 2) < score {
            let parent = (place - 1) / 2;
            self.put(self.heap[parent], place);
            place = parent;
        }
        self.put(variable, place);
    }

    fn sink(&mut self, variable: u32, mut place: usize) {
        let score = self.scores[variable as usize];
        while 2 * place + 1 < self.heap.len() {
            let left = 2 * place + 1;
            let right = (left + 1).min(self.heap.len() - 1);
            let child = left + usize::from(self.score_at(right) > self.score_at(left));
            if self.score_at(child) <= score {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(variable, place);
    }
}
