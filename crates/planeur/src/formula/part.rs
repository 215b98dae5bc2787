//! The four parts that circuits are made of.

use std::sync::OnceLock;

use super::hull::Hull;
use super::stream::{Crossing, Stream};
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::document::Document;
use crate::universe::{Settings, Universe};

/// From the stream that enters a [`REFLECTOR`] to the one that leaves it.
pub const REFLECTION: Crossing = Crossing { aside: 1, later: -5 };

/// The Gosper glider gun (Bill Gosper, 1970).
pub static GUN: Kind = Kind::new(
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$\
     12b2o!",
    Mouth { x: 24, y: 10, phase: 1 },
    30,
);

/// Two Gosper guns, whose streams meet so that every other glider of one is left.
pub static HALF_GUN: Kind = Kind::new(
    "11b2o$11b2o6$11b3o2$11bobo$10b5o$9b2o3b2o$9b2o3b2o3$11b2o$10b2ob2o$11bo2bo$11bo$14bo$12b2o3$\
     7b2o3b2o$8b5o5bo$9b3o7b2o$10bo7b2o2$21bo$2b2o17b2o$2b2o16bobo4$9b2o$3bo5b2o$b2ob2o7b2o$14b2o$\
     o5bo6bo2$2obob2o3$6b2o$5bobo$6bo$5b2o$5b3o$6b2o$4bo4$5bo$4b3o$3b5o$2b2o3b2o$3b5o$3bo3bo$4bobo$\
     5bo3$4b2o$4b2o!",
    Mouth { x: 27, y: 33, phase: 3 },
    60,
);

/// The buckaroo (David Buckingham, 1970s): a queen bee whose spark turns a glider.
pub static REFLECTOR: Kind = Kind::new(
    "8bo$6b3o$5bo$5b2o3$3bo$2bobo$bo3bo$2b3o$2o3b2o11$3b2o$3b2o!",
    Mouth { x: 1, y: 3, phase: 12 },
    30,
);

/// The eater (Bill Gosper, 1971).
pub static EATER: Kind = Kind::new("2o$obo$2bo$2b2o!", Mouth { x: 0, y: 0, phase: 0 }, 1);

/// A part as it stands on a stream that goes to the right.
#[derive(Debug)]
pub struct Kind {
    rle: &'static str,
    mouth: Mouth,
    period: i32,
    /// The cells of each phase, from the mouth.
    phases: OnceLock<Vec<Vec<(i32, i32)>>>,
}

/// The cell by which a part is put on its stream, and the part's phase when a glider is there.
#[derive(Debug)]
struct Mouth {
    x: i32,
    y: i32,
    phase: i32,
}

impl Kind {
    const fn new(rle: &'static str, mouth: Mouth, period: i32) -> Kind {
        Kind { rle, mouth, period, phases: OnceLock::new() }
    }

    fn phases(&self) -> &[Vec<(i32, i32)>] {
        self.phases.get_or_init(|| self.run().expect("the built-in parts run"))
    }

    fn run(&self) -> Result<Vec<Vec<(i32, i32)>>> {
        let start: Document = self.rle.parse()?;
        let mut universe = Universe::with_settings(&start, &Settings::new().threads(1))?;
        let mouth = Point::new(self.mouth.x, self.mouth.y);
        let mut phases = Vec::new();
        for _ in 0..self.period {
            let pattern = universe.pattern()?;
            let cells = pattern.cells().filter_map(|(cell, _)| cell.relative_to(&mouth));
            phases.push(cells.map(|(x, y)| (x as i32, y as i32)).collect());
            universe.advance(1)?;
        }
        Ok(phases)
    }
}

/// A part in its place.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub kind: &'static Kind,
    pub place: Stream,
}

impl Part {
    /// Its cells at generation 0, in the phase that keeps time with its stream.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let phase = (self.kind.mouth.phase - self.place.passage()).rem_euclid(self.kind.period);
        self.kind.phases()[phase as usize].iter().map(move |&(dx, dy)| self.place.cell(dx, dy))
    }

    /// The cells of all its phases.
    pub fn hull(self) -> Hull {
        Hull::of(self.kind.phases().iter().flatten().map(|&(dx, dy)| self.place.cell(dx, dy)))
    }
}
