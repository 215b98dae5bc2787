//! A pattern that evolves.

mod budget;
mod choice;
mod dense_or_gpu;
pub(crate) mod escaping_ships;
mod far_from_edges;
mod settings;
mod skip_cycles;
mod strategy;
mod tiles_or_hashlife;
mod trial;

use std::fmt;

pub(crate) use self::budget::stop_or_fail;
pub use self::budget::{Budget, Progress};
pub(crate) use self::choice::gpu_kernel;
pub use self::settings::{Engine, Settings};
use self::strategy::{Log, Strategy};
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Rect;
use crate::document::Document;
use crate::engine::SLICE;
use crate::message;
use crate::pattern::Pattern;
use crate::pattern::sample::Sampler;
use crate::rule::{Rule, Topology};

/// A pattern evolving under a rule, on the plane or on a grid.
///
/// ```
/// use planeur::{Progress, Universe};
///
/// let mut acorn = Universe::new(&"bo$3bo$2o2b3o!".parse()?)?;
/// acorn.advance(5206)?;
/// assert_eq!(acorn.population(), 633);
///
/// // A budget may stop a long advance, on a whole generation.
/// let finished = acorn.advance_within(1_u64 << 60, &mut |_: &Progress| false)?;
/// assert!(!finished);
/// # Ok::<(), planeur::Error>(())
/// ```
pub struct Universe {
    /// The rule, the grid, the generation and the notes. The cells are in the engine.
    document: Document,
    strategy: Box<dyn Strategy>,
    settings: Settings,
    /// Whether the engine has the rule that undoes the document's.
    is_reversed: bool,
    log: Log,
}

impl Universe {
    /// A universe that starts from a document, with the default [`Settings`].
    ///
    /// # Errors
    /// Those of [`with_settings`](Universe::with_settings).
    pub fn new(document: &Document) -> Result<Universe> {
        Universe::with_settings(document, &Settings::new())
    }

    /// A universe that starts from a document.
    ///
    /// # Errors
    /// If the cells do not fit the rule, the grid or the memory limit, or if the engine or the
    /// instructions asked for cannot run them.
    pub fn with_settings(document: &Document, settings: &Settings) -> Result<Universe> {
        document.check()?;
        let mut log = Log::default();
        let strategy =
            choice::choose(document, &document.cells.narrow(&document.rule), settings, &mut log)?;
        let document =
            Document { warnings: Vec::new(), ..document.clone().with_pattern(Pattern::default()) };
        Ok(Universe { document, strategy, settings: settings.clone(), is_reversed: false, log })
    }

    /// Advances by so many generations.
    ///
    /// # Errors
    /// Those of [`advance_within`](Universe::advance_within).
    pub fn advance(&mut self, generations: impl Into<Count>) -> Result<()> {
        self.advance_within(generations, &mut |_: &Progress| true).map(drop)
    }

    /// Advances by so many generations, or until the budget says to stop. Returns whether it did them all.
    ///
    /// Under a reversible block rule, on the plane or a torus, a negative number goes back in time. A generation that would be
    /// negative is then numbered 0 or 1, whichever keeps its parity.
    ///
    /// # Errors
    /// If the number is negative in any other case, or if the pattern outgrows the memory limit or a width of 2^1023
    /// cells, or lives on the plane for more than as many generations.
    /// The universe is then at its last whole generation, and can still be read.
    pub fn advance_within(
        &mut self,
        generations: impl Into<Count>,
        budget: &mut dyn Budget,
    ) -> Result<bool> {
        let wanted = generations.into();
        if (wanted < 0) != self.is_reversed {
            self.turn_round(&wanted)?;
        }
        let outcome =
            self.advance_in_slices(&if self.is_reversed { -wanted } else { wanted }, budget);
        // An advance that its budget stopped is likely to be taken up again.
        if !matches!(outcome, Ok(false)) {
            self.strategy.rest();
        }
        outcome.map_err(|error| error.naming_limit(self.settings.memory))
    }

    /// Gives the cells to an engine that runs them the other way.
    fn turn_round(&mut self, wanted: &Count) -> Result<()> {
        let rule = if self.is_reversed {
            Some(self.rule().clone())
        } else {
            self.document.reversed_rule()
        };
        let irreversible = || {
            message!(
                "run-irreversible",
                text = wanted.to_string(),
                rule = self.document.rule_and_grid()
            )
        };
        let rule = rule.ok_or_else(|| Error::new(ErrorKind::Number, irreversible()))?;
        let document = self.document()?.with_rule(rule);
        self.strategy = choice::choose(&document, &document.rule, &self.settings, &mut self.log)?;
        self.is_reversed = !self.is_reversed;
        Ok(())
    }

