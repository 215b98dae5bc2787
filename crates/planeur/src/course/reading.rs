//! From the text of a challenge to a challenge.

use std::str::FromStr;

use super::answer::{Answer, MAX_CHOICES, MAX_PIECES, check_count};
use super::board::{Board, Cells, MAX_SIDE, Region};
use super::challenge::{Challenge, Choice, Task, Variation};
use super::fields::{self, Field, Section};
use super::goal::{Goal, MAX_SWITCHES, Outcome};
use super::piece::usual_name;
use super::words::{Words, malformed};
use crate::base::error::{Error, Result};
use crate::base::message::{Language, printable};
use crate::base::names::fold;
use crate::base::text::UNREADABLE;
use crate::rule::Topology;
use crate::{gallery, message};

/// The most challenges of a file or of a homework.
pub const MAX_CHALLENGES: u32 = 100;

const MAX_GOALS: u32 = 8;
const MAX_ZONES: u32 = 20;

const KEYS: &str = "id, title, text, hint, lesson, board, start, target, label, arrow, cells, \
                    pieces, zone, goal, on, off, right, wrong, solution, vary, watch";

/// The keys whose second value would replace the first.
const SINGLE_KEYS: [&str; 9] =
    ["id", "board", "start", "target", "cells", "solution", "vary", "watch", "page"];

const PAGES: [&str; 4] = ["rules", "organisms", "twins", "gardens"];

impl Challenge {
    /// The challenges of a text, each under its line `planeur challenge 1`.
    ///
    /// # Errors
    /// If the text is malformed, or a challenge lacks what its goal needs. The error gives the line.
    pub fn read_all(text: &str) -> Result<Vec<Challenge>> {
        if let Some(sign) = text.matches(UNREADABLE).next() {
            return Err(malformed(message!("challenge-encoding")).at(text, sign));
        }
        Challenge::from_sections(text, &fields::sections(text, "challenge")?)
    }

    pub(super) fn from_sections(text: &str, sections: &[Section]) -> Result<Vec<Challenge>> {
        let mut challenges = Vec::<Challenge>::new();
        for section in sections {
            let in_place = |error: Error| error.at(text, section.heading);
            check_count(challenges.len(), MAX_CHALLENGES).map_err(in_place)?;
            let challenge = Challenge::from_section(text, section).map_err(in_place)?;
            if challenges.iter().any(|other| other.id == challenge.id) {
                return Err(in_place(malformed(message!("challenge-same-id", id = challenge.id))));
            }
            challenges.push(challenge);
        }
        Ok(challenges)
    }

    fn from_section(text: &str, section: &Section) -> Result<Challenge> {
        let mut challenge = Challenge { source: Some(section.source()), ..Challenge::default() };
        let mut keys = Vec::new();
        for field in &section.fields {
            if SINGLE_KEYS.contains(&field.key) {
                if keys.contains(&field.key) {
                    let twice = message!("challenge-key-twice", key = field.key);
                    return Err(malformed(twice).at(text, field.key));
                }
                keys.push(field.key);
            }
            challenge.add(text, field)?;
        }
        if !challenge.pieces.is_empty() && !keys.contains(&"cells") {
            challenge.max_cells = Some(0);
        }
        challenge.check()?;
        challenge.complete()?;
        match section.fields.iter().find(|field| field.key == "solution") {
            Some(Field { lines, .. }) => {
                challenge.solution = Answer::read(text, lines, &challenge.drawings)?
            }
            None if challenge.solution.is_blank() => return Err(lacks("solution")),
            None => {}
        }
        Ok(challenge)
    }

    fn add(&mut self, text: &str, field: &Field) -> Result<()> {
        let cells = || cells(text, field);
        match field.key.split_once(' ').unwrap_or((field.key, "")) {
            ("start", "") => self.start = cells()?,
            ("target", "") => self.target = Some(cells()?),
            (position @ ("off" | "on"), input) if !input.is_empty() => {
                let positions = self.switches.entry(input.trim().to_owned()).or_default();
                positions[usize::from(position == "on")].extend(cells()?);
            }
            // It is read last, against the drawings.
            ("solution", "") => {}
            _ => self.add_line(field).map_err(|error| error.on_line(text, field.key))?,
        }
        Ok(())
    }

