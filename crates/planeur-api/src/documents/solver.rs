//! Ancestors and inventions.

use planeur::{Document, Template};
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::studies::{DescribedFate, describe};
use crate::plans::{InventionPlan, RewindPlan};
use crate::reading::Reading;
use crate::refusal::Outcome;
use crate::report::DescribedAncestry;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct RewindRequest {
    plan: RewindPlan,
    threads: usize,
}

/// The reply goes with a handle to the oldest ancestor, if there is one.
pub fn rewind(call: &mut Call, request: RewindRequest) -> Outcome<DescribedAncestry> {
    let settings = call.environment.settings().threads(request.threads);
    let ancestry = request.plan.rewind().run(call.document()?, &settings, call.budget)?;
    if let Some(ancestor) = ancestry.ancestor() {
        call.reply.give(ancestor.clone());
    }
    Ok(DescribedAncestry::new(&ancestry, call.environment.speaker())?)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct InventRequest {
    plan: InventionPlan,
    /// Whether the bytes are a template.
    has_template: bool,
    /// Whether the bytes are the checkpoint of a search by width, or empty for its start. The reply's are the next.
    has_checkpoint: bool,
    reading: Reading,
    threads: usize,
}

/// Each fate goes with a handle to a document. With no fate, there may be one to a partial result.
#[derive(Serialize)]
pub struct DescribedFinds {
    kind: &'static str,
    exhaustive: bool,
    conflicts: u64,
    fates: Vec<DescribedFate>,
    sentence: String,
}

pub fn invent(call: &mut Call, request: InventRequest) -> Outcome<DescribedFinds> {
    let reader = request.reading.reader(call.environment)?;
    let settings = call.environment.settings().threads(request.threads);
    let finds = match request.plan.row_search(&reader)? {
        Some(mut search) => {
            if !call.bytes.is_empty() {
                search.resume(&planeur::characters(call.bytes))?;
            }
            let finds = search.run(&settings, call.budget)?;
            if request.has_checkpoint {
                call.reply.bytes = search.checkpoint().into_bytes();
            }
            finds
        }
        None => {
            let template = request.has_template.then(|| Template::read(call.bytes)).transpose()?;
            let invention = request.plan.invention(template)?;
            invention.run(&invention.setting(&reader)?, &settings, call.budget)?
        }
    };
    if let Some(partial) = finds.partial() {
        call.reply.give(partial.clone());
    }
    let mut fates = Vec::new();
    for (document, fate) in finds.patterns() {
        call.reply.give(Document::clone(document));
        fates.push(describe(call, fate));
    }
    Ok(DescribedFinds {
        kind: finds.kind().id(),
        exhaustive: finds.is_exhaustive(),
        conflicts: finds.conflicts(),
        fates,
        sentence: call.say(&finds.describe()),
    })
}
