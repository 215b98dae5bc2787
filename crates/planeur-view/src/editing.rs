//! Changing cells: the cursor, the selection and the clipboard.

use planeur::{Document, Pattern, Point, Reader, Rect, Result, Soup, State, Symmetry};

use crate::Player;
use crate::history::Moment;
use crate::timeline::Timeline;

/// The widest and the highest that a random fill is.
const MAX_FILL: u32 = 4_096;

pub struct Selection {
    pub rect: Rect,
    /// The corner that stays while it is stretched.
    anchor: Option<Point>,
    /// Cells that are being moved, and those that they float above and would hide.
    floating: Option<[Pattern; 2]>,
}

impl From<Rect> for Selection {
    fn from(rect: Rect) -> Selection {
        Selection { rect, anchor: None, floating: None }
    }
}

impl Selection {
    pub fn between(anchor: Point, cell: &Point) -> Selection {
        Selection {
            rect: Rect::from(&anchor).hull(&cell.into()),
            anchor: Some(anchor),
            floating: None,
        }
    }
}

/// The move that brings the middle of a rectangle to a cell.
fn way_to(cell: &Point, rect: &Rect) -> Point {
    let centre = rect.centre();
    cell.moved(-centre.x, -centre.y)
}

impl Player {
    /// Makes these the cells, less those that fall off the grid. Unless `continued`, that is a step of undo.
    pub(crate) fn set_cells(&mut self, cells: Pattern, continued: bool) -> Result<()> {
        let document = Reader::new().adopt(&self.document.clone().with_pattern(cells))?;
        if !continued {
            self.remember();
        }
        self.notice = document.warnings().first().cloned();
        self.document = document;
        self.timeline.edit(&self.document);
        self.playback.forget();
        self.revise();
        Ok(())
    }

    fn revise(&mut self) {
        self.revisions.last += 1;
        self.revisions.now = self.revisions.last;
    }

    /// Gives one state to some cells.
    pub(crate) fn paint(
        &mut self,
        corner: &Point,
        cells: &[(i64, i64)],
        state: State,
        continued: bool,
    ) -> Result<()> {
        let cells = Pattern::from_states(cells.iter().map(|&(x, y)| (x, y, state.max(1))))
            .moved(&corner.x, &corner.y);
        let pattern = self.document.pattern();
        self.selection = None;
        self.set_cells(
            if state == 0 { pattern.difference(&cells) } else { pattern.union(&cells)? },
            continued,
        )
    }

    /// The state that the pen gives a cell: its own, unless the cell has it already.
    pub(crate) fn flipped(&self, cell: &Point) -> State {
        if self.document.pattern().get(&cell.x, &cell.y) == self.pen() { 0 } else { self.pen() }
    }

    pub(crate) fn is_on_grid(&self, cell: &Point) -> bool {
        self.document.topology().rect().is_none_or(|grid| grid.covers(&cell.into()))
    }

    /// The cursor, if it is in view, or else the middle of the view.
    fn spot(&self) -> Point {
        let cursor =
            self.cursor.clone().filter(|cursor| self.viewport().window().covers(&cursor.into()));
        cursor.unwrap_or_else(|| self.viewport().cell_at(self.camera.middle()))
    }

    pub(crate) fn move_cursor(&mut self, [dx, dy]: [i64; 2], stretch: bool) {
        let from = self.spot();

        let to = if self.cursor.is_some() || stretch { from.moved(dx, dy) } else { from.clone() };
        let to = if self.is_on_grid(&to) || !self.is_on_grid(&from) { to } else { from.clone() };
        if stretch {
            let anchor = self.selection.take().and_then(|selection| selection.anchor);
            self.selection = Some(Selection::between(anchor.unwrap_or(from), &to));
        } else if let Some(selection) = &mut self.selection {
            selection.anchor = None;
        }
        self.camera.reveal(&to);
        self.cursor = Some(to);
    }

    pub(crate) fn flip(&mut self) -> Result<()> {
        let cell = self.spot();
        self.paint(&cell, &[(0, 0)], self.flipped(&cell), false)?;
        self.cursor = Some(cell);
        Ok(())
    }

