//! Tiles or HashLife, on the plane.
//!
//! The tiles run first, and HashLife gets [trials](super::trial). A trial's generations count, and what HashLife learnt
//! serves in the next. Only a large pattern that is no soup starts with HashLife, as making its tiles takes long.

use super::escaping_ships::TilesAndShips;
use super::settings::Engine;
use super::strategy::{Log, Strategy, pattern_of};
use super::trial::{self, TileRecord, Trial};
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::parity::Parity;
use crate::document::{Cells, Document};
use crate::engine::hashlife::{self, Memoised};
use crate::engine::sparse::Sparse;
use crate::engine::{Evolve, Setup, Stride, Work};
use crate::message;
use crate::rule::Topology;

/// The least work that an engine is given between two reviews.
const LEAST_SLICE: Work = 50_000;

pub struct TilesOrHashLife {
    setup: Setup,
    holder: Holder,
    record: TileRecord,
    /// A large pattern that is no soup, until its first advance.
    untried: Option<Cells>,
    last_allowance: f64,
    /// Whether the trial has been held that comes before the tiles take too much memory for one.
    had_last_chance: bool,
}

enum Holder {
    Tiles { tiles_and_ships: Box<TilesAndShips>, idle: Option<Box<dyn Memoised>> },
    Hash { hashlife: Box<dyn Memoised>, trial: Option<Trial> },
}

impl Holder {
    fn of_tiles(tiles_and_ships: Box<TilesAndShips>) -> Holder {
        Holder::Tiles { tiles_and_ships, idle: None }
    }
}

impl TilesOrHashLife {
    pub fn new(setup: Setup, document: &Document, log: &mut Log) -> Result<TilesOrHashLife> {
        let cells = &document.cells;
        let on_tiles = || tiles(&setup, cells).map(Holder::of_tiles);
        let in_hashlife = || -> Result<Holder> {
            let hashlife = hashlife::new(&setup, &pattern_of(cells, setup.memory)?)?;
            Ok(Holder::Hash { hashlife, trial: None })
        };
        let mut untried = None;
        let holder = if is_repetitive(cells) {
            in_hashlife()?
        } else if is_large_and_built(cells)
            && let Ok(holder) = in_hashlife()
        {
            untried = Some(cells.clone());
            holder
        } else {
            on_tiles().map_or_else(in_hashlife, Ok)?
        };
        let strategy = TilesOrHashLife {
            setup,
            holder,
            record: TileRecord::new(is_like_a_soup(cells)),
            untried,
            last_allowance: 0.0,
            had_last_chance: false,
        };
        if strategy.untried.is_none() {
            strategy.log_first_choice(&document.generation, log);
        }
        Ok(strategy)
    }

    fn log_first_choice(&self, generation: &Count, log: &mut Log) {
        let reason = match self.holder {
            Holder::Tiles { .. } => message!("reason-start"),
            Holder::Hash { .. } => message!("reason-large"),
        };
        log.chose(self.engine(), generation, reason);
    }

    /// Gives the untried pattern its first trial, or else to the tiles, now that the length of the run is known.
    fn open(&mut self, cells: &Cells, generation: &Count, generations: &Count, log: &mut Log) {
        let Holder::Hash { trial, .. } = &mut self.holder else { return };
        *trial = Trial::opening(cells.leaves(), generations.to_f64());
        if trial.is_none()
            && let Some(tiles_and_ships) = tiles(&self.setup, cells)
        {
            self.holder = Holder::of_tiles(tiles_and_ships);
        }
        self.log_first_choice(generation, log);
    }

    /// The trial that is due, if one is, with so many generations to go.
    fn trial_due(&mut self, generations: f64) -> Option<Trial> {
        let Holder::Tiles { tiles_and_ships, .. } = &self.holder else { return None };
        let tiles = &tiles_and_ships.tiles;
        let cost = tiles.cost() as f64;
        let population = || tiles_and_ships.population().to_f64();
        if tiles.has_usual_cost() {
            self.record.sample(cost, population);
        }
        let allowance = self.record.allowance(cost * generations);
        let least = trial::least_allowance(tiles.tiles(), self.last_allowance);
        // During a move the cells are in the tiles, in a pattern and in HashLife all at once.
        let crowded = tiles.bytes() > self.setup.memory / 3;
        if crowded && !std::mem::replace(&mut self.had_last_chance, true) {
            return Some(Trial::new(cost, allowance.max(least), population()));
        }
        let is_due = tiles.has_usual_cost() && allowance >= least && !crowded;
        is_due.then(|| Trial::new(cost, allowance, population()))
    }

    /// Hands the cells to HashLife. On an error the tiles keep them.
    fn leave_tiles(&mut self, trial: Trial) -> Result<()> {
        let Holder::Tiles { tiles_and_ships, idle } = &mut self.holder else { return Ok(()) };
        let pattern = tiles_and_ships.pattern(self.setup.memory)?;
        let hashlife = match idle.take() {
            Some(mut hashlife) => hashlife.load(&pattern).map(|()| hashlife)?,
            None => hashlife::new(&self.setup, &pattern)?,
        };
        self.holder = Holder::Hash { hashlife, trial: Some(trial) };
        Ok(())
    }

