//! From rasters and figures to pixels.

use rustc_hash::FxHashMap;

use super::dot::Dot;
use super::figure::{Figure, Panel};
use super::image::{Image, opaque};
use super::pen::Pen;
use super::raster::Raster;
use super::shape::Shape;
use super::theme::{Theme, mix};
use super::tiling::Lattice;

/// What has been worked out for each kind of dot.
struct ByDot<T> {
    plain: Vec<Option<T>>,
    others: FxHashMap<Dot, T>,
}

impl<T: Copy> ByDot<T> {
    fn new() -> ByDot<T> {
        ByDot { plain: vec![None; 1 << 12], others: FxHashMap::default() }
    }

    #[inline(always)]
    fn get(&mut self, dot: Dot, make: impl FnOnce() -> T) -> T {
        match dot.plain_index().and_then(|index| self.plain[index]) {
            Some(known) => known,
            None => self.get_slowly(dot, make),
        }
    }

    #[inline(never)]
    fn get_slowly(&mut self, dot: Dot, make: impl FnOnce() -> T) -> T {
        match dot.plain_index() {
            Some(index) => *self.plain[index].insert(make()),
            None => *self.others.entry(dot).or_insert_with(make),
        }
    }
}

/// The colours of a tile.
#[derive(Clone, Copy)]
struct Look {
    /// From its edge inwards. A line is smoothed in four levels, which leaves a palette enough colours.
    levels: [[u8; 4]; 4],
    rim: [u8; 4],
    /// How far in its rim goes.
    rim_inset: f32,
}

impl Look {
    fn new(dot: Dot, pen: &Pen) -> Look {
        let fill = pen.fill(dot);
        let line = if pen.gap > 0 && !dot.outside { pen.palette.line } else { fill };
        let (rim, rim_inset) =
            pen.rim(dot).map_or((fill, f32::MIN), |(tint, width)| (tint, width as f32 + 0.5));
        let levels = [0.0, 1.0, 2.0, 3.0].map(|level| opaque(mix(line, fill, level / 3.0)));
        Look { levels, rim: opaque(rim), rim_inset }
    }
}

impl Raster {
    /// The pixels, with grid lines or without; by default, as the theme and the scale suggest.
    pub fn paint(&self, theme: Theme, lines: Option<bool>) -> Image {
        Image::of_raster(self, &Pen::new(self, theme, lines))
    }
}

impl Figure {
    /// The figure in pixels.
    pub fn image(&self) -> Image {
        let mut image = Image::filled(self.size, self.palette.paper);
        for Panel { at: [x, y], raster, pen, annotation } in &self.panels {
            let mut cells = Image::of_raster(raster, pen);
            annotation.shapes.iter().for_each(|shape| cells.draw(shape));
            let area = [*x, *y, cells.size[0] as i32, cells.size[1] as i32];
            image.shade(area, |x, y| (cells.pixel([x as u32, y as u32]), 1.0));
        }
        self.shapes.iter().for_each(|shape| image.draw(shape));
        image
    }
}

impl Image {
    fn of_raster(raster: &Raster, pen: &Pen) -> Image {
        match raster.lattice {
            None => Image::of_squares(raster, pen),
            Some(lattice) => Image::of_tiles(raster, lattice, pen),
        }
    }

    /// Finds the tile of each pixel, and then draws the signs.
    fn of_tiles(raster: &Raster, lattice: Lattice, pen: &Pen) -> Image {
        let size = raster.viewport.size();
        let mut pixels = vec![[0; 4]; size[0] as usize * size[1] as usize];
        let mut looks = ByDot::new();
        // A row of pixels repeats after two tiles.
        let period = 2 * lattice.pitch as usize;
        for (y, line) in (0..).zip(pixels.chunks_exact_mut(size[0] as usize)) {
            for first in 0..period.min(line.len()) {
                let ([column, row], inset) = lattice.locate([first as i64, y]);
                let level = ((inset * 3.0).round() as usize).min(3);
                let mut at = row as usize * raster.columns + column as usize;
                let mut x = first;
                while x < line.len() {
                    let dot = raster.dots.get(at).copied().unwrap_or_default();
                    let look = looks.get(dot, || Look::new(dot, pen));
                    line[x] = if inset < look.rim_inset { look.rim } else { look.levels[level] };
                    x += period;
                    at += 2;
                }
            }
        }
        let mut image = Image { size, pixels };
        if !pen.has_signs() {
            return image;
        }
        let mut signs = Vec::new();
        for (dot, tile) in raster.tiles(lattice).filter(|(dot, _)| *dot != Dot::default()) {
            pen.signs(dot, tile.middle, &mut signs);
            signs.drain(..).for_each(|sign| image.draw(&sign));
        }
        image
    }

    /// Paints each kind of dot once, and stamps it wherever it occurs.
    fn of_squares(raster: &Raster, pen: &Pen) -> Image {
        let size = raster.viewport.size();
        let pitch = pen.pitch as usize;
        let [width, height] = size.map(|side| side as usize);
        let [left, top] = raster.hidden.map(|side| side as usize);
        let mut stamps = Vec::new();
        let mut known = ByDot::new();
        let mut pixels = vec![[0; 4]; width * height];
        let mut lines = pixels.chunks_exact_mut(width);
        // For each pixel of the top line of a row of dots, where it is among the stamps.
        let mut sources = vec![0; raster.columns * pitch];
        for (row, dots) in raster.dots.chunks(raster.columns).enumerate() {
            let mut x = 0;
            for &dot in dots {
                let start = known.get(dot, || {
                    stamps.extend(Image::stamp(dot, pen).pixels);
                    stamps.len() - pitch * pitch
                });
                sources[x] = start;
                for offset in 1..pitch {
                    sources[x + offset] = start + offset;
                }
                x += pitch;
            }
            for (y, line) in (top.saturating_sub(row * pitch)..pitch).zip(&mut lines) {
                let stamps = &stamps[y * pitch..];
                for (pixel, &source) in line.iter_mut().zip(&sources[left..]) {
                    *pixel = stamps[source];
                }
            }
        }
        Image { size, pixels }
    }

    fn stamp(dot: Dot, pen: &Pen) -> Image {
        let size = [pen.pitch as u32; 2];
        if dot.outside {
            return Image::filled(size, pen.palette.outside);
        }
        let mut shapes =
            vec![Shape::Block([pen.gap, pen.gap, pen.pitch, pen.pitch], pen.palette.dead)];
        pen.draw(dot, [0, 0], &mut shapes);
        let mut stamp = Image::filled(size, pen.palette.line);
        shapes.iter().for_each(|shape| stamp.draw(shape));
        stamp
    }
}
