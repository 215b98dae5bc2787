//! Saving a pattern in the format that its file's name asks for.

use std::io::{Read, Write};
use std::path::Path;

use planeur::{Document, Format, Message, Reader, Result, message};

/// A format, and whether it is compressed.
pub struct Encoding {
    format: Format,
    gzip: bool,
}

/// Whether a file's name asks for gzip.
pub fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

impl Encoding {
    /// The format is the one asked for, or else that of the extension, or else RLE.
    pub fn new(path: &Path, asked: Option<Format>) -> Result<Encoding> {
        let gzip = is_gzip(path);
        let inner = if gzip { path.with_extension("") } else { path.to_owned() };
        let format = match (asked, inner.extension()) {
            (Some(format), _) => format,
            (None, Some(extension)) => extension.to_string_lossy().parse()?,
            (None, None) => Format::Rle,
        };
        Ok(Encoding { format, gzip })
    }

    /// The format inside any compression.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Returns what the format could not keep.
    pub fn write(&self, document: &Document, sink: &mut dyn Write) -> Result<Vec<Message>> {
        if self.gzip {
            document.write_gzip(self.format, sink)
        } else {
            document.write(self.format, sink)
        }
    }

    /// The refusal of an export over the pattern's own file, if that holds anything that it would lose.
    #[cfg(not(target_family = "wasm"))]
    pub fn loss_of_source(&self, path: &Path, source: Option<&Path>) -> Option<Message> {
        if !self.format.is_export() || !crate::files::is_same_file(path, source?) {
            return None;
        }
        self.loss_over(path, std::fs::File::open(path).ok()?, &crate::environment::reader())
    }

    /// The same, for a file that is known to be the pattern's own.
    pub fn loss_over(&self, path: &Path, file: impl Read, reader: &Reader) -> Option<Message> {
        if !self.format.is_export() {
            return None;
        }
        let held = reader.read(file).ok()?;
        let what = held.losses(self.format).into_iter().next()?;
        let cause = message!("export-over-source", format = self.format.to_string(), what = what);
        Some(message!("in-file", file = path.display().to_string(), cause = cause))
    }
}
