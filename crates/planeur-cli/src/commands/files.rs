//! `planeur info` and `planeur convert`.

use crate::args::{Common, Convert, Source};
use crate::console::Console;
use crate::failure::Outcome;
use crate::output::Output;
use crate::{input, json, report};

pub fn info(source: &Source, common: &Common, console: &Console) -> Outcome {
    let input = input::load(source, console)?;
    let figures = (&input.drawn()?).into();
    if common.json {
        return console.print(&format!("{}\n", json::info(&input, &figures)));
    }
    console.print(&report::info_text(&input, &figures, console))
}

pub fn convert(convert: &Convert, common: &Common, console: &Console) -> Outcome {
    let output = Output::new(&convert.file, convert.to, common.json)?;
    output.check_source(convert.source.pattern.as_deref())?;
    let input = input::load(&convert.source, console)?;
    let document = input.drawn()?;
    output.save(&document, console)?;
    if common.json {
        return console.print(&format!("{}\n", json::summary(&input, &(&document).into())));
    }
    if output.format().is_export() {
        input.tell_drawn_seed(console);
    }
    Ok(())
}
