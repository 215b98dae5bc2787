//! Saving patterns and pictures, in the format that their file's name asks for.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use planeur::picture::Figure;
use planeur::{Document, Format, Message, message};

use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::machine;
use crate::target::{self, Target};

/// The script of the `<planeur-life>` element and of the app.
pub const SCRIPT: &str = include_str!("../planeur.js");

pub struct Encoding {
    pub format: Format,
    gzip: bool,
}

pub fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// The refusal of an export over the pattern's own file, if that holds anything that it would lose.
pub fn loss_of_source(path: &Path, format: Format, source: Option<&Path>) -> Option<Message> {
    source.filter(|source| format.is_export() && target::is_same_file(path, source))?;
    let held = machine::reader().read(File::open(path).ok()?).ok()?;
    let what = held.losses(format).into_iter().next()?;
    let cause = message!("export-over-source", format = format.to_string(), what = what);
    Some(message!("in-file", file = path.display().to_string(), cause = cause))
}

impl Encoding {
    pub fn new(path: &Path, format: Option<Format>) -> planeur::Result<Encoding> {
        let gzip = is_gzip(path);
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

    pub fn format(&self) -> Format {
        self.encoding.format
    }

    /// Refuses to lose a part of the file that the pattern comes from.
    pub fn check_source(&self, source: Option<&Path>) -> Outcome {
        let loss = loss_of_source(self.target.path(), self.format(), source);
        loss.map_or(Ok(()), |loss| Err(Failure::Refusal(loss, None)))
    }

    /// Refuses a format that may not hold what a document becomes.
    pub fn check_future_fit(&self, document: &Document) -> Outcome {
        document.check_future_fit(self.format()).map_err(|error| self.target.failure(error))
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
