//! HashLife: Bill Gosper's memoised quadtree, for regular patterns over astronomical spans.
//!
//! Each distinct square is stored once (`store`) and remembers its own recursion (`recursion`), so whatever
//! recurs in space or in time is computed once. One step covers any power of two of generations. The
//! steps start small and double, so that there is always a recent whole generation to stop on. On the
//! way they clear the low binary digits of what is left, while the pattern is still at its smallest.
//!
//! At the memory limit the step under way is given up, the store is collected (`collect`), and the step
//! starts again. If that frees too little, the steps get smaller. Only when one generation does not fit is
//! there an error.

mod collect;
mod exchange;
mod frame;
mod index;
mod leaves;
mod lookup;
mod recursion;
mod store;

use self::exchange::{Export, Import};
use self::leaves::{BitLeaves, ByteLeaves, Leaves};
use self::recursion::{Goal, Recursion};
use self::store::{EMPTY, Full, Id, Store};
use super::{Evolve, Setup, Stride, Support, Work};
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::base::parity::Parity;
use crate::kernel::Kernel;
use crate::message;
use crate::pattern::node::{self, LEAF_LEVEL};
use crate::pattern::{self, MAX_LEVEL, Pattern};
use crate::rule::{Logic, Rule, Topology};

/// About what it takes to begin or to take up a step.
const STEP_WORK: Work = 1_000;

/// The collections after which a step is given up for a smaller one: it may never get further.
const MAX_COLLECTIONS: u32 = 64;

/// The same for one generation, which has no smaller step to try.
const MAX_COLLECTIONS_AT_LAST: u32 = 1_024;

/// What `auto` needs of HashLife, whatever its leaves.
pub trait Memoised: Evolve {
    /// Takes other cells, and keeps what it has learnt.
    fn load(&mut self, pattern: &Pattern) -> Result<()>;

    fn bytes(&self) -> u64;

    /// Gives back the memory of all but the cells.
    fn forget(&mut self) -> Result<()>;
}

/// It runs any rule but a long range on the plane, at any size.
pub fn supports(setup: &Setup, topology: Topology) -> Support {
    if topology != Topology::PLANE {
        return Err(message!("reason-grid"));
    }
    if setup.rule.has_long_range() { Err(message!("reason-range")) } else { Ok(()) }
}

/// The rule must be one that it [`supports`].
pub fn new(setup: &Setup, pattern: &Pattern) -> Result<Box<dyn Memoised>> {
    let mut engine: Box<dyn Memoised> = match (setup.rule.logic(Parity::Even), &setup.kernel) {
        (Logic::Tree(tree), _) => {
            Box::new(HashLife::new(setup, ByteLeaves(tree.clone()), pattern)?)
        }
        (_, Kernel::Bits(kernel)) => {
            Box::new(HashLife::new(setup, BitLeaves(kernel.clone()), pattern)?)
        }
        (_, Kernel::Bytes(_)) => unreachable!("HashLife supports no long range"),
    };
    engine.load(pattern)?;
    Ok(engine)
}

/// A square of the store, and where it lies.
#[derive(Clone)]
struct Root {
    id: Id,
    level: u32,
    origin: Point,
}

struct HashLife<L> {
    store: Store,
    recursion: Recursion<L>,
    root: Root,
    rule: Rule,
    /// The corner of the first cells that it was given.
    first_origin: Point,
    alternates: bool,
    /// The generations done since the cells were loaded, which the next step may double.
    elapsed: Count,
    /// The exponent of the largest step that memory seems to allow.
    ceiling: u32,
    /// The collections during the step under way.
    collections: u32,
}

impl<L: Leaves> HashLife<L> {
    /// The smallest root: its quarters' quarters are nodes, and it is no smaller than a pattern's leaf.
    const LEAST_LEVEL: u32 = LEAF_LEVEL + 3;

