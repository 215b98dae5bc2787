//! The films that are more than a picture's bytes: videos, which another program encodes, and numbered frames.

#[cfg(not(target_family = "wasm"))]
mod ffmpeg;
#[cfg(not(target_family = "wasm"))]
mod frame_files;
mod kind;

#[cfg(not(target_family = "wasm"))]
pub use self::ffmpeg::{Ffmpeg, Video};
#[cfg(not(target_family = "wasm"))]
pub use self::frame_files::FrameFiles;
pub use self::kind::{FilmKind, Numbering, VideoKind};
