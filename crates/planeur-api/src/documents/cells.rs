//! The cells of a document: a rectangle of them, or all of them in batches.

use std::iter::Peekable;
use std::sync::{Mutex, PoisonError};

use planeur::Point;

use super::call::Call;
use crate::json::{Area, Integer};
use crate::refusal::Outcome;
use crate::report::Rectangle;

/// The most cells in one reply. A pattern may have more than any memory holds.
const BATCH: usize = 4096;

/// The cells that have not been given yet.
type Remaining = Mutex<Peekable<Box<dyn Iterator<Item = Point> + Send>>>;

/// The bytes are the states of an area, in reading order.
pub fn rows(call: &mut Call, area: Area) -> Outcome {
    call.reply.bytes = call.document()?.pattern().rows(&area.rect()?)?;
    Ok(())
}

/// The window that an array shows by default. It warns of what the array will lose.
pub fn array_window(call: &mut Call, (): ()) -> Outcome<Option<Rectangle>> {
    let document = call.document()?;
    call.reply.warnings.extend(document.loss_as_array());
    let bounds = || document.pattern().bounds().map(|bounds| document.even_window(&bounds));
    Ok(document.topology().rect().or_else(bounds).map(Rectangle::from))
}

/// Gives a handle for [`next`].
pub fn start(call: &mut Call, (): ()) -> Outcome {
    let cells = call.document()?.pattern().cells().map(|(cell, _)| cell);
    let cells: Box<dyn Iterator<Item = Point> + Send> = Box::new(cells);
    call.reply.give(Remaining::new(cells.peekable()));
    Ok(())
}

/// Returns an origin, unless no cell is left. The bytes are the x and the y of the next cells from that
/// origin, as little-endian integers of 64 bits.
pub fn next(call: &mut Call, (): ()) -> Outcome<Option<[Integer; 2]>> {
    let mut cells = call.subject::<Remaining>()?.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(first) = cells.peek() else { return Ok(None) };
    let is_near = offset(first, &Point::default()).is_some();
    let origin = if is_near { Point::default() } else { first.clone() };
    for _ in 0..BATCH {
        let Some([x, y]) = cells.peek().and_then(|cell| offset(cell, &origin)) else { break };
        call.reply.bytes.extend(x.to_le_bytes());
        call.reply.bytes.extend(y.to_le_bytes());
        cells.next();
    }
    Ok(Some([origin.x.into(), origin.y.into()]))
}

fn offset(cell: &Point, origin: &Point) -> Option<[i64; 2]> {
    Some([(&cell.x - &origin.x).to_i64()?, (&cell.y - &origin.y).to_i64()?])
}
