//! What the page asks, and the actions that this comes to.

use planeur::picture::Theme;
use planeur::{Catalogue, Count, Document, Grid, Language, Point, Reader, Rect, message};
use planeur_view::{Action, Command, Key, Player, Tool, Zooms};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Engine, Outcome, Refusal};

/// The name of a request, then its arguments.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Look { theme: String, lang: String },
    Screen { size: [u32; 2], ratio: f64 },
    Load(Source),
    Adapt(Source),
    Paste(Option<Source>),
    Key { name: String, shift: bool, control: bool },
    Play(bool),
    Step(String),
    GoTo(String),
    Speed(String),
    Tool(String),
    Press([i64; 2], Option<String>),
    Point([i64; 2]),
    Release(bool),
    Pan([i64; 2]),
    Zoom(i32, [i64; 2]),
    Show([String; 4], [String; 2]),
    Clipboard(()),
    Write(String),
    Save(String),
    Identify(()),
    Gallery(()),
    Rules(()),
    Organisms(u32),
    Diverge(Option<[String; 2]>),
    Choices(()),
}

/// A pattern is given by its `name` or its `link`, or else by the bytes that come with the request.
#[derive(Deserialize)]
pub struct Source {
    name: Option<String>,
    link: Option<String>,
    /// What to call the bytes in a message.
    file: Option<String>,
    rule: Option<String>,
    grid: Option<String>,
    alive: Option<String>,
    /// Whether it starts a new history.
    fresh: Option<bool>,
}

pub const TOOLS: [(Tool, &str); 4] =
    [(Tool::Draw, "draw"), (Tool::Erase, "erase"), (Tool::Select, "select"), (Tool::Pan, "pan")];

fn tool(name: &str) -> Option<Tool> {
    TOOLS.into_iter().find(|(_, known)| *known == name).map(|(tool, _)| tool)
}

pub fn point([x, y]: [String; 2]) -> Outcome<Point> {
    Ok(Point { x: x.parse()?, y: y.parse()? })
}

impl Engine {
    pub(crate) fn obey(&mut self, request: Request, bytes: &[u8]) -> Outcome {
        match request {
            Request::Look { theme, lang } => {
                self.language = Language::from_tag(&lang).unwrap_or_default();
                self.catalogue = Catalogue::new(self.language);
                self.theme = theme.parse()?;
                self.screen(self.player.viewport().size())
            }
            Request::Screen { size, ratio } => {
                self.ratio = ratio;
                self.screen(size)
            }
            Request::Load(source) => self.load(&source, bytes),
            Request::Adapt(source) => {
                let document = self.reader_for(&source)?.adopt(self.player.document())?;
                self.act(Action::Adapt(document.into()))
            }
            // Into an empty view, a pasted file brings its rule and its grid.
            Request::Paste(Some(source))
                if self.player.document().pattern().is_empty()
                    && self.player.clipboard().is_empty() =>
            {
                self.load(&source, bytes)
            }
            Request::Paste(source) => {
                let document = source.map(|source| self.open(&source, bytes)).transpose()?;
                self.act(Action::Paste(document.map(|document| document.pattern())))
            }
            Request::Key { name, shift, control } => self.key(Key { name: &name, shift, control }),
            Request::Play(playing) => self.act(Action::Play(Some(playing))),
            Request::Step(generations) => self.act(Action::Step(generations.parse::<Count>()?)),
            Request::GoTo(generation) => self.act(Action::GoTo(generation.parse::<Count>()?)),
            Request::Speed(speed) => self.act(Action::Speed(speed.parse().map_err(Refusal)?)),
            Request::Tool(name) => self.act(Action::Tool(tool(&name))),
            Request::Press(pixel, name) => {
                self.act(Action::Press(pixel, name.as_deref().and_then(tool)))
            }
            Request::Point(pixel) => self.act(Action::Point(pixel)),
            Request::Release(kept) => self.act(if kept { Action::Release } else { Action::Cancel }),
            Request::Pan(way) => self.act(Action::Pan(way)),
            Request::Zoom(steps, pixel) => self.act(Action::Zoom(steps, Some(pixel))),
            Request::Show(window, cell) => {
                self.act(Action::Cursor(point(cell)?))?;
                let [x, y, width, height] = window.map(|number| number.parse::<Count>());
                self.act(Action::Show(Rect::new(x?, y?, width?, height?)))
            }
            Request::Clipboard(()) => {
                let rule = self.player.document().rule().clone();
                Ok(Document::new(self.player.clipboard().clone()).with_rule(rule).text()?.into())
            }
            Request::Write(kind) => self.write(&kind),
            Request::Save(kind) => self.save(&kind, bytes),
            Request::Identify(()) => {
                Ok(self.say(&self.identify(self.player.document())?.describe()).into())
            }
            Request::Gallery(()) => self.gallery(),
            Request::Rules(()) => self.rules(),
            Request::Organisms(cells) => self.organisms(cells),
            Request::Diverge(cell) => self.diverge(cell),
            Request::Choices(()) => Ok(self.choices()),
        }
    }

