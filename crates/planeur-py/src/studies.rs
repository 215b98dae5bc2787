//! Fates, organisms, searches and the gallery.

use planeur::picture::Illustrator;
use planeur::{Organisms, Rule, Search};
use planeur_cli::host;
use pyo3::prelude::*;

use crate::bridge::{self, Raised, compute};
use crate::document::Document;

/// The command's JSON, and the sentence.
pub type Fate = (String, String);

pub fn fate(fate: &planeur::Fate) -> Fate {
    (host::fate_json(fate).to_string(), bridge::say(&fate.describe()))
}

fn rule(text: Option<&str>) -> PyResult<Rule> {
    host::rule(text).map_err(|cause| bridge::value_error(&cause))
}

/// Each organism with its fate, the lines of the tally, and the sheet as a PNG file if they are few enough.
type Study = (Vec<(Document, Fate)>, Vec<String>, Option<Vec<u8>>);

#[pyfunction]
pub fn organisms(py: Python, cells: u32, rule: Option<&str>) -> PyResult<Study> {
    let (rule, illustrator) = (self::rule(rule)?, Illustrator::new().language(bridge::language()));
    let organisms =
        compute(py, |budget| Organisms::study(cells, &rule, &host::equipment().1, budget))?;
    let each = organisms.iter().map(|(pattern, its)| {
        (Document(planeur::Document::new(pattern).with_rule(rule.clone())), fate(its))
    });
    let tally = [organisms.describe()].iter().chain(&organisms.tally()).map(bridge::say).collect();
    let sheet = py.detach(|| {
        (cells <= 5)
            .then(|| illustrator.organisms(&organisms).ok())
            .flatten()
            .map(|sheet| sheet.image().png())
    });
    Ok((each.collect(), tally, sheet))
}

/// The name to type and the description of each pattern.
#[pyfunction]
pub fn gallery() -> Vec<(&'static str, String)> {
    planeur::gallery::entries()
        .iter()
        .map(|entry| (entry.id_in(bridge::language()), bridge::say(&entry.describe())))
        .collect()
}

#[pyclass(frozen, module = "planeur._native")]
pub struct Haul(planeur::Haul);

#[pymethods]
impl Haul {
    #[staticmethod]
    fn search(
        py: Python,
        first: u64,
        end: u64,
        seed: u64,
        rule: Option<&str>,
        symmetry: &str,
        threads: usize,
    ) -> PyResult<Haul> {
        let search = Search::new(seed)
            .with_rule(self::rule(rule)?)
            .with_symmetry(symmetry.parse().raised()?);
        compute(py, |budget| search.run(first..end, &host::equipment().1.threads(threads), budget))
            .map(Haul)
    }

    #[staticmethod]
    fn read(text: &str) -> PyResult<Haul> {
        text.parse().map(Haul).raised()
    }

    fn join(&self, next: &Haul) -> PyResult<Haul> {
        self.0.clone().join(next.0.clone()).map(Haul).raised()
    }

    fn soup(&self, number: u64) -> PyResult<Document> {
        let soup = self.0.search().soup(number).pattern();
        Ok(Document(planeur::Document::new(soup).with_rule(self.0.search().rule().clone())))
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn json(&self) -> String {
        host::haul_json(&self.0).to_string()
    }

    fn describe(&self) -> String {
        host::haul_text(&self.0, bridge::language())
    }
}
