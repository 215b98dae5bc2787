//! A drawing on its way to the page's storage, and back.

use planeur::{Document, Result};
use planeur_view::{self as view, Action, Player};
use serde::{Deserialize, Serialize};

use super::call::Call;
use crate::json::Area;
use crate::refusal::Outcome;

/// No browser's storage would hold a drawing that takes more memory than this.
const MAX_KEPT_BYTES: u64 = 20_000_000;

/// The drawing that is on the screen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Work {
    /// It tells this drawing from the viewer's others.
    number: u64,
    /// The number of the drawing that it was made from.
    copy_of: Option<u64>,
    change: Change,
    is_empty: bool,
    /// The links of its start and of each later edit, unless they are too large to keep.
    edits: Option<Vec<String>>,
}

/// What last happened to a drawing: it came onto the screen, some of its cells were edited, all were replaced,
/// or one of its own edits was undone or redone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Change {
    Opened,
    Edited,
    Replaced,
    Undone,
}

impl From<view::Change> for Change {
    fn from(change: view::Change) -> Change {
        match change {
            view::Change::Opened => Change::Opened,
            view::Change::Edited => Change::Edited,
            view::Change::Replaced => Change::Replaced,
            view::Change::Undone => Change::Undone,
        }
    }
}

impl Work {
    pub fn new(player: &Player) -> Work {
        let bytes: u64 = player.edits().map(|edit| edit.pattern().bytes()).sum();
        Work {
            number: player.drawing().number,
            copy_of: player.drawing().copy_of,
            change: player.change().into(),
            is_empty: player
                .edits()
                .all(|edit| edit.pattern().is_empty() && !edit.has_annotations()),
            edits: if bytes <= MAX_KEPT_BYTES { links(player).ok() } else { None },
        }
    }
}

fn links(player: &Player) -> Result<Vec<String>> {
    player.edits().map(Document::link).collect()
}

/// From now on, the state has the [`Work`] whenever that changes.
pub fn keep(call: &mut Call, (): ()) -> Outcome {
    call.viewer.kept_edition = Some(call.viewer.player.edition());
    Ok(())
}

/// What a viewer needs to go on where another left off.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    edits: Vec<String>,
    /// The link of the generation shown, if it is after the last edit.
    later: Option<String>,
    view: Option<Area>,
}

pub fn snapshot(call: &mut Call, (): ()) -> Outcome<Snapshot> {
    let player = &mut call.viewer.player;
    let shown = player.document()?;
    let is_later = player.edits().all(|edit| edit.generation() < shown.generation());
    let view = player.subject().cloned().unwrap_or_else(|| player.viewport().window());
    Ok(Snapshot {
        edits: links(player)?,
        later: is_later.then(|| shown.link()).transpose()?,
        view: Some(Area::from(&view)),
    })
}

/// Undo goes back to what was shown before. The work comes in the reply, and not in the state.
pub fn resume(Call { viewer, .. }: &mut Call, snapshot: Snapshot) -> Outcome<Work> {
    let reader = viewer.reader();
    let mut edits = snapshot.edits.iter().map(|link| reader.link(link));
    let start = edits.next().unwrap_or_else(|| reader.link(""))?.into();
    let edits = edits.collect::<Result<_>>()?;
    let later = snapshot.later.map(|link| reader.link(&link)).transpose()?.map(Box::new);
    let view = snapshot.view.map(|view| view.rect()).transpose()?;
    viewer.act(Action::Resume { start, edits, later, view })?;
    viewer.kept_edition = viewer.kept_edition.and(Some(viewer.player.edition()));
    Ok(Work::new(&viewer.player))
}
