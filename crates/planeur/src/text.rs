//! From the bytes of a file to clean text.

use std::io::{self, Read};

use flate2::read::MultiGzDecoder;

use crate::error::{Error, ErrorKind, Result};
use crate::message;

/// The most text that is read or written, after decompression.
pub const MAX_TEXT: u64 = 1 << 31;

/// Reads everything, inflating gzip, and stops as soon as a limit is passed.
pub fn slurp(mut input: impl Read, memory: u64) -> Result<Vec<u8>> {
    let mut magic = Vec::new();
    input.by_ref().take(2).read_to_end(&mut magic)?;
    let input = magic.chain(input);
    if magic != [0x1f, 0x8b] {
        return read_within(input, memory);
    }
    read_within(MultiGzDecoder::new(input), memory).map_err(|error| match error.kind() {
        ErrorKind::Io(
            io::ErrorKind::UnexpectedEof | io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData,
        ) => Error::new(ErrorKind::Format, message!("gzip-damaged")),
        _ => error,
    })
}

fn read_within(mut input: impl Read, memory: u64) -> Result<Vec<u8>> {
    const CHUNK: u64 = 1 << 22;
    let mut bytes = Vec::new();
    while input.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0 {
        if bytes.len() as u64 > MAX_TEXT {
            return Err(too_much_text());
        }
        Error::check_memory(bytes.len() as u64, memory)?;
        // An endless binary stream is told by its start.
        if bytes.len() as u64 == CHUNK && utf16(&bytes).is_none() && bytes.contains(&0) {
            return Err(binary());
        }
    }
    Ok(bytes)
}

pub fn too_much_text() -> Error {
    Error::new(ErrorKind::Limit, message!("text-too-long"))
}

fn binary() -> Error {
    Error::new(ErrorKind::Format, message!("format-binary"))
}

/// How to read a pair of bytes, if the text has the byte order mark of UTF-16.
fn utf16(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Decodes UTF-8, UTF-16 with its mark, or Latin-1. Lines then end in `\n`, and spaces are plain.
pub fn decode(mut bytes: Vec<u8>) -> Result<String> {
    if let Some(unit) = utf16(&bytes) {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        bytes = String::from_iter(char::decode_utf16(units).map(|unit| unit.unwrap_or('\u{fffd}')))
            .into_bytes();
    }
    if memchr::memchr(0, &bytes).is_some() {
        return Err(binary());
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    if memchr::memchr(b'\r', &bytes).is_some() {
        let mut previous = 0;
        bytes.retain_mut(|byte| {
            let ends_pair = (previous, *byte) == (b'\r', b'\n');
            previous = std::mem::replace(byte, if *byte == b'\r' { b'\n' } else { *byte });
            !ends_pair
        });
    }
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect());
    let may_have_others = memchr::memchr2(0xc2, 0xe2, text.as_bytes()).is_some();
    Ok(if may_have_others { text.replace(['\u{a0}', '\u{202f}'], " ") } else { text })
}
