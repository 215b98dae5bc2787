//! A window on the plane, at some scale.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::checked_size;
use super::tiling::{Lattice, Tiling};
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::message;
use crate::pattern::MAX_LEVEL;

/// A viewport's place is kept to 2^-FINE of a cell, so zooming out and in again comes back to it.
const FINE: u32 = 16;

/// How large cells are drawn. A *dot* stands for a square of 2^`shift` cells a side, and is so many
/// `pixels` wide. A scale parses from `8`, for eight pixels a cell, and from `1/4` or `1/2^60`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pixels: u32,
    shift: u32,
}

impl Scale {
    const MAX_PIXELS: u32 = 512;

    /// The nearest scale with dots of 1 to 512 pixels, each for at most 2^1024 cells across.
    pub fn new(pixels: u32, shift: u32) -> Scale {
        Scale { pixels: pixels.clamp(1, Scale::MAX_PIXELS), shift: shift.min(MAX_LEVEL) }
    }

    /// The largest scale, with dots of one of these `sizes`, at which a window fits so many pixels.
    #[doc(hidden)]
    pub fn fitting(window: &Rect, [width, height]: [u32; 2], sizes: RangeInclusive<u32>) -> Scale {
        let least = *sizes.start().max(&1);
        let sides = [(&window.width, width), (&window.height, height)];
        let [across, down] =
            sides.map(|(cells, pixels)| u64::from(pixels) / cells.saturated().max(1));
        if across.min(down) >= least.into() {
            return Scale::new((across.min(down) as u32).min(*sizes.end()), 0);
        }
        // One dot is spare, as the window need not start where a dot does.
        let [across, down] = sides.map(|(cells, pixels)| {
            (cells - 1).div_rem(&((pixels / least).max(2) - 1).into()).0.bits()
        });
        Scale::new(least, across.max(down))
    }

    /// The width of a dot.
    pub fn pixels(self) -> u32 {
        self.pixels
    }

    /// A dot stands for 2 to this power cells across.
    pub fn shift(self) -> u32 {
        self.shift
    }

    /// So many pixels, in fine units.
    fn span(self, pixels: impl Into<Count>) -> Count {
        (Count::power_of_two(FINE + self.shift) * pixels).div_rem(&self.pixels.into()).0
    }
}

impl FromStr for Scale {
    type Err = Error;

    fn from_str(text: &str) -> Result<Scale> {
        let (pixels, cells) = text.split_once('/').unwrap_or((text, "1"));
        let scale = pixels.trim().parse().ok().zip(cells.parse::<Count>().ok());
        let exact = scale.and_then(|(pixels, cells)| {
            let scale = Scale::new(pixels, cells.trailing_zeros());
            (scale.pixels == pixels && Count::power_of_two(scale.shift) == cells).then_some(scale)
        });
        exact.ok_or_else(|| {
            Error::new(
                ErrorKind::Number,
                message!("picture-scale", text = text, most = Scale::MAX_PIXELS),
            )
        })
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shift {
            0 => write!(f, "{}", self.pixels),
            shift @ ..=10 => write!(f, "{}/{}", self.pixels, 1 << shift),
            shift => write!(f, "{}/2^{shift}", self.pixels),
        }
    }
}

/// The part of the plane that a picture shows, and how large.
///
/// ```
/// use planeur::picture::{Scale, Viewport};
/// use planeur::{Point, Rect};
///
/// let viewport = Viewport::of(&Rect::new(-2, 0, 5, 3), Scale::new(10, 0))?;
/// assert_eq!(viewport.size(), [50, 30]);
/// assert_eq!(viewport.panned([10, 0]).cell_at([0, 29]), Point::new(-1, 2));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewport {
    scale: Scale,
    /// The top left corner, in fine units of the picture's plane.
    corner: [Count; 2],
    size: [u32; 2],
    tiling: Tiling,
}

