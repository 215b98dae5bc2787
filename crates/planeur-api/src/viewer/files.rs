//! Patterns on their way into the page, and texts and pictures on their way out.

use planeur::{Document, Reader, Result};
use planeur_view::Action;
use serde::{Deserialize, Serialize};

use super::call::Call;
use crate::picture::{Layout, PictureKind};
use crate::reading;
use crate::refusal::{Outcome, Refusal};

/// A pattern is given by its name or its link, or else by the bytes that come with the request.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Source {
    name: Option<String>,
    link: Option<String>,
    /// What to call the bytes in a message.
    file: Option<String>,
    rule: Option<String>,
    grid: Option<String>,
    alive: Option<String>,
    /// Whether it starts a new history.
    fresh: Option<bool>,
}

impl Source {
    fn reader(&self, call: &Call) -> Result<Reader> {
        let Source { rule, grid, alive, .. } = self;
        reading::configure(call.viewer.reader(), rule.as_deref(), grid.as_deref(), alive.as_deref())
    }

    fn open(&self, call: &Call) -> Outcome<Document> {
        let reader = self.reader(call)?;
        if let Some(name) = &self.name {
            return Ok(reader.named(name)?);
        }
        if let Some(link) = &self.link {
            return Ok(reader.link(link)?);
        }
        match &self.file {
            Some(file) => reader.read(call.bytes).map_err(|error| Refusal::in_file(error, file)),
            None if call.bytes.trim_ascii().is_empty() => Ok(reader.adopt(&Document::default())?),
            None => Ok(reader.read(call.bytes)?),
        }
    }
}

pub fn load(call: &mut Call, source: Source) -> Outcome {
    let document = source.open(call)?;
    if source.fresh == Some(true) {
        call.viewer.restart(document)
    } else {
        call.viewer.act(Action::Load(document.into()))
    }
}

/// Gives the cells the rule or the grid of `source`.
pub fn adapt(call: &mut Call, source: Source) -> Outcome {
    let document = source.reader(call)?.adopt(&call.viewer.player.document()?)?;
    call.viewer.act(Action::Adapt(document.into()))
}

/// With no source, it lays the cells last copied.
pub fn paste(call: &mut Call, source: Option<Source>) -> Outcome {
    let Some(source) = source else { return call.viewer.act(Action::Paste(None)) };
    let player = &call.viewer.player;
    // Into an empty view, a pasted file brings its rule and its grid.
    if player.population() == 0 && player.clipboard().is_empty() {
        return load(call, source);
    }
    let file = source.open(call)?;
    call.viewer.act(Action::Paste(Some(file.into())))
}

/// The cells last copied, as the text of a file.
pub fn clipboard(call: &mut Call, (): ()) -> Outcome<String> {
    let player = &call.viewer.player;
    let rule = player.heading().rule().clone();
    Ok(Document::new(player.clipboard().clone()).with_rule(rule).text()?)
}

/// The text of a file, the fragment of a link, or the element's tag.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TextKind {
    Text,
    Link,
    Tag,
}

pub fn write(call: &mut Call, kind: TextKind) -> Outcome<String> {
    let document = call.viewer.player.document()?;
    Ok(match kind {
        TextKind::Text => document.text()?,
        TextKind::Link => document.link()?,
        TextKind::Tag => document.tag()?,
    })
}

/// The bytes that come with the reply.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Uint8Array<ArrayBuffer>"))]
pub struct Attachment;

/// For a page, the bytes that come with the request are its script.
pub fn save(call: &mut Call, kind: PictureKind) -> Outcome<Attachment> {
    let illustrator = call.viewer.illustrator();
    let document = &call.viewer.player.document()?;
    let script = String::from_utf8_lossy(call.bytes);
    call.file = kind.draw(Layout::Still, &illustrator, document, &script, call.budget)?;
    Ok(Attachment)
}
