//! Putting a pattern on its grid.

use std::str::FromStr;

use crate::document::Cells;
use crate::error::{Error, ErrorKind, Result};
use crate::pattern::node::LEAF_BYTES;
use crate::{Count, Document, Point, Rect, Topology, message};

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
        let grid = match (crate::rule::fold(kind).as_str(), size) {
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

/// Moves the cells onto the `asked` grid or the document's own, and drops those that fall outside.
pub fn on_grid(
    mut document: Document,
    placement: &Placement,
    asked: Option<Grid>,
    memory: u64,
) -> Result<Document> {
    let own = document.topology;
    let (wanted, (dx, dy)) = match asked {
        None => (own, offset(&document, placement, own)?),
        Some(Grid::Exactly(topology)) => (topology, offset(&document, placement, topology)?),
        Some(grid) => match own.rect() {
            Some(rect) => {
                (grid.sized(&rect.width, &rect.height)?, offset(&document, placement, own)?)
            }
            None => {
                let frame =
                    document.frame.clone().unwrap_or_else(|| with_margin(document.cells.extent()));
                (grid.sized(&frame.width, &frame.height)?, to_middle(&frame))
            }
        },
    };
    let topology = document.rule.fit(wanted)?;
    if topology != wanted {
        document.warnings.push(message!("grid-enlarged", grid = topology.describe()));
    }
    document.topology = topology;
    let Some(extent) = document.cells.extent().filter(|_| topology != Topology::PLANE) else {
        return Ok(document);
    };
    let fits = |extent: &Rect| topology.covers(extent);
    // A grid that the user chose loses no cell if it is large enough.
    let rescue = asked.is_some()
        && !fits(&extent.moved(&dx, &dy))
        && topology.holds(&extent.width, &extent.height);
    let (dx, dy) = if rescue { to_middle(&extent) } else { (dx, dy) };
    document.frame = None;
    if dx == 0 && dy == 0 && fits(&extent) {
        return Ok(document);
    }
    if let Cells::Soup(soup) = &document.cells {
        Error::check_memory(soup.leaves() * LEAF_BYTES, memory)?;
    }
    let moved = document.pattern().moved(&dx, &dy);
    let kept = moved.crop(&topology.or_else(&extent.moved(dx, dy)));
    let dropped = moved.population() - kept.population();
    if dropped > 0 {
        document.warnings.push(message!(
            "cells-outside",
            count = dropped,
            grid = topology.describe()
        ));
    }
    Ok(document.with_pattern(kept))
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

fn with_margin(cells: Option<Rect>) -> Rect {
    cells.unwrap_or(Rect::new(0, 0, 0, 0)).grown(MARGIN)
}
