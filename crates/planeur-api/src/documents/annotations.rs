//! The labels and the arrows of a document.

use serde::{Deserialize, Serialize};

use super::call::Call;
use crate::json::{Cell, Integer};
use crate::refusal::Outcome;

#[derive(Serialize)]
pub struct Annotations {
    /// The x and the y of each, and its text.
    labels: Vec<(Integer, Integer, String)>,
    /// The x and the y of each one's tail, and those of its head.
    arrows: Vec<[Integer; 4]>,
}

pub fn list(call: &mut Call, (): ()) -> Outcome<Annotations> {
    let document = call.document()?;
    let labels = document.labels().iter().map(|label| {
        let at = label.at().clone();
        (at.x.into(), at.y.into(), label.text().to_owned())
    });
    let arrows = document.arrows().iter().map(|arrow| {
        let [from, to] = [arrow.from().clone(), arrow.to().clone()];
        [from.x, from.y, to.x, to.y].map(Integer::from)
    });
    Ok(Annotations { labels: labels.collect(), arrows: arrows.collect() })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct NewLabel {
    at: Cell,
    text: String,
}

pub fn with_label(call: &mut Call, label: NewLabel) -> Outcome {
    call.reply.give(call.document()?.clone().with_label(label.at.point()?, &label.text)?);
    Ok(())
}

pub fn with_arrow(call: &mut Call, [from, to]: [Cell; 2]) -> Outcome {
    call.reply.give(call.document()?.clone().with_arrow(from.point()?, to.point()?)?);
    Ok(())
}

pub fn remove(call: &mut Call, (): ()) -> Outcome {
    call.reply.give(call.document()?.clone().without_annotations());
    Ok(())
}
