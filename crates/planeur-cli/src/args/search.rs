//! The arguments of `search`.

use std::path::PathBuf;

use clap::{ArgAction, ArgGroup, Args};
use planeur::SoupSymmetry;

use super::{CheckpointOptions, Many, Sheet};
use crate::values;

#[derive(Args)]
#[command(group(ArgGroup::new("space").args(["neighbours", "between"]).conflicts_with_all(["stdin", "checkpoint"])))]
pub struct Search {
    #[arg(long, value_name = "n", value_parser = values::whole::<1>, required_unless_present = "stdin")]
    pub soups: Option<u64>,
    #[arg(long, value_name = "n")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "text", conflicts_with = "seed")]
    pub prefix: Option<String>,
    #[arg(long, conflicts_with_all = ["seed", "prefix", "symmetry", "checkpoint"])]
    pub stdin: bool,
    #[arg(long, value_name = "n", value_parser = values::whole::<0>)]
    pub first: Option<u64>,
    #[command(flatten)]
    pub checkpoint_options: CheckpointOptions,
    #[arg(long, value_name = "symmetry")]
    pub symmetry: Option<SoupSymmetry>,
    #[arg(long, alias = "neighbors")]
    pub neighbours: bool,
    #[arg(long, value_name = "rule", num_args = 2, action = ArgAction::Append, conflicts_with = "rule")]
    pub between: Vec<String>,
    // clap forgets what an option requires once something in conflict with that is given.
    #[arg(long, value_name = "n", value_parser = values::whole::<1>, requires = "between", conflicts_with_all = ["neighbours", "rule", "stdin", "checkpoint"])]
    pub sample: Option<u64>,
    #[arg(long, conflicts_with_all = ["stdin", "checkpoint"])]
    pub totalistic: bool,
    #[arg(id = "rule-table", long = "csv", value_name = "file", num_args = 0..=1, require_equals = true, default_missing_value = "-", conflicts_with_all = ["stdin", "checkpoint"])]
    pub csv: Option<PathBuf>,
    #[command(flatten)]
    pub sheet: Sheet,
    #[command(flatten)]
    pub many: Many,
}
