//! One viewer, and what each action does to it.

mod display;
mod paste;

use planeur::{Document, Result, Settings};

use self::paste::Paste;
use crate::action::Action;
use crate::camera::Camera;
use crate::editor::Editor;
use crate::pointer::{Pointer, Surface};
use crate::session::Session;
use crate::shown::Shown;
use crate::zooms::Zooms;

/// A document that a person watches and edits.
pub struct Player {
    session: Session,
    editor: Editor,
    pointer: Pointer,
    camera: Camera,
    paste: Option<Paste>,
    shows_why: bool,
    /// Whether the generation wanted was asked for by number, and may look nothing like the one shown.
    is_jumping: bool,
}

impl Player {
    /// A paused player. `seed` fixes its random fills.
    pub fn new(document: Document, settings: Settings, zooms: Zooms, seed: u64) -> Player {
        let session = Session::new(document, settings);
        Player {
            camera: Camera::new(session.shown(), zooms),
            session,
            editor: Editor::new(seed),
            pointer: Pointer::new(),
            paste: None,
            shows_why: false,
            is_jumping: false,
        }
    }

    /// Does what is asked, at once. Generations wait for [`work`](Player::work).
    ///
    /// # Errors
    /// If an edit or the view would pass one of planeur's limits. Nothing has then changed.
    pub fn act(&mut self, action: Action) -> Result<()> {
        if self.steer_paste(&action)? {
            return Ok(());
        }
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
            Action::Speed(speed) => session.set_speed(speed),
            Action::Faster(steps) => session.set_speed(session.playback().speed().faster(steps)),

            Action::Screen(size, zooms) => camera.screen(size, zooms)?,
            Action::Fit => camera.fit(session.shown()),
            Action::Show(cells) => camera.show(cells),
            Action::Zoom(steps, pixel) => camera.zoom(steps, pixel),
            Action::Pan(way) => camera.pan(way),
            Action::Page(quarters) => camera.page(quarters),
            Action::Why(why) => {
                self.shows_why = why.unwrap_or(!self.shows_why);
                pointer.set_asking(self.shows_why);
            }

            Action::Tool(tool) => pointer.choose(tool),
            Action::NextPen => editor.next_pen(session),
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
            Action::Paste(file) => self.begin_paste(file.map(|file| *file))?,
            Action::OpenPaste => {}
            Action::Transform(symmetry) => editor.transform(session, symmetry)?,
            Action::Random => editor.fill(session, camera)?,

            Action::Clear => self.clear(),
            Action::Adapt(document) => self.replace(|session| session.adapt(*document)),
            Action::Load(document) => self.load(|session| session.load(*document)),
            Action::Resume { start, edits, later } => {
                self.load(|session| session.resume(*start, edits, later.map(|later| *later)))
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
        let before = self.generation().clone();
        let was_working = self.is_working();
        let outcome = self.session.work(clock);
        let has_arrived = was_working && matches!(outcome, Ok(None));
        if has_arrived || before != *self.generation() {
            self.editor.land_selection();
            let shown = self.session.shown();
            if !has_arrived || !self.is_jumping {
                self.camera.follow(shown);
            } else if shown.generation() == self.start().generation() {
                self.camera.present_again(shown);
            } else {
                self.camera.keep_all_in_view(shown);
            }
        }
        outcome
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
