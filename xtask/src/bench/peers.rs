//! The other programs. Golly comes from Debian's `golly` package; the rest are installed under `target`
//! when they are first needed. They are only run.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::measure::{Cost, measure};
use crate::tools::{self, command};

pub const PATTERNS: &str = "/usr/share/golly/Patterns/";
pub const RULES: &str = "/usr/share/golly/Rules/";

const LIFELIB: &str = "
import sys, time, lifelib
store = lifelib.load_rules('b3s23').lifetree(memory=4000)
before = time.perf_counter()
population = store.load(sys.argv[1])[int(sys.argv[2])].population
print(time.perf_counter() - before, population)";

#[derive(Deserialize, PartialEq)]
pub enum Peer {
    /// Its HashLife, from Python. The start of Python is not counted.
    #[serde(rename = "lifelib")]
    Lifelib,
    /// Loading is not counted.
    #[serde(rename = "lifelib tiles")]
    Tiles,
    /// On one thread, which is its fastest. It first clears a gigabyte, and that is not counted.
    #[serde(rename = "gol_engines")]
    GolEngines,
    /// An algorithm of `bgolly`.
    #[serde(untagged)]
    Golly(String),
}

impl fmt::Display for Peer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Peer::Lifelib => "lifelib",
            Peer::Tiles => "lifelib tiles",
            Peer::GolEngines => "gol_engines",
            Peer::Golly(_) => "Golly",
        })
    }
}

/// A pattern file, and what to do with it.
pub struct Task<'a> {
    pub file: &'a Path,
    /// The file's own generation.
    pub from: u64,
    pub generations: u64,
    pub output: Option<&'a Path>,
}

impl Peer {
    /// The cost of a task, and the population at its end.
    pub fn run(&self, task: &Task) -> Result<(Cost, u64)> {
        let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").parse::<u64>();
        let mut command = match self {
            Peer::Golly(algorithm) => {
                // It is told the generation to stop at, not the number to do.
                let end = task.from + task.generations;
                let step = task.generations.max(1);
                let mut golly =
                    command("bgolly", &format!("-s {RULES} -M 4000 -m {end} -i {step}"));
                golly.args(["-a", algorithm]);
                golly.args(task.output.iter().flat_map(|output| [Path::new("-o"), output]));
                let run = measure(golly.arg(task.file))?;
                return Ok((
                    run.cost,
                    digits(run.line(": ")?.1.split_once(": ").unwrap_or_default().1)?,
                ));
            }
            Peer::GolEngines => {
                let line =
                    format!("update -m 1 -p -e hashlife-st -g {} -o", task.generations.ilog2());
                let run = measure(
                    command(gol_engines()?, &line)
                        .args([&task.file.with_file_name("end.mc"), task.file]),
                )?;
                let seconds = run.line("Updated")?.0 - run.line("Initialized")?.0;
                return Ok((Cost { seconds, ..run.cost }, digits(run.line("Population")?.1)?));
            }
            Peer::Lifelib => lifelib(LIFELIB)?,
            Peer::Tiles => Command::new(tiles()?),
        };
        let run = measure(command.arg(task.file).arg(task.generations.to_string()))?;
        let (seconds, population) = run.line(" ")?.1.split_once(' ').context("no time")?;
        Ok((Cost { seconds: seconds.parse()?, ..run.cost }, population.parse()?))
    }
}

/// The path of a program under `target/peers`, which `install` makes if it is missing.
fn installed(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let folder = tools::target().join("peers");
    if !folder.join(name).exists() {
        std::fs::create_dir_all(&folder)?;
        install(&folder)?;
    }
    Ok(folder.join(name))
}

/// Python running a script, with lifelib at hand.
pub fn lifelib(script: &str) -> Result<Command> {
    let python = installed("venv/bin/python", |folder| {
        tools::run(command("python3", "-m venv").arg(folder.join("venv")))?;
        let python = |line| command(folder.join("venv/bin/python"), line);
        tools::run(&mut python("-m pip install --quiet python-lifelib==2.5.6 numpy"))?;
        tools::run(python("-c").arg("import lifelib; lifelib.load_rules('b3s23')"))
    })?;
    let mut python = command(python, "-c");
    python.arg(script);
    Ok(python)
}

fn tiles() -> Result<PathBuf> {
    installed("tiles", |folder| {
        let headers = measure(&mut lifelib("import lifelib; print(lifelib.__path__[0])")?)?;
        let mut compile = command("g++", "-O3 -march=native -std=c++11 -w xtask/tiles.cpp -o");
        tools::run(compile.arg(folder.join("tiles")).args(["-I", headers.line("lifelib")?.1]))
    })
}

fn gol_engines() -> Result<PathBuf> {
    installed("bin/gol_engines_cli", |folder| {
        let mut install = tools::cargo("install gol_engines@0.2.0 --features cli_deps --root");
        tools::run(install.arg(folder).env("RUSTFLAGS", "-Ctarget-cpu=native"))
    })
}

pub fn rlifesrc() -> Result<PathBuf> {
    installed("bin/rlifesrc", |folder| {
        tools::run(tools::cargo("install rlifesrc@0.6.1 --no-default-features --root").arg(folder))
    })
}
