//! Which of many objects meet, without trying every pair.
//!
//! The objects are put in a bounding volume hierarchy: a tree whose nodes bound the places and the speeds
//! of all that is below them. It divides first by velocity, and then by place. Two nodes whose bounds never
//! come near each other hold no pair that meets.

use std::ops::Range;

use super::Watch;
use super::interval::Interval;
use super::periodic::{AXES, Placed, reach};
use crate::base::error::Result;
use crate::engine::Work;

/// The most objects in a node that is not divided.
const LEAF_OBJECTS: usize = 16;

/// About what it takes to place an object in a node, or to try a pair.
const OBJECT_WORK: Work = 50;

/// Visits the pairs of objects of one velocity that come within `gap` from `from` on.
pub fn companions(
    objects: &[Placed],
    from: i64,
    gap: i32,
    watch: Watch,
    mut visit: impl FnMut(usize, usize),
) -> Result<()> {
    let tree = Tree::new(objects, from, gap, watch)?;
    tree.pairs(0, 0, &mut Companions { objects, from, gap, visit: &mut visit }, watch)
}

/// The first time from `from` on, and before `end`, when two objects may be within `gap`.
pub fn first(
    objects: &[Placed],
    from: i64,
    end: i64,
    gap: i32,
    watch: Watch,
) -> Result<Option<i64>> {
    let mut earliest = Earliest { objects, from, gap, time: end };
    Tree::new(objects, from, gap, watch)?.pairs(0, 0, &mut earliest, watch)?;
    Ok((earliest.time < end).then_some(earliest.time))
}

/// Whether no two objects ever come within `gap` from `from` on.
pub fn never(objects: &[Placed], from: i64, gap: i32, watch: Watch) -> Result<bool> {
    Ok(first(objects, from, i64::MAX, gap, watch)?.is_none())
}

/// Is given two objects' numbers, and how many generations back they may be near each other.
type PastVisitor<'a> = &'a mut dyn FnMut([usize; 2], Range<i64>) -> Result<()>;

/// Visits the pairs that may be within `gap` in so many generations before `time`.
pub fn past(
    objects: &[Placed],
    time: i64,
    generations: i64,
    gap: i32,
    watch: Watch,
    visit: PastVisitor,
) -> Result<()> {
    let mut query = Past { objects, time, generations, gap, visit };
    Tree::new(objects, time, gap, watch)?.pairs(0, 0, &mut query, watch)
}

/// What is sought among the pairs.
trait Query {
    /// The times that it is about, counted from that of the tree.
    fn times(&self) -> Interval {
        Interval::FUTURE
    }

    /// Whether to look into two nodes that first come near after `delay` generations.
    fn wants(&self, a: &Bounds, b: &Bounds, delay: f64) -> bool;

    fn try_pair(&mut self, a: usize, b: usize) -> Result<()>;
}

struct Companions<'a> {
    objects: &'a [Placed],
    from: i64,
    gap: i32,
    visit: &'a mut dyn FnMut(usize, usize),
}

impl Query for Companions<'_> {
    fn wants(&self, a: &Bounds, b: &Bounds, _: f64) -> bool {
        let mut speeds = a.speeds.iter().zip(&b.speeds);
        speeds.all(|(a, b)| a.low <= b.high && b.low <= a.high)
    }

    fn try_pair(&mut self, a: usize, b: usize) -> Result<()> {
        let first = &self.objects[a];
        let second = &self.objects[b];
        if first.has_velocity_of(second) && first.meeting(second, self.from, self.gap).is_some() {
            (self.visit)(a, b);
        }
        Ok(())
    }
}

struct Earliest<'a> {
    objects: &'a [Placed],
    from: i64,
    gap: i32,
    time: i64,
}

impl Query for Earliest<'_> {
    fn wants(&self, _: &Bounds, _: &Bounds, delay: f64) -> bool {
        self.from.saturating_add(delay as i64) < self.time
    }

    fn try_pair(&mut self, a: usize, b: usize) -> Result<()> {
        let meeting = self.objects[a].meeting(&self.objects[b], self.from, self.gap);
        self.time = meeting.map_or(self.time, |time| time.min(self.time));
        Ok(())
    }
}

