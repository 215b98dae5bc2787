//! The checkpoint of a run: an ordinary pattern file, whose last comment says what it is.
//!
//! ```text
//! #C planeur checkpoint from generation 0 of START, rule RULE, text TEXT
//! ```
//!
//! These are hashes of the run's start, of its rule's file, and of the checkpoint's own text with zeros in
//! place of that hash. The comment of the first release ends after the start's.

use super::reading::Reader;
use super::{Format, lines, malformed};
use crate::base::error::{Error, Result};
use crate::base::{bits, text};
use crate::document::{Annotations, Document};
use crate::message;
use crate::rule::Rule;

const NO_HASH: &str = "0000000000000000";

/// What the checkpoints of runs from one start are known by.
#[derive(Debug)]
#[doc(hidden)]
pub struct Checkpoints {
    rule: Rule,
    start: String,
    /// A run moves no label, so a checkpoint takes those of the start as they are now.
    annotations: Annotations,
}

fn hash(text: &str) -> String {
    format!("{:016x}", bits::fnv(text.bytes()))
}

impl Checkpoints {
    /// # Errors
    /// If the start is too large to write.
    pub fn of(start: &Document) -> Result<Checkpoints> {
        let rule = start.rule.clone();
        let bare =
            Document::new(start.pattern()).with_rule(rule.clone()).with_topology(start.topology);
        // The first line of a macrocell names the release.
        let hash = hash(bare.text()?.trim_start_matches(|letter| letter != '#'));
        let annotations = start.annotations.clone();
        let start = format!("planeur checkpoint from generation {} of {hash}", start.generation);
        Ok(Checkpoints { rule, start, annotations })
    }

    /// The comment, up to the hash of the text.
    fn comment(&self) -> String {
        format!("{}, rule {:016x}, text ", self.start, self.rule.fingerprint())
    }

    /// The checkpoint of a document, in macrocell if that is asked for or needed, and else in RLE.
    ///
    /// # Errors
    /// Those of [`Document::write`].
    pub fn text(&self, mut document: Document, format: Format) -> Result<String> {
        let comment = self.comment() + NO_HASH;
        document.comments.push(comment.clone());
        let mut text = if format == Format::Macrocell {
            document.text_in(format)?
        } else {
            document.text()?
        };
        let end = text.rfind(&comment).expect("the comment was written") + comment.len();
        text.replace_range(end - NO_HASH.len()..end, &hash(&text));
        Ok(text)
    }

    /// The document of a checkpoint, or `None` if the file is no checkpoint from this start.
    ///
    /// # Errors
    /// If the checkpoint has been cut short or edited, or its rule's file has.
    pub fn read(&self, reader: &Reader, bytes: &[u8]) -> Result<Option<Document>> {
        let mut document = reader.read(bytes)?;
        let Some(comment) = document.comments.pop().filter(|last| last.starts_with(&self.start))
        else {
            return Ok(None);
        };
        let text = text::decode(bytes)?;
        let is_whole = match comment.strip_prefix(&self.comment()) {
            Some(stated) => {
                stated == hash(&text.replacen(&comment, &(self.comment() + NO_HASH), 1))
            }
            None if comment == self.start => has_its_end(&text),
            None => return Err(rule_changed(&self.rule)),
        };
        if !is_whole || document.rule != self.rule {
            return Err(malformed(message!("checkpoint-damaged")));
        }
        Ok(Some(Document { annotations: self.annotations.clone(), ..document }))
    }
}

/// Reading a macrocell has shown that already.
fn has_its_end(text: &str) -> bool {
    text.starts_with("[M2]")
        || lines(text).any(|line| !line.starts_with('#') && line.ends_with('!'))
}

fn rule_changed(rule: &Rule) -> Error {
    malformed(message!("checkpoint-rule", rule = rule.to_string()))
}
