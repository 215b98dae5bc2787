//! Splitting an object as Catagolue does: into as many parts as can each do alone what it does there.
//!
//! Cells that touch, in one generation or from one to the next, form *islands*. Islands act on each other
//! in one way only: together they keep dead a cell that some of them alone would bring to life. Each
//! such cell makes the offending part join another beside it, and the finest outcome is kept. So a
//! bi-block is two blocks, and a pulsar, whose quarters need each other, is one object.

use rustc_hash::FxHashMap;

use crate::lab::cells::{self, Cell, Sets};
use crate::lab::object::Object;
use crate::rule::table::{self, Neighbourhood, Table};

/// The most ways of joining parts that are tried. After that the first way is taken.
const MAX_TRIES: usize = 5_000;

/// The live neighbours of a cell that stays dead: each one's island, and its bit in the rule's index.
type Ring = Vec<(usize, usize)>;

pub fn split(object: &Object, rule: &Table, neighbourhood: Neighbourhood) -> Vec<Object> {
    let touches = |bit: &usize| (neighbourhood.mask() | table::CENTRE) >> bit & 1 == 1;
    let period = object.phases.len();
    let starts = Vec::from_iter(
        object
            .phases
            .iter()
            .scan(0, |total, phase| Some(std::mem::replace(total, *total + phase.len()))),
    );
    let mut islands = Sets::new(object.phases.iter().map(Vec::len).sum());
    let mut rings = Vec::new();
    for (time, phase) in object.phases.iter().enumerate() {
        let (next, (dx, dy)) =
            ((time + 1) % period, if time + 1 == period { object.displacement } else { (0, 0) });
        let mut around = FxHashMap::<(i32, i32), Ring>::default();
        for (number, cell) in (starts[time]..).zip(phase) {
            for (bit, (x, y)) in (0..9).filter(touches).map(|bit| (bit, table::offset(bit))) {
                around
                    .entry((cell.y - y as i32, cell.x - x as i32))
                    .or_default()
                    .push((number, 1 << bit));
            }
        }
        let mut around = Vec::from_iter(around);
        around.sort_unstable_by_key(|(place, _)| *place);
        for ((y, x), ring) in around {
            let later =
                cells::find(&object.phases[next], x - dx, y - dy).map(|place| starts[next] + place);
            match later.or_else(|| cells::find(phase, x, y).map(|place| starts[time] + place)) {
                Some(centre) => {
                    ring.iter().for_each(|&(neighbour, _)| islands.join(centre, neighbour))
                }
                None => rings.push(ring),
            }
        }
    }
    rings.retain(|ring| {
        ring.iter().any(|&(cell, _)| islands.leader(cell) != islands.leader(ring[0].0))
    });
    let numbered = object
        .phases
        .iter()
        .enumerate()
        .flat_map(|(time, phase)| phase.iter().map(move |&cell| (time, cell)));
    let parts = finest(islands, &rings, rule, &mut MAX_TRIES.clone()).gather(numbered);
    parts.into_iter().map(|cells| part(&cells, object)).collect()
}

/// Joins parts until none of them alone gives birth in a ring.
fn finest(mut parts: Sets, rings: &[Ring], rule: &Table, tries: &mut usize) -> Sets {
    let offence = |parts: &mut Sets| {
        rings.iter().find_map(|ring| {
            let owners = Vec::from_iter(ring.iter().map(|&(cell, _)| parts.leader(cell)));
            let index = |part: usize| {
                ring.iter()
                    .zip(&owners)
                    .filter(|(_, owner)| **owner == part)
                    .map(|((_, bit), _)| bit)
                    .sum()
            };
            let offender = *owners.iter().find(|&&part| rule.get(index(part)))?;
            let mut others = Vec::from_iter(owners.into_iter().filter(|&part| part != offender));
            others.sort_unstable();
            others.dedup();
            Some((offender, others))
        })
    };
    while let Some((offender, others)) = offence(&mut parts) {
        if others.len() == 1 || *tries == 0 {
            parts.join(offender, others[0]);
            continue;
        }
        *tries = tries.saturating_sub(others.len() + rings.len() / 16);
        let outcomes = others.into_iter().map(|other| {
            let mut joined = parts.clone();
            joined.join(offender, other);
            finest(joined, rings, rule, tries)
        });
        return outcomes.max_by_key(Sets::count).unwrap_or(parts);
    }
    parts
}

/// The object that some cells of `whole` make, with its own shortest period.
fn part(cells: &[(usize, Cell)], whole: &Object) -> Object {
    let mut phases = vec![Vec::new(); whole.phases.len()];
    cells.iter().for_each(|&(time, cell)| phases[time].push(cell));
    let back = (1..phases.len())
        .find_map(|period| Some((period, cells::translation(&phases[0], &phases[period])?)));
    let (period, displacement) = back.unwrap_or((phases.len(), whole.displacement));
    phases.truncate(period);
    Object::new(phases, displacement)
}
