//! Whether objects that are moved back in time do come to where they are.
//!
//! Each does alone what it must for as long as no other comes near. So only the generations in which some are near
//! each other are run, with only those objects, and the span does not matter.

use super::cells::{self, Cell};
use super::isolated::{CELL_WORK, Isolated};
use super::periodic::Placed;
use super::{Watch, meetings};
use crate::base::error::{Error, ErrorKind, Result};
use crate::engine::Work;
use crate::message;

/// The generations for which objects of one velocity that come near are followed.
const COMPANION_SPAN: i64 = 256;

/// The generations for which the effect of one object on another may last, if it is to leave no trace.
const MENDING_SPAN: i64 = 256;

/// The most generations for which all the objects are run, to see whether it leaves none.
pub const MAX_RUN: i64 = 2_048;

/// The farthest that objects are followed, as their cells are listed with 32 bits.
const MAX_WAY: f64 = (1 << 29) as f64;

/// A cell that is not as some objects would have it, after the step from `time`.
#[derive(Clone, Copy)]
pub struct Deviation {
    pub time: i64,
    pub cell: Cell,
}

/// Why objects do not go back.
pub enum Obstacle {
    /// The last time that some act on each other.
    Reaction(Deviation),
    /// A cell of two that stay near each other, and are not known to come back together.
    Companions(Cell),
}

/// Two objects, by their numbers, that are near each other at a time.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Encounter {
    time: i64,
    pair: [usize; 2],
}

impl Isolated {
    /// Runs objects together from one time to another, and compares them there with what they would be alone.
    pub fn deviation(
        &mut self,
        objects: &[Placed],
        from: i64,
        to: i64,
        watch: Watch,
    ) -> Result<Option<Deviation>> {
        let [start, end] =
            [from, to].map(|time| cells::merged(objects.iter().map(|placed| placed.at(time))));
        watch(2 * CELL_WORK * start.len() as Work)?;
        let shared = start.windows(2).find(|pair| (pair[0].x, pair[0].y) == (pair[1].x, pair[1].y));
        if let Some(pair) = shared {
            return Ok(Some(Deviation { time: from, cell: pair[0] }));
        }
        self.load(&start, from)?;
        self.advance(to - from, watch)?;
        let changed = cells::changed(&self.cells()?, &end);
        Ok(changed.first().map(|&cell| Deviation { time: to - 1, cell }))
    }

    /// What keeps objects, so many generations before `time`, from becoming what they are then.
    pub fn obstacle(
        &mut self,
        objects: &[Placed],
        time: i64,
        generations: i64,
        watch: Watch,
    ) -> Result<Option<Obstacle>> {
        let (encounters, companion) = self.encounters(objects, time, generations, watch)?;
        let mut generations_back = encounters.chunk_by(|a, b| a.time == b.time).rev();
        let last = self.first_deviation(objects, &mut generations_back, watch)?;
        if let Some(cell) = companion.filter(|_| generations > COMPANION_SPAN) {
            let last = last.filter(|last| last.time >= time - COMPANION_SPAN);
            return Ok(Some(last.map_or(Obstacle::Companions(cell), Obstacle::Reaction)));
        }
        let Some(last) = last else { return Ok(None) };
        // A ship may pass through a spark, and leave all as it would have been.
        let first = self.first_deviation(objects, &mut generations_back.rev(), watch)?;
        let from = first.unwrap_or(last).time;
        let to = time.min(last.time + MENDING_SPAN);
        let is_mended = to - from <= MAX_RUN && self.deviation(objects, from, to, watch)?.is_none();
        Ok((!is_mended).then_some(Obstacle::Reaction(last)))
    }

    /// The first of some generations in which the objects that are near others act on them.
    fn first_deviation(
        &mut self,
        objects: &[Placed],
        generations: &mut dyn Iterator<Item = &[Encounter]>,
        watch: Watch,
    ) -> Result<Option<Deviation>> {
        for encounters in generations {
            let mut numbers = Vec::from_iter(encounters.iter().flat_map(|one| one.pair));
            numbers.sort_unstable();
            numbers.dedup();
            let near = Vec::from_iter(numbers.into_iter().map(|number| objects[number].clone()));
            let time = encounters[0].time;
            if let Some(deviation) = self.deviation(&near, time, time + 1, watch)? {
                return Ok(Some(deviation));
            }
        }
        Ok(None)
    }

    /// The encounters in so many generations before `time`, in order. Those of objects that keep company never
    /// end: only the latest are given, with a cell of such an object.
    fn encounters(
        &self,
        objects: &[Placed],
        time: i64,
        generations: i64,
        watch: Watch,
    ) -> Result<(Vec<Encounter>, Option<Cell>)> {
        let gap = self.gap();
        let speeds = objects.iter().flat_map(|placed| [0, 1].map(|axis| placed.speed(axis).abs()));
        let horizon = (MAX_WAY / speeds.fold(0.0, f64::max)) as i64;
        let mut pairs = Vec::new();
        let mut encounters = Vec::new();
        let mut companion = None;
        let memory = self.setup().memory;
        meetings::past(objects, time, generations, gap, watch, &mut |pair, ages| {
            pairs.push((pair, ages));
            Error::check_memory(2 * size_of_val(&pairs[..]) as u64, memory)
        })?;
        for (pair, mut ages) in pairs {
            let [a, b] = pair.map(|number| &objects[number]);
            if a.has_velocity_of(b) {
                if a.meeting(b, time, gap).is_none() {
                    continue;
                }
                companion = companion.or(a.at(time).next());
                ages.end = ages.end.min(COMPANION_SPAN + 1);
            }
            if ages.end > horizon {
                let too_far = message!("past-too-far", limit = MAX_WAY as i64);
                return Err(Error::new(ErrorKind::Limit, too_far));
            }
            let cells = a.object.phases[0].len().min(b.object.phases[0].len());
            for time in ages.map(|age| time - age) {
                watch(CELL_WORK * cells as Work)?;
                if a.is_near(b, time, gap) {
                    encounters.push(Encounter { time, pair });
                }
            }
            Error::check_memory(2 * size_of_val(&encounters[..]) as u64, memory)?;
        }
        encounters.sort_unstable();
        Ok((encounters, companion))
    }
}
