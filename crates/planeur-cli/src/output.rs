//! Saving. A file is written under a temporary name and then renamed, so it is never left half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use planeur::{Document, Format, Message, message};
use tempfile::NamedTempFile;

use crate::console::Console;
use crate::failure::{Failure, Outcome};

pub struct Output {
    path: PathBuf,
    format: Format,
    gzip: bool,
}

impl Output {
    /// Settles the format, and checks that the file can be written before any long work is done.
    pub fn new(path: &Path, format: Option<Format>, json: bool) -> Outcome<Output> {
        let gzip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
        let inner = if gzip { path.with_extension("") } else { path.to_owned() };
        let by_extension = || {
            inner
                .extension()
                .map_or(Ok(Format::Rle), |extension| extension.to_string_lossy().parse())
        };
        let format = format
            .map_or_else(by_extension, Ok)
            .map_err(|error| Failure::Usage(Some(error.message().clone())))?;
        let output = Output { path: path.to_owned(), format, gzip };
        if output.is_stdout() && json {
            return Err(Failure::Usage(Some(message!(
                "usage-conflict",
                first = "-o -",
                second = "--json"
            ))));
        }
        if !output.is_stdout() {
            output.draft().map_err(|error| output.failure(error))?;
        }
        Ok(output)
    }

    pub fn is_stdout(&self) -> bool {
        self.path == Path::new("-")
    }

    pub fn save(&self, document: &Document, console: &Console) -> Outcome {
        let losses = if self.is_stdout() {
            self.write(document, io::stdout().lock())?
        } else {
            self.replace(document).map_err(|error| self.failure(error))?
        };
        losses.iter().for_each(|loss| console.warn(loss));
        Ok(())
    }

    fn failure(&self, error: impl Into<planeur::Error>) -> Failure {
        Failure::in_file(self.path.display().to_string(), error)
    }

    fn write(&self, document: &Document, sink: impl Write) -> planeur::Result<Vec<Message>> {
        if self.gzip {
            document.write_gzip(self.format, sink)
        } else {
            document.write(self.format, sink)
        }
    }

    fn replace(&self, document: &Document) -> planeur::Result<Vec<Message>> {
        let Some((draft, target)) = self.draft()? else {
            return self.write(document, File::options().write(true).open(&self.path)?);
        };
        let losses = self.write(document, draft.as_file())?;
        draft.as_file().sync_all()?;
        draft.persist(target).map_err(|refused| refused.error)?;
        Ok(losses)
    }

    /// A temporary file and the path that it is to replace, past any link. A device or a pipe has none.
    fn draft(&self) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
        let existing = fs::metadata(&self.path).ok();
        match &existing {
            Some(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(found) if !found.is_file() => return Ok(None),
            // Renaming would get round the protection of a file that may not be written.
            Some(_) => drop(File::options().write(true).open(&self.path)?),
            None => {}
        }
        let target = fs::canonicalize(&self.path).or_else(|_| std::path::absolute(&self.path))?;
        let folder = target.parent().unwrap_or(&target);
        let draft = tempfile::Builder::new()
            .prefix(".planeur-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(found) = existing {
            draft.as_file().set_permissions(found.permissions())?;
        }
        Ok(Some((draft, target)))
    }
}
