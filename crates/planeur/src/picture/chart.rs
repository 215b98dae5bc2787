//! Line charts over the generations.

use super::Color;
use super::figure::Figure;
use super::font::{LINE, measure};
use super::illustrator::PAD;
use super::shape::{Anchor, Shape};
use super::theme::mix;
use crate::base::count::Count;
use crate::base::message::{Catalogue, Language, Message};
use crate::message;

/// The size of a chart by default.
pub const SIZE: [u32; 2] = [800, 400];

/// The colour of one of several curves or periods. The first are those of Okabe and Ito, which colour-blind
/// people tell apart; later ones are their lighter and darker shades.
pub fn curve_color(number: usize) -> Color {
    const COLORS: [Color; 7] = [
        [0, 114, 178],
        [230, 159, 0],
        [0, 158, 115],
        [213, 94, 0],
        [204, 121, 167],
        [86, 180, 233],
        [190, 180, 30],
    ];
    let lap = number / COLORS.len();
    let shade = if lap % 2 == 1 { [0; 3] } else { [255; 3] };
    mix(COLORS[number % COLORS.len()], shade, 1.0 - 0.6_f32.powi(lap.div_ceil(2) as i32))
}

/// The width of a curve, and the length of its sample in the key.
const STROKE: f32 = 1.8;
const SAMPLE: i32 = 22;

/// The chart of one count.
pub struct Chart {
    pub title: Message,
    /// Generations in order, each with its count.
    pub points: Vec<[Count; 2]>,
}

impl Chart {
    pub fn draw(&self, figure: &mut Figure, area: [i32; 4], language: Language) {
        let first = self.points.first().map_or(Count::ZERO, |[generation, _]| generation.clone());
        let point = |[generation, count]: &[Count; 2]| Point {
            age: (generation - &first).to_f64(),
            value: count.to_f64(),
            error: 0.0,
        };
        let lines = vec![Line { label: None, points: self.points.iter().map(point).collect() }];
        let title = Catalogue::new(language).say(&self.title);
        Plot { title, first, lines, is_logarithmic: false }.draw(figure, area, language);
    }
}

/// A chart of several curves.
pub struct Plot {
    pub title: String,
    /// The generation that ages count from.
    pub first: Count,
    pub lines: Vec<Line>,
    pub is_logarithmic: bool,
}

pub struct Line {
    pub label: Option<String>,
    pub points: Vec<Point>,
}

/// A value, in a band that reaches `error` above and below it.
pub struct Point {
    pub age: f64,
    pub value: f64,
    pub error: f64,
}

/// No larger number is drawn, so that all that is computed from it stays finite.
const HUGE: f64 = 1e300;

/// Round numbers, about `count` of them, that cover a range. They are `least_step` apart or more.
fn ticks([low, high]: [f64; 2], count: i32, least_step: f64) -> Vec<f64> {
    let rough = ((high - low) / f64::from(count.max(1))).max(least_step);
    let power = 10_f64.powi(rough.log10().floor() as i32);
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power);
    let step = steps.find(|&step| step >= rough).unwrap_or(10.0 * power);
    let first = (low / step).floor() as i32;
    let last = ((high / step).ceil() as i32).max(first + 1);
    (first..=last).map(|tick| f64::from(tick) * step).collect()
}

fn label(tick: f64, catalogue: &Catalogue) -> String {
    let size = tick.abs();
    if size >= 1e7 || size > 0.0 && size < 0.9e-4 {
        return format!("{tick:.1e}").replace(".0e", "e");
    }
    let sign = if tick < 0.0 { "-" } else { "" };
    format!("{sign}{}", catalogue.say(&Message::decimal(size, 6)))
}

/// Where a plot's numbers go.
struct Axes {
    /// The left, the top, the right and the bottom, in pixels.
    edges: [i32; 4],
    last_age: f64,
    /// The heights of the bottom and of the top.
    range: [f64; 2],
}

impl Axes {
    fn x(&self, age: f64) -> f32 {
        let [left, _, right, _] = self.edges.map(f64::from);
        (left + age.min(HUGE) / self.last_age * (right - left)) as f32
    }

    fn y(&self, height: f64) -> f32 {
        let [_, top, _, bottom] = self.edges.map(f64::from);
        let [low, high] = self.range;
        (bottom - (height.clamp(low, high) - low) / (high - low) * (bottom - top)) as f32
    }
}

impl Plot {
    /// How high a value is drawn. On a logarithmic scale, one that is not positive is infinitely low.
    fn height(&self, value: f64) -> f64 {
        let value = value.clamp(-HUGE, HUGE);
        if self.is_logarithmic { value.max(0.0).log10() } else { value }
    }

    fn points(&self) -> impl Iterator<Item = &Point> {
        self.lines.iter().flat_map(|line| &line.points)
    }

