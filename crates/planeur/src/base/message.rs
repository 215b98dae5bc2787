//! Text for people: an id and its arguments, put into French or English at the edge.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::count::Count;

/// The files of the catalogue in one language.
macro_rules! files {
    ($tag:literal) => {
        &[
            include_str!(concat!("../../locales/", $tag, ".ftl")),
            include_str!(concat!("../../locales/annotations/", $tag, ".ftl")),
            include_str!(concat!("../../locales/course/", $tag, ".ftl")),
            include_str!(concat!("../../locales/course-page/", $tag, ".ftl")),
            include_str!(concat!("../../locales/formula/", $tag, ".ftl")),
            include_str!(concat!("../../locales/objects/", $tag, ".ftl")),
            include_str!(concat!("../../locales/pictures/", $tag, ".ftl")),
            include_str!(concat!("../../locales/search/", $tag, ".ftl")),
            #[cfg(feature = "python-messages")]
            include_str!(concat!("../../locales/python/", $tag, ".ftl")),
        ]
    };
}

/// A quoted text is cut after this many characters.
const MAX_QUOTE: usize = 300;

/// From here on, a brief number is written as a power of ten.
const LONG: f64 = 1e15;

/// Builds a [`Message`](crate::Message) from its id in the catalogue and its named arguments.
#[macro_export]
#[doc(hidden)]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A language that planeur speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// French.
    French,
}

impl Language {
    /// The language of a tag or a locale such as `fr`, `fr-CA` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        match tag.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Language::English),
            "fr" => Some(Language::French),
            _ => None,
        }
    }

    /// The catalogue, which is parsed once, when it is first wanted.
    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| parse("en", files!("en")));
        static FRENCH: LazyLock<Bundle> = LazyLock::new(|| parse("fr", files!("fr")));
        match self {
            Language::English => &ENGLISH,
            Language::French => &FRENCH,
        }
    }

    fn decimal_point(self) -> &'static str {
        match self {
            Language::English => ".",
            Language::French => ",",
        }
    }

    fn thousands_separator(self) -> char {
        match self {
            Language::English => ',',
            Language::French => '\u{a0}',
        }
    }
}

type Bundle = FluentBundle<FluentResource>;

fn parse(tag: &str, files: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(files.concat()).expect("the built-in catalogue parses");
    bundle.add_resource(resource).expect("no message is in the catalogue twice");
    bundle
}

