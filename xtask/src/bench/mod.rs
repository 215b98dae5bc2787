//! The benchmark. It prints the tables of `docs/performance.md`.

mod auto;
mod chart;
mod clauses;
mod find;
mod gpu;
mod growth;
mod jobs;
mod measure;
mod peers;
mod race;
mod ships;
mod solver;

use std::process::Command;

use anyhow::Result;

use crate::setup;
use crate::tools::{self, Part};

const PARTS: [Part; 11] = [
    ("auto", auto::run),
    ("search", jobs::search),
    ("censuses", jobs::censuses),
    ("growth", growth::run),
    ("find", find::run),
    ("solver", solver::run),
    ("ships", ships::run),
    ("jobs", jobs::run),
    ("gpu", gpu::run),
    ("web", web),
    ("python", python),
];

pub fn run(only: &[String]) -> Result<()> {
    let wanted = |group: &str| only.is_empty() || only.iter().any(|name| name == group);
    tools::run(&mut tools::cargo("build --release --package planeur-cli"))?;
    if only.is_empty() || only.iter().any(|name| PARTS.iter().all(|(part, _)| part != name)) {
        race::run(wanted)?;
    }
    PARTS.iter().filter(|(name, _)| wanted(name)).try_for_each(|(_, part)| {
        println!();
        part()
    })
}

fn web() -> Result<()> {
    setup::install_node_packages()?;
    tools::run(
        tools::command("node", "web/tests/bench.js").env("PLANEUR", planeur("").get_program()),
    )
}

fn python() -> Result<()> {
    setup::install_python_package("release")?;
    tools::run(tools::python("bench").current_dir("python"))
}

fn planeur(line: &str) -> Command {
    let mut command = tools::command(tools::target().join("release/planeur"), line);
    command.env("PLANEUR_RULES", peers::RULES);
    command
}
