//! `planeur search`.

use planeur::{Haul, Progress, Search};

use crate::args::{self, Common};
use crate::checkpoint::Checkpoint;
use crate::console::Console;
use crate::failure::Outcome;
use crate::progress::Watch;
use crate::{input, json, machine, report};

pub fn search(arguments: &args::Search, common: &Common, console: &Console) -> Outcome {
    let mut checkpoint = Checkpoint::new(&arguments.keeping)?;
    let earlier = checkpoint.read(|bytes| String::from_utf8_lossy(bytes).parse::<Haul>())?;
    let seed = arguments
        .seed
        .or(earlier.as_ref().map(|haul| haul.search().seed()))
        .unwrap_or_else(machine::random_seed);
    let search = Search::new(seed)
        .with_rule(input::rule(arguments.many.rule.as_deref())?)
        .with_symmetry(arguments.symmetry.unwrap_or_default());
    let (first, settings) = (arguments.first.unwrap_or(0), arguments.many.settings()?);
    let end = first + arguments.soups;
    let mut haul = match earlier {
        Some(haul)
            if *haul.search() != search
                || haul.soups().start != first
                || haul.soups().end > end =>
        {
            return Err(checkpoint.foreign());
        }
        Some(haul) => haul,
        None => search.run(first..first, &settings, &mut |_: &Progress| true)?,
    };
    let mut watch = Watch::new(console, common.verbose);
    while haul.soups().end < end && !watch.is_interrupted() {
        let done = haul.soups().end;
        watch.resume(
            (done - first) as f64 / arguments.soups as f64,
            done - first,
            checkpoint.next(),
        );
        haul = haul.join(search.run(done..end, &settings, &mut watch)?)?;
        checkpoint.write(console, |sink| Ok(write!(sink, "{haul}")?));
    }
    let stopped = watch.finish();
    console.print(&if common.json {
        format!("{}\n", json::haul(&haul))
    } else {
        report::haul_text(&haul, console)
    })?;
    stopped
}
