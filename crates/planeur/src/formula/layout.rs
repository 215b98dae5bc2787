//! Parts in their places, and how two layouts are joined without touching.

use super::hull::Hull;
use super::part::{EATER, Kind, Part, REFLECTION, REFLECTOR};
use super::stream::{Axis, Stream};

/// More rows than any circuit has.
pub const FAR: i32 = 1 << 22;

/// Where a layout meets the outside.
#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    pub role: Role,
    pub place: Stream,
}

#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// An eater stands here while the input with this number is false.
    Switch(usize),
    /// The stream of the output with this number passes here.
    Lamp(usize),
    /// The wire with this number must come here.
    Tap(usize),
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub parts: Vec<Part>,
    pub terminals: Vec<Terminal>,
    /// The room of all its parts, streams, windows and labels.
    pub bounds: Hull,
    /// What no other layout may come near: each of those, and the room that is kept for later.
    obstacles: Vec<Hull>,
}

/// A layout whose stream has come as far as `end`.
pub struct Source {
    pub layout: Layout,
    pub end: Stream,
}

impl Layout {
    pub fn new() -> Layout {
        Layout { parts: vec![], terminals: vec![], bounds: Hull::EMPTY, obstacles: vec![] }
    }

    /// Keeps other layouts out of a hull, which does not count in the size.
    pub fn reserve(&mut self, hull: Hull) {
        self.obstacles.push(hull);
    }

    pub fn occupy(&mut self, hull: Hull) {
        self.reserve(hull);
        self.bounds = self.bounds.with(hull);
    }

    pub fn put(&mut self, kind: &'static Kind, place: Stream) {
        let part = Part { kind, place };
        self.occupy(part.hull());
        self.parts.push(part);
    }

    /// Lets a stream go so many rows on, and returns where it gets to.
    pub fn fly(&mut self, from: Stream, rows: i32) -> Stream {
        let to = from.ahead(rows);
        self.occupy(Hull::flight(from, to));
        to
    }

    /// Puts a gun so many rows before a place.
    pub fn fire(&mut self, gun: &'static Kind, rows: i32, target: Stream) {
        self.put(gun, target.back(rows));
        self.fly(target.back(rows), rows);
    }

    /// Turns a stream so many rows on, and returns the stream that leaves.
    pub fn reflect(&mut self, stream: Stream, rows: i32) -> Stream {
        let place = self.fly(stream, rows);
        self.put(&REFLECTOR, place);
        place.across(REFLECTION)
    }

    /// Ends a stream so many rows on.
    pub fn eat(&mut self, stream: Stream, rows: i32) {
        let place = self.fly(stream, rows);
        self.put(&EATER, place);
    }

    /// Takes in another layout, moved.
    pub fn add(&mut self, other: Layout, dx: i32, dy: i32) {
        let parts = other.parts.iter();
        self.parts.extend(parts.map(|&part| Part { place: part.place.moved(dx, dy), ..part }));
        for Terminal { role, place } in other.terminals {
            self.terminals.push(Terminal { role, place: place.moved(dx, dy) });
        }
        self.obstacles.extend(other.obstacles.iter().map(|hull| hull.moved(dx, dy)));
        self.bounds = self.bounds.with(other.bounds.moved(dx, dy));
    }

    /// Takes in two sources whose streams end where they cross, in this layout. Each slides back
    /// along its stream, as little as will do for nothing to touch, nor to stand in the way of `exit`.
    pub fn join(&mut self, sources: [Source; 2], exit: Stream) {
        let mut fixed = self.obstacles.clone();
        fixed.push(Hull::flight(exit, exit.ahead(FAR)));
        let [firsts, seconds] = sources.each_ref().map(|source| source.slides(&fixed));
        let mut pairs: Vec<_> =
            firsts.iter().flat_map(|a| seconds.iter().map(move |b| [a, b])).collect();
        pairs.sort_by_cached_key(|[a, b]| {
            let bounds = self.bounds.with(a.bounds).with(b.bounds);
            bounds.length(Axis::X) + bounds.length(Axis::Y) + a.rows + b.rows
        });
        let pair = pairs.into_iter().find(|[a, b]| !a.is_near(b));
        let rows = pair.expect("far enough back, two sources are apart").map(|slide| slide.rows);
        for (source, rows) in sources.into_iter().zip(rows) {
            self.add_source(source, rows);
        }
    }

    /// Takes in a source whose stream ends in this layout. It slides back until nothing touches.
    pub fn attach(&mut self, source: Source) {
        let rows = source.slides(&self.obstacles)[0].rows;
        self.add_source(source, rows);
    }

    fn add_source(&mut self, Source { layout, end }: Source, rows: i32) {
        self.add(layout, -end.way * rows, -rows);
        self.fly(end.back(rows), rows);
    }
}

impl Source {
    /// The slides that keep it away from some obstacles. Their lengths grow by an eighth, so they are few.
    fn slides(&self, fixed: &[Hull]) -> Vec<Slide<'_>> {
        let lengths = std::iter::successors(Some(0), |rows| Some(rows + 1 + rows / 8));
        let slides = lengths.take_while(|&rows| rows < FAR / 8).map(|rows| {
            let bounds = self.layout.bounds.moved(-self.end.way * rows, -rows);
            Slide { source: self, rows, bounds }
        });
        slides.filter(|slide| !fixed.iter().any(|hull| slide.meets(hull))).collect()
    }
}

/// A source, moved back along its stream.
struct Slide<'a> {
    source: &'a Source,
    rows: i32,
    bounds: Hull,
}

impl Slide<'_> {
    /// The latest obstacles come first, as they are the nearest to the crossing.
    fn obstacles(&self) -> impl Iterator<Item = Hull> {
        let dx = -self.source.end.way * self.rows;
        self.source.layout.obstacles.iter().rev().map(move |hull| hull.moved(dx, -self.rows))
    }

    fn meets(&self, hull: &Hull) -> bool {
        self.obstacles().any(|own| own.is_near(hull))
    }

    /// The stream that the slide adds.
    fn flight(&self) -> Hull {
        Hull::flight(self.source.end.back(self.rows), self.source.end)
    }

    fn is_near(&self, other: &Slide) -> bool {
        self.meets(&other.flight())
            || other.meets(&self.flight())
            || self.obstacles().any(|hull| other.meets(&hull))
    }
}
