//! Where gliders fly, and when.

/// A glider goes down a row in so many generations.
pub const GENERATIONS_PER_ROW: i32 = 4;

/// The delay of a tree's streams that go to the left. Those that go to the right have none, and the lanes
/// meet on cells. Two such gliders vanish, and spare those before and behind them, if their delays are
/// 5 to 8 apart. So a stream may be a generation late.
pub const LEFT_DELAY: i32 = -6;

/// The directions in which places are measured.
#[derive(Clone, Copy)]
pub enum Axis {
    X,
    Y,
    /// x + y, which grows along a stream that goes to the right.
    DownRight,
    /// y - x.
    DownLeft,
}

/// A cell's place along each [`Axis`].
pub fn coordinates((x, y): (i32, i32)) -> [i32; 4] {
    [x, y, x + y, y - x]
}

/// A place on a stream of gliders.
#[derive(Clone, Copy, Debug)]
pub struct Stream {
    pub x: i32,
    pub y: i32,
    /// 1 if the gliders go down to the right, and -1 if they go down to the left.
    pub way: i32,
    /// A glider in the shape `bo$2bo$3o!`, or its mirror image, is centred on the stream in each
    /// row y at generation 4y + `delay`, modulo the period.
    pub delay: i32,
}

/// How a second stream lies across a first. A mirror image of the two has the same crossing.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// 0 if the two lanes meet on a cell, and 1 if they meet between cells.
    pub aside: i32,
    /// How much more delay the second has.
    pub later: i32,
}

impl Crossing {
    /// The same two streams, from the second to the first.
    pub const fn reversed(self) -> Crossing {
        Crossing { aside: self.aside, later: -self.later }
    }
}

impl Stream {
    /// The two streams of a tree through the cell (0, 0).
    pub const RIGHT: Stream = Stream { x: 0, y: 0, way: 1, delay: 0 };
    pub const LEFT: Stream = Stream { x: 0, y: 0, way: -1, delay: LEFT_DELAY };

    /// The place so many rows further on.
    pub fn ahead(self, rows: i32) -> Stream {
        self.moved(self.way * rows, rows)
    }

    pub fn back(self, rows: i32) -> Stream {
        self.ahead(-rows)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Stream {
        Stream { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The stream that crosses this one here.
    pub fn across(self, crossing: Crossing) -> Stream {
        let x = self.x + self.way * crossing.aside;
        Stream { x, y: self.y, way: -self.way, delay: self.delay + crossing.later }
    }

    /// The cell at an offset that is given for a stream going to the right.
    pub fn cell(self, dx: i32, dy: i32) -> (i32, i32) {
        (self.x + self.way * dx, self.y + dy)
    }

    pub fn along(self, axis: Axis) -> i32 {
        coordinates((self.x, self.y))[axis as usize]
    }

    /// A generation at which a glider is here.
    pub fn passage(self) -> i32 {
        GENERATIONS_PER_ROW * self.y + self.delay
    }
}
