//! What a format cannot hold of a document, and what it would leave out.

use super::codecs::plaintext;
use super::draft::brush::Brush;
use super::{Format, malformed};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Point;
use crate::base::message::Message;
use crate::base::text::MAX_TEXT;
use crate::document::Document;
use crate::message;
use crate::pattern::Pattern;
use crate::rule::{Rule, Topology};

impl Document {
    /// Refuses a format that may not hold what this document becomes, to be asked before a long run.
    ///
    /// # Errors
    /// If the rule has more states than the format, or the grid is too large for it.
    #[doc(hidden)]
    pub fn check_future_fit(&self, format: Format) -> Result<()> {
        if format.has_two_states() && self.rule.states() > 2 {
            return Err(too_many_states(format));
        }
        let empty = self.clone().with_pattern(Pattern::default());
        empty.check_fit(format, &Pattern::default())
    }

    pub(super) fn check_fit(&self, format: Format, pattern: &Pattern) -> Result<()> {
        if format.has_two_states() && pattern.highest_state() > 1 {
            return Err(too_many_states(format));
        }
        let window = plaintext::window(self, pattern);
        let least_bytes = match format {
            Format::Macrocell => return Ok(()),
            Format::Rle if pattern.population().saturated() < MAX_TEXT / 2 => 0,
            Format::Rle => pattern.count_runs().saturating_mul(2),
            Format::Plaintext | Format::Bare => ((&window.width + 1) * &window.height).saturated(),
            Format::Csv => (&window.width * &window.height * 2).saturated(),
            Format::Life106 => (pattern.population() * 4).saturated(),
        };
        if least_bytes > MAX_TEXT || *(&window.width).max(&window.height) > Brush::REACH {
            let message = message!("format-too-large", format = format.to_string())
                .with("width", window.width)
                .with("height", window.height);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    /// Each thing that a format does not keep of this document.
    #[doc(hidden)]
    pub fn losses(&self, format: Format) -> Vec<Message> {
        self.losses_of(format, &self.pattern())
    }

    fn losses_of(&self, format: Format, pattern: &Pattern) -> Vec<Message> {
        let mut losses = Vec::new();
        if format.is_export() {
            if self.rule != Rule::default() {
                losses.push(message!("loss-rule", rule = self.rule.to_string()));
            }
            if self.topology != Topology::PLANE {
                losses.push(message!("loss-grid", grid = self.topology.describe()));
            }
            if self.generation > 0 {
                losses.push(message!("loss-generation"));
            }
            if self.name.is_some() || self.author.is_some() || !self.comments.is_empty() {
                losses.push(message!("loss-notes"));
            }
            if self.has_annotations() {
                losses.push(message!("loss-annotations"));
            }
        }
        let is_moved = || plaintext::window(self, pattern).corner() != Point::default();
        if format.is_picture() && self.topology.rect().is_none() && is_moved() {
            losses.push(message!("loss-position"));
        }
        losses
    }

    /// What to tell of a file that has been written.
    pub(super) fn warnings_for(&self, format: Format, pattern: &Pattern) -> Vec<Message> {
        let warning = |what| message!("loss", format = format.to_string(), what = what);
        let mut warnings = Vec::from_iter(self.losses_of(format, pattern).into_iter().map(warning));
        // Golly reads macrocell only with its HashLife, which runs none of these.
        let is_beyond_golly = self.rule.has_long_range() || !self.rule.is_uniform();
        if format == Format::Macrocell && is_beyond_golly {
            warnings.push(message!("macrocell-planeur-only", rule = self.rule.to_string()));
        }
        warnings
    }
}

fn too_many_states(format: Format) -> Error {
    malformed(message!("format-two-states", format = format.to_string()))
}
