//! Two histories that differ at first in one cell.

use planeur::{Divergence, Rect};
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::questions::fate;
use crate::json::{Area, Cell};
use crate::refusal::Outcome;

/// The generations over which they are compared.
const GENERATIONS: u64 = 500;

/// The cells shown around their starts, and around what has spread to the edge of the view.
const FIRST_MARGIN: i64 = 2;
const LATER_MARGIN: i64 = 3;

/// Among more cells than this, ships are not looked for at each generation.
const MAX_SORTED_CELLS: i64 = 2_000;

/// In pixels.
const PLOT_HEIGHT: u32 = 260;

/// The cell to flip, and the width of the plot in pixels.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diverge {
    cell: Option<Cell>,
    width: u32,
}

/// The cell that is flipped, the cells to show, the two starts, and the plot of their difference.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DivergenceStudy {
    cell: Cell,
    room: Area,
    twins: Vec<Twin>,
    svg: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Twin {
    title: String,
    fate: String,
    link: String,
}

/// By default the cell flipped is one that makes a difference. With no cells, it takes the R-pentomino.
pub fn diverge(call: &mut Call, Diverge { cell, width }: Diverge) -> Outcome<DivergenceStudy> {
    let mut document = call.viewer.player.document()?;
    if document.pattern().is_empty() {
        document = call.viewer.reader().named("r-pentomino")?;
    }
    let cell = match cell {
        Some(cell) => cell.point()?,
        None => Divergence::most_telling_cell(&document, &call.viewer.settings(), call.budget)?,
    };
    let mut divergence = Divergence::new(&document, &cell, &call.viewer.settings())?;
    let measures = divergence.measure(GENERATIONS, 1, call.budget)?;
    let mut room = Rect::from(&cell);
    let mut twins = Vec::new();
    for (start, title) in divergence.starts().iter().zip(divergence.titles()) {
        if let Some(bounds) = start.pattern().bounds() {
            room = room.hull(&bounds);
        }
        let fate = fate(call, start)?;
        twins.push(Twin {
            title: call.viewer.say(&title),
            fate: call.viewer.say(&fate.describe()),
            link: start.link()?,
        });
    }
    Ok(DivergenceStudy {
        cell: Cell::from(&cell),
        room: Area::from(&room.grown(FIRST_MARGIN)),
        twins,
        svg: call.viewer.illustrator().size([width, PLOT_HEIGHT]).spread(&measures)?.svg(),
    })
}

/// A room that holds another, and all the cells but the ships that leave the rest behind.
pub fn widen(Call { viewer, budget, .. }: &mut Call, room: Area) -> Outcome<Area> {
    let room = room.rect()?;
    let document = viewer.player.document()?;
    let is_inside = |cells: &Rect| room.covers(&cells.grown(1));
    let mut cells = document.pattern().bounds().filter(|cells| !is_inside(cells));
    let is_open = document.topology().rect().is_none();
    if cells.is_some() && is_open && document.pattern().population() <= MAX_SORTED_CELLS {
        let mut objects = document.clusters(&viewer.settings(), *budget)?;
        objects.retain(|object| !object.species.as_ref().is_some_and(|species| species.is_ship()));
        let places = objects.iter().filter_map(|object| object.pattern.bounds());
        cells = places.reduce(|a, b| a.hull(&b)).or(cells).filter(|cells| !is_inside(cells));
    }
    let Some(cells) = cells else { return Ok(Area::from(&room)) };
    let margin = if is_open { LATER_MARGIN } else { 1 };
    Ok(Area::from(&room.hull(&cells.grown(margin))))
}
