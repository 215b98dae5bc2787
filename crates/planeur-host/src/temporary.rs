//! Files that must not outlast the program, even if a signal ends it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn paths() -> MutexGuard<'static, Vec<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file that is removed when this is dropped, if it is still there.
pub struct Temporary {
    path: PathBuf,
}

impl Temporary {
    /// Takes charge of the file that `make` makes.
    pub fn new(
        make: impl FnOnce() -> io::Result<(File, PathBuf)>,
    ) -> io::Result<(File, Temporary)> {
        // The lock is taken first, so that no signal comes between making the file and listing it.
        let mut paths = paths();
        let (file, path) = make()?;
        paths.push(path.clone());
        Ok((file, Temporary { path }))
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut paths = paths();
        _ = fs::remove_file(&self.path);
        paths.retain(|path| *path != self.path);
    }
}

/// Removes every temporary file, and ends the program.
pub fn exit(status: u8) -> ! {
    let paths = paths();
    for path in paths.iter() {
        _ = fs::remove_file(path);
    }
    std::process::exit(status.into())
}
