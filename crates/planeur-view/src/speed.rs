//! How fast a run goes.

use std::fmt;
use std::str::FromStr;

use planeur::{Count, Message, message};

/// The rates that "faster" and "slower" go through. Above the last, steps double.
const RATES: [f64; 12] = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 300.0, 1e3, 1e4, 1e5];

/// The shortest time between two frames, in seconds.
const FRAME: f64 = 1.0 / 60.0;

/// The shortest time between two doublings.
const DOUBLING: f64 = 0.125;

/// So many generations a second, or steps that double for as long as the machine keeps up.
///
/// It parses from, and displays as, the number or `max`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    /// The speeds that a control offers, from the slowest.
    pub fn usual() -> impl Iterator<Item = Speed> {
        RATES.into_iter().chain([f64::INFINITY]).map(Speed)
    }

    /// The speed, for people.
    pub fn describe(self) -> Message {
        match self.0 {
            f64::INFINITY => message!("speed-doubling"),
            rate if rate.fract() == 0.0 => message!("speed-rate", rate = rate as u64),
            rate => message!("speed-rate", rate = rate.to_string()),
        }
    }

    /// The slowest of the usual rates that is not below this one, or else the fastest.
    pub(crate) fn at_least(rate: f64) -> Speed {
        Speed(RATES[RATES.partition_point(|&usual| usual < rate).min(RATES.len() - 1)])
    }

    pub(crate) fn faster(self, steps: i32) -> Speed {
        let below =
            RATES.partition_point(|&rate| if steps > 0 { rate <= self.0 } else { rate < self.0 });
        let place = below.saturating_add_signed((steps - i32::from(steps > 0)) as isize);
        Speed(RATES.get(place).copied().unwrap_or(f64::INFINITY))
    }
}

impl Default for Speed {
    fn default() -> Speed {
        Speed(15.0)
    }
}

impl FromStr for Speed {
    type Err = Message;

    fn from_str(text: &str) -> Result<Speed, Message> {
        let rate = if text.trim() == "max" {
            Ok(f64::INFINITY)
        } else {
            text.trim().replace(',', ".").parse()
        };
        rate.ok()
            .filter(|&rate| rate >= 0.001)
            .map(Speed)
            .ok_or_else(|| message!("speed-malformed", text = text))
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_finite() { self.0.fmt(f) } else { f.pad("max") }
    }
}

/// Deals out the generations of a run over time.
#[derive(Default)]
pub struct Metronome {
    /// When the next stride is due. The first is due at once.
    next: Option<f64>,
    /// The part of a generation that the last stride left over.
    owed: f64,
    /// When strides double: how many times they have.
    doublings: u32,
    /// And when they last did.
    doubled_at: f64,
}

impl Metronome {
    /// The generations that are due, or else the seconds to wait for some.
    pub fn stride(&mut self, Speed(rate): Speed, now: f64) -> Result<Count, f64> {
        let due = self.next.unwrap_or(now);
        if now < due {
            return Err(due - now);
        }
        let interval = (1.0 / rate).max(FRAME);
        // A front end that is slow to paint gets longer strides, but a long delay is not made up for.
        let beats = 1.0 + ((now - due).min(0.1) / interval).floor();
        self.next = Some((due + beats * interval).max(now));
        if rate.is_finite() {
            let generations = self.owed + (beats * interval * rate).max(1.0) + 1e-9;
            self.owed = generations.fract();
            return Ok((generations as u128).into());
        }
        if now - due < 4.0 * FRAME && now - self.doubled_at >= DOUBLING {
            self.doublings += 1;
            self.doubled_at = now;
        }
        Ok((1..self.doublings).fold(Count::from(1), |stride, _| stride * 2))
    }
}