struct Past<'a, 'b> {
    objects: &'a [Placed],
    time: i64,
    generations: i64,
    gap: i32,
    visit: PastVisitor<'b>,
}

impl Query for Past<'_, '_> {
    fn times(&self) -> Interval {
        Interval { low: -(self.generations as f64), high: -1.0 }
    }

    fn wants(&self, _: &Bounds, _: &Bounds, _: f64) -> bool {
        true
    }

    fn try_pair(&mut self, a: usize, b: usize) -> Result<()> {
        let overlap = self.objects[a].overlap(&self.objects[b], self.time, self.times(), self.gap);
        let Some(Interval { low, high }) = overlap else { return Ok(()) };
        (self.visit)([a, b], -high as i64..(-low as i64).saturating_add(1))
    }
}

/// Along each axis, where some objects are at first, and how fast they go.
struct Bounds {
    places: [Interval; AXES.len()],
    speeds: [Interval; AXES.len()],
}

impl Bounds {
    fn of<'a>(objects: impl Iterator<Item = &'a Placed>, time: i64) -> Bounds {
        let mut bounds = Bounds { places: [Interval::EMPTY; _], speeds: [Interval::EMPTY; _] };
        for object in objects {
            for axis in 0..AXES.len() {
                let speed = object.speed(axis);
                bounds.places[axis].include(object.bounds(axis, time, speed));
                bounds.speeds[axis].include(Interval::point(speed));
            }
        }
        bounds
    }

    /// The generations until the two may be within `gap` along every axis, if they are within some `times`.
    /// Those are all in the future, or all in the past.
    fn delay(&self, other: &Bounds, times: Interval, gap: i32) -> Option<f64> {
        let is_past = times.high < 0.0;
        let mut times = if is_past { times.negated() } else { times };
        for axis in 0..AXES.len() {
            for (behind, ahead) in [(self, other), (other, self)] {
                let distance = ahead.places[axis].low - behind.places[axis].high - reach(axis, gap);
                let [chaser, leader] = if is_past { [ahead, behind] } else { [behind, ahead] };
                let closing = chaser.speeds[axis].high - leader.speeds[axis].low;
                if closing > 0.0 {
                    times.low = times.low.max(distance / closing);
                } else if distance > 0.0 {
                    return None;
                } else if closing < 0.0 {
                    times.high = times.high.min(distance / closing);
                }
            }
        }
        (times.low <= times.high).then_some(times.low)
    }
}

struct Node {
    bounds: Bounds,
    /// Its objects' places in [`Tree::order`].
    members: Range<usize>,
    children: Option<[usize; 2]>,
}

struct Tree<'a> {
    objects: &'a [Placed],
    /// The objects' numbers, those of each node together.
    order: Vec<usize>,
    /// The root first.
    nodes: Vec<Node>,
    gap: i32,
}

