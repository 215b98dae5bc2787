//! The words of LifeViewer's scripts, which lie between `[[` and `]]` in a file's comments.

use crate::format::{after, lines};

/// The words of each script in a text, and the `]]` that ends it. A text in quotes is one word.
#[derive(Clone)]
pub struct Words<'a> {
    rest: &'a str,
    is_in_script: bool,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Words<'a> {
        let mut words = Words { rest: text, is_in_script: false };
        words.skip_other_patterns();
        words
    }

    /// Lines that still have their `#C` are the comments of a later pattern in the same file.
    fn skip_other_patterns(&mut self) {
        while let Some(line) = self.rest.trim_start().strip_prefix("#C") {
            self.rest = after(line, lines(line).next().unwrap_or(line));
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            if self.rest.starts_with('\n') {
                self.skip_other_patterns();
            }
            let rest = self.rest.trim_start();
            let word = if self.is_in_script && rest.starts_with('"') {
                caption(rest)
            } else {
                rest.split_whitespace().next()?
            };
            self.rest = after(rest, word);
            let was_in_script = self.is_in_script;
            self.is_in_script = word == "[[" || was_in_script && word != "]]";
            if was_in_script {
                return Some(word);
            }
        }
    }
}

/// The text in quotes that `text` starts with. It ends on a quote that ends a word. It may go on over several
/// lines, but one that is never closed stops where its script does, or where another starts.
fn caption(text: &str) -> &str {
    let mut is_escaped = false;
    for (at, letter) in text.char_indices().skip(1) {
        let (read, rest) = text.split_at(at + letter.len_utf8());
        if letter == '"' && !is_escaped && rest.chars().next().is_none_or(char::is_whitespace) {
            return read;
        }
        if letter == '\n' && (read.ends_with(" ]]\n") || rest.starts_with("[[ ")) {
            return text[..at].trim_end_matches(" ]]");
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    text
}

/// A text in quotes, on one line. Two brackets are never left side by side, where they would end a script.
pub fn quoted(text: &str) -> String {
    let mut word = String::from('"');
    for letter in text.chars() {
        match letter {
            '\n' => word.push_str("\\n"),
            '"' | '\\' => word.extend(['\\', letter]),
            '[' | ']' if word.ends_with(letter) => word.extend(['\\', letter]),
            _ => word.push(letter),
        }
    }
    word + "\""
}

/// The text of a word, if it is in quotes. A backslash that escapes nothing is itself.
pub fn unquoted(word: &str) -> Option<String> {
    let mut letters = word.strip_prefix('"')?.strip_suffix('"')?.chars().peekable();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| letter == '\\' && "n\"\\[]".contains(*next));
        text.push(match escaped {
            Some('n') => '\n',
            Some(escaped) => escaped,
            None if letter == '\n' => ' ',
            None => letter,
        });
    }
    Some(text)
}
