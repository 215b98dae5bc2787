//! The kinds of picture, how one is chosen, and the options of `render`.

use std::path::Path;

use planeur::picture::{Figure, Illustrator, Scale, Theme};
use planeur::{Budget, Count, Document, Message, Point, Rect, Result, message};
use serde::{Deserialize, Serialize};

/// The kind of a picture's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PictureKind {
    /// A figure, in pixels.
    Png,
    /// A figure, in shapes.
    Svg,
    /// An animation.
    Gif,
    /// The app, open on the pattern.
    Html,
}

/// What a figure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One generation.
    Still,
    /// Several generations, side by side.
    Strip,
    /// The population over time.
    Plot,
}

impl PictureKind {
    /// The kinds that hold a figure.
    pub const FIGURES: &[PictureKind] = &[PictureKind::Png, PictureKind::Svg];

    /// The kind asked for, or else that of the file's name, or else the first on offer.
    pub fn choose(
        asked: Option<&str>,
        file: Option<&str>,
        offered: &[PictureKind],
    ) -> Result<PictureKind, Message> {
        let Some(name) = asked.or(file.map(extension)) else { return Ok(offered[0]) };
        if let Some(kind) = offered.iter().find(|kind| kind.name().eq_ignore_ascii_case(name)) {
            return Ok(*kind);
        }
        let mut names = Vec::from_iter(offered.iter().map(|kind| kind.name()));
        // Whoever offers an animation has looked for a video first.
        if offered.contains(&PictureKind::Gif) {
            names.extend(["mp4", "webm"]);
        }
        Err(message!("usage-picture", name = name, kinds = names.join(", ")))
    }

    /// Its format, which is its extension.
    pub fn name(self) -> &'static str {
        match self {
            PictureKind::Png => "png",
            PictureKind::Svg => "svg",
            PictureKind::Gif => "gif",
            PictureKind::Html => "html",
        }
    }

    /// The file of a figure. The kind must be one of [`FIGURES`](PictureKind::FIGURES).
    pub fn encode(self, figure: &Figure) -> Vec<u8> {
        debug_assert!(PictureKind::FIGURES.contains(&self));
        if self == PictureKind::Svg { figure.svg().into_bytes() } else { figure.image().png() }
    }

    /// The file of a document's picture. A page takes `script` with it.
    pub fn draw(
        self,
        layout: Layout,
        illustrator: &Illustrator,
        document: &Document,
        script: &str,
        budget: &mut dyn Budget,
    ) -> Result<Vec<u8>> {
        debug_assert!(layout.kinds().contains(&self));
        let figure = match (self, layout) {
            (PictureKind::Html, _) => {
                return Ok(illustrator.page(document, script, budget)?.into());
            }
            (PictureKind::Gif, _) => return illustrator.animation(document, budget),
            (_, Layout::Still) => illustrator.still(document, budget)?,
            (_, Layout::Strip) => illustrator.strip(document, budget)?,
            (_, Layout::Plot) => illustrator.plot(document, budget)?,
        };
        Ok(self.encode(&figure))
    }
}

/// What a picture of this format cannot show. Only an SVG holds its title as text.
pub fn loss(format: &str, illustrator: &Illustrator) -> Option<Message> {
    illustrator.missing_letter().filter(|_| format != PictureKind::Svg.name())
}

/// The extension of a file's name, or the whole name if it has none.
fn extension(file: &str) -> &str {
    Path::new(file).extension().and_then(|extension| extension.to_str()).unwrap_or(file)
}

impl Layout {
    /// The layout that the two flags of `render` ask for.
    pub fn new(strip: bool, plot: bool) -> Result<Layout, Message> {
        match (strip, plot) {
            (false, false) => Ok(Layout::Still),
            (true, false) => Ok(Layout::Strip),
            (false, true) => Ok(Layout::Plot),
            (true, true) => Err(message!("usage-conflict", first = "strip", second = "plot")),
        }
    }

    /// Refuses a layout that is one figure, for a video or numbered frames.
    pub fn check_film(self) -> Result<(), Message> {
        if self == Layout::Still { Ok(()) } else { Err(message!("film-layout")) }
    }

    /// The kinds of file that can show it, the usual one first.
    pub fn kinds(self) -> &'static [PictureKind] {
        use PictureKind::{Gif, Html, Png, Svg};
        if self == Layout::Still { &[Png, Svg, Gif, Html] } else { PictureKind::FIGURES }
    }
}

/// The options of `render`. Each means what the [`Illustrator`]'s method of that name does.
#[allow(missing_docs)]
pub struct Options {
    pub generations: Option<Count>,
    pub skip: Option<Count>,
    pub step: Option<Count>,
    pub speed: Option<f64>,
    pub why: bool,
    pub why_at: Option<Point>,
    pub ages: bool,
    pub legend: bool,
    pub title: Option<String>,
    pub counter: bool,
    pub window: Option<Rect>,
    pub cell: Option<Scale>,
    pub size: Option<[u32; 2]>,
    pub lines: Option<bool>,
    pub theme: Option<Theme>,
}

impl Options {
    /// Refuses the options that a layout or a kind would ignore.
    pub fn check(&self, layout: Layout, kind: PictureKind) -> Result<(), Message> {
        let has_timing = self.skip.is_some() || self.step.is_some() || self.speed.is_some();
        let has_framing = self.window.is_some() || self.cell.is_some() || self.size.is_some();
        let has_look =
            self.why || self.ages || self.legend || self.lines.is_some() || self.theme.is_some();
        let has_heading = self.title.is_some() || self.counter;
        if kind == PictureKind::Html && (has_timing || has_framing || has_look || has_heading) {
            return Err(message!("usage-page"));
        }
        if layout == Layout::Plot && self.counter {
            return Err(message!("usage-conflict", first = "plot", second = "counter"));
        }
        Ok(())
    }

    /// An illustrator that follows them.
    pub fn illustrator(self) -> Illustrator {
        Illustrator::new()
            .generations(self.generations)
            .skip(self.skip.unwrap_or_default())
            .step(self.step)
            .speed(self.speed)
            .why(self.why)
            .why_at(self.why_at)
            .ages(self.ages)
            .legend(self.legend)
            .title(self.title)
            .counter(self.counter)
            .window(self.window)
            .cell(self.cell)
            .size(self.size)
            .lines(self.lines)
            .theme(self.theme.unwrap_or_default())
    }
}

/// What `render` reports of a video or of numbered frames.
#[derive(Serialize)]
pub struct FilmReport<'a> {
    /// The name that was given.
    pub file: &'a str,
    /// How many were written.
    pub frames: u64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_that_is_asked_for_wins_over_the_name_of_the_file() {
        let choose = |asked, file| PictureKind::choose(asked, file, Layout::Still.kinds()).ok();
        assert_eq!(choose(Some("gif"), Some("a.svg")), Some(PictureKind::Gif));
        assert_eq!(choose(None, Some("some.where/a.SVG")), Some(PictureKind::Svg));
        assert_eq!(choose(None, None), Some(PictureKind::Png));
        assert_eq!(choose(None, Some("a.jpg")), None);
        assert!(PictureKind::choose(None, Some("a.gif"), Layout::Plot.kinds()).is_err());
    }
}
