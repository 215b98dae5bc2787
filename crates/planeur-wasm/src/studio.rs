//! Files and studies. They may take seconds, so the page asks them of an engine that shows nothing.

use planeur::picture::{Illustrator, Scale};
use planeur::{Count, Divergence, Document, Fate, Organisms, Point, Progress, Rect, gallery};
use serde_json::{Value, json};

use crate::{Engine, Outcome};

/// The generations over which two histories are compared.
const COMPARED: u64 = 500;

fn go_on(_: &Progress) -> bool {
    true
}

impl Engine {
    fn illustrator(&self) -> Illustrator {
        Illustrator::new().theme(self.theme).language(self.language).settings(self.settings())
    }

    pub(crate) fn identify(&self, document: &Document) -> Outcome<Fate> {
        Ok(document.identify_within(Document::IDENTIFY_LIMIT, &self.settings(), &mut go_on)?)
    }

    pub(crate) fn write(&self, kind: &str) -> Outcome {
        let document = self.player.document();
        Ok(Value::from(match kind {
            "link" => document.link()?,
            "tag" => document.tag()?,
            _ => document.text()?,
        }))
    }

    /// Makes a file. A page takes the script with it.
    pub(crate) fn save(&mut self, kind: &str, script: &[u8]) -> Outcome {
        let document = self.player.document();
        self.file = match kind {
            "html" => document.page(&String::from_utf8_lossy(script))?.into(),
            "gif" => self.illustrator().animation(document, &mut go_on)?,
            "svg" => self.illustrator().still(document, &mut go_on)?.svg().into(),
            _ => self.illustrator().still(document, &mut go_on)?.image().png(),
        };
        Ok(Value::Null)
    }

    pub(crate) fn gallery(&self) -> Outcome {
        let card = |entry: &gallery::Entry| {
            let picture = self
                .illustrator()
                .size([240, 160])
                .still(&self.reader().named(entry.id())?, &mut go_on)?;
            let (name, group, about) =
                (entry.name(self.language), entry.group().describe(), entry.describe());
            Ok(
                json!({ "id": entry.id(), "name": name, "group": self.say(&group), "text": self.say(&about), "svg": picture.svg() }),
            )
        };
        gallery::entries().iter().map(card).collect()
    }

    /// Life's four rules, each on a cell that it applies to.
    pub(crate) fn rules(&self) -> Outcome {
        let cell = Point::new(1, 1);
        let card = |cells: &str| {
            let (document, window) = (cells.parse::<Document>()?, Rect::new(-1, -1, 5, 5));
            let illustrator = self
                .illustrator()
                .window(window)
                .cell(Scale::new(32, 0))
                .why(true)
                .why_at(cell.clone());
            let svg = illustrator.captions(false).still(&document, &mut go_on)?.svg();
            Ok(json!({ "text": self.say(document.why(&cell)?.sentence()), "svg": svg }))
        };
        ["$b2o!", "$3o!", "bo$o$bo!", "bo$3o$bo!"].into_iter().map(card).collect()
    }

    pub(crate) fn organisms(&self, cells: u32) -> Outcome {
        Illustrator::check_organisms(cells)?;
        let organisms = Organisms::study(cells, &Default::default(), &self.settings(), &mut go_on)?;
        let illustrator = self
            .illustrator()
            .window(Rect::new(-1, -1, cells + 2, cells + 2))
            .cell(Scale::new(12, 0));
        let cards = organisms.iter().map(|(pattern, fate)| {
            let document = Document::new(pattern);
            let svg = illustrator.still(&document, &mut go_on)?.svg();
            Ok(json!({ "text": self.say(&fate.describe()), "svg": svg, "link": document.link()? }))
        });
        let tally = Vec::from_iter(organisms.tally().iter().map(|line| self.say(line)));
        Ok(
            json!({ "tally": format!("{} {}.", self.say(&organisms.describe()), tally.join(", ")), "cards": cards.collect::<Outcome>()? }),
        )
    }

    /// By default the cell flipped is the one in the middle.
    pub(crate) fn diverge(&self, cell: Option<[String; 2]>) -> Outcome {
        let document = self.player.document();
        let cell = match cell {
            Some(cell) => crate::request::point(cell)?,
            None => document.pattern().bounds().map(|bounds| bounds.centre()).unwrap_or_default(),
        };
        let mut twins = Divergence::new(document, &cell, &self.settings())?;
        let measures = twins.measure(COMPARED, 1, &mut go_on)?;
        let bounds = twins.starts().iter().filter_map(|start| start.pattern().bounds());
        let room = bounds.fold(Rect::from(&cell), |all, bounds| all.hull(&bounds)).grown(12);
        let twin = |(start, title): (&Document, _)| {
            let fate = self.identify(start)?.describe();
            Ok(json!({ "title": self.say(&title), "fate": self.say(&fate), "link": start.link()? }))
        };
        Ok(json!({
            "cell": ([&cell.x, &cell.y].map(Count::to_string)),
            "room": ([room.x, room.y, room.width, room.height].map(|number| number.to_string())),
            "twins": twins.starts().iter().zip(twins.titles()).map(twin).collect::<Outcome>()?,
            "svg": self.illustrator().size([640, 260]).spread(&measures)?.svg(),
        }))
    }
}
