//! A part of the search, which can be put down and taken up again.

use super::order::Order;
use super::set::Row;
use super::strip::Strip;

/// All the patterns that begin with the first `fixed` rows, and that come no earlier than `rows` in the order of a
/// dictionary. The earlier ones have been tried.
pub struct Branch {
    pub rows: Vec<Row>,
    pub fixed: usize,
    /// Whether those that begin with all of `rows` have been tried too.
    pub is_tried: bool,
}

impl Branch {
    /// The whole search.
    pub fn root(order: &Order) -> Branch {
        Branch { rows: vec![0; order.start()], fixed: order.start(), is_tried: false }
    }

    /// Fixes one more row, and gives the branch of the other choices for it.
    pub fn split(&mut self) -> Branch {
        self.fixed += 1;
        Branch { rows: self.rows[..self.fixed].to_vec(), fixed: self.fixed - 1, is_tried: true }
    }
}

/// All that the rows after these depend on. A state and its mirror image count as one, where they are twins.
pub fn state(rows: &[Row], order: &Order, strip: &Strip) -> Box<[Row]> {
    let last = &rows[rows.len() - order.state_rows..];
    let image = last.iter().map(|&row| strip.reversed(row));
    let others = [Lacks::of(rows, order, strip).0, order.place(rows.len()) as Row];
    if strip.has_twins && image.clone().lt(last.iter().copied()) {
        image.chain(others).collect()
    } else {
        last.iter().copied().chain(others).collect()
    }
}

/// What the rows so far have yet to show, as bits. The rest of a pattern depends on this and on its last rows.
#[derive(Clone, Copy, PartialEq)]
pub struct Lacks(u16);

impl Lacks {
    /// A row that is not its own mirror image, where only one of a pattern and its image is sought.
    const ASYMMETRY: u16 = 1;
    const LIFE: u16 = 2;
    /// From this bit on: that the period is not so many times shorter, for each of [`Order::repeats`].
    const FULL_PERIOD: u16 = 4;

    fn at_start(order: &Order, strip: &Strip) -> Lacks {
        let periods = (Lacks::FULL_PERIOD << order.repeats.len()) - Lacks::FULL_PERIOD;
        let asymmetry = if strip.has_twins { Lacks::ASYMMETRY } else { 0 };
        Lacks(asymmetry | Lacks::LIFE | periods)
    }

    /// What these rows lack, if each of them was allowed.
    pub fn of(rows: &[Row], order: &Order, strip: &Strip) -> Lacks {
        let mut lacks = Lacks::at_start(order, strip);
        for length in order.start() + 1..=rows.len() {
            if lacks.0 == 0 {
                break;
            }
            lacks = lacks.after(&rows[..length], order, strip).unwrap_or(lacks);
        }
        lacks
    }

    /// What is still lacking after the last of these rows. It is `None` if another branch has the same patterns.
    #[inline]
    pub fn after(mut self, rows: &[Row], order: &Order, strip: &Strip) -> Option<Lacks> {
        if self.0 == 0 {
            return Some(self);
        }
        let last = rows.len() - 1;
        let row = rows[last];
        // Any phase may be the first, and any row.
        if self.0 & Lacks::LIFE != 0 && row == 0 {
            return None;
        }
        self.0 &= !Lacks::LIFE;
        if self.0 & Lacks::ASYMMETRY != 0 && row != strip.reversed(row) {
            if row > strip.reversed(row) {
                return None;
            }
            self.0 &= !Lacks::ASYMMETRY;
        }
        for (number, &distance) in order.repeats.iter().enumerate() {
            if order.turn(last) >= distance && row != rows[last - distance] {
                self.0 &= !(Lacks::FULL_PERIOD << number);
            }
        }
        Some(self)
    }

    /// Whether a pattern that ended here would be an answer.
    pub fn is_answer(self) -> bool {
        self.0 & !Lacks::ASYMMETRY == 0
    }

    /// Whether it would be no answer, nor add to the period of another pattern below it.
    pub fn is_useless_part(self, order: &Order) -> bool {
        let periods = (self.0 / Lacks::FULL_PERIOD).count_ones() as usize;
        periods > 0 && periods == order.repeats.len()
    }
}
