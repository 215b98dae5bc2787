//! The results that the command prints with `--json`. They are the same in every language.
//!
//! The names of the fields are the keys that `docs/cli.md` and `docs/analysis.md` promise.

mod circuit;
mod divergence;
mod fate;
mod haul;
mod lists;
mod matches;
mod measures;
mod solver;
mod statistics;
mod summary;

pub use circuit::CircuitReport;
pub use divergence::DivergenceReport;
pub use fate::{FateReport, OrganismReport};
pub use haul::{HaulReport, SweepRowReport, replay_command};
pub use lists::{GalleryReport, RulesReport};
pub use matches::MatchesReport;
pub use measures::{Columns, MeasuresReport};
pub use solver::{AncestryReport, DescribedAncestry, FindsReport};
pub use summary::{Figures, FileReport, InfoReport, Rectangle, Summary, WithSoup};
