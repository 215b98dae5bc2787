//! The arguments of `rewind` and `invent`.

use std::path::PathBuf;

use clap::Args;
use planeur::{Format, Grid, SoupSymmetry};

use super::{CheckpointOptions, Source};
use crate::values;

#[derive(Args)]
pub struct Rewind {
    #[arg(id = "depth", short = 'g', long = "generations", value_name = "n", value_parser = values::whole::<0>, default_value_t = 1, hide_default_value = true)]
    pub generations: u64,
    #[arg(long, value_name = "n", value_parser = values::whole::<0>)]
    pub margin: Option<u64>,
    #[command(flatten)]
    pub solving: Solving,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
pub struct Invent {
    #[arg(id = "box", long, value_name = "wxh", value_parser = values::size)]
    pub size: Option<(u32, u32)>,
    #[arg(long, value_name = "n", conflicts_with_all = ["box", "template", "max_cells", "dimacs"])]
    pub width: Option<u32>,
    #[arg(long, value_name = "n", default_value_t = 1, hide_default_value = true)]
    pub period: u32,
    #[arg(id = "move", long, value_name = "dxdy", value_parser = values::displacement, allow_hyphen_values = true)]
    pub displacement: Option<(i32, i32)>,
    #[arg(id = "mirror", long = "symmetry", value_name = "symmetry")]
    pub symmetry: Option<SoupSymmetry>,
    #[arg(long, value_name = "file")]
    pub template: Option<PathBuf>,
    #[arg(long, value_name = "n", value_parser = values::whole::<1>)]
    pub max_cells: Option<u64>,
    #[arg(id = "finds", long = "count", value_name = "n", value_parser = values::whole::<1>, default_value_t = 1, hide_default_value = true)]
    pub count: u64,
    #[command(flatten)]
    pub solving: Solving,
    #[command(flatten)]
    pub checkpoint_options: CheckpointOptions,
    #[arg(long, value_name = "rule")]
    pub rule: Option<String>,
    #[arg(long, value_name = "grid")]
    pub grid: Option<Grid>,
    #[arg(long, value_name = "size", value_parser = values::memory)]
    pub memory: Option<u64>,
}

/// What the commands that use the solver share.
#[derive(Args)]
pub struct Solving {
    #[arg(short, long, value_name = "file")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "format", requires = "output")]
    pub to: Option<Format>,
    #[arg(id = "conflicts", long = "limit", value_name = "n", value_parser = values::whole::<0>)]
    pub limit: Option<u64>,
    #[arg(long, value_name = "file", num_args = 0..=1, default_missing_value = "-", conflicts_with_all = ["output", "json"])]
    pub dimacs: Option<PathBuf>,
    #[arg(long, value_name = "n")]
    pub threads: Option<usize>,
}
