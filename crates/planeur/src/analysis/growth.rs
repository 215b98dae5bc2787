//! Showing that a pattern grows for ever. `docs/analysis.md` gives the argument.

use std::sync::Arc;

use num_integer::Integer;

use crate::base::error::Result;
use crate::engine::Work;
use crate::object::cells::{self, Cell, Offset};
use crate::object::interval::Interval;
use crate::object::periodic::{self, AXES, Object, Placed};
use crate::object::{Classifier, PATIENCE, RADII, Sorted, Watch, meetings};

/// A source's period is sought among so many multiples of the population's.
const MULTIPLES: i64 = 8;

/// The most objects at the front of a train that are checked one by one.
const MAX_PEELED: usize = 200;

/// About what it takes to hold a train against one other thing.
const PAIR_WORK: Work = 200;

/// A gun, a puffer or a rake: cells that come back, perhaps moved, beside something new.
struct Source {
    head: Placed,
    /// What its first period leaves.
    output: Vec<Placed>,
}

/// An object and, if it is a source's output, all the copies that follow it.
#[derive(Clone)]
struct Train<'a> {
    first: Placed,
    source: Option<&'a Placed>,
}

/// Where a train is along an axis at some time, and how fast its parts go.
struct Envelope {
    places: Interval,
    speeds: Interval,
}

impl Train<'_> {
    fn single(placed: &Placed) -> Train<'static> {
        Train { first: placed.clone(), source: None }
    }

    /// The train without its first object.
    fn rest(&self, head: &Placed) -> Self {
        let Placed { object, offset, time } = self.first.clone();
        let (dx, dy) = head.object.displacement;
        Train {
            first: Placed {
                object,
                offset: (offset.0 + dx, offset.1 + dy),
                time: time + head.object.period(),
            },
            ..*self
        }
    }

    /// A copy first goes at the source's speed and then at its own, so the whole train lies between the two.
    fn envelope(&self, axis: usize, time: i64) -> Envelope {
        let mut speeds = Interval::point(self.first.speed(axis));
        speeds.include(Interval::point(self.source.unwrap_or(&self.first).speed(axis)));
        let low = self.first.bounds(axis, time, speeds.low).low;
        let high = self.first.bounds(axis, time, speeds.high).high;
        Envelope { speeds, places: Interval { low, high } }
    }

    /// Whether no object of this train ever comes within `gap` of one of the other.
    fn avoids(&self, other: &Train, gap: i32, effort: usize) -> bool {
        let mut a = self.clone();
        let mut b = other.clone();
        for _ in 0..effort {
            let time = a.first.time.max(b.first.time);
            let behind = |a: &Train, b: &Train, axis: usize| {
                let a = a.envelope(axis, time);
                let b = b.envelope(axis, time);
                a.places.high + periodic::reach(axis, gap) < b.places.low
                    && a.speeds.high <= b.speeds.low
            };
            if (0..AXES.len()).any(|axis| behind(&a, &b, axis) || behind(&b, &a, axis)) {
                return true;
            }
            // No line parts them yet: take the earliest object off a train, and check it alone.
            if a.source.is_none() || b.source.is_some() && b.first.time < a.first.time {
                std::mem::swap(&mut a, &mut b);
            }
            let Some(head) = a.source else {
                return a.first.meeting(&b.first, time, gap).is_none();
            };
            if !Train::single(&a.first).avoids(&b, gap, effort) {
                return false;
            }
            a = a.rest(head);
        }
        false
    }
}

/// So many cells more every so many generations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    pub cells: u64,
    pub generations: u64,
}

pub struct Growth {
    /// The generations after which all the sources have come back.
    pub period: i64,
    /// The mean over the phases of what they leave, in the fewest periods that make it whole.
    pub mean: Rate,
}

impl Growth {
    fn of(sources: &[Source], least_period: i64) -> Growth {
        let period =
            sources.iter().fold(least_period, |all, source| all.lcm(&source.head.object.period()));
        let outputs = || {
            sources
                .iter()
                .flat_map(|source| source.output.iter().map(move |output| (source, &output.object)))
        };
        let periods = outputs().fold(1, |all: i64, (_, output)| all.lcm(&output.period()));
        let gain = |(source, output): (&Source, &Arc<Object>)| {
            let copies = period / source.head.object.period();
            let over_phases: usize = output.phases.iter().map(Vec::len).sum();
            copies * over_phases as i64 * (periods / output.period())
        };
        let cells: i64 = outputs().map(gain).sum();
        let common = cells.gcd(&periods);
        let mean = Rate {
            cells: (cells / common) as u64,
            generations: (periods / common * period) as u64,
        };
        Growth { period, mean }
    }
}

