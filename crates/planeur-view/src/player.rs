//! The state of one viewer, and what each action does to it.

use planeur::picture::{Mark, Raster, Viewport};
use planeur::{Count, Document, Message, Pattern, Point, Rect, Result, Settings, State, message};

use crate::camera::Camera;
use crate::editing::Selection;
use crate::history::{History, Moment};
use crate::playback::Playback;
use crate::pointer::Drag;
use crate::timeline::Timeline;
use crate::{Action, Speed, Tool, Zooms};

/// A document that a person watches and edits.
pub struct Player {
    /// What is shown.
    pub(crate) document: Document,
    pub(crate) settings: Settings,
    pub(crate) timeline: Timeline,
    pub(crate) history: History,
    pub(crate) playback: Playback,
    pub(crate) camera: Camera,
    pub(crate) cursor: Option<Point>,
    pub(crate) selection: Option<Selection>,
    pub(crate) clipboard: Pattern,
    pub(crate) drag: Option<Drag>,
    pub(crate) tool: Tool,
    pub(crate) pen: State,
    pub(crate) seed: u64,
    pub(crate) notice: Option<Message>,
    pub(crate) revisions: Revisions,
    why: bool,
}

/// Edits are numbered from 1, and 0 stands for a document as it was loaded.
#[derive(Default)]
pub struct Revisions {
    pub now: u64,
    pub last: u64,
    saved: u64,
}

impl Player {
    /// A paused player. `seed` fixes its random fills.
    pub fn new(document: Document, settings: Settings, zooms: Zooms, seed: u64) -> Player {
        let document = document.with_cells_drawn();
        Player {
            timeline: Timeline::new(&document),
            camera: Camera::new(&document, zooms),
            notice: document.warnings().first().cloned(),
            document,
            settings,
            seed,
            history: History::default(),
            playback: Playback::default(),
            cursor: None,
            selection: None,
            clipboard: Pattern::default(),
            drag: None,
            tool: Tool::Draw,
            pen: 1,

            revisions: Revisions::default(),
            why: false,
        }
    }

    /// Does what is asked, at once. Generations wait for [`work`](Player::work).
    ///
    /// # Errors
    /// If an edit or the view would pass one of planeur's limits. Nothing has then changed.
    pub fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Play(playing) => {
                self.play(playing.unwrap_or(!self.is_playing() && !self.is_working()))
            }
            Action::Step(generations) => self.go_to(self.heading() + generations, false),
            Action::GoTo(generation) => self.go_to(generation, true),
            Action::Reset => self.reset(),
            Action::Speed(speed) => self.set_speed(speed),
            Action::Faster(steps) => self.set_speed(self.speed().faster(steps)),

            Action::Screen(size, zooms) => self.camera.screen(size, zooms)?,
            Action::Fit => self.camera.fit(&self.document),
            Action::Show(cells) => self.camera.show(cells),
            Action::Zoom(steps, pixel) => self.camera.zoom(steps, pixel),
            Action::Pan(way) => self.camera.pan(way),
            Action::Page(way) => self
                .camera
                .pan([0, 1].map(|axis| way[axis].saturating_mul(self.camera.middle()[axis] / 2))),
            Action::Why(why) => self.why = why.unwrap_or(!self.why),

            Action::Tool(tool) => self.choose(tool),
            Action::NextPen => {
                self.pen =
                    (u16::from(self.pen()) % (self.document.rule().states() - 1) + 1) as State
            }
            Action::Press(pixel, tool) => self.press(pixel, tool.unwrap_or(self.tool))?,
            Action::Point(pixel) => self.point(pixel)?,
            Action::Release => self.release(),
            Action::Cancel => self.cancel(),

