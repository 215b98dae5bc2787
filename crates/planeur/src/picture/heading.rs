//! The title and the generation counter, in a band above a picture.

use super::figure::Figure;
use super::font::{LETTER, LINE, broken, has_glyph};
use super::illustrator::{CAPTION, Illustrator, PAD};
use super::shape::Shape;
use super::theme::mix;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::{Message, printable};
use crate::document::Label;
use crate::message;

/// A counter that reaches more digits than this shows only so many at each end.
const MAX_DIGITS: usize = 40;
const END_DIGITS: usize = 6;

/// Letters grow by their own size for each such width of the picture, as a screen will shrink it.
const ZOOM_WIDTH: i32 = 900;

/// What is written above each frame of a picture. It takes the same room on all of them.
pub struct Heading {
    /// The lines that the user has given.
    title: Vec<String>,
    counter: Option<Counter>,
}

/// A number that keeps its last digit in one place.
struct Counter {
    is_shortened: bool,
    /// The letters in its longest number.
    width: usize,
}

impl Illustrator {
    /// The heading of a picture that goes from one generation to another.
    pub(super) fn heading(&self, ends: [&Count; 2]) -> Heading {
        // The font would draw an ellipsis as one dot.
        let plain =
            |line: &str| printable(&line.replace(char::is_whitespace, " ")).replace('…', "...");
        let counter = self.counter.then(|| {
            let is_shortened = ends.iter().any(|end| end.to_string().len() > MAX_DIGITS);
            let [first, last] = ends.map(|end| self.number(end, is_shortened).chars().count());
            Counter { is_shortened, width: first.max(last) }
        });
        Heading { title: self.title_text().lines().map(plain).collect(), counter }
    }

    /// A figure of several generations under the title, with no counter.
    pub(super) fn under_title(&self, figure: Figure) -> Result<Figure> {
        let heading = Heading { counter: None, ..self.heading([&Count::ZERO; 2]) };
        self.headed(figure, &heading, &Count::ZERO)
    }

    fn title_text(&self) -> &str {
        self.title.as_deref().unwrap_or_default().trim()
    }

    pub(super) fn check_title(&self) -> Result<()> {
        if self.title_text().chars().count() > Label::MAX_LENGTH {
            let too_long = message!("title-too-long", limit = Label::MAX_LENGTH);
            return Err(Error::new(ErrorKind::Limit, too_long));
        }
        Ok(())
    }

    /// What to tell the user if the title has a letter that only an SVG can show.
    #[doc(hidden)]
    pub fn missing_letter(&self) -> Option<Message> {
        let mut letters = self.title_text().chars().filter(|letter| !letter.is_whitespace());
        let missing = letters.find(|letter| !has_glyph(*letter))?;
        Some(message!("title-letter", letter = missing.to_string()))
    }

    fn number(&self, generation: &Count, is_shortened: bool) -> String {
        let digits = generation.to_string();
        if !is_shortened || digits.len() <= 2 * END_DIGITS {
            return self.say(&message!("as-is", value = generation));
        }
        let first = &digits[..END_DIGITS];
        let last = &digits[digits.len() - END_DIGITS..];
        let count = digits.trim_start_matches('-').len();
        self.say(&message!("counter-shortened", first = first, last = last, count = count))
    }

    /// The figure of a generation under its heading. It is widened if it is too narrow for that.
    pub(super) fn headed(
        &self,
        figure: Figure,
        heading: &Heading,
        generation: &Count,
    ) -> Result<Figure> {
        let counter = heading.counter.as_ref().map(|&Counter { is_shortened, width }| {
            let number = format!("{:>width$}", self.number(generation, is_shortened));
            self.say(&message!("picture-generation", generation = number))
        });
        if heading.title.is_empty() && counter.is_none() {
            return Ok(figure);
        }
        let [width, height] = figure.size.map(|side| side as i32);
        let zoom = (width / ZOOM_WIDTH).max(1);
        let letter = LETTER * zoom;
        let measure = |line: &String| line.chars().count() as i32 * letter;
        let titles = heading.title.iter().map(|line| measure(line).min(CAPTION));
        let longest = titles.chain(counter.iter().map(measure)).max().unwrap_or(0);
        // The cells move by even numbers, as the pixels of a video share their colour in pairs.
        let margin = ((longest + 2 * PAD * zoom - width).max(0) + 3) / 4 * 2;
        let across = width + 2 * margin;
        let columns = ((across - 2 * PAD * zoom) / letter) as usize;

        let ink = figure.palette.ink;
        let title = heading.title.iter().flat_map(|line| broken(line, columns));
        let mut lines = Vec::from_iter(title.map(|line| (line, ink)));
        lines.extend(counter.map(|line| (line, mix(figure.palette.paper, ink, 0.7))));
        let band = (lines.len() as i32 * LINE + PAD) * zoom;
        let mut headed = self.blank(across, band + height)?;
        headed.take_in(figure, [margin, band]);
        for (row, (line, color)) in (0..).zip(lines) {
            let corner = [(across - measure(&line)) / 2, (PAD / 2 + row * LINE) * zoom];
            headed.shapes.push(Shape::Letters(corner, letter, line, color));
        }
        if !heading.title.is_empty() {
            headed.notes.insert(0, heading.title.join(" "));
        }
        Ok(headed)
    }
}
