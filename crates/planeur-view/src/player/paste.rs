//! Pasted cells, which float above the pattern and change nothing until they are placed.

use planeur::{Document, Pattern, Point, Result, Settings, Symmetry, Topology, message};

use super::Player;
use super::piece::Piece;
use crate::action::Action;
use crate::cutout::Cutout;
use crate::editor::{snapped, way_to};

/// The dead cells around a piece when it appears. Two are enough for it to touch nothing.
const PIECE_MARGIN: i64 = 2;

pub struct Paste {
    pub cutout: Cutout,
    /// The file that they come from, if it has another rule or another grid.
    pub file: Option<Document>,
    pub piece: Option<Piece>,
    /// The rule, the grid and the generation against whose blocks or triangles they lie as they should.
    heading: Document,
    grip: Option<Grip>,
}

/// The pointer, while it is pressed.
struct Grip {
    pixel: [i64; 2],
    /// The way from its cell to the middle of the paste.
    offset: Point,
    has_dragged: bool,
}

impl Grip {
    fn new(pixel: [i64; 2], offset: Point) -> Grip {
        Grip { pixel, offset, has_dragged: false }
    }
}

impl Paste {
    pub fn cells(&self) -> &Pattern {
        &self.cutout.cells
    }

    pub fn centre(&self) -> Point {
        self.cells().bounds().map(|bounds| bounds.centre()).unwrap_or_default()
    }

    fn move_by(&mut self, way: &Point) {
        self.cutout = self.cutout.moved(way);
        if let Some(piece) = &mut self.piece {
            piece.first = piece.first.moved(way);
        }
    }

    fn move_to(&mut self, cell: &Point) {
        let Some(bounds) = self.cells().bounds() else { return };
        self.move_by(&snapped(&self.heading, &way_to(cell, &bounds)));
    }

    /// Moves by one step, or by two where blocks or triangles allow no less.
    fn nudge(&mut self, [dx, dy]: [i64; 2]) {
        let step = Point::new(dx, dy);
        let steps = if snapped(&self.heading, &step) == step { 1 } else { 2 };
        self.move_by(&Point::new(steps * dx, steps * dy));
    }

    /// Turns or flips the cells, and lays them against the blocks or the triangles of `heading`.
    fn transform(&mut self, symmetry: Symmetry, heading: &Document) -> Result<()> {
        let Some(bounds) = self.cells().bounds() else { return Ok(()) };
        let (turned, room) = self.cutout.transformed(heading, &bounds, symmetry)?;
        let way = heading.aligned_way(&self.heading, symmetry, &way_to(&bounds.centre(), &room))?;
        self.cutout = turned.moved(&way);
        self.heading = heading.clone();
        if let Some(piece) = &mut self.piece {
            piece.first = piece.first.transformed(heading, &bounds, symmetry)?.0.moved(&way);
            piece.find_lanes(&self.cutout.cells, heading);
        }
        Ok(())
    }

    fn change_phase(&mut self, is_forward: bool, settings: &Settings) -> Result<()> {
        let Some(piece) = &mut self.piece else { return Ok(()) };
        if let Some(cells) = piece.step(is_forward, &self.heading, settings)? {
            piece.find_lanes(&cells, &self.heading);
            self.cutout.cells = cells;
        }
        Ok(())
    }
}

impl Player {
    /// Makes a file's cells float, or else those last copied.
    pub(super) fn begin_paste(&mut self, file: Option<Document>, is_piece: bool) -> Result<()> {
        let source = file.as_ref().unwrap_or(self.clipboard()).clone();
        let cutout = Cutout::of(&source.clone().with_rule(self.heading().rule().clone()));
        if cutout.cells.is_empty() {
            self.session.tell(message!("view-paste-nothing"));
            return Ok(());
        }
        let file = file.filter(|file| !self.has_setting_of(file));
        if self.heading().is_out_of_step_with(&source) {
            self.session.tell(message!("view-paste-parity"));
        }
        let piece = is_piece.then(|| Piece::new(cutout.clone()));
        let mut paste = Paste { cutout, file, piece, heading: source, grip: None };
        paste.transform(Symmetry::Identity, self.heading())?;
        paste.move_to(&self.editor.spot(&self.camera));
        self.move_to_free_place(&mut paste)?;
        if let Some(file) = &paste.file {
            self.session.tell(message!("view-paste-setting", own = file.describe_named_setting()));
        }
        self.editor.select(None);
        self.editor.set_cursor(None);
        self.paste = Some(paste);
        Ok(())
    }

    fn has_setting_of(&self, file: &Document) -> bool {
        let here = self.heading();
        file.rule() == here.rule() && [Topology::PLANE, here.topology()].contains(&file.topology())
    }