    /// The selection, or else the bounds of all the cells, with its cells and the others.
    fn lifted(&self) -> Option<(Rect, [Pattern; 2])> {
        let all = self.document.pattern();
        let rect = self.selection().cloned().or_else(|| all.bounds())?;
        let floating = self.selection.as_ref().and_then(|selection| selection.floating.clone());
        let cut_out = || [all.crop(&rect), all.difference(&all.crop(&rect))];
        Some((rect.clone(), floating.unwrap_or_else(cut_out)))
    }

    /// Lays cells above the others, round the grid if it wraps, and selects them.
    fn lay(&mut self, rect: Rect, [cells, under]: [Pattern; 2], continued: bool) -> Result<()> {
        let wrapped = self.document.with_pattern_wrapped(cells.clone())?.pattern();
        self.set_cells(under.union(&wrapped)?, continued)?;
        self.selection = Some(Selection { rect, anchor: None, floating: Some([cells, under]) });
        Ok(())
    }

    pub(crate) fn move_selection(&mut self, Point { x, y }: &Point, continued: bool) -> Result<()> {
        let Some((rect, [cells, under])) = self.lifted() else { return Ok(()) };
        self.lay(rect.moved(x, y), [cells.moved(x, y), under], continued)
    }

    pub(crate) fn copy(&mut self) {
        self.clipboard = self.lifted().map(|(_, [cells, _])| cells).unwrap_or_default();
    }

    pub(crate) fn cut(&mut self) -> Result<()> {
        let Some((_, [cells, under])) = self.selection.as_ref().and_then(|_| self.lifted()) else {
            return Ok(());
        };
        self.set_cells(under, false)?;
        (self.clipboard, self.selection) = (cells, None);
        Ok(())
    }

    pub(crate) fn paste(&mut self, cells: Pattern) -> Result<()> {
        let Some(bounds) = cells.bounds() else { return Ok(()) };
        let Point { x, y } = way_to(&self.spot(), &bounds);
        self.lay(bounds.moved(&x, &y), [cells.moved(x, y), self.document.pattern()], false)
    }

    pub(crate) fn transform(&mut self, symmetry: Symmetry) -> Result<()> {
        let Some((rect, [cells, under])) = self.lifted() else { return Ok(()) };
        let (turned, selected) = (rect.transformed(symmetry), self.selection.is_some());
        let Point { x, y } = way_to(&rect.centre(), &turned);
        self.lay(turned.moved(&x, &y), [cells.transformed(symmetry).moved(x, y), under], false)?;
        self.selection.take_if(|_| !selected);
        Ok(())
    }

    pub(crate) fn fill(&mut self) -> Result<()> {
        let (area, share) =
            match self.selection().cloned().or_else(|| self.document.topology().rect()) {
                Some(area) => (area, 1.0),
                None => (self.viewport().window(), 0.6),
            };
        let [width, height] = [&area.width, &area.height]
            .map(|side| ((side.to_f64() * share) as u32).clamp(1, MAX_FILL));
        let (soup, Point { x, y }) = (Soup::new(width, height, self.seed)?, area.centre());
        let all = self.document.pattern();
        let cleared = all.difference(&all.crop(&soup.frame().moved(&x, &y)));
        self.set_cells(cleared.union(&soup.pattern().moved(x, y))?, false)?;
        self.selection = self.selection.take().map(|selection| selection.rect.into());
        self.seed = self.seed.wrapping_add(1);
        Ok(())
    }

    pub(crate) fn clear(&mut self) {
        let blank = Document::default()
            .with_rule(self.document.rule().clone())
            .with_topology(self.document.topology());
        let camera = self.camera.clone();
        self.start_from(blank);
        self.revisions.now = 0;
        if camera.viewport.scale().pixels() >= 4 {
            self.camera = camera;
        } else {
            self.camera.present(&self.document);
        }
    }

    /// The history so far was under another rule or on another grid, so it starts again here.
    pub(crate) fn adapt(&mut self, document: Document) {
        let (playing, edited) = (self.is_playing(), self.is_unsaved());
        self.notice = document.warnings().first().cloned();
        self.start_from(document);
        self.play(playing);
        if edited {
            self.revise();
        }
    }

    fn start_from(&mut self, document: Document) {
        self.remember();
        self.restore(Moment {
            timeline: Timeline::new(&document),
            document,
            revision: self.revisions.now,
        });
    }
}
