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

/// The pixels of a letter, or of the nearest that the font has.
pub fn glyph(letter: char) -> &'static [u8] {
    let near = match letter {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        '…' => '.',
        '–' | '−' => '-',
        '\u{a0}' | '\u{202f}' => ' ',
        _ => letter,
    };
    let glyph = [near, '?']
        .into_iter()
        .find_map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size20));
    glyph.map_or(&[], |glyph| glyph.pixels())
}
