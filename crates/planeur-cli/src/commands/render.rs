//! `planeur render`.

use planeur::picture::Illustrator;
use planeur_api::picture::{FilmReport, Layout, Options, PictureKind, loss};
use planeur_api::report::FileReport;
use planeur_host::environment::settings;
use planeur_host::film::{Ffmpeg, FilmKind, FrameFiles};
use planeur_page::SCRIPT;

use crate::args::{Common, Render, Sheet};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::Picture;
use crate::overwriting::check_apart;
use crate::progress::Watch;
use crate::target::Target;

/// Where a rendering goes. All that can be checked of it is, before the pattern is read.
enum Destination {
    Picture(Picture),
    Video(Ffmpeg, Target),
    Frames(FrameFiles),
}

impl Destination {
    /// It comes with its format.
    fn new(render: &Render, layout: Layout, json: bool) -> Outcome<(Destination, &'static str)> {
        let path = &render.picture;
        let asked = render.kind.as_deref();
        let Some(film) = FilmKind::of(Some(path), asked).map_err(Failure::usage)? else {
            let picture = Picture::new(path, asked, layout.kinds(), json)?;
            options(render).check(layout, picture.kind).map_err(Failure::usage)?;
            let format = picture.kind.name();
            return Ok((Destination::Picture(picture), format));
        };
        layout.check_film().map_err(Failure::usage)?;
        let format = film.name();
        let destination = match film {
            FilmKind::Video(kind) => {
                let target = Target::new(path, json)?;
                Destination::Video(Ffmpeg::find(kind)?, target)
            }
            FilmKind::Frames(numbering) => {
                let files = FrameFiles::new(numbering)?;
                for file in files.existing() {
                    check_apart(&file, render.source.pattern.as_deref().into_iter())?;
                }
                Destination::Frames(files)
            }
        };
        Ok((destination, format))
    }
}

pub fn render(render: &Render, common: &Common, console: &Console) -> Outcome {
    let layout = Layout::new(render.strip, render.plot).map_err(Failure::usage)?;
    let (destination, format) = Destination::new(render, layout, common.json)?;
    let input = input::load(&render.source, console)?;
    let illustrator =
        options(render).illustrator().language(console.language).settings(settings(input.memory)?);
    loss(format, &illustrator).inspect(|loss| console.warn(loss));
    let document = input.titled();
    let mut watch = Watch::all_or_nothing(console, common.verbose);
    let frames = match destination {
        Destination::Picture(Picture { target, kind }) => {
            target.save(&kind.draw(layout, &illustrator, &document, SCRIPT, &mut watch)?)?;
            None
        }
        Destination::Video(ffmpeg, target) => {
            let video = ffmpeg.encode(illustrator.film(&document, &mut watch)?, &mut watch)?;
            let frames = video.frames();
            target.write(|sink| video.write(sink))?;
            Some(frames)
        }
        Destination::Frames(files) => {
            let (frames, _) = files.save(illustrator.film(&document, &mut watch)?, &mut watch)?;
            Some(frames)
        }
    };
    drop(watch);
    if !common.json {
        input.tell_drawn_seed(console);
        return Ok(());
    }
    let file = &*render.picture.to_string_lossy();
    match frames {
        Some(frames) => console.print_json(&input.with_soup(FilmReport { file, frames })),
        None => console.print_json(&input.with_soup(FileReport { file })),
    }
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
        title: render.title.clone(),
        counter: render.counter,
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
