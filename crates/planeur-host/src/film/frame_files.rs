//! A film as a file for each frame.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use planeur::picture::Film;
use planeur::{Budget, Error, ErrorKind, Result, message};

use super::kind::Numbering;
use crate::files::{self, Draft};

/// The files of a film's frames. They appear together, once the last is drawn.
pub struct FrameFiles {
    numbering: Numbering,
    /// The numbers that have a file already.
    taken: BTreeSet<u64>,
}

impl FrameFiles {
    /// Checks that they can be written, before any long work is done.
    pub fn new(numbering: Numbering) -> Result<FrameFiles> {
        let first = numbering.path(0);
        files::check_writable(&first).map_err(|error| about(error, &first))?;
        let folder = Path::new(".").join(&numbering.folder);
        let mut taken = BTreeSet::new();
        for entry in fs::read_dir(&folder).map_err(|error| about(error, &folder))? {
            // The system is asked for each name, as it may ignore the case of letters.
            let name = entry?.file_name();
            let end = name.len().saturating_sub(numbering.after.len());
            let digits = name.to_str().and_then(|name| name.get(numbering.before.len()..end));
            let number = digits.and_then(|digits| digits.parse().ok());
            taken.extend(number.filter(|number| numbering.path(*number).exists()));
        }
        Ok(FrameFiles { numbering, taken })
    }

    /// The files that are there already under such names.
    pub fn existing(&self) -> impl Iterator<Item = PathBuf> {
        self.taken.iter().map(|number| self.numbering.path(*number))
    }

    /// Saves every frame, or none. Returns their number, and the last one's file.
    pub fn save(&self, mut film: Film, budget: &mut dyn Budget) -> Result<(u64, Vec<u8>)> {
        self.check_none_follows(film.most_frames())?;
        let mut drafts = Vec::new();
        let mut count = 0;
        let mut bytes = Vec::new();
        while let Some(frame) = film.next_frame(budget)? {
            bytes = if self.numbering.is_svg { frame.svg().into() } else { frame.image().png() };
            let path = self.numbering.path(count);
            let written = Draft::write(&path, |sink| Ok(sink.write_all(&bytes)?));
            let ((), draft) = written.map_err(|error| about(error, &path))?;
            drafts.extend(draft);
            count += 1;
        }
        self.check_none_follows(count)?;
        Draft::publish(&drafts)?;
        Ok((count, bytes))
    }

    /// A program that joins the frames would take those of a longer film too. They are not ours to remove.
    fn check_none_follows(&self, count: u64) -> Result<()> {
        let stale = self.taken.range(count..);
        let (Some(first), Some(last)) = (stale.clone().next(), self.taken.last()) else {
            return Ok(());
        };
        let [first, last] = [first, last].map(|at| self.numbering.path(*at).display().to_string());
        let cause = message!("frames-stale", count = stale.count(), first = first, last = last);
        Err(Error::new(ErrorKind::Io(std::io::ErrorKind::AlreadyExists), cause))
    }
}

fn about(error: impl Into<Error>, path: &Path) -> Error {
    error.into().about(&path.to_string_lossy())
}
