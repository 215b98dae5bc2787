//! How many generations a step has.
//!
//! A tile sleeps if it is as it was two steps before. With steps of four generations that suits the periods 2, 4
//! and 8, and with steps of three the periods 2, 3 and 6. So now and then a few tiles that change are watched. If
//! many are the same 24 generations later, the other length is tried, and it stays if it costs less.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::step::Sheet;

const LONG_STEP: u64 = 4;
const SHORT_STEP: u64 = 3;

/// The generations that make an even number of steps of either length.
pub const COMMON_CYCLE: u64 = 2 * LONG_STEP * SHORT_STEP;

/// The tiles that are watched. With fewer changing, there is nothing to gain.
const WATCHED: usize = 64;

/// A trial needs one of so many watched tiles to come back.
const RECURRING_ONE_IN: usize = 4;

/// The work between two looks at first, as so many steps of every tile.
const FIRST_PATIENCE: u64 = 4;

pub struct Pace {
    /// The generations in a step.
    pub length: u64,
    patience: u64,
    /// The generations done in the common cycle. The length changes only between cycles, so it cuts no step short.
    in_cycle: u64,
    phase: Phase,
}

enum Phase {
    Waiting { computed: u64 },
    Watching { hashes: Vec<(usize, u64)> },
    Trying { former_cost: u64 },
}

/// The tiles after a step.
pub struct Stepped<'a> {
    pub sheets: &'a [Sheet],
    pub planes: usize,
    pub generations: u64,
    pub in_use: u64,
    pub computed: u64,
}

impl Stepped<'_> {
    fn hash(&self, tile: usize) -> u64 {
        let sheets = self.sheets.get(tile * self.planes..(tile + 1) * self.planes);
        FxBuildHasher.hash_one(bytemuck::cast_slice::<_, u64>(sheets.unwrap_or_default()))
    }
}

impl Pace {
    /// The longest steps that a rule of this reach allows.
    pub fn new(reach: usize) -> Pace {
        let length = LONG_STEP / reach as u64;
        Pace {
            length,
            patience: FIRST_PATIENCE,
            in_cycle: 0,
            phase: Phase::Waiting { computed: 0 },
        }
    }

    pub fn is_on_trial(&self) -> bool {
        matches!(self.phase, Phase::Trying { .. })
    }

    /// Goes back to long steps if short ones would leave a part of a step in so few generations.
    pub fn suit(&mut self, generations: u64) {
        let fits = generations.is_multiple_of(SHORT_STEP) || generations > 4 * COMMON_CYCLE;
        if self.length == SHORT_STEP && !fits {
            self.give_up();
        }
    }

    /// Takes note of a step, which changed these tiles.
    pub fn review(&mut self, tiles: Stepped, changed: impl Iterator<Item = usize>) {
        if let Phase::Waiting { computed } = &mut self.phase {
            *computed += tiles.computed;
        }
        // A step that is cut short ends a run, and the next run starts a cycle.
        let is_whole = tiles.generations == self.length;
        self.in_cycle = if is_whole { (self.in_cycle + self.length) % COMMON_CYCLE } else { 0 };
        if !is_whole || self.in_cycle > 0 || self.length < SHORT_STEP {
            return;
        }
        let cost = tiles.computed * COMMON_CYCLE / self.length;
        match &self.phase {
            Phase::Waiting { computed }
                if *computed < self.patience.saturating_mul(tiles.in_use) => {}
            Phase::Waiting { .. } if tiles.computed < WATCHED as u64 => self.wait(),
            Phase::Waiting { .. } => {
                let watched = changed.step_by(tiles.computed as usize / WATCHED);
                let hashes = watched.map(|tile| (tile, tiles.hash(tile))).collect();
                self.phase = Phase::Watching { hashes };
            }
            Phase::Watching { hashes } => {
                let recurring = hashes.iter().filter(|&&(tile, hash)| tiles.hash(tile) == hash);
                if recurring.count() * RECURRING_ONE_IN > hashes.len() {
                    self.switch();
                    self.phase = Phase::Trying { former_cost: cost };
                } else {
                    self.wait();
                }
            }
            Phase::Trying { former_cost } if cost < *former_cost => self.wait(),
            Phase::Trying { .. } => self.give_up(),
        }
    }

