//! A picture as a list of shapes, which becomes pixels or SVG.

use super::annotate::Annotation;
use super::font::{LINE, wrap};
use super::pen::Pen;
use super::raster::Raster;
use super::shape::{Anchor, Shape};
use super::theme::{Palette, Theme};
use super::{Color, checked_size};
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::message::printable;

/// A finished picture, which an [`Illustrator`](super::Illustrator) makes.
pub struct Figure {
    pub(super) size: [u32; 2],
    pub(super) palette: Palette,
    /// What the picture shows, for those who cannot see it, then any notes.
    pub(super) notes: Vec<String>,
    pub(super) panels: Vec<Panel>,
    /// They are drawn over the panels.
    pub(super) shapes: Vec<Shape>,
}

/// Cells in a figure.
pub struct Panel {
    /// The top left corner.
    pub at: [i32; 2],
    pub raster: Raster,
    pub pen: Pen,
    pub annotation: Annotation,
}

impl Figure {
    pub(super) fn new(
        width: impl Into<Count>,
        height: impl Into<Count>,
        theme: Theme,
    ) -> Result<Figure> {
        let size = checked_size(width, height)?;
        Ok(Figure {
            size,
            palette: theme.palette(),
            notes: Vec::new(),
            panels: Vec::new(),
            shapes: Vec::new(),
        })
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The colour of its ground.
    #[doc(hidden)]
    pub fn paper(&self) -> Color {
        self.palette.paper
    }

    /// Draws another figure with its top left corner at some place, and takes its notes.
    pub(super) fn take_in(&mut self, mut other: Figure, [x, y]: [i32; 2]) {
        for panel in &mut other.panels {
            panel.at = [panel.at[0] + x, panel.at[1] + y];
        }
        other.shapes.iter_mut().for_each(|shape| shape.shift([x, y]));
        self.panels.append(&mut other.panels);
        self.shapes.append(&mut other.shapes);
        self.notes.append(&mut other.notes);
    }

    pub(super) fn text(&mut self, at: [i32; 2], anchor: Anchor, text: &str) {
        self.shapes.push(Shape::Text(at, anchor, printable(text), self.palette.ink));
    }

    /// Writes a text on at most so many lines of some width, and ends it on "…" if that is too few.
    pub(super) fn paragraph(
        &mut self,
        [x, y]: [i32; 2],
        anchor: Anchor,
        text: &str,
        [width, most]: [i32; 2],
    ) {
        let mut lines = wrap(text, width);
        if lines.len() > most as usize {
            lines.truncate(most as usize);
            lines[most as usize - 1].push('…');
        }
        (0..)
            .zip(lines)
            .for_each(|(number, line)| self.text([x, y + number * LINE], anchor, &line));
    }

    /// An arrow that points to the right, by its middle.
    pub(super) fn arrow(&mut self, at: [i32; 2]) {
        let [x, y] = at.map(|at| at as f32);
        let tip = [x + 10.0, y];
        let color = self.palette.accent;
        self.shapes.push(Shape::Stroke(vec![[x - 10.0, y], tip], 2.0, color));
        self.shapes.push(Shape::Stroke(
            vec![[x + 4.0, y - 6.0], tip, [x + 4.0, y + 6.0]],
            2.0,
            color,
        ));
    }
}

impl std::fmt::Debug for Figure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Figure of {} × {} pixels", self.size[0], self.size[1])
    }
}
