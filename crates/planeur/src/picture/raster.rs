//! What a viewport shows, dot by dot.

use std::ops::Range;

use super::Color;
use super::image::Image;
use super::sample::sample;
use super::theme::{Pen, Theme};
use super::viewport::Viewport;
use crate::analysis::Why;
use crate::base::State;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::document::Document;
use crate::rule::{Rule, Topology};
use crate::universe::{Settings, Universe};

/// What the next generation does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(hidden)]
pub enum Change {
    /// It comes to life.
    Birth,
    /// It dies.
    Death,
}

/// A way to point cells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Mark {
    /// It is in a selection.
    Selected,
    /// It is a neighbour of the chosen cell.
    Neighbour,
    /// It is the chosen cell.
    Chosen,
}

/// One cell of a picture or, zoomed out, one square of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Dot {
    pub(super) state: State,
    /// From 0 for a full dot to `FAINTEST` for one that is nearly empty.
    pub(super) faintness: u8,
    pub(super) outside: bool,
    pub(super) change: Option<Change>,
    pub(super) mark: Option<Mark>,
}

impl Dot {
    pub(super) const FAINTEST: u8 = 15;

    /// The state of the cell or of one of the cells. It is 0 only if all are dead.
    pub fn state(self) -> State {
        self.state
    }

    /// Whether it lies off the grid.
    pub fn is_outside(self) -> bool {
        self.outside
    }

    /// Its birth or its death, if [`Raster::mark_changes`] found one.
    #[doc(hidden)]
    pub fn change(self) -> Option<Change> {
        self.change
    }

    /// How it is pointed out.
    #[doc(hidden)]
    pub fn mark(self) -> Option<Mark> {
        self.mark
    }
}

/// The dots that a viewport shows of a document. Its cost is set by the dots, not by the cells.
///
/// ```
/// use planeur::picture::{Raster, Theme, Viewport};
///
/// let viewport = Viewport::of(&planeur::Rect::new(0, 0, 4, 1), "10".parse()?)?;
/// let raster = Raster::new(&"bo!".parse()?, &viewport);
/// assert_eq!([5, 15].map(|x| raster.at([x, 5]).state()), [0, 1]);
/// assert_eq!(raster.paint(Theme::Notebook, None).pixel([15, 5]), [0, 0, 0]);
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Raster {
    pub(super) viewport: Viewport,
    pub(super) rule: Rule,
    /// The dots that show, numbered over the whole plane.
    place: Rect,
    /// How many pixels of the first column and of the first row are cut off.
    pub(super) hidden: [u32; 2],
    pub(super) columns: usize,
    /// The columns and the rows that are on the grid.
    pub(super) inside: [Range<usize>; 2],
    pub(super) dots: Vec<Dot>,
}

impl Raster {
    /// Looks at a document through a viewport.
    pub fn new(document: &Document, viewport: &Viewport) -> Raster {
        let (window, shift) = (viewport.window(), viewport.scale().shift());
        let place = window.shrunk(shift);
        let size = [&place.width, &place.height].map(|side| side.saturated() as usize);
        let inside = spans(&place, &document.topology.or_else(&window).shrunk(shift));
        let mut dots = sample(&document.pattern(), &window.corner(), shift, size);
        if document.topology != Topology::PLANE {
            for (y, row) in dots.chunks_mut(size[0]).enumerate() {
                let kept = if inside[1].contains(&y) { inside[0].clone() } else { 0..0 };
                (0..kept.start).chain(kept.end..size[0]).for_each(|x| row[x].outside = true);
            }
        }
        let hidden = viewport.dot_at([0, 0]).map(|(_, within)| within);
        let (viewport, rule) = (viewport.clone(), document.rule.clone());
        Raster { viewport, rule, place, hidden, columns: size[0], inside, dots }
    }

    /// Finds the births and the deaths that the next generation of the same document brings. Zoomed
    /// out, it finds none.
    ///
    /// # Errors
    /// Those of [`Universe::with_settings`].
    #[doc(hidden)]
    pub fn mark_changes(&mut self, document: &Document, settings: &Settings) -> Result<()> {
        if self.viewport.scale().shift() > 0 {
            return Ok(());
        }
        let near = document.topology.or_else(&self.place.grown(self.rule.reach()));
        let near = document.clone().with_pattern(document.pattern().crop(&near));
        let mut universe = Universe::with_settings(&near, settings)?;
        universe.advance(1)?;
        let next = Raster::new(&universe.document()?, &self.viewport);
        for (dot, next) in self.dots.iter_mut().zip(next.dots) {
            dot.change = match [dot.state, next.state].map(|state| self.rule.is_alive(state)) {
                [false, true] => Some(Change::Birth),
                [true, false] => Some(Change::Death),
                _ => None,
            };
        }
        Ok(())
    }

    /// Points out the dots of these cells.
    #[doc(hidden)]
    pub fn mark(&mut self, cells: &Rect, mark: Mark) {
        let [columns, rows] = spans(&self.place, &cells.shrunk(self.viewport.scale().shift()));
        for row in self.dots.chunks_mut(self.columns).take(rows.end).skip(rows.start) {
            row[columns.clone()].iter_mut().for_each(|dot| dot.mark = Some(mark));
        }
    }

    /// Points out a cell and its neighbours.
    #[doc(hidden)]
    pub fn explain(&mut self, why: &Why) {
        why.neighbours().iter().for_each(|cell| self.mark(&cell.into(), Mark::Neighbour));
        self.mark(&why.cell().into(), Mark::Chosen);
    }

    /// The dot under a pixel, or under the nearest one of the viewport.
    pub fn at(&self, pixel: [u32; 2]) -> Dot {
        let [x, y] = [0, 1].map(|axis| {
            let pixel = pixel[axis].min(self.viewport.size()[axis] - 1) + self.hidden[axis];
            (pixel / self.viewport.scale().pixels()) as usize
        });
        self.dots[y * self.columns + x]
    }

    /// The colour of a dot's cells, or of their birth or death.
    #[doc(hidden)]
    pub fn color(&self, dot: Dot, theme: Theme) -> Color {
        Pen::new(self, theme, None).color(dot)
    }

    /// The pixels, with grid lines or without; by default, as the theme and the scale suggest.
    pub fn paint(&self, theme: Theme, lines: Option<bool>) -> Image {
        Image::of_raster(self, &Pen::new(self, theme, lines))
    }
}

/// The columns and the rows of `place` that `part` covers.
fn spans(place: &Rect, part: &Rect) -> [Range<usize>; 2] {
    let span = |origin: &Count, length: &Count, ends: [&Count; 2]| {
        let [start, end] =
            ends.map(|end| (end - origin).saturated().min(length.saturated()) as usize);
        start..end.max(start)
    };
    [
        span(&place.x, &place.width, [&part.x, &part.right()]),
        span(&place.y, &place.height, [&part.y, &part.bottom()]),
    ]
}
