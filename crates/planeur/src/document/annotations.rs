//! Labels and arrows: what a person writes on a pattern. They stand at cells, and change nothing that happens.

use std::sync::Arc;

use super::Document;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::message::printable;
use crate::message;

/// A text that is centred on a cell.
///
/// ```
/// use planeur::{Document, Point};
///
/// let glider = "bo$2bo$3o!".parse::<Document>()?.with_label(Point::new(1, -2), "a glider")?;
/// let moved = glider.moved(10, 0)?;
/// assert_eq!(moved.labels()[0].at(), &Point::new(11, -2));
/// assert_eq!(moved.labels()[0].text(), "a glider");
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Label {
    at: Point,
    text: Arc<str>,
    source: Option<Source>,
}

/// An arrow from the middle of one cell to the middle of another.
#[derive(Clone, Debug, Eq)]
pub struct Arrow {
    from: Point,
    to: Point,
    source: Option<Source>,
}

/// What the file of a label or an arrow said of it for LifeViewer. It is only written back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// How many lines of the comments come before it.
    pub line: usize,
    /// The words that say at which zoom it shows.
    pub zoom: Arc<str>,
}

/// The labels and the arrows of a document, which its clones share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Annotations {
    labels: Arc<Vec<Label>>,
    arrows: Arc<Vec<Arrow>>,
}

impl Label {
    /// The most characters in a label.
    pub const MAX_LENGTH: usize = 500;

    pub(crate) fn new(at: Point, text: &str) -> Result<Label> {
        if text.trim().is_empty() {
            return Err(Error::new(ErrorKind::Format, message!("label-empty")));
        }
        if text.chars().count() > Label::MAX_LENGTH {
            let too_long = message!("label-too-long", limit = Label::MAX_LENGTH);
            return Err(Error::new(ErrorKind::Limit, too_long));
        }
        let plain = |line: &str| printable(&line.replace(char::is_whitespace, " "));
        let lines = Vec::from_iter(text.trim_end_matches(['\n', '\r']).lines().map(plain));
        Ok(Label { at, text: lines.join("\n").into(), source: None })
    }

    /// The cell in the middle of the text.
    pub fn at(&self) -> &Point {
        &self.at
    }

    /// The text. Its only control character is the `\n` between two lines.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }
}

impl PartialEq for Label {
    fn eq(&self, other: &Label) -> bool {
        self.at == other.at && self.text == other.text
    }
}

impl Arrow {
    pub(crate) fn new(from: Point, to: Point) -> Result<Arrow> {
        if from == to {
            return Err(Error::new(ErrorKind::Number, message!("arrow-no-length")));
        }
        Ok(Arrow { from, to, source: None })
    }

    /// The cell of its tail.
    pub fn from(&self) -> &Point {
        &self.from
    }

    /// The cell that it points at.
    pub fn to(&self) -> &Point {
        &self.to
    }

    pub(crate) fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }
}

impl PartialEq for Arrow {
    fn eq(&self, other: &Arrow) -> bool {
        self.from == other.from && self.to == other.to
    }
}

impl Annotations {
    /// Adds a label of a file, which may have the same one twice, for two zooms.
    pub fn push_label(&mut self, label: Label, source: Source) {
        Arc::make_mut(&mut self.labels).push(Label { source: Some(source), ..label });
    }

    pub fn push_arrow(&mut self, arrow: Arrow, source: Source) {
        Arc::make_mut(&mut self.arrows).push(Arrow { source: Some(source), ..arrow });
    }

    fn add_label(&mut self, label: Label) -> Result<()> {
        if self.labels.contains(&label) {
            return Ok(());
        }
        Document::check_room_after(self.labels.len())?;
        Arc::make_mut(&mut self.labels).push(label);
        Ok(())
    }

    fn add_arrow(&mut self, arrow: Arrow) -> Result<()> {
        if self.arrows.contains(&arrow) {
            return Ok(());
        }
        Document::check_room_after(self.arrows.len())?;
        Arc::make_mut(&mut self.arrows).push(arrow);
        Ok(())
    }

    /// Takes each cell to its `image`. From there it goes on to its `landing`, which is told where it was at
    /// first. An arrow stays in one piece, and lands with its head.
    pub fn carry(
        &mut self,
        image: &dyn Fn(&Point) -> Point,
        landing: &dyn Fn(&Point, &Point) -> Point,
    ) {
        for label in Arc::make_mut(&mut self.labels) {
            label.at = landing(&label.at, &image(&label.at));
        }
        for arrow in Arc::make_mut(&mut self.arrows) {
            let (tail, head) = (image(&arrow.from), image(&arrow.to));
            arrow.to = landing(&arrow.to, &head);
            arrow.from = tail.moved(&arrow.to.x - head.x, &arrow.to.y - head.y);
        }
    }
}

