//! The key under a picture: its rule, its states, and the signs of birth and death.

use super::dot::{Change, Dot};
use super::figure::Figure;
use super::font::{LINE, measure};
use super::illustrator::{Illustrator, PAD};
use super::pen::Pen;
use super::shape::{Anchor, Shape};
use crate::base::State;
use crate::message;
use crate::rule::Rule;

/// The highest state that a key names.
const LAST_STATE: State = 31;

/// The side of a sign, the way from it to its words, and the room that it adds to them.
const SIGN: i32 = 18;
const INDENT: i32 = 24;
const ROOM: i32 = 40;

/// Lines of items.
pub struct Key(Vec<Vec<Item>>);

#[derive(Clone)]
struct Item {
    sign: Option<Dot>,
    words: String,
}

impl Item {
    fn width(&self) -> i32 {
        measure(&self.words) + self.sign.map_or(0, |_| ROOM)
    }
}

fn width(line: &[Item]) -> i32 {
    line.iter().map(Item::width).sum()
}

impl Illustrator {
    /// The key that is asked for, in lines of some width.
    pub(super) fn key(&self, rule: &Rule, most: i32) -> Key {
        let item = |sign, words| Item { sign, words: self.say(&words) };
        let mut groups = Vec::new();
        if self.legend {
            let state =
                |state| item(Some(Dot { state, ..Dot::default() }), rule.describe_state(state));
            groups.push(vec![item(None, rule.describe())]);
            groups.push(Vec::from_iter((1..=rule.highest_state().min(LAST_STATE)).map(state)));
        }
        if self.why && !self.bare {
            let sign = |state, change| Some(Dot { state, change: Some(change), ..Dot::default() });
            groups.push(vec![
                item(sign(0, Change::Birth), message!("why-key-birth")),
                item(sign(1, Change::Death), message!("why-key-death")),
            ]);
        }
        let mut lines = Vec::new();
        for group in groups {
            let mut line = Vec::new();
            for item in group {
                if !line.is_empty() && width(&line) + item.width() > most {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(item);
            }
            lines.push(line);
        }
        Key(lines)
    }
}

impl Key {
    pub fn height(&self) -> i32 {
        self.0.len() as i32 * (LINE + PAD / 2)
    }

    /// Draws it in the middle of a figure's width, from `top` down.
    pub fn draw(&self, figure: &mut Figure, top: i32, pen: &Pen) {
        let pen = pen.sized(SIGN);
        for (number, line) in (0..).zip(&self.0) {
            let y = top + number * (LINE + PAD / 2);
            let mut x = (figure.size[0] as i32 - width(line)) / 2;
            for item in line {
                let mut left = x;
                if let Some(dot) = item.sign {
                    left += (ROOM - INDENT) / 2;
                    figure.shapes.push(Shape::Block([left, y + 1, SIGN, SIGN], pen.palette.dead));
                    pen.draw(dot, [left, y + 1], &mut figure.shapes);
                    left += INDENT;
                }
                figure.text([left, y], Anchor::Start, &item.words);
                x += item.width();
            }
        }
    }
}
