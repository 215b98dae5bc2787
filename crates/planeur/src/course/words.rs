//! The words of one line of a challenge: numbers, cells and regions.

use std::ops::RangeInclusive;

use super::board::{Cell, MAX_SIDE, Region};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::message;

/// No cell is named further than this from the board's corner.
const MAX_COORDINATE: i64 = 1_000;

pub fn malformed(message: Message) -> Error {
    Error::new(ErrorKind::Format, message)
}

/// What is left of a line.
pub struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Words<'a> {
        Words(line.trim())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rest(self) -> &'a str {
        self.0
    }

    pub fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once(char::is_whitespace).unwrap_or((self.0, ""));
        self.0 = rest.trim_start();
        word
    }

    /// Goes past a word, if it is the next.
    pub fn takes(&mut self, word: &str) -> bool {
        let is_next = Words(self.0).word().eq_ignore_ascii_case(word);
        if is_next {
            self.word();
        }
        is_next
    }

    pub fn expect(&mut self, word: &str) -> Result<()> {
        if self.takes(word) {
            Ok(())
        } else {
            Err(self.lacks(message!("challenge-word", word = word)))
        }
    }

    pub fn end(&self) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        Err(malformed(message!("challenge-extra", text = self.0)))
    }

    pub fn has_number(&self) -> bool {
        self.0.starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn number(&mut self, range: RangeInclusive<i64>) -> Result<i64> {
        let rest = self.0.strip_prefix('-').unwrap_or(self.0);
        let rest = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let number = self.0[..self.0.len() - rest.len()].parse().ok();
        let Some(number) = number.filter(|number| range.contains(number)) else {
            let (least, most) = range.into_inner();
            return Err(self.lacks(message!("challenge-number", least = least, most = most)));
        };
        self.0 = rest.trim_start();
        Ok(number)
    }

    /// A number from 0 or 1 on.
    pub fn count(&mut self, range: RangeInclusive<u32>) -> Result<u32> {
        let (least, most) = range.into_inner();
        self.number(least.into()..=most.into()).map(|number| number as u32)
    }

    /// `X,Y`.
    pub fn cell(&mut self) -> Result<Cell> {
        let x = self.number(-MAX_COORDINATE..=MAX_COORDINATE)?;
        self.sign(&[','])?;
        Ok((x, self.number(-MAX_COORDINATE..=MAX_COORDINATE)?))
    }

    /// `WxH`.
    pub fn size(&mut self) -> Result<(i64, i64)> {
        let width = self.number(1..=MAX_SIDE)?;
        self.sign(&['x', 'X', '×'])?;
        Ok((width, self.number(1..=MAX_SIDE)?))
    }

    /// `X,Y,WxH`.
    pub fn region(&mut self) -> Result<Region> {
        let (x, y) = self.cell()?;
        self.sign(&[','])?;
        let (width, height) = self.size()?;
        Ok(Region { x, y, width, height })
    }

    fn sign(&mut self, spellings: &[char]) -> Result<()> {
        let Some(rest) = self.0.strip_prefix(spellings) else {
            return Err(self.lacks(message!("challenge-word", word = spellings[0].to_string())));
        };
        self.0 = rest.trim_start();
        Ok(())
    }

    /// The error for what should have come next.
    pub fn lacks(&self, wanted: Message) -> Error {
        malformed(match self.0 {
            "" => message!("challenge-line-ends", wanted = wanted),
            rest => message!("challenge-expected", wanted = wanted, text = rest),
        })
    }

    /// The same, for one of some words.
    pub fn lacks_one_of(&self, words: &str) -> Error {
        self.lacks(message!("challenge-one-of", words = words))
    }
}
