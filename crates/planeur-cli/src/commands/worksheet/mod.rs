//! `planeur worksheet`.

mod exercise;
mod names;
mod page;

use std::path::Path;

use planeur::message;
use planeur_host::{environment, files};

use self::exercise::Exercise;
use self::page::Page;
use crate::args::{Common, Worksheet};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::target::{self, Target};

const DEFAULT_GENERATIONS: usize = 3;

pub fn worksheet(arguments: &Worksheet, common: &Common, console: &Console) -> Outcome {
    let usual = message!("worksheet-file");
    let output = target::named_or_new(arguments.output.as_deref(), &usual, console)?;
    check_page_names(arguments, &output)?;
    let target = Target::new(&output, common.json)?;
    let key_target = arguments.key.as_deref().map(|key| Target::file(key, "--key")).transpose()?;
    let exercises = exercises(arguments, console)?;
    let title = arguments.title.clone();
    let title = title.unwrap_or_else(|| console.say(&message!("worksheet-title")));
    let page = Page { title: &title, console };
    let sheets = page.sheets(&exercises);
    let key = page.key(&exercises);
    match key_target {
        Some(key_target) => {
            key_target.save(page.whole(&key).as_bytes())?;
            target.save(page.whole(&sheets).as_bytes())?;
        }
        None => target.save(page.whole(&(sheets + &key)).as_bytes())?,
    }
    target.announce(message!("worksheet-saved"), common.json, console)
}

/// Refuses a page whose name is not that of an HTML file, and one file for both pages.
fn check_page_names(arguments: &Worksheet, output: &Path) -> Outcome {
    target::check_page_name(output)?;
    arguments.key.as_deref().map(target::check_page_name).transpose()?;
    // The other page may have the usual name, which no option gives.
    if arguments.key.as_ref().is_some_and(|key| files::is_same_file(key, output)) {
        return Err(Failure::usage(message!("usage-conflict", first = "-o", second = "--key")));
    }
    Ok(())
}

fn exercises(arguments: &Worksheet, console: &Console) -> Outcome<Vec<Exercise>> {
    let generations = arguments.generations.unwrap_or(DEFAULT_GENERATIONS);
    if let Some(start) = &arguments.start {
        let reader = arguments.file_options.applied_to(environment::reader());
        let start = input::open(start, &reader, console)?;
        input::tell_of_reading(&start.document, console);
        return Ok(vec![Exercise::of(&start.document, generations)?]);
    }
    let names = match &arguments.names {
        Some(file) => names::read(file, &arguments.columns, console)?,
        None => vec![String::new()],
    };
    Exercise::for_pupils(names, arguments.seed.unwrap_or(0), generations)
}