/// Something to tell a person, in no language yet. It displays in English. Its words may change between
/// releases.
///
/// ```
/// use planeur::{Catalogue, Document, Language};
///
/// let blinker = "3o!".parse::<Document>()?.describe();
/// assert_eq!(blinker.to_string(), "Generation 0, 3 cells");
/// assert_eq!(Catalogue::new(Language::French).say(&blinker), "Génération 0, 3 cellules");
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: String,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// A value in a [`Message`]: a text, a number or another message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Argument(Value);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    Text(String),
    Number(Count),
    /// A number that is rounded if it is long.
    Brief(Count),
    Message(Message),
    /// In English and in French.
    Translated([&'static str; 2]),
}

impl Argument {
    pub(crate) fn brief(number: Count) -> Argument {
        Argument(Value::Brief(number))
    }

    pub(crate) fn translated(texts: [&'static str; 2]) -> Argument {
        Argument(Value::Translated(texts))
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Argument {
        Argument(Value::Text(match text.char_indices().nth(MAX_QUOTE) {
            Some((end, _)) => printable(&text[..end]) + "…",
            None => printable(text),
        }))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        text.as_str().into()
    }
}

impl<T: Into<Count>> From<T> for Argument {
    fn from(number: T) -> Argument {
        Argument(Value::Number(number.into()))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Argument {
        Argument(Value::Message(message))
    }
}

impl Message {
    /// The message that has this id in the catalogue.
    #[doc(hidden)]
    pub fn new(id: impl Into<String>) -> Message {
        Message { id: id.into(), arguments: Vec::new() }
    }

    /// Adds a named argument.
    #[must_use]
    #[doc(hidden)]
    pub fn with(
        mut self,
        name: impl Into<Cow<'static, str>>,
        value: impl Into<Argument>,
    ) -> Message {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// A number with at most so many decimals.
    pub(crate) fn decimal(number: f64, places: u32) -> Message {
        let unit = 10_u64.pow(places);
        let units = (number * unit as f64).round() as u64;
        let decimals = (unit + units % unit).to_string();
        match decimals[1..].trim_end_matches('0') {
            "" => message!("as-is", value = units / unit),
            decimals => message!("decimal", whole = units / unit, decimals = decimals),
        }
    }

    /// An amount of memory, in the unit that suits it.
    pub(crate) fn bytes(bytes: u64) -> Message {
        match bytes {
            ..10_000_000 => message!("kilobytes", count = bytes.div_ceil(1_000)),
            10_000_000..10_000_000_000 => message!("megabytes", count = bytes.div_ceil(1_000_000)),
            _ => message!("gigabytes", count = bytes.div_ceil(1_000_000_000)),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Catalogue::new(Language::English).say(self))
    }
}

/// All of planeur's words in one language.
pub struct Catalogue {
    language: Language,
}

impl Catalogue {
    /// The built-in catalogue.
    pub fn new(language: Language) -> Catalogue {
        Catalogue { language }
    }

    /// Puts a message into words. One that the catalogue lacks comes out as its id.
    pub fn say(&self, message: &Message) -> String {
        let bundle = self.language.bundle();
        let Some(pattern) = bundle.get_message(&message.id).and_then(|entry| entry.value()) else {
            return message.id.clone();
        };
        let mut arguments = FluentArgs::new();
        for (name, Argument(value)) in &message.arguments {
            match value {
                Value::Text(text) => arguments.set(&**name, text),
                Value::Message(inner) => arguments.set(&**name, self.say(inner)),
                Value::Translated(texts) => arguments.set(&**name, texts[self.language as usize]),
                Value::Brief(number) if number.to_f64() >= LONG => {
                    arguments.set(&**name, self.scientific(number));
                    arguments.set(format!("{name}-n"), number.saturated().min(999));
                }
                Value::Number(number) | Value::Brief(number) => {
                    // Fluent's numbers are floats: `$name` is exact, and `$name-n` picks the plural.
                    arguments.set(&**name, self.grouped(number));
                    arguments.set(format!("{name}-n"), number.saturated().min(999));
                }
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        // Users are better served by a message with a gap in it than by a panic, but tests must see it.
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        text
    }

    /// The first four digits, times a power of ten. It says so if there are others.
    fn scientific(&self, number: &Count) -> String {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let digits = number.to_string();
        let exponent = (digits.len() - 1).to_string();
        let exponent =
            String::from_iter(exponent.bytes().map(|digit| RAISED[usize::from(digit - b'0')]));
        let significant = digits.trim_end_matches('0');
        let (first, decimals) = significant[..significant.len().min(4)].split_at(1);
        let about = if significant.len() > 4 { "≈\u{a0}" } else { "" };
        let point = if decimals.is_empty() { "" } else { self.language.decimal_point() };
        let factor = match significant {
            "1" => String::new(),
            _ => format!("{first}{point}{decimals}\u{a0}×\u{a0}"),
        };
        format!("{about}{factor}10{exponent}")
    }

    fn grouped(&self, number: &Count) -> String {
        let digits = number.to_string();
        let mut text = String::new();
        for (index, digit) in digits.char_indices() {
            text.push(digit);
            let left = digits.len() - 1 - index;
            if left > 0 && left.is_multiple_of(3) && digit != '-' {
                text.push(self.language.thousands_separator());
            }
        }
        text
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Catalogue in {:?}", self.language)
    }
}

/// Text from a file or a user, without the control characters that a terminal would obey.
#[doc(hidden)]
pub fn printable(text: &str) -> String {
    let harmless = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(harmless).collect()
}

/// A line from a file or a user, as text in HTML or XML.
pub(crate) fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
