//! The one judge. It never looks at a challenge's solution: any answer that meets the goal wins.

mod moves;
mod outcome;

use super::answer::Answer;
use super::board::{Cell, Cells, MAX_SIDE, settings};
use super::challenge::Challenge;
use super::goal::Goal;
use super::verdict::Verdict;
use super::words::malformed;
use crate::analysis::{Rewind, RewindKind};
use crate::base::error::{Error, Result};
use crate::base::message::{Language, Message};
use crate::formula::Formula;
use crate::message;
use crate::rule::Topology;
use crate::universe::Progress;

/// The dead ends that the solver may meet while it looks for a parent. They take seconds.
const MAX_CONFLICTS: u64 = 200_000;

/// Why judging has stopped short of a win.
enum Stop {
    Failed(Box<Verdict>),
    Refused(Error),
}

type Check = Result<(), Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Refused(error)
    }
}

fn fail(verdict: Verdict) -> Check {
    Err(Stop::Failed(verdict.into()))
}

/// Fails with no place to show.
fn reject(message: Message) -> Check {
    fail(Verdict::failed(message))
}

impl Challenge {
    /// Says whether an answer wins, or where and why it fails.
    ///
    /// # Errors
    /// If the answer has a piece that is no pattern.
    pub fn judge(&self, answer: &Answer) -> Result<Verdict> {
        match self.check_moves(answer).and_then(|()| self.check_goals(answer)) {
            Ok(()) => Ok(match answer.choice {
                Some(choice) => Verdict::won().for_choice(&self.choices, choice),
                None => Verdict::won(),
            }),
            Err(Stop::Failed(verdict)) => Ok(*verdict),
            Err(Stop::Refused(error)) => Err(error),
        }
    }

    /// Refuses a challenge that its own solution does not win, or that needs no work.
    ///
    /// # Errors
    /// In those cases.
    pub fn verify(&self) -> Result<()> {
        let verdict = self.judge(&self.solution)?;
        let fault = if !verdict.is_won() {
            message!("challenge-unsolved", reason = verdict.message().clone())
        } else if self.judge(&Answer::default())?.is_won() {
            message!("challenge-already-won")
        } else {
            return Ok(());
        };
        Err(malformed(fault).about(&self.id))
    }

    fn check_goals(&self, answer: &Answer) -> Check {
        match &self.goals[0] {
            Goal::Predict { .. } | Goal::Correct { .. } => self.check_prediction(answer),
            Goal::Parents { .. } if answer.none => self.check_orphan(),
            Goal::Parents { .. } => self.check_parents(answer),
            Goal::Choose => self.check_choice(answer),
            Goal::Formula(wanted) => check_formula(wanted, answer),
            Goal::Outcome(_) => self.check_outcomes(answer),
        }
    }

    fn check_prediction(&self, answer: &Answer) -> Check {
        for (drawing, step) in self.history(&self.start)?.windows(2).enumerate() {
            let mistakes = &self.cells(answer, drawing, &[])? ^ &step[1];
            let Some(cell) = first(&mistakes) else { continue };
            let message = message!(
                "verdict-prediction",
                count = mistakes.len(),
                generation = drawing + 1,
                before = drawing,
                why = self.board.why(&step[0], cell)?
            );
            return fail(Verdict::failed(message).in_drawing(drawing).at_cell(cell));
        }
        Ok(())
    }

    fn check_parents(&self, answer: &Answer) -> Check {
        let target = self.target.clone().unwrap_or_default();
        let mut parents = Vec::new();
        for drawing in 0..self.drawings.len() {
            let parent = self.cells(answer, drawing, &[])?;
            if let Some(cell) = first(&(&self.board.advance(&parent, 1)? ^ &target)) {
                let message = match target.contains(&cell) {
                    true => message!("verdict-parent-lacks"),
                    false => message!("verdict-parent-adds"),
                };
                let message = message.with("why", self.board.why(&parent, cell)?);
                return fail(Verdict::failed(message).in_drawing(drawing).at_cell(cell));
            }
            if parents.contains(&parent) {
                return fail(Verdict::failed(message!("verdict-same-parent")).in_drawing(drawing));
            }
            parents.push(parent);
        }
        Ok(())
    }

