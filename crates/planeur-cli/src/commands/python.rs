//! `planeur check` and `planeur notebooks`, whose work is the Python package's: see its `_commands.py`.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use planeur::{Language, message};
use planeur_api::to_json;
use serde::Serialize;

use crate::args::Common;
use crate::console::Console;
use crate::failure::{Failure, Outcome};

/// The status of [`SCRIPT`] when the package is not installed.
const NO_PACKAGE: i32 = 3;

/// The current folder leaves the path first: a pupil's `random.py` may be there.
const SCRIPT: &str = "\
import sys
sys.path[:] = filter(None, sys.path)
try:
    from planeur._commands import main
except ImportError:
    sys.exit(3)
main()";

#[derive(Serialize)]
struct Call<'a, T> {
    command: &'a str,
    language: &'a str,
    json: bool,
    options: T,
}

/// The Python is that of `PLANEUR_PYTHON`, which the package's own command sets, or else the system's.
pub fn run(
    command: &str,
    options: impl Serialize,
    paths: &[PathBuf],
    common: &Common,
    console: &Console,
) -> Outcome {
    let language = if console.language == Language::French { "fr" } else { "en" };
    let call = to_json(&Call { command, language, json: common.json, options });
    let usual = if cfg!(windows) { "py" } else { "python3" };
    let python = env::var_os("PLANEUR_PYTHON").filter(|python| !python.is_empty());
    let mut python = Command::new(python.unwrap_or(usual.into()));
    match python.args(["-c", SCRIPT, &call]).args(paths).status().map(|status| status.code()) {
        Ok(Some(0)) => Ok(()),
        Ok(Some(NO_PACKAGE)) | Err(_) => Err(Failure::Refusal(message!("needs-python"), None)),
        Ok(code) => Err(Failure::Status(code.and_then(|code| code.try_into().ok()).unwrap_or(1))),
    }
}
