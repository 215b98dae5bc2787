//! Requests in, and replies or exceptions out.

use std::time::{Duration, Instant};

use planeur::{Budget, Progress};
use planeur_api::documents::{self, Reply, Request};
use planeur_api::{Outcome, Refusal, RefusalKind};
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::environment::{self, say};

/// The time between two looks at Python's signals, which need the GIL.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// Something that stays in Rust for as long as Python holds this.
#[pyclass(frozen, module = "planeur._native")]
pub struct Handle(pub documents::Handle);

/// The JSON, the bytes, the handles and the warnings of a reply.
pub type Parts<'py> = (String, Bound<'py, PyBytes>, Vec<Handle>, Vec<String>);

/// Answers a request without the GIL, and stops for Ctrl-C.
#[pyfunction]
pub fn call<'py>(
    py: Python<'py>,
    name: &str,
    argument: &str,
    bytes: &[u8],
    handles: Vec<PyRef<Handle>>,
) -> PyResult<Parts<'py>> {
    let handles = Vec::from_iter(handles.iter().map(|handle| handle.0.clone()));
    let request = Request { name, argument, bytes, handles: &handles };
    let reply = interruptibly(py, |budget| {
        environment::with(|environment| documents::answer(request, environment, budget))
    })?;
    parts(py, reply)
}

/// Does some work without the GIL, on a budget that Ctrl-C ends.
pub fn interruptibly(
    py: Python,
    work: impl FnOnce(&mut dyn Budget) -> Outcome<Reply> + Send,
) -> PyResult<Reply> {
    let mut signals = Signals { next_look: Instant::now() + SIGNAL_INTERVAL, raised: Ok(()) };
    let outcome = py.detach(|| work(&mut signals));
    signals.raised?;
    // Ctrl-C reaches ffmpeg too, whose failure may come before the next look.
    outcome.map_err(|refusal| py.check_signals().err().unwrap_or_else(|| exception(refusal)))
}

/// A budget that ends when a signal's handler raises an exception.
struct Signals {
    next_look: Instant,
    raised: PyResult<()>,
}

impl Budget for Signals {
    fn proceed(&mut self, _: &Progress) -> bool {
        if self.raised.is_ok() && Instant::now() >= self.next_look {
            self.raised = Python::attach(|py| py.check_signals());
            self.next_look = Instant::now() + SIGNAL_INTERVAL;
        }
        self.raised.is_ok()
    }
}

pub fn parts(py: Python, reply: Reply) -> PyResult<Parts> {
    // `PyBytes::new` would panic where this raises `MemoryError`.
    let bytes = PyBytes::new_with(py, reply.bytes.len(), |copy| {
        copy.copy_from_slice(&reply.bytes);
        Ok(())
    })?;
    let handles = reply.handles.into_iter().map(Handle).collect();
    Ok((reply.json, bytes, handles, reply.warnings.iter().map(say).collect()))
}

/// A refusal as the exception that Python would raise, with the command's message.
pub fn exception(refusal: Refusal) -> PyErr {
    let text = say(&refusal.message);
    match refusal.kind {
        RefusalKind::Malformed => PyTypeError::new_err(text),
        RefusalKind::Value => PyValueError::new_err(text),
        RefusalKind::Memory => PyMemoryError::new_err(text),
        RefusalKind::Io(kind) => std::io::Error::new(kind, text).into(),
    }
}
