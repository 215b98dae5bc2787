//! Scripts for LifeViewer, between `[[` and `]]` in a file's comments. They are never run, and without the
//! cells that one adds a result is not its author's.

use super::recognise;
use crate::base::error::{Remedy, Result};
use crate::document::FileKind;
use crate::format::codecs::annotations;
use crate::format::draft::Draft;
use crate::format::draft::options::Options;
use crate::format::{Format, lines, malformed};
use crate::message;

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    File,
    /// Only planeur makes these.
    Link,
}

/// Makes labels and arrows of the commands that draw them.
pub fn take_annotations(draft: &mut Draft) {
    let origin = draft.script_origin();
    annotations::read(&mut draft.document, &origin);
}

/// Refuses a draft whose script adds cells, unless the user has chosen to do without them.
pub fn check(draft: &mut Draft, options: &Options, origin: Origin) -> Result<()> {
    let Some(command) = adding_cells(&draft.document.comments).map(str::to_owned) else {
        return Ok(());
    };
    if options.no_script {
        draft.document.skipped.push(message!("skipped-script", command = command));
    } else if origin == Origin::Link || is_saved_by_planeur(draft.text, options) {
        draft.document.warnings.push(message!("script-not-run", command = command));
    } else {
        let refusal = malformed(message!("script-adds-cells", command = &*command));
        let line =
            lines(draft.text).find(|line| line.split_whitespace().any(|word| word == command));
        return Err(refusal.at(draft.text, line.unwrap_or("")).with_remedy(Remedy::NoScript));
    }
    Ok(())
}

/// The first command that does. Words in quotes are captions.
fn adding_cells(comments: &[String]) -> Option<&str> {
    let mut is_script = false;
    let mut is_caption = false;
    for word in comments.iter().flat_map(|line| line.split_whitespace()) {
        match word {
            "[[" => (is_script, is_caption) = (true, false),
            "]]" => is_script = false,
            "PASTE" | "RANDOMIZE" | "RANDOMISE" if is_script && !is_caption => return Some(word),
            _ => is_caption ^= word.matches('"').count() % 2 == 1,
        }
    }
    None
}

/// Whether a text is just what planeur writes, as in a checkpoint or a pickle. The choice was made
/// when its cells were first read, and what planeur has saved always opens.
fn is_saved_by_planeur(text: &str, options: &Options) -> bool {
    let as_it_comes = Options { rule: None, grid: None, ..options.clone() };
    let mut draft = Draft::new(&as_it_comes, text);
    let Ok(document) = recognise::read(&mut draft).and_then(|()| draft.finish()) else {
        return false;
    };
    let format = match document.read_as {
        Some(FileKind::Macrocell) => Format::Macrocell,
        Some(FileKind::Plaintext) => Format::Plaintext,
        Some(FileKind::Life10x) => Format::Life106,
        _ => Format::Rle,
    };
    let own = document.text_in(format).unwrap_or_default();
    words(&own).eq(words(text))
}

/// The first line of a macrocell is left out, as it names the release. A comment loses its indent when read.
fn words(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !line.starts_with("[M2] (planeur ")).flat_map(str::split_whitespace)
}
