//! `rewind` and `invent` beside CaDiCaL, from Debian's `cadical` package, and rlifesrc.

use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::measure::measure;
use super::{clauses, peers, planeur};
use crate::tools::command;

enum Question {
    /// The arguments of the run that makes the pattern, and how far back to go.
    Ancestor(&'static str, u32),
    Orphan(&'static str),
    /// The side of the box, the period, and the move to the right.
    Periodic(i32, u32, i32),
}

const MARGIN: i32 = 3;

const QUESTIONS: [(&str, Question); 12] = [
    ("a parent, 20 × 20", Question::Ancestor("--soup 20x20 --seed 1 -g 1", 1)),
    ("a parent, 30 × 30, seed 1", Question::Ancestor("--soup 30x30 --seed 1 -g 1", 1)),
    ("a parent, 30 × 30, seed 2", Question::Ancestor("--soup 30x30 --seed 2 -g 1", 1)),
    ("a parent, 30 × 30, seed 3", Question::Ancestor("--soup 30x30 --seed 3 -g 1", 1)),
    ("a parent, 30 × 30, seed 4", Question::Ancestor("--soup 30x30 --seed 4 -g 1", 1)),
    ("a parent, 40 × 40", Question::Ancestor("--soup 40x40 --seed 1 -g 1", 1)),
    ("HELLO, 1 back", Question::Ancestor("--text HELLO -g 0", 1)),
    ("HELLO, 2 back", Question::Ancestor("--text HELLO -g 0", 2)),
    ("HELLO, 3 back", Question::Ancestor("--text HELLO -g 0", 3)),
    ("a Garden of Eden", Question::Orphan("garden-of-eden -g 0")),
    ("period 3 in 8 × 8", Question::Periodic(8, 3, 0)),
    ("a c/2 ship in 7 × 7", Question::Periodic(7, 4, 2)),
];

impl Question {
    /// planeur's arguments, and the plain clauses.
    fn pose(&self, folder: &Path) -> Result<(String, String)> {
        let write = |start: &str| -> Result<String> {
            measure(planeur(&format!("run {start} -o start.cells")).current_dir(folder))?;
            Ok(std::fs::read_to_string(folder.join("start.cells"))?)
        };
        Ok(match *self {
            Question::Ancestor(start, generations) => (
                format!("rewind start.cells -g {generations} --margin {MARGIN}"),
                clauses::ancestor(&write(start)?, generations, MARGIN),
            ),
            Question::Orphan(start) => {
                ("rewind start.cells -g 1".to_owned(), clauses::any_parent(&write(start)?))
            }
            Question::Periodic(side, period, dx) => (
                format!("invent --box {side}x{side} --period {period} --move {dx},0"),
                clauses::periodic(side, period, dx),
            ),
        })
    }

    /// The seconds of planeur on one thread and on two, and those of CaDiCaL on planeur's clauses and on the plain ones.
    fn race(&self, folder: &Path) -> Result<[f64; 4]> {
        let (line, dimacs) = self.pose(folder)?;
        let is_orphan = matches!(self, Question::Orphan(_));
        let ours = |threads: u32| -> Result<f64> {
            let mut command = planeur(&format!("{line} --json --threads {threads}"));
            let run = measure(command.current_dir(folder))?;
            run.line(if is_orphan { "\"orphan\"" } else { "\"found\"" })?;
            Ok(run.cost.seconds)
        };
        let theirs = |file: &str| -> Result<f64> {
            let start = Instant::now();
            let status =
                command("cadical", file).current_dir(folder).stdout(Stdio::null()).status()?;
            ensure!(status.code() == Some(if is_orphan { 20 } else { 10 }), "CaDiCaL: {status}");
            Ok(start.elapsed().as_secs_f64())
        };
        let own = planeur(&format!("{line} --dimacs")).current_dir(folder).output()?;
        ensure!(own.status.success(), "{line} --dimacs: {}", own.status);
        std::fs::write(folder.join("own.cnf"), own.stdout)?;
        std::fs::write(folder.join("plain.cnf"), dimacs)?;
        Ok([ours(1)?, ours(2)?, theirs("own.cnf")?, theirs("plain.cnf")?])
    }
}

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| Question | planeur (s) | On two threads | CaDiCaL (s) | On plain clauses |");
    println!("|---|--:|--:|--:|--:|");
    let row = |name: &str, [one, two, theirs, plain]: [f64; 4]| {
        println!("| {name} | {one:.2} | {two:.2} | {theirs:.2} | {plain:.2} |");
    };
    let mut sums = [0.0; 4];
    for (name, question) in &QUESTIONS {
        let seconds = question.race(folder.path())?;
        row(name, seconds);
        sums = std::array::from_fn(|column| sums[column] + seconds[column]);
    }
    row("**All**", sums);
    let run = measure(&mut command(peers::rlifesrc()?, "8 8 3"))?;
    run.line("!")?;
    println!("\nrlifesrc finds period 3 in 8 × 8 in {:.1} s.", run.cost.seconds);
    Ok(())
}
