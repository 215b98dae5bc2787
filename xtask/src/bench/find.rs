//! `find` beside lifelib's `match`.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::measure::{Cost, best, measure};
use super::peers::{self, PATTERNS};
use super::planeur;

const EATER: &str = "xs7_178c";

const FILES: [&str; 2] =
    ["Life/Signal-Circuitry/Turing-Machine-3-state.rle", "HashLife/metapixel-galaxy.mc.gz"];

/// It counts the eater in its eight orientations. Neither the start of Python nor loading is timed.
const MATCH: &str = "
import sys, time, lifelib
store = lifelib.load_rules('b3s23').lifetree(memory=4000)
pattern, part = store.load(sys.argv[1]), store.pattern(sys.argv[2])
turns = 'identity rot90 rot180 rot270 flip_x flip_y swap_xy swap_xy_flip'.split()
before = time.perf_counter()
count = sum(pattern.match(part(turn), halo='3o$3o$3o!').population for turn in turns)
print(time.perf_counter() - before, count)";

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("pattern.mc");
    println!("| Eaters in | Matches | planeur (s) | lifelib (s) |\n|---|--:|--:|--:|");
    for name in FILES {
        measure(planeur("convert").arg(format!("{PATTERNS}{name}")).arg(&file))?;
        let ours = || measure(planeur(&format!("find {EATER} --count --lang en")).arg(&file));
        let count = ours()?.line("matches")?.1.replace(|c: char| !c.is_ascii_digit(), "");
        let theirs = |mut python: Command| {
            let run = measure(python.arg(&file).arg(EATER))?;
            let (seconds, found) = run.line(" ")?.1.split_once(' ').context("no time")?;
            ensure!(found == count, "lifelib finds {found} eaters in {name}, and planeur {count}");
            Ok(Cost { seconds: seconds.parse()?, ..run.cost })
        };
        let costs = best(&[true, false], |&is_ours| {
            if is_ours { Ok(ours()?.cost) } else { theirs(peers::lifelib(MATCH)?) }
        })?;
        println!("| `{name}` | {count} | {:.3} | {:.3} |", costs[0].seconds, costs[1].seconds);
    }
    Ok(())
}
