//! From the arguments to a document.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use planeur::{Document, ErrorKind, Reader, Rule, Soup, Universe, gallery, message};

use crate::args::Source;
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::machine;

pub struct Input {
    pub document: Document,
    /// What to call the pattern, in the user's language.
    pub title: Option<String>,
    pub soup: Option<Soup>,
    /// Whether the soup's seed was drawn at random, and not given.
    pub has_drawn_seed: bool,
    /// The memory limit.
    pub memory: u64,
}

impl Input {
    /// The document, under its name in the user's language.
    pub fn titled(&self) -> Document {
        self.title.iter().fold(self.document.clone(), Document::with_name)
    }

    /// The document, with a soup's cells drawn within the memory limit.
    pub fn drawn(&self) -> Outcome<Document> {
        if self.soup.is_none() {
            return Ok(self.document.clone());
        }
        Ok(Universe::with_settings(&self.document, &machine::settings(self.memory)?)?.document()?)
    }

    /// The same, with its cells drawn.
    pub fn into_drawn(self) -> Outcome<Input> {
        Ok(Input { document: self.drawn()?, ..self })
    }

    /// Tells how to make a soup again, for a command whose result does not.
    pub fn tell_drawn_seed(&self, console: &Console) {
        if let Some(title) = self.title.as_ref().filter(|_| self.has_drawn_seed) {
            console.aside(title);
        }
    }
}

pub fn load(source: &Source, console: &Console) -> Outcome<Input> {
    let memory = source.memory.unwrap_or_else(machine::fair_share);
    let reader = reader(source)?.memory(memory);
    let (document, title, soup) = match (&source.pattern, source.soup) {
        (Some(path), _) => {
            open(path, &reader, console).map(|(document, title)| (document, title, None))?
        }
        (None, None) => (reader.adopt(&Document::default())?, None, None),
        (None, Some((width, height))) => {
            let seed = source.seed.unwrap_or_else(machine::random_seed);
            let soup =
                Soup::new(width, height, seed)?.with_density(source.density.unwrap_or(0.5))?;
            let soup = soup.with_symmetry(source.symmetry.unwrap_or_default());
            let title = soup.describe();
            (reader.soup(soup)?.with_name(title.to_string()), Some(console.say(&title)), Some(soup))
        }
    };
    document.warnings().iter().for_each(|warning| console.warn(warning));
    let title = title.or_else(|| document.name().map(planeur::printable));
    let has_drawn_seed = soup.is_some() && source.seed.is_none();
    Ok(Input { document, title, soup, has_drawn_seed, memory })
}

/// The rule asked for, for a command that works on the plane.
pub fn rule(text: Option<&str>, memory: u64) -> Outcome<Rule> {
    let Some(text) = text else { return Ok(Rule::default()) };
    if let Some(colon) = text.find(':') {
        return Err(Failure::Usage(Some(message!("usage-unknown", word = &text[colon..]))));
    }
    Ok(machine::reader().memory(memory).rule(text).adopt(&Document::default())?.rule().clone())
}

fn reader(source: &Source) -> Outcome<Reader> {
    let mut reader = machine::reader();
    if let Some(rule) = &source.rule {
        if source.grid.is_some() && rule.contains(':') {
            let conflict =
                message!("usage-conflict", first = format!("--rule {rule}"), second = "--grid");
            return Err(Failure::Usage(Some(conflict)));
        }
        reader = reader.rule(rule);
    }
    reader = source.alive.iter().fold(reader, Reader::alive);
    Ok(source.grid.into_iter().fold(reader, Reader::grid))
}

/// Standard input, an existing file, or else a name. A pattern of the gallery comes with its title.
pub fn open(
    path: &Path,
    reader: &Reader,
    console: &Console,
) -> Outcome<(Document, Option<String>)> {
    if path == "-" {
        let document = reader.read(io::stdin().lock());
        return Ok((
            document.map_err(|error| Failure::in_file(message!("standard-input"), error))?,
            None,
        ));
    }
    let name = path.to_string_lossy();
    let is_bare = !name.contains(std::path::is_separator);
    let entry = gallery::find(&name).filter(|_| is_bare);
    let absent = path.try_exists().is_ok_and(|exists| !exists) || name.len() > 255;
    if !(absent || path.is_dir() && entry.is_some()) {
        let document =
            File::open(path).map_err(planeur::Error::from).and_then(|file| reader.read(file));
        return Ok((document.map_err(|error| Failure::in_file(&*name, error))?, None));
    }
    let named = is_bare.then(|| reader.named(&name));
    match (named, || nearest_file(path)) {
        (Some(Ok(document)), _) => {
            Ok((document, entry.map(|entry| entry.name(console.language).to_owned())))
        }
        (Some(Err(error)), _) if error.kind() != ErrorKind::Name => Err(error.into()),
        (unknown, nearest) => Err(match (nearest(), unknown) {
            (Some(nearest), _) => {
                Failure::Refusal(message!("name-near", name = &*name, nearest = nearest), None)
            }
            (None, Some(Err(error))) => error.into(),
            (None, _) => Failure::in_file(&*name, io::Error::from(io::ErrorKind::NotFound)),
        }),
    }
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
