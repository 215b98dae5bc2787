//! What is done around an engine to go faster.

use super::budget::Budget;
use super::settings::Engine;
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::parity::Parity;
use crate::document::Cells;
use crate::engine::{Evolve, Stride, Work};
use crate::message;
use crate::pattern::Pattern;
use crate::pattern::node::LEAF_BYTES;

/// An engine, and whatever is done around it to go faster.
pub trait Strategy: Send {
    /// Like [`Evolve::advance`], from `generation`.
    fn advance(
        &mut self,
        generation: &Count,
        generations: &Count,
        work: Work,
        log: &mut Log,
    ) -> Result<Stride>;

    /// Lets go of what only serves during an advance.
    fn rest(&mut self) {}

    /// Counts the generations of a step under way, where that is quick, as a budget has stopped the advance.
    fn catch_up(&mut self, _generation: &Count, _log: &mut Log) -> Result<Count> {
        Ok(Count::ZERO)
    }

    fn cells(&self) -> &dyn Evolve;

    fn engine(&self) -> Engine;
}

/// The choices that no budget has been told of yet.
#[derive(Default)]
pub struct Log(Vec<Message>);

impl Log {
    pub fn note(&mut self, message: Message) {
        self.0.push(message);
    }

    pub fn chose(&mut self, engine: Engine, generation: &Count, reason: Message) {
        self.note(message!(
            "log-engine",
            engine = engine.to_string(),
            generation = generation,
            reason = reason
        ));
    }

    pub fn found_cycle(&mut self, generation: &Count, lap: u64) {
        self.note(message!("log-cycle", generation = generation, lap = lap));
    }

    pub fn tell(&mut self, budget: &mut dyn Budget) {
        self.0.drain(..).for_each(|message| budget.note(&message));
    }
}

/// One engine, as it is.
pub struct Plain {
    pub cells: Box<dyn Evolve>,
    pub engine: Engine,
}

impl Strategy for Plain {
    fn advance(
        &mut self,
        generation: &Count,
        generations: &Count,
        work: Work,
        _: &mut Log,
    ) -> Result<Stride> {
        self.cells.advance(generations, Parity::of(generation), work)
    }

    fn cells(&self) -> &dyn Evolve {
        &*self.cells
    }

    fn engine(&self) -> Engine {
        self.engine
    }
}

/// The cells as a pattern, if there is memory for that.
pub fn pattern_of(cells: &Cells, memory: u64) -> Result<Pattern> {
    if let Cells::Soup(soup) = cells {
        Error::check_memory(soup.leaves() * LEAF_BYTES, memory)?;
    }
    Ok(cells.pattern())
}
