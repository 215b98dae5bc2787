//! Running one process, and what it took.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// Each time is the shortest of so many.
const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// At the peak.
    pub megabytes: f64,
}

pub struct Measured {
    pub cost: Cost,
    /// What it printed, and when.
    lines: Vec<(f64, String)>,
}

/// Runs a command that must succeed.
pub fn measure(command: &mut Command) -> Result<Measured> {
    let complaints = tempfile::NamedTempFile::new()?;
    command.stderr(complaints.reopen()?);
    let start = Instant::now();
    let mut child =
        command.stdout(Stdio::piped()).spawn().with_context(|| format!("{command:?}"))?;
    let lines = BufReader::new(child.stdout.take().context("no output")?).lines();
    let lines =
        lines.map(|line| Ok((start.elapsed().as_secs_f64(), line?))).collect::<Result<_>>()?;
    let used = child.wait4()?;
    let cost =
        Cost { seconds: start.elapsed().as_secs_f64(), megabytes: used.rusage.maxrss as f64 / 1e6 };
    ensure!(used.status.success(), "{command:?}: {}", std::fs::read_to_string(&complaints)?);
    Ok(Measured { cost, lines })
}

impl Measured {
    /// When the last line that holds `words` came, and that line.
    pub fn line(&self, words: &str) -> Result<(f64, &str)> {
        let found = self.lines.iter().rfind(|(_, line)| line.contains(words));
        found
            .map(|(time, line)| (*time, &line[..]))
            .with_context(|| format!("no line has {words:?}"))
    }

    /// A number in planeur's JSON.
    pub fn field(&self, name: &str) -> Result<u64> {
        let report: serde_json::Value = self.line(name)?.1.parse()?;
        report[name].as_u64().with_context(|| format!("no {name}"))
    }
}

/// The least cost of each contestant, over rounds that take them in turn.
pub fn best<T>(contestants: &[T], run: impl Fn(&T) -> Result<Cost>) -> Result<Vec<Cost>> {
    let mut best = contestants.iter().map(&run).collect::<Result<Vec<_>>>()?;
    for _ in 1..ROUNDS {
        for (contestant, best) in contestants.iter().zip(&mut best) {
            best.seconds = best.seconds.min(run(contestant)?.seconds);
        }
    }
    Ok(best)
}
