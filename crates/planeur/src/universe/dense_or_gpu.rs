//! A large finite grid starts on the dense engine, and moves to the graphics card for work that would be long.
//!
//! It stays there while the card is faster and sound. Both are timed, so unlike the other choices of `auto` this
//! one may differ between two runs. The cells do not.

use std::time::Duration;

use super::settings::Engine;
use super::skip_cycles::SkipCycles;
use super::strategy::{Log, Plain, Strategy};
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::parity::Parity;
use crate::document::Cells;
use crate::engine::dense::Dense;
use crate::engine::gpu::with_backup::WithBackup;
use crate::engine::gpu::{self, Gpu, LEAST_SECONDS, TRIAL};
use crate::engine::{Evolve, Setup, Stride, Work};
use crate::message;
use crate::rule::Topology;

/// A generation of fewer cells takes the processor less time than it takes to give a card an order.
const LEAST_AREA: u64 = 1 << 18;

/// The dense engine. On a finite grid it also looks for a cycle, and may hand the cells to the card.
pub fn dense(setup: &Setup, topology: Topology, cells: &Cells) -> Result<Box<dyn Strategy>> {
    let dense = Dense::new(setup, topology, cells)?;
    if topology.rect().is_none() {
        return Ok(Box::new(Plain { cells: Box::new(dense), engine: Engine::Dense }));
    }
    let on_processor = SkipCycles::new(dense);
    let [width, height] = topology.sides().map(u64::from);
    let suits = width * height >= LEAST_AREA && gpu::supports(setup, topology).is_ok();
    let Some(gpu) = setup.gpu.clone().filter(|_| gpu::MAY_EXIST && suits) else {
        return Ok(Box::new(on_processor));
    };
    Ok(Box::new(DenseOrGpu {
        setup: setup.clone(),
        topology,
        gpu,
        place: Place::Processor(on_processor),
        processor_speed: Speed::default(),
        card_speed: Speed::default(),
        is_card_ruled_out: false,
    }))
}

struct DenseOrGpu {
    setup: Setup,
    topology: Topology,
    gpu: Gpu,
    place: Place,
    processor_speed: Speed,
    card_speed: Speed,
    is_card_ruled_out: bool,
}

enum Place {
    Processor(SkipCycles),
    Card(WithBackup),
}

/// So many generations have taken so long.
#[derive(Default)]
struct Speed {
    generations: f64,
    time: Duration,
}

impl Speed {
    fn add(&mut self, generations: f64, time: Duration) {
        self.generations += generations;
        self.time += time;
    }

    /// The seconds that a generation takes, once the trial is over.
    fn seconds(&self) -> Option<f64> {
        (self.time >= TRIAL).then(|| self.time.as_secs_f64() / self.generations)
    }
}

impl DenseOrGpu {
    /// Moves the cells, if they are in the wrong place for so many generations.
    fn choose(&mut self, generation: &Count, generations: &Count, log: &mut Log) -> Result<()> {
        let Some(each) = self.processor_speed.seconds() else { return Ok(()) };
        let seconds = each * generations.to_f64();
        let wants_card = seconds > LEAST_SECONDS && !self.is_card_ruled_out;
        match &self.place {
            Place::Processor(cells) if wants_card && !cells.knows_lap() => {
                if let Err(error) = self.take_card(generation, log) {
                    log.note(message!("log-no-gpu", cause = error.describe()));
                    self.is_card_ruled_out = true;
                }
            }
            Place::Card(cells) if cells.ahead() == 0 && seconds < TRIAL.as_secs_f64() => {
                self.leave_card(generation, message!("reason-short"), log)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn take_card(&mut self, generation: &Count, log: &mut Log) -> Result<()> {
        if let Place::Processor(cells) = &mut self.place {
            let kernel = self.gpu.kernel(&self.setup, self.topology, false)?;
            log.note(kernel.describe());
            // The copy that looks for a cycle gives its memory to the backup.
            cells.rest();
            self.place = Place::Card(WithBackup::new(&self.gpu, &kernel, cells.dense().read())?);
            log.chose(Engine::Gpu, generation, message!("reason-long"));
        }
        Ok(())
    }

    /// Gives the backup, which is at `generation`, to the processor.
    fn leave_card(&mut self, generation: &Count, reason: Message, log: &mut Log) -> Result<()> {
        if let Place::Card(cells) = &self.place {
            let dense = Dense::of_bitmap(&self.setup, self.topology, cells.backup())?;
            self.place = Place::Processor(SkipCycles::new(dense));
            log.chose(Engine::Dense, generation, reason);
        }
        Ok(())
    }

    fn recover(&mut self, generation: &Count, error: &Error, log: &mut Log) -> Result<()> {
        self.is_card_ruled_out = true;
        self.leave_card(generation, error.describe(), log)
    }

    fn is_card_slower(&self) -> bool {
        let times = self.card_speed.seconds().zip(self.processor_speed.seconds());
        times.is_some_and(|(card, processor)| card > processor)
    }
}

impl Strategy for DenseOrGpu {
    fn advance(
        &mut self,
        generation: &Count,
        generations: &Count,
        work: Work,
        log: &mut Log,
    ) -> Result<Stride> {
        if matches!(self.place, Place::Card(_)) && self.is_card_slower() {
            let generations = self.catch_up(generation, log)?;
            self.is_card_ruled_out = true;
            self.leave_card(&(generation + &generations), message!("reason-gpu-slower"), log)?;
            return Ok(Stride { generations, ..Stride::default() });
        }
        self.choose(generation, generations, log)?;
        let before = self.gpu.now();
        match &mut self.place {
            Place::Processor(cells) => {
                let stride = cells.advance(generation, generations, work, log)?;
                self.processor_speed.add(stride.generations.to_f64(), self.gpu.now() - before);
                Ok(stride)
            }
            Place::Card(cells) => {
                let age = cells.age();
                let knew_lap = cells.lap().is_some();
                let stride = match cells.advance(generations, Parity::of(generation), work) {
                    Ok(stride) => stride,
                    Err(error) => {
                        return self.recover(generation, &error, log).map(|()| Stride::default());
                    }
                };
                self.card_speed.add((cells.age() - age) as f64, self.gpu.now() - before);
                if let Some(lap) = cells.lap().filter(|_| !knew_lap) {
                    log.found_cycle(&(generation + &stride.generations), lap);
                }
                Ok(stride)
            }
        }
    }

    fn catch_up(&mut self, generation: &Count, log: &mut Log) -> Result<Count> {
        let Place::Card(cells) = &mut self.place else { return Ok(Count::ZERO) };
        match cells.read_back() {
            Ok(gained) => Ok(gained.into()),
            Err(error) => self.recover(generation, &error, log).map(|()| Count::ZERO),
        }
    }

    fn rest(&mut self) {
        if let Place::Processor(cells) = &mut self.place {
            cells.rest();
        }
    }

    fn cells(&self) -> &dyn Evolve {
        match &self.place {
            Place::Processor(cells) => cells.dense(),
            Place::Card(cells) => cells,
        }
    }

    fn engine(&self) -> Engine {
        match self.place {
            Place::Processor(_) => Engine::Dense,
            Place::Card(_) => Engine::Gpu,
        }
    }
}
