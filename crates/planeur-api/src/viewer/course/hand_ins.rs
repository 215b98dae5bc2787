//! Answers as a code: written, and taken back by their pupil.

use planeur::course::{HandIn, Homework, name_key};
use planeur::{Message, message};
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::homework::Source;
use super::subject::Series;
use crate::refusal::Outcome;
use crate::viewer::call::Call;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answers {
    series: Series,
    /// By the id of its challenge.
    answers: Vec<(String, Answer)>,
}

pub fn code(_: &mut Call, Answers { series, answers }: Answers) -> Outcome<String> {
    let homework = series.homework()?;
    let mut hand_in = HandIn::new(&homework, &series.pupil.unwrap_or_default())?;
    for (id, answer) in answers {
        if let Some(challenge) = homework.challenges().iter().find(|one| one.id() == id) {
            hand_in.set(challenge, answer.read()?);
        }
    }
    Ok(hand_in.code())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Import {
    series: Series,
    sources: Vec<Source>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    id: String,
    answer: Answer,
    is_won: bool,
}

/// The answers in some codes, which must be this pupil's, to this homework.
pub fn import(_: &mut Call, Import { series, sources }: Import) -> Outcome<Vec<Imported>> {
    let homework = series.homework()?;
    let challenges = series.challenges_of(&homework)?;
    let mut imported = Vec::new();
    for hand_in in sources.iter().flat_map(hand_ins_in) {
        let hand_in = hand_in?;
        check_owner(&hand_in, &homework, series.pupil.as_deref())?;
        for (key, answer) in hand_in.answers().filter(|(_, answer)| !answer.is_blank()) {
            let challenge = challenges.iter().find(|challenge| challenge.key() == key);
            let challenge = challenge.ok_or_else(|| message!("marks-other-challenges"))?;
            imported.push(Imported {
                id: challenge.id().to_owned(),
                is_won: challenge.judge(answer)?.is_won(),
                answer: answer.clone().into(),
            });
        }
    }
    Ok(imported)
}

fn check_owner(hand_in: &HandIn, homework: &Homework, pupil: Option<&str>) -> Result<(), Message> {
    match hand_in.title() {
        title if title == homework.title() => {}
        "" => return Err(message!("marks-course")),
        title => return Err(message!("import-other-homework", title = title)),
    }
    if pupil.is_some_and(|pupil| name_key(pupil) != name_key(hand_in.pupil())) {
        return Err(message!("import-other-pupil", pupil = hand_in.pupil()));
    }
    Ok(())
}

/// Each code of a source, or why it cannot be read. To have none is a fault too.
fn hand_ins_in(source: &Source) -> Vec<Result<HandIn, Message>> {
    let found = HandIn::find_all(&source.text);
    if !found.is_empty() {
        return found.into_iter().map(|one| one.map_err(|error| source.blame(&error))).collect();
    }
    let none = message!("hand-in-none");
    match source.name.as_str() {
        "" => vec![Err(none)],
        file => vec![Err(message!("in-file", file = file, cause = none))],
    }
}
