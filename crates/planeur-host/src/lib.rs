//! What a machine gives: files saved whole, the folder of rules, memory, seeds and the locale.
//!
//! It knows no terminal and prints nothing. This crate is the inside of the command and of the Python
//! package, and may change in any release. Other programs want the `planeur` crate.

pub mod encoding;
pub mod environment;
pub mod files;
pub mod memory;
pub mod source;
pub mod temporary;
