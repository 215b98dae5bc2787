//! The player, in words and figures.

use planeur::{Language, gallery, message};
use planeur_view::Sample;
use serde::Serialize;

use super::additions::{Signals, Spot};
use super::call::Viewer;
use super::controls::Tool;
use super::work::Work;
use crate::json::{Area, Cell, Numeral};

/// The most steps in the graph of the population.
const MAX_GRAPH_STEPS: usize = 300;
const MAX_COMMENTS: usize = 8;
const MAX_LABELS: usize = 20;

/// All that the page shows but the cells.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct State {
    generation: Numeral,
    population: Numeral,
    status: String,
    /// The same, with every digit.
    exact_status: String,
    name: Option<String>,
    comments: Vec<String>,
    setting: String,
    rule: String,
    theme: String,
    pen: u8,
    playing: bool,
    working: bool,
    speed: String,
    speed_text: String,
    tool: Option<Tool>,
    selected: bool,
    /// The selection, or the cells that float, in words.
    selection_text: Option<String>,
    can_undo: bool,
    can_redo: bool,
    pasting: bool,
    /// Whether the cells that float were made for another rule or another grid.
    pasting_foreign: bool,
    /// The phase of the piece that floats.
    phase: Option<u32>,
    annotating: bool,
    /// The place that has just been tapped for a label. It is given once.
    spot: Option<Spot>,
    /// The texts of the first labels, for someone who cannot see them.
    labels: Vec<String>,
    signals: Option<Signals>,
    why: bool,
    ages: bool,
    reason: Option<String>,
    cursor: Option<Cell>,
    cursor_text: Option<String>,
    notice: Option<String>,
    /// What the request `remedy` would do with a file that has just been refused. It is given once.
    remedy: Option<String>,
    /// It changes whenever the cells do, other than by running, and is 0 during a stroke.
    edition: u64,
    /// What the change to this edition did.
    edit: Option<String>,
    work: Option<Work>,
    /// The cells that the view is fitted to.
    subject: Option<Area>,
    graph: Vec<GraphPoint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GraphPoint {
    generation: Numeral,
    population: f64,
}

impl State {
    pub fn new(viewer: &mut Viewer) -> State {
        let notice = viewer.player.take_notice();
        let spot = viewer.player.take_spot();
        let remedy = viewer.offer.as_mut().and_then(|offer| offer.label.take());
        let edition = viewer.player.edition();
        let is_new_work = edition != 0 && viewer.kept_edition.is_some_and(|kept| kept != edition);
        if is_new_work {
            viewer.kept_edition = Some(edition);
        }
        let player = &viewer.player;
        let document = player.heading();
        let labels = document.labels().iter().take(MAX_LABELS);
        let comment = |line: &String| viewer.say(&message!("as-is", value = line.as_str()));
        State {
            generation: document.generation().into(),
            population: Numeral::from(&player.population()),
            status: viewer.say(&player.describe()),
            exact_status: viewer.say(&message!(
                "view-status",
                generation = document.generation(),
                cells = message!("cells", count = player.population())
            )),
            name: document.name().map(|name| translated(name, viewer.speaker.language())),
            comments: document
                .clone()
                .with_stop(None)
                .comments()
                .iter()
                .take(MAX_COMMENTS)
                .map(comment)
                .collect(),
            setting: viewer.say(&document.describe_named_setting()),
            rule: document.rule().to_string(),
            theme: viewer.theme.to_string(),
            pen: player.pen(),
            playing: player.is_playing(),
            working: player.is_working(),
            speed: player.speed().to_string(),
            speed_text: viewer.say(&player.speed().describe()),
            tool: player.tool().map(Tool::from),
            selected: player.selection().is_some(),
            selection_text: player.describe_selection().map(|words| viewer.say(&words)),
            can_undo: player.can_undo(),
            can_redo: player.can_redo(),
            pasting: player.is_pasting(),
            pasting_foreign: player.is_pasting_foreign_cells(),
            phase: player.phase(),
            annotating: player.is_annotating(),
            spot: spot.map(Spot::from),
            labels: labels.map(|label| label.text().to_owned()).collect(),
            signals: player.signals().map(Signals::from),
            why: player.shows_why(),
            ages: player.shows_ages(),
            reason: player.reason().map(|why| viewer.say(why.sentence())),
            cursor: player.cursor().map(Cell::from),
            cursor_text: player.describe_cursor().map(|cell| viewer.say(&cell)),
            notice: notice.map(|notice| viewer.say(&notice)),
            remedy: remedy.map(|label| viewer.say(&label)),
            edition,
            edit: player.last_edit().map(|edit| viewer.say(edit)),
            work: is_new_work.then(|| Work::new(player)),
            subject: player.subject().map(Area::from),
            graph: graph(player.populations()),
        }
    }
}

/// A pattern's name, in the page's language if it is one of the gallery's.
fn translated(name: &str, language: Language) -> String {
    for entry in gallery::entries() {
        if entry.name(Language::English) == name || entry.name(Language::French) == name {
            return entry.name(language).to_owned();
        }
    }
    planeur::printable(name)
}

/// Evenly spaced samples, with the first and the last.
fn graph(samples: &[Sample]) -> Vec<GraphPoint> {
    let Some(last) = samples.len().checked_sub(1) else { return Vec::new() };
    let steps = last.min(MAX_GRAPH_STEPS);
    let point = |step: usize| {
        let Sample { generation, population } = &samples[step * last / steps.max(1)];
        // JSON has no infinity.
        GraphPoint { generation: generation.into(), population: population.to_f64().min(f64::MAX) }
    };
    (0..=steps).map(point).collect()
}
