//! Where a result goes. A file is written under a temporary name and then renamed, so it is never left
//! half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use planeur::message;

use crate::failure::{Failure, Outcome};
use crate::temporary::Temporary;

/// The most symbolic links that are followed, as on Linux.
const MAX_LINKS: usize = 40;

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
            Draft::new(path).map_err(|error| target.failure(error))?;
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
        replace(&self.0, write).map_err(|error| self.failure(error))
    }

    pub fn failure(&self, error: impl Into<planeur::Error>) -> Failure {
        Failure::in_file(self.0.display().to_string(), error)
    }
}

/// Gives a file what `write` writes, or else leaves it as it was.
pub fn replace<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> planeur::Result<T>,
) -> planeur::Result<T> {
    let Some(mut draft) = Draft::new(path)? else {
        return write(&mut File::options().write(true).open(path)?);
    };
    let written = write(&mut draft.file)?;
    draft.file.sync_all()?;
    fs::rename(draft.temporary.path(), &draft.destination)?;
    Ok(written)
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!((resolve(first), resolve(second)), (Ok(first), Ok(second)) if first == second)
}

/// The file that a path leads to, past any symbolic links. It need not exist, but its folder must.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(link) = fs::read_link(&path) else { break };
        path.pop();
        path.push(link);
    }
    let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    match path.parent().zip(path.file_name()).filter(|_| !names_a_folder) {
        Some((folder, name)) => {
            fs::canonicalize(&path).or_else(|_| Ok(fs::canonicalize(folder)?.join(name)))
        }
        None => Err(io::ErrorKind::IsADirectory.into()),
    }
}

/// A temporary file beside the one that it is to replace.
struct Draft {
    file: File,
    temporary: Temporary,
    destination: PathBuf,
}

impl Draft {
    /// A device or a pipe has none.
    fn new(path: &Path) -> io::Result<Option<Draft>> {
        let permissions = match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => return Ok(None),
            // Renaming would get round the protection of a file that may not be written.
            Ok(found) => {
                File::options().write(true).open(path).map(|_| Some(found.permissions()))?
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let destination = resolve(path)?;
        let folder = destination.parent().unwrap_or(&destination);
        let (file, temporary) = Temporary::new(|| {
            let mut builder = tempfile::Builder::new();
            let made =
                builder.prefix(".planeur-").make_in(folder, |path| File::create_new(path))?;
            Ok(made.keep()?)
        })?;
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        Ok(Some(Draft { file, temporary, destination }))
    }
}
