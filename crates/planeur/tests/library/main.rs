//! The library, tested through its public face.

mod analysis;
mod catalogue;
mod engines;
mod formats;
mod known;
mod limits;
mod patterns;
mod rules;
mod support;
