//! An answer on its board: its pieces, its run, and its verdict.

use planeur::course::{self, Board, Cell, Cells, Challenge};
use planeur::{Document, Language, Point, Rect, Universe, piece};
use serde::{Deserialize, Serialize};

use super::answer::{Answer, Piece};
use super::subject::Subject;
use crate::refusal::Outcome;
use crate::viewer::call::Call;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shape {
    cells: Vec<Cell>,
    lanes: Vec<Lane>,
}

/// Where a ship goes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Lane {
    from: Cell,
    direction: Cell,
}

fn lanes(cells: &Cells) -> Vec<Lane> {
    let lanes = piece::lanes(&Board::default().document(cells)).into_iter();
    lanes.map(|lane| Lane { from: lane.from, direction: lane.direction }).collect()
}

pub fn shape(_: &mut Call, piece: Piece) -> Outcome<Shape> {
    let cells = course::Piece::from(piece).cells()?;
    Ok(Shape { lanes: lanes(&cells), cells: Vec::from_iter(cells) })
}

/// A board before the pupil changes it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Start {
    subject: Subject,
    drawing: usize,
    setting: Vec<bool>,
}

/// It has lanes where there are pieces to aim: those of its fixed cells, and of each switch's apart.
pub fn start(_: &mut Call, Start { subject, drawing, setting }: Start) -> Outcome<Shape> {
    let challenge = subject.challenge()?;
    let cells_with = |setting: &[bool]| challenge.cells(&Default::default(), drawing, setting);
    let cells = Vec::from_iter(cells_with(&setting)?);
    if challenge.pieces().is_empty() {
        return Ok(Shape { cells, lanes: Vec::new() });
    }
    let mut all = lanes(challenge.start());
    let all_off = cells_with(&[])?;
    for switch in (0..setting.len()).filter(|&switch| setting[switch]) {
        let alone = Vec::from_iter((0..=switch).map(|other| other == switch));
        all.extend(lanes(&(&cells_with(&alone)? - &all_off)));
    }
    Ok(Shape { cells, lanes: all })
}

/// One drawing of an answer, with the switches set.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trial {
    subject: Subject,
    answer: Answer,
    drawing: usize,
    setting: Vec<bool>,
}

impl Trial {
    fn document(self, language: Language) -> Outcome<(Challenge, Document)> {
        let challenge = self.subject.challenge()?;
        let cells = challenge.cells(&self.answer.read()?, self.drawing, &self.setting)?;
        let document = challenge.document(&cells, language)?;
        Ok((challenge, document))
    }
}

/// The fragment of a link to its start.
pub fn link(Call { viewer, .. }: &mut Call, trial: Trial) -> Outcome<String> {
    let (_, document) = trial.document(viewer.speaker.language())?;
    Ok(document.link()?)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frames {
    trial: Trial,
    from: u32,
    count: u8,
    /// How far from the board the cells are still wanted.
    margin: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    cells: Vec<Cell>,
    /// The generation and the population, which counts the cells beyond the margin too.
    status: String,
    is_empty: bool,
}

pub fn frames(Call { viewer, .. }: &mut Call, frames: Frames) -> Outcome<Vec<Frame>> {
    let Frames { trial, from, count, margin } = frames;
    let (challenge, start) = trial.document(viewer.speaker.language())?;
    let board = challenge.board();
    let Point { x, y } = board.point((0, 0));
    let window = Rect::new(&x, &y, board.region().width, board.region().height).grown(margin);
    let on_board = |point: Point| Some(((point.x - &x).to_i64()?, (point.y - &y).to_i64()?));
    let mut universe = Universe::with_settings(&start, &viewer.settings())?;
    universe.advance(from)?;
    let mut frames = Vec::new();
    for _ in 0..count {
        let cells = universe.pattern()?.crop(&window).cells();
        let status = Document::describe_status(universe.generation(), universe.population());
        frames.push(Frame {
            cells: cells.filter_map(|(point, _)| on_board(point)).collect(),
            status: viewer.say(&status),
            is_empty: universe.bounds().is_none(),
        });
        universe.advance(1)?;
    }
    Ok(frames)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Submission {
    subject: Subject,
    answer: Answer,
}

/// A sentence, and where it shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    is_won: bool,
    sentence: String,
    drawing: usize,
    setting: Vec<bool>,
    generation: u32,
    cell: Option<Cell>,
}

pub fn judge(Call { viewer, .. }: &mut Call, submission: Submission) -> Outcome<Verdict> {
    let verdict = submission.subject.challenge()?.judge(&submission.answer.read()?)?;
    Ok(Verdict {
        is_won: verdict.is_won(),
        sentence: verdict.text(viewer.speaker.language()),
        drawing: verdict.drawing(),
        setting: verdict.setting().to_vec(),
        generation: verdict.generation(),
        cell: verdict.cell(),
    })
}