/// How the cells grow for ever, if that can be shown. Its period is a multiple of `period`.
pub fn prove(
    classifier: &mut Classifier,
    cells: &[Cell],
    time: i64,
    period: i64,
    watch: Watch,
) -> Result<Option<Growth>> {
    let mut sorted = classifier.sort(cells, time, watch)?;
    // A ship whose spark is a cluster of its own is no source.
    classifier.widen(&mut sorted, RADII[0], PATIENCE, watch)?;
    classifier.unite(&mut sorted, watch)?;
    for radius in RADII {
        let mut rest = sorted.clone();
        let mut sources = Vec::new();
        let groups = rest.take_surroundings(radius * classifier.isolated.gap() / 2, watch)?;
        for group in &groups {
            let Some(source) = source(classifier, group, time, period, watch)? else { break };
            sources.push(source);
        }
        if sources.len() == groups.len()
            && sources.iter().any(|source| !source.output.is_empty())
            && never_meet(&sources, &rest, classifier.isolated.gap(), watch)?
        {
            return Ok(Some(Growth::of(&sources, period)));
        }
    }
    Ok(None)
}

/// Runs cells alone, to see whether they come back beside objects that repeat.
fn source(
    classifier: &mut Classifier,
    cells: &[Cell],
    time: i64,
    period: i64,
    watch: Watch,
) -> Result<Option<Source>> {
    let mut later = cells.to_vec();
    for elapsed in (1..=MULTIPLES).map(|multiple| multiple * period) {
        classifier.isolated.load(&later, time + elapsed - period)?;
        classifier.isolated.advance(period, watch)?;
        later = classifier.isolated.cells()?;
        let holds = |offset: &Offset| {
            cells::moved(cells, *offset).all(|cell| later.binary_search(&cell).is_ok())
        };
        let offsets = later.iter().map(|cell| (cell.x - cells[0].x, cell.y - cells[0].y));
        let Some(offset) =
            offsets.filter(holds).find(|&offset| classifier.repeats(offset, elapsed))
        else {
            continue;
        };
        let back = (-offset.0, -offset.1);
        let output = Vec::from_iter(
            later.iter().copied().filter(|cell| cells.binary_search(&cell.moved(back)).is_err()),
        );
        if let Some(output) = classifier.ash(&output, time + elapsed, period, watch)?
            && let Some(phases) = classifier.phases(cells, time, elapsed, watch)?
        {
            return Ok(Some(Source {
                head: Placed {
                    object: Arc::new(Object::new(phases, offset)),
                    offset: (0, 0),
                    time,
                },
                output,
            }));
        }
    }
    Ok(None)
}

fn never_meet(sources: &[Source], rest: &Sorted, gap: i32, watch: Watch) -> Result<bool> {
    let singles = Vec::from_iter(
        rest.objects.iter().chain(sources.iter().map(|source| &source.head)).cloned(),
    );
    if !meetings::never(&singles, rest.time, gap, watch)? {
        return Ok(false);
    }
    let trains = sources.iter().flat_map(|source| {
        source.output.iter().map(|first| Train { first: first.clone(), source: Some(&source.head) })
    });
    let trains = Vec::from_iter(trains);
    let clear = |(number, train): (usize, &Train)| {
        let Some(head) = train.source else { return false };
        let is_head = |placed: &Placed| Arc::ptr_eq(&placed.object, &head.object);
        // A source repeats, so what holds for its first output holds for each later one.
        let first = Train::single(&train.first);
        let avoids_single = |single: &Placed| {
            let moving = if is_head(single) { &first } else { train };
            moving.avoids(&Train::single(single), gap, MAX_PEELED)
        };
        let avoids_train = |(other_number, other): (usize, &Train)| match other.source {
            Some(source) if is_head(source) => first.avoids(&other.rest(head), gap, MAX_PEELED),
            _ => other_number < number || train.avoids(other, gap, MAX_PEELED),
        };
        singles.iter().all(avoids_single) && trains.iter().enumerate().all(avoids_train)
    };
    for train in trains.iter().enumerate() {
        watch(PAIR_WORK * (singles.len() + trains.len()) as Work)?;
        if !clear(train) {
            return Ok(false);
        }
    }
    Ok(true)
}
