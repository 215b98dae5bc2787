//! Whether an answer keeps to what the pupil may do.

use super::{Check, fail, first, reject};
use crate::course::answer::Answer;
use crate::course::board::{Cell, Cells};
use crate::course::challenge::{Challenge, Task};
use crate::course::piece::describe;
use crate::course::verdict::Verdict;
use crate::message;

/// Cells this near have a neighbour in common, so they act on each other at once.
const TOUCHING: i64 = 2;

impl Challenge {
    pub(super) fn check_moves(&self, answer: &Answer) -> Check {
        let task = self.task();
        let extra_drawings = answer.drawings.get(self.drawings.len()..).unwrap_or_default();
        if extra_drawings.iter().any(|changes| !changes.is_empty())
            || answer.choice.is_some() && task != Task::Choose
            || answer.formula.is_some() && task != Task::Formula
            || answer.none && task != Task::Parents
        {
            return reject(message!("verdict-other-task"));
        }
        for (drawing, changes) in answer.drawings.iter().enumerate() {
            self.check_zones(changes, drawing)?;
            if let Some(limit) = self.max_cells.filter(|&limit| changes.len() > limit as usize) {
                let message = message!("verdict-many-cells", count = changes.len(), limit = limit);
                return fail(Verdict::failed(message).in_drawing(drawing));
            }
        }
        self.check_pieces(answer)
    }

    fn check_zones(&self, cells: &Cells, drawing: usize) -> Check {
        let outside =
            Cells::from_iter(cells.iter().copied().filter(|&cell| !self.is_in_zone(cell)));
        let Some(cell) = first(&outside) else { return Ok(()) };
        fail(Verdict::failed(message!("verdict-outside")).in_drawing(drawing).at_cell(cell))
    }

    /// A piece is to act through its ships and its edges, and not by being dropped on what is there.
    fn check_pieces(&self, answer: &Answer) -> Check {
        let drawn = Answer { pieces: Vec::new(), ..answer.clone() };
        let mut taken = self.cells(&drawn, 0, &[])?;
        taken.extend(self.switches.values().flatten().flatten());
        for piece in &answer.pieces {
            let allowed = self.pieces.iter().find(|(name, _)| *name == piece.name);
            let limit = allowed.map_or(0, |(_, count)| *count);
            let count = answer.pieces.iter().filter(|other| other.name == piece.name).count();
            if count > limit as usize {
                let name = describe(&piece.name);
                return reject(message!("verdict-many-pieces", name = name, limit = limit));
            }
            let cells = piece.cells()?;
            self.check_zones(&cells, 0)?;
            if let Some(&cell) = cells.iter().find(|&&cell| self.touches(cell, &taken)) {
                return fail(Verdict::failed(message!("verdict-touching")).at_cell(cell));
            }
            taken.extend(cells);
        }
        Ok(())
    }

    fn touches(&self, (x, y): Cell, cells: &Cells) -> bool {
        let near = -TOUCHING..=TOUCHING;
        let offsets = near.clone().flat_map(|dx| near.clone().map(move |dy| (dx, dy)));
        offsets
            .filter_map(|(dx, dy)| self.board.topology.source(x + dx, y + dy))
            .any(|cell| cells.contains(&cell))
    }
}
