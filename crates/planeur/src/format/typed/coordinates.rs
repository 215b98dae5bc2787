//! A sheet as a list of live cells.

use super::heading::Columns;
use super::mark::Mark;
use super::sheet::{Layout, Row, Sheet};
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::format::draft::Draft;
use crate::message;

/// Whether a sheet is two columns of whole numbers, other than a table of 0 and 1.
pub fn fit(sheet: &Sheet) -> bool {
    let is_large = |mark: &Mark| !matches!(mark.number(), Some(0 | 1));
    let is_certain = sheet.layout == Layout::Pairs || sheet.written_marks().iter().any(is_large);
    is_certain
        && sheet.layout != Layout::Characters
        && sheet.filled_columns().len() == 2
        && sheet.filled_rows().all(|row| pair(sheet, &row).is_some())
}

/// Refuses two columns whose numbers could as well be states of the rule.
pub fn check_unambiguous(draft: &Draft, sheet: &Sheet) -> Result<()> {
    let states = 0..i64::from(draft.document.rule.states());
    let is_state = |mark: &Mark| mark.number().is_some_and(|number| states.contains(&number));
    if sheet.layout != Layout::Pairs && sheet.written_marks().iter().all(is_state) {
        return Err(crate::format::malformed(message!("typed-two-columns")));
    }
    Ok(())
}

fn pair(sheet: &Sheet, row: &Row) -> Option<(i64, i64)> {
    let &[first, second] = &row.cells[row.filled()?] else { return None };
    sheet.marks()[first as usize].number().zip(sheet.marks()[second as usize].number())
}

pub fn paint(draft: &mut Draft, sheet: &Sheet, columns: Columns) -> Result<()> {
    let mut brush = draft.brush();
    for row in sheet.filled_rows() {
        let (first, second) = pair(sheet, &row)
            .ok_or_else(|| draft.fault(row.text, message!("typed-pair", text = row.text)))?;
        let (x, y) = if columns == Columns::XY { (first, second) } else { (second, first) };
        brush.go_to(x, y).map_err(|error| error.at(draft.text, row.text))?;
        brush.run(1, 1)?;
    }
    draft.keep(brush, &Point::default())
}
