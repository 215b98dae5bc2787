//! The page's buttons, keys and pointer, as actions of the player.

use planeur::{Language, Rule, Symmetry, message};
use planeur_view as view;
use serde::{Deserialize, Serialize};

use super::call::Call;
use crate::json::{Area, Cell, Numeral};
use crate::refusal::Outcome;
use crate::speaker::Speaker;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Look {
    theme: String,
    lang: String,
}

pub fn look(Call { viewer, .. }: &mut Call, look: Look) -> Outcome {
    viewer.speaker = Speaker::new(Language::from_tag(&look.lang).unwrap_or_default());
    viewer.theme = look.theme.parse()?;
    viewer.resize(viewer.player.viewport().size())
}

/// The size of the view in pixels, and how many of them make one of CSS.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    size: [u32; 2],
    ratio: f64,
}

pub fn screen(Call { viewer, .. }: &mut Call, screen: Screen) -> Outcome {
    viewer.pixel_ratio = screen.ratio;
    viewer.resize(screen.size)
}

/// What the page's controls offer. Each of the keys is beside what it does.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choices {
    speeds: Vec<String>,
    rules: Vec<&'static str>,
    keys: Vec<[String; 2]>,
}

pub fn choices(Call { viewer, .. }: &mut Call, (): ()) -> Outcome<Choices> {
    let mut keys = view::Key::help();
    keys.retain(|[_, effect]| *effect != message!("keys-quit"));
    Ok(Choices {
        speeds: Vec::from_iter(view::Speed::usual().map(|speed| speed.to_string())),
        rules: Rule::well_known(viewer.speaker.language()).map(|(name, _)| name).collect(),
        keys: keys.into_iter().map(|line| line.map(|part| viewer.say(&part))).collect(),
    })
}

/// What a key or an action leaves for the page to do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Copy,
    Generation,
    Identify,
    Gallery,
    Rule,
    Grid,
    Open,
    Save,
    Help,
}

/// A key that a person has pressed, under the name that browsers give it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Key {
    name: String,
    shift: bool,
    control: bool,
}

pub fn key(call: &mut Call, Key { name, shift, control }: Key) -> Outcome<Option<Command>> {
    let key = view::Key { name: &name, shift, control };
    Ok(match key.command() {
        Some(view::Command::Act(action)) => perform(call, action)?,
        Some(view::Command::GoTo) => Some(Command::Generation),
        Some(view::Command::Identify) => Some(Command::Identify),
        Some(view::Command::Gallery) => Some(Command::Gallery),
        Some(view::Command::Rule) => Some(Command::Rule),
        Some(view::Command::Grid) => Some(Command::Grid),
        Some(view::Command::Open) => Some(Command::Open),
        Some(view::Command::Save) => Some(Command::Save),
        Some(view::Command::Help) => Some(Command::Help),
        _ => None,
    })
}

/// What a button does.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    PlayOrPause,
    Forward,
    Back,
    Reset,
    Fit,
    ZoomIn,
    ZoomOut,
    Why,
    NextPen,
    Copy,
    Cut,
    TurnRight,
    FlipX,
    FlipY,
    Random,
    Clear,
    Undo,
    Redo,
}

pub fn action(call: &mut Call, action: Action) -> Outcome<Option<Command>> {
    let action = match action {
        Action::PlayOrPause => view::Action::Play(None),
        Action::Forward => view::Action::Step(1.into()),
        Action::Back => view::Action::Step((-1).into()),
        Action::Reset => view::Action::Reset,
        Action::Fit => view::Action::Fit,
        Action::ZoomIn => view::Action::Zoom(1, None),
        Action::ZoomOut => view::Action::Zoom(-1, None),
        Action::Why => view::Action::Why(None),
        Action::NextPen => view::Action::NextPen,
        Action::Copy => view::Action::Copy,
        Action::Cut => view::Action::Cut,
        Action::TurnRight => view::Action::Transform(Symmetry::TurnRight),
        Action::FlipX => view::Action::Transform(Symmetry::FlipX),
        Action::FlipY => view::Action::Transform(Symmetry::FlipY),
        Action::Random => view::Action::Random,
        Action::Clear => view::Action::Clear,
        Action::Undo => view::Action::Undo,
        Action::Redo => view::Action::Redo,
    };
    perform(call, action)
}

/// Only the page can put copied cells on the system's clipboard.
fn perform(Call { viewer, .. }: &mut Call, action: view::Action) -> Outcome<Option<Command>> {
    let copies = matches!(action, view::Action::Copy | view::Action::Cut);
    viewer.act(action)?;
    let has_copied = copies && !viewer.player.clipboard().is_empty();
    Ok(has_copied.then_some(Command::Copy))
}

pub fn play(call: &mut Call, playing: bool) -> Outcome {
    call.viewer.act(view::Action::Play(Some(playing)))
}

pub fn step(call: &mut Call, generations: Numeral) -> Outcome {
    call.viewer.act(view::Action::Step(generations.count()?))
}

pub fn go_to(call: &mut Call, generation: Numeral) -> Outcome {
    call.viewer.act(view::Action::GoTo(generation.count()?))
}

pub fn speed(call: &mut Call, speed: String) -> Outcome {
    call.viewer.act(view::Action::Speed(speed.parse()?))
}

/// What dragging does.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Draw,
    Erase,
    Select,
    Pan,
}

impl From<Tool> for view::Tool {
    fn from(tool: Tool) -> view::Tool {
        match tool {
            Tool::Draw => view::Tool::Draw,
            Tool::Erase => view::Tool::Erase,
            Tool::Select => view::Tool::Select,
            Tool::Pan => view::Tool::Pan,
        }
    }
}

impl From<view::Tool> for Tool {
    fn from(tool: view::Tool) -> Tool {
        match tool {
            view::Tool::Erase => Tool::Erase,
            view::Tool::Select => Tool::Select,
            view::Tool::Pan => Tool::Pan,
            _ => Tool::Draw,
        }
    }
}

pub fn tool(call: &mut Call, tool: Tool) -> Outcome {
    call.viewer.act(view::Action::Tool(Some(tool.into())))
}

/// The start of a drag, with this tool or else the chosen one.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Press {
    pixel: [i64; 2],
    tool: Option<Tool>,
}

pub fn press(call: &mut Call, press: Press) -> Outcome {
    call.viewer.act(view::Action::Press(press.pixel, press.tool.map(view::Tool::from)))
}

pub fn point(call: &mut Call, pixel: [i64; 2]) -> Outcome {
    call.viewer.act(view::Action::Point(pixel))
}

pub fn release(call: &mut Call, (): ()) -> Outcome {
    call.viewer.act(view::Action::Release)
}

pub fn cancel(call: &mut Call, (): ()) -> Outcome {
    call.viewer.act(view::Action::Cancel)
}

pub fn pan(call: &mut Call, pixels: [i64; 2]) -> Outcome {
    call.viewer.act(view::Action::Pan(pixels))
}

/// So many steps in, or out if that is negative, at a pixel.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Zoom {
    steps: i32,
    pixel: [i64; 2],
}

pub fn zoom(call: &mut Call, zoom: Zoom) -> Outcome {
    call.viewer.act(view::Action::Zoom(zoom.steps, Some(zoom.pixel)))
}

/// The cells to show, and the one to put the cursor on.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Show {
    area: Area,
    cursor: Cell,
}

pub fn show(call: &mut Call, show: Show) -> Outcome {
    call.viewer.act(view::Action::Cursor(show.cursor.point()?))?;
    call.viewer.act(view::Action::Show(show.area.rect()?))
}
