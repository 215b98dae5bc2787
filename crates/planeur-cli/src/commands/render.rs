//! `planeur render`.

use planeur::picture::Illustrator;
use planeur_api::picture::{Layout, Options, PictureKind};
use planeur_api::report::FileReport;
use planeur_host::environment::settings;
use planeur_page::SCRIPT;

use crate::args::{Common, Render, Sheet};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::Picture;
use crate::progress::Watch;
use crate::target::Target;

pub fn render(render: &Render, common: &Common, console: &Console) -> Outcome {
    let layout = Layout::new(render.strip, render.plot).map_err(Failure::usage)?;
    let picture =
        Picture::new(&render.picture, render.kind.as_deref(), layout.kinds(), common.json)?;
    let options = options(render);
    options.check(picture.kind).map_err(Failure::usage)?;
    let input = input::load(&render.source, console)?;
    let illustrator =
        options.illustrator().language(console.language).settings(settings(input.memory)?);
    let mut watch = Watch::all_or_nothing(console, common.verbose);
    let bytes = picture.kind.draw(layout, &illustrator, &input.titled(), SCRIPT, &mut watch)?;
    picture.target.save(&bytes)?;
    drop(watch);
    if common.json {
        let file = render.picture.to_string_lossy();
        return console.print_json(&input.with_soup(FileReport { file: &file }));
    }
    input.tell_drawn_seed(console);
    Ok(())
}

fn options(render: &Render) -> Options {
    Options {
        generations: render.length.clone(),
        skip: render.skip.clone(),
        step: render.stride.clone(),
        speed: render.speed,
        why: render.why.is_some(),
        why_at: render.why.clone().flatten(),
        ages: render.ages,
        legend: render.legend,
        window: render.window.clone(),
        cell: render.cell,
        size: render.size.map(<[u32; 2]>::from),
        lines: (render.lines || render.no_lines).then_some(render.lines),
        theme: render.theme,
    }
}

impl Sheet {
    /// The file to draw a study in, if one is asked for, and who draws it. It never takes standard output.
    pub fn open(&self, console: &Console) -> Outcome<Option<(Picture, Illustrator)>> {
        let illustrator =
            Illustrator::new().theme(self.theme.unwrap_or_default()).language(console.language);
        let Some(path) = &self.sheet else { return Ok(None) };
        Target::file(path, "-o")?;
        Ok(Some((Picture::new(path, None, PictureKind::FIGURES, false)?, illustrator)))
    }
}
