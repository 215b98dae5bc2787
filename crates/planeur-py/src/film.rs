//! Videos and numbered frames, which take a process or many files.

use std::path::{Path, PathBuf};

use planeur::picture::Illustrator;
use planeur::{Budget, Document, message};
use planeur_api::documents::Reply;
use planeur_api::{Outcome, Refusal};
use planeur_host::files;
use planeur_host::film::{Ffmpeg, FilmKind, FrameFiles};
use pyo3::prelude::*;

use crate::carrier::{Handle, Parts, exception, interruptibly, parts};
use crate::machine::in_file;

/// The format of the film that a path and a format ask for, if they ask for one.
#[pyfunction]
pub fn film_format(path: Option<PathBuf>, format: Option<&str>) -> PyResult<Option<&'static str>> {
    let kind = FilmKind::of(path.as_deref(), format).map_err(|cause| exception(cause.into()))?;
    Ok(kind.as_ref().map(FilmKind::name))
}

/// Makes a film of that format, and saves it if there is a path. The bytes are the video, or the last frame.
/// `source` is the file that the document was read from.
#[pyfunction]
pub fn save_film<'py>(
    py: Python<'py>,
    illustrator: &Handle,
    document: &Handle,
    path: Option<PathBuf>,
    format: &str,
    source: Option<PathBuf>,
) -> PyResult<Parts<'py>> {
    let reply = interruptibly(py, |budget| {
        let job = Job { illustrator: illustrator.0.get()?, document: document.0.get()?, source };
        Ok(Reply { bytes: job.save(path.as_deref(), format, budget)?, ..Reply::default() })
    })?;
    parts(py, reply)
}

struct Job<'a> {
    illustrator: &'a Illustrator,
    document: &'a Document,
    source: Option<PathBuf>,
}

impl Job<'_> {
    fn save(&self, path: Option<&Path>, format: &str, budget: &mut dyn Budget) -> Outcome<Vec<u8>> {
        match FilmKind::of(path, Some(format))?.expect("`film_format` gave the format") {
            FilmKind::Video(kind) => {
                path.map(|path| self.check(path)).transpose()?;
                let ffmpeg = Ffmpeg::find(kind)?;
                let video = ffmpeg.encode(self.illustrator.film(self.document, budget)?, budget)?;
                let mut bytes = Vec::new();
                video.write(&mut bytes)?;
                if let Some(path) = path {
                    let saved = files::replace(path, |sink| Ok(sink.write_all(&bytes)?));
                    saved.map_err(|error| in_file(error, path))?;
                }
                Ok(bytes)
            }
            FilmKind::Frames(numbering) => {
                let files = FrameFiles::new(numbering)?;
                files.existing().try_for_each(|file| self.check(&file))?;
                let (_, last) =
                    files.save(self.illustrator.film(self.document, budget)?, budget)?;
                Ok(last)
            }
        }
    }

    /// Refuses a file that is the source, or cannot be written.
    fn check(&self, path: &Path) -> Outcome {
        if self.source.as_ref().is_some_and(|source| files::is_same_file(path, source)) {
            let file = path.display().to_string();
            let cause = message!("in-file", file = file, cause = message!("output-is-input"));
            return Err(Refusal::from(cause));
        }
        files::check_writable(path).map_err(|error| in_file(error.into(), path))
    }
}
