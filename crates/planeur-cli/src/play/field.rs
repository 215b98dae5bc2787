//! The cells, in characters. A character counts as 2 × 4 pixels, which makes pixels about square: a cell
//! is a braille dot, half a character, or two characters and more.

use planeur::picture::{Change, Dot, Mark, Raster, Theme};
use planeur_view::Player;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

pub fn size(area: Rect) -> [u32; 2] {
    [2 * u32::from(area.width), 4 * u32::from(area.height)]
}

/// The first pixel of a character.
pub fn pixel(area: Rect, column: u16, row: u16) -> [i64; 2] {
    [2 * (i64::from(column) - i64::from(area.x)), 4 * (i64::from(row) - i64::from(area.y))]
}

pub fn draw(player: &Player, area: Rect, buffer: &mut Buffer, colors: bool) {
    let (raster, viewport) = (player.raster(), player.viewport());
    let starts = |axis: usize, at: i64| {
        let cell = |at: i64| viewport.cell_at(if axis == 0 { [at, 0] } else { [0, at] });
        cell(at) != cell(at - [2, 4][axis])
    };
    let firsts = Vec::from_iter((0..area.width).map(|column| starts(0, 2 * i64::from(column))));
    for row in 0..area.height {
        let top = starts(1, 4 * i64::from(row));
        for (column, &first) in (0..).zip(&firsts) {
            let corner = [2 * u32::from(column), 4 * u32::from(row)];
            let (letter, dot, mut style) = if viewport.scale().pixels() >= 4 {
                let dot = raster.at(corner);
                (large(dot, first, top), dot, Style::new())
            } else {
                small(&raster, corner)
            };
            if dot.state() == 0 && dot.change().is_none() && dot.mark().is_none() {
                style = style.add_modifier(Modifier::DIM);
            }
            if colors {
                style = style.patch(colored(&raster, dot));
            }
            buffer[(area.x + column, area.y + row)].set_char(letter).set_style(style);
        }
    }
    annotate(player, area, buffer, colors);
}

/// Writes the labels and the arrows over the cells.
fn annotate(player: &Player, area: Rect, buffer: &mut Buffer, colors: bool) {
    let ink = if colors { Color::Magenta } else { Color::Reset };
    let style = Style::reset().fg(ink).add_modifier(Modifier::BOLD);
    for ([column, row], text) in player.viewport().annotations_in_text(player.heading()) {
        let room = u32::from(area.width).saturating_sub(column) as usize;
        if room > 0 && row < area.height.into() {
            buffer.set_stringn(area.x + column as u16, area.y + row as u16, text, room, style);
        }
    }
}

/// A character of a large cell. It may be in the cell's `first` column, and in its `top` row.
fn large(dot: Dot, first: bool, top: bool) -> char {
    match (dot.change(), dot.state(), dot.mark()) {
        _ if dot.is_outside() => '░',
        (Some(Change::Birth), ..) => '+',
        (Some(Change::Death), ..) => '×',
        (_, 0, Some(Mark::Chosen)) => [']', '['][usize::from(first)],
        (_, 0, Some(_)) => ':',
        (_, 0, None) if dot.has_age() => '░',
        (_, 0, None) => [' ', '·'][usize::from(first && top)],
        (_, 1, None) => '█',
        (_, 1, Some(_)) => '▓',
        _ => '▒',
    }
}

/// A character of several cells, the one of them that matters most, and the style that marks it.
fn small(raster: &Raster, [x, y]: [u32; 2]) -> (char, Dot, Style) {
    let dots = Vec::from_iter((0..8).map(|at| raster.at([x + at % 2, y + at / 2])));
    let chief = dots
        .iter()
        .copied()
        .max_by_key(|dot| (dot.change().is_some(), dot.state() != 0))
        .unwrap_or_default();
    let letter =
        if dots.iter().all(|dot| dot.is_outside()) { '░' } else { raster.letter([x, y]) };
    let marked = dots.iter().any(|dot| dot.mark().is_some());
    (
        letter,
        chief,
        Style::new().add_modifier(if marked { Modifier::REVERSED } else { Modifier::empty() }),
    )
}

/// Live cells keep the terminal's own colour, so that they show on any ground.
fn colored(raster: &Raster, dot: Dot) -> Style {
    let ink = match (dot.change(), dot.mark(), dot.state()) {
        (Some(Change::Birth), ..) => Color::Green,
        (Some(Change::Death), ..) => Color::Red,
        (_, Some(Mark::Neighbour), _) => Color::Yellow,
        (_, Some(_), _) => Color::Cyan,
        (.., 0 | 1) if !dot.has_age() => Color::Reset,
        _ => {
            let color = raster.color(dot, Theme::Dark);
            let cube = color.into_iter().fold(0, |cube, part| 6 * cube + part / 43);
            Color::Indexed(16 + cube)
        }
    };
    let emphasis = if dot.change().is_some() { Modifier::BOLD } else { Modifier::empty() };
    Style::new().fg(ink).add_modifier(emphasis)
}
