//! The clauses that say what is to be invented.

use std::collections::BTreeMap;

use super::Invention;
use super::mirrors::Mirrors;
use crate::base::parity::Parity;
use crate::document::Document;
use crate::solver::formula::{Formula, Literal, TRUE};
use crate::solver::portfolio::Model;
use crate::solver::space::{Cell, Cells, Layer, Space, ordered};

/// Where the box is, after the first phase.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    /// It stays, and so must hold a ship once that has moved. This is the quicker question.
    Fixed,
    /// It goes wherever each phase of a ship is.
    Following,
}

/// Every phase of a pattern in a box.
pub struct Design<'a> {
    pub formula: Formula,
    room: Room,
    /// From the first phase to the one that is the first again, moved.
    phases: Vec<Layer<'a>>,
    /// The box, in reading order.
    pub cells: Vec<Cell>,
}

fn prime_factors(number: u32) -> impl Iterator<Item = u32> {
    let is_prime = |factor: &u32| (2..*factor).all(|divisor| !factor.is_multiple_of(divisor));
    (2..=number).filter(move |factor| number.is_multiple_of(*factor)).filter(is_prime)
}

impl<'a> Design<'a> {
    /// `none` is empty.
    pub fn new(
        invention: &Invention,
        setting: &Document,
        space: &mut Space,
        room: Room,
        none: &'a Cells,
    ) -> Design<'a> {
        let (dx, dy) = invention.displacement;
        let mut formula = Formula::new();
        let mut phases = Vec::new();
        for generation in 0..invention.period {
            // No cell goes faster than light.
            let margin = if room == Room::Following { generation } else { 0 };
            let reach = space.rectangle(&invention.frame().grown(margin));
            phases.push(Layer::new(&mut formula, &reach, none));
        }
        let cells = ordered(&phases[0].unknown_cells());
        let moved = cells.iter().map(|&(x, y)| ((x + dx, y + dy), phases[0].at((x, y))));
        let (inside, outside): (Vec<_>, Vec<_>) = moved
            .partition(|(cell, _)| room == Room::Following || phases[0].unknown.contains_key(cell));
        outside.into_iter().for_each(|(_, literal)| formula.add(&[!literal]));
        phases.push(Layer { unknown: inside.into_iter().collect(), alive: none });

