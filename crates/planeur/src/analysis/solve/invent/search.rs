//! Finding the patterns of a design, one after another.
//!
//! If a short search finds none, symmetric ones get a try, as they have half the unknown cells. A find is then
//! made as small as a few short searches can, and it and its copies are forbidden.

use super::Invention;
use super::design::Design;
use super::mirrors::Mirrors;
use crate::analysis::solve::effort::Effort;
use crate::base::error::Result;
use crate::base::geometry::Symmetry;
use crate::base::isometry::Isometry;
use crate::document::Document;
use crate::rule::Topology;
use crate::solver::portfolio::{Answer, Model};
use crate::solver::space::{Cell, Cells, Space};
use crate::soup::SoupSymmetry;

/// The conflicts of the first round, and of one try at fewer cells.
const FIRST_ROUND: u64 = 8_000;
const SHRINKING: u64 = 1_000;

/// Fewer cells are asked for only while the counter has at most so many clauses.
const MAX_COUNTER: usize = 100_000;

/// The symmetries to try.
const SYMMETRIES: [&str; 6] = ["D2_x", "D2_+1", "D2_+2", "C2_1", "C2_2", "C2_4"];

/// How long to look for one pattern.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    OneRound,
    ToTheLimit,
}

pub struct Inventor<'a, 'b> {
    invention: &'a Invention,
    setting: &'a Document,
    space: &'a Space,
    design: Design<'a>,
    pub effort: &'a mut Effort<'b>,
    pub is_exhausted: bool,
    /// The symmetries that may still give a find.
    symmetries: Vec<Mirrors>,
}

impl<'a, 'b> Inventor<'a, 'b> {
    pub fn new(
        invention: &'a Invention,
        setting: &'a Document,
        space: &'a Space,
        design: Design<'a>,
        effort: &'a mut Effort<'b>,
    ) -> Inventor<'a, 'b> {
        let is_free = invention.template.is_none() && invention.symmetry == SoupSymmetry::default();
        let known = SYMMETRIES.iter().filter(|_| is_free).filter_map(|name| name.parse().ok());
        let symmetries = known.flat_map(|symmetry| invention.mirrors(symmetry)).collect();
        Inventor { invention, setting, space, design, effort, is_exhausted: false, symmetries }
    }

    /// Whether a pattern does the same anywhere in the box, and nothing ties it to a place.
    fn is_movable(&self) -> bool {
        self.invention.template.is_none() && self.setting.topology == Topology::PLANE
    }

    /// The cells of each phase of a new pattern.
    pub fn next(&mut self, patience: Patience) -> Result<Option<Vec<Cells>>> {
        let Some(mut model) = self.find(patience)? else { return Ok(None) };
        self.effort.done += 1;
        // A small box has only small patterns, and a count takes most of them anyway.
        let is_worth_shrinking = patience == Patience::ToTheLimit || self.invention.count == 1;
        while is_worth_shrinking && let Some(smaller) = self.shrink(&model)? {
            model = smaller;
        }
        let phases = self.design.found(&model);
        self.forbid_copies(&phases);
        Ok(Some(phases))
    }

    fn find(&mut self, patience: Patience) -> Result<Option<Model>> {
        let is_anywhere = self.invention.symmetry == SoupSymmetry::default()
            && self.setting.rule.is_same_after(0, (1, 0));
        let is_cornered = is_anywhere && self.is_movable();
        let plain = self.design.with(|design| {
            if is_cornered {
                design.push_into_corner();
            }
        });
        let mut conflicts = FIRST_ROUND;
        for round in 0.. {
            match self.effort.solve(&plain, conflicts, round)? {
                Answer::Satisfied(model) => return Ok(Some(model)),
                Answer::Impossible => self.is_exhausted = true,
                Answer::Unknown => {}
            }
            if self.is_exhausted || self.effort.is_spent() || patience == Patience::OneRound {
                break;
            }
            if let Some(model) = self.find_symmetric(conflicts / 4, round)? {
                return Ok(Some(model));
            }
            conflicts = conflicts.saturating_mul(4);
        }
        Ok(None)
    }

