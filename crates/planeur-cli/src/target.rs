//! Where a result goes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use planeur::message;
use planeur_host::files;

use crate::failure::{Failure, Outcome};

/// A file, or standard output for `-`.
pub struct Target(PathBuf);

impl Target {
    /// Checks that the file can be written, before any long work is done.
    pub fn new(path: &Path, json: bool) -> Outcome<Target> {
        let target = Target(path.to_owned());
        if target.is_stdout() && json {
            return Err(Failure::Usage(Some(message!(
                "usage-conflict",
                first = "-o -",
                second = "--json"
            ))));
        }
        if !target.is_stdout() {
            files::check_writable(path).map_err(|error| target.failure(error))?;
        }
        Ok(target)
    }

    /// A file for an option that cannot write to standard output, since the report goes there.
    pub fn file(path: &Path, option: &str) -> Outcome<Target> {
        if path == "-" {
            return Err(Failure::Usage(Some(message!("usage-needs-file", option = option))));
        }
        Target::new(path, false)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn is_stdout(&self) -> bool {
        self.0 == Path::new("-")
    }

    pub fn save(&self, bytes: &[u8]) -> Outcome {
        self.write(|sink| Ok(sink.write_all(bytes).and_then(|()| sink.flush())?))
    }

    pub fn write<T>(&self, write: impl FnOnce(&mut dyn Write) -> planeur::Result<T>) -> Outcome<T> {
        if self.is_stdout() {
            return Ok(write(&mut io::stdout().lock())?);
        }
        files::replace(&self.0, write).map_err(|error| self.failure(error))
    }

    pub fn failure(&self, error: impl Into<planeur::Error>) -> Failure {
        Failure::in_file(self.0.display().to_string(), error)
    }
}