    /// Hands the cells to the tiles, if they can hold them.
    fn leave_hashlife(&mut self) -> bool {
        let Holder::Hash { hashlife, .. } = &mut self.holder else { return false };
        // The tiles have three quarters of the memory. HashLife waits in the rest, or is dropped.
        let waits = hashlife.bytes() <= self.setup.memory / 4;
        if !waits && hashlife.forget().is_err() {
            return false;
        }
        let Ok(pattern) = hashlife.pattern(self.setup.memory) else { return false };
        let Some(tiles_and_ships) = tiles(&self.setup, &Cells::Pattern(pattern)) else {
            return false;
        };
        let former = std::mem::replace(&mut self.holder, Holder::of_tiles(tiles_and_ships));
        if waits
            && let Holder::Hash { hashlife, .. } = former
            && let Holder::Tiles { idle, .. } = &mut self.holder
        {
            *idle = Some(hashlife);
        }
        true
    }
}

/// Whether tiles would spell out many copies of squares that the pattern holds once.
fn is_repetitive(cells: &Cells) -> bool {
    /// So many leaves are few, however they repeat.
    const FEW_LEAVES: u64 = 4_096;
    const COPIES: u64 = 16;
    let Cells::Pattern(pattern) = cells else { return false };
    cells.leaves() > FEW_LEAVES + COPIES * pattern.distinct_nodes()
}

/// Whether it is large and cannot be a soup or its ash, whose leaves are fuller and all different.
fn is_large_and_built(cells: &Cells) -> bool {
    const LEAST_LEAVES: u64 = 512;
    const CELLS_PER_LEAF: u64 = 20;
    let Cells::Pattern(pattern) = cells else { return false };
    let leaves = cells.leaves();
    let is_thin = || pattern.population().saturated() / leaves < CELLS_PER_LEAF;
    leaves >= LEAST_LEAVES && (is_thin() || pattern.distinct_nodes() < leaves)
}

/// Whether it has some dozens of leaves, which hardly repeat and have a tenth of their cells alive.
fn is_like_a_soup(cells: &Cells) -> bool {
    const LEAST_LEAVES: u64 = 36;
    const CELLS_PER_LEAF: u64 = 100;
    let Cells::Pattern(pattern) = cells else { return true };
    let leaves = cells.leaves();
    leaves >= LEAST_LEAVES
        && pattern.population().saturated() / leaves >= CELLS_PER_LEAF
        && pattern.distinct_nodes() > leaves
}

fn tiles(setup: &Setup, cells: &Cells) -> Option<Box<TilesAndShips>> {
    let setup = Setup { memory: setup.memory / 4 * 3, ..setup.clone() };
    if Sparse::supports(&setup, Topology::PLANE, cells).is_err() {
        return None;
    }
    TilesAndShips::new(&setup, cells).ok().map(Box::new)
}

impl Strategy for TilesOrHashLife {
    fn advance(
        &mut self,
        generation: &Count,
        generations: &Count,
        work: Work,
        log: &mut Log,
    ) -> Result<Stride> {
        if let Some(cells) = self.untried.take() {
            self.open(&cells, generation, generations, log);
        }
        match &mut self.holder {
            Holder::Tiles { tiles_and_ships, .. } => {
                let work = work.min((self.record.work / 4.0) as Work + LEAST_SLICE);
                let stride = tiles_and_ships.advance(generations, Parity::of(generation), work)?;
                self.record.add(&stride);
                if let Some(trial) = self.trial_due((generations - &stride.generations).to_f64()) {
                    self.last_allowance = trial.allowance;
                    let generation = generation + &stride.generations;
                    // The tiles still have the cells if HashLife has no room for them.
                    match self.leave_tiles(trial) {
                        Ok(()) => {
                            log.chose(Engine::HashLife, &generation, message!("reason-trial"))
                        }
                        Err(error) => log.chose(Engine::Sparse, &generation, error.describe()),
                    }
                }
                Ok(stride)
            }
            Holder::Hash { hashlife, trial } => {
                let work =
                    trial.map_or(work, |trial| work.min(trial.slice().saturating_add(LEAST_SLICE)));
                let stride = hashlife.advance(generations, Parity::of(generation), work)?;
                if let Some(account) = trial
                    && !account.survives(&stride)
                {
                    let ahead = (generations - &stride.generations).to_f64();
                    *trial = account.renewed(hashlife.population().to_f64(), ahead);
                    if trial.is_none() && self.leave_hashlife() {
                        log.chose(
                            Engine::Sparse,
                            &(generation + &stride.generations),
                            message!("reason-chaos"),
                        );
                    }
                }
                Ok(stride)
            }
        }
    }

    fn cells(&self) -> &dyn Evolve {
        match &self.holder {
            Holder::Tiles { tiles_and_ships, .. } => &**tiles_and_ships,
            Holder::Hash { hashlife, .. } => &**hashlife,
        }
    }

    fn engine(&self) -> Engine {
        if matches!(self.holder, Holder::Tiles { .. }) { Engine::Sparse } else { Engine::HashLife }
    }
}
