//! Where the view is, and how near.

use planeur::picture::{Scale, Viewport};
use planeur::{Count, Point, Rect, Result};

use crate::shown::Shown;

/// The dead cells that are shown around a pattern on the plane.
const MARGIN: i64 = 6;

/// The side of the square that is shown of an empty plane.
const BLANK_SIDE: i64 = 24;

/// The view slides to a cell that is at most this far outside it, and jumps to any other.
const MAX_SLIDE: i64 = 3;

/// More steps than this cross every scale that there is.
const MAX_ZOOM_STEPS: u32 = 2_000;

/// The sizes that a screen can give a cell, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zooms {
    /// Powers of two, as a terminal's characters need. Fitting goes up to this size.
    Doubling(u32),
    /// Any size from the first. Fitting goes up to the second.
    Smooth(u32, u32),
}

impl Zooms {
    fn smallest(self) -> u32 {
        match self {
            Zooms::Doubling(_) => 1,
            Zooms::Smooth(smallest, _) => smallest,
        }
    }

    /// By hand, a person can zoom in further than fitting does.
    fn largest(self) -> u32 {
        match self {
            Zooms::Doubling(fitted) => 2 * fitted,
            Zooms::Smooth(_, fitted) => 4 * fitted,
        }
    }

    fn ratio(self) -> f64 {
        match self {
            Zooms::Doubling(_) => 2.0,
            Zooms::Smooth(..) => 1.25,
        }
    }

    fn nearer(self, scale: Scale) -> Scale {
        if scale.shift() > 0 {
            return Scale::new(self.smallest(), scale.shift() - 1);
        }
        let pixels = (f64::from(scale.pixels()) * self.ratio()).ceil() as u32;
        Scale::new(pixels.min(self.largest()), 0)
    }

    fn further(self, scale: Scale) -> Scale {
        if scale.shift() > 0 || scale.pixels() <= self.smallest() {
            return Scale::new(self.smallest(), scale.shift() + 1);
        }
        let pixels = (f64::from(scale.pixels()) / self.ratio()) as u32;
        Scale::new(pixels.max(self.smallest()), 0)
    }

    fn fitting(self, cells: &Rect, size: [u32; 2]) -> Scale {
        match self {
            Zooms::Smooth(smallest, fitted) => Scale::fitting(cells, size, smallest..=fitted),
            Zooms::Doubling(fitted) => {
                let scale = Scale::fitting(cells, size, 1..=fitted);
                Scale::new(1 << scale.pixels().ilog2(), scale.shift())
            }
        }
    }
}

#[derive(Clone)]
pub struct Camera {
    viewport: Viewport,
    zooms: Zooms,
    /// The cells that it is fitted to, until a person moves it.
    subject: Option<Rect>,
}

/// The whole grid, or else the cells with room around them.
fn everything(shown: &Shown) -> Rect {
    if let Some(grid) = shown.heading().topology().rect() {
        return grid;
    }
    match shown.bounds() {
        Some(bounds) => bounds.grown(MARGIN),
        None => Rect::new(-BLANK_SIDE / 2, -BLANK_SIDE / 2, BLANK_SIDE, BLANK_SIDE),
    }
}

/// By how many cells a place is beyond the second or the last but one of a side.
fn overshoot(at: Count, side: &Count) -> i64 {
    let at = at.to_i64().unwrap_or(1);
    let last_but_one = (side - 2).to_i64().unwrap_or(1).max(1);
    at - at.clamp(1, last_but_one)
}

impl Camera {
    pub fn new(shown: &Shown, zooms: Zooms) -> Camera {
        let mut camera = Camera { viewport: Viewport::default(), zooms, subject: None };
        camera.present(shown);
        camera
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    /// The pixel in the middle of the view.
    pub fn middle(&self) -> [i64; 2] {
        self.viewport.size().map(|side| i64::from(side / 2))
    }

    /// Shows a new document in its frame.
    pub fn present(&mut self, shown: &Shown) {
        self.show(shown.heading().frame().unwrap_or_else(|| everything(shown)));
    }

    /// Shows it in its frame again, unless a person has moved the view.
    pub fn present_again(&mut self, shown: &Shown) {
        if self.subject.is_some() {
            self.present(shown);
        }
    }

    pub fn fit(&mut self, shown: &Shown) {
        self.show(everything(shown));
    }

    pub fn show(&mut self, cells: Rect) {
        let scale = self.zooms.fitting(&cells, self.viewport.size());
        self.viewport = self.viewport.centred(&cells, scale);
        self.subject = Some(cells);
    }

    /// Fits again if any cell has left the view, unless a person has moved it.
    pub fn keep_all_in_view(&mut self, shown: &Shown) {
        self.fit_if(shown, |window, bounds| !window.covers(bounds));
    }

    /// Fits again if every cell has left the view, unless a person has moved it.
    pub fn keep_some_in_view(&mut self, shown: &Shown) {
        self.fit_if(shown, |window, bounds| {
            let both = window.hull(bounds);
            both.width >= &window.width + &bounds.width
                || both.height >= &window.height + &bounds.height
        });
    }

    fn fit_if(&mut self, shown: &Shown, has_left: impl Fn(&Rect, &Rect) -> bool) {
        if self.subject.is_some()
            && let Some(bounds) = shown.bounds()
            && has_left(&self.viewport.window(), &bounds)
        {
            self.fit(shown);
        }
    }

    pub fn screen(&mut self, size: [u32; 2], zooms: Zooms) -> Result<()> {
        self.viewport = self.viewport.resized(size)?;
        self.zooms = zooms;
        if let Some(subject) = self.subject.take() {
            self.show(subject);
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
        let window = self.viewport.window();
        let scale = self.viewport.scale();
        let can_slide = scale.shift() == 0;
        if !window.grown(if can_slide { MAX_SLIDE } else { 0 }).covers(&cell.into()) {
            self.move_to(self.viewport.centred(&cell.into(), scale));
        } else if can_slide {
            let dx = overshoot(&cell.x - &window.x, &window.width);
            let dy = overshoot(&cell.y - &window.y, &window.height);
            if dx != 0 || dy != 0 {
                self.pan([dx, dy].map(|cells| cells * i64::from(scale.pixels())));
            }
        }
    }

    /// Makes a move that a person asked for.
    fn move_to(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.subject = None;
    }
}
