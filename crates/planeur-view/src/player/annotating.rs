//! Writing on the pattern. A tap asks for a label, a drag draws an arrow, and a drag from a label moves it.
//! The cursor does the same: it is stretched for a drag, and confirmed for a tap.

use planeur::picture::Viewport;
use planeur::{Arrow, Document, Label, Point, Result};

use super::Player;
use crate::action::Action;

#[derive(Default)]
pub struct Annotator {
    stroke: Option<Stroke>,
    /// The last place that was tapped.
    spot: Option<Spot>,
    /// Whether the front end has yet to ask what to write there.
    has_question: bool,
}

/// A place that was tapped, with what is written there.
#[derive(Clone, Debug)]
pub struct Spot {
    cell: Point,
    /// The label that covers it.
    pub label: Option<Label>,
    /// The arrow that passes by it.
    pub arrow: Option<Arrow>,
}

struct Stroke {
    from: Spot,
    to: Point,
    /// Where the pointer was pressed, unless the cursor makes the stroke.
    pixel: Option<[i64; 2]>,
}

impl Stroke {
    fn is_tap(&self) -> bool {
        self.to == self.from.cell
    }

    /// The document with its label moved, or with one more arrow.
    fn apply(&self, document: Document) -> Result<Document> {
        let Stroke { from: Spot { cell, label, .. }, to, .. } = self;
        match label {
            Some(label) => {
                let at = label.at().moved(&to.x - &cell.x, &to.y - &cell.y);
                document.without_label(label).with_label(at, label.text())
            }
            None => document.with_arrow(cell.clone(), to.clone()),
        }
    }
}

impl Annotator {
    /// The document as the stroke under way would leave it.
    pub fn preview(&self, document: &Document) -> Option<Document> {
        self.stroke.as_ref()?.apply(document.clone()).ok()
    }
}

impl Player {
    /// The place that has just been tapped for a label, once. [`Action::Label`] answers.
    pub fn take_spot(&mut self) -> Option<Spot> {
        let annotator = self.annotator.as_mut()?;
        let has_question = std::mem::take(&mut annotator.has_question);
        annotator.spot.clone().filter(|_| has_question)
    }

    pub(super) fn set_annotating(&mut self, is_wanted: bool) {
        self.annotator = is_wanted.then(Annotator::default);
        if is_wanted {
            self.paste = None;
            self.editor.select(None);
            self.shows_why = false;
            self.pointer.set_asking(false);
        }
    }

    /// Lets the annotator answer an action. Returns whether that is all that the action does.
    pub(super) fn steer_annotator(&mut self, action: &Action) -> Result<bool> {
        let Some(mut annotator) = self.annotator.take() else { return Ok(false) };
        let ends = match action {
            Action::Deselect => annotator.stroke.is_none(),
            Action::Tool(_) | Action::Why(_) | Action::SelectAll => true,
            Action::Paste(_) | Action::Piece(_) | Action::Circuit(_) => true,
            _ => false,
        };
        if ends {
            return Ok(false);
        }
        let outcome = self.annotate(&mut annotator, action);
        self.annotator = Some(annotator);
        outcome
    }

    fn annotate(&mut self, annotator: &mut Annotator, action: &Action) -> Result<bool> {
        let pressed = annotator.stroke.as_ref().and_then(|stroke| stroke.pixel);
        match (action, pressed) {
            (Action::Press(pixel, None), _) => {
                let from = self.spot_at(self.viewport(), *pixel);
                annotator.stroke =
                    Some(Stroke { to: from.cell.clone(), from, pixel: Some(*pixel) });
            }
            (Action::Point(pixel), Some(pressed)) => {
                let is_drag = self.camera.is_drag(pressed, *pixel);
                let to = self.viewport().cell_at(if is_drag { *pixel } else { pressed });
                annotator.stroke = annotator.stroke.take().map(|stroke| Stroke { to, ..stroke });
            }
            (Action::Stretch(way), _) => {
                let stroke = annotator.stroke.take().unwrap_or_else(|| self.stroke_at_cursor());
                self.editor.set_cursor(Some(stroke.to.clone()));
                self.editor.move_cursor(&self.session, &mut self.camera, *way);
                annotator.stroke = Some(Stroke { to: self.editor.spot(&self.camera), ..stroke });
            }
            (Action::Release, Some(_)) | (Action::Confirm | Action::Flip, _) => {
                let stroke = annotator.stroke.take().unwrap_or_else(|| self.stroke_at_cursor());
                if stroke.is_tap() {
                    annotator.spot = Some(stroke.from);
                    annotator.has_question = true;
                } else {
                    self.session.annotate(&|document| stroke.apply(document))?;
                }
            }
            (Action::Cancel, Some(_)) | (Action::Deselect, _) => annotator.stroke = None,
            (Action::Move(_) | Action::Undo | Action::Redo, _) => {
                annotator.stroke = None;
                return Ok(false);
            }
            (Action::Label(text), _) => {
                if let Some(spot) = &annotator.spot {
                    self.write_label(spot, text)?;
                }
                annotator.spot = None;
            }
            (Action::RemoveArrow, _) => {
                if let Some(Spot { arrow: Some(arrow), .. }) = annotator.spot.take() {
                    self.session.annotate(&|document| Ok(document.without_arrow(&arrow)))?;
                }
            }
            (Action::Cut, _) => match self.stroke_at_cursor().from {
                spot @ Spot { label: Some(_), .. } => self.write_label(&spot, "")?,
                Spot { arrow: Some(arrow), .. } => {
                    self.session.annotate(&|document| Ok(document.without_arrow(&arrow)))?;
                }
                _ => {}
            },
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Gives a spot a label, in place of the one that it has. A blank text leaves it none.
    fn write_label(&mut self, Spot { cell, label, .. }: &Spot, text: &str) -> Result<()> {
        let text = text.trim();
        if text == label.as_ref().map_or("", Label::text) {
            return Ok(());
        }
        let at = label.as_ref().map_or(cell, Label::at);
        self.session.annotate(&|document| {
            let document = label.iter().fold(document, Document::without_label);
            if text.is_empty() { Ok(document) } else { document.with_label(at.clone(), text) }
        })
    }

    fn spot_at(&self, viewport: &Viewport, pixel: [i64; 2]) -> Spot {
        let ratio = self.camera.label_ratio();
        Spot {
            cell: viewport.cell_at(pixel),
            label: viewport.label_at(self.heading(), pixel, ratio).cloned(),
            arrow: viewport.arrow_at(self.heading(), pixel, ratio).cloned(),
        }
    }

    fn stroke_at_cursor(&self) -> Stroke {
        let cell = self.editor.spot(&self.camera);
        let around = self.viewport().centred(&(&cell).into(), self.viewport().scale());
        let found = self.spot_at(&around, around.size().map(|side| i64::from(side / 2)));
        Stroke { to: cell.clone(), from: Spot { cell, ..found }, pixel: None }
    }
}
