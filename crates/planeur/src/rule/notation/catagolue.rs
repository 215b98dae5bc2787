//! Catagolue's spellings of Larger than Life: `r5b34t45s34t58` and `g4r2b0001c0s0003a0z`.

use super::{Parsed, is_number, larger, states};
use crate::message;
use crate::rule::Definition;

/// Reads a text in lower case.
pub fn parse(text: &str) -> Parsed<Definition> {
    let (prefix, rest) = text.split_once('r').ok_or(None)?;
    let (range, sides) = rest.split_once('b').filter(|(range, _)| is_number(range)).ok_or(None)?;
    let (birth, survival) = sides.split_once('s').ok_or(None)?;
    let states = if prefix.is_empty() { 2 } else { states(prefix.strip_prefix('g').ok_or(None)?)? };
    let counts = spans(birth, survival).or_else(|| lists(range, birth, survival));
    let counts = counts.ok_or(message!("rule-catagolue"))?;
    larger::parse(&format!("r{range},c{states},{counts}"))
}

/// Two spans such as `34t45`, which count the centre, in MCell's spelling.
fn spans(birth: &str, survival: &str) -> Option<String> {
    let span = |side: &str| {
        let (from, to) = side.split_once('t')?;
        (is_number(from) && is_number(to)).then(|| format!("{from}..{to}"))
    };
    Some(format!("m1,s{},b{}", span(survival)?, span(birth)?))
}

/// Two hexadecimal numbers, which have a bit for each count from 1, as the lists of HROT.
fn lists(range: &str, birth: &str, survival: &str) -> Option<String> {
    let range = usize::from(range.parse::<u16>().ok()?);
    let list = |digits: &str| {
        let mut list = String::new();
        for (place, digit) in digits.chars().rev().enumerate() {
            for bit in crate::base::bits::ones(digit.to_digit(16)?.into()) {
                list += &format!("{},", 4 * place + bit + 1);
            }
        }
        (digits.len() == range * (range + 1)).then_some(list)
    };
    let (survival, alone) = survival.strip_suffix('z').map_or((survival, ""), |rest| (rest, "0"));
    Some(format!("s{}{alone},b{}", list(survival)?, list(birth)?))
}