    fn add_line(&mut self, field: &Field) -> Result<()> {
        let value = printable(&field.value());
        let mut words = Words::new(&value);
        match field.key {
            "title" => self.title.add(field.language, value),
            "text" => self.text.add(field.language, value),
            "hint" => self.hints.add(field.language, value),
            "lesson" => self.lesson.add(field.language, value),
            "right" | "wrong" => self.choices.add(field.language, choice(field.key, &value)),
            "label" => self.labels.add(field.language, (words.cell()?, words.rest().to_owned())),
            "id" => self.id = id(&value)?,
            "watch" => {
                let entry = gallery::find(&value).ok_or_else(|| gallery::unknown(&value))?;
                self.watch = Some(entry.id().to_owned());
            }
            "pieces" => value.split(',').try_for_each(|item| self.add_pieces(item))?,
            "goal" => {
                check_count(self.goals.len(), MAX_GOALS)?;
                self.goals.push(Goal::read(&value)?);
            }
            key => {
                self.add_words(key, &mut words)?;
                words.end()?;
            }
        }
        Ok(())
    }

    fn add_words(&mut self, key: &str, words: &mut Words) -> Result<()> {
        match key {
            "board" => self.board = board(words)?,
            "arrow" => self.arrows.push((words.cell()?, words.cell()?)),
            "zone" => {
                check_count(self.zones.len(), MAX_ZONES)?;
                self.zones.push(words.region()?);
            }
            "cells" if words.takes("any") => {}
            "cells" => self.max_cells = Some(words.count(0..=(MAX_SIDE * MAX_SIDE) as u32)?),
            "vary" if words.takes("cells") => self.variation = Some(Variation::Cells),
            "vary" if words.takes("place") => self.variation = Some(Variation::Place),
            "vary" if words.takes("no") => self.variation = Some(Variation::No),
            "vary" => return Err(words.lacks_one_of("cells, place, no")),
            "page" => {
                let page = PAGES.into_iter().find(|page| words.takes(page));
                self.page = Some(page.ok_or_else(|| words.lacks_one_of(&PAGES.join(", ")))?);
            }
            _ => return Err(malformed(message!("challenge-unknown-key", key = key, keys = KEYS))),
        }
        Ok(())
    }

    /// Reads `[COUNT] NAME`.
    fn add_pieces(&mut self, item: &str) -> Result<()> {
        let mut words = Words::new(item);
        let has_count = item.split_whitespace().count() > 1;
        let count = if has_count { words.count(1..=MAX_PIECES)? } else { 1 };
        let name = usual_name(words.word())?;
        check_count(self.pieces.len(), MAX_PIECES)?;
        match self.pieces.iter_mut().find(|(other, _)| *other == name) {
            Some((_, earlier)) => *earlier += count,
            None => self.pieces.push((name, count)),
        }
        words.end()
    }

    /// Refuses a challenge that lacks what its goal needs.
    fn check(&self) -> Result<()> {
        let task = self.task();
        let is_question = matches!(task, Task::Choose | Task::Formula);
        let needs = [
            ("title", self.title.is_empty()),
            ("goal", self.goals.is_empty()),
            ("board", self.board.region.width == 0 && !(is_question && self.start.is_empty())),
            ("start", matches!(task, Task::Predict | Task::Correct) && self.start.is_empty()),
            ("target", task == Task::Parents && self.target.is_none()),
        ];
        if let Some((key, _)) = needs.into_iter().find(|(_, is_missing)| *is_missing) {
            return Err(lacks(key));
        }
        if self.goals.len() > 1 && self.outcomes().count() < self.goals.len() {
            return Err(malformed(message!("challenge-goal-alone")));
        }
        if task == Task::Choose {
            self.check_choices()?;
        }
        self.check_switches()?;
        // A shape that lies across a seam, or against a wall, is not what it is on the plane.
        let is_about_shape =
            |outcome: &Outcome| matches!(outcome, Outcome::Ship { .. } | Outcome::Becomes { .. });
        if self.board.topology != Topology::PLANE && self.outcomes().any(is_about_shape) {
            return Err(malformed(message!("challenge-needs-plane")));
        }
        // On the plane, a machine may have parts that are out of sight.
        let shows_all = task != Task::Build || self.board.topology != Topology::PLANE;
        let mut given = self.switches.values().flatten().chain([&self.start]).chain(&self.target);
        if shows_all && !given.all(|cells| self.board.region.holds(cells)) {
            return Err(malformed(message!("challenge-off-board")));
        }
        self.document(&self.start, Language::English)?;
        self.document(&self.start, Language::French).map(drop)
    }

