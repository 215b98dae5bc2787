//! The look of labels and arrows, in pixels and in a terminal.

use super::font::LETTER;
use super::image::Image;
use super::overlay::{Metrics, Overlay, Plate, Shaft};
use super::shape::Shape;
use super::theme::{Palette, Theme};
use super::viewport::Viewport;
use crate::document::Document;

/// A character of a terminal is 2 × 4 pixels, as in [`Raster::letter`](super::Raster::letter).
const TERMINAL: Metrics = Metrics { letter: 2, line: 4, padding: 0, shortest: 4.0 };

/// The labels and the arrows of one picture, ready to be drawn over its cells.
#[derive(Default)]
pub struct Annotation {
    pub shapes: Vec<Shape>,
    /// The texts that found no place.
    pub left_out: Vec<String>,
}

impl Annotation {
    pub fn new(document: &Document, viewport: &Viewport, theme: Theme, ratio: f64) -> Annotation {
        if !document.has_annotations() {
            return Annotation::default();
        }
        let metrics = Metrics::at_ratio(ratio);
        let unit = metrics.letter as f32 / LETTER as f32;
        let palette = theme.palette();
        let Overlay { plates, shafts, left_out } = Overlay::new(document, viewport, metrics);
        let mut shapes = Vec::new();
        // A rim of the paper's colour sets a line off from cells of any colour.
        for (rim, color) in [(3.0, palette.paper), (0.0, palette.accent)] {
            let stroke = |points, width: f32| Shape::Stroke(points, (width + rim) * unit, color);
            for shaft in &shafts {
                shapes.extend(shaft.lines(unit).into_iter().map(|line| stroke(line, 3.0)));
            }
            shapes.extend(plates.iter().filter_map(Plate::leader).map(|line| stroke(line, 1.0)));
        }
        plates.iter().for_each(|plate| plate.draw(metrics, &palette, &mut shapes));
        let left_out = left_out.iter().map(|label| label.text().replace('\n', " ")).collect();
        Annotation { shapes, left_out }
    }
}

impl Shaft<'_> {
    /// The shaft, and the two barbs of its head.
    fn lines(&self, unit: f32) -> Vec<Vec<[f32; 2]>> {
        let [tail, tip] = self.ends.map(|end| end.map(|at| at as f32));
        let [dx, dy] = self.direction.map(|part| part as f32 * unit);
        let barb = |side: f32| [tip[0] - 10.0 * dx + side * dy, tip[1] - 10.0 * dy - side * dx];
        let mut lines = vec![vec![tail, tip]];
        lines.extend(self.has_head.then(|| vec![barb(6.0), tip, barb(-6.0)]));
        lines
    }
}

impl Plate<'_> {
    /// The line from the edge of a plate that has stepped aside back to its cell.
    fn leader(&self) -> Option<Vec<[f32; 2]>> {
        let anchor = self.anchor.map(|at| at as f32);
        let nearest = [0, 1].map(|axis| {
            anchor[axis]
                .max(self.area[axis] as f32)
                .min((self.area[axis] + self.area[2 + axis]) as f32)
        });
        (nearest != anchor).then(|| vec![nearest, anchor])
    }

    fn draw(&self, metrics: Metrics, palette: &Palette, shapes: &mut Vec<Shape>) {
        let [x, y, width, height] = self.area;
        let edge = (metrics.letter / LETTER).max(1);
        let sides = [x, x + width - edge].map(|x| [x, y, edge, height]);
        let ends = [y, y + height - edge].map(|y| [x, y, width, edge]);
        shapes.push(Shape::Veil(self.area, palette.paper));
        shapes.extend(sides.into_iter().chain(ends).map(|side| Shape::Block(side, palette.accent)));
        for (row, line) in (0..).zip(&self.lines) {
            let left = x + (width - line.chars().count() as i32 * metrics.letter) / 2;
            let top = y + row * metrics.line;
            shapes.push(Shape::Letters([left, top], metrics.letter, line.clone(), palette.ink));
        }
    }
}

impl Image {
    /// Draws a document's labels and arrows over the picture of its cells through a viewport. On a screen,
    /// `ratio` is the number of its pixels along one of a web page's; in a file it is 1.
    ///
    /// ```
    /// use planeur::picture::{Raster, Theme, Viewport};
    /// use planeur::{Document, Point, Rect};
    ///
    /// let document = Document::default().with_arrow(Point::new(0, 0), Point::new(3, 0))?;
    /// let viewport = Viewport::of(&Rect::new(0, 0, 4, 1), "20".parse()?)?;
    /// let mut image = Raster::new(&document, &viewport).paint(Theme::Light, None);
    /// image.annotate(&document, &viewport, Theme::Light, 1.0);
    /// assert_ne!(image.pixel([30, 10]), [255, 255, 255]);
    /// # Ok::<(), planeur::Error>(())
    /// ```
    pub fn annotate(&mut self, document: &Document, viewport: &Viewport, theme: Theme, ratio: f64) {
        let Annotation { shapes, .. } = Annotation::new(document, viewport, theme, ratio);
        shapes.iter().for_each(|shape| self.draw(shape));
    }
}

impl Viewport {
    /// A document's arrows and then its labels in a terminal: texts, each with its column and its row.
    #[doc(hidden)]
    pub fn annotations_in_text(&self, document: &Document) -> Vec<([u32; 2], String)> {
        let Overlay { plates, shafts, .. } = Overlay::new(document, self, TERMINAL);
        let place = |[x, y]: [f64; 2]| [x as u32 / 2, y as u32 / 4];
        let mut texts = Vec::new();
        for Shaft { ends: [tail, tip], direction: [dx, dy], has_head, .. } in shafts {
            let eighth = (dy.atan2(dx) / std::f64::consts::FRAC_PI_4).round().rem_euclid(8.0);
            let columns = (tip[0] - tail[0]).abs() / 2.0;
            let rows = (tip[1] - tail[1]).abs() / 4.0;
            let steps = columns.max(rows).ceil() as u32;
            for part in (0..steps).map(|step| f64::from(step) / f64::from(steps)) {
                let pixel = [0, 1].map(|axis| tail[axis] + part * (tip[axis] - tail[axis]));
                texts.push((place(pixel), ['─', '╲', '│', '╱'][eighth as usize % 4].into()));
            }
            let head = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][eighth as usize];
            texts.extend(has_head.then(|| (place(tip), head.into())));
        }
        for Plate { area: [x, y, width, _], lines, .. } in plates {
            let [column, top] = place([x + 1, y + 2].map(f64::from));
            let letters = width as usize / 2;
            let centred = lines.iter().map(|line| format!("{line:^letters$}"));
            texts.extend((top..).map(|row| [column, row]).zip(centred));
        }
        texts
    }
}
