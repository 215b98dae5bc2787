//! Random starts.

mod catagolue;
mod symmetry;

use self::catagolue::HashedId;
pub use self::symmetry::SoupSymmetry;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Extent, Point, Rect};
use crate::base::message::Message;
use crate::base::{State, bits};
use crate::message;
use crate::pattern::{Canvas, Pattern};
use crate::rule::Rule;

/// A rectangle of random cells, centred on (0, 0). A seed gives the same soup for ever, everywhere.
///
/// The rows are filled from the top with the outputs of SplitMix64. At density ½ each output gives
/// 64 cells, lowest bit leftmost, and a row's spare bits are dropped. At another density each output
/// gives one cell, which lives if the output is below density × 2^64.
///
/// ```
/// let soup = planeur::Soup::new(16, 16, 7)?;
/// assert_eq!(soup.pattern(), soup.pattern());
/// assert_eq!(soup.with_density(1.0)?.pattern().population(), 256);
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soup {
    width: u32,
    height: u32,
    seed: u64,
    density: f64,
    symmetry: SoupSymmetry,
    /// For a soup of Catagolue's, what gives its cells in place of the seed.
    id: Option<HashedId>,
}

impl Soup {
    /// The most cells in a soup: 131,072².
    const MAX_CELLS: u64 = 1 << 34;

    /// A soup of density ½.
    ///
    /// # Errors
    /// If it would have no cells, or more than 2^34.
    pub fn new(width: u32, height: u32, seed: u64) -> Result<Soup> {
        if !(1..=Soup::MAX_CELLS).contains(&(u64::from(width) * u64::from(height))) {
            return Err(Error::new(
                ErrorKind::Limit,
                message!("soup-size", limit = Soup::MAX_CELLS),
            ));
        }
        Ok(Soup { height, ..Soup::square(width, seed) })
    }

    pub(crate) fn square(side: u32, seed: u64) -> Soup {
        let symmetry = SoupSymmetry::default();
        Soup { width: side, height: side, seed, density: 0.5, symmetry, id: None }
    }

    /// The soup that Catagolue knows by this id. Its 16 × 16 cells start at (0, 0), and no density changes them.
    ///
    /// ```
    /// let soup = planeur::Soup::of_id("k_pzG6NuYMwAv54020");
    /// assert_eq!(soup.pattern().population(), 134);
    /// assert_eq!(soup.with_symmetry("D8_1".parse()?).pattern().population(), 493);
    /// # Ok::<(), planeur::Error>(())
    /// ```
    pub fn of_id(id: &str) -> Soup {
        Soup { id: Some(HashedId::new(id)), ..Soup::square(16, 0) }
    }

    /// The soup with its images under a symmetry, which may make it up to twice as wide and as high. A
    /// symmetry that is a shape replaces its size.
    #[must_use]
    pub fn with_symmetry(self, symmetry: SoupSymmetry) -> Soup {
        let usual = if self.id.is_some() { [16, 16] } else { self.size() };
        let [width, height] = symmetry.shape().unwrap_or(usual);
        Soup { symmetry, width, height, ..self }
    }

    /// Refuses a symmetry that is a shape, if that is not this soup's.
    #[doc(hidden)]
    pub fn check_shape(&self, symmetry: SoupSymmetry) -> Result<()> {
        let Some([width, height]) = symmetry.shape().filter(|shape| *shape != self.size()) else {
            return Ok(());
        };
        let cause =
            message!("soup-shape", shape = symmetry.to_string(), width = width, height = height);
        Err(Error::new(ErrorKind::Number, cause))
    }

    /// The soup in which each cell lives with this probability.
    ///
    /// # Errors
    /// If the density is not between 0 and 1.
    pub fn with_density(self, density: f64) -> Result<Soup> {
        if !(0.0..=1.0).contains(&density) {
            return Err(Error::new(ErrorKind::Number, message!("soup-density")));
        }
        Ok(Soup { density, ..self })
    }

    pub(crate) fn with_seed(self, seed: u64) -> Soup {
        Soup { seed, ..self }
    }

    /// The seed, which is 0 for the soup of an id.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The width and the height of its random part, before a symmetry adds to it.
    pub fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// The probability that a cell lives.
    pub fn density(&self) -> f64 {
        self.density
    }

    /// The symmetry.
    pub fn symmetry(&self) -> SoupSymmetry {
        self.symmetry
    }

    /// All that is needed to make it again, in words.
    pub fn describe(&self) -> Message {
        let size = format!("{} × {}", self.width, self.height);
        self.with_options(message!("soup-title", size = size, seed = self.seed.to_string()))
    }

