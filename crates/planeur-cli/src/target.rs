//! Where a result goes. A file is written under a temporary name and then renamed, so it is never left
//! half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use planeur::message;
use tempfile::NamedTempFile;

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
            draft(path).map_err(|error| target.failure(error))?;
        }
        Ok(target)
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
        replace(&self.0, write).map_err(|error| self.failure(error))
    }

    fn failure(&self, error: impl Into<planeur::Error>) -> Failure {
        Failure::in_file(self.0.display().to_string(), error)
    }
}

/// Gives a file what `write` writes, or else leaves it as it was.
pub fn replace<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> planeur::Result<T>,
) -> planeur::Result<T> {
    let Some((mut draft, target)) = draft(path)? else {
        return write(&mut File::options().write(true).open(path)?);
    };
    let written = write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(target).map_err(|refused| refused.error)?;
    Ok(written)
}

/// A temporary file and the path that it is to replace, past any link. A device or a pipe has none.
fn draft(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(found) if !found.is_file() => return Ok(None),
        // Renaming would get round the protection of a file that may not be written.
        Some(_) => drop(File::options().write(true).open(path)?),
        None => {}
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new()
        .prefix(".planeur-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    Ok(Some((draft, target)))
}
