//! Kernels: a rule turned into operations on many cells at once.
//!
//! Cells are bit-sliced: a vector holds one bit of the state of hundreds of cells, and logic gates
//! compute them all together. The engines own the layouts and the loops; a kernel only combines
//! vectors that an engine has lined up.
//!
//! ```text
//! rule ─┬─ Life ─────────────────── summed      the fewest gates known, kept in registers
//!       ├─ mostly totalistic ────── counts      the same sums, and a test for each total named
//!       ├─ isotropic ────────────── isotropic   fixed gates, whose inputs the rule chooses
//!       ├─ any other of two states  polynomial  the same, with no symmetry to save gates
//!       ├─ Generations ──────────── decay       one of those, and a counter; only in windows
//!       ├─ any other, triangles ─── machine     gates found when the rule is loaded
//!       ├─ a large rule table ───── walk        one byte a cell, through the decision tree
//!       └─ Larger than Life ─────── ranged      one byte a cell, by running sums
//! ```

mod counts;
mod decay;
mod isotropic;
pub mod machine;
mod pair;
pub mod planes;
mod polynomial;
pub mod ranged;
mod steppers;
pub mod summed;
pub mod two_states;
pub mod vector;
pub mod walk;
pub mod window;

use std::sync::Arc;

use self::planes::BitKernel;
use self::ranged::Ranged;
use self::vector::Isa;
use crate::base::parity::Parity;
use crate::rule::larger::Larger;
use crate::rule::tree::Tree;
use crate::rule::{Logic, Rule};

/// A rule, compiled for this processor.
#[derive(Clone)]
pub enum Kernel {
    Bits(BitKernel),
    Bytes(ByteKernel),
}

/// A kernel that keeps a byte for each cell.
#[derive(Clone)]
pub enum ByteKernel {
    Walk(Arc<Tree>),
    Ranged(Arc<Ranged>, Arc<Larger>),
}

impl Kernel {
    pub fn new(rule: &Rule, isa: Isa) -> Kernel {
        match (BitKernel::new(rule, isa), rule.logic(Parity::Even)) {
            (Some(kernel), _) => Kernel::Bits(kernel),
            (None, Logic::Tree(tree)) => Kernel::Bytes(ByteKernel::Walk(tree.clone())),
            (None, Logic::LongRange(larger)) => {
                Kernel::Bytes(ByteKernel::Ranged(Ranged::new(larger, isa).into(), larger.clone()))
            }
            (None, _) => unreachable!("any other logic has a circuit"),
        }
    }

    /// The same kernel, whose cost does not depend on the processor.
    pub fn with_nominal_cost(self) -> Kernel {
        match self {
            Kernel::Bits(kernel) => Kernel::Bits(kernel.with_nominal_cost()),
            bytes => bytes,
        }
    }

    /// About how many picoseconds one generation of 64 cells takes on a nominal processor.
    pub fn nominal_cost(&self) -> u64 {
        match self {
            Kernel::Bits(kernel) => kernel.clone().with_nominal_cost().cost(),
            Kernel::Bytes(ByteKernel::Walk(_)) => walk::COST,
            Kernel::Bytes(ByteKernel::Ranged(ranged, _)) => ranged.cost_on(planes::NOMINAL_WORDS),
        }
    }
}
