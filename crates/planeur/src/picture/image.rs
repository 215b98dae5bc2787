//! Pixels: drawing shapes on them, and saving them as PNG.

use rustc_hash::FxHashMap;

use super::font::{LETTER, glyph, ink, measure};
use super::shape::{Anchor, Shape, VEIL};
use super::theme::mix;
use super::{Color, checked_size};
use crate::base::error::Result;

/// A rectangle of opaque pixels.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub(super) size: [u32; 2],
    pub(super) pixels: Vec<[u8; 4]>,
}

pub fn opaque([red, green, blue]: Color) -> [u8; 4] {
    [red, green, blue, 255]
}

impl Image {
    /// The image whose pixel at each (x, y) has this colour.
    ///
    /// # Errors
    /// If it would have no pixel, more than 2^26, or more than 32,768 along a side.
    pub fn from_fn([width, height]: [u32; 2], color: impl Fn([u32; 2]) -> Color) -> Result<Image> {
        let size = checked_size(width, height)?;
        let places = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
        Ok(Image { size, pixels: places.map(color).map(opaque).collect() })
    }

    /// The width and the height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The colour at (x, y), or of the nearest pixel.
    pub fn pixel(&self, at: [u32; 2]) -> Color {
        let [x, y] = [0, 1].map(|axis| at[axis].min(self.size[axis] - 1));
        let [color @ .., _] = self.pixels[(y * self.size[0] + x) as usize];
        color
    }

    /// Red, green, blue and 255 for each pixel, in reading order.
    pub fn into_rgba(self) -> Vec<u8> {
        self.pixels.into_flattened()
    }

    /// The image as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size[0], self.size[1]);
        let data = if let Some((palette, indices)) = indexed(&self.pixels) {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette);
            indices
        } else {
            encoder.set_color(png::ColorType::Rgb);
            self.pixels.iter().flat_map(|&[color @ .., _]| color).collect()
        };
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&data));
        written.expect("the data has the header's size, and memory takes any write");
        file
    }

    pub(super) fn filled(size: [u32; 2], color: Color) -> Image {
        Image { size, pixels: vec![opaque(color); size[0] as usize * size[1] as usize] }
    }

    pub(super) fn draw(&mut self, shape: &Shape) {
        match shape {
            &Shape::Block(area, color) => self.shade(area, |_, _| (color, 1.0)),
            &Shape::Veil(area, color) => self.shade(area, |_, _| (color, VEIL)),
            Shape::Stroke(points, width, color) => {
                points
                    .windows(2)
                    .for_each(|ends| self.segment(ends[0], ends[1], width / 2.0, *color));
            }
            Shape::Text([x, y], anchor, text, color) => {
                let left = match anchor {
                    Anchor::Start => *x,
                    Anchor::Middle => x - measure(text) / 2,
                    Anchor::End => x - measure(text),
                };
                self.write([left, *y], LETTER, text, *color);
            }
            Shape::Letters(corner, width, text, color) => self.write(*corner, *width, text, *color),
        }
    }

    /// Writes in letters of some width.
    fn write(&mut self, [left, top]: [i32; 2], width: i32, text: &str, color: Color) {
        for (number, letter) in (0..).zip(text.chars()) {
            let glyph = glyph(letter);
            let height = glyph.len() as i32 / LETTER * width / LETTER;
            let area = [left + number * width, top, width, height];
            self.shade(area, |x, y| (color, ink(glyph, width, [x, y])));
        }
    }

    /// Covers each pixel by how far its middle is within `radius` of a segment.
    fn segment(&mut self, from: [f32; 2], to: [f32; 2], radius: f32, color: Color) {
        let [dx, dy] = [0, 1].map(|axis| to[axis] - from[axis]);
        let reach = radius + 1.0;
        let top = (from[1].min(to[1]) - reach) as i32;
        for row in top..=(from[1].max(to[1]) + reach) as i32 {
            let y = row as f32 + 0.5 - from[1];
            // Only the part of the segment that is within reach of this row counts.
            let part = [y - reach, y + reach].map(|y| (y / dy).clamp(0.0, 1.0));
            let [a, b] = if dy == 0.0 { [0.0, 1.0] } else { part }.map(|along| along * dx);
            let left = (from[0] + a.min(b) - reach).floor();
            let width = ((a - b).abs() + 2.0 * reach) as i32 + 2;
            self.shade([left as i32, row, width, 1], |x, _| {
                let x = left + x as f32 + 0.5 - from[0];
                let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
                (color, radius + 0.5 - (x - along * dx).hypot(y - along * dy))
            });
        }
    }

    /// Lays a colour over each pixel of an area, as thickly as `paint` says for its place in the area.
    pub(super) fn shade(
        &mut self,
        [left, top, width, height]: [i32; 4],
        paint: impl Fn(usize, usize) -> (Color, f32),
    ) {
        for y in top.max(0)..(top + height).min(self.size[1] as i32) {
            for x in left.max(0)..(left + width).min(self.size[0] as i32) {
                let (color, cover) = paint((x - left) as usize, (y - top) as usize);
                let pixel = &mut self.pixels[y as usize * self.size[0] as usize + x as usize];
                let [under @ .., _] = *pixel;
                // Sixteen levels are smooth enough, and leave a figure few enough colours for a palette.
                let cover = (cover.max(0.0) * 16.0).round() / 16.0;
                *pixel = opaque(if cover >= 1.0 { color } else { mix(under, color, cover) });
            }
        }
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image of {} × {} pixels", self.size[0], self.size[1])
    }
}

/// The red, green and blue of each distinct pixel, and each pixel's number among them, if 256 will do.
pub fn indexed(pixels: &[[u8; 4]]) -> Option<(Vec<u8>, Vec<u8>)> {
    let mut known = FxHashMap::default();
    let mut palette = Vec::new();
    let mut indices = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(|a, b| a == b) {
        let index = *known.entry(u32::from_ne_bytes(run[0])).or_insert_with(|| {
            palette.extend(&run[0][..3]);
            palette.len() / 3 - 1
        });
        indices.resize(indices.len() + run.len(), index.try_into().ok()?);
    }
    Some((palette, indices))
}
