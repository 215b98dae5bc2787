//! Alan Hensel's letters, which name the arrangements of each count of neighbours.

use super::table;
use crate::base::geometry::Symmetry;
use crate::rule::table::Neighbourhood;

/// For 0 to 4 neighbours: the letters, and one arrangement for each, in octal so that a digit is a
/// row. Above 4, the letters of the dead neighbours serve.
const CLASSES: [(&str, &[usize]); 5] = [
    ("", &[0]),
    ("ce", &[0o100, 0o200]),
    ("aceikn", &[0o300, 0o101, 0o210, 0o202, 0o201, 0o104]),
    ("aceijknqry", &[0o310, 0o105, 0o212, 0o111, 0o211, 0o214, 0o301, 0o304, 0o302, 0o205]),
    (
        "aceijknqrtwyz",
        &[
            0o311, 0o505, 0o252, 0o303, 0o216, 0o215, 0o115, 0o314, 0o312, 0o207, 0o116, 0o305,
            0o306,
        ],
    ),
];

pub fn letters(count: u32) -> &'static str {
    CLASSES[count.min(8 - count) as usize].0
}

/// The set of all the arrangements of a count.
pub fn all(count: u32) -> u16 {
    (1 << letters(count).len().max(1)) - 1
}

/// The letter of an arrangement of neighbours, as a set of one.
pub fn letter_of(neighbours: usize) -> u16 {
    let few = if neighbours.count_ones() > 4 {
        neighbours ^ Neighbourhood::Moore.mask()
    } else {
        neighbours
    };
    let images = Symmetry::ALL.map(|symmetry| table::image(few, symmetry));
    let examples = (0..).zip(CLASSES[few.count_ones() as usize].1);
    examples.map(|(letter, example)| u16::from(images.contains(example)) << letter).sum()
}
