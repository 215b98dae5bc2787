//! What a mouse or a finger does.

use planeur::{Point, Result, State};

use crate::editing::Selection;
use crate::{Player, Tool};

/// The longest stroke between two places of the pointer, in cells.
const MAX_STROKE: i64 = 1 << 15;

/// A drag under way, with where it last was.
pub enum Drag {
    Pan([i64; 2]),
    Paint(Point, State),
    /// It has the corner where it began, and `true` once it has left that cell.
    Select(Point, bool),
    /// It has `true` once it has moved the cells.
    Carry(Point, bool),
}

/// The cells from (0, 0) to (dx, dy), with no gap.
fn line(dx: i64, dy: i64) -> Vec<(i64, i64)> {
    let steps = dx.abs().max(dy.abs()).max(1);
    let part = |way: i64, step: i64| (2 * way * step + steps).div_euclid(2 * steps);
    (0..=steps).map(|step| (part(dx, step), part(dy, step))).collect()
}

impl Player {
    pub(crate) fn choose(&mut self, tool: Option<Tool>) {
        self.tool = tool.unwrap_or(match self.tool {
            Tool::Draw => Tool::Erase,
            Tool::Erase => Tool::Select,
            Tool::Select => Tool::Pan,
            Tool::Pan => Tool::Draw,
        });
    }

    /// Whether a drag is changing cells. A run waits for it.
    pub(crate) fn is_drawing(&self) -> bool {
        matches!(self.drag, Some(Drag::Paint(..) | Drag::Carry(_, true)))
    }

    pub(crate) fn press(&mut self, pixel: [i64; 2], tool: Tool) -> Result<()> {
        let cell = self.viewport().cell_at(pixel);
        let on_grid = self.is_on_grid(&cell);
        self.cursor = on_grid.then(|| cell.clone());
        self.drag = Some(match tool {
            Tool::Select if self.selection().is_some_and(|rect| rect.covers(&(&cell).into())) => {
                Drag::Carry(cell, false)
            }
            Tool::Select => Drag::Select(cell, false),
            // Zoomed out, there is no telling which cell is meant.
            Tool::Draw | Tool::Erase if on_grid && self.viewport().scale().shift() == 0 => {
                let state = if tool == Tool::Draw { self.flipped(&cell) } else { 0 };
                self.paint(&cell, &[(0, 0)], state, false)?;
                Drag::Paint(cell, state)
            }
            _ => Drag::Pan(pixel),
        });
        Ok(())
    }

    pub(crate) fn point(&mut self, pixel: [i64; 2]) -> Result<()> {
        let cell = self.viewport().cell_at(pixel);
        self.drag = match self.drag.take() {
            Some(Drag::Pan(last)) => {
                self.camera.pan([0, 1].map(|axis| last[axis].saturating_sub(pixel[axis])));
                self.drag = Some(Drag::Pan(pixel));
                return Ok(());
            }
            Some(Drag::Paint(last, state)) if last != cell => {
                let [dx, dy] = [&cell.x - &last.x, &cell.y - &last.y]
                    .map(|way| way.to_i64().unwrap_or(0).clamp(-MAX_STROKE, MAX_STROKE));
                self.paint(&last, &line(dx, dy), state, true)?;
                // A stroke that leaves the grid needs no warning.
                self.notice = None;
                Some(Drag::Paint(cell.clone(), state))
            }
            Some(Drag::Select(anchor, moved)) if moved || anchor != cell => {
                self.selection = Some(Selection::between(anchor.clone(), &cell));
                Some(Drag::Select(anchor, true))
            }
            Some(Drag::Carry(last, moved)) if last != cell => {
                self.move_selection(&cell.moved(-last.x, -last.y), moved)?;
                Some(Drag::Carry(cell.clone(), true))
            }
            unchanged => unchanged,
        };
        self.cursor = Some(cell).filter(|cell| self.is_on_grid(cell));
        Ok(())
    }

    pub(crate) fn release(&mut self) {
        if let Some(Drag::Select(_, false)) = self.drag.take() {
            self.selection = None;
        }
    }

    pub(crate) fn cancel(&mut self) {
        let playing = self.is_playing();
        if self.is_drawing()
            && let Some(moment) = self.history.pop()
        {
            self.restore(moment);
            self.play(playing);
        }
        self.drag = None;
    }
}
