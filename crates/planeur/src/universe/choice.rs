//! Which engine and which strategy a universe starts with.

use super::dense_or_gpu;
use super::far_from_edges::FarFromEdges;
use super::settings::{Engine, Settings};
use super::strategy::{Log, Plain, Strategy, pattern_of};
use super::tiles_or_hashlife::TilesOrHashLife;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::document::Document;
use crate::engine::dense::Dense;
use crate::engine::gpu::cells::GpuCells;
use crate::engine::gpu::stack::GpuKernel;
use crate::engine::sparse::Sparse;
use crate::engine::{Evolve, Setup, Support, gpu, hashlife};
use crate::message;
use crate::rule::Rule;

/// `rule` is the document's, or a simpler one that does the same to its cells.
pub fn choose(
    document: &Document,
    rule: &Rule,
    settings: &Settings,
    log: &mut Log,
) -> Result<Box<dyn Strategy>> {
    let asked = settings.engine;
    if asked == Engine::Gpu {
        let kernel = gpu_kernel(document, rule, settings)?;
        log.note(kernel.describe());
        log.chose(asked, &document.generation, message!("reason-asked"));
        let cells = Box::new(GpuCells::new(&kernel, &document.cells).map_err(with_advice)?);
        return Ok(Box::new(Plain { cells, engine: asked }));
    }
    let setup = settings.setup(rule)?;
    let simd = setup.isa.simd().to_string();
    log.note(message!("log-kernel", simd = simd, threads = setup.threads.size()));
    if asked == Engine::Auto {
        return automatic(setup, document, log);
    }
    if let Err(reason) = supports(asked, &setup, document) {
        return Err(unable(asked, reason, &setup, document));
    }
    log.chose(asked, &document.generation, message!("reason-asked"));
    plain(asked, &setup, document)
}

/// The card's kernel for a document's grid, or why there is none. Only a card that is asked for may be an
/// imitation in software.
pub fn gpu_kernel(document: &Document, rule: &Rule, settings: &Settings) -> Result<GpuKernel> {
    let setup = settings.setup(rule)?;
    if let Err(reason) = supports(Engine::Gpu, &setup, document) {
        return Err(unable(Engine::Gpu, reason, &setup, document));
    }
    let absent = || Error::new(ErrorKind::Engine, message!("gpu-absent"));
    let is_asked = settings.engine == Engine::Gpu;
    let gpu = settings.gpu.as_ref().filter(|_| gpu::MAY_EXIST).ok_or_else(absent);
    let kernel = gpu.and_then(|gpu| gpu.kernel(&setup, document.topology, is_asked));
    if is_asked { kernel.map_err(with_advice) } else { kernel }
}

/// A failure of the card that was asked for, with the way round it.
fn with_advice(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Engine => {
            Error::new(error.kind(), message!("gpu-unable", cause = error.describe()))
        }
        _ => error,
    }
}

fn supports(engine: Engine, setup: &Setup, Document { cells, topology, .. }: &Document) -> Support {
    match engine {
        Engine::Auto => Ok(()),
        Engine::Gpu => gpu::supports(setup, *topology),
        Engine::Dense => Dense::supports(cells),
        Engine::Sparse => Sparse::supports(setup, *topology, cells),
        Engine::HashLife => hashlife::supports(setup, *topology),
    }
}

fn automatic(setup: Setup, document: &Document, log: &mut Log) -> Result<Box<dyn Strategy>> {
    if let Err(reason) = supports(Engine::HashLife, &setup, document) {
        if FarFromEdges::suits(&setup, document) {
            return Ok(Box::new(FarFromEdges::new(setup, document, log)?));
        }
        log.chose(Engine::Dense, &document.generation, reason);
        return dense_or_gpu::dense(&setup, document.topology, &document.cells);
    }
    // Cells that are too wide for the tiles now may not always be, so only the rule rules them out.
    if let Err(reason) = Sparse::supports(&setup, document.topology, &Default::default()) {
        log.chose(Engine::HashLife, &document.generation, reason);
        return plain(Engine::HashLife, &setup, document);
    }
    Ok(Box::new(TilesOrHashLife::new(setup, document, log)?))
}

fn plain(
    engine: Engine,
    setup: &Setup,
    Document { cells, topology, .. }: &Document,
) -> Result<Box<dyn Strategy>> {
    let cells: Box<dyn Evolve> = match engine {
        Engine::Dense => Box::new(Dense::new(setup, *topology, cells)?),
        Engine::Sparse => Box::new(Sparse::new(setup, cells)?),
        _ => hashlife::new(setup, &pattern_of(cells, setup.memory)?)?,
    };
    Ok(Box::new(Plain { cells, engine }))
}

/// The refusal of an engine, which names those that would do.
fn unable(engine: Engine, reason: Message, setup: &Setup, document: &Document) -> Error {
    let all = [Engine::Dense, Engine::Sparse, Engine::HashLife, Engine::Auto];
    let able = all.into_iter().filter(|&other| supports(other, setup, document).is_ok());
    let able = Vec::from_iter(able.map(|other| other.to_string())).join(", ");
    let message =
        message!("engine-unable", engine = engine.to_string(), reason = reason, able = able);
    Error::new(ErrorKind::Engine, message)
}
