//! `planeur list`.

use planeur::{Rule, gallery, message};
use planeur_api::report::{GalleryReport, RulesReport};
use planeur_api::text::table;

use crate::args::Common;
use crate::console::Console;
use crate::failure::Outcome;

pub fn list(rules: bool, common: &Common, console: &Console) -> Outcome {
    match (rules, common.json) {
        (false, false) => console.print(&patterns(console)),
        (true, false) => console.print(&named_rules(console)),
        (false, true) => console.print_json(&GalleryReport::all()),
        (true, true) => console.print_json(&RulesReport::all()),
    }
}

fn named_rules(console: &Console) -> String {
    let rules = Rule::well_known(console.language);
    table(rules.map(|(name, rule)| [name.to_owned(), rule.to_string()]))
}

fn patterns(console: &Console) -> String {
    let groups = gallery::entries().chunk_by(|a, b| a.group() == b.group()).map(|entries| {
        let rows = entries.iter().map(|entry| {
            let about =
                message!("labelled", label = entry.name(console.language), text = entry.describe());
            [format!("  {:16}", entry.id_in(console.language)), console.say(&about)]
        });
        format!("{}\n{}", console.say(&entries[0].group().describe()), table(rows))
    });
    Vec::from_iter(groups).join("\n")
}
