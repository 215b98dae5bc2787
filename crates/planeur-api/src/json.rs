//! JSON, and integers of any size in it.

use planeur::{Count, Point, Rect, Result, message};
use serde::ser::Error;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::refusal::{Outcome, Refusal};

/// A reply or a report, on one line.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a reply has only texts for keys")
}

/// The argument of a request.
pub fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Outcome<T> {
    serde_json::from_str(text).map_err(|error| Refusal::malformed(&error.to_string()))
}

/// A number as a text, which JavaScript cannot round. It may be spelled as people do: `"1e12"`, `"2^64"`.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Numeral(String);

impl Numeral {
    pub fn count(&self) -> Result<Count> {
        self.0.parse()
    }

    /// Unlike a number of JSON, it may be infinite or not a number, for the model to refuse in its own words.
    pub fn real(&self) -> Outcome<f64> {
        self.0.parse().map_err(|_| Refusal::malformed(&self.0))
    }
}

impl From<&Count> for Numeral {
    fn from(count: &Count) -> Numeral {
        Numeral(count.to_string())
    }
}

/// The x and the y of a cell.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell([Numeral; 2]);

impl Cell {
    pub fn point(&self) -> Result<Point> {
        let [x, y] = &self.0;
        Ok(Point { x: x.count()?, y: y.count()? })
    }
}

impl From<&Point> for Cell {
    fn from(point: &Point) -> Cell {
        Cell([&point.x, &point.y].map(Numeral::from))
    }
}

/// The x, the y, the width and the height of a rectangle of cells.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Area([Numeral; 4]);

impl Area {
    pub fn rect(&self) -> Outcome<Rect> {
        let [x, y, width, height] = &self.0;
        let rect = Rect::new(x.count()?, y.count()?, width.count()?, height.count()?);
        if rect.width < 0 || rect.height < 0 {
            let text = format!("{},{},{}x{}", rect.x, rect.y, rect.width, rect.height);
            return Err(message!("usage-window", text = text).into());
        }
        Ok(rect)
    }
}

impl From<&Rect> for Area {
    fn from(rect: &Rect) -> Area {
        Area([&rect.x, &rect.y, &rect.width, &rect.height].map(Numeral::from))
    }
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
