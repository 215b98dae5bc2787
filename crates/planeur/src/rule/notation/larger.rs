//! The three spellings of Larger than Life: MCell's, HROT and Kellie Evans's.

use super::shape::{self, Centre};
use super::{Parsed, is_number};
use crate::message;
use crate::rule::larger::{Counts, Larger};
use crate::rule::{Definition, Family};

/// A rule as it is spelled.
struct Fields<'a> {
    range: i32,
    states: i32,
    /// Whether the centre counts, in the spellings that say so.
    middle: Option<bool>,
    survival: Counts,
    birth: Counts,
    shape: &'a str,
}

/// Reads a text in lower case.
pub fn parse(text: &str) -> Parsed<Definition> {
    let fields = match text.strip_prefix('r') {
        _ if !text.contains(',') => return Err(None),
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => {
            lettered(rest).ok_or(message!("rule-larger-spelling"))?
        }
        _ if text.starts_with(|c: char| c.is_ascii_digit()) => {
            evans(text).ok_or(message!("rule-larger-spelling"))?
        }
        _ => return Err(None),
    };
    if fields.states > 256 {
        return Err(Some(message!("rule-states", states = fields.states)));
    }
    let states = fields.states.max(2) as u16;
    let (shape, centre) =
        shape::parse(fields.shape, fields.range, states, fields.middle == Some(true))?;
    // The centre always has a weight here: if the rule leaves it out, survival moves up by one.
    let shift = i32::from(centre == Centre::LeftOut);
    let most = shape.span().end() - shift;
    if let Some(counts) =
        fields.birth.iter().chain(&fields.survival).find(|counts| *counts.end() > most)
    {
        return Err(Some(message!("rule-count", count = *counts.end(), most = most)));
    }
    let survival = fields
        .survival
        .iter()
        .map(|counts| counts.start() + shift..=counts.end() + shift)
        .collect();
    let larger = Larger { birth: fields.birth.clone(), survival, ..shape };
    if larger.backgrounds().0 && (states > 2 || !larger.values.is_empty()) {
        return Err(Some(message!("rule-b0-states")));
    }
    Ok(Definition::new(fields.spell(), states, Family::Larger(larger.into())))
}

fn number(text: &str) -> Option<i32> {
    text.parse().ok().filter(|_| is_number(text))
}

/// `5,34,45,34,58`: the range, then the bounds of birth and of survival.
fn evans(text: &str) -> Option<Fields<'_>> {
    let numbers = text.split(',').map(number).collect::<Option<Vec<i32>>>()?;
    let &[range, birth_from, birth_to, survival_from, survival_to] = &numbers[..] else {
        return None;
    };
    let span = |from: i32, to: i32| (from <= to).then(|| vec![from..=to]);
    let birth = span(birth_from, birth_to)?;
    let survival = span(survival_from, survival_to)?;
    Some(Fields { range, states: 0, middle: Some(true), survival, birth, shape: "m" })
}

/// What follows the `r` of `r5,c0,m1,s34..58,b34..45,nm` or of `r3,c2,s2,5-9,b3,7-8,n+`.
fn lettered(text: &str) -> Option<Fields<'_>> {
    let (text, shape) = text.split_once(",n").unwrap_or((text, "m"));
    let (range, text) = text.split_once(",c")?;
    let (head, lists) = text.split_once(",s")?;
    let (survival, birth) = lists.split_once(",b")?;
    let (states, middle) = match head.split_once(",m") {
        Some((states, middle @ ("0" | "1"))) => (states, Some(middle == "1")),
        _ => (head, None),
    };
    let survival = counts(survival)?;
    let birth = counts(birth)?;
    let complete = middle.is_none() || survival.len() == 1 && birth.len() == 1;
    complete.then_some(Fields {
        range: number(range)?,
        states: number(states)?,
        middle,
        survival,
        birth,
        shape,
    })
}

/// A list such as `2,5-9`, sorted and merged.
fn counts(list: &str) -> Option<Counts> {
    let item = |item: &str| {
        let (from, to) =
            item.split_once("..").or_else(|| item.split_once('-')).unwrap_or((item, item));
        Some((number(from)?, number(to)?)).filter(|(from, to)| from <= to)
    };
    let mut items =
        list.split(',').filter(|item| !item.is_empty()).map(item).collect::<Option<Vec<_>>>()?;
    items.sort_unstable();
    let mut merged = Counts::new();
    for (from, to) in items {
        match merged.last_mut() {
            Some(last) if from - 1 <= *last.end() => *last = *last.start()..=to.max(*last.end()),
            _ => merged.push(from..=to),
        }
    }
    Some(merged)
}

impl Fields<'_> {
    fn spell(&self) -> String {
        let list = |counts: &Counts| {
            let items = counts.iter().map(|counts| match (counts.start(), counts.end()) {
                (from, to) if self.middle.is_some() => format!("{from}..{to}"),
                (from, to) if from == to => from.to_string(),
                (from, to) => format!("{from}-{to}"),
            });
            Vec::from_iter(items).join(",")
        };
        let range = self.range;
        let states = if self.states > 2 { self.states } else { 0 };
        let survival = list(&self.survival);
        let birth = list(&self.birth);
        let shape = self.shape.to_ascii_uppercase();
        match self.middle {
            Some(middle) => {
                format!("R{range},C{states},M{},S{survival},B{birth},N{shape}", u8::from(middle))
            }
            None if shape == "M" => format!("R{range},C{states},S{survival},B{birth}"),
            None => format!("R{range},C{states},S{survival},B{birth},N{shape}"),
        }
    }
}
