//! The population, the period and the speed of a kind of object.
//!
//! A haul that was saved has only apgcodes, so these are found by running the cells that the code spells.

use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::Species;
use crate::base::message::Message;
use crate::document::Document;
use crate::message;
use crate::object::MAX_OBJECT;
use crate::object::cells::{self, Cell, Offset};
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::rule::table::{self, Table};

/// What a census tells of a [`Species`], beside its name.
///
/// ```
/// let fate = planeur::Reader::new().named("glider")?.identify()?;
/// let glider = fate.species().and_then(|species| species.figures()).unwrap();
/// assert_eq!((glider.population(), glider.period(), glider.displacement()), (5, 4, (1, 1)));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    population: u64,
    period: u64,
    displacement: (i64, i64),
}

impl Figures {
    /// The cells of its smallest phase.
    pub fn population(&self) -> u64 {
        self.population
    }

    /// It is 1 for a still life.
    pub fn period(&self) -> u64 {
        self.period
    }

    /// How far it moves in a period: first along the axis on which that is more.
    pub fn displacement(&self) -> (i64, i64) {
        self.displacement
    }

    /// Such as "c/4 diagonal", if it moves.
    pub fn speed(&self) -> Option<Message> {
        (self.displacement != (0, 0)).then(|| speed(self.displacement, self.period))
    }

    /// Its period and its speed, such as "p2" or "p4 c/4 diagonal", unless it is a still life.
    pub fn motion(&self) -> Option<Message> {
        // Life writes a period with no separator.
        let period = self.period.to_string();
        match self.speed() {
            Some(speed) => Some(message!("census-ship", period = period, speed = speed)),
            None => (self.period > 1).then(|| message!("census-oscillator", period = period)),
        }
    }
}

impl Species {
    /// Its figures, which cost a run of one period. Only a haul that was edited can have a code without any.
    pub fn figures(&self) -> Option<Figures> {
        match self.prefix()? {
            ("xs", population) => Some(Figures { population, period: 1, displacement: (0, 0) }),
            _ => self.run().map(|(figures, _)| figures),
        }
    }

    /// The cells of its smallest phase.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        self.run().map(|(_, smallest)| cells::pattern(&smallest))
    }

    /// The letters and the number that start its code.
    fn prefix(&self) -> Option<(&str, u64)> {
        let (prefix, _) = self.apgcode.split_once('_')?;
        let (kind, number) = prefix.split_at_checked(2)?;
        Some((kind, number.parse().ok()?))
    }

    /// Its figures and its smallest phase, if it comes back as soon as its code says.
    fn run(&self) -> Option<(Figures, Vec<Cell>)> {
        let (_, most) = self.prefix()?;
        let table = self.rule.truth_table()?;
        let start = cells::list(&self.apgcode.parse::<Document>().ok()?.pattern());
        let mut phase = start.clone();
        let mut smallest = start.clone();
        let mut room = MAX_OBJECT;
        for period in 1..=most {
            room = room.checked_sub(phase.len().max(1))?;
            phase = next(&phase, &table);
            if let Some(offset) = cells::translation(&start, &phase) {
                let displacement = unoriented(offset, &self.rule);
                let population = smallest.len() as u64;
                return Some((Figures { population, period, displacement }, smallest));
            }
            if phase.len() < smallest.len() {
                smallest.clone_from(&phase);
            }
        }
        None
    }
}

/// One move for all those that the rule takes alike. On hexagons, a move along a diagonal may be one along a row.
fn unoriented((dx, dy): Offset, rule: &Rule) -> (i64, i64) {
    if (dx, dy) == (0, 0) {
        return (0, 0);
    }
    let images = rule.symmetries().into_iter().map(|symmetry| {
        let [dx, dy] = <[i32; 2]>::from(symmetry.apply(dx, dy)).map(|way| i64::from(way).abs());
        (dx.max(dy), dx.min(dy))
    });
    images.min().unwrap_or_default()
}

/// A speed as Life writes it: c/4 diagonal, 2c/5 orthogonal, (2,1)c/6 oblique.
pub fn speed((dx, dy): (i64, i64), period: u64) -> Message {
    let period = period as i64;
    let far = dx.abs().max(dy.abs());
    let near = dx.abs().min(dy.abs());
    let unless_one = |number: i64, prefix: &str| {
        if number == 1 { String::new() } else { format!("{prefix}{number}") }
    };
    let speed = format!(
        "{}c{}",
        unless_one(far / far.gcd(&period), ""),
        unless_one(period / far.gcd(&period), "/")
    );
    match near {
        0 => message!("speed-orthogonal", speed = speed),
        _ if near == far => message!("speed-diagonal", speed = speed),
        _ => message!("speed-oblique", speed = format!("({far},{near})c/{period}")),
    }
}

/// The next generation of a few cells, for which no engine is worth making.
fn next(cells: &[Cell], rule: &Table) -> Vec<Cell> {
    let mut indices = FxHashMap::<Cell, usize>::default();
    for cell in cells {
        for bit in 0..9 {
            let (x, y) = table::offset(bit);
            *indices.entry(cell.moved((-x as i32, -y as i32))).or_default() |= 1 << bit;
        }
    }
    let alive = indices.into_iter().filter(|&(_, index)| rule.get(index));
    cells::merged([alive.map(|(cell, _)| cell)])
}