impl Document {
    /// The most labels in a document, and the most arrows.
    pub const MAX_ANNOTATIONS: usize = 5_000;

    /// Refuses one more label, or one more arrow, after so many.
    pub(crate) fn check_room_after(count: usize) -> Result<()> {
        if count < Document::MAX_ANNOTATIONS {
            return Ok(());
        }
        let too_many = message!("annotations-too-many", limit = Document::MAX_ANNOTATIONS);
        Err(Error::new(ErrorKind::Limit, too_many))
    }

    /// The labels, in the order in which they were added.
    pub fn labels(&self) -> &[Label] {
        &self.annotations.labels
    }

    /// The arrows, in the order in which they were added.
    pub fn arrows(&self) -> &[Arrow] {
        &self.annotations.arrows
    }

    /// Whether it has a label or an arrow.
    pub fn has_annotations(&self) -> bool {
        !self.labels().is_empty() || !self.arrows().is_empty()
    }

    /// The document with one more label, unless it has that very one. `\n` starts a line. Any other kind of
    /// space becomes a plain one, and any other control character becomes �.
    ///
    /// # Errors
    /// If the text is blank or longer than [`Label::MAX_LENGTH`], and past [`Document::MAX_ANNOTATIONS`].
    pub fn with_label(mut self, at: Point, text: &str) -> Result<Document> {
        self.annotations.add_label(Label::new(at, text)?)?;
        Ok(self)
    }

    /// The document with one more arrow, unless it has that very one.
    ///
    /// # Errors
    /// If the two cells are the same, and past [`Document::MAX_ANNOTATIONS`].
    pub fn with_arrow(mut self, from: Point, to: Point) -> Result<Document> {
        self.annotations.add_arrow(Arrow::new(from, to)?)?;
        Ok(self)
    }

    /// The document with the labels and the arrows of `other` as well, at the same cells.
    ///
    /// # Errors
    /// Past [`Document::MAX_ANNOTATIONS`].
    pub fn with_annotations_of(mut self, other: &Document) -> Result<Document> {
        other.labels().iter().try_for_each(|label| self.annotations.add_label(label.clone()))?;
        other.arrows().iter().try_for_each(|arrow| self.annotations.add_arrow(arrow.clone()))?;
        Ok(self)
    }

    /// The document without this label, if it has it.
    #[must_use]
    pub fn without_label(mut self, label: &Label) -> Document {
        Arc::make_mut(&mut self.annotations.labels).retain(|other| other != label);
        self
    }

    /// The document without this arrow, if it has it.
    #[must_use]
    pub fn without_arrow(mut self, arrow: &Arrow) -> Document {
        Arc::make_mut(&mut self.annotations.arrows).retain(|other| other != arrow);
        self
    }

    /// The document with no label and no arrow.
    #[must_use]
    pub fn without_annotations(self) -> Document {
        Document { annotations: Annotations::default(), ..self }
    }

    /// The document with only the labels that stand in a window, and the arrows that point into it.
    #[must_use]
    #[doc(hidden)]
    pub fn with_annotations_in(mut self, window: &Rect) -> Document {
        let Annotations { labels, arrows } = &mut self.annotations;
        Arc::make_mut(labels).retain(|label| window.covers(&label.at().into()));
        Arc::make_mut(arrows).retain(|arrow| window.covers(&arrow.to().into()));
        self
    }

    /// The document with each label, and each end of an arrow, at the image of its cell. The cells stay.
    /// No two cells may have the same image.
    #[must_use]
    #[doc(hidden)]
    pub fn with_annotations_mapped(mut self, image: &dyn Fn(&Point) -> Point) -> Document {
        self.annotations.carry(image, &|_, cell| cell.clone());
        self
    }

    /// The smallest rectangle that holds the cell of each label, and both ends of each arrow.
    #[doc(hidden)]
    pub fn annotated_bounds(&self) -> Option<Rect> {
        let ends = self.arrows().iter().flat_map(|arrow| [arrow.from(), arrow.to()]);
        let cells = self.labels().iter().map(Label::at).chain(ends);
        cells.map(Rect::from).reduce(|all, cell| all.hull(&cell))
    }
}
