//! Parts in their places, and how two layouts are joined without touching.

use super::hull::Hull;
use super::part::{EATER, Kind, Part, REFLECTION, REFLECTOR};
use super::room::Room;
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

pub struct Layout {
    pub parts: Vec<Part>,
    pub terminals: Vec<Terminal>,
    /// The room of all its parts, streams, windows and labels.
    pub bounds: Hull,
    /// What no other layout may come near: each of those, and the room that is kept for later.
    room: Room,
}

/// A layout whose stream has come as far as `end`.
pub struct Source {
    pub layout: Layout,
    pub end: Stream,
}

impl Layout {
    pub fn new() -> Layout {
        Layout { parts: vec![], terminals: vec![], bounds: Hull::EMPTY, room: Hull::EMPTY.into() }
    }

    /// Keeps other layouts out of a hull, which does not count in the size.
    pub fn reserve(&mut self, hull: Hull) {
        self.room.push(hull.into());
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
        self.room.push(other.room.moved(dx, dy));
        self.bounds = self.bounds.with(other.bounds.moved(dx, dy));
    }

    /// Takes in a source whose stream ends in this layout. It slides back until nothing touches.
    pub fn attach(&mut self, source: Source) {
        let slide = source.slides(&self.room).next();
        let rows = slide.expect("far enough back, a source is clear").rows;
        self.add_source(source, rows);
    }

    /// Takes in two sources whose streams end where they cross, in this layout. Each slides back
    /// along its stream, as little as will do for nothing to touch, nor to stand in the way of `exit`.
    pub fn join(&mut self, sources: [Source; 2], exit: Stream) {
        let way_out = Room::from(Hull::flight(exit, exit.ahead(FAR)));
        let [firsts, seconds] = sources.each_ref().map(|source| {
            Vec::from_iter(source.slides(&self.room).filter(|slide| !slide.meets(&way_out)))
        });
        let cost = |a: &Slide, b: &Slide| {
            let bounds = self.bounds.with(a.bounds()).with(b.bounds());
            bounds.length(Axis::X) + bounds.length(Axis::Y) + a.rows + b.rows
        };
        let mut least = i32::MAX;
        let mut best = None;
        for a in &firsts {
            let mut cheaper = seconds.iter().take_while(|b| cost(a, b) < least);
            if let Some(b) = cheaper.find(|b| !a.is_near(b)) {
                least = cost(a, b);
                best = Some([a.rows, b.rows]);
            }
        }
        let rows = best.expect("far enough back, two sources are apart");
        for (source, rows) in sources.into_iter().zip(rows) {
            self.add_source(source, rows);
        }
    }

    fn add_source(&mut self, Source { layout, end }: Source, rows: i32) {
        self.add(layout, -end.way * rows, -rows);
        self.fly(end.back(rows), rows);
    }
}

impl Source {
    /// The slides that keep it out of a room. Their lengths grow by an eighth, so they are few.
    fn slides(&self, room: &Room) -> impl Iterator<Item = Slide<'_>> {
        let lengths = std::iter::successors(Some(0), |rows| Some(rows + 1 + rows / 8));
        let slides = lengths.take_while(|&rows| rows < FAR / 8);
        let slides = slides.map(|rows| Slide { source: self, rows, dx: -self.end.way * rows });
        slides.filter(|slide| !slide.meets(room))
    }
}

/// A source, moved back along its stream: up by `rows`, and sideways by `dx`.
struct Slide<'a> {
    source: &'a Source,
    rows: i32,
    dx: i32,
}

impl Slide<'_> {
    fn bounds(&self) -> Hull {
        self.source.layout.bounds.moved(self.dx, -self.rows)
    }

    fn meets(&self, room: &Room) -> bool {
        room.is_near(&self.source.layout.room, self.dx, -self.rows)
    }

    /// The stream that the slide adds.
    fn flight(&self) -> Room {
        Hull::flight(self.source.end.back(self.rows), self.source.end).into()
    }

    fn is_near(&self, other: &Slide) -> bool {
        let (room, other_room) = (&self.source.layout.room, &other.source.layout.room);
        self.meets(&other.flight())
            || other.meets(&self.flight())
            || room.is_near(other_room, other.dx - self.dx, self.rows - other.rows)
    }
}
