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

    /// The generations that they compute best together.
    fn depth(&self) -> u64;

    /// Puts grids of one width and height on the card. With a `flip`, each odd grid is the twin of the one before.
    /// It is only compared with that one, and distances are taken from that cell.
    fn load(
        &self,
        size: [u32; 2],
        starts: &[Start],
        flip: Option<[u32; 2]>,
    ) -> Result<Box<dyn Grids>, Message>;
}

/// Grids on a card, which advance together. After a failure, every call fails.
pub trait Grids: Send {
    /// Returns the figures of every grid after the first leg, then after the second, and so on.
    fn advance(&mut self, order: Order) -> Result<Vec<Figures>, Message>;

    fn read(&self) -> Result<Vec<Bitmap>, Message>;
}

/// What grids are to do in one slice.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    /// Numbers of generations, to be done in turn.
    pub legs: &'a [u64],
    pub is_from_odd: bool,
    /// Whether the births and the deaths of each leg's last generation are wanted. If not, they mean nothing.
    pub counts_changes: bool,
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
