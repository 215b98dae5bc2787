//! From the arguments to a document.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use planeur::{
    Document, ErrorKind, Format, Grid, Message, Reader, Soup, Universe, gallery, message,
};
use planeur_api::report::WithSoup;
use planeur_host::source::SourceKind;
use planeur_host::{environment, memory};

use crate::args::{FileOptions, Source};
use crate::console::Console;
use crate::failure::{Failure, Outcome};

/// No file has a longer name, but an apgcode may.
const MAX_FILE_NAME: usize = 255;

pub struct Input {
    pub document: Document,
    /// What to call the pattern, in the user's language.
    pub title: Option<String>,
    pub soup: Option<Soup>,
    pub soup_id: Option<String>,
    /// Whether the soup's seed was drawn at random, and not given.
    pub has_drawn_seed: bool,
    /// The memory limit.
    pub memory: u64,
}

impl Input {
    /// The document, under its name in the user's language.
    pub fn titled(&self) -> Document {
        match &self.title {
            Some(title) => self.document.clone().with_name(title),
            None => self.document.clone(),
        }
    }

    /// The document, with a soup's cells drawn within the memory limit.
    pub fn drawn(&self) -> Outcome<Document> {
        if self.soup.is_none() {
            return Ok(self.document.clone());
        }
        Ok(Universe::with_settings(&self.document, &environment::settings(self.memory)?)?
            .document()?)
    }

    /// The same, with its cells drawn.
    pub fn into_drawn(self) -> Outcome<Input> {
        Ok(Input { document: self.drawn()?, ..self })
    }

    /// A report, with how to make the soup again.
    pub fn with_soup<T>(&self, report: T) -> WithSoup<T> {
        WithSoup::new(report, self.soup).with_id(self.soup_id.clone())
    }

    /// Tells how to make a soup again, for a command whose result does not.
    pub fn tell_drawn_seed(&self, console: &Console) {
        if let Some(title) = self.title.as_ref().filter(|_| self.has_drawn_seed) {
            console.aside(title);
        }
    }
}

/// A document, with its name in the user's language if planeur has one for it.
pub struct Opened {
    pub document: Document,
    pub title: Option<String>,
}

pub fn load(source: &Source, console: &Console) -> Outcome<Input> {
    let input = load_with(source, console, |path, reader| open(path, reader, console))?;
    tell_of_reading(&input.document, console);
    Ok(input)
}

/// Gives the reader's warnings, after its [`remarks`].
pub fn tell_of_reading(document: &Document, console: &Console) {
    remarks(document, console).iter().for_each(|remark| console.aside(&console.say(remark)));
    document.warnings().iter().for_each(|warning| console.warn(warning));
}

/// What a file was taken for and what was skipped in it, each with its label.
pub fn reading(document: &Document) -> impl Iterator<Item = [Message; 2]> {
    let kind = document.read_as().map(|kind| [message!("info-read-as"), kind.describe()]);
    let skipped = document.skipped().iter().map(|part| [message!("info-skipped"), part.clone()]);
    kind.into_iter().chain(skipped)
}

/// With `-v`, what a file was taken for and what was skipped in it.
pub fn remarks(document: &Document, console: &Console) -> Vec<Message> {
    let rows = reading(document).filter(|_| console.is_verbose);
    rows.map(|[label, text]| message!("labelled", label = label, text = text)).collect()
}

/// It leaves the warnings in the document, and `open` says what the pattern's name stands for.
pub fn load_with(
    source: &Source,
    console: &Console,
    open: impl FnOnce(&Path, &Reader) -> Outcome<Opened>,
) -> Outcome<Input> {
    let memory = source.memory.unwrap_or_else(memory::fair_share);
    let reader = reader(source)?.memory(memory);
    let soup = soup(source)?;
    let Opened { document, title } = match (&source.pattern, soup) {
        (Some(path), _) => open(path, &reader)?,
        (None, Some(soup)) => {
            let title = source.soup_id.as_ref().map_or(soup.describe(), |id| soup.describe_id(id));
            let document = reader.soup(soup)?.with_name(title.to_string());
            Opened { document, title: Some(console.say(&title)) }
        }
        (None, None) => {
            let blank = || reader.adopt(&Document::default());
            let document = source.text.as_ref().map_or_else(blank, |words| reader.text(words))?;
            Opened { document, title: None }
        }
    };
    let document = source.annotations.added_to(document)?;
    let title = title.or_else(|| document.name().map(planeur::printable));
    let soup_id = source.soup_id.clone();
    let has_drawn_seed = soup.is_some() && source.seed.is_none() && soup_id.is_none();
    Ok(Input { document, title, soup, soup_id, has_drawn_seed, memory })
}

