//! Changing cells: the cursor, the pen, the selection and the clipboard.

use planeur::{Document, Pattern, Point, Rect, Result, Soup, State, Symmetry, message};

use crate::camera::Camera;
use crate::cutout::Cutout;
use crate::session::{Edit, Session};

/// The widest and the highest that a random fill is.
const MAX_FILL: i64 = 4_096;

/// On the plane, a random fill takes this share of the view's width and height, within two bounds.
const FILL_SHARE: f64 = 0.6;
const MIN_FREE_FILL: f64 = 16.0;
const MAX_FREE_FILL: f64 = 200.0;

pub struct Editor {
    cursor: Option<Point>,
    selection: Option<Selection>,
    clipboard: Document,
    pen: State,
    /// The seed of the next random fill.
    seed: u64,
}

struct Selection {
    rect: Rect,
    /// The corner that stays while it is stretched.
    anchor: Option<Point>,
    /// Its cells, if they are being moved.
    floating: Option<Layers>,
}

/// Cells that float above others, which they hide and do not kill.
#[derive(Clone)]
struct Layers {
    above: Cutout,
    below: Cutout,
}

/// The move that brings the middle of a rectangle to a cell.
pub fn way_to(cell: &Point, rect: &Rect) -> Point {
    let centre = rect.centre();
    cell.moved(-centre.x, -centre.y)
}

/// The nearest move that leaves cells as they lie against a document's blocks or triangles.
pub fn snapped(heading: &Document, way: &Point) -> Point {
    heading.aligned_way(heading, Symmetry::Identity, way).unwrap_or_default()
}

pub fn is_on_grid(session: &Session, cell: &Point) -> bool {
    session.shown().heading().topology().rect().is_none_or(|grid| grid.covers(&cell.into()))
}

impl Editor {
    pub fn new(seed: u64) -> Editor {
        Editor { cursor: None, selection: None, clipboard: Document::default(), pen: 1, seed }
    }

    pub fn cursor(&self) -> Option<&Point> {
        self.cursor.as_ref()
    }

    pub fn set_cursor(&mut self, cursor: Option<Point>) {
        self.cursor = cursor;
    }

    pub fn clipboard(&self) -> &Document {
        &self.clipboard
    }

    pub fn selection(&self) -> Option<&Rect> {
        self.selection.as_ref().map(|selection| &selection.rect)
    }

    pub fn select(&mut self, rect: Option<Rect>) {
        self.selection = rect.map(|rect| Selection { rect, anchor: None, floating: None });
    }

    pub fn select_between(&mut self, anchor: Point, cell: &Point) {
        let rect = Rect::from(&anchor).hull(&cell.into());
        self.selection = Some(Selection { rect, anchor: Some(anchor), floating: None });
    }

    /// Keeps the selected rectangle, whose cells no longer float.
    pub fn land_selection(&mut self) {
        self.select(self.selection().cloned());
    }

    /// The state that cells are drawn in.
    pub fn pen(&self, session: &Session) -> State {
        let states = session.shown().heading().rule().states();
        if u16::from(self.pen) < states { self.pen } else { 1 }
    }

    pub fn set_pen(&mut self, state: State) {
        self.pen = state.max(1);
    }

    pub fn next_pen(&mut self, session: &Session) {
        let live_states = session.shown().heading().rule().states() - 1;
        self.pen = (u16::from(self.pen(session)) % live_states + 1) as State;
    }

    /// The state that the pen gives a cell: its own, unless the cell has it already.
    pub fn flipped(&self, session: &mut Session, cell: &Point) -> Result<State> {
        let pen = self.pen(session);
        Ok(if session.pattern()?.get(&cell.x, &cell.y) == pen { 0 } else { pen })
    }

