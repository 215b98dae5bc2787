//! Pictures in text, for a terminal.

use super::raster::Raster;
use crate::base::State;
use crate::base::geometry::Rect;
use crate::pattern::Pattern;

/// The most lines in a text picture.
const MAX_LINES: u64 = 80;

/// The most cells across one braille dot.
const MAX_SCALE: u64 = 4;

/// How to draw a window in text: a character for each cell if it is small, else half blocks, else
/// braille, zoomed out a little if need be.
///
/// ```
/// use planeur::picture::TextPicture;
/// use planeur::{Pattern, Rect};
///
/// let blinker = Pattern::from_cells([(0, 1), (1, 1), (2, 1)]);
/// let picture = TextPicture::fit(&Rect::new(0, 0, 3, 3), 80).unwrap();
/// assert_eq!(picture.draw(&blinker), "...\nOOO\n...\n");
/// assert!(TextPicture::fit(&Rect::new(0, 0, 5000, 5000), 80).is_none());
/// ```
#[derive(Clone, Debug)]
pub struct TextPicture {
    window: Rect,
    style: Style,
    scale: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Letters,
    HalfBlocks,
    Braille,
}

impl Style {
    /// The dots in a character, across and down.
    fn dots(self) -> (u64, u64) {
        match self {
            Style::Letters => (1, 1),
            Style::HalfBlocks => (1, 2),
            Style::Braille => (2, 4),
        }
    }

    /// What a cell at one of a character's dots adds to its code.
    fn code(self, x: u64, y: u64, state: State) -> u8 {
        match self {
            Style::Letters => state,
            Style::HalfBlocks => 1 << y,
            Style::Braille => 1 << [[0, 1, 2, 6], [3, 4, 5, 7]][x as usize][y as usize],
        }
    }

    fn character(self, code: u8) -> char {
        match (self, code) {
            (Style::Letters, 0) => '.',
            (Style::Letters, 1) => 'O',
            (Style::Letters, state) => char::from_digit(state.into(), 36).unwrap_or('#'),
            (Style::HalfBlocks, _) => [' ', '▀', '▄', '█'][usize::from(code)],
            (Style::Braille, _) => char::from_u32(0x2800 + u32::from(code)).unwrap_or(' '),
        }
    }
}

impl TextPicture {
    /// The finest picture of a window that fits so many columns, or `None` if none does.
    pub fn fit(window: &Rect, columns: usize) -> Option<TextPicture> {
        let (width, height) = (window.width.saturated(), window.height.saturated());
        let columns = columns.min(1_000) as u64;
        let plain =
            [(Style::Letters, 1, columns.min(100), 50), (Style::HalfBlocks, 1, columns, 50)];
        let mut options = plain
            .into_iter()
            .chain((1..=MAX_SCALE).map(|scale| (Style::Braille, scale, columns, MAX_LINES)));
        let fits = |&(style, scale, columns, lines): &(Style, u64, u64, u64)| {
            width <= columns * style.dots().0 * scale && height <= lines * style.dots().1 * scale
        };
        options.find(fits).map(|(style, scale, ..)| TextPicture {
            window: window.clone(),
            style,
            scale,
        })
    }

    /// The cells across one dot. A dot is drawn if any of its cells is not dead.
    pub fn scale(&self) -> u64 {
        self.scale
    }

    /// The picture, each line ended by a newline. In letters, a state above 1 is its digit.
    pub fn draw(&self, pattern: &Pattern) -> String {
        let (across, down) = self.style.dots();
        let columns = self.window.width.saturated().div_ceil(across * self.scale);
        let lines = self.window.height.saturated().div_ceil(down * self.scale);
        let mut codes = vec![vec![0; columns as usize]; lines as usize];
        let corner = self.window.corner();
        for (cell, state) in pattern.crop(&self.window).cells() {
            let (x, y) = cell.relative_to(&corner).unwrap_or_default();
            let (x, y) = (x as u64 / self.scale, y as u64 / self.scale);
            codes[(y / down) as usize][(x / across) as usize] |=
                self.style.code(x % across, y % down, state);
        }
        let line = |codes: Vec<u8>| {
            let line = String::from_iter(codes.into_iter().map(|code| self.style.character(code)));
            line.trim_end_matches([' ', '\u{2800}']).to_owned() + "\n"
        };
        codes.into_iter().map(line).collect()
    }
}

impl Raster {
    /// The character for the 2 × 4 pixels from this one: half blocks if dots are large enough, else braille.
    #[doc(hidden)]
    pub fn letter(&self, [left, top]: [u32; 2]) -> char {
        let style =
            if self.viewport.scale().pixels() > 1 { Style::HalfBlocks } else { Style::Braille };
        let (across, down) = style.dots();
        let places = (0..across * down).map(|at| (at % across, at / across));
        let lit = places.filter(|&(x, y)| {
            let dot = self.at([left + (x * 2 / across) as u32, top + (y * 4 / down) as u32]);
            dot.state != 0 || dot.change.is_some()
        });
        style.character(lit.map(|(x, y)| style.code(x, y, 1)).sum())
    }
}

/// A bar chart of a series, `lines` high and at most `columns` wide, each line ended by a newline. A bar
/// shows the greatest of its values, the tallest bar fills the height, and only 0 has no bar.
///
/// ```
/// assert_eq!(planeur::picture::text_plot(&[0.0, 1.0, 4.0, 8.0], 80, 1), " ▁▄█\n");
/// ```
#[doc(hidden)]
pub fn text_plot(values: &[f64], columns: usize, lines: usize) -> String {
    let greatest = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    let bars = values.chunks(values.len().div_ceil(columns.max(1)).max(1));
    let top = greatest(values);
    let eighths = Vec::from_iter(
        bars.map(|values| (greatest(values) / top * 8.0 * lines as f64).ceil() as usize),
    );
    let line = |line: usize| {
        let blocks = eighths.iter().map(|eighths| {
            [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths.saturating_sub(8 * line).min(8)]
        });
        String::from_iter(blocks).trim_end().to_owned() + "\n"
    };
    (0..lines).rev().map(line).collect()
}
