//! `planeur identify`, and fates as the other commands show them.

use planeur::{Document, message};

use crate::args::{Common, Identify};
use crate::console::Console;
use crate::failure::Outcome;
use crate::machine::settings;
use crate::progress::Watch;
use crate::report::census_table;
use crate::{input, json};

/// The longest apgcode that is shown to people.
const MAX_SHOWN: usize = 60;

pub fn identify(arguments: &Identify, common: &Common, console: &Console) -> Outcome {
    let input = input::load(&arguments.source, console)?;
    let mut watch = Watch::new(console, common.verbose);
    let limit = arguments.limit.unwrap_or(Document::IDENTIFY_LIMIT);
    let fate = input.document.identify_within(limit, &settings(input.memory)?, &mut watch)?;
    let end = watch.finish();
    if common.json {
        let report = json::with_soup(json::fate(&fate), &input);
        return console.print(&format!("{report}\n")).and(end);
    }
    let mut text =
        input.title.filter(|_| input.soup.is_some()).map(|title| title + "\n").unwrap_or_default();
    text += &(console.say(&fate.describe()) + "\n");
    match (fate.species(), fate.census()) {
        (_, Some(census)) if census.iter().map(|(_, count)| count).sum::<u64>() > 1 => {
            text += &format!("\n{}", census_table(census, console))
        }
        (Some(species), _) if species.apgcode().len() <= MAX_SHOWN => {
            text +=
                &(console.say(&message!("labelled", label = "apgcode", text = species.apgcode()))
                    + "\n");
        }
        _ => {}
    }
    console.print(&text).and(end)
}
