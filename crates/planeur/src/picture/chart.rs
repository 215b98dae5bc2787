//! A line chart of a count over the generations.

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

pub struct Chart {
    pub title: Message,
    /// Generations in order, each with its count.
    pub points: Vec<[Count; 2]>,
}

/// Round numbers from 0, about `count` of them up to `most`. The last is not below `most`.
fn ticks(most: f64, count: i32) -> Vec<f64> {
    let rough = (most / f64::from(count.max(1))).max(1.0);
    let power = 10_f64.powi(rough.log10() as i32);
    let step = [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|&step| step >= rough)
        .unwrap_or(10.0 * power);
    (0..=(most / step).ceil().max(1.0) as i32).map(|tick| f64::from(tick) * step).collect()
}

impl Chart {
    pub fn draw(&self, figure: &mut Figure, [x, y, width, height]: [i32; 4], language: Language) {
        let catalogue = Catalogue::new(language);
        let palette = figure.palette;
        let first = self.points.first().map_or(Count::ZERO, |[generation, _]| generation.clone());
        let values = Vec::from_iter(self.points.iter().map(|[generation, count]| {
            [(generation - &first).to_f64(), count.to_f64()].map(|value| value.min(1e300))
        }));
        let most = [0, 1].map(|axis| values.iter().map(|value| value[axis]).fold(1.0, f64::max));
        let label = |tick: f64| match tick {
            ..1e7 => catalogue.say(&message!("as-is", value = tick as u64)),
            _ => format!("{tick:.1e}").replace(".0e", "e"),
        };
        let [across, up] = [ticks(most[0], width / 130), ticks(most[1], height / 80)];
        let most = [most[0], up[up.len() - 1]];
        let left = x + 2 * PAD + up.iter().map(|&tick| measure(&label(tick))).max().unwrap_or(0);
        let right = x + width - 3 * PAD;
        let top = y + 2 * PAD + LINE;
        let bottom = y + height - PAD - 2 * LINE - 4;
        let place = |[u, v]: [f64; 2]| {
            [
                f64::from(left) + u / most[0] * f64::from(right - left),
                f64::from(bottom) - v / most[1] * f64::from(bottom - top),
            ]
            .map(|at| at as f32)
        };
        for tick in up {
            let y = place([0.0, tick])[1] as i32;
            let color = mix(palette.paper, palette.ink, if tick == 0.0 { 0.6 } else { 0.12 });
            figure.shapes.push(Shape::Block([left, y, (right - left).max(0), 1], color));
            figure.text([left - PAD / 2, y - LINE / 2], Anchor::End, &label(tick));
        }
        for tick in across.into_iter().filter(|&tick| tick <= most[0]) {
            let x = place([tick, 0.0])[0] as i32;
            figure
                .shapes
                .push(Shape::Block([x, bottom, 1, 5], mix(palette.paper, palette.ink, 0.6)));
            figure.text([x, bottom + 6], Anchor::Middle, &label(tick));
        }
        let mut line = Vec::from_iter(values.into_iter().map(place));
        line.extend(line.first().copied().filter(|_| line.len() == 1));
        if !line.is_empty() {
            figure.shapes.push(Shape::Stroke(line, 1.8, palette.accent));
        }
        let axis = if first == 0 {
            message!("info-generation")
        } else {
            message!("plot-after", generation = first)
        };
        figure.text([(left + right) / 2, bottom + 6 + LINE], Anchor::Middle, &catalogue.say(&axis));
        figure.paragraph(
            [x + PAD, y + PAD],
            Anchor::Start,
            &catalogue.say(&self.title),
            [width - 2 * PAD, 1],
        );
    }
}
