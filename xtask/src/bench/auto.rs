//! What choosing an engine costs: `auto` beside the better of the tiles and HashLife, on every Life pattern of Golly's
//! that lives on the plane.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::measure::{best, measure};
use super::{peers, planeur};

const GENERATIONS: [u64; 2] = [1_000, 8_192];

/// The seconds above which a run is long enough for a person to notice.
const LONG: f64 = 0.05;

struct Outcome<'a> {
    file: &'a Path,
    seconds: f64,
    ratio: f64,
}

fn patterns() -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in std::fs::read_dir(Path::new(peers::PATTERNS).join("Life"))? {
        for file in std::fs::read_dir(folder?.path())? {
            let file = file?.path();
            // Scripts cannot be read, and the tiles take no finite grid.
            if measure(planeur("run -g 1 --json --engine sparse").arg(&file)).is_ok() {
                files.push(file);
            }
        }
    }
    files.sort();
    Ok(files)
}

fn compare(file: &Path, generations: u64) -> Result<Outcome<'_>> {
    let run = |engine: &str| {
        let line = format!("run --json --threads 1 -g {generations} --engine {engine}");
        measure(planeur(&line).arg(file))
    };
    let population = run("auto")?.field("population")?;
    let costs = best(&["auto", "sparse", "hashlife"], |engine| {
        let run = run(engine)?;
        ensure!(run.field("population")? == population, "{engine} ends on other cells");
        Ok(run.cost)
    })?;
    let seconds = costs[0].seconds;
    Ok(Outcome { file, seconds, ratio: seconds / costs[1].seconds.min(costs[2].seconds) })
}

pub fn run() -> Result<()> {
    let files = patterns()?;
    println!(
        "| Generations | Patterns | Geometric mean | The worst run of over 50 ms | Its ratio |"
    );
    println!("|--:|--:|--:|---|--:|");
    for generations in GENERATIONS {
        let mut outcomes = Vec::new();
        for file in &files {
            outcomes.push(compare(file, generations).with_context(|| file.display().to_string())?);
        }
        let logarithms: f64 = outcomes.iter().map(|outcome| outcome.ratio.ln()).sum();
        let mean = (logarithms / files.len() as f64).exp();
        let long = outcomes.iter().filter(|outcome| outcome.seconds > LONG);
        let worst = long.max_by(|a, b| a.ratio.total_cmp(&b.ratio));
        let name = worst.and_then(|worst| worst.file.file_name()).unwrap_or_default().display();
        let ratio = worst.map_or(String::new(), |worst| format!("{:.1}", worst.ratio));
        println!("| {generations} | {} | {mean:.2} | {name} | {ratio} |", files.len());
    }
    Ok(())
}
