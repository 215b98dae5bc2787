//! The viewer's questions, and what a key does to them.

use planeur::{Document, Message, gallery, message};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The entries of the gallery that Page Up and Page Down skip.
const PAGE: usize = 10;

pub enum Dialog {
    Help,
    /// It has what has been typed, and the number of the entry that is pointed at among those that this finds.
    Gallery(String, usize),
    /// It has what has been typed.
    Line(Question, String),
    /// Yes or no.
    Confirm(Message, Operation),
}

#[derive(Clone, Copy)]
pub enum Question {
    Generation,
    Rule,
    Grid,
    Open,
    Save,
}

/// Something that may lose work.
pub enum Operation {
    Quit,
    /// It has the file that the document comes from, if any.
    Load(Box<Document>, Option<String>),
    Save(String),
}

/// What a key leads to.
pub enum Response {
    Continue(Dialog),
    Close,
    Confirmed(Operation),
    Chosen(&'static gallery::Entry),
    Answered(Question, String),
}

impl Question {
    pub fn describe(self) -> Message {
        match self {
            Question::Generation => message!("play-ask-generation"),
            Question::Rule => message!("play-ask-rule"),
            Question::Grid => message!("play-ask-grid"),
            Question::Open => message!("play-ask-open"),
            Question::Save => message!("play-ask-save"),
        }
    }
}

impl Dialog {
    pub fn press(self, key: &KeyEvent) -> Response {
        let control = key.modifiers == KeyModifiers::CONTROL;
        if key.code == KeyCode::Esc || (control && key.code == KeyCode::Char('c')) {
            return Response::Close;
        }
        match (self, key.code) {
            (Dialog::Confirm(_, operation), KeyCode::Char('y' | 'Y' | 'o' | 'O')) => {
                Response::Confirmed(operation)
            }
            (Dialog::Help | Dialog::Confirm(..), _) => Response::Close,
            (Dialog::Gallery(text, at), code) => browse(text, at, code, control),
            (Dialog::Line(question, text), code) => edit(question, text, code, control),
        }
    }
}

fn browse(mut text: String, at: usize, code: KeyCode, control: bool) -> Response {
    let found = gallery::search(&text);
    let next = match code {
        KeyCode::Enter if at < found.len() => return Response::Chosen(found[at]),
        KeyCode::Up => at.saturating_sub(1),
        KeyCode::Down => at + 1,
        KeyCode::PageUp => at.saturating_sub(PAGE),
        KeyCode::PageDown => at + PAGE,
        _ => {
            type_key(&mut text, code, control);
            0
        }
    };
    Response::Continue(Dialog::Gallery(text, next.min(found.len().saturating_sub(1))))
}

fn edit(question: Question, mut text: String, code: KeyCode, control: bool) -> Response {
    match code {
        KeyCode::Enter if text.trim().is_empty() => return Response::Close,
        KeyCode::Enter => return Response::Answered(question, text.trim().to_owned()),
        _ => type_key(&mut text, code, control),
    }
    Response::Continue(Dialog::Line(question, text))
}

fn type_key(text: &mut String, code: KeyCode, control: bool) {
    match code {
        KeyCode::Char('u') if control => text.clear(),
        KeyCode::Char(letter) if !control => text.push(letter),
        KeyCode::Backspace | KeyCode::Char('h') => _ = text.pop(),
        _ => {}
    }
}
