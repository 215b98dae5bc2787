//! One rule for every command: past `--memory` it refuses, and after a signal it stops and saves.

use std::io::{BufRead, BufReader};
use std::process::Command;

use serde_json::Value;

use crate::shell::Shell;

#[test]
fn at_the_memory_limit_the_last_generation_is_reported_and_saved() {
    let shell = Shell::new();
    let done = shell.run("run acorn --rule Seeds -g 1e6 --memory 200k -o last.rle --json");
    let report: Value = done.out.parse().unwrap();
    assert!(
        done.status == 1 && done.err.contains("stopped at generation") && report["generation"] != 0,
        "{done:?}"
    );
    assert_eq!(
        shell.out("convert last.rle -"),
        shell.out(&format!("run acorn --rule Seeds -g {} -o -", report["generation"]))
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_reports_and_saves_the_last_whole_generation() {
    let shell = Shell::new();
    let start = "run --soup 200x200 --seed 1 --grid torus --engine dense";
    let mut child =
        shell.command(&format!("{start} -g 1e30 -o last.rle --json -v")).spawn().unwrap();
    // The first line of `-v` comes once the run has begun.
    let mut log = BufReader::new(child.stderr.take().unwrap());
    log.read_line(&mut String::new()).unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(
        shell.file("last.rle"),
        shell.out(&format!("{start} -g {} -o -", report["generation"]))
    );
}

#[test]
fn every_command_refuses_what_passes_the_memory_limit() {
    let states = Vec::from_iter((0..60).map(|state| state.to_string())).join(",");
    let table = format!(
        "@RULE Big\n@TABLE\nn_states:60\nneighborhood:Moore\nsymmetries:none\n\
         var a={{{states}}}\nvar b={{a}}\nvar c={{a}}\n1,a,b,c,1,a,b,c,1,2\n"
    );
    let shell = Shell::new().with("Big.rule", &table);
    let on_a_pattern = [
        "run",
        "run --checkpoint kept",
        "info",
        "convert a.rle",
        "diverge --flip 0,0",
        "render -o a.png",
        "render -o a.gif",
        "open",
        "play",
    ];
    let starts = [
        "--soup 100000 --seed 1",
        "--soup 100000 --seed 1 --grid torus",
        "--soup 9 --seed 1 --rule Big",
    ];
    let mut jobs = Vec::from_iter(
        on_a_pattern.iter().flat_map(|job| starts.map(|start| format!("{job} {start}"))),
    );
    jobs.extend(
        [
            "identify --soup 2800 --seed 1",
            "identify --soup 100000 --seed 1 --grid torus",
            "identify block --rule Big",
            "organisms 10",
            "organisms 3 --rule Big",
            "search --soups 1 --rule Big",
        ]
        .map(String::from),
    );
    for job in jobs {
        shell.fails(
            &format!("PLANEUR_RULES=. BROWSER=true TMPDIR=. {job} --memory 20M"),
            1,
            "limit of 20 MB",
        );
    }
    assert_eq!(shell.files(), ["Big.rule"]);
}

/// Each job would take from seconds to for ever. It has the files that it must leave, if it reports anything.
#[cfg(target_os = "linux")]
#[test]
fn every_command_stops_for_a_signal_and_leaves_only_its_results() {
    let jobs: [(&str, &[&str]); 9] = [
        (
            "run --soup 200 --seed 1 --grid torus --engine dense -g 1e30 -o a.rle --checkpoint b",
            &["a.rle", "b"],
        ),
        ("search --soups 1e12 --checkpoint a", &["a"]),
        ("identify --soup 2000 --seed 1 --grid torus --rule B34/S34 --limit 1e12", &[]),
        ("identify --soup 99 --seed 1 --rule B34/S34 --limit 1e12", &[]),
        ("organisms 10", &[]),
        (
            "diverge --soup 200 --seed 1 --grid torus --rule B34/S34 --flip 0,0 -g 1e12 -o a.svg",
            &["a.svg"],
        ),
        ("render --soup 200 --seed 1 --grid torus --rule B34/S34 -g 1e30 -o a.png", &[]),
        ("convert --soup 12000 --seed 1 a.lif.gz", &[]),
        ("info -", &[]),
    ];
    for (job, results) in jobs {
        for (signal, status) in [("INT", 130), ("TERM", 143)] {
            let shell = Shell::new();
            let mut child = shell.command(job).spawn().unwrap();
            let _open_input = child.stdin.take();
            wait_until_it_catches_signals(child.id());
            std::thread::sleep(std::time::Duration::from_millis(300));
            let kill = format!("kill -{signal} {}", child.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            let output = child.wait_with_output().unwrap();
            assert_eq!(output.status.code(), Some(status), "{job}: {output:?}");
            let files = shell.files();
            assert!(files.iter().all(|file| results.contains(&file.as_str())), "{job}: {files:?}");
            assert!(output.stdout.is_empty() || files == results, "{job}: {files:?}");
        }
    }
}

#[cfg(target_os = "linux")]
fn wait_until_it_catches_signals(process: u32) {
    const SIGTERM: u64 = 1 << 14;
    let caught = || {
        let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap()
    };
    while caught() & SIGTERM == 0 {
        std::thread::yield_now();
    }
}
