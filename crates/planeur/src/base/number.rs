//! Reading a whole number as people write it: `1000`, `1 000`, `1e12` or `2^64`.

use std::str::FromStr;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::count::Count;
use super::error::{Error, ErrorKind};
use crate::message;

/// The most digits that a number read from text may have.
const MAX_DIGITS: usize = 10_000;

impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Count, Error> {
        let refuse = |message| Error::new(ErrorKind::Number, message);
        let malformed = || refuse(message!("number-malformed", text = text));
        let too_long = || refuse(message!("number-too-long", text = text, limit = MAX_DIGITS));
        let trimmed = text.trim();
        if trimmed.len() > 2 * MAX_DIGITS {
            return Err(too_long());
        }
        let unsigned = trimmed.strip_prefix(['-', '+']).unwrap_or(trimmed);
        let (factor, base, exponent) = factors(unsigned).ok_or_else(malformed)?;
        let exponent = exponent.to_u32().ok_or_else(too_long)?;
        let digits = factor.bits() as f64 * 2_f64.log10() - 1.0
            + f64::from(exponent) * base.to_f64().unwrap_or(f64::MAX).max(1.0).log10();
        if digits > MAX_DIGITS as f64 {
            return Err(too_long());
        }
        let value = Count::of(factor * base.pow(exponent));
        Ok(if trimmed.starts_with('-') { -value } else { value })
    }
}

/// Reads a whole number as `factor × base ^ exponent`.
fn factors(text: &str) -> Option<(BigInt, BigInt, BigInt)> {
    if let Some((base, exponent)) = text.split_once('^') {
        return Some((1.into(), grouped(base)?, grouped(exponent)?));
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return Some((grouped(text)?, 1.into(), 0.into()));
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let exponent = grouped(exponent.strip_prefix('+').unwrap_or(exponent))? - decimals.len();
    (exponent >= 0.into()).then_some((grouped(&format!("{whole}{decimals}"))?, 10.into(), exponent))
}

/// Reads digits. Commas and spaces must make groups of three, since `1,5` is a fraction in French.
fn grouped(text: &str) -> Option<BigInt> {
    let groups: Vec<&str> = text.split([',', ' ', '\u{a0}', '\u{202f}']).collect();
    let digits = groups.concat().replace('_', "");
    let regular = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    if !regular || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_read() {
        for text in ["1000", "1_000", "1,000", "1 000", "1e3", "1E+3", "10^3", "1.0e3", "0.1e4"] {
            assert_eq!(text.parse::<Count>().unwrap(), 1000, "{text}");
        }
        assert_eq!("-2^3".parse::<Count>().unwrap(), -8);
        assert_eq!("10^100".parse::<Count>().unwrap().to_string(), format!("1{}", "0".repeat(100)));
    }

    #[test]
    fn fractions_and_monsters_are_refused() {
        for text in [
            "",
            "ten",
            "1,5",
            "1.5",
            "1.55e1",
            "1e-3",
            "2^",
            "--1",
            "9^9^9",
            "1e10001",
            "2^99999999999",
        ] {
            assert!(text.parse::<Count>().is_err(), "{text}");
        }
    }
}
