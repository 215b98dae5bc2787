//! How a change of one cell spreads.

use crate::error::Result;
use crate::{
    Budget, Count, Document, Message, Pattern, Point, Progress, Settings, Universe, message,
};

/// Two histories that differ at first in one cell.
///
/// ```
/// use planeur::{Divergence, Point, Progress, Reader, Settings};
///
/// let mut twins = Divergence::new(&Reader::new().named("block")?, &Point::new(0, 0), &Settings::new())?;
/// let measures = twins.measure(1, 1, &mut |_: &Progress| true)?;
/// assert!(measures[0].differing == 1 && measures[1].differing == 0);
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Debug)]
pub struct Divergence {
    cell: Point,
    starts: [Document; 2],
    universes: [Universe; 2],
}

/// The two histories at one generation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measure {
    /// The generation.
    pub generation: Count,
    /// The population of the original, then of the one with the cell flipped.
    pub populations: [Count; 2],
    /// The number of cells whose state differs.
    pub differing: Count,
}

impl Divergence {
    /// Starts from a document, and from the same with one cell brought to life or killed.
    ///
    /// # Errors
    /// If the cell is not on the grid, and those of [`Universe::with_settings`].
    pub fn new(document: &Document, cell: &Point, settings: &Settings) -> Result<Divergence> {
        let original = Universe::with_settings(document, settings)?;
        let (pattern, one) =
            (original.pattern()?, Pattern::from_cells([(0, 0)]).moved(&cell.x, &cell.y));
        let flipped = if pattern.get(&cell.x, &cell.y) == 0 {
            pattern.union(&one)?
        } else {
            pattern.difference(&one)
        };
        let starts = [pattern, flipped].map(|pattern| document.clone().with_pattern(pattern));
        let universes = [original, Universe::with_settings(&starts[1], settings)?];
        Ok(Divergence { cell: cell.clone(), starts, universes })
    }

    /// Advances both by so many generations, or until the budget says to stop. They are measured now,
    /// every `step` generations, and at the end.
    ///
    /// # Errors
    /// Those of [`Universe::advance_within`]. The two may then be at different generations.
    pub fn measure(
        &mut self,
        generations: u64,
        step: u64,
        budget: &mut dyn Budget,
    ) -> Result<Vec<Measure>> {
        let (mut measures, mut done) = (vec![self.now()?], 0);
        while done < generations {
            let stride = step.clamp(1, generations - done);
            let mut ask = |generation: &Count| {
                budget.proceed(&Progress::new(generation, done, done as f64 / generations as f64))
            };
            for universe in &mut self.universes {
                if !ask(universe.generation())
                    || !universe
                        .advance_within(stride, &mut |now: &Progress| ask(now.generation()))?
                {
                    return Ok(measures);
                }
            }
            measures.push(self.now()?);
            done += stride;
        }
        Ok(measures)
    }

    fn now(&self) -> Result<Measure> {
        let [original, flipped] = [self.universes[0].pattern()?, self.universes[1].pattern()?];
        Ok(Measure {
            generation: self.universes[0].generation().clone(),
            populations: [original.population(), flipped.population()],
            differing: original.changes(&flipped)?.population(),
        })
    }

    /// The original history, then the one with the cell flipped.
    pub fn universes(&self) -> &[Universe; 2] {
        &self.universes
    }

    /// The two starts.
    pub fn starts(&self) -> &[Document; 2] {
        &self.starts
    }

    /// The cell that was flipped.
    pub fn cell(&self) -> &Point {
        &self.cell
    }

    /// What to call each history.
    #[doc(hidden)]
    pub fn titles(&self) -> [Message; 2] {
        let [x, y] = [&self.cell.x, &self.cell.y].map(Count::to_string);
        [message!("diverge-original"), message!("diverge-flipped", x = x, y = y)]
    }
}