    /// Gives one state to some cells, which count from a corner.
    pub fn paint(
        &mut self,
        session: &mut Session,
        corner: &Point,
        cells: &[(i64, i64)],
        state: State,
        edit: Edit,
    ) -> Result<()> {
        let stroke = Pattern::from_states(cells.iter().map(|&(x, y)| (x, y, state.max(1))));
        let stroke = stroke.moved(&corner.x, &corner.y);
        let before = session.pattern()?;
        let after = if state == 0 { before.difference(&stroke) } else { before.union(&stroke)? };
        self.selection = None;
        session.set_cells(after, edit)
    }

    /// The cursor, if it is in view, or else the middle of the view.
    pub fn spot(&self, camera: &Camera) -> Point {
        match &self.cursor {
            Some(cursor) if camera.shows(&cursor.into()) => cursor.clone(),
            _ => camera.viewport().cell_at(camera.middle()),
        }
    }

    /// Moves the cursor. A hidden one only appears.
    pub fn move_cursor(&mut self, session: &Session, camera: &mut Camera, way: [i64; 2]) {
        let way = if self.cursor.is_some() { way } else { [0, 0] };
        self.step_cursor(session, camera, way);
        if let Some(selection) = &mut self.selection {
            selection.anchor = None;
        }
    }

    /// Moves the cursor, and the selection's corner with it.
    pub fn stretch(&mut self, session: &Session, camera: &mut Camera, way: [i64; 2]) {
        let anchor = self.selection.take().and_then(|selection| selection.anchor);
        let anchor = anchor.unwrap_or_else(|| self.spot(camera));
        let cell = self.step_cursor(session, camera, way);
        self.select_between(anchor, &cell);
    }

    fn step_cursor(&mut self, session: &Session, camera: &mut Camera, [dx, dy]: [i64; 2]) -> Point {
        let from = self.spot(camera);
        let next = from.moved(dx, dy);
        let leaves_grid = is_on_grid(session, &from) && !is_on_grid(session, &next);
        let cell = if leaves_grid { from } else { next };
        camera.reveal(&cell);
        self.cursor = Some(cell.clone());
        cell
    }

    pub fn flip(&mut self, session: &mut Session, camera: &Camera) -> Result<()> {
        let cell = self.spot(camera);
        let state = self.flipped(session, &cell)?;
        self.paint(session, &cell, &[(0, 0)], state, Edit::New)?;
        self.cursor = Some(cell);
        Ok(())
    }

    /// The selection, or else the bounds of all the cells, with its cells above the others.
    fn lifted(&self, session: &mut Session) -> Result<Option<(Rect, Layers)>> {
        let all = session.document()?;
        Ok(match &self.selection {
            Some(Selection { rect, floating: Some(layers), .. }) => {
                Some((rect.clone(), layers.clone()))
            }
            Some(Selection { rect, .. }) => {
                let above = Cutout::of(&all.cropped(rect));
                Some((rect.clone(), Layers { below: Cutout::of(all).without(&above), above }))
            }
            None => {
                let layers = Layers { above: Cutout::of(all), below: Cutout::default() };
                all.pattern().bounds().map(|bounds| (bounds, layers))
            }
        })
    }

    /// Lays cells above the others, round the grid if it wraps, and selects them.
    fn lay(&mut self, session: &mut Session, rect: Rect, layers: Layers, edit: Edit) -> Result<()> {
        let Layers { above, below } = &layers;
        let heading = session.shown().heading();
        let wrapped = heading.with_pattern_wrapped(above.cells.clone())?.pattern();
        let both = below.put_in(heading)?.with_pattern(below.cells.union(&wrapped)?);
        session.set_document(both.with_annotations_of(&above.annotations)?, edit)?;
        self.selection = Some(Selection { rect, anchor: None, floating: Some(layers) });
        Ok(())
    }

    pub fn move_selection(&mut self, session: &mut Session, way: &Point, edit: Edit) -> Result<()> {
        let Some((rect, mut layers)) = self.lifted(session)? else { return Ok(()) };
        layers.above = layers.above.moved(way);
        self.lay(session, rect.moved(&way.x, &way.y), layers, edit)
    }

