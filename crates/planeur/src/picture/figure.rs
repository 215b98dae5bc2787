//! A picture as a list of shapes, which becomes pixels or SVG.

use super::image::{Image, LETTER, LINE};
use super::raster::Raster;
use super::theme::{Palette, Pen, Theme};
use super::{Color, checked_size, svg};
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::message::printable;

pub enum Shape {
    /// A rectangle: its left, its top, its width and its height.
    Block([i32; 4], Color),
    /// A line of some width through points, with round ends. Through one point twice, it is a disc.
    Stroke(Vec<[f32; 2]>, f32, Color),
    /// A line of text, by its top and the anchored part of its width.
    Text([i32; 2], Anchor, String, Color),
    /// Cells, by their top left corner.
    Cells([i32; 2], Box<(Raster, Pen)>),
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A finished picture, which an [`Illustrator`](super::Illustrator) makes.
pub struct Figure {
    pub(super) size: [u32; 2],
    pub(super) palette: Palette,
    /// What the picture shows, for those who cannot see it, then any notes.
    pub(super) notes: Vec<String>,
    pub(super) shapes: Vec<Shape>,
}

impl Figure {
    pub(super) fn new(
        width: impl Into<Count>,
        height: impl Into<Count>,
        theme: Theme,
    ) -> Result<Figure> {
        let size = checked_size(width, height)?;
        Ok(Figure { size, palette: theme.palette(), notes: Vec::new(), shapes: Vec::new() })
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The figure in pixels.
    pub fn image(&self) -> Image {
        let mut image = Image::filled(self.size, self.palette.paper);
        self.shapes.iter().for_each(|shape| image.draw(shape));
        image
    }

    /// The figure as the text of an SVG file.
    pub fn svg(&self) -> String {
        svg::write(self)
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
        let (tip, color) = ([x + 10.0, y], self.palette.accent);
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

/// The width of a line of text.
pub fn measure(text: &str) -> i32 {
    text.chars().count() as i32 * LETTER
}

/// Breaks a text at its spaces, into lines of some width.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if measure(line) + LETTER + measure(word) <= width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
