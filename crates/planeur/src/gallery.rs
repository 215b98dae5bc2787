//! Famous patterns, by their English and French names.
//!
//! ```
//! let gun = planeur::gallery::find("Canon de Gosper").unwrap();
//! assert_eq!(gun.id(), "gosper-gun");
//! assert_eq!(planeur::Reader::new().named(gun.id())?.pattern().population(), 36);
//! # Ok::<(), planeur::Error>(())
//! ```

use crate::error::{Error, ErrorKind};
use crate::rule::fold;
use crate::{Language, Rect, message};

/// A pattern of the gallery. [`Reader::named`](crate::Reader::named) gives its cells.
#[derive(Debug)]
pub struct Entry {
    /// What to type, in English and then in French.
    ids: [&'static str; 2],
    names: [&'static str; 2],
    pub(crate) rle: &'static str,
    /// A roomy frame: where the pattern's corner lies in it, and its size.
    frame: [i32; 4],
}

const fn entry(
    ids: [&'static str; 2],
    names: [&'static str; 2],
    rle: &'static str,
    frame: [i32; 4],
) -> Entry {
    Entry { ids, names, rle, frame }
}

const ENTRIES: &[Entry] = &[
    entry(["block", "bloc"], ["Block", "Bloc"], "2o$2o!", [4, 4, 10, 10]),
    entry(["beehive", "ruche"], ["Beehive", "Ruche"], "b2o$o2bo$b2o!", [4, 4, 12, 11]),
    entry(["blinker", "clignotant"], ["Blinker", "Clignotant"], "3o!", [4, 5, 11, 11]),
    entry(["toad", "crapaud"], ["Toad", "Crapaud"], "b3o$3o!", [4, 5, 12, 12]),
    entry(["glider", "planeur"], ["Glider", "Planeur"], "bo$2bo$3o!", [1, 1, 33, 13]),
    entry(
        ["lwss", "vaisseau-leger"],
        ["Lightweight spaceship", "Vaisseau léger"],
        "o2bo$4bo$o3bo$b4o!",
        [2, 4, 40, 13],
    ),
    entry(
        ["r-pentomino", "pentomino-r"],
        ["R-pentomino", "Pentomino R"],
        "b2o$2o$bo!",
        [38, 23, 80, 50],
    ),
    entry(["acorn", "gland"], ["Acorn", "Gland"], "bo$3bo$2o2b3o!", [50, 23, 80, 50]),
    entry(
        ["diehard", "dur-a-cuire"],
        ["Diehard", "Dur à cuire"],
        "6bo$2o$bo3b3o!",
        [16, 12, 40, 36],
    ),
    entry(
        ["gosper-gun", "canon"],
        ["Gosper glider gun", "Canon de Gosper"],
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
        [1, 1, 50, 30],
    ),
];

/// Every pattern of the gallery.
pub fn entries() -> &'static [Entry] {
    ENTRIES
}

/// The pattern that has this id or this name in either language, whatever the capitals, the accents
/// and the punctuation.
pub fn find(name: &str) -> Option<&'static Entry> {
    let name = fold(name);
    ENTRIES
        .iter()
        .find(|entry| entry.ids.iter().chain(&entry.names).any(|known| fold(known) == name))
}

/// The error for a name that is not in the gallery, with the nearest that is, if one is near.
pub(crate) fn unknown(name: &str) -> Error {
    let typed = fold(name);
    let likeness = |known: &str| match fold(known) {
        known if typed.len() >= 3 && known.contains(&typed) => 0.7,
        known => strsim::normalized_damerau_levenshtein(&typed, &known),
    };
    let spellings = ENTRIES.iter().flat_map(|entry| entry.ids.into_iter().zip(entry.names));
    let scored = spellings.map(|(id, full)| (likeness(id).max(likeness(full)), id));
    let message = match scored.filter(|(score, _)| *score >= 0.6).min_by(|a, b| b.0.total_cmp(&a.0))
    {
        Some((_, nearest)) => message!("name-near", name = name, nearest = nearest),
        None => message!("name-unknown", name = name),
    };
    Error::new(ErrorKind::Name, message)
}

impl Entry {
    /// The short English name that never changes, such as `gosper-gun`.
    pub fn id(&self) -> &'static str {
        self.ids[0]
    }

    /// The short name to type in a language, such as `canon`.
    pub fn id_in(&self, language: Language) -> &'static str {
        self.ids[language as usize]
    }

    /// The full name in a language.
    pub fn name(&self, language: Language) -> &'static str {
        self.names[language as usize]
    }

    pub(crate) fn frame(&self) -> Rect {
        let [x, y, width, height] = self.frame;
        Rect::new(-x, -y, width, height)
    }
}
