//! `planeur._native`, which the Python package is written over. `python/planeur/_native.pyi` mirrors it.

mod bridge;
mod document;
mod pictures;
mod studies;

use std::path::PathBuf;

use planeur::{Language, Message, message};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::bridge::{Number, Raised};

/// Runs the command, and returns its exit status.
#[cfg(feature = "command")]
#[pyfunction]
fn main(py: Python, words: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| planeur_cli::main(&words))
}

/// A message of the catalogue. Its arguments are whole numbers or texts.
#[pyfunction]
#[pyo3(signature = (id, /, **arguments))]
fn say(id: &str, arguments: Option<&Bound<PyDict>>) -> PyResult<String> {
    let mut message = Message::new(id);
    for (name, value) in arguments.into_iter().flatten() {
        message = match value.extract::<String>() {
            Ok(text) => message.with(name.to_string(), text),
            Err(_) => message.with(name.to_string(), value.extract::<Number>()?.0),
        };
    }
    Ok(bridge::say(&message))
}

/// Sets the language if one is given, and returns it.
#[pyfunction]
#[pyo3(signature = (tag = None))]
fn language(tag: Option<&str>) -> PyResult<&'static str> {
    if let Some(tag) = tag {
        let unknown = || bridge::value_error(&message!("usage-language", text = tag));
        bridge::set_language(Language::from_tag(tag).ok_or_else(unknown)?);
    }
    Ok(if bridge::language() == Language::French { "fr" } else { "en" })
}

#[pyfunction]
fn save(py: Python, path: PathBuf, bytes: &[u8]) -> PyResult<()> {
    py.detach(|| planeur_host::files::replace(&path, |sink| Ok(sink.write_all(bytes)?)))
        .in_file(&path.to_string_lossy())
}

#[pyfunction]
fn script() -> &'static str {
    planeur_page::SCRIPT
}

#[pyfunction]
fn random_seed() -> u64 {
    planeur_host::environment::random_seed()
}

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    use super::document::Document;
    #[cfg(feature = "command")]
    #[pymodule_export]
    use super::main;
    #[pymodule_export]
    use super::pictures::{Film, blocks};
    #[pymodule_export]
    use super::studies::{Haul, gallery, organisms};
    #[pymodule_export]
    use super::{language, random_seed, save, say, script};
}
