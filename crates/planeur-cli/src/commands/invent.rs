//! `planeur invent`.

use std::fs::File;
use std::io;
use std::path::Path;

use planeur::{Finds, RowSearch, Template, message};
use planeur_api::plans::InventionPlan;
use planeur_api::report::FindsReport;
use planeur_host::memory;

use super::solving;
use crate::args::{Common, Invent};
use crate::checkpoint::{Checkpoint, warn_if_failed};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::progress::Watch;
use crate::{input, report};

pub fn invent(arguments: &Invent, common: &Common, console: &Console) -> Outcome {
    if arguments.size.is_none() && arguments.width.is_none() && arguments.template.is_none() {
        return Err(Failure::usage(message!("usage-box")));
    }
    let solving = &arguments.solving;
    let output = solving.open_output(common)?;
    let memory = arguments.memory.unwrap_or_else(memory::fair_share);
    let settings = solving.settings(memory)?;
    let reader = input::reader_of(arguments.rule.as_ref(), arguments.grid)?.memory(memory);
    let plan = plan(arguments);
    let mut watch;
    let mut kept = Ok(());
    let finds = if let Some(search) = plan.row_search(&reader)? {
        let mut checkpoint = Checkpoint::open(&arguments.checkpoint_options)?;
        let mut search = resumed(search, checkpoint.as_mut(), memory)?;
        watch = Watch::new(console, common.verbose);
        loop {
            watch.resume(0.0, 0, checkpoint.as_ref().and_then(Checkpoint::next));
            let finds = search.run(&settings, &mut watch)?;
            kept =
                checkpoint.as_mut().map_or(Ok(()), |file| file.write(|| Ok(search.checkpoint())));
            if search.is_over() || watch.is_interrupted() {
                break finds;
            }
            warn_if_failed(kept, console);
        }
    } else {
        let template = arguments.template.as_deref().map(read_template).transpose()?;
        let invention = plan.invention(template)?;
        let setting = invention.setting(&reader)?;
        if let Some(target) = solving.open_dimacs()? {
            return target.save(invention.dimacs(&setting, &settings)?.as_bytes());
        }
        watch = Watch::new(console, common.verbose);
        invention.run(&setting, &settings, &mut watch)?
    };
    let count = finds.patterns().len();
    let end = watch.finish(message!("done-patterns", count = count, total = arguments.count));
    let first = finds.patterns().first().map(|(document, _)| document);
    let saved = output
        .as_ref()
        .map_or(Ok(()), |output| solving::save(output, first, finds.describe(), console));
    let is_piped = output.is_some_and(|output| output.target.is_stdout());
    let printed = if is_piped { Ok(()) } else { print(&finds, common, console) };
    console.last_failure([kept, saved, printed, end])
}

fn plan(arguments: &Invent) -> InventionPlan {
    InventionPlan {
        size: arguments.size.map(<[u32; 2]>::from),
        width: arguments.width,
        period: arguments.period,
        displacement: arguments.displacement.unwrap_or_default().into(),
        symmetry: arguments.symmetry.unwrap_or_default().to_string(),
        max_cells: arguments.max_cells,
        count: arguments.count,
        limit: arguments.solving.limit,
    }
}

/// A search from where its checkpoint left it.
fn resumed(
    mut search: RowSearch,
    checkpoint: Option<&mut Checkpoint>,
    memory: u64,
) -> Outcome<RowSearch> {
    if let Some(checkpoint) = checkpoint {
        checkpoint.read(memory, |bytes| search.resume(&planeur::characters(bytes)))?;
        // A checkpoint that cannot be written is found now, and not after the work.
        checkpoint.write(|| Ok(search.checkpoint()))?;
    }
    Ok(search)
}

fn read_template(path: &Path) -> Outcome<Template> {
    if path == "-" {
        let read = Template::read(io::stdin().lock());
        return read.map_err(|error| Failure::in_file(message!("standard-input"), error));
    }
    let read = File::open(path).map_err(planeur::Error::from).and_then(Template::read);
    read.map_err(|error| Failure::in_file(path.display().to_string(), error))
}

fn print(finds: &Finds, common: &Common, console: &Console) -> Outcome {
    if common.json {
        return console.print_json(&FindsReport::new(finds)?);
    }
    let mut text = String::new();
    for (document, fate) in finds.patterns() {
        text += &report::drawing(document, console);
        text += &(console.say(&fate.describe()) + "\n");
        // A picture may be scaled down, and a long search must not have to be made again for its cells.
        let apgcode = fate.species().map(|species| report::apgcode_line(species, console));
        text += &apgcode.filter(|line| !line.is_empty()).map_or_else(|| document.text(), Ok)?;
        text.push('\n');
    }
    if let Some(partial) = finds.partial() {
        text += &(console.say(&message!("invent-partial")) + "\n");
        text += &(report::drawing(partial, console) + &partial.text()? + "\n");
    }
    console.print(&(text + &console.say(&finds.describe()) + "\n"))
}
