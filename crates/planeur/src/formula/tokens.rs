//! The words and signs of a formula.

use super::logic::Operator;
use crate::base::error::{Error, ErrorKind, Result};
use crate::message;

/// A word or a sign, as a slice of the formula's text.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Constant(bool),
    Not,
    Binary(Operator),
    Open,
    Close,
    Equals,
    /// What ends an output.
    Separator,
    End,
}

const LINE_END: &str = "\n";

/// The tokens of a text, the last being [`Kind::End`].
pub fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
        let (word, after) = rest.split_at(word_length(rest));
        rest = after;
        let kind = kind_of(word).map_err(|error| error.at(text, word))?;
        let previous = tokens.last().map(|token| token.kind);
        match (previous, kind) {
            // A line that cannot end here goes on below.
            (Some(Kind::Not | Kind::Binary(_) | Kind::Open | Kind::Equals), _)
                if word == LINE_END => {}
            (Some(Kind::Binary(Operator::Or)), _) if word.eq_ignore_ascii_case("exclusif") => {
                let last = tokens.len() - 1;
                tokens[last].kind = Kind::Binary(Operator::Xor);
            }
            _ => {
                if matches!(kind, Kind::Binary(_) | Kind::Close) {
                    while tokens.last().is_some_and(|token| token.text == LINE_END) {
                        tokens.pop();
                    }
                }
                tokens.push(Token { kind, text: word });
            }
        }
        if kind == Kind::End {
            return Ok(tokens);
        }
    }
}

/// The tokens of a formula on one line, which reads as the same formula.
pub fn one_line(tokens: &[Token]) -> String {
    let outputs = tokens.split(|token| matches!(token.kind, Kind::Separator | Kind::End));
    let outputs = outputs.filter(|output| !output.is_empty()).map(|output| {
        let words = output.iter().map(|token| match token.kind {
            // In a comment, square brackets could be taken for a LifeViewer script.
            Kind::Open => "(",
            Kind::Close => ")",
            Kind::Binary(Operator::Xor) => "xor",
            _ => token.text,
        });
        Vec::from_iter(words).join(" ").replace("( ", "(").replace(" )", ")")
    });
    Vec::from_iter(outputs).join("; ")
}

/// An accent may be a character of its own, after its letter.
fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '\u{300}'..='\u{36f}')
}

/// The bytes of the word or the sign that a text starts with.
fn word_length(text: &str) -> usize {
    match text.chars().next() {
        None => 0,
        Some(first) if is_in_word(first) => text.find(|c| !is_in_word(c)).unwrap_or(text.len()),
        Some(_) if ["&&", "||", "==", "!="].iter().any(|sign| text.starts_with(sign)) => 2,
        Some(sign) => sign.len_utf8(),
    }
}

fn kind_of(word: &str) -> Result<Kind> {
    let refuse = |message| Err(Error::new(ErrorKind::Format, message));
    Ok(match word.to_ascii_lowercase().as_str() {
        "" => Kind::End,
        "0" | "false" | "faux" => Kind::Constant(false),
        "1" | "true" | "vrai" => Kind::Constant(true),
        "not" | "non" | "pas" | "!" | "~" | "¬" => Kind::Not,
        "and" | "et" | "&" | "&&" | "∧" | "*" | "." | "·" | "×" => Kind::Binary(Operator::And),
        "or" | "ou" | "|" | "||" | "∨" | "+" => Kind::Binary(Operator::Or),
        "xor" | "⊕" | "⊻" => Kind::Binary(Operator::Xor),
        "(" | "[" => Kind::Open,
        ")" | "]" => Kind::Close,
        "=" => Kind::Equals,
        ";" | "," | LINE_END => Kind::Separator,
        "^" => return refuse(message!("formula-caret")),
        _ if word.starts_with(|c: char| c.is_alphabetic() || c == '_') => Kind::Name,
        _ if word.starts_with(char::is_numeric) => {
            return refuse(message!("formula-number", text = word));
        }
        _ => return refuse(message!("formula-sign", text = word)),
    })
}
