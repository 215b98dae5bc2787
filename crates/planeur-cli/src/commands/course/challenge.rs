//! `planeur challenge`.

use std::path::Path;

use planeur::course::{self, Answer, Challenge};
use planeur::message;
use serde::Serialize;

use super::statement::{picture, statement};
use super::{challenges, read_text};
use crate::args::{self, Common};
use crate::console::Console;
use crate::failure::{Failure, Outcome};

#[derive(Serialize)]
struct ChallengeReport<'a> {
    id: &'a str,
    title: String,
    task: &'a str,
}

#[derive(Serialize)]
struct VerdictReport<'a> {
    id: &'a str,
    won: bool,
    reason: String,
    drawing: usize,
    generation: u32,
    cell: Option<(i64, i64)>,
}

pub fn challenge(arguments: &args::Challenge, common: &Common, console: &Console) -> Outcome {
    let Some(word) = &arguments.word else { return list_course(common, console) };
    let mut challenges = challenges(word)?;
    if let Some(id) = &arguments.id {
        challenges.retain(|challenge| challenge.id() == id);
    }
    let wants_one = arguments.id.is_some()
        || !arguments.answer.is_empty()
        || arguments.hints
        || arguments.solution;
    let challenge = match &challenges[..] {
        [challenge] => challenge,
        all if wants_one => {
            return Err(Failure::usage(message!("usage-which-challenge", count = all.len())));
        }
        all => {
            list(all, common, console)?;
            return console.last_failure(all.iter().map(|one| Ok(one.verify()?)));
        }
    };
    if !arguments.answer.is_empty() {
        return judge(challenge, &answer(challenge, &arguments.answer)?, common, console);
    }
    if common.json && (arguments.hints || arguments.solution) {
        let option = if arguments.hints { "--hints" } else { "--solution" };
        return Err(Failure::usage(message!("usage-conflict", first = option, second = "--json")));
    }
    if common.json {
        list(&challenges, common, console)?;
    } else if arguments.solution {
        console.print(&format!("{}\n", challenge.solution()))?;
    } else if arguments.hints {
        let hints = challenge.hints(console.language).into_iter().zip(1..);
        console
            .print(&String::from_iter(hints.map(|(hint, number)| format!("{number}. {hint}\n"))))?;
    } else {
        console.print(&statement(challenge, console)?)?;
    }
    Ok(challenge.verify()?)
}

fn list_course(common: &Common, console: &Console) -> Outcome {
    for (chapter, number) in course::chapters().iter().zip(1..) {
        if !common.json {
            console.print(&format!("{number}. {}\n", console.say(&chapter.title())))?;
        }
        list(chapter.challenges(), common, console)?;
    }
    Ok(())
}

fn list(challenges: &[Challenge], common: &Common, console: &Console) -> Outcome {
    let width = challenges.iter().map(|one| one.id().chars().count()).max().unwrap_or(0);
    for challenge in challenges {
        let id = challenge.id();
        if common.json {
            let title = challenge.title(Default::default());
            console.print_json(&ChallengeReport { id, title, task: challenge.task().id() })?;
        } else {
            console.print(&format!("   {id:width$}  {}\n", challenge.title(console.language)))?;
        }
    }
    Ok(())
}

/// Each value is a file, or some lines of the answer.
fn answer(challenge: &Challenge, values: &[String]) -> Outcome<Answer> {
    let mut text = String::new();
    for value in values {
        let path = Path::new(value);
        text += &if path.is_file() || path == "-" { read_text(path)? } else { value.clone() };
        text.push('\n');
    }
    Ok(challenge.read_typed_answer(&text)?)
}

fn judge(challenge: &Challenge, answer: &Answer, common: &Common, console: &Console) -> Outcome {
    let verdict = challenge.judge(answer)?;
    if common.json {
        return console.print_json(&VerdictReport {
            id: challenge.id(),
            won: verdict.is_won(),
            reason: verdict.text(Default::default()),
            drawing: verdict.drawing(),
            generation: verdict.generation(),
            cell: verdict.cell(),
        });
    }
    let lesson = challenge.lesson(console.language);
    let more = match verdict.scene(challenge, answer)? {
        Some(cells) => picture(challenge, &cells, verdict.cell()),
        None if verdict.is_won() && !lesson.is_empty() => lesson + "\n",
        None => String::new(),
    };
    console.print(&format!("{}\n{more}", verdict.text(console.language)))
}
