//! The library, tested through its public face.

mod analysis;
mod catalogue;
mod engines;
mod formats;
mod gallery;
mod known;
mod layers;
mod limits;
mod patterns;
mod pictures;
mod rules;
mod stored;
mod support;
mod typed;
