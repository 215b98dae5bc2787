//! The layout that challenges, homework and hand-ins share: a first line with a version, then `key: value`.

use super::words::malformed;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::{Language, Message};
use crate::message;

/// The most bytes of such a text.
pub const MAX_TEXT: usize = 500_000;

/// A key and its value. All are slices of the text, so that an error can point at them.
pub struct Field<'a> {
    pub key: &'a str,
    /// If the key ends with `.en` or `.fr`.
    pub language: Option<Language>,
    /// What follows the colon, then the lines under it.
    pub lines: Vec<&'a str>,
}

impl Field<'_> {
    /// The value on one line.
    pub fn value(&self) -> String {
        self.lines.join(" ").trim().to_owned()
    }
}

/// A line such as `planeur challenge 1`, and the fields under it.
pub struct Section<'a> {
    pub kind: &'a str,
    pub heading: &'a str,
    pub fields: Vec<Field<'a>>,
}

impl Section<'_> {
    /// Its text, with no comments and in one layout however it was typed.
    pub fn source(&self) -> String {
        let mut text = format!("planeur {} 1\n", self.kind);
        for Field { key, language, lines } in &self.fields {
            let tag = match language {
                Some(Language::English) => ".en",
                Some(Language::French) => ".fr",
                None => "",
            };
            text += &field(&format!("{key}{tag}"), &lines.join("\n"));
        }
        text
    }
}

/// The lines of a field. Those after the first are indented, so that no value can pass for a key.
pub fn field(key: &str, value: &str) -> String {
    format!("{key}: {}\n", value.replace('\r', "").replace('\n', "\n "))
}

/// The sections of a text that starts with one of `kind`.
pub fn sections<'a>(text: &'a str, kind: &str) -> Result<Vec<Section<'a>>> {
    if text.len() > MAX_TEXT {
        let limit = Message::bytes(MAX_TEXT as u64);
        return Err(Error::new(ErrorKind::Limit, message!("challenge-too-long", limit = limit)));
    }
    let not_this_kind =
        || malformed(message!("challenge-heading", heading = format!("planeur {kind} 1")));
    let mut sections = Vec::<Section>::new();
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        }
        if let Some(section) = heading(line).map_err(|error| error.at(text, line))? {
            sections.push(section);
            continue;
        }
        let section = sections.last_mut().ok_or_else(|| not_this_kind().at(text, line))?;
        match (key_and_value(line), section.fields.last_mut()) {
            (Some(field), _) => section.fields.push(field),
            (None, Some(field)) => field.lines.push(line.trim()),
            (None, None) => return Err(malformed(message!("challenge-no-key")).at(text, line)),
        }
    }
    match sections.first() {
        Some(first) if first.kind == kind => Ok(sections),
        _ => Err(not_this_kind()),
    }
}

fn heading(line: &str) -> Result<Option<Section<'_>>> {
    let words = Vec::from_iter(line.trim_end().split(' '));
    let ["planeur", kind @ ("challenge" | "homework" | "answers"), version] = words[..] else {
        return Ok(None);
    };
    if version != "1" {
        return Err(malformed(message!("challenge-later-version")));
    }
    Ok(Some(Section { kind, heading: line, fields: Vec::new() }))
}

fn key_and_value(line: &str) -> Option<Field<'_>> {
    let (key, value) = line.split_once(':').filter(|_| !line.starts_with(char::is_whitespace))?;
    let key = key.trim_end();
    let translated =
        key.rsplit_once('.').and_then(|(key, tag)| Some((key, Language::from_tag(tag)?)));
    Some(Field {
        key: translated.map_or(key, |(key, _)| key),
        language: translated.map(|(_, language)| language),
        lines: vec![value.trim()],
    })
}

/// The values of one key, in whichever languages they were given.
#[derive(Clone, Debug)]
pub struct Translated<T>(Vec<(Option<Language>, T)>);

impl<T> Default for Translated<T> {
    fn default() -> Translated<T> {
        Translated(Vec::new())
    }
}

impl<T> Translated<T> {
    pub fn add(&mut self, language: Option<Language>, value: T) {
        self.0.push((language, value));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those in a language, or else in the other one, with those that are for all.
    pub fn all(&self, language: Language) -> impl Iterator<Item = &T> {
        let has_language = self.0.iter().any(|(own, _)| *own == Some(language));
        let has_common = self.0.iter().any(|(own, _)| own.is_none());
        let is_shown = move |own: Option<Language>| {
            own.is_none_or(|own| own == language || !has_language && !has_common)
        };
        self.0.iter().filter(move |(own, _)| is_shown(*own)).map(|(_, value)| value)
    }
}

impl Translated<String> {
    /// As paragraphs.
    pub fn text(&self, language: Language) -> String {
        Vec::from_iter(self.all(language).map(String::as_str)).join("\n")
    }
}

impl Error {
    /// Points at a whole line, in the place of any position within a part of it.
    pub(super) fn on_line(self, text: &str, line: &str) -> Error {
        Error::new(self.kind(), self.message().clone()).at(text, line)
    }
}
