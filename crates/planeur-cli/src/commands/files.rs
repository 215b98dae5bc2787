//! `planeur info` and `planeur convert`.

use planeur::{Document, Universe};

use crate::args::{Common, Convert, Source};
use crate::console::Console;
use crate::failure::Outcome;
use crate::input::{self, Input};
use crate::machine::settings;
use crate::output::Output;
use crate::{json, report};

/// The document, with a soup's cells drawn within the memory limit.
pub fn concrete(input: &Input) -> Outcome<Document> {
    Ok(match input.seed {
        Some(_) => {
            Universe::with_settings(&input.document, &settings(input.memory)?)?.document()?
        }
        None => input.document.clone(),
    })
}

pub fn info(source: &Source, common: &Common, console: &Console) -> Outcome {
    let input = input::load(source, console)?;
    let figures = (&concrete(&input)?).into();
    if common.json {
        return console.print(&format!("{}\n", json::info(&input, &figures)));
    }
    console.print(&report::info_text(&input, &figures, console))
}

pub fn convert(convert: &Convert, common: &Common, console: &Console) -> Outcome {
    let output = Output::new(&convert.file, convert.to, common.json)?;
    let input = input::load(&convert.source, console)?;
    let document = concrete(&input)?;
    output.save(&document, console)?;
    if common.json {
        console.print(&format!("{}\n", json::summary(&input, &(&document).into())))
    } else {
        Ok(())
    }
}
