//! What the Python package shares with the command: its settings, its files, its reports and its script.
//! Nothing here is for other programs.

use std::path::Path;

use planeur::{Document, Format, Haul, Language, Message, Reader, Result, Rule, Settings, message};

use crate::console::Console;
pub use crate::json::{fate as fate_json, haul as haul_json};
pub use crate::machine::random_seed;
pub use crate::output::SCRIPT;
use crate::{input, machine, output, report, target, usage};

/// The language of the locale.
pub fn language() -> Language {
    usage::language(&[])
}

/// A reader that knows the folder of rules, and the settings that go with it.
pub fn equipment() -> (Reader, Settings) {
    static MEMORY: std::sync::LazyLock<u64> = std::sync::LazyLock::new(machine::fair_share);
    (machine::reader().memory(*MEMORY), Settings::new().memory(*MEMORY))
}

/// The rule of a study on the plane.
pub fn rule(text: Option<&str>) -> Result<Rule, Message> {
    input::rule(text, machine::fair_share())
        .map_err(|failure| failure.into_message().unwrap_or(message!("usage-wrong")))
}

/// Saves a file whole or not at all.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    target::replace(path, |sink| Ok(sink.write_all(bytes)?))
}

/// Why saving would lose a part of the file that a pattern comes from, if it would.
pub fn loss_of_source(
    path: &Path,
    format: Option<Format>,
    source: Option<&Path>,
) -> Option<Message> {
    output::loss_of_source(path, output::Encoding::new(path, format).ok()?.format, source)
}

/// Saves a document in a format, or else in that of the file's name. Returns what was lost.
pub fn save_document(
    path: &Path,
    document: &Document,
    format: Option<Format>,
) -> Result<Vec<Message>> {
    let encoding = output::Encoding::new(path, format)?;
    target::replace(path, |sink| encoding.write(document, sink))
}

/// What `search` prints.
pub fn haul_text(haul: &Haul, language: Language) -> String {
    report::haul_text(haul, &Console::new(language))
}
