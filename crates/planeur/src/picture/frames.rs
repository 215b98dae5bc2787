//! The generations that a picture of several shows, and the way through them.

use super::ages::Ages;
use super::gif::Gif;
use super::illustrator::{Illustrator, Shot, advance};
use super::viewport::Viewport;
use crate::analysis::{Fate, FateKind};
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Rect;
use crate::document::Document;
use crate::message;
use crate::universe::{Budget, Progress, Universe};

/// How a kind of picture takes its frames.
pub struct FrameLimits {
    /// The longest period or life that it shows whole by default.
    whole: u64,
    /// The generations that it shows of anything else.
    excerpt: u64,
    /// The most steps by default, and at all.
    usual: u64,
    most: u64,
}

pub const ANIMATION: FrameLimits =
    FrameLimits { whole: 2_000, excerpt: 200, usual: 500, most: 9_999 };
pub const FILM: FrameLimits = FrameLimits { usual: 4_000, most: 99_999, ..ANIMATION };
pub const STRIP: FrameLimits = FrameLimits { whole: 11, excerpt: 4, usual: 11, most: 199 };
pub const PLOT: FrameLimits =
    FrameLimits { whole: Document::IDENTIFY_LIMIT, excerpt: 1_000, usual: 2_000, most: 100_000 };

/// By default, the steps of a picture times the bits of its span are at most so many.
const USUAL_BITS: u64 = 64_000;

/// The generations that a picture shows.
pub struct Frames {
    pub start: Shot,
    generations: Count,
    step: Count,
    /// The number of frames after the first.
    pub steps: u64,
    /// How far a ship has gone by the last frame, if they span a whole number of its periods.
    pub drift: [i64; 2],
}

/// A universe on its way through the frames, with its ages if they are wanted.
pub struct Playhead {
    pub universe: Universe,
    ages: Option<Ages>,
}

impl Playhead {
    pub fn shot(&self) -> Result<Shot> {
        Ok(Shot { document: self.universe.document()?, ages: self.ages.clone() })
    }
}

impl Frames {
    pub fn generation(&self, frame: u64) -> Count {
        (&self.step * frame).min(self.generations.clone()) + self.start.document.generation()
    }

    /// A playhead on the first frame.
    pub fn playhead(&self, illustrator: &Illustrator) -> Result<Playhead> {
        let universe = Universe::with_settings(&self.start.document, &illustrator.settings)?;
        Ok(Playhead { universe, ages: self.start.ages.clone() })
    }

    /// Takes a playhead on to a frame.
    pub fn seek(&self, playhead: &mut Playhead, frame: u64, budget: &mut dyn Budget) -> Result<()> {
        let Playhead { universe, ages } = playhead;
        let fraction = frame as f64 / (self.steps + 1) as f64;
        let mut ask =
            |generation: &Count| budget.proceed(&Progress::new(generation, frame, fraction));
        Error::unless_stopped(ask(universe.generation()))?;
        let way = self.generation(frame) - universe.generation();
        advance(universe, ages, way, &mut |now: &Progress| ask(now.generation()))
    }

    /// Visits the number and the universe of each frame, and computes no ages.
    pub fn play(
        &self,
        illustrator: &Illustrator,
        budget: &mut dyn Budget,
        visit: &mut dyn FnMut(u64, &Universe),
    ) -> Result<()> {
        let mut playhead = Playhead { ages: None, ..self.playhead(illustrator)? };
        for frame in 0..=self.steps {
            self.seek(&mut playhead, frame, budget)?;
            visit(frame, &playhead.universe);
        }
        Ok(())
    }

    /// How far the view has followed a ship at a frame, in units of which a cell has `fine`.
    pub fn followed(&self, frame: u64, fine: u32) -> [i64; 2] {
        self.drift
            .map(|way| (way * i64::from(fine) * frame as i64).div_euclid(self.steps.max(1) as i64))
    }
}

impl Illustrator {
    /// Settles the generations to show. It refuses too many, for frames of this size, before it runs any.
    pub(super) fn frames(
        &self,
        document: &Document,
        limits: &FrameLimits,
        size: Option<[u32; 2]>,
        budget: &mut dyn Budget,
    ) -> Result<Frames> {
        self.check_title()?;
        if self.step.as_ref().is_some_and(|step| *step < 1) {
            return Err(Error::new(ErrorKind::Number, message!("picture-step")));
        }
        let timed = |generations: Count, usual: u64| {
            // A step costs HashLife in proportion to the digits of its length, so huge spans take fewer.
            let usual = usual.min(USUAL_BITS / u64::from(generations.bits().max(1))).max(1);
            let least = (&generations + usual - 1).div_rem(&usual.into()).0;
            // A power of two is one step of HashLife, where another large number would be hundreds.
            let round = if least.bits() > 32 { Count::power_of_two(least.bits()) } else { least };
            let step = self.step.clone().unwrap_or(round).max(1.into());
            let steps = (&generations + &step - 1).div_rem(&step).0.saturated();
            if steps > limits.most {
                return Err(Error::new(
                    ErrorKind::Limit,
                    message!("picture-frames", limit = limits.most + 1),
                ));
            }
            size.map(|size| Gif::check(steps + 1, size)).transpose()?;
            Ok(Frames { start: Shot::default(), generations, step, steps, drift: [0, 0] })
        };
        let asked = self
            .generations
            .clone()
            .map(|generations| timed(generations, limits.usual))
            .transpose()?;
        let start = self.after(document, self.skip.clone(), budget)?;
        if let Some(frames) = asked {
            return Ok(Frames { start, ..frames });
        }
        // What is too large to identify is shown in an excerpt, like what is undecided.
        let limit = limits.whole.max(1_000);
        let fate = match start.document.identify_with_trend(limit, 0, &self.settings, budget) {
            Err(error) if error.is_about_size() => Fate::default(),
            fate => fate?,
        };
        let period = fate.period().map_or(1, |period| period.saturated());
        let life = fate.generation() - start.document.generation();
        let step = self.step.as_ref().map_or(1, Count::saturated);
        let frames = match (fate.kind(), fate.displacement()) {
            (_, Some((dx, dy)))
                if period <= limits.whole
                    && limits.whole < PLOT.whole
                    && step <= u32::MAX.into() =>
            {
                let laps = step / num_integer::gcd(period, step);
                let drift = if self.window.is_some() {
                    [0, 0]
                } else {
                    [dx, dy].map(|way| way * laps as i64)
                };
                Frames { drift, ..timed((period * laps).into(), limits.whole)? }
            }
            (_, Some(_)) if period <= limits.whole => {
                timed((4 * period).max(20).into(), limits.usual)?
            }
            (FateKind::Dies | FateKind::Settles, _) if life < limits.whole as i64 => {
                timed(&life + life.shrunk(4) + 1, limits.usual)?
            }
            _ => timed(Count::from(limits.excerpt) * step, limits.usual)?,
        };
        Ok(Frames { start, ..frames })
    }

    /// The viewport that holds every frame.
    pub(super) fn survey(
        &self,
        frames: &Frames,
        room: [u32; 2],
        budget: &mut dyn Budget,
    ) -> Result<Viewport> {
        let mut all = None::<Rect>;
        frames.play(self, budget, &mut |frame, universe| {
            let [dx, dy] = frames.followed(frame, 1);
            if let Some(bounds) = universe.bounds() {
                let bounds = bounds.moved(-dx, -dy);
                all = Some(all.as_ref().map_or(bounds.clone(), |all| all.hull(&bounds)));
            }
        })?;
        let start = &frames.start.document;
        self.frame(start, &self.subject(start, all), room)
    }
}
