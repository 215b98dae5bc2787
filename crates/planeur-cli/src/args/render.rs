//! The arguments of `render`.

use std::path::PathBuf;

use clap::Args;
use planeur::picture::{Scale, Theme};
use planeur::{Count, Point, Rect};

use super::Source;
use crate::values;

#[derive(Args)]
pub struct Render {
    #[arg(short = 'o', long = "output", value_name = "file")]
    pub picture: PathBuf,
    #[arg(long = "to", value_name = "format")]
    pub kind: Option<String>,
    #[arg(long, conflicts_with = "plot")]
    pub strip: bool,
    #[arg(long, conflicts_with_all = ["why", "ages", "legend", "counter", "window", "cell"])]
    pub plot: bool,
    #[arg(long, value_name = "xy", value_parser = values::cell, require_equals = true)]
    pub why: Option<Option<Point>>,
    #[arg(long)]
    pub ages: bool,
    #[arg(long)]
    pub legend: bool,
    #[arg(id = "picture-title", long = "title", value_name = "text")]
    pub title: Option<String>,
    #[arg(long)]
    pub counter: bool,
    #[arg(short = 'g', long = "generations", value_name = "n", value_parser = values::generations, allow_negative_numbers = true)]
    pub length: Option<Count>,
    #[arg(long, value_name = "n", value_parser = values::generations, allow_negative_numbers = true)]
    pub skip: Option<Count>,
    #[arg(long = "step", value_name = "n", value_parser = values::stride)]
    pub stride: Option<Count>,
    #[arg(long, value_name = "n", value_parser = values::speed)]
    pub speed: Option<f64>,
    #[arg(long, value_name = "window", value_parser = values::window, allow_hyphen_values = true)]
    pub window: Option<Rect>,
    #[arg(long, value_name = "size")]
    pub cell: Option<Scale>,
    #[arg(long, value_name = "wxh", value_parser = values::size)]
    pub size: Option<(u32, u32)>,
    #[arg(long, conflicts_with = "no_lines")]
    pub lines: bool,
    #[arg(long)]
    pub no_lines: bool,
    #[arg(long, value_name = "theme")]
    pub theme: Option<Theme>,
    #[command(flatten)]
    pub source: Source,
}
