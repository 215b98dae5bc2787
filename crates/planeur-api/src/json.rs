//! JSON, and integers of any size in it.

use planeur::Count;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// A reply or a report, on one line.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a reply has only texts for keys")
}

/// A count, as a JSON number with all its digits.
pub struct Integer(Count);

impl<T: Into<Count>> From<T> for Integer {
    fn from(count: T) -> Integer {
        Integer(count.into())
    }
}

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?;
        digits.serialize(serializer)
    }
}
