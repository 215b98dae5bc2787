//! Files and processes that must not outlast the program, even if a signal ends it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

struct Leftovers {
    paths: BTreeSet<PathBuf>,
    children: BTreeMap<u32, Child>,
}

static LEFTOVERS: Mutex<Leftovers> =
    Mutex::new(Leftovers { paths: BTreeSet::new(), children: BTreeMap::new() });

/// While this is held, no signal ends the program.
fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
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
        let mut leftovers = leftovers();
        let (file, path) = make()?;
        leftovers.paths.insert(path.clone());
        Ok((file, Temporary { path }))
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut leftovers = leftovers();
        _ = fs::remove_file(&self.path);
        leftovers.paths.remove(&self.path);
    }
}

/// Another program, which is ended when this is dropped, if it is still running.
pub(crate) struct Process {
    id: u32,
}

impl Process {
    /// Starts it, and gives its standard input if that is a pipe.
    pub fn start(command: &mut Command) -> io::Result<(Process, Option<ChildStdin>)> {
        let mut leftovers = leftovers();
        let mut child = command.spawn()?;
        let input = child.stdin.take();
        let id = child.id();
        leftovers.children.insert(id, child);
        Ok((Process { id }, input))
    }

    /// How it has ended, if it has.
    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        leftovers().children.get_mut(&self.id).map_or(Ok(None), Child::try_wait)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        leftovers().children.remove(&self.id).iter_mut().for_each(end);
    }
}

fn end(child: &mut Child) {
    _ = child.kill();
    _ = child.wait();
}

/// Does something short that [`exit`] waits for. It may neither make nor drop a temporary.
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = leftovers();
    work()
}

/// Ends every process, then removes every temporary file, which they might write again, and ends the program.
pub fn exit(status: u8) -> ! {
    let mut leftovers = leftovers();
    leftovers.children.values_mut().for_each(end);
    for path in &leftovers.paths {
        _ = fs::remove_file(path);
    }
    std::process::exit(status.into())
}
