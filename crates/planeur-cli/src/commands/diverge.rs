//! `planeur diverge`.

use planeur::picture::text_plot;
use planeur::{Count, Divergence, Document, message};
use serde_json::json;

use crate::args::{Common, Diverge};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::json::{self, integer};
use crate::machine::settings;
use crate::progress::Watch;
use crate::report;

const DEFAULT_GENERATIONS: u64 = 500;
/// The most measures by default, and at all.
const USUAL_MEASURES: u64 = 10_000;
const MAX_MEASURES: u64 = 1_000_000;
const COLUMNS: [&str; 4] = ["generation", "population", "flipped_population", "differing"];

pub fn diverge(arguments: &Diverge, common: &Common, console: &Console) -> Outcome {
    let generations = arguments.generations.unwrap_or(DEFAULT_GENERATIONS);
    let step = arguments.step.unwrap_or(generations.div_ceil(USUAL_MEASURES).max(1));
    if generations / step > MAX_MEASURES {
        return Err(Failure::Refusal(message!("diverge-too-long", limit = MAX_MEASURES), None));
    }
    let input = input::load(&arguments.identify.source, console)?;
    let settings = settings(input.memory)?;
    let mut twins = Divergence::flipping(&input.document, &arguments.flip, &settings)?;
    let sheet = arguments.sheet.open(console)?;
    let mut watch = Watch::new(console, false);
    let measures = twins.measure(generations, step, &mut watch)?;
    let rows = Vec::from_iter(measures.iter().map(|measure| {
        [&measure.generation, &measure.populations[0], &measure.populations[1], &measure.differing]
    }));
    if arguments.csv {
        input.tell_drawn_seed(console);
        let end = watch.finish();
        let lines = rows.iter().map(|row| row.map(Count::to_string).join(",") + "\n");
        return console
            .print(&format!("{}\n{}", COLUMNS.join(","), String::from_iter(lines)))
            .and(end);
    }
    let limit = arguments.identify.limit.unwrap_or(Document::IDENTIFY_LIMIT);
    let mut fate = |start: &Document| start.identify_within(limit, &settings, &mut watch);
    let fates = [fate(&twins.starts()[0])?, fate(&twins.starts()[1])?];
    let end = watch.finish();
    if let Some((picture, illustrator)) = sheet {
        picture.save(&illustrator.divergence(&twins, &measures, &fates)?)?;
    }
    if common.json {
        let history = rows.iter().map(|row| {
            serde_json::Map::from_iter(COLUMNS.map(String::from).into_iter().zip(row.map(integer)))
        });
        let flips =
            Vec::from_iter(twins.cells().iter().map(|cell| [&cell.x, &cell.y].map(integer)));
        let report = json!({
            "flip": flips[0],
            "flips": flips,
            "history": Vec::from_iter(history),
            "original": json::fate(&fates[0]),
            "flipped": json::fate(&fates[1]),
        });
        let report = json::with_soup(report, &input);
        return console.print(&format!("{report}\n")).and(end);
    }
    let mut text = input.title.map(|title| title + "\n\n").unwrap_or_default();
    for ((title, universe), fate) in twins.titles().into_iter().zip(twins.universes()).zip(fates) {
        let heading = console.say(&message!("labelled", label = title, text = fate.describe()));
        text += &format!(
            "{heading}\n{}{}\n\n",
            report::picture(universe, console)?,
            console.say(&report::state(universe))
        );
    }
    if let (Some(first), Some(last), Some(most)) =
        (measures.first(), measures.last(), measures.iter().map(|measure| &measure.differing).max())
    {
        let caption = message!(
            "diverge-plot",
            first = &first.generation,
            last = &last.generation,
            most = most,
            end = &last.differing
        );
        let values = Vec::from_iter(measures.iter().map(|measure| measure.differing.to_f64()));
        text += &format!(
            "{}\n{}",
            console.say(&caption),
            text_plot(&values, console.columns().min(72), 8)
        );
    }
    console.print(&text).and(end)
}
