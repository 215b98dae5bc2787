//! `--label` and `--arrow`.

use clap::Args;
use planeur::{Count, Document, Point, message};

use crate::values::Wrong;

/// The labels and the arrows to add to a pattern, once it lies on its grid.
#[derive(Args, Clone)]
pub struct Annotations {
    #[arg(long = "label", value_name = "label", value_parser = label, allow_hyphen_values = true)]
    labels: Vec<(Point, String)>,
    #[arg(long = "arrow", value_name = "arrow", value_parser = arrow, allow_hyphen_values = true)]
    arrows: Vec<(Point, Point)>,
}

impl Annotations {
    pub fn added_to(&self, mut document: Document) -> planeur::Result<Document> {
        for (at, text) in &self.labels {
            document = document.with_label(at.clone(), text)?;
        }
        for (from, to) in &self.arrows {
            document = document.with_arrow(from.clone(), to.clone())?;
        }
        Ok(document)
    }
}

/// The text is all that follows the second comma.
fn label(value: &str) -> Result<(Point, String), Wrong> {
    let wrong = || Wrong(message!("usage-label", text = value));
    let [x, y, text] = Vec::from_iter(value.splitn(3, ','))[..] else { return Err(wrong()) };
    let (x, y) = x.parse().ok().zip(y.parse().ok()).ok_or_else(wrong)?;
    let at = Point { x, y };
    check(Document::default().with_label(at.clone(), text))?;
    Ok((at, text.to_owned()))
}

fn arrow(value: &str) -> Result<(Point, Point), Wrong> {
    let numbers = Result::<Vec<Count>, _>::from_iter(value.split(',').map(str::parse));
    let Ok([x, y, to_x, to_y]) = numbers.as_deref() else {
        return Err(Wrong(message!("usage-arrow", text = value)));
    };
    let [from, to] = [Point::new(x, y), Point::new(to_x, to_y)];
    check(Document::default().with_arrow(from.clone(), to.clone()))?;
    Ok((from, to))
}

/// What no pattern would take is a wrong call.
fn check(trial: planeur::Result<Document>) -> Result<(), Wrong> {
    trial.map(drop).map_err(|error| Wrong(error.message().clone()))
}
