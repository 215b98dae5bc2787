//! When HashLife gets a trial against the tiles, and how long that lasts.
//!
//! What tiles cost is known: it is the number awake. What HashLife costs is known only by trying, and it starts slowly,
//! having everything to learn. So it gets a trial whenever it has earned an allowance: a small part of the tiles' work so
//! far, or, when the pattern looks regular, of the work that the tiles would still have to do. It keeps the cells for as
//! long as its losses against the tiles stay within that allowance, which a large, growing pattern renews.

use crate::engine::{Stride, Work};

/// The part of the work ahead that a trial may waste.
const SHARE: f64 = 0.15;

/// The part of the tiles' cost that HashLife earns for a generation. Where the two are level, the tiles take less memory.
const EARNING: f64 = 0.85;

/// The least allowance that is worth a trial.
const LEAST_ALLOWANCE: f64 = 100_000.0;

/// About what it takes to move a tile's cells from one engine to the other, and back.
const MOVE_WORK: f64 = 3_000.0;

/// While chaos burns out, the work ahead is taken to be at most this part of what it would be at today's rate, and
/// this part of the work done.
const BURNT_OUT_OF_RATE: f64 = 0.1;
const BURNT_OUT_OF_DONE: f64 = 0.6;

/// Otherwise it counts for at most so many times the work done, and far fewer for what began as a soup.
const MAX_FORESIGHT: f64 = 1_000.0;
const SOUP_FORESIGHT: f64 = 3.0;

/// The factor by which the cells must multiply during a trial for it to be renewed.
const RENEWING_GROWTH: f64 = 1.25;

/// With fewer cells, what grows is as likely a methuselah, which the tiles run faster.
const RENEWING_POPULATION: f64 = 4_000.0;

/// A guess at what a generation of Life costs the tiles for each leaf of a pattern: about half are awake.
const LEAF_WORK: f64 = 15.0;

/// The fewest generations for an opening trial. A viewer asks for fewer at a time, and draws tiles faster.
const LEAST_OPENING: f64 = 32.0;

/// The tiles at one moment.
#[derive(Clone, Copy)]
struct Sample {
    /// All the work and the generations done by then.
    work: f64,
    age: f64,
    /// The work for one generation.
    cost: f64,
    population: f64,
}

/// What the tiles have done.
pub struct TileRecord {
    pub work: f64,
    age: f64,
    foresight: f64,
    earlier: Sample,
    latest: Sample,
}

impl TileRecord {
    pub fn new(is_soup: bool) -> TileRecord {
        let foresight = if is_soup { SOUP_FORESIGHT } else { MAX_FORESIGHT };
        let start = Sample { work: 0.0, age: 0.0, cost: f64::INFINITY, population: 0.0 };
        TileRecord { work: 0.0, age: 0.0, foresight, earlier: start, latest: start }
    }

    pub fn add(&mut self, stride: &Stride) {
        self.work += stride.work as f64;
        self.age += stride.generations.to_f64();
    }

    /// Takes a sample if one is due. Tiles that all sleep do next to no work, so their age counts too.
    pub fn sample(&mut self, cost: f64, population: impl FnOnce() -> f64) {
        let TileRecord { work, age, latest, .. } = *self;
        if work >= 1.5 * latest.work || age >= 2.0 * latest.age {
            self.earlier = latest;
            self.latest = Sample { work, age, cost, population: population() };
        }
    }

    /// Chaos burns out: its cells thin, and its tiles fall asleep. Machines keep going, and so does ash of mixed periods.
    fn is_burning_out(&self) -> bool {
        self.latest.cost < 0.75 * self.earlier.cost
            || self.latest.population < 0.9 * self.earlier.population
    }

    /// What a trial may lose, if the tiles have so much work ahead at today's rate.
    pub fn allowance(&self, ahead: f64) -> f64 {
        let at_stake = if self.is_burning_out() {
            (BURNT_OUT_OF_DONE * self.work).min(BURNT_OUT_OF_RATE * ahead)
        } else {
            ahead.min(self.foresight * self.work)
        };
        SHARE * at_stake
    }
}

