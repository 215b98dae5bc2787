//! Life as a problem of satisfiability (SAT).
//!
//! Each cell whose state is not known is a Boolean variable, and the rule is a set of clauses between a cell's
//! neighbourhood and its next state. A solver then finds states that satisfy every clause, or proves that there
//! are none. It learns a clause from each dead end, or *conflict* (CDCL), and conflicts measure its work.

mod cdcl;
mod encoding;
pub mod formula;
pub mod portfolio;
pub mod space;