    fn switch(&mut self) {
        self.length = if self.length == LONG_STEP { SHORT_STEP } else { LONG_STEP };
        self.in_cycle = 0;
    }

    fn wait(&mut self) {
        self.phase = Phase::Waiting { computed: 0 };
    }

    fn give_up(&mut self) {
        self.switch();
        self.patience = self.patience.saturating_mul(4);
        self.wait();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::COMMON_CYCLE;
    use crate::base::parity::Parity;
    use crate::document::{Cells, Document};
    use crate::engine::sparse::Sparse;
    use crate::engine::{Evolve, Work};
    use crate::pattern::Pattern;
    use crate::universe::Settings;

    /// So many rows of ten of each oscillator.
    fn field(rows: &[(&str, usize)]) -> Pattern {
        let mut field = Pattern::default();
        let names = rows.iter().flat_map(|&(name, count)| vec![name; count]);
        for (row, name) in (0..).zip(names) {
            let oscillator = name.parse::<Document>().unwrap().pattern();
            for column in 0..10 {
                field = field.union(&oscillator.moved(100 * column, 50 * row)).unwrap();
            }
        }
        field
    }

    fn tiles(field: &Pattern) -> Sparse {
        let setup = Settings::new().threads(1).setup(&"Life".parse().unwrap()).unwrap();
        Sparse::new(&setup, &Cells::Pattern(field.clone())).unwrap()
    }

    /// The length of a step, and the tiles awake, after a field has run for long.
    fn pace(rows: &[(&str, usize)]) -> (u64, u64) {
        let field = field(rows);
        let mut tiles = tiles(&field);
        tiles.advance(&2_400.into(), Parity::Even, Work::MAX).unwrap();
        let pace = (tiles.pace.length, tiles.active);
        assert_eq!(tiles.pattern(u64::MAX).unwrap(), field);
        pace
    }

    const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
    const MOLD: &str = "xp4_37bkic";
    const PENTADECATHLON: &str = "xp15_4r4z4r4";

    #[test]
    fn steps_shorten_only_where_that_lets_more_tiles_sleep() {
        assert_eq!(pace(&[(PULSAR, 5)]), (3, 0));
        assert_eq!(pace(&[(PULSAR, 5), (MOLD, 1)]).0, 3);
        assert_eq!(pace(&[(PULSAR, 5), (MOLD, 30)]).0, 4);
        assert_eq!(pace(&[(PENTADECATHLON, 9)]).0, 4);
    }

    #[test]
    fn a_change_of_length_cuts_no_step_short() {
        let mut tiles = tiles(&field(&[(PULSAR, 5), (MOLD, 30)]));
        let mut lengths = BTreeSet::new();
        for _ in 0..100 {
            tiles.advance(&COMMON_CYCLE.into(), Parity::Even, Work::MAX).unwrap();
            lengths.insert(tiles.last_steps.last.generations);
        }
        assert_eq!(Vec::from_iter(lengths), [3, 4]);
    }

    #[test]
    fn the_cost_is_unusual_after_a_short_step_and_while_another_length_is_tried() {
        let mut tiles = tiles(&field(&[(PULSAR, 5), (MOLD, 30)]));
        let mut highest_usual = 0;
        let mut highest = 0;
        for step in 1..600 {
            let generations = if step % 100 == 0 { 1 } else { tiles.stride() };
            tiles.step(generations, Parity::Even).unwrap();
            highest = highest.max(tiles.cost());
            if tiles.has_usual_cost() {
                highest_usual = highest_usual.max(tiles.cost());
            }
        }
        assert!(highest_usual > 0 && highest > 4 * highest_usual, "{highest_usual} {highest}");
    }
}
