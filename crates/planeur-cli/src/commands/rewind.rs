//! `planeur rewind`.

use planeur::{Ancestry, RewindKind, message};
use planeur_api::plans::RewindPlan;
use planeur_api::report::AncestryReport;

use super::solving;
use crate::args::{Common, Rewind};
use crate::console::Console;
use crate::failure::Outcome;
use crate::input::{self, Input};
use crate::progress::Watch;
use crate::report;

pub fn rewind(arguments: &Rewind, common: &Common, console: &Console) -> Outcome {
    let Rewind { generations, margin, solving, source } = arguments;
    let output = solving.open_output(common)?;
    let input = input::load(source, console)?;
    let settings = solving.settings(input.memory)?;
    let plan = RewindPlan { generations: *generations, margin: *margin, limit: solving.limit };
    let rewind = plan.rewind();
    if !common.json {
        input.tell_drawn_seed(console);
    }
    if let Some(target) = solving.open_dimacs()? {
        return target.save(rewind.dimacs(&input.document, &settings)?.as_bytes());
    }

    let mut watch = Watch::new(console, common.verbose);
    let ancestry = rewind.run(&input.document, &settings, &mut watch)?;
    let end =
        watch.finish(message!("done-generations", count = ancestry.depth(), total = *generations));
    // Once it is proved that none is as old as was asked, a younger one is no answer.
    let answer = ancestry.ancestor().filter(|_| ancestry.kind() != RewindKind::None);
    let saved = output
        .as_ref()
        .map_or(Ok(()), |output| solving::save(output, answer, ancestry.describe(), console));
    let is_piped = output.is_some_and(|output| output.target.is_stdout());
    if is_piped && answer.is_some() && ancestry.kind() != RewindKind::Found {
        console.warn(&ancestry.describe());
    }
    let printed = if is_piped { Ok(()) } else { print(&ancestry, &input, common, console) };
    console.last_failure([saved, printed, end])
}

fn print(ancestry: &Ancestry, input: &Input, common: &Common, console: &Console) -> Outcome {
    if common.json {
        return console.print_json(&input.with_soup(AncestryReport::new(ancestry)?));
    }
    let picture = ancestry.ancestor().map(|ancestor| report::drawing(ancestor, console));
    console.print(&(picture.unwrap_or_default() + &console.say(&ancestry.describe()) + "\n"))
}