            Action::Cursor(cell) => self.cursor = Some(cell),
            Action::Move(way) => self.move_cursor(way, false),
            Action::Stretch(way) => self.move_cursor(way, true),
            Action::Flip => self.flip()?,
            Action::SelectAll => {
                self.selection = self.document.pattern().bounds().map(Selection::from)
            }
            Action::Deselect => (self.selection, self.cursor) = (None, None),
            Action::Copy => self.copy(),
            Action::Cut => self.cut()?,
            Action::Paste(cells) => self.paste(cells.unwrap_or_else(|| self.clipboard.clone()))?,
            Action::Transform(symmetry) => self.transform(symmetry)?,
            Action::Random => self.fill()?,
            Action::Clear => self.clear(),
            Action::Adapt(document) => self.adapt(*document),
            Action::Load(document) => self.load(*document),
            Action::Undo => self.travel(History::undo),
            Action::Redo => self.travel(History::redo),
            Action::Saved => self.revisions.saved = self.revisions.now,
        }
        Ok(())
    }

    /// What the view shows, with the selection, the cursor and, if asked for, the reasons why.
    pub fn raster(&self) -> Raster {
        let mut raster = Raster::new(&self.document, self.viewport());
        if let Some(selection) = &self.selection {
            raster.mark(&selection.rect, Mark::Selected);
        }
        if self.why {
            // What cannot be run says so when it is run.
            _ = raster.mark_changes(&self.document, &self.settings);
        }
        match (self.reason(), &self.cursor) {
            (Some(why), _) => raster.explain(&why),
            (None, Some(cursor)) => raster.mark(&cursor.into(), Mark::Chosen),
            (None, None) => {}
        }
        raster
    }

    /// The generation that is shown.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The first generation, which a reset goes back to.
    pub fn start(&self) -> &Document {
        self.timeline.start()
    }

    /// Where the view is.
    pub fn viewport(&self) -> &Viewport {
        &self.camera.viewport
    }

    /// Generations that have been shown, in order, each with its population.
    pub fn populations(&self) -> &[[Count; 2]] {
        &self.timeline.samples
    }

    /// The cursor's cell, unless it is hidden.
    pub fn cursor(&self) -> Option<&Point> {
        self.cursor.as_ref()
    }

    /// The selected rectangle.
    pub fn selection(&self) -> Option<&Rect> {
        self.selection.as_ref().map(|selection| &selection.rect)
    }

    /// The cells last copied.
    pub fn clipboard(&self) -> &Pattern {
        &self.clipboard
    }

    /// The chosen tool.
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The state that cells are drawn in.
    pub fn pen(&self) -> State {
        if u16::from(self.pen) < self.document.rule().states() { self.pen } else { 1 }
    }

    /// The speed of a run.
    pub fn speed(&self) -> Speed {
        self.playback.speed
    }

    /// Whether it shows births, deaths and the cursor's neighbours.
    pub fn shows_why(&self) -> bool {
        self.why
    }

    /// Whether there is anything to undo, and to redo.
    pub fn can_undo_redo(&self) -> [bool; 2] {
        self.history.reach()
    }

    /// Whether there are edits that have not been saved.
    pub fn is_unsaved(&self) -> bool {
        ![0, self.revisions.saved].contains(&self.revisions.now)
    }

    /// A number that changes whenever the cells do, other than by running. During a stroke it is 0.
    pub fn edition(&self) -> u64 {
        if self.is_drawing() { 0 } else { self.revisions.last + 1 }
    }

    /// The cursor's place and state, in words.
    pub fn describe_cursor(&self) -> Option<Message> {
        let Point { x, y } = self.cursor.as_ref()?;
        let cell = match self.document.pattern().get(x, y) {
            0 => message!("view-cell-dead"),
            1 => message!("view-cell-live"),
            state => message!("view-cell-state", state = state),
        };
        Some(cell.with("x", x.to_string()).with("y", y.to_string()))
    }

    /// What becomes of the cursor's cell, if it shows why.
    pub fn reason(&self) -> Option<planeur::Why> {
        self.document.why(self.cursor.as_ref().filter(|_| self.why)?).ok()
    }

    /// A warning about the last actions, once.
    pub fn take_notice(&mut self) -> Option<Message> {
        self.notice.take()
    }

    fn moment(&self) -> Moment {
        Moment {
            document: self.document.clone(),
            timeline: self.timeline.essentials(),
            revision: self.revisions.now,
        }
    }

    /// Makes what follows one step of undo.
    pub(crate) fn remember(&mut self) {
        self.history.push(self.moment());
        self.playback.remembered = false;
    }

    fn travel(&mut self, way: fn(&mut History, Moment) -> Option<Moment>) {
        let now = self.moment();
        if let Some(moment) = way(&mut self.history, now) {
            self.restore(moment);
        }
    }

    pub(crate) fn restore(&mut self, Moment { document, timeline, revision }: Moment) {
        let elsewhere = document.topology() != self.document.topology()
            || document.name() != self.document.name();
        (self.document, self.timeline, self.revisions.now) = (document, timeline, revision);
        (self.selection, self.drag) = (None, None);
        self.revisions.last += 1;
        self.playback = Playback::at(self.speed());
        if elsewhere {
            self.camera.present(&self.document);
        }
        self.camera.keep_up(&self.document, false);
    }

    fn load(&mut self, document: Document) {
        let document = document.with_cells_drawn();
        self.remember();
        self.notice = document.warnings().first().cloned();
        self.restore(Moment { timeline: Timeline::new(&document), document, revision: 0 });
        self.camera.present(&self.document);
        self.cursor = None;
    }
}

impl std::fmt::Debug for Player {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Player: {}", self.document.describe())
    }
}
