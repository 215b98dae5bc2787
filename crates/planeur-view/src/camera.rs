//! Where the view is, and how near.

use planeur::picture::{Scale, Viewport};
use planeur::{Document, Point, Rect, Result};

/// The sizes that a screen can give a cell, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zooms {
    /// Powers of two, as a terminal's characters need. Fitting goes up to this size.
    Doubling(u32),
    /// Any size from the first. Fitting goes up to the second.
    Smooth(u32, u32),
}

#[derive(Clone)]
pub struct Camera {
    pub viewport: Viewport,
    zooms: Zooms,
    /// The cells that it is fitted to, until a person moves it.
    subject: Option<Rect>,
}

/// The whole grid, or else the cells with room around them.
fn everything(document: &Document) -> Rect {
    let cells = || document.pattern().bounds().map(|bounds| bounds.grown(6));
    document.topology().rect().or_else(cells).unwrap_or(Rect::new(-12, -12, 24, 24))
}

impl Camera {
    pub fn new(document: &Document, zooms: Zooms) -> Camera {
        let mut camera = Camera { viewport: Viewport::default(), zooms, subject: None };
        camera.present(document);
        camera
    }

    /// Shows a new document in its frame.
    pub fn present(&mut self, document: &Document) {
        self.show(document.frame().unwrap_or_else(|| everything(document)));
    }

    /// Shows it in its frame again, unless a person has moved the view.
    pub fn present_again(&mut self, document: &Document) {
        if self.subject.is_some() {
            self.present(document);
        }
    }

    pub fn fit(&mut self, document: &Document) {
        self.show(everything(document));
    }

    /// Fits again if nobody has moved the view, and either cells have left it in a `jump` or all have.
    pub fn keep_up(&mut self, document: &Document, jump: bool) {
        let Some(bounds) = self.subject.as_ref().and_then(|_| document.pattern().bounds()) else {
            return;
        };
        let window = self.viewport.window();
        let both = window.hull(&bounds);
        let apart = both.width >= &window.width + &bounds.width
            || both.height >= &window.height + &bounds.height;
        if apart || jump && !window.covers(&bounds) {
            self.fit(document);
        }
    }

    pub fn screen(&mut self, size: [u32; 2], zooms: Zooms) -> Result<()> {
        (self.viewport, self.zooms) = (self.viewport.resized(size)?, zooms);
        if let Some(subject) = self.subject.take() {
            self.show(subject);
        }
        Ok(())
    }

    pub fn pan(&mut self, way: [i64; 2]) {
        (self.viewport, self.subject) = (self.viewport.panned(way), None);
    }

    pub fn zoom(&mut self, steps: i32, pixel: Option<[i64; 2]>) {
        let (least, most, ratio) = match self.zooms {
            Zooms::Doubling(most) => (1, 2 * most, 2.0),
            Zooms::Smooth(least, most) => (least, 4 * most, 1.25),
        };
        let step = |scale: Scale, _| match (steps > 0, f64::from(scale.pixels()), scale.shift()) {
            (true, pixels, 0) => Scale::new(((pixels * ratio).ceil() as u32).min(most), 0),
            (true, _, shift) => Scale::new(least, shift - 1),
            (false, pixels, 0) if pixels > least.into() => {
                Scale::new(((pixels / ratio) as u32).max(least), 0)
            }
            (false, _, shift) => Scale::new(least, shift + 1),
        };
        let scale = (0..steps.unsigned_abs().min(2_000)).fold(self.viewport.scale(), step);
        (self.viewport, self.subject) =
            (self.viewport.zoomed(scale, pixel.unwrap_or(self.middle())), None);
    }

    /// Moves the view, if need be, for a cell to be well within it.
    pub fn reveal(&mut self, cell: &Point) {
        let (window, pixels) = (self.viewport.window(), i64::from(self.viewport.scale().pixels()));
        if !window.grown(3).covers(&cell.into())
            || self.viewport.scale().shift() > 0 && !window.covers(&cell.into())
        {
            return self.centre(&cell.into(), self.viewport.scale(), None);
        }
        let way = [(&cell.x - &window.x, &window.width), (&cell.y - &window.y, &window.height)]
            .map(|(at, side)| {
                let (at, last) =
                    (at.to_i64().unwrap_or(1), (side - 2).to_i64().unwrap_or(1).max(1));
                (at - at.clamp(1, last)) * pixels
            });
        if way != [0, 0] && self.viewport.scale().shift() == 0 {
            self.pan(way);
        }
    }

    pub fn middle(&self) -> [i64; 2] {
        self.viewport.size().map(|side| i64::from(side / 2))
    }

    pub fn show(&mut self, subject: Rect) {
        let fitting = |sizes| Scale::fitting(&subject, self.viewport.size(), sizes);
        let scale = match self.zooms {
            Zooms::Smooth(least, most) => fitting(least..=most),
            Zooms::Doubling(most) => {
                Scale::new(1 << fitting(1..=most).pixels().ilog2(), fitting(1..=most).shift())
            }
        };
        self.centre(&subject.clone(), scale, Some(subject));
    }

    fn centre(&mut self, cells: &Rect, scale: Scale, subject: Option<Rect>) {
        (self.viewport, self.subject) = (self.viewport.centred(cells, scale), subject);
    }
}
