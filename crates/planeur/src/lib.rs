//! Conway's Game of Life and its relatives: fast, exact at any size, in French and English.
//!
//! ```
//! use planeur::{Count, Reader, Universe};
//!
//! let gun = Reader::new().named("gosper-gun")?;
//! let mut universe = Universe::new(&gun)?;
//! universe.advance("1e12".parse::<Count>()?)?;
//! assert_eq!(universe.population(), 166_666_666_713);
//! # Ok::<(), planeur::Error>(())
//! ```
//!
//! | Type | What it is |
//! |---|---|
//! | [`Pattern`] | cells, as a value to move, turn, crop and combine |
//! | [`Rule`], [`Topology`] | how cells change, and where they live |
//! | [`Document`] | what a file holds: a pattern, a rule, a topology, a generation and notes |
//! | [`Label`], [`Arrow`] | what is written on a document, at its cells |
//! | [`Reader`] | makes documents from files, from the [`gallery`] and from a [`Soup`] |
//! | [`Universe`] | a document evolving, on an engine that it chooses for you |
//! | [`Budget`] | stops an advance, and sees its [`Progress`] |
//! | [`Fate`] | what a document becomes: see [`Document::identify`], and [`Organisms`], [`Divergence`], [`Search`], [`Sweep`] |
//! | [`Matches`] | where a part stands: see [`Document::find`] |
//! | [`Measurement`], [`Ensemble`] | [`Measures`] over time, of one start or of many soups |
//! | [`Rewind`], [`Invention`], [`RowSearch`] | where a document comes from; patterns made to order |
//! | [`picture`] | pixels, SVG, animations and text |
//! | [`Count`] | an integer of any size: a generation, a population or a coordinate |
//! | [`Message`], [`Error`] | text for people, which a [`Catalogue`] puts into their language |
//!
//! x grows to the right and y downwards. The library opens no file, reads no clock and prints nothing.
//! Its features are on by default: `threads`; `python-messages`, the words that only the Python
//! package uses; `workbooks`, to read spreadsheets; and `encodings`, without which WebAssembly reads only UTF-8 and UTF-16.
//!
//! Later releases keep what the examples in these pages show.

mod analysis;
mod base;
mod circuit;
pub mod course;
mod document;
mod engine;
mod format;
pub mod formula;
pub mod gallery;
mod kernel;
mod object;
mod pattern;
pub mod picture;
pub mod piece;
pub mod reference;
mod rule;
mod solver;
mod soup;
mod universe;

#[doc(hidden)]
pub use analysis::advance_stack;
pub use analysis::{Ancestry, Finds, Invention, InventionKind, Rewind, RewindKind, RowSearch};
pub use analysis::{
    CellPeriods, Csv, Curve, Difference, Divergence, Ensemble, Fate, FateKind, GrowthKind,
    GrowthSource, Haul, Match, Matches, Measurement, Measures, Object, Organisms, Quantity, Search,
    Series, Species, Statistics, Trend, Value, Why,
};
pub use analysis::{Figures, SoupFate, Specimen, Sweep, SweepRow, SweepTable};
pub use base::State;
pub use base::count::Count;
pub use base::error::{Error, ErrorKind, Position, Remedy, Result};
pub use base::geometry::{Point, Rect, Symmetry};
pub use base::message::{Argument, Catalogue, Language, Message, printable};
#[doc(hidden)]
pub use base::names::fold;
#[doc(hidden)]
pub use base::text::{characters, most_unpacked};
pub use document::{Arrow, Document, FileKind, Label};
pub use engine::array::{ArrayStepper, Element};
#[doc(hidden)]
pub use engine::gpu;
#[cfg(feature = "workbooks")]
#[doc(hidden)]
pub use format::table_text;
pub use format::{Checkpoints, Format, Grid, Reader, Template, is_link};
pub use kernel::vector::Simd;
pub use pattern::Pattern;
pub use rule::{Rule, Topology};
pub use soup::{Soup, SoupSymmetry};
pub use universe::{Budget, Engine, Progress, Settings, Universe};
