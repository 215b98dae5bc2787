//! What a person does with a universe: look, draw, select, run, step back and undo. It knows no terminal
//! and no browser: a front end turns its input into [`Action`]s, gives the [`Player`] time to work, and
//! paints its raster.
//!
//! This crate is the inside of planeur's viewers, and may change in any release. Other programs want the
//! `planeur` crate.
//!
//! ```
//! use planeur::{Reader, Settings};
//! use planeur_view::{Action, Player, Zooms};
//!
//! let mut player = Player::new(Reader::new().named("glider")?, Settings::new(), Zooms::Doubling(8), 1);
//! player.act(Action::Step(4.into()))?;
//! while player.work(&mut || 0.0)?.is_some() {}
//! assert_eq!(*player.generation(), 4);
//! player.act(Action::Undo)?;
//! assert_eq!(*player.generation(), 0);
//! # Ok::<(), planeur::Error>(())
//! ```

#![doc(hidden)]

mod action;
mod ageing;
mod camera;
mod cutout;
mod drawing;
mod editor;
mod glance;
mod history;
mod keys;
mod playback;
mod player;
mod pointer;
mod run;
mod session;
mod shown;
mod speed;
mod timeline;
mod zooms;

pub use action::{Action, Tool};
pub use drawing::{Change, Drawing};
pub use keys::{Command, Key};
pub use player::{Player, Signal, Signals, Spot};
pub use speed::Speed;
pub use timeline::Sample;
pub use zooms::Zooms;
