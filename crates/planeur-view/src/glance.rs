//! A coarse look at the view, to tell whether the pattern has left it.
//!
//! The bounding box cannot tell: a ring that spreads leaves the view empty inside its box, and a gun is worth
//! watching however far its gliders go.

use planeur::picture::{Raster, Scale, Viewport};
use planeur::{Count, Rect};

use crate::shown::Shown;

/// The most dots along a side.
const MAX_DOTS: u32 = 128;

#[derive(Clone)]
pub struct Glance {
    raster: Raster,
    /// That of the whole pattern.
    population: Count,
}

impl Glance {
    pub fn new(shown: &Shown, viewport: &Viewport) -> Glance {
        let scale = viewport.scale();
        let dots = viewport.size().map(|side| side.div_ceil(scale.pixels()));
        let halvings = dots[0].max(dots[1]).div_ceil(MAX_DOTS).next_power_of_two().ilog2();
        let small = viewport.resized(dots.map(|side| side.div_ceil(1 << halvings)));
        let small = small.expect("a viewport can be made smaller");
        let coarse = small.placed(viewport.place(), Scale::new(1, scale.shift() + halvings));
        Glance { raster: shown.raster(&coarse), population: shown.population() }
    }

    /// Whether there are cells, and none shows.
    pub fn misses_all(&self) -> bool {
        self.raster.population() == 0.0 && self.population > 0
    }

    /// Whether the view has stood still since an earlier glance, while the pattern has not.
    pub fn is_frozen_since(&self, earlier: &Glance) -> bool {
        self.raster.looks_like(&earlier.raster) && self.population != earlier.population
    }

    /// Whether most cells are out of a view, and are not just a stream that leaves it on one side.
    pub fn misses_most(&self, view: &Rect, cells: &Rect) -> bool {
        let would_fit = cells.width <= view.width && cells.height <= view.height;
        let passes_left_and_right =
            cells.x < view.x && &cells.x + &cells.width > &view.x + &view.width;
        let passes_top_and_bottom =
            cells.y < view.y && &cells.y + &cells.height > &view.y + &view.height;
        let is_stream = !would_fit && !passes_left_and_right && !passes_top_and_bottom;
        2.0 * self.raster.population() < self.population.to_f64() && !is_stream
    }
}
