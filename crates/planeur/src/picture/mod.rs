//! Pictures of patterns.
//!
//! ```
//! use planeur::picture::{Illustrator, Theme};
//! use planeur::{Progress, Reader};
//!
//! let glider = Reader::new().named("glider")?;
//! let illustrator = Illustrator::new().theme(Theme::Notebook);
//! let strip = illustrator.strip(&glider, &mut |_: &Progress| true)?;
//! assert!(strip.svg().contains("Generation 4"));
//! assert!(illustrator.animation(&glider, &mut |_: &Progress| true)?.starts_with(b"GIF89a"));
//! # Ok::<(), planeur::Error>(())
//! ```
//!
//! ```text
//! Document + Viewport → Raster ─┬──────────────────→ Image → PNG, GIF, a screen
//!                               └→ Figure (shapes) ─┬──↑
//!                    Illustrator ──↑                └→ SVG
//! ```

mod ages;
mod annotate;
mod chart;
mod curves;
mod dot;
mod exercise;
mod figure;
mod film;
mod font;
mod frames;
mod gif;
mod haul;
mod heading;
mod illustrator;
mod image;
mod key;
mod overlay;
mod paint;
mod pen;
mod period_map;
mod raster;
mod shape;
mod sheet;
mod strip;
mod svg;
mod text;
mod theme;
mod tiling;
mod viewport;

pub use self::ages::Ages;
pub use self::curves::PlotOptions;
pub use self::dot::{Change, Dot, Mark};
pub use self::figure::Figure;
pub use self::film::Film;
pub use self::gif::Gif;
pub use self::illustrator::Illustrator;
pub use self::image::Image;
pub use self::raster::Raster;
pub use self::text::{TextPicture, text_plot};
pub use self::theme::Theme;
pub use self::tiling::Tiling;
pub use self::viewport::{Scale, Viewport};
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::message;

/// Red, green and blue.
pub type Color = [u8; 3];

const MAX_SIDE: i64 = 1 << 15;
const MAX_PIXELS: i64 = 1 << 26;

/// The size of a picture, unless it is too large.
fn checked_size(width: impl Into<Count>, height: impl Into<Count>) -> Result<[u32; 2]> {
    let sides = [width.into(), height.into()];
    let [width, height] = &sides;
    if sides.iter().any(|side| *side < 1 || *side > MAX_SIDE) || width * height > MAX_PIXELS {
        let size = message!("picture-size", width = width, height = height);
        return Err(Error::new(
            ErrorKind::Limit,
            size.with("side", MAX_SIDE).with("limit", MAX_PIXELS),
        ));
    }
    Ok(sides.map(|side| side.saturated() as u32))
}
