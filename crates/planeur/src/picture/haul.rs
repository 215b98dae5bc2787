//! What a search has found, on one sheet: the objects of a haul, or the rows of a sweep.

use super::Color;
use super::figure::{Figure, Panel};
use super::font::{LETTER, LINE, measure, wrap};
use super::illustrator::{Illustrator, PAD};
use super::shape::{Anchor, Shape};
use super::theme::{Palette, mix};
use super::tiling::Tiling;
use super::viewport::{Scale, Viewport};
use crate::analysis::{Haul, SoupFate, Species, SweepRow, SweepTable};
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::message::Message;
use crate::document::Document;
use crate::message;
use crate::rule::Rule;

/// The sheet is so many cards wide. A card has an object in a square, and its captions below.
const COLUMNS: usize = 6;
const CARD: i32 = 22 * LETTER;
const SQUARE: i32 = 110;
const WIDTH: i32 = COLUMNS as i32 * CARD;

/// The most pixels across a cell, so that small objects have one scale.
const CELL: u32 = 12;

/// The most cards under one heading, and the most rows of a sweep.
const MAX_CARDS: usize = 16 * COLUMNS;
const MAX_ROWS: usize = 20;

/// A figure that is filled from the top down.
struct Sheet<'a> {
    illustrator: &'a Illustrator,
    figure: Figure,
    /// Where the next part goes.
    y: i32,
}

struct Card<'a> {
    species: &'a Species,
    captions: Vec<Message>,
}

impl Illustrator {
    /// The ships, the oscillators and the still lifes of a haul, each with its count and its figures. Of more
    /// than 96 kinds under one heading, it has the commonest and the rarest.
    ///
    /// # Errors
    /// If its pixels pass the memory limit.
    pub fn haul(&self, haul: &Haul) -> Result<Figure> {
        let mut sheet = Sheet::new(self, &haul.title())?;
        sheet.write(&haul.totals());
        let rule = haul.search().rule();
        for (prefix, heading) in [
            ("xq", message!("haul-ships")),
            ("xp", message!("haul-oscillators")),
            ("xs", message!("haul-still-lifes")),
        ] {
            let is_of_kind = |(species, _): &&(Species, u64)| species.apgcode().starts_with(prefix);
            sheet.census(heading, haul.census().iter().filter(is_of_kind).collect(), rule)?;
        }
        sheet.census(message!("search-ash"), haul.ash().iter().collect(), rule)?;
        sheet.finish()
    }

    /// The first 20 rows of a sweep, each with a bar of its shares, and its ships and its oscillators.
    ///
    /// # Errors
    /// If its pixels pass the memory limit.
    pub fn sweep(&self, table: &SweepTable) -> Result<Figure> {
        let mut sheet = Sheet::new(self, &table.title())?;
        if table.rows().len() > MAX_ROWS {
            sheet.write(&message!("sweep-first-rows", count = MAX_ROWS));
        }
        table.caveat().iter().for_each(|caveat| sheet.write(caveat));
        sheet.key();
        table.rows().iter().take(MAX_ROWS).try_for_each(|row| sheet.row(row))?;
        sheet.finish()
    }
}

