//! What a mouse or a finger does.

use planeur::{Point, Result, State};

use crate::action::Tool;
use crate::camera::Camera;
use crate::editor::{Editor, is_on_grid, snapped};
use crate::session::{Edit, Session};

/// The longest stroke between two places of the pointer, in cells.
const MAX_STROKE: i64 = 1 << 15;

pub struct Pointer {
    tool: Tool,
    /// Whether it only points at cells, until a tool is chosen again.
    is_asking: bool,
    /// The cell that it last asked about by a click or a tap.
    asked: Option<Point>,
    drag: Option<Drag>,
}

/// A drag under way.
enum Drag {
    Pan { last: [i64; 2] },
    Paint { last: Point, state: State },
    Select { anchor: Point, has_moved: bool },
    Carry { last: Point, has_moved: bool },
}

/// What a pointer acts on.
pub struct Surface<'a> {
    pub session: &'a mut Session,
    pub editor: &'a mut Editor,
    pub camera: &'a mut Camera,
}

/// The cells from (0, 0) to (dx, dy), with no gap.
fn line(dx: i64, dy: i64) -> Vec<(i64, i64)> {
    let steps = dx.abs().max(dy.abs()).max(1);
    let nearest = |way: i64, step: i64| (2 * way * step + steps).div_euclid(2 * steps);
    (0..=steps).map(|step| (nearest(dx, step), nearest(dy, step))).collect()
}

impl Pointer {
    pub fn new() -> Pointer {
        Pointer { tool: Tool::Draw, is_asking: false, asked: None, drag: None }
    }

    pub fn tool(&self) -> Option<Tool> {
        (!self.is_asking).then_some(self.tool)
    }

    pub fn set_asking(&mut self, is_asking: bool) {
        self.is_asking = is_asking;
        self.asked = None;
    }

    /// Takes this tool, or else the next one.
    pub fn choose(&mut self, tool: Option<Tool>) {
        self.tool = tool.unwrap_or(match self.tool {
            tool if self.is_asking => tool,
            Tool::Draw => Tool::Erase,
            Tool::Erase => Tool::Select,
            Tool::Select => Tool::Pan,
            Tool::Pan => Tool::Draw,
        });
        self.is_asking = false;
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Whether a drag is changing cells. A run waits for it.
    pub fn is_drawing(&self) -> bool {
        matches!(self.drag, Some(Drag::Paint { .. } | Drag::Carry { has_moved: true, .. }))
    }

    /// Starts a drag, with this tool or else the chosen one.
    pub fn press(&mut self, on: Surface, pixel: [i64; 2], tool: Option<Tool>) -> Result<()> {
        let Surface { session, editor, camera } = on;
        let cell = camera.viewport().cell_at(pixel);
        let on_grid = is_on_grid(session, &cell);
        let is_selected = editor.selection().is_some_and(|rect| rect.covers(&(&cell).into()));
        // Zoomed out, there is no telling which cell is meant.
        let is_paintable = on_grid && camera.viewport().scale().shift() == 0;
        editor.set_cursor(on_grid.then(|| cell.clone()));
        let Some(tool) = tool.or(self.tool()) else { return Ok(()) };
        self.drag = Some(match tool {
            Tool::Select if is_selected => Drag::Carry { last: cell, has_moved: false },
            Tool::Select => Drag::Select { anchor: cell, has_moved: false },
            Tool::Draw | Tool::Erase if is_paintable => {
                let state = if tool == Tool::Draw { editor.flipped(session, &cell)? } else { 0 };
                editor.paint(session, &cell, &[(0, 0)], state, Edit::New)?;
                Drag::Paint { last: cell, state }
            }
            _ => Drag::Pan { last: pixel },
        });
        Ok(())
    }

    /// Moves, pressed or not.
    pub fn point(&mut self, on: Surface, pixel: [i64; 2]) -> Result<()> {
        let Surface { session, editor, camera } = on;
        let cell = camera.viewport().cell_at(pixel);
        self.drag = match self.drag.take() {
            Some(Drag::Pan { last }) => {
                camera.pan([0, 1].map(|axis| last[axis].saturating_sub(pixel[axis])));
                self.drag = Some(Drag::Pan { last: pixel });
                return Ok(());
            }
            Some(Drag::Paint { last, state }) if last != cell => {
                let [dx, dy] = [&cell.x - &last.x, &cell.y - &last.y]
                    .map(|way| way.to_i64().unwrap_or(0).clamp(-MAX_STROKE, MAX_STROKE));
                editor.paint(session, &last, &line(dx, dy), state, Edit::Continued)?;
                // A stroke that leaves the grid needs no warning.
                session.take_notice();
                Some(Drag::Paint { last: cell.clone(), state })
            }
            Some(Drag::Select { anchor, has_moved }) if has_moved || anchor != cell => {
                editor.select_between(anchor.clone(), &cell);
                Some(Drag::Select { anchor, has_moved: true })
            }
            Some(Drag::Carry { last, has_moved }) => {
                let edit = if has_moved { Edit::Continued } else { Edit::New };
                let way = snapped(
                    session.shown().heading(),
                    &cell.moved(-last.x.clone(), -last.y.clone()),
                );
                let moved =
                    (way != Point::default()).then(|| editor.move_selection(session, &way, edit));
                match moved {
                    None => Some(Drag::Carry { last, has_moved }),
                    Some(Ok(())) => {
                        Some(Drag::Carry { last: last.moved(way.x, way.y), has_moved: true })
                    }
                    // The cells wait at an edge that they cannot cross.
                    Some(Err(refusal)) => {
                        session.tell(refusal.describe());
                        Some(Drag::Carry { last, has_moved })
                    }
                }
            }
            unchanged => unchanged,
        };
        editor.set_cursor(is_on_grid(session, &cell).then_some(cell));
        Ok(())
    }

    /// Ends a drag. A click of the selecting tool drops the selection.
    pub fn release(&mut self, editor: &mut Editor) {
        if let Some(Drag::Select { has_moved: false, .. }) = self.drag.take() {
            editor.select(None);
        }
        self.asked = editor.cursor().filter(|_| self.is_asking).cloned();
    }

    /// Goes off the view, and takes the cursor with it or back to the cell that it asked about.
    pub fn leave(&self, editor: &mut Editor) {
        editor.set_cursor(self.asked.clone());
    }

    pub fn abandon(&mut self) {
        self.drag = None;
    }
}
