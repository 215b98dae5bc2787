//! `MAP` rules: the truth table itself, in base64.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::{NamedTable, Parsed, is_number, states};
use crate::base::bits;
use crate::message;
use crate::rule::table::{CENTRE, Neighbourhood, Table};

/// Each length leaves four spare bits, which published rules do not always clear.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// Reads what follows `MAP`.
pub fn parse(text: &str, is_suffixed: bool) -> Parsed<NamedTable> {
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
    let bytes = BASE64.decode(data.trim_end_matches('=')).map_err(|_| message!("rule-map"))?;
    let mut cells = Vec::from_iter(bits::ones((neighbourhood.mask() | CENTRE) as u64));
    if neighbourhood == Neighbourhood::Hexagonal && states.is_none() && !is_suffixed {
        // Golly numbers these cells in the order S SE W C E NW N, and published rules rely on it.
        cells = vec![7, 8, 3, 4, 5, 0, 1];
    }
    let table = Table::from_fn(|index| {
        let place: usize =
            cells.iter().enumerate().map(|(rank, bit)| (index >> bit & 1) << rank).sum();
        bytes[place / 8] >> (7 - place % 8) & 1 == 1
    });
    let data = BASE64.encode(bytes);
    let name = states.map_or_else(|| format!("MAP{data}"), |states| format!("MAP{data}/{states}"));
    Ok(NamedTable { name, table, neighbourhood, states })
}
