//! Showing that a pattern grows for ever. `docs/analysis.md` gives the argument.

mod source;
mod stretch;

pub use self::source::{GrowthKind, GrowthSource};
use std::sync::Arc;

use num_integer::Integer;

use self::source::Emitter;
use self::stretch::Stretch;
use crate::base::error::Result;
use crate::engine::Work;
use crate::object::cells::{self, Cell, Offset};
use crate::object::interval::Interval;
use crate::object::isolated::CELL_WORK;
use crate::object::periodic::{self, AXES, Object, Placed};
use crate::object::{Classifier, MAX_LONE_PERIOD, RADII, Sorted, Watch, meetings};

/// A source's period is sought among so many multiples of the population's.
const MULTIPLES: i64 = 8;

/// The most objects at the front of a train that are checked one by one.
const MAX_PEELED: usize = 200;

/// About what it takes to hold a train against one other thing.
const PAIR_WORK: Work = 200;

/// A gun, a puffer or a rake: cells that come back, perhaps moved, beside something new.
#[derive(Clone)]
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

impl Envelope {
    fn of_stretch(stretch: &Stretch, axis: usize, time: i64) -> Envelope {
        let mut envelope = Envelope { places: Interval::EMPTY, speeds: Interval::EMPTY };
        for end in &stretch.ends {
            envelope.places.include(end.bounds(axis, time, end.speed(axis)));
            envelope.speeds.include(Interval::point(end.speed(axis)));
        }
        envelope
    }
}

/// Whether, along some axis, one of two things is wholly behind the other and never faster.
fn are_parted(envelopes: &dyn Fn(usize) -> [Envelope; 2], gap: i32) -> bool {
    (0..AXES.len()).any(|axis| {
        let behind = |a: &Envelope, b: &Envelope| {
            a.places.high + periodic::reach(axis, gap) < b.places.low
                && a.speeds.high <= b.speeds.low
        };
        let [a, b] = envelopes(axis);
        behind(&a, &b) || behind(&b, &a)
    })
}

