//! `planeur list`.

use planeur::{Language, Rule, gallery};
use serde_json::json;

use crate::args::Common;
use crate::console::Console;
use crate::failure::Outcome;
use crate::report;

pub fn list(rules: bool, common: &Common, console: &Console) -> Outcome {
    let (language, patterns) = (console.language, gallery::entries().iter());
    console.print(&match (rules, common.json) {
        (false, false) => report::table(
            patterns.map(|entry| [entry.id_in(language), entry.name(language)].map(String::from)),
        ),
        (true, false) => report::table(
            Rule::well_known(language).map(|(name, rule)| [name.to_owned(), rule.to_string()]),
        ),
        (false, true) => {
            let patterns = patterns
                .map(|entry| json!({ "id": entry.id(), "name": entry.name(Language::English) }));
            format!("{}\n", json!({ "patterns": Vec::from_iter(patterns) }))
        }
        (true, true) => {
            let rules = Rule::well_known(Language::English)
                .map(|(name, rule)| json!({ "name": name, "rule": rule.to_string() }));
            format!("{}\n", json!({ "rules": Vec::from_iter(rules) }))
        }
    })
}
