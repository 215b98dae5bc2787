//! `planeur check` and `planeur notebooks`, whose work is the Python package's: see its `_commands.py`.

use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::{env, io};

use planeur::{Language, message};
use planeur_api::to_json;
use serde::Serialize;

use crate::args::Common;
use crate::console::Console;
use crate::failure::{Failure, Outcome};

/// The current folder leaves the path first: a pupil's `random.py` may be there. The first argument is
/// what to say if the package is not installed.
const SCRIPT: &str = "\
import sys
sys.path[:] = filter(None, sys.path)
no_package = sys.argv.pop(1)
try:
    from planeur._commands import main
except ImportError:
    sys.exit(no_package)
main()";

#[derive(Serialize)]
struct Call<'a, T> {
    command: &'a str,
    language: &'a str,
    /// By `--lang`, and not by the locale.
    is_language_chosen: bool,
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
    let is_language_chosen = common.lang.is_some();
    let call = to_json(&Call { command, language, is_language_chosen, json: common.json, options });
    let usual = if cfg!(windows) { "py" } else { "python3" };
    let python = env::var_os("PLANEUR_PYTHON").filter(|python| !python.is_empty());
    let mut python = Command::new(python.unwrap_or(usual.into()));
    let no_package = message!("needs-python");
    let refusal = message!("labelled", label = message!("label-error"), text = no_package.clone());
    python.args(["-c", SCRIPT, &console.say(&refusal), &call]).args(paths);
    match hand_over(python).map(|status| status.code()) {
        Ok(Some(0)) => Ok(()),
        Ok(code) => Err(Failure::Status(code.and_then(|code| code.try_into().ok()).unwrap_or(1))),
        Err(_) => Err(Failure::Refusal(no_package, None)),
    }
}

/// Python takes the place of this process, so it gets every signal and cannot outlive the command.
#[cfg(unix)]
fn hand_over(mut python: Command) -> io::Result<ExitStatus> {
    use std::os::unix::process::CommandExt;
    Err(python.exec())
}

/// Ctrl-C reaches every process of the console. This one waits while Python ends the pupils' programs.
#[cfg(not(unix))]
fn hand_over(mut python: Command) -> io::Result<ExitStatus> {
    crate::signals::wait_for_saving();
    python.status()
}