/// The least allowance for which the cells of so many tiles are moved. It doubles from one trial to the next.
pub fn least_allowance(tiles: usize, last: f64) -> f64 {
    LEAST_ALLOWANCE.max(2.0 * last).max(MOVE_WORK * tiles as f64)
}

/// HashLife's account against the tiles.
#[derive(Clone, Copy)]
pub struct Trial {
    /// What a generation would cost the tiles.
    rival_cost: f64,
    pub allowance: f64,
    /// What HashLife may still lose.
    credit: f64,
    /// The population when the allowance was given.
    population: f64,
}

impl Trial {
    pub fn new(rival_cost: f64, allowance: f64, population: f64) -> Trial {
        Trial { rival_cost, allowance, credit: allowance, population }
    }

    /// One that comes before any tile is made, for a pattern of so many leaves with so many generations to go. Its rival
    /// is only guessed, so it is never renewed. It may at least take the work of making the tiles.
    pub fn opening(leaves: u64, generations: f64) -> Option<Trial> {
        let rival_cost = LEAF_WORK * leaves as f64;
        let moving = MOVE_WORK * leaves as f64;
        let allowance = SHARE * (rival_cost * generations).min(MAX_FORESIGHT * moving);
        let trial = Trial::new(rival_cost, allowance.max(moving), f64::INFINITY);
        (generations >= LEAST_OPENING).then_some(trial)
    }

    /// The work after which it should be looked at again.
    pub fn slice(&self) -> Work {
        (self.credit.max(self.allowance / 4.0) / 2.0) as Work
    }

    /// Counts a stride, and says whether HashLife is still within its allowance. A step lasts as long as all those
    /// before it, so the part of it that is done counts too.
    pub fn survives(&mut self, stride: &Stride) -> bool {
        let earning = EARNING * self.rival_cost;
        self.credit += stride.generations.to_f64() * earning - stride.work as f64;
        self.credit + stride.under_way * earning >= 0.0
    }

    /// The same allowance again, if the cells have multiplied, and so may the work ahead. The rival's cost
    /// stays as it was measured: the new cells may be ash, which costs the tiles nothing.
    pub fn renewed(&self, population: f64, generations: f64) -> Option<Trial> {
        let growth = population / self.population;
        let ahead = growth * self.rival_cost * generations;
        let is_machine = growth >= RENEWING_GROWTH && population >= RENEWING_POPULATION;
        let is_due = is_machine && SHARE * ahead >= self.allowance;
        is_due.then(|| Trial::new(self.rival_cost, self.allowance, population))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trial_is_renewed_for_a_large_pattern_that_grows_and_has_far_to_go() {
        let renewed = |before: f64, after: f64, generations: f64| {
            let trial = Trial { credit: -1.0, ..Trial::new(3_000.0, 2e6, before) };
            trial.renewed(after, generations).map(|next| (next.credit, next.rival_cost))
        };
        assert_eq!(renewed(5_000.0, 10_000.0, 1e4), Some((2e6, 3_000.0)));
        assert_eq!(renewed(5_000.0, 5_500.0, 1e4), None);
        assert_eq!(renewed(500.0, 1_000.0, 1e4), None);
        assert_eq!(renewed(5_000.0, 10_000.0, 1e3), None);
    }

    #[test]
    fn a_step_under_way_counts_until_it_is_done_and_only_once() {
        let stride = |generations: u64, under_way, work| Stride {
            generations: generations.into(),
            under_way,
            work,
        };
        let mut trial = Trial::new(10.0 / EARNING, 100.0, 0.0);
        assert!(trial.survives(&stride(0, 50.0, 599)));
        assert!(trial.survives(&stride(64, 0.0, 140)));
        assert!(!trial.survives(&stride(0, 0.0, 2)));
    }
}
