//! The player, in words and figures.

use planeur::{Language, gallery, message};
use serde_json::{Value, json};

use crate::Engine;
use crate::request::TOOLS;

/// The most points in the graph of the population.
const MAX_POINTS: usize = 300;

impl Engine {
    /// A pattern's name, in the page's language if it is one of the gallery's.
    fn translated(&self, name: &str) -> String {
        let is_it = |entry: &&gallery::Entry| {
            [Language::English, Language::French]
                .iter()
                .any(|&language| entry.name(language) == name)
        };
        gallery::entries()
            .iter()
            .find(is_it)
            .map_or_else(|| planeur::printable(name), |entry| entry.name(self.language).to_owned())
    }

    pub(crate) fn describe(&mut self) -> Value {
        let notice = self.player.take_notice();
        let (player, document) = (&self.player, self.player.document());
        let samples = player.populations();
        let last = samples.len().saturating_sub(1);
        let points = (0..=last.min(MAX_POINTS))
            .filter_map(|point| samples.get(point * last / last.clamp(1, MAX_POINTS)));
        json!({
            "generation": document.generation().to_string(),
            "population": document.pattern().population().to_string(),
            "status": self.say(&document.describe()),
            "name": document.name().map(|name| self.translated(name)),
            "comments": Vec::from_iter(document.comments().iter().take(8).map(|line| self.say(&message!("as-is", value = line.as_str())))),
            "setting": self.say(&document.describe_setting()),
            "rule": document.rule().to_string(),
            "states": document.rule().states(),
            "pen": self.say(&message!("play-pen", state = player.pen())),
            "playing": player.is_playing(),
            "working": player.is_working(),
            "speed": player.speed().to_string(),
            "speedText": self.say(&player.speed().describe()),
            "tool": TOOLS.into_iter().find(|(tool, _)| *tool == player.tool()).map(|(_, name)| name),
            "selected": player.selection().is_some(),
            "undoable": player.can_undo_redo(),
            "why": player.shows_why(),
            "reason": player.reason().map(|why| self.say(why.sentence())),
            "cursor": player.cursor().map(|cell| [&cell.x, &cell.y].map(ToString::to_string)),
            "cursorText": player.describe_cursor().map(|cell| self.say(&cell)),
            "notice": notice.map(|notice| self.say(&notice)),
            "edition": player.edition(),
            "graph": Vec::from_iter(points.map(|[generation, population]| json!([generation.to_string(), population.to_f64().min(f64::MAX)]))),
        })
    }
}
