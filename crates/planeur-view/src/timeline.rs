//! The past of a run. Life cannot be run backwards, so an earlier generation is computed again from the
//! last stop before it.

use planeur::{Count, Document, Result};

const MAX_COMPUTED_STOPS: usize = 64;
const MAX_BYTES: u64 = 200_000_000;
const MAX_SAMPLES: usize = 1_024;

#[derive(Clone)]
struct Stop {
    document: Document,
    bytes: u64,
    /// Whether a person made these cells, so that they cannot be computed again.
    edited: bool,
}

#[derive(Clone)]
pub struct Timeline {
    /// In order of generation. The first is the start.
    stops: Vec<Stop>,
    /// In order of generation.
    samples: Vec<Sample>,
}

/// A generation that has been shown.
#[derive(Clone, Debug)]
pub struct Sample {
    /// Its number.
    pub generation: Count,
    /// Its population.
    pub population: Count,
}

impl Stop {
    fn new(document: &Document, edited: bool) -> Stop {
        Stop { document: document.clone(), bytes: document.pattern().bytes(), edited }
    }
}

impl Timeline {
    pub fn new(start: &Document) -> Timeline {
        let mut timeline = Timeline { stops: Vec::new(), samples: Vec::new() };
        timeline.edit(start);
        timeline
    }

    pub fn start(&self) -> &Document {
        &self.stops[0].document
    }

    /// The last stop that is not after a generation, or else the start.
    pub fn before(&self, generation: &Count) -> &Document {
        let after = self.stops.partition_point(|stop| stop.document.generation() <= generation);
        &self.stops[after.saturating_sub(1)].document
    }

    /// The start, and then each generation that a person has edited.
    pub fn edits(&self) -> impl Iterator<Item = &Document> {
        self.stops.iter().filter(|stop| stop.edited).map(|stop| &stop.document)
    }

    /// The generation of the first edit after this one.
    pub fn edit_after(&self, generation: &Count) -> Option<&Count> {
        self.edits().map(Document::generation).find(|edited| *edited > generation)
    }

    /// Forgets all from a generation on.
    pub fn cut(&mut self, generation: &Count) {
        self.stops.retain(|stop| stop.document.generation() < generation);
        self.samples.retain(|sample| sample.generation < *generation);
    }

    /// Replaces the future with these cells.
    pub fn edit(&mut self, document: &Document) {
        self.cut(document.generation());
        self.stops.push(Stop::new(document, true));
        self.sample(document.generation(), document.pattern().population());
        self.thin();
    }

    /// The timeline with the same change made to the labels and the arrows of every stop.
    pub fn annotated(&self, change: &dyn Fn(Document) -> Result<Document>) -> Result<Timeline> {
        let mut timeline = self.clone();
        for stop in &mut timeline.stops {
            stop.document = change(stop.document.clone())?;
        }
        Ok(timeline)
    }

    /// Keeps a generation that was long to compute.
    pub fn keep(&mut self, document: &Document) {
        if let Err(place) = self
            .stops
            .binary_search_by_key(&document.generation(), |stop| stop.document.generation())
        {
            self.stops.insert(place, Stop::new(document, false));
            self.thin();
        }
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn sample(&mut self, generation: &Count, population: Count) {
        if self.samples.last().is_none_or(|last| last.generation < *generation) {
            self.samples.push(Sample { generation: generation.clone(), population });
        }
        if self.samples.len() > MAX_SAMPLES {
            self.samples = self.samples.drain(..).step_by(2).collect();
        }
    }

    /// The timeline without what can be computed again.
    pub fn essentials(&self) -> Timeline {
        let stops = self.stops.iter().filter(|stop| stop.edited).cloned().collect();
        Timeline { stops, samples: self.samples.clone() }
    }

    /// Drops computed stops, first those that save the least. An edit is never dropped from the middle, as
    /// what follows could not be computed again: if the edits alone are too large, the start moves up.
    fn thin(&mut self) {
        loop {
            let computed = self.stops.iter().filter(|stop| !stop.edited).count();
            let bytes: u64 = self.stops.iter().map(|stop| stop.bytes).sum();
            if self.stops.len() <= 2 || computed <= MAX_COMPUTED_STOPS && bytes <= MAX_BYTES {
                return;
            }
            if let Some(at) = self.most_needless() {
                self.stops.remove(at);
            } else {
                self.drop_start();
            }
        }
    }

    /// The computed stop whose neighbours are the nearest to each other. The last one comes last.
    fn most_needless(&self) -> Option<usize> {
        let generation = |at: usize| self.stops[at].document.generation();
        let last = self.stops.len() - 1;
        let between = (1..last).filter(|&at| !self.stops[at].edited);
        let needless = between.min_by_key(|&at| generation(at + 1) - generation(at - 1));
        needless.or((!self.stops[last].edited).then_some(last))
    }

    fn drop_start(&mut self) {
        self.stops.remove(0);
        let start = self.start().generation().clone();
        self.samples.retain(|sample| sample.generation >= start);
    }
}
