//! `MAP` rules: the truth table itself, in base64.

use super::{CENTRE, Neighbourhood, Parsed, Spelled, Table, is_number, states};
use crate::{bits, message};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Reads what follows `MAP`.
pub fn parse(text: &str, history: bool) -> Parsed<Spelled> {
    let neighbourhood_of = |data: &str| match data.trim_end_matches('=').len() {
        86 => Some(Neighbourhood::Moore),
        22 => Some(Neighbourhood::Hexagonal),
        6 => Some(Neighbourhood::VonNeumann),
        _ => None,
    };
    let (data, states) = match text.rsplit_once('/') {
        Some((data, last)) if is_number(last) && neighbourhood_of(data).is_some() => {
            (data, Some(states(last)?))
        }
        _ => (text, None),
    };
    let neighbourhood = neighbourhood_of(data).ok_or(message!("rule-map"))?;
    let digits = data
        .trim_end_matches('=')
        .bytes()
        .map(|digit| ALPHABET.iter().position(|&known| known == digit));
    let mut digits = digits.collect::<Option<Vec<usize>>>().ok_or(message!("rule-map"))?;
    // Each length leaves four spare bits.
    if let Some(last) = digits.last_mut() {
        *last &= 0b11_0000;
    }
    let mut cells = Vec::from_iter(bits::ones((neighbourhood.mask() | CENTRE) as u64));
    if neighbourhood == Neighbourhood::Hexagonal && states.is_none() && !history {
        // Golly numbers these cells in the order S SE W C E NW N, and published rules rely on it.
        cells = vec![7, 8, 3, 4, 5, 0, 1];
    }
    let table = Table::from_fn(|index| {
        let place: usize =
            cells.iter().enumerate().map(|(rank, bit)| (index >> bit & 1) << rank).sum();
        digits[place / 6] >> (5 - place % 6) & 1 == 1
    });
    let data: String = digits.iter().map(|&digit| char::from(ALPHABET[digit])).collect();
    let name = states.map_or_else(|| format!("MAP{data}"), |states| format!("MAP{data}/{states}"));
    Ok(Spelled { name, table, neighbourhood, states })
}
