//! Results, as text for people.

use planeur::picture::TextPicture;
use planeur::{
    Count, Document, Message, Pattern, Point, Rect, Species, Universe, message, printable,
};
use planeur_api::report::Figures;
use planeur_api::text::table;

use crate::console::Console;
use crate::failure::Outcome;
use crate::input::{Input, reading};

pub fn describe(Rect { x, y, width, height }: &Rect) -> Message {
    message!("summary-box", width = width, height = height, x = x.to_string(), y = y.to_string())
}

/// The picture, if it fits, and the labels and arrows, if they are few; then the summary.
pub fn run_text(input: &Input, universe: &Universe, console: &Console) -> Outcome<String> {
    const MAX_LISTED: usize = 20;
    let mut text = picture(universe, console)?;
    let rows = annotations(&input.document);
    if rows.len() <= MAX_LISTED {
        let line = |[label, text]: [Message; 2]| message!("labelled", label = label, text = text);
        text.extend(rows.into_iter().map(|row| console.say(&line(row)) + "\n"));
    }
    let setting = input.document.describe_setting();
    let setting = match &input.title {
        Some(title) => message!("labelled", label = title.as_str(), text = setting),
        None => setting,
    };
    Ok(format!("{text}{}\n{}\n", console.say(&setting), console.say(&state(universe))))
}

/// Each label and each arrow: what it is, then where.
fn annotations(document: &Document) -> Vec<[Message; 2]> {
    let cell = |Point { x, y }: &Point| format!("{x},{y}");
    let labels = document.labels().iter().map(|label| {
        let text = label.text().replace('\n', " / ");
        [message!("info-label"), message!("label-at", cell = cell(label.at()), text = text)]
    });
    let arrows = document.arrows().iter().map(|arrow| {
        let way = message!("arrow-between", from = cell(arrow.from()), to = cell(arrow.to()));
        [message!("info-arrow"), way]
    });
    labels.chain(arrows).collect()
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
    let Some(picture) = fitted(window, console) else { return Ok(String::new()) };
    Ok(captioned(&picture, &universe.pattern()?, console))
}

/// The same, of a document.
pub fn drawing(document: &Document, console: &Console) -> String {
    let cells = document.pattern();
    let window = document.topology().rect().or_else(|| cells.bounds());
    fitted(window, console).map(|picture| captioned(&picture, &cells, console)).unwrap_or_default()
}

fn fitted(window: Option<Rect>, console: &Console) -> Option<TextPicture> {
    TextPicture::fit(&window?, console.columns())
}

fn captioned(picture: &TextPicture, cells: &Pattern, console: &Console) -> String {
    let caption = (picture.scale() > 1)
        .then(|| console.say(&message!("summary-scale", scale = picture.scale())) + "\n");
    picture.draw(cells) + &caption.unwrap_or_default()
}

/// It is empty if the apgcode is too long for people.
pub fn apgcode_line(species: &Species, console: &Console) -> String {
    const MAX_SHOWN: usize = 60;
    if species.apgcode().len() > MAX_SHOWN {
        return String::new();
    }
    console.say(&message!("labelled", label = "apgcode", text = species.apgcode())) + "\n"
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
    let rows = rows.into_iter().filter_map(|(label, value)| Some([console.say(&label), value?]));
    let others = reading(document).chain(annotations(document));
    let mut text = table(rows.chain(others.map(|row| row.map(|words| console.say(&words)))));
    if !document.comments().is_empty() {
        text.push('\n');
        text.extend(document.comments().iter().map(|comment| printable(comment) + "\n"));
    }
    text
}
