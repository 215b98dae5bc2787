//! A document, as an immutable Python object.

use std::path::PathBuf;
use std::sync::Mutex;

use planeur::picture::TextPicture;
use planeur::{Grid, Pattern, Point, Reader, Rect, Soup, State, Symmetry, Universe, message};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::bridge::{self, Number, Raised, Sides, compute};
use crate::{pictures, studies};

#[pyclass(frozen, module = "planeur._native")]
pub struct Document(pub planeur::Document);

/// The cells of a pattern, found as they are asked for.
#[pyclass(frozen, module = "planeur._native")]
struct Cells(Mutex<Box<dyn Iterator<Item = (Point, State)> + Send>>);

#[pymethods]
impl Cells {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self) -> Option<(Number, Number)> {
        self.0.lock().ok()?.next().map(|(cell, _)| (Number(cell.x), Number(cell.y)))
    }
}

fn reader(rule: Option<&str>, grid: Option<&str>) -> PyResult<Reader> {
    let grid = grid.map(str::parse::<Grid>).transpose().raised()?;
    Ok(grid.into_iter().fold(rule.into_iter().fold(bridge::reader(), Reader::rule), Reader::grid))
}

impl Document {
    fn new(py: Python, document: planeur::Document) -> PyResult<Document> {
        bridge::warn(py, document.warnings())?;
        Ok(Document(document))
    }

    /// The document with other cells, wrapped round its grid.
    fn with(
        &self,
        py: Python,
        cells: impl FnOnce(Pattern) -> planeur::Result<Pattern> + Send,
    ) -> PyResult<Document> {
        py.detach(|| self.0.with_pattern_wrapped(cells(self.0.pattern())?)).map(Document).raised()
    }
}

#[pymethods]
impl Document {
    #[staticmethod]
    #[pyo3(signature = (bytes, rule, grid, alive = None))]
    fn read(
        py: Python,
        bytes: &[u8],
        rule: Option<&str>,
        grid: Option<&str>,
        alive: Option<&str>,
    ) -> PyResult<Document> {
        let reader = alive.into_iter().fold(reader(rule, grid)?, Reader::alive);
        Document::new(py, py.detach(|| reader.read(bytes)).raised()?)
    }

    #[staticmethod]
    #[pyo3(signature = (path, rule, grid, alive = None))]
    fn open(
        py: Python,
        path: PathBuf,
        rule: Option<&str>,
        grid: Option<&str>,
        alive: Option<&str>,
    ) -> PyResult<Document> {
        let reader = alive.into_iter().fold(reader(rule, grid)?, Reader::alive);
        Document::new(
            py,
            py.detach(|| reader.read(std::fs::File::open(&path)?))
                .in_file(&path.to_string_lossy())?,
        )
    }

    #[staticmethod]
    fn named(py: Python, name: &str, rule: Option<&str>, grid: Option<&str>) -> PyResult<Document> {
        let title = planeur::gallery::find(name).map(|entry| entry.name(bridge::language()));
        let document = reader(rule, grid)?.named(name).raised()?;
        Document::new(py, title.into_iter().fold(document, planeur::Document::with_name))
    }

    #[staticmethod]
    fn soup(
        py: Python,
        width: u32,
        height: u32,
        density: f64,
        seed: u64,
        rule: Option<&str>,
        grid: Option<&str>,
    ) -> PyResult<Document> {
        let soup =
            Soup::new(width, height, seed).and_then(|soup| soup.with_density(density)).raised()?;
        let title = bridge::say(&soup.describe());
        let document = reader(rule, grid)?.soup(soup).raised()?.with_name(title);
        // A universe holds the drawing of the cells to the memory limit.
        Document::new(
            py,
            py.detach(|| Universe::with_settings(&document, &bridge::settings())?.document())
                .raised()?,
        )
    }

    #[staticmethod]
    fn from_rows(
        py: Python,
        states: &[u8],
        width: usize,
        height: usize,
        rule: Option<&str>,
        grid: Option<&str>,
    ) -> PyResult<Document> {
        let (reader, frame) = (reader(rule, grid)?, Rect::new(0, 0, width, height));
        Document::new(
            py,
            py.detach(|| reader.framed(Pattern::from_rows(states, width), frame)).raised()?,
        )
    }

    #[getter]
    fn population(&self) -> Number {
        Number(self.0.pattern().population())
    }

    #[getter]
    fn generation(&self) -> Number {
        Number(self.0.generation().clone())
    }

    #[getter]
    fn bounds(&self) -> Option<Sides> {
        self.0.pattern().bounds().map(bridge::sides)
    }

    /// The whole of a finite grid.
    #[getter]
    fn grid(&self) -> Option<Sides> {
        self.0.topology().rect().map(bridge::sides)
    }

    #[getter]
    fn rule(&self) -> String {
        self.0.rule_and_grid()
    }

    #[getter]
    fn states(&self) -> u16 {
        self.0.rule().states()
    }

