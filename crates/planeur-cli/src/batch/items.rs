//! The patterns that some arguments stand for: files, names, and all that is in folders and zips.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use planeur::{Reader, gallery, message};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::args::Source;
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input, Opened};

pub struct Item {
    /// What the user typed, and the way from there: `all.zip/guns/p30.rle`. A soup has none.
    pub path: Option<PathBuf>,
    /// Its place under the folder or the zip that was typed, or else its bare name.
    pub relative: PathBuf,
    origin: Origin,
}

enum Origin {
    Typed,
    Zipped(Arc<Mutex<ZipArchive<File>>>, usize),
    Unreadable(Failure),
}

/// Whether an argument stands for all that is in it. A folder does not hide a name of the gallery.
pub fn is_collection(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let is_name = !text.contains(std::path::is_separator) && gallery::find(&text).is_some();
    path.is_dir() && !is_name || is_zip(path)
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && path.is_file()
}

/// What systems and tools leave in a folder or a zip.
fn is_hidden(path: &Path) -> bool {
    let hides = |name: &[u8]| name.starts_with(b".") || name == b"__MACOSX";
    path.components()
        .any(|part| matches!(part, Component::Normal(name) if hides(name.as_encoded_bytes())))
}

/// In the order of the arguments, and within a folder in that of the names. With none, it is the soup.
pub fn list(paths: &[PathBuf]) -> Vec<Item> {
    let mut items = Vec::new();
    for path in paths {
        let before = items.len();
        if is_collection(path) {
            add(path, Path::new(""), &mut items);
        } else {
            let is_link = planeur::is_link(&path.to_string_lossy());
            // A link is too long to name a file.
            let link_name = format!("link-{}", items.len() + 1);
            let name = if is_link {
                link_name.as_ref()
            } else {
                path.file_name().unwrap_or(path.as_os_str())
            };
            items.push(Item::new(path, name, Origin::Typed));
        }
        if items.len() == before {
            items.push(Item::new(
                path,
                "",
                Origin::Unreadable(refusal(path, message!("batch-empty"))),
            ));
        }
    }
    if paths.is_empty() {
        items.push(Item { path: None, relative: "soup".into(), origin: Origin::Typed });
    }
    items
}

fn add(path: &Path, relative: &Path, items: &mut Vec<Item>) {
    let added = if path.is_dir() {
        add_folder(path, relative, items).map_err(|error| Failure::in_file(name(path), error))
    } else if is_zip(path) {
        add_zip(path, &relative.with_extension(""), items)
    } else {
        return items.push(Item::new(path, relative, Origin::Typed));
    };
    if let Err(failure) = added {
        items.push(Item::new(path, relative, Origin::Unreadable(failure)));
    }
}

/// Links to folders are not followed, as they may go round, and pipes are not opened, as they may wait.
fn add_folder(folder: &Path, relative: &Path, items: &mut Vec<Item>) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries.iter().filter(|entry| !is_hidden(entry.file_name().as_ref())) {
        let path = entry.path();
        if entry.file_type()?.is_dir() || path.is_file() {
            add(&path, &relative.join(entry.file_name()), items);
        }
    }
    Ok(())
}

fn add_zip(path: &Path, relative: &Path, items: &mut Vec<Item>) -> Outcome {
    let unreadable = |error: io::Error| Failure::in_file(name(path), error);
    let file = File::open(path).map_err(unreadable)?;
    let limit = planeur::most_unpacked(file.metadata().map_err(unreadable)?.len());
    let mut archive = ZipArchive::new(file).map_err(|error| zip_failure(path, error))?;
    let mut entries = Vec::new();
    let mut unpacked = 0_u64;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|error| zip_failure(path, error))?;
        unpacked = unpacked.saturating_add(entry.size());
        if entry.is_file() {
            entries.push((index, entry.enclosed_name()));
        }
    }
    if unpacked > limit {
        return Err(refusal(path, message!("zip-too-large", size = unpacked, limit = limit)));
    }
    let archive = Arc::new(Mutex::new(archive));
    for (index, inner) in entries {
        match inner {
            Some(inner) if is_hidden(&inner) => {}
            Some(inner) if inner.components().all(|part| part != Component::ParentDir) => {
                let origin = Origin::Zipped(archive.clone(), index);
                items.push(Item::new(&path.join(&inner), relative.join(&inner), origin));
            }
            _ => {
                let outside = refusal(path, message!("zip-outside", number = index + 1));
                items.push(Item::new(path, relative, Origin::Unreadable(outside)));
            }
        }
    }
    Ok(())
}

fn name(path: &Path) -> String {
    path.display().to_string()
}

fn refusal(path: &Path, cause: planeur::Message) -> Failure {
    Failure::Refusal(message!("in-file", file = name(path), cause = cause), None)
}

fn zip_failure(path: &Path, error: ZipError) -> Failure {
    refusal(path, message!("zip-unreadable", cause = error.to_string()))
}

impl Item {
    fn new(path: &Path, relative: impl AsRef<Path>, origin: Origin) -> Item {
        Item { path: Some(path.to_owned()), relative: relative.as_ref().to_owned(), origin }
    }

    pub fn name(&self) -> String {
        self.path.as_deref().map(name).unwrap_or_default()
    }

    pub fn is_readable(&self) -> bool {
        !matches!(self.origin, Origin::Unreadable(_))
    }

    /// Hands its bytes to a function, whatever they are.
    pub fn read<T>(&self, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Outcome<T> {
        let path = self.path.as_deref().unwrap_or(&self.relative);
        let result = match &self.origin {
            Origin::Typed if path == "-" => read(&mut io::stdin()),
            // A pipe can be read only once, and may be meant for another reader.
            Origin::Typed if path.exists() && !path.is_file() => read(&mut io::empty()),
            Origin::Typed => File::open(path).and_then(|mut file| read(&mut file)),
            Origin::Zipped(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                read(&mut archive.by_index(*index).map_err(|error| zip_failure(path, error))?)
            }
            Origin::Unreadable(failure) => return Err(failure.clone()),
        };
        result.map_err(|error| Failure::in_file(name(path), error))
    }

    /// Reads it with the options of `source`, within a memory limit.
    pub fn load(&self, source: &Source, memory: u64, console: &Console) -> Outcome<Input> {
        let source = Source { pattern: self.path.clone(), memory: Some(memory), ..source.clone() };
        input::load_with(&source, console, |path, reader| match &self.origin {
            Origin::Typed => input::open(path, reader, console),
            Origin::Zipped(archive, index) => unzip(path, archive, *index, reader),
            Origin::Unreadable(failure) => Err(failure.clone()),
        })
    }
}

/// The zip gives no more of an entry than the size that it declares, which was held to the limit.
fn unzip(
    path: &Path,
    archive: &Mutex<ZipArchive<File>>,
    index: usize,
    reader: &Reader,
) -> Outcome<Opened> {
    /// A larger entry is parsed as it is unpacked, while other threads wait for the zip.
    const SMALL: u64 = 1 << 20;
    let parse = |bytes: &mut dyn Read| match reader.read(bytes) {
        Ok(document) => Ok(Opened { document, title: None }),
        Err(error) => Err(Failure::in_file(name(path), error)),
    };
    let mut bytes = Vec::new();
    {
        let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
        let mut entry = archive.by_index(index).map_err(|error| zip_failure(path, error))?;
        if entry.size() > SMALL {
            return parse(&mut entry);
        }
        entry.read_to_end(&mut bytes).map_err(|error| zip_failure(path, error.into()))?;
    }
    parse(&mut &bytes[..])
}
