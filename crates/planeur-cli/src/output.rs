//! Saving patterns and pictures, in the format that their file's name asks for.

use std::io::Write;
use std::path::Path;

use planeur::picture::Figure;
use planeur::{Document, Format, Message, message};

use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::target::Target;

/// The script of the `<planeur-life>` element and of the app.
pub const SCRIPT: &str = include_str!("../planeur.js");

pub struct Encoding {
    format: Format,
    gzip: bool,
}

impl Encoding {
    pub fn new(path: &Path, format: Option<Format>) -> planeur::Result<Encoding> {
        let gzip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
        let inner = if gzip { path.with_extension("") } else { path.to_owned() };
        let by_extension = || {
            inner
                .extension()
                .map_or(Ok(Format::Rle), |extension| extension.to_string_lossy().parse())
        };
        Ok(Encoding { format: format.map_or_else(by_extension, Ok)?, gzip })
    }

    pub fn write(
        &self,
        document: &Document,
        sink: &mut dyn Write,
    ) -> planeur::Result<Vec<Message>> {
        if self.gzip {
            document.write_gzip(self.format, sink)
        } else {
            document.write(self.format, sink)
        }
    }
}

pub struct Output {
    pub target: Target,
    encoding: Encoding,
}

impl Output {
    pub fn new(path: &Path, format: Option<Format>, json: bool) -> Outcome<Output> {
        let encoding = Encoding::new(path, format)
            .map_err(|error| Failure::Usage(Some(error.message().clone())))?;
        Ok(Output { target: Target::new(path, json)?, encoding })
    }

    /// Returns what the format could not keep.
    pub fn write(&self, document: &Document) -> Outcome<Vec<Message>> {
        self.target.write(|sink| self.encoding.write(document, sink))
    }

    pub fn save(&self, document: &Document, console: &Console) -> Outcome {
        self.write(document).map(|losses| losses.iter().for_each(|loss| console.warn(loss)))
    }
}

/// Where a picture goes, and what kind of file it is.
pub struct Picture {
    pub target: Target,
    pub kind: &'static str,
}

impl Picture {
    /// The kinds of file that hold a figure.
    pub const FIGURES: &[&str] = &["png", "svg"];

    /// The kind is the one `asked` for, or else the extension. It must be among `kinds`.
    pub fn new(
        path: &Path,
        asked: Option<&str>,
        kinds: &[&'static str],
        json: bool,
    ) -> Outcome<Picture> {
        let extension = path.extension().unwrap_or(path.as_os_str()).to_string_lossy();
        let name = asked.unwrap_or(if extension == "-" { kinds[0] } else { &extension });
        let kind = kinds.iter().find(|kind| kind.eq_ignore_ascii_case(name)).ok_or_else(|| {
            Failure::Usage(Some(message!("usage-picture", name = name, kinds = kinds.join(", "))))
        })?;
        Ok(Picture { target: Target::new(path, json)?, kind })
    }

    pub fn save(&self, figure: &Figure) -> Outcome {
        self.target.save(&if self.kind == "svg" {
            figure.svg().into_bytes()
        } else {
            figure.image().png()
        })
    }
}
