//! Each engine, writer and reader on a soup, and on one with ten times the cells.

use anyhow::{Result, ensure};

use super::measure::{best, measure};
use super::planeur;

/// The side of the smaller soup, and the command, in which `SOUP` stands for the soup.
const ENGINES: [(u32, &str); 3] = [
    (2000, "run SOUP --grid torus -g 2000 --engine dense --threads 1"),
    (1000, "run SOUP -g 2000 --engine sparse --threads 1"),
    (400, "run SOUP -g 1024 --engine hashlife --threads 1"),
];
const FILE_SIDE: u32 = 1500;

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut jobs = Vec::from(ENGINES.map(|(side, line)| (side, line.to_owned())));
    for format in ["rle", "mc", "cells", "lif", "rle.gz"] {
        jobs.push((FILE_SIDE, format!("convert SOUP FILE.{format}")));
        jobs.push((FILE_SIDE, format!("info FILE.{format}")));
    }
    println!(
        "| Command | Side | Seconds | Ten times the cells | MB | Ten times the cells |\n|---|--:|--:|--:|--:|--:|"
    );
    for (side, line) in jobs {
        // Plain words on the dense engine vouch for a run, and the soup itself for a file.
        let witness = match line.split_once(" --engine") {
            Some((run, _)) => format!("{run} --engine dense"),
            None => "info SOUP".to_owned(),
        };
        let run = |line: &str, side: u32, simd: &str| {
            let line = line
                .replace("SOUP", &format!("--soup {side}x{side} --seed 1"))
                .replace("FILE", &side.to_string());
            measure(planeur(&line).arg("--json").env("PLANEUR_SIMD", simd).current_dir(&folder))
        };
        let size = |side| anyhow::Ok((side, run(&witness, side, "portable")?.field("population")?));
        let sizes = [size(side)?, size((f64::from(side) * 10_f64.sqrt()) as u32)?];
        let costs = best(&sizes, |&(side, population)| {
            let done = run(&line, side, "")?;
            ensure!(done.field("population")? == population, "`{line}` differs from `{witness}`");
            Ok(done.cost)
        })?;
        let small = costs[0];
        let large = costs[1];
        let time = large.seconds / small.seconds;
        let memory = large.megabytes / small.megabytes;
        println!(
            "| `{line}` | {side} | {:.3} | × {time:.1} | {:.0} | × {memory:.1} |",
            small.seconds, small.megabytes
        );
    }
    Ok(())
}