    /// The heights that get a line and a number, from the lowest.
    fn levels(&self, count: i32) -> Vec<f64> {
        let mut low = if self.is_logarithmic { f64::INFINITY } else { 0.0 };
        let mut high = -low;
        let mut are_whole = true;
        for point in self.points().filter(|point| self.height(point.value).is_finite()) {
            low = low.min(self.height(point.value));
            high = high.max(self.height(point.value + point.error));
            are_whole &= point.value.fract() == 0.0;
        }
        let range = if low <= high { [low, high] } else { [0.0, 1.0] };
        ticks(range, count, if are_whole || self.is_logarithmic { 1.0 } else { 1e-12 })
    }

    pub fn draw(&self, figure: &mut Figure, [x, y, width, height]: [i32; 4], language: Language) {
        let catalogue = Catalogue::new(language);
        let palette = figure.palette;
        figure.paragraph([x + PAD, y + PAD], Anchor::Start, &self.title, [width - 2 * PAD, 1]);
        let top = self.draw_key(figure, [x + PAD, y + PAD + LINE], x + width) + PAD;
        let levels = self.levels(height / 80);
        let level_label = |level: f64| {
            label(if self.is_logarithmic { 10_f64.powi(level as i32) } else { level }, &catalogue)
        };
        let left =
            x + 2 * PAD + levels.iter().map(|&at| measure(&level_label(at))).max().unwrap_or(0);
        let right = x + width - 3 * PAD;
        let bottom = y + height - PAD - 2 * LINE - 4;
        let axes = Axes {
            edges: [left, top, right, bottom],
            last_age: self.points().fold(1.0, |last, point| point.age.clamp(last, HUGE)),
            range: [levels[0], levels[levels.len() - 1]],
        };
        for (number, line) in self.lines.iter().enumerate() {
            let color = mix(palette.paper, self.color(number, figure), 0.25);
            self.draw_band(figure, line, &axes, color);
        }
        for (number, &level) in levels.iter().enumerate() {
            let y = axes.y(level) as i32;
            let color = mix(palette.paper, palette.ink, if number == 0 { 0.6 } else { 0.12 });
            figure.shapes.push(Shape::Block([left, y, (right - left).max(0), 1], color));
            figure.text([left - PAD / 2, y - LINE / 2], Anchor::End, &level_label(level));
        }
        let ages = ticks([0.0, axes.last_age], width / 130, 1.0);
        for age in ages.into_iter().filter(|&age| age <= axes.last_age) {
            let x = axes.x(age) as i32;
            figure
                .shapes
                .push(Shape::Block([x, bottom, 1, 5], mix(palette.paper, palette.ink, 0.6)));
            figure.text([x, bottom + 6], Anchor::Middle, &label(age, &catalogue));
        }
        for (number, line) in self.lines.iter().enumerate() {
            let color = self.color(number, figure);
            // A value that the scale cannot show breaks the curve.
            for piece in line.points.split(|point| !self.height(point.value).is_finite()) {
                let place = |point: &Point| [axes.x(point.age), axes.y(self.height(point.value))];
                let mut places = Vec::from_iter(piece.iter().map(place));
                places.extend(places.first().copied().filter(|_| places.len() == 1));
                figure
                    .shapes
                    .extend((!piece.is_empty()).then_some(Shape::Stroke(places, STROKE, color)));
            }
        }
        let axis = if self.first == 0 {
            message!("info-generation")
        } else {
            message!("plot-after", generation = &self.first)
        };
        figure.text([(left + right) / 2, bottom + 6 + LINE], Anchor::Middle, &catalogue.say(&axis));
    }

    fn color(&self, number: usize, figure: &Figure) -> Color {
        if self.lines.len() == 1 { figure.palette.accent } else { curve_color(number) }
    }

    /// Names the curves, on as many rows as they need left of `right`. Returns the bottom of the last.
    fn draw_key(&self, figure: &mut Figure, [left, mut y]: [i32; 2], right: i32) -> i32 {
        let mut x = left;
        for (number, line) in self.lines.iter().enumerate() {
            let Some(label) = &line.label else { continue };
            let width = SAMPLE + PAD / 2 + measure(label);
            if x > left && x + width > right {
                (x, y) = (left, y + LINE);
            }
            let color = self.color(number, figure);
            figure.shapes.push(Shape::Block([x, y + LINE / 2 - 2, SAMPLE, 4], color));
            figure.text([x + SAMPLE + PAD / 2, y], Anchor::Start, label);
            x += width + 2 * PAD;
        }
        if x > left { y + LINE } else { y }
    }

    /// The band of a curve's errors, as one block in each column of pixels.
    fn draw_band(&self, figure: &mut Figure, line: &Line, axes: &Axes, color: Color) {
        for ends in line.points.windows(2).filter(|ends| ends[0].error > 0.0 || ends[1].error > 0.0)
        {
            let [from, to] = [0, 1].map(|end| axes.x(ends[end].age) as i32);
            for x in from..to {
                let part = (x - from) as f32 / (to - from) as f32;
                let [top, bottom] = [1.0, -1.0].map(|side| {
                    let y = |point: &Point| axes.y(self.height(point.value + side * point.error));
                    (y(&ends[0]) * (1.0 - part) + y(&ends[1]) * part).round() as i32
                });
                figure.shapes.push(Shape::Block([x, top, 1, bottom - top], color));
            }
        }
    }
}
