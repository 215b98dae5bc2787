//! A challenge, and all that a front end shows of it.

use std::collections::BTreeMap;

use super::answer::Answer;
use super::board::{Board, Cell, Cells, Region};
use super::fields::Translated;
use super::goal::{Goal, Outcome, RegionKind};
use crate::base::error::Result;
use crate::base::message::Language;
use crate::document::Document;

/// A start, what the pupil may place, a goal, hints and a solution. It is read from a text.
#[derive(Clone, Debug, Default)]
pub struct Challenge {
    pub(super) id: String,
    /// Its text, if it is not one of the course.
    pub(super) source: Option<String>,
    pub(super) title: Translated<String>,
    pub(super) text: Translated<String>,
    pub(super) hints: Translated<String>,
    pub(super) lesson: Translated<String>,
    pub(super) choices: Translated<Choice>,
    pub(super) labels: Translated<(Cell, String)>,
    pub(super) arrows: Vec<(Cell, Cell)>,
    pub(super) watch: Option<String>,
    pub(super) page: Option<&'static str>,

    pub(super) board: Board,
    pub(super) start: Cells,
    pub(super) target: Option<Cells>,
    /// For each input, the cells that are added when it is 0, and when it is 1.
    pub(super) switches: BTreeMap<String, [Cells; 2]>,
    pub(super) drawings: Vec<Cells>,
    pub(super) zones: Vec<Region>,
    pub(super) max_cells: Option<u32>,
    pub(super) pieces: Vec<(String, u32)>,
    /// One goal, or several outcomes.
    pub(super) goals: Vec<Goal>,
    pub(super) solution: Answer,
    pub(super) variation: Option<Variation>,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub text: String,
    pub reason: String,
    pub is_right: bool,
}

/// How a prediction differs from pupil to pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    Cells,
    Place,
    No,
}

/// The kind of answer that a challenge takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A drawing of each generation after the start.
    Predict,
    /// The next generation, which is drawn with mistakes.
    Correct,
    /// Cells or pieces on the start, which is then run.
    Build,
    /// Drawings that give the target, or the claim that none does.
    Parents,
    /// One of the choices.
    Choose,
    /// A formula.
    Formula,
}

impl Task {
    /// The name that never changes, such as `predict`.
    pub fn id(self) -> &'static str {
        ["predict", "correct", "build", "parents", "choose", "formula"][self as usize]
    }
}

impl Challenge {
    /// Its short name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its title. A text that lacks a language comes in the other one.
    pub fn title(&self, language: Language) -> String {
        self.title.text(language)
    }

    /// What to do, a paragraph on each line.
    pub fn text(&self, language: Language) -> String {
        self.text.text(language)
    }

    /// The hints, the lightest first.
    pub fn hints(&self, language: Language) -> Vec<&str> {
        self.hints.all(language).map(String::as_str).collect()
    }

    /// What is said after a win, if anything: the name of the idea that has been met.
    pub fn lesson(&self, language: Language) -> String {
        self.lesson.text(language)
    }

    /// What there is to choose from.
    pub fn choices(&self, language: Language) -> Vec<&str> {
        self.choices.all(language).map(|choice| choice.text.as_str()).collect()
    }

    /// Words on the board, each with the cell that it is centred on.
    pub fn labels(&self, language: Language) -> Vec<(Cell, &str)> {
        self.labels.all(language).map(|(cell, text)| (*cell, text.as_str())).collect()
    }

    /// Arrows on the board, from one cell to another.
    pub fn arrows(&self) -> &[(Cell, Cell)] {
        &self.arrows
    }

    /// The id of a pattern of the gallery to look at.
    pub fn watch(&self) -> Option<&str> {
        self.watch.as_deref()
    }

    /// The page to read after it: `rules`, `organisms`, `twins` or `gardens`.
    #[doc(hidden)]
    pub fn page(&self) -> Option<&str> {
        self.page
    }

    /// The kind of answer that it takes.
    pub fn task(&self) -> Task {
        match self.goals.first() {
            Some(Goal::Predict { .. }) => Task::Predict,
            Some(Goal::Correct { .. }) => Task::Correct,
            Some(Goal::Parents { .. }) => Task::Parents,
            Some(Goal::Choose) => Task::Choose,
            Some(Goal::Formula(_)) => Task::Formula,
            Some(Goal::Outcome(_)) | None => Task::Build,
        }
    }

