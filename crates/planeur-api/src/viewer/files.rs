//! Patterns on their way into the page, and texts on their way out.

use planeur::Document;
use planeur_view::Action;
use serde::Deserialize;

use super::call::Call;
use super::source::{Offer, Source};
use crate::refusal::{Outcome, Refusal};

fn open(source: &Source, call: &mut Call) -> Outcome<Document> {
    let read = source.read(&source.reader(call.viewer.reader())?, call.bytes);
    let remedy = read.as_ref().err().and_then(planeur::Error::remedy);
    call.viewer.offer = remedy.map(|remedy| source.offer(remedy, call.bytes));
    let document = read.map_err(|error| match &source.file {
        Some(file) => Refusal::in_file(error, file),
        None => error.into(),
    })?;
    Ok(titled(document, source.title.as_deref()))
}

pub fn load(call: &mut Call, source: Source) -> Outcome {
    let document = open(&source, call)?;
    if source.fresh == Some(true) {
        call.viewer.restart(document)
    } else {
        call.viewer.act(Action::Load(document.into()))
    }
}

/// Loads the file that was last refused, in the way that the state has offered.
pub fn remedy(call: &mut Call, (): ()) -> Outcome {
    let Some(Offer { source, bytes, .. }) = call.viewer.offer.take() else { return Ok(()) };
    load(
        &mut Call { viewer: call.viewer, bytes: &bytes, budget: call.budget, file: Vec::new() },
        source,
    )
}

/// Gives the cells the rule or the grid of `source`.
pub fn adapt(call: &mut Call, source: Source) -> Outcome {
    let document = source.reader(call.viewer.reader())?.adopt(&call.viewer.player.document()?)?;
    call.viewer.act(Action::Adapt(document.into()))
}

/// The same, but where `source` asks for no rule or no grid, the cells get that of its pattern.
pub fn readapt(call: &mut Call, source: Source) -> Outcome {
    let own = open(&Source { rule: None, grid: None, ..source.clone() }, call)?;
    let mut reader = source.reader(call.viewer.reader())?;
    let mut document = call.viewer.player.document()?;
    if source.rule.is_none() {
        document = document.with_rule(own.rule().clone());
    }
    if source.grid.is_none() && !source.rule.is_some_and(|rule| rule.contains(':')) {
        reader = reader.grid(own.topology());
    }
    let adapted = reader.adopt(&document)?;
    let has_lost_nothing = adapted.warnings().is_empty();
    call.viewer.act(Action::Adapt(adapted.into()))?;
    if has_lost_nothing {
        // A script has done this, and its reader need not hear that the start has moved.
        call.viewer.player.take_notice();
    }
    Ok(())
}

/// With no source, it takes the cells last copied. A link opens.
pub fn paste(call: &mut Call, source: Option<Source>) -> Outcome {
    let Some(source) = source else { return call.viewer.act(Action::Paste(None)) };
    let file = open(&source, call)?;
    let player = &call.viewer.player;
    // An empty view takes a file's rule and grid, and keeps its own if the file has the usual ones.
    let [usual, here] = [&Document::default(), player.heading()].map(Document::rule_and_grid);
    let is_empty = player.population() == 0 && !player.heading().has_annotations();
    let replaces_nothing = is_empty && (file.rule_and_grid() != usual || here == usual);
    if replaces_nothing || str::from_utf8(call.bytes).is_ok_and(planeur::is_link) {
        return call.viewer.act(Action::Load(file.into()));
    }
    call.viewer.act(Action::Paste(Some(file.into())))
}

/// The cells last copied, as the text of a file.
pub fn clipboard(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(call.viewer.player.clipboard().text()?)
}

/// The text of a file, the fragment of a link, or the element's tag; or the text of the start or the last edit.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TextKind {
    Text,
    Link,
    Tag,
    LastEdited,
    /// The text of the generation that an animation starts from: that shown, or the start if that leads up to a stop.
    FilmStart,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Write {
    kind: TextKind,
    /// What to name the pattern, in place of its own name.
    title: Option<String>,
}

pub fn titled(document: Document, title: Option<&str>) -> Document {
    match title {
        Some(title) => document.with_name(title),
        None => document,
    }
}

pub fn write(call: &mut Call, Write { kind, title }: Write) -> Outcome<String> {
    let player = &mut call.viewer.player;
    let is_before_stop = player.heading().stop().is_some_and(|stop| *player.generation() <= stop);
    let document = match kind {
        TextKind::LastEdited => player.last_edited().clone(),
        TextKind::FilmStart if is_before_stop => player.last_edited().clone(),
        _ => player.document()?,
    };
    let document = titled(document, title.as_deref());
    Ok(match kind {
        TextKind::Text | TextKind::LastEdited | TextKind::FilmStart => document.text()?,
        TextKind::Link => document.link()?,
        TextKind::Tag => document.tag()?,
    })
}
