//! `planeur measure`.

use planeur::picture::PlotOptions;
use planeur::{Ensemble, Measurement, Measures, Settings, message};
use planeur_api::plans::MeasurePlan;
use planeur_api::report::MeasuresReport;
use planeur_api::text;
use planeur_host::environment::{self, settings};
use planeur_host::memory;

use crate::args::{Common, Measure, Source};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::progress::Watch;
use crate::table::Table;

pub fn measure(arguments: &Measure, common: &Common, console: &Console) -> Outcome {
    let flips = arguments.flip.iter().map(Into::into).collect();
    let plan = MeasurePlan { generations: arguments.generations, every: arguments.every, flips };
    let plan = plan.measurement()?;
    let sheet = arguments.sheet.open(console)?;
    let table = Table::open(arguments.csv.as_deref(), common.json, console)?;
    // Every rule and density gets the same seed.
    let seed = arguments.source.seed.unwrap_or_else(environment::random_seed);
    let source = Source { seed: Some(seed), ..arguments.source.clone() };
    let sources = one_for_each_rule(&source);
    if sources.len() > 1 && source.pattern.as_ref().is_some_and(|path| path == "-") {
        return Err(Failure::usage(message!("usage-stdin-twice")));
    }
    let first = input::load(&sources[0], console)?;
    let first =
        Input { has_drawn_seed: source.soup.is_some() && arguments.source.seed.is_none(), ..first };
    let memory = source.memory.unwrap_or_else(memory::fair_share);
    let settings = settings(memory)?
        .engine(arguments.engine.unwrap_or_default())
        .threads(arguments.threads.unwrap_or(0));
    let runs = arguments.runs.or((source.density.len() > 1).then_some(1));

    let (measures, end) = match runs {
        Some(runs) => {
            let ensemble = ensemble(plan, &sources, runs, memory)?;
            means(&ensemble, runs, &settings, Watch::new(console, common.verbose))?
        }
        None => {
            let mut documents = vec![first.document.clone()];
            for source in &sources[1..] {
                documents.push(input::load(source, console)?.document);
            }
            let mut watch = Watch::new(console, common.verbose);
            let measures = plan.of(&documents, &settings, &mut watch)?;
            let count: usize = measures.curves().iter().map(|curve| curve.generations.len()).sum();
            let total = plan.rows() * documents.len() as u64;
            (measures, watch.finish(message!("done-rows", count = count, total = total)))
        }
    };
    let runs = measures.runs();
    let drawn = sheet.map_or(Ok(()), |(picture, illustrator)| {
        let Measure { quantity, title, log, size, .. } = arguments;
        let options = PlotOptions { quantity: *quantity, title: title.clone(), log: *log };
        let illustrator = illustrator.size(size.map(<[u32; 2]>::from)).settings(settings);
        picture.save(&illustrator.measures(&measures, &options)?)
    });
    let written = table.as_ref().map_or(Ok(()), |table| table.write(&measures.csv_as(table.csv)));
    let printed = if common.json {
        console.print_json(&MeasuresReport::new(&measures, first.soup, first.soup_id, runs))
    } else {
        print(&measures, &first, table.is_some_and(|table| table.is_printed()), console)
    };
    console.last_failure([written, printed, drawn, end])
}

/// The table of the runs that have ended, and how the command is to end.
fn means(
    ensemble: &Ensemble,
    runs: u64,
    settings: &Settings,
    mut watch: Watch,
) -> Outcome<(Measures, Outcome)> {
    let measures = ensemble.measure(settings, &mut watch);
    let count = measures.as_ref().ok().and_then(Measures::runs).unwrap_or(0);
    match (measures, watch.finish(message!("done-runs", count = count, total = runs))) {
        (Ok(measures), end) => Ok((measures, end)),
        (Err(error), end) => Err(end.err().unwrap_or(error.into())),
    }
}

fn one_for_each_rule(source: &Source) -> Vec<Source> {
    if source.rule.is_empty() {
        return vec![source.clone()];
    }
    source.rule.iter().map(|rule| Source { rule: vec![rule.clone()], ..source.clone() }).collect()
}

fn ensemble(plan: Measurement, sources: &[Source], runs: u64, memory: u64) -> Outcome<Ensemble> {
    let readers = sources.iter().map(|source| Ok(input::reader(source)?.memory(memory)));
    let soup = input::soup(&sources[0])?;
    let mut soups = Vec::new();
    for &density in &sources[0].density {
        soups.extend(soup.map(|soup| soup.with_density(density)).transpose()?);
    }
    if soups.is_empty() {
        soups.extend(soup);
    }
    Ok(Ensemble::new(plan, readers.collect::<Outcome<_>>()?, soups, runs)?)
}

fn print(measures: &Measures, first: &Input, has_printed_csv: bool, console: &Console) -> Outcome {
    let title = match first.soup.zip(measures.runs()) {
        Some((soup, runs)) => {
            // Where densities differ, each curve gives its own.
            let is_shared =
                measures.curves().iter().all(|one| one.soup_density == Some(soup.density()));
            let soup = if is_shared { soup } else { soup.with_density(0.5)? };
            Some(console.say(&message!("ensemble-title", soup = soup.describe(), runs = runs)))
        }
        None => first.title.clone(),
    };
    if has_printed_csv {
        title.iter().filter(|_| first.has_drawn_seed).for_each(|title| console.aside(title));
        return Ok(());
    }
    let title = title.map(|title| title + "\n\n").unwrap_or_default();
    console.print(&(title + &text::measures(measures, usize::MAX, &console.speaker)))
}
