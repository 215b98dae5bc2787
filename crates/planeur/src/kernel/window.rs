//! Stepping windows: a few rows of 64 cells, one word each. Tiles and HashLife's leaves are windows.
//!
//! A window knows nothing of what lies around it, so each generation spoils one more cell on every side:
//!
//! ```text
//! ########      ????????      ????????
//! ########      ?######?      ????????
//! ########  →   ?######?  →   ??####??
//! ########      ?######?      ????????
//! ########      ????????      ????????
//! ```
//!
//! As many windows as a vector has words are stepped together, one in each *lane*. A vector is then the
//! same row of them all, and the rows above and below it are simply other vectors.

use std::ops::Range;

use super::summed::{Line, Summed};
use super::vector::Vector;

/// Windows of `ROWS` rows, one for each lane and each plane of the rule.
pub trait Stepper<V: Vector, const ROWS: usize> {
    fn planes(&self) -> usize;

    fn plane(&mut self, plane: usize) -> &mut [V; ROWS];

    /// Computes a generation of an even number of rows, from those and one more at each end.
    fn step(&mut self, rows: Range<usize>, generation: usize);

    /// A vector's worth of the rows of one window, from `row` on. Before [`advance`](Self::advance),
    /// `row` is a whole number of vectors from the top; after it, from the margin.
    #[inline(always)]
    fn rows(&mut self, plane: usize, lane: usize, row: usize) -> &mut V {
        &mut self.plane(plane)[row + lane]
    }

    /// Does at most `margin` generations of what lies within that margin of the edges.
    #[inline(always)]
    fn advance(&mut self, generations: usize, margin: usize) {
        self.transpose(0..ROWS);
        for generation in 0..generations {
            let spoilt = margin + generation + 1 - generations;
            self.step(spoilt..ROWS - spoilt, generation);
        }
        self.transpose(margin..ROWS - margin);
    }

    #[inline(always)]
    fn transpose(&mut self, rows: Range<usize>) {
        for plane in 0..self.planes() {
            for square in self.plane(plane)[rows.clone()].chunks_exact_mut(V::WORDS) {
                // In a copy, the stages stay in registers.
                let mut copy = [V::splat(0); 8];
                let copy = &mut copy[..V::WORDS];
                copy.copy_from_slice(square);
                V::transpose(copy);
                square.copy_from_slice(copy);
            }
        }
    }
}

/// An engine's loop over windows.
pub trait WindowJob<const ROWS: usize> {
    fn run<V: Vector>(self, stepper: impl Stepper<V, ROWS>);
}

/// Each cell of a row, between its two neighbours.
#[inline(always)]
pub(super) fn across<V: Vector>(row: V) -> [V; 3] {
    [row.shl(1), row, row.shr(1)]
}

/// A generation of an even number of rows, which have one more at each end.
#[inline(always)]
pub(super) fn step_plane<V: Vector, R: Summed>(rule: R, window: &mut [V]) {
    let mut a = Line::of(across(window[0]));
    let mut b = Line::of(across(window[1]));
    let mut y = 1;
    // Two turns at a time spare moving the lines from register to register.
    loop {
        for _ in 0..if R::IS_LONG { 1 } else { 2 } {
            let Some([first, second, third]) = window[y..].first_chunk_mut() else { return };
            let c = Line::of(across(*second));
            let d = Line::of(across(*third));
            [*first, *second] = rule.next_two([a, b, c, d]);
            a = c;
            b = d;
            y += 2;
        }
    }
}
