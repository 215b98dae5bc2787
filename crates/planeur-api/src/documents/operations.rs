//! From documents to another: later, moved, turned, cropped or combined.

use planeur::{ArrayStepper, Document, Progress, Settings, Universe, advance_stack};
use serde::Deserialize;

use super::call::{Call, Reply};
use super::sources::FromRows;
use crate::json::{Area, Cell, Numeral};
use crate::orientation::Axis;
use crate::refusal::Outcome;

/// The grids of a stack are shared between threads, or go to the card together, if they have at most so many cells.
/// A larger one, like one on the plane, has every thread and all the memory to itself.
const MAX_BATCHED_CELLS: usize = 1 << 18;

/// So many grids keep every thread busy, and may be larger.
const MANY_GRIDS: usize = 64;
const MAX_CELLS_OF_MANY: usize = 1 << 22;

/// With 0 threads, it takes every processor.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Advance {
    generations: Numeral,
    threads: usize,
    engine: String,
}

impl Advance {
    fn settings(&self, call: &Call) -> Outcome<Settings> {
        Ok(call.environment.settings().threads(self.threads).engine(self.engine.parse()?))
    }

    fn apply(&self, start: &Document, call: &mut Call) -> Outcome<Document> {
        let generations = self.generations.count()?;
        let mut universe = Universe::with_settings(start, &self.settings(call)?)?;
        universe.advance_within(generations, call.budget)?;
        Ok(universe.document()?)
    }
}

pub fn advance(call: &mut Call, advance: Advance) -> Outcome {
    let end = advance.apply(call.document()?, call)?;
    call.reply.give(end);
    Ok(())
}

/// `from_rows`, `advance` and `rows` in one request, as a lesson steps a small grid many times.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AdvanceRows {
    rows: FromRows,
    advance: Advance,
}

/// The bytes are the states of a finite grid, or else of the rows' own place on the plane; or those of several
/// that follow one another. Returns whether the background is then alive.
pub fn advance_rows(call: &mut Call, AdvanceRows { rows, advance }: AdvanceRows) -> Outcome<bool> {
    let reader = rows.reader(call)?;
    let grids = Vec::from_iter(call.bytes.chunks(rows.cells().max(1)));
    let first = rows.document(&reader, grids.first().unwrap_or(&call.bytes))?;
    let mut reply = Reply { warnings: first.warnings().to_vec(), ..Reply::default() };
    let mut has_live_background = false;
    let mut keep = |end: Document| {
        let loss = end.loss_as_array().filter(|loss| !reply.warnings.contains(loss));
        reply.warnings.extend(loss);
        let window = end.topology().rect().unwrap_or_else(|| rows.frame());
        reply.bytes.append(&mut end.pattern().rows(&window)?);
        has_live_background = end.has_live_background();
        Ok(())
    };
    let most = if grids.len() < MANY_GRIDS { MAX_BATCHED_CELLS } else { MAX_CELLS_OF_MANY };
    let is_small = rows.cells() <= most && first.topology().rect().is_some();
    if is_small && grids.len() > 1 {
        let grid = |number: u64| rows.document(&reader, grids[number as usize]);
        let generations = advance.generations.count()?;
        let settings = advance.settings(call)?;
        advance_stack(grids.len() as u64, &grid, &generations, &settings, call.budget, keep)?;
    } else {
        keep(advance.apply(&first, call)?)?;
        for (done, states) in grids.iter().enumerate().skip(1) {
            if !call.budget.proceed(&Progress::new(0, done, done as f64 / grids.len() as f64)) {
                break;
            }
            keep(advance.apply(&rows.document(&reader, states)?, call)?)?;
        }
    }
    call.reply = reply;
    Ok(has_live_background)
}

/// Gives a handle for [`step_rows`], if it can take so many generations of a document's rule and grid.
pub fn stepper(call: &mut Call, generations: u64) -> Outcome {
    if let Some(stepper) =
        call.environment.settings().array_stepper(call.document()?, generations)?
    {
        call.reply.give(stepper);
    }
    Ok(())
}

/// The bytes are the states of some grids. There are none in the reply if `advance_rows` must judge them.
pub fn step_rows(call: &mut Call, (): ()) -> Outcome {
    let mut ends = Vec::new();
    if ends.try_reserve_exact(call.bytes.len()).is_err() {
        return Ok(());
    }
    ends.resize(call.bytes.len(), 0);
    if call.subject::<ArrayStepper>()?.step(call.bytes, &mut ends).is_some() {
        call.reply.bytes = ends;
    }
    Ok(())
}

pub fn earlier_phase(call: &mut Call, generations: Numeral) -> Outcome {
    let settings = call.environment.settings();
    call.reply.give(call.document()?.earlier_phase(
        generations.count()?,
        &settings,
        call.budget,
    )?);
    Ok(())
}

pub fn translate(call: &mut Call, by: Cell) -> Outcome {
    let by = by.point()?;
    call.reply.give(call.document()?.moved(by.x, by.y)?);
    Ok(())
}

pub fn turn(call: &mut Call, turns: i64) -> Outcome {
    call.reply.give(call.document()?.turned(turns)?);
    Ok(())
}

pub fn flip(call: &mut Call, axis: Axis) -> Outcome {
    call.reply.give(call.document()?.transformed(axis.into())?);
    Ok(())
}

pub fn crop(call: &mut Call, area: Area) -> Outcome {
    call.reply.give(call.document()?.cropped(&area.rect()?));
    Ok(())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SetOperation {
    Union,
    Intersection,
    Difference,
    SymmetricDifference,
}

/// The result has the rule and the grid of the left side. Cells that are added take that rule, and go round
/// that grid. They bring their labels and arrows.
pub fn combine(call: &mut Call, operation: SetOperation) -> Outcome {
    let document = call.document()?;
    let left = document.pattern();
    let right = call.other::<Document>()?;
    let mut added = || {
        let converted = right.cells_alone().with_rule(document.rule().clone());
        call.reply.warnings.extend_from_slice(converted.warnings());
        document.with_pattern_wrapped(converted.pattern()).map(|wrapped| wrapped.pattern())
    };
    let cells = match operation {
        SetOperation::Intersection => left.intersection(&right.pattern()),
        SetOperation::Difference => left.difference(&right.pattern()),
        SetOperation::Union => left.union(&added()?)?,
        SetOperation::SymmetricDifference => {
            let right = added()?;
            left.difference(&right).union(&right.difference(&left))?
        }
    };
    let combined = document.with_pattern_wrapped(cells)?;
    call.reply.give(match operation {
        SetOperation::Intersection | SetOperation::Difference => combined,
        SetOperation::Union | SetOperation::SymmetricDifference => {
            combined.with_annotations_of(right)?
        }
    });
    Ok(())
}
