//! The choices that pictures share, and the picture of one generation.

use super::ages::Ages;
use super::annotate::Annotation;
use super::checked_size;
use super::figure::{Figure, Panel};
use super::font::{LINE, wrap};
use super::overlay::with_room_for_labels;
use super::pen::Pen;
use super::raster::Raster;
use super::shape::Anchor;
use super::theme::Theme;
use super::tiling::Tiling;
use super::viewport::{Scale, Viewport};
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::message::{Catalogue, Language, Message};
use crate::document::{Cells, Document};
use crate::message;
use crate::universe::{Budget, Settings, Universe};

/// The empty cells around a pattern.
const MARGIN: i64 = 2;

/// A picture takes in the labels that are this far beyond the pattern's own size from it. Others would shrink
/// its cells out of sight.
const LABEL_REACH: u32 = 100;
/// The blank pixels around captions and between panels.
pub const PAD: i32 = 12;
/// The least width of a picture's captions.
pub const CAPTION: i32 = 420;
/// What a picture is fitted to by default.
pub const ROOM: [u32; 2] = [800, 800];

/// About the most memory that a pixel takes on its way to a file.
const PIXEL_BYTES: u64 = 20;

/// Makes pictures: of one generation, of several, and of studies. Whatever is not set, it chooses.
#[derive(Clone, Debug, Default)]
pub struct Illustrator {
    pub(super) theme: Theme,
    pub(super) language: Language,
    pub(super) settings: Settings,
    pub(super) window: Option<Rect>,
    pub(super) cell: Option<Scale>,
    pub(super) size: Option<[u32; 2]>,
    pub(super) lines: Option<bool>,
    pub(super) why: bool,
    pub(super) why_at: Option<Point>,
    pub(super) ages: bool,
    pub(super) legend: bool,
    pub(super) title: Option<String>,
    pub(super) counter: bool,
    /// The ages of the document's own generation, if they are known.
    pub(super) past: Option<Ages>,
    /// In place of the window, the cell and the size.
    pub(super) viewport: Option<Viewport>,
    pub(super) bare: bool,
    pub(super) skip: Count,
    pub(super) generations: Option<Count>,
    pub(super) step: Option<Count>,
    pub(super) speed: Option<f64>,
}

/// One generation to draw.
#[derive(Default)]
pub struct Shot {
    pub document: Document,
    pub ages: Option<Ages>,
}

impl From<Document> for Shot {
    fn from(document: Document) -> Shot {
        Shot { document, ages: None }
    }
}

/// Advances a universe, and its ages if they are wanted.
pub fn advance(
    universe: &mut Universe,
    ages: &mut Option<Ages>,
    generations: Count,
    budget: &mut dyn Budget,
) -> Result<()> {
    Error::unless_stopped(match ages {
        Some(ages) => ages.advance(universe, generations, budget)?,
        None => universe.advance_within(generations, budget)?,
    })
}

macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $name(self, $name: impl Into<$type>) -> Illustrator {
            Illustrator { $name: $name.into(), ..self }
        }
    )*};
}

impl Illustrator {
    /// An illustrator that chooses everything, and writes in English.
    pub fn new() -> Illustrator {
        Illustrator::default()
    }

    setters! {
        /// The colours, and the shape of cells.
        theme: Theme,
        /// The language of captions.
        language: Language,
        /// How generations are computed.
        settings: Settings,
        /// The cells to show. By default, the whole grid or else all the live cells and a margin, with the labels and arrows.
        window: Option<Rect>,
        /// The size of cells. By default, the largest that fits.
        cell: Option<Scale>,
        /// The width and the height, in pixels, of the cells' part of a picture, or of a plot.
        size: Option<[u32; 2]>,
        /// Whether to draw grid lines.
        lines: Option<bool>,
        /// Whether to show the births and the deaths to come.
        why: bool,
        /// A cell to mark with its neighbours, with a sentence on what becomes of it.
        why_at: Option<Point>,
        /// Whether to colour cells by their age, and to leave fading trails where they die.
        ages: bool,
        /// Whether to name the rule and its states under the cells.
        legend: bool,
        /// A text of up to 500 characters, above a still, an animation, a filmstrip or a plot.
        title: Option<String>,
        /// Whether to write the generation above a still, and above each frame of an animation.
        counter: bool,
        /// The ages that the cells have at the start.
        #[doc(hidden)]
        past: Option<Ages>,
        /// Exactly what to show, and how large.
        #[doc(hidden)]
        viewport: Option<Viewport>,
        /// The generations to run before the first that is shown.
        skip: Count,
        /// The generations to run. A still shows their end, and the other pictures the way there.
        generations: Option<Count>,
        /// The generations between two frames, or two points of a plot.
        step: Option<Count>,
        /// The frames that an animation shows in a second.
        speed: Option<f64>,
    }