impl Viewport {
    /// The viewport that shows just this window.
    ///
    /// # Errors
    /// If that is more than 2^26 pixels, or 32,768 along a side.
    pub fn of(window: &Rect, scale: Scale) -> Result<Viewport> {
        Viewport::tiled(window, scale, Tiling::Squares)
    }

    pub(super) fn tiled(window: &Rect, scale: Scale, tiling: Tiling) -> Result<Viewport> {
        let dots = tiling.extent(window).shrunk(scale.shift);
        Ok(Viewport {
            scale,
            tiling,
            size: checked_size(dots.width * scale.pixels, dots.height * scale.pixels)?,
            corner: [dots.x, dots.y].map(|dot| scale.span(dot * scale.pixels)),
        })
    }

    /// The viewport of the same size that has a window in its middle, at some scale.
    #[must_use]
    pub fn centred(&self, window: &Rect, scale: Scale) -> Viewport {
        let dots = self.tiling.extent(window).shrunk(scale.shift);
        let middle = [&dots.x + dots.right(), &dots.y + dots.bottom()];
        let corner = middle.map(|twice| twice * Count::power_of_two(FINE - 1 + scale.shift));
        Viewport { scale, corner, ..*self }.panned(self.size.map(|side| -i64::from(side / 2)))
    }

    /// The viewport of another size, with the same middle.
    ///
    /// # Errors
    /// Those of [`of`](Viewport::of).
    pub fn resized(&self, size: [u32; 2]) -> Result<Viewport> {
        let size = checked_size(size[0], size[1])?;
        let way = [0, 1].map(|axis| i64::from(self.size[axis] / 2) - i64::from(size[axis] / 2));
        Ok(Viewport { size, ..self.panned(way) })
    }

    /// The viewport so many pixels to the right and lower.
    #[must_use]
    pub fn panned(&self, way: [i64; 2]) -> Viewport {
        let corner = [0, 1].map(|axis| &self.corner[axis] + self.scale.span(way[axis]));
        Viewport { corner, ..self.clone() }
    }

    /// The viewport at another scale, with the same place under one pixel.
    #[must_use]
    pub fn zoomed(&self, scale: Scale, pixel: [i64; 2]) -> Viewport {
        let corner = [0, 1].map(|axis| {
            &self.corner[axis] + self.scale.span(pixel[axis]) - scale.span(pixel[axis])
        });
        Viewport { scale, corner, ..*self }
    }

    /// The viewport with cells of another shape.
    #[must_use]
    #[doc(hidden)]
    pub fn with_tiling(self, tiling: Tiling) -> Viewport {
        Viewport { tiling, ..self }
    }

    /// The shape of its cells.
    #[doc(hidden)]
    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// Exactly where it is, for [`placed`](Viewport::placed).
    #[doc(hidden)]
    pub fn place(&self) -> Point {
        Point::new(&self.corner[0], &self.corner[1])
    }

    /// The viewport at the [`place`](Viewport::place) of another.
    #[must_use]
    #[doc(hidden)]
    pub fn placed(&self, Point { x, y }: Point, scale: Scale) -> Viewport {
        Viewport { scale, corner: [x, y], ..*self }
    }

    /// The scale.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The cell under a pixel. Zoomed out, it is the first cell of the dot.
    pub fn cell_at(&self, pixel: [i64; 2]) -> Point {
        let dot = match self.lattice() {
            None => self.dot_at(pixel).map(|(dot, _)| dot),
            Some((origin, lattice)) => {
                let ([dx, dy], _) = lattice.locate(pixel);
                [origin.x + dx, origin.y + dy]
            }
        };
        let [x, y] = dot.map(|dot| dot * Count::power_of_two(self.scale.shift));
        Point { x, y }
    }