    fn find_symmetric(&mut self, conflicts: u64, seed: u64) -> Result<Option<Model>> {
        let mut at = 0;
        while let Some(mirrors) = self.symmetries.get(at..=at) {
            let formula = self.design.with(|design| design.mirror(mirrors, self.space));
            match self.effort.solve(&formula, conflicts, seed)? {
                Answer::Satisfied(model) => return Ok(Some(model)),
                Answer::Impossible => _ = self.symmetries.remove(at),
                Answer::Unknown => at += 1,
            }
        }
        Ok(None)
    }

    /// A pattern with fewer cells, if one is easy to find.
    fn shrink(&mut self, model: &Model) -> Result<Option<Model>> {
        let first = self.design.first();
        let population = first.iter().filter(|&&cell| model.holds(cell)).count();
        if first.len() * population > MAX_COUNTER {
            return Ok(None);
        }
        let formula = self.design.with(|design| design.formula.at_most(&first, population - 1));
        Ok(match self.effort.solve(&formula, SHRINKING, 0)? {
            Answer::Satisfied(smaller) => Some(smaller),
            _ => None,
        })
    }

    /// Forbids the finds of other boxes, unless the effort is spent first.
    pub fn forbid_earlier(&mut self, finds: &[Vec<Cells>]) -> Result<()> {
        for phases in finds {
            if !self.effort.allows(&self.design.formula)? {
                break;
            }
            self.forbid_copies(phases);
        }
        Ok(())
    }

    fn forbid_copies(&mut self, phases: &[Cells]) {
        if self.invention.template.is_some() || self.invention.count == 1 {
            return self.design.forbid(&phases[0]);
        }
        let Document { rule, topology, .. } = self.setting;
        // Any other edge ties a pattern to its place.
        let is_alike_everywhere = *topology == Topology::PLANE || topology.is_plain_torus();
        let mut symmetries = rule.symmetries();
        symmetries.retain(|isometry| {
            let is_identity = isometry.sixths == 0 && isometry.symmetry == Symmetry::Identity;
            is_identity || self.space.has_symmetry(*isometry) && keeps_grid(*isometry, *topology)
        });
        for (generation, phase) in (0..).zip(phases) {
            if !is_alike_everywhere {
                if rule.is_same_after(generation, (0, 0)) {
                    self.design.forbid(phase);
                }
                continue;
            }
            for isometry in &symmetries {
                let image = Vec::from_iter(phase.iter().map(|&(x, y)| isometry.apply(x, y)));
                for ((dx, dy), copy) in places_in(&self.design.cells, &image, *topology) {
                    if rule.is_same_after(generation, (dx as i32, dy as i32)) {
                        self.design.forbid(&copy);
                    }
                }
            }
        }
    }
}

/// Whether the plane or a plain torus is its own image.
fn keeps_grid(isometry: Isometry, topology: Topology) -> bool {
    let [width, height] = topology.sides();
    width == height || isometry.sixths == 0 && !isometry.symmetry.steps().0
}

/// Each move that brings some cells into a box, with where they then are. The box is in reading order.
fn places_in(room: &[Cell], cells: &[Cell], topology: Topology) -> Vec<((i64, i64), Cells)> {
    let ((left, top), (right, bottom)) = (room[0], room[room.len() - 1]);
    let is_in_box = |(x, y): &Cell| (left..=right).contains(x) && (top..=bottom).contains(y);
    let place = |&(x, y): &Cell| {
        let (dx, dy) = (x - cells[0].0, y - cells[0].1);
        let moved = cells.iter().map(|(x, y)| topology.source(x + dx, y + dy).filter(is_in_box));
        Some(((dx, dy), moved.collect::<Option<Cells>>()?))
    };
    room.iter().filter_map(place).collect()
}
