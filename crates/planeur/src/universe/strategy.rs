//! Which engine runs a universe.

use super::budget::Budget;
use super::far_from_edges::FarFromEdges;
use super::settings::Engine;
use super::skip_cycles::SkipCycles;
use super::tiles_or_hashlife::TilesOrHashLife;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::document::{Cells, Document};
use crate::engine::dense::Dense;
use crate::engine::sparse::Sparse;
use crate::engine::{Evolve, Setup, Stride, Work, hashlife};
use crate::message;
use crate::pattern::Pattern;
use crate::pattern::node::LEAF_BYTES;
use crate::rule::{Family, Topology};

/// An engine, and whatever is done around it to go faster.
pub trait Strategy: Send {
    /// Like [`Evolve::advance`], from `generation`.
    fn advance(
        &mut self,
        generation: &Count,
        generations: &Count,
        work: Work,
        log: &mut Log,
    ) -> Result<Stride>;

    /// Lets go of what only serves during an advance.
    fn rest(&mut self) {}

    fn cells(&self) -> &dyn Evolve;

    fn engine(&self) -> Engine;
}

/// The choices that no budget has been told of yet.
#[derive(Default)]
pub struct Log(Vec<Message>);

impl Log {
    pub fn note(&mut self, message: Message) {
        self.0.push(message);
    }

    pub fn chose(&mut self, engine: Engine, generation: &Count, reason: Message) {
        self.note(message!(
            "log-engine",
            engine = engine.to_string(),
            generation = generation,
            reason = reason
        ));
    }

    pub fn tell(&mut self, budget: &mut dyn Budget) {
        self.0.drain(..).for_each(|message| budget.note(&message));
    }
}

/// One engine, as it is.
struct Plain(Box<dyn Evolve>, Engine);

impl Strategy for Plain {
    fn advance(
        &mut self,
        generation: &Count,
        generations: &Count,
        work: Work,
        _: &mut Log,
    ) -> Result<Stride> {
        self.0.advance(generations, generation.bit(0), work)
    }

    fn cells(&self) -> &dyn Evolve {
        &*self.0
    }

    fn engine(&self) -> Engine {
        self.1
    }
}

/// Why an engine cannot run a document, if it cannot.
fn obstacle(engine: Engine, setup: &Setup, document: &Document) -> Option<Message> {
    let listable = Sparse::can_hold(&document.cells);
    match engine {
        Engine::Auto => None,
        Engine::Dense => (!listable).then(|| message!("reason-wide")),
        _ if document.topology != Topology::PLANE => Some(message!("reason-grid")),
        _ if matches!(setup.rule.family(), Family::Larger(_)) => Some(message!("reason-range")),
        Engine::HashLife => None,
        Engine::Sparse if setup.kernel.is_none() => Some(message!("reason-table")),
        Engine::Sparse => (!listable).then(|| message!("reason-wide")),
    }
}

/// The cells as a pattern, if there is memory for that.
pub fn pattern_of(cells: &Cells, memory: u64) -> Result<Pattern> {
    if let Cells::Soup(soup) = cells {
        Error::check_memory(soup.leaves() * LEAF_BYTES, memory)?;
    }
    Ok(cells.pattern())
}

/// The dense engine, which on a finite grid also looks for a cycle.
pub fn dense(setup: &Setup, topology: Topology, cells: &Cells) -> Result<Box<dyn Strategy>> {
    let dense = Dense::new(setup, topology, cells)?;
    Ok(if topology.rect().is_some() {
        Box::new(SkipCycles::new(dense))
    } else {
        Box::new(Plain(Box::new(dense), Engine::Dense))
    })
}

pub fn choose(
    setup: Setup,
    asked: Engine,
    document: &Document,
    log: &mut Log,
) -> Result<Box<dyn Strategy>> {
    let Document { cells, topology, generation, .. } = document;
    let obstacle = |engine| obstacle(engine, &setup, document);
    if let Some(reason) = obstacle(asked) {
        let able = [Engine::Dense, Engine::Sparse, Engine::HashLife]
            .into_iter()
            .filter(|&engine| obstacle(engine).is_none());
        let able =
            Vec::from_iter(able.chain([Engine::Auto]).map(|engine| engine.to_string())).join(", ");
        let message =
            message!("engine-unable", engine = asked.to_string(), reason = reason, able = able);
        return Err(Error::new(ErrorKind::Engine, message));
    }
    let (engine, reason) = match (asked, obstacle(Engine::HashLife), obstacle(Engine::Sparse)) {
        (Engine::Auto, Some(_), _) if setup.kernel.is_some() && FarFromEdges::suits(document) => {
            return Ok(Box::new(FarFromEdges::new(setup, document, log)?));
        }
        (Engine::Auto, Some(reason), _) => (Engine::Dense, reason),
        (Engine::Auto, None, Some(reason)) if setup.kernel.is_none() => (Engine::HashLife, reason),
        (Engine::Auto, None, _) => {
            return Ok(Box::new(TilesOrHashLife::new(setup, document, log)?));
        }
        (engine, ..) => (engine, message!("reason-asked")),
    };
    log.chose(engine, generation, reason);
    let cells: Box<dyn Evolve> = match (engine, &setup.kernel) {
        (Engine::Dense, _) if asked == Engine::Auto => return dense(&setup, *topology, cells),
        (Engine::Dense, _) => Box::new(Dense::new(&setup, *topology, cells)?),
        (Engine::Sparse, Some(kernel)) => Box::new(Sparse::new(&setup, kernel, cells)?),
        _ => hashlife::new(&setup, &pattern_of(cells, setup.memory)?)?,
    };
    Ok(Box::new(Plain(cells, engine)))
}
