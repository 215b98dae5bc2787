//! Studies on one sheet.

use super::chart::Chart;
use super::dot::Mark;
use super::figure::{Figure, Panel};
use super::font::{LINE, wrap};
use super::illustrator::{Illustrator, PAD};
use super::shape::Anchor;
use super::viewport::{Scale, Viewport};
use crate::analysis::{Difference, Divergence, Fate, Organisms};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Rect;
use crate::base::message::Catalogue;
use crate::document::Document;
use crate::message;

impl Illustrator {
    /// Refuses a sheet of the organisms of more than 6 cells, which are thousands.
    ///
    /// # Errors
    /// If [`organisms`](Illustrator::organisms) would refuse them.
    #[doc(hidden)]
    pub fn check_organisms(cells: u32) -> Result<()> {
        const MOST: u32 = 6;
        if cells > MOST {
            return Err(Error::new(ErrorKind::Limit, message!("picture-organisms", limit = MOST)));
        }
        Ok(())
    }

    /// Each organism beside its fate, then the tally.
    ///
    /// # Errors
    /// If they have more than 6 cells, and so are thousands.
    pub fn organisms(&self, organisms: &Organisms) -> Result<Figure> {
        const WORDS: i32 = 290;
        const CELL: i32 = 12;
        Illustrator::check_organisms(organisms.cells())?;
        let catalogue = Catalogue::new(self.language);
        let side = organisms.cells() as i32 + 2;
        let cards = Vec::from_iter(
            organisms.iter().map(|(pattern, fate)| (pattern, catalogue.say(&fate.describe()))),
        );
        let lines = |text: &str| wrap(text, WORDS).len() as i32;
        let rows = Vec::from_iter(cards.chunks(if cards.len() > 100 { 6 } else { 3 }).map(|row| {
            (
                row,
                row.iter().map(|(_, fate)| lines(fate) * LINE).fold(side * CELL, i32::max)
                    + 2 * PAD,
            )
        }));
        let card = side * CELL + WORDS + 2 * PAD;
        let tally = organisms.tally();
        let width = PAD + card * rows.first().map_or(1, |(row, _)| row.len() as i32);
        let mut y = PAD + LINE * (1 + tally.len() as i32) + 2 * PAD;
        let mut figure =
            self.blank(width, y + rows.iter().map(|(_, height)| height).sum::<i32>())?;
        figure.notes.push(catalogue.say(&organisms.describe()));
        for (number, line) in (0..).zip([organisms.describe()].iter().chain(&tally)) {
            figure.text(
                [PAD + number.min(1) * 2 * PAD, PAD + number * LINE],
                Anchor::Start,
                &catalogue.say(line),
            );
        }
        let viewport =
            Viewport::of(&Rect::new(-1, -1, side, side), Scale::new(CELL as u32, 0))?.with_rim();
        for (row, height) in rows {
            for (column, (pattern, fate)) in (0..).zip(row) {
                let x = PAD + column * card;
                figure.panels.push(Panel {
                    at: [x, y],
                    ..self.panel(&Document::new(pattern.clone()).into(), &viewport)?
                });
                figure.paragraph(
                    [x + side * CELL + PAD, y],
                    Anchor::Start,
                    fate,
                    [WORDS, lines(fate)],
                );
            }
            y += height;
        }
        Ok(figure)
    }

    /// The plot of how many cells differ between two histories.
    ///
    /// # Errors
    /// If the size asked for is too large.
    #[doc(hidden)]
    pub fn spread(&self, measures: &[Difference]) -> Result<Figure> {
        let [width, height] = self.size.unwrap_or(super::chart::SIZE);
        let mut figure = self.blank(width, height)?;
        differing(measures).draw(&mut figure, [0, 0, width as i32, height as i32], self.language);
        Ok(figure)
    }

