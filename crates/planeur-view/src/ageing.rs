//! The ages of the cells that are shown.
//!
//! They need each of the last generations, which a run skips, goes back over and undoes. So a second run
//! of the same timeline computes them, and the one that is shown stays as simple and as fast as it was.

use planeur::picture::Ages;
use planeur::{Count, Result};

use crate::run::{Clock, Run};
use crate::session::Session;

/// The longest slice of work, in seconds.
const SLICE: f64 = 0.03;

pub struct Ageing {
    run: Run,
    /// The session's count of changes when its timeline was copied.
    changes: u64,
    /// Those of the generation that `run` is at.
    reached: Option<Ages>,
    /// Those that last caught up with the session.
    latest: Option<Ages>,
}

impl Ageing {
    pub fn new(session: &Session) -> Ageing {
        let timeline = session.timeline().clone();
        let run = Run::new(timeline.start().clone(), timeline);
        Ageing { run, changes: session.changes(), reached: None, latest: None }
    }

    /// The ages of a generation, or of one just before it while they catch up.
    pub fn at(&self, generation: &Count) -> Option<&Ages> {
        self.latest.as_ref().filter(|ages| {
            (generation - Ages::SPAN..=generation.clone()).contains(ages.generation())
        })
    }

    /// Computes for a slice of time. Returns whether it has the ages of the generation that is shown.
    pub fn catch_up(&mut self, session: &Session, clock: Clock) -> Result<bool> {
        if self.changes != session.changes() {
            *self = Ageing { latest: self.latest.take(), ..Ageing::new(session) };
        }
        let target = session.shown().generation();
        let first = (target - Ages::SPAN).max(session.timeline().start().generation().clone());
        self.reached.take_if(|ages| !(&first..=target).contains(&ages.generation()));
        let deadline = clock() + SLICE;
        while self.reached.as_ref().is_none_or(|ages| ages.generation() != target) {
            self.run.settle()?;
            let next = self.reached.as_ref().map_or(first.clone(), |ages| ages.generation() + 1);
            if !self.run.advance(&next, session.settings(), deadline, clock)? {
                return Ok(false);
            }
            self.run.settle()?;
            let document = self.run.shown().document();
            self.reached = Some(match &self.reached {
                Some(ages) => ages.next(document)?,
                None => Ages::new(document),
            });
            if next != *target && clock() > deadline {
                return Ok(false);
            }
        }
        self.latest = self.reached.clone();
        Ok(true)
    }
}
