//! What a search is asked, and how that lies in its own columns and rows.

use std::fmt;

use super::set::Row;
use super::strip::{Mirror, Strip};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Symmetry;
use crate::base::message::Message;
use crate::document::Document;
use crate::message;
use crate::pattern::Pattern;
use crate::rule::{Rule, Site};
use crate::solver::space::Cell;
use crate::soup::SoupSymmetry;

/// The most cells of a row. A set of such rows takes 2 kB.
const MAX_CELLS: usize = 14;
const MAX_PERIOD: u32 = 100;

pub struct Question {
    pub rule: Rule,
    pub width: u32,
    pub period: u32,
    pub displacement: (i64, i64),
    pub symmetry: SoupSymmetry,
}

impl Question {
    pub fn check(&self) -> Result<()> {
        let Question { rule, width, period, displacement: (dx, dy), symmetry } = self;
        let is_plain = rule.states() == 2 && rule.reach() == 1 && rule.is_uniform();
        let (kind, fault) =
            if !is_plain || rule.has_b0() || rule.next(Site::default(), |_, _| 0) != 0 {
                (ErrorKind::Rule, message!("rows-rule", rule = rule.to_string()))
            } else if *dx != 0 && *dy != 0 {
                (ErrorKind::Number, message!("rows-move", way = format!("{dx},{dy}")))
            } else if self.mirror().is_none() {
                (ErrorKind::Number, message!("rows-symmetry", symmetry = symmetry.to_string()))
            } else if self.cells() == 0 || *period == 0 {
                (ErrorKind::Number, message!("rows-empty"))
            } else if self.cells() > MAX_CELLS {
                (
                    ErrorKind::Limit,
                    message!("rows-wide", width = *width, limit = MAX_CELLS, twice = 2 * MAX_CELLS),
                )
            } else if *period > MAX_PERIOD {
                (ErrorKind::Limit, message!("rows-period", period = *period, limit = MAX_PERIOD))
            } else {
                return Ok(());
            };
        Err(Error::new(kind, fault))
    }

    pub fn describe(&self) -> Message {
        let Question { width, period, displacement: (dx, dy), symmetry, .. } = self;
        let way = format!("{dx},{dy}");
        message!(
            "rows-question",
            width = *width,
            period = *period,
            way = way,
            symmetry = symmetry.to_string()
        )
    }

    fn mirror(&self) -> Option<Mirror> {
        match &self.symmetry.to_string()[..] {
            "C1" => Some(Mirror::None),
            "D2_+1" => Some(Mirror::Odd),
            "D2_+2" => Some(Mirror::Even),
            _ => None,
        }
    }

    /// Those of a row that no mirror gives.
    pub fn cells(&self) -> usize {
        let width = self.width as usize;
        match self.mirror() {
            Some(Mirror::Odd) => width.div_ceil(2),
            Some(Mirror::Even) => width / 2,
            _ => width,
        }
    }

    /// How far a ship goes in a period.
    pub fn shift(&self) -> u64 {
        (self.displacement.0 + self.displacement.1).unsigned_abs()
    }

    /// The flip that turns the move of the search into the one that is asked. It is its own inverse.
    fn orientation(&self) -> Symmetry {
        let (dx, dy) = self.displacement;
        // At the speed of light, the search starts from the back.
        let way = if self.shift() == u64::from(self.period) { -1 } else { 1 };
        match (way * dx.signum(), way * dy.signum()) {
            (-1, _) => Symmetry::FlipDiagonal,
            (1, _) => Symmetry::FlipAntidiagonal,
            (_, 1) => Symmetry::FlipY,
            _ => Symmetry::Identity,
        }
    }

    /// The rule on rows of so many cells.
    pub fn strip(&self, cells: usize) -> Strip {
        let orientation = self.orientation();
        let mirror = self.mirror().unwrap_or(Mirror::None);
        Strip::new(cells, mirror, |is_alive| {
            let state = |x, y| {
                let (column, row) = orientation.apply(x, y);
                is_alive(column, row).into()
            };
            self.rule.next(Site::default(), state) == 1
        })
    }

    /// The cells of one of the generations that some rows hold.
    pub fn phase(&self, rows: &[Row], phase: u32) -> Vec<Cell> {
        let mirror = self.mirror().unwrap_or(Mirror::None);
        let own = rows.iter().skip(phase as usize).step_by(self.period as usize);
        let mut cells = Vec::new();
        for (line, &row) in (0..).zip(own) {
            cells.extend(mirror.columns(row).map(|column| self.orientation().apply(column, line)));
        }
        cells
    }

    /// Cells about the origin, under the rule.
    pub fn document(&self, cells: Vec<Cell>) -> Document {
        let cells = Pattern::from_cells(cells);
        let centre = cells.bounds().map(|bounds| bounds.centre()).unwrap_or_default();
        Document::new(cells.moved(-centre.x, -centre.y)).with_rule(self.rule.clone())
    }
}

/// The line that names it in a checkpoint.
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Question { width, period, displacement: (dx, dy), symmetry, .. } = self;
        let rule = self.strip(1).fingerprint();
        write!(f, "question {width} {period} {dx} {dy} {symmetry} {rule:016x}")
    }
}
