//! What a document says of itself.

use planeur::{Document, message};
use serde::Serialize;

use super::call::Call;
use crate::json::Integer;
use crate::refusal::Outcome;
use crate::report::Rectangle;

/// All that is known without looking at the cells.
#[derive(Serialize)]
pub struct Setting {
    name: Option<String>,
    generation: Integer,
    /// The rule with its grid.
    rule: String,
    /// The whole of a finite grid.
    grid: Option<Rectangle>,
    states: u16,
    reach: i64,
    has_b0: bool,
    has_live_background: bool,
    runs_in_pieces: bool,
}

pub fn setting(call: &mut Call, (): ()) -> Outcome<Setting> {
    let document = call.document()?;
    Ok(Setting {
        name: document.name().map(str::to_owned),
        generation: document.generation().into(),
        rule: document.rule_and_grid(),
        grid: document.topology().rect().map(Rectangle::from),
        states: document.rule().states(),
        reach: document.rule().reach(),
        has_b0: document.rule().has_b0(),
        has_live_background: document.has_live_background(),
        runs_in_pieces: document.runs_in_pieces(),
    })
}

#[derive(Serialize)]
pub struct Extent {
    population: Integer,
    bounds: Option<Rectangle>,
}

pub fn extent(call: &mut Call, (): ()) -> Outcome<Extent> {
    let pattern = call.document()?.pattern();
    Ok(Extent {
        population: pattern.population().into(),
        bounds: pattern.bounds().map(Rectangle::from),
    })
}

/// The name, the generation and the population, in words.
pub fn describe(call: &mut Call, (): ()) -> Outcome<String> {
    let document = call.document()?;
    Ok(call.say(&match document.name() {
        Some(name) => message!("labelled", label = name, text = document.describe()),
        None => document.describe(),
    }))
}

/// The text of its file.
pub fn text(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(call.document()?.text()?)
}

pub fn same_cells(call: &mut Call, (): ()) -> Outcome<bool> {
    Ok(call.document()?.pattern() == call.other::<Document>()?.pattern())
}
