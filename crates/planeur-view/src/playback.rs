//! Moving through time, a slice of work at a time.

use planeur::{Count, Progress, Result, Universe, message};

use crate::speed::Metronome;
use crate::{Player, Speed};

/// The shortest and the longest slice of work, in seconds.
const SLICES: [f64; 2] = [0.012, 0.2];

/// A slice is this many times as long as showing its result takes, within those bounds.
const WORK_PER_SHOW: f64 = 6.0;

/// A generation is kept once it would take this long to compute again.
const WORTH_KEEPING: f64 = 0.05;

#[derive(Default)]
pub struct Playback {
    pub speed: Speed,
    /// Whether undo already holds the moment before the moves in time that are going on.
    pub remembered: bool,
    /// The beat, while it runs.
    metronome: Option<Metronome>,
    /// It is at the generation shown, unless it is catching up with an earlier one.
    universe: Option<Universe>,
    target: Option<Target>,
    /// The seconds of work since the last generation that was kept.
    effort: f64,
    /// When the last slice ended, if the next was wanted at once.
    busy_since: Option<f64>,
}

struct Target {
    generation: Count,
    /// Whether it was asked for by number, and may look nothing like the generation shown.
    jump: bool,
}

impl Playback {
    pub fn at(speed: Speed) -> Playback {
        Playback { speed, ..Playback::default() }
    }

    /// Drops what was computed from cells that have since been edited.
    pub fn forget(&mut self) {
        (self.universe, self.target, self.remembered) = (None, None, false);
    }
}

impl Player {
    /// Whether it runs.
    pub fn is_playing(&self) -> bool {
        self.playback.metronome.is_some()
    }

    /// Whether it is on its way to a generation that was asked for.
    pub fn is_working(&self) -> bool {
        self.playback.target.is_some() && !self.is_playing()
    }

    /// Computes for a slice of time, by a `clock` in seconds. It returns how long to wait
    /// before the next call, or `None` if there is nothing to do until the next action.
    ///
    /// # Errors
    /// Those of [`Universe::advance_within`]. The player is then paused, at the last generation reached.
    pub fn work(&mut self, clock: &mut dyn FnMut() -> f64) -> Result<Option<f64>> {
        let (now, busy_since) = (clock(), self.playback.busy_since.take());
        if self.is_drawing() {
            return Ok(None);
        }
        if self.playback.target.is_none() {
            let Some(metronome) = &mut self.playback.metronome else { return Ok(None) };
            match metronome.stride(self.playback.speed, now) {
                Ok(stride) => self.aim(self.document.generation() + stride, false),
                Err(wait) => return Ok(Some(wait)),
            }
        }
        let slice = busy_since
            .map_or(0.0, |since| WORK_PER_SHOW * (now - since))
            .clamp(SLICES[0], SLICES[1]);
        let outcome = self.advance(now, now + slice, clock);
        if outcome.is_err() {
            self.playback = Playback::at(self.speed());
        }
        outcome.map(|()| (self.is_playing() || self.is_working()).then_some(0.0))
    }

    fn advance(&mut self, start: f64, deadline: f64, clock: &mut dyn FnMut() -> f64) -> Result<()> {
        let Some(target) = self.playback.target.take() else { return Ok(()) };
        let (shown, stop) = (self.document.generation(), self.timeline.before(&target.generation));
        let from = if shown <= &target.generation && shown >= stop.generation() {
            &self.document
        } else {
            stop
        };
        let usable = |universe: &Universe| {
            (from.generation()..=&target.generation).contains(&universe.generation())
        };
        let mut universe = match self.playback.universe.take().filter(usable) {
            Some(universe) => universe,
            None => Universe::with_settings(from, &self.settings)?,
        };
        let way = &target.generation - universe.generation();
        let outcome = universe.advance_within(way, &mut |_: &Progress| clock() < deadline);
        let (end, arrived) = (clock(), matches!(outcome, Ok(true)));
        self.playback.effort += end - start;
        if arrived || universe.generation() > shown {
            // A stop is shown as it is, with its frame.
            self.document = if universe.generation() == from.generation() {
                from.clone()
            } else {
                universe.document()?
            };
            self.selection = self.selection.take().map(|selection| selection.rect.into());
            self.timeline.sample(&self.document);
            self.camera.keep_up(&self.document, target.jump && arrived);
            if self.playback.effort >= WORTH_KEEPING {
                self.timeline.keep(&self.document);
                self.playback.effort = 0.0;
            }
        }
        let playback = &mut self.playback;
        (playback.universe, playback.target, playback.busy_since) =
            (Some(universe), (!arrived).then_some(target), Some(end));
        outcome.map(drop)
    }

    /// The generation that it is at, or on its way to.
    pub(crate) fn heading(&self) -> Count {
        let target = self.playback.target.as_ref().filter(|_| self.is_working());
        target.map_or(self.document.generation(), |target| &target.generation).clone()
    }

    pub(crate) fn play(&mut self, playing: bool) {
        if !(playing && self.is_playing()) {
            (self.playback.metronome, self.playback.target) =
                (playing.then(Metronome::default), None);
        }
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.playback.speed = speed;
        if self.is_playing() {
            self.play(false);
            self.play(true);
        }
    }

    pub(crate) fn go_to(&mut self, generation: Count, jump: bool) {
        let first = self.start().generation().clone();
        if generation < first {
            self.notice = Some(message!("view-earliest", generation = &first));
        }
        self.play(false);
        let generation = generation.max(first);
        if generation != *self.document.generation() {
            self.aim(generation, jump);
        }
    }

    pub(crate) fn reset(&mut self) {
        let start = self.start().clone();
        self.go_to(start.generation().clone(), false);
        self.camera.present_again(&start);
    }

    fn aim(&mut self, generation: Count, jump: bool) {
        // Going back past an edit drops it, so that is a step of undo of its own.
        let drops_edit = self.timeline.has_edit_after(&generation);
        if drops_edit || !self.playback.remembered {
            self.remember();
            self.playback.remembered = true;
        }
        if drops_edit {
            self.timeline.cut(&(&generation + 1));
            self.document = self.timeline.before(&generation).clone();
            self.playback.universe = None;
        }
        self.playback.target = Some(Target { generation, jump });
    }
}
