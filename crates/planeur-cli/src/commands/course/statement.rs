//! A challenge as text in a terminal.

use planeur::course::{Cell, Cells, Challenge, Task};
use planeur::{Message, message};

use crate::console::Console;
use crate::failure::Outcome;

/// Its words, its pictures, and how to answer.
pub fn statement(challenge: &Challenge, console: &Console) -> Outcome<String> {
    let language = console.language;
    let mut parts = vec![format!("{}\n{}\n", challenge.title(language), challenge.text(language))];
    for (caption, cells) in challenge.pictures()? {
        parts.push(format!("{}\n{}", console.say(&caption), picture(challenge, &cells, None)));
    }
    let choices = challenge.choices(language).into_iter().zip(1..);
    parts.push(choices.map(|(choice, number)| format!("{number}. {choice}\n")).collect());
    let lines = means(challenge).into_iter().map(|line| console.say(&line) + "\n");
    parts.push(lines.collect());
    parts.retain(|part| !part.is_empty());
    Ok(parts.join("\n"))
}

/// What the pupil may do, and how to type it.
fn means(challenge: &Challenge) -> Vec<Message> {
    let mut lines = challenge.places();
    if let Some(id) = challenge.watch() {
        lines.push(message!("statement-watch", id = id));
    }
    for (name, count) in challenge.pieces() {
        lines.push(message!("statement-piece", name = name.as_str(), count = *count));
    }
    match challenge.task() {
        Task::Choose => lines.push(message!("statement-choose")),
        Task::Formula => lines.push(message!("statement-formula")),
        _ if challenge.max_cells() == Some(0) => {}
        _ => lines.push(message!("statement-cells")),
    }
    if challenge.drawings().len() > 1 {
        lines.push(message!("statement-drawings", count = challenge.drawings().len()));
    }
    if challenge.task() == Task::Parents {
        lines.push(message!("statement-none"));
    }
    lines
}

/// The board, with the last digit of each column above it, and one cell between brackets.
pub fn picture(challenge: &Challenge, cells: &Cells, marked: Option<Cell>) -> String {
    let board = challenge.board().region();
    let columns = String::from_iter((0..board.width).map(|x| format!(" {}", x % 10)));
    let mut text = format!("   {columns}\n");
    for y in 0..board.height {
        let mut row = format!("{y:3}");
        for x in 0..=board.width {
            row.push(match marked {
                Some(cell) if cell == (x, y) && x < board.width => '[',
                Some(cell) if cell == (x - 1, y) && x > 0 => ']',
                _ => ' ',
            });
            if x < board.width {
                row.push(if cells.contains(&(x, y)) { 'O' } else { '.' });
            }
        }
        text += row.trim_end();
        text.push('\n');
    }
    text
}