    fn new(setup: &Setup, leaves: L, pattern: &Pattern) -> Result<HashLife<L>> {
        Ok(HashLife {
            store: Store::new(leaves.words(), setup.memory)?,
            recursion: Recursion::new(setup, leaves),
            root: Root { id: EMPTY, level: LEAF_LEVEL, origin: Point::default() },
            rule: setup.rule.clone(),
            first_origin: setup.rule.aligned(&pattern.origin, &setup.first_cell),
            alternates: setup.rule.alternates(),
            elapsed: Count::ZERO,
            ceiling: MAX_LEVEL,
            collections: 0,
        })
    }

    /// The root's middle half, if it has no cell outside that.
    fn inner(&mut self, root: &Root) -> Result<Option<Root>, Full> {
        let quarters = self.store.quarters(root.id).map(|quarter| self.store.quarters(quarter));
        for (at, parts) in quarters.iter().enumerate() {
            // The part of a quarter that touches the middle is the opposite one.
            if (0..4).any(|part| part != 3 - at && parts[part] != EMPTY) {
                return Ok(None);
            }
        }
        let id = self.store.node(std::array::from_fn(|at| quarters[at][3 - at]))?;
        Ok(Some(root.centre(id)))
    }

    /// The root in the middle of a square twice as wide.
    fn outer(&mut self, root: &Root) -> Result<Root, Full> {
        let quarters = self.store.quarters(root.id);
        let mut corners = [EMPTY; 4];
        for (at, corner) in corners.iter_mut().enumerate() {
            *corner = self.store.node(std::array::from_fn(|place| {
                if place == 3 - at { quarters[at] } else { EMPTY }
            }))?;
        }
        let back = -Count::power_of_two(root.level - 1);
        Ok(Root {
            id: self.store.node(corners)?,
            level: root.level + 1,
            origin: root.origin.moved(&back, &back),
        })
    }

    /// The cells in a square whose centre they cannot leave by moving 2^`exponent` cells.
    fn framed(&mut self, exponent: u32) -> Result<Root, Full> {
        let mut root = self.root.clone();
        while root.level > Self::LEAST_LEVEL.max(exponent + 1)
            && let Some(inner) = self.inner(&root)?
        {
            root = inner;
        }
        while root.level <= exponent {
            root = self.outer(&root)?;
        }
        let once = self.outer(&root)?;
        self.outer(&once)
    }

    /// Works on one step, and returns whether it is done.
    fn step(
        &mut self,
        exponent: u32,
        parity: Parity,
        stride: &mut Stride,
        work: Work,
    ) -> Result<bool> {
        // The recursion counts time in the cells that light crosses, which on triangles is two a generation.
        let span = exponent + self.rule.reach().ilog2();
        if span + 1 >= MAX_LEVEL {
            let level = (MAX_LEVEL - 1).to_string();
            return Err(Error::new(ErrorKind::Limit, message!("run-too-long", level = level)));
        }
        stride.work += STEP_WORK;
        let Ok(framed) = self.framed(span) else {
            self.make_room(exponent)?;
            return Ok(false);
        };
        Pattern::check_level(framed.level - 1)?;
        let goal = Goal {
            node: framed.id,
            level: framed.level,
            exponent: span,
            parity: if self.alternates { parity } else { Parity::Even },
        };
        let allowed = work.max(stride.work + STEP_WORK);
        let result = self.recursion.work_towards(&mut self.store, goal, &mut stride.work, allowed);
        stride.under_way = self.recursion.progress() * 2_f64.powi(exponent as i32);
        match result {
            Ok(Some(centre)) => self.root = framed.centre(centre),
            Ok(None) => {}
            Err(Full) => self.make_room(exponent)?,
        }
        Ok(matches!(result, Ok(Some(_))))
    }

    /// Collects, and lowers the ceiling on steps if the one under way takes too much of the memory.
    fn make_room(&mut self, exponent: u32) -> Result<()> {
        let pinned = self.recursion.abandon(&mut self.store);
        let memory = self.store.memory.min(self.store.bytes() + self.store.bytes() / 8);
        let before = self.store.node_count + self.store.leaf_count;
        let (root, needed) = self.store.collect(self.root.id, &pinned, memory / 2)?;
        self.root.id = root;
        self.collections += 1;
        let stuck = self.store.node_count + self.store.leaf_count >= before - before / 16;
        let patience = if exponent > 0 { MAX_COLLECTIONS } else { MAX_COLLECTIONS_AT_LAST };
        if stuck || needed > memory / 4 * 3 || self.collections > patience {
            self.forget()?;
            self.ceiling =
                exponent.checked_sub(1).ok_or_else(|| Error::memory(self.store.memory))?;
            self.collections = 0;
        }
        Ok(())
    }
}