    pub fn copy(&mut self, session: &mut Session) -> Result<()> {
        let copied = self.lifted(session)?.map(|(_, layers)| layers.above).unwrap_or_default();
        (self.clipboard, _) = copied.extract(session.shown().heading())?;
        Ok(())
    }

    pub fn cut(&mut self, session: &mut Session) -> Result<()> {
        if self.selection.is_some()
            && let Some((_, Layers { above, below })) = self.lifted(session)?
        {
            let edit = if below.is_empty() { Edit::Replacing } else { Edit::New };
            session.set_document(below.put_in(session.shown().heading())?, edit)?;
            (self.clipboard, _) = above.extract(session.shown().heading())?;
            self.selection = None;
        }
        Ok(())
    }

    /// Lays cells where they are, and selects them.
    pub fn place(&mut self, session: &mut Session, above: Cutout) -> Result<()> {
        let Some(bounds) = above.cells.bounds() else { return Ok(()) };
        let layers = Layers { above, below: Cutout::of(session.document()?) };
        self.lay(session, bounds, layers, Edit::New)
    }

    /// Turns or flips the selection, or else everything, about its middle.
    pub fn transform(&mut self, session: &mut Session, symmetry: Symmetry) -> Result<()> {
        let Some((rect, mut layers)) = self.lifted(session)? else { return Ok(()) };
        let was_selected = self.selection.is_some();
        let heading = session.shown().heading();
        let (image, turned) = layers.above.transformed(heading, &rect, symmetry)?;
        let way = heading.aligned_way(heading, symmetry, &way_to(&rect.centre(), &turned))?;
        layers.above = image.moved(&way);
        self.lay(session, turned.moved(way.x, way.y), layers, Edit::New)?;
        if !was_selected {
            self.selection = None;
        }
        Ok(())
    }

    /// Fills the selection, or else the grid or the middle of the view, at random.
    pub fn fill(&mut self, session: &mut Session, camera: &mut Camera) -> Result<()> {
        let is_fillable = |area: &Rect| area.width <= MAX_FILL && area.height <= MAX_FILL;
        if self.selection().is_some_and(|selection| !is_fillable(selection)) {
            session.tell(message!("view-fill-too-large", limit = MAX_FILL));
            return Ok(());
        }
        let heading = session.shown().heading().clone();
        let grid = heading.topology().rect().filter(is_fillable);
        let area = self.selection().cloned().or(grid).unwrap_or_else(|| middle_of_view(camera));
        let [width, height] = [&area.width, &area.height].map(|side| side.to_f64() as u32);
        let Point { x, y } = area.centre();
        let soup = Soup::new(width, height, self.seed)?.pattern_for(heading.rule()).moved(x, y);
        let all = session.pattern()?;
        let others = all.difference(&all.crop(&area));
        let keeps_some = !others.is_empty() || heading.has_annotations();
        let is_partial = self.selection.is_some() && keeps_some;
        let edit = if is_partial { Edit::New } else { Edit::Replacing };
        session.set_cells(others.union(&soup)?, edit)?;
        self.land_selection();
        self.seed = self.seed.wrapping_add(1);
        if self.selection.is_none()
            && (!camera.shows(&area) || camera.viewport().scale().shift() > 0)
        {
            camera.show(area);
        }
        Ok(())
    }
}

/// The cells that a random fill takes when nothing else tells.
fn middle_of_view(camera: &Camera) -> Rect {
    let view = camera.viewport().area();
    let [width, height] = [view.width, view.height]
        .map(|side| (side.to_f64() * FILL_SHARE).clamp(MIN_FREE_FILL, MAX_FREE_FILL) as i64);
    let Point { x, y } = camera.viewport().cell_at(camera.middle());
    Rect::new(x - width / 2, y - height / 2, width, height)
}
