//! Saving patterns and pictures, in the format that their file's name asks for.

use std::path::Path;

use planeur::picture::Figure;
use planeur::{Document, Format, Message};
use planeur_api::picture::PictureKind;
use planeur_host::encoding::Encoding;

use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::target::Target;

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
        self.encoding.format()
    }

    /// Refuses to lose a part of the file that the pattern comes from.
    pub fn check_source(&self, source: Option<&Path>) -> Outcome {
        let loss = self.encoding.loss_of_source(self.target.path(), source);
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
    pub kind: PictureKind,
}

impl Picture {
    /// The kind is the one `asked` for, or else the extension. It must be among those `offered`.
    pub fn new(
        path: &Path,
        asked: Option<&str>,
        offered: &[PictureKind],
        json: bool,
    ) -> Outcome<Picture> {
        let name = path.to_string_lossy();
        let file = (name != "-").then_some(&*name);
        let kind = PictureKind::choose(asked, file, offered).map_err(Failure::usage)?;
        Ok(Picture { target: Target::new(path, json)?, kind })
    }

    pub fn save(&self, figure: &Figure) -> Outcome {
        self.target.save(&self.kind.encode(figure))
    }
}
