//! The arguments of `search`.

use clap::Args;
use planeur::SoupSymmetry;

use super::{CheckpointOptions, Many};
use crate::values;

#[derive(Args)]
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
    #[command(flatten)]
    pub many: Many,
}
