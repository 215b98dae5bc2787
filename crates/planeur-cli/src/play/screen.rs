//! The layout: a title, the cells, the figures with a sparkline, and a place for words.

use planeur::picture::text_plot;
use planeur::{Message, gallery, message};
use planeur_view::{Action, Key};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, List, ListState, Paragraph, Row, Table, Wrap};

use super::dialog::Dialog;
use super::field;
use super::viewer::{Viewer, ZOOMS};

pub fn draw(viewer: &mut Viewer, frame: &mut Frame) {
    let rows =
        [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(2)];
    let [title, field, figures, words] = frame.area().layout(&Layout::vertical(rows));
    if field != viewer.field && !field.is_empty() {
        let resized = viewer.act(Action::Screen(field::size(field), ZOOMS));
        viewer.report(resized);
        viewer.field = field;
    }
    field::draw(&viewer.player, field, frame.buffer_mut(), viewer.colors);
    draw_title(viewer, frame, title);
    draw_figures(viewer, frame, figures);
    let say = |message: &Message| viewer.console.say(message);
    let text = match &viewer.dialog {
        Some(Dialog::Line(question, typed)) => {
            say(&message!("labelled", label = question.describe(), text = typed.as_str())) + "▏"
        }
        Some(Dialog::Confirm(question, _)) => say(question),
        Some(Dialog::Gallery(typed, at)) => {
            let found = gallery::search(typed);
            say(&found.get(*at).map_or(message!("web-none-found"), |entry| entry.describe()))
        }
        Some(Dialog::Help) => say(&message!("play-mouse")),
        None => {
            let reason = || viewer.player.reason().map(|why| why.sentence().clone());
            let pasting = || viewer.player.is_pasting().then(|| message!("play-pasting"));
            let words = viewer.notice.clone().or_else(pasting).or_else(reason);
            say(&words.unwrap_or(message!("play-hint")))
        }
    };
    frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), words);
    match &viewer.dialog {
        Some(Dialog::Help) => draw_help(viewer, frame, field),
        Some(Dialog::Gallery(typed, at)) => draw_gallery(viewer, frame, field, typed, *at),
        _ => {}
    }
}

fn draw_title(viewer: &Viewer, frame: &mut Frame, area: Rect) {
    let document = viewer.player.heading();
    let say = |message| viewer.console.say(&message);
    let name = document
        .name()
        .or(viewer.file.as_deref())
        .map_or_else(|| say(message!("play-untitled")), planeur::printable);
    let unsaved = viewer.player.is_unsaved().then(|| say(message!("play-unsaved")));
    let parts =
        Vec::from_iter([name, say(document.describe_named_setting())].into_iter().chain(unsaved));
    frame.render_widget(Line::from(format!(" {}", parts.join(" · "))).reversed(), area);
}

fn draw_figures(viewer: &Viewer, frame: &mut Frame, area: Rect) {
    let player = &viewer.player;
    let state = match (player.is_playing(), player.is_working()) {
        (true, _) => message!("play-running"),
        (_, true) => message!("play-working"),
        _ => message!("play-paused"),
    };
    let parts =
        [player.describe(), state, player.speed().describe()].map(|part| viewer.console.say(&part));
    // Cut off, a place would read as another.
    let room = usize::from(area.width)
        .saturating_sub(parts.iter().map(|part| part.chars().count() + 3).sum());
    let place = player
        .cursor()
        .map(|cell| format!("{},{}", cell.x, cell.y))
        .filter(|place| place.len() < room);
    let text = format!(" {} ", Vec::from_iter(parts.into_iter().chain(place)).join(" · "));
    let width = Constraint::Length(text.chars().count() as u16);
    let [words, spark] = area.layout(&Layout::horizontal([width, Constraint::Fill(1)]));
    frame.render_widget(Line::from(text).bold(), words);
    let past =
        player.populations().iter().take_while(|sample| sample.generation <= *player.generation());
    let past = Vec::from_iter(past.map(|sample| sample.population.to_f64()));
    let recent = &past[past.len().saturating_sub(spark.width.into())..];
    frame.render_widget(
        Line::from(text_plot(recent, spark.width.into(), 1).trim_end()).right_aligned(),
        spark,
    );
}

fn draw_help(viewer: &Viewer, frame: &mut Frame, area: Rect) {
    let block = Block::bordered().title(viewer.console.say(&message!("play-keys")));
    let lines = Vec::from_iter(
        Key::help().into_iter().map(|line| line.map(|part| viewer.console.say(&part))),
    );
    let area = area
        .centered(Constraint::Length(84), Constraint::Length(lines.len().div_ceil(2) as u16 + 2));
    let halves: [Rect; 2] =
        block.inner(area).layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(1));
    frame.render_widget(Clear, area);
    frame.render_widget(block, area);
    for (half, lines) in halves.into_iter().zip(lines.chunks(lines.len().div_ceil(2))) {
        let keys = lines.iter().map(|[keys, _]| keys.chars().count()).max().unwrap_or(0) as u16;
        let rows = lines
            .iter()
            .map(|[keys, effect]| Row::new([keys.as_str().bold(), effect.as_str().into()]));
        frame
            .render_widget(Table::new(rows, [Constraint::Length(keys), Constraint::Fill(1)]), half);
    }
}

fn draw_gallery(viewer: &Viewer, frame: &mut Frame, area: Rect, typed: &str, at: usize) {
    let lines = gallery::search(typed).into_iter().map(|entry| {
        format!(
            " {:26}{}",
            entry.name(viewer.console.language),
            viewer.console.say(&entry.group().describe())
        )
    });
    let block =
        Block::bordered().title(viewer.console.say(&message!("play-gallery", text = typed)) + "▏");
    let list =
        List::new(lines).block(block).highlight_style(Style::new().reversed()).scroll_padding(3);
    let area = area.centered_horizontally(Constraint::Length(50));
    frame.render_widget(Clear, area);
    frame.render_stateful_widget(list, area, &mut ListState::default().with_selected(Some(at)));
}
