//! Where the view is, and how near.

use planeur::picture::{Scale, Viewport};
use planeur::{Count, Point, Rect, Result};

use crate::glance::Glance;
use crate::shown::Shown;
use crate::zooms::Zooms;

/// The dead cells that are shown around a pattern on the plane.
const MARGIN: i64 = 6;

/// The side of the square that is shown to draw in. On a phone, a cell is then as wide as a fingertip.
const BLANK_SIDE: i64 = 14;

/// The view slides to a cell that is at most this far outside it, and jumps to any other.
const MAX_SLIDE: i64 = 3;

/// More steps than this cross every scale that there is.
const MAX_ZOOM_STEPS: u32 = 2_000;

/// In pixels of CSS: how far a tap may slip, and how far from its middle a fingertip reaches.
const SLIP: f64 = 8.0;
const FINGERTIP: f64 = 20.0;

/// Among cells of fewer pixels of CSS than this, labels have this share of their size.
const SMALL_CELL: f64 = 4.0;
const SMALL_LABELS: f64 = 0.6;

#[derive(Clone)]
pub struct Camera {
    viewport: Viewport,
    zooms: Zooms,
    /// The pixel in the middle of the view. It stays when the bottom edge alone moves.
    middle: [i64; 2],
    is_for_fingers: bool,
    /// The pixels of the screen in one of CSS.
    pixel_ratio: f64,
    /// Whether it shows the core of its subject, as the whole would make the cells too small.
    is_close: bool,
    /// Whether a person has yet to touch or run what it has presented. Until then it follows a change of height.
    is_new: bool,
    /// What it is fitted to, until a person moves it.
    subject: Option<Subject>,
    /// The view at the last generation, if some cells were out of it.
    glance: Option<Glance>,
}

#[derive(Clone)]
struct Subject {
    cells: Rect,
    /// Whether they are all dead, so that being able to draw matters more than seeing them all.
    is_blank: bool,
    /// Whether they are a finite grid. Only a finger is worth hiding its edges for.
    is_grid: bool,
    /// The live cells with a little room, if it may show those alone until they spread.
    core: Option<Rect>,
}

/// In pixels. It is 0 if a dot stands for several cells.
fn cell_size(scale: Scale) -> u32 {
    if scale.shift() == 0 { scale.pixels() } else { 0 }
}

fn is_finite(shown: &Shown) -> bool {
    shown.heading().topology().rect().is_some()
}

/// A rectangle, or none, made large enough for the labels and the arrows and a margin around those.
fn with_annotations(cells: Option<Rect>, shown: &Shown, margin: i64) -> Option<Rect> {
    let annotated = shown.heading().annotated_bounds().map(|bounds| bounds.grown(margin));
    cells.into_iter().chain(annotated).reduce(|cells, annotated| cells.hull(&annotated))
}

fn core(shown: &Shown) -> Option<Rect> {
    with_annotations(shown.bounds().map(|bounds| bounds.grown(1)), shown, 1)
}

fn blank_square(Point { x, y }: Point) -> Rect {
    Rect::new(x - BLANK_SIDE / 2, y - BLANK_SIDE / 2, BLANK_SIDE, BLANK_SIDE)
}

/// The whole grid, or else the cells with room around them.
fn everything(shown: &Shown) -> Rect {
    let cells = match shown.heading().topology().rect() {
        Some(grid) => with_annotations(Some(grid), shown, 0),
        None => with_annotations(shown.bounds(), shown, 0).map(|bounds| bounds.grown(MARGIN)),
    };
    cells.unwrap_or_else(|| blank_square(Point::default()))
}

/// By how many cells a place is beyond the second or the last but one of a side.
fn overshoot(at: Count, side: &Count) -> i64 {
    let at = at.to_i64().unwrap_or(1);
    let last_but_one = (side - 2).to_i64().unwrap_or(1).max(1);
    at - at.clamp(1, last_but_one)
}

