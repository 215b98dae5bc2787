//! Whole commands other than runs, each with words that its output must have.

use anyhow::{Result, ensure};

use super::{ROUNDS, planeur, timed};

const JOBS: [(&str, &str); 7] = [
    ("run glider", "5 cells"),
    ("run gosper-gun -g 1e100", ",666,666,666,"),
    ("render gosper-gun -g 1e12 --size 1000x1000 -o gun.png --json", "gun.png"),
    ("identify rabbits", "settles at generation 17,331"),
    ("organisms 8", "18,770 organisms"),
    ("search --soups 10000 --seed 1 --threads 1", "Soups: 10,000"),
    ("search --soups 10000 --seed 1 --threads 2", "Soups: 10,000"),
];

pub fn time() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| Command | Seconds |\n|---|--:|");
    for (line, words) in JOBS {
        let mut best = f64::INFINITY;
        for _ in 0..ROUNDS {
            let (seconds, output) =
                timed(planeur(line).args(["--lang", "en"]).current_dir(&folder))?;
            ensure!(output.contains(words), "`planeur {line}` did not say {words:?}");
            best = best.min(seconds);
        }
        println!("| `{line}` | {best:.3} |");
    }
    Ok(())
}
