//! Grids as people type them: characters, tables, lists and coordinates.
//!
//! The text is first cut into a sheet of marks, by `list` or `table`. The sheet is then either
//! `coordinates`, or a `grid` whose marks the `legend` turns into states. Where two readings are
//! possible the text is refused, with the way to settle it.

mod coordinates;
mod grid;
mod heading;
mod legend;
mod list;
mod mark;
mod sheet;
mod table;

use self::grid::Grid;
use self::heading::{Columns, Heading};
use self::sheet::{Layout, Sheet};
use super::draft::Draft;
use super::{lines, plaintext};
use crate::base::error::{ErrorKind, Result};
use crate::message;

/// Reads a text of no other format. The draft has its rule already.
pub fn read(draft: &mut Draft, text: &str) -> Result<()> {
    if draft.alive().is_none() && plaintext::is_bare_picture(text) {
        return match table::fields(draft, text) {
            Ok(Some(sheet)) => paint(draft, &sheet),
            Err(error) if error.kind() == ErrorKind::Memory => Err(error),
            _ => plaintext::read(draft, text),
        };
    }
    if let Some(list) = list::find(text) {
        let sheet = list::parse(draft, list)?;
        check_is_grid(draft, &sheet, text, false)?;
        return paint(draft, &sheet);
    }
    let Heading { has_title, columns, rest } = Heading::of(text);
    let sheet = below_its_size(draft, rest).map_or_else(|| cut(draft, rest), Ok)?;
    check_is_grid(draft, &sheet, text, has_title)?;
    match columns {
        Some(columns) => coordinates::paint(draft, &sheet, columns),
        None => paint(draft, &sheet),
    }
}

fn cut<'a>(draft: &Draft, text: &'a str) -> Result<Sheet<'a>> {
    table::fields(draft, text)?.map_or_else(|| table::characters(draft, text), Ok)
}

/// The sheet below the first numbers of a text, if they are its size.
fn below_its_size<'a>(draft: &Draft, text: &'a str) -> Option<Sheet<'a>> {
    heading::sizes(text).into_iter().find_map(|(numbers, rest)| {
        let sheet = cut(draft, rest).ok()?;
        let is_its_size = if coordinates::fit(&sheet) {
            numbers == [sheet.filled_rows().count()]
        } else {
            let [rows, columns] = Grid::new(draft, &sheet).ok()?.size();
            [&[rows][..], &[columns], &[rows, columns], &[columns, rows]].contains(&&numbers[..])
        };
        is_its_size.then_some(sheet)
    })
}

/// Refuses a sheet with no cell, and a few lines of prose that end on a rule such as `-----`.
fn check_is_grid(draft: &Draft, sheet: &Sheet, text: &str, has_title: bool) -> Result<()> {
    let is_ornament = sheet.layout != Layout::Delimited
        && sheet.filled_rows().count() < 2
        && sheet.written_marks().len() < 2;
    let has_cells = sheet.rows().any(|row| !row.cells.is_empty());
    if !has_cells || has_title && is_ornament {
        let first = lines(text).find(|line| !line.trim().is_empty()).unwrap_or(text);
        return Err(draft.fault(first, message!("format-unknown")));
    }
    Ok(())
}

fn paint(draft: &mut Draft, sheet: &Sheet) -> Result<()> {
    if draft.alive().is_none() && coordinates::fit(sheet) {
        coordinates::check_unambiguous(draft, sheet)?;
        return coordinates::paint(draft, sheet, Columns::XY);
    }
    Grid::new(draft, sheet)?.paint(draft)
}
