//! Between the two languages: numbers, words, errors and Ctrl-C.

use std::ffi::CString;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use planeur::{
    Budget, Catalogue, Count, Error, ErrorKind, Language, Message, Progress, Rect, message,
};
use planeur_host::{environment, memory};
use pyo3::exceptions::{PyMemoryError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyString};

/// The time between two looks at Python's signals, which need the GIL.
const PATIENCE: Duration = Duration::from_millis(50);

static FRENCH: LazyLock<AtomicBool> =
    LazyLock::new(|| (environment::language() == Language::French).into());

static MEMORY: LazyLock<u64> = LazyLock::new(memory::fair_share);

pub fn reader() -> planeur::Reader {
    environment::reader().memory(*MEMORY)
}

pub fn settings() -> planeur::Settings {
    planeur::Settings::new().memory(*MEMORY)
}

pub fn language() -> Language {
    if FRENCH.load(Ordering::Relaxed) { Language::French } else { Language::English }
}

pub fn set_language(language: Language) {
    FRENCH.store(language == Language::French, Ordering::Relaxed);
}

pub fn say(message: &Message) -> String {
    thread_local! {
        static CATALOGUES: [Catalogue; 2] = [Language::English, Language::French].map(Catalogue::new);
    }
    CATALOGUES
        .with(|catalogues| catalogues[usize::from(language() == Language::French)].say(message))
}

pub fn warn(py: Python, warnings: &[Message]) -> PyResult<()> {
    warnings.iter().try_for_each(|warning| {
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(say(warning))?, 2)
    })
}

pub fn value_error(message: &Message) -> PyErr {
    PyValueError::new_err(say(message))
}

fn exception(error: &Error, message: &Message) -> PyErr {
    match error.kind() {
        ErrorKind::Memory => PyMemoryError::new_err(say(message)),
        ErrorKind::Io(kind) => std::io::Error::new(kind, say(message)).into(),
        _ => value_error(message),
    }
}

/// A refusal as the exception that Python would raise, with the command's message.
pub trait Raised<T> {
    fn raised(self) -> PyResult<T>;

    fn in_file(self, file: &str) -> PyResult<T>;
}

impl<T> Raised<T> for planeur::Result<T> {
    fn raised(self) -> PyResult<T> {
        self.map_err(|error| exception(&error, &error.describe()))
    }

    fn in_file(self, file: &str) -> PyResult<T> {
        self.map_err(|error| exception(&error, &error.in_file(file)))
    }
}

/// Computes without the GIL, and stops for Ctrl-C.
pub fn compute<T: Send>(
    py: Python,
    work: impl FnOnce(&mut dyn Budget) -> planeur::Result<T> + Send,
) -> PyResult<T> {
    let (mut signal, mut next_look) = (Ok(()), Instant::now() + PATIENCE);
    let outcome = py.detach(|| {
        work(&mut |_: &Progress| {
            if signal.is_ok() && Instant::now() >= next_look {
                signal = Python::attach(|py| py.check_signals());
                next_look = Instant::now() + PATIENCE;
            }
            signal.is_ok()
        })
    });
    signal.and_then(|()| outcome.raised())
}

/// An integer of any size. From Python it may also be a text such as `"2^64"`, or a float such as `1e12`.
pub struct Number(pub Count);

impl FromPyObject<'_, '_> for Number {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Number> {
        if let Ok(small) = value.extract::<i64>() {
            return Ok(Number(small.into()));
        }
        let text = if value.is_instance_of::<PyString>() || value.is_instance_of::<PyFloat>() {
            value.str()?
        } else {
            decimal(value.py(), value.py().import("operator")?.call_method1("index", (value,))?)?
                .str()?
        };
        let text = text.to_cow()?;
        text.strip_suffix(".0").unwrap_or(&text).parse().map(Number).raised()
    }
}

/// Python refuses to turn an `int` of over 4,300 digits into text or back, but not a `Decimal`.
fn decimal<'py>(py: Python<'py>, value: impl IntoPyObject<'py>) -> PyResult<Bound<'py, PyAny>> {
    py.import("decimal")?.call_method1("Decimal", (value,))
}

impl<'py> IntoPyObject<'py> for Number {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self.0.to_i64() {
            Some(small) => Ok(PyInt::new(py, small).into_any()),
            None => py.get_type::<PyInt>().call1((decimal(py, self.0.to_string())?,)),
        }
    }
}

/// `PyBytes::new` would panic where this raises `MemoryError`.
pub fn bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, bytes.len(), |copy| {
        copy.copy_from_slice(bytes);
        Ok(())
    })
}

/// A rectangle as its x, its y, its width and its height.
pub type Sides = [Number; 4];

pub fn rect([x, y, width, height]: Sides) -> PyResult<Rect> {
    let rect = Rect::new(x.0, y.0, width.0, height.0);
    if rect.width < 0 || rect.height < 0 {
        let text = format!("{},{},{}x{}", rect.x, rect.y, rect.width, rect.height);
        return Err(value_error(&message!("usage-window", text = text)));
    }
    Ok(rect)
}

pub fn sides(Rect { x, y, width, height }: Rect) -> Sides {
    [x, y, width, height].map(Number)
}