    /// Where it is played. A question with no picture has a board of no cells.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The cells at generation 0, without those of the switches.
    pub fn start(&self) -> &Cells {
        &self.start
    }

    /// The cells whose parents are sought.
    pub fn target(&self) -> Option<&Cells> {
        self.target.as_ref()
    }

    /// What each drawing of an answer starts as. A choice and a formula have none.
    pub fn drawings(&self) -> &[Cells] {
        &self.drawings
    }

    /// Where cells may be changed and pieces placed.
    pub fn zones(&self) -> &[Region] {
        &self.zones
    }

    /// How many cells of a drawing may be changed, if there is a limit.
    pub fn max_cells(&self) -> Option<u32> {
        self.max_cells
    }

    /// The name of each piece that may be placed, and how many times.
    pub fn pieces(&self) -> &[(String, u32)] {
        &self.pieces
    }

    /// The regions that its goals are about.
    pub fn regions(&self) -> Vec<(RegionKind, Region)> {
        self.outcomes().filter_map(Outcome::region).collect()
    }

    /// The last generation that its goals are about.
    pub fn last_generation(&self) -> u32 {
        self.outcomes().map(Outcome::last_generation).max().unwrap_or(0)
    }

    /// The inputs of a machine. A *setting* has a value for each, in this order, and those that it lacks are 0.
    pub fn switches(&self) -> Vec<&str> {
        self.switches.keys().map(String::as_str).collect()
    }

    /// An answer that wins.
    pub fn solution(&self) -> &Answer {
        &self.solution
    }

    /// Reads an answer, in which rows of `.` and `O` show a drawing as the pupil leaves it.
    ///
    /// # Errors
    /// If a line is malformed.
    pub fn read_answer(&self, text: &str) -> Result<Answer> {
        Answer::read(text, &Vec::from_iter(text.lines()), &self.drawings)
    }

    /// The same, where a choice may be a bare number, and a formula may be bare too.
    ///
    /// # Errors
    /// If a line is malformed.
    pub fn read_typed_answer(&self, text: &str) -> Result<Answer> {
        let keyword = match self.task() {
            _ if text.trim().is_empty() => "",
            Task::Choose => "choice ",
            Task::Formula => "formula ",
            _ => "",
        };
        let text = text.trim_start();
        self.read_answer(&format!("{keyword}{}", text.strip_prefix(keyword).unwrap_or(text)))
    }

    /// The answer that leaves the drawings with these cells.
    pub fn answer_with(&self, drawings: &[Cells]) -> Answer {
        let changes = drawings.iter().enumerate().map(|(number, cells)| {
            self.drawings.get(number).map_or(cells.clone(), |start| start ^ cells)
        });
        Answer { drawings: changes.collect(), ..Answer::default() }
    }

    /// One drawing as an answer leaves it, with the pieces and the switches. If there is no such drawing, the start.
    ///
    /// # Errors
    /// If a piece is unknown.
    pub fn cells(&self, answer: &Answer, drawing: usize, setting: &[bool]) -> Result<Cells> {
        let mut cells = answer.cells(drawing, self.drawings.get(drawing).unwrap_or(&self.start))?;
        for (number, positions) in self.switches.values().enumerate() {
            cells.extend(&positions[usize::from(setting.get(number) == Some(&true))]);
        }
        Ok(cells)
    }

    /// Cells on its board, with its title, its labels and its arrows.
    ///
    /// # Errors
    /// If a document cannot hold the labels.
    pub fn document(&self, cells: &Cells, language: Language) -> Result<Document> {
        let board = self.board;
        let mut document = board.document(cells).with_name(self.title(language));
        for (cell, text) in self.labels(language) {
            document = document.with_label(board.point(cell), text)?;
        }
        for &(from, to) in &self.arrows {
            document = document.with_arrow(board.point(from), board.point(to))?;
        }
        Ok(document)
    }

    pub(super) fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.goals.iter().filter_map(|goal| match goal {
            Goal::Outcome(outcome) => Some(outcome),
            _ => None,
        })
    }
}
