//! A text as a code that a link or a message can carry: a letter, a version, a full stop, and the text
//! packed by zlib, in base64url. zlib marks its own end and has a checksum, so words may follow a code,
//! and one that has been cut is never taken for a whole one.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use sha2::{Digest, Sha256};

use super::fields::MAX_TEXT;

/// What follows the version: the full stop, and zlib's header.
const START: &str = ".eN";

/// What a code has given.
pub enum Unpacked {
    Whole(String),
    /// As much as could be read.
    Cut(String),
    LaterVersion,
}

pub fn pack(letter: char, text: &str) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    format!("{letter}1.{}", BASE64.encode(packed.expect("writing to memory does not fail")))
}

/// The codes of one letter, wherever they are in a text.
pub fn find_all(letter: char, text: &str) -> impl Iterator<Item = Unpacked> {
    text.match_indices(START).filter_map(move |(at, _)| {
        let mut before = text[..at].chars().rev();
        let version = before.next().filter(char::is_ascii_digit)?;
        before.next().filter(|found| found.eq_ignore_ascii_case(&letter))?;
        Some(if version == '1' { unpack(&text[at + 1..]) } else { Unpacked::LaterVersion })
    })
}

fn unpack(text: &str) -> Unpacked {
    // Mail breaks a long line, and puts `>` before each line that it quotes.
    let signs = text.chars().filter(|&sign| !sign.is_whitespace() && sign != '>');
    let is_digit = |sign: &char| sign.is_ascii_alphanumeric() || "-_".contains(*sign);
    let mut digits = String::from_iter(signs.take_while(is_digit));
    while !digits.len().is_multiple_of(4) {
        digits.push('A');
    }
    let packed = BASE64.decode(digits).unwrap_or_default();
    let mut bytes = Vec::new();
    let mut decoder = flate2::bufread::ZlibDecoder::new(&packed[..]).take(MAX_TEXT as u64 + 1);
    let is_whole = decoder.read_to_end(&mut bytes).is_ok();
    let text = String::from_utf8_lossy(&bytes).into_owned();
    if is_whole { Unpacked::Whole(text) } else { Unpacked::Cut(text) }
}

/// A number that is the same for a text on every machine and in every release.
pub fn digest(text: &str) -> u64 {
    Sha256::digest(text)[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
