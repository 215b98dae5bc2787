//! The viewer: keys and the mouse become actions of the player, or open a dialogue.

use std::time::Duration;

use planeur::{Budget, Document, Message, Settings, message};
use planeur_host::environment;
use planeur_view::{Action, Command, Key, Player, Tool, Zooms};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use super::dialog::{Dialog, Question, Step};
use super::field;
use crate::console::Console;
use crate::failure::Outcome;
use crate::input::Input;

pub const ZOOMS: Zooms = Zooms::Doubling(4);

pub struct Viewer<'a> {
    pub player: Player,
    pub console: &'a Console,
    pub settings: Settings,
    pub memory: u64,
    pub colors: bool,
    /// Where the cells are drawn.
    pub field: Rect,
    pub dialog: Option<Dialog>,
    /// What the last key or click led to.
    pub notice: Option<Message>,
    /// The file that was last opened or saved.
    pub file: Option<String>,
    /// Whether the fate is wanted, once the screen has said so.
    pub identifying: bool,
    pub done: bool,
}

impl<'a> Viewer<'a> {
    pub fn new(
        input: &Input,
        settings: Settings,
        console: &'a Console,
        colors: bool,
    ) -> Viewer<'a> {
        Viewer {
            player: Player::new(
                input.titled(),
                settings.clone(),
                ZOOMS,
                environment::random_seed(),
            ),
            console,
            settings,
            memory: input.memory,
            colors,
            field: Rect::default(),
            dialog: None,
            notice: None,
            file: None,
            identifying: false,
            done: false,
        }
    }

    /// Lets the player compute. Returns how long it may then wait, or `None` for as long as it likes.
    pub fn work(&mut self, clock: &mut dyn FnMut() -> f64) -> Option<Duration> {
        let wait = self.player.work(clock).map_err(Into::into);
        self.report(wait).flatten().map(Duration::from_secs_f64)
    }

    pub fn identify(&mut self, budget: &mut dyn Budget) {
        let fate = self.player.document().identify_within(
            Document::IDENTIFY_LIMIT,
            &self.settings,
            budget,
        );
        if let Some(fate) = self.report(fate.map_err(Into::into)) {
            self.notice = Some(fate.describe());
        }
        self.identifying = false;
    }

    pub fn take(&mut self, event: &Event) {
        let outcome = match event {
            Event::Key(key) if event.is_key_press() => {
                self.notice = None;
                match self.dialog.take() {
                    Some(dialog) => self.converse(dialog, key),
                    None => self.key(key),
                }
            }
            Event::Mouse(mouse) if self.dialog.is_none() => self.mouse(mouse),
            _ => Ok(()),
        };
        self.report(outcome);
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        Ok(self.player.act(action)?)
    }

    /// Shows what went wrong, or what the player warns of.
    pub fn report<T>(&mut self, outcome: Outcome<T>) -> Option<T> {
        self.notice = self.player.take_notice().or(self.notice.take());
        outcome.map_err(|failure| self.notice = failure.into_message()).ok()
    }

    fn key(&mut self, key: &KeyEvent) -> Outcome {
        let name = match key.code {
            KeyCode::Char(letter) => letter.to_string(),
            code @ (KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down) => {
                format!("Arrow{code:?}")
            }
            KeyCode::Esc => "Escape".to_owned(),
            KeyCode::F(number) => format!("F{number}"),
            code => format!("{code:?}"),
        };
        // AltGr comes as both Control and Alt.
        let [shift, control, alt] = [KeyModifiers::SHIFT, KeyModifiers::CONTROL, KeyModifiers::ALT]
            .map(|held| key.modifiers.contains(held));
        let command = match name.as_str() {
            "c" if control => Some(Command::Quit),
            "h" if control => Some(Command::Act(Action::Step((-1).into()))),
            name => Key { name, shift, control: control != alt }.command(),
        };
        command.map_or(Ok(()), |command| self.obey(command))
    }

    fn obey(&mut self, command: Command) -> Outcome {
        let ask = |question, text: &str| Some(Dialog::Line(question, text.to_owned()));
        match command {
            Command::Act(action) => {
                self.act(action.clone())?;
                self.notice = match action {
                    Action::Tool(_) => {
                        Some(message!("play-tool", tool = self.player.tool().describe()))
                    }
                    Action::NextPen => Some(message!("play-pen", state = self.player.pen())),
                    _ => None,
                };
            }
            Command::Identify => {
                (self.identifying, self.notice) = (true, Some(message!("play-thinking")))
            }
            Command::GoTo => self.dialog = ask(Question::Generation, ""),
            Command::Rule => self.dialog = ask(Question::Rule, ""),
            Command::Grid => self.dialog = ask(Question::Grid, ""),
            Command::Open => self.dialog = ask(Question::Open, ""),
            Command::Save => self.dialog = ask(Question::Save, self.file.as_deref().unwrap_or("")),
            Command::Gallery => self.dialog = Some(Dialog::Gallery(0)),
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Quit => self.unless_unsaved(Step::Quit)?,
            _ => {}
        }
        Ok(())
    }

    fn mouse(&mut self, mouse: &MouseEvent) -> Outcome {
        let pixel = field::pixel(self.field, mouse.column, mouse.row);
        let inside = self.field.contains((mouse.column, mouse.row).into());
        self.act(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) if inside => Action::Press(pixel, None),
            MouseEventKind::Down(_) if inside => Action::Press(pixel, Some(Tool::Pan)),
            MouseEventKind::Drag(_) => Action::Point(pixel),
            MouseEventKind::Moved if inside => Action::Point(pixel),
            MouseEventKind::Up(_) => Action::Release,
            MouseEventKind::ScrollUp => Action::Zoom(1, Some(pixel)),
            MouseEventKind::ScrollDown => Action::Zoom(-1, Some(pixel)),
            _ => return Ok(()),
        })
    }
}
