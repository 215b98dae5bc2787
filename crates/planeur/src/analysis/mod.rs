//! Questions about patterns, each in a folder or a file of its own.

mod allowance;
mod batch;
mod census;
mod fate;
mod find;
mod live_part;
mod measure;
mod search;
mod solve;
mod stack;
mod why;

pub use self::census::{Figures, Species};
pub use self::fate::{
    CellPeriods, Fate, FateKind, GrowthKind, GrowthSource, Object, Organisms, Statistics, Trend,
};
pub use self::find::{Match, Matches};
pub use self::measure::{
    Csv, Curve, Difference, Divergence, Ensemble, Measurement, Measures, Quantity, Series, Value,
};
pub use self::search::{Haul, Search, SoupFate, Specimen, Sweep, SweepRow, SweepTable};
pub use self::solve::{Ancestry, Finds, Invention, InventionKind, Rewind, RewindKind, RowSearch};
pub use self::stack::advance_stack;
pub use self::why::Why;
use crate::base::error::{Error, ErrorKind, Result};
use crate::message;
use crate::rule::Rule;

/// Refuses a question on shapes wherever they lie, under a rule that does not treat them alike everywhere.
fn refuse_placed(rule: &Rule) -> Result<()> {
    if rule.has_even_grids() {
        return Err(Error::new(
            ErrorKind::Rule,
            message!("shapes-placed", rule = rule.to_string()),
        ));
    }
    Ok(())
}
