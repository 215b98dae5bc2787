//! Pictures of a document.

use planeur::picture::{Figure, Illustrator, TextPicture, Theme};
use planeur::{Document, Statistics, message};
use serde::Deserialize;

use super::call::Call;
use crate::json::{Area, Cell, Numeral};
use crate::picture::{Layout, Options, PictureKind, loss};
use crate::refusal::Outcome;

/// The options of `planeur render`. The kind is `format`, or else that of a file of this name.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Render {
    format: Option<String>,
    file: Option<String>,
    strip: bool,
    plot: bool,
    generations: Option<Numeral>,
    skip: Option<Numeral>,
    step: Option<Numeral>,
    speed: Option<Numeral>,
    why: bool,
    why_at: Option<Cell>,
    ages: bool,
    legend: bool,
    title: Option<String>,
    counter: bool,
    window: Option<Area>,
    cell: Option<String>,
    size: Option<[u32; 2]>,
    lines: Option<bool>,
    theme: Option<String>,
}

impl Render {
    fn options(&self) -> Outcome<Options> {
        let count = |numeral: &Option<Numeral>| numeral.as_ref().map(Numeral::count).transpose();
        Ok(Options {
            generations: count(&self.generations)?,
            skip: count(&self.skip)?,
            step: count(&self.step)?,
            speed: self.speed.as_ref().map(Numeral::real).transpose()?,
            why: self.why,
            why_at: self.why_at.as_ref().map(Cell::point).transpose()?,
            ages: self.ages,
            legend: self.legend,
            title: self.title.clone(),
            counter: self.counter,
            window: self.window.as_ref().map(Area::rect).transpose()?,
            cell: self.cell.as_deref().map(str::parse).transpose()?,
            size: self.size,
            lines: self.lines,
            theme: self.theme.as_deref().map(str::parse).transpose()?,
        })
    }
}

/// The bytes are the file. Returns its kind.
pub fn render(call: &mut Call, render: Render) -> Outcome<PictureKind> {
    let environment = call.environment;
    let layout = Layout::new(render.strip, render.plot)?;
    let kind =
        PictureKind::choose(render.format.as_deref(), render.file.as_deref(), layout.kinds())?;
    let options = render.options()?;
    options.check(layout, kind)?;
    let illustrator = illustrator(call, options, kind.name());
    call.reply.bytes =
        kind.draw(layout, &illustrator, call.document()?, environment.script(), call.budget)?;
    Ok(kind)
}

/// Gives the illustrator of a film of this `format`, which only a carrier with files and processes can make.
pub fn film_illustrator(call: &mut Call, render: Render) -> Outcome {
    Layout::new(render.strip, render.plot)?.check_film()?;
    let illustrator = illustrator(call, render.options()?, &render.format.unwrap_or_default());
    call.reply.give(illustrator);
    Ok(())
}

fn illustrator(call: &mut Call, options: Options, format: &str) -> Illustrator {
    let language = call.environment.speaker().language();
    let illustrator =
        options.illustrator().language(language).settings(call.environment.settings());
    call.reply.warnings.extend(loss(format, &illustrator));
    illustrator
}

/// The cells in characters. It is empty if they do not fit so many columns.
pub fn text_picture(call: &mut Call, columns: usize) -> Outcome<String> {
    let document = call.document()?;
    let pattern = document.pattern();
    let window = document.topology().rect().or_else(|| pattern.bounds());
    Ok(match window.and_then(|window| TextPicture::fit(&window, columns)) {
        Some(picture) => picture.draw(&pattern),
        None => String::new(),
    })
}

/// How a study is drawn. The kind is `format`, or else that of a file of this name.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    format: Option<String>,
    file: Option<String>,
    size: Option<[u32; 2]>,
    theme: Option<String>,
}

impl Sheet {
    pub fn illustrator(&self, call: &Call) -> Outcome<Illustrator> {
        let theme: Option<Theme> = self.theme.as_deref().map(str::parse).transpose()?;
        Ok(Illustrator::new()
            .theme(theme.unwrap_or_default())
            .size(self.size)
            .language(call.environment.speaker().language())
            .settings(call.environment.settings()))
    }

    /// The bytes are the file. Returns its kind.
    pub fn reply(&self, call: &mut Call, figure: &Figure) -> Outcome<PictureKind> {
        let kind = PictureKind::choose(
            self.format.as_deref(),
            self.file.as_deref(),
            PictureKind::FIGURES,
        )?;
        call.reply.bytes = kind.encode(figure);
        Ok(kind)
    }
}

pub fn period_map(call: &mut Call, sheet: Sheet) -> Outcome<PictureKind> {
    let settings = call.environment.settings();
    let fate =
        call.document()?.identify_within(Document::IDENTIFY_LIMIT, &settings, call.budget)?;
    let periods =
        fate.statistics().and_then(Statistics::cell_periods).ok_or(message!("map-none"))?;
    let figure = sheet.illustrator(call)?.period_map(periods)?;
    sheet.reply(call, &figure)
}
