//! Where a document's labels and arrows go in a picture.
//!
//! They have one size at any scale, as the names on a map do. A label lies on a plate, which is centred on its
//! cell, unless it must slide to stay in the picture or step aside for an earlier one. One that finds no place
//! is left out.

use super::font::{LETTER, LINE, broken};
use super::viewport::{Scale, Viewport};
use crate::base::count::Count;
use crate::base::geometry::Rect;
use crate::document::{Arrow, Document, Label};

/// The most letters on a line of a label.
const COLUMNS: usize = 64;

/// The places that a plate tries, in its own heights below its cell.
const STEPS: [i32; 5] = [0, 1, -1, 2, -2];

/// More labels in view than this are a crowd, in which none steps aside, and which may cover only a third of
/// the picture.
const FEW: usize = 20;

/// The sizes of what is written, in pixels.
#[derive(Clone, Copy)]
pub struct Metrics {
    pub letter: i32,
    pub line: i32,
    /// The blank at each end of a plate's longest line.
    pub padding: i32,
    /// The least length of an arrow.
    pub shortest: f64,
}

/// The labels and the arrows that show in a viewport.
pub struct Overlay<'a> {
    pub plates: Vec<Plate<'a>>,
    pub shafts: Vec<Shaft<'a>>,
    /// The labels whose cell shows, but which found no place.
    pub left_out: Vec<&'a Label>,
}

/// A label in a picture.
pub struct Plate<'a> {
    pub label: &'a Label,
    /// The middle of its cell.
    pub anchor: [f64; 2],
    /// Its left, its top, its width and its height.
    pub area: [i32; 4],
    pub lines: Vec<String>,
}

/// The part of an arrow that shows.
pub struct Shaft<'a> {
    pub arrow: &'a Arrow,
    pub ends: [[f64; 2]; 2],
    /// The way to its head, one pixel long.
    pub direction: [f64; 2],
    pub has_head: bool,
}

impl Metrics {
    /// On a screen with so many pixels for each of a picture's.
    pub fn at_ratio(ratio: f64) -> Metrics {
        let ratio = if ratio > 0.0 { ratio.clamp(0.5, 8.0) } else { 1.0 };
        let scaled = |pixels: i32| (f64::from(pixels) * ratio).round() as i32;
        Metrics {
            letter: scaled(LETTER),
            line: scaled(LINE),
            padding: scaled(5),
            shortest: 16.0 * ratio,
        }
    }

    /// The lines of a label in a picture of some width, and the size of its plate.
    fn set(self, label: &Label, width: u32) -> (Vec<String>, [i32; 2]) {
        let columns = ((width as i32 - 2 * self.padding) / self.letter).max(1) as usize;
        let lines = label.text().split('\n').flat_map(|line| broken(line, columns.min(COLUMNS)));
        let lines = Vec::from_iter(lines);
        let letters = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let size =
            [letters as i32 * self.letter + 2 * self.padding, lines.len() as i32 * self.line];
        (lines, size)
    }
}

/// The window, grown until it holds a document's plates at some scale, in a picture of at most some width.
pub fn with_room_for_labels(window: &Rect, document: &Document, scale: Scale, width: u32) -> Rect {
    const BLANK: u32 = 6;
    let metrics = Metrics::at_ratio(1.0);
    let dot = Count::power_of_two(scale.shift());
    let shown = document.labels().iter().filter(|label| window.covers(&label.at().into()));
    shown.fold(window.clone(), |window, label| {
        let (_, size) = metrics.set(label, width);
        let [dx, dy] = size.map(|side| &dot * (side as u32 / 2 + BLANK).div_ceil(scale.pixels()));
        let corner = label.at().moved(-dx.clone(), -dy.clone());
        window.hull(&Rect::new(corner.x, corner.y, dx * 2 + 1, dy * 2 + 1))
    })
}

