//! The one writer of tables of results.

use super::value::Value;
use crate::base::message::{Catalogue, Language};
use crate::message;

/// How a table is written as CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Csv {
    /// The same in every language.
    ForScripts,
    /// As a spreadsheet in a language saves it. A French one keeps the comma for its numbers.
    ForSpreadsheet(Language),
}

impl Csv {
    /// The language of the words in the table.
    pub fn language(self) -> Language {
        match self {
            Csv::ForScripts => Language::English,
            Csv::ForSpreadsheet(language) => language,
        }
    }

    /// The first line, with the columns' names in that language.
    pub fn heading<'a>(self, names: impl IntoIterator<Item = &'a str>) -> String {
        let catalogue = Catalogue::new(self.language());
        let translated = |name: &str| catalogue.say(&message!("column", name = name));
        let headings = names.into_iter().map(|name| match name.strip_suffix("_error") {
            Some(name) => catalogue.say(&message!("column-error", name = translated(name))),
            None => translated(name),
        });
        self.start().to_owned() + &self.rows([headings.map(Value::Text)])
    }

    /// What comes before the first line. Without this mark, Excel takes a file for Windows-1252.
    pub(crate) fn start(self) -> &'static str {
        if self == Csv::ForScripts { "" } else { "\u{feff}" }
    }

    /// A line for each row.
    pub fn rows(self, rows: impl IntoIterator<Item = impl IntoIterator<Item = Value>>) -> String {
        let is_french = self.language() == Language::French;
        let mut builder = csv::WriterBuilder::new();
        builder.flexible(true).delimiter(if is_french { b';' } else { b',' });
        if self != Csv::ForScripts {
            builder.terminator(csv::Terminator::CRLF);
        }
        let field = |value: Value| match value {
            Value::Real(_) if is_french => value.to_string().replace('.', ","),
            _ => value.to_string(),
        };
        let mut writer = builder.from_writer(Vec::new());
        for row in rows {
            writer.write_record(row.into_iter().map(field)).expect("memory takes any row");
        }
        let bytes = writer.into_inner().expect("memory takes any row");
        String::from_utf8(bytes).expect("the fields are texts")
    }
}
