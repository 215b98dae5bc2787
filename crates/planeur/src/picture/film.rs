//! Animations, a frame at a time.

use super::figure::Figure;
use super::frames::{ANIMATION, FILM, Frames, Playhead};
use super::gif::Gif;
use super::heading::Heading;
use super::illustrator::{Illustrator, ROOM};
use super::image::Image;
use super::viewport::Viewport;
use crate::base::error::{Error, ErrorKind, Result};
use crate::document::Document;
use crate::message;
use crate::universe::Budget;

/// The frames a second by default, and those of a film of at most `SHORT_FILM` steps.
const SPEED: f64 = 15.0;
const SLOW_SPEED: f64 = 4.0;
const SHORT_FILM: u64 = 16;

/// The frames a second that players and screens show.
const SPEEDS: std::ops::RangeInclusive<f64> = 0.01..=60.0;

/// The seconds for which an animation stays on the generation that its pattern stops at.
const HOLD: f64 = 3.0;

/// The frames of an animation, each drawn when it is asked for. All have one size.
///
/// ```
/// use planeur::picture::Illustrator;
/// use planeur::{Progress, Reader};
///
/// let budget = &mut |_: &Progress| true;
/// let mut film = Illustrator::new().counter(true).film(&Reader::new().named("pulsar")?, budget)?;
/// for generation in 0..3 {
///     let frame = film.next_frame(budget)?.unwrap();
///     assert!(frame.svg().contains(&format!("Generation {generation}")));
/// }
/// assert!(film.next_frame(budget)?.is_none());
/// # Ok::<(), planeur::Error>(())
/// ```
pub struct Film {
    illustrator: Illustrator,
    frames: Frames,
    viewport: Viewport,
    heading: Heading,
    playhead: Playhead,
    /// The number of the frame to come.
    next: u64,
    /// Whether it ends on the generation that its pattern stops at.
    stops: bool,
    /// The first frame without its heading, if a last one like it is to be dropped.
    first: Option<Image>,
}

impl Film {
    /// The frames a second.
    pub fn speed(&self) -> f64 {
        let usual = if self.frames.steps <= SHORT_FILM { SLOW_SPEED } else { SPEED };
        self.illustrator.speed.unwrap_or(usual)
    }

    /// The most frames that it may have. It has one fewer if the last is like the first.
    #[doc(hidden)]
    pub fn most_frames(&self) -> u64 {
        self.frames.steps + 1
    }

    /// The seconds to stay on the frame that was given last, if the film stops there.
    #[doc(hidden)]
    pub fn hold(&self) -> Option<f64> {
        (self.stops && self.next > self.frames.steps).then_some(HOLD)
    }

    /// Whether the size of its cells or of its frames was asked for.
    #[doc(hidden)]
    pub fn has_set_size(&self) -> bool {
        self.illustrator.cell.is_some() || self.illustrator.size.is_some()
    }

    /// Refuses an encoder that takes so many bytes, if that passes the memory limit.
    #[doc(hidden)]
    pub fn afford(&self, bytes: u64) -> Result<()> {
        Error::check_memory(bytes, self.illustrator.settings.memory)
    }

    /// Draws the next frame, unless the film is over. There is at least one.
    ///
    /// # Errors
    /// Those of [`Illustrator::still`].
    pub fn next_frame(&mut self, budget: &mut dyn Budget) -> Result<Option<Figure>> {
        let frame = self.next;
        if frame > self.frames.steps {
            return Ok(None);
        }
        self.frames.seek(&mut self.playhead, frame, budget)?;
        let figure = self.draw(frame)?;
        self.next += 1;
        // A last frame like the first would make the loop stutter.
        if frame == 0 && !self.keeps_its_end() {
            self.first = Some(figure.image());
        } else if frame == self.frames.steps
            && self.first.take().is_some_and(|first| first == figure.image())
        {
            return Ok(None);
        }
        let generation = self.playhead.universe.generation();
        self.illustrator.headed(figure, &self.heading, generation).map(Some)
    }

    /// A counter goes up to the generation that was asked for.
    fn keeps_its_end(&self) -> bool {
        self.stops || self.illustrator.counter && self.illustrator.generations.is_some()
    }

    fn draw(&self, frame: u64) -> Result<Figure> {
        let Film { illustrator, frames, viewport, .. } = self;
        let shot = self.playhead.shot()?;
        let scale = viewport.scale();
        let way = viewport.tiling().to_picture(frames.followed(frame, scale.pixels()));
        let following = viewport.panned(way.map(|way| way >> scale.shift().min(63)));
        let mut panel = illustrator.panel(&shot, &following)?;
        // What is written beside a ship stays beside it, or the loop would jump.
        if following != *viewport {
            panel.annotation = illustrator.annotation(&shot.document, viewport);
        }
        illustrator.captioned(&shot.document, panel, Some(3))
    }
}

impl std::fmt::Debug for Film {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Film at frame {}", self.next)
    }
}

impl Illustrator {
    /// An animated GIF file. By default it loops over one period, and follows a ship; of anything else
    /// it shows the life until it settles, or the first 200 generations.
    ///
    /// # Errors
    /// Those of [`still`](Illustrator::still), [`Gif::new`] and [`Gif::push`].
    pub fn animation(&self, document: &Document, budget: &mut dyn Budget) -> Result<Vec<u8>> {
        self.speed.map(Gif::new).transpose()?;
        let mut film = self.plan_film(document, true, budget)?;
        Gif::check(film.most_frames(), film.viewport.size())?;
        let mut gif = Gif::new(film.speed())?;
        while let Some(frame) = film.next_frame(budget)? {
            match film.hold() {
                Some(seconds) => gif.push_for(frame.image(), (100.0 * seconds) as u16)?,
                None => gif.push(frame.image())?,
            }
        }
        Ok(gif.finish())
    }

    /// The frames of an [`animation`](Illustrator::animation), for a video or a file each.
    ///
    /// # Errors
    /// If they are more than 100,000, or not from 0.01 to 60 a second; and those of [`still`](Illustrator::still).
    pub fn film(&self, document: &Document, budget: &mut dyn Budget) -> Result<Film> {
        if self.speed.is_some_and(|speed| !SPEEDS.contains(&speed)) {
            return Err(Error::new(ErrorKind::Number, message!("picture-speed")));
        }
        self.plan_film(document, false, budget)
    }

    /// A GIF is made in memory, so it has lower limits.
    fn plan_film(
        &self,
        document: &Document,
        is_gif: bool,
        budget: &mut dyn Budget,
    ) -> Result<Film> {
        const SMALLER: [u32; 2] = [ROOM[0] * 3 / 4, ROOM[1] * 3 / 4];
        let fixed_viewport = self.fixed_viewport(document, SMALLER)?;
        let size = fixed_viewport.as_ref().map(Viewport::size).or(self.size);
        let until_stop = document.stop().map(|stop| stop - document.generation() - &self.skip);
        let until_stop = until_stop.filter(|way| *way > 0 && self.generations.is_none());
        let timed = self.clone().generations(until_stop.clone().or(self.generations.clone()));
        let limits = if is_gif { &ANIMATION } else { &FILM };
        let frames = timed.frames(document, limits, size.filter(|_| is_gif), budget)?;
        Ok(Film {
            viewport: fixed_viewport.map_or_else(|| self.survey(&frames, SMALLER, budget), Ok)?,
            heading: self.heading([&frames.generation(0), &frames.generation(frames.steps)]),
            playhead: frames.playhead(self)?,
            illustrator: timed,
            frames,
            next: 0,
            stops: until_stop.is_some(),
            first: None,
        })
    }
}
