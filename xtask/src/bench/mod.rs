//! The benchmark. It prints the tables of `docs/performance.md`.

mod golly;
mod jobs;
mod runs;

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::tools;

/// Each time is the shortest of so many.
const ROUNDS: usize = 3;

pub fn run(only: &[String]) -> Result<()> {
    const OTHERS: [&str; 3] = ["jobs", "web", "python"];
    let wanted = |group: &str| only.is_empty() || only.iter().any(|name| name == group);
    tools::run(&mut tools::cargo("build --release --package planeur-cli"))?;
    if only.is_empty() || only.iter().any(|name| !OTHERS.contains(&name.as_str())) {
        runs::race(only)?;
    }
    if wanted("jobs") {
        jobs::time()?;
    }
    if wanted("web") {
        tools::install_node_packages()?;
        tools::run(
            tools::command("node", "web/tests/bench.js").env("PLANEUR", planeur("").get_program()),
        )?;
    }
    if wanted("python") {
        tools::install_python_package("release")?;
        tools::run(tools::python("bench").current_dir("python"))?;
    }
    Ok(())
}

fn planeur(line: &str) -> Command {
    tools::command(tools::target().join("release/planeur"), line)
}

/// Runs a command that must succeed, and returns its seconds and its output.
fn timed(command: &mut Command) -> Result<(f64, String)> {
    let start = Instant::now();
    let output = command.output().with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok((start.elapsed().as_secs_f64(), String::from_utf8(output.stdout)?))
}