impl Train<'_> {
    fn single(placed: &Placed) -> Train<'static> {
        Train { first: placed.clone(), source: None }
    }

    /// The train without its first object.
    fn rest(&self, head: &Placed) -> Self {
        Train { first: copy(&self.first, head, 1), ..*self }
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
            if are_parted(&|axis| [a.envelope(axis, time), b.envelope(axis, time)], gap) {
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
    /// Whether some of it grows in one piece.
    pub has_band: bool,
    pub emitters: Vec<Emitter>,
    /// The objects that no source has left.
    pub ash: Vec<Placed>,
}

/// The parts of a pattern that do not come back as they were.
#[derive(Default)]
struct Parts {
    sources: Vec<Source>,
    stretches: Vec<Stretch>,
}

/// So many cells, added up over so many phases, more every so many generations.
struct Gain {
    cells: i64,
    phases: i64,
    every: i64,
}

impl Parts {
    fn gains(&self) -> Vec<Gain> {
        let mut gains = Vec::new();
        for Source { head, output } in &self.sources {
            for Placed { object, .. } in output {
                let cells = object.phases.iter().map(Vec::len).sum::<usize>() as i64;
                gains.push(Gain { cells, phases: object.period(), every: head.object.period() });
            }
        }
        for stretch in &self.stretches {
            let cells = stretch.gains.iter().sum::<usize>() as i64;
            let period = stretch.gains.len() as i64;
            gains.push(Gain { cells, phases: period, every: period });
        }
        gains
    }

    fn grow_beside(&self, rest: &Sorted, gap: i32, watch: Watch) -> Result<bool> {
        Ok(!self.gains().is_empty()
            && self.stretches_have_room(rest, gap)
            && never_meet(&self.sources, rest, gap, watch)?)
    }

    /// Whether a line parts each stretch from everything else, for ever.
    fn stretches_have_room(&self, rest: &Sorted, gap: i32) -> bool {
        let singles = rest.objects.iter().chain(self.sources.iter().map(|source| &source.head));
        let mut others = Vec::from_iter(trains(&self.sources));
        for single in singles {
            others.push(Train::single(single));
        }
        self.stretches.iter().enumerate().all(|(number, stretch)| {
            let own = |axis, time| Envelope::of_stretch(stretch, axis, time);
            let avoids_train = |train: &Train| {
                let time = train.first.time;
                are_parted(&|axis| [own(axis, time), train.envelope(axis, time)], gap)
            };
            let avoids_stretch = |other: &Stretch| {
                let time = rest.time;
                are_parted(&|axis| [own(axis, time), Envelope::of_stretch(other, axis, time)], gap)
            };
            others.iter().all(avoids_train) && self.stretches[..number].iter().all(avoids_stretch)
        })
    }

    /// What is to be said of parts that are known to grow beside the rest.
    fn growth(
        self,
        rest: Sorted,
        least_period: i64,
        classifier: &mut Classifier,
        watch: Watch,
    ) -> Result<Growth> {
        let gains = self.gains();
        let heads = self.sources.iter().map(|source| source.head.object.period());
        let periods = gains.iter().map(|gain| gain.every).chain(heads);
        let period = periods.fold(least_period, |all, period| all.lcm(&period));
        let phases = gains.iter().fold(1, |all: i64, gain| all.lcm(&gain.phases));
        let cells: i64 = gains
            .iter()
            .map(|gain| period / gain.every * gain.cells * (phases / gain.phases))
            .sum();
        let common = cells.gcd(&phases);
        let mean =
            Rate { cells: (cells / common) as u64, generations: (phases / common * period) as u64 };

        let mut shortest = Vec::new();
        for source in &self.sources {
            shortest.push(source.with_own_period(classifier, watch)?);
        }
        let is_proved = never_meet(&shortest, &rest, classifier.gap(), watch)?;
        let sources = if is_proved { shortest } else { self.sources };
        let ash = without_trails(rest, &sources);
        let mut emitters = Vec::new();
        for Source { head, output } in sources.into_iter().filter(|one| !one.output.is_empty()) {
            let period = head.object.period();
            emitters.push(Emitter { period, displacement: head.object.displacement, output });
        }
        for stretch in &self.stretches {
            emitters.push(stretch.emitter(classifier, watch)?);
        }
        Ok(Growth { period, mean, has_band: !self.stretches.is_empty(), emitters, ash })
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
    let gap = classifier.gap();
    let mut sorted = classifier.sort(cells, time, watch)?;
    // A ship whose spark is a cluster of its own is no source.
    classifier.widen(&mut sorted, RADII[0], MAX_LONE_PERIOD, watch)?;
    classifier.unite(&mut sorted, watch)?;
    let mut tried = Vec::new();
    // The last try is of all the cells as one group.
    for radius in RADII.into_iter().map(Some).chain([None]) {
        let mut rest = sorted.clone();
        let groups = match radius {
            Some(radius) => rest.take_surroundings(radius * gap / 2, watch)?,
            None => {
                rest.objects.clear();
                vec![cells.to_vec()]
            }
        };
        if groups == tried {
            continue;
        }
        for parts in readings(classifier, &groups, time, period, watch)? {
            if parts.grow_beside(&rest, gap, watch)? {
                return parts.growth(rest, period, classifier, watch).map(Some);
            }
        }
        tried = groups;
    }
    Ok(None)
}

/// The ways to take each group for a source or a stretch. A puffer whose objects lie close looks like both,
/// though it is no source; so sources are preferred first, and then stretches.
fn readings(
    classifier: &mut Classifier,
    groups: &[Vec<Cell>],
    time: i64,
    period: i64,
    watch: Watch,
) -> Result<Vec<Parts>> {
    let mut first = Parts::default();
    let mut second = Parts::default();
    for group in groups {
        match read_group(classifier, group, time, period, watch)? {
            (None, None) => return Ok(Vec::new()),
            (Some(source), Some(stretch)) => {
                first.sources.push(source);
                second.stretches.push(stretch);
            }
            (source, stretch) => {
                for parts in [&mut first, &mut second] {
                    parts.sources.extend(source.clone());
                    parts.stretches.extend(stretch.clone());
                }
            }
        }
    }
    let differ = first.sources.len() != second.sources.len();
    Ok(if differ { vec![first, second] } else { vec![first] })
}

/// Runs a group alone, to see whether it is a source, a stretch or both.
fn read_group(
    classifier: &mut Classifier,
    group: &[Cell],
    time: i64,
    period: i64,
    watch: Watch,
) -> Result<(Option<Source>, Option<Stretch>)> {
    let mut later = group.to_vec();
    let mut stretch = None;
    for elapsed in (1..=MULTIPLES).map(|multiple| multiple * period) {
        classifier.isolated.load(&later, time + elapsed - period)?;
        classifier.isolated.advance(period, watch)?;
        later = classifier.isolated.cells()?;
        if stretch.is_none() {
            stretch = Stretch::prove(classifier, [group, &later], time, elapsed, watch)?;
        }
        let source = Source::prove(classifier, [group, &later], time, elapsed, period, watch)?;
        if source.is_some() {
            return Ok((source, stretch));
        }
    }
    Ok((None, stretch))
}

impl Source {
    /// The source that `cells` are, if `later`, which they become in `period`, is they again beside
    /// objects that come back within `patience`.
    fn prove(
        classifier: &mut Classifier,
        [cells, later]: [&[Cell]; 2],
        time: i64,
        period: i64,
        patience: i64,
        watch: Watch,
    ) -> Result<Option<Source>> {
        // The last cell goes first, as a periodic band would match at many offsets for most of its length.
        let holds = |offset: &Offset| {
            let mut cells = cells.last().into_iter().chain(cells);
            cells.all(|cell| later.binary_search(&cell.moved(*offset)).is_ok())
        };
        watch(CELL_WORK * later.len() as Work)?;
        let offsets = later.iter().map(|cell| (cell.x - cells[0].x, cell.y - cells[0].y));
        let Some(offset) = offsets.filter(holds).find(|&offset| classifier.repeats(offset, period))
        else {
            return Ok(None);
        };
        let output = cells::missing_from(later, cells, offset);
        if let Some(output) = classifier.ash(&output, time + period, patience, watch)?
            && let Some(phases) = classifier.phases(cells, time, period, watch)?
        {
            let object = Arc::new(Object::new(phases, offset));
            return Ok(Some(Source { head: Placed { object, offset: (0, 0), time }, output }));
        }
        Ok(None)
    }

    /// The source at the shortest period that it has. The population's is longer if the output oscillates.
    fn with_own_period(&self, classifier: &mut Classifier, watch: Watch) -> Result<Source> {
        let Placed { object, time, .. } = &self.head;
        let whole = object.period();
        for period in (1..whole).filter(|period| whole % period == 0) {
            let pair = [&object.phases[0][..], &object.phases[period as usize]];
            if let Some(source) = Source::prove(classifier, pair, *time, period, whole, watch)?
                && source.head.has_velocity_of(&self.head)
            {
                return Ok(source);
            }
        }
        Ok(self.clone())
    }
}

fn trains(sources: &[Source]) -> impl Iterator<Item = Train<'_>> {
    sources.iter().flat_map(|source| {
        source.output.iter().map(|first| Train { first: first.clone(), source: Some(&source.head) })
    })
}

/// The objects of the rest, but for the unbroken line of earlier copies before each train.
fn without_trails(rest: Sorted, sources: &[Source]) -> Vec<Placed> {
    let time = rest.time;
    let all = cells::merged(rest.objects.iter().map(|placed| placed.at(time)));
    let mut trails = Vec::new();
    for Source { head, output } in sources {
        for first in output {
            let copies = (1..).map(|back| Vec::from_iter(copy(first, head, -back).at(time)));
            let is_there =
                |copy: &Vec<Cell>| copy.iter().all(|cell| all.binary_search(cell).is_ok());
            trails.extend(copies.take_while(is_there));
        }
    }
    let trails = cells::merged(trails);
    let mut ash = rest.objects;
    ash.retain(|placed| placed.at(time).any(|cell| trails.binary_search(&cell).is_err()));
    ash
}

/// The copy of an object that a source leaves so many periods later.
fn copy(output: &Placed, head: &Placed, periods: i32) -> Placed {
    let Placed { object, offset, time } = output.clone();
    let (dx, dy) = head.object.displacement;
    Placed {
        object,
        offset: (offset.0 + periods * dx, offset.1 + periods * dy),
        time: time + i64::from(periods) * head.object.period(),
    }
}

fn never_meet(sources: &[Source], rest: &Sorted, gap: i32, watch: Watch) -> Result<bool> {
    let singles = Vec::from_iter(
        rest.objects.iter().chain(sources.iter().map(|source| &source.head)).cloned(),
    );
    if !meetings::never(&singles, rest.time, gap, watch)? {
        return Ok(false);
    }
    let trains = Vec::from_iter(trains(sources));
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
