//! The values of options, as people type them.

use std::time::Duration;

use planeur::{Count, Format, Language, Message, Point, Rect, message};

/// Why a value is wrong, on its way through the parser of arguments.
#[derive(Debug)]
pub struct Wrong(pub Message);

impl std::fmt::Display for Wrong {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Wrong {}

/// What `convert` writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Conversion {
    Format(Format),
    Apgcode,
}

impl Conversion {
    pub fn format(self) -> Option<Format> {
        if let Conversion::Format(format) = self { Some(format) } else { None }
    }
}

impl std::str::FromStr for Conversion {
    type Err = planeur::Error;

    fn from_str(text: &str) -> planeur::Result<Conversion> {
        if text.eq_ignore_ascii_case("apgcode") {
            return Ok(Conversion::Apgcode);
        }
        text.parse().map(Conversion::Format)
    }
}

impl std::fmt::Display for Conversion {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Conversion::Format(format) => format.fmt(f),
            Conversion::Apgcode => f.pad("apgcode"),
        }
    }
}

pub fn language(text: &str) -> Result<Language, Wrong> {
    Language::from_tag(text).ok_or_else(|| Wrong(message!("usage-language", text = text)))
}

pub fn count(text: &str) -> Result<Count, Wrong> {
    text.parse::<Count>().map_err(|error| Wrong(error.message().clone()))
}

pub fn generations(text: &str) -> Result<Count, Wrong> {
    let count = count(text)?;
    if count < 0 { Err(Wrong(message!("generation-malformed", text = text))) } else { Ok(count) }
}

pub fn stride(text: &str) -> Result<Count, Wrong> {
    generations(text)
        .and_then(|count| if count > 0 { Ok(count) } else { whole::<1>(text).map(Count::from) })
}

pub fn speed(text: &str) -> Result<f64, Wrong> {
    text.trim().replace(',', ".").parse().map_err(|_| Wrong(message!("picture-speed")))
}

pub fn window(text: &str) -> Result<Rect, Wrong> {
    let numbers =
        Result::<Vec<Count>, _>::from_iter(text.split([',', 'x', 'X', '×']).map(str::parse));
    match numbers.as_deref() {
        Ok([x, y, width, height]) if *width.min(height) > 0 => Ok(Rect::new(x, y, width, height)),
        _ => Err(Wrong(message!("usage-window", text = text))),
    }
}

/// A number in any spelling of a count, that fits 63 bits.
pub fn whole<const LEAST: i64>(text: &str) -> Result<u64, Wrong> {
    let number = count(text)?.to_i64().filter(|&number| number >= LEAST);
    number
        .map(|number| number as u64)
        .ok_or_else(|| Wrong(message!("usage-range", text = text, least = LEAST, most = i64::MAX)))
}

/// The blank grids of a worksheet, which fit one sheet with its start.
pub fn blanks(text: &str) -> Result<usize, Wrong> {
    const MOST: usize = 8;
    let count = text.trim().parse().ok().filter(|count| (1..=MOST).contains(count));
    count.ok_or_else(|| Wrong(message!("usage-range", text = text, least = 1, most = MOST)))
}

pub fn cell(text: &str) -> Result<Point, Wrong> {
    let point = text
        .split_once(',')
        .and_then(|(x, y)| Some(Point { x: x.parse().ok()?, y: y.parse().ok()? }));
    point.ok_or_else(|| Wrong(message!("usage-cell", text = text)))
}

pub fn displacement(text: &str) -> Result<(i32, i32), Wrong> {
    let Point { x, y } = cell(text).map_err(|_| Wrong(message!("usage-move", text = text)))?;
    let step = |count: Count| i32::try_from(count.to_i64()?).ok();
    step(x)
        .zip(step(y))
        .ok_or_else(|| Wrong(message!("usage-value", option = "--move", value = text)))
}

pub fn size(text: &str) -> Result<(u32, u32), Wrong> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().filter(|&side| side > 0);
    side(width).zip(side(height)).ok_or_else(|| Wrong(message!("usage-size", text = text)))
}

/// A fraction with a point or a comma, or a percentage.
pub fn density(text: &str) -> Result<f64, Wrong> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let density = number.trim().replace(',', ".").parse::<f64>().ok().map(|number| number / whole);
    density
        .filter(|density| (0.0..=1.0).contains(density))
        .ok_or_else(|| Wrong(message!("soup-density")))
}

pub fn seconds(text: &str) -> Result<Duration, Wrong> {
    let seconds = text
        .trim()
        .replace(',', ".")
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| Wrong(message!("usage-value", option = "--every", value = text)))
}

pub fn memory(text: &str) -> Result<u64, Wrong> {
    planeur_host::memory::parse_size(text)
        .ok_or_else(|| Wrong(message!("usage-memory", text = text)))
}
