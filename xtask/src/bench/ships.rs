//! `invent --width`, beside qfind if that is on the path.

use std::path::Path;

use anyhow::Result;

use super::measure::{Cost, best, measure};
use super::planeur;
use crate::tools::command;

struct Question {
    shift: u32,
    period: u32,
    width: u32,
    /// As qfind names it.
    mirror: &'static str,
    has_ship: bool,
}

const fn question(
    shift: u32,
    period: u32,
    width: u32,
    mirror: &'static str,
    has_ship: bool,
) -> Question {
    Question { shift, period, width, mirror, has_ship }
}

const QUESTIONS: [Question; 8] = [
    question(1, 3, 16, "even", true),
    question(1, 4, 15, "odd", true),
    question(2, 5, 15, "odd", true),
    question(1, 10, 10, "even", true),
    question(1, 5, 16, "even", false),
    question(1, 6, 14, "even", false),
    question(2, 7, 14, "even", false),
    question(1, 7, 7, "asymmetric", false),
];

impl Question {
    fn symmetry(&self) -> &'static str {
        match self.mirror {
            "odd" => "D2_+1",
            "even" => "D2_+2",
            _ => "C1",
        }
    }

    fn speed(&self) -> String {
        format!("{}c/{}", self.shift, self.period).trim_start_matches('1').to_owned()
    }

    fn ours(&self, threads: u32) -> Result<Cost> {
        let Question { shift, period, width, .. } = self;
        let line = format!(
            "invent --width {width} --period {period} --move 0,-{shift} --symmetry {}",
            self.symmetry()
        );
        let run = measure(&mut planeur(&format!("{line} --threads {threads} --json")))?;
        run.line(if self.has_ship { "\"found\"" } else { "\"none\"" })?;
        Ok(run.cost)
    }

    fn theirs(&self, folder: &Path) -> Result<Cost> {
        let cells = if self.symmetry() == "C1" { self.width } else { self.width.div_ceil(2) };
        let line = format!(
            "-v {} -w {cells} -s {} -t 1 -f 1 --dump-mode disabled",
            self.speed(),
            self.mirror
        );
        let run = measure(command("qfind", &line).current_dir(folder))?;
        run.line(if self.has_ship { "1 spaceship found" } else { "0 spaceships found" })?;
        Ok(run.cost)
    }
}

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let has_qfind = command("qfind", "--help").output().is_ok();
    // The threads of planeur, or none for qfind.
    let contestants = &[Some(1), Some(2), None][..2 + usize::from(has_qfind)];
    println!(
        "| Speed | Width | Symmetry | Answer | planeur (s) | On two threads | qfind (s) |\n|---|--:|---|---|--:|--:|--:|"
    );
    let row = |start: &str, seconds: &[f64]| {
        println!(
            "| {start} |{}",
            String::from_iter(seconds.iter().map(|one| format!(" {one:.2} |")))
        );
    };
    let mut sums = vec![0.0; contestants.len()];
    for question in &QUESTIONS {
        let costs = best(contestants, |threads| match threads {
            Some(threads) => question.ours(*threads),
            None => question.theirs(folder.path()),
        })?;
        let seconds = Vec::from_iter(costs.iter().map(|cost| cost.seconds));
        let answer = if question.has_ship { "a ship" } else { "none" };
        row(
            &format!(
                "{} | {} | `{}` | {answer}",
                question.speed(),
                question.width,
                question.symmetry()
            ),
            &seconds,
        );
        sums.iter_mut().zip(seconds).for_each(|(sum, one)| *sum += one);
    }
    row("**All** | | |", &sums);
    Ok(())
}