impl Root {
    /// The square `id`, lying in the middle of this one.
    fn centre(&self, id: Id) -> Root {
        let inset = Count::power_of_two(self.level - 2);
        Root { id, level: self.level - 1, origin: self.origin.moved(&inset, &inset) }
    }
}

impl<L: Leaves> Memoised for HashLife<L> {
    fn load(&mut self, pattern: &Pattern) -> Result<()> {
        // What was learnt serves again only if the cells are cut into the same squares.
        let side = Count::power_of_two(pattern.level);
        let in_step = |at: &Count, first: &Count| at - &(at - first).div_rem(&side).1;
        let Point { x, y } = &pattern.origin;
        let origin =
            Point { x: in_step(x, &self.first_origin.x), y: in_step(y, &self.first_origin.y) };
        let level = (pattern.level + u32::from(origin != pattern.origin)).max(Self::LEAST_LEVEL);
        let tree = pattern.square(&origin, level);
        let mut id = Import::new(&mut self.store, &self.recursion.leaves).tree(&tree);
        if id.is_err() {
            self.forget()?;
            id = Import::new(&mut self.store, &self.recursion.leaves).tree(&tree);
        }
        self.root =
            Root { id: id.map_err(|Full| Error::memory(self.store.memory))?, level, origin };
        self.elapsed = Count::ZERO;
        Ok(())
    }

    fn bytes(&self) -> u64 {
        self.store.bytes()
    }

    fn forget(&mut self) -> Result<()> {
        self.recursion.abandon(&mut self.store);
        (self.root.id, _) = self.store.collect(self.root.id, &[], 0)?;
        Ok(())
    }
}

impl<L: Leaves> Evolve for HashLife<L> {
    fn advance(&mut self, generations: &Count, parity: Parity, work: Work) -> Result<Stride> {
        let mut stride = Stride::default();
        while stride.generations < *generations && stride.work < work {
            if self.root.id == EMPTY {
                stride.generations = generations.clone();
                break;
            }
            let doubling = self.elapsed.bits().saturating_sub(1).max(L::LEVEL - 1);
            let exponent = (generations - &stride.generations)
                .trailing_zeros()
                .min(doubling)
                .min(self.ceiling);
            let parity = parity.after(stride.generations.bit(0).into());
            match self.step(exponent, parity, &mut stride, work) {
                Ok(true) => {
                    stride.generations += Count::power_of_two(exponent);
                    self.elapsed += Count::power_of_two(exponent);
                    self.ceiling = (self.ceiling + u32::from(self.collections == 0)).min(MAX_LEVEL);
                    self.collections = 0;
                    stride.under_way = 0.0;
                }
                Err(error) if stride.generations == 0 => return Err(error),
                // An error comes back at the next call, once the generations before it are accounted for.
                _ => break,
            }
        }
        Ok(stride)
    }

    fn population(&self) -> Count {
        exchange::population(
            &self.store,
            &self.recursion.leaves,
            self.root.id,
            self.root.level,
            &mut Default::default(),
        )
    }

    fn bounds(&self) -> Option<Rect> {
        let Root { id, level, ref origin } = self.root;
        let quarters =
            |id| self.store.quarters(id).map(|quarter| (quarter != EMPTY).then_some(quarter));
        let occupied =
            |id| node::occupied(&exchange::planes(&self.store, &self.recursion.leaves, id));
        (id != EMPTY).then(|| pattern::bounds(id, level, origin, quarters, occupied))
    }

    fn pattern(&self, memory: u64) -> Result<Pattern> {
        let Root { id, level, origin } = self.root.clone();
        Ok(Pattern::from_tree(
            Export::new(&self.store, &self.recursion.leaves, memory).tree(id, level)?,
            level,
            origin,
        ))
    }
}
