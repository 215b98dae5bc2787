//! `planeur identify`, and fates as the other commands show them.

use planeur::{Document, message};
use planeur_api::report::FateReport;
use planeur_host::environment::settings;

use crate::args::{Common, Identify};
use crate::console::Console;
use crate::failure::Outcome;
use crate::input;
use crate::progress::Watch;

/// The longest apgcode that is shown to people.
const MAX_SHOWN: usize = 60;

pub fn identify(arguments: &Identify, common: &Common, console: &Console) -> Outcome {
    let input = input::load(&arguments.source, console)?;
    let mut watch = Watch::new(console, common.verbose);
    let limit = arguments.limit.unwrap_or(Document::IDENTIFY_LIMIT);
    let fate = input.document.identify_within(limit, &settings(input.memory)?, &mut watch)?;
    let end = watch.finish();
    if common.json {
        return console.print_json(&input.with_soup(FateReport::from(&fate))).and(end);
    }
    let mut text =
        input.title.filter(|_| input.soup.is_some()).map(|title| title + "\n").unwrap_or_default();
    text += &(console.say(&fate.describe()) + "\n");
    match (fate.species(), fate.census()) {
        (_, Some(census)) if census.iter().map(|(_, count)| count).sum::<u64>() > 1 => {
            text += &format!("\n{}", planeur_api::text::census(census, &console.speaker))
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
