//! Life 1.05, blocks of `.` and `*`, and Life 1.06, one cell's coordinates a line. XLife's files
//! are the same, with no first line to say so.

use super::annotations;
use super::output::Output;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::text::is_space;
use crate::document::{Document, FileKind};
use crate::format::draft::Draft;
use crate::format::draft::brush::Brush;
use crate::format::{embedded_rule, lines, unindented};
use crate::message;
use crate::pattern::{Pattern, Run};
use crate::rule::{Rule, Topology};

/// Whether a text has one of XLife's commands, and cells as XLife writes them.
pub fn is_xlife(text: &str) -> bool {
    let lines = || lines(text).map(unindented).filter(|line| !line.is_empty());
    let is_command = |line: &str| match line.split_at_checked(2) {
        Some(("#P", place)) => place.is_empty() || coordinates(place).is_some(),
        Some(("#R" | "#A", rest)) => rest.is_empty(),
        _ => is_include(line),
    };
    let first_cells = lines().find(|line| !line.starts_with('#'));
    first_cells.is_none_or(|line| is_row(line) || coordinates(line).is_some())
        && lines().any(is_command)
}

fn is_include(line: &str) -> bool {
    line.strip_prefix("#I").is_some_and(|rest| rest.starts_with(is_space))
}

fn is_row(line: &str) -> bool {
    line.trim_end_matches(is_space).bytes().all(|byte| matches!(byte, b'.' | b'*'))
}

/// Two integers and nothing else. One that overflows is taken as far as can be, and refused later.
fn coordinates(text: &str) -> Option<(i64, i64)> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    let mut numbers = text.split(is_space).filter(|word| !word.is_empty()).map(|word| {
        match word.parse::<i64>() {
            Err(error) if matches!(error.kind(), NegOverflow | PosOverflow) => Some(i64::MAX),
            number => number.ok(),
        }
    });
    Some((numbers.next()??, numbers.next()??)).filter(|_| numbers.next().is_none())
}

pub fn read(draft: &mut Draft, body: &str) -> Result<()> {
    draft.take_for(FileKind::Life10x);
    let is_xlife = !unindented(body)
        .get(.."#Life".len())
        .is_some_and(|start| start.eq_ignore_ascii_case("#Life"));
    let mut brush = draft.brush();
    let mut left = 0;
    let mut y = 0;
    let mut rule_text = None;
    let mut has_cells = false;
    for line in lines(body).map(unindented).filter(|line| !line.is_empty()) {
        if has_cells && line.starts_with("#Life") {
            draft.warn_of_others(body);
            break;
        }
        has_cells |= !line.starts_with('#');
        let fault = |draft: &Draft| draft.fault(line, message!("life-line", text = line));
        let mut row = |x: i64, y: i64, cells: &str| {
            brush.go_to(x, y)?;
            cells.bytes().try_for_each(|cell| brush.run(1, (cell == b'*').into()))
        };
        match line.split_at_checked(2) {
            Some(("#P" | "#R" | "#A", "")) => {}
            _ if is_include(line) => return Err(draft.fault(line, message!("xlife-include"))),
            Some(("#E", "")) if is_xlife => return Err(draft.fault(line, message!("xlife-block"))),
            Some(("#P", place)) => (left, y) = coordinates(place).ok_or_else(|| fault(draft))?,
            Some(("#N" | "#O", name)) if is_xlife && !name.is_empty() => draft.note(&line[1..]),
            Some(("#U", rule)) if is_xlife => rule_text = Some(rule.trim()),
            Some(("#N", _)) => rule_text = None,
            Some(("#R", rule)) => rule_text = Some(rule.trim()),
            Some(("#G", number)) if number.parse::<Count>().is_ok() => {
                draft.set_generation(number.trim())?
            }
            Some(("#D" | "#C", comment)) => draft.labelled_comment(comment),
            _ if line.starts_with('#') => {}
            _ if is_row(line) => {
                row(left, y, line).map_err(|error| error.at(draft.text, line))?;
                y += 1;
            }
            _ => {
                let (x, y) = coordinates(line).ok_or_else(|| fault(draft))?;
                row(x, y, "*").map_err(|error| error.at(draft.text, line))?;
            }
        }
    }
    draft.set_rule(rule_text, embedded_rule(lines(body)).as_deref())?;
    draft.keep(brush, &Point::default())
}

pub fn write(document: &Document, pattern: &Pattern, out: &mut Output) -> Result<()> {
    let origin = Rect::new(0, 0, 1, 1);
    let bounds = pattern.bounds().unwrap_or(origin.clone());
    if !origin.grown(Brush::REACH - 1).covers(&bounds) {
        return Err(Brush::too_far());
    }
    out.line("#Life 1.06")?;
    out.title(document, ["#D Name: ", "#D Author: "])?;
    annotations::write(document, &bounds, "#D ", out)?;
    if document.rule != Rule::default() || document.topology != Topology::PLANE {
        out.line(&format!("#R {}", document.rule_and_grid()))?;
    }
    out.embedded_rule(document, "#T ")?;
    if document.generation > 0 {
        out.line(&format!("#G {}", document.generation))?;
    }
    pattern.runs(&Point::default(), |Run { x, y, length, .. }| {
        (x..x + length).try_for_each(|x| out.numbers(&[x, y]))
    })
}
