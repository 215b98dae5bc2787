//! The results that several front ends show as text.

use planeur::{
    Curve, Haul, Measures, Message, Series, SoupFate, Species, Specimen, SweepRow, SweepTable,
    Value, message,
};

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

/// Which side of its column an entry keeps to.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// Columns, lined up. One that is empty takes no room.
fn columns(rows: &[Vec<String>], sides: &[Side], indent: &str) -> String {
    let width = |column: usize| widest(rows.iter().map(|row| row[column].as_str()));
    let widths = Vec::from_iter((0..sides.len()).map(width));
    let line = |row: &Vec<String>| {
        let shown = (0..sides.len()).filter(|&column| widths[column] > 0);
        let entries = shown.map(|column| match sides[column] {
            Side::Left => format!("{:<1$}", row[column], widths[column]),
            Side::Right => format!("{:>1$}", row[column], widths[column]),
        });
        format!("{indent}{}\n", Vec::from_iter(entries).join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

fn say_any(words: Option<Message>, speaker: &Speaker) -> String {
    words.map(|words| speaker.say(&words)).unwrap_or_default()
}

/// The count, the name, the population, the period, the speed and the apgcode of each kind of object.
pub fn census(census: &[(Species, u64)], speaker: &Speaker) -> String {
    let row = |(species, count): &(Species, u64)| {
        let figures = species.figures();
        vec![
            number(*count, speaker),
            species.name(speaker.language()).unwrap_or("").to_owned(),
            say_any(figures.map(|one| message!("cells", count = one.population())), speaker),
            say_any(figures.and_then(|one| one.motion()), speaker),
            species.apgcode().to_owned(),
        ]
    };
    let sides = [Side::Right, Side::Left, Side::Right, Side::Left, Side::Left];
    columns(&Vec::from_iter(census.iter().map(row)), &sides, "  ")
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
    let mut text = format!("{}\n{}\n\n", speaker.say(&haul.title()), speaker.say(&haul.totals()));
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

/// The count and the description of each kind of source, with a soup that has it.
fn sources(haul: &Haul, speaker: &Speaker) -> Vec<(String, u64)> {
    let described = haul.sources().filter_map(|(source, count, soups)| {
        let label = format!("{} × {}", number(count, speaker), speaker.say(&source.describe()));
        Some((label, *soups.first()?))
    });
    described.collect()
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

/// What `search` prints for several rules.
pub fn sweep(table: &SweepTable, speaker: &Speaker) -> String {
    let mut headings = vec![message!("sweep-rule"), message!("sweep-soups")];
    headings.extend(SoupFate::ALL.map(SoupFate::describe));
    headings.extend([message!("sweep-lifespan"), message!("sweep-objects")]);
    let mut sides = vec![Side::Right; headings.len()];
    sides[0] = Side::Left;
    sides[headings.len() - 1] = Side::Left;

    let mut rows = vec![Vec::from_iter(headings.iter().map(|heading| speaker.say(heading)))];
    rows.extend(table.rows().iter().map(|row| sweep_row(row, speaker)));
    let mut text = format!("{}\n\n{}", speaker.say(&table.title()), columns(&rows, &sides, ""));
    if let Some(caveat) = table.caveat() {
        text += &format!("\n{}\n", speaker.say(&caveat));
    }
    text
}

fn sweep_row(row: &SweepRow, speaker: &Speaker) -> Vec<String> {
    let mut entries = vec![planeur::printable(&row.haul().search().rule().to_string())];
    entries.push(number(row.soups(), speaker));
    entries.extend(SoupFate::ALL.map(|fate| say_any(row.share(fate).map(percent), speaker)));
    let lifespan = row.lifespan().map(|mean| number(mean.round() as u64, speaker));
    entries.push(lifespan.unwrap_or_default());
    let lists = [row.remark(), Specimen::list(row.ships()), Specimen::list(row.oscillators())];
    let join = |first, second| message!("list-semicolon", first = first, second = second);
    entries.push(say_any(lists.into_iter().flatten().reduce(join), speaker));
    entries
}

/// A share in percent, which is rounded to neither none nor all.
fn percent(share: f64) -> Message {
    let number = match (100.0 * share).round() {
        0.0 if share > 0.0 => "<1".to_owned(),
        100.0 if share < 1.0 => ">99".to_owned(),
        rounded => rounded.to_string(),
    };
    message!("sweep-percent", number = number)
}
