//! Block rules: `M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15`, or `MS,D0;8;4;…` as MCell writes it.

use super::{Parsed, is_number};
use crate::message;
use crate::rule::blocks::{Blocks, FULL};
use crate::rule::{Definition, Family};

/// Reads a text in lower case.
pub fn parse(text: &str) -> Parsed<Definition> {
    let list = text.strip_prefix("ms,d").or_else(|| text.strip_prefix('m'));
    let list = list
        .filter(|list| list.starts_with(|c: char| c.is_ascii_digit()) && list.contains([',', ';']));
    let entry = |entry: &str| entry.parse().ok().filter(|&value| is_number(entry) && value <= FULL);
    let entries: Option<Vec<u8>> = list.ok_or(None)?.split([',', ';']).map(entry).collect();
    let entries: [u8; 16] =
        entries.and_then(|entries| entries.try_into().ok()).ok_or(message!("rule-blocks"))?;
    if !matches!(entries, [0, ..] | [FULL, .., 0]) {
        return Err(Some(message!("rule-blocks-background")));
    }
    let name = format!("M{}", entries.map(|entry| entry.to_string()).join(","));
    Ok(Definition::new(name, 2, Family::Blocks(Blocks(entries))))
}
