//! The keys, which are the same in every viewer. Most are Golly's or LifeViewer's, and none needs AltGr on
//! an AZERTY keyboard.

use planeur::{Argument, Message, Symmetry, message};

use crate::action::Action;

/// A key as it was pressed.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// The character, or the name that browsers give the key, such as `Enter` or `ArrowLeft`.
    pub name: &'a str,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control, Command or Alt is held.
    pub control: bool,
}

/// What a key asks for: an action, or a dialogue that is the front end's to hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Something that the player does by itself.
    Act(Action),
    /// Ask for a generation.
    GoTo,
    /// Say what the pattern becomes.
    Identify,
    /// Offer the gallery.
    Gallery,
    /// Ask for a rule.
    Rule,
    /// Ask for a grid.
    Grid,
    /// Ask for a file to open.
    Open,
    /// Save the pattern.
    Save,
    /// List the keys.
    Help,
    /// Leave.
    Quit,
}

impl Key<'_> {
    /// What the key asks for, if anything.
    pub fn command(self) -> Option<Command> {
        let Key { name, shift, control } = self;
        let name = name.to_lowercase();
        let way = |names: [&str; 4]| {
            Some(
                [[-1, 0], [0, 1], [0, -1], [1, 0]]
                    [names.iter().position(|known| *known == name)?],
            )
        };
        if let Some(way) = way(["arrowleft", "arrowdown", "arrowup", "arrowright"]) {
            let action = if control {
                Action::Page
            } else if shift {
                Action::Stretch
            } else {
                Action::Move
            };
            return Some(Command::Act(action(way)));
        }
        Some(Command::Act(match (name.as_str(), control) {
            ("h" | "j" | "k" | "l", false) => Action::Page(way(["h", "j", "k", "l"])?),
            ("enter", false) => Action::Confirm,
            (" ", false) => Action::Step(1.into()),
            ("backspace", false) => Action::Step((-1).into()),
            ("r", false) => Action::Reset,
            ("+" | "=", false) => Action::Faster(1),
            ("-" | "_", false) => Action::Faster(-1),
            ("f", false) => Action::Fit,
            ("*" | "]" | "pageup", false) => Action::Zoom(1, None),
            ("/" | "[" | "pagedown", false) => Action::Zoom(-1, None),
            ("d", false) => Action::Flip,
            ("p", false) => Action::NextPen,
            ("e", false) => Action::Tool(None),
            ("a", _) => Action::SelectAll,
            ("escape", _) => Action::Deselect,
            ("c", _) => Action::Copy,
            ("v", _) => Action::Paste(None),
            ("delete", _) | ("x", true) => Action::Cut,
            (">", false) => Action::Transform(Symmetry::TurnRight),
            ("<", false) => Action::Transform(Symmetry::TurnLeft),
            ("x", false) => Action::Transform(Symmetry::FlipX),
            ("y", false) => Action::Transform(Symmetry::FlipY),
            ("z", _) if !shift => Action::Undo,
            ("z", _) | ("y", true) => Action::Redo,
            ("m", false) => Action::Random,
            ("n", false) => Action::Clear,
            ("w", false) => Action::Why(None),
            ("u", false) => Action::Ages(None),
            (":", false) => return Some(Command::GoTo),
            ("i", false) => return Some(Command::Identify),
            ("g", false) => return Some(Command::Gallery),
            ("b", false) => return Some(Command::Rule),
            ("t", false) => return Some(Command::Grid),
            ("o", _) => return Some(Command::Open),
            ("s", _) => return Some(Command::Save),
            ("?" | "f1", false) => return Some(Command::Help),
            ("q", false) => return Some(Command::Quit),
            _ => return None,
        }))
    }

    /// The keys, each beside what it does. The last line is for leaving.
    pub fn help() -> Vec<[Message; 2]> {
        let line = |keys: Argument, effect| [message!("as-is", value = keys), effect];
        vec![
            line(message!("key-enter").into(), message!("keys-run")),
            line(message!("key-space").into(), message!("keys-step")),
            line(message!("key-backspace").into(), message!("keys-back")),
            line("R".into(), message!("keys-reset")),
            line("+ -".into(), message!("keys-speed")),
            line(":".into(), message!("keys-go")),
            line("F".into(), message!("keys-fit")),
            line("* /".into(), message!("keys-zoom")),
            line("H J K L".into(), message!("keys-pan")),
            line("W U".into(), message!("keys-why")),
            line("I".into(), message!("keys-identify")),
            line("G".into(), message!("keys-gallery")),
            line("B T".into(), message!("keys-setting")),
            line("O S".into(), message!("keys-files")),
            line("?".into(), message!("keys-help")),
            line(message!("key-arrows").into(), message!("keys-cursor")),
            line("D".into(), message!("keys-flip")),
            line("P".into(), message!("keys-pen")),
            line("E".into(), message!("keys-tool")),
            line(message!("key-shift-arrows").into(), message!("keys-select")),
            line("A".into(), message!("keys-all")),
            line(message!("key-escape").into(), message!("keys-deselect")),
            line("C V".into(), message!("keys-clipboard")),
            line(message!("key-delete").into(), message!("keys-cut")),
            line("< >".into(), message!("keys-turn")),
            line("X Y".into(), message!("keys-mirror")),
            line("Z ⇧Z".into(), message!("keys-undo")),
            line("M".into(), message!("keys-random")),
            line("N".into(), message!("keys-clear")),
            line("Q".into(), message!("keys-quit")),
        ]
    }
}
