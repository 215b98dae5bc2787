//! The nodes of a pattern's quadtree.
//!
//! A node of level k is a square 2^k cells wide. It does not know its level or its place, so one
//! node can stand for every square that looks the same. An empty square is `None` at any level.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::State;
use crate::base::count::Count;

pub const LEAF_LEVEL: u32 = 5;
pub const LEAF_SIDE: usize = 1 << LEAF_LEVEL;

/// What a leaf costs in memory for each plane, with its share of the branches and of the tables
/// that build the tree.
pub const LEAF_BYTES: u64 = 350;

/// One bit of the state of each cell of a leaf, by rows.
pub type Plane = [u32; LEAF_SIDE];

pub type Tree = Option<Node>;

/// A square that is not empty. Nodes compare and hash by identity.
#[derive(Clone)]
pub struct Node(Arc<Square>);

struct Square {
    kind: Kind,
    population: Count,
    highest: State,
}

#[derive(PartialEq, Eq, Hash)]
pub enum Kind {
    /// The planes from the lowest bit up. The last one is not blank.
    Leaf(Box<[Plane]>),
    /// The quarters in reading order: north-west, north-east, south-west, south-east.
    Branch([Tree; 4]),
}

impl Node {
    fn new(kind: Kind) -> Node {
        let (population, highest) = match &kind {
            Kind::Leaf(planes) => (population(planes).into(), highest_state(planes)),
            Kind::Branch(quarters) => {
                quarters.iter().flatten().fold((Count::ZERO, 0), |(sum, highest), quarter| {
                    (sum + quarter.population(), quarter.highest().max(highest))
                })
            }
        };
        Node(Arc::new(Square { kind, population, highest }))
    }

    pub fn kind(&self) -> &Kind {
        &self.0.kind
    }

    pub fn population(&self) -> &Count {
        &self.0.population
    }

    /// Whether it may stand for several squares.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// The highest state of any cell.
    pub fn highest(&self) -> State {
        self.0.highest
    }

    /// Adds up a measure of each leaf, as often as the leaf occurs, at the cost of the distinct nodes.
    pub fn sum(&self, measure: &impl Fn(&[Plane]) -> u64, known: &mut FxHashMap<Node, u64>) -> u64 {
        let quarters = match self.kind() {
            Kind::Leaf(planes) => return measure(planes),
            Kind::Branch(quarters) => quarters,
        };
        if let Some(&sum) = known.get(self) {
            return sum;
        }
        let sums = quarters.iter().flatten().map(|quarter| quarter.sum(measure, known));
        let sum = sums.fold(0, u64::saturating_add);
        if self.is_shared() {
            known.insert(self.clone(), sum);
        }
        sum
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Node) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

/// The quarters of a square above the leaves.
pub fn quarters(tree: &Tree) -> &[Tree; 4] {
    match tree.as_ref().map(Node::kind) {
        Some(Kind::Branch(quarters)) => quarters,
        _ => const { &[None, None, None, None] },
    }
}

/// The planes of a square at the level of the leaves.
pub fn planes(tree: &Tree) -> &[Plane] {
    match tree.as_ref().map(Node::kind) {
        Some(Kind::Leaf(planes)) => planes,
        _ => &[],
    }
}

/// Among the 4 × 4 quarters of four squares, the 2 × 2 whose first is in column `x` and row `y`.
pub fn inner(squares: &[Tree; 4], x: usize, y: usize) -> [Tree; 4] {
    std::array::from_fn(|index| {
        let (x, y) = (x + index % 2, y + index / 2);
        quarters(&squares[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2].clone()
    })
}

/// The cells of a leaf that are not dead.
pub fn occupied(planes: &[Plane]) -> Plane {
    planes.iter().fold([0; LEAF_SIDE], |all, plane| std::array::from_fn(|y| all[y] | plane[y]))
}

pub fn population(planes: &[Plane]) -> u32 {
    occupied(planes).iter().map(|row| row.count_ones()).sum()
}

#[inline]
pub fn state_at(planes: &[Plane], x: usize, y: usize) -> State {
    planes.iter().rev().fold(0, |state, plane| state << 1 | (plane[y] >> x & 1) as State)
}

/// Gives a state to some dead cells of row `y`, adding the planes that it needs.
#[inline]
pub fn set_cells(planes: &mut Vec<Plane>, y: usize, cells: u32, state: State) {
    #[cold]
    fn lengthen(planes: &mut Vec<Plane>, length: usize) {
        planes.reserve_exact(length - planes.len());
        planes.resize(length, [0; LEAF_SIDE]);
    }
    for bit in crate::base::bits::ones(state.into()) {
        if planes.len() <= bit {
            lengthen(planes, bit + 1);
        }
        planes[bit][y] |= cells;
    }
}

fn highest_state(planes: &[Plane]) -> State {
    let mut leaders = [u32::MAX; LEAF_SIDE];
    planes.iter().rev().fold(0, |state, plane| {
        let with_bit: Plane = std::array::from_fn(|y| leaders[y] & plane[y]);
        let found = with_bit != [0; LEAF_SIDE];
        if found {
            leaders = with_bit;
        }
        state << 1 | State::from(found)
    })
}

/// Makes nodes, and makes each distinct square only once.
#[derive(Default)]
pub struct Forest(FxHashSet<ByContent>);

impl Forest {
    /// A forest that will have about so many leaves.
    pub fn for_leaves(leaves: usize) -> Forest {
        Forest(FxHashSet::with_capacity_and_hasher(leaves + leaves / 3, Default::default()))
    }

    pub fn leaf(&mut self, mut planes: Vec<Plane>) -> Tree {
        while planes.pop_if(|plane| *plane == [0; LEAF_SIDE]).is_some() {}
        (!planes.is_empty()).then(|| self.intern(Kind::Leaf(planes.into())))
    }

    pub fn branch(&mut self, quarters: [Tree; 4]) -> Tree {
        quarters.iter().any(Option::is_some).then(|| self.intern(Kind::Branch(quarters)))
    }

    fn intern(&mut self, kind: Kind) -> Node {
        self.0.get(&kind).map(|known| known.0.clone()).unwrap_or_else(|| {
            let node = Node::new(kind);
            self.0.insert(ByContent(node.clone()));
            node
        })
    }
}

struct ByContent(Node);

impl Borrow<Kind> for ByContent {
    fn borrow(&self) -> &Kind {
        self.0.kind()
    }
}

impl PartialEq for ByContent {
    fn eq(&self, other: &ByContent) -> bool {
        self.0.kind() == other.0.kind()
    }
}

impl Eq for ByContent {}

impl Hash for ByContent {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.kind().hash(state);
    }
}
