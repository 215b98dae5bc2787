//! A document over time: its generations, its edits and their undoing.

use planeur::{Count, Document, Message, Pattern, Reader, Result, Settings, message};

use crate::drawing::{Change, Drawing};
use crate::history::{History, Moment};
use crate::playback::{Due, Playback};
use crate::run::{Clock, Run};
use crate::shown::Shown;
use crate::speed::Speed;
use crate::timeline::Timeline;

/// Edits are numbered from 1. This stands for a document as it was loaded.
const UNEDITED: u64 = 0;

pub struct Session {
    run: Run,
    settings: Settings,
    playback: Playback,
    history: History,
    /// Whether undo already holds the moment before the moves in time that are going on.
    is_remembered: bool,
    revisions: Revisions,
    drawing: Drawing,
    /// The number of the last drawing that was begun.
    drawings: u64,
    change: Change,
    notice: Option<Message>,
}

#[derive(Default)]
struct Revisions {
    shown: u64,
    saved: u64,
    /// The highest number given so far.
    last: u64,
}

/// Whether an edit is a step of undo.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    New,
    /// It is new, and leaves none of the cells that were there.
    Replacing,
    /// It goes on with the last one, as a stroke does.
    Continued,
}

impl Session {
    pub fn new(document: Document, settings: Settings) -> Session {
        let document = document.with_cells_drawn();
        let timeline = Timeline::new(&document);
        Session {
            notice: document.warnings().first().cloned(),
            run: Run::new(document, timeline),
            settings,
            playback: Playback::default(),
            history: History::default(),
            is_remembered: false,
            revisions: Revisions::default(),
            drawing: Drawing::default(),
            drawings: 0,
            change: Change::Opened,
        }
    }

    pub fn shown(&self) -> &Shown {
        self.run.shown()
    }

    /// The generation that is shown, with its cells.
    pub fn document(&mut self) -> Result<&Document> {
        self.settle()?;
        Ok(self.shown().document())
    }

    /// The cells that are shown.
    pub fn pattern(&mut self) -> Result<Pattern> {
        Ok(self.document()?.pattern())
    }

