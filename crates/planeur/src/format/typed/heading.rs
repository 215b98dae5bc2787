//! What may stand above a grid: a title, the names of two columns, and its size.

use std::collections::BTreeSet;

use super::mark::{FALSE, Mark, TRUE};
use super::table::DELIMITERS;
use crate::base::text::UNREADABLE;
use crate::format::{lines, rest_from};

/// The most lines of a title, comments apart. A longer text is prose.
const MAX_TITLE_LINES: usize = 5;

/// A longer line is a row of cells.
const MAX_LINE: usize = 1_000;

/// The order of two columns of coordinates.
#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    XY,
    YX,
}

pub struct Heading<'a> {
    pub has_title: bool,
    /// What the last line of the title calls the columns.
    pub columns: Option<Columns>,
    /// The text below.
    pub rest: &'a str,
}

impl<'a> Heading<'a> {
    pub fn of(text: &'a str) -> Heading<'a> {
        let mut heading = Heading { has_title: false, columns: None, rest: text };
        let last_row = Row::new(lines(text).filter(|line| !is_empty(line)).last().unwrap_or(""));
        let mut prose_lines = 0;
        for line in lines(text).filter(|line| !is_empty(line)) {
            let columns = if line.len() < MAX_LINE { column_names(line) } else { None };
            prose_lines += usize::from(!line.starts_with('#'));
            if prose_lines > MAX_TITLE_LINES || columns.is_none() && !last_row.has_title(line) {
                break;
            }
            let mut rest = below(text, line);
            // An empty row below a title goes with it. Any others are rows of dead cells.
            let is_for_programs = line.starts_with('#') || line.starts_with("sep=");
            if let Some(spacer) =
                lines(rest).next().filter(|next| is_empty(next) && !is_for_programs)
            {
                rest = below(text, spacer);
            }
            heading = Heading { has_title: true, columns, rest };
        }
        heading
    }
}

/// The readings of a text's first lines as its size: one or two numbers, and the text below them.
pub fn sizes(text: &str) -> Vec<(Vec<usize>, &str)> {
    let mut readings = Vec::new();
    let mut numbers = Vec::new();
    for line in lines(text).filter(|line| !is_empty(line)).take(2) {
        let words =
            line.split([' ', '\t', ',', ';', '"', 'x', '×']).filter(|word| !word.is_empty());
        for word in words {
            match word.parse() {
                Ok(number) if numbers.len() < 2 && !word.starts_with('0') => numbers.push(number),
                _ => return readings,
            }
        }
        if numbers.iter().any(|&number| number > 1) {
            readings.push((numbers.clone(), below(text, line)));
        }
    }
    readings
}

fn below<'a>(text: &'a str, line: &str) -> &'a str {
    rest_from(text, line).get(line.len() + 1..).unwrap_or(&text[text.len()..])
}

fn is_empty(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || c == '"' || DELIMITERS.contains(&c))
}

fn column_names(line: &str) -> Option<Columns> {
    const ACROSS: [&str; 5] = ["x", "j", "col", "column", "colonne"];
    const DOWN: [&str; 5] = ["y", "i", "row", "line", "ligne"];
    let line = line.to_lowercase();
    let names = line.split(|c: char| !c.is_alphanumeric()).filter(|name| !name.is_empty());
    match Vec::from_iter(names)[..] {
        [first, second] if ACROSS.contains(&first) && DOWN.contains(&second) => Some(Columns::XY),
        [first, second] if DOWN.contains(&first) && ACROSS.contains(&second) => Some(Columns::YX),
        _ => None,
    }
}

/// A line that is surely a row of the grid, to hold others against.
struct Row<'a> {
    text: &'a str,
    letters: BTreeSet<char>,
}

impl<'a> Row<'a> {
    fn new(text: &'a str) -> Row<'a> {
        Row { text: text.trim(), letters: letters(text) }
    }

    /// A title has words, which take two letters that are not marks. A row with a slip in it is no title.
    fn has_title(&self, line: &str) -> bool {
        if line.len() > MAX_LINE || letters(line).difference(&self.letters).count() < 2 {
            return false;
        }
        let fields = Vec::from_iter(self.fields(line.trim()));
        let is_cell = |mark: Mark| mark != Mark::Blank && mark.is_alive().is_some();
        let cells =
            fields.iter().filter_map(|field| Mark::of_field(field)).filter(|&mark| is_cell(mark));
        2 * cells.count() <= fields.len() || fields.len() != self.fields(self.text).count()
    }

    /// Cuts a line as this row is cut.
    fn fields<'b>(&self, line: &'b str) -> Box<dyn Iterator<Item = &'b str> + 'b> {
        match DELIMITERS.into_iter().chain([' ']).find(|&separator| self.text.contains(separator)) {
            Some(separator) => Box::new(line.split(separator)),
            None => Box::new(line.matches(|_| true)),
        }
    }
}

/// The letters of a line, less those of `O`, `X`, `true` and the like. An accent that was not decoded is one.
fn letters(line: &str) -> BTreeSet<char> {
    let is_truth = |word: &str| TRUE.iter().chain(&FALSE).any(|one| one.eq_ignore_ascii_case(word));
    let is_letter = |c: char| c.is_alphabetic() || c == UNREADABLE;
    let words = line.split(|c| !is_letter(c)).filter(|word| !is_truth(word));
    let letters = words.flat_map(str::chars).flat_map(char::to_lowercase);
    let mut distinct = BTreeSet::new();
    distinct.extend(letters.filter(|letter| !matches!(letter, 'o' | 'x')));
    distinct
}
