//! Whole commands other than runs, each with words that its output must have; and the rate of the search.

use std::path::Path;

use anyhow::{Result, ensure};

use super::measure::{Cost, best, measure};
use super::peers::{self, Peer, Task};
use super::planeur;

const JOBS: [(&str, &str); 5] = [
    ("run glider", "5 cells"),
    ("run gosper-gun -g 1e100", ",666,666,666,"),
    ("render gosper-gun -g 1e12 --size 1000x1000 -o gun.png --json", "gun.png"),
    ("identify rabbits", "settles at generation 17,331"),
    ("organisms 8", "18,770 organisms"),
];

const SOUPS: u32 = 50_000;

/// The rules whose census is timed.
const RULES: [(&str, &str); 5] = [
    ("Life", "B3/S23"),
    ("tlife", "B3/S2-i34q"),
    ("Just Friends", "B2-a/S12"),
    ("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
    ("hexagonal", "B2o/S2m34H"),
];

fn time(line: &str, words: &str, folder: &Path) -> Result<Cost> {
    let run = measure(planeur(line).args(["--lang", "en"]).current_dir(folder))?;
    run.line(words).map(|_| run.cost)
}

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| Command | Seconds |\n|---|--:|");
    for ((line, _), cost) in
        JOBS.iter().zip(best(&JOBS, |(line, words)| time(line, words, folder.path()))?)
    {
        println!("| `{line}` | {:.3} |", cost.seconds);
    }
    Ok(())
}

/// The rate is also given against lifelib's tiles, which apgsearch is built on, on one methuselah.
pub fn search() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("lidka.rle");
    let start = format!("{}Life/Methuselahs/lidka-predecessor.rle", peers::PATTERNS);
    measure(planeur("convert").arg(start).arg(&file))?;
    let costs = best(&[None, Some(1), Some(2)], |threads| {
        if let Some(threads) = threads {
            return time(
                &format!("search --soups {SOUPS} --seed 1 --threads {threads}"),
                "Soups: 50,000",
                folder.path(),
            );
        }
        // A mean over many runs meets the same slow spells of a shared machine as a search does.
        let runs = (0..100).map(|_| {
            let (cost, population) = Peer::Tiles.run(&Task {
                file: &file,
                from: 0,
                generations: 29_056,
                output: None,
            })?;
            ensure!(population == 1623, "lifelib ends Lidka on {population} cells");
            Ok(cost.seconds / 100.0)
        });
        Ok(Cost { seconds: runs.sum::<Result<f64>>()?, megabytes: 0.0 })
    })?;
    println!("| Threads | Soups a second | Soups per reference run |\n|--:|--:|--:|");
    for (threads, cost) in (1..).zip(&costs[1..]) {
        let rate = f64::from(SOUPS) / cost.seconds;
        println!("| {threads} | {rate:.0} | {:.0} |", rate * costs[0].seconds);
    }
    Ok(())
}

/// The rate of the search under other rules, on one thread.
pub fn censuses() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let costs = best(&RULES, |(_, rule)| {
        let line = format!("search --soups {SOUPS} --seed 1 --threads 1 --rule {rule}");
        time(&line, "Soups: 50,000", folder.path())
    })?;
    println!("| Rule | | Soups a second | Share of Life's rate |\n|---|---|--:|--:|");
    for ((name, rule), cost) in RULES.iter().zip(&costs) {
        let rate = f64::from(SOUPS) / cost.seconds;
        println!("| {name} | `{rule}` | {rate:.0} | {:.2} |", costs[0].seconds / cost.seconds);
    }
    Ok(())
}
