//! `planeur info` and `planeur convert`.

use planeur_api::report::{Figures, InfoReport, Summary};

use crate::args::{Common, Convert, Source};
use crate::console::Console;
use crate::failure::Outcome;
use crate::output::Output;
use crate::{input, report};

pub fn info(source: &Source, common: &Common, console: &Console) -> Outcome {
    let input = input::load(source, console)?;
    let figures = Figures::from(&input.drawn()?);
    if common.json {
        let summary = input.with_soup(Summary::new(&input.document, figures));
        return console.print_json(&InfoReport::new(&input.document, summary));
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
        let summary = Summary::new(&input.document, Figures::from(&document));
        return console.print_json(&input.with_soup(summary));
    }
    if output.format().is_export() {
        input.tell_drawn_seed(console);
    }
    Ok(())
}
