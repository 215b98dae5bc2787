//! The finds of one invention, over all the boxes that it tries.

use super::Invention;
use super::design::{Design, Room};
use super::search::{Inventor, Patience};
use crate::analysis::fate::Fate;
use crate::analysis::solve::effort::Effort;
use crate::analysis::solve::finds::identified;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::document::Document;
use crate::solver::space::{Cells, Space};
use crate::universe::Settings;

pub struct Collection<'a> {
    /// The box that was asked for.
    pub frame: Rect,
    pub setting: &'a Document,
    pub settings: &'a Settings,
    pub space: Space,
    pub effort: Effort<'a>,
    /// The cells of each phase of each find.
    pub phases: Vec<Vec<Cells>>,
    pub patterns: Vec<(Document, Fate)>,
}

impl Collection<'_> {
    /// Takes the new patterns of a box, up to the count. Returns whether it is proved that none is left.
    pub fn take_all(
        &mut self,
        invention: &Invention,
        room: Room,
        patience: Patience,
    ) -> Result<bool> {
        if self.patterns.len() as u64 >= invention.count || self.effort.is_spent() {
            return Ok(false);
        }
        let Document { rule, topology, .. } = self.setting;
        let none = Cells::default();
        let design = Design::new(invention, self.setting, &mut self.space, room, &none);
        let mut search =
            Inventor::new(invention, self.setting, &self.space, design, &mut self.effort);
        search.forbid_earlier(&self.phases)?;
        while (self.patterns.len() as u64) < invention.count
            && let Some(phases) = search.next(patience)?
        {
            let found = Document::new(self.space.pattern(&phases[0])).with_rule(rule.clone());
            let found =
                Document { frame: Some(self.frame.clone()), ..found.with_topology(*topology) };
            match identified(found, invention.period, invention.displacement, self.settings) {
                Ok(find) => self.patterns.push(find),
                Err(error) => search.effort.stop_or_fail(error)?,
            }
            self.phases.push(phases);
        }
        Ok(search.is_exhausted)
    }
}
