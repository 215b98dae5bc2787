//! Measures over time: of a document, of an ensemble, and of two histories that diverge.

use std::sync::{Mutex, PoisonError};

use planeur::picture::PlotOptions;
use planeur::{
    Count, Difference, Divergence, Document, Ensemble, Fate, Measures, Rect, Result, message,
};
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::pictures::Sheet;
use super::sources::RandomSoup;
use super::studies::{DescribedFate, describe};
use crate::json::{Area, Cell, Integer, Numeral};
use crate::picture::PictureKind;
use crate::plans::MeasurePlan;
use crate::reading::Reading;
use crate::refusal::Outcome;
use crate::report::{Columns, DivergenceReport, Rectangle};
use crate::text;

/// The rows from each end of a table that its description shows.
const SHOWN_ROWS: usize = 5;

/// The most bytes in the frames of one reply.
const MAX_FRAME_BYTES: i64 = (1 << 31) - 1;

/// A handle keeps the measures.
fn reply_with(call: &mut Call, measures: Measures) -> Columns {
    let columns = Columns::from(&measures);
    call.reply.give(measures);
    columns
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Measure {
    plan: MeasurePlan,
    engine: String,
}

/// It takes a document for each curve.
pub fn measure(call: &mut Call, Measure { plan, engine }: Measure) -> Outcome<Columns> {
    let documents = call.handles.iter().map(|handle| handle.get::<Document>().cloned());
    let documents = documents.collect::<Outcome<Vec<_>>>()?;
    let settings = call.environment.settings().engine(engine.parse()?);
    let measures = plan.measurement()?.of(&documents, &settings, call.budget)?;
    Ok(reply_with(call, measures))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct EnsemblePlan {
    plan: MeasurePlan,
    /// One for each density.
    soups: Vec<RandomSoup>,
    /// One for each rule.
    readings: Vec<Reading>,
    runs: u64,
}

impl EnsemblePlan {
    fn ensemble(&self, call: &Call) -> Outcome<Ensemble> {
        let readers = self.readings.iter().map(|reading| reading.reader(call.environment));
        let soups = self.soups.iter().map(RandomSoup::soup).collect::<Outcome<_>>()?;
        Ok(Ensemble::new(
            self.plan.measurement()?,
            readers.collect::<Result<_>>()?,
            soups,
            self.runs,
        )?)
    }
}

/// The runs from number `first` to just before `end`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Share {
    ensemble: EnsemblePlan,
    first: u64,
    end: u64,
    threads: usize,
    engine: String,
}

/// The sums of separate shares add up, place by place.
pub fn ensemble_sums(call: &mut Call, share: Share) -> Outcome<Vec<Integer>> {
    let settings = call.environment.settings().threads(share.threads).engine(share.engine.parse()?);
    let sums =
        share.ensemble.ensemble(call)?.sums(share.first..share.end, &settings, call.budget)?;
    Ok(sums.into_iter().map(Integer::from).collect())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Totals {
    ensemble: EnsemblePlan,
    sums: Vec<Numeral>,
}

pub fn ensemble_table(call: &mut Call, totals: Totals) -> Outcome<Columns> {
    let sums = totals.sums.iter().map(Numeral::count).collect::<Result<Vec<Count>>>()?;
    let measures = totals.ensemble.ensemble(call)?.table(&sums)?;
    Ok(reply_with(call, measures))
}

pub fn csv(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(call.subject::<Measures>()?.csv())
}

pub fn describe_measures(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(text::measures(call.subject()?, SHOWN_ROWS, call.environment.speaker()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Plot {
    sheet: Sheet,
    quantity: Option<String>,
    title: Option<String>,
    log: bool,
}

/// The bytes are the file. Returns its kind.
pub fn plot(call: &mut Call, Plot { sheet, quantity, title, log }: Plot) -> Outcome<PictureKind> {
    let options =
        PlotOptions { quantity: quantity.as_deref().map(str::parse).transpose()?, title, log };
    let figure = sheet.illustrator(call)?.measures(call.subject()?, &options)?;
    sheet.reply(call, &figure)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Frames {
    plan: MeasurePlan,
    window: Option<Area>,
}

/// The bytes are the real cells of each frame in turn. Returns the window, which by default is the finite
/// grid, or else holds every cell of every frame.
pub fn frames(call: &mut Call, Frames { plan, window }: Frames) -> Outcome<Rectangle> {
    let document = call.document()?;
    let frames = plan.measurement()?.frames(document, &call.environment.settings(), call.budget)?;
    let hull =
        || frames.iter().filter_map(|frame| frame.pattern().bounds()).reduce(|a, b| a.hull(&b));
    let window = window.as_ref().map(Area::rect).transpose()?.or(document.topology().rect());
    let window = window.or_else(hull).unwrap_or(Rect::new(0, 0, 0, 0));
    let height = &window.height * frames.len();
    if &window.width * &height > MAX_FRAME_BYTES {
        let size = message!("array-too-large", width = &window.width, height = height);
        return Err(size.with("limit", MAX_FRAME_BYTES).into());
    }
    for frame in frames {
        let background = u8::from(frame.has_live_background());
        call.reply
            .bytes
            .extend(frame.pattern().rows(&window)?.into_iter().map(|state| state ^ background));
    }
    Ok(window.into())
}

/// Two histories that have been run, for their picture.
struct Histories {
    divergence: Mutex<Divergence>,
    measures: Vec<Difference>,
    fates: [Fate; 2],
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct DivergePlan {
    generations: u64,
    step: Option<u64>,
    flips: Vec<Cell>,
    limit: u64,
}

/// The command's report, with the sentences of its fates.
#[derive(Serialize)]
pub struct DescribedDivergence {
    report: DivergenceReport,
    fates: [DescribedFate; 2],
    titles: [String; 2],
}

/// Gives a handle for [`draw_divergence`].
pub fn diverge(call: &mut Call, plan: DivergePlan) -> Outcome<DescribedDivergence> {
    let settings = call.environment.settings();
    let step = DivergenceReport::step(plan.generations, plan.step)?;
    let flips = plan.flips.iter().map(Cell::point).collect::<Result<Vec<_>>>()?;
    let mut divergence = Divergence::flipping(call.document()?, &flips, &settings)?;
    let measures = divergence.measure(plan.generations, step, call.budget)?;
    let [original, flipped] = divergence.starts();
    let mut fate = |start: &Document| start.identify_within(plan.limit, &settings, call.budget);
    let fates = [fate(original)?, fate(flipped)?];
    let described = DescribedDivergence {
        report: DivergenceReport::new(&divergence, &measures, &fates),
        fates: fates.each_ref().map(|fate| describe(call, fate)),
        titles: divergence.titles().map(|title| call.say(&title)),
    };
    call.reply.give(Histories { divergence: divergence.into(), measures, fates });
    Ok(described)
}

/// The bytes are the file. Returns its kind.
pub fn draw_divergence(call: &mut Call, sheet: Sheet) -> Outcome<PictureKind> {
    let Histories { divergence, measures, fates } = call.subject()?;
    let divergence = divergence.lock().unwrap_or_else(PoisonError::into_inner);
    let figure = sheet.illustrator(call)?.divergence(&divergence, measures, fates)?;
    sheet.reply(call, &figure)
}
