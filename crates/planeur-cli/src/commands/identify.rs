//! `planeur identify`, and fates as the other commands show them.

use planeur::{Document, Fate, Language, Species, message};
use serde_json::{Value, json};

use super::settings;
use crate::args::{Common, Identify};
use crate::console::Console;
use crate::failure::Outcome;
use crate::input;
use crate::progress::Watch;
use crate::report::integer;

/// The longest apgcode that is shown to people.
const MAX_SHOWN: usize = 60;

pub fn identify(arguments: &Identify, common: &Common, console: &Console) -> Outcome {
    let input = input::load(&arguments.source, console)?;
    let mut watch = Watch::new(console, common.verbose);
    let limit = arguments.limit.unwrap_or(Document::IDENTIFY_LIMIT);
    let fate = input.document.identify_within(limit, &settings(input.memory)?, &mut watch)?;
    let end = watch.finish();
    if common.json {
        let mut report = fate_json(&fate);
        report["seed"] = json!(input.seed);
        return console.print(&format!("{report}\n")).and(end);
    }
    let mut text =
        input.title.filter(|_| input.seed.is_some()).map(|title| title + "\n").unwrap_or_default();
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

pub fn fate_json(fate: &Fate) -> Value {
    json!({
        "kind": fate.kind().to_string(),
        "generation": integer(fate.generation()),
        "population": integer(&fate.population()),
        "period": fate.period().as_ref().map(integer),
        "displacement": fate.displacement(),
        "growth": fate.growth().as_ref().map(integer),
        "apgcode": fate.species().map(Species::apgcode),
        "name": fate.species().and_then(|species| species.name(Language::English)),
        "census": fate.census().map(|census| Vec::from_iter(census.iter().map(census_entry))),
    })
}

pub fn census_entry((species, count): &(Species, u64)) -> Value {
    json!({ "apgcode": species.apgcode(), "name": species.name(Language::English), "count": count })
}

/// The count, the name and the apgcode of each kind of object.
pub fn census_table(census: &[(Species, u64)], console: &Console) -> String {
    let row = |(species, count): &(Species, u64)| {
        (
            console.say(&message!("number", number = *count)),
            species.name(console.language).unwrap_or(""),
        )
    };
    let rows = Vec::from_iter(census.iter().map(row));
    let counts = rows.iter().map(|(count, _)| count.chars().count()).max().unwrap_or(0);
    let names = rows.iter().map(|(_, name)| name.chars().count()).max().unwrap_or(0);
    rows.iter()
        .zip(census)
        .map(|((count, name), (species, _))| {
            format!("  {count:>counts$}  {name:names$}  {}\n", species.apgcode())
        })
        .collect()
}
