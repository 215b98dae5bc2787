//! What `run`, `info`, `convert`, `render` and `open` report.

use planeur::{Arrow, Count, Document, Label, Rect, Soup, Universe};
use serde::Serialize;

use crate::json::Integer;

/// A pattern at one generation, in figures.
pub struct Figures {
    /// The generation.
    pub generation: Count,
    /// The number of cells that are not dead.
    pub population: Count,
    /// The smallest rectangle that holds them.
    pub bounds: Option<Rect>,
}

impl From<&Universe> for Figures {
    fn from(universe: &Universe) -> Figures {
        Figures {
            generation: universe.generation().clone(),
            population: universe.population(),
            bounds: universe.bounds(),
        }
    }
}

impl From<&Document> for Figures {
    fn from(document: &Document) -> Figures {
        let pattern = document.pattern();
        Figures {
            generation: document.generation().clone(),
            population: pattern.population(),
            bounds: pattern.bounds(),
        }
    }
}

/// A rectangle of cells.
#[derive(Serialize)]
pub struct Rectangle {
    x: Integer,
    y: Integer,
    width: Integer,
    height: Integer,
}

impl From<Rect> for Rectangle {
    fn from(Rect { x, y, width, height }: Rect) -> Rectangle {
        Rectangle { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
    }
}

/// A report with the seed, and for a soup all else that is needed to make it again.
#[derive(Serialize)]
pub struct WithSoup<T> {
    #[serde(flatten)]
    report: T,
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    soup_id: Option<String>,
    #[serde(flatten)]
    options: Option<SoupOptions>,
}

#[derive(Serialize)]
struct SoupOptions {
    soup: String,
    density: f64,
    symmetry: String,
}

impl<T> WithSoup<T> {
    /// `soup` is the one that the pattern started as, if it did.
    pub fn new(report: T, soup: Option<Soup>) -> WithSoup<T> {
        let seed = soup.map(|soup| soup.seed());
        WithSoup { report, seed, soup_id: None, options: soup.map(SoupOptions::new) }
    }

    /// The soup of an id has no seed.
    #[must_use]
    pub fn with_id(self, soup_id: Option<String>) -> WithSoup<T> {
        WithSoup { seed: self.seed.filter(|_| soup_id.is_none()), soup_id, ..self }
    }
}

impl SoupOptions {
    fn new(soup: Soup) -> SoupOptions {
        let [width, height] = soup.size();
        SoupOptions {
            soup: format!("{width}x{height}"),
            density: soup.density(),
            symmetry: soup.symmetry().to_string(),
        }
    }
}

/// What `run`, `info` and `convert` all report.
#[derive(Serialize)]
pub struct Summary {
    name: Option<String>,
    rule: String,
    generation: Integer,
    population: Integer,
    bounds: Option<Rectangle>,
}

impl Summary {
    /// The figures may be those of a later generation than the document's.
    pub fn new(document: &Document, figures: Figures) -> Summary {
        Summary {
            name: document.name().map(str::to_owned),
            rule: document.rule_and_grid(),
            generation: figures.generation.into(),
            population: figures.population.into(),
            bounds: figures.bounds.map(Rectangle::from),
        }
    }
}

/// What `info` reports.
#[derive(Serialize)]
pub struct InfoReport<'a> {
    #[serde(flatten)]
    summary: WithSoup<Summary>,
    states: u16,
    frame: Option<Rectangle>,
    author: Option<&'a str>,
    comments: &'a [String],
    labels: Vec<LabelReport<'a>>,
    arrows: Vec<ArrowReport>,
    read_as: Option<String>,
    /// In English.
    skipped: Vec<String>,
}

impl InfoReport<'_> {
    /// The summary, and the document's notes.
    pub fn new(document: &Document, summary: WithSoup<Summary>) -> InfoReport<'_> {
        InfoReport {
            summary,
            states: document.rule().states(),
            frame: document.frame().map(Rectangle::from),
            author: document.author(),
            comments: document.comments(),
            labels: document.labels().iter().map(LabelReport::from).collect(),
            arrows: document.arrows().iter().map(ArrowReport::from).collect(),
            read_as: document.read_as().map(|kind| kind.to_string()),
            skipped: document.skipped().iter().map(ToString::to_string).collect(),
        }
    }
}

#[derive(Serialize)]
struct LabelReport<'a> {
    x: Integer,
    y: Integer,
    text: &'a str,
}

impl<'a> From<&'a Label> for LabelReport<'a> {
    fn from(label: &'a Label) -> LabelReport<'a> {
        let at = label.at().clone();
        LabelReport { x: at.x.into(), y: at.y.into(), text: label.text() }
    }
}

#[derive(Serialize)]
struct ArrowReport {
    x1: Integer,
    y1: Integer,
    x2: Integer,
    y2: Integer,
}

impl From<&Arrow> for ArrowReport {
    fn from(arrow: &Arrow) -> ArrowReport {
        let [from, to] = [arrow.from().clone(), arrow.to().clone()];
        ArrowReport { x1: from.x.into(), y1: from.y.into(), x2: to.x.into(), y2: to.y.into() }
    }
}

/// What `render` and `open` report.
#[derive(Serialize)]
pub struct FileReport<'a> {
    /// The name of the file that was written.
    pub file: &'a str,
}
