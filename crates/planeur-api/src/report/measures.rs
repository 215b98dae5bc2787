//! What `measure` reports.

use planeur::{Measures, Quantity, Soup, Value};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::json::Integer;

/// A list for each column of a table, from `population` on, and then those that say what each row is.
pub struct Columns(Vec<(String, Vec<Value>)>);

impl From<&Measures> for Columns {
    fn from(measures: &Measures) -> Columns {
        let mut columns = measures.columns();
        let population = Quantity::Population.to_string();
        let first = columns.iter().position(|(name, _)| *name == population).unwrap_or(0);
        columns.rotate_left(first);
        Columns(columns)
    }
}

impl Serialize for Columns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, values) in &self.0 {
            map.serialize_entry(name, &Vec::from_iter(values.iter().map(Entry)))?;
        }
        map.end()
    }
}

struct Entry<'a>(&'a Value);

impl Serialize for Entry<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Whole(count) => Integer::from(count).serialize(serializer),
            Value::Real(real) => real.serialize(serializer),
            Value::Text(text) => text.serialize(serializer),
            Value::Missing => serializer.serialize_none(),
        }
    }
}

/// The columns, and how to make the soups again. `density` is a column, so a soup's is `soup_density`.
#[derive(Serialize)]
pub struct MeasuresReport {
    #[serde(flatten)]
    columns: Columns,
    #[serde(flatten)]
    soup: Option<SoupOptions>,
}

#[derive(Serialize)]
struct SoupOptions {
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    soup_id: Option<String>,
    soup: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    soup_density: Option<f64>,
    symmetry: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<u64>,
}

impl MeasuresReport {
    /// Only an ensemble has `runs`.
    pub fn new(
        measures: &Measures,
        soup: Option<Soup>,
        soup_id: Option<String>,
        runs: Option<u64>,
    ) -> MeasuresReport {
        let options = |soup: Soup| {
            let [width, height] = soup.size();
            SoupOptions {
                seed: soup_id.is_none().then(|| soup.seed()),
                soup_id,
                soup: format!("{width}x{height}"),
                soup_density: runs.is_none().then(|| soup.density()),
                symmetry: soup.symmetry().to_string(),
                runs,
            }
        };
        MeasuresReport { columns: measures.into(), soup: soup.map(options) }
    }
}
