//! `planeur render`.

use planeur::message;
use planeur::picture::Illustrator;
use serde_json::json;

use crate::args::{Common, Render, Sheet};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::machine::settings;
use crate::output::{Picture, SCRIPT};
use crate::progress::Watch;
use crate::target::Target;
use crate::{input, json};

pub fn render(render: &Render, common: &Common, console: &Console) -> Outcome {
    let kinds =
        if render.strip || render.plot { Picture::FIGURES } else { &["png", "svg", "gif", "html"] };
    let picture = Picture::new(&render.picture, render.kind.as_deref(), kinds, common.json)?;
    let Render { why, skip, stride, speed, window, cell, size, theme, .. } = render;
    let lines = (render.lines || render.no_lines).then_some(render.lines);
    if picture.kind == "html"
        && !matches!(
            (why, skip, stride, speed, window, cell, size, theme, lines),
            (None, None, None, None, None, None, None, None, None)
        )
    {
        return Err(Failure::Usage(Some(message!("usage-page"))));
    }
    let input = input::load(&render.source, console)?;
    let illustrator = Illustrator::new()
        .theme(render.theme.unwrap_or_default())
        .language(console.language)
        .settings(settings(input.memory)?)
        .window(render.window.clone())
        .cell(render.cell)
        .size(render.size.map(<[u32; 2]>::from))
        .lines(lines)
        .why(render.why.is_some())
        .why_at(render.why.clone().flatten())
        .skip(render.skip.clone().unwrap_or_default())
        .generations(render.length.clone())
        .step(render.stride.clone())
        .speed(render.speed);
    let document = input.titled();
    let mut watch = Watch::all_or_nothing(console, common.verbose);
    match picture.kind {
        "html" => picture.target.save(illustrator.page(&document, SCRIPT, &mut watch)?.as_bytes()),
        "gif" => picture.target.save(&illustrator.animation(&document, &mut watch)?),
        _ if render.strip => picture.save(&illustrator.strip(&document, &mut watch)?),
        _ if render.plot => picture.save(&illustrator.plot(&document, &mut watch)?),
        _ => picture.save(&illustrator.still(&document, &mut watch)?),
    }?;
    drop(watch);
    if common.json {
        let report = json::with_soup(json!({ "file": render.picture.to_string_lossy() }), &input);
        return console.print(&format!("{report}\n"));
    }
    input.tell_drawn_seed(console);
    Ok(())
}

impl Sheet {
    /// The file to draw a study in, if one is asked for, and who draws it. It never takes standard output.
    pub fn open(&self, console: &Console) -> Outcome<Option<(Picture, Illustrator)>> {
        let illustrator =
            Illustrator::new().theme(self.theme.unwrap_or_default()).language(console.language);
        let open = |path| {
            Target::file(path, "-o")?;
            Ok((Picture::new(path, None, Picture::FIGURES, false)?, illustrator))
        };
        self.sheet.as_deref().map(open).transpose()
    }
}
