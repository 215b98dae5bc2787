//! The built script of planeur's web page, for whichever front end hands it out.
//!
//! `cargo xtask bundle` makes it from `web/` and `planeur-wasm`. It is committed, so that building planeur
//! needs only Rust.

/// The script of the `<planeur-life>` element and of the app.
pub static SCRIPT: &str = include_str!("../planeur.js");
