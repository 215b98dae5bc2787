//! What a machine gives: files saved whole, films, the folder of rules, memory, seeds, the locale and the graphics card.
//!
//! It knows no terminal and prints nothing. This crate is the inside of the command and of the Python
//! package, and may change in any release. Other programs want the `planeur` crate.
//!
//! WebAssembly has no machine, and gets only what the name of a file tells.

pub mod encoding;
#[cfg(not(target_family = "wasm"))]
pub mod environment;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod film;
#[cfg(not(target_family = "wasm"))]
pub mod gpu;
#[cfg(not(target_family = "wasm"))]
pub mod memory;
pub mod source;
#[cfg(not(target_family = "wasm"))]
pub mod temporary;

/// A variable of the environment. An empty one counts as none.
#[cfg(not(target_family = "wasm"))]
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
