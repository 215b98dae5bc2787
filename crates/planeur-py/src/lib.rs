//! `planeur._native`: the requests of `planeur_api::documents` carried to CPython, and what the machine
//! gives. `python/planeur/_native.pyi` has its types.

mod arrays;
mod carrier;
mod environment;
mod film;
mod machine;

use pyo3::prelude::*;

/// Runs the command, and returns its exit status.
#[cfg(feature = "command")]
#[pyfunction]
fn main(py: Python, words: Vec<std::ffi::OsString>) -> u8 {
    py.detach(|| planeur_cli::main(&words))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    use super::arrays::step_array;
    #[pymodule_export]
    use super::carrier::{Handle, call};
    #[pymodule_export]
    use super::film::{film_format, save_film};
    #[pymodule_export]
    use super::machine::{language, open, random_seed, save, save_document, script, source_kind};
    #[cfg(feature = "command")]
    #[pymodule_export]
    use super::main;

    #[pymodule_init]
    #[expect(unsafe_code)]
    fn init(_module: &pyo3::Bound<pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        // SAFETY: as safe as a write to `os.environ`. Python's lock keeps its own threads out, and none of
        // planeur's has started. A native thread of another library could still be reading.
        unsafe { planeur_host::gpu::keep_drivers_quiet() };
        Ok(())
    }
}