    /// The function that gives the middle of a cell's dot, in pixels. A cell that is very far out of view is
    /// brought nearer, in its own direction.
    pub(super) fn locator(&self) -> impl Fn(&Point) -> [f64; 2] + use<> {
        const FAR_BITS: u32 = 40;
        let Scale { pixels, shift } = self.scale;
        let [(x, left), (y, top)] = self.dot_at([0, 0]);
        let (origin, lattice) = self.lattice().unzip();
        let origin = origin.unwrap_or(Point { x, y });
        move |cell| {
            let way = [cell.x.shrunk(shift) - &origin.x, cell.y.shrunk(shift) - &origin.y];
            let excess = way[0].bits().max(way[1].bits()).saturating_sub(FAR_BITS);
            let dot = way.map(|way| way.shrunk(excess).to_i64().unwrap_or_default());
            let middle =
                |dot: i64, hidden: u32| (dot as f64 + 0.5) * f64::from(pixels) - f64::from(hidden);
            match lattice {
                Some(lattice) => lattice.tile(dot).middle.map(f64::from),
                None => [middle(dot[0], left), middle(dot[1], top)],
            }
        }
    }

    /// The cells that show, in whole or in part. Of other shapes it is a rectangle that holds those.
    pub fn window(&self) -> Rect {
        if self.tiling == Tiling::Squares {
            return self.area();
        }
        let [right, bottom] = self.size.map(i64::from);
        let dot = Count::power_of_two(self.scale.shift);
        let [first, last] = [[0, 0], [right, bottom]].map(|pixel| self.cell_at(pixel));
        // A triangle reaches into the columns beside its own.
        let margin = &dot * if self.tiling == Tiling::Hexagons { 1 } else { 2 };
        Rect::from(&first).hull(&Rect::new(last.x, last.y, &dot, &dot)).grown(margin)
    }

    /// What shows of the picture's plane, where [`Tiling::extent`] puts cells.
    #[doc(hidden)]
    pub fn area(&self) -> Rect {
        let dot = Count::power_of_two(self.scale.shift);
        let [x, y] = self.dot_at([0, 0]).map(|(first, _)| first * &dot);
        let last = self.dot_at(self.size.map(|side| i64::from(side) - 1));
        let [right, bottom] = last.map(|(last, _)| (last + 1) * &dot);
        Rect::new(&x, &y, right - &x, bottom - &y)
    }

    /// Unless the dots are squares: one near the top left corner, and the lattice that counts from it.
    pub(super) fn lattice(&self) -> Option<(Point, Lattice)> {
        if self.tiling == Tiling::Squares {
            return None;
        }
        let corner = self.tiling.to_cells(self.corner.clone());
        let [(x, across), (y, down)] =
            corner.map(|at| at.shrunk(self.scale.shift).div_rem(&Count::power_of_two(FINE)));
        let corner = [across, down].map(|fine| fine.saturated() as f32 / (1 << FINE) as f32);
        let tile = Point { x, y };
        let starts_up = self.tiling.points_up(&tile);
        let pitch = self.scale.pixels as f32;
        Some((tile, Lattice { origin: [0, 0], corner, pitch, tiling: self.tiling, starts_up }))
    }

    /// Along each axis, the dot under a pixel and how far into the dot the pixel is.
    pub(super) fn dot_at(&self, pixel: [i64; 2]) -> [(Count, u32); 2] {
        let Scale { pixels, shift } = self.scale;
        [0, 1].map(|axis| {
            let rounded = &self.corner[axis] * pixels + Count::power_of_two(FINE + shift - 1);
            let (dot, within) =
                (rounded.shrunk(FINE + shift) + pixel[axis]).div_rem(&pixels.into());
            (dot, within.saturated() as u32)
        })
    }

    /// The viewport with one more pixel at the right and at the bottom, for the last grid lines.
    pub(super) fn with_rim(self) -> Viewport {
        Viewport { size: self.size.map(|side| side + 1), ..self }
    }
}

impl Default for Viewport {
    /// One pixel, for the cell (0, 0).
    fn default() -> Viewport {
        Viewport {
            scale: Scale::new(1, 0),
            corner: Default::default(),
            size: [1, 1],
            tiling: Tiling::Squares,
        }
    }
}
