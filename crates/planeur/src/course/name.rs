//! Pupils' names. What one is reduced to draws its predictions, so that is part of a stored format.

use super::words::malformed;
use crate::base::error::Result;
use crate::base::message::printable;
use crate::message;

/// The most characters of a pupil's name or of a title.
pub const MAX_NAME: usize = 100;

/// Each letter, after those that lose their accent to it.
const ACCENTS: [(&str, char); 15] = [
    ("àáâãäåāăą", 'a'),
    ("çćč", 'c'),
    ("ď", 'd'),
    ("èéêëēėęě", 'e'),
    ("ğ", 'g'),
    ("ìíîïīı", 'i'),
    ("ł", 'l'),
    ("ñńň", 'n'),
    ("òóôõöøōő", 'o'),
    ("ř", 'r'),
    ("śşšș", 's'),
    ("ţťț", 't'),
    ("ùúûüūůű", 'u'),
    ("ýÿ", 'y'),
    ("źżž", 'z'),
];

/// A name without its capitals, its usual accents, its spaces and its punctuation. Two spellings with the same
/// key are one pupil.
pub fn name_key(name: &str) -> String {
    let plain = |letter| {
        ACCENTS
            .iter()
            .find(|(accented, _)| accented.contains(letter))
            .map_or(letter, |entry| entry.1)
    };
    name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).map(plain).collect()
}

pub fn pupil_name(name: &str) -> Result<String> {
    let name = one_line(name).filter(|name| !name_key(name).is_empty());
    name.ok_or_else(|| malformed(message!("homework-name", limit = MAX_NAME)))
}

/// A title or a name with single spaces, unless it is empty or long.
pub fn one_line(text: &str) -> Option<String> {
    let line = printable(&Vec::from_iter(text.split_whitespace()).join(" "));
    (1..=MAX_NAME).contains(&line.chars().count()).then_some(line)
}
