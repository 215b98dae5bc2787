//! What a player has to show.

use planeur::picture::{Ages, Image, Mark, Raster, Theme, Viewport};
use planeur::{Count, Document, Message, Point, Rect, Result, State, Why, message};

use super::Player;
use super::paste::Paste;
use crate::action::Tool;
use crate::drawing::{Change, Drawing};
use crate::speed::Speed;
use crate::timeline::Sample;

impl Player {
    /// What the view shows, with the selection, the cursor and, if asked for, the reasons why.
    pub fn raster(&self) -> Raster {
        let shown = self.session.shown();
        let mut raster = shown.raster(self.viewport());
        if let Some(ages) = self.ages() {
            raster.mark_ages(ages);
        }
        self.mark_circuit(&mut raster);
        if let Some(selection) = self.selection() {
            raster.mark(selection, Mark::Selected);
        }
        if self.shows_why && self.viewport().scale().shift() == 0 {
            let near = shown.excerpt(&self.viewport().window());
            // What cannot be run says so when it is run.
            _ = raster.mark_changes(&near, self.session.settings());
        }
        if let Some(why) = self.reason() {
            raster.explain(&why);
        } else if let Some(cursor) = self.cursor() {
            raster.mark(&cursor.into(), Mark::Chosen);
        }
        if let Some(paste) = &self.paste {
            let wrapped = self.heading().with_pattern_wrapped(paste.cells().clone());
            raster.overlay(
                &wrapped.map_or_else(|_| paste.cells().clone(), |wrapped| wrapped.pattern()),
            );
        }
        raster
    }

    /// The raster in pixels, under the labels, the arrows and the lanes of a piece.
    pub fn image(&self, theme: Theme) -> Image {
        let mut image = self.raster().paint(theme, None);
        let preview =
            self.annotator.as_ref().and_then(|annotator| annotator.preview(self.heading()));
        let pasted = self.paste.as_ref().map(|paste| &paste.cutout.annotations);
        let mut lanes = Document::default();
        for [from, to] in self.lanes() {
            lanes = lanes.with_arrow(from, to).unwrap_or_default();
        }
        let labelled = preview.unwrap_or_else(|| self.labelled());
        for document in [&lanes, &labelled].into_iter().chain(pasted) {
            image.annotate(document, self.viewport(), theme, self.camera.label_ratio());
        }
        image
    }

    /// Where the ships of a floating piece will go: each lane from the piece to the edge of the view or of the grid.
    pub fn lanes(&self) -> Vec<[Point; 2]> {
        let Some(paste @ Paste { piece: Some(piece), .. }) = &self.paste else { return Vec::new() };
        let window = self.viewport().window();
        let grid = self.heading().topology().rect().unwrap_or_else(|| window.clone());
        piece.lanes_in(&paste.centre(), &[window, grid.grown(1)])
    }

    /// The phase of the piece that floats.
    pub fn phase(&self) -> Option<u32> {
        Some(self.paste.as_ref()?.piece.as_ref()?.phase())
    }

    /// Whether the pointer writes labels and arrows.
    pub fn is_annotating(&self) -> bool {
        self.annotator.is_some()
    }

    /// The generation that is shown. During a run this copies every cell, which a frame has no need of.
    ///
    /// # Errors
    /// If the cells are too many to copy. The player then shows the last generation that was not.
    pub fn document(&mut self) -> Result<Document> {
        self.session.document().cloned()
    }

    /// The rule, the grid and the notes of the generation that is shown. Its cells may be left out.
    pub fn heading(&self) -> &Document {
        self.session.shown().heading()
    }

    /// The number of the generation that is shown.
    pub fn generation(&self) -> &Count {
        self.session.shown().generation()
    }

    /// The generation that it is at, or has been asked to go to.
    pub fn destination(&self) -> &Count {
        self.session.destination()
    }

    /// Its population.
    pub fn population(&self) -> Count {
        self.session.shown().population()
    }

    /// Both, in words.
    pub fn describe(&self) -> Message {
        Document::describe_status(self.generation(), self.population())
    }

    /// The first generation, which a reset goes back to.
    pub fn start(&self) -> &Document {
        self.session.timeline().start()
    }

    /// The start, and then each generation that has been edited. The rest can be computed from these.
    pub fn edits(&self) -> impl Iterator<Item = &Document> {
        self.session.timeline().edits()
    }

    /// The last of those. Its fate is that of the run, whatever generation is shown.
    pub fn last_edited(&self) -> &Document {
        self.edits().last().unwrap_or(self.start())
    }

    /// Which drawing those are.
    pub fn drawing(&self) -> Drawing {
        self.session.drawing()
    }

