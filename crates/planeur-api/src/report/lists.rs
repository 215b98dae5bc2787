//! What `list` reports.

use planeur::{Language, Rule, gallery};
use serde::Serialize;

/// The patterns of the gallery.
#[derive(Serialize)]
pub struct GalleryReport {
    patterns: Vec<GalleryEntry>,
}

#[derive(Serialize)]
struct GalleryEntry {
    id: &'static str,
    name: &'static str,
    group: &'static str,
    author: Option<&'static str>,
    year: Option<u16>,
}

impl GalleryReport {
    /// All of them, under their English names.
    pub fn all() -> GalleryReport {
        let patterns = gallery::entries().iter().map(|entry| GalleryEntry {
            id: entry.id(),
            name: entry.name(Language::English),
            group: entry.group().id(),
            author: entry.author(),
            year: entry.year(),
        });
        GalleryReport { patterns: patterns.collect() }
    }
}

/// The rules that have a name.
#[derive(Serialize)]
pub struct RulesReport {
    rules: Vec<NamedRule>,
}

#[derive(Serialize)]
struct NamedRule {
    name: &'static str,
    rule: String,
}

impl RulesReport {
    /// All of them, under their English names.
    pub fn all() -> RulesReport {
        let rules = Rule::well_known(Language::English)
            .map(|(name, rule)| NamedRule { name, rule: rule.to_string() });
        RulesReport { rules: rules.collect() }
    }
}