    /// Whether a still or an animation has the key to its signs, and the sentence on its chosen cell. By default it has.
    #[must_use]
    #[doc(hidden)]
    pub fn captions(self, captions: bool) -> Illustrator {
        Illustrator { bare: !captions, ..self }
    }

    /// The picture of one generation.
    ///
    /// # Errors
    /// If it would be more than 2^26 pixels, or 32,768 along a side; if its pixels pass the memory limit; if the
    /// title is too long; if the budget stops it; and those of [`Universe::advance_within`].
    pub fn still(&self, document: &Document, budget: &mut dyn Budget) -> Result<Figure> {
        self.check_title()?;
        self.fixed_viewport(document, ROOM)?;
        let end = self.end(document, budget)?;
        let document = &end.document;
        let viewport =
            self.frame(document, &self.subject(document, document.pattern().bounds()), ROOM)?;
        let figure = self.captioned(document, self.panel(&end, &viewport)?, None)?;
        let generation = document.generation();
        self.headed(figure, &self.heading([generation; 2]), generation)
    }

    /// The app as one HTML file, open on the generation that a still would show.
    #[doc(hidden)]
    pub fn page(
        &self,
        document: &Document,
        script: &str,
        budget: &mut dyn Budget,
    ) -> Result<String> {
        self.end(document, budget)?.document.page(script)
    }

    fn end(&self, document: &Document, budget: &mut dyn Budget) -> Result<Shot> {
        self.after(document, &self.skip + self.generations.clone().unwrap_or_default(), budget)
    }

    /// The document so many generations later.
    pub(super) fn after(
        &self,
        document: &Document,
        generations: Count,
        budget: &mut dyn Budget,
    ) -> Result<Shot> {
        let first_ages = |start: &Document| self.past.clone().unwrap_or_else(|| Ages::new(start));
        if generations == 0 && matches!(document.cells, Cells::Pattern(_)) {
            return Ok(Shot {
                document: document.clone(),
                ages: self.ages.then(|| first_ages(document)),
            });
        }
        let mut universe = Universe::with_settings(document, &self.settings)?;
        let mut ages = if self.ages { Some(first_ages(&universe.document()?)) } else { None };
        advance(&mut universe, &mut ages, generations, budget)?;
        Ok(Shot { document: universe.document()?, ages })
    }

    pub(super) fn blank(
        &self,
        width: impl Into<Count>,
        height: impl Into<Count>,
    ) -> Result<Figure> {
        let figure = Figure::new(width, height, self.theme)?;
        self.afford(figure.size)?;
        Ok(figure)
    }

    fn afford(&self, [width, height]: [u32; 2]) -> Result<()> {
        Error::check_memory(
            PIXEL_BYTES * u64::from(width) * u64::from(height),
            self.settings.memory,
        )
    }

    pub(super) fn say(&self, message: &Message) -> String {
        Catalogue::new(self.language).say(message)
    }

    /// The viewport, if it is known before any generation is run. It refuses what it can tell is too large.
    pub(super) fn fixed_viewport(
        &self,
        document: &Document,
        room: [u32; 2],
    ) -> Result<Option<Viewport>> {
        if self.viewport.is_some() {
            return Ok(self.viewport.clone());
        }
        self.size.map(|[width, height]| checked_size(width, height)).transpose()?;
        let is_known = self.window.is_some() || document.topology.rect().is_some();
        is_known.then(|| self.frame(document, &self.subject(document, None), room)).transpose()
    }

    /// The cells to show of a document whose live cells stay within `bounds`.
    pub(super) fn subject(&self, document: &Document, bounds: Option<Rect>) -> Rect {
        let chosen = self.why_at.as_ref().map(Rect::from);
        let annotated = match document.topology.rect().or(bounds.clone()) {
            Some(cells) => {
                let reach = (&cells.width).max(&cells.height) + LABEL_REACH;
                document.clone().with_annotations_in(&cells.grown(reach)).annotated_bounds()
            }
            None => document.annotated_bounds(),
        };
        let all = bounds
            .into_iter()
            .chain(chosen)
            .chain(annotated.clone())
            .reduce(|a, b| a.hull(&b))
            .unwrap_or(Rect::new(0, 0, 1, 1));
        let margin = (&all.width).max(&all.height).shrunk(6).max(MARGIN.into());
        let cells = document.topology.or_else(&all.grown(margin));
        // A caption may stand beside a finite grid.
        let beside = annotated.filter(|annotated| !cells.covers(annotated));
        let usual = beside.map_or(cells.clone(), |beside| cells.hull(&beside.grown(1)));
        self.window.clone().unwrap_or(usual)
    }

