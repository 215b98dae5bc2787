//! Two rules that take turns: `B3/S23|B36/S23`.

use super::{Parsed, Suffix, parse_table, split_suffix};
use crate::base::message::Message;
use crate::message;
use crate::rule::table::Neighbourhood;
use crate::rule::{Definition, names};

/// What the two halves must have in common, beside their number of states.
#[derive(PartialEq)]
enum Kind {
    Table(Neighbourhood),
}

/// Reads the rule for even generations, and that for odd ones.
pub fn parse(even: &str, odd: &str) -> Parsed<Definition> {
    if odd.contains('|') {
        return Err(Some(message!("rule-alternating-bars")));
    }
    if even.contains(':') {
        return Err(Some(message!("rule-alternating-grid")));
    }
    let (even, repeated) = split_suffix(even.trim());
    let (odd, suffix) = split_suffix(odd.trim());
    let (first, kind) = half(even, suffix)?;
    let (second, other_kind) = half(odd, suffix)?;
    if kind != other_kind
        || first.states != second.states
        || repeated.is_some() && repeated != suffix
    {
        return Err(Some(message!("rule-alternating-unlike")));
    }
    if first.name == second.name {
        return super::parse(&first.name);
    }
    let name = format!("{}|{}", first.name, second.name);
    Ok(Definition { name, odd: Some(second.family), ..first })
}

fn half(text: &str, suffix: Option<Suffix>) -> Result<(Definition, Kind), Message> {
    let other = names::find_other(text);
    let notation = names::find(text).or(other.as_deref()).unwrap_or(text);
    let unfit = || message!("rule-alternating-half", half = text);
    let (definition, kind, has_b0) =
        parse_half(notation, suffix).map_err(|fault| fault.unwrap_or_else(unfit))?;
    if has_b0 { Err(message!("rule-alternating-b0")) } else { Ok((definition, kind)) }
}

/// Also tells whether empty space comes alive.
fn parse_half(notation: &str, suffix: Option<Suffix>) -> Parsed<(Definition, Kind, bool)> {
    if !notation.is_ascii() || notation.contains(',') {
        return Err(None);
    }
    let table = parse_table(notation, suffix.is_some())?;
    let kind = Kind::Table(table.neighbourhood);
    let has_b0 = table.table.get(0);
    let definition = match suffix {
        Some(suffix) => table.with_suffix(suffix)?,
        None => table.plain()?,
    };
    Ok((definition, kind, has_b0))
}