impl<'a> Tree<'a> {
    fn new(objects: &'a [Placed], time: i64, gap: i32, watch: Watch) -> Result<Tree<'a>> {
        let mut tree =
            Tree { objects, order: Vec::from_iter(0..objects.len()), nodes: Vec::new(), gap };
        tree.add_node(0..objects.len(), time, watch)?;
        Ok(tree)
    }

    fn add_node(&mut self, members: Range<usize>, time: i64, watch: Watch) -> Result<usize> {
        watch(OBJECT_WORK * members.len() as Work)?;
        let objects = self.objects;
        let numbers = &mut self.order[members.clone()];
        let bounds = Bounds::of(numbers.iter().map(|&number| &objects[number]), time);
        let cut = (numbers.len() > LEAF_OBJECTS).then(|| divide(objects, numbers, &bounds, time));
        let node = self.nodes.len();
        self.nodes.push(Node { bounds, members: members.clone(), children: None });
        if let Some(cut) = cut {
            let left = self.add_node(members.start..members.start + cut, time, watch)?;
            let right = self.add_node(members.start + cut..members.end, time, watch)?;
            self.nodes[node].children = Some([left, right]);
        }
        Ok(node)
    }

    /// Tries the pairs that have an object in each of two nodes, or both in one if they are the same.
    fn pairs(&self, a: usize, b: usize, query: &mut impl Query, watch: Watch) -> Result<()> {
        let first = &self.nodes[a];
        let second = &self.nodes[b];
        let delay = first.bounds.delay(&second.bounds, query.times(), self.gap);
        if !delay.is_some_and(|delay| query.wants(&first.bounds, &second.bounds, delay)) {
            return Ok(());
        }
        match (first.children, second.children) {
            (Some([left, right]), _) if a == b => {
                self.pairs(left, left, query, watch)?;
                self.pairs(right, right, query, watch)?;
                self.pairs(left, right, query, watch)
            }
            (Some(children), _) if first.members.len() >= second.members.len() => {
                children.into_iter().try_for_each(|child| self.pairs(child, b, query, watch))
            }
            (_, Some(children)) => {
                children.into_iter().try_for_each(|child| self.pairs(a, child, query, watch))
            }
            _ => {
                for one in first.members.clone() {
                    let others =
                        if a == b { one + 1..second.members.end } else { second.members.clone() };
                    for other in others {
                        query.try_pair(self.order[one], self.order[other])?;
                    }
                }
                watch(OBJECT_WORK * (first.members.len() * second.members.len()) as Work)
            }
        }
    }
}

/// Puts some objects' numbers in two groups, and returns the size of the first.
fn divide(objects: &[Placed], numbers: &mut [usize], bounds: &Bounds, time: i64) -> usize {
    if let Some(axis) = (0..2).find(|&axis| bounds.speeds[axis].length() > 0.0) {
        let is_fast = |number: &usize| objects[*number].speed(axis) > bounds.speeds[axis].low;
        numbers.sort_unstable_by_key(is_fast);
        return numbers.partition_point(|number| !is_fast(number));
    }
    let axis = usize::from(bounds.places[1].length() > bounds.places[0].length());
    let place = |number: &usize| objects[*number].bounds(axis, time, bounds.speeds[axis].low).low;
    numbers.select_nth_unstable_by(numbers.len() / 2, |a, b| place(a).total_cmp(&place(b)));
    numbers.len() / 2
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::Arc;

    use super::*;
    use crate::document::Document;
    use crate::object::{Classifier, cells, unwatched};
    use crate::rule::Rule;
    use crate::rule::Topology;
    use crate::soup::split_mix;
    use crate::universe::Settings;

    #[test]
    fn the_tree_finds_what_trying_every_pair_finds() {
        let mut classifier =
            Classifier::new(&Settings::new().setup(&Rule::default()).unwrap(), Topology::PLANE)
                .unwrap();
        let kinds = ["2o$2o!", "3o!", "bo$2bo$3o!", "3o$o$bo!", "bo2bo$o$o3bo$4o!"].map(|rle| {
            let cells = cells::list(&rle.parse::<Document>().unwrap().pattern());
            Arc::new(classifier.isolate(&cells, 0, 4, &mut unwatched).unwrap().unwrap())
        });
        let mut seed = 1;
        for side in [60, 200, 1_000, 5_000, 30_000] {
            let mut below = |limit: u64| split_mix(&mut seed) % limit;
            let objects = Vec::from_iter((0..120).map(|_| Placed {
                object: kinds[below(5) as usize].clone(),
                offset: (below(side) as i32, below(side) as i32),
                time: below(4) as i64,
            }));
            let pairs = (0..objects.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            let meetings = Vec::from_iter(
                pairs.filter_map(|(a, b)| Some((a, b, objects[a].meeting(&objects[b], 7, 2)?))),
            );
            assert_eq!(
                first(&objects, 7, i64::MAX, 2, &mut unwatched).unwrap(),
                meetings.iter().map(|meeting| meeting.2).min()
            );
            let mut found = BTreeSet::new();
            let note = |a: usize, b: usize| assert!(found.insert((a.max(b), a.min(b))));
            companions(&objects, 7, 2, &mut unwatched, note).unwrap();
            let together =
                meetings.iter().filter(|(a, b, _)| objects[*a].has_velocity_of(&objects[*b]));
            assert_eq!(found, together.map(|&(a, b, _)| (a, b)).collect());
        }
    }
}