    /// The viewport for a window on a document's cells.
    pub(super) fn frame(
        &self,
        document: &Document,
        window: &Rect,
        room: [u32; 2],
    ) -> Result<Viewport> {
        if let Some(viewport) = &self.viewport {
            return Ok(viewport.clone());
        }
        let tiling = Tiling::of(&document.rule, document.topology);
        let largest = if self.size.is_some() { u32::MAX } else { self.theme.cell_size() };
        let room = self.size.unwrap_or(room);
        let fitting = |window: &Rect| {
            self.cell.unwrap_or_else(|| Scale::fitting(&tiling.extent(window), room, 1..=largest))
        };
        let roomy = |scale| match self.window {
            Some(_) => window.clone(),
            None => with_room_for_labels(window, document, scale, room[0]),
        };
        let scale = fitting(window);
        if let Some(size) = self.size {
            // Labels take more cells as those shrink, so this goes round twice.
            let window = roomy(fitting(&roomy(scale)));
            let blank = Viewport::default().with_tiling(tiling).resized(size)?;
            return Ok(blank.centred(&window, fitting(&window)));
        }
        let viewport = Viewport::tiled(&roomy(scale), scale, tiling)?;
        Ok(if self.theme.has_lines(scale, self.lines) { viewport.with_rim() } else { viewport })
    }

    /// The cells with their marks.
    pub(super) fn panel(&self, shot: &Shot, viewport: &Viewport) -> Result<Panel> {
        self.afford(viewport.size())?;
        let document = &shot.document;
        let mut raster = Raster::new(document, viewport);
        if let Some(ages) = &shot.ages {
            raster.mark_ages(ages);
        }
        if self.why {
            raster.mark_changes(document, &self.settings)?;
        }
        if let Some(cell) = &self.why_at {
            raster.explain(&document.why(cell)?);
        }
        let pen = Pen::new(&raster, self.theme, self.lines);
        Ok(Panel { at: [0, 0], raster, pen, annotation: self.annotation(document, viewport) })
    }

    pub(super) fn annotation(&self, document: &Document, viewport: &Viewport) -> Annotation {
        Annotation::new(document, viewport, self.theme, 1.0)
    }

    /// One panel, above its key and its sentence if it has them. The sentence may be held to so many lines.
    pub(super) fn captioned(
        &self,
        document: &Document,
        panel: Panel,
        lines: Option<i32>,
    ) -> Result<Figure> {
        let [width, height] = panel.raster.viewport.size().map(|side| side as i32);
        let why = self
            .why_at
            .as_ref()
            .filter(|_| !self.bare)
            .map(|cell| document.why(cell))
            .transpose()?;
        let sentence = why.map(|why| self.say(why.sentence()));
        let key = self.key(&document.rule, width.max(CAPTION));
        let pad = if key.height() > 0 || sentence.is_some() { PAD } else { 0 };
        let across = if pad > 0 { width.max(CAPTION) } else { width };
        let lines =
            sentence.as_ref().map_or(0, |text| lines.unwrap_or(wrap(text, across).len() as i32));
        let below = [pad + height + pad, key.height()];
        let mut figure = self.blank(across + 2 * pad, below[0] + below[1] + lines * LINE + pad)?;
        key.draw(&mut figure, below[0], &panel.pen);
        figure.panels.push(Panel { at: [pad + (across - width) / 2, pad], ..panel });
        if let Some(sentence) = sentence {
            figure.paragraph(
                [pad + across / 2, below[0] + below[1]],
                Anchor::Middle,
                &sentence,
                [across, lines],
            );
        }
        Ok(self.titled(figure, document))
    }

    pub(super) fn titled(&self, figure: Figure, document: &Document) -> Figure {
        let name =
            document.name().map_or_else(|| self.say(&message!("picture-title")), str::to_owned);
        Figure {
            notes: [name].into_iter().chain(document.comments().iter().cloned()).collect(),
            ..figure
        }
    }
}
