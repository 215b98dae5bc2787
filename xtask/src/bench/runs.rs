//! Each workload of `workloads.toml` runs as a whole process, on `auto`, on the engines
//! that it names and on Golly if that is installed. Every run's population is checked.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{ROUNDS, golly, timed};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workload {
    name: String,
    group: String,
    /// The arguments that give the start. `golly/` stands for the folder of Golly's patterns.
    start: String,
    pub generations: u64,
    population: u64,
    /// The engines to time beside `auto`: all those that finish in reasonable time.
    engines: Vec<String>,
    /// Golly's fastest algorithm for it, if any finishes in reasonable time.
    pub golly: Option<String>,
    /// More arguments for planeur's runs.
    #[serde(default)]
    options: String,
}

#[derive(Deserialize)]
struct Workloads {
    workload: Vec<Workload>,
}

impl Workload {
    /// planeur's `subcommand` on this workload's start.
    pub fn planeur(&self, subcommand: &str) -> Command {
        let mut command = super::planeur(subcommand);
        let start = self.start.split(' ').map(|word| word.replace("golly/", golly::PATTERNS));
        command.args(start).env("PLANEUR_RULES", golly::RULES);
        command
    }

    fn run(&self, engine: &str) -> Result<(f64, u64)> {
        let mut command = self.planeur("run");
        command.args([
            "-g",
            &self.generations.to_string(),
            "--engine",
            engine,
            "--threads",
            "1",
            "--json",
        ]);
        let (seconds, report) = timed(command.args(self.options.split_whitespace()))?;
        Ok((
            seconds,
            report.parse::<serde_json::Value>()?["population"].as_u64().context("no population")?,
        ))
    }

    /// The shortest time of each contestant, over rounds that take them in turn.
    fn race(&self, contestants: &[&str]) -> Result<Vec<f64>> {
        let mut best = vec![f64::INFINITY; contestants.len()];
        for _ in 0..ROUNDS {
            for (&contestant, best) in contestants.iter().zip(&mut best) {
                let (seconds, population) =
                    if contestant == "golly" { golly::run(self) } else { self.run(contestant) }?;
                ensure!(
                    population == self.population,
                    "{} on {contestant}: {population} cells, not {}",
                    self.name,
                    self.population
                );
                *best = best.min(seconds);
            }
        }
        Ok(best)
    }
}

pub fn race(only: &[String]) -> Result<()> {
    let Workloads { workload: mut workloads } =
        toml::from_str(include_str!("../../workloads.toml"))?;
    workloads.retain(|workload| {
        only.is_empty() || only.contains(&workload.name) || only.contains(&workload.group)
    });
    ensure!(!workloads.is_empty(), "no workload or group is named {only:?}");
    let has_golly = golly::is_installed();
    if !has_golly {
        eprintln!(
            "Debian's golly package is not installed: its patterns and its times are left out."
        );
        workloads.retain(|workload| !workload.start.contains("golly/"));
    }
    println!(
        "| Workload | auto (s) | Best named engine (s) | auto ÷ best | Golly (s) | Golly ÷ auto |\n|---|--:|--:|--:|--:|--:|"
    );
    for workload in workloads {
        let engines = Vec::from_iter(workload.engines.iter().map(String::as_str));
        let rival = (has_golly && workload.golly.is_some()).then_some("golly");
        let times = workload.race(&[&["auto"], &engines[..], rival.as_slice()].concat())?;
        let (auto, named) = (times[0], engines.iter().zip(&times[1..]));
        let (engine, best) =
            named.min_by(|a, b| a.1.total_cmp(b.1)).context("a workload names no engine")?;
        let golly = times
            .get(1 + engines.len())
            .map_or("|".to_owned(), |golly| format!("{golly:.3} | {:.1}", golly / auto));
        println!(
            "| {} | {auto:.3} | {engine} {best:.3} | {:.2} | {golly} |",
            workload.name,
            auto / best
        );
    }
    Ok(())
}
