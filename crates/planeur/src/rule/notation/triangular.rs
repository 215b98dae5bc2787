//! Counts on triangles: `B4/S345L`, `B1/S12LE`, `345/4/3L`.

use super::Parsed;
use super::counts::{split_sides, split_states};
use crate::message;
use crate::rule::larger::{Counts, Larger};
use crate::rule::{Definition, Family};

/// The counts from 0 to 12.
const DIGITS: &str = "0123456789xyz";

/// Each suffix, and the neighbours of a triangle that points down: five columns of the row above, of its
/// own row and of the row below.
const SHAPES: [(&str, [u8; 3]); 7] = [
    ("l", [0b11111, 0b11011, 0b01110]),
    ("le", [0b00100, 0b01010, 0b00000]),
    ("lv", [0b11011, 0b10001, 0b01110]),
    ("li", [0b10101, 0b01010, 0b00100]),
    ("lo", [0b01010, 0b10001, 0b01010]),
    ("lb", [0b01110, 0b11011, 0b01010]),
    ("lr", [0b10001, 0b00000, 0b00100]),
];

/// Reads a text in lower case.
pub fn parse(text: &str) -> Parsed<Definition> {
    let split = |(suffix, rows)| Some((text.strip_suffix(suffix)?, suffix, rows));
    let (text, suffix, rows): (_, &str, [u8; 3]) =
        SHAPES.into_iter().find_map(split).ok_or(None)?;
    let (text, states) = split_states(text)?;
    let (birth, survival) = split_sides(text, DIGITS).ok_or(None)?;
    let most = rows.iter().map(|row| row.count_ones() as usize).sum();
    let (birth, born) = counts(birth, most)?;
    let (survival, surviving) = counts(survival, most)?;
    let suffix = suffix.to_ascii_uppercase();
    let name = match states {
        Some(3..) if birth.starts_with('0') => return Err(Some(message!("rule-b0-states"))),
        Some(states) => format!("{survival}/{birth}/{states}{suffix}"),
        None => format!("B{birth}/S{survival}{suffix}"),
    };
    let [above, own, below] = rows;
    let weights =
        [0, above, own, below, 0].map(|row| [0, 1, 2, 3, 4].map(|x| i32::from(row >> x & 1)));
    let counts = Larger {
        reach: 2,
        weights: weights.concat(),
        triangular: true,
        values: Vec::new(),
        birth: born,
        survival: surviving,
    };
    Ok(Definition::new(name, states.unwrap_or(2), Family::Triangles(counts.into())))
}

/// One side in its canonical spelling, and its counts.
fn counts(side: &str, most: usize) -> Parsed<(String, Counts)> {
    for digit in side.chars() {
        let count = DIGITS
            .find(digit)
            .ok_or_else(|| message!("rule-triangles", letter = digit.to_string()))?;
        if count > most {
            return Err(Some(message!("rule-count", count = count, most = most)));
        }
    }
    let listed = (0..).zip(DIGITS.chars()).filter(|&(_, digit)| side.contains(digit));
    Ok(listed.map(|(count, digit)| (digit, count..=count)).unzip())
}
