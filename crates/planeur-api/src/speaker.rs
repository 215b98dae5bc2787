//! Messages, in one language.

use planeur::{Catalogue, Language, Message};

/// A language with its catalogue.
pub struct Speaker {
    language: Language,
    catalogue: Catalogue,
}

impl Speaker {
    /// It parses the catalogue, so keep it.
    pub fn new(language: Language) -> Speaker {
        Speaker { language, catalogue: Catalogue::new(language) }
    }

    /// The language that it speaks.
    pub fn language(&self) -> Language {
        self.language
    }

    /// A message, in words.
    pub fn say(&self, message: &Message) -> String {
        self.catalogue.say(message)
    }
}
