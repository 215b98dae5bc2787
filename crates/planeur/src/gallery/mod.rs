//! Famous patterns, by their English and French names.
//!
//! ```
//! let gun = planeur::gallery::find("Canon de Gosper").unwrap();
//! assert_eq!(gun.id(), "gosper-gun");
//! assert_eq!(planeur::Reader::new().named(gun.id())?.pattern().population(), 36);
//! # Ok::<(), planeur::Error>(())
//! ```

use std::sync::LazyLock;

use crate::base::error::{Error, ErrorKind};
use crate::base::geometry::Rect;
use crate::base::message::{Catalogue, Language, Message};
use crate::base::names::{fold, likeness};
use crate::message;

/// The parts of the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// Still lifes.
    Stable,
    /// Oscillators.
    Oscillating,
    /// Spaceships.
    Gliding,
    /// Methuselahs, guns, puffers, a breeder and patterns that compute.
    Other,
    /// Patterns in other rules than Life.
    Rules,
}

impl Group {
    const IDS: [(Group, &str); 5] = [
        (Group::Stable, "stable"),
        (Group::Oscillating, "oscillating"),
        (Group::Gliding, "gliding"),
        (Group::Other, "other"),
        (Group::Rules, "rules"),
    ];

    /// The name that never changes, such as `oscillating`.
    pub fn id(self) -> &'static str {
        Group::IDS[self as usize].1
    }

    /// The heading, for people.
    pub fn describe(self) -> Message {
        match self {
            Group::Stable => message!("group-stable"),
            Group::Oscillating => message!("group-oscillating"),
            Group::Gliding => message!("group-gliding"),
            Group::Other => message!("group-other"),
            Group::Rules => message!("group-rules"),
        }
    }
}

/// A pattern of the gallery. [`Reader::named`](crate::Reader::named) gives its cells.
#[derive(Debug)]
pub struct Entry {
    group: Group,
    /// What to type, in English and then in French.
    ids: [&'static str; 2],
    names: [&'static str; 2],
    author: Option<&'static str>,
    year: Option<u16>,
    /// A roomy frame, where the pattern has its corner at (0, 0).
    frame: Rect,
    /// It is empty for Life.
    rule: &'static str,
    rle: &'static str,
}

/// Other names that people give to patterns, each after the pattern's id.
const OTHER_NAMES: [(&str, &str); 9] = [
    ("gosper-gun", "glider gun"),
    ("gosper-gun", "canon à planeurs"),
    ("gosper-gun", "canon à planeurs de Gosper"),
    ("gosper-gun", "lance-planeurs"),
    ("simkin-gun", "canon à planeurs de Simkin"),
    ("glider", "glisseur"),
    ("toad", "grenouille"),
    ("beacon", "balise"),
    ("eater", "fishhook"),
];

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    include_str!("patterns.tsv").lines().skip(1).filter_map(Entry::parse).collect()
});

/// Every pattern of the gallery, group by group.
pub fn entries() -> &'static [Entry] {
    &ENTRIES
}

/// The pattern that has this id or this name in either language, whatever the capitals, the accents
/// and the punctuation.
pub fn find(name: &str) -> Option<&'static Entry> {
    let name = fold(name);
    ENTRIES.iter().find(|entry| entry.spellings().any(|known| fold(known) == name))
}

/// The patterns that have every word of a text in their names, their group or their description, in
/// either language. Those that have them in their names come first.
///
/// ```
/// assert_eq!(planeur::gallery::search("canons à planeurs")[0].id(), "gosper-gun");
/// ```
pub fn search(text: &str) -> Vec<&'static Entry> {
    let singular = |word: String| match word.strip_suffix('s') {
        Some(stem) if stem.len() >= 3 => stem.to_owned(),
        _ => word,
    };
    let words = Vec::from_iter(text.split([' ', '-', '\'', '’']).map(fold).map(singular));
    let has_all = |known: &str| words.iter().all(|word| known.contains(word));
    let mut by_name = Vec::new();
    let mut by_description = Vec::new();
    for entry in entries() {
        let mut known = String::from_iter(entry.spellings().map(|name| fold(name) + " "));
        if has_all(&known) {
            by_name.push(entry);
            continue;
        }
        for catalogue in [Language::English, Language::French].map(Catalogue::new) {
            for message in [entry.describe(), entry.group.describe()] {
                known.extend(catalogue.say(&message).split(' ').map(|word| fold(word) + " "));
            }
        }
        if has_all(&known) {
            by_description.push(entry);
        }
    }
    by_name.extend(by_description);
    by_name
}

/// The error for a name that is not in the gallery, with the nearest that is, if one is near.
pub(crate) fn unknown(name: &str) -> Error {
    let spellings = ENTRIES.iter().flat_map(|entry| entry.ids.into_iter().zip(entry.names));
    let scored = spellings
        .flat_map(|(id, full)| [id, full].map(|known| Some((likeness(name, known)?, id))))
        .flatten();
    let message = match scored.min_by(|a, b| b.0.total_cmp(&a.0)) {
        Some((_, nearest)) => message!("name-near", name = name, nearest = nearest),
        None => message!("name-unknown", name = name),
    };
    Error::new(ErrorKind::Name, message)
}

impl Entry {
    fn parse(line: &'static str) -> Option<Entry> {
        let [group, id, french_id, name, french_name, author, year, frame, rule, rle] =
            Vec::from_iter(line.split('\t')).try_into().ok()?;
        let [x, y, width, height]: [i32; 4] =
            Vec::from_iter(frame.split(' ').flat_map(str::parse)).try_into().ok()?;
        Some(Entry {
            group: Group::IDS.into_iter().find(|(_, id)| *id == group)?.0,
            ids: [id, french_id],
            names: [name, french_name],
            author: Some(author).filter(|author| !author.is_empty()),
            year: year.parse().ok(),
            frame: Rect::new(-x, -y, width, height),
            rule,
            rle,
        })
    }

    fn spellings(&self) -> impl Iterator<Item = &'static str> {
        let others = OTHER_NAMES.into_iter().filter(|(id, _)| *id == self.id());
        self.ids.into_iter().chain(self.names).chain(others.map(|(_, name)| name))
    }

    /// The short English name that never changes, such as `gosper-gun`.
    pub fn id(&self) -> &'static str {
        self.ids[0]
    }

    /// The short name to type in a language, such as `canon`.
    #[doc(hidden)]
    pub fn id_in(&self, language: Language) -> &'static str {
        self.ids[language as usize]
    }

    /// The full name in a language.
    pub fn name(&self, language: Language) -> &'static str {
        self.names[language as usize]
    }

    /// Its part of the gallery.
    pub fn group(&self) -> Group {
        self.group
    }

    /// Who discovered it, if that is known.
    pub fn author(&self) -> Option<&'static str> {
        self.author
    }

    /// When it was discovered, if that is known.
    pub fn year(&self) -> Option<u16> {
        self.year
    }

    /// One line on what it does, then who found it and when.
    pub fn describe(&self) -> Message {
        let about = Message::new(format!("about-{}", self.id()));
        match (self.author, self.year) {
            (Some(author), Some(year)) => {
                message!("gallery-found", about = about, credit = format!("{author}, {year}"))
            }
            (Some(author), None) => message!("gallery-found", about = about, credit = author),
            _ => about,
        }
    }

    /// Its rule and its cells, as RLE.
    pub(crate) fn text(&self) -> String {
        let Entry { rule, rle, .. } = self;
        if rule.is_empty() { rle.to_string() } else { format!("#r {rule}\n{rle}") }
    }

    pub(crate) fn frame(&self) -> Rect {
        self.frame.clone()
    }
}
