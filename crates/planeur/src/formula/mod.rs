//! Formulas of logic, and the Life patterns that compute them.

mod logic;
mod parser;
mod tokens;

pub use logic::Formula;
