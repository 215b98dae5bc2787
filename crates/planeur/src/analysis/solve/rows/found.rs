//! The whole patterns of a search, each kept once.

use rustc_hash::FxHashSet;

use super::question::Question;
use super::set::Row;
use crate::analysis::fate::Fate;
use crate::analysis::solve::finds::identified;
use crate::base::error::Result;
use crate::document::Document;
use crate::rule::Rule;
use crate::solver::space::Cell;
use crate::universe::Settings;

/// What a find takes with its fate and its report, and what each of its cells adds.
const FIND_BYTES: u64 = 4_000;
const CELL_BYTES: u64 = 40;

#[derive(Default)]
pub struct Found {
    pub patterns: Vec<(Document, Fate)>,
    /// Those of each pattern.
    pub rows: Vec<Vec<Row>>,
    shapes: FxHashSet<Vec<Cell>>,
    /// About the memory that they take.
    pub bytes: u64,
}

impl Found {
    pub fn count(&self) -> u64 {
        self.patterns.len() as u64
    }

    /// Keeps a pattern in its smallest phase, unless it is a copy of another.
    pub fn keep(&mut self, rows: &[Row], question: &Question, settings: &Settings) -> Result<()> {
        let phases = Vec::from_iter((0..question.period).map(|phase| question.phase(rows, phase)));
        let shape = shape(&phases, &question.rule);
        if self.shapes.contains(&shape) {
            return Ok(());
        }
        let smallest =
            question.document(phases.into_iter().min_by_key(Vec::len).unwrap_or_default());
        self.patterns.push(identified(smallest, question.period, question.displacement, settings)?);
        self.bytes += FIND_BYTES + CELL_BYTES * shape.len() as u64;
        self.rows.push(rows.to_vec());
        self.shapes.insert(shape);
        Ok(())
    }
}

/// What a pattern has in common with its copies: the least of all the ways to lay it down.
fn shape(phases: &[Vec<Cell>], rule: &Rule) -> Vec<Cell> {
    let mut images = Vec::new();
    for isometry in rule.symmetries() {
        for cells in phases {
            let mut image = Vec::from_iter(cells.iter().map(|&(x, y)| isometry.apply(x, y)));
            image.sort_unstable();
            let (left, top) = image.first().copied().unwrap_or_default();
            images.push(Vec::from_iter(image.iter().map(|(x, y)| (x - left, y - top))));
        }
    }
    images.into_iter().min().unwrap_or_default()
}
