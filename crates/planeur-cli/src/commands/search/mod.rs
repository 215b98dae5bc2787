//! `planeur search`.

mod sweep;

use planeur::{Budget, Haul, Progress, Rule, Search, message};
use planeur_api::plans::SearchPlan;
use planeur_api::report::HaulReport;
use planeur_api::text;
use planeur_host::environment;

use crate::args::{self, Common};
use crate::checkpoint::{Checkpoint, warn_if_failed};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::progress::Watch;
use crate::stream::PatternStream;

pub fn search(arguments: &args::Search, common: &Common, console: &Console) -> Outcome {
    let mut rules = arguments.many.rules()?;
    let has_several = arguments.many.rule.len() > 1;
    let takes_one = arguments.stdin || arguments.checkpoint_options.checkpoint.is_some();
    if rules.len() > 1 && takes_one {
        return Err(Failure::usage(message!("usage-rules")));
    }
    let has_space = arguments.neighbours || !arguments.between.is_empty();
    if arguments.totalistic && !has_space {
        return Err(Failure::usage(message!("sweep-totalistic-alone")));
    }
    if !takes_one && (has_several || has_space || arguments.csv.is_some()) {
        return sweep::sweep(arguments, rules, common, console);
    }
    let sheet = arguments.sheet.open(console)?;
    let search = if arguments.stdin { search_patterns } else { search_soups };
    let (haul, ends) = search(arguments, rules.remove(0), common, console)?;
    let drawn = sheet.map_or(Ok(()), |(picture, illustrator)| {
        picture.save(&illustrator.settings(arguments.many.settings()?).haul(&haul)?)
    });
    let printed = if common.json {
        console.print_json(&HaulReport::from(&haul))
    } else {
        console.print(&text::haul(&haul, &console.speaker))
    };
    console.last_failure([printed, drawn].into_iter().chain(ends))
}

impl args::Search {
    /// The soups that are asked for, with the seed that they have if none is given.
    fn series(&self, seed: u64, rule: Rule) -> planeur::Result<Search> {
        let symmetry = self.symmetry.unwrap_or_default().to_string();
        let seed = self.seed.unwrap_or(seed);
        SearchPlan { seed, prefix: self.prefix.clone(), symmetry }.search(rule)
    }
}

/// A haul, and what is to be told once it is out.
type Ending = (Haul, [Outcome; 2]);

fn search_soups(
    arguments: &args::Search,
    rule: Rule,
    common: &Common,
    console: &Console,
) -> Outcome<Ending> {
    let soups = arguments.soups.unwrap_or_default();
    let mut checkpoint = Checkpoint::open(&arguments.checkpoint_options)?;
    let parse = |bytes: &[u8]| planeur::characters(bytes).parse::<Haul>();
    let earlier = match &checkpoint {
        Some(checkpoint) => checkpoint.read(arguments.many.memory(), parse)?,
        None => None,
    };
    let seed = earlier.as_ref().map_or_else(environment::random_seed, |haul| haul.search().seed());
    let search = arguments.series(seed, rule)?;
    let settings = arguments.many.settings()?;
    let first = arguments.first.unwrap_or(0);
    let end = first + soups;
    let mut haul = match earlier {
        Some(haul) => haul,
        None => search.run(first..first, &settings, &mut |_: &Progress| true)?,
    };
    if let Some(checkpoint) = &mut checkpoint {
        if *haul.search() != search || haul.soups().start != first || haul.soups().end > end {
            return Err(checkpoint.foreign());
        }
        // A checkpoint that cannot be written is found now, and not after the work.
        checkpoint.write(|| Ok(haul.to_string()))?;
    }
    let mut watch = Watch::new(console, common.verbose);
    let mut saved = Ok(());
    while haul.soups().end < end && !watch.is_interrupted() {
        warn_if_failed(saved, console);
        let done = haul.soups().end - first;
        let deadline = checkpoint.as_ref().and_then(Checkpoint::next);
        watch.resume(done as f64 / soups as f64, done, deadline);
        let part = search.run(first + done..end, &settings, &mut watch);
        haul = joined(haul, part, &mut watch)?;
        // A search that is taken up must end as an unbroken one, with its longest-lived soups.
        let file = checkpoint.as_mut().filter(|_| haul.knows_longest());
        saved = file.map_or(Ok(()), |file| file.write(|| Ok(haul.to_string())));
    }
    let count = haul.soups().end - first;
    let stopped = watch.finish(message!("done-soups", count = count, total = soups));
    Ok((haul, [saved, stopped]))
}

/// The search of the patterns of standard input. After a bad one, it reports those that came before.
fn search_patterns(
    arguments: &args::Search,
    rule: Rule,
    common: &Common,
    console: &Console,
) -> Outcome<Ending> {
    let search = Search::of_patterns().with_rule(rule);
    let settings = arguments.many.settings()?;
    let first = arguments.first.unwrap_or(0);
    let mut haul = search.run_patterns(first, &[], &settings, &mut |_: &Progress| true)?;
    let mut stream = PatternStream::of_stdin(&arguments.many, arguments.soups);
    let mut watch = Watch::new(console, common.verbose);
    let mut read = Ok(());
    while read.is_ok() && !stream.has_ended() && !watch.is_interrupted() {
        let mut patterns = Vec::new();
        read = stream.read_some(&mut patterns);
        let next = haul.soups().end;
        watch.resume(0.0, next - first, None);
        let part = search.run_patterns(next, &patterns, &settings, &mut watch);
        haul = joined(haul, part, &mut watch)?;
    }
    let stopped = watch.finish(message!("done-given", count = haul.soups().end - first));
    Ok((haul, [read, stopped]))
}

/// A part that fails at its very first soup does not cost those before it.
fn joined(haul: Haul, part: planeur::Result<Haul>, watch: &mut Watch) -> Outcome<Haul> {
    match part {
        Err(error) if !haul.soups().is_empty() && watch.accepts_partial_result(&error) => Ok(haul),
        part => Ok(haul.join(part?)?),
    }
}
