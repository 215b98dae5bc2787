//! `planeur find`.

use std::path::Path;

use planeur::{Match, Message, Symmetry, message};
use planeur_api::report::MatchesReport;
use planeur_host::environment::{self, settings};

use crate::args::{Common, Find};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::progress::Watch;
use crate::{input, report};

pub fn find(arguments: &Find, common: &Common, console: &Console) -> Outcome {
    let Find { part, replace, output, to, source, count } = arguments;
    let inputs = [Some(part), replace.as_ref(), source.pattern.as_ref()];
    if inputs.into_iter().flatten().filter(|path| *path == "-").count() > 1 {
        return Err(Failure::usage(message!("usage-stdin-twice")));
    }
    let output = output.as_ref().map(|path| Output::new(path, *to, common.json)).transpose()?;
    let input = input::load(source, console)?;
    let open = |path: &Path| {
        let reader = source.file_options.applied_to(environment::reader().memory(input.memory));
        let document = input::open(path, &reader, console)?.document;
        input::tell_of_reading(&document, console);
        Outcome::Ok(document)
    };
    let part = open(part)?;
    let new = replace.as_deref().map(open).transpose()?;

    let mut watch = Watch::all_or_nothing(console, common.verbose);
    let matches = input.drawn()?.find(&part, &settings(input.memory)?, &mut watch)?;
    let is_listed = !count && (common.json || new.is_none());
    let list = is_listed.then(|| matches.list(&mut watch)).transpose()?;
    let replaced = new.map(|new| matches.replace(&new, &mut watch)).transpose()?;
    drop(watch);
    if let Some((output, document)) = output.as_ref().zip(replaced) {
        output.save(&document, console)?;
    }

    if common.json {
        return console.print_json(&input.with_soup(MatchesReport::new(matches.count(), list)));
    }
    input.tell_drawn_seed(console);
    let heading = match output {
        Some(output) if output.target.is_stdout() => return Ok(()),
        Some(_) => message!("find-replaced", count = matches.count()),
        None => message!("find-count", count = matches.count()),
    };
    console.print(&(console.say(&heading) + "\n"))?;
    let line = |found: &Match| format!("  {}\n", console.say(&describe(found)));
    let mut pages = list.iter().flat_map(|list| list.chunks(1_000));
    pages.try_for_each(|page| console.print(&String::from_iter(page.iter().map(line))))
}

fn describe(found: &Match) -> Message {
    let orientation = match found.orientation {
        Symmetry::Identity => message!("orientation-identity"),
        Symmetry::TurnRight => message!("orientation-turn-right"),
        Symmetry::TurnHalf => message!("orientation-turn-half"),
        Symmetry::TurnLeft => message!("orientation-turn-left"),
        Symmetry::FlipX => message!("orientation-flip-x"),
        Symmetry::FlipY => message!("orientation-flip-y"),
        Symmetry::FlipDiagonal => message!("orientation-flip-diagonal"),
        Symmetry::FlipAntidiagonal => message!("orientation-flip-antidiagonal"),
    };
    let orientation = match (found.sixths, found.orientation) {
        (0, _) => orientation,
        (sixths, Symmetry::Identity) => message!("orientation-sixths", count = sixths),
        (sixths, _) => {
            let first = message!("orientation-sixths", count = sixths);
            message!("orientation-then", first = first, second = orientation)
        }
    };
    let described = message!("find-match", orientation = orientation, phase = found.phase)
        .with("box", report::describe(&found.bounds));
    let Some(((dx, dy), lane)) = found.direction.zip(found.lane.as_ref()) else { return described };
    message!("find-ship", dx = dx.to_string(), dy = dy.to_string(), lane = lane.to_string())
        .with("match", described)
}
