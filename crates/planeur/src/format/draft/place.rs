//! Putting a pattern on its grid.

use std::str::FromStr;

use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::document::{Cells, Document};
use crate::message;
use crate::pattern::node::LEAF_BYTES;
use crate::rule::Topology;

/// The dead cells on each side of a pattern that has no frame, when it sets the size of its grid.
const MARGIN: i64 = 16;

/// The grid to read a pattern onto.
///
/// It parses from `plane`, `torus` and `bounded`, in French too, with or without a size as in
/// `torus:33x13`, and from a suffix such as `:K40*,20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grid {
    /// This very topology.
    Exactly(Topology),
    /// A torus the size of the pattern's frame, or else of its cells with a margin of 16.
    Torus,
    /// A bounded grid, sized in the same way.
    Bounded,
}

impl From<Topology> for Grid {
    fn from(topology: Topology) -> Grid {
        Grid::Exactly(topology)
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid> {
        let unknown = || Error::new(ErrorKind::Topology, message!("grid-unknown", grid = text));
        let (kind, size) =
            text.split_once(':').map_or((text, None), |(kind, size)| (kind, Some(size)));
        let grid = match (crate::base::names::fold(kind).as_str(), size) {
            ("", Some(_)) => return text.parse().map(Grid::Exactly),
            ("plane" | "plan", None) => Grid::Exactly(Topology::PLANE),
            ("torus" | "tore" | "boule", _) => Grid::Torus,
            ("bounded" | "bornee" | "borne", _) => Grid::Bounded,
            _ => return Err(unknown()),
        };
        let Some(size) = size else { return Ok(grid) };
        let (width, height) = size.split_once(['x', 'X', '×', ',']).unwrap_or((size, size));
        let side = |side: &str| side.trim().parse::<u128>().map(Count::from).map_err(|_| unknown());
        grid.sized(&side(width)?, &side(height)?).map(Grid::Exactly)
    }
}

impl Grid {
    fn sized(self, width: &Count, height: &Count) -> Result<Topology> {
        match self {
            Grid::Exactly(topology) => Ok(topology),
            Grid::Torus => format!(":T{width},{height}").parse(),
            Grid::Bounded => format!(":P{width},{height}").parse(),
        }
    }
}

/// What a format says of where its cells go on a grid.
pub enum Placement {
    /// They keep their coordinates.
    Fixed,
    /// This box goes in the middle if it fits, and else in the top left corner.
    Centred(Rect),
    /// This box goes in the middle, whatever its size.
    Middle(Rect),
    /// As MCell does: their bounding box goes in the middle, rounded the other way.
    Board,
}

/// What the user has chosen in place of the document's own.
#[derive(Clone, Copy)]
pub struct Choices {
    pub grid: Option<Grid>,
    pub has_rule: bool,
}

/// Moves the cells onto the grid that is asked for, which must hold them all, or else onto the document's
/// own. That one keeps Golly's meaning: cells outside it are dropped, and a long range enlarges it.
pub fn on_grid(
    mut document: Document,
    placement: &Placement,
    choices: Choices,
    memory: u64,
) -> Result<Document> {
    let own = document.topology;
    let asked = choices.grid;
    let (wanted, (dx, dy)) = match asked {
        None => (own, offset(&document, placement, own)?),
        Some(Grid::Exactly(topology)) => (topology, offset(&document, placement, topology)?),
        Some(grid) => match own.rect() {
            Some(rect) => {
                (grid.sized(&rect.width, &rect.height)?, offset(&document, placement, own)?)
            }
            None => {
                let frame = document.frame.clone().unwrap_or_else(|| with_margin(&document));
                (grid.sized(&frame.width, &frame.height)?, to_middle(&frame))
            }
        },
    };
    let topology = document.rule.fit(wanted)?;
    let holds_cells =
        document.cells.extent().is_none_or(|cells| wanted.holds(&cells.width, &cells.height));
    if asked.is_some() && !holds_cells
        || topology != wanted && (asked.is_some() || choices.has_rule)
    {
        return Err(too_small(&document, wanted));
    }
    if topology != wanted {
        document.warnings.push(message!("grid-enlarged", grid = topology.describe()));
    }
    document.topology = topology;
    let keeps_parity = document.rule.has_even_grids();
    let stays = topology == Topology::PLANE && (own == topology || !keeps_parity);
    if stays {
        return Ok(document);
    }
    let Some(extent) = document.cells.extent() else {
        return Ok(document.with_annotations_mapped(&|cell| cell.moved(&dx, &dy)));
    };
    let fits = |extent: &Rect| topology.covers(extent);
    let must_centre = asked.is_some() && !fits(&extent.moved(&dx, &dy));
    let (dx, dy) = if must_centre { to_middle(&extent) } else { (dx, dy) };
    let (dx, dy) = match even_cell(&document, placement, own, topology).filter(|_| keeps_parity) {
        Some(even) => {
            let room = if let Placement::Centred(rect) = placement { rect } else { &extent };
            let room = if asked.is_some() { &extent } else { room };
            keeping_parity((dx, dy), &even, room, topology)
        }
        None => (dx, dy),
    };
    document.frame = None;
    if asked.is_some() && !fits(&extent.moved(&dx, &dy)) {
        return document.moved(dx, dy);
    }
    if dx == 0 && dy == 0 && fits(&extent) {
        return Ok(document);
    }
    if let Cells::Soup(soup) = &document.cells {
        Error::check_memory(soup.leaves() * LEAF_BYTES, memory)?;
    }
    let moved = document.pattern().moved(&dx, &dy);
    let kept = moved.crop(&topology.or_else(&extent.moved(&dx, &dy)));
    let dropped = moved.population() - kept.population();
    if dropped > 0 {
        document.warnings.push(message!(
            "cells-outside",
            count = dropped,
            grid = topology.describe()
        ));
    }
    Ok(document.with_pattern(kept).with_annotations_mapped(&|cell| cell.moved(&dx, &dy)))
}

/// A cell that has an even column and an even row as the cells were read, unless they may lie anyhow.
fn even_cell(
    document: &Document,
    placement: &Placement,
    own: Topology,
    grid: Topology,
) -> Option<Point> {
    match placement {
        _ if matches!(document.cells, Cells::Soup(_)) => None,
        Placement::Centred(rect) | Placement::Middle(rect) => Some(rect.corner()),
        Placement::Fixed => Some(own.first_cell()),
        Placement::Board => (own != grid).then(Point::default),
    }
}

/// The move that leaves a cell even on a grid. It is one cell longer than `way` where need be, or one
/// shorter if a rectangle would then no longer fit.
fn keeping_parity(
    way: (Count, Count),
    even: &Point,
    room: &Rect,
    topology: Topology,
) -> (Count, Count) {
    let grid = topology.or_else(&room.moved(&way.0, &way.1).grown(1));
    let first = topology.first_cell();
    let along = |way: Count, place: Count, end: Count, edge: Count| match (&place + &way).bit(0) {
        false => way,
        true if &end + &way == edge => way - 1,
        true => way + 1,
    };
    (
        along(way.0, &even.x - first.x, room.right(), grid.right()),
        along(way.1, &even.y - first.y, room.bottom(), grid.bottom()),
    )
}

/// The refusal of a grid, which names the smallest that holds the cells and the rule's range.
fn too_small(document: &Document, grid: Topology) -> Error {
    let cells = document.cells.extent().unwrap_or(Rect::new(0, 0, 1, 1));
    let least_side = Count::from(document.rule.least_side());
    let [width, height] = [&cells.width, &cells.height].map(|side| side.max(&least_side));
    let cause = if grid.holds(&cells.width, &cells.height) {
        message!("grid-below-range", rule = document.rule.to_string())
    } else {
        message!("grid-below-cells", width = &cells.width, height = &cells.height)
    };
    let message = message!(
        "grid-smallest",
        cause = cause.with("grid", grid.describe()),
        smallest = grid.respelled(width, height)
    );
    Error::new(ErrorKind::Topology, message)
}

/// How far the cells move to lie on a grid.
fn offset(
    document: &Document,
    placement: &Placement,
    topology: Topology,
) -> Result<(Count, Count)> {
    let topology = document.rule.fit(topology)?;
    let grid = topology.or_else(&Rect::new(0, 0, 0, 0));
    let Point { x, y } = grid.corner();
    Ok(match placement {
        _ if topology == Topology::PLANE => Default::default(),
        Placement::Fixed => Default::default(),
        Placement::Centred(rect)
            if rect.width > 0 && rect.height > 0 && topology.holds(&rect.width, &rect.height) =>
        {
            to_middle(rect)
        }
        Placement::Centred(rect) => (x - &rect.x, y - &rect.y),
        Placement::Middle(rect) => to_middle(rect),
        Placement::Board => {
            let cells = document.cells.extent().unwrap_or_else(|| grid.clone());
            let indent = |side: Count, length| (side + 1 - length).div_rem(&2.into()).0;
            (x + indent(grid.width, cells.width), y + indent(grid.height, cells.height))
        }
    })
}

fn to_middle(rect: &Rect) -> (Count, Count) {
    let middle = Rect::centred(&rect.width, &rect.height);
    (middle.x - &rect.x, middle.y - &rect.y)
}

fn with_margin(document: &Document) -> Rect {
    let cells = document.cells.extent().unwrap_or(Rect::new(0, 0, 0, 0));
    let frame = cells.grown(MARGIN.max(document.rule.reach()));
    let side = |side: &Count| side + i64::from(document.rule.has_even_grids() && side.bit(0));
    Rect::new(&frame.x, &frame.y, side(&frame.width), side(&frame.height))
}
