//! What a person adds to the view: pieces, labels, arrows and circuits.

use planeur::message;
use planeur_view::{self as view, Action};
use serde::Serialize;

use super::call::Call;
use crate::refusal::Outcome;

/// Makes a pattern of the gallery float as a piece. If the grid is too small for it, the reply says so instead.
pub fn piece(Call { viewer, .. }: &mut Call, name: String) -> Outcome<Option<String>> {
    let piece = viewer.reader().named(&name)?;
    let topology = viewer.player.heading().topology();
    if let Some((grid, cells)) = topology.rect().zip(piece.pattern().bounds())
        && (cells.width > grid.width || cells.height > grid.height)
    {
        let misfit = message!("view-piece-too-large", grid = topology.describe());
        return Ok(Some(viewer.say(&misfit)));
    }
    viewer.act(Action::Piece(piece.into()))?;
    Ok(None)
}

pub fn annotate(call: &mut Call, is_wanted: bool) -> Outcome {
    call.viewer.act(Action::Annotate(is_wanted))
}

/// What is written at a place that has been tapped. The requests `label` and `removeArrow` act there.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Spot {
    label: Option<String>,
    has_arrow: bool,
}

impl From<view::Spot> for Spot {
    fn from(view::Spot { label, arrow, .. }: view::Spot) -> Spot {
        Spot { label: label.map(|label| label.text().to_owned()), has_arrow: arrow.is_some() }
    }
}

pub fn label(call: &mut Call, text: String) -> Outcome {
    call.viewer.act(Action::Label(text))
}

pub fn remove_arrow(call: &mut Call, (): ()) -> Outcome {
    call.viewer.act(Action::RemoveArrow)
}

/// A refusal names no line, as the page's field has only one.
pub fn circuit(call: &mut Call, formula: String) -> Outcome {
    let outcome = call.viewer.player.act(Action::Circuit(formula));
    outcome.map_err(|error| error.message().clone().into())
}

pub fn switch(call: &mut Call, input: usize) -> Outcome {
    call.viewer.act(Action::Switch(input))
}

/// A circuit's switches and lamps, each with its name and whether it is on.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Signals {
    formula: String,
    switches: Vec<(String, bool)>,
    lamps: Vec<(String, bool)>,
    has_result: bool,
}

impl From<view::Signals> for Signals {
    fn from(view::Signals { formula, switches, lamps, has_result }: view::Signals) -> Signals {
        let [switches, lamps] = [switches, lamps]
            .map(|signals| signals.into_iter().map(|signal| (signal.name, signal.is_on)).collect());
        Signals { formula, switches, lamps, has_result }
    }
}
