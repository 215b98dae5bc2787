//! What the engine asks of the crate that owns the card. Any call may fail, with a message for people.

use std::sync::Arc;
use std::time::Duration;

use super::program::Program;
use crate::base::message::Message;
use crate::engine::bitmap::Bitmap;

pub trait Driver: Send + Sync {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Opens the card, unless it is open. A software adapter is only the processor, imitating a card.
    fn open(&self, takes_software: bool) -> Result<Card, Message>;

    fn compile(&self, program: &Program) -> Result<Arc<dyn Shaders>, Message>;
}

#[derive(Clone)]
pub struct Card {
    pub name: String,
    /// Whether it has no memory of its own, and takes the processor's.
    pub shares_memory: bool,
}

/// A program, compiled for one card.
pub trait Shaders: Send + Sync {
    /// Whether that card has stopped answering.
    fn is_lost(&self) -> bool;

    /// Puts grids of one width and height on the card.
    fn load(
        &self,
        size: [u32; 2],
        starts: &[Start],
        survey: Survey,
    ) -> Result<Box<dyn Grids>, Message>;
}

/// Grids on a card, which advance together. After a failure, every call fails.
pub trait Grids: Send {
    /// Advances by each of some numbers of generations in turn. Returns the figures of every grid after the
    /// first, then after the second, and so on.
    fn advance(&mut self, legs: &[u64], is_from_odd: bool) -> Result<Vec<Figures>, Message>;

    fn read(&self) -> Result<Vec<Bitmap>, Message>;
}

/// The first cells of a grid.
pub enum Start {
    Bitmap(Arc<Bitmap>),
    /// They are made on the card.
    Soup(SoupRecipe),
}

/// A [`Soup`](crate::Soup) with no symmetry, at its place on a grid.
#[derive(Clone, Copy)]
pub struct SoupRecipe {
    pub seed: u64,
    /// A cell lives if its own output is below this. At density ½ there is none, as an output gives 64 cells.
    pub threshold: Option<u64>,
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

/// What is to be counted besides the population and the bounds.
#[derive(Clone, Copy, Default)]
pub struct Survey {
    /// Births and deaths, in the last generation of a leg.
    pub has_changes: bool,
    /// If each even grid is compared with the next, the cell from which the distance is taken.
    pub flip: Option<[u32; 2]>,
}

/// What the card has counted on one grid. Places count from its top left cell.
#[derive(Clone, Copy, Default)]
pub struct Figures {
    pub population: u64,
    /// The first column and row that have a cell, then the last.
    pub sides: Option<[u32; 4]>,
    pub births: u64,
    pub deaths: u64,
    /// The cells whose state differs in the next grid, and how far the farthest is from the flip.
    pub differing: u64,
    pub distance: u32,
    /// The same cells give the same number, and other cells seldom do.
    pub checksum: u32,
}