        for (generation, pair) in (0_u32..).zip(phases.windows(2)) {
            let mut affected = space.around(&pair[0].unknown_cells(), 1);
            affected.extend(pair[1].unknown_cells());
            space.step(&mut formula, Parity::of(generation), &pair[0], &pair[1], &affected);
        }
        let mut design = Design { formula, room, phases, cells };
        if room == Room::Following {
            design.limit_span(|cell| cell.0, invention.size[0]);
            design.limit_span(|cell| cell.1, invention.size[1]);
        }
        design.formula.add(&design.first());
        if let Some(most) = invention.binding_max_cells() {
            design.formula.at_most(&design.first(), most as usize);
        }
        design.forbid_shorter_periods(invention, setting);
        design.keep_template(invention);
        design.mirror(&invention.mirrors(invention.symmetry), space);
        design
    }

    /// The formula with more clauses, which the design does not keep.
    pub fn with(&mut self, add: impl FnOnce(&mut Design)) -> Formula {
        let own = self.formula.clone();
        add(self);
        std::mem::replace(&mut self.formula, own)
    }

    /// The literals of the first phase, in reading order.
    pub fn first(&self) -> Vec<Literal> {
        self.cells.iter().map(|&cell| self.phases[0].at(cell)).collect()
    }

    /// The live cells of each phase.
    pub fn found(&self, model: &Model) -> Vec<Cells> {
        self.phases[..self.phases.len() - 1].iter().map(|phase| phase.found(model)).collect()
    }

    /// Keeps each phase within so many columns, or rows.
    fn limit_span(&mut self, line_of: fn(&Cell) -> i64, most: u32) {
        for phase in &self.phases[1..self.phases.len() - 1] {
            // For each line, whether a live cell is in it or before it.
            let mut has_begun = BTreeMap::new();
            let cells = ordered(&phase.unknown_cells());
            for cell in &cells {
                has_begun.entry(line_of(cell)).or_insert_with(|| self.formula.variable());
            }
            for (&earlier, &later) in has_begun.values().zip(has_begun.values().skip(1)) {
                self.formula.add(&[!earlier, later]);
            }
            for cell in cells {
                let line = line_of(&cell);
                self.formula.add(&[!phase.at(cell), has_begun[&line]]);
                if let Some(&too_early) = has_begun.get(&(line - i64::from(most))) {
                    self.formula.add(&[!phase.at(cell), !too_early]);
                }
            }
        }
    }

    fn forbid_shorter_periods(&mut self, invention: &Invention, setting: &Document) {
        let (dx, dy) = invention.displacement;
        for parts in prime_factors(invention.period).map(i64::from) {
            let period = i64::from(invention.period) / parts;
            let way = ((dx / parts) as i32, (dy / parts) as i32);
            if dx % parts != 0 || dy % parts != 0 || !setting.rule.is_same_after(period, way) {
                continue;
            }
            let later = &self.phases[period as usize];
            let mut differences = Vec::new();
            for &(x, y) in &self.cells {
                let moved = later.at((x + dx / parts, y + dy / parts));
                differences.push(self.formula.differ(self.phases[0].at((x, y)), moved));
            }
            // A cell that has come in from outside the box is a difference too.
            for (x, y) in ordered(&later.unknown_cells()) {
                if !self.phases[0].unknown.contains_key(&(x - dx / parts, y - dy / parts)) {
                    differences.push(later.at((x, y)));
                }
            }
            self.formula.add(&differences);
        }
    }

    fn keep_template(&mut self, invention: &Invention) {
        let Some(template) = &invention.template else { return };
        let (left, top) = self.cells[0];
        for &(x, y) in &self.cells {
            if let Some(is_alive) = template.at(x - left, y - top) {
                let literal = self.phases[0].at((x, y));
                self.formula.add(&[if is_alive { literal } else { !literal }]);
            }
        }
    }

    /// Makes every phase symmetric about the middle of the box, in one of these ways.
    pub fn mirror(&mut self, ways: &[Mirrors], space: &Space) {
        let (middle_x, middle_y) = space.cell(&Default::default());
        let mut choices = Vec::new();
        for mirrors in ways {
            let is_chosen = if ways.len() == 1 { TRUE } else { self.formula.variable() };
            choices.push(is_chosen);
            for phase in &self.phases[..self.phases.len() - 1] {
                for (x, y) in ordered(&phase.unknown_cells()) {
                    for (u, v) in mirrors.images((x - middle_x, y - middle_y)) {
                        let image = phase.at((u + middle_x, v + middle_y));
                        self.formula.add(&[!is_chosen, !phase.at((x, y)), image]);
                    }
                }
            }
        }
        self.formula.add(&choices);
    }

    /// Of the places where a pattern fits in the box, keeps the one at the top left.
    pub fn push_into_corner(&mut self) {
        let (left, top) = self.cells[0];
        let in_box = if self.room == Room::Fixed { &self.phases } else { &self.phases[..1] };
        let on_edge = |is_on_edge: &dyn Fn(&Cell) -> bool| {
            let edge = Vec::from_iter(self.cells.iter().copied().filter(is_on_edge));
            Vec::from_iter(in_box.iter().flat_map(|phase| edge.iter().map(|&cell| phase.at(cell))))
        };
        let edges = [on_edge(&|cell| cell.0 == left), on_edge(&|cell| cell.1 == top)];
        edges.iter().for_each(|edge| self.formula.add(edge));
    }

    /// Forbids the first phase to have just these cells.
    pub fn forbid(&mut self, cells: &Cells) {
        let differs = |cell: &Cell| {
            let literal = self.phases[0].at(*cell);
            if cells.contains(cell) { !literal } else { literal }
        };
        let clause = Vec::from_iter(self.cells.iter().map(differs));
        self.formula.add(&clause);
    }
}
