//! `--checkpoint`: a file that a long job saves itself in at intervals, and starts from if it is there.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use planeur::message;
use planeur_host::encoding::is_gzip;
use planeur_host::files;
use planeur_host::temporary::Temporary;
use same_file::Handle;

use crate::args::CheckpointOptions;
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::target::Target;

const USUAL_INTERVAL: Duration = Duration::from_secs(60);

/// The time between two saves is at least so many times that of a save.
const WORK_PER_SAVE: u32 = 9;

pub struct Checkpoint {
    target: Target,
    interval: Duration,
    /// A locked file beside the checkpoint, which is itself replaced at each save. It goes before its lock.
    _lock: (Temporary, File),
}

impl Checkpoint {
    /// The checkpoint that is asked for, if one is. No other job can have it meanwhile.
    pub fn open(options: &CheckpointOptions) -> Outcome<Option<Checkpoint>> {
        let Some(path) = &options.checkpoint else { return Ok(None) };
        let target = Target::file(path, "--checkpoint")?;
        if path.exists() && !path.is_file() {
            return Err(foreign(path));
        }
        let (file, temporary) = lock(path).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => Failure::Refusal(
                message!("checkpoint-busy", file = path.display().to_string()),
                None,
            ),
            _ => target.failure(error),
        })?;
        let interval = options.every.unwrap_or(USUAL_INTERVAL);
        Ok(Some(Checkpoint { target, interval, _lock: (temporary, file) }))
    }

    pub fn path(&self) -> &Path {
        self.target.path()
    }

    /// When to save next.
    pub fn next(&self) -> Option<Instant> {
        Instant::now().checked_add(self.interval)
    }

    /// What an earlier job left, if it left anything. `parse` gets at most one byte more than `memory`.
    pub fn read<T>(
        &self,
        memory: u64,
        parse: impl FnOnce(&[u8]) -> planeur::Result<T>,
    ) -> Outcome<Option<T>> {
        if !self.path().exists() {
            return Ok(None);
        }
        let bytes =
            self.bytes(memory.saturating_add(1)).map_err(|error| self.target.failure(error))?;
        parse(&bytes).map(Some).map_err(|error| self.target.failure(error))
    }

    /// The first release wrote plain text whatever the name, so the content says whether it is gzip.
    fn bytes(&self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let unpacked = MultiGzDecoder::new(File::open(self.path())?);
        if unpacked.header().is_some() {
            unpacked.take(most).read_to_end(&mut bytes)?;
        } else {
            File::open(self.path())?.take(most).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    /// If saving is slow, the interval grows.
    pub fn write(&mut self, text: impl FnOnce() -> planeur::Result<String>) -> Outcome {
        let start = Instant::now();
        let written = self.target.write(|sink| {
            let text = text()?;
            if !is_gzip(self.path()) {
                return Ok(sink.write_all(text.as_bytes())?);
            }
            let mut encoder = GzEncoder::new(sink, Compression::fast());
            encoder.write_all(text.as_bytes())?;
            Ok(encoder.try_finish()?)
        });
        self.interval = self.interval.max(WORK_PER_SAVE * start.elapsed());
        written
    }

    /// The refusal of a file that another job left, or that is no checkpoint.
    pub fn foreign(&self) -> Failure {
        foreign(self.path())
    }
}

/// A save that fails along the way must not cost the job, and the next may succeed.
pub fn warn_if_failed(saved: Outcome, console: &Console) {
    if let Some(cause) = saved.err().and_then(Failure::into_message) {
        console.warn(&cause);
    }
}

fn foreign(path: &Path) -> Failure {
    Failure::Refusal(message!("checkpoint-foreign", file = path.display().to_string()), None)
}

/// It fails with `WouldBlock` if another job has the lock.
fn lock(checkpoint: &Path) -> io::Result<(File, Temporary)> {
    let mut path = files::resolve(checkpoint)?;
    path.add_extension("planeur-lock");
    Temporary::new(|| {
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        // Some network file systems have no locks, and a job is better run than refused there.
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // The job that had the lock may have removed the file since it was opened.
        if is_taken || Handle::from_path(&path).ok() != Some(Handle::from_file(file.try_clone()?)?)
        {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Ok((file, path))
    })
}