    #[getter]
    fn reach(&self) -> i64 {
        self.0.rule().reach()
    }

    #[getter]
    fn has_live_background(&self) -> bool {
        self.0.has_live_background()
    }

    #[getter]
    fn has_b0(&self) -> bool {
        self.0.rule().has_b0()
    }

    #[getter]
    fn runs_in_pieces(&self) -> bool {
        self.0.runs_in_pieces()
    }

    #[getter]
    fn name(&self) -> Option<&str> {
        self.0.name()
    }

    /// The number of generations that a text, a float or an integer stands for.
    #[staticmethod]
    fn span(generations: Number) -> PyResult<Number> {
        if generations.0 < 0 {
            let text = generations.0.to_string();
            return Err(bridge::value_error(&message!("generation-malformed", text = text)));
        }
        Ok(generations)
    }

    fn get(&self, x: Number, y: Number) -> State {
        self.0.pattern().get(x.0, y.0)
    }

    fn cells(&self) -> Cells {
        Cells(Mutex::new(Box::new(self.0.pattern().cells())))
    }

    fn rows<'py>(&self, py: Python<'py>, window: Sides) -> PyResult<Bound<'py, PyBytes>> {
        let window = bridge::rect(window)?;
        bridge::bytes(py, &py.detach(|| self.0.pattern().rows(&window)).raised()?)
    }

    fn advance(&self, py: Python, generations: Number, threads: usize) -> PyResult<Document> {
        compute(py, |budget| {
            let mut universe =
                Universe::with_settings(&self.0, &bridge::settings().threads(threads))?;
            universe.advance_within(generations.0, budget)?;
            universe.document().map(Document)
        })
    }

    fn moved(&self, py: Python, dx: Number, dy: Number) -> PyResult<Document> {
        py.detach(|| self.0.moved(dx.0, dy.0)).map(Document).raised()
    }

    /// The symmetry is given by its place in `Symmetry::ALL`.
    fn transformed(&self, py: Python, symmetry: usize) -> PyResult<Document> {
        py.detach(|| self.0.transformed(Symmetry::ALL[symmetry % 8])).map(Document).raised()
    }

    fn crop(&self, py: Python, window: Sides) -> PyResult<Document> {
        let window = bridge::rect(window)?;
        self.with(py, |cells| Ok(cells.crop(&window)))
    }

    fn combine(&self, py: Python, operator: char, other: &Document) -> PyResult<Document> {
        let other = match operator {
            '|' | '^' => self.with(py, |_| Ok(other.0.pattern()))?.0.pattern(),
            _ => other.0.pattern(),
        };
        self.with(py, |cells| match operator {
            '|' => cells.union(&other),
            '&' => Ok(cells.intersection(&other)),
            '-' => Ok(cells.difference(&other)),
            _ => cells.difference(&other).union(&other.difference(&cells)),
        })
    }

    fn has_cells_of(&self, py: Python, other: &Document) -> bool {
        py.detach(|| self.0.pattern() == other.0.pattern())
    }

    fn identify(&self, py: Python, limit: u64) -> PyResult<studies::Fate> {
        compute(py, |budget| self.0.identify_within(limit, &bridge::settings(), budget))
            .map(|fate| studies::fate(&fate))
    }

    fn text(&self, py: Python) -> PyResult<String> {
        py.detach(|| self.0.text()).raised()
    }

    fn save(
        &self,
        py: Python,
        path: PathBuf,
        format: Option<&str>,
        source: Option<PathBuf>,
    ) -> PyResult<()> {
        let format = format.map(str::parse).transpose().raised()?;
        let encoding = planeur_host::encoding::Encoding::new(&path, format)
            .in_file(&path.to_string_lossy())?;
        if let Some(loss) = encoding.loss_of_source(&path, source.as_deref()) {
            return Err(bridge::value_error(&loss));
        }
        bridge::warn(
            py,
            &py.detach(|| {
                planeur_host::files::replace(&path, |sink| encoding.write(&self.0, sink))
            })
            .in_file(&path.to_string_lossy())?,
        )
    }

    fn render<'py>(
        &self,
        py: Python<'py>,
        kind: &str,
        options: &Bound<PyDict>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        bridge::bytes(py, &pictures::render(py, &self.0, kind, options)?)
    }

    /// The cells in characters. It is empty if they do not fit so many columns.
    fn picture(&self, columns: usize) -> String {
        let window = self.0.topology().rect().or_else(|| self.0.pattern().bounds());
        window
            .and_then(|window| TextPicture::fit(&window, columns))
            .map(|picture| picture.draw(&self.0.pattern()))
            .unwrap_or_default()
    }

    /// The generation and the population, in words.
    fn describe(&self) -> String {
        let named = |state, name| message!("labelled", label = name, text = state);
        bridge::say(&self.0.name().into_iter().fold(self.0.describe(), named))
    }
}
