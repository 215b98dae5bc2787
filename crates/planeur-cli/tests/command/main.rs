//! The command, run as a user runs it.

mod annotations;
mod batches;
mod checkpoints;
mod circuit;
mod class_lists;
mod constructions;
mod course;
mod frames;
#[cfg(feature = "gpu")]
mod gpu;
mod limits;
mod options;
mod overwriting;
mod python;
mod reports;
mod saving;
mod shell;
mod solver;
mod studies;
mod sweeps;
#[cfg(unix)]
mod videos;
