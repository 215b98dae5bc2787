//! Computing the generation that is asked for, later or earlier, a slice of work at a time.

use planeur::{Count, Document, Engine, Progress, Result, Settings, Universe};

use crate::shown::Shown;
use crate::timeline::Timeline;

/// The time, in seconds.
pub type Clock<'a> = &'a mut dyn FnMut() -> f64;

/// A generation is kept once it would take this many seconds to compute again.
const WORTH_KEEPING: f64 = 0.05;

/// And once it would take this many times as long as the last one took to keep.
const WORK_PER_KEEPING: f64 = 20.0;

/// The generation that is shown, with its past.
pub struct Run {
    shown: Shown,
    timeline: Timeline,
    /// A universe that is not shown: it is paused, or it is catching up with an earlier generation.
    spare: Option<Universe>,
    /// The seconds of work that are left before a generation is kept.
    until_keeping: f64,
}

impl Run {
    pub fn new(document: Document, timeline: Timeline) -> Run {
        Run { shown: Shown::new(document), timeline, spare: None, until_keeping: WORTH_KEEPING }
    }

    pub fn shown(&self) -> &Shown {
        &self.shown
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Shows cells that a person made, in place of all that was to follow.
    pub fn edit(&mut self, document: Document) {
        self.timeline.edit(&document);
        self.show(document);
    }

    /// Forgets the edits after a generation, and shows the last stop that is left.
    pub fn drop_edits_after(&mut self, generation: &Count) {
        self.timeline.cut(&(generation + 1));
        self.show(self.timeline.before(generation).clone());
    }

    fn show(&mut self, document: Document) {
        self.shown = Shown::new(document);
        self.spare = None;
    }

    /// Copies the cells that are shown out of their engine.
    ///
    /// # Errors
    /// Those of [`Shown::settle`].
    pub fn settle(&mut self) -> Result<()> {
        if let Some(universe) = self.shown.settle()? {
            self.spare = Some(universe);
        }
        Ok(())
    }

    /// Works towards a generation until a deadline, and says whether it has arrived. Before it is sent
    /// to an earlier generation, a run must [`settle`](Run::settle).
    pub fn advance(
        &mut self,
        target: &Count,
        settings: &Settings,
        deadline: f64,
        clock: Clock,
    ) -> Result<bool> {
        let stop = self.timeline.before(target);
        if stop.generation() == target {
            // A stop is shown as it is, with its frame.
            self.show(stop.clone());
            return Ok(true);
        }
        let start = clock();
        let shown = self.shown.generation().clone();
        let live = self.shown.take_universe();
        let was_live = live.is_some();
        let mut universe = match live {
            Some(universe) => universe,
            None => self.universe_before(target, settings)?,
        };
        debug_assert!(universe.generation() <= target);
        let way = target - universe.generation();
        let outcome = universe.advance_within(way, &mut |_: &Progress| clock() < deadline);
        self.until_keeping -= clock() - start;
        if was_live || *universe.generation() > shown || universe.generation() == target {
            self.follow(universe, clock)?;
        } else {
            self.spare = Some(universe);
        }
        outcome
    }

    /// A universe at the latest generation that is known and is not after the target.
    fn universe_before(&mut self, target: &Count, settings: &Settings) -> Result<Universe> {
        let stop = self.timeline.before(target);
        let is_on_the_way = (stop.generation()..=target).contains(&self.shown.generation());
        let from = if is_on_the_way { self.shown.document() } else { stop };
        match self.spare.take() {
            Some(spare) if (from.generation()..=target).contains(&spare.generation()) => Ok(spare),
            _ => Universe::with_settings(from, settings),
        }
    }

    fn follow(&mut self, universe: Universe, clock: Clock) -> Result<()> {
        // A quadtree is sampled by way of its pattern, so that is made once.
        let is_quadtree = universe.engine() == Engine::HashLife;
        self.shown.follow(universe);
        if is_quadtree {
            self.settle()?;
        }
        self.timeline.sample(self.shown.generation(), self.shown.population());
        if self.until_keeping <= 0.0 {
            let start = clock();
            self.timeline.keep(self.shown.document());
            self.until_keeping = WORTH_KEEPING.max(WORK_PER_KEEPING * (clock() - start));
        }
        Ok(())
    }
}
