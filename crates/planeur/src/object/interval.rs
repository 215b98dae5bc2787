//! A range of times, or of places or speeds along an axis.

#[derive(Clone, Copy)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub const EMPTY: Interval = Interval { low: f64::INFINITY, high: f64::NEG_INFINITY };
    pub const FUTURE: Interval = Interval { low: 0.0, high: f64::INFINITY };

    pub fn point(value: f64) -> Interval {
        Interval { low: value, high: value }
    }

    pub fn include(&mut self, other: Interval) {
        self.low = self.low.min(other.low);
        self.high = self.high.max(other.high);
    }

    pub fn negated(self) -> Interval {
        Interval { low: -self.high, high: -self.low }
    }

    pub fn length(self) -> f64 {
        self.high - self.low
    }
}
