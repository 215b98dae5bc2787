//! `search` over many rules, and its sheets.

use serde_json::{Value, json};

use crate::shell::Shell;

#[test]
fn each_rule_has_a_row_even_if_another_fails() {
    let shell = Shell::new();
    let job = "search --soups 12 --seed 1 --rule /2/3 --rule Seeds --rule B/S";
    let done = shell.run(&format!("{job} --json --csv=a.csv -o a.svg --lang fr"));
    assert!(done.status == 1 && done.err.contains("/2/3"), "{done:?}");
    let rows = Vec::from_iter(done.out.lines().map(|line| line.parse::<Value>().unwrap()));
    let shares =
        json!({ "dies": 0.0, "settles": 0.0, "grows": 0.0, "explodes": 1.0, "undecided": 0.0 });
    assert_eq!((&rows[1]["shares"], &rows[1]["given_up"]), (&shares, &json!(true)));
    assert!(rows[2]["error"].as_str().unwrap().contains("has no census"));
    assert!(shell.file("a.csv").starts_with("\u{feff}règle;soupes;meurent;"));
    assert!(shell.file("a.svg").contains("abandonnée"));
}

#[test]
fn the_rules_near_one_or_between_two_make_a_table() {
    let shell = Shell::new();
    let csv = shell.out("search --soups 1 --seed 1 --between B/S B/S --csv");
    let heading =
        "rule,soups,dies,settles,grows,explodes,undecided,lifespan,ships,periods,given_up,error";
    assert_eq!(csv, format!("{heading}\nB/S,1,1,0,0,0,0,1,,,0,\n"));
    let drawn = shell.out("search --soups 1 --seed 1 --between B/S B/S78 --sample 3");
    assert!(drawn.starts_with("Rules: 3 of 8;"), "{drawn}");
    let near = shell.out("search --soups 1 --rule B/SV --neighbours --totalistic --json");
    assert_eq!(near.lines().count(), 9);
}

#[test]
fn options_that_would_have_no_effect_are_a_wrong_call() {
    let shell = Shell::new();
    for (options, cause) in [
        ("--sample 3", "--between"),
        ("--sample 3 --neighbours", "together"),
        ("--between Life", "two values"),
        ("--totalistic", "--neighbours"),
        ("--between Life Life --neighbours", "together"),
        ("--between Life Life --rule Life", "together"),
        ("--between Life Life --between Life HighLife", "takes one value"),
        ("--neighbours --checkpoint a", "together"),
        ("--csv --stdin", "together"),
        ("-o a.png --checkpoint a.png", "two outputs"),
    ] {
        shell.fails(&format!("search --soups 1 {options}"), 2, cause);
    }
    shell.fails("search --soups 1 --between HighLife Life", 1, "lacks B6");
    assert_eq!(shell.files(), [""; 0]);
}

#[test]
fn a_haul_is_drawn_and_its_census_has_figures() {
    let shell = Shell::new();
    let done = shell.feed("search --stdin -o a.svg", "xq4_6frc\n");
    assert!(
        done.out.contains("lightweight spaceship  9 cells  p4 c/2 orthogonal  xq4_6frc"),
        "{done:?}"
    );
    assert!(shell.file("a.svg").contains("lightweight spaceship"));
}
