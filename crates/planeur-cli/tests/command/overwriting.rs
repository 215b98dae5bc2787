//! An output replaces an input only when it is named as such and is the same kind of file.

use std::collections::BTreeSet;
use std::fs::{self, File};

use crate::shell::{Done, GLIDER, Shell};

const NAMES: [&str; 7] = ["a.rle", "k/a.rle", "k/b.rle", "p.png", "p.svg", "p.html", "p.csv"];

/// A reader goes by the content, so each of these files is a pattern.
fn shell() -> Shell {
    let shell = Shell::new();
    fs::create_dir(shell.0.path().join("k")).unwrap();
    NAMES.iter().fold(shell, |shell, name| shell.with(name, GLIDER))
}

#[test]
fn no_command_replaces_an_input_by_accident() {
    let refused = [
        "run a.rle -o ./a.rle --to mc",
        "run p.png -o p.png --to rle",
        "run a.rle --checkpoint a.rle",
        "convert k/a.rle k/b.rle --to mc",
        "convert k/a.rle k/b.rle --to apgcode",
        "convert a.rle p.png --to rle",
        "convert a.rle a.rle --to apgcode",
        "convert k --into k --to rle",
        "convert a.rle --into . --to rle",
        "convert p.csv --into new --to mc --csv=p.csv",
        "info k --csv=k/a.rle",
        "identify p.png -o p.png",
        "identify glider p.csv --csv=p.csv",
        "diverge p.csv --flip 0,0 --csv=p.csv",
        "measure p.csv --csv=p.csv",
        "find p.png glider --replace block -o p.png --to rle",
        "find glider glider --replace p.csv -o p.csv",
        "rewind a.rle --dimacs a.rle",
        "rewind a.rle -o a.rle --to cells",
        "invent --template a.rle -o a.rle",
        "invent --template a.rle --dimacs k/../a.rle",
        "diverge p.svg --flip 0,0 -o p.svg",
        "measure p.png -o p.png",
        "render p.png -o p.png",
        "render a.rle -o a.rle --to png",
        "worksheet p.html -o p.html",
        "worksheet --names p.html -o new.html --key p.html",
        "homework p.html -o p.html",
        "check p.csv --command true --csv p.csv",
    ];
    let shell = shell();
    for line in refused {
        let done = shell.run(line);
        let is_explained =
            ["input", "already there", "own file"].iter().any(|w| done.err.contains(w));
        assert!(done.status == 1 && is_explained, "{line}: {done:?}");
        assert_eq!(NAMES.map(|name| shell.file(name)), [GLIDER; NAMES.len()], "{line}");
    }
    shell.fails("measure glider -o new.png --csv=./new.png", 2, "two outputs");
    shell.fails("convert a.rle --into . --to csv --csv=a.csv", 2, "two outputs");
    let mut redirected = shell.command("render - -o p.png");
    redirected.stdin(File::open(shell.0.path().join("p.png")).unwrap());
    assert!(Done::of(redirected.spawn().unwrap()).err.contains("also an input"));

    // A new command must be in the table, or else here.
    let never_both = "organisms search play open circuit challenge notebooks list generate";
    let tried = refused.iter().filter_map(|line| line.split(' ').next());
    let help = shell.out("--help");
    let commands =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names = commands.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    assert_eq!(
        BTreeSet::from_iter(names.filter(|name| !name.is_empty())),
        BTreeSet::from_iter(tried.chain(never_both.split(' ')))
    );
}

#[test]
fn a_typed_file_is_of_another_kind_whatever_its_name() {
    for (name, text) in [
        ("pairs.csv", "5,5\n5,6\n5,7\n"),
        ("titled.txt", "Mine\n010\n010\n010\n"),
        ("grid", "g = [[0, 1, 0], [0, 1, 0], [0, 1, 0]]\n"),
    ] {
        let shell = Shell::new().with(name, text);
        shell.fails(&format!("run {name} -o {name}"), 1, name);
        assert_eq!(shell.file(name), text);
    }
    let table = Shell::new().with("t.csv", "0,1,0\n0,1,0\n0,1,0\n");
    assert_eq!(table.run("run t.csv -o t.csv").status, 0);
}

#[test]
fn a_pattern_is_saved_over_itself_when_that_is_asked() {
    for line in [
        "run a.rle -o a.rle",
        "run a.rle -o a.rle --to rle",
        "convert a.rle a.rle --rule HighLife",
        "convert block a.rle --to rle",
        "rewind a.rle -o a.rle",
        "find glider a.rle --replace block -o a.rle",
    ] {
        let shell = shell();
        shell.out(line);
        assert!(shell.file("a.rle").starts_with("#CXRLE"), "{line}");
    }
    let shell = shell().with("out.dat", "");
    shell.out("convert a.rle out.dat --to mc");
    shell.out("convert a.rle new.rle --to mc");
    shell.out("convert k --into k --to mc");
}
