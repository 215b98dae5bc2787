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
        for Panel { at: [x, y], raster, pen } in &self.panels {
            let cells = Image::of_raster(raster, pen);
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
        let mut pixels = Vec::with_capacity(size[0] as usize * size[1] as usize);
        let mut known = FxHashMap::default();
        let mut last = Dot::default();
        let mut look = (pen.fill(last), pen.rim(last));
        for y in 0..size[1] {
            for x in 0..size[0] {
                let (tile, inset) = lattice.locate([x.into(), y.into()]);
                let dot = raster.dot(tile);
                if dot != last {
                    look = *known.entry(dot).or_insert_with(|| (pen.fill(dot), pen.rim(dot)));
                    last = dot;
                }
                let (fill, rim) = look;
                let color = match rim {
                    Some((tint, width)) if inset < width as f32 + 0.5 => tint,
                    // A line is smoothed in four levels, which leaves a palette enough colours.
                    _ if pen.gap > 0 && inset < 1.0 && !dot.outside => {
                        mix(pen.palette.line, fill, (inset * 3.0).round() / 3.0)
                    }
                    _ => fill,
                };
                pixels.push(opaque(color));
            }
        }
        let mut image = Image { size, pixels };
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
        let mut known = FxHashMap::default();
        let mut plain = vec![[None; Dot::FAINTEST as usize + 1]; 256];
        let mut pixels = Vec::with_capacity(width * height);
        let mut starts = Vec::new();
        let mut line = Vec::new();
        for (row, dots) in raster.dots.chunks(raster.columns).enumerate() {
            starts.clear();
            starts.extend(dots.iter().map(|&dot| {
                let make = || {
                    stamps.extend(Image::stamp(dot, pen).pixels);
                    stamps.len() - pitch * pitch
                };
                match dot {
                    Dot { outside: false, age: 0, change: None, mark: None, .. } => *plain
                        [usize::from(dot.state)][usize::from(dot.faintness)]
                    .get_or_insert_with(make),
                    _ => *known.entry(dot).or_insert_with(make),
                }
            }));
            for y in (0..pitch).filter(|y| (top..top + height).contains(&(row * pitch + y))) {
                line.clear();
                if pitch == 1 {
                    line.extend(starts.iter().map(|&start| stamps[start]));
                } else {
                    starts.iter().for_each(|start| {
                        line.extend_from_slice(&stamps[start + y * pitch..][..pitch])
                    });
                }
                pixels.extend_from_slice(&line[left..left + width]);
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
