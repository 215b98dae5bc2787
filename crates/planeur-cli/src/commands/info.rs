//! `planeur info`.

use planeur::printable;
use planeur_api::report::{Figures, InfoReport, Summary};

use crate::args::{Common, Inputs};
use crate::batch::{Batch, Field, Style};
use crate::console::Console;
use crate::failure::Outcome;
use crate::input::{self, Input};
use crate::report;

const COLUMNS: &[&str] =
    &["name", "author", "rule", "states", "generation", "population", "x", "y", "width", "height"];

pub fn info(inputs: &Inputs, common: &Common, console: &Console) -> Outcome {
    if inputs.are_many() {
        return info_of_many(inputs, common, console);
    }
    let input = input::load(&inputs.source, console)?;
    let figures = Figures::from(&input.drawn()?);
    if common.json {
        return console.print_json(&json(&input, figures));
    }
    console.print(&report::info_text(&input, &figures, console))
}

fn info_of_many(inputs: &Inputs, common: &Common, console: &Console) -> Outcome {
    let batch = Batch::new(inputs, COLUMNS, common, console)?;
    batch.run(&|task| {
        let figures = Figures::from(&task.input.drawn()?);
        Ok(match batch.style {
            Style::Json => Style::json(&task.file, json(&task.input, figures)),
            Style::Csv(_) => Style::row(&task.file, fields(&task.input, &figures)),
            Style::Text => {
                let text = report::info_text(&task.input, &figures, console);
                format!("==> {} <==\n{text}\n", printable(&task.file))
            }
        })
    })
}

fn json(input: &Input, figures: Figures) -> InfoReport<'_> {
    InfoReport::new(&input.document, input.with_soup(Summary::new(&input.document, figures)))
}

fn fields(Input { document, .. }: &Input, figures: &Figures) -> [Field; COLUMNS.len()] {
    let bounds = figures.bounds.as_ref();
    [
        Field::text(document.name()),
        Field::text(document.author()),
        Field::text(Some(document.rule_and_grid())),
        Field::number(Some(document.rule().states())),
        Field::number(Some(&figures.generation)),
        Field::number(Some(&figures.population)),
        Field::number(bounds.map(|bounds| &bounds.x)),
        Field::number(bounds.map(|bounds| &bounds.y)),
        Field::number(bounds.map(|bounds| &bounds.width)),
        Field::number(bounds.map(|bounds| &bounds.height)),
    ]
}
