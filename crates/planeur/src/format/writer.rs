//! The way out: what a format would lose, what is too large for it, and the text itself.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::brush::Brush;
use super::{Format, life_10x, macrocell, malformed, plaintext, rle};
use crate::error::{Error, ErrorKind, Result};
use crate::text::{self, MAX_TEXT};
use crate::{Document, Message, Pattern, Point, Rule, Topology, message};

impl Document {
    /// Writes the document, and returns a warning for each thing that the format cannot keep.
    ///
    /// # Errors
    /// Before anything is written, if the format cannot hold the cells or their text would be far
    /// above 2 GiB. Later, if the text passes that limit or `output` fails.
    pub fn write(&self, format: Format, mut output: impl Write) -> Result<Vec<Message>> {
        let pattern = self.pattern();
        self.rule.check_state(pattern.highest_state().into())?;
        self.check_fit(format, &pattern)?;
        let write = match format {
            Format::Rle => rle::write,
            Format::Plaintext => plaintext::write,
            Format::Macrocell => macrocell::write,
            Format::Life106 => life_10x::write,
        };
        let mut out = Output { sink: &mut output, buffer: Vec::new(), written: 0 };
        write(self, &pattern, &mut out)?;
        out.flush()?;
        output.flush()?;
        Ok(self.losses(format, &pattern))
    }

    /// Like [`write`](Document::write), compressed with gzip.
    ///
    /// # Errors
    /// Those of `write`.
    pub fn write_gzip(&self, format: Format, output: impl Write) -> Result<Vec<Message>> {
        let mut encoder = GzEncoder::new(output, Compression::default());
        let losses = self.write(format, &mut encoder)?;
        encoder.finish()?.flush()?;
        Ok(losses)
    }

    fn check_fit(&self, format: Format, pattern: &Pattern) -> Result<()> {
        if matches!(format, Format::Plaintext | Format::Life106) && pattern.highest_state() > 1 {
            return Err(malformed(message!("format-two-states", format = format.to_string())));
        }
        let window = plaintext::window(self, pattern);
        let least_bytes = match format {
            Format::Macrocell => return Ok(()),
            Format::Rle if pattern.population().saturated() < MAX_TEXT / 2 => 0,
            Format::Rle => pattern.count_runs().saturating_mul(2),
            Format::Plaintext => ((&window.width + 1) * &window.height).saturated(),
            Format::Life106 => (pattern.population() * 4).saturated(),
        };
        if least_bytes > MAX_TEXT || window.width.max(window.height) > Brush::REACH {
            let cells = message!("cells", count = pattern.population());
            let message = message!("format-too-large", format = format.to_string(), cells = cells);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    fn losses(&self, format: Format, pattern: &Pattern) -> Vec<Message> {
        let picture = format == Format::Plaintext;
        let moved = self.topology.rect().is_none()
            && plaintext::window(self, pattern).corner() != Point::default();
        let losses = [
            (
                picture && self.rule != Rule::default(),
                message!("loss-rule", rule = self.rule.to_string()),
            ),
            (
                picture && self.topology != Topology::PLANE,
                message!("loss-grid", grid = self.topology.describe()),
            ),
            (picture && moved, message!("loss-position")),
            (
                matches!(format, Format::Plaintext | Format::Life106) && self.generation > 0,
                message!("loss-generation"),
            ),
            (
                !picture && format != Format::Rle && self.rule.embedded().is_some(),
                message!("loss-rule-file"),
            ),
        ];
        let lost = losses.into_iter().filter(|(lost, _)| *lost);
        lost.map(|(_, what)| message!("loss", format = format.to_string(), what = what)).collect()
    }
}

/// Buffers text on its way to a sink, and holds it to the limit that the reader has.
pub struct Output<'a> {
    sink: &'a mut dyn Write,
    buffer: Vec<u8>,
    written: u64,
}

impl Output<'_> {
    const BUFFER: usize = 1 << 16;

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

    /// Writes the name, the author and the comments, each line behind its prefix.
    pub fn notes(&mut self, document: &Document, prefixes: [&str; 3]) -> Result<()> {
        let notes = [document.name.as_slice(), document.author.as_slice(), &document.comments];
        for (prefix, notes) in prefixes.into_iter().zip(notes) {
            for line in notes.iter().flat_map(|note| note.split(['\n', '\r', '\0'])) {
                self.line(format!("{prefix}{line}").trim_end())?;
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        self.written += self.buffer.len() as u64;
        if self.written > MAX_TEXT {
            return Err(text::too_much_text());
        }
        self.sink.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }
}