    /// Moves a paste beside the cells that it would hide, if the view has room. Else it zooms out to it. A piece
    /// keeps clear of them even if that takes a zoom.
    fn move_to_free_place(&mut self, paste: &mut Paste) -> Result<()> {
        const SIDES: [[i64; 2]; 5] = [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]];
        let Some(bounds) = paste.cells().bounds() else { return Ok(()) };
        let under = self.session.pattern()?;
        let margin = if paste.piece.is_some() { PIECE_MARGIN } else { 0 };
        let gap = margin + if snapped(&paste.heading, &Point::new(1, 0)).x == 1 { 1 } else { 2 };
        let grid = self.heading().topology().rect();
        let room = |way: &Point| bounds.moved(&way.x, &way.y).grown(margin);
        let mut free = Vec::from_iter(SIDES.map(|[dx, dy]| {
            let way = Point::new((&bounds.width + gap) * dx, (&bounds.height + gap) * dy);
            snapped(&paste.heading, &way)
        }));
        free.retain(|way| {
            let is_on_grid =
                grid.as_ref().is_none_or(|grid| grid.covers(&bounds.moved(&way.x, &way.y)));
            is_on_grid && under.crop(&room(way)).is_empty()
        });
        let in_view = free.iter().find(|way| self.camera.shows(&room(way)));
        let nearest = free.iter().min_by_key(|way| &way.x * &way.x + &way.y * &way.y);
        let way =
            in_view.or(nearest.filter(|_| paste.piece.is_some())).cloned().unwrap_or_default();
        paste.move_by(&way);
        if !self.camera.shows(&room(&way)) {
            self.camera.show(room(&way).hull(&self.viewport().window()));
        }
        Ok(())
    }

    /// Lets a floating paste answer an action. Returns whether that is all that the action does.
    pub(super) fn steer_paste(&mut self, action: &Action) -> Result<bool> {
        if self.steer_piece(action)? {
            return Ok(true);
        }
        let is_playing = self.is_playing();
        let Some(paste) = &mut self.paste else { return Ok(false) };
        match action {
            Action::Press(pixel, None) => {
                paste.grip = Some(Grip::new(*pixel, Point::default()));
                paste.move_to(&self.camera.viewport().cell_at(*pixel));
            }
            Action::Point(pixel) if !self.pointer.is_dragging() => {
                paste.move_to(&self.camera.viewport().cell_at(*pixel));
            }
            Action::Cancel if paste.grip.is_some() => paste.grip = None,
            Action::Release if paste.grip.is_some() => self.place_paste()?,
            Action::Move(way) | Action::Stretch(way) => {
                paste.nudge(*way);
                self.camera.reveal(&paste.centre());
            }
            Action::Transform(symmetry) => {
                paste.transform(*symmetry, self.session.shown().heading())?
            }
            Action::Confirm | Action::Flip => self.place_paste()?,
            Action::Deselect | Action::Cut | Action::Undo => self.paste = None,
            Action::OpenPaste => {
                if let Some(file) = paste.file.take() {
                    self.load(|session| session.load(file));
                }
            }
            // To run what has just been pasted is to accept it.
            Action::Play(None) | Action::Step(_) if !is_playing => {
                self.place_paste()?;
                return Ok(false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// What a piece does otherwise than a paste. A drag from anywhere carries it, so that no finger hides it, and
    /// a tap calls it over.
    fn steer_piece(&mut self, action: &Action) -> Result<bool> {
        let Some(paste @ Paste { piece: Some(_), .. }) = &mut self.paste else { return Ok(false) };
        let viewport = self.camera.viewport();
        match (action, &mut paste.grip) {
            (Action::Press(pixel, None), _) => {
                let Point { x, y } = viewport.cell_at(*pixel);
                paste.grip = Some(Grip::new(*pixel, paste.centre().moved(-x, -y)));
            }
            (Action::Point(pixel), Some(grip)) => {
                grip.has_dragged |= self.camera.is_drag(grip.pixel, *pixel);
                if grip.has_dragged {
                    let cell = viewport.cell_at(*pixel).moved(&grip.offset.x, &grip.offset.y);
                    paste.move_to(&cell);
                }
            }
            (Action::Point(_), None) if !self.pointer.is_dragging() => {}
            (Action::Release, Some(grip)) => {
                if !grip.has_dragged {
                    let cell = viewport.cell_at(grip.pixel);
                    paste.move_to(&cell);
                }
                paste.grip = None;
            }
            (Action::Step(generations), _) if *generations == 0 => {}
            (Action::Step(generations), _) => {
                paste.change_phase(*generations > 0, self.session.settings())?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Cells that the grid refuses go on floating. Those of a paste stay selected.
    fn place_paste(&mut self) -> Result<()> {
        let Some(paste) = &mut self.paste else { return Ok(()) };
        paste.grip = None;
        // A run may have moved the blocks since.
        paste.transform(Symmetry::Identity, self.session.shown().heading())?;
        self.editor.place(&mut self.session, paste.cutout.clone())?;
        if paste.piece.is_some() {
            self.editor.select(None);
        }
        self.paste = None;
        Ok(())
    }
}
