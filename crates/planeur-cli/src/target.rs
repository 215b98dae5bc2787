//! Where a result goes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use planeur::{Message, message};
use planeur_api::report::FileReport;
use planeur_host::files;

use crate::console::Console;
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
            files::check_writable(path).map_err(|error| target.failure(error))?;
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
        files::replace(&self.0, write).map_err(|error| self.failure(error))
    }

    /// Names the file that has been saved, in JSON or else in a message.
    pub fn announce(&self, message: Message, json: bool, console: &Console) -> Outcome {
        let file = &*self.0.to_string_lossy();
        if json {
            console.print_json(&FileReport { file })
        } else if self.is_stdout() {
            Ok(())
        } else {
            console.print(&(console.say(&message.with("file", file)) + "\n"))
        }
    }

    pub fn failure(&self, error: impl Into<planeur::Error>) -> Failure {
        Failure::in_file(self.0.display().to_string(), error)
    }
}

/// The file that the user has named, or else one of the usual name, which is never replaced.
pub fn named_or_new(named: Option<&Path>, usual: &Message, console: &Console) -> Outcome<PathBuf> {
    if let Some(named) = named {
        return Ok(named.to_owned());
    }
    let file = console.say(usual);
    if Path::new(&file).exists() {
        let refusal = message!("in-file", file = file, cause = message!("file-exists"));
        return Err(Failure::Refusal(refusal, None));
    }
    Ok(file.into())
}

/// Refuses a page whose name is not that of an HTML file.
pub fn check_page_name(page: &Path) -> Outcome {
    if let Some(extension) = page.extension()
        && !["html", "htm"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    {
        let name = &*extension.to_string_lossy();
        return Err(Failure::usage(message!("usage-picture", name = name, kinds = "html")));
    }
    Ok(())
}
