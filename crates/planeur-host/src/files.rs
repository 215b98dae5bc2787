//! Files saved whole. One is written under a temporary name and then renamed, so it is never left half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::temporary::{self, Temporary};

/// The most symbolic links that are followed, as on Linux.
const MAX_LINKS: usize = 40;

/// Finds out whether [`replace`] could write a file, and leaves it as it is.
pub fn check_writable(path: &Path) -> io::Result<()> {
    Draft::new(path).map(drop)
}

/// Gives a file what `write` writes, or else leaves it as it was.
pub fn replace<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> planeur::Result<T>,
) -> planeur::Result<T> {
    let (written, draft) = Draft::write(path, write)?;
    Draft::publish(draft.as_slice())?;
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
pub(crate) struct Draft {
    temporary: Temporary,
    destination: PathBuf,
}

impl Draft {
    /// Writes the draft of a file. A device or a pipe has none, and is written at once.
    pub fn write<T>(
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> planeur::Result<T>,
    ) -> planeur::Result<(T, Option<Draft>)> {
        let Some((mut file, draft)) = Draft::new(path)? else {
            return Ok((write(&mut File::options().write(true).open(path)?)?, None));
        };
        let written = write(&mut file)?;
        file.sync_all()?;
        Ok((written, Some(draft)))
    }

    /// Puts drafts in the place of their files. No signal comes between two of them.
    pub fn publish(drafts: &[Draft]) -> io::Result<()> {
        let rename = |draft: &Draft| fs::rename(draft.temporary.path(), &draft.destination);
        temporary::uninterrupted(|| drafts.iter().try_for_each(rename))
    }

    fn new(path: &Path) -> io::Result<Option<(File, Draft)>> {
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
        Ok(Some((file, Draft { temporary, destination })))
    }
}
