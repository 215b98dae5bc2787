//! `planeur homework`.

use planeur::course::Homework;
use planeur::message;
use planeur_page::SCRIPT;
use serde::Serialize;

use super::challenges;
use crate::args::{self, Common};
use crate::console::Console;
use crate::failure::Outcome;
use crate::target::{self, Target};

#[derive(Serialize)]
struct LinkReport<'a> {
    link: &'a str,
}

pub fn homework(arguments: &args::Homework, common: &Common, console: &Console) -> Outcome {
    let mut all = Vec::new();
    for word in &arguments.words {
        all.extend(challenges(word)?);
    }
    let title = arguments.title.clone().unwrap_or_else(|| console.say(&message!("homework")));
    let homework = Homework::new(&title, all)?;
    if let Some(address) = &arguments.address {
        let page = address.split('#').next().unwrap_or_default();
        let link = &format!("{page}#{}", homework.link());
        if common.json {
            return console.print_json(&LinkReport { link });
        }
        return console.print(&format!("{link}\n"));
    }
    let output =
        target::named_or_new(arguments.output.as_deref(), &message!("homework-file"), console)?;
    target::check_page_name(&output)?;
    let target = Target::new(&output, common.json)?;
    target.save(homework.page(SCRIPT).as_bytes())?;
    target.announce(message!("homework-saved"), common.json, console)
}
