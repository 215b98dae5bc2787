//! Pictures of several generations: animations, filmstrips and plots.

use super::ages::Ages;
use super::chart::Chart;
use super::figure::{Figure, Panel};
use super::font::{LINE, measure};
use super::gif::Gif;
use super::illustrator::{Illustrator, PAD, ROOM, Shot, advance};
use super::shape::Anchor;
use super::viewport::Viewport;
use crate::analysis::{Fate, FateKind};
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Rect;
use crate::document::Document;
use crate::message;
use crate::universe::{Budget, Progress, Universe};

/// How a kind of picture takes its frames.
struct FrameLimits {
    /// The longest period or life that it shows whole by default.
    whole: u64,
    /// The generations that it shows of anything else.
    excerpt: u64,
    /// The most steps by default, and at all.
    usual: u64,
    most: u64,
}

const ANIMATION: FrameLimits = FrameLimits { whole: 2_000, excerpt: 200, usual: 500, most: 9_999 };
const STRIP: FrameLimits = FrameLimits { whole: 11, excerpt: 4, usual: 11, most: 199 };
const PLOT: FrameLimits =
    FrameLimits { whole: Document::IDENTIFY_LIMIT, excerpt: 1_000, usual: 2_000, most: 100_000 };

/// By default, the steps of a picture times the bits of its span are at most so many.
const USUAL_BITS: u64 = 64_000;

/// The frames a second by default, and those of a film of at most `SHORT_FILM` steps.
const SPEED: f64 = 15.0;
const SLOW_SPEED: f64 = 4.0;
const SHORT_FILM: u64 = 16;

/// The hundredths of a second for which an animation stays on the generation that its pattern stops at.
const HOLD: u16 = 300;

/// The pixels after which a filmstrip starts a new row.
const STRIP_WIDTH: u32 = 1_300;

/// The generations that a picture shows.
struct Frames {
    start: Shot,
    generations: Count,
    step: Count,
    /// The number of frames after the first.
    steps: u64,
    /// How far a ship has gone by the last frame, if they span a whole number of its periods.
    drift: [i64; 2],
}

/// It takes the number of a frame, its universe and its ages.
type Visit<'a> = dyn FnMut(u64, &Universe, Option<&Ages>) -> Result<()> + 'a;

impl Frames {
    /// Visits each frame with its cells, and their ages if those are wanted.
    fn shoot(
        &self,
        illustrator: &Illustrator,
        budget: &mut dyn Budget,
        mut visit: impl FnMut(u64, &Shot) -> Result<()>,
    ) -> Result<()> {
        self.play(illustrator, self.start.ages.clone(), budget, &mut |frame, universe, ages| {
            visit(frame, &Shot { document: universe.document()?, ages: ages.cloned() })
        })
    }

    fn play(
        &self,
        illustrator: &Illustrator,
        mut ages: Option<Ages>,
        budget: &mut dyn Budget,
        visit: &mut Visit,
    ) -> Result<()> {
        let start = &self.start.document;
        let mut universe = Universe::with_settings(start, &illustrator.settings)?;
        for frame in 0..=self.steps {
            let target = (&self.step * frame).min(self.generations.clone()) + start.generation();
            let mut ask = |generation: &Count| {
                budget.proceed(&Progress::new(
                    generation,
                    frame,
                    frame as f64 / (self.steps + 1) as f64,
                ))
            };
            Error::unless_stopped(ask(universe.generation()))?;
            let way = target - universe.generation();
            advance(&mut universe, &mut ages, way, &mut |now: &Progress| ask(now.generation()))?;
            visit(frame, &universe, ages.as_ref())?;
        }
        Ok(())
    }

    /// How far the view has followed a ship at a frame, in units of which a cell has `fine`.
    fn followed(&self, frame: u64, fine: u32) -> [i64; 2] {
        self.drift
            .map(|way| (way * i64::from(fine) * frame as i64).div_euclid(self.steps.max(1) as i64))
    }
}

impl Illustrator {
    /// An animated GIF file. By default it loops over one period, and follows a ship; of anything else
    /// it shows the life until it settles, or the first 200 generations.
    ///
    /// # Errors
    /// Those of [`still`](Illustrator::still), [`Gif::new`] and [`Gif::push`].
    pub fn animation(&self, document: &Document, budget: &mut dyn Budget) -> Result<Vec<u8>> {
        const SMALLER: [u32; 2] = [ROOM[0] * 3 / 4, ROOM[1] * 3 / 4];
        self.speed.map(Gif::new).transpose()?;
        let fixed_viewport = self.fixed_viewport(document, SMALLER)?;
        let size = fixed_viewport.as_ref().map(Viewport::size).or(self.size);
        let until_stop = document.stop().map(|stop| stop - document.generation() - &self.skip);
        let until_stop = until_stop.filter(|way| *way > 0 && self.generations.is_none());
        let timed = self.clone().generations(until_stop.clone().or(self.generations.clone()));
        let frames = timed.frames(document, &ANIMATION, size, budget)?;
        let viewport = fixed_viewport.map_or_else(|| self.survey(&frames, SMALLER, budget), Ok)?;
        Gif::check(frames.steps + 1, viewport.size())?;
        let usual_speed = if frames.steps <= SHORT_FILM { SLOW_SPEED } else { SPEED };
        let mut gif = Gif::new(self.speed.unwrap_or(usual_speed))?;
        let mut first = None;
        frames.shoot(self, budget, |frame, shot| {
            let scale = viewport.scale();
            let way = viewport.tiling().to_picture(frames.followed(frame, scale.pixels()));
            let following = viewport.panned(way.map(|way| way >> scale.shift().min(63)));
            let mut panel = self.panel(shot, &following)?;
            // What is written beside a ship stays beside it, or the loop would jump.
            if following != viewport {
                panel.annotation = self.annotation(&shot.document, &viewport);
            }
            let image = self.captioned(&shot.document, panel, Some(3))?.image();
            if frame == frames.steps && until_stop.is_some() {
                return gif.push_for(image, HOLD);
            }
            // A last frame like the first would make the loop stutter.
            if frame == frames.steps && first.as_ref() == Some(&image) {
                return Ok(());
            }
            first.get_or_insert_with(|| image.clone());
            gif.push(image)
        })?;
        Ok(gif.finish())
    }

