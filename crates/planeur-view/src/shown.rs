//! The generation that is on the screen.
//!
//! During a run its cells stay in their engine, which samples the window, so that a frame costs its pixels.
//! They are copied out when a person pauses, edits or saves.

use std::cell::OnceCell;

use planeur::picture::{Raster, Viewport};
use planeur::{Count, Document, Rect, Result, Universe};

pub struct Shown {
    /// The generation itself or, if `live` is there, an earlier one.
    document: Document,
    live: Option<Live>,
}

/// A generation that is still in its engine.
struct Live {
    universe: Universe,
    population: Count,
    copy: OnceCell<Result<Document>>,
}

impl Live {
    fn copy(&self) -> &Result<Document> {
        self.copy.get_or_init(|| self.universe.document())
    }
}

impl Shown {
    pub fn new(document: Document) -> Shown {
        Shown { document, live: None }
    }

    /// Shows a universe's generation, and keeps the universe.
    pub fn follow(&mut self, universe: Universe) {
        let population = universe.population();
        self.live = Some(Live { universe, population, copy: OnceCell::new() });
    }

    /// Takes the universe back, to advance it and then [`follow`](Shown::follow) it again.
    pub fn take_universe(&mut self) -> Option<Universe> {
        self.live.take().map(|live| live.universe)
    }

    /// Copies the cells out of their engine, and gives the universe back.
    ///
    /// # Errors
    /// If they are too many to copy. The last generation that was copied is then shown.
    pub fn settle(&mut self) -> Result<Option<Universe>> {
        let Some(Live { universe, copy, .. }) = self.live.take() else { return Ok(None) };
        self.document = copy.into_inner().unwrap_or_else(|| universe.document())?;
        Ok(Some(universe))
    }

    /// The generation with its cells or, if they are too many to copy, the last one that was copied.
    /// So what edits or saves them must [`settle`](Shown::settle) first.
    pub fn document(&self) -> &Document {
        match self.live.as_ref().map(Live::copy) {
            Some(Ok(copy)) => copy,
            _ => &self.document,
        }
    }

    /// The generation's number, rule, grid and notes. Its cells may be left out.
    pub fn heading(&self) -> &Document {
        self.live.as_ref().map_or(&self.document, |live| live.universe.heading())
    }

    pub fn generation(&self) -> &Count {
        self.heading().generation()
    }

    pub fn population(&self) -> Count {
        match &self.live {
            Some(live) => live.population.clone(),
            None => self.document.pattern().population(),
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        match &self.live {
            Some(live) => live.universe.bounds(),
            None => self.document.pattern().bounds(),
        }
    }

    pub fn raster(&self, viewport: &Viewport) -> Raster {
        match self.live.as_ref().map(|live| Raster::of_universe(&live.universe, viewport)) {
            Some(Ok(raster)) => raster,
            _ => Raster::new(self.document(), viewport),
        }
    }

    /// The generation with at least the cells that the next one depends on in a window.
    pub fn excerpt(&self, window: &Rect) -> Document {
        let excerpt = self.live.as_ref().and_then(|live| live.universe.excerpt(window));
        excerpt.unwrap_or_else(|| self.document().clone())
    }
}
