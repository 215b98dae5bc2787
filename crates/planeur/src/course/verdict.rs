//! What the judge says.

use super::answer::Answer;
use super::board::{Cell, Cells};
use super::challenge::{Challenge, Choice, Task};
use super::fields::Translated;
use crate::base::error::Result;
use crate::base::message::{Catalogue, Language, Message};
use crate::message;

/// Whether an answer wins and, if it does not, where and why it fails.
#[derive(Clone, Debug)]
pub struct Verdict {
    is_won: bool,
    message: Message,
    /// The choice that was made, whose reason is in the challenge's own words.
    choice: Option<(Translated<Choice>, usize)>,
    drawing: usize,
    generation: u32,
    cell: Option<Cell>,
    setting: Vec<bool>,
}

impl Verdict {
    pub(super) fn won() -> Verdict {
        Verdict { is_won: true, ..Verdict::failed(message!("verdict-won")) }
    }

    pub(super) fn failed(message: Message) -> Verdict {
        Verdict {
            is_won: false,
            message,
            choice: None,
            drawing: 0,
            generation: 0,
            cell: None,
            setting: Vec::new(),
        }
    }

    pub(super) fn for_choice(self, choices: &Translated<Choice>, choice: usize) -> Verdict {
        Verdict { choice: Some((choices.clone(), choice)), ..self }
    }

    pub(super) fn in_drawing(self, drawing: usize) -> Verdict {
        Verdict { drawing, ..self }
    }

    pub(super) fn at_generation(self, generation: u32) -> Verdict {
        Verdict { generation, ..self }
    }

    pub(super) fn at_cell(self, cell: impl Into<Option<Cell>>) -> Verdict {
        Verdict { cell: cell.into(), ..self }
    }

    /// The failure of a machine or a formula, when its inputs have these values.
    pub(super) fn with_setting(self, inputs: &[&str], setting: &[bool]) -> Verdict {
        if inputs.is_empty() {
            return self;
        }
        let values = inputs.iter().zip(setting);
        let values = Vec::from_iter(values.map(|(name, &on)| format!("{name} = {}", u8::from(on))));
        let message = message!("verdict-when", setting = values.join(", "), fault = self.message);
        Verdict { message, setting: setting.to_vec(), ..self }
    }

    /// Whether the goal is met.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    pub(super) fn message(&self) -> &Message {
        &self.message
    }

    /// What to tell the pupil.
    pub fn text(&self, language: Language) -> String {
        let text = Catalogue::new(language).say(&self.message);
        let choice = self.choice.as_ref().and_then(|(all, choice)| all.all(language).nth(*choice));
        choice.map_or(text.clone(), |choice| format!("{text} {}", choice.reason).trim().to_owned())
    }

    /// The drawing that shows the failure, from 0.
    pub fn drawing(&self) -> usize {
        self.drawing
    }

    /// The generations to run that drawing for, to see it.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// The cell that the text speaks of. On the plane, it may be off the board.
    pub fn cell(&self) -> Option<Cell> {
        self.cell
    }

    /// The cells that the text speaks of, given what was judged. A win has none, nor a choice or a formula.
    ///
    /// # Errors
    /// If a piece is unknown.
    pub fn scene(&self, challenge: &Challenge, answer: &Answer) -> Result<Option<Cells>> {
        let board = challenge.board;
        let drawn = || challenge.cells(answer, self.drawing, &self.setting);
        Ok(Some(match challenge.task() {
            _ if self.is_won => return Ok(None),
            Task::Choose | Task::Formula => return Ok(None),
            Task::Predict | Task::Correct => {
                board.advance(&challenge.start, self.drawing as u32)?
            }
            _ if self.generation == 0 => drawn()?,
            _ => board.advance(&drawn()?, self.generation)?,
        }))
    }

    /// The switches that show the failure.
    pub fn setting(&self) -> &[bool] {
        &self.setting
    }
}