impl Camera {
    pub fn new(shown: &Shown, zooms: Zooms) -> Camera {
        let mut camera = Camera {
            viewport: Viewport::default(),
            zooms,
            middle: [0, 0],
            is_for_fingers: false,
            pixel_ratio: 1.0,
            is_close: false,
            is_new: true,
            subject: None,
            glance: None,
        };
        camera.present(shown);
        camera
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub fn middle(&self) -> [i64; 2] {
        self.middle
    }

    fn find_middle(&mut self) {
        self.middle = self.viewport.size().map(|side| i64::from(side / 2));
    }

    /// The cells that it is fitted to, unless a person has moved it.
    pub fn subject(&self) -> Option<&Rect> {
        self.subject.as_ref().map(|subject| &subject.cells)
    }

    /// Whether its cells are large enough to draw.
    pub fn suits_drawing(&self) -> bool {
        self.zooms.suits_drawing(self.viewport.scale()) && self.is_nearly_large_enough()
    }

    /// A grid is shown whole if its cells are only a little small.
    fn is_nearly_large_enough(&self) -> bool {
        6 * cell_size(self.viewport.scale()) >= 5 * self.zooms.at_opening(self.is_for_fingers)
    }

    pub fn set_fingers(&mut self, is_for_fingers: bool) {
        self.is_for_fingers = is_for_fingers;
    }

    /// Whether a cell is smaller than a pixel of CSS.
    pub fn is_far(&self) -> bool {
        f64::from(cell_size(self.viewport.scale())) < self.pixel_ratio
    }

    /// The scale of labels and arrows. Among small cells they are smaller, so as to hide fewer.
    pub fn label_ratio(&self) -> f64 {
        let cell = f64::from(cell_size(self.viewport.scale())) / self.pixel_ratio;
        // A screen of coarse pixels could not show smaller letters.
        let small = (self.pixel_ratio * SMALL_LABELS).max(self.pixel_ratio.min(1.0));
        if cell < SMALL_CELL { small } else { self.pixel_ratio }
    }

    pub fn set_pixel_ratio(&mut self, pixel_ratio: f64) {
        self.pixel_ratio = pixel_ratio;
    }

    /// Whether a pointer has gone too far from where it was pressed for that to be a tap.
    pub fn is_drag(&self, from: [i64; 2], to: [i64; 2]) -> bool {
        let [dx, dy] = [0, 1].map(|axis| from[axis].abs_diff(to[axis]) as f64);
        dx.hypot(dy) > SLIP * self.pixel_ratio
    }

    /// How many cells from its middle a fingertip reaches.
    pub fn fingertip(&self) -> f64 {
        let scale = self.viewport.scale();
        FINGERTIP * self.pixel_ratio * f64::from(scale.shift()).exp2() / f64::from(scale.pixels())
    }

    /// Whether its cells have the shape that a document's rule gives them.
    pub fn has_tiling_of(&self, shown: &Shown) -> bool {
        self.viewport.tiling() == self.zooms.tiling(shown.heading())
    }

    /// Shows a new document in its frame.
    pub fn present(&mut self, shown: &Shown) {
        self.viewport = self.viewport.clone().with_tiling(self.zooms.tiling(shown.heading()));
        let frame = shown.heading().frame();
        let framed = frame.and_then(|frame| with_annotations(Some(frame), shown, 0));
        self.present_in(framed.unwrap_or_else(|| everything(shown)), shown);
    }

    /// Shows it in another frame.
    pub fn present_in(&mut self, cells: Rect, shown: &Shown) {
        let is_blank = shown.population() == 0 && !shown.heading().has_annotations();
        self.frame(Subject { cells, is_blank, is_grid: is_finite(shown), core: core(shown) });
        self.is_new = true;
    }

    /// From now on, a change of height moves no cell from under a finger.
    pub fn hold_still(&mut self) {
        self.is_new = false;
    }

    /// Shows a generation that a person has gone back to, unless they have moved the view and it shows.
    pub fn present_again(&mut self, shown: &Shown) {
        if self.subject.is_some() {
            self.present(shown);
        }
        self.find(shown);
    }

    /// Moves only if it shows none of the cells.
    pub fn find(&mut self, shown: &Shown) {
        if Glance::new(shown, &self.viewport).misses_all() {
            self.fit(shown);
        }
    }

    pub fn fit(&mut self, shown: &Shown) {
        let core = core(shown).filter(|_| !is_finite(shown));
        self.frame(Subject {
            cells: everything(shown),
            is_blank: false,
            is_grid: is_finite(shown),
            core,
        });
    }

    pub fn show(&mut self, cells: Rect) {
        self.frame(Subject { cells, is_blank: false, is_grid: false, core: None });
    }

    fn frame(&mut self, subject: Subject) {
        self.centre(&subject.cells);
        if subject.is_blank && !self.suits_drawing() {
            self.centre(&blank_square(subject.cells.centre()));
        }
        let stays_whole =
            subject.is_grid && (!self.is_for_fingers || self.is_nearly_large_enough());
        let core = subject.core.as_ref().filter(|_| !stays_whole);
        let close_up = core.and_then(|core| self.close_up(core));
        self.is_close = close_up.is_some();
        if let Some(close_up) = close_up {
            self.viewport = close_up;
            if subject.is_grid {
                self.stay_on(&subject.cells);
            }
        }
        self.subject = Some(subject);
        self.glance = None;
    }

    /// A nearer view of some cells, if they are too small as they are and that helps.
    fn close_up(&self, cells: &Rect) -> Option<Viewport> {
        let wanted = self.zooms.at_opening(self.is_for_fingers);
        let now = cell_size(self.viewport.scale());
        let most = cell_size(self.zooms.fitting(&self.extent(cells), self.viewport.size()));
        let helps = most >= wanted || 2 * most > 3 * now;
        let scale = Scale::new(most.min(wanted), 0);
        (now < wanted && helps).then(|| self.viewport.centred(cells, scale))
    }

    /// Slides the view to show as much of a grid as it can.
    fn stay_on(&mut self, grid: &Rect) {
        let grid = self.extent(grid);
        let view = self.viewport.area();
        let slide = |before: Count, spare: Count| {
            let [before, spare] = [before, spare].map(|cells| cells.to_i64().unwrap_or(0));
            let wanted = if spare > 0 { before.clamp(0, spare) } else { spare / 2 };
            (wanted - before) * i64::from(self.viewport.scale().pixels())
        };
        let dx = slide(&view.x - &grid.x, &grid.width - &view.width);
        let dy = slide(&view.y - &grid.y, &grid.height - &view.height);
        self.viewport = self.viewport.panned([dx, dy]);
    }

    /// Leaves room for cells that have reached the edge of a close view. A finite grid is then shown whole.
    fn draw_back(&mut self, shown: &Shown) {
        let Some(cells) = core(shown).filter(|cells| !self.shows(cells)) else { return };
        let Some(subject) = self.subject.take() else { return };
        let room = (&cells.width).max(&cells.height).to_f64() as i64 / 3;
        let core = (!subject.is_grid).then(|| cells.grown(room));
        self.frame(Subject { core, ..subject });
    }

    fn centre(&mut self, cells: &Rect) {
        let scale = self.zooms.fitting(&self.extent(cells), self.viewport.size());
        self.viewport = self.viewport.centred(cells, scale);
        self.find_middle();
    }

    fn extent(&self, cells: &Rect) -> Rect {
        self.viewport.tiling().extent(cells)
    }

    pub fn shows(&self, cells: &Rect) -> bool {
        self.viewport.area().covers(&self.extent(cells))
    }

    /// Fits again if any cell is out of view, or if they may all be too small to see, unless a person has
    /// moved it.
    pub fn keep_all_in_view(&mut self, shown: &Shown) {
        let is_far = self.viewport.scale().shift() > 0;
        if self.subject.is_some()
            && shown.bounds().is_some_and(|bounds| is_far || !self.shows(&bounds))
        {
            self.fit(shown);
        }
    }

    /// Fits again if a run has left the view, unless a person has moved it.
    pub fn follow(&mut self, shown: &Shown) {
        let earlier = self.glance.take();
        if self.subject.is_none() {
            return;
        }
        if self.is_close {
            self.draw_back(shown);
        }
        let Some(bounds) = shown.bounds().filter(|bounds| !self.shows(bounds)) else { return };
        let glance = Glance::new(shown, &self.viewport);
        if glance.misses_all()
            || glance.misses_most(&self.viewport.area(), &self.extent(&bounds))
            || earlier.is_some_and(|earlier| glance.is_frozen_since(&earlier))
        {
            self.fit(shown);
        } else {
            self.glance = Some(glance);
        }
    }

    pub fn screen(&mut self, size: [u32; 2], zooms: Zooms) -> Result<()> {
        self.viewport = self.viewport.resized(size)?;
        self.zooms = zooms;
        self.find_middle();
        if let Some(subject) = self.subject.take() {
            self.frame(subject);
        }
        Ok(())
    }

    /// Moves the bottom edge. It fits again only if that hides what it was fitted to show.
    pub fn set_height(&mut self, height: u32, shown: &Shown) -> Result<()> {
        let live = shown.bounds().filter(|bounds| self.shows(bounds));
        let [width, before] = self.viewport.size();
        if self.is_new && self.subject.is_some() {
            return self.screen([width, height], self.zooms);
        }
        let resized = self.viewport.resized([width, height])?;
        self.viewport = resized.placed(self.viewport.place(), self.viewport.scale());
        self.glance = None;
        let Some(subject) = self.subject.clone().filter(|_| height < before) else { return Ok(()) };
        let is_whole_grid = subject.is_grid && !self.is_close;
        let wanted = live.as_ref().filter(|_| !is_whole_grid).unwrap_or(&subject.cells);
        let bottom = |cells: Rect| cells.y + cells.height;
        // The last row of the view may be cut.
        if bottom(self.extent(wanted)) >= bottom(self.viewport.area()) {
            let cells = subject.cells.hull(wanted);
            let core = subject.core.as_ref().and(core(shown));
            self.frame(Subject { cells, core, ..subject });
        }
        Ok(())
    }

    pub fn pan(&mut self, pixels: [i64; 2]) {
        self.move_to(self.viewport.panned(pixels));
    }

    /// Moves the view by so many quarters of its size.
    pub fn page(&mut self, quarters: [i64; 2]) {
        let middle = self.middle();
        self.pan([0, 1].map(|axis| quarters[axis].saturating_mul(middle[axis] / 2)));
    }

    pub fn zoom(&mut self, steps: i32, pixel: Option<[i64; 2]>) {
        let mut scale = self.viewport.scale();
        for _ in 0..steps.unsigned_abs().min(MAX_ZOOM_STEPS) {
            scale = if steps > 0 { self.zooms.nearer(scale) } else { self.zooms.further(scale) };
        }
        self.move_to(self.viewport.zoomed(scale, pixel.unwrap_or(self.middle())));
    }

    /// Moves the view, if need be, for a cell to be well within it.
    pub fn reveal(&mut self, cell: &Point) {
        let window = self.viewport.area();
        let place = self.extent(&cell.into()).centre();
        let scale = self.viewport.scale();
        let can_slide = scale.shift() == 0;
        if !window.grown(if can_slide { MAX_SLIDE } else { 0 }).covers(&(&place).into()) {
            self.move_to(self.viewport.centred(&cell.into(), scale));
        } else if can_slide {
            let dx = overshoot(&place.x - &window.x, &window.width);
            let dy = overshoot(&place.y - &window.y, &window.height);
            if dx != 0 || dy != 0 {
                self.pan([dx, dy].map(|cells| cells * i64::from(scale.pixels())));
            }
        }
    }

    /// Makes a move that a person asked for.
    fn move_to(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.subject = None;
        self.find_middle();
    }
}
