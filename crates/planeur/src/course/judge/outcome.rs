//! Runs a board, and sees whether it does what a goal asks.

use std::ops::RangeInclusive;

use super::{Check, evaluate, fail, first};
use crate::analysis::FateKind;
use crate::base::error::Result;
use crate::base::geometry::Symmetry;
use crate::base::message::Message;
use crate::course::board::{Board, Cell, Cells, Region, placed};
use crate::course::goal::Outcome;
use crate::course::piece::{describe, shape};
use crate::course::verdict::Verdict;
use crate::message;

/// Another period than the one asked for is named if it is at most this.
const NAMED_PERIOD: u32 = 30;

/// A board as the pupil leaves it, with its switches set.
pub struct Trial<'a> {
    pub board: Board,
    pub start: Cells,
    pub inputs: &'a [&'a str],
    pub setting: &'a [bool],
}

fn fail_at(generation: u32, cell: impl Into<Option<Cell>>, message: Message) -> Check {
    let message = message.with("generation", generation);
    fail(Verdict::failed(message).at_generation(generation).at_cell(cell))
}

impl Trial<'_> {
    pub fn check(&self, outcome: &Outcome) -> Check {
        match *outcome {
            Outcome::Still { cells, by } => self.check_still(cells, by),
            Outcome::Period { period, by } => self.check_period(period, by),
            Outcome::Ship { by } => self.check_ship(by),
            Outcome::Becomes { ref name, by } => self.check_becomes(name, by),
            Outcome::Settles { by } => self.check_settles(by),
            Outcome::Empty { from, by } => self.check_empty(from, by),
            Outcome::Lasts { generations } => self.check_lasts(generations),
            Outcome::Clear { region, from, to } => match self.visit(region, from..=to)? {
                Some((generation, cell)) => {
                    fail_at(generation, cell, message!("verdict-not-clear"))
                }
                None => Ok(()),
            },
            Outcome::Reach { region, by } => match self.visit(region, 0..=by)? {
                Some(_) => Ok(()),
                None => fail_at(by, None, message!("verdict-not-reached")),
            },
            Outcome::Keep { region, at } => {
                let changes = region.crop(&(&self.start ^ &self.at(at)?));
                first(&changes)
                    .map_or(Ok(()), |cell| fail_at(at, cell, message!("verdict-not-kept")))
            }
            Outcome::Lamp { region, from, to, ref formula } => {
                let is_true = evaluate(formula, self.inputs, self.setting)[0];
                match (self.visit(region, from..=to)?, is_true) {
                    (Some((generation, cell)), false) => {
                        fail_at(generation, cell, message!("verdict-lamp-lit"))
                    }
                    (None, true) => fail_at(to, None, message!("verdict-lamp-dark", from = from)),
                    _ => Ok(()),
                }
            }
        }
    }

    fn at(&self, generation: u32) -> Result<Cells> {
        self.board.advance(&self.start, generation)
    }

    /// The first of some generations at which a region has a live cell, and that cell.
    fn visit(
        &self,
        region: Region,
        generations: RangeInclusive<u32>,
    ) -> Result<Option<(u32, Cell)>> {
        let mut run = self.board.run(&self.start)?;
        for generation in generations {
            if let Some(cell) = first(&run.within(region, generation)?) {
                return Ok(Some((generation, cell)));
            }
        }
        Ok(None)
    }

    /// The first generation with no cell, if it is at most `last`.
    fn death(&self, last: u32) -> Result<Option<u32>> {
        let mut run = self.board.run(&self.start)?;
        for generation in 0..=last {
            if run.is_empty_at(generation)? {
                return Ok(Some(generation));
            }
        }
        Ok(None)
    }

    /// An empty board never changes, and is no organism.
    fn check_alive(&self, by: u32) -> Check {
        match self.death(by)? {
            Some(0) => fail_at(0, None, message!("verdict-no-cells")),
            Some(death) => fail_at(death, None, message!("verdict-dead")),
            None => Ok(()),
        }
    }

    fn check_still(&self, wanted: Option<u32>, by: u32) -> Check {
        self.check_alive(by)?;
        let cells = self.at(by)?;
        let next = self.board.advance(&cells, 1)?;
        // A pupil sees a death sooner than a birth.
        if let Some(cell) = first(&(&cells - &next)).or_else(|| first(&(&next - &cells))) {
            let why = self.board.why(&cells, cell)?;
            return fail_at(by, cell, message!("verdict-not-still", why = why));
        }
        match wanted.filter(|&wanted| wanted as usize != cells.len()) {
            Some(wanted) => fail_at(
                by,
                None,
                message!("verdict-still-size", count = cells.len(), wanted = wanted),
            ),
            None => Ok(()),
        }
    }

    fn check_period(&self, wanted: u32, by: u32) -> Check {
        self.check_alive(by)?;
        let cells = self.at(by)?;
        let mut run = self.board.run(&cells)?;
        for period in 1..=wanted.max(NAMED_PERIOD) {
            if run.at(period)? != cells {
                continue;
            }
            if period == wanted {
                return Ok(());
            }
            let other = message!("verdict-other-period", period = period, wanted = wanted);
            return fail_at(by + period, None, other);
        }
        let cell = first(&(&cells ^ &self.at(by + wanted)?));
        fail_at(by + wanted, cell, message!("verdict-not-back", start = by))
    }

    fn check_ship(&self, by: u32) -> Check {
        self.check_alive(by)?;
        let fate = self.board.fate(&self.at(by)?)?;
        if fate.kind() == FateKind::Spaceship {
            return Ok(());
        }
        let fate = self.board.fate(&self.start)?.describe();
        fail_at(by, None, message!("verdict-no-ship", fate = fate))
    }

    fn check_becomes(&self, name: &str, by: u32) -> Check {
        self.check_alive(by)?;
        let cells = self.at(by)?;
        let images = Symmetry::ALL.map(|symmetry| placed(&cells, symmetry, (0, 0)));
        let shape = shape(name)?;
        let fate = self.board.fate(&shape)?;
        let period = fate.displacement().and(fate.period()).map_or(1, |period| period.saturated());
        let mut run = self.board.run(&shape)?;
        for phase in 0..period as u32 {
            if images.contains(&placed(&run.at(phase)?, Symmetry::Identity, (0, 0))) {
                return Ok(());
            }
        }
        let fate = self.board.fate(&self.start)?.describe();
        fail_at(by, None, message!("verdict-not-become", name = describe(name), fate = fate))
    }

    /// The generation from which nothing new happens, unless it grows or is not seen to settle.
    fn lifespan(&self) -> Result<(Option<u64>, Message)> {
        let fate = self.board.fate(&self.start)?;
        let has_end = !matches!(fate.kind(), FateKind::Grows | FateKind::Undecided);
        Ok((has_end.then(|| fate.generation().saturated()), fate.describe()))
    }

    fn check_settles(&self, by: u32) -> Check {
        match self.lifespan()? {
            (Some(lifespan), _) if lifespan <= by.into() => Ok(()),
            (_, fate) => fail_at(by, None, message!("verdict-not-settled", fate = fate)),
        }
    }

    fn check_lasts(&self, wanted: u32) -> Check {
        self.check_alive(0)?;
        match self.lifespan()? {
            (Some(lifespan), fate) if lifespan < wanted.into() => {
                let message = message!("verdict-short-life", wanted = wanted, fate = fate);
                fail_at(lifespan as u32, None, message)
            }
            _ => Ok(()),
        }
    }

    fn check_empty(&self, from: u32, by: u32) -> Check {
        match self.death(by)? {
            Some(0) if from > 0 => fail_at(0, None, message!("verdict-no-cells")),
            Some(death) if death < from => {
                fail_at(death, None, message!("verdict-early-death", wanted = from))
            }
            Some(_) => Ok(()),
            None => {
                let cells = self.at(by)?;
                fail_at(by, first(&cells), message!("verdict-not-empty", count = cells.len()))
            }
        }
    }
}
