//! One viewer, and what each action does to it.

mod annotating;
mod display;
mod paste;
mod piece;
mod switchboard;

use planeur::{Document, Message, Result, Settings};

use self::annotating::Annotator;
pub use self::annotating::Spot;
use self::paste::Paste;
use self::switchboard::Switchboard;
pub use self::switchboard::{Signal, Signals};
use crate::action::Action;
use crate::ageing::Ageing;
use crate::camera::Camera;
use crate::editor::Editor;
use crate::pointer::{Pointer, Surface};
use crate::run::Clock;
use crate::session::Session;
use crate::shown::Shown;
use crate::speed::Speed;
use crate::zooms::Zooms;

/// A document that a person watches and edits.
pub struct Player {
    session: Session,
    editor: Editor,
    pointer: Pointer,
    camera: Camera,
    paste: Option<Paste>,
    /// It is there while the pointer writes labels and arrows.
    annotator: Option<Annotator>,
    switchboard: Switchboard,
    /// The last speed that was asked for. Without one, a circuit sets its own.
    chosen_speed: Option<Speed>,
    shows_why: bool,
    /// It is there while cells are coloured by their age.
    ageing: Option<Ageing>,
    last_edit: Option<Message>,
    /// Whether the generation wanted was asked for by number, and may look nothing like the one shown.
    is_jumping: bool,
}

impl Player {
    /// A paused player. `seed` fixes its random fills.
    pub fn new(document: Document, settings: Settings, zooms: Zooms, seed: u64) -> Player {
        let session = Session::new(document, settings);
        let mut player = Player {
            camera: Camera::new(session.shown(), zooms),
            session,
            editor: Editor::new(seed),
            pointer: Pointer::new(),
            paste: None,
            annotator: None,
            switchboard: Switchboard::default(),
            chosen_speed: None,
            shows_why: false,
            ageing: None,
            last_edit: None,
            is_jumping: false,
        };
        player.find_circuit();
        player
    }

    /// Does what is asked, at once. Generations wait for [`work`](Player::work).
    ///
    /// # Errors
    /// If an edit or the view would pass one of planeur's limits. Nothing has then changed.
    pub fn act(&mut self, action: Action) -> Result<()> {
        let changes = self.session.changes();
        let edit = action.describe_edit();
        if matches!(action, Action::Press(..) | Action::Flip | Action::Why(_)) {
            self.camera.hold_still();
        }
        let is_done = self.steer_annotator(&action)?
            || self.steer_paste(&action)?
            || self.steer_switches(&action)?;
        if !is_done {
            self.obey(action)?;
        }
        if self.session.changes() != changes {
            self.last_edit = Some(edit);
            self.find_circuit();
        }
        Ok(())
    }

    fn obey(&mut self, action: Action) -> Result<()> {
        let is_idle = !self.is_playing() && !self.is_working();
        let Player { session, editor, pointer, camera, .. } = self;
        match action {
            Action::Play(playing) if playing.unwrap_or(is_idle) => session.play(),
            Action::Confirm if is_idle => session.play(),
            Action::Play(_) | Action::Confirm => session.pause()?,
            Action::Step(generations) => {
                session.go_to(session.destination() + generations)?;
                self.is_jumping = false;
            }
            Action::GoTo(generation) => {
                session.go_to(generation)?;
                self.is_jumping = true;
            }
            Action::Reset => self.reset()?,
            Action::Speed(speed) => self.choose_speed(speed),
            Action::Faster(steps) => self.choose_speed(self.speed().faster(steps)),

            Action::Screen(size, zooms) => camera.screen(size, zooms)?,
            Action::Height(height) => camera.set_height(height, session.shown())?,
            Action::Fingers(fingers) => camera.set_fingers(fingers),
            Action::PixelRatio(ratio) => camera.set_pixel_ratio(ratio),
            Action::Fit => camera.fit(session.shown()),
            Action::Show(cells) => camera.show(cells),
            Action::Zoom(steps, pixel) => camera.zoom(steps, pixel),
            Action::Pan(way) => camera.pan(way),
            Action::Page(quarters) => camera.page(quarters),
            Action::Why(why) => {
                self.shows_why = why.unwrap_or(!self.shows_why);
                pointer.set_asking(self.shows_why);
            }

            Action::Ages(ages) => {
                let is_wanted = ages.unwrap_or(self.ageing.is_none());
                self.ageing = is_wanted.then(|| Ageing::new(session));
            }

            Action::Tool(tool) => pointer.choose(tool),
            Action::NextPen => editor.next_pen(session),
            Action::Pen(state) => editor.set_pen(state),
            Action::Press(pixel, tool) => {
                pointer.press(Surface { session, editor, camera }, pixel, tool)?
            }
            Action::Point(pixel) => pointer.point(Surface { session, editor, camera }, pixel)?,
            Action::Release => pointer.release(editor),
            Action::Cancel if pointer.is_drawing() => self.replace(Session::cancel_edit),
            Action::Cancel => pointer.abandon(),
            Action::Leave => pointer.leave(editor),

            Action::Cursor(cell) => editor.set_cursor(Some(cell)),
            Action::Move(way) => editor.move_cursor(session, camera, way),
            Action::Stretch(way) => editor.stretch(session, camera, way),
            Action::Flip => editor.flip(session, camera)?,
            Action::SelectAll => editor.select(session.shown().bounds()),
            Action::Deselect => {
                editor.select(None);
                editor.set_cursor(None);
            }
            Action::Copy => editor.copy(session)?,
            Action::Cut => editor.cut(session)?,
            Action::Paste(file) => self.begin_paste(file.map(|file| *file), false)?,
            Action::Piece(pattern) => self.begin_paste(Some(*pattern), true)?,
            Action::Annotate(is_wanted) => self.set_annotating(is_wanted),
            Action::OpenPaste | Action::Label(_) | Action::RemoveArrow => {}
            Action::Circuit(formula) => self.open_circuit(&formula)?,
            Action::Switch(input) => self.flip_switch(input)?,
            Action::Transform(symmetry) => editor.transform(session, symmetry)?,
            Action::Random => editor.fill(session, camera)?,

            Action::Clear => self.clear(),
            Action::Adapt(document) => self.replace(|session| session.adapt(*document)),
            Action::Load(document) => self.load(|session| session.load(*document)),
            Action::Resume { start, edits, later, view } => {
                self.load(|session| session.resume(*start, edits, later.map(|later| *later)));
                if let Some(view) = view {
                    self.camera.present_in(view, self.session.shown());
                }
            }
            Action::Undo if session.history().can_undo() => self.replace(Session::undo),
            Action::Redo if session.history().can_redo() => self.replace(Session::redo),
            Action::Undo | Action::Redo => {}
            Action::Saved => session.mark_saved(),
        }
        Ok(())
    }

