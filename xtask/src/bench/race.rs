//! The workloads of `workloads.toml`: planeur and its peers on the same file, every population checked.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::measure::{Cost, best, measure};
use super::peers::{self, Peer, Task};
use super::{chart, planeur};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Workload {
    name: String,
    group: String,
    /// The arguments of the run that writes the file. `golly/` stands for the folder of Golly's patterns.
    start: String,
    /// The file's extension.
    format: String,
    /// With none, the file is only loaded, or else loaded and `saved`.
    #[serde(default)]
    generations: u64,
    #[serde(default)]
    saved: bool,
    population: u64,
    /// The engines to time beside `auto`: those that finish in reasonable time.
    #[serde(default)]
    engines: Vec<String>,
    #[serde(default)]
    peers: Vec<Peer>,
    /// More arguments for planeur.
    #[serde(default)]
    options: String,
}

#[derive(Deserialize)]
struct Workloads {
    workload: Vec<Workload>,
}

enum Contestant<'a> {
    /// With an engine, on so many threads.
    Planeur(&'a str, u32),
    Peer(&'a Peer),
}

impl Workload {
    fn run(&self, contestant: &Contestant, task: &Task) -> Result<(Cost, u64)> {
        let mut command = match contestant {
            Contestant::Peer(peer) => return peer.run(task),
            _ if self.saved => planeur("convert --json"),
            _ if self.generations == 0 => planeur("info --json"),
            Contestant::Planeur(engine, threads) => planeur(&format!(
                "run --json -g {} --engine {engine} --threads {threads} {}",
                self.generations, self.options
            )),
        };
        let run = measure(command.arg(task.file).args(task.output))?;
        Ok((run.cost, run.field("population")?))
    }

    /// Prints its row, and returns how many times as fast planeur is as the fastest peer.
    fn race(&self, folder: &Path) -> Result<Option<f64>> {
        let [file, output] =
            ["start", "saved"].map(|name| folder.join(name).with_extension(&self.format));
        let start = self.start.replace("golly/", peers::PATTERNS);
        let line =
            format!("run --json {start} {} -o", if start.contains(" -g ") { "" } else { "-g 0" });
        let from = measure(planeur(&line).arg(&file))?.field("generation")?;
        let task = Task {
            file: &file,
            from,
            generations: self.generations,
            output: self.saved.then_some(&output),
        };
        let mut contestants = vec![Contestant::Planeur("auto", 1), Contestant::Planeur("auto", 2)];
        contestants.extend(self.engines.iter().map(|engine| Contestant::Planeur(engine, 1)));
        contestants.extend(self.peers.iter().map(Contestant::Peer));
        let costs = best(&contestants, |contestant| {
            let (cost, population) = self.run(contestant, &task)?;
            ensure!(population == self.population, "{population} cells, not {}", self.population);
            Ok(cost)
        })?;
        let auto = costs[0];
        let two = costs[1];
        let (engines, peers) = costs[2..].split_at(self.engines.len());
        let peers = || self.peers.iter().zip(peers);
        let engine = engines.iter().map(|cost| cost.seconds).min_by(f64::total_cmp);
        let rival = peers().min_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds));
        let lifelib = peers().find(|(peer, _)| **peer == Peer::Lifelib);
        let cells = [
            Some(format!("{:.3}", auto.seconds)),
            rival.map(|(peer, cost)| format!("{peer} {:.3}", cost.seconds)),
            rival.map(|(_, cost)| format!("**{:.1}**", cost.seconds / auto.seconds)),
            engine.map(|_| format!("{:.1}", auto.seconds / two.seconds)),
            engine.map(|seconds| format!("{:.1}", auto.seconds / seconds)),
            Some(format!("{:.0}", auto.megabytes)),
            lifelib.map(|(_, cost)| format!("{:.0}", cost.megabytes)),
        ];
        println!("| {} | {} |", self.name, cells.map(Option::unwrap_or_default).join(" | "));
        Ok(rival.map(|(_, cost)| cost.seconds / auto.seconds))
    }
}

/// Races the workloads and the groups that are `wanted`. If that is all of them, it redraws the chart.
pub fn run(wanted: impl Fn(&str) -> bool) -> Result<()> {
    let Workloads { workload: all } = toml::from_str(include_str!("../../workloads.toml"))?;
    let chosen = Vec::from_iter(
        all.iter().filter(|one| wanted(&one.name) || wanted(&one.group) || wanted("race")),
    );
    ensure!(!chosen.is_empty(), "no workload or group has that name");
    println!(
        "| Workload | planeur (s) | Fastest peer (s) | Ratio | Gain on two threads | `auto` ÷ best engine | MB | lifelib's MB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let folder = tempfile::tempdir()?;
    let mut bars = Vec::new();
    for workload in &chosen {
        let ratio = workload.race(folder.path()).with_context(|| workload.name.clone())?;
        bars.extend(ratio.map(|ratio| chart::Bar {
            name: &workload.name,
            group: &workload.group,
            ratio,
        }));
    }
    if chosen.len() == all.len() {
        std::fs::write("docs/images/speed.svg", chart::draw(&bars))?;
    }
    Ok(())
}
