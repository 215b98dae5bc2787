//! Results, as JSON for scripts.

use planeur::{Count, Fate, Haul, Language, Rect, Species};
use serde_json::{Number, Value, json};

use crate::input::Input;
use crate::report::{Figures, replay};

/// An integer of any size.
pub fn integer(count: &Count) -> Value {
    count.to_string().parse::<Number>().map_or(Value::Null, Value::Number)
}

fn rectangle(rect: Option<&Rect>) -> Value {
    json!(rect.map(|Rect { x, y, width, height }| {
        json!({ "x": integer(x), "y": integer(y), "width": integer(width), "height": integer(height) })
    }))
}

/// What `run`, `info` and `convert` all report.
pub fn summary(input: &Input, figures: &Figures) -> Value {
    let summary = json!({
        "name": input.document.name(),
        "rule": input.document.rule_and_grid(),
        "generation": integer(&figures.generation),
        "population": integer(&figures.population),
        "bounds": rectangle(figures.bounds.as_ref()),
    });
    with_soup(summary, input)
}

/// A report with the seed, and for a soup all else that is needed to make it again.
pub fn with_soup(mut report: Value, input: &Input) -> Value {
    report["seed"] = json!(input.soup.map(|soup| soup.seed()));
    if let Some(soup) = &input.soup {
        let [width, height] = soup.size();
        report["soup"] = json!(format!("{width}x{height}"));
        report["density"] = json!(soup.density());
        report["symmetry"] = json!(soup.symmetry().to_string());
    }
    report
}

pub fn info(input: &Input, figures: &Figures) -> Value {
    let (mut report, document) = (summary(input, figures), &input.document);
    report["states"] = json!(document.rule().states());
    report["frame"] = rectangle(document.frame().as_ref());
    report["author"] = json!(document.author());
    report["comments"] = json!(document.comments());
    report
}

/// What `identify` reports.
pub fn fate(fate: &Fate) -> Value {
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

fn census_entry((species, count): &(Species, u64)) -> Value {
    json!({ "apgcode": species.apgcode(), "name": species.name(Language::English), "count": count })
}

/// What `search` reports.
pub fn haul(haul: &Haul) -> Value {
    let search = haul.search();
    let example = |soup: u64| json!({ "soup": soup, "command": replay(search, soup) });
    let examples = |soups: &[u64]| Value::from_iter(soups.iter().copied().map(example));
    let with = |mut object: Value, key: &str, value: Value| {
        object[key] = value;
        object
    };
    let census = haul
        .census()
        .iter()
        .map(|entry| with(census_entry(entry), "examples", examples(haul.examples(&entry.0))));
    let longest = haul
        .longest()
        .iter()
        .map(|&(soup, lifespan)| with(example(soup), "lifespan", lifespan.into()));
    let [growing, undecided] = [haul.growing(), haul.undecided()]
        .map(|(count, soups)| json!({ "count": count, "examples": examples(soups) }));
    json!({
        "soups": haul.soups().end - haul.soups().start,
        "first": haul.soups().start,
        "seed": search.seed(),
        "rule": search.rule().to_string(),
        "symmetry": search.symmetry().to_string(),
        "census": Value::from_iter(census),
        "growing": growing,
        "undecided": undecided,
        "longest": Value::from_iter(longest),
    })
}