    fn check_orphan(&self) -> Check {
        let target = self.board.document(&self.target.clone().unwrap_or_default());
        let is_finite = self.board.topology != Topology::PLANE;
        // This margin takes in the whole of a finite grid.
        let margin = is_finite.then_some(MAX_SIDE as u64);
        let rewind = Rewind::new(1).margin(margin).limit(MAX_CONFLICTS);
        match rewind.run(&target, &settings(), &mut |_: &Progress| true)?.kind() {
            RewindKind::Orphan => Ok(()),
            RewindKind::None if is_finite => Ok(()),
            RewindKind::Found => reject(message!("verdict-has-parent")),
            RewindKind::None | RewindKind::Undecided => reject(message!("verdict-orphan-unproved")),
        }
    }

    fn check_choice(&self, answer: &Answer) -> Check {
        let mut choices = self.choices.all(Language::English).enumerate();
        match choices.find(|(number, _)| answer.choice == Some(*number)) {
            None => reject(message!("verdict-no-choice")),
            Some((_, choice)) if choice.is_right => Ok(()),
            Some((number, _)) => fail(
                Verdict::failed(message!("verdict-wrong-choice")).for_choice(&self.choices, number),
            ),
        }
    }

    /// Every outcome must hold for every setting of the switches.
    fn check_outcomes(&self, answer: &Answer) -> Check {
        let inputs = self.switches();
        for setting in settings_of(inputs.len()) {
            let start = self.cells(answer, 0, &setting)?;
            let trial =
                outcome::Trial { board: self.board, start, inputs: &inputs, setting: &setting };
            match self.outcomes().try_for_each(|outcome| trial.check(outcome)) {
                Err(Stop::Failed(verdict)) => return fail(verdict.with_setting(&inputs, &setting)),
                other => other?,
            }
        }
        Ok(())
    }
}

fn check_formula(wanted: &Formula, answer: &Answer) -> Check {
    let text = answer.formula.as_deref().unwrap_or_default();
    // The parser's own message gives an example, which may be the answer.
    if text.trim().is_empty() {
        return reject(message!("verdict-no-formula"));
    }
    // At school, `S = A et B` has capitals.
    let mut names = wanted.inputs().iter().chain(wanted.outputs());
    let has_capitals = names.any(|name| *name != name.to_lowercase());
    let text = if has_capitals { text.to_owned() } else { text.to_lowercase() };
    let typed: Formula = match text.parse() {
        Ok(formula) => formula,
        Err(error) => {
            return reject(message!("verdict-unreadable", cause = error.message().clone()));
        }
    };
    let inputs = Vec::from_iter(wanted.inputs().iter().map(String::as_str));
    if let Some(name) = typed.inputs().iter().find(|name| !wanted.inputs().contains(name)) {
        let known = inputs.join(", ");
        return reject(message!("verdict-unknown-input", name = name.as_str(), inputs = known));
    }
    // A lone output needs no name.
    let is_lone = wanted.outputs().len() == 1 && typed.outputs().len() == 1;
    for (output, name) in wanted.outputs().iter().enumerate() {
        let own = typed.outputs().iter().position(|own| is_lone || own == name);
        let Some(own) = own else {
            return reject(message!("verdict-no-output", name = name.as_str()));
        };
        for setting in settings_of(inputs.len()) {
            let value = wanted.evaluate(&setting)[output];
            if evaluate(&typed, &inputs, &setting)[own] != value {
                let fault =
                    message!("verdict-output", name = name.as_str(), value = u8::from(value));
                return fail(Verdict::failed(fault).with_setting(&inputs, &setting));
            }
        }
    }
    Ok(())
}

/// The outputs of a formula, for the values of some inputs that include its own.
fn evaluate(formula: &Formula, inputs: &[&str], setting: &[bool]) -> Vec<bool> {
    let value = |name: &String| inputs.iter().zip(setting).any(|(input, &on)| input == name && on);
    formula.evaluate(&Vec::from_iter(formula.inputs().iter().map(value)))
}

/// The rows of a truth table.
fn settings_of(inputs: usize) -> impl Iterator<Item = Vec<bool>> {
    (0..1 << inputs).map(move |row: u32| (0..inputs).rev().map(|bit| row >> bit & 1 == 1).collect())
}

/// In reading order.
fn first(cells: &Cells) -> Option<Cell> {
    cells.iter().copied().min_by_key(|&(x, y)| (y, x))
}
