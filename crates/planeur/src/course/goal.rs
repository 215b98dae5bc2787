//! What a challenge asks for.

use super::answer::MAX_DRAWINGS;
use super::board::Region;
use super::piece::usual_name;
use super::words::{Words, malformed};
use crate::base::error::Result;
use crate::formula::Formula;
use crate::message;

/// The last generation that a goal may name, and the longest life that it may ask for.
const MAX_GENERATION: u32 = 2_000;
const MAX_LIFESPAN: u32 = 50_000;

const MAX_MISTAKES: u32 = 20;
const MAX_CELLS: u32 = 10_000;

/// The most inputs of a machine, which is run for each setting, and of a formula, which is only worked out.
pub const MAX_SWITCHES: usize = 3;
const MAX_INPUTS: usize = 10;

const NAMES: &str = "predict, correct, still, period, ship, becomes, settles, empty, lasts, \
                     clear, reach, keep, parent, parents, lamp, choose, formula";

#[derive(Clone, Debug)]
pub enum Goal {
    Predict { generations: u32 },
    Correct { mistakes: u32 },
    Parents { count: u32 },
    Choose,
    Formula(Formula),
    Outcome(Outcome),
}

/// What the board is to do once it runs.
#[derive(Clone, Debug)]
pub enum Outcome {
    Still { cells: Option<u32>, by: u32 },
    Period { period: u32, by: u32 },
    Ship { by: u32 },
    Becomes { name: String, by: u32 },
    Settles { by: u32 },
    Empty { from: u32, by: u32 },
    Lasts { generations: u32 },
    Clear { region: Region, from: u32, to: u32 },
    Reach { region: Region, by: u32 },
    Keep { region: Region, at: u32 },
    Lamp { region: Region, from: u32, to: u32, formula: Formula },
}

/// What a goal wants of a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionKind {
    /// No cell is to live there.
    Clear,
    /// Some cell is to get there.
    Reach,
    /// It is to come back as it was.
    Keep,
    /// It shows the output of a machine.
    Lamp,
}

impl Goal {
    pub fn read(line: &str) -> Result<Goal> {
        let mut words = Words::new(line);
        let goal = if words.takes("predict") {
            Goal::Predict { generations: words.count(1..=MAX_DRAWINGS)? }
        } else if words.takes("correct") {
            Goal::Correct { mistakes: words.count(1..=MAX_MISTAKES)? }
        } else if words.takes("parent") {
            Goal::Parents { count: 1 }
        } else if words.takes("parents") {
            Goal::Parents { count: words.count(1..=MAX_DRAWINGS)? }
        } else if words.takes("choose") {
            Goal::Choose
        } else if words.takes("formula") {
            return formula(words, MAX_INPUTS).map(Goal::Formula);
        } else if words.takes("lamp") {
            return lamp(words).map(Goal::Outcome);
        } else {
            Goal::Outcome(Outcome::read(&mut words)?)
        };
        words.end()?;
        Ok(goal)
    }
}

impl Outcome {
    fn read(words: &mut Words) -> Result<Outcome> {
        Ok(if words.takes("still") {
            let cells = words.has_number().then(|| words.count(1..=MAX_CELLS)).transpose()?;
            Outcome::Still { cells, by: deadline(words)? }
        } else if words.takes("period") {
            Outcome::Period { period: words.count(2..=MAX_GENERATION)?, by: deadline(words)? }
        } else if words.takes("ship") {
            Outcome::Ship { by: deadline(words)? }
        } else if words.takes("becomes") {
            Outcome::Becomes { name: usual_name(words.word())?, by: deadline(words)? }
        } else if words.takes("settles") {
            Outcome::Settles { by: generation(words, "by")? }
        } else if words.takes("empty") {
            if words.takes("at") {
                let at = words.count(1..=MAX_GENERATION)?;
                Outcome::Empty { from: at, by: at }
            } else {
                Outcome::Empty { from: 0, by: generation(words, "by")? }
            }
        } else if words.takes("lasts") {
            Outcome::Lasts { generations: words.count(1..=MAX_LIFESPAN)? }
        } else if words.takes("clear") {
            let region = words.region()?;
            let (from, to) = span(words)?;
            Outcome::Clear { region, from, to }
        } else if words.takes("reach") {
            Outcome::Reach { region: words.region()?, by: generation(words, "by")? }
        } else if words.takes("keep") {
            Outcome::Keep { region: words.region()?, at: generation(words, "at")? }
        } else {
            return Err(words.lacks_one_of(NAMES));
        })
    }

    pub fn region(&self) -> Option<(RegionKind, Region)> {
        match *self {
            Outcome::Clear { region, .. } => Some((RegionKind::Clear, region)),
            Outcome::Reach { region, .. } => Some((RegionKind::Reach, region)),
            Outcome::Keep { region, .. } => Some((RegionKind::Keep, region)),
            Outcome::Lamp { region, .. } => Some((RegionKind::Lamp, region)),
            _ => None,
        }
    }

    /// The last generation that it is about.
    pub fn last_generation(&self) -> u32 {
        match *self {
            Outcome::Period { period, by } => by + period,
            Outcome::Still { by: last, .. }
            | Outcome::Ship { by: last }
            | Outcome::Becomes { by: last, .. }
            | Outcome::Settles { by: last }
            | Outcome::Empty { by: last, .. }
            | Outcome::Lasts { generations: last }
            | Outcome::Clear { to: last, .. }
            | Outcome::Reach { by: last, .. }
            | Outcome::Keep { at: last, .. }
            | Outcome::Lamp { to: last, .. } => last,
        }
    }
}

fn lamp(mut words: Words) -> Result<Outcome> {
    let region = words.region()?;
    let (from, to) = span(&mut words)?;
    words.expect("is")?;
    let formula = formula(words, MAX_SWITCHES)?;
    if formula.outputs().len() > 1 {
        return Err(malformed(message!("challenge-one-output")));
    }
    Ok(Outcome::Lamp { region, from, to, formula })
}

fn formula(words: Words, max_inputs: usize) -> Result<Formula> {
    let formula: Formula = words.rest().parse()?;
    if formula.inputs().len() > max_inputs {
        return Err(malformed(message!("challenge-many-inputs", limit = max_inputs)));
    }
    Ok(formula)
}

fn generation(words: &mut Words, preposition: &str) -> Result<u32> {
    words.expect(preposition)?;
    words.count(0..=MAX_GENERATION)
}

/// `by G`, or else at once.
fn deadline(words: &mut Words) -> Result<u32> {
    if words.is_empty() { Ok(0) } else { generation(words, "by") }
}

fn span(words: &mut Words) -> Result<(u32, u32)> {
    let from = generation(words, "from")?;
    words.expect("to")?;
    Ok((from, words.count(from..=MAX_GENERATION)?))
}