    /// The same for the soup of an id, which it does not keep.
    pub fn describe_id(&self, id: &str) -> Message {
        self.with_options(message!("soup-title-id", id = id))
    }

    fn with_options(&self, mut title: Message) -> Message {
        if self.density != 0.5 {
            title = message!("soup-with-density", soup = title, density = self.density.to_string());
        }
        if self.symmetry != SoupSymmetry::default() {
            title =
                message!("soup-with-symmetry", soup = title, symmetry = self.symmetry.to_string());
        }
        title
    }

    /// The rectangle that the soup fills.
    pub fn frame(&self) -> Rect {
        if self.id.is_some() {
            let mut extent = Extent::default();
            let room = HashedId::FULL.cells(self.width, self.symmetry);
            room.into_iter().for_each(|(x, y)| extent.include(x, y, 1));
            return extent.rect(&Point::default()).expect("a full soup has cells");
        }
        let [left, top, right, bottom] = self.symmetry.span(self.width, self.height);
        Rect::centred(right - left, bottom - top)
    }

    /// The soup's cells.
    pub fn pattern(&self) -> Pattern {
        let mut canvas = Canvas::default();
        self.words(|x, y, cells| canvas.paint(x, y, cells, 1));
        canvas.finish(&self.frame().corner())
    }

    /// Random cells in its frame, in the states and at the density that suit a rule.
    #[doc(hidden)]
    pub fn pattern_for(&self, rule: &Rule) -> Pattern {
        let shares = rule.random_shares();
        let mask = Soup { density: shares.iter().sum(), ..*self };
        if shares.len() == 1 {
            return mask.pattern();
        }
        let mut random = !self.seed;
        let mut canvas = Canvas::default();
        mask.words(|x, y, cells| {
            for bit in bits::ones(cells) {
                let mut lot = split_mix(&mut random) as f64 / 2_f64.powi(64) * mask.density;
                let passed = shares.iter().take_while(|&share| {
                    lot -= share;
                    lot > 0.0
                });
                let state = (passed.count() + 1).min(shares.len());
                canvas.set(x + bit as i64, y, state as State);
            }
        });
        canvas.finish(&self.frame().corner())
    }

    /// The number of leaves that its pattern would have, at most.
    pub(crate) fn leaves(&self) -> u64 {
        let leaves = |side: crate::base::count::Count| {
            side.saturated().div_ceil(crate::pattern::node::LEAF_SIDE as u64)
        };
        leaves(self.frame().width) * leaves(self.frame().height)
    }

    /// Visits the cells 64 at a time, with their offset from the frame's corner.
    pub(crate) fn words(&self, mut visit: impl FnMut(i64, i64, u64)) {
        if let Some(id) = &self.id {
            let (left, top) =
                self.frame().corner().relative_to(&Point::default()).unwrap_or_default();
            let cells = id.cells(self.width, self.symmetry);
            return cells.into_iter().for_each(|(x, y)| visit(x - left, y - top, 1));
        }
        if !self.symmetry.has_images() {
            return self.draw(visit);
        }
        let [left, top, ..] = self.symmetry.span(self.width, self.height);
        let drawn = |&(x, y): &(i64, i64)| {
            (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y)
        };
        self.draw(|x, y, cells| {
            for x in bits::ones(cells).map(|bit| x + bit as i64) {
                // Of the drawn cells that are images of one another, the first decides for all.
                if self.symmetry.images(x, y).filter(drawn).min() == Some((x, y)) {
                    self.symmetry.images(x, y).for_each(|(x, y)| visit(x - left, y - top, 1));
                }
            }
        });
    }

    /// Whether its cells are those that its seed draws, with no images added.
    pub(crate) fn is_plain(&self) -> bool {
        self.id.is_none() && !self.symmetry.has_images()
    }

    /// A cell lives if its own output is below this, unless each output gives 64 cells.
    pub(crate) fn threshold(&self) -> Option<u128> {
        (self.density != 0.5).then(|| (self.density * 2_f64.powi(64)) as u128)
    }

    fn draw(&self, mut visit: impl FnMut(i64, i64, u64)) {
        let mut state = self.seed;
        let threshold = self.threshold();
        for y in 0..self.height {
            for x in (0..self.width).step_by(64) {
                let count = (self.width - x).min(64);
                let cells = match threshold {
                    None => split_mix(&mut state) & bits::low_bits(count),
                    Some(threshold) => (0..count)
                        .map(|bit| u64::from(u128::from(split_mix(&mut state)) < threshold) << bit)
                        .sum(),
                };
                visit(x.into(), y.into(), cells);
            }
        }
    }
}

pub(crate) fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