    fn check_choices(&self) -> Result<()> {
        let [english, french] = [Language::English, Language::French]
            .map(|language| Vec::from_iter(self.choices.all(language).map(|one| one.is_right)));
        let is_question = english.contains(&true) && english.contains(&false);
        if !is_question || english != french || english.len() > MAX_CHOICES as usize {
            return Err(malformed(message!("challenge-choices", limit = MAX_CHOICES)));
        }
        Ok(())
    }

    fn check_switches(&self) -> Result<()> {
        let mut inputs = Vec::new();
        for outcome in self.outcomes() {
            if let Outcome::Lamp { formula, .. } = outcome {
                inputs.extend(formula.inputs());
            }
        }
        if let Some(input) = inputs.iter().find(|input| !self.switches.contains_key(**input)) {
            return Err(lacks(&format!("on {input}")));
        }
        if let Some(input) = self.switches.keys().find(|input| !inputs.contains(input)) {
            return Err(malformed(message!("challenge-idle-switch", input = input.as_str())));
        }
        if self.switches.len() > MAX_SWITCHES {
            return Err(malformed(message!("challenge-many-inputs", limit = MAX_SWITCHES)));
        }
        Ok(())
    }

    /// Works out what the text may leave unsaid.
    fn complete(&mut self) -> Result<()> {
        if self.id.is_empty() {
            self.id = fold(&self.title(Language::English));
        }
        if self.id.is_empty() {
            return Err(lacks("id"));
        }
        if self.zones.is_empty() {
            self.zones.push(self.board.region);
        }
        match &self.goals[0] {
            Goal::Predict { .. } | Goal::Correct { .. } => self.set_prediction(0)?,
            Goal::Parents { count } => self.drawings = vec![self.start.clone(); *count as usize],
            Goal::Outcome(_) => self.drawings = vec![self.start.clone()],
            Goal::Formula(_) => {}
            Goal::Choose => {
                let right = self.choices.all(Language::English).position(|choice| choice.is_right);
                self.solution.choice = right;
            }
        }
        Ok(())
    }
}

/// The cells of a field, which is spelled as an answer with one drawing is.
fn cells(text: &str, field: &Field) -> Result<Cells> {
    let given = Answer::read(text, &field.lines, &[])?;
    if given.drawings.len() > 1 || given.choice.is_some() || given.formula.is_some() || given.none {
        return Err(malformed(message!("challenge-only-cells")).at(text, field.key));
    }
    given.cells(0, &Cells::new())
}

fn lacks(key: &str) -> Error {
    malformed(message!("challenge-lacks", key = key))
}

fn id(text: &str) -> Result<String> {
    if text.is_empty() || !text.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign)) {
        return Err(malformed(message!("challenge-id")));
    }
    Ok(text.to_owned())
}

/// Reads `TEXT [=> REASON]`.
fn choice(key: &str, value: &str) -> Choice {
    let (text, reason) = value.split_once("=>").unwrap_or((value, ""));
    Choice {
        text: text.trim().to_owned(),
        reason: reason.trim().to_owned(),
        is_right: key == "right",
    }
}

/// Reads `WxH [torus|bounded]`.
fn board(words: &mut Words) -> Result<Board> {
    let (width, height) = words.size()?;
    let topology = if words.takes("torus") {
        Topology::torus(width as u32, height as u32)?
    } else if words.takes("bounded") {
        Topology::bounded(width as u32, height as u32)?
    } else {
        Topology::PLANE
    };
    Ok(Board { region: Region { x: 0, y: 0, width, height }, topology })
}

impl FromStr for Challenge {
    type Err = Error;

    /// Reads a text that has one challenge.
    fn from_str(text: &str) -> Result<Challenge> {
        match <[Challenge; 1]>::try_from(Challenge::read_all(text)?) {
            Ok([challenge]) => Ok(challenge),
            Err(all) => Err(malformed(message!("challenge-several", count = all.len()))),
        }
    }
}
