//! A drawing on its way to the page's storage, and back.

use planeur::{Document, Result};
use planeur_view::{Action, Player};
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
    /// Whether it has cells that are a person's work.
    is_edited: bool,
    /// The links of its start and of each later edit, unless they are too large to keep.
    edits: Option<Vec<String>>,
}

impl Work {
    pub fn new(player: &Player) -> Work {
        let bytes: u64 = player.edits().map(|edit| edit.pattern().bytes()).sum();
        let has_cells = player.edits().any(|edit| !edit.pattern().is_empty());
        Work {
            number: player.drawing().number,
            is_edited: player.drawing().is_edited && has_cells,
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
    is_edited: bool,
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
        is_edited: player.drawing().is_edited,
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
    viewer.act(Action::Resume { start, edits, later, is_edited: snapshot.is_edited })?;
    if let Some(view) = snapshot.view {
        viewer.act(Action::Show(view.rect()?))?;
    }
    viewer.kept_edition = viewer.kept_edition.and(Some(viewer.player.edition()));
    Ok(Work::new(&viewer.player))
}
