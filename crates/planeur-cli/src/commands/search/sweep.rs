//! `planeur search`, with a row for each rule.

use planeur::{Rule, SweepTable, message};
use planeur_api::plans::SweepPlan;
use planeur_api::report::SweepRowReport;
use planeur_api::text;
use planeur_host::environment;

use crate::args::{self, Common, Many};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::progress::Watch;
use crate::table::Table;

pub fn sweep(
    arguments: &args::Search,
    rules: Vec<Rule>,
    common: &Common,
    console: &Console,
) -> Outcome {
    let sheet = arguments.sheet.open(console)?;
    let csv = Table::open(arguments.csv.as_deref(), common.json, console)?;
    let search = arguments.series(environment::random_seed(), Rule::default())?;
    let &args::Search { neighbours, totalistic, sample, .. } = arguments;
    let plan = SweepPlan { neighbours, totalistic, sample };
    let sweep = plan.sweep(rules, between(arguments)?, search.seed())?;
    let settings = arguments.many.settings()?;
    let first = arguments.first.unwrap_or(0);
    let soups = first..first + arguments.soups.unwrap_or_default();

    let mut watch = Watch::new(console, common.verbose);
    let table = sweep.run(&search, soups, &settings, &mut watch)?;
    let done = message!("done-rules", count = table.rows().len(), total = sweep.rules().len());
    let stopped = watch.finish(done);

    let drawn = sheet.map_or(Ok(()), |(picture, illustrator)| {
        picture.save(&illustrator.settings(settings).sweep(&table)?)
    });
    let written = csv.as_ref().map_or(Ok(()), |csv| csv.write(&table.csv_as(csv.csv)));
    let printed = if csv.is_some_and(|csv| csv.is_printed()) {
        if arguments.seed.is_none() && search.is_seeded() {
            console.aside(&console.say(&table.title()));
        }
        Ok(())
    } else {
        print(&table, common, console)
    };
    console.last_failure([written, printed, drawn, failures(&table), stopped])
}

/// The two rules of `--between`.
fn between(arguments: &args::Search) -> Outcome<Option<[Rule; 2]>> {
    let mut pairs = arguments.between.chunks(2);
    let Some(pair) = pairs.next() else { return Ok(None) };
    if let Some(other) = pairs.find(|other| *other != pair) {
        let twice = message!("usage-twice", first = pair.join(" "), second = other.join(" "));
        return Err(Failure::usage(twice.with("option", "--between")));
    }
    // The two may be the same rule, which is then given once.
    let rules = Many { rule: pair.to_vec(), ..arguments.many }.rules()?;
    Ok(Some([rules[0].clone(), rules[rules.len() - 1].clone()]))
}

fn print(table: &SweepTable, common: &Common, console: &Console) -> Outcome {
    let mut rows = table.rows().iter();
    if common.json {
        return rows.try_for_each(|row| console.print_json(&SweepRowReport::from(row)));
    }
    console.print(&text::sweep(table, &console.speaker))?;
    rows.filter(|row| common.verbose && row.soups() > 0).try_for_each(|row| {
        console.print(&format!("\n{}", text::haul(row.haul(), &console.speaker)))
    })
}

/// The refusal to end on, if any rule could not be searched.
fn failures(table: &SweepTable) -> Outcome {
    let errors = Vec::from_iter(table.rows().iter().filter_map(|row| row.error()));
    let Some(first) = errors.first() else { return Ok(()) };
    let failures = message!("sweep-failures", count = errors.len(), total = table.rows().len());
    Err(Failure::within(first, |cause| failures.with("cause", cause)))
}
