//! Text on its way to a file: what the writers of all formats share.

use std::io::Write;

use crate::base::error::Result;
use crate::base::text::{self, MAX_TEXT};
use crate::document::Document;

/// Buffers text on its way to a sink, and holds it to the limit that the reader has.
pub struct Output<'a> {
    sink: &'a mut dyn Write,
    buffer: Vec<u8>,
    written: u64,
}

impl Output<'_> {
    const BUFFER: usize = 1 << 16;

    pub fn new(sink: &mut dyn Write) -> Output<'_> {
        Output { sink, buffer: Vec::new(), written: 0 }
    }

    /// Adds the first bytes of a few to the current line, with no branch on how many.
    #[inline]
    pub fn push<const N: usize>(&mut self, bytes: [u8; N], length: usize) {
        self.buffer.extend_from_slice(&bytes);
        self.buffer.truncate(self.buffer.len() - N + length);
    }

    #[inline]
    pub fn word(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
    }

    /// Adds a text and ends the line.
    pub fn line(&mut self, text: &str) -> Result<()> {
        self.word(text);
        self.word("\n");
        if self.buffer.len() >= Output::BUFFER { self.flush() } else { Ok(()) }
    }

    pub fn numbers(&mut self, numbers: &[i64]) -> Result<()> {
        for &number in numbers {
            self.word(itoa::Buffer::new().format(number));
            self.word(" ");
        }
        self.buffer.pop();
        self.line("")
    }

    pub fn repeat(&mut self, byte: u8, count: i64) -> Result<()> {
        for done in (0..count as usize).step_by(Output::BUFFER) {
            self.buffer
                .resize(self.buffer.len() + (count as usize - done).min(Output::BUFFER), byte);
            if self.buffer.len() >= Output::BUFFER {
                self.flush()?;
            }
        }
        Ok(())
    }

    /// Writes the name and the author, each line behind its prefix.
    pub fn title(&mut self, document: &Document, [name, author]: [&str; 2]) -> Result<()> {
        document.name.iter().try_for_each(|note| self.note(name, note))?;
        document.author.iter().try_for_each(|note| self.note(author, note))
    }

    /// Writes a note, each line behind a prefix.
    pub fn note(&mut self, prefix: &str, note: &str) -> Result<()> {
        let mut lines = note.split(['\n', '\r', '\0']);
        lines.try_for_each(|line| self.line(format!("{prefix}{line}").trim_end()))
    }

    /// Writes the rule file that came with the document, if one did, each line behind a prefix.
    pub fn embedded_rule(&mut self, document: &Document, prefix: &str) -> Result<()> {
        let mut lines = document.rule.embedded().into_iter().flat_map(str::lines);
        lines.try_for_each(|line| self.line(format!("{prefix}{line}").trim_end()))
    }

    pub fn flush(&mut self) -> Result<()> {
        self.written += self.buffer.len() as u64;
        if self.written > MAX_TEXT {
            return Err(text::too_much_text());
        }
        self.sink.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }
}
