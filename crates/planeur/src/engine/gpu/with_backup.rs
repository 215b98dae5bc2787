//! A grid that `auto` has put on the card, with a copy of it for the processor to go on from.
//!
//! Generations count only once their cells have been read back. Until then they are a step under way, as in
//! HashLife, so a card that fails loses time and nothing else.
//!
//! The card's checksums suggest when the grid repeats, by Brent's algorithm. The cells are then read back a lap
//! apart, and the lap is known only if the two copies are the same.

use std::sync::Arc;
use std::time::Duration;

use super::Gpu;
use super::driver::Start;
use super::stack::{GpuKernel, Stack, Stop, Survey};
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::Rect;
use crate::base::parity::Parity;
use crate::engine::bitmap::Bitmap;
use crate::engine::dense::cycle::{INTERVAL, whole_laps};
use crate::engine::{Evolve, Stride, Work};
use crate::pattern::Pattern;
use crate::pattern::sample::Sampler;

/// The time between two copies is at least this, and so many times that of a copy.
const LEAST_WAIT: Duration = Duration::from_secs(2);
const WORK_PER_COPY: u32 = 20;

pub struct WithBackup {
    gpu: Gpu,
    stack: Stack,
    backup: Arc<Bitmap>,
    /// The stack's age at the backup.
    backup_age: u64,
    next_backup: Duration,
    lap: Lap,
}

enum Lap {
    /// With the age and the checksum that later ones are compared with.
    Unknown(Option<(u64, u32)>),
    /// With the cells that are to come back at an age.
    Suspected {
        lap: u64,
        cells: Arc<Bitmap>,
        due: u64,
    },
    Known(u64),
}

impl WithBackup {
    pub fn new(gpu: &Gpu, kernel: &GpuKernel, cells: Bitmap) -> Result<WithBackup> {
        let backup = Arc::new(cells);
        Ok(WithBackup {
            gpu: gpu.clone(),
            stack: kernel.load(&[Start::Bitmap(backup.clone())], Survey::default())?,
            backup,
            backup_age: 0,
            next_backup: gpu.now() + LEAST_WAIT,
            lap: Lap::Unknown(None),
        })
    }

    pub fn backup(&self) -> &Bitmap {
        &self.backup
    }

    /// The generations that the card has computed.
    pub fn age(&self) -> u64 {
        self.stack.age()
    }

    /// Those since the backup.
    pub fn ahead(&self) -> u64 {
        self.stack.age() - self.backup_age
    }

    /// A number of generations after which the grid is known to be the same.
    pub fn lap(&self) -> Option<u64> {
        if let Lap::Known(lap) = self.lap { Some(lap) } else { None }
    }

    /// Renews the backup. Returns the generations that it gains.
    pub fn read_back(&mut self) -> Result<u64> {
        let gained = self.ahead();
        if gained == 0 {
            return Ok(0);
        }
        let before = self.gpu.now();
        let cells = self.stack.read()?.remove(0);
        if let Lap::Suspected { lap, cells: earlier, due } = &self.lap
            && *due == self.stack.age()
        {
            self.lap = if cells == **earlier { Lap::Known(*lap) } else { Lap::Unknown(None) };
        }
        self.backup = Arc::new(cells);
        self.backup_age = self.stack.age();
        let now = self.gpu.now();
        self.next_backup = now + LEAST_WAIT.max(WORK_PER_COPY * (now - before));
        Ok(gained)
    }

    /// The generations between two equal checksums, if these stops bring the second.
    fn suspect(&mut self, stops: &[Stop]) -> Option<u64> {
        let Lap::Unknown(mark) = &mut self.lap else { return None };
        for stop in stops.iter().filter(|stop| stop.age % INTERVAL == 0) {
            let checksum = stop.figures[0].checksum;
            match *mark {
                Some((age, earlier)) if earlier == checksum => return Some(stop.age - age),
                Some((age, _)) if stop.age - age <= age / 2 => {}
                _ => *mark = Some((stop.age, checksum)),
            }
        }
        None
    }
}

/// The cells are those of the backup.
impl Evolve for WithBackup {
    fn advance(&mut self, generations: &Count, parity: Parity, work: Work) -> Result<Stride> {
        let mut end = self.backup_age.saturating_add(generations.saturated());
        match self.lap {
            Lap::Known(lap) if generations.saturated() >= lap => {
                let generations = whole_laps(generations, lap);
                return Ok(Stride { generations, ..Stride::default() });
            }
            Lap::Suspected { due, .. } => end = end.min(due),
            _ => {}
        }
        let looks = (self.stack.age() / INTERVAL + 1..).map(|look| look * INTERVAL);
        let ages = looks.take_while(|&age| age < end).chain([end]);
        let stops = self.stack.advance(parity.after(self.ahead()), ages)?;

        let suspected = self.suspect(&stops);
        let is_time = self.gpu.now() >= self.next_backup;
        let is_due = self.stack.age() == end || suspected.is_some() || is_time;
        let gained = if is_due { self.read_back()? } else { 0 };
        if let Some(lap) = suspected {
            self.lap = Lap::Suspected { lap, cells: self.backup.clone(), due: self.age() + lap };
        }
        Ok(Stride { generations: gained.into(), work, under_way: self.ahead() as f64 })
    }

    fn population(&self) -> Count {
        self.backup.population()
    }

    fn bounds(&self) -> Option<Rect> {
        self.backup.bounds(&self.stack.corner())
    }

    fn pattern(&self, memory: u64) -> Result<Pattern> {
        self.backup.pattern(&self.stack.corner(), memory)
    }

    fn sample(&self, sampler: &mut Sampler) -> bool {
        self.backup.sample(&self.stack.corner(), sampler)
    }
}
