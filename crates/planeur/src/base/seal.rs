//! The last line of a text that must not be edited: `end`, and a hash of the lines above it.

use super::bits;

/// The line that seals some others, whatever their ends.
pub fn last_line<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    format!("end {:016x}", bits::fnv(lines.flat_map(|line| line.bytes().chain([b'\n']))))
}

/// Whole lines, with their seal.
pub fn sealed(text: String) -> String {
    let last = last_line(text.lines());
    text + &last + "\n"
}
