//! Results, as text for people.

use planeur::picture::TextPicture;
use planeur::{
    Count, Document, Haul, Message, Rect, Rule, Search, SoupSymmetry, Species, Universe, message,
    printable,
};

use crate::console::Console;
use crate::failure::Outcome;
use crate::input::Input;

/// A pattern at one generation, in figures.
pub struct Figures {
    pub generation: Count,
    pub population: Count,
    pub bounds: Option<Rect>,
}

impl From<&Universe> for Figures {
    fn from(universe: &Universe) -> Figures {
        Figures {
            generation: universe.generation().clone(),
            population: universe.population(),
            bounds: universe.bounds(),
        }
    }
}

impl From<&Document> for Figures {
    fn from(document: &Document) -> Figures {
        let pattern = document.pattern();
        Figures {
            generation: document.generation().clone(),
            population: pattern.population(),
            bounds: pattern.bounds(),
        }
    }
}

fn describe(Rect { x, y, width, height }: &Rect) -> Message {
    message!("summary-box", width = width, height = height, x = x.to_string(), y = y.to_string())
}

/// The picture, if it fits, then the summary.
pub fn run_text(input: &Input, universe: &Universe, console: &Console) -> Outcome<String> {
    let text = picture(universe, console)?;
    let setting = input.document.describe_setting();
    let setting = match &input.title {
        Some(title) => message!("labelled", label = title.as_str(), text = setting),
        None => setting,
    };
    Ok(format!("{text}{}\n{}\n", console.say(&setting), console.say(&state(universe))))
}

/// The generation, the population and the size, in one line.
pub fn state(universe: &Universe) -> Message {
    let Figures { generation, population, bounds } = universe.into();
    let state = match bounds {
        Some(bounds) => message!("summary-cells", cells = message!("cells", count = population))
            .with("box", describe(&bounds)),
        None => message!("summary-empty"),
    };
    state.with("generation", generation)
}

/// The picture of the whole grid or of all the cells. It is empty if it does not fit.
pub fn picture(universe: &Universe, console: &Console) -> Outcome<String> {
    let window = universe.topology().rect().or_else(|| universe.bounds());
    let Some(picture) = window.and_then(|window| TextPicture::fit(&window, console.columns()))
    else {
        return Ok(String::new());
    };
    let caption = (picture.scale() > 1)
        .then(|| console.say(&message!("summary-scale", scale = picture.scale())) + "\n");
    Ok(picture.draw(&universe.pattern()?) + &caption.unwrap_or_default())
}

pub fn info_text(input: &Input, figures: &Figures, console: &Console) -> String {
    let document = &input.document;
    let number = |number: &Count| Some(console.say(&message!("as-is", value = number)));
    let frame = document.frame().filter(|_| document.topology().rect().is_none());
    let rows = [
        (message!("info-name"), input.title.clone()),
        (message!("info-author"), document.author().map(printable)),
        (message!("info-rule"), Some(printable(&document.rule_and_grid()))),
        (message!("info-grid"), Some(console.say(&document.topology().describe()))),
        (message!("info-generation"), number(&figures.generation)),
        (message!("info-population"), number(&figures.population)),
        (
            message!("info-size"),
            figures.bounds.as_ref().map(|bounds| console.say(&describe(bounds))),
        ),
        (message!("info-frame"), frame.map(|frame| console.say(&describe(&frame)))),
    ];
    let mut text =
        table(rows.into_iter().filter_map(|(label, value)| Some([console.say(&label), value?])));
    if !document.comments().is_empty() {
        text.push('\n');
        text.extend(document.comments().iter().map(|comment| printable(comment) + "\n"));
    }
    text
}

/// Two columns, lined up.
pub fn table(rows: impl Iterator<Item = [String; 2]>) -> String {
    let rows = Vec::from_iter(rows);
    let width = rows.iter().map(|[first, _]| first.chars().count()).max().unwrap_or(0);
    rows.iter().map(|[first, second]| format!("{first:width$}  {second}\n")).collect()
}

/// The count, the name and the apgcode of each kind of object.
pub fn census_table(census: &[(Species, u64)], console: &Console) -> String {
    let row = |(species, count): &(Species, u64)| {
        (
            console.say(&message!("as-is", value = *count)),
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

/// The command that runs a soup again. A rule that has a census is spelled with nothing that a shell reads.
pub fn replay(search: &Search, soup: u64) -> String {
    let rule = (*search.rule() != Rule::default()).then(|| format!(" --rule {}", search.rule()));
    let symmetry = (search.symmetry() != SoupSymmetry::default())
        .then(|| format!(" --symmetry {}", search.symmetry()));
    let options = String::from_iter(rule.into_iter().chain(symmetry));
    format!("planeur identify --soup 16x16 --seed {}{options}", search.soup(soup).seed())
}

pub fn haul_text(haul: &Haul, console: &Console) -> String {
    /// An object seen no more often than this is rare.
    const RARE: u64 = 3;
    let (search, soups) = (haul.search(), haul.soups());
    let objects = haul.census().iter().map(|(_, count)| u128::from(*count)).sum::<u128>();
    let title = message!(
        "search-title",
        soups = soups.end - soups.start,
        first = soups.start,
        seed = search.seed().to_string()
    );
    let title = title
        .with("rule", search.rule().to_string())
        .with("symmetry", search.symmetry().to_string());
    let totals = message!(
        "search-totals",
        objects = objects,
        growing = haul.growing().0,
        undecided = haul.undecided().0
    );
    let section = |heading: Message, soups: &mut dyn Iterator<Item = (String, u64)>| {
        let rows = table(soups.map(|(label, soup)| [format!("  {label}"), replay(search, soup)]));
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
        .map(|&(soup, lifespan)| (console.say(&message!("as-is", value = lifespan)), soup));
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