    pub fn timeline(&self) -> &Timeline {
        self.run.timeline()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn drawing(&self) -> Drawing {
        self.drawing
    }

    pub fn change(&self) -> Change {
        self.change
    }

    pub fn tell(&mut self, notice: Message) {
        self.notice = Some(notice);
    }

    pub fn take_notice(&mut self) -> Option<Message> {
        self.notice.take()
    }

    pub fn is_unsaved(&self) -> bool {
        self.revisions.shown != UNEDITED && self.revisions.shown != self.revisions.saved
    }

    pub fn mark_saved(&mut self) {
        self.revisions.saved = self.revisions.shown;
    }

    /// A number that grows whenever the cells change, other than by running.
    pub fn changes(&self) -> u64 {
        self.revisions.last
    }

    /// Makes these the cells, less those that fall off the grid.
    pub fn set_cells(&mut self, cells: Pattern, edit: Edit) -> Result<()> {
        self.set_document(self.shown().heading().clone().with_pattern(cells), edit)
    }

    /// The same, for the generation that is shown with other cells, labels and arrows.
    pub fn set_document(&mut self, document: Document, edit: Edit) -> Result<()> {
        let is_replacing = edit == Edit::Replacing;
        let document = if is_replacing { document.without_notes() } else { document };
        let document = Reader::new().adopt(&document.with_stop(None))?;
        if edit != Edit::Continued {
            self.remember();
        }
        if is_replacing {
            self.drawing = self.leave_drawing();
        }
        self.change = if is_replacing { Change::Replaced } else { Change::Edited };
        self.notice = document.warnings().first().cloned();
        if is_replacing {
            let timeline = Timeline::new(&document);
            self.run = Run::new(document, timeline);
        } else {
            self.run.edit(document);
        }
        self.end_edit();
        Ok(())
    }

    /// Changes the labels or the arrows. They belong to no generation, so going back keeps them.
    pub fn annotate(&mut self, change: &dyn Fn(Document) -> Result<Document>) -> Result<()> {
        let document = change(self.document()?.clone())?;
        let timeline = self.timeline().annotated(change)?;
        self.remember();
        self.run = Run::new(document, timeline);
        self.change = Change::Edited;
        self.end_edit();
        Ok(())
    }

    fn end_edit(&mut self) {
        self.playback.aim(None);
        self.is_remembered = false;
        self.revise();
    }

    /// Gives the drawing that follows this one. Undo can come back to this one, but can no longer change it.
    fn leave_drawing(&mut self) -> Drawing {
        let number = self.drawing.number;
        let earlier = Drawing { copy_of: Some(number), ..self.next_drawing() };
        self.history.detach(number, self.revisions.shown, earlier);
        self.next_drawing()
    }

    fn next_drawing(&mut self) -> Drawing {
        self.drawings += 1;
        Drawing { number: self.drawings, ..Drawing::default() }
    }

    fn revise(&mut self) {
        self.revisions.last += 1;
        self.revisions.shown = self.revisions.last;
    }

    /// Starts afresh from another document. Undo goes back to this one.
    pub fn load(&mut self, document: Document) {
        self.remember();
        self.notice = document.warnings().first().cloned();
        let document = document.with_cells_drawn();
        let timeline = Timeline::new(&document);
        let drawing = self.leave_drawing();
        self.restore(Moment { document, timeline, drawing, revision: UNEDITED });
    }

    /// Takes up a drawing again, at its last edit or at a generation that has been computed since.
    pub fn resume(&mut self, start: Document, edits: Vec<Document>, later: Option<Document>) {
        self.remember();
        let mut timeline = Timeline::new(&start);
        edits.iter().for_each(|edit| timeline.edit(edit));
        later.iter().for_each(|later| timeline.keep(later));
        let document = later.or(edits.into_iter().next_back()).unwrap_or(start);
        let drawing = self.leave_drawing();
        self.restore(Moment { document, timeline, drawing, revision: UNEDITED });
    }

    /// Starts afresh from a document that was made from this one, as a copy of its drawing.
    pub fn restart(&mut self, document: Document) {
        let was_unsaved = self.is_unsaved();
        let original = self.drawing.number;
        self.load(document);
        self.drawing.copy_of = Some(original);
        if was_unsaved {
            self.revise();
        }
    }

    /// Goes on under another rule or on another grid, where the past no longer holds.
    pub fn adapt(&mut self, document: Document) {
        let was_playing = self.playback.is_playing();
        let has_run = self.timeline().start().generation() != document.generation();
        self.restart(document.with_stop(None));
        if has_run {
            let moved = message!("view-start-moved", generation = self.shown().generation());
            self.notice = Some(match self.notice.take() {
                Some(warning) => message!("view-two-notices", first = warning, second = moved),
                None => moved,
            });
        }
        if was_playing {
            self.play();
        }
    }

    pub fn undo(&mut self) {
        if let Some(moment) = self.history.undo(self.moment()) {
            self.return_to(moment);
        }
    }

    pub fn redo(&mut self) {
        if let Some(moment) = self.history.redo(self.moment()) {
            self.return_to(moment);
        }
    }

    fn return_to(&mut self, moment: Moment) {
        let left = self.drawing.number;
        self.restore(moment);
        if left == self.drawing.number {
            self.change = Change::Undone;
        }
    }

    /// Takes back the last edit for good, and goes on playing if it was.
    pub fn cancel_edit(&mut self) {
        let Some(moment) = self.history.cancel() else { return };
        let was_playing = self.playback.is_playing();
        self.restore(moment);
        if was_playing {
            self.play();
        }
    }

    fn moment(&self) -> Moment {
        Moment {
            document: self.shown().document().clone(),
            timeline: self.timeline().essentials(),
            drawing: self.drawing,
            revision: self.revisions.shown,
        }
    }

    /// Makes what follows one step of undo.
    fn remember(&mut self) {
        self.history.push(self.moment());
    }

    fn restore(&mut self, moment: Moment) {
        self.run = Run::new(moment.document, moment.timeline);
        self.drawing = moment.drawing;
        self.change = Change::Opened;
        self.revisions.shown = moment.revision;
        self.revisions.last += 1;
        self.playback.pause();
        self.is_remembered = false;
    }

    pub fn play(&mut self) {
        self.playback.play();
    }

    pub fn pause(&mut self) -> Result<()> {
        self.playback.pause();
        self.run.settle()
    }

    /// Copies the cells out of their engine, to be edited or saved. If that fails, it pauses.
    pub fn settle(&mut self) -> Result<()> {
        self.run.settle().inspect_err(|_| self.playback.pause())
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.playback.set_speed(speed);
    }

    /// The generation that it is at, or has been asked to go to.
    pub fn destination(&self) -> &Count {
        let asked = self.playback.target().filter(|_| self.playback.is_working());
        asked.unwrap_or(self.shown().generation())
    }

    pub fn go_to(&mut self, generation: Count) -> Result<()> {
        self.pause()?;
        let first = self.timeline().start().generation().clone();
        if generation < first {
            self.notice = Some(message!("view-earliest", generation = &first));
        }
        let generation = generation.max(first);
        if generation != *self.shown().generation() {
            self.aim(generation);
        }
        Ok(())
    }

    fn aim(&mut self, generation: Count) {
        // Going back past an edit drops it, so that is a step of undo of its own.
        let dropped = self.timeline().edit_after(&generation).cloned();
        if dropped.is_some() || !self.is_remembered {
            self.remember();
            self.is_remembered = true;
        }
        if let Some(dropped) = dropped {
            self.tell(message!("view-edit-dropped", generation = dropped));
            self.run.drop_edits_after(&generation);
            self.drawing = Drawing { copy_of: Some(self.drawing.number), ..self.leave_drawing() };
            self.change = Change::Opened;
            self.revisions.last += 1;
        }
        self.playback.aim(Some(generation));
    }

    /// Where a run goes next. It never strides over the generation that the pattern stops at.
    fn after_stride(&self, stride: Count) -> Count {
        let now = self.shown().generation();
        let next = now + stride;
        self.shown().heading().stop().filter(|stop| stop > now && *stop < next).unwrap_or(next)
    }

    pub fn is_at_stop(&self) -> bool {
        self.shown().heading().stop().as_ref() == Some(self.shown().generation())
    }

    /// Computes for a slice of time. It returns how long to wait before the next, if there is to be one.
    pub fn work(&mut self, clock: Clock) -> Result<Option<f64>> {
        let now = clock();
        match self.playback.due(now) {
            Due::Nothing => return Ok(None),
            Due::Wait(seconds) => return Ok(Some(seconds)),
            Due::Stride(stride) => self.aim(self.after_stride(stride)),
            Due::Target => {}
        }
        let Some(target) = self.playback.target() else { return Ok(None) };
        let outcome = self.run.advance(target, &self.settings, self.playback.deadline(now), clock);
        if let Ok(has_arrived) = outcome {
            self.playback.end_slice(clock(), has_arrived);
            if has_arrived && self.playback.is_playing() && self.is_at_stop() {
                self.tell(message!("view-stopped"));
            } else if self.playback.is_playing() || self.playback.is_working() {
                return Ok(Some(0.0));
            }
        }
        self.pause()?;
        outcome.map(|_| None)
    }
}
