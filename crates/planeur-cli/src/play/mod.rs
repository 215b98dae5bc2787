//! `planeur play`: the terminal, and the loop that feeds the viewer.

mod dialog;
mod field;
mod screen;
#[cfg(test)]
mod tests;
mod viewer;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use planeur::{Progress, message};
use planeur_host::environment;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::{cursor, execute};

use self::viewer::Viewer;
use crate::args::Source;
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::{input, signals};

/// The shortest time between two paintings during a run.
const FRAME: Duration = Duration::from_millis(25);

pub fn play(source: &Source, console: &Console) -> Outcome {
    let input = input::load(source, console)?.into_drawn()?;
    let piped = source.pattern.as_ref().is_some_and(|path| path == "-");
    if !io::stdout().is_terminal() || !(piped || io::stdin().is_terminal()) {
        return Err(Failure::Refusal(message!("play-no-terminal"), None));
    }
    let colors = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    // Opening a card would freeze the screen, and every frame would have to be copied back from it.
    let settings = environment::settings(input.memory)?.gpu(None);
    let mut viewer = Viewer::new(&input, settings, console, colors);
    let file = source.pattern.as_ref().filter(|path| path.is_file());
    viewer.file = file.map(|path| path.display().to_string());
    let outcome = take_terminal().and_then(|mut terminal| run(&mut viewer, &mut terminal));
    restore();
    Ok(outcome.map_err(planeur::Error::from)?)
}

/// From now on a panic or a signal restores the terminal too.
fn take_terminal() -> io::Result<DefaultTerminal> {
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        hook(panic);
    }));
    signals::before_exit(restore);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGQUIT])?;
        std::thread::spawn(move || {
            for signal in &mut signals {
                restore();
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
    let terminal = ratatui::try_init()?;
    execute!(io::stdout(), EnableMouseCapture).map(|()| terminal)
}

/// If this fails, there is no terminal left to restore.
fn restore() {
    _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show);
    _ = ratatui::try_restore();
}

fn run(viewer: &mut Viewer, terminal: &mut DefaultTerminal) -> io::Result<()> {
    let start = Instant::now();
    let mut next_frame = start;
    while !viewer.done {
        let wait = viewer.work(&mut || start.elapsed().as_secs_f64());
        if wait.is_none_or(|wait| wait > FRAME) || Instant::now() >= next_frame {
            terminal.draw(|frame| screen::draw(viewer, frame))?;
            next_frame = Instant::now() + FRAME;
        }
        if viewer.identifying {
            viewer.identify(&mut |_: &Progress| !interrupts());
            continue;
        }
        // Paused, it sleeps until there is input. All input that waits is taken before the next painting.
        let mut ready = wait.map_or(Ok(true), event::poll)?;
        while ready && !viewer.done {
            viewer.take(&event::read()?);
            ready = event::poll(Duration::ZERO)?;
        }
    }
    Ok(())
}

/// Whether a key has been pressed. Other input is dropped.
fn interrupts() -> bool {
    let waiting = std::iter::from_fn(|| event::poll(Duration::ZERO).ok()?.then(event::read)?.ok());
    waiting.into_iter().any(|event| event.is_key_press())
}
