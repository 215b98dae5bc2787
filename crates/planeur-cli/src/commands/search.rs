//! `planeur search`.

use planeur::{Haul, Message, Rule, Search, SoupSymmetry, message};
use serde_json::{Value, json};

use super::identify::{census_entry, census_table};
use crate::args::{self, Common};
use crate::console::Console;
use crate::failure::Outcome;
use crate::progress::Watch;
use crate::{input, report};

/// An object seen no more often than this is rare.
const RARE: u64 = 3;

/// A search, and what it takes to spell its commands.
struct Series {
    search: Search,
    seed: u64,
    rule: Rule,
    symmetry: SoupSymmetry,
}

pub fn search(arguments: &args::Search, common: &Common, console: &Console) -> Outcome {
    let (seed, first) =
        (arguments.seed.unwrap_or_else(input::random_seed), arguments.first.unwrap_or(0));
    let (rule, symmetry) =
        (input::rule(arguments.many.rule.as_deref())?, arguments.symmetry.unwrap_or_default());
    let series = Series {
        search: Search::new(seed).rule(rule.clone()).symmetry(symmetry),
        seed,
        rule,
        symmetry,
    };
    let mut watch = Watch::new(console, common.verbose);
    let haul = series.search.run(
        first..first + arguments.soups,
        &arguments.many.settings()?,
        &mut watch,
    )?;
    let end = watch.finish();
    console
        .print(&if common.json {
            format!("{}\n", series.json(&haul))
        } else {
            series.text(&haul, console)
        })
        .and(end)
}

impl Series {
    /// The command that runs a soup again. A rule that has a census is spelled with nothing that a shell reads.
    fn replay(&self, soup: u64) -> String {
        let rule = (self.rule != Rule::default()).then(|| format!(" --rule {}", self.rule));
        let symmetry = (self.symmetry != SoupSymmetry::default())
            .then(|| format!(" --symmetry {}", self.symmetry));
        let options = String::from_iter(rule.into_iter().chain(symmetry));
        format!("planeur identify --soup 16x16 --seed {}{options}", self.search.soup(soup).seed())
    }

    fn json(&self, haul: &Haul) -> Value {
        let example = |soup: u64| json!({ "soup": soup, "command": self.replay(soup) });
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
            "seed": self.seed,
            "rule": self.rule.to_string(),
            "symmetry": self.symmetry.to_string(),
            "census": Value::from_iter(census),
            "growing": growing,
            "undecided": undecided,
            "longest": Value::from_iter(longest),
        })
    }

    fn text(&self, haul: &Haul, console: &Console) -> String {
        let (soups, objects) =
            (haul.soups(), haul.census().iter().map(|(_, count)| count).sum::<u64>());
        let title = message!(
            "search-title",
            soups = soups.end - soups.start,
            first = soups.start,
            seed = self.seed.to_string()
        );
        let title =
            title.with("rule", self.rule.to_string()).with("symmetry", self.symmetry.to_string());
        let totals = message!(
            "search-totals",
            objects = objects,
            growing = haul.growing().0,
            undecided = haul.undecided().0
        );
        let section = |heading: Message, soups: &mut dyn Iterator<Item = (String, u64)>| {
            let rows =
                report::table(soups.map(|(label, soup)| [format!("  {label}"), self.replay(soup)]));
            if rows.is_empty() { rows } else { format!("\n{}\n{rows}", console.say(&heading)) }
        };
        let mut rare =
            haul.census().iter().filter(|(_, count)| *count <= RARE).filter_map(|(species, _)| {
                Some((
                    species.name(console.language).unwrap_or(species.apgcode()).to_owned(),
                    *haul.examples(species).first()?,
                ))
            });
        let mut longest = haul
            .longest()
            .iter()
            .map(|&(soup, lifespan)| (console.say(&message!("number", number = lifespan)), soup));
        let unlabelled = |soup: &u64| (String::new(), *soup);
        [
            format!(
                "{}\n{}\n\n{}",
                console.say(&title),
                console.say(&totals),
                census_table(haul.census(), console)
            ),
            section(message!("search-rare"), &mut rare),
            section(message!("search-longest"), &mut longest),
            section(message!("search-growing"), &mut haul.growing().1.iter().map(unlabelled)),
            section(message!("search-undecided"), &mut haul.undecided().1.iter().map(unlabelled)),
        ]
        .concat()
    }
}