    /// Two histories side by side, each at its start and at its end with its fate; the cells that differ
    /// at the end; and the plot of how many do.
    ///
    /// # Errors
    /// Those of [`Universe::document`](crate::Universe::document).
    pub fn divergence(
        &self,
        divergence: &Divergence,
        measures: &[Difference],
        fates: &[Fate; 2],
    ) -> Result<Figure> {
        const COLUMN: i32 = 480;
        const CHART: i32 = 300;
        let [original, flipped] = divergence.universes();
        let ends = [original.document()?, flipped.document()?];
        let stages = [(divergence.starts().clone(), 200), (ends.clone(), COLUMN as u32)];
        let mut figure = self.blank(2 * COLUMN + 6 * PAD, 1)?;
        let mut y = PAD;
        let middles = [0, 1].map(|side| 2 * PAD + COLUMN / 2 + side * (COLUMN + 2 * PAD));
        for (x, title) in middles.into_iter().zip(divergence.titles()) {
            figure.paragraph([x, y], Anchor::Middle, &self.say(&title), [COLUMN, 1]);
        }
        y += LINE + PAD;
        for (stage, (pair, room)) in stages.into_iter().enumerate() {
            let bounds = pair
                .iter()
                .filter_map(|document| document.pattern().bounds())
                .reduce(|a, b| a.hull(&b));
            let viewport = self.frame_within(&pair[0], bounds, [COLUMN as u32, room])?;
            let [width, height] = viewport.size().map(|side| side as i32);
            for (x, document) in middles.into_iter().zip(&pair) {
                let mut panel = self.panel(&document.clone().into(), &viewport)?;
                for cell in divergence.cells().iter().filter(|_| stage == 0) {
                    panel.raster.mark(&cell.into(), Mark::Chosen);
                }
                figure.panels.push(Panel { at: [x - width / 2, y], ..panel });
                let caption =
                    self.say(&message!("picture-generation", generation = document.generation()));
                figure.text([x, y + height + PAD / 2], Anchor::Middle, &caption);
            }
            y += height + LINE + 2 * PAD;
        }
        let fates = fates.each_ref().map(|fate| self.say(&fate.describe()));
        let lines = fates.iter().map(|fate| wrap(fate, COLUMN).len() as i32).max().unwrap_or(1);
        for (x, fate) in middles.into_iter().zip(fates) {
            figure.paragraph([x, y], Anchor::Middle, &fate, [COLUMN, lines]);
        }
        y += lines * LINE + PAD;
        y += self.differences(&mut figure, &ends, y)?;
        let area = [0, y, figure.size[0] as i32, CHART];
        differing(measures).draw(&mut figure, area, self.language);
        let size = super::checked_size(figure.size[0], y + CHART)?;
        Ok(self.titled(Figure { size, ..figure }, &divergence.starts()[0]))
    }

    /// The viewport of a panel in a column, which makes room for labels only if the column has it.
    fn frame_within(
        &self,
        document: &Document,
        bounds: Option<Rect>,
        room: [u32; 2],
    ) -> Result<Viewport> {
        let window = self.subject(document, bounds);
        let viewport = self.frame(document, &window, room)?;
        if viewport.size()[0] <= room[0] {
            return Ok(viewport);
        }
        self.frame(&document.clone().without_annotations(), &window, room)
    }

    /// Adds the cells in which two documents differ, in the middle of a figure from `y` down. Returns the
    /// height that they take.
    fn differences(&self, figure: &mut Figure, pair: &[Document; 2], y: i32) -> Result<i32> {
        const ROOM: [u32; 2] = [480, 480];
        let [original, flipped] = pair.each_ref().map(Document::pattern);
        let changes = original.changes(&flipped)?.recoloured(|_| 1);
        let caption = message!("diverge-cells", count = changes.population());
        let caption = caption.with("generation", pair[0].generation());
        let bounds = original.union(&flipped)?.bounds();
        let viewport = self.frame_within(&pair[0], bounds, ROOM)?;
        let mut panel = self.panel(&pair[0].clone().with_pattern(changes).into(), &viewport)?;
        let [width, height] = viewport.size().map(|side| side as i32);
        let middle = figure.size[0] as i32 / 2;
        panel.at = [middle - width / 2, y];
        figure.panels.push(panel);
        figure.text([middle, y + height + PAD / 2], Anchor::Middle, &self.say(&caption));
        Ok(height + LINE + 2 * PAD)
    }
}

fn differing(measures: &[Difference]) -> Chart {
    let points = measures
        .iter()
        .map(|measure| [measure.generation.clone(), measure.differing.clone()])
        .collect();
    Chart { title: message!("plot-differing"), points }
}
