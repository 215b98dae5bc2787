//! Challenges, and their judge. Cells are listed as on a board, from its top left cell.

use std::collections::BTreeMap;

use planeur::course::{self, Answer, Cell, Cells, Challenge, Region};
use planeur::message;
use serde::{Deserialize, Serialize};

use super::call::Call;
use crate::refusal::{Outcome, Refusal};

#[derive(Serialize)]
pub struct ChapterLine {
    title: String,
    /// How many of the handles are its own.
    count: usize,
}

/// Gives a handle to each challenge of the course.
pub fn course(call: &mut Call, (): ()) -> Outcome<Vec<ChapterLine>> {
    let mut lines = Vec::new();
    for chapter in course::chapters() {
        chapter.challenges().iter().for_each(|challenge| call.reply.give(challenge.clone()));
        let title = call.say(&chapter.title());
        lines.push(ChapterLine { title, count: chapter.challenges().len() });
    }
    Ok(lines)
}

pub fn find(call: &mut Call, id: String) -> Outcome {
    call.reply.give(course::find(&id)?.clone());
    Ok(())
}

/// The bytes are a text, from the file of this name if there is one. Gives a handle to each challenge.
pub fn read(call: &mut Call, file: Option<String>) -> Outcome {
    let all =
        Challenge::read_all(&planeur::characters(call.bytes)).map_err(|error| match &file {
            Some(file) => Refusal::in_file(error, file),
            None => error.into(),
        })?;
    all.into_iter().for_each(|challenge| call.reply.give(challenge));
    Ok(())
}

/// All that a pupil is told, and may ask for. A rectangle is its x, its y, its width and its height.
#[derive(Serialize)]
pub struct Statement {
    id: String,
    title: String,
    text: String,
    task: &'static str,
    hints: Vec<String>,
    lesson: String,
    choices: Vec<String>,
    watch: Option<String>,
    solution: String,
    board: [i64; 4],
    zones: Vec<[i64; 4]>,
    regions: Vec<[i64; 4]>,
    max_cells: Option<u32>,
    pieces: Vec<(String, u32)>,
    start: Cells,
    target: Option<Cells>,
    drawings: Vec<Cells>,
    /// Each with its caption.
    pictures: Vec<(String, Cells)>,
    places: Vec<String>,
}

pub fn statement(call: &mut Call, (): ()) -> Outcome<Statement> {
    let challenge = call.subject::<Challenge>()?;
    let language = call.environment.speaker().language();
    let owned = |texts: Vec<&str>| texts.into_iter().map(str::to_owned).collect();
    let numbers = |region: Region| [region.x, region.y, region.width, region.height];
    let captioned = |(caption, cells)| (call.say(&caption), cells);
    Ok(Statement {
        id: challenge.id().to_owned(),
        title: challenge.title(language),
        text: challenge.text(language),
        task: challenge.task().id(),
        hints: owned(challenge.hints(language)),
        lesson: challenge.lesson(language),
        choices: owned(challenge.choices(language)),
        watch: challenge.watch().map(str::to_owned),
        solution: challenge.solution().to_string(),
        board: numbers(challenge.board().region()),
        zones: challenge.zones().iter().copied().map(numbers).collect(),
        regions: challenge.regions().into_iter().map(|(_, region)| numbers(region)).collect(),
        max_cells: challenge.max_cells(),
        pieces: challenge.pieces().to_vec(),
        start: challenge.start().clone(),
        target: challenge.target().cloned(),
        drawings: challenge.drawings().to_vec(),
        pictures: challenge.pictures()?.into_iter().map(captioned).collect(),
        places: challenge.places().iter().map(|place| call.say(place)).collect(),
    })
}

/// Gives a document of these cells on the challenge's board, with its labels.
pub fn on_board(call: &mut Call, cells: Vec<[i32; 2]>) -> Outcome {
    let language = call.environment.speaker().language();
    call.reply.give(call.subject::<Challenge>()?.document(&set_of(&cells), language)?);
    Ok(())
}

fn set_of(cells: &[[i32; 2]]) -> Cells {
    cells.iter().map(|&[x, y]| (x.into(), y.into())).collect()
}

/// An answer's text; or else, if there is none, the live cells that each drawing is left with.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    text: Option<String>,
    drawings: Vec<Vec<[i32; 2]>>,
}

impl Attempt {
    fn answer(&self, challenge: &Challenge) -> Outcome<Answer> {
        let drawings = Vec::from_iter(self.drawings.iter().map(|cells| set_of(cells)));
        Ok(match &self.text {
            Some(text) => challenge.read_typed_answer(text)?,
            None => challenge.answer_with(&drawings),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Trial {
    attempt: Attempt,
    switches: BTreeMap<String, bool>,
}

/// The cells of the first drawing, with the pieces and the switches.
pub fn cells(call: &mut Call, Trial { attempt, switches }: Trial) -> Outcome<Cells> {
    let challenge = call.subject::<Challenge>()?;
    let inputs = challenge.switches();
    if let Some(name) = switches.keys().find(|name| !inputs.contains(&name.as_str())) {
        let unknown = message!("formula-input-unknown", name = name.as_str(), count = inputs.len());
        return Err(unknown.with("inputs", inputs.join(", ")).into());
    }
    let setting = Vec::from_iter(inputs.iter().map(|&name| switches.get(name) == Some(&true)));
    Ok(challenge.cells(&attempt.answer(challenge)?, 0, &setting)?)
}

#[derive(Serialize)]
pub struct Judgement {
    won: bool,
    reason: String,
    drawing: usize,
    generation: u32,
    cell: Option<Cell>,
    /// The cells that a failure speaks of.
    scene: Option<Cells>,
}

pub fn judge(call: &mut Call, attempt: Attempt) -> Outcome<Judgement> {
    let challenge = call.subject::<Challenge>()?;
    let answer = attempt.answer(challenge)?;
    let verdict = challenge.judge(&answer)?;
    Ok(Judgement {
        won: verdict.is_won(),
        reason: verdict.text(call.environment.speaker().language()),
        drawing: verdict.drawing(),
        generation: verdict.generation(),
        cell: verdict.cell(),
        scene: verdict.scene(challenge, &answer)?,
    })
}
