//! The viewer's questions, and what their answers do.

use std::path::Path;

use planeur::{Count, Document, Grid, Message, gallery, message};
use planeur_host::environment;
use planeur_view::Action;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::viewer::Viewer;
use crate::failure::Outcome;
use crate::input;
use crate::output::Output;

pub enum Dialog {
    Help,
    /// It has the number of the entry that is pointed at.
    Gallery(usize),
    /// It has what has been typed.
    Line(Question, String),
    /// Yes or no.
    Confirm(Message, Step),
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
pub enum Step {
    Quit,
    /// It has the file that the document comes from, if any.
    Load(Box<Document>, Option<String>),
    Save(String),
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

impl Viewer<'_> {
    pub fn converse(&mut self, dialog: Dialog, key: &KeyEvent) -> Outcome {
        let (control, last) =
            (key.modifiers == KeyModifiers::CONTROL, gallery::entries().len() - 1);
        self.dialog = match (dialog, key.code) {
            (Dialog::Confirm(_, step), KeyCode::Char('y' | 'Y' | 'o' | 'O')) => {
                return self.commit(step);
            }
            (Dialog::Help | Dialog::Confirm(..), _) | (_, KeyCode::Esc) => None,
            (_, KeyCode::Char('c')) if control => None,
            (Dialog::Gallery(at), KeyCode::Enter) => {
                let entry = &gallery::entries()[at];
                let document = environment::reader()
                    .named(entry.id())?
                    .with_name(entry.name(self.console.language));
                return self.unless_unsaved(Step::Load(document.into(), None));
            }
            (Dialog::Gallery(_), KeyCode::Char('q' | 'g')) => None,
            (Dialog::Gallery(at), code) => Some(Dialog::Gallery(match code {
                KeyCode::Up | KeyCode::Char('k') => at.saturating_sub(1),
                KeyCode::Down | KeyCode::Char('j') => last.min(at + 1),
                KeyCode::PageUp => at.saturating_sub(10),
                KeyCode::PageDown => last.min(at + 10),
                _ => at,
            })),
            (Dialog::Line(_, text), KeyCode::Enter) if text.trim().is_empty() => None,
            (Dialog::Line(question, text), KeyCode::Enter) => {
                return self.answer(question, text.trim());
            }
            (Dialog::Line(question, mut text), code) => {
                match code {
                    KeyCode::Char('u') if control => text.clear(),
                    KeyCode::Char(letter) if !control => text.push(letter),
                    KeyCode::Backspace | KeyCode::Char('h') => drop(text.pop()),
                    _ => {}
                }
                Some(Dialog::Line(question, text))
            }
        };
        Ok(())
    }

    pub fn unless_unsaved(&mut self, step: Step) -> Outcome {
        if !self.player.is_unsaved() {
            return self.commit(step);
        }
        self.dialog = Some(Dialog::Confirm(message!("play-ask-drop"), step));
        Ok(())
    }

    fn answer(&mut self, question: Question, text: &str) -> Outcome {
        let (reader, document) =
            (environment::reader().memory(self.memory), self.player.document());
        match question {
            Question::Generation => self.act(Action::GoTo(text.parse::<Count>()?)),
            Question::Rule => self.act(Action::Adapt(reader.rule(text).adopt(document)?.into())),
            Question::Grid => {
                self.act(Action::Adapt(reader.grid(text.parse::<Grid>()?).adopt(document)?.into()))
            }
            Question::Open => {
                // Standard input is the keyboard now.
                let path = Path::new(if text == "-" { "./-" } else { text });
                let document = input::open(path, &reader, self.console)?.document;
                self.unless_unsaved(Step::Load(
                    document.into(),
                    path.is_file().then(|| text.to_owned()),
                ))
            }
            Question::Save => {
                let file = if Path::new(text).extension().is_some() {
                    text.to_owned()
                } else {
                    format!("{text}.rle")
                };
                if Path::new(&file).exists() {
                    self.dialog = Some(Dialog::Confirm(
                        message!("play-ask-replace", file = file.as_str()),
                        Step::Save(file),
                    ));
                    return Ok(());
                }
                self.commit(Step::Save(file))
            }
        }
    }

    fn commit(&mut self, step: Step) -> Outcome {
        match step {
            Step::Quit => self.done = true,
            Step::Load(document, file) => {
                self.act(Action::Load(document))?;
                self.file = file;
            }
            Step::Save(file) => {
                let output = Output::new(Path::new(&file), None, true)?;
                output.check_source(self.file.as_deref().map(Path::new))?;
                let losses = output.write(self.player.document())?;
                let saved = message!("play-saved", file = file.as_str());
                self.notice =
                    Some(losses.into_iter().fold(saved, |saved, loss| {
                        message!("labelled", label = saved, text = loss)
                    }));
                self.file = Some(file);
                self.act(Action::Saved)?;
            }
        }
        Ok(())
    }
}
