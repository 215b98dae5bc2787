//! Fates, organisms, searches and the gallery.

use planeur::picture::Illustrator;
use planeur::{Organisms, Rule, Search};
use pyo3::prelude::*;

use crate::bridge::{self, Raised, compute};
use crate::document::Document;

/// The command's JSON, and the sentence.
pub type Fate = (String, String);

pub fn fate(fate: &planeur::Fate) -> Fate {
    (
        planeur_api::to_json(&planeur_api::report::FateReport::from(fate)),
        bridge::say(&fate.describe()),
    )
}

fn rule(text: Option<&str>) -> PyResult<Rule> {
    planeur_api::rule::check_no_grid(text).map_err(|cause| bridge::value_error(&cause))?;
    planeur_api::rule::resolve(text, bridge::reader()).raised()
}

/// Each organism with its fate, the lines of the tally, and the sheet as a PNG file if they are few enough.
type Study = (Vec<(Document, Fate)>, Vec<String>, Option<Vec<u8>>);

#[pyfunction]
pub fn organisms(py: Python, cells: u32, rule: Option<&str>) -> PyResult<Study> {
    let (rule, illustrator) = (self::rule(rule)?, Illustrator::new().language(bridge::language()));
    let organisms =
        compute(py, |budget| Organisms::study(cells, &rule, &bridge::settings(), budget))?;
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
        compute(py, |budget| search.run(first..end, &bridge::settings().threads(threads), budget))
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
        planeur_api::to_json(&planeur_api::report::HaulReport::from(&self.0))
    }

    fn describe(&self) -> String {
        planeur_api::text::haul(&self.0, &planeur_api::Speaker::new(bridge::language()))
    }
}
