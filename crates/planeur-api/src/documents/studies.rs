//! Fates, organisms and searches.

use planeur::picture::Illustrator;
use planeur::{Csv, Document, Fate, Haul, Organisms, Rule, Search, SweepTable, message};
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::pictures::Sheet;
use crate::picture::PictureKind;
use crate::plans::{SearchPlan, SweepPlan};
use crate::refusal::Outcome;
use crate::report::{FateReport, HaulReport, SweepRowReport};
use crate::{rule, text};

/// Organisms of more cells are too many for one sheet.
const MAX_CELLS_ON_SHEET: u32 = 5;

/// The command's report, and its sentence.
#[derive(Serialize)]
pub struct DescribedFate {
    #[serde(flatten)]
    report: FateReport,
    sentence: String,
}

pub fn describe(call: &Call, fate: &Fate) -> DescribedFate {
    DescribedFate { report: fate.into(), sentence: call.say(&fate.describe()) }
}

/// It runs for at most `limit` generations.
pub fn identify(call: &mut Call, limit: u64) -> Outcome<DescribedFate> {
    let fate =
        call.document()?.identify_within(limit, &call.environment.settings(), call.budget)?;
    Ok(describe(call, &fate))
}

fn plane_rule(call: &Call, text: Option<&str>) -> Outcome<Rule> {
    rule::check_no_grid(text)?;
    Ok(rule::resolve(text, call.environment.reader())?)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct OrganismQuery {
    cells: u32,
    rule: Option<String>,
}

/// Each fate goes with a handle to a document. The bytes are the sheet as a PNG file, if there is one.
#[derive(Serialize)]
pub struct OrganismList {
    fates: Vec<DescribedFate>,
    tally: Vec<String>,
}

pub fn organisms(call: &mut Call, query: OrganismQuery) -> Outcome<OrganismList> {
    let rule = plane_rule(call, query.rule.as_deref())?;
    let organisms =
        Organisms::study(query.cells, &rule, &call.environment.settings(), call.budget)?;
    let mut fates = Vec::new();
    for (pattern, fate) in organisms.iter() {
        call.reply.give(Document::new(pattern).with_rule(rule.clone()));
        fates.push(describe(call, fate));
    }
    let mut tally = vec![call.say(&organisms.describe())];
    tally.extend(organisms.tally().iter().map(|line| call.say(line)));
    let illustrator = Illustrator::new().language(call.environment.speaker().language());
    if query.cells <= MAX_CELLS_ON_SHEET {
        call.reply.bytes = illustrator.organisms(&organisms)?.image().png();
    }
    Ok(OrganismList { fates, tally })
}

/// The soups from number `first` to just before `end`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct SearchRequest {
    plan: SearchPlan,
    first: u64,
    end: u64,
    rule: Option<String>,
    threads: usize,
}

/// Gives a haul.
pub fn search(call: &mut Call, request: SearchRequest) -> Outcome {
    let search = request.plan.search(plane_rule(call, request.rule.as_deref())?)?;
    let settings = call.environment.settings().threads(request.threads);
    call.reply.give(search.run(request.first..request.end, &settings, call.budget)?);
    Ok(())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PatternSearch {
    first: u64,
    rule: Option<String>,
    threads: usize,
}

/// It takes a document for each pattern, and gives a haul.
pub fn search_patterns(call: &mut Call, plan: PatternSearch) -> Outcome {
    let search = Search::of_patterns().with_rule(plane_rule(call, plan.rule.as_deref())?);
    let mut patterns = Vec::new();
    for handle in call.handles {
        let document = handle.get::<Document>()?;
        rule::check_searchable(document, plan.rule.is_some())?;
        patterns.push(document.pattern());
    }
    let settings = call.environment.settings().threads(plan.threads);
    call.reply.give(search.run_patterns(plan.first, &patterns, &settings, call.budget)?);
    Ok(())
}

/// Reads what [`haul_text`] gives.
pub fn read_haul(call: &mut Call, text: String) -> Outcome {
    call.reply.give(text.parse::<Haul>()?);
    Ok(())
}

pub fn join_hauls(call: &mut Call, (): ()) -> Outcome {
    let first = call.subject::<Haul>()?.clone();
    let next = call.other::<Haul>()?.clone();
    call.reply.give(first.join(next)?);
    Ok(())
}

/// Gives the document of one of a haul's soups.
pub fn haul_soup(call: &mut Call, number: u64) -> Outcome {
    let haul = call.subject::<Haul>()?;
    let search = haul.search();
    let document = match haul.pattern(number) {
        Some(rle) => rle.parse()?,
        None if search.is_seeded() || search.prefix().is_some() => {
            Document::new(search.soup(number).pattern())
        }
        None => return Err(message!("haul-no-pattern", number = number).into()),
    };
    call.reply.give(document.with_rule(search.rule().clone()));
    Ok(())
}

/// What a checkpoint holds.
pub fn haul_text(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(call.subject::<Haul>()?.to_string())
}

pub fn haul_report(call: &mut Call, (): ()) -> Outcome<HaulReport> {
    Ok(call.subject::<Haul>()?.into())
}

pub fn describe_haul(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(text::haul(call.subject()?, call.environment.speaker()))
}

pub fn draw_haul(call: &mut Call, sheet: Sheet) -> Outcome<PictureKind> {
    let figure = sheet.illustrator(call)?.haul(call.subject()?)?;
    sheet.reply(call, &figure)
}

/// The soups of a search under other rules, if `rules` or `between` gives any.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct SweepRequest {
    search: SearchRequest,
    plan: SweepPlan,
    rules: Option<Vec<String>>,
    between: Option<[String; 2]>,
}

/// Gives the table, and then the haul of each row.
pub fn sweep(call: &mut Call, request: SweepRequest) -> Outcome<Vec<SweepRowReport>> {
    let SearchRequest { plan, first, end, rule, threads } = request.search;
    let search = plan.search(plane_rule(call, rule.as_deref())?)?;
    let resolve = |text: &String| plane_rule(call, Some(text));
    let rules = match &request.rules {
        Some(texts) => texts.iter().map(resolve).collect::<Outcome<_>>()?,
        None => vec![search.rule().clone()],
    };
    let between = match &request.between {
        Some([min, max]) => Some([resolve(min)?, resolve(max)?]),
        None => None,
    };
    let sweep = request.plan.sweep(rules, between, search.seed())?;
    let settings = call.environment.settings().threads(threads);
    let table = sweep.run(&search, first..end, &settings, call.budget)?;
    call.reply.give(table.clone());
    table.rows().iter().for_each(|row| call.reply.give(row.haul().clone()));
    Ok(table.rows().iter().map(SweepRowReport::from).collect())
}

pub fn sweep_csv(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(call.subject::<SweepTable>()?.csv_as(Csv::ForScripts))
}

pub fn describe_sweep(call: &mut Call, (): ()) -> Outcome<String> {
    Ok(text::sweep(call.subject()?, call.environment.speaker()))
}

pub fn draw_sweep(call: &mut Call, sheet: Sheet) -> Outcome<PictureKind> {
    let figure = sheet.illustrator(call)?.sweep(call.subject()?)?;
    sheet.reply(call, &figure)
}
