//! A rule of short range as logic gates. It knows nothing of vectors: the kernels run the gates, and anything
//! else may read them.

mod explorer;
#[doc(hidden)]
pub mod gates;
mod netlist;
pub mod of_rule;
mod placed;
mod synthesis;
mod wiring;
