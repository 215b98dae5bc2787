//! Birth and survival counts: `B36/S23`, `23/36`, `B2-a/S12`, `B2o/S2m34H`, `345/2/4`.

use super::{NamedTable, Parsed, states};
use crate::message;
use crate::rule::table::{CENTRE, Neighbourhood, Table};

/// For each count of neighbours, the letters kept, one bit each.
pub type Kept = [u16; 9];

/// Reads a text in lower case.
pub(super) fn parse(text: &str) -> Parsed<NamedTable> {
    let (text, neighbourhood) = match (text.strip_suffix('h'), text.strip_suffix('v')) {
        (Some(text), _) => (text, Neighbourhood::Hexagonal),
        (_, Some(text)) => (text, Neighbourhood::VonNeumann),
        _ => (text, Neighbourhood::Moore),
    };
    let text = text.replace('_', "/");
    let (text, states) = split_states(&text)?;
    let (birth, survival) = split_sides(text, "0123456789").ok_or(None)?;
    let birth = kept(birth, neighbourhood)?;
    let survival = kept(survival, neighbourhood)?;
    let table = Table::from_fn(|index| {
        let neighbours = index & neighbourhood.mask();
        let letters =
            (if index & CENTRE == 0 { birth } else { survival })[neighbours.count_ones() as usize];
        letters == neighbourhood.all_letters(neighbours.count_ones())
            || letters != 0 && letters & neighbourhood.letter_of(neighbours) != 0
    });
    let birth = spell(birth, neighbourhood);
    let survival = spell(survival, neighbourhood);
    let suffix = neighbourhood.suffix();
    let name = match states {
        Some(states) => format!("{survival}/{birth}/{states}{suffix}"),
        None => format!("B{birth}/S{survival}{suffix}"),
    };
    Ok(NamedTable { name, table, neighbourhood, states })
}

/// Takes off the number of states of `345/2/4`, `b2/s/c3` or `g3b2s`.
pub(super) fn split_states(text: &str) -> Parsed<(&str, Option<u16>)> {
    if let Some(rest) = text.strip_prefix('g') {
        let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).ok_or(None)?);
        return Ok((rest.strip_prefix('/').unwrap_or(rest), Some(states(digits)?)));
    }
    match text.rsplit_once('/') {
        Some((rest, last)) if rest.contains('/') => {
            Ok((rest, Some(states(last.strip_prefix(['c', 'g']).unwrap_or(last))?)))
        }
        _ => Ok((text, None)),
    }
}

/// The birth part and the survival part. With no letter to tell, survival comes first. Each is
/// empty, or starts with one of the `digits`.
pub(super) fn split_sides<'a>(text: &'a str, digits: &str) -> Option<(&'a str, &'a str)> {
    let (first, second) = match text.split_once('/') {
        Some(sides) => sides,
        None => {
            let rest = text.strip_prefix(['b', 's'])?;
            text.split_at(rest.find(['b', 's']).map_or(text.len(), |at| at + 1))
        }
    };
    let (birth, survival) = if first.starts_with('b') || second.starts_with('s') {
        (first, second)
    } else {
        (second, first)
    };
    let sides =
        (birth.strip_prefix('b').unwrap_or(birth), survival.strip_prefix('s').unwrap_or(survival));
    let plausible = |side: &str| side.chars().next().is_none_or(|first| digits.contains(first));
    (plausible(sides.0) && plausible(sides.1)).then_some(sides)
}

/// Reads one side, such as `2-i34q`.
fn kept(mut side: &str, neighbourhood: Neighbourhood) -> Parsed<Kept> {
    let most = neighbourhood.mask().count_ones();
    let mut kept = Kept::default();
    let mut negated = [None; 9];
    while let Some(count) = side.chars().next().and_then(|digit| digit.to_digit(10)) {
        let letters;
        (letters, side) = side[1..]
            .split_at(side[1..].find(|c: char| c.is_ascii_digit()).unwrap_or(side.len() - 1));
        if count > most {
            return Err(Some(message!("rule-count", count = count, most = most)));
        }
        if letters.is_empty() {
            kept[count as usize] = neighbourhood.all_letters(count);
            continue;
        }
        let minus = letters.starts_with('-');
        let mut listed = 0;
        for letter in letters[usize::from(minus)..].chars() {
            let bit = neighbourhood.letters(count).find(letter);
            listed |= 1
                << bit.ok_or_else(|| {
                    message!("rule-letter", letter = letter.to_string(), count = count)
                })?;
        }
        if listed == 0 || negated[count as usize].replace(minus) == Some(!minus) {
            return Err(Some(message!("rule-minus", count = count)));
        }
        kept[count as usize] |=
            if minus { neighbourhood.all_letters(count) & !listed } else { listed };
    }
    Ok(kept)
}

/// The canonical spelling of one side: for each count the shorter of its two lists of letters.
pub fn spell(kept: Kept, neighbourhood: Neighbourhood) -> String {
    let mut text = String::new();
    for (count, kept) in (0..).zip(kept).filter(|&(_, kept)| kept != 0) {
        text += &count.to_string();
        if kept != neighbourhood.all_letters(count) {
            let letters = neighbourhood.letters(count);
            let most_listed = match neighbourhood {
                Neighbourhood::Hexagonal => 1,
                _ => letters.len().div_ceil(2),
            };
            let minus = kept.count_ones() as usize > most_listed;
            text.extend(minus.then_some('-'));
            text.extend(
                letters
                    .char_indices()
                    .filter(|(bit, _)| (kept >> bit & 1 == 1) != minus)
                    .map(|(_, letter)| letter),
            );
        }
    }
    text
}