    fn zooms(&self) -> Zooms {
        let largest = if self.theme == Theme::Classic { self.theme.cell_size() } else { 40 };
        Zooms::Smooth(
            self.ratio.round().max(1.0) as u32,
            (f64::from(largest) * self.ratio).round() as u32,
        )
    }

    fn screen(&mut self, size: [u32; 2]) -> Outcome {
        self.act(Action::Screen(size, self.zooms()))
    }

    fn reader_for(&self, source: &Source) -> Outcome<Reader> {
        let grid = source.grid.as_deref().map(str::parse::<Grid>).transpose()?;
        let reader = source.rule.iter().fold(self.reader(), Reader::rule);
        let reader = source.alive.iter().fold(reader, Reader::alive);
        Ok(grid.into_iter().fold(reader, Reader::grid))
    }

    fn open(&self, source: &Source, bytes: &[u8]) -> Outcome<Document> {
        let reader = self.reader_for(source)?;
        Ok(match (&source.name, &source.link, &source.file) {
            (Some(name), ..) => reader.named(name)?,
            (_, Some(link), _) => reader.link(link)?,
            (.., Some(file)) => {
                reader.read(bytes).map_err(|error| Refusal(error.in_file(file.as_str())))?
            }
            _ if bytes.trim_ascii().is_empty() => reader.adopt(&Document::default())?,
            _ => reader.read(bytes)?,
        })
    }

    fn load(&mut self, source: &Source, bytes: &[u8]) -> Outcome {
        let document = self.open(source, bytes)?;
        if source.fresh != Some(true) {
            return self.act(Action::Load(document.into()));
        }
        let (size, speed) = (self.player.viewport().size(), self.player.speed());
        self.player = Player::new(document, self.settings(), self.zooms(), self.seed);
        self.act(Action::Speed(speed))?;
        self.screen(size)
    }

    /// Returns the name of what the page has still to do for the key, if anything.
    fn key(&mut self, key: Key) -> Outcome {
        Ok(json!(match key.command() {
            Some(Command::Act(action)) => {
                let copies = matches!(action, Action::Copy | Action::Cut);
                self.act(action)?;
                (copies && !self.player.clipboard().is_empty()).then_some("copy")
            }
            Some(Command::GoTo) => Some("generation"),
            Some(Command::Identify) => Some("identify"),
            Some(Command::Gallery) => Some("gallery"),
            Some(Command::Rule) => Some("rule"),
            Some(Command::Grid) => Some("grid"),
            Some(Command::Open) => Some("open"),
            Some(Command::Save) => Some("save"),
            Some(Command::Help) => Some("help"),
            _ => None,
        }))
    }

    /// What the page's controls offer.
    fn choices(&self) -> Value {
        let mut keys = Key::help();
        keys.retain(|[_, effect]| *effect != message!("keys-quit"));
        json!({
            "speeds": Vec::from_iter(planeur_view::Speed::usual().map(|speed| speed.to_string())),
            "rules": Vec::from_iter(planeur::Rule::well_known(self.language).map(|(name, _)| name)),
            "keys": Vec::from_iter(keys.into_iter().map(|line| line.map(|part| self.say(&part)))),
        })
    }
}