impl<'a> Overlay<'a> {
    pub fn new(document: &'a Document, viewport: &Viewport, metrics: Metrics) -> Overlay<'a> {
        let mut overlay = Overlay { plates: Vec::new(), shafts: Vec::new(), left_out: Vec::new() };
        let pixel_of = viewport.locator();
        let size = viewport.size();
        let whole = [0, 0, size[0] as i32, size[1] as i32];
        let anchors = document.labels().iter().map(|label| (label, pixel_of(label.at())));
        let in_view = Vec::from_iter(anchors.filter(|(_, anchor)| holds(whole, *anchor)));
        let is_crowd = in_view.len() > FEW;
        let steps = if is_crowd { &STEPS[..1] } else { &STEPS };
        let mut room = if is_crowd { whole[2] * whole[3] / 3 } else { i32::MAX };
        for (label, anchor) in in_view {
            if overlay.plates.iter().any(|plate| plate.label == label) {
                continue;
            }
            let (lines, [width, height]) = metrics.set(label, size[0]);
            let place = || overlay.free_place(anchor, [width, height], steps, whole);
            match (width * height <= room).then(place).flatten() {
                Some(area) => {
                    room -= width * height;
                    overlay.plates.push(Plate { label, anchor, area, lines });
                }
                None => overlay.left_out.push(label),
            }
        }
        for arrow in document.arrows() {
            let ends = [arrow.from(), arrow.to()].map(&pixel_of);
            overlay.shafts.extend(overlay.shaft(arrow, ends, whole, metrics));
        }
        overlay
    }

    fn free_place(
        &self,
        anchor: [f64; 2],
        size: [i32; 2],
        steps: &[i32],
        whole: [i32; 4],
    ) -> Option<[i32; 4]> {
        let slid = |axis: usize, step: i32| {
            let start = anchor[axis] as i32 - size[axis] / 2 + step * size[axis];
            start.min(whole[2 + axis] - size[axis]).max(0)
        };
        let mut places = steps.iter().map(|&step| [slid(0, 0), slid(1, step), size[0], size[1]]);
        places.find(|place| !self.plates.iter().any(|plate| overlap(plate.area, *place)))
    }

    fn shaft(
        &self,
        arrow: &'a Arrow,
        [tail, head]: [[f64; 2]; 2],
        whole: [i32; 4],
        metrics: Metrics,
    ) -> Option<Shaft<'a>> {
        // Zoomed out, both ends may be on one dot.
        let in_cells = || [&arrow.to().x - &arrow.from().x, &arrow.to().y - &arrow.from().y];
        let way = [0, 1].map(|axis| head[axis] - tail[axis]);
        let length = way[0].hypot(way[1]);
        let way = if tail == head { in_cells().map(|way| way.to_f64()) } else { way };
        let direction = way.map(|part| part / way[0].hypot(way[1]));
        let behind_head = |pixels: f64| [0, 1].map(|axis| head[axis] - pixels * direction[axis]);
        // It keeps clear of a label at either end.
        let under = |end| self.plates.iter().find(|plate| holds(plate.area, end));
        let [at_tail, at_head] =
            [tail, head].map(|end| crossing(under(end)?.area, head, direction));
        let gap = f64::from(metrics.padding) / 2.0;
        let start = at_head.map_or(0.0, |[_, leaves]| leaves + gap);
        let end = at_tail.map_or(length, |[enters, _]| enters - gap).max(start + metrics.shortest);
        let [enters, leaves] = crossing(whole, head, direction)?;
        let shown = [leaves.min(end), enters.max(start)];
        let has_head = enters <= start;
        (shown[0] > shown[1]).then(|| Shaft {
            arrow,
            ends: shown.map(behind_head),
            direction,
            has_head,
        })
    }
}

/// Whether a pixel lies in an area.
fn holds(area: [i32; 4], pixel: [f64; 2]) -> bool {
    let within = |axis: usize| f64::from(area[axis])..f64::from(area[axis] + area[2 + axis]);
    within(0).contains(&pixel[0]) && within(1).contains(&pixel[1])
}

fn overlap(a: [i32; 4], b: [i32; 4]) -> bool {
    (0..2).all(|axis| a[axis] < b[axis] + b[2 + axis] && b[axis] < a[axis] + a[2 + axis])
}

/// How far behind its head the line of an arrow enters an area, and how far it leaves it.
fn crossing(area: [i32; 4], head: [f64; 2], direction: [f64; 2]) -> Option<[f64; 2]> {
    let [across, down] = [0, 1].map(|axis| {
        let edges = [area[axis], area[axis] + area[2 + axis]];
        let [a, b] = edges.map(|edge| (head[axis] - f64::from(edge)) / direction[axis]);
        [a.min(b), a.max(b)]
    });
    let [enters, leaves] = [across[0].max(down[0]), across[1].min(down[1])];
    (enters < leaves).then_some([enters, leaves])
}

impl Viewport {
    /// The label that [`Image::annotate`](super::Image::annotate) draws over a pixel.
    #[doc(hidden)]
    pub fn label_at<'a>(
        &self,
        document: &'a Document,
        pixel: [i64; 2],
        ratio: f64,
    ) -> Option<&'a Label> {
        let plates = Overlay::new(document, self, Metrics::at_ratio(ratio)).plates;
        let is_under = |plate: &&Plate| holds(plate.area, pixel.map(|at| at as f64));
        plates.iter().find(is_under).map(|plate| plate.label)
    }

    /// The last arrow that it draws within reach of a finger from a pixel.
    #[doc(hidden)]
    pub fn arrow_at<'a>(
        &self,
        document: &'a Document,
        pixel: [i64; 2],
        ratio: f64,
    ) -> Option<&'a Arrow> {
        let metrics = Metrics::at_ratio(ratio);
        let is_near = |&&Shaft { ends: [tail, head], direction: [dx, dy], .. }: &&Shaft| {
            let [x, y] = [0, 1].map(|axis| pixel[axis] as f64 - tail[axis]);
            let length = (head[0] - tail[0]).hypot(head[1] - tail[1]);
            let along = (x * dx + y * dy).max(0.0).min(length);
            (x - along * dx).hypot(y - along * dy) <= f64::from(metrics.line) / 2.0
        };
        Overlay::new(document, self, metrics).shafts.iter().rfind(is_near).map(|shaft| shaft.arrow)
    }
}
