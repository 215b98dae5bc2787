//! Aperiodic clusters with what lies around them, where the rest of their object may be.

use crate::base::error::Result;
use crate::object::cells::{self, Cell};
use crate::object::periodic::Placed;
use crate::object::{Sorted, Watch};

/// The sets of some objects, by their numbers, that may be part of a larger one: none; those of each
/// velocity; all but the ships of each speed, which may only be passing; and all.
pub(super) fn selections(objects: &[Placed]) -> Vec<Vec<usize>> {
    /// More kinds than this are debris.
    const MAX_KINDS: usize = 8;
    let select = |wanted: &dyn Fn(&Placed) -> bool| {
        Vec::from_iter((0..objects.len()).filter(|&number| wanted(&objects[number])))
    };
    let speed = |placed: &Placed| {
        let (dx, dy) = placed.object.displacement;
        (placed.object.period(), dx.abs().max(dy.abs()), dx.abs().min(dy.abs()))
    };
    let mut kinds = Vec::<&Placed>::new();
    for placed in objects {
        if kinds.len() < MAX_KINDS && !kinds.iter().any(|kind| kind.has_velocity_of(placed)) {
            kinds.push(placed);
        }
    }
    let mut selections = vec![Vec::new()];
    selections.extend(kinds.iter().map(|kind| select(&|placed| placed.has_velocity_of(kind))));
    let ships = kinds.iter().filter(|kind| kind.object.is_ship());
    selections.extend(ships.map(|kind| select(&|placed| speed(placed) != speed(kind))));
    selections.push(select(&|_| true));
    selections
}

impl Sorted {
    pub(super) fn append(&mut self, other: Sorted) {
        self.objects.extend(other.objects);
        self.aperiodic.extend(other.aperiodic);
    }

    /// Takes out the aperiodic clusters and the objects within `distance` of them, in groups that far apart.
    pub(super) fn take_groups(&mut self, distance: i32, watch: Watch) -> Result<Vec<Sorted>> {
        let time = self.time;
        let aperiodic = std::mem::take(&mut self.aperiodic);
        let near = self.take_near(&cells::merged(aperiodic.clone()), distance, watch)?;
        let members = Vec::from_iter(
            aperiodic.iter().cloned().chain(near.iter().map(|placed| placed.at(time).collect())),
        );
        let mut groups = Vec::new();
        for numbers in cells::link_lists(&members, distance, watch)?.gather(0..members.len()) {
            let (clusters, objects) =
                numbers.split_at(numbers.partition_point(|&number| number < aperiodic.len()));
            groups.push(Sorted {
                objects: objects
                    .iter()
                    .map(|number| near[number - aperiodic.len()].clone())
                    .collect(),
                aperiodic: clusters.iter().map(|&number| aperiodic[number].clone()).collect(),
                time,
            });
        }
        Ok(groups)
    }

    /// The aperiodic cells, and those of some of the objects.
    pub(super) fn cells_with(&self, members: &[usize]) -> Vec<Cell> {
        let objects = members.iter().map(|&member| self.objects[member].at(self.time).collect());
        cells::merged(self.aperiodic.iter().cloned().chain(objects))
    }
}
