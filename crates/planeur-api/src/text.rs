//! The results that several front ends show as text.

use planeur::{Curve, Haul, Measures, Message, Series, Species, Value, message};

use crate::report::replay_command;
use crate::speaker::Speaker;

/// An object seen no more often than this is rare.
const RARE: u64 = 3;

/// Two columns, lined up.
pub fn table(rows: impl Iterator<Item = [String; 2]>) -> String {
    let rows = Vec::from_iter(rows);
    let width = widest(rows.iter().map(|[first, _]| first.as_str()));
    rows.iter().map(|[first, second]| format!("{first:width$}  {second}\n")).collect()
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(|text| text.chars().count()).max().unwrap_or(0)
}

fn number(value: u64, speaker: &Speaker) -> String {
    speaker.say(&message!("as-is", value = value))
}

/// The count, the name and the apgcode of each kind of object.
pub fn census(census: &[(Species, u64)], speaker: &Speaker) -> String {
    let counts = Vec::from_iter(census.iter().map(|(_, count)| number(*count, speaker)));
    let names = Vec::from_iter(
        census.iter().map(|(species, _)| species.name(speaker.language()).unwrap_or("")),
    );
    let count_width = widest(counts.iter().map(String::as_str));
    let name_width = widest(names.iter().copied());
    let mut text = String::new();
    for (at, (species, _)) in census.iter().enumerate() {
        let apgcode = species.apgcode();
        text += &format!("  {:>count_width$}  {:name_width$}  {apgcode}\n", counts[at], names[at]);
    }
    text
}

/// What `measure` prints: a table for each curve, with at most so many rows from each end.
pub fn measures(measures: &Measures, rows: usize, speaker: &Speaker) -> String {
    let tables = measures.curves().iter().map(|curve| {
        let heading = measures.label(curve).map(|label| speaker.say(&label) + "\n");
        heading.unwrap_or_default() + &curve_table(curve, rows, speaker)
    });
    Vec::from_iter(tables).join("\n")
}

fn curve_table(curve: &Curve, rows: usize, speaker: &Speaker) -> String {
    let count = curve.generations.len();
    let column = |heading: Message, entry: &dyn Fn(usize) -> String| {
        let mut entries = vec![speaker.say(&heading)];
        entries.extend((0..count.min(rows)).map(entry));
        entries.extend((count > rows.saturating_mul(2)).then(|| "…".to_owned()));
        entries.extend((count.saturating_sub(rows).max(rows)..count).map(entry));
        let width = widest(entries.iter().map(String::as_str));
        Vec::from_iter(entries.iter().map(|entry| format!("{entry:>width$}")))
    };
    let generation = |row: usize| speaker.say(&message!("as-is", value = &curve.generations[row]));
    let mut columns = vec![column(message!("info-generation"), &generation)];
    for Series { quantity, values, errors, .. } in &curve.series {
        let say = |value: &Value| speaker.say(&value.describe());
        columns.push(column(
            quantity.describe(),
            &|row| match errors.as_ref().map(|all| &all[row]) {
                None | Some(Value::Missing) => say(&values[row]),
                Some(error) => format!("{} ± {}", say(&values[row]), say(error)),
            },
        ));
    }
    let line =
        |row: usize| Vec::from_iter(columns.iter().map(|column| &*column[row])).join("  ") + "\n";
    (0..columns[0].len()).map(line).collect()
}

/// What `search` prints.
pub fn haul(haul: &Haul, speaker: &Speaker) -> String {
    let mut text = format!("{}\n{}\n\n", speaker.say(&title(haul)), speaker.say(&totals(haul)));
    text += &census(haul.census(), speaker);

    let mut add_section = |heading: Message, soups: Vec<(String, u64)>| {
        if !soups.is_empty() {
            let row = |(label, soup)| [format!("  {label}"), replay_command(haul, soup)];
            text += &format!("\n{}\n{}", speaker.say(&heading), table(soups.into_iter().map(row)));
        }
    };
    let longest = haul.longest().iter().map(|&(soup, lifespan)| (number(lifespan, speaker), soup));
    let unlabelled = |soups: &[u64]| soups.iter().map(|&soup| (String::new(), soup)).collect();
    add_section(message!("search-rare"), rare_objects(haul, speaker));
    add_section(message!("search-longest"), longest.collect());
    add_section(message!("search-growing"), unlabelled(haul.growing().1));
    add_section(message!("search-sources"), sources(haul, speaker));
    add_section(message!("search-undecided"), unlabelled(haul.undecided().1));
    if !haul.ash().is_empty() {
        let heading = speaker.say(&message!("search-ash"));
        text += &format!("\n{heading}\n{}", census(haul.ash(), speaker));
    }
    text
}

fn title(haul: &Haul) -> Message {
    let search = haul.search();
    let soups = haul.soups();
    let title = match search.prefix() {
        Some(prefix) => message!("search-title-prefix", prefix = prefix),
        None if search.is_seeded() => message!("search-title", seed = search.seed().to_string()),
        None => message!("search-title-patterns"),
    };
    title
        .with("soups", soups.end - soups.start)
        .with("first", soups.start)
        .with("rule", search.rule().to_string())
        .with("symmetry", search.symmetry().to_string())
}

/// The count and the description of each kind of source, with a soup that has it.
fn sources(haul: &Haul, speaker: &Speaker) -> Vec<(String, u64)> {
    let described = haul.sources().filter_map(|(source, count, soups)| {
        let label = format!("{} × {}", number(count, speaker), speaker.say(&source.describe()));
        Some((label, *soups.first()?))
    });
    described.collect()
}

fn totals(haul: &Haul) -> Message {
    let objects: u128 = haul.census().iter().map(|(_, count)| u128::from(*count)).sum();
    message!(
        "search-totals",
        objects = objects,
        growing = haul.growing().0,
        undecided = haul.undecided().0,
    )
}

/// The name of each rare object, with a soup that leaves it.
fn rare_objects(haul: &Haul, speaker: &Speaker) -> Vec<(String, u64)> {
    let mut rare = Vec::new();
    for (species, count) in haul.census() {
        if *count <= RARE
            && let Some(&soup) = haul.examples(species).first()
        {
            let name = species.name(speaker.language()).unwrap_or(species.apgcode());
            rare.push((name.to_owned(), soup));
        }
    }
    rare
}
