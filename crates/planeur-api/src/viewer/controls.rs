//! The page's buttons and pointer, as actions of the player.

use planeur::picture::{Raster, Theme, Viewport};
use planeur::{Language, Symmetry, message};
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

/// A theme that is refused leaves the usual one.
pub fn look(Call { viewer, .. }: &mut Call, look: Look) -> Outcome {
    viewer.speaker = Speaker::new(Language::from_tag(&look.lang).unwrap_or_default());
    let theme = look.theme.parse();
    viewer.theme = *theme.as_ref().unwrap_or(&Theme::default());
    viewer.resize(viewer.player.viewport().size())?;
    Ok(theme.map(drop)?)
}

/// The size of the view in pixels, and how many of them make one of CSS.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    size: [u32; 2],
    ratio: f64,
    /// Whether cells are touched with a finger.
    fingers: bool,
}

/// Gives the view another height and leaves its top where it is, as a note comes or goes below it.
pub fn height(call: &mut Call, pixels: u32) -> Outcome {
    call.viewer.act(view::Action::Height(pixels))
}

pub fn screen(Call { viewer, .. }: &mut Call, screen: Screen) -> Outcome {
    viewer.pixel_ratio = screen.ratio;
    viewer.is_for_fingers = screen.fingers;
    viewer.resize(screen.size)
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
    Ages,
    Place,
    DropPaste,
    OpenPaste,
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
        Action::Ages => view::Action::Ages(None),
        Action::Place => view::Action::Confirm,
        Action::DropPaste => view::Action::Deselect,
        Action::OpenPaste => view::Action::OpenPaste,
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
pub fn perform(Call { viewer, .. }: &mut Call, action: view::Action) -> Outcome<Option<Command>> {
    let cuts = matches!(action, view::Action::Cut) && !viewer.player.is_annotating();
    let copies = cuts || matches!(action, view::Action::Copy);
    viewer.act(action)?;
    let has_copied = copies && !viewer.player.clipboard().pattern().is_empty();
    Ok(has_copied.then_some(Command::Copy))
}

pub fn play(call: &mut Call, playing: bool) -> Outcome {
    call.viewer.act(view::Action::Play(Some(playing)))
}

pub fn ages(call: &mut Call, shown: bool) -> Outcome {
    call.viewer.act(view::Action::Ages(Some(shown)))
}

/// This and the next two give the generation that is asked for, which is still to be computed.
pub fn step(Call { viewer, .. }: &mut Call, generations: Numeral) -> Outcome<Numeral> {
    let generations = generations.count()?;
    let destination = viewer.player.destination() + &generations;
    viewer.act(view::Action::Step(generations))?;
    Ok(Numeral::from(&destination))
}

pub fn go_to(call: &mut Call, generation: Numeral) -> Outcome<Numeral> {
    let destination = generation.count()?;
    call.viewer.act(view::Action::GoTo(destination.clone()))?;
    Ok(Numeral::from(&destination))
}

/// A generation to go to, and whether the rule or the grid is to change first.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Destination {
    generation: Numeral,
    adapts: bool,
}

/// Refuses a generation that `goTo` could not reach, and changes nothing.
pub fn check_generation(Call { viewer, .. }: &mut Call, destination: Destination) -> Outcome {
    let generation = destination.generation.count()?;
    let first = viewer.player.start().generation();
    let shown = viewer.player.generation();
    if generation < *first {
        return Err(message!("view-earliest", generation = first).into());
    }
    if destination.adapts && generation < *shown {
        return Err(message!("view-before-change", generation = shown).into());
    }
    Ok(())
}

pub fn reset(Call { viewer, .. }: &mut Call, (): ()) -> Outcome<Numeral> {
    viewer.act(view::Action::Reset)?;
    Ok(viewer.player.start().generation().into())
}

/// A state that can be drawn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pen {
    name: String,
    color: [u8; 3],
}

/// They start with state 1.
pub fn pens(Call { viewer, .. }: &mut Call, (): ()) -> Outcome<Vec<Pen>> {
    let heading = viewer.player.heading();
    let raster = Raster::new(heading, &Viewport::default());
    let pen = |state: u16| Pen {
        name: viewer.say(&heading.rule().describe_state(state as u8)),
        color: raster.state_color(state as u8, viewer.theme),
    };
    Ok((1..heading.rule().states()).map(pen).collect())
}

pub fn pen(call: &mut Call, state: u8) -> Outcome {
    call.viewer.act(view::Action::Pen(state))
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

pub fn leave(call: &mut Call, (): ()) -> Outcome {
    call.viewer.act(view::Action::Leave)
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
    cursor: Option<Cell>,
}

pub fn show(call: &mut Call, show: Show) -> Outcome {
    if let Some(cursor) = show.cursor {
        call.viewer.act(view::Action::Cursor(cursor.point()?))?;
    }
    call.viewer.act(view::Action::Show(show.area.rect()?))
}
