//! Running `bgolly`, from Debian's `golly` package, beside planeur.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::runs::Workload;
use super::timed;

pub const PATTERNS: &str = "/usr/share/golly/Patterns/";
pub const RULES: &str = "/usr/share/golly/Rules/";

pub fn is_installed() -> bool {
    Path::new(PATTERNS).is_dir() && Command::new("bgolly").output().is_ok()
}

/// The seconds and the population of one run, from a file that planeur writes beforehand.
pub fn run(workload: &Workload) -> Result<(f64, u64)> {
    let algorithm = workload.golly.as_deref().context("no algorithm")?;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(if matches!(algorithm, "HashLife" | "RuleLoader") {
        "start.mc"
    } else {
        "start.rle"
    });
    let (_, report) = timed(workload.planeur("convert").arg(&file).arg("--json"))?;
    // Golly is told the generation to stop at, not the number to do.
    let end =
        report.parse::<serde_json::Value>()?["generation"].as_u64().context("no generation")?
            + workload.generations;
    let mut command = Command::new("bgolly");
    command.args([
        "-a",
        algorithm,
        "-s",
        RULES,
        "-M",
        "4000",
        "-m",
        &end.to_string(),
        "-i",
        &workload.generations.to_string(),
    ]);
    let (seconds, printed) = timed(command.arg(file))?;
    let population = printed
        .lines()
        .rev()
        .find_map(|line| line.split_once(": ")?.1.replace(',', "").parse().ok());
    Ok((seconds, population.with_context(|| format!("bgolly printed no population: {printed}"))?))
}