    /// Computes for a slice of time, by a `clock` in seconds. It returns how long to wait
    /// before the next call, or `None` if there is nothing to do until the next action.
    ///
    /// # Errors
    /// Those of [`Universe::advance_within`](planeur::Universe::advance_within). The player is then
    /// paused, at the last generation reached.
    pub fn work(&mut self, clock: &mut dyn FnMut() -> f64) -> Result<Option<f64>> {
        if self.pointer.is_drawing() {
            return Ok(None);
        }
        // A run waits for its ages.
        if !self.age(clock)? {
            return Ok(Some(0.0));
        }
        let wait = self.advance(clock)?;
        Ok(if self.age(clock)? { wait } else { Some(0.0) })
    }

    /// Returns whether the ages, if they are wanted now, are those of the generation that is shown.
    fn age(&mut self, clock: Clock) -> Result<bool> {
        let is_on_the_way = self.is_working();
        let Some(ageing) = self.ageing.as_mut().filter(|_| !is_on_the_way) else { return Ok(true) };
        ageing.catch_up(&self.session, clock).inspect_err(|_| self.ageing = None)
    }

    fn advance(&mut self, clock: Clock) -> Result<Option<f64>> {
        let before = self.generation().clone();
        let was_working = self.is_working();
        let was_playing = self.is_playing();
        let outcome = self.session.work(clock);
        if was_playing && !self.is_playing() && self.session.is_at_stop() {
            self.tell_result();
        }
        let has_arrived = was_working && matches!(outcome, Ok(None));
        if has_arrived || before != *self.generation() {
            self.editor.land_selection();
            let shown = self.session.shown();
            if !has_arrived || !self.is_jumping {
                // A circuit runs as it opens, before the bar of its switches has taken its room.
                if !self.switchboard.is_shown() {
                    self.camera.hold_still();
                }
                self.camera.follow(shown);
            } else if shown.generation() == self.start().generation() {
                self.camera.present_again(shown);
            } else {
                self.camera.keep_all_in_view(shown);
            }
        }
        outcome
    }

    /// The last speed that was asked for, if any.
    pub fn chosen_speed(&self) -> Option<Speed> {
        self.chosen_speed
    }

    fn choose_speed(&mut self, speed: Speed) {
        self.chosen_speed = Some(speed);
        self.session.set_speed(speed);
    }

    fn reset(&mut self) -> Result<()> {
        let start = Shown::new(self.start().clone());
        self.session.go_to(start.generation().clone())?;
        self.is_jumping = false;
        self.camera.present_again(&start);
        Ok(())
    }

    fn load(&mut self, change: impl FnOnce(&mut Session)) {
        self.replace(change);
        self.annotator = None;
        self.camera.present(self.session.shown());
        self.editor.set_cursor(None);
    }

    fn clear(&mut self) {
        let blank = Document::default()
            .with_rule(self.heading().rule().clone())
            .with_topology(self.heading().topology());
        let camera = self.camera.clone();
        self.replace(|session| session.load(blank));
        if camera.suits_drawing() {
            self.camera = camera;
        } else {
            self.camera.present(self.session.shown());
        }
    }

    /// Makes a change that puts another document on the screen.
    fn replace(&mut self, change: impl FnOnce(&mut Session)) {
        let before = self.heading().clone();
        change(&mut self.session);
        self.editor.select(None);
        self.pointer.abandon();
        self.paste = None;
        let after = self.session.shown();
        if after.heading().topology() != before.topology()
            || after.heading().name() != before.name()
            || !self.camera.has_tiling_of(after)
        {
            self.camera.present(after);
        } else if after.generation() != before.generation() {
            self.camera.present_again(after);
        } else if self.camera.subject().is_some() {
            self.camera.find(after);
        }
    }
}

impl std::fmt::Debug for Player {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Player: {}", self.describe())
    }
}
