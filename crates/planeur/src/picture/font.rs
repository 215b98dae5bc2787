//! The font of captions, whose letters all have one width.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

/// The width of a letter, and the way from one line of text to the next.
pub const LETTER: i32 = get_raster_width(FontWeight::Regular, RasterHeight::Size20) as i32;
pub const LINE: i32 = 22;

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

/// Breaks a line at its spaces, and within a word that is too long.
pub fn broken(line: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = line.trim();
    while let Some((limit, _)) = rest.char_indices().nth(columns) {
        let is_at_space = rest[limit..].starts_with(' ');
        let end = rest[..limit].rfind(' ').filter(|_| !is_at_space).unwrap_or(limit);
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines.push(rest.to_owned());
    lines
}

/// The pixels of a letter, or of the nearest that the font has.
pub fn glyph(letter: char) -> &'static [u8] {
    near_glyph(letter).or_else(|| near_glyph('?')).unwrap_or_default()
}

pub fn has_glyph(letter: char) -> bool {
    near_glyph(letter).is_some()
}

fn near_glyph(letter: char) -> Option<&'static [u8]> {
    let near = match letter {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        '…' => '.',
        '–' | '—' | '−' => '-',
        '\u{a0}' | '\u{202f}' => ' ',
        _ => letter,
    };
    get_raster(near, FontWeight::Regular, RasterHeight::Size20).map(|glyph| glyph.pixels())
}

/// How thickly a glyph covers one of its pixels, when it is drawn at some width. At another width than the
/// font's it is interpolated, and its edges are made steeper so that they do not blur.
pub fn ink(glyph: &[u8], width: i32, pixel: [usize; 2]) -> f32 {
    let at = |x: i32, y: i32| {
        let cover = glyph.get((y * LETTER + x) as usize).filter(|_| (0..LETTER).contains(&x));
        cover.map_or(0.0, |&cover| f32::from(cover) / 255.0)
    };
    if width == LETTER {
        return at(pixel[0] as i32, pixel[1] as i32);
    }
    let zoom = width as f32 / LETTER as f32;
    let [x, y] = pixel.map(|at| (at as f32 + 0.5) / zoom - 0.5);
    let [column, row] = [x, y].map(|at| at.floor() as i32);
    let between = |a: f32, b: f32, place: f32| a + (b - a) * (place - place.floor());
    let [above, below] = [row, row + 1].map(|row| between(at(column, row), at(column + 1, row), x));
    let level = 0.42;
    (between(above, below, y) - level) * zoom.clamp(1.0, 3.0) + level
}
