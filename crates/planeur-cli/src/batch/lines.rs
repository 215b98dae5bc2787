//! A line for each input, in JSON or in a table.

use planeur::printable;
use planeur_api::to_json;
use serde::Serialize;

#[derive(Clone, Copy)]
pub enum Style {
    Text,
    Json,
    /// With its columns between `file` and `error`.
    Csv(&'static [&'static str]),
}

/// A cell of a table.
pub struct Field(String);

impl Field {
    pub fn number(number: Option<impl ToString>) -> Field {
        Field(number.map(|number| number.to_string()).unwrap_or_default())
    }

    /// A text that a spreadsheet would take for a formula gets an apostrophe before it.
    pub fn text(text: Option<impl AsRef<str>>) -> Field {
        let text = text.map(|text| printable(text.as_ref())).unwrap_or_default();
        let is_like_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && text != "-";
        Field(if is_like_formula { format!("'{text}") } else { text })
    }
}

#[derive(Serialize)]
struct WithFile<'a, T> {
    file: &'a str,
    #[serde(flatten)]
    report: T,
}

#[derive(Serialize)]
struct Refused<'a> {
    error: &'a str,
}

impl Style {
    pub fn new(json: bool, csv: bool, columns: &'static [&'static str]) -> Style {
        match (json, csv) {
            (true, _) => Style::Json,
            (_, true) => Style::Csv(columns),
            _ => Style::Text,
        }
    }

    pub fn header(self) -> String {
        let Style::Csv(columns) = self else { return String::new() };
        format!("file,{},error\n", columns.join(","))
    }

    pub fn json(file: &str, report: impl Serialize) -> String {
        to_json(&WithFile { file, report }) + "\n"
    }

    pub fn row(file: &str, fields: impl IntoIterator<Item = Field>) -> String {
        csv_line(file, fields, "")
    }

    /// The cause is in English, as these lines are the same in every language.
    pub fn refusal(self, file: &str, error: &str) -> String {
        match self {
            Style::Text => String::new(),
            Style::Json => Style::json(file, Refused { error }),
            Style::Csv(columns) => {
                csv_line(file, columns.iter().map(|_| Field(String::new())), error)
            }
        }
    }
}

fn csv_line(file: &str, fields: impl IntoIterator<Item = Field>, error: &str) -> String {
    let [file, error] = [file, error].map(|text| Field::text(Some(text)));
    let record = [file].into_iter().chain(fields).chain([error]).map(|Field(text)| text);
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(record).expect("memory takes any line");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
