//! The parts of a document: found, replaced and listed.

use planeur::{Document, Language, Matches, Species};
use serde::Serialize;

use super::call::Call;
use crate::json::Integer;
use crate::refusal::Outcome;
use crate::report::MatchesReport;

/// The second document is the part. The matches are listed, or only counted; a handle keeps them.
pub fn find(call: &mut Call, is_listed: bool) -> Outcome<MatchesReport> {
    let matches =
        call.document()?.find(call.other()?, &call.environment.settings(), call.budget)?;
    let list = is_listed.then(|| matches.list(call.budget)).transpose()?;
    let report = MatchesReport::new(matches.count(), list);
    call.reply.give(matches);
    Ok(report)
}

/// Takes what [`find`] gave, and the document to put in each match's place.
pub fn replace(call: &mut Call, (): ()) -> Outcome {
    let replaced = call.subject::<Matches>()?.replace(call.other::<Document>()?, call.budget)?;
    call.reply.give(replaced);
    Ok(())
}

#[derive(Serialize)]
pub struct NamedObject {
    apgcode: Option<String>,
    name: Option<&'static str>,
    direction: Option<(i64, i64)>,
    lane: Option<Integer>,
}

/// Each goes with a handle to a document.
pub fn objects(call: &mut Call, (): ()) -> Outcome<Vec<NamedObject>> {
    let document = call.document()?;
    let blank = document.without_notes();
    let mut named = Vec::new();
    for object in document.objects(&call.environment.settings(), call.budget)? {
        call.reply.give(blank.with_pattern_wrapped(object.pattern)?);
        let species = object.species.as_ref();
        named.push(NamedObject {
            apgcode: species.map(Species::apgcode).map(str::to_owned),
            name: species.and_then(|species| species.name(Language::English)),
            direction: object.direction,
            lane: object.lane.map(Integer::from),
        });
    }
    Ok(named)
}

pub fn canonical(call: &mut Call, (): ()) -> Outcome {
    call.reply.give(call.document()?.canonical());
    Ok(())
}
