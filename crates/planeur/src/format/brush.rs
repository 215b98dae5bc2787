//! Painting cells run after run, as most formats list them.

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Point;
use crate::base::{State, bits};
use crate::message;
use crate::pattern::node::{LEAF_BYTES, LEAF_SIDE};
use crate::pattern::{Canvas, MAX_OFFSET, Pattern};

/// A cursor on a canvas. It holds back the cells of its current word, so most runs cost a shift.
pub struct Brush {
    canvas: Canvas,
    /// Where the current word starts.
    x: i64,
    y: i64,
    /// The cursor's place in the word, below 64.
    used: u32,
    /// The cells of the word that are in state 1. Other states go straight to the canvas.
    live: u64,
    text: u64,
    memory: u64,
}

impl Brush {
    /// The farthest that a cell may lie from the first one, so that the pattern can be listed.
    pub const REACH: i64 = MAX_OFFSET / 8;

    /// A brush at (0, 0), for a text of so many bytes.
    pub fn new(text: u64, memory: u64) -> Brush {
        Brush { canvas: Canvas::default(), x: 0, y: 0, used: 0, live: 0, text, memory }
    }

    pub fn x(&self) -> i64 {
        self.x + i64::from(self.used)
    }

    pub fn y(&self) -> i64 {
        self.y
    }

    #[inline]
    pub fn run(&mut self, length: u64, state: State) -> Result<()> {
        if state <= 1 && length < u64::from(64 - self.used) {
            self.live |= bits::low_bits(length as u32 * u32::from(state)) << self.used;
            self.used += length as u32;
            return Ok(());
        }
        self.long_run(length, state)
    }

    /// Takes RLE's counts, `b` and `o` for as long as they stay in the word, and returns the number of
    /// bytes taken. A soup's runs are unpredictable, so this does not branch on them.
    #[inline]
    pub fn short_runs(&mut self, bytes: &[u8], count: &mut u64) -> usize {
        use std::hint::select_unpredictable as select;
        let mut pending = *count;
        let mut used = u64::from(self.used);
        let mut live = self.live;
        if pending >= 64 {
            return 0;
        }
        let stop = bytes.iter().position(|&byte| {
            let digit = byte.wrapping_sub(b'0');
            let is_digit = digit < 10;
            let is_live = byte == b'o';
            let longer = select(is_digit, pending * 10 + u64::from(digit), 0);
            let length = select(
                is_digit | is_live | (byte == b'b'),
                select(is_digit, 0, pending.max(1)),
                64,
            );
            if (used + length) | longer >= 64 {
                return true;
            }
            live |= ((u64::from(is_live) << length) - u64::from(is_live)) << used;
            pending = longer;
            used += length;
            false
        });
        *count = pending;
        self.used = used as u32;
        self.live = live;
        stop.unwrap_or(bytes.len())
    }

    fn long_run(&mut self, length: u64, state: State) -> Result<()> {
        let start = self.x();
        self.go_to(start.saturating_add_unsigned(length), self.y)?;
        if state != 0 {
            self.check(length / LEAF_SIDE as u64 * LEAF_BYTES)?;
            for x in (start..self.x).step_by(64) {
                self.canvas.paint(x, self.y, bits::low_bits((self.x - x).min(64) as u32), state);
            }
        }
        Ok(())
    }

    pub fn go_to(&mut self, x: i64, y: i64) -> Result<()> {
        if x.unsigned_abs().max(y.unsigned_abs()) > Brush::REACH as u64 {
            return Err(Brush::too_far());
        }
        self.canvas.paint(self.x, self.y, self.live, 1);
        self.x = x;
        self.y = y;
        self.used = 0;
        self.live = 0;
        self.check(self.canvas.bytes())
    }

    pub fn too_far() -> Error {
        Error::new(ErrorKind::Limit, message!("cells-too-far", level = Brush::REACH.ilog2()))
    }

    /// A few counts may paint a square of 65,536 cells a side; more takes a text in proportion.
    fn check(&self, bytes: u64) -> Result<()> {
        /// The leaves along that square's side, with some to spare.
        const SIDE: u64 = 65_536 / LEAF_SIDE as u64 + 4;
        const LEAVES_PER_BYTE: u64 = 8;
        if bytes / LEAF_BYTES > SIDE * SIDE + LEAVES_PER_BYTE * self.text {
            return Err(Error::new(ErrorKind::Limit, message!("cells-too-many")));
        }
        Error::check_memory(bytes + self.text, self.memory)
    }

    pub fn finish(mut self, origin: &Point) -> Result<Pattern> {
        self.go_to(0, 0)?;
        Ok(self.canvas.finish(origin))
    }
}
