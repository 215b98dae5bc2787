//! The graphics card beside the processor, in cells a second.

use anyhow::{Result, ensure};

use super::measure::measure;
use super::planeur;

/// A command that is still to be given its generations, and the cells of one generation.
const JOBS: [(&str, f64); 5] = [
    ("run --soup 65536x65536", 65_536.0 * 65_536.0),
    ("run --soup 4096x4096", 4096.0 * 4096.0),
    ("run --soup 16384x16384 --rule B2-a/S12", 16_384.0 * 16_384.0),
    ("run --soup 16384x16384 --rule R5,C0,M1,S34..58,B34..45,NM", 16_384.0 * 16_384.0),
    ("measure --soup 256x256 --runs 6000 --every 1000", 256.0 * 256.0 * 6000.0),
];

/// The generations are doubled until they take this long, besides the start.
const LEAST_SECONDS: f64 = 2.0;

pub fn run() -> Result<()> {
    let probe = planeur("run glider --grid torus:16x16 --engine gpu -v --lang en").output()?;
    let said = String::from_utf8(probe.stderr)?;
    println!("{}\n", said.lines().find(|line| line.contains("graphics card")).unwrap_or(&said));
    if !probe.status.success() {
        return Ok(());
    }
    println!(
        "| On a torus | Card (10^9 cells a second) | Dense engine, all cores |\n|---|--:|--:|"
    );
    for (job, cells) in JOBS {
        ensure!(
            output(job, "gpu", 9)?.1 == output(job, "dense", 9)?.1,
            "{job}: the engines differ"
        );
        let card = cells * generations_a_second(job, "gpu")? / 1e9;
        let dense = cells * generations_a_second(job, "dense")? / 1e9;
        println!("| `{job}` | {card:.1} | {dense:.1} |");
    }
    Ok(())
}

/// The seconds that a job takes, and its report.
fn output(job: &str, engine: &str, generations: u64) -> Result<(f64, String)> {
    let line = format!("{job} --grid torus --seed 1 --json --engine {engine} -g {generations}");
    let run = measure(&mut planeur(&line))?;
    Ok((run.cost.seconds, run.line("population")?.1.to_owned()))
}

/// The time of a single generation stands for the start, and is taken off.
fn generations_a_second(job: &str, engine: &str) -> Result<f64> {
    let (start, _) = output(job, engine, 1)?;
    let mut more = 8;
    loop {
        let seconds = output(job, engine, 1 + more)?.0 - start;
        if seconds >= LEAST_SECONDS.max(start) {
            return Ok(more as f64 / seconds);
        }
        more *= 2;
    }
}
