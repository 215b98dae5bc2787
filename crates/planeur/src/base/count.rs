//! Integers of any size.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// A signed integer of any size: a generation, a population or a coordinate.
///
/// It parses from `1000`, `1_000`, `1,000`, `1e12`, `2.5e6`, `2^64` and `10^100`.
///
/// ```
/// use planeur::Count;
///
/// let far: Count = "2^64".parse()?;
/// assert_eq!((far + 1).to_string(), "18446744073709551617");
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Count(Repr);

/// `Big` never holds a value that fits `Small`, so equal values have equal representations.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64),
    Big(Box<BigInt>),
}

impl Count {
    /// Zero.
    pub const ZERO: Count = Count(Repr::Small(0));

    /// The value as an `i64`, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(value) => Some(value),
            Repr::Big(_) => None,
        }
    }

    /// The nearest `f64`, infinite beyond its range.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Repr::Small(value) => *value as f64,
            Repr::Big(value) => value.to_f64().unwrap_or(f64::NAN),
        }
    }

    /// The nearest `u64`.
    pub(crate) fn saturated(&self) -> u64 {
        match &self.0 {
            Repr::Small(value) => (*value).max(0) as u64,
            Repr::Big(value) => value.to_u64().unwrap_or(if *self < 0 { 0 } else { u64::MAX }),
        }
    }

    pub(crate) fn power_of_two(exponent: u32) -> Count {
        if exponent < 63 {
            Count::from(1_i64 << exponent)
        } else {
            Count::of(BigInt::from(1) << exponent)
        }
    }

    /// The number of binary digits of the magnitude.
    pub(crate) fn bits(&self) -> u32 {
        match &self.0 {
            Repr::Small(value) => 64 - value.unsigned_abs().leading_zeros(),
            Repr::Big(value) => u32::try_from(value.bits()).unwrap_or(u32::MAX),
        }
    }

    /// The exponent of the largest power of two that divides a number other than 0.
    pub(crate) fn trailing_zeros(&self) -> u32 {
        (0..self.bits()).find(|&index| self.bit(index)).unwrap_or(0)
    }

    /// One binary digit, in two's complement.
    pub(crate) fn bit(&self, index: u32) -> bool {
        match &self.0 {
            Repr::Small(value) => (value >> index.min(63)) & 1 == 1,
            Repr::Big(value) => value.bit(index.into()),
        }
    }

    /// The quotient by 2 to this power, rounded down.
    pub(crate) fn shrunk(&self, exponent: u32) -> Count {
        match &self.0 {
            Repr::Small(value) => Count::from(value >> exponent.min(63)),
            Repr::Big(value) => Count::of(&**value >> exponent),
        }
    }

    /// The quotient rounded down, and the remainder, for a positive divisor.
    pub(crate) fn div_rem(&self, divisor: &Count) -> (Count, Count) {
        let (quotient, remainder) = self.big().div_mod_floor(&divisor.big());
        (Count::of(quotient), Count::of(remainder))
    }

    pub(super) fn of(value: BigInt) -> Count {
        Count(value.to_i64().map_or_else(|| Repr::Big(Box::new(value)), Repr::Small))
    }

    fn big(&self) -> BigInt {
        match &self.0 {
            Repr::Small(value) => BigInt::from(*value),
            Repr::Big(value) => (**value).clone(),
        }
    }
}

impl Default for Count {
    fn default() -> Count {
        Count::ZERO
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Count {
            #[allow(clippy::unnecessary_fallible_conversions)]
            fn from(value: $integer) -> Count {
                i64::try_from(value).map_or_else(|_| Count::of(value.into()), |small| Count(Repr::Small(small)))
            }
        }
    )*};
}
from_integers!(u8 u16 i32 u32 i64 u64 i128 u128 usize);

impl From<&Count> for Count {
    fn from(value: &Count) -> Count {
        value.clone()
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $checked:ident,)*) => {$(
        impl<T: Into<Count>> $operator<T> for &Count {
            type Output = Count;

            fn $method(self, other: T) -> Count {
                let other = other.into();
                let small = self.to_i64().zip(other.to_i64()).and_then(|(a, b)| a.$checked(b));
                small.map_or_else(|| Count::of(self.big().$method(other.big())), Count::from)
            }
        }

        impl<T: Into<Count>> $operator<T> for Count {
            type Output = Count;

            fn $method(self, other: T) -> Count {
                (&self).$method(other)
            }
        }
    )*};
}
operators!(Add add checked_add, Sub sub checked_sub, Mul mul checked_mul,);

impl<T: Into<Count>> AddAssign<T> for Count {
    fn add_assign(&mut self, other: T) {
        *self = &*self + other;
    }
}

impl<T: Into<Count>> SubAssign<T> for Count {
    fn sub_assign(&mut self, other: T) {
        *self = &*self - other;
    }
}

impl Neg for Count {
    type Output = Count;

    fn neg(self) -> Count {
        Count::ZERO - self
    }
}

impl Ord for Count {
    fn cmp(&self, other: &Count) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => a.cmp(b),
            _ => self.big().cmp(&other.big()),
        }
    }
}

impl PartialOrd for Count {
    fn partial_cmp(&self, other: &Count) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq<i64> for Count {
    fn eq(&self, other: &i64) -> bool {
        self.to_i64() == Some(*other)
    }
}

impl PartialOrd<i64> for Count {
    fn partial_cmp(&self, other: &i64) -> Option<Ordering> {
        Some(self.cmp(&Count::from(*other)))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(value) => value.fmt(f),
            Repr::Big(value) => value.fmt(f),
        }
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_crosses_64_bits_both_ways() {
        let beyond = Count::from(i64::MAX) + 1;
        assert_eq!(beyond, Count::power_of_two(63));
        assert_eq!(&beyond - 1, i64::MAX);
        assert_eq!(-beyond, i64::MIN);
        assert_eq!(Count::from(-7).div_rem(&4.into()), ((-2).into(), 1.into()));
    }
}
