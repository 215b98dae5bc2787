//! Patterns as values: a shared quadtree and an offset.

mod algebra;
mod bounds;
mod canvas;
pub(crate) mod matching;
pub(crate) mod node;
mod rows;
mod runs;
pub(crate) mod sample;

use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::bounds::bounds;
pub(crate) use self::canvas::{Canvas, MAX_OFFSET};
use self::node::{Forest, Kind, LEAF_LEVEL, Node, Plane, Tree};
pub(crate) use self::runs::Run;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::{State, bits};
use crate::message;

/// A pattern is at most 2 to this power cells wide, which bounds the depth of every recursion.
pub(crate) const MAX_LEVEL: u32 = 1024;

/// A finite set of cells and their states, anywhere on the plane.
///
/// A pattern never changes, and is free to clone and to move. Squares that look the same are stored
/// once, and every operation costs what the distinct squares cost, however many cells they make.
///
/// ```
/// use planeur::{Pattern, Rect, Symmetry};
///
/// let bar = Pattern::from_cells([(-1, 0), (0, 0), (1, 0)]);
/// let cross = bar.union(&bar.transformed(Symmetry::TurnRight))?;
/// assert_eq!(cross.population(), 5);
/// assert_eq!(cross.moved(10, 0).bounds(), Some(Rect::new(9, -1, 3, 3)));
/// assert_eq!(cross.crop(&Rect::new(-5, 0, 10, 1)), bar);
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone)]
pub struct Pattern {
    pub(crate) root: Tree,
    pub(crate) level: u32,
    /// The top left cell of the root.
    pub(crate) origin: Point,
}

/// The leaves that share 32 rows, from left to right, each with its first column.
pub(crate) type Band<'a> = [(i64, &'a [Plane])];

impl Pattern {
    /// The pattern whose live cells are at these (x, y).
    pub fn from_cells(cells: impl IntoIterator<Item = (i64, i64)>) -> Pattern {
        Pattern::from_states(cells.into_iter().map(|(x, y)| (x, y, 1)))
    }

    /// The pattern of these (x, y, state). A cell given twice takes its last state.
    pub fn from_states(cells: impl IntoIterator<Item = (i64, i64, State)>) -> Pattern {
        let mut canvas = Canvas::default();
        cells.into_iter().for_each(|(x, y, state)| canvas.set(x, y, state));
        canvas.finish(&Point::default())
    }

    /// Wraps a tree, less the empty space around its cells.
    pub(crate) fn from_tree(mut root: Tree, mut level: u32, mut origin: Point) -> Pattern {
        let Some(population) = root.as_ref().map(|node| node.population().clone()) else {
            return Pattern::default();
        };
        let mut forest = Forest::default();
        while level > LEAF_LEVEL + 1 {
            let mut halves = (0..9).map(|place| (place % 3, place / 3)).filter_map(|(x, y)| {
                let half = forest.branch(node::inner(node::quarters(&root), x, y))?;
                (*half.population() == population).then_some((half, x, y))
            });
            let Some((half, x, y)) = halves.next() else { break };
            let quarter = Count::power_of_two(level - 2);
            root = Some(half);
            level -= 1;
            origin = origin.moved(&quarter * x, &quarter * y);
        }
        Pattern { root, level, origin }
    }

    /// Whether every cell is dead.
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// The number of cells that are not dead.
    pub fn population(&self) -> Count {
        self.root.as_ref().map_or(Count::ZERO, |root| root.population().clone())
    }

    /// The smallest rectangle that holds every cell, or `None` if the pattern is empty.
    pub fn bounds(&self) -> Option<Rect> {
        fn quarters(tree: &Tree) -> [Option<&Tree>; 4] {
            node::quarters(tree).each_ref().map(|quarter| quarter.is_some().then_some(quarter))
        }
        let occupied = |tree| node::occupied(node::planes(tree));
        (!self.is_empty()).then(|| bounds(&self.root, self.level, &self.origin, quarters, occupied))
    }

    /// The state of one cell.
    pub fn get(&self, x: impl Into<Count>, y: impl Into<Count>) -> State {
        let offsets = [x.into() - &self.origin.x, y.into() - &self.origin.y];
        if offsets.iter().any(|offset| *offset < 0 || offset.bits() > self.level) {
            return 0;
        }
        let digit = |level: u32| offsets.each_ref().map(|offset| usize::from(offset.bit(level)));
        let leaf = (LEAF_LEVEL..self.level)
            .rev()
            .map(digit)
            .fold(&self.root, |tree, [x, y]| &node::quarters(tree)[2 * y + x]);
        let [x, y] =
            (0..LEAF_LEVEL).rev().map(digit).fold([0, 0], |[x, y], [u, v]| [2 * x + u, 2 * y + v]);
        node::state_at(node::planes(leaf), x, y)
    }