    fn advance_in_slices(&mut self, wanted: &Count, budget: &mut dyn Budget) -> Result<bool> {
        let mut done = Count::ZERO;
        let mut fraction = 0_f64;
        self.log.tell(budget);
        while done < *wanted {
            let left = wanted - &done;
            let stride = self.strategy.advance(&self.engine_time(), &left, SLICE, &mut self.log)?;
            self.log.tell(budget);
            self.count(&stride.generations);
            done += stride.generations;
            fraction = fraction.max((done.to_f64() + stride.under_way) / wanted.to_f64()).min(1.0);
            let progress = Progress::new(&self.document.generation, &done, fraction);
            if done < *wanted && !budget.proceed(&progress) {
                let gained = self.strategy.catch_up(&self.engine_time(), &mut self.log)?;
                self.count(&gained);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The generation that the engine steps from. A step back undoes the step from the generation before, which
    /// has the other parity.
    fn engine_time(&self) -> Count {
        &self.document.generation + u8::from(self.is_reversed)
    }

    /// Takes note of generations that the engine has done.
    fn count(&mut self, generations: &Count) {
        let generation = &mut self.document.generation;
        *generation += if self.is_reversed { -generations.clone() } else { generations.clone() };
        if *generation < 0 {
            *generation = u8::from(generation.bit(0)).into();
        }
    }

    /// The current generation.
    pub fn generation(&self) -> &Count {
        &self.document.generation
    }

    /// The rule.
    pub fn rule(&self) -> &Rule {
        &self.document.rule
    }

    /// The plane or the grid.
    pub fn topology(&self) -> Topology {
        self.document.topology
    }

    /// The number of cells that are not dead.
    pub fn population(&self) -> Count {
        self.strategy.cells().population()
    }

    /// The smallest rectangle that holds every cell, or `None` if all are dead.
    pub fn bounds(&self) -> Option<Rect> {
        self.strategy.cells().bounds()
    }

    /// The cells.
    ///
    /// # Errors
    /// If as a pattern they take several times the memory limit. (A pattern is less compact than an
    /// engine's cells, and what an engine holds should be possible to save.)
    pub fn pattern(&self) -> Result<Pattern> {
        let pattern = self.strategy.cells().pattern(self.settings.memory.saturating_mul(4));
        pattern.map_err(|error| error.naming_limit(self.settings.memory))
    }

    /// The cells with the rule, the grid, the generation and the notes, ready to save.
    ///
    /// # Errors
    /// Those of [`pattern`](Universe::pattern).
    pub fn document(&self) -> Result<Document> {
        Ok(self.document.clone().with_pattern(self.pattern()?))
    }

    /// The rule, the grid, the generation and the notes, with no cells.
    #[doc(hidden)]
    pub fn heading(&self) -> &Document {
        &self.document
    }

    /// The document with just the cells that the next generation of a window depends on, if they cost less
    /// than the whole: that is, away from the edges of a grid.
    #[doc(hidden)]
    pub fn excerpt(&self, window: &Rect) -> Option<Document> {
        /// A larger window is no cheaper than the whole.
        const MAX_CELLS: i64 = 1 << 24;
        let near = window.grown(self.rule().reach());
        if !self.topology().covers(&near) || &near.width * &near.height > MAX_CELLS {
            return None;
        }
        let size = [&near.width, &near.height].map(|side| side.saturated() as usize);
        let mut sampler = Sampler::new(near.corner(), 0, size);
        self.sample(&mut sampler).ok()?;
        let cells = Pattern::from_rows(&sampler.states, size[0]).moved(near.x, near.y);
        Some(self.document.clone().with_pattern(cells))
    }

    pub(crate) fn sample(&self, sampler: &mut Sampler) -> Result<()> {
        if !self.strategy.cells().sample(sampler) {
            sampler.add_pattern(&self.pattern()?);
        }
        Ok(())
    }

    /// The engine that holds the cells now. It is never [`Engine::Auto`].
    pub fn engine(&self) -> Engine {
        self.strategy.engine()
    }
}

impl fmt::Debug for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Universe of {} at generation {}, on {}",
            self.document.rule_and_grid(),
            self.generation(),
            self.engine()
        )
    }
}
