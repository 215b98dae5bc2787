//! The layout of a whole circuit, and the time that it takes.

use super::bus::{self, Bus};
use super::gates::{Network, Stage};
use super::hull::Hull;
use super::layout::{Layout, Source};
use super::stream::{Axis, GENERATIONS_PER_ROW, Stream};
use super::{tree, wire};

/// A Gosper gun's. Its first glider may take as long to appear.
const PERIOD: i32 = 30;

/// A wire waits up to 60 generations for its next glider, and a branch stops a gun as many later.
const WIRE_LAG: i32 = 120;

/// The empty cells between two pieces that share nothing.
const GAP: i32 = 6;

/// The layout, and a generation from which every lamp is right.
pub fn plan(network: &Network) -> (Layout, i32) {
    let pieces = pieces(network);
    let height = pieces.iter().map(|piece| piece.bounds.length(Axis::Y)).max().unwrap_or(0);
    let settled = GENERATIONS_PER_ROW * height + PERIOD + WIRE_LAG * network.wires as i32;
    // Of ever narrower shelves, take those that fit the smallest square.
    let total: i32 = pieces.iter().map(|piece| piece.bounds.length(Axis::X) + GAP).sum();
    let widths = std::iter::successors(Some(total), |width| Some(width * 9 / 10));
    let shelves = widths.take_while(|&width| width > 0).map(|width| shelve(&pieces, width));
    let (corners, _) = shelves.min_by_key(|(_, side)| *side).unwrap_or_default();
    let mut layout = Layout::new();
    for (piece, (x, y)) in pieces.into_iter().zip(corners) {
        let (dx, dy) = (x - piece.bounds.low(Axis::X), y - piece.bounds.low(Axis::Y));
        layout.add(piece, dx, dy);
    }
    (at_origin(layout), settled - settled % PERIOD + PERIOD)
}

/// The same cells, with their top left corner at (0, 0), where a file without a position puts it.
fn at_origin(mut layout: Layout) -> Layout {
    let cells = Hull::of(layout.parts.iter().flat_map(|part| part.cells()));
    let (x, y) = (cells.low(Axis::X), cells.low(Axis::Y));
    // A part that is moved to another row would start in another phase.
    layout.parts.iter_mut().for_each(|part| part.place.delay += GENERATIONS_PER_ROW * y);
    let mut moved = Layout::new();
    moved.add(layout, -x, -y);
    moved
}

/// Each tree that needs no wire, and then the bus with all the others.
fn pieces(network: &Network) -> Vec<Layout> {
    let lay = |stage| match stage {
        Stage::Lamp { gate, output } => (tree::lamp(&network.gates, gate, output), None),
        Stage::Wire { gate } => {
            let Source { layout, end } = wire::drive(tree::lay(&network.gates, gate, Stream::LEFT));
            (layout, Some(end))
        }
    };
    let trees: Vec<(Layout, Option<Stream>)> = network.stages.iter().copied().map(lay).collect();
    let mut taps = vec![0; network.wires];
    for (wire, _) in trees.iter().flat_map(|(layout, _)| bus::taps(layout)) {
        taps[wire] += 1;
    }
    let mut bus = Bus::new(taps);
    let mut pieces = Vec::new();
    for (layout, wire) in trees {
        match wire {
            Some(end) => bus.add_driver(Source { layout, end }),
            None if bus::taps(&layout).next().is_none() => pieces.push(layout),
            None => _ = bus.add(layout),
        }
    }
    if network.wires > 0 {
        pieces.push(bus.finish());
    }
    pieces
}

/// Sets pieces in order, as words on lines of some width. Returns the top left corner of each, and the
/// longer side of the whole.
fn shelve(pieces: &[Layout], width: i32) -> (Vec<(i32, i32)>, i32) {
    let mut corners = Vec::new();
    let (mut x, mut y) = (0, 0);
    let (mut right, mut bottom) = (0, 0);
    for piece in pieces {
        if x > 0 && x + piece.bounds.length(Axis::X) > width {
            (x, y) = (0, bottom);
        }
        corners.push((x, y));
        x += piece.bounds.length(Axis::X) + GAP;
        right = right.max(x);
        bottom = bottom.max(y + piece.bounds.length(Axis::Y) + GAP);
    }
    (corners, right.max(bottom))
}