    /// The cells that are not dead, in no stated order, found as they are asked for. For those of a
    /// window, [`crop`](Pattern::crop) first.
    pub fn cells(&self) -> impl Iterator<Item = (Point, State)> + use<> {
        let mut squares =
            Vec::from_iter(self.root.clone().map(|root| (root, self.level, self.origin.clone())));
        let mut found = Vec::new();
        std::iter::from_fn(move || {
            while found.is_empty() {
                let (square, level, corner) = squares.pop()?;
                match square.kind() {
                    Kind::Leaf(planes) => {
                        for (y, row) in node::occupied(planes).into_iter().enumerate() {
                            let cell = |x| (corner.moved(x, y), node::state_at(planes, x, y));
                            found.extend(bits::ones(row.into()).map(cell));
                        }
                    }
                    Kind::Branch(quarters) => {
                        let half = Count::power_of_two(level - 1);
                        for (index, quarter) in quarters.iter().enumerate() {
                            let corner = || corner.moved(&half * (index % 2), &half * (index / 2));
                            squares.extend(
                                quarter.clone().map(|quarter| (quarter, level - 1, corner())),
                            );
                        }
                    }
                }
            }
            found.pop()
        })
    }

    /// The same pattern, `dx` cells to the right and `dy` cells lower.
    #[must_use]
    pub fn moved(&self, dx: impl Into<Count>, dy: impl Into<Count>) -> Pattern {
        Pattern { origin: self.origin.moved(dx, dy), ..self.clone() }
    }

    /// About the bytes of memory that the pattern takes.
    #[doc(hidden)]
    pub fn bytes(&self) -> u64 {
        self.distinct_nodes() * node::LEAF_BYTES / 2 * bits::planes_for(self.highest_state()) as u64
    }

    pub(crate) fn highest_state(&self) -> State {
        self.root.as_ref().map_or(0, Node::highest)
    }

    /// A bit for each state below 32 that a cell has, if none has a higher one.
    pub(crate) fn states(&self) -> u32 {
        let states = std::cell::Cell::new(0);
        self.sum_over_leaves(|planes| {
            for (y, row) in node::occupied(planes).into_iter().enumerate() {
                for x in crate::base::bits::ones(row.into()) {
                    states.set(states.get() | 1 << (node::state_at(planes, x, y) % 32));
                }
            }
            0
        });
        states.get()
    }

    /// Adds up a measure of each leaf, as often as the leaf occurs. The sum saturates.
    pub(crate) fn sum_over_leaves(&self, measure: impl Fn(&[Plane]) -> u64) -> u64 {
        self.root.as_ref().map_or(0, |root| root.sum(&measure, &mut FxHashMap::default()))
    }

    /// The number of distinct squares, which is what the pattern costs.
    pub(crate) fn distinct_nodes(&self) -> u64 {
        let mut seen = FxHashSet::default();
        let mut waiting = Vec::from_iter(&self.root);
        let mut count = 0;
        while let Some(node) = waiting.pop() {
            if !node.is_shared() || seen.insert(node) {
                count += 1;
                if let Kind::Branch(quarters) = node.kind() {
                    waiting.extend(quarters.iter().flatten());
                }
            }
        }
        count
    }

    /// Whether offsets from the origin fit 64 bits with room to spare, as [`bands`](Self::bands) needs.
    pub(crate) fn is_listable(&self) -> bool {
        self.level <= MAX_OFFSET.ilog2()
    }

    /// Visits the bands of leaves from the top, each with its first row. Offsets count from the origin.
    pub(crate) fn bands<E>(
        &self,
        mut visit: impl FnMut(i64, &Band) -> Result<(), E>,
    ) -> Result<(), E> {
        debug_assert!(self.is_listable());
        let mut strips = vec![(0, self.level, vec![(0, &self.root)])];
        while let Some((y, level, squares)) = strips.pop() {
            if level == LEAF_LEVEL {
                visit(
                    y,
                    &Vec::from_iter(squares.iter().map(|&(x, leaf)| (x, node::planes(leaf)))),
                )?;
                continue;
            }
            let half = 1_i64 << (level - 1);
            for (y, first) in [(y + half, 2), (y, 0)] {
                let halves = squares.iter().flat_map(|&(x, square)| {
                    let quarters = node::quarters(square);
                    [(x, &quarters[first]), (x + half, &quarters[first + 1])]
                });
                let strip = Vec::from_iter(halves.filter(|(_, square)| square.is_some()));
                if !strip.is_empty() {
                    strips.push((y, level - 1, strip));
                }
            }
        }
        Ok(())
    }

    pub(crate) fn check_level(level: u32) -> Result<()> {
        if level > MAX_LEVEL {
            return Err(Error::new(
                ErrorKind::Limit,
                message!("pattern-too-wide", level = (MAX_LEVEL - 1).to_string()),
            ));
        }
        Ok(())
    }
}

impl Default for Pattern {
    /// The empty pattern.
    fn default() -> Pattern {
        Pattern { root: None, level: LEAF_LEVEL, origin: Point::default() }
    }
}

impl PartialEq for Pattern {
    /// Whether the same cells have the same states, at the same places.
    fn eq(&self, other: &Pattern) -> bool {
        self.population() == other.population()
            && self.bounds() == other.bounds()
            && self.agrees_with(other)
    }
}

impl Eq for Pattern {}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sample =
            Vec::from_iter(self.cells().take(32).map(|(cell, state)| (cell.x, cell.y, state)));
        write!(
            f,
            "Pattern of {} cells in {:?}, among them {sample:?}",
            self.population(),
            self.bounds()
        )
    }
}
