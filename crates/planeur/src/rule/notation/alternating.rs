//! Two rules that take turns: `B3/S23|B36/S23`.

use super::{Parsed, Suffix, parse_table, split_suffix};
use crate::base::message::Message;
use crate::message;
use crate::rule::table::Neighbourhood;
use crate::rule::{Definition, Family, names};

/// What the two halves must have in common, beside their number of states.
#[derive(PartialEq)]
enum Kind {
    Table(Neighbourhood),
    Blocks,
    /// With the weight of each neighbour.
    Triangles(Vec<i32>),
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
    let whole = super::parse(notation).map_err(|fault| fault.unwrap_or_else(unfit))?;
    let (definition, kind, has_b0) = match &whole.family {
        Family::Table(_) => {
            let table = parse_table(notation, suffix.is_some()).map_err(|_| unfit())?;
            let kind = Kind::Table(table.neighbourhood);
            let has_b0 = table.table.get(0);
            let definition = suffix.map_or(Ok(whole), |suffix| table.with_suffix(suffix));
            (definition.map_err(|fault| fault.unwrap_or_else(unfit))?, kind, has_b0)
        }
        _ if suffix.is_some() => {
            return Err(message!("rule-suffix-base", suffix = suffix.unwrap_or_default().0));
        }
        &Family::Blocks(blocks) => (whole, Kind::Blocks, blocks.0[0] != 0),
        Family::Triangles(counts) => {
            let kind = Kind::Triangles(counts.weights.clone());
            let has_b0 = counts.backgrounds().0;
            (whole, kind, has_b0)
        }
        _ => return Err(unfit()),
    };
    if has_b0 { Err(message!("rule-alternating-b0")) } else { Ok((definition, kind)) }
}
