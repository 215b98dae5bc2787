//! `--checkpoint`: a file that a long job saves itself in at intervals, and starts from if it is there.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use planeur::message;

use crate::args::Keeping;
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::target::Target;

const USUAL_INTERVAL: Duration = Duration::from_secs(60);

pub struct Checkpoint {
    /// With none, nothing is read or written.
    file: Option<(PathBuf, Target)>,
    interval: Duration,
}

impl Checkpoint {
    pub fn new(keeping: &Keeping) -> Outcome<Checkpoint> {
        let file = keeping
            .checkpoint
            .as_ref()
            .map(|path| Target::new(path, true).map(|target| (path.clone(), target)));
        Ok(Checkpoint {
            file: file.transpose()?,
            interval: keeping.every.unwrap_or(USUAL_INTERVAL),
        })
    }

    pub fn is_wanted(&self) -> bool {
        self.file.is_some()
    }

    /// When to save next.
    pub fn next(&self) -> Option<Instant> {
        self.file.as_ref().and_then(|_| Instant::now().checked_add(self.interval))
    }

    /// What an earlier run left, if it left anything.
    pub fn read<T>(&self, parse: impl FnOnce(&[u8]) -> planeur::Result<T>) -> Outcome<Option<T>> {
        let Some((path, _)) = &self.file else { return Ok(None) };
        match path.is_file().then(|| std::fs::read(path)) {
            None if path.exists() => Err(self.foreign()),
            None => Ok(None),
            Some(bytes) => bytes
                .map_err(<io::Error>::into)
                .and_then(|bytes| parse(&bytes))
                .map(Some)
                .map_err(|error| Failure::in_file(self.name(), error)),
        }
    }

    /// Saving takes at most a tenth of the time: if it is slow, the interval grows. If it fails there is
    /// only a warning, for that must not cost the job.
    pub fn write(
        &mut self,
        console: &Console,
        write: impl FnOnce(&mut dyn Write) -> planeur::Result<()>,
    ) {
        let Some((_, target)) = &self.file else { return };
        let start = Instant::now();
        target
            .write(write)
            .err()
            .and_then(Failure::into_message)
            .iter()
            .for_each(|cause| console.warn(cause));
        self.interval = self.interval.max(9 * start.elapsed());
    }

    /// The refusal of a file that another job left, or that is no checkpoint.
    pub fn foreign(&self) -> Failure {
        Failure::Refusal(message!("checkpoint-foreign", file = self.name()), None)
    }

    fn name(&self) -> String {
        self.file.as_ref().map(|(path, _)| path.display().to_string()).unwrap_or_default()
    }
}
