//! What no request can do: paths, seeds, the language and the script.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use planeur::{Document, Error, Language, Message, message};
use planeur_api::{Outcome, Refusal, documents};
use planeur_host::encoding::Encoding;
use planeur_host::files;
use planeur_host::source::SourceKind;
use pyo3::prelude::*;

use crate::carrier::{Handle, Parts, exception, parts};
use crate::environment;

/// Whether a text is a path, a name or a pattern.
#[pyfunction]
pub fn source_kind(typed: &Bound<PyAny>) -> PyResult<&'static str> {
    // A pattern may have characters that this system's paths cannot.
    let path = typed.extract().or_else(|_| typed.extract::<String>().map(PathBuf::from))?;
    Ok(SourceKind::of(&path).name())
}

/// The request `read`, on a file.
#[pyfunction]
pub fn open<'py>(py: Python<'py>, path: PathBuf, argument: &str) -> PyResult<Parts<'py>> {
    let outcome = py.detach(|| {
        let file = File::open(&path).map_err(|error| in_file(error.into(), &path))?;
        let name = path.to_string_lossy();
        environment::with(|environment| documents::read_stream(argument, file, &name, environment))
    });
    parts(py, outcome.map_err(exception)?)
}

/// Saves a file whole or not at all.
#[pyfunction]
pub fn save(py: Python, path: PathBuf, bytes: &[u8]) -> PyResult<()> {
    let write = |sink: &mut dyn Write| Ok(sink.write_all(bytes)?);
    py.detach(|| files::replace(&path, write)).map_err(|error| exception(in_file(error, &path)))
}

/// Saves a document in a format, or else in that of the file's name. Returns what was lost. `source` is the
/// file that it was read from.
#[pyfunction]
pub fn save_document(
    py: Python,
    document: &Handle,
    path: PathBuf,
    format: Option<&str>,
    source: Option<PathBuf>,
) -> PyResult<Vec<String>> {
    let losses = py.detach(|| write_document(document.0.get()?, &path, format, source.as_deref()));
    Ok(losses.map_err(exception)?.iter().map(environment::say).collect())
}

fn write_document(
    document: &Document,
    path: &Path,
    format: Option<&str>,
    source: Option<&Path>,
) -> Outcome<Vec<Message>> {
    let format = format.map(str::parse).transpose()?;
    let encoding = Encoding::new(path, format).map_err(|error| in_file(error, path))?;
    if let Some(loss) = encoding.loss_of_source(path, source) {
        return Err(loss.into());
    }
    files::replace(path, |sink| encoding.write(document, sink))
        .map_err(|error| in_file(error, path))
}

pub fn in_file(error: Error, path: &Path) -> Refusal {
    Refusal::in_file(error, &path.to_string_lossy())
}

/// Sets the language if one is given, and returns it.
#[pyfunction]
#[pyo3(signature = (tag = None))]
pub fn language(tag: Option<&str>) -> PyResult<&'static str> {
    if let Some(tag) = tag {
        let unknown = || exception(message!("usage-language", text = tag).into());
        environment::set_language(Language::from_tag(tag).ok_or_else(unknown)?);
    }
    Ok(if environment::is_french() { "fr" } else { "en" })
}

#[pyfunction]
pub fn script() -> &'static str {
    planeur_page::SCRIPT
}

#[pyfunction]
pub fn random_seed() -> u64 {
    planeur_host::environment::random_seed()
}
