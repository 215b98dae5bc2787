//! Which generation is wanted next, and how long to work on it.

use planeur::Count;

use crate::speed::{Metronome, Speed};

/// The shortest slice of work, in seconds.
const MIN_SLICE: f64 = 0.012;

/// The longest.
const MAX_SLICE: f64 = 0.2;

/// Within those bounds, a slice is this many times as long as showing its result takes.
const WORK_PER_SHOW: f64 = 6.0;

#[derive(Default)]
pub struct Playback {
    speed: Speed,
    /// The beat, while it plays.
    metronome: Option<Metronome>,
    target: Option<Count>,
    /// When the last slice ended, if the next was wanted at once.
    busy_since: Option<f64>,
}

/// What to do now.
pub enum Due {
    /// Nothing, until the next action.
    Nothing,
    /// Wait for so many seconds.
    Wait(f64),
    /// Aim for so many generations more.
    Stride(Count),
    /// Go on towards the target.
    Target,
}

impl Playback {
    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn target(&self) -> Option<&Count> {
        self.target.as_ref()
    }

    pub fn is_playing(&self) -> bool {
        self.metronome.is_some()
    }

    /// Whether it is on its way to a generation that was asked for.
    pub fn is_working(&self) -> bool {
        self.target.is_some() && !self.is_playing()
    }

    pub fn play(&mut self) {
        if !self.is_playing() {
            self.metronome = Some(Metronome::default());
            self.target = None;
        }
    }

    pub fn pause(&mut self) {
        *self = Playback { speed: self.speed, ..Playback::default() };
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if self.is_playing() {
            self.pause();
            self.play();
        }
    }

    pub fn aim(&mut self, target: Option<Count>) {
        self.target = target;
    }

    pub fn due(&mut self, now: f64) -> Due {
        if self.target.is_some() {
            return Due::Target;
        }
        let Some(metronome) = &mut self.metronome else { return Due::Nothing };
        match metronome.stride(self.speed, now) {
            Ok(stride) => Due::Stride(stride),
            Err(seconds) => {
                self.busy_since = None;
                Due::Wait(seconds)
            }
        }
    }

    /// When a slice that starts now must end.
    pub fn deadline(&self, now: f64) -> f64 {
        let showing = self.busy_since.map_or(0.0, |since| now - since);
        now + (WORK_PER_SHOW * showing).clamp(MIN_SLICE, MAX_SLICE)
    }

    pub fn end_slice(&mut self, now: f64, has_arrived: bool) {
        if has_arrived {
            self.target = None;
        }
        self.busy_since = (self.is_playing() || self.is_working()).then_some(now);
    }
}