impl<'a> Sheet<'a> {
    fn new(illustrator: &'a Illustrator, title: &Message) -> Result<Sheet<'a>> {
        let mut sheet = Sheet { illustrator, figure: illustrator.blank(1, 1)?, y: PAD };
        sheet.figure.notes.push(illustrator.say(title));
        sheet.write(title);
        Ok(sheet)
    }

    fn finish(self) -> Result<Figure> {
        let size = self.illustrator.blank(WIDTH + 2 * PAD, self.y + PAD)?.size;
        Ok(Figure { size, ..self.figure })
    }

    fn write(&mut self, words: &Message) {
        for line in wrap(&self.illustrator.say(words), WIDTH) {
            self.figure.text([PAD, self.y], Anchor::Start, &cut(&line, WIDTH));
            self.y += LINE;
        }
    }

    /// Writes under a line across the sheet.
    fn heading(&mut self, words: &Message) {
        let color = self.figure.palette.line;
        self.figure.shapes.push(Shape::Block([PAD, self.y + PAD, WIDTH, 1], color));
        self.y += 2 * PAD;
        self.write(words);
    }

    /// Some cards side by side, from a column on.
    fn cards(&mut self, first_column: usize, cards: &[Card], rule: &Rule) -> Result<()> {
        let illustrator = self.illustrator;
        let mut panels = Vec::new();
        for card in cards {
            let pattern = card.species.pattern().unwrap_or_default();
            panels.push(illustrator.thumbnail(Document::new(pattern).with_rule(rule.clone()))?);
        }
        let size = |panel: &Panel| panel.raster.viewport.size().map(|side| side as i32);
        let tallest = panels.iter().map(|panel| size(panel)[1]).max().unwrap_or(0);
        let top = self.y + PAD / 2;
        for (column, (card, panel)) in (first_column as i32..).zip(cards.iter().zip(panels)) {
            let middle = PAD + column * CARD + CARD / 2;
            let [width, height] = size(&panel);
            let at = [middle - width / 2, top + tallest - height];
            self.figure.panels.push(Panel { at, ..panel });
            let mut y = top + tallest + PAD / 2;
            for line in
                card.captions.iter().flat_map(|one| wrap(&illustrator.say(one), CARD - LETTER))
            {
                self.figure.text([middle, y], Anchor::Middle, &cut(&line, CARD - LETTER));
                y += LINE;
            }
            self.y = self.y.max(y + PAD / 2);
        }
        Ok(())
    }

    fn census(
        &mut self,
        mut heading: Message,
        mut census: Vec<&(Species, u64)>,
        rule: &Rule,
    ) -> Result<()> {
        let total = census.len();
        if total == 0 {
            return Ok(());
        }
        if total > MAX_CARDS {
            let half = MAX_CARDS / 2;
            census.drain(half..total - half);
            heading = message!("haul-some", heading = heading, count = half, total = total);
        }
        self.heading(&heading);
        let cards = Vec::from_iter(census.into_iter().map(|(species, count)| {
            let name = species.name(self.illustrator.language).unwrap_or(species.apgcode());
            let mut captions = vec![message!("as-is", value = name)];
            if let Some(figures) = species.figures() {
                captions.push(message!("cells", count = figures.population()));
                captions.extend(figures.motion());
            }
            captions.push(message!("haul-count", count = *count));
            Card { species, captions }
        }));
        cards.chunks(COLUMNS).try_for_each(|cards| self.cards(0, cards, rule))
    }

    /// The colour of each fate.
    fn key(&mut self) {
        const SWATCH: i32 = 16;
        let mut x = PAD;
        self.y += PAD;
        for fate in SoupFate::ALL {
            let color = color(fate, &self.figure.palette);
            self.figure.shapes.push(Shape::Block([x, self.y + 2, SWATCH, SWATCH], color));
            let name = self.illustrator.say(&fate.describe());
            self.figure.text([x + SWATCH + PAD / 2, self.y], Anchor::Start, &name);
            x += SWATCH + measure(&name) + 3 * PAD;
        }
        self.y += LINE;
    }

    /// The figures of a rule, and beside them its objects.
    fn row(&mut self, row: &SweepRow) -> Result<()> {
        const FIRST_COLUMN: usize = 2;
        const MAX_OBJECTS: usize = 2 * (COLUMNS - FIRST_COLUMN);
        let rule = row.haul().search().rule();
        let name = rule.describe();
        self.heading(&match row.remark() {
            Some(remark) => message!("labelled", label = name, text = remark),
            None => name,
        });
        if row.soups() == 0 {
            return Ok(());
        }
        let top = self.y;
        self.bar(row, FIRST_COLUMN as i32 * CARD - 3 * PAD);
        self.write(&message!("sweep-sheet-soups", count = row.soups()));
        if let Some(mean) = row.lifespan() {
            self.write(&message!("sweep-sheet-lifespan", count = mean.round() as u64));
        }
        if let hidden @ 1.. = row.specimens().count().saturating_sub(MAX_OBJECTS) {
            self.write(&message!("sweep-sheet-hidden", count = hidden));
        }
        let bottom = std::mem::replace(&mut self.y, top);
        let cards = Vec::from_iter(row.specimens().take(MAX_OBJECTS).map(|one| Card {
            species: &one.species,
            captions: one.figures.motion().into_iter().collect(),
        }));
        for cards in cards.chunks(COLUMNS - FIRST_COLUMN) {
            self.cards(FIRST_COLUMN, cards, rule)?;
        }
        self.y = self.y.max(bottom);
        Ok(())
    }

    /// The shares of a row, end to end.
    fn bar(&mut self, row: &SweepRow, width: i32) {
        let mut before = 0.0;
        for fate in SoupFate::ALL {
            let Some(share) = row.share(fate).filter(|&share| share > 0.0) else { continue };
            let [left, right] = [before, before + share].map(|at| (at * f64::from(width)) as i32);
            let block = [PAD + left, self.y + PAD / 2, (right - left).max(1), LINE];
            self.figure.shapes.push(Shape::Block(block, color(fate, &self.figure.palette)));
            before += share;
        }
        self.y += LINE + PAD;
    }
}

impl Illustrator {
    /// An object that fits a card's square.
    fn thumbnail(&self, document: Document) -> Result<Panel> {
        let window = document.pattern().bounds().unwrap_or(Rect::new(0, 0, 1, 1)).grown(1);
        let tiling = Tiling::of(document.rule(), document.topology());
        let room = [CARD - 2 * PAD, SQUARE].map(|side| side as u32);
        let scale = Scale::fitting(&tiling.extent(&window), room, 1..=CELL);
        let viewport = Viewport::tiled(&window, scale, tiling)?;
        let has_lines = self.theme.has_lines(scale, self.lines);
        self.panel(&document.into(), &if has_lines { viewport.with_rim() } else { viewport })
    }
}

fn color(fate: SoupFate, palette: &Palette) -> Color {
    match fate {
        SoupFate::Dies => mix(palette.paper, palette.ink, 0.45),
        SoupFate::Settles => palette.accent,
        SoupFate::Grows => palette.birth,
        SoupFate::Explodes => palette.death,
        SoupFate::Undecided => palette.neighbour,
    }
}

/// A word that is too wide ends on three dots.
fn cut(line: &str, width: i32) -> String {
    if measure(line) <= width {
        return line.to_owned();
    }
    line.chars().take((width / LETTER) as usize - 3).chain("...".chars()).collect()
}
