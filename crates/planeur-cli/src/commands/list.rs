//! `planeur list`.

use planeur::{Language, Rule, gallery, message};
use serde_json::json;

use crate::args::Common;
use crate::console::Console;
use crate::failure::Outcome;
use crate::report;

pub fn list(rules: bool, common: &Common, console: &Console) -> Outcome {
    console.print(&match (rules, common.json) {
        (false, false) => patterns(console),
        (true, false) => {
            report::table(Rule::well_known(console.language).map(|(name, rule)| [name.to_owned(), rule.to_string()]))
        }
        (false, true) => {
            let patterns = gallery::entries().iter().map(|entry| {
                let (name, group) = (entry.name(Language::English), entry.group().id());
                json!({ "id": entry.id(), "name": name, "group": group, "author": entry.author(), "year": entry.year() })
            });
            format!("{}\n", json!({ "patterns": Vec::from_iter(patterns) }))
        }
        (true, true) => {
            let rules = Rule::well_known(Language::English).map(|(name, rule)| json!({ "name": name, "rule": rule.to_string() }));
            format!("{}\n", json!({ "rules": Vec::from_iter(rules) }))
        }
    })
}

fn patterns(console: &Console) -> String {
    let groups = gallery::entries().chunk_by(|a, b| a.group() == b.group()).map(|entries| {
        let rows = entries.iter().map(|entry| {
            let about =
                message!("labelled", label = entry.name(console.language), text = entry.describe());
            [format!("  {:16}", entry.id_in(console.language)), console.say(&about)]
        });
        format!("{}\n{}", console.say(&entries[0].group().describe()), report::table(rows))
    });
    Vec::from_iter(groups).join("\n")
}