pub fn soup(source: &Source) -> Outcome<Option<Soup>> {
    let symmetry = source.symmetry.unwrap_or_default();
    if let Some(id) = &source.soup_id {
        return Ok(Some(Soup::of_id(id).with_symmetry(symmetry)));
    }
    let (None, Some((width, height))) = (&source.pattern, source.soup) else { return Ok(None) };
    let seed = source.seed.unwrap_or_else(environment::random_seed);
    let soup = Soup::new(width, height, seed)?
        .with_density(source.density.last().copied().unwrap_or(0.5))?;
    soup.check_shape(symmetry)?;
    Ok(Some(soup.with_symmetry(symmetry)))
}

pub fn reader(source: &Source) -> Outcome<Reader> {
    let reader = source.file_options.applied_to(reader_of(source.rule.last(), source.grid)?);
    Ok(match &source.alive {
        Some(mark) => reader.alive(mark),
        None => reader,
    })
}

impl FileOptions {
    pub fn applied_to(&self, mut reader: Reader) -> Reader {
        if let Some(pixels) = self.pixels {
            reader = reader.pixels(pixels.try_into().unwrap_or(u32::MAX));
        }
        if self.no_script { reader.no_script() } else { reader }
    }
}

/// A reader with the values of `--rule` and `--grid`.
pub fn reader_of(rule: Option<&String>, grid: Option<Grid>) -> Outcome<Reader> {
    let mut reader = environment::reader();
    if let Some(rule) = rule {
        if grid.is_some() && rule.contains(':') {
            let conflict =
                message!("usage-conflict", first = format!("--rule {rule}"), second = "--grid");
            return Err(Failure::usage(conflict));
        }
        reader = reader.rule(rule);
    }
    if let Some(grid) = grid {
        reader = reader.grid(grid);
    }
    Ok(reader)
}

/// Standard input, an existing file, the text of a pattern, or else a name.
pub fn open(path: &Path, reader: &Reader, console: &Console) -> Outcome<Opened> {
    let name = path.to_string_lossy();
    let document = if path == "-" {
        let read = reader.read(io::stdin().lock());
        read.map_err(|error| Failure::in_file(message!("standard-input"), error))?
    } else if SourceKind::of(path) == SourceKind::File {
        let file = File::open(path).map_err(|error| Failure::in_file(&*name, error))?;
        reader.read(file).map_err(|error| Failure::in_file(&*name, error))?
    } else if SourceKind::of(path) == SourceKind::Text && !is_like_path(&name) {
        reader.read(name.as_bytes()).map_err(|error| Failure::in_file(&*name, error))?
    } else {
        let document = named(path, reader)?;
        let title = gallery::find(&name).map(|entry| entry.name(console.language).to_owned());
        return Ok(Opened { document, title });
    };
    Ok(Opened { document, title: None })
}

/// A missing file may have a `!` or a `$` in its name, and `.` is a folder before it is a dead cell.
fn is_like_path(text: &str) -> bool {
    let path = Path::new(text);
    let is_format = |end: &str| end == "gz" || end.parse::<Format>().is_ok();
    let has_extension = path.extension().and_then(OsStr::to_str).is_some_and(is_format);
    has_extension && !planeur::is_link(text) || path.is_dir()
}

/// The pattern of a name that is no file's. A refusal gives the likeliest cause.
fn named(path: &Path, reader: &Reader) -> Outcome<Document> {
    let name = path.to_string_lossy();
    let not_found = if name.contains(std::path::is_separator) {
        Failure::in_file(&*name, io::Error::from(io::ErrorKind::NotFound))
    } else {
        match reader.named(&name) {
            Err(error) if error.kind() == ErrorKind::Name => error.into(),
            outcome => return Ok(outcome?),
        }
    };
    match path.try_exists() {
        Ok(true) => {
            return Err(Failure::in_file(&*name, io::Error::from(io::ErrorKind::IsADirectory)));
        }
        Err(error) if name.len() <= MAX_FILE_NAME => return Err(Failure::in_file(&*name, error)),
        _ => {}
    }
    let Some(nearest) = nearest_file(path) else { return Err(not_found) };
    Err(Failure::Refusal(message!("name-near", name = &*name, nearest = nearest), None))
}

/// A file beside a missing one, whose name is nearly the same or only adds an extension.
fn nearest_file(path: &Path) -> Option<String> {
    let typed = path.file_name()?.to_string_lossy().to_lowercase();
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let files =
        fs::read_dir(folder).ok()?.take(100_000).flatten().filter(|entry| !entry.path().is_dir());
    let scored = files.map(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let extended = name.strip_prefix(&typed).is_some_and(|rest| rest.starts_with('.'));
        (if extended { 0 } else { strsim::damerau_levenshtein(&typed, &name) }, entry.file_name())
    });
    let (_, name) = scored.filter(|(distance, _)| *distance <= typed.len() / 5).min()?;
    Some(path.with_file_name(name).display().to_string())
}