    /// Generations side by side, with arrows and captions. By default they go round a short period.
    ///
    /// # Errors
    /// If they are more than 200, and those of [`still`](Illustrator::still).
    pub fn strip(&self, document: &Document, budget: &mut dyn Budget) -> Result<Figure> {
        const ARROW: i32 = 40;
        const PANEL: [u32; 2] = [280, 280];
        let fixed_viewport = self.fixed_viewport(document, PANEL)?;
        let frames = Frames { drift: [0, 0], ..self.frames(document, &STRIP, None, budget)? };
        let viewport = fixed_viewport.map_or_else(|| self.survey(&frames, PANEL, budget), Ok)?;
        let caption =
            |generation: &Count| self.say(&message!("picture-generation", generation = generation));
        let [width, height] = viewport.size().map(|side| side as i32);
        let slot = width
            .max(measure(&caption(&(&frames.generations + frames.start.document.generation()))));
        let count = frames.steps as u32 + 1;
        let pitch = [slot + ARROW, height + LINE + 2 * PAD];
        let rows = count.div_ceil((STRIP_WIDTH / pitch[0] as u32).max(1));
        let columns = count.div_ceil(rows);
        let across = i64::from(columns) * i64::from(pitch[0])
            + i64::from(2 * PAD - if rows > 1 { 0 } else { ARROW });
        let down = rows as i32 * pitch[1];
        let key = self.key(&document.rule, across as i32);
        let mut figure = self.blank(across, down + PAD / 2 + key.height())?;
        frames.shoot(self, budget, |frame, shot| {
            let [x, y] = [frame as u32 % columns, frame as u32 / columns].map(|place| place as i32);
            let x = PAD + x * pitch[0];
            let y = PAD + y * pitch[1];
            let panel = self.panel(shot, &viewport)?;
            if frame < frames.steps {
                figure.arrow([x + slot + ARROW / 2, y + height / 2]);
            } else {
                key.draw(&mut figure, down, &panel.pen);
            }
            figure.panels.push(Panel { at: [x + (slot - width) / 2, y], ..panel });
            figure.text(
                [x + slot / 2, y + height + PAD / 2],
                Anchor::Middle,
                &caption(shot.document.generation()),
            );
            Ok(())
        })?;
        Ok(self.titled(figure, document))
    }

    /// The population over time. By default it goes on until the pattern has settled.
    ///
    /// # Errors
    /// If it has more than 100,000 steps, and those of [`still`](Illustrator::still).
    pub fn plot(&self, document: &Document, budget: &mut dyn Budget) -> Result<Figure> {
        let [width, height] = self.size.unwrap_or(super::chart::SIZE);
        let mut figure = self.blank(width, height)?;
        let frames = self.frames(document, &PLOT, None, budget)?;
        let mut points = Vec::new();
        frames.play(self, None, budget, &mut |_, universe, _| {
            points.push([universe.generation().clone(), universe.population()]);
            Ok(())
        })?;
        let title = match document.name() {
            Some(name) => message!("labelled", label = name, text = message!("plot-population")),
            None => message!("info-population"),
        };
        Chart { title, points }.draw(
            &mut figure,
            [0, 0, width as i32, height as i32],
            self.language,
        );
        Ok(self.titled(figure, document))
    }

    /// Settles the generations to show. It refuses too many, for frames of this size, before it runs any.
    fn frames(
        &self,
        document: &Document,
        limits: &FrameLimits,
        size: Option<[u32; 2]>,
        budget: &mut dyn Budget,
    ) -> Result<Frames> {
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
    fn survey(&self, frames: &Frames, room: [u32; 2], budget: &mut dyn Budget) -> Result<Viewport> {
        let mut all = None::<Rect>;
        frames.play(self, None, budget, &mut |frame, universe, _| {
            let [dx, dy] = frames.followed(frame, 1);
            if let Some(bounds) = universe.bounds() {
                let bounds = bounds.moved(-dx, -dy);
                all = Some(all.as_ref().map_or(bounds.clone(), |all| all.hull(&bounds)));
            }
            Ok(())
        })?;
        let start = &frames.start.document;
        self.frame(start, &self.subject(start, all), room)
    }
}