    /// What last happened to it.
    pub fn change(&self) -> Change {
        self.session.change()
    }

    /// Generations that have been shown, in order, each with its population.
    pub fn populations(&self) -> &[Sample] {
        self.session.timeline().samples()
    }

    /// Whether it runs.
    pub fn is_playing(&self) -> bool {
        self.session.playback().is_playing()
    }

    /// Whether it is on its way to a generation that was asked for.
    pub fn is_working(&self) -> bool {
        self.session.playback().is_working()
    }

    /// The speed of a run.
    pub fn speed(&self) -> Speed {
        self.session.playback().speed()
    }

    /// Where the view is.
    pub fn viewport(&self) -> &Viewport {
        self.camera.viewport()
    }

    /// The cells that the view is fitted to, unless a person has moved it.
    pub fn subject(&self) -> Option<&Rect> {
        self.camera.subject()
    }

    /// The cursor's cell, unless it is hidden.
    pub fn cursor(&self) -> Option<&Point> {
        self.editor.cursor()
    }

    /// The selected rectangle.
    pub fn selection(&self) -> Option<&Rect> {
        self.editor.selection()
    }

    /// Whether pasted cells float.
    pub fn is_pasting(&self) -> bool {
        self.paste.is_some()
    }

    /// Whether they come from a file with another rule or another grid.
    pub fn is_pasting_foreign_cells(&self) -> bool {
        self.paste.as_ref().is_some_and(|paste| paste.file.is_some())
    }

    /// The cells last copied.
    pub fn clipboard(&self) -> &Document {
        self.editor.clipboard()
    }

    /// The chosen tool, unless the pointer only asks why, or annotates.
    pub fn tool(&self) -> Option<Tool> {
        self.pointer.tool().filter(|_| !self.is_annotating())
    }

    /// The state that cells are drawn in.
    pub fn pen(&self) -> State {
        self.editor.pen(&self.session)
    }

    /// Whether it shows births, deaths and the cursor's neighbours.
    pub fn shows_why(&self) -> bool {
        self.shows_why
    }

    /// Whether it colours cells by their age.
    pub fn shows_ages(&self) -> bool {
        self.ageing.is_some()
    }

    /// The ages that it shows.
    pub fn ages(&self) -> Option<&Ages> {
        self.ageing.as_ref()?.at(self.generation())
    }

    /// What the last action that changed cells did.
    pub fn last_edit(&self) -> Option<&Message> {
        self.last_edit.as_ref()
    }

    /// Whether there is anything to undo.
    pub fn can_undo(&self) -> bool {
        self.session.history().can_undo()
    }

    /// Whether there is anything to redo.
    pub fn can_redo(&self) -> bool {
        self.session.history().can_redo()
    }

    /// Whether there are edits that have not been saved.
    pub fn is_unsaved(&self) -> bool {
        self.session.is_unsaved()
    }

    /// A number that changes whenever the cells do, other than by running. During a stroke it is 0.
    pub fn edition(&self) -> u64 {
        if self.pointer.is_drawing() { 0 } else { self.session.changes() + 1 }
    }

    /// The cursor's place and state, in words.
    pub fn describe_cursor(&self) -> Option<Message> {
        let cursor @ Point { x, y } = self.cursor()?;
        let rule = self.heading().rule();
        let cell = match self.session.shown().excerpt(&cursor.into()).pattern().get(x, y) {
            0 => message!("view-cell-dead"),
            _ if rule.states() == 2 => message!("view-cell-live"),
            state => message!("view-cell-state", state = rule.describe_state(state)),
        };
        Some(cell.with("x", x.to_string()).with("y", y.to_string()))
    }

    /// The size and the place of the cells that float, or else of the selection, in words.
    pub fn describe_selection(&self) -> Option<Message> {
        let (words, Rect { x, y, width, height }) = match &self.paste {
            Some(paste) => {
                let piece = self.phase().map(|phase| message!("view-piece", phase = phase));
                (piece.unwrap_or_else(|| message!("view-pasting")), paste.cells().bounds()?)
            }
            None => (message!("view-selection"), self.selection()?.clone()),
        };
        let words = words.with("width", width).with("height", height);
        Some(words.with("x", x.to_string()).with("y", y.to_string()))
    }

    /// What becomes of the cursor's cell, if it shows why.
    pub fn reason(&self) -> Option<Why> {
        let cursor = self.cursor().filter(|_| self.shows_why)?;
        self.session.shown().excerpt(&cursor.into()).why(cursor).ok()
    }

    /// A warning about the last actions, once.
    pub fn take_notice(&mut self) -> Option<Message> {
        self.session.take_notice()
    }
}
